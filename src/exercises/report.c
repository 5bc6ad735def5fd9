#include "exercises/report.h"

#include "exercises/runner.h"

#include <string.h>

Phrase format_verdict(const Verdict *verdict) {
    const char *const words[] = {_("Not tried"),
                                 _("No fault in {1} cases"),
                                 _("Wrong in {2} of {1} cases"),
                                 _("It crashed"),
                                 has_failing_case(verdict) ? _("It hung") : _("It is too slow"),
                                 _("It does not compile"),
                                 _("No function to try")};
    return format_text(words[verdict->outcome], number(verdict->tried, 0).text,
                       number(verdict->failures, 0).text);
}

static void add_sentence(Phrase *text, bool applies, const char *sentence) {
    if (applies && sentence[0])
        *text = text->text[0] ? format_text(_("{1} {2}"), text->text, sentence) : phrase_of(sentence);
}

/* As C spells them, and with no trace of rounding around zero. */
static Word numeral(double value) {
    return isnan(value)   ? word_of("NAN")
           : isinf(value) ? word_of(value > 0 ? "INFINITY" : "-INFINITY")
                          : format_digits(fabs(value) < 1e-12 ? 0 : value, value == floor(value) ? 10 : 6);
}

static Phrase format_pair(const double *pair) {
    return format_text("({1}, {2})", numeral(pair[0]).text, numeral(pair[1]).text);
}

Word name_of_argument(const Reading *reading, int index) {
    for (const Slot *slot = reading->slots; slot < reading->slots + reading->count; slot++)
        if (slot->argument == index && !slot->plain)
            return slot->name;
    return word_of(reading->exercise->names[index]);
}

/* The numbers that the function goes by: their names, and with an argument their values too. */
static Phrase list_members(const Reading *reading, int index, const Argument *a) {
    Phrase list = {""};
    for (const Slot *slot = reading->slots; slot < reading->slots + reading->count; slot++)
        for (int members = slot->argument == index ? shown_members(reading, slot) : 0; members;
             members &= members - 1) {
            const char *name = slot->plain ? slot->name.text : name_of_member(members);
            add_to_list(
                &list,
                a ? format_text("{1} = {2}", name, numeral(value_of_member(a, members & -members)).text).text
                  : name);
        }
    return list;
}

Phrase format_reading(const Reading *reading) {
    const Input *example = &reading->exercise->example;
    Phrase list = {""};
    bool has_box = false;
    for (const Slot *slot = reading->slots; slot < reading->slots + reading->count; slot++) {
        const Phrase members = list_members(reading, slot->argument, NULL);
        Kind kind = slot->argument >= 0 && !reading->exercise->own_types ? example->at[slot->argument].kind
                                                                         : KIND_MOVE;
        const char *form = kind == KIND_BOX           ? _("a box ({1})")
                           : kind == KIND_CIRCLE      ? _("a circle ({1})")
                           : kind == KIND_RESTITUTION ? _("a restitution")
                           : kind == KIND_MOVE        ? "{2}"
                                                      : _("a ball ({1})");
        has_box |= kind == KIND_BOX && !strstr(members.text, "top");
        if (slot->argument != NO_ARGUMENT && (slot == reading->slots || slot->argument != slot[-1].argument))
            add_to_list(&list, format_text(form, members.text, slot->name.text).text);
    }
    Phrase text = format_text(_("{1} is given {2}."), reading->function.text, list.text);
    add_sentence(&text, has_box, _("A box is placed by its top left corner."));
    add_sentence(&text, reading->limits & LIMIT_WHOLE,
                 reading->limits & SOME_FRACTIONS ? _("Whole numbers where its types hold no fractions.")
                                                  : _("Whole numbers only."));
    add_sentence(&text, reading->limits & LIMIT_NEVER_NEGATIVE, _("No negative places."));
    add_sentence(&text, reading->elastic, _("Elastic bounces only."));
    add_sentence(&text, reading->own_restitutions,
                 reading->multiplies ? _("Each ball has the square root of the restitution.")
                                     : _("Both balls have the same restitution."));
    const char *const weights[] = {_("Equal masses only."), _("Each ball is weighed by its radius."),
                                   _("Each ball is weighed by its area."),
                                   _("Each ball is weighed by its volume.")};
    add_sentence(&text, reading->massless, weights[reading->mass_power]);
    add_sentence(
        &text, reading->unknown_member.text[0],
        format_text(_("It also reads {1}, to which Carom gives no value."), reading->unknown_member.text)
            .text);
    return text;
}

Phrase format_argument(const Reading *reading, const Input *input, int index) {
    const Argument *a = &input->at[index];
    bool in_array = reading->exercise->takes_array;
    Phrase list = list_members(reading, in_array ? 0 : index, a);
    Phrase name = phrase_of(name_of_argument(reading, in_array ? 0 : index).text);

    if (a->kind == KIND_MIN_MAX)
        list = format_text("min = {1}, max = {2}", format_pair(a->n).text, format_pair(a->n + 2).text);
    for (int i = 0; a->kind >= KIND_POLYGON && i < a->count; i += 2)
        add_to_list(&list, a->count > 1 ? format_pair(&a->n[i]).text : numeral(a->n[i]).text);
    if (in_array)
        name = format_text("{1}[{2}]", name.text, numeral(index).text);
    return format_text(_("{1}: {2}"), name.text, list.text);
}

Phrase format_answer(const Reading *reading, Answer answer) {
    if (reading->exercise->result == RESULT_VELOCITIES)
        return format_text("{1} {2}, {3} {4}", name_of_argument(reading, 0).text,
                           format_pair(&answer.n[0]).text, name_of_argument(reading, 1).text,
                           format_pair(&answer.n[2]).text);
    return phrase_of(reading->exercise->result != RESULT_TRUTH ? numeral(answer.n[0]).text
                     : answer.n[0] != 0                        ? "true"
                                                               : "false");
}

