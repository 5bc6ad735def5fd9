#include "listings/tracing.h"

static void sweep(const void *sorted, int count, const void *current, const void *active_set,
                  int active_count, const void *tested);

#define SAY_SORTED _("The balls are sorted by their left edges.")
#define SAY_PRUNED _("The sweep has passed this active ball, which no later one can touch. It is dropped.")
#define SAY_ACTIVE _("This ball joins the active set.")

#include "traced/sweep_and_prune.inc"

/* Each ball has its place in the sorted list, and the active ones are green. */
static void sweep(const void *sorted, int count, const void *current, const void *active_set,
                  int active_count, const void *tested) {
    const Ball *balls = sorted;
    const Ball *ball = current;
    const Ball *active = active_set;
    DrawList *drawing = tracing->drawing;
    Phrase names = {""};
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < active_count; k++)
            if (active[k].x == balls[i].x && active[k].y == balls[i].y) {
                draw_circle(drawing, CIRCLE(&balls[i]), tinted(COLOR_GREEN));
                add_to_list(&names, number(i + 1, 0).text);
            }
        draw_label(drawing, CIRCLE(&balls[i]).center, SIDE_CENTER, COLOR_TEXT, number(i + 1, 0).text);
    }
    draw_label(drawing, carom_xy(box_center(drawing->visible).x, drawing->visible.min.y), SIDE_BELOW,
               COLOR_GREEN, format_text(_("Active: {1}"), names.text).text);
    if (ball)
        mark_line(carom_xy(ball->x - ball->radius, drawing->visible.min.y),
                  carom_xy(ball->x - ball->radius, drawing->visible.max.y));
    if (ball && tested)
        PAIR(ball, (const Ball *)tested);
}

void explain_sweep_and_prune(Trace *trace, const carom_ball *balls, int count) {
    Ball own[DOZEN];
    Ball active[DOZEN] = {{0}};
    for (int i = 0; i < count; i++)
        own[i] = (Ball){balls[i].position.x, balls[i].position.y, balls[i].radius};
    begin_trace(trace, &sweep_and_prune_listing);
    sweep_and_prune(own, count, active);
}
