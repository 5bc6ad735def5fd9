/* This is no parser of C++. It goes through the declarations one by one, steps over whatever is in brackets,
 * and notes a few landmarks in each. Where it guesses wrongly, the compiler refuses the call. */
#include "exercises/reading/outline.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define QUALIFIERS                                                                                           \
    "const volatile restrict __restrict __restrict__ register static extern inline __inline constexpr "      \
    "virtual "                                                                                               \
    "friend typedef __attribute__"

enum { MOST_SCOPES = 16 };

/* A namespace or a class, and the landmarks of the declaration in it that is being read. */
typedef struct Scope {
    char path[SCOPE_ROOM];
    int namespaces, type;
    const Token *name, *end;
    const Token *start, *keyword, *parameters;
    bool assigns;
    int defined; /* the type, if the declaration has defined one */
} Scope;

/* ---- Types */

/* In "const sf::Rect<float> &" it is Rect. NULL if there is none. */
static const Token *type_name(const Token *start, const Token *end) {
    const Token *name = NULL;
    for (int depth = 0; start < end; start = start->last + 1) {
        depth += is(start, "<") - is(start, ">");
        name = depth == 0 && is_word(start) && !is(start, QUALIFIERS) ? start : name;
    }
    return name;
}

static int type_named(const Outline *outline, const Token *name) {
    const json_t *type = name ? json_object_getn(outline->types, name->text, (size_t)name->length) : NULL;
    int pointer = 0;
    for (int i = 0; json_is_string(type) && i < MOST_SCOPES; i++) {
        const char *other = json_string_value(type);
        pointer |= *other == '*' ? TYPE_POINTER : 0;
        type = json_object_get(outline->types, other + (*other == '*'));
    }
    return (int)json_integer_value(type) | pointer;
}

static void define_type(Outline *outline, const Token *name, json_t *type) {
    json_object_setn_new_nocheck(outline->types, name->text, (size_t)name->length, type);
}

/* At the end of a typedef or a `using`. The struct that it names may be defined later. */
static void define_alias(Outline *outline, const Scope *in, const Token *end) {
    bool by_using = in->assigns;
    const Token *name = by_using ? in->start + 1 : end - 1;
    const Token *other = type_name(in->start, by_using ? end : name);
    bool pointer = is(end - (by_using ? 1 : 2), "*");
    if (in->defined)
        define_type(outline, name, json_integer(in->defined | (pointer ? TYPE_POINTER : 0)));
    else if (other && !same_token(name, other))
        define_type(outline, name, json_sprintf("%s%.*s", pointer ? "*" : "", other->length, other->text));
}

/* ---- Functions */

static bool has_token(const Token *start, const Token *end, const char *choices) {
    while (start < end && !is(start, choices))
        start = start->last + 1;
    return start < end;
}

/* Returns the comma or bracket after it. */
static const Token *read_parameter(const Outline *outline, const Token *start, const Token *end,
                                   Parameter *p) {
    const Token *at = start;
    *p = (Parameter){start, start};
    for (int depth = 0; at < end && (depth > 0 || !is(at, ",")); at = at->last + 1) {
        p->optional |= is(at, "=");
        depth += p->optional ? 0 : is(at, "<") - is(at, ">");
        p->name = !p->optional && is_word(at) ? at : p->name;
    }
    p->end = type_name(start, p->name) ? p->name : p->name + 1; /* it may have no name */
    p->type = outline->typed ? type_named(outline, type_name(start, p->end)) : 0;
    p->pointer = p->type & TYPE_POINTER || has_token(start, p->name + 2, "* [");
    p->changeable = !outline->typed || ((p->pointer || has_token(start, p->name + 2, "&")) &&
                                        !has_token(start, p->name, "const"));
    return at;
}

static void add_function(Outline *outline, const Scope *in, const Token *body) {
    static const Token self = {"this", 4};
    const Token *name = in->parameters - 1;
    while (in->assigns && !is(name + 1, "=")) /* auto hit = [](Box a, Box b) { */
        name--;
    const Token *qualified = name; /* Ball::hits */
    while (is(qualified - 1, "::") && is_word(qualified - 2))
        qualified -= 2;
    Function *f = &outline->functions[outline->count++];
    *f = (Function){name, body, .namespaces = in->namespaces};
    bool is_friend = has_token(in->start, name, "friend");
    snprintf(f->scope, sizeof f->scope, "%.126s%.*s", is_friend ? "" : in->path,
             (int)(name->text - qualified->text), qualified->text);
    int owner = is_friend ? 0 : qualified < name ? type_named(outline, name - 2) : in->type;
    f->is_method = owner != 0;
    f->parameters[0] = (Parameter){&self, .type = owner, .pointer = true, .changeable = true};
    f->count = f->is_method;
    for (const Token *at = in->parameters + 1; at < in->parameters->last && !is(at - 1, ")"); at++) {
        Parameter *p = &f->parameters[f->count < MOST_PARAMETERS ? f->count++ : f->count - 1];
        at = read_parameter(outline, at, in->parameters->last, p);
        f->count -= p->type == TYPE_VOID && !p->pointer;
    }
    f->result =
        has_token(in->start, name, "*") ? TYPE_STRUCT : type_named(outline, type_name(in->start, qualified));
    f->result = f->result & TYPE_POINTER ? TYPE_STRUCT : f->result;
    f->result = is(name - 1, "~") ? TYPE_VOID : f->result;
}

/* ---- Scopes */

