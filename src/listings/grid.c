#include "listings/tracing.h"

struct Ball;
static void mark_cells(struct Ball **lists, const struct Ball *balls, double size, const struct Ball *ball,
                       const struct Ball *other);

#define cells(lists, ...) mark_cells((struct Ball **)(lists), __VA_ARGS__)

#define SAY_CELL _("Only balls in these nine cells can touch this one.")
#define SAY_FILED _("It joins its own cell's list, for later balls to find.")

#include "traced/grid.inc"

/* The listing's grid starts at the corner of the dozen. */
static carom_circle in_field(const Ball *ball) {
    return (carom_circle){carom_add(CIRCLE(ball).center, tracing->focus.min), ball->radius};
}

/* Each cell shows its list, and the nine around the ball are lit. */
static void mark_cells(Ball **lists, const Ball *balls, double size, const Ball *ball, const Ball *other) {
    carom_box all = tracing->focus;
    for (int y = 0; y < CELLS && all.min.y + y * size < all.max.y; y++)
        for (int x = 0; x < CELLS && all.min.x + x * size < all.max.x; x++) {
            carom_box cell = carom_box_at(all.min.x + x * size, all.min.y + y * size, size, size);
            bool lit = fabs(floor(ball->x / size) - x) <= 1 && fabs(floor(ball->y / size) - y) <= 1;
            Phrase names = {""};
            draw_box(tracing->drawing, cell,
                     (Style){lit ? faded(COLOR_AMBER, 0x28) : COLOR_NONE, COLOR_FAINT, 1});
            for (const Ball *listed = lists[(y + 1) * (CELLS + 2) + x + 1]; listed; listed = listed->next)
                add_to_list(&names, number((double)(listed - balls + 1), 0).text);
            if (names.text[0])
                draw_label(tracing->drawing, box_center(cell), SIDE_CENTER, COLOR_GREEN, names.text);
        }
    mark_pair(in_field(ball), in_field(other ? other : ball));
}

void explain_grid(Trace *trace, const carom_ball *balls, int count) {
    Ball own[DOZEN];
    double size = 1e-9;
    for (int i = 0; i < count; i++) {
        own[i] = (Ball){balls[i].position.x - trace->focus.min.x, balls[i].position.y - trace->focus.min.y,
                        balls[i].radius, NULL};
        size = fmax(size, 2 * balls[i].radius);
    }
    begin_trace(trace, &grid_listing);
    grid_pairs(own, count,
               fmax(size, carom_length(carom_subtract(trace->focus.max, trace->focus.min)) / DOZEN));
}
