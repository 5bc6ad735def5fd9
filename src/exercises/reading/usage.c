/* What a function does with its parameters, as far as its text shows. No function is called to find out: any
 * but the chosen one might draw, wait for a key or write over a file. */
#include "exercises/reading/outline.h"

#include <string.h>

const char *const member_names[] = {
    "x",           "left",       "y",      "top",      "width",     "w",      "right",   "height",  "h",
    "bottom",      "vx",         "dx",     "vy",       "dy",        "radius", "r",       "mass",    "m",
    "restitution", "elasticity", "active", "isActive", "is_active", "alive",  "isAlive", "is_alive"};

int member_named(const Token *token) {
    int quoted = token->length > 2 && strchr("\"'", *token->text);
    for (int i = 0; i < MEMBER_COUNT; i++)
        if (is(&(Token){token->text + quoted, token->length - 2 * quoted}, member_names[i]))
            return 1 << i;
    return 0;
}

static Parameter *parameter_named(Function *f, const Token *name) {
    for (Parameter *p = f->parameters; p < f->parameters + f->count; p++)
        if (same_token(p->name, name) && !is(name - 1, ". ->"))
            return p;
    return NULL;
}

/* Of JavaScript's {x, y, radius}, which takes an object apart. */
static int members_in(const Token *brace) {
    int members = 0;
    for (const Token *t = brace; t < brace->last; t++)
        members |= is(t - 1, ":") ? 0 : member_named(t);
    return members;
}

/* A member is read as a.x, a->x or a["x"], or in a method of C++ as plain x. */
static void note_reading(const Outline *outline, Function *f, const Token *t) {
    bool selected = is(t - 1, ". ->") || (is(t - 1, "[") && is(t + 1, "]") && !is_word(t));
    bool unpacked = is(t, "{") && is(t->last + 1, "=");
    Parameter *from = selected   ? parameter_named(f, t - 2)
                      : unpacked ? parameter_named(f, t->last + 2)
                                 : NULL;
    int members = unpacked ? members_in(t) : member_named(t);
    if (is(t + 1, "(")) /* a.mass() is a method, and what that reads counts instead */
        members &= ~(MASSES | RESTITUTIONS | FLAGS);
    if (selected || !is_word(t) || (outline->typed && f->is_method))
        *(from ? &f->reads : &f->unnamed_reads) |= members;
    if (from)
        from->reads |= members;
    if (from && !members && !is(t + 1, "("))
        from->unknown_member = t;
}

static void study(const Outline *outline, Function *f) {
    int result = TYPE_VOID;
    for (Parameter *p = f->parameters; p < f->parameters + f->count; p++)
        if (is(p->name, "{"))
            f->reads |= p->reads = members_in(p->name);
    for (const Token *t = f->body; t < f->body->last; t++) {
        note_reading(outline, f, t);
        if (is(t, "return") && !is(t + 1, "; }") && result != TYPE_WHOLE)
            result = is(t + 1, "true false True False") ? TYPE_WHOLE : TYPE_WHOLE | TYPE_REAL;
    }
    f->result = f->result ? f->result : result;
    f->reads |= f->unnamed_reads;
    for (const Token *t = f->body; t < f->body->last; t++)
        if (is(t - 1, "= ( , [") && !is(t + 1, ". -> [") &&
            parameter_named(f, t)) /* it may get another name */
            parameter_named(f, t)->indirect |= f->unnamed_reads;
}

/* A function that is named at `call` reads these. So they may be read of its object, and of each argument. */
static void note_call(Function *f, const Token *call, int reads) {
    f->reads |= reads;
    if (is(call - 1, ". ->") && parameter_named(f, call - 2))
        parameter_named(f, call - 2)->indirect |= reads;
    for (const Token *t = call + 2; is(call + 1, "(") && t < call[1].last; t = t->last + 1)
        if (is(t + 1, ", )") && parameter_named(f, t))
            parameter_named(f, t)->indirect |= reads;
}

/* What a function reads is passed up to those that name it, one level of calls in each round. */
void find_usage(Outline *outline) {
    enum { ROUNDS = 6 };
    json_t *reads = json_object();
    for (int round = 0; round < ROUNDS; round++)
        for (Function *f = outline->functions; f < outline->functions + outline->count; f++) {
            if (round == 0)
                study(outline, f);
            for (const Token *t = f->body; t < f->body->last; t++) {
                const json_t *callee = json_object_getn(reads, t->text, (size_t)t->length);
                if (callee)
                    note_call(f, t, (int)json_integer_value(callee));
            }
            size_t length = (size_t)f->name->length;
            json_int_t namesakes = json_integer_value(json_object_getn(reads, f->name->text, length));
            json_object_setn_new_nocheck(reads, f->name->text, length, json_integer(namesakes | f->reads));
        }
    json_decref(reads);
}
