/* Translations, line breaking, numbers and the names of keys. */
#include "labs.h"

#include "platform/language.h"

#include <SDL_stdinc.h>

TEST(every_string_is_translated_with_the_same_blanks) {
    for (const Asset *asset = translation_assets; asset->name; asset++) {
        json_t *words = asset_json(asset, &(Phrase){""});
        for (const char *id = NULL + 1; id < TEXT_COUNT; id++) {
            const char *translated = json_string_value(json_object_get(words, text_name(id)));
            if (!translated || !translated[0]) {
                fail_msg("%s.json lacks %s", asset->name, text_name(id));
                continue;
            }
            for (char blank[] = "{1}"; blank[1] <= '9'; blank[1]++)
                if (!strstr(id, blank) != !strstr(translated, blank))
                    fail_msg("%s in %s.json differs about %s", text_name(id), asset->name, blank);
        }
        assert_int_equal(json_object_size(words), TEXT_COUNT - 1);
        json_decref(words);
    }
    load_translations();
    set_language(CHINESE);
    assert_string_equal("Hit", "撞上了");
    assert_string_equal("No hit", "没撞上");
    set_language(ENGLISH);
}

TEST(chinese_lines_are_full_and_never_start_with_punctuation) {
    Fonts *fonts = fonts_open(NULL);
    assert_true(fonts_support(fonts, CHINESE));
    Face face = {14, FONT_REGULAR, 1};
    for (int width = 80; width < 300; width += 7) {
        for (const char *words = "按 1 切换场景，然后拖动（或单击）小球。看看会怎样？好。"; *words;) {
            size_t length = line_length(fonts, face, words, width);
            char line[128];
            copy_text(line, length + 1, words);
            words += length;
            assert_between(text_width(fonts, face, line), *words ? width - 3 * 14 : 0, width + 5);
            assert_true(strncmp(words, "，", 3) != 0);
            assert_true(strncmp(words, "。", 3) != 0);
            assert_true(strncmp(words, "）", 3) != 0);
            assert_true(strncmp(words - 3, "（", 3) != 0);
        }
    }
    fonts_close(fonts);
}

TEST(with_no_font_the_lab_paints_and_stays_in_english) {
    Lab *lab = open_numbered(5, 1);
    lab->font = "no such font.ttf";
    lab_key(lab, 'l');
    assert_int_equal(current_language(), ENGLISH);
    assert_contains(lab->notice.words.text, "fonts-wqy-microhei");
    assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
    close_lab(lab);
}

TEST(numbers_read_well) {
    assert_string_equal(number(-1234567.891, 1).text, "-1,234,567.9");
    assert_string_equal(number(-0.001, 1).text, "0.0");
    assert_string_equal(format_digits(1e-9, 3).text, "1e-9");
    assert_string_equal(duration(0.0123).text, "12 ms");
    assert_string_equal(format("{1} × {2}", "{2}%s\n", "\xFF").text, "{2}%s  × ?");
}

TEST(each_size_of_number_has_its_own_form) {
    assert_string_equal(number(999, 0).text, "999");
    assert_string_equal(number(123456.12341, 4).text, "123,456.1234");
    assert_string_equal(number(2.5e15, 0).text, "2.5e15");
    assert_string_equal(format_digits(-0.0, 3).text, "0");
    assert_string_equal(format_digits(1.5e-12, 3).text, "1.5e-12");
    const double sizes[] = {0, 1000, 100, 99, 1, 0.5, 1e-9};
    const int decimals[] = {0, 0, 0, 1, 2, 3, 6};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        assert_int_equal(decimals_for(sizes[i]), decimals[i]);
    assert_string_equal(duration(2.5e-6).text, "2.5 µs");
    assert_string_equal(duration(119).text, "119 s");
    assert_string_equal(duration(9000).text, "150 min");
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
    assert_string_equal(format("{1} {2}", "one").text, "one {2}");
    char full[2 * sizeof(Phrase)] = "";
    memset(full, 'x', sizeof full - 1);
    assert_int_equal(strlen(format("\"{1}\"", full).text), sizeof(Phrase) - 1);
}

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

TEST(the_language_is_chosen_in_gettexts_order) {
    static const char *const names[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    static const struct {
        const char *values[4];
        Language language;
    } cases[] = {{{"", "", "", "zh_CN"}, CHINESE},     {{"", "", "en_GB", "zh_CN"}, ENGLISH},
                 {{"", "zh_TW", "en", "en"}, CHINESE}, {{"fr:de:zh", "en", "", ""}, CHINESE},
                 {{"en:zh", "zh", "", ""}, ENGLISH},   {{"fr", "zh", "", ""}, CHINESE},
                 {{"zh", "C", "", ""}, ENGLISH},       {{"zh", "", "", "POSIX"}, ENGLISH},
                 {{"", "fr_FR", "", "zh_CN"}, ENGLISH}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int k = 0; k < 4; k++)
            SDL_setenv(names[k], cases[i].values[k], 1);
        assert_int_equal(system_language(), cases[i].language);
    }
}
