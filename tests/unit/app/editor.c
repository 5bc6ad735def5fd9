/* The editor, undo, and that no work is lost. */
#include "labs.h"

#include "app/lab/desks.h"
#include "app/lab/dialogs.h"

#define EMPTY "{'scene':'bounce','width':500,'height':400,'balls':[]}"

static void drag(Lab *lab, double from_x, double from_y, double to_x, double to_y) {
    pointer(lab, POINTER_DOWN, from_x, from_y);
    pointer(lab, POINTER_MOVE, (from_x + to_x) / 2, (from_y + to_y) / 2);
    pointer(lab, POINTER_MOVE, to_x, to_y);
    pointer(lab, POINTER_UP, to_x, to_y);
}

static void click(Lab *lab, double x, double y) {
    drag(lab, x, y, x, y);
}

static void type(Lab *lab, const char *words) {
    dialog_type(lab, words);
    lab_key(lab, KEY_ENTER);
}

static Lab *open_editor(const char *scene) {
    Lab *lab = open_lab(scene);
    lab_key(lab, KEY_CONTROL | 'e');
    return lab;
}

static const Figure *shape(const Lab *lab, size_t index) {
    assert_true(index < figures_of(lab->scene)->count);
    return &figures_of(lab->scene)->items[index];
}

TEST(a_row_of_pegs_is_drawn_grouped_and_set_turning) {
    Lab *lab = open_editor(EMPTY);
    lab_key(lab, 'o');
    drag(lab, 101, 99, 111, 99);
    lab_key(lab, 'v');
    lab_key(lab, KEY_CONTROL | 'd');
    drag(lab, 130, 100, 140, 120);
    lab_key(lab, KEY_CONTROL | 'd');
    assert_at(shape(lab, 2)->points[0], 180, 140, 0);
    assert_near(shape(lab, 2)->radius, 10, 0);
    assert_int_equal(balls_of(lab->scene)->rule, CAROM_RULE_IMPULSE);
    drag(lab, 20, 20, 300, 300);
    lab_key(lab, KEY_CONTROL | 'g');
    ask_for_property(lab, PROPERTY_SPIN);
    type(lab, "45");
    assert_int_equal(shape(lab, 0)->part_count, 3);
    assert_at(shape(lab, 0)->motion.pivot, 140, 120, 0);
    lab_key(lab, KEY_CONTROL | 'g');
    assert_near(shape(lab, 2)->motion.spin, 45, 0);
    lab_free(lab);
}

TEST(handles_resize_turn_and_aim_and_a_whole_drag_is_one_step) {
    Lab *lab = open_editor(EMPTY);
    lab_key(lab, 'r');
    drag(lab, 100, 100, 200, 140);
    lab_key(lab, 'v');
    drag(lab, 208, 148, 308, 168);
    assert_at(figure_bounds(shape(lab, 0)).max, 300, 160, 1e-9);
    drag(lab, 200, 83, 400, 130);
    assert_near(shape(lab, 0)->angle, 90, 0);
    lab_key(lab, KEY_CONTROL | 'z');
    lab_key(lab, KEY_CONTROL | 'z');
    assert_at(figure_bounds(shape(lab, 0)).max, 200, 140, 1e-9);
    lab_key(lab, KEY_CONTROL | 'y');
    assert_near(shape(lab, 0)->width, 200, 1e-9);

    lab_key(lab, 'b');
    drag(lab, 50, 300, 60, 300);
    lab_key(lab, 'v');
    drag(lab, 77, 300, 80, 260);
    assert_at(scene_balls(lab->scene)[0].velocity, 120, -160, 1e-9);
    lab_key(lab, 'g');
    drag(lab, 300, 300, 400, 360);
    assert_int_equal(ball_count(lab->scene), 1 + 5 * 3);
    lab_free(lab);
}

TEST(an_outline_is_marked_where_it_crosses_and_its_corners_can_be_edited) {
    Lab *lab = open_editor(EMPTY);
    lab_key(lab, 'p');
    click(lab, 100, 100);
    click(lab, 200, 200);
    click(lab, 200, 100);
    pointer(lab, POINTER_MOVE, 100, 200);
    assert_true(lab->editor.crossed);
    assert_at(lab->editor.crossing, 150, 150, 1e-9);
    click(lab, 100, 100);
    lab_key(lab, 'v');
    drag(lab, 150, 100, 170, 130);
    assert_int_equal(shape(lab, 0)->count, 4);
    assert_at(shape(lab, 0)->points[3], 170, 130, 0);
    pointer(lab, POINTER_OTHER_BUTTON, 170, 130);
    assert_int_equal(shape(lab, 0)->count, 3);
    lab_free(lab);
}

