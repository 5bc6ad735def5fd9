/* Questions, and typing a line or a number. */
#include "regions.h"

#include "ui/widgets.h"

static Phrase done;

static void agree(Lab *lab) {
    done = format_text("{1}{2}", "agreed to ", lab->dialog.typed.text);
}

static void discard(Lab *lab) {
    (void)lab;
    done = phrase_of("discarded");
}

static Lab *open_asking(Dialog dialog) {
    Lab *lab = open_numbered(1, 1);
    done = phrase_of("nothing");
    dialog.title = dialog.agree = "Save";
    dialog.words = phrase_of("Well?");
    dialog.action = agree;
    ask(lab, dialog);
    return lab;
}

TEST(a_question_has_three_answers_by_key_or_by_button_and_hears_nothing_else) {
    const Key keys[] = {KEY_ENTER, KEY_ESCAPE, 'd'};
    const char *const results[] = {"agreed to ", "nothing", "discarded"};
    for (int i = 0; i < 6; i++) {
        Lab *lab = open_asking((Dialog){.discard = discard});
        PRESS(lab, 'x', '2', KEY_SPACE);
        assert_true(lab->popup);
        assert_false(lab_paused(lab));
        assert_false(lab_typing(lab));
        i < 3 ? lab_key(lab, keys[i]) : click_region(lab, NULL, keys[i - 3]);
        assert_string_equal(done.text, results[i % 3]);
        assert_false(lab->popup);
        assert_false(lab->requests.quit);
        close_lab(lab);
    }
}

TEST(a_click_beside_a_question_closes_it_and_a_button_of_one_that_is_closed_does_nothing) {
    Lab *lab = open_asking((Dialog){0});
    assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
    const Region *button = &view_of(lab)->regions[view_of(lab)->region_count - 2];
    assert_int_equal(button->click.index, KEY_ENTER);
    view_mouse(view_of(lab), lab, POINTER_DOWN, carom_xy(5, 250), 0);
    assert_false(lab->popup);
    view_mouse(view_of(lab), lab, POINTER_DOWN, rect_center(button->rect), 0);
    lab_key(lab, 'h');
    view_mouse(view_of(lab), lab, POINTER_DOWN, rect_center(button->rect), 0);
    assert_string_equal(done.text, "nothing");
    close_lab(lab);
}