Phrase format_result(const Reading *reading, const Case *c) {
    if (returned(c))
        return c->empty ? phrase_of(_("no value")) : format_answer(reading, c->got);
    return phrase_of(c->outcome == OUTCOME_CRASHED ? _("it crashes") : _("it does not return"));
}

Phrase format_fault(const Exercise *exercise, const Case *c) {
    const double *got = c->got.n;
    if (c->outcome != OUTCOME_WRONG)
        return returned(c) ? (Phrase){""} : c->error;
    return phrase_of(isnan(got[0]) || isnan(got[1]) || isnan(got[2]) || isnan(got[3])
                         ? _("The answer is not a number. 0 / 0, the root of a negative number or a missing "
                             "value gives that.")
                         : exercise->fault(c));
}

/* What is wrong in the smallest case, and any remark on the whole file. */
static Phrase format_hint(const Verdict *verdict) {
    const Exercise *exercise = verdict->build.reading.exercise;
    Phrase hint =
        exercise && has_failing_case(verdict) ? format_fault(exercise, &verdict->smallest) : (Phrase){""};
    add_sentence(&hint, true, verdict->remark.text);
    return hint;
}

bool write_report(const Verdict *verdict, FILE *file) {
    const Reading *reading = &verdict->build.reading;
    const Case *c = &verdict->smallest;
    const Phrase title = format_verdict(verdict);
    fprintf(file, "%s\n",
            reading->exercise ? format_text(_("{1}: {2}"), reading->exercise->listing->name, title.text).text
                              : title.text);
    if (reading->exercise && verdict->build.outcome == OUTCOME_RIGHT)
        fprintf(file, "%s\n", format_reading(reading).text);
    if (reading->exercise && has_failing_case(verdict)) {
        fprintf(file, "\n%s\n", _("The smallest failing case found:"));
        for (int i = 0; i < c->input.count - reading->elastic; i++)
            fprintf(file, "  %s\n", format_argument(reading, &c->input, i).text);
        if (reading->exercise->takes_array)
            fprintf(file, "  %s\n", format_text(_("{1}: {2}"), "count", number(c->input.count, 0).text).text);
        fprintf(file, "%s\n",
                format_text(_("{1}: {2}"), _("Your answer"), format_result(reading, c).text).text);
        fprintf(file, "%s\n",
                format_text(_("{1}: {2}"), _("Right answer"), format_answer(reading, c->right).text).text);
    }
    if (format_hint(verdict).text[0])
        fprintf(file, "%s\n", format_hint(verdict).text);
    if (verdict->printed.text[0])
        fprintf(file, "\n%s\n%s",
                has_failing_case(verdict) ? _("For that case it printed:") : _("For one case it printed:"),
                verdict->printed.text);
    if (verdict->build.messages.text[0])
        fprintf(file, "\n%s", verdict->build.messages.text);
    return true;
}

/* ---- JSON, which has no number for INFINITY or NAN: they are strings */

static json_t *json_of_numeral(double value) {
    return isfinite(value) ? json_of_number(value + 0.0) : json_string(numeral(value).text);
}

static json_t *json_of_list(const double *values, int count, int stride) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_of_numeral(values[i * stride]));
    return list;
}

static json_t *json_of_two_pairs(const double *values) {
    return json_pack("[oo]", json_of_list(values, 2, 1), json_of_list(values + 2, 2, 1));
}

static json_t *json_of_argument(const Argument *a) {
    int corners = a->count / 2;
    switch (a->kind) {
    case KIND_RESTITUTION: return json_of_numeral(a->n[0]);
    case KIND_MIN_MAX: return json_of_two_pairs(a->n);
    case KIND_POLYGON:
        return json_pack("[ioo]", corners, json_of_list(a->n, corners, 2),
                         json_of_list(a->n + 1, corners, 2));
    default: return json_of_list(a->n, a->count, 1);
    }
}

static json_t *json_of_answer(const Exercise *exercise, Answer answer) {
    if (exercise->result == RESULT_VELOCITIES)
        return json_of_two_pairs(answer.n);
    return exercise->result == RESULT_TRUTH ? json_boolean(answer.n[0] != 0) : json_of_numeral(answer.n[0]);
}

bool write_verdict_stats(const Verdict *verdict, FILE *file) {
    static const char *const names[] = {"",           "right", "wrong", "crashed", "hung", "does-not-compile",
                                        "no-function"};
    const Exercise *exercise = verdict->build.reading.exercise;
    const Case *c = &verdict->smallest;
    json_t *stats = json_pack("{ss?siss}", "exercise", exercise ? exercise->listing->name : NULL, "tried",
                              verdict->tried, "verdict", names[verdict->outcome]);
    if (exercise && has_failing_case(verdict)) {
        json_t *list = json_array();
        for (int i = 0; i < c->input.count; i++)
            json_array_append_new(list, json_of_argument(&c->input.at[i]));
        json_object_set_new(stats, "arguments",
                            exercise->takes_array ? json_pack("[oi]", list, c->input.count) : list);
        json_object_set_new(stats, "expected", json_of_answer(exercise, c->right));
        json_object_set_new(stats, "got", returned(c) ? json_of_answer(exercise, c->got) : json_null());
    }
    if (exercise && verdict->build.outcome == OUTCOME_RIGHT)
        json_object_set_new(stats, "reading", json_string(format_reading(&verdict->build.reading).text));
    put_member(&stats, format_hint(verdict).text[0], "hint", json_string(format_hint(verdict).text));
    json_object_set_new(stats, "messages", json_string(verdict->build.messages.text));
    return write_json(stats, file) && fputc('\n', file);
}