TEST(an_edited_scene_is_kept_and_quitting_asks_first) {
    Lab *lab = open_numbered(6, 1);
    lab->asks = true;
    lab_key(lab, 'a');
    uint64_t edited = scene_hash(lab->scene);
    lab_key(lab, '5');
    lab_key(lab, '6');
    assert_int_equal(scene_hash(lab->scene), edited);
    lab_key(lab, KEY_ESCAPE);
    assert_false(lab->quit);
    lab_key(lab, KEY_ESCAPE);
    lab_key(lab, 'u');
    assert_int_equal(lab->screen.popup, POPUP_QUESTION);
    lab_key(lab, KEY_ESCAPE);
    lab_key(lab, '6');
    assert_int_equal(figures_of(lab->scene)->count, 20);
    lab_key(lab, KEY_CONTROL | 'z');
    assert_int_equal(scene_hash(lab->scene), edited);
    lab_key(lab, KEY_ESCAPE);
    lab_key(lab, KEY_ENTER);
    assert_true(lab->quit);
    lab_free(lab);

    lab = open_numbered(3, 1);
    lab->asks = true;
    lab_key(lab, KEY_LEFT);
    lab_key(lab, KEY_ESCAPE);
    assert_true(lab->quit);
    lab_free(lab);
}

TEST(a_typed_number_is_no_scene_and_a_ball_agrees_with_the_panel) {
    Lab *lab = open_numbered(4, 1);
    ask_for_setting(lab, (int)(setting_named(lab->scene->type, "pink_mass") - lab->scene->type->settings));
    lab_key(lab, '3');
    lab_key(lab, KEY_ENTER);
    assert_near(scene_balls(lab->scene)[0].mass, 3, 0);
    const Key keys[] = {'i', KEY_UP, KEY_ENTER, '7', KEY_ENTER, KEY_ESCAPE, KEY_SHIFT | 'b'};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        lab_key(lab, keys[i]);
    assert_near(value_of(lab, "pink_mass"), 7, 0);
    assert_near(scene_balls(lab->scene)[0].mass, 7, 0);
    lab_free(lab);
}

TEST(a_button_that_only_changes_the_look_keeps_the_future) {
    Lab *lab = open_lab("{'scene':'swarm','count':50}");
    advance(lab, 20);
    lab_key(lab, ',');
    assert_true(lab_paint(lab, MIN_WIDTH, MIN_HEIGHT, 1));
    int pressed = 0;
    for (int i = 0; i < lab->view.region_count; i++)
        if (lab->view.regions[i].intent.kind == INTENT_SET &&
            lab->scene->type->settings[lab->view.regions[i].intent.index].cosmetic && ++pressed)
            lab_mouse(lab, MOUSE_DOWN, rect_center(lab->view.regions[i].rect), 0);
    assert_int_equal(pressed, 5);
    assert_int_equal(lab->timeline.newest, 20);
    lab_free(lab);
}

TEST(for_a_person_a_box_starts_where_there_is_room) {
    for (int forgiving = 0; forgiving < 2; forgiving++) {
        Lab *lab = open_lab("{'scene':3,'boxes':[{'x':51,'y':5,'width':219,'height':195},{'x':20,'y':190,'"
                            "width':10,'height':10}]}");
        lab->host.forgiving = forgiving;
        advance(lab, 1);
        assert_int_equal(outcome(lab), !forgiving);
        lab_free(lab);
    }
}

TEST(playing_restarting_and_a_new_seed_all_keep_a_level_as_it_was_built) {
    Lab *lab = open_lab("{'scene':9,'shapes':[{'shape':'rect','x':0,'y':352,'width':600,'height':9}],'"
                        "pickups':[{'shape':'circle','x':40,'y':345,'radius':4}]}");
    advance(lab, 5);
    assert_near(value_of(lab, "collected"), 1, 0);
    lab_key(lab, KEY_CONTROL | 'e');
    lab_key(lab, 'r');
    drag(lab, 100, 100, 200, 140);
    lab_key(lab, KEY_CONTROL | 'e');
    lab_key(lab, KEY_SHIFT | 'r');
    assert_int_equal(scene_item_count(lab->scene), 4);
    lab_key(lab, KEY_CONTROL | 'z');
    lab_key(lab, KEY_CONTROL | 'z');
    lab_key(lab, 'r');
    assert_int_equal(scene_item_count(lab->scene), 3);
    lab_free(lab);
}

TEST(editing_after_a_run_keeps_the_balls_start_and_running_ends_an_outline) {
    Lab *lab = open_lab("{'scene':5,'balls':[{'x':20,'y':20,'vx':60}]}");
    advance(lab, 30);
    lab_key(lab, KEY_CONTROL | 'e');
    lab_key(lab, 'l');
    click(lab, 10, 100);
    click(lab, 90, 100);
    lab_key(lab, KEY_SPACE);
    advance(lab, 30);
    lab_key(lab, 'r');
    assert_near(scene_balls(lab->scene)[0].position.x, 20, 0);
    assert_int_equal(shape(lab, 0)->count, 2);
    lab_free(lab);
}

RUN(CASE(a_row_of_pegs_is_drawn_grouped_and_set_turning),
    CASE(handles_resize_turn_and_aim_and_a_whole_drag_is_one_step),
    CASE(an_outline_is_marked_where_it_crosses_and_its_corners_can_be_edited),
    CASE(an_edited_scene_is_kept_and_quitting_asks_first),
    CASE(a_typed_number_is_no_scene_and_a_ball_agrees_with_the_panel),
    CASE(a_button_that_only_changes_the_look_keeps_the_future),
    CASE(for_a_person_a_box_starts_where_there_is_room),
    CASE(playing_restarting_and_a_new_seed_all_keep_a_level_as_it_was_built),
    CASE(editing_after_a_run_keeps_the_balls_start_and_running_ends_an_outline))
