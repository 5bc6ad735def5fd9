/* The adapter is the C or C++ that fills in a function's arguments and calls it. It goes at the end of the
 * learner's own code, so that it can call a static function, and the compiler converts each number to
 * whatever type it is kept in. For bool hit(const Rect *a, ...) it is like this:
 *
 *     static Rect *carom_0;
 *     int carom_fill(void) { carom_0 = ...; carom_0->x = carom_next(); ... }
 *     void carom_call(void) { carom_answer(hit(carom_0, ...)); }   */
#include "exercises/build.h"
#include "exercises/reading/outline.h"

#include <string.h>

/* Their `main` gets another name. A function that runs off its end without a `return` says so. */
static void write_code(const Outline *outline, const Function *chosen, const Reading *reading, FILE *file) {
    const char *written = outline->code;
    for (const Function *f = outline->functions; f < outline->functions + outline->count; f++) {
        bool is_main = is(f->name, "main") && !f->scope[0];
        const char *after_name = f->name->text + f->name->length;
        const char *end = f->body->last->text;
        fwrite(written, 1, (size_t)(after_name - written), file);
        fputs(is_main ? "_" : "", file);
        fwrite(after_name, 1, (size_t)(end - after_name), file);
        if (f->result != TYPE_VOID && is_main)
            fputs("return 0;", file);
        else if (f->result != TYPE_VOID && (f != chosen || reading->exercise->result != RESULT_VELOCITIES))
            fprintf(file, "carom_no_return(\"%.*s\", __builtin_LINE());", f->name->length, f->name->text);
        written = end;
    }
    fputs(written, file);
}

static void write_type(const Function *f, const Parameter *p, FILE *file) {
    fputs(p->type & TYPE_POINTER ? "__typeof__(*(" : "", file);
    if (!p->start)
        fprintf(file, "%.*s", (int)strlen(f->scope) - 2, f->scope);
    for (const Token *t = p->start; t && t < p->end; t++)
        if (!is(t, "const volatile register restrict __restrict __restrict__ * &"))
            fprintf(file, "%.*s ", t->length, t->text);
    fputs(p->type & TYPE_POINTER ? ")0)" : "", file);
}

/* `place` is in `carom_it`, which points to the argument. It is copied to, since it may be const. */
static void write_store(const char *place, int argument, int member, FILE *file) {
    fprintf(file, "{ typedef __typeof__(%s) carom_type; carom_type carom_value = carom_next();\n", place);
    fprintf(file, "__builtin_memcpy((void *)&%s, &carom_value, sizeof carom_value);\n", place);
    if (!(member & RESTITUTIONS))
        fprintf(file, "carom_limits |= (carom_type)0.5 == 0 ? %d : %d;\n", whole_limit(argument, member),
                SOME_FRACTIONS);
    fprintf(file, "carom_limits |= (carom_type)-1 > 0 ? %d : 0; }\n",
            member & (X | Y | LEFT | TOP) ? LIMIT_NEVER_NEGATIVE : 0);
}

static void write_slot(const Exercise *exercise, const Slot *slot, FILE *file) {
    const char *fill = slot->argument >= 0 ? exercise->fills[slot->argument] : NULL;
    if (fill || (slot->argument != NO_ARGUMENT && !slot->given))
        fputs(fill ? fill : "*carom_it = carom_next();", file);
    else if (slot->argument >= 0)
        fputs("carom_make(carom_it);\n", file);
    for (int flags = slot->given & FLAGS; flags; flags &= flags - 1)
        fprintf(file, "carom_it->%s = 1;\n", name_of_member(flags));
    for (int members = fill ? 0 : slot->given & ~FLAGS; members; members &= members - 1)
        write_store(slot->plain ? "*carom_it" : format_text("carom_it->{1}", name_of_member(members)).text,
                    slot->argument, members & -members, file);
}

static void write_call(const Function *f, const Reading *reading, FILE *file) {
    Result result = reading->exercise->result;
    fputs(result == RESULT_VELOCITIES ? "("
          : result == RESULT_TRUTH    ? "carom_answer(!!"
                                      : "carom_answer(",
          file);
    fprintf(file, "%s%s%.*s(", f->is_method ? "carom_0->" : "", f->scope, f->name->length, f->name->text);
    for (int i = f->is_method; i < reading->count; i++)
        fprintf(file, "%s%scarom_%d", i > f->is_method ? ", " : "", f->parameters[i].pointer ? "" : "*", i);
    fputs("));\n", file);
    for (int i = 0; i < reading->count && result == RESULT_VELOCITIES; i++)
        for (int axis = 0; axis < 2 && reading->slots[i].given; axis++)
            fprintf(file, "carom_answer(carom_%d->%s);\n", i, reading->velocity[axis]);
}

/* The line mark makes it a system header, of which the compiler gives no warnings. */
void write_adapted(const Outline *outline, const Function *f, const Reading *reading, FILE *file) {
    write_code(outline, f, reading, file);
    fputs("\n# 1 \"<carom>\" 3\n", file);
    if (f->namespaces)
        fprintf(file, "using namespace %.*s;\n", f->namespaces - 2, f->scope);
    for (int i = 0; i < reading->count; i++) {
        fputs("static ", file);
        write_type(f, &f->parameters[i], file);
        fprintf(file, " *carom_%d;\n", i);
    }
    fputs("int carom_fill(void) {\nint carom_limits = 0;\n", file);
    for (int i = 0; i < reading->count; i++) { /* an array has room to spare at each end */
        fprintf(file,
                "{ static char carom_room[%d * sizeof *carom_%d] __attribute__((aligned(64)));\n"
                "__typeof__(carom_%d) carom_it = (__typeof__(carom_%d))__builtin_memset(carom_room, 0, "
                "sizeof carom_room);\n"
                "carom_%d = ++carom_it;\n",
                reading->exercise->own_types ? MOST_ARGUMENTS + 2 : 2, i, i, i, i);
        write_slot(reading->exercise, &reading->slots[i], file);
        fputs("}\n", file);
    }
    fputs("return carom_limits;\n}\nvoid carom_call(void) {\n", file);
    write_call(f, reading, file);
    fputs("}\n", file);
}
