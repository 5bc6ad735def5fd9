/* Each of the two shapes may be a struct or plain numbers, they may come in either order, and a method's own
 * object may be one of them. Every such way is tried, and the one with the fewest doubts is kept:
 *
 *     1  numbers whose names say nothing; a ball that a bounce cannot change; a test that reads velocities
 *     2  an object of which no size is read; a script that returns nothing, or a bounce that returns a number
 *     3  a bounce or a time of impact that reads no velocity
 *
 * So in a script hit(a, b), which reads a.r and b.r, fits `circles` with no doubt. distance(a, b) reads only
 * x and y, has 4, and is tried only if it is asked for. */
#include "exercises/reading/reading.h"

#include "exercises/reading/outline.h"

#include <ctype.h>
#include <string.h>

enum { SIZES = WIDTH | W | RIGHT | HEIGHT | H | BOTTOM, RADII = RADIUS | R };

/* The numbers of each kind of shape, by all their spellings. The first `needed` of them must be there. */
static const struct {
    int needed, numbers[7];
} forms[KIND_RESTITUTION + 1] = {
    [KIND_BOX] = {4, {X | LEFT, Y | TOP, WIDTH | W | RIGHT, HEIGHT | H | BOTTOM}},
    [KIND_CIRCLE] = {3, {X, Y, RADII}},
    [KIND_BALL] = {5, {X, Y, VX | DX, VY | DY, RADII}},
    [KIND_HEAVY_BALL] = {4, {X, Y, VX | DX, VY | DY, RADII, MASSES}}};

static int lowest(int members) {
    return members & -members;
}

const char *name_of_member(int members) {
    return member_names[ilogb(lowest(members))];
}

static int members_of(Kind kind) {
    int members = 0;
    for (const int *number = forms[kind].numbers; *number; number++)
        members |= *number;
    return members;
}

static bool is_complete(Kind kind, int members) {
    bool complete = true;
    for (int i = 0; i < forms[kind].needed; i++)
        complete = complete && members & forms[kind].numbers[i];
    return complete;
}

int shown_members(const Reading *reading, const Slot *slot) {
    return slot->shown & ~(reading->massless ? MASSES : 0);
}

double value_of_member(const Argument *argument, int member) {
    double origin = member & (WIDTH | W) ? argument->n[0] : member & (HEIGHT | H) ? argument->n[1] : 0;
    for (int i = 0; forms[argument->kind].numbers[i]; i++)
        if (member & forms[argument->kind].numbers[i])
            return argument->n[i] - origin;
    return 0;
}

Reading plain_reading(const Exercise *exercise) {
    static const int spellings = X | Y | VX | VY | RADIUS | MASS;
    Reading reading = {exercise, phrase_of(exercise->function), true};
    for (int i = 0; i < COUNT_OF(exercise->names) && exercise->names[i]; i++) {
        bool is_count = exercise->takes_array && i > 0;
        Kind kind = exercise->example.at[i].kind;
        int members = is_count           ? 0
                      : kind == KIND_BOX ? LEFT | TOP | RIGHT | BOTTOM
                                         : members_of(kind) & spellings;
        reading.slots[reading.count++] =
            (Slot){word_of(exercise->names[i]), is_count ? ARGUMENT_COUNT : i, false, members, members};
    }
    return reading;
}

/* ---- One shape */

/* A way of reading a function, as far as it has got. */
typedef struct Attempt {
    const Function *function;
    bool typed;
    Reading reading;
    int doubts;
    bool partial; /* it never reads some number of a shape, as a helper for one axis does not */
} Attempt;

static Word word_of_token(const Token *token) {
    Word word;
    snprintf(word.text, sizeof word.text, "%.*s", token->length, token->text);
    return word_of(word.text);
}

/* Returns the parameter that gets it. */
static const Parameter *add_slot(Attempt *a, Slot slot) {
    const Parameter *p = &a->function->parameters[a->reading.count];
    if (a->reading.count == a->function->count) {
        a->doubts += NO_FIT;
        return NULL;
    }
    slot.name =
        is_word(p->name) ? word_of_token(p->name) : word_of(a->reading.exercise->names[slot.argument > 0]);
    a->reading.slots[a->reading.count++] = slot;
    return p;
}

/* A struct must have the members. A script's object is given them all, and is known by those that are read.
 */
