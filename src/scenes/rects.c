/* Scene 1: the box test. It is cheap, and it sees only the boxes. */
#include "listings/listings.h"
#include "scenes/parts/two_balls.h"

static const Field settings[] = {TWO_BALLS_SETTINGS(30)};

static bool hit(const Scene *scene) {
    carom_box pink = carom_circle_bounds(pink_ball(scene));
    carom_box blue = carom_circle_bounds(blue_ball(scene));
    return carom_boxes_relation(blue, pink) != CAROM_APART;
}

/* It is a hit when all four hold. The one with the least to spare decides. */
static void show_comparisons(DrawList *drawing, carom_box blue, carom_box pink) {
    const struct {
        TextId label;
        double low, high;
        carom_vector axis;
    } tests[] = {{T_LEFT_OF_RIGHT, blue.min.x, pink.max.x, {1, 0}},
                 {T_RIGHT_OF_LEFT, pink.min.x, blue.max.x, {1, 0}},
                 {T_TOP_OF_BOTTOM, blue.min.y, pink.max.y, {0, 1}},
                 {T_BOTTOM_OF_TOP, pink.min.y, blue.max.y, {0, 1}}};
    int deciding = 0;
    for (int i = 1; i < 4; i++)
        if (tests[i].high - tests[i].low < tests[deciding].high - tests[deciding].low)
            deciding = i;
    for (int i = 0; i < 4; i++) {
        TextId form = tests[i].low <= tests[i].high + carom_tolerance(0) ? T_HOLDS : T_FAILS;
        show(drawing, text(tests[i].label),
             say(form, number(tests[i].low, 1).text, number(tests[i].high, 1).text).text, i == deciding);
    }

    /* The two edges that decide, drawn right across the field. */
    carom_vector axis = tests[deciding].axis;
    carom_vector across = carom_xy(axis.y * drawing->visible.max.x, axis.x * drawing->visible.max.y);
    for (int i = 0; i < 2; i++) {
        carom_vector edge = carom_scale(axis, i ? tests[deciding].high : tests[deciding].low);
        draw_dashes(drawing, edge, carom_add(edge, across), faded(COLOR_AMBER, 0x90));
    }
}

static void draw(const Scene *scene, DrawList *drawing) {
    carom_box pink = carom_circle_bounds(pink_ball(scene));
    carom_box blue = carom_circle_bounds(blue_ball(scene));
    show_comparisons(drawing, blue, pink);
    draw_circle(drawing, pink_ball(scene), solid(faded(PAINT_PINK, 0xD8)));
    draw_circle(drawing, blue_ball(scene), solid(faded(PAINT_BLUE, 0xD8)));
    draw_box(drawing, pink, outline(COLOR_PINK));
    draw_box(drawing, blue, outline(COLOR_BLUE));

    if (!hit(scene))
        return;
    carom_box shared = carom_boxes_intersection(blue, pink);
    draw_box(drawing, shared, (Style){faded(COLOR_AMBER, 0x70), COLOR_AMBER, 2.5});
    if (carom_circles_relation(blue_ball(scene), pink_ball(scene)) == CAROM_APART)
        drawing->remark = T_FALSE_HIT;
}

static void explain(const Scene *scene, Trace *trace) {
    explain_boxes(trace, carom_circle_bounds(blue_ball(scene)), carom_circle_bounds(pink_ball(scene)));
}

const SceneType rects_scene = {.name = "rects",
                               .tab = T_RECTS,
                               .title = T_RECTS_TITLE,
                               .about = T_RECTS_ABOUT,
                               .hint = T_TWO_BALLS_HINT,
                               .width = 270,
                               .height = 200,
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
