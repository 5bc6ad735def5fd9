/* Translations, line breaking and numbers. */
#include "labs.h"

TEST(every_string_is_translated_with_the_same_blanks) {
    for (const Asset *asset = translation_assets; asset->name; asset++) {
        json_t *words = asset_json(asset, &(Phrase){""});
        for (TextId id = T_NONE + 1; id < TEXT_COUNT; id++) {
            const char *translated = json_string_value(json_object_get(words, text_name(id)));
            if (!translated || !translated[0]) {
                fail_msg("%s.json lacks %s", asset->name, text_name(id));
                continue;
            }
            for (char blank[] = "{1}"; blank[1] <= '9'; blank[1]++)
                if (!strstr(text(id), blank) != !strstr(translated, blank))
                    fail_msg("%s in %s.json differs about %s", text_name(id), asset->name, blank);
        }
        assert_int_equal(json_object_size(words), TEXT_COUNT - 1);
        json_decref(words);
    }
    load_translations();
    set_language(CHINESE);
    assert_string_equal(text(T_HIT), "撞上了");
    assert_string_equal(text(T_NO_HIT), "没撞上");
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
            assert_true(strncmp(words, "，", 3) != 0 && strncmp(words, "。", 3) != 0 &&
                        strncmp(words, "）", 3) != 0);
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
    assert_contains(lab->notice.text, "fonts-wqy-microhei");
    assert_true(lab_paint(lab, 800, 500, 1));
    lab_free(lab);
}

TEST(numbers_read_well) {
    assert_string_equal(number(-1234567.891, 1).text, "-1,234,567.9");
    assert_string_equal(number(-0.001, 1).text, "0.0");
    assert_string_equal(brief(1e-9, 3).text, "1e-9");
    assert_string_equal(duration(0.0123).text, "12 ms");
    assert_string_equal(say(T_BY, "{2}%s\n", "\xFF").text, "{2}%s  × ?");
}

RUN(CASE(every_string_is_translated_with_the_same_blanks),
    CASE(chinese_lines_are_full_and_never_start_with_punctuation),
    CASE(with_no_font_the_lab_paints_and_stays_in_english), CASE(numbers_read_well))
