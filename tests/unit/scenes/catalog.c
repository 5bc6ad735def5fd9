/* What holds for the controls of every scene; and the scene that docs/architecture.md gives a newcomer. */
#include "runs.h"

#include "../../../docs/examples/rain.c" /* NOLINT(bugprone-suspicious-include) */

static void check_controls(const SceneType *type) {
    FOR_EACH_CONTROL (control, type) {
        const Field *setting = setting_named(type, control->setting);
        if (!setting || !setting->label)
            fail_msg("%s has no labelled setting for its control %s", type->title, control->setting);
    }
}

TEST(every_control_names_a_setting_with_a_label) {
    for (int i = 0; scene_types[i]; i++) {
        check_controls(scene_types[i]);
        check_controls(own_type(scene_types[i]));
    }
    check_controls(&rain_scene);
}

/* Of what a person sees over five seconds: where the balls go, and how many lines are drawn. */
static uint64_t hash_of_view(Lab *lab) {
    hurry(lab, 100);
    uint64_t hash = (uint64_t)count_marks(look(lab), DRAW_LINE);
    hurry(lab, 200);
    balls_kind.functions->hash(balls_of(lab_scene(lab)), &hash);
    close_lab(lab);
    return hash;
}

/* With more balls in lesson 5, so that some stick. A hidden control is listed once its key has been used. */
static Lab *open_under(int digit, int tabs, bool compares) {
    Lab *lab = open_numbered(digit, 1);
    if (digit == 5)
        PRESS(lab, KEY_UP, KEY_UP, KEY_SHIFT | 'b', 'g', compares ? 'c' : KEY_NONE);
    while (tabs-- > 0)
        lab_key(lab, KEY_TAB);
    return lab;
}

static uint64_t view_after(Key key, Lab *lab) {
    lab_key(lab, key);
    return hash_of_view(lab);
}

static void check_listed_controls(int digit, int tabs, bool compares) {
    uint64_t untouched = hash_of_view(open_under(digit, tabs, compares));
    FOR_EACH_CONTROL (control, scene_types[digit - 1]) {
        Lab *lab = open_under(digit, tabs, compares);
        bool listed = control_listed(lab_scene(lab), control);
        if (view_after(control->more, lab) == untouched && listed &&
            view_after(control_less_key(control), open_under(digit, tabs, compares)) == untouched)
            fail_msg("%s does nothing in lesson %d after %d tabs", control->setting, digit, tabs);
    }
}

TEST(every_listed_control_of_lessons_4_and_5_does_something_under_the_present_rule) {
    for (int tabs = 0; tabs < 4; tabs++) {
        check_listed_controls(4, tabs, false);
        check_listed_controls(5, tabs, false);
    }
    check_listed_controls(5, 0, true);
}

TEST(a_scene_that_lists_no_physics_gets_the_librarys_defaults_and_every_tool) {
    Lab *lab = open_numbered(1, 1);
    assert_true(lab_put(lab, TAB_OWN, lab_start(lab, scene_new(&rain_scene, &lab->host, 1), NULL)));
    carom_world_options options = carom_world_get_options(scene_world(lab_scene(lab)));
    assert_int_equal(options.rule, CAROM_RULE_EXACT);
    assert_near(options.restitution, 1, 0);
    lab_key(lab, KEY_UP);
    assert_int_equal(ball_count(lab_scene(lab)), 4);
    uint64_t hash = scene_hash(lab_scene(lab));
    advance(lab, 60);
    assert_int_not_equal(scene_hash(lab_scene(lab)), hash);
    assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
    json_t *file = saved(lab);
    assert_int_equal(json_array_size(json_object_get(file, "balls")), 4);
    json_decref(file);
    lab_key(lab, KEY_HOME);
    assert_int_equal(scene_hash(lab_scene(lab)), hash);
    close_lab(lab);
}
