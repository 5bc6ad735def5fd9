/* Numbers in words, and text that is safe to show. */
#include "labs.h"

TEST(each_size_of_number_has_its_own_form) {
    assert_string_equal(number(-1234567.891, 1).text, "-1,234,567.9");
    assert_string_equal(number(-0.001, 1).text, "0.0");
    assert_string_equal(number(999, 0).text, "999");
    assert_string_equal(number(123456.12341, 4).text, "123,456.1234");
    assert_string_equal(number(2.5e15, 0).text, "2.5e15");
    assert_string_equal(format_digits(-0.0, 3).text, "0");
    assert_string_equal(format_digits(1e-9, 3).text, "1e-9");
    assert_string_equal(format_digits(1.5e-12, 3).text, "1.5e-12");
    assert_string_equal(duration(2.5e-6).text, "2.5 µs");
    assert_string_equal(duration(0.0123).text, "12 ms");
    assert_string_equal(duration(119).text, "119 s");
    assert_string_equal(duration(9000).text, "150 min");
}

TEST(a_measured_number_has_four_significant_figures) {
    static const struct {
        double value;
        const char *shown;
    } cases[] = {{6.5, "6.5"},
                 {3.96875, "3.969"},
                 {-0.3828125, "-0.3828"},
                 {-0.0, "0"},
                 {5512.5, "5,513"},
                 {999.96, "1,000"},
                 {-1234.4, "-1,234"},
                 {8814033, "8,814,000"},
                 {2.71828e12, "2.718e12"},
                 {1.23456e-7, "1.235e-7"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(measured(cases[i].value).text, cases[i].shown);
}

TEST(a_measured_pair_hides_rounding_error_but_not_a_small_part) {
    assert_string_equal(measured_pair(cos(acos(0)), -1).text, "(0, -1)");
    assert_string_equal(measured_pair(213.46, 0.1 + 0.2 - 0.3).text, "(213.5, 0)");
    assert_string_equal(measured_pair(2001, -1921).text, "(2001, -1921)");
    assert_string_equal(measured_pair(240, 0.001).text, "(240, 0.001)");
    assert_string_equal(measured_pair(1e-20, -2e-20).text, "(1e-20, -2e-20)");
}

TEST(text_is_cut_between_characters_and_only_what_cannot_be_shown_is_replaced) {
    const char *at = "aé球😀\xC0\xF5\xE7z";
    const unsigned characters[] = {'a', 0xE9, 0x7403, 0x1F600, '?', '?', '?', 'z'};
    for (size_t i = 0; i < COUNT_OF(characters); i++)
        assert_int_equal(next_character(&at), characters[i]);
    char cut[7];
    copy_text(cut, sizeof cut, "a球球");
    assert_string_equal(cut, "a球");
    assert_string_equal(word_of("~\x7F\xC2\x9F¡").text, "~  ¡");
    assert_string_equal(format_text("{1} {2}", "one").text, "one {2}");
    assert_string_equal(format_text("{1} × {2}", "{2}%s\n", "\xFF").text, "{2}%s  × ?");
    char full[2 * sizeof(Phrase)] = "";
    memset(full, 'x', sizeof full - 1);
    assert_int_equal(strlen(format_text("\"{1}\"", full).text), sizeof(Phrase) - 1);
}
