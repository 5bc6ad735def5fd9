/* Lesson 1: the box test. It is cheap, and it sees only the boxes. */
#include "listings/listings.h"
#include "scenes/parts/two_balls.h"

/* Equal counts, and so does a difference that is only rounding. */
static bool at_most(double a, double b) {
    return a <= b + carom_tolerance(fabs(b));
}

/* Two boxes hit unless there is a gap on one of the four sides. y points down, so `min` is the top left. */
static bool boxes_hit(carom_box a, carom_box b) {
    return at_most(a.min.x, b.max.x) && at_most(b.min.x, a.max.x) && /* no gap to the right or left */
           at_most(a.min.y, b.max.y) && at_most(b.min.y, a.max.y);   /* and none below or above */
}

static bool hit(const Scene *scene) {
    return boxes_hit(carom_circle_bounds(blue_ball(scene)), carom_circle_bounds(pink_ball(scene)));
}

/* The same four comparisons, with their numbers. The one with the least to spare decides. */
static void show_comparisons(DrawList *drawing, carom_box blue, carom_box pink) {
    const struct {
        const char *label;
        double low, high;
        carom_vector axis;
    } tests[] = {{_("blue left ≤ pink right"), blue.min.x, pink.max.x, {1, 0}},
                 {_("pink left ≤ blue right"), pink.min.x, blue.max.x, {1, 0}},
                 {_("blue top ≤ pink bottom"), blue.min.y, pink.max.y, {0, 1}},
                 {_("pink top ≤ blue bottom"), pink.min.y, blue.max.y, {0, 1}}};
    int deciding = 0;
    for (int i = 1; i < 4; i++)
        if (tests[i].high - tests[i].low < tests[deciding].high - tests[deciding].low)
            deciding = i;
    for (int i = 0; i < 4; i++) {
        const char *form = at_most(tests[i].low, tests[i].high) ? _("{1} ≤ {2}  yes") : _("{1} > {2}  no");
        show(drawing, tests[i].label,
             format_text(form, measured(tests[i].low).text, measured(tests[i].high).text).text,
             i == deciding);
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
    draw_box(drawing, pink, (Style){faded(PAINT_PINK, 0x48), COLOR_PINK, 2.5});
    draw_box(drawing, blue, (Style){faded(PAINT_BLUE, 0x48), COLOR_BLUE, 2.5});
    draw_circle(drawing, pink_ball(scene), solid(faded(PAINT_PINK, 0xB0)));
    draw_circle(drawing, blue_ball(scene), solid(faded(PAINT_BLUE, 0xB0)));

    if (!hit(scene))
        return;
    carom_box shared = carom_boxes_intersection(blue, pink);
    draw_box(drawing, shared, (Style){faded(COLOR_AMBER, 0x70), COLOR_AMBER, 2.5});
    if (carom_circles_relation(blue_ball(scene), pink_ball(scene)) == CAROM_APART)
        drawing->remark = _("The boxes hit, but the balls do not. That is this method's price.");
}

static void explain(const Scene *scene, Trace *trace) {
    explain_boxes(trace, carom_circle_bounds(blue_ball(scene)), carom_circle_bounds(pink_ball(scene)));
}

const SceneType rects_scene = {
    .name = "rects",
    .title = N_("Box test"),
    .caption = N_("Each ball has a box around it, and this test looks only at the boxes. Move the blue ball "
                  "until two corners meet: it says Hit while the balls are still apart."),
    .width = 270,
    .height = 200,
    .ball_radius = 30,
    TWO_BALLS,
    .outcome = hit,
    .draw = draw,
    .explain = explain};