static void take_struct(Attempt *a, int argument) {
    const Parameter *p = add_slot(a, (Slot){.argument = argument});
    if (!p)
        return;
    const Function *f = a->function;
    Slot *slot = &a->reading.slots[a->reading.count - 1];
    Kind kind = a->reading.exercise->example.at[argument].kind;
    int has = a->typed ? p->type : ~0;
    int reads = has & (p->reads | (p->reads & (SIZES | RADII) ? 0 : p->indirect));
    int telling = kind == KIND_BOX ? SIZES : kind == KIND_CIRCLE ? RADII : RADII | VELOCITIES;
    for (const int *number = forms[kind].numbers; *number; number++) {
        int used = *number & has & (*number & reads ? reads : f->reads);
        slot->shown |= lowest(used ? used : *number & has);
    }
    int if_read = members_of(kind) | VELOCITIES | FLAGS | (kind == KIND_HEAVY_BALL ? RESTITUTIONS : 0);
    slot->given = has & ((a->typed ? slot->shown : members_of(kind)) | (f->reads & if_read));
    if (p->unknown_member)
        a->reading.unknown_member = word_of_token(p->unknown_member);
    else if (p->reads & ~slot->given)
        a->reading.unknown_member = word_of(name_of_member(p->reads & ~slot->given));
    bool other_shape = !(reads & telling) && reads & (SIZES | RADII);
    if (other_shape || !is_complete(kind, a->typed || !p->unknown_member ? has : f->reads))
        a->doubts += NO_FIT;
    a->doubts += kind == KIND_HEAVY_BALL && !p->changeable;
    a->doubts += a->typed || reads & telling ? 0 : 2;
    a->partial |= !a->typed && !is_complete(kind, f->reads);
}

