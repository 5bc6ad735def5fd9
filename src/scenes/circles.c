/* Lesson 2: the circle test, which is Pythagoras. */
#include "listings/listings.h"
#include "scenes/parts/two_balls.h"

/* Two circles hit if their centres are closer than the two radii together. Circles that only touch do not,
 * and the tolerance keeps rounding from deciding that. */
static bool circles_hit(carom_circle a, carom_circle b) {
    double dx = b.center.x - a.center.x;
    double dy = b.center.y - a.center.y;
    double distance = sqrt(dx * dx + dy * dy);
    return distance < a.radius + b.radius - carom_tolerance(carom_length(a.center) + distance);
}

static bool hit(const Scene *scene) {
    return circles_hit(pink_ball(scene), blue_ball(scene));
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
    draw_label(drawing, lerp(pink.center, corner, 0.5), dy < 0 ? SIDE_BELOW : SIDE_ABOVE, COLOR_TEXT, "dx");
    draw_label(drawing, lerp(corner, blue.center, 0.5), dx < 0 ? SIDE_LEFT : SIDE_RIGHT, COLOR_TEXT, "dy");
    draw_label(drawing, lerp(pink.center, blue.center, 0.5), SIDE_CENTER, COLOR_AMBER,
               measured(distance).text);

    show(drawing, "dx", measured(dx).text, false);
    show(drawing, "dy", measured(dy).text, false);
    show(drawing, _("distance = √(dx² + dy²)"), measured(distance).text, false);
    show(drawing, _("sum of radii"), measured(radii).text, false);
    show(drawing, _("distance < sum"),
         format_text(hit(scene) ? _("{1} < {2}  yes") : _("{1} ≥ {2}  no"), measured(distance).text,
                     measured(radii).text)
             .text,
         true);
}

static void explain(const Scene *scene, Trace *trace) {
    explain_circles(trace, blue_ball(scene), pink_ball(scene));
}

const SceneType circles_scene = {
    .name = "circles",
    .title = N_("Circle test"),
    .caption = N_("Move the blue ball toward the pink one, from any side. It says Hit once the distance "
                  "between their centres is less than the two radii together."),
    .width = 200,
    .height = 150,
    .ball_radius = 20,
    TWO_BALLS,
    .outcome = hit,
    .draw = draw,
    .explain = explain};
