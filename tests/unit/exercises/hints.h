/* Whether a hint is true of a case. Only the input and the learner's answer are read: the geometry is worked
 * out afresh from textbook formulas, with nothing from the exercises or the library. */
#ifndef TESTS_EXERCISES_HINTS_H
#define TESTS_EXERCISES_HINTS_H

#include "verdicts.h"

/* Each function below returns the row of the hint, if that is true, and otherwise -1. */
typedef struct Claim {
    const char *words;
    bool is_true;
} Claim;

static inline int find_claim(const char *hint, const Claim *claims) {
    for (int i = 0; claims[i].words; i++)
        if (strcmp(hint, claims[i].words) == 0)
            return claims[i].is_true ? i : -1;
    return -1;
}

#define CLAIMS(...) find_claim(hint, (const Claim[]){__VA_ARGS__, {NULL}})

static inline bool circles_meet(const double *a, const double *b) {
    return hypot(a[0] - b[0], a[1] - b[1]) < a[2] + b[2];
}

static inline int claim_of_overlap(const char *hint, const Input *input, double got) {
    const double *a = input->at[0].n;
    const double *b = input->at[1].n;
    bool overlap = input->at[0].kind == KIND_BOX   ? a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
                   : input->at[1].kind == KIND_BOX ? hypot(fmax(fmax(b[0] - a[0], a[0] - b[2]), 0),
                                                           fmax(fmax(b[1] - a[1], a[1] - b[3]), 0)) < a[2]
                                                   : circles_meet(a, b);
    return CLAIMS({"These overlap, and yours says they do not.", overlap && got == 0},
                  {"These are apart, and yours says they overlap.", !overlap && got != 0});
}

static inline int claim_of_pairs(const char *hint, const Input *input, double got) {
    int pairs = 0;
    for (int i = 0; i < input->count; i++)
        for (int k = 0; k < i; k++)
            pairs += circles_meet(input->at[i].n, input->at[k].n);
    return CLAIMS({"Yours counts too many.", got > pairs}, {"Yours counts too few.", got < pairs});
}

static inline int claim_of_bounce(const char *hint, const Input *input, const double *got) {
    const double least = 1e-7; /* of a change that is more than rounding */
    const double *a = input->at[0].n;
    const double *b = input->at[1].n;
    const double push[] = {got[0] - a[2], got[1] - a[3], got[2] - b[2], got[3] - b[3]};
    double x = b[0] - a[0];
    double y = b[1] - a[1];
    double closing = (a[2] - b[2]) * x + (a[3] - b[3]) * y;
    double excess = (got[2] - got[0]) * x + (got[3] - got[1]) * y - input->at[2].n[0] * closing;
    double gain = a[5] * (got[0] * got[0] + got[1] * got[1] - a[2] * a[2] - a[3] * a[3]) +
                  b[5] * (got[2] * got[2] + got[3] * got[3] - b[2] * b[2] - b[3] * b[3]);
    double momentum = hypot(a[5] * push[0] + b[5] * push[2], a[5] * push[1] + b[5] * push[3]);
    double sideways = fabs(push[0] * y - push[1] * x) + fabs(push[2] * y - push[3] * x);
    bool changed = hypot(push[0], push[1]) + hypot(push[2], push[3]) > least;
    return CLAIMS({"These are approaching, and yours does not bounce them.", closing > 0 && !changed},
                  {"These are not approaching, and yours changes their velocities.", closing <= 0 && changed},
                  {"The energy grows.", gain > least}, {"The total momentum changes.", momentum > least},
                  {"The push is not along the line between the centres.", sideways > least},
                  {"The bounce is too strong.", closing > 0 && excess > least},
                  {"The bounce is too weak.", closing > 0 && excess < -least});
}

