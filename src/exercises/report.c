#include "exercises/report.h"

#include "exercises/runner.h"

#include <string.h>

Phrase say_verdict(const Verdict *verdict) {
    const char *const words[] = {
        _("Not tried"), _("No fault in {1} cases"), _("Wrong in {2} of {1} cases"), _("It crashed"),
        _("It hung"),   _("It does not compile")};
    return format_text(words[verdict->outcome], number(verdict->tried, 0).text,
                       number(verdict->failures, 0).text);
}

/* As C spells them, and with no trace of rounding around zero. */
static Word numeral(double value) {
    return isnan(value)   ? word_of("NAN")
           : isinf(value) ? word_of(value > 0 ? "INFINITY" : "-INFINITY")
                          : format_digits(fabs(value) < 1e-12 ? 0 : value, value == floor(value) ? 10 : 6);
}

static Phrase say_pair(const double *pair) {
    return format_text("({1}, {2})", numeral(pair[0]).text, numeral(pair[1]).text);
}

Phrase say_argument(const Exercise *exercise, const Input *input, int index) {
    const Argument *a = &input->at[index];
    Phrase list = {""};
    Word name;
    for (int i = 0; i < a->count; i++) {
        if (field_of(a, i))
            add_to_list(&list, format_text("{1} = {2}", field_of(a, i), numeral(a->n[i]).text).text);
        else if (i % 2 == 0)
            add_to_list(&list, a->count > 1 ? say_pair(&a->n[i]).text : numeral(a->n[i]).text);
    }
    snprintf(name.text, sizeof name.text, "%s[%d]", exercise->names[0], index);
    return format_text(_("{1}: {2}"), exercise->takes_array ? name.text : exercise->names[index], list.text);
}

Phrase say_answer(const Exercise *exercise, Answer answer) {
    if (exercise->result == RESULT_VELOCITIES)
        return format_text(_("a {1}, b {2}"), say_pair(&answer.n[0]).text, say_pair(&answer.n[2]).text);
    return phrase_of(exercise->result != RESULT_TRUTH ? numeral(answer.n[0]).text
                     : answer.n[0] != 0               ? "true"
                                                      : "false");
}

Phrase say_result(const Exercise *exercise, const Case *c) {
    return returned(c) ? say_answer(exercise, c->got)
                       : phrase_of(c->outcome == OUTCOME_CRASHED ? _("it crashes") : _("it does not return"));
}

bool write_report(const Verdict *verdict, FILE *file) {
    const Exercise *exercise = verdict->build.exercise;
    const Case *c = &verdict->smallest;
    fputs(verdict->build.messages.text, file);
    fprintf(file, "%s%s\n", verdict->build.messages.text[0] ? "\n" : "",
            exercise ? format_text(_("{1}: {2}"), exercise->listing->name, say_verdict(verdict).text).text
                     : say_verdict(verdict).text);
    if (verdict->hint.text[0] && !strstr(verdict->build.messages.text, verdict->hint.text))
        fprintf(file, "%s\n", verdict->hint.text);
    if (exercise && has_failing_case(verdict)) {
        fprintf(file, "\n%s\n", _("The smallest failing case found:"));
        for (int i = 0; i < c->input.count; i++)
            fprintf(file, "  %s\n", say_argument(exercise, &c->input, i).text);
        if (exercise->takes_array)
            fprintf(file, "  %s\n", format_text(_("{1}: {2}"), "count", number(c->input.count, 0).text).text);
        fprintf(file, "%s\n",
                format_text(_("{1}: {2}"), _("Your answer"), say_result(exercise, c).text).text);
        fprintf(file, "%s\n",
                format_text(_("{1}: {2}"), _("Right answer"), say_answer(exercise, c->right).text).text);
    }
    if (verdict->printed.text[0])
        fprintf(file, "\n%s\n%s",
                has_failing_case(verdict) ? _("For that case it printed:") : _("For one case it printed:"),
                verdict->printed.text);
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
    static const char *const names[] = {"", "right", "wrong", "crashed", "hung", "does-not-compile"};
    const Exercise *exercise = verdict->build.exercise;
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
    if (verdict->hint.text[0])
        json_object_set_new(stats, "hint", json_string(verdict->hint.text));
    json_object_set_new(stats, "messages", json_string(verdict->build.messages.text));
    return write_json(stats, file) && fputc('\n', file);
}
