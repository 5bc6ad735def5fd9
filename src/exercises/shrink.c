#include "exercises/shrink.h"

#include "exercises/runner.h"

#include <string.h>

/* A neighbour that takes this long counts as hung. The judge checks the last one properly. */
#define GLANCE_SECONDS 0.015

typedef struct Search {
    const Build *build;
    Case *smallest;
    Case other;
    Deadline deadline;
    bool shrank;
} Search;

/* Corners in line with another shape's hide each other, and make a fault look like a mere matter of < or <=.
 */
static int coincidences(const Argument *a, const Argument *b) {
    int count = 0;
    for (int i = 0; i < a->count && has_corners(a) && has_corners(b); i++)
        for (int k = i % 2; k < b->count; k += 2)
            count += a->n[i] == b->n[k];
    return count;
}

/* Any fraction outweighs any whole number. A restitution is fair at a half, and plainest at 1. */
double size_of_input(const Input *input) {
    double size = input->count > 1 ? 8 * coincidences(input->at, &input->at[input->count - 1]) : 0;
    for (const Argument *a = input->at; a < input->at + input->count; a++)
        for (int i = 0; i < a->count; i++) {
            double n = a->n[i];
            double roughness = (n != floor(n)) + (2 * n != floor(2 * n));
            size += role_of(a, i) == ROLE_RESTITUTION ? 1 - n + roughness
                                                      : 100 + fabs(n) + 20 * (n < 0) + 500 * roughness;
        }
    return size;
}

/* Keeps the other input if it is smaller and still fails, and otherwise puts it back as it was. */
static void attempt(Search *s) {
    Case *other = &s->other;
    conform(&s->build->reading, &other->input);
    if (size_of_input(&other->input) < size_of_input(&s->smallest->input) && is_well_formed(&other->input) &&
        !has_passed(&s->deadline) && !children_cancelled()) {
        s->build->reading.exercise->solve(other);
        if (other->judged &&
            run_cases(s->build, other, 1,
                      s->smallest->outcome == OUTCOME_HUNG ? GLANCE_SECONDS : SHORT_TIMEOUT, NULL) &&
            other->outcome == s->smallest->outcome) {
            *s->smallest = *other;
            s->shrank = true;
        }
    }
    other->input = s->smallest->input;
}

/* Circles from an array, and corners from a polygon. */
static void leave_out(Search *s) {
    Input *input = &s->other.input;
    for (int i = input->count - 1; i >= 0; i--) {
        Argument *a = &input->at[i];
        for (int k = a->count - 2; a->kind == KIND_POLYGON && k >= 0 && a->count > 6; k -= 2) {
            a->count -= 2;
            memmove(&a->n[k], &a->n[k + 2], (size_t)(a->count - k) * sizeof *a->n);
            attempt(s);
        }
        if (s->build->reading.exercise->takes_array) {
            memmove(a, a + 1, (size_t)(--input->count - i) * sizeof *a);
            attempt(s);
        }
    }
}

/* Rounds the whole picture at other scales. A larger one may be rid of its fractions. */
static void rescale(Search *s) {
    static const double factors[] = {0.25, 0.5, 0.75, 1, 2, 4};
    Input *input = &s->other.input;
    for (int f = 0; f < COUNT_OF(factors); f++) {
        for (Argument *a = input->at; a < input->at + input->count; a++)
            for (int i = 0; i < a->count && a->kind != KIND_RESTITUTION; i++)
                a->n[i] = round(a->n[i] * factors[f]) + 0.0;
        attempt(s);
    }
}

/* Moves the arguments from `first` to before `end` together. */
static void shift(Search *s, int first, int end) {
    static const double lengths[] = {32, 8, 2, 1, 0.5, 0.25};
    for (int l = 0; l < COUNT_OF(lengths); l++)
        for (int way = 0; way < 9; way++) {
            int row = way / 3;
            for (int i = first; i < end; i++)
                move_argument(&s->other.input.at[i], carom_scale(carom_xy(way % 3 - 1, row - 1), lengths[l]));
            attempt(s);
        }
}

/* Takes a strip out of the plane, just before a place. */
static void close_up(Search *s, Role axis, double place) {
    Input *input = &s->other.input;
    for (Argument *a = input->at; a < input->at + input->count; a++)
        for (int i = 0; i < a->count; i++)
            a->n[i] -= role_of(a, i) == axis && a->n[i] >= place;
    attempt(s);
}

static void change_number(Search *s, double *n) {
    const double values[] = {0,         1,        2,      0.5,    round(*n / 2),    -*n,
                             floor(*n), ceil(*n), *n - 1, *n + 1, round(2 * *n) / 2};
    for (int i = 0; i < COUNT_OF(values); i++) {
        *n = values[i] + 0.0;
        attempt(s);
    }
}

/* The bold changes come first, since each failure that hangs takes time. */
void shrink(const Build *build, Case *smallest, double seconds) {
    Search s = {build, smallest, *smallest, wall_deadline(seconds), true};
    Input *input = &s.other.input;
    while (s.shrank) {
        s.shrank = false;
        leave_out(&s);
        rescale(&s);
        for (Argument *a = input->at; a < input->at + input->count; a++)
            for (int k = 0; k < a->count; k++) {
                change_number(&s, &a->n[k]);
                if (role_of(a, k) <= ROLE_Y)
                    close_up(&s, role_of(a, k), a->n[k]);
            }
        shift(&s, 0, input->count);
        for (int i = 0; i < input->count; i++)
            shift(&s, i, i + 1);
    }
}