TEST(an_offer_is_replaced_by_typing_cleared_by_deleting_and_kept_by_an_arrow) {
    static const struct {
        Key keys[5];
        const char *typed;
    } cases[] = {{{'d', ' ', '~'}, "d ~"},         {{KEY_BACKSPACE, 'b'}, "b"},
                 {{KEY_LEFT, 'b'}, "a球b"},        {{KEY_DOWN, KEY_DELETE, 'b'}, "ab"},
                 {{KEY_TAB, CTRL('c'), 'b'}, "b"}, {{'b', KEY_BACKSPACE, KEY_BACKSPACE}, ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *lab = open_asking((Dialog){.typing = true, .typed = {"a球"}});
        press_keys(lab, cases[i].keys);
        assert_string_equal(lab->dialog.typed.text, cases[i].typed);
        assert_false(lab->dialog.selected);
        close_lab(lab);
    }
}

static double taken;

static bool take(Scene *run, const Edit *edit) {
    (void)run;
    taken = edit->value;
    done = phrase_of(edit->words);
    return false;
}

static void ask_for_number(Lab *lab) {
    ask_for_value(lab, &ball_fields.rows[BALL_MASS], "7", (Edit){take});
}

TEST(a_number_may_have_a_decimal_comma_unless_that_could_mark_thousands) {
    static const struct {
        const char *typed;
        double value;
    } cases[] = {{"2.5", 2.5},   {"2,5", 2.5}, {" -1e2 ", -100}, {"0,1250", 0.125},
                 {"1,000", NAN}, {"3 m", NAN}, {"", NAN}};
    Lab *lab = open_numbered(1, 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        taken = 7;
        ask_for_number(lab);
        answer(lab, cases[i].typed);
        assert_true(isnan(cases[i].value) ? isnan(taken) : taken == cases[i].value);
        assert_string_equal(done.text, cases[i].typed);
    }
    close_lab(lab);
}

TEST(the_offer_changes_nothing_and_a_click_in_the_field_sets_what_was_typed) {
    Lab *lab = open_numbered(1, 1);
    ask_for_number(lab);
    PRESS(lab, '4', '2', KEY_ENTER);
    ask_for_number(lab);
    lab_key(lab, KEY_ENTER);
    assert_true(taken == 42);
    ask_for_number(lab);
    lab_key(lab, '5');
    pointer(lab, POINTER_MOVE, 1, 1);
    assert_true(lab_typing(lab));
    pointer(lab, POINTER_DOWN, 1, 1);
    assert_true(taken == 5);
    assert_false(lab->popup);
    close_lab(lab);
}

static Rect caret_of(Lab *lab) {
    assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
    return view_of(lab)->caret;
}

TEST(the_caret_follows_the_text_and_what_an_input_method_has_not_finished) {
    Lab *lab = open_asking((Dialog){.typing = true, .typed = {"offer"}});
    Rect first = caret_of(lab); /* where typing will replace the offer */
    lab->dialog.unfinished = phrase_of("qiu");
    double ruled = width_of_text(view_of(lab), TYPE_BODY, "qiu");
    assert_near(caret_of(lab).x, first.x + ruled, 1e-9);
    dialog_type(lab, "some words ");
    assert_string_equal(lab->dialog.unfinished.text, "");
    lab->dialog.unfinished = phrase_of("qiu");
    Rect caret = caret_of(lab);
    assert_near(caret.x, first.x + width_of_text(view_of(lab), TYPE_BODY, "some words qiu"), 1e-9);
    Rect under = {caret.x - 2 - ruled, caret.y + caret.height, ruled + 2, 1};
    assert_near(count_color(lab, under, COLOR_BLUE), ruled, 1);

    while (width_of_text(view_of(lab), TYPE_BODY, lab->dialog.typed.text) < 600)
        dialog_type(lab, "more ");
    assert_true(caret_of(lab).y > first.y); /* on a second line */
    assert_between(caret_of(lab).x - first.x, 80, 200);
    close_lab(lab);
}

static Lab *open_new_scene(void) {
    Lab *lab = open_numbered(1, 1);
    lab->asks = true;
    lab_key(lab, CTRL('n'));
    return lab;
}

TEST(a_click_on_another_value_or_on_the_field_sets_what_was_typed_and_does_no_more) {
    Lab *lab = open_new_scene();
    lab_key(lab, 'b');
    click_value(lab, "gravity_y");
    PRESS(lab, '2', '5', '0');
    click_value(lab, "restitution");
    PRESS(lab, '0', '.', '5');
    click_beside_dialog(lab);
    assert_near(value_of(lab, "gravity_y"), 250, 0);
    assert_near(value_of(lab, "restitution"), 0.5, 0);
    assert_int_equal(ball_count(lab_scene(lab)), 0);
    assert_int_equal(lab->mode, MODE_EDITOR);
    assert_false(lab->popup);
    close_lab(lab);
}

static void press_tab(Lab *lab) {
    lab_key(lab, KEY_TAB);
}

static void press_enter(Lab *lab) {
    lab_key(lab, KEY_ENTER);
}

static void (*const ways_to_leave[])(Lab *) = {click_beside_dialog, press_tab, lab_quit, press_enter};

static const char *longest_words(void) {
    static Passage words;
    memset(words.text, 'w', MOST_WORDS_BYTES);
    for (int i = 0; i < MOST_WORDS_BYTES; i += 7)
        words.text[i] = ' ';
    return words.text;
}

TEST(a_long_caption_outlasts_every_way_of_leaving_it_but_escape) {
    for (size_t i = 0; i < COUNT_OF(ways_to_leave); i++) {
        Lab *lab = open_new_scene();
        type_into(lab, "caption", longest_words());
        ways_to_leave[i](lab);
        assert_false(lab_typing(lab));
        assert_false(lab->requests.quit);
        if (lab->popup) /* the question before quitting */
            lab_key(lab, KEY_ESCAPE);
        type_into(lab, "caption", "Second thoughts");
        lab_key(lab, KEY_ESCAPE);
        assert_string_equal(scene_caption(lab_scene(lab)), longest_words());
        close_lab(lab);
    }
}

TEST(a_value_that_is_refused_stays_to_be_mended) {
    for (size_t i = 0; i < COUNT_OF(ways_to_leave); i++) {
        Lab *lab = open_new_scene();
        type_into(lab, "restitution", "0.5x");
        ways_to_leave[i](lab);
        assert_contains(lab->notice.words.text, "Restitution must be");
        assert_true(lab_typing(lab));
        assert_false(lab->requests.quit);
        PRESS(lab, KEY_BACKSPACE, KEY_ENTER);
        assert_near(value_of(lab, "restitution"), 0.5, 0);
        close_lab(lab);
    }
}

TEST(words_are_offered_again_whole_and_one_letter_past_the_limit_is_refused_with_a_notice) {
    Lab *lab = open_new_scene();
    type_into(lab, "caption", longest_words());
    lab_key(lab, KEY_ENTER);
    click_value(lab, "caption");
    PRESS(lab, KEY_RIGHT, 'x');
    assert_contains(lab->notice.words.text, "limit of 20,000 bytes");
    assert_string_equal(lab->dialog.typed.text, longest_words());
    close_lab(lab);
}

TEST(a_stray_click_does_not_give_up_a_name_that_is_being_typed) {
    Lab *lab = open_asking((Dialog){.typing = true});
    dialog_type(lab, "week 3");
    click_beside_dialog(lab);
    lab_key(lab, KEY_ENTER);
    assert_string_equal(done.text, "agreed to week 3");
    close_lab(lab);
}
