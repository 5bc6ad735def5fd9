/* Scene 2: the circle test, which is Pythagoras. */
#include "listings/listings.h"
#include "scenes/parts/two_balls.h"

static const Field settings[] = {TWO_BALLS_SETTINGS(20)};

static bool hit(const Scene *scene) {
    return carom_circles_relation(pink_ball(scene), blue_ball(scene)) == CAROM_OVERLAPPING;
}

static void draw(const Scene *scene, DrawList *drawing) {
    carom_circle pink = pink_ball(scene);
    carom_circle blue = blue_ball(scene);
    double dx = blue.center.x - pink.center.x;
    double dy = blue.center.y - pink.center.y;
    double distance = sqrt(dx * dx + dy * dy);
    double radii = pink.radius + blue.radius;

    /* The blue centre is inside this ring just when the balls hit. */
    draw_circle(drawing, (carom_circle){pink.center, radii},
                outline(hit(scene) ? COLOR_AMBER : COLOR_BORDER));
    draw_circle(drawing, pink, solid(PAINT_PINK));
    draw_circle(drawing, blue, solid(hit(scene) ? faded(PAINT_BLUE, 0xD0) : PAINT_BLUE));

    carom_vector corner = {blue.center.x, pink.center.y};
    draw_dashes(drawing, pink.center, corner, COLOR_TEXT);
    draw_dashes(drawing, corner, blue.center, COLOR_TEXT);
    draw_line(drawing, pink.center, blue.center, COLOR_TEXT, 2);
    draw_dot(drawing, pink.center, COLOR_TEXT);
    draw_dot(drawing, blue.center, COLOR_TEXT);
    draw_label(drawing, lerp(pink.center, corner, 0.5), dy < 0 ? SIDE_BELOW : SIDE_ABOVE, COLOR_TEXT,
               text(T_DX));
    draw_label(drawing, lerp(corner, blue.center, 0.5), dx < 0 ? SIDE_LEFT : SIDE_RIGHT, COLOR_TEXT,
               text(T_DY));
    draw_label(drawing, lerp(pink.center, blue.center, 0.5), SIDE_CENTER, COLOR_AMBER,
               number(distance, 1).text);

    show(drawing, text(T_DX), number(dx, 1).text, false);
    show(drawing, text(T_DY), number(dy, 1).text, false);
    show(drawing, text(T_DISTANCE_FORMULA), number(distance, 1).text, false);
    show(drawing, text(T_SUM_OF_RADII), number(radii, 1).text, false);
    show(drawing, text(T_CLOSER_THAN_RADII),
         say(hit(scene) ? T_LESS : T_NOT_LESS, number(distance, 1).text, number(radii, 1).text).text, true);
}

static void explain(const Scene *scene, Trace *trace) {
    explain_circles(trace, blue_ball(scene), pink_ball(scene));
}

const SceneType circles_scene = {.name = "circles",
                                 .tab = T_CIRCLES,
                                 .title = T_CIRCLES_TITLE,
                                 .about = T_CIRCLES_ABOUT,
                                 .hint = T_TWO_BALLS_HINT,
                                 .width = 200,
                                 .height = 150,
                                 .size = sizeof(TwoBalls),
                                 SETTINGS(settings),
                                 ACTIONS(two_balls_actions),
                                 .start = two_balls_start,
                                 .point = two_balls_point,
                                 .draw = draw,
                                 .explain = explain,
                                 .outcome_name = "hit",
                                 .outcome = hit,
                                 .verdicts = {T_NO_HIT, T_HIT}};
