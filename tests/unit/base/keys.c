/* The names of keys. */
#include "labs.h"

TEST(keys_are_named_in_any_case_and_labelled_as_they_are_printed) {
    assert_int_equal(key_named("Ctrl+SHIFT+Z"), KEY_CONTROL | KEY_SHIFT | 'z');
    assert_int_equal(key_named("ctrl++"), KEY_CONTROL | '=');
    assert_true(key_named(" ") == KEY_SPACE);
    assert_true(key_named("~") == '~');
    assert_true(key_named("[") == '[');
    assert_false(key_named(""));
    assert_false(key_named("\t"));
    assert_false(key_named("\x7F"));
    assert_false(key_named("ab"));
    assert_false(key_named("shift+"));
    assert_string_equal(key_label(KEY_SHIFT | 'g').text, "Shift+G");
    assert_string_equal(key_label(KEY_ESCAPE).text, "Esc");
    assert_string_equal(key_label('[').text, "[");
    assert_string_equal(key_label('~').text, "~");
    for (Key key = '0'; key <= '6'; key++)
        assert_int_equal(is_among_keys(key, (Key[MOST_KEYS]){'2', KEY_THROUGH, '5'}),
                         key >= '2' && key <= '5');
    assert_true(same_name(" Head_On ", "head-on"));
    assert_true(same_name("head on", "head-on"));
    assert_false(same_name("head", "head-on"));
    assert_false(same_name("head-on x", "head-on"));
}
