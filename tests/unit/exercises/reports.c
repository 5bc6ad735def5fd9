/* What a learner is given to read: a starter, and a verdict in words or as JSON. */
#include "verdicts.h"

static void fail_on(const char *exercise, Input input, Outcome outcome, Answer got) {
    verdict = (Verdict){
        {.reading = plain_reading(exercise_named(exercise))}, outcome, 10000, 1234, solved(exercise, input)};
    verdict.smallest.outcome = outcome;
    verdict.smallest.got = got;
}

TEST(a_report_has_the_verdict_the_reading_the_case_the_hint_what_was_printed_and_the_messages) {
    fail_on("pairs", INPUT(CIRCLE(0, 0, 2), CIRCLE(1.25, -1, 1)), OUTCOME_WRONG, (Answer){{2}});
    transcribe(&verdict.build.messages, "a warning");
    transcribe(&verdict.printed, "one\ntwo\n");
    verdict.build.outcome = OUTCOME_RIGHT;
    verdict.remark = phrase_of("Think.");
    assert_string_equal(output_of(write_report),
                        "pairs: Wrong in 1,234 of 10,000 cases\ncount_pairs is given circles, count.\n\n"
                        "The smallest failing case found:\n"
                        "  circles[0]: x = 0, y = 0, radius = 2\n"
                        "  circles[1]: x = 1.25, y = -1, radius = 1\n"
                        "  count: 2\nYour answer: 2\nRight answer: 1\nYours counts too many. Think.\n\n"
                        "For that case it printed:\none\ntwo\n\na warning\n");
    assert_string_equal(output_of(write_verdict_stats),
                        "{\"exercise\": \"pairs\", \"tried\": 10000, \"verdict\": \"wrong\", "
                        "\"arguments\": [[[0, 0, 2], [1.25, -1, 1]], 2], \"expected\": 1, \"got\": 2, "
                        "\"reading\": \"count_pairs is given circles, count.\", "
                        "\"hint\": \"Yours counts too many. Think.\", \"messages\": \"a warning\\n\"}\n");
}

TEST(with_no_failing_case_none_is_shown) {
    verdict =
        (Verdict){{.reading.exercise = exercise_named("aabb")}, OUTCOME_RIGHT, 500, .printed = {"hello\n"}};
    assert_string_equal(output_of(write_report),
                        "aabb: No fault in 500 cases\n\nFor one case it printed:\nhello\n");
    assert_null(strstr(output_of(write_verdict_stats), "arguments"));
    verdict = (Verdict){{.messages = {"Oops.\n"}}, OUTCOME_DOES_NOT_COMPILE, .remark = {"Look."}};
    assert_string_equal(output_of(write_report), "It does not compile\nLook.\n\nOops.\n");
    assert_contains(output_of(write_verdict_stats),
                    "\"exercise\": null, \"tried\": 0, \"verdict\": \"does-not-compile\"");
}

