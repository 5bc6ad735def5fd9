/* Judging a piece of code, and checks of what a person is then told. */
#ifndef TESTS_EXERCISES_VERDICTS_H
#define TESTS_EXERCISES_VERDICTS_H

#include "arguments.h"

#include "exercises/generate.h"
#include "exercises/report.h"

static Verdict verdict;
static char code[8192];

/* The name's ending gives the language. The temporary folder stays open, so the harness is compiled once and
 * the verdict's build can be called afterwards. */
static inline void judge_file(const char *name, const char *source, const char *exercise,
                              const char *function) {
    const TryOptions wanted = {exercise ? exercise_named(exercise) : NULL, function,
                               toolchain_named(strrchr(name, '.') + 1)};
    assert_non_null(wanted.toolchain);
    if (system_path_kind(temporary_file("harness.h").text) != PATH_FILE) {
        assert_true(temporary_folder_open(&(Phrase){""}));
        atexit(temporary_folder_close);
    }
    judge(&(Submission){name, source, wanted}, &verdict);
    assert_false(child_started());
    if (verdict.outcome == OUTCOME_RIGHT)
        assert_int_equal(verdict.tried, 10000);
}

static inline void judge_code(void) {
    judge_file("mine.c", code, NULL, NULL);
}

static inline void start_from_listing(const char *name) {
    const Listing *listing = exercise_named(name)->listing;
    for (int i = 0, used = 0; i < listing->line_count; i++)
        used += snprintf(code + used, sizeof code - (size_t)used, "%s\n", listing->lines[i]);
}

/* Everywhere, and at least once. */
static inline void replace(const char *old, const char *new) {
    assert_contains(code, old);
    for (char *at = code; (at = strstr(at, old)); at += strlen(new)) {
        memmove(at + strlen(new), at + strlen(old), strlen(at + strlen(old)) + 1);
        memcpy(at, new, strlen(new)); /* NOLINT(bugprone-not-null-terminated-result): the rest follows it */
    }
}

/* Closes the file. The text lasts until the next call. */
static inline const char *read_back(FILE *file) {
    static char text[1 << 15];
    rewind(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static inline const char *output_of(bool (*write)(const Verdict *verdict, FILE *file)) {
    FILE *file = tmpfile();
    assert_non_null(file);
    assert_true(write(&verdict, file));
    return read_back(file);
}

static inline const char *starter_of(const Exercise *exercise, const char *language) {
    FILE *file = tmpfile();
    assert_non_null(file);
    write_starter(exercise, toolchain_named(language), file);
    return read_back(file);
}

static inline const char *text_in(const json_t *object, const char *key, const char *otherwise) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : otherwise;
}

/* A member of what --stats prints, or empty. */
static inline Transcript stated(const char *key) {
    Transcript member;
    json_t *stats = json_loads(output_of(write_verdict_stats), 0, NULL);
    assert_non_null(stats);
    snprintf(member.text, sizeof member.text, "%s", text_in(stats, key, ""));
    json_decref(stats);
    return member;
}

#define assert_outcome(wanted)                                                                               \
    if (verdict.outcome != (wanted))                                                                         \
    fail_msg("the outcome is not %d:\n%s", wanted, output_of(write_report))

static inline void assert_fit_for_paper(double largest) {
    const Input *input = &verdict.smallest.input;
    assert_true(verdict.smallest.judged);
    assert_true(verdict.smallest.outcome == verdict.outcome);
    for (const Argument *a = input->at; a < input->at + input->count; a++)
        for (int i = 0; i < a->count; i++)
            if (fabs(a->n[i]) > largest || 4 * a->n[i] != round(4 * a->n[i]))
                fail_msg("%s", output_of(write_report));
}

#endif
