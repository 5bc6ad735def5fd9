/* The top bar's tabs and buttons, and the bottom bar's timeline. */
#include "folder.h"
#include "regions.h"

#include "ui/trying.h"
#include "ui/widgets.h"

/* It is wide enough to hit, and no other control lies over either end. */
static void assert_clear(const View *view, const Region *button) {
    carom_vector middle = middle_of(button);
    Rect rect = button->rect;
    assert_true(rect.width >= 16);
    assert_near(region_at(view, carom_xy(rect.x, middle.y)).rect.x, rect.x, 0);
    assert_near(region_at(view, carom_xy(rect.x + rect.width - 1, middle.y)).rect.x, rect.x, 0);
}

/* From each tab in turn, since the one on show is the widest. */
static void click_through_the_tabs(Lab *lab) {
    static const int tabs[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, TAB_OWN, TAB_EXERCISE};
    for (size_t i = 0; i < COUNT_OF(tabs); i++) {
        click_on(lab, button_for_tab(paint_smallest(lab), tabs[i]));
        assert_int_equal(lab->tab, tabs[i]);
        const View *view = paint_smallest(lab);
        for (size_t k = 0; k < COUNT_OF(tabs); k++)
            assert_clear(view, button_for_tab(view, tabs[k]));
        assert_clear(view, button_for(view, CMD_EXAMPLES));
        click_on(lab, button_for(view, CMD_EXERCISES));
        assert_int_equal(lab->popup, POPUP_EXERCISES);
        lab_key(lab, KEY_ESCAPE);
    }
}

TEST(every_tab_and_the_exercises_can_be_clicked_in_the_smallest_window_in_both_languages) {
    load_translations();
    Lab *lab = at_window(open_numbered(5, 1));
    lab_key(lab, CTRL('s'));
    answer(lab, "a scene with a very long name indeed");
    lab_key(lab, 'a');
    assert_true(lab_try(lab, "absent.c", (TryOptions){.toolchain = toolchains}));
    set_language(CHINESE);
    click_through_the_tabs(lab);
    set_language(ENGLISH);
    click_through_the_tabs(lab);
    close_lab(lab);
}

static int ink_of_tab_0(Lab *lab) {
    const Region *tab = button_for_tab(paint_smallest(lab), TAB_OWN);
    assert_non_null(tab);
    return (int)(tab->rect.width * tab->rect.height) - count_color(lab, tab->rect, COLOR_PANEL);
}

TEST(tab_0_appears_with_a_scene_of_ones_own_and_has_a_mark_while_that_is_unsaved) {
    Lab *lab = open_numbered(5, 1);
    lab_key(lab, 'a');
    assert_null(button_for_tab(paint_smallest(lab), TAB_OWN));
    PRESS(lab, CTRL('e'), '1');
    int unmarked = ink_of_tab_0(lab);
    PRESS(lab, '0', 'a', '1');
    assert_true(ink_of_tab_0(lab) > unmarked + 8);
    PRESS(lab, '0', CTRL('z'), '1');
    assert_int_equal(ink_of_tab_0(lab), unmarked);
    close_lab(lab);
}

TEST(only_a_scene_in_which_something_moves_has_a_timeline_and_a_pause_button) {
    for (int digit = 1; digit <= 9; digit++) {
        Lab *lab = open_numbered(digit, 1);
        bool moves = digit != 1 && digit != 2 && digit != 6;
        const View *view = paint_smallest(lab);
        assert_int_equal(region_with_tip(view, "Drag to rewind") != NULL, moves);
        assert_int_equal(button_for(view, CMD_PAUSE) != NULL, moves);
        close_lab(lab);
    }
}