TEST(each_kind_of_argument_and_answer_is_written_as_its_function_takes_it) {
    fail_on("bounce", INPUT(HEAVY_BALL(0, 0, 4, 1, 2, 1), HEAVY_BALL(3, 0, 0, 2, 2, 1), RESTITUTION(0.5)),
            OUTCOME_WRONG, (Answer){{NAN, -INFINITY, 1e-15, 1.0 / 3}});
    assert_contains(output_of(write_report),
                    "  restitution: 0.5\nYour answer: a (NAN, -INFINITY), b (0, 0.333333)\n"
                    "Right answer: a (1, 1), b (3, 2)\n");
    assert_contains(output_of(write_verdict_stats),
                    "1], 0.5], \"expected\": [[1, 1], [3, 2]], \"got\": [[\"NAN\", \"-INFINITY\"], [");
    fail_on("swept-aabb", INPUT(MIN_MAX(0, 1, 2, 3), MOVE(-4, 5), MIN_MAX(6, 7, 8, 9)), OUTCOME_HUNG,
            (Answer){{0}});
    assert_contains(output_of(write_report), "box: min = (0, 1), max = (2, 3)\n  move: (-4, 5)\n");
    assert_contains(output_of(write_report), "Your answer: it does not return");
    assert_contains(output_of(write_verdict_stats),
                    "[[[0, 1], [2, 3]], [-4, 5], [[6, 7], [8, 9]]], \"expected\": 1, \"got\": null");
    fail_on("separating-axis", INPUT(POLYGON(0, 1, 4, 2, 3, 5), POLYGON(7, 0, 9, 0, 8, 1)), OUTCOME_CRASHED,
            (Answer){{0}});
    assert_contains(output_of(write_report), "  a: (0, 1), (4, 2), (3, 5)\n");
    assert_contains(output_of(write_report), "Your answer: it crashes");
    assert_contains(output_of(write_verdict_stats), "[[3, [0, 4, 3], [1, 2, 5]], [3, [7, 9, 8], [0, 0, 1]]]");
    assert_string_equal(format_answer(&(Reading){exercise_named("pairs")}, (Answer){{123456789}}).text,
                        "123456789");
    assert_string_equal(format_answer(&(Reading){exercise_named("aabb")}, (Answer){{1}}).text, "true");
}

TEST(a_starter_opens_with_its_whole_task_in_lines_of_a_readable_width) {
    load_translations();
    for (int i = 0; i < EXERCISE_COUNT * LANGUAGE_COUNT; i++) {
        const Exercise *exercise = exercises[i % EXERCISE_COUNT];
        set_language((Language)(i / EXERCISE_COUNT));
        const char *starter = starter_of(exercise, "c");
        const char *at = strchr(starter, '\n') + 1;
        assert_contains(starter, _(exercise->title));
        const char *paragraphs[] = {_(exercise->task),
                                    _("Run \"carom try\" with this file's name, and save as you go. You may "
                                      "print, and add functions of your own.")};
        for (int k = 0; k < 2; k++) {
            assert_memory_equal(at, "//\n", 3);
            at += 3;
            for (const char *rest = paragraphs[k]; *rest; rest += *rest == ' ') {
                assert_true(strncmp(at, "// ", 3) == 0);
                assert_true(at[3] != ' ');
                int columns = 0;
                for (at += 3; *at != '\n';) {
                    unsigned character = next_character(&at);
                    assert_int_equal(character, next_character(&rest));
                    columns += character < 0x800 ? 1 : 2;
                }
                assert_between(columns, *rest ? 57 : 1, 77);
                assert_true(*rest == ' ' || !*rest || current_language() == CHINESE);
                at++;
            }
        }
        assert_memory_equal(at, "//\n#include", 11);
    }
    set_language(ENGLISH);
}

TEST(a_starter_has_the_types_that_its_signature_names) {
    assert_string_equal(signature_of(exercise_named("circle-box"), toolchain_named("c")).text,
                        "bool circle_hits_box(Circle c, Box b)");
    const char *starter = starter_of(exercise_named("circle-box"), "c");
    assert_contains(starter, "} Circle;\n\ntypedef struct");
    assert_contains(starter, "} Box;\n\nbool circle_hits_box(Circle c, Box b) {\n");
}

TEST(a_scripts_starter_shows_a_call_in_place_of_types) {
    assert_contains(starter_of(exercise_named("circles"), "py"),
                    "\n# circles_hit({\"x\":3,\"y\":4,\"radius\":2},{\"x\":12,\"y\":8,\"radius\":4})\n");
}

TEST(each_listing_leads_to_the_exercise_that_does_its_job) {
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        assert_ptr_equal(exercise_for(exercises[i]->listing), exercises[i]);
        assert_int_equal(exercise_index(exercises[i]), i);
    }
    assert_ptr_equal(exercise_for(&reverse_listing), exercise_named("bounce"));
    assert_ptr_equal(exercise_for(&offset_listing), exercise_named("bounce"));
    assert_ptr_equal(exercise_for(&(Listing){.name = "grid"}), exercise_named("pairs"));
}
