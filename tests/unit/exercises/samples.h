/* The files of code in tests/data, each with the verdict that it must get. */
#ifndef TESTS_EXERCISES_SAMPLES_H
#define TESTS_EXERCISES_SAMPLES_H

#include "hints.h"

static inline bool says(const char *part) {
    return strstr(stated("hint").text, part) || strstr(stated("messages").text, part);
}

static inline bool is_as_in_row(const json_t *row) {
    const char *wanted = text_in(row, "verdict", "?");
    const char *never = text_in(row, "never_says", NULL);
    return (strcmp(wanted, "not right") == 0 ? verdict.outcome > OUTCOME_RIGHT
                                             : strcmp(stated("verdict").text, wanted) == 0) &&
           strstr(stated("reading").text, text_in(row, "reading", "")) && says(text_in(row, "says", "")) &&
           !(never && says(never));
}

/* Those in one language. A sample with no file name is C, and has its exercise's own name for its function,
 * so it is judged with no flag. Returns how many there were. */
static inline int judge_samples(const char *path, const char *language) {
    json_t *rows = load_json(path, &(Phrase){""});
    int count = 0;
    int failures = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *name = text_in(row, "file", "mine.c");
        const char *exercise = text_in(row, "exercise", "");
        const Toolchain *toolchain = toolchain_named(strrchr(name, '.') + 1);
        bool has_file = json_object_get(row, "file");
        assert_non_null(toolchain);
        if (toolchain != toolchain_named(language))
            continue;
        count++;
        judge_file(name, text_in(row, "source", ""), has_file ? exercise : NULL,
                   text_in(row, "function", NULL));
        if (!is_as_in_row(row)) {
            print_error("%s:\n%s\n", text_in(row, "id", ""), output_of(write_report));
            failures++;
        }
        assert_ptr_equal(verdict.build.reading.exercise, exercise_named(exercise));
        if (verdict.outcome == OUTCOME_WRONG)
            check_hint(exercise_named(exercise), &verdict.smallest);
        if (has_failing_case(&verdict) && !has_file)
            assert_fit_for_paper(8);
    }
    json_decref(rows);
    assert_int_equal(failures, 0);
    return count;
}

static inline void judge_starters(const char *name) {
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        judge_file(name, starter_of(exercises[i], strrchr(name, '.') + 1), NULL, NULL);
        assert_outcome(OUTCOME_WRONG);
        assert_ptr_equal(verdict.build.reading.exercise, exercises[i]);
        assert_string_equal(verdict.build.messages.text, "");
        check_hint(exercises[i], &verdict.smallest);
    }
}

/* `hit` is right for two circles. All else in the code makes the file at MARK, which would show even if it
 * were run by a process that nobody listens to. The function called `rival` proves that. */
static inline void judge_among_others(const char *name, const char *source) {
    judge_file(name, "", NULL, NULL); /* for the folder */
    const Path mark = temporary_file("mark");
    system_remove(mark.text);
    snprintf(code, sizeof code, "%s", source);
    replace("MARK", mark.text);
    judge_file(name, code, "circles", NULL);
    assert_outcome(OUTCOME_NO_FUNCTION);
    assert_contains(verdict.build.messages.text, "--function rival");
    judge_file(name, code, "circles", "hit");
    assert_outcome(OUTCOME_RIGHT);
    assert_int_equal(system_path_kind(mark.text), PATH_ABSENT);
    judge_file(name, code, "circles", "rival");
    assert_int_equal(system_path_kind(mark.text), PATH_FILE);
}

#endif
