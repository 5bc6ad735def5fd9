#include "exercises/hint.h"

#include <signal.h>

static void note(Tally *tally, TextId words, bool is_symptom, bool holds) {
    Trait *trait = &tally->traits[tally->trait_count++];
    trait->words = words;
    trait->is_symptom = is_symptom;
    trait->cases[tally->hit] += holds;
    trait->failures += holds && tally->failed;
}

void symptom(Tally *tally, TextId words, bool holds) {
    note(tally, words, true, holds);
}

void circumstance(Tally *tally, TextId words, bool holds) {
    note(tally, words, false, holds);
}

static bool is_inside(const carom_shape *inner, const carom_shape *outer) {
    bool inside = true;
    for (int i = 0; i < inner->count; i++) {
        carom_shape corner;
        carom_shape_circle(&corner, inner->corners[i].point, 0);
        inside = inside && carom_shapes_separation(&corner, outer).distance <= -inner->radius;
    }
    return inside;
}

void note_places(Tally *tally, const Argument *first, const Argument *second) {
    const carom_shape shapes[] = {shape_of(first), shape_of(second)};
    carom_box a = shapes[0].bounds;
    carom_box b = shapes[1].bounds;
    carom_vector apart = carom_subtract(box_center(a), box_center(b));
    bool level_x = a.min.x <= b.max.x && b.min.x <= a.max.x;
    bool level_y = a.min.y <= b.max.y && b.min.y <= a.max.y;
    circumstance(tally, T_WHEN_INSIDE,
                 is_inside(&shapes[0], &shapes[1]) || is_inside(&shapes[1], &shapes[0]));
    circumstance(tally, T_WHEN_SAME_CENTRE, apart.x == 0 && apart.y == 0);
    circumstance(tally, T_WHEN_LEFT, apart.x < 0);
    circumstance(tally, T_WHEN_RIGHT, apart.x > 0);
    circumstance(tally, T_WHEN_ABOVE, apart.y < 0);
    circumstance(tally, T_WHEN_BELOW, apart.y > 0);
    circumstance(tally, T_WHEN_GAP_ON_X, !level_x && level_y);
    circumstance(tally, T_WHEN_GAP_ON_Y, level_x && !level_y);
    circumstance(tally, T_WHEN_SIZES_DIFFER,
                 a.max.x - a.min.x != b.max.x - b.min.x || a.max.y - a.min.y != b.max.y - b.min.y);
}

static void note_numbers(Tally *tally, const Input *input) {
    bool negative = false;
    bool fraction = false;
    for (const Argument *a = input->at; a < input->at + input->count; a++)
        for (int i = 0; i < a->count; i++) {
            negative = negative || (a->n[i] < 0 && role_of(a, i) <= ROLE_Y);
            fraction = fraction || a->n[i] != floor(a->n[i]);
        }
    circumstance(tally, T_WHEN_NEGATIVE, negative);
    circumstance(tally, T_WHEN_FRACTION, fraction);
}

void tally_case(Tally *tally, const Exercise *exercise, const Case *c) {
    if (c->outcome > tally->failure) {
        tally->failure = c->outcome;
        tally->failures = tally->failed_hits = 0;
        for (int i = 0; i < MOST_TRAITS; i++)
            tally->traits[i].failures = 0;
    }
    tally->first = tally->cases++ == 0 ? c->got : tally->first;
    for (int i = 0; i < COUNT_OF(c->got.n); i++)
        tally->varies = tally->varies || c->got.n[i] != tally->first.n[i];
    tally->failed = c->outcome == tally->failure && c->outcome != OUTCOME_RIGHT;
    tally->hit = c->hit;
    tally->failures += tally->failed;
    tally->hits += c->hit;
    tally->failed_hits += c->hit && tally->failed;
    tally->trait_count = 0;
    bool test = exercise->result == RESULT_TRUTH;
    const double *got = c->got.n;
    symptom(tally, T_HINT_NAN, isnan(got[0]) || isnan(got[1]) || isnan(got[2]) || isnan(got[3]));
    symptom(tally, T_HINT_SLIGHTLY_OUT, is_within(exercise, c, 10 * c->slack));
    symptom(tally, T_HINT_FALSE_HIT, test && got[0] != 0);
    symptom(tally, T_HINT_MISSED_HIT, test && got[0] == 0);
    exercise->describe(c, tally);
    note_numbers(tally, &c->input);
}

/* The first that every failure has, or else the first that most have. */
static Phrase say_symptom(const Tally *tally) {
    const Trait *usual = NULL;
    for (const Trait *trait = tally->traits; trait < tally->traits + tally->trait_count; trait++) {
        if (trait->is_symptom && trait->failures == tally->failures)
            return say(T_HINT_EVERY, text(trait->words));
        if (trait->is_symptom && !usual && 2 * trait->failures > tally->failures)
            usual = trait;
    }
    return usual ? say(T_HINT_MOST, text(usual->words)) : (Phrase){""};
}

/* Where only hits fail, or only misses, the others say nothing of the cause and are left out. */
static double relevant(const Tally *tally, int misses, int hits) {
    return (tally->failed_hits < tally->failures ? misses : 0) + (tally->failed_hits > 0 ? hits : 0);
}

/* The rarest that every failure has; or else, unless most cases fail anyway, the commonest in which all do.
 * Neither counts if chance could well have made it so. */
static Phrase say_circumstance(const Tally *tally) {
    const double chance = 1e-3;
    double all = relevant(tally, tally->cases - tally->hits, tally->hits);
    double fewest = all;
    double most = 0;
    TextId only = T_NONE;
    TextId always = T_NONE;
    for (const Trait *trait = tally->traits; trait < tally->traits + tally->trait_count; trait++) {
        double cases = trait->is_symptom ? all : relevant(tally, trait->cases[0], trait->cases[1]);
        if (trait->failures == tally->failures && cases < fewest &&
            pow(cases / all, tally->failures) < chance) {
            fewest = cases;
            only = trait->words;
        }
        if (trait->failures == cases && cases > most && 2 * tally->failures < all &&
            pow(tally->failures / all, cases) < chance) {
            most = cases;
            always = trait->words;
        }
    }
    return only     ? say(T_HINT_ONLY_WHEN, text(only))
           : always ? say(T_HINT_ALWAYS_WHEN, text(always))
                    : (Phrase){""};
}

static Phrase say_crash(int ending) {
    if (ending <= 0)
        return say(T_HINT_EXITS, number(-ending, 0).text);
    return plainly(ending == SIGSEGV   ? T_HINT_BAD_MEMORY
                   : ending == SIGFPE  ? T_HINT_DIVIDES_BY_ZERO
                   : ending == SIGABRT ? T_HINT_ABORTS
                                       : T_HINT_STOPPED);
}

Phrase hint_from(const Exercise *exercise, const Tally *tally, const Case *smallest) {
    if (tally->failure == OUTCOME_WRONG && !tally->varies)
        return plainly(T_HINT_ONE_ANSWER);
    if (tally->failure == OUTCOME_WRONG && exercise->result == RESULT_TRUTH &&
        tally->failures == tally->cases)
        return plainly(T_HINT_OPPOSITE);
    Phrase how = tally->failure == OUTCOME_HUNG      ? plainly(T_HINT_HANGS)
                 : tally->failure == OUTCOME_CRASHED ? say_crash(smallest->ending)
                                                     : say_symptom(tally);
    Phrase when = say_circumstance(tally);
    if (how.text[0] && when.text[0])
        return say(T_TWO_SENTENCES, how.text, when.text);
    return how.text[0] ? how : when.text[0] ? when : plainly(T_HINT_NOTHING_SHARED);
}
