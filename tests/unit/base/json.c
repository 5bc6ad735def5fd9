/* Typed values out of JSON, and JSON written back. */
#include "labs.h"

static Reader reader;
static json_t *kept;

static Node node_of(const char *loose) {
    reader = (Reader){.name = "f"};
    json_decref(kept);
    kept = parse(loose, &reader.problem);
    assert_non_null(kept);
    return root_node(&reader, kept);
}

TEST(a_wrong_value_is_described_with_its_place_and_the_first_error_stays) {
    static const char *const cases[][2] = {{"true", "true"},
                                           {"false", "false"},
                                           {"[1, 2, 3]", "a list of 3"},
                                           {"{}", "an object in { }"},
                                           {"0.1", "0.1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(read_string(node_of(cases[i][0]), "old"), "old");
        assert_string_equal(reader.problem.text,
                            format_text("{1}: {2} is {3}, but must be {4}.", "f", "the content", cases[i][1],
                                        "text in double quotes")
                                .text);
    }
    Object outer = open_object(node_of("{'a': [0, {'b': 1, 'c': true, 'd': 'red', 'e': [1, 2]}]}"));
    Node list = member(&outer, "a");
    Object inner = open_object(item(&list, 1));
    assert_true(read_flag(member(&inner, "b"), true));
    assert_false(read_flag(member(&inner, "c"), false));
    assert_int_equal(read_color(member(&inner, "d"), 7), 7);
    assert_int_equal(read_list(member(&inner, "e"), 9), 0);
    assert_null(allocate_items(list, 1, 1));
    assert_string_equal(reader.problem.text, "f: a[1].b is 1, but must be true or false.");
}

TEST(numbers_points_lists_and_colours_are_read_in_every_fair_form_and_no_other) {
    assert_near(number_in(node_of("' -1.5e1 '")), -15, 0);
    static const char *const no_numbers[] = {"''", "'1 2'", "'0x10'", "'inf'", "'1e'", "true"};
    for (size_t i = 0; i < COUNT_OF(no_numbers); i++)
        assert_true(isnan(number_in(node_of(no_numbers[i]))));
    assert_false(signbit(read_whole(node_of("-0.0"), 1, 0, 1)));
    assert_true(read_point(node_of("[1, 2, 3]"), carom_xy(7, 8)).y == 8);
    assert_true(reader.failed);
    assert_true(read_list(node_of("[1, 2]"), 2) == 2);
    assert_false(reader.failed);
    assert_true(read_list(node_of("[1, 2]"), 1) == 0);
    assert_true(reader.failed);
    assert_true(read_list(node_of("{}"), 1) == 0);
    assert_true(reader.failed);
    assert_int_equal(read_color(node_of("'#1aF'"), 0), 0xFF11AAFF);
    assert_int_equal(read_color(node_of("'#12ab3C'"), 0), 0xFF12AB3C);
    assert_int_equal(read_color(node_of("'Orange'"), 0), 0xFFFFA500);
    static const char *const no_colors[] = {"'#1234'", "'#123g'", "'x123'", "'#'", "123"};
    for (size_t i = 0; i < COUNT_OF(no_colors); i++) {
        assert_true(read_color(node_of(no_colors[i]), 7) == 7);
        assert_true(reader.failed);
    }
}

TEST(a_missing_key_may_have_been_misspelt_but_a_short_one_is_not_guessed_at) {
    static const char *const cases[][3] = {
        {"{'y': 1, 'widht': 1}", "width", "f: width is missing. Is \"widht\" a misspelling of it?"},
        {"{'height': 1}", "width", "f: width is missing, and is required."},
        {"{'y': 1}", "x", "f: x is missing, and is required."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Object object = open_object(node_of(cases[i][0]));
        required_member(&object, cases[i][1]);
        assert_string_equal(reader.problem.text, cases[i][2]);
    }
}

TEST(the_first_four_unknown_keys_are_each_given_the_nearest_known) {
    static const char *const known[] = {"mass", "x", "radius", "vx"};
    static const char *const told[][2] = {
        {"rad", "radius"}, {"position", "x, y"}, {"speed", "vx, vy"}, {"vz", "vx"}};
    Object object =
        open_object(node_of("{'rad': 1, 'X': 1, 'position': 1, 'speed': 1, 'vz': 1, 'fifth': 1}"));
    assert_true(has_member(&object, "rad"));
    assert_false(has_member(&object, "mass"));
    for (int i = 0; i < 4; i++)
        member(&object, known[i]);
    close_object(&object);
    assert_false(reader.failed);
    assert_true(reader.warning_count == 5);
    for (int i = 0; i < 4; i++)
        assert_contains(
            warnings_together(&reader).text,
            format_text("warning: {1}: unknown key {2} was ignored. The nearest known key is {3}.", "f",
                        told[i][0], told[i][1])
                .text);
}

static json_t *make_item(const void *items, size_t index) {
    return json_of_number(((const double *)items)[index]);
}

TEST(numbers_are_written_with_the_digits_that_they_need_and_lists_an_item_to_a_line) {
    assert_string_equal(exact_digits(0.1).text, "0.1");
    assert_string_equal(exact_digits(1.0 / 3).text, "0.3333333333333333");
    assert_string_equal(exact_digits(0.1 + 0.2).text, "0.30000000000000004");
    char written[256] = "";
    Writer out = {tmpfile(), true};
    assert_non_null(out.file);
    write_list(&out, "a", make_item, (const double[]){0, -0.0, 0.1, 1e20}, 4);
    write_member(&out, "b", json_pack("{so}", "c", json_of_point(carom_xy(2, 0.1 + 0.2))));
    assert_true(out.ok);
    write_member(&out, "lost", NULL);
    write_member(&out, "d", json_of_color(0xFF01ABCDU));
    assert_false(out.ok);
    rewind(out.file);
    assert_true(fread(written, 1, sizeof written - 1, out.file));
    fclose(out.file);
    assert_string_equal(written, ",\n \"a\": [\n  0,\n  -0.0,\n  0.1,\n  1e20],\n \"b\": {\"c\": [2, "
                                 "0.30000000000000004]},\n \"lost\": ,\n \"d\": \"#01abcd\"");
    json_t *list = json_array();
    json_t *object = json_object();
    append_item(&list, NULL);
    put_member(&object, true, "lost", NULL);
    assert_false(list);
    assert_false(object);
}
