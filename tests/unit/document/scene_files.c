/* The parts that every scene file has, in and out. */
#include "labs.h"

static Phrase field_of_saved(const char *loose, const char *key) {
    Lab *lab = open_lab(loose);
    json_t *root = saved(lab);
    char *words = json_dumps(json_object_get(root, key), JSON_ENCODE_ANY);
    Phrase found = phrase_of(words ? words : "absent");
    free(words);
    json_decref(root);
    close_lab(lab);
    return found;
}

TEST(each_part_is_saved_as_it_was_given_and_left_out_if_it_says_nothing) {
    static const char *const cases[][3] = {
        {"{'scene': 5, 'title': 'One'}", "title", "\"One\""},
        {"{'scene': 5, 'caption': {'zh': '一', 'en': 'One'}}", "caption",
         "{\"en\": \"One\", \"zh\": \"一\"}"},
        {"{'scene': 5}", "title", "absent"},
        {"{'scene': 5, 'show': ['trails', 'plots']}", "show", "[\"plots\", \"trails\"]"},
        {"{'scene': 5, 'show': ['plots']}", "version", "2.0"},
        {"{'scene': 5, 'shapes': [{'shape': 'circle', 'radius': 1}]}", "version", "2.0"},
        {"{'scene': 5, 'shapes': [{'shape': 'circle', 'radius': 1, 'restitution': 1}]}", "version", "4.0"},
        {"{'scene': 5}", "show", "absent"},
        {"{'scene': 5}", "count", "absent"},
        {"{'scene': 5}", "radius", "absent"},
        {"{'scene': 5, 'radius': 4}", "radius", "4.0"},
        {"{'scene': 5, 'step': 12}", "step", "12.0"},
        {"{'scene': 5, 'seed': 77}", "seed", "77.0"},
        {"{'scene': 5, 'balls': [], 'random': '00000000000000FF'}", "random", "\"00000000000000ff\""},
        {"{'scene': 5, 'held': {'item': 0}, 'balls': []}", "held", "absent"},
        {"{'scene': 5, 'held': {'item': 1, 'offset': [1, 2], 'pointer': [3, 4], 'steps': 5}, 'balls': [{}, "
         "{}]}",
         "held", "{\"item\": 1.0, \"offset\": [1.0, 2.0], \"pointer\": [3.0, 4.0], \"steps\": 5.0}"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(field_of_saved(cases[i][0], cases[i][1]).text, cases[i][2]);
}

TEST(a_file_that_names_no_rule_is_exact_and_a_built_in_scene_keeps_the_rule_that_it_teaches) {
    static const struct {
        const char *name;
        carom_rule taught;
    } cases[] = {
        {"head-on", CAROM_RULE_REVERSE}, {"bounce", CAROM_RULE_OFFSET}, {"swarm", CAROM_RULE_IMPULSE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *lab = lab_of(json_pack("{ss}", "scene", cases[i].name), 1);
        assert_int_equal(carom_world_get_options(scene_world(lab_scene(lab))).rule, CAROM_RULE_EXACT);
        lab_key(lab, CTRL(KEY_SHIFT | 'n'));
        Lab *twin = reopened(lab);
        assert_int_equal(carom_world_get_options(scene_world(lab_scene(lab))).rule, cases[i].taught);
        assert_int_equal(carom_world_get_options(scene_world(lab_scene(twin))).rule, cases[i].taught);
        close_lab(twin);
        close_lab(lab);
    }
}

TEST(a_part_that_is_wrong_is_named) {
    static const char *const cases[][2] = {
        {"{'scene': 10}", "scene is 10, but must be one of rects"},
        {"{'scene': 5, 'version': 0}", "version is 0"},
        {"{'scene': 5, 'shapes': [{'shape': 'circle', 'radius': 1, 'restitution': -1}]}",
         "shapes[0].restitution is -1, but must be a number from 0 to 1"},
        {"{'scene': 5, 'random': 'ff'}", "16 hexadecimal digits"},
        {"{'scene': 5, 'random': '000000000000000g'}", "16 hexadecimal digits"},
        {"{'scene': 5, 'random': '0000000000000000g'}", "16 hexadecimal digits"},
        {"{'scene': 5, 'balls': [{}, {}], 'held': {'item': 2}}", "from 0 to 1"},
        {"{'scene': 5, 'balls': [{}], 'held': {'item': 0, 'step': 1}}", "unknown key held.step"},
        {"{'scene': 5, 'title': {'fr': 'Un'}}", "unknown key title.fr"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *lab = open_numbered(1, 1);
        scene_free(lab_read(lab, "test", parse(cases[i][0], &(Phrase){""}), &(Phrase){""}));
        assert_contains(lab->notice.words.text, cases[i][1]);
        close_lab(lab);
    }
}

TEST(anything_beyond_what_a_file_may_hold_is_warned_of_on_saving) {
    for (int spoilt = 0; spoilt < 5; spoilt++) {
        Lab *lab = open_numbered(5, 1);
        Scene *scene = lab_scene(lab);
        scene->drag = (Drag){spoilt == 1 ? 0 : -1, {2e9, 0}};
        scene->step = spoilt == 2 ? UINT64_MAX : 0;
        balls_of(scene)->gravity.x = spoilt == 3 ? 2e9 : 0;
        ((carom_ball *)scene_balls(scene))->velocity.x = spoilt == 4 ? 2e9 : 0;
        assert_int_equal(strstr(saving_caveat(scene, "a.json").text, "beyond 1e9") != NULL, spoilt > 0);
        close_lab(lab);
    }
}