static inline int claim_of_impact(const char *hint, const Input *input, double got) {
    const double *p = input->at[0].n;
    const double *q = input->at[1].n;
    const double d[] = {q[0] - p[0], q[1] - p[1], q[2] - p[2], q[3] - p[3]};
    double a = d[2] * d[2] + d[3] * d[3];
    double b = d[0] * d[2] + d[1] * d[3];
    double discriminant = b * b - a * (d[0] * d[0] + d[1] * d[1] - pow(p[4] + q[4], 2));
    bool meet = b < 0 && discriminant > 0;
    bool timed = isfinite(got) && got >= 0;
    double time = meet ? (-b - sqrt(discriminant)) / a : INFINITY;
    return CLAIMS({"These never meet, and yours does not answer INFINITY.", !meet && got != INFINITY},
                  {"These do meet, and yours gives no time to come.", meet && !timed},
                  {"The hit comes too early.", meet && timed && got < time},
                  {"The hit comes too late.", meet && timed && got > time});
}

static inline int claim_of_sweep(const char *hint, const Input *input, double got) {
    const double *box = input->at[0].n;
    const double *wall = input->at[2].n;
    double entry = 0;
    double leave = 1;
    for (int axis = 0; axis < 2; axis++) {
        double move = input->at[1].n[axis];
        double low = wall[axis] - box[2 + axis];
        double high = wall[2 + axis] - box[axis];
        entry = fmax(entry, move != 0 ? fmin(low / move, high / move) : low < 0 && high > 0 ? 0 : 1);
        leave = fmin(leave, move != 0 ? fmax(low / move, high / move) : 1);
    }
    return CLAIMS({"A share of the move is from 0 to 1.", got < 0 || got > 1},
                  {"The box would not hit the wall, and yours stops it.", entry >= leave && got < 1},
                  {"The hit comes too early.", entry < leave && got < entry},
                  {"Yours lets the box into the wall.", entry < leave && got > entry});
}

/* How far b must go in a direction to be clear of a. */
static inline double push_along(const Argument *a, const Argument *b, double x, double y) {
    double most = -INFINITY;
    for (int i = 0; i < a->count; i += 2)
        for (int k = 0; k < b->count; k += 2)
            most = fmax(most, (a->n[i] - b->n[k]) * x + (a->n[i + 1] - b->n[k + 1]) * y);
    return most / hypot(x, y);
}

static inline int claim_of_depth(const char *hint, const Input *input, double got) {
    const Argument *at = input->at;
    double depth = INFINITY;
    for (const Argument *p = at; p < at + 2; p++)
        for (int i = 0; i < p->count; i += 2) {
            double x = p->n[(i + 3) % p->count] - p->n[i + 1];
            double y = p->n[i] - p->n[(i + 2) % p->count];
            depth = fmin(depth, fmin(push_along(at, at + 1, x, y), push_along(at, at + 1, -x, -y)));
        }
    return CLAIMS({"A depth is never negative.", got < 0},
                  {"These are apart, and yours says they overlap.", depth < 0 && got > 0},
                  {"These overlap, and yours says they do not.", depth > 0 && got == 0},
                  {"The depth is too large.", depth > 0 && got > depth},
                  {"The depth is too small.", got > 0 && got < depth});
}

/* Fails unless the hint for a wrong answer is true. Returns its row, or -1 for the one about NAN. */
static inline int check_hint(const Exercise *exercise, const Case *c) {
    const Phrase hint = format_fault(exercise, c);
    const char *name = exercise->listing->name;
    const double *got = c->got.n;
    if (strstr(hint.text, "not a number")) {
        assert_true(isnan(got[0]) || isnan(got[1]) || isnan(got[2]) || isnan(got[3]));
        return -1;
    }
    int row = strcmp(name, "bounce") == 0            ? claim_of_bounce(hint.text, &c->input, got)
              : strcmp(name, "pairs") == 0           ? claim_of_pairs(hint.text, &c->input, *got)
              : strcmp(name, "time-of-impact") == 0  ? claim_of_impact(hint.text, &c->input, *got)
              : strcmp(name, "swept-aabb") == 0      ? claim_of_sweep(hint.text, &c->input, *got)
              : strcmp(name, "separating-axis") == 0 ? claim_of_depth(hint.text, &c->input, *got)
                                                     : claim_of_overlap(hint.text, &c->input, *got);
    if (row < 0) {
        verdict = (Verdict){{.reading = plain_reading(exercise)}, OUTCOME_WRONG, 1, 1, *c};
        fail_msg("the hint is not true:\n%s", output_of(write_report));
    }
    return row;
}

#endif
