#include "exercises/hint.h"

#include <signal.h>

static void note(Tally *tally, const char *words, bool is_symptom, bool holds) {
    Trait *trait = &tally->traits[tally->trait_count++];
    trait->words = words;
    trait->is_symptom = is_symptom;
    trait->cases[tally->hit] += holds;
    trait->failures += holds && tally->failed;
}

void symptom(Tally *tally, const char *words, bool holds) {
    note(tally, words, true, holds);
}

void circumstance(Tally *tally, const char *words, bool holds) {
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
    circumstance(tally, _("one shape is inside the other"),
                 is_inside(&shapes[0], &shapes[1]) || is_inside(&shapes[1], &shapes[0]));
    circumstance(tally, _("two centres are the same"), apart.x == 0 && apart.y == 0);
    circumstance(tally, _("the first shape is to the left of the other"), apart.x < 0);
    circumstance(tally, _("the first shape is to the right of the other"), apart.x > 0);
    circumstance(tally, _("the first shape is above the other"), apart.y < 0);
    circumstance(tally, _("the first shape is below the other"), apart.y > 0);
    circumstance(tally, _("the shapes are side by side, with a gap along x alone"), !level_x && level_y);
    circumstance(tally, _("one shape is over the other, with a gap along y alone"), level_x && !level_y);
    circumstance(tally, _("the two differ in size"),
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
    circumstance(tally, _("a place is negative"), negative);
    circumstance(tally, _("a number is a fraction"), fraction);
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
    symptom(tally, _("the answer is NAN, which 0 / 0 or the root of a negative number gives"),
            isnan(got[0]) || isnan(got[1]) || isnan(got[2]) || isnan(got[3]));
    symptom(tally, _("the answer is only slightly out, as a rough constant or an added margin would make it"),
            is_within(exercise, c, 10 * c->slack));
    symptom(tally, _("it finds a hit between shapes that are apart"), test && got[0] != 0);
    symptom(tally, _("it misses shapes that overlap"), test && got[0] == 0);
    exercise->describe(c, tally);
    note_numbers(tally, &c->input);
}

/* The first that every failure has, or else the first that most have. */
static Phrase say_symptom(const Tally *tally) {
    const Trait *usual = NULL;
    for (const Trait *trait = tally->traits; trait < tally->traits + tally->trait_count; trait++) {
        if (trait->is_symptom && trait->failures == tally->failures)
            return format_text(_("In every failing case, {1}."), trait->words);
        if (trait->is_symptom && !usual && 2 * trait->failures > tally->failures)
            usual = trait;
    }
    return usual ? format_text(_("In most failing cases, {1}."), usual->words) : (Phrase){""};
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
    const char *only = NULL;
    const char *always = NULL;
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
    return only     ? format_text(_("It fails only when {1}."), only)
           : always ? format_text(_("It always fails when {1}."), always)
                    : (Phrase){""};
}

static Phrase say_crash(int ending) {
    if (ending <= 0)
        return format_text(_("It ends the program, with status {1}, instead of returning."),
                           number(-ending, 0).text);
    return phrase_of(ending == SIGSEGV ? _("It uses memory that is not its own: a null pointer, an index out "
                                           "of range, endless recursion, or more than 256 MiB.")
                     : ending == SIGFPE  ? _("It divides a whole number by zero.")
                     : ending == SIGABRT ? _("It aborts, as a failed assert does.")
                                         : _("The system stops it with a signal."));
}

Phrase hint_from(const Exercise *exercise, const Tally *tally, const Case *smallest) {
    if (tally->failure == OUTCOME_WRONG && !tally->varies)
        return phrase_of(_("It gives the same answer, whatever it is asked."));
    if (tally->failure == OUTCOME_WRONG && exercise->result == RESULT_TRUTH &&
        tally->failures == tally->cases)
        return phrase_of(_("It gives the opposite answer every time."));
    Phrase how = tally->failure == OUTCOME_HUNG
                     ? phrase_of(_("It gives no answer within a second. Look for a loop that never ends."))
                 : tally->failure == OUTCOME_CRASHED ? say_crash(smallest->ending)
                                                     : say_symptom(tally);
    Phrase when = say_circumstance(tally);
    if (how.text[0] && when.text[0])
        return format_text(_("{1} {2}"), how.text, when.text);
    return how.text[0] ? how
           : when.text[0]
               ? when
               : phrase_of(_(
                     "The failing cases have nothing plain in common. Work through the smallest on paper."));
}