static Word small_name(const Parameter *p) {
    Word name = word_of_token(p->name);
    for (char *c = name.text; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return name;
}

/* 0 if a name such as x1 or boxWidth suits the member, NO_FIT if it is plainly another's, and otherwise 1. */
static int doubt_name(const Parameter *p, int member) {
    static const struct {
        int member, synonyms;
        const char *letters;
    } rows[] = {{X, LEFT, "xl"},  {Y, TOP, "yt"},    {WIDTH, 0, "ws"}, {HEIGHT, 0, "hs"},
                {RIGHT, 0, "xr"}, {BOTTOM, 0, "yb"}, {RADIUS, 0, "r"}};
    const Word name = small_name(p);
    int row = 0;
    while (rows[row].member != member)
        row++;
    for (int i = 0; i < NUMBER_COUNT; i++)
        if (strlen(member_names[i]) > 2 ? strstr(name.text, member_names[i]) != NULL
                                        : 1 << i & VELOCITIES && is(p->name, member_names[i]))
            return 1 << i & (member | rows[row].synonyms) ? 0 : NO_FIT;
    return strpbrk(name.text, rows[row].letters) ? 0 : strpbrk(name.text, "xy") ? NO_FIT : 1;
}

/* `members` are those of the numbers in order, and end with 0. */
static void take_numbers(Attempt *a, int argument, const int *members) {
    int doubts = 0;
    for (const Parameter *p = NULL;
         *members && (p = add_slot(a, (Slot){{""}, argument, true, *members, *members})); members++)
        doubts +=
            p->pointer || p->reads || p->unknown_member || (a->typed && !(p->type & (TYPE_WHOLE | TYPE_REAL)))
                ? NO_FIT
                : doubt_name(p, *members);
    a->doubts += doubts >= NO_FIT ? NO_FIT : doubts > 0;
}

enum { AS_STRUCT, AS_SIZE, AS_EDGES, WAYS };

static void take_shape(Attempt *a, int argument, int way) {
    Kind kind = a->reading.exercise->example.at[argument].kind;
    if (way == AS_STRUCT)
        take_struct(a, argument);
    else if (kind == KIND_BOX)
        take_numbers(a, argument,
                     way == AS_SIZE ? (int[]){X, Y, WIDTH, HEIGHT, 0} : (int[]){X, Y, RIGHT, BOTTOM, 0});
    else if (kind == KIND_CIRCLE)
        take_numbers(a, argument, (int[]){X, Y, RADIUS, 0});
    else
        a->doubts += NO_FIT;
}

/* ---- The whole function */

/* A number after the balls is their restitution, unless it is the step's length or has a default of its own.
 */
static void take_restitution(Attempt *a) {
    const Parameter *p = &a->function->parameters[a->reading.count];
    int shown = a->reading.slots[a->reading.count - 1].shown;
    a->reading.velocity[0] = shown & DX ? "dx" : "vx";
    a->reading.velocity[1] = shown & DY ? "dy" : "vy";
    a->reading.massless = !(shown & a->function->reads & MASSES);
    a->reading.may_weigh_by_size =
        a->typed ? !(shown & MASSES) : !a->reading.own_name || a->reading.count == a->function->count;
    a->reading.own_restitutions = a->reading.slots[a->reading.count - 1].given & RESTITUTIONS;
    a->reading.elastic = !a->reading.own_restitutions;

    if (a->reading.count == a->function->count || (a->typed && p->type != TYPE_REAL) || p->pointer)
        return;
    const Word name = small_name(p);
    bool named = is(p->name, "e cor") || strstr(name.text, "rest") || strstr(name.text, "elast") ||
                 strstr(name.text, "bounc");
    if (named || !(p->optional || p->unknown_member || is(p->name, "dt delta") || strstr(name.text, "time")))
        a->reading.elastic = !add_slot(a, (Slot){.argument = 2});
}

/* An exercise that keeps its own types. The compiler checks their members. */
static void take_own_types(Attempt *a) {
    const Reading plain = plain_reading(a->reading.exercise);
    for (int i = 0; i < plain.count; i++) {
        bool is_count = plain.slots[i].argument == ARGUMENT_COUNT;
        const Parameter *p =
            is_count && !a->typed && a->function->count == 1 ? NULL : add_slot(a, plain.slots[i]);
        if (p && !a->typed && plain.slots[i].given)
            a->reading.slots[a->reading.count - 1].given |= R;
        if (p && a->typed && !(p->type & (is_count ? TYPE_WHOLE : TYPE_STRUCT | TYPE_REAL)))
            a->doubts += NO_FIT;
    }
    a->doubts += MOST_DOUBTS + 1; /* so it is only found by its name */
}

/* A test of overlap returns a truth and has no use for velocities, a time is a number, and a bounce returns
 * nothing. A script can return anything, so there the wrong thing is only a doubt. */
static int doubt_result(const Attempt *a) {
    const Function *f = a->function;
    const Exercise *exercise = a->reading.exercise;
    bool moving = f->reads & VELOCITIES & a->reading.slots[f->is_method].given;
    if (exercise->result == RESULT_VELOCITIES)
        return (moving ? 0 : MOST_DOUBTS + 1) + (f->result == TYPE_VOID    ? 0
                                                 : f->result == TYPE_WHOLE ? 1
                                                                           : 2);
    if (a->typed && !(f->result & (exercise->result == RESULT_NUMBER ? TYPE_REAL : TYPE_WHOLE | TYPE_REAL)))
        return NO_FIT;
    if (exercise->result == RESULT_NUMBER)
        return moving && f->result & TYPE_REAL ? 0 : MOST_DOUBTS + 1;
    return moving + (f->result & TYPE_WHOLE ? 0 : a->typed ? MOST_DOUBTS + 1 : 2);
}

int read_function(const Function *function, bool typed, const Exercise *exercise, Reading *reading) {
    int fewest = NO_FIT;
    for (int way = 0; way < 4 * WAYS * WAYS && function->count > function->is_method; way++) {
        bool swapped = way % 2;    /* `way` counts through four choices, as a milometer does */
        bool beside = way / 2 % 2; /* a method's own object is no shape */
        Attempt a = {function, typed, {exercise, .own_name = is(function->name, exercise->function)}};
        if (beside && function->is_method)
            add_slot(&a, (Slot){.argument = NO_ARGUMENT});
        if (exercise->own_types) {
            take_own_types(&a);
        } else {
            take_shape(&a, swapped, way / 4 % WAYS);
            take_shape(&a, !swapped, way / 4 / WAYS);
        }
        if (a.doubts >= NO_FIT)
            continue;
        if (exercise->result == RESULT_VELOCITIES)
            take_restitution(&a);
        if (a.reading.count < function->count && !function->parameters[a.reading.count].optional)
            continue;
        a.doubts += doubt_result(&a);
        a.doubts += a.doubts == 0 && a.partial;
        if (a.doubts < fewest) {
            fewest = a.doubts;
            *reading = a.reading;
        }
    }
    return fewest;
}

/* ---- Fair inputs */

int whole_limit(int argument, int member) {
    int limit = member & (SIZES | RADII) ? LIMIT_WHOLE_SIZE
                : member & VELOCITIES    ? LIMIT_WHOLE_VELOCITY
                : member & MASSES        ? LIMIT_WHOLE_MASS
                                         : LIMIT_WHOLE_PLACE;
    return argument > 0 ? limit * SECOND_SHAPE : limit;
}

/* A box's size is rounded, and not its far edges. */
static void round_numbers(const Reading *reading, int index, Argument *a) {
    const Argument before = *a;
    for (int i = 0; forms[a->kind].numbers[i]; i++) {
        int member = lowest(forms[a->kind].numbers[i]);
        double value = value_of_member(&before, member);
        value = reading->limits & whole_limit(index, member) ? floor(value + 0.5) : value;
        value = member & MASSES && reading->massless ? pow(a->n[i - 1], reading->mass_power) : value;
        a->n[i] = member & SIZES ? a->n[i - 2] + value : value;
    }
}

void conform(const Reading *reading, Input *input) {
    carom_vector least = {0, 0};
    for (int i = 0; i < input->count; i++) {
        Argument *a = &input->at[i];
        round_numbers(reading, i, a);
        if (a->kind == KIND_RESTITUTION && reading->elastic)
            a->n[0] = 1;
        if (reading->limits & LIMIT_NEVER_NEGATIVE && is_shape(a))
            least = carom_xy(fmin(least.x, floor(a->n[0])), fmin(least.y, floor(a->n[1])));
    }
    for (int i = 0; i < input->count; i++)
        move_argument(&input->at[i], carom_scale(least, -1));
}

Input fair_example(const Reading *reading) {
    Input input = reading->exercise->example;
    conform(reading, &input);
    return input;
}