/* At the brace of a namespace, a class or extern "C". A class starts with the members of its bases. */
static Scope open_scope(const Outline *outline, const Scope *outer, const Token *brace) {
    Scope scope = {.namespaces = outer->namespaces, .end = brace->last, .start = brace + 1};
    bool is_class = is(outer->keyword, "struct class union");
    const Token *at = outer->keyword + 1;
    memcpy(scope.path, outer->path, sizeof scope.path);
    for (; at < brace && !is(at, ": <"); at = at->last + 1)
        if (is_word(at) && !is(at, "final") && !is(at + 1, "(")) {
            size_t used = strlen(scope.path);
            snprintf(scope.path + used, sizeof scope.path - used, "%.*s::", at->length, at->text);
            scope.name = at;
        }
    for (scope.type = is_class ? TYPE_STRUCT : 0; at < brace; at++)
        scope.type |= type_named(outline, at) & (TYPE_VOID - 1);
    scope.namespaces = is_class ? scope.namespaces : (int)strlen(scope.path);
    return scope;
}

/* A method may come before the members that it uses. Those of a nameless union are its owner's. */
static void close_scope(Outline *outline, const Scope *scope, Scope *outer) {
    outer->defined = scope->type;
    if (scope->name && scope->type)
        define_type(outline, scope->name, json_integer(scope->type));
    if (!scope->name && outer->type && is(scope->end + 1, ";"))
        outer->type |= scope->type;
    for (int i = outline->count - 1; scope->type && i >= 0 && outline->functions[i].body > outer->start;
         i--) {
        Function *f = &outline->functions[i];
        for (Parameter *p = f->parameters; p < f->parameters + f->count && outline->typed; p++)
            p->type = p->start ? type_named(outline, type_name(p->start, p->end)) : scope->type;
    }
}

/* Notes a landmark. In `static bool hit(Box a, Box b) { ... }` the first bracket after a name is the
 * parameters, so the brace is a function's body. In `float x = f(1), y;` the sign comes first, so it is no
 * function, and in a struct x and y are members. Returns whether the token ends a declaration. */
static bool take_token(Outline *outline, Scope *in, const Token *t) {
    bool plain = !in->parameters && !in->assigns;
    if (is(t, "namespace struct class union enum") || (is(t, "extern") && is(t + 2, "{")))
        in->keyword = is(t - 1, "enum < ,") ? in->keyword : t;
    if (is(t, "operator") || (is(t, "(") && plain && is_word(t - 1) && !is(t - 1, "__attribute__ alignas")) ||
        (is(t, "(") && is(t - 1, "]") && in->assigns && is(in->start + 1, "auto") != is(in->start, "auto")))
        in->parameters = in->parameters ? in->parameters : t;
    in->assigns |= plain && is(t, "=");
    if (in->type && !in->parameters && is(t + 1, ", ; = { :") && is_word(t) && !is(in->start, "static"))
        in->type |= member_named(t);
    if (is(t, in->defined ? "; ," : ";") && !in->parameters &&
        has_token(in->start, in->start + 2, in->assigns ? "using" : "typedef"))
        define_alias(outline, in, t);
    if (is(t, "{") && in->parameters && is(in->parameters, "(") && (in->parameters - 1)->own)
        add_function(outline, in, t);
    return is(t, ";") || (is(t, "{") && in->parameters) ||
           (is(t, ":") && is(t - 1, "public protected private"));
}

static void read_declarations(Outline *outline) {
    Scope scopes[MOST_SCOPES] = {{.start = outline->tokens + TOKEN_MARGIN}};
    Scope *in = scopes;
    for (const Token *t = in->start; t->length; t++) {
        bool ends = false;
        if (t == in->end) {
            close_scope(outline, in, in - 1);
            ends = !in->type || !outline->typed; /* a struct's declaration goes on to its semicolon */
            in--;
        } else if (is(t, "{") && !in->parameters && !in->assigns && in->keyword && !is(in->keyword, "enum") &&
                   in + 1 < scopes + MOST_SCOPES) {
            in[1] = open_scope(outline, in, t);
            in++;
        } else {
            ends = take_token(outline, in, t);
            t = t->last->length ? t->last : t->last - 1;
        }
        if (ends) {
            in->start = t + 1;
            in->keyword = in->parameters = NULL;
            in->assigns = false;
            in->defined = 0;
        }
    }
}

bool outline_read(Outline *outline, char *code, bool typed) {
    *outline = (Outline){.typed = typed};
    outline->code = code;
    outline->types =
        json_pack("{sisisisisisisisisisisi}", "void", TYPE_VOID, "float", TYPE_REAL, "double", TYPE_REAL,
                  "int", TYPE_WHOLE, "long", TYPE_WHOLE, "short", TYPE_WHOLE, "char", TYPE_WHOLE, "unsigned",
                  TYPE_WHOLE, "bool", TYPE_WHOLE, "_Bool", TYPE_WHOLE, "SDL_bool", TYPE_WHOLE);
    if (!outline->code || !outline->types || !(outline->tokens = tokenize(outline->code)))
        return false;
    size_t braces = 1;
    for (const Token *t = outline->tokens + TOKEN_MARGIN; t->length; t++)
        braces += is(t, "{");
    if (!(outline->functions = calloc(braces, sizeof *outline->functions)))
        return false;
    read_declarations(outline);
    find_usage(outline);
    return true;
}

void outline_free(Outline *outline) {
    SDL_free(outline->code);
    free(outline->tokens);
    json_decref(outline->types);
    free(outline->functions);
}
