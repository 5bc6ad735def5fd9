/* Which language is chosen, and whether a font can write it. */
#include "labs.h"

#include "platform/language.h"

#include <SDL_stdinc.h>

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

TEST(with_no_font_the_lab_paints_and_stays_in_english) {
    Lab *lab = open_numbered(5, 1);
    lab->font = "no such font.ttf";
    lab_key(lab, 'l');
    assert_int_equal(current_language(), ENGLISH);
    assert_contains(lab->notice.words.text, "fonts-wqy-microhei");
    assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
    close_lab(lab);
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
