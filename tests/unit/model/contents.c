/* What scenes hold: their copies and sizes, their limits, and what a file may not list. */
#include "marks.h"

#include "model/measurements.h"

#define EVERYTHING                                                                                           \
    "{'scene':'bounce','rule':'exact','balls':[{'x':20},{'x':60},{'x':140},{'x':180}],'emitters':[{},{'x':"  \
    "9},{'rate':7}],"                                                                                        \
    "'counters':[{},{},{'name':'last'}],'shapes':[{'shape':'group','parts':[{'shape':'circle','radius':1},{" \
    "'shape':'chain','points':[[1,2],[3,4],[5,6]]}]},"                                                       \
    "{'shape':'polygon','points':[[0,0],[9,0],[0,9]],'holes':[[[1,1],[3,1],[1,3]]]}]}"

TEST(a_copy_is_whole_and_outlives_its_original) {
    static const char *const scenes[] = {
        EVERYTHING, "{'scene':'boxes','boxes':[{'y':170},{'x':40,'y':170},{'x':9}]}", "{'scene':'level'}"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Lab *lab = open_lab(scenes[i]);
        json_t *before = saved(lab);
        Scene *first = scene_copy(lab_scene(lab));
        Scene *second = scene_copy(first);
        scene_free(first);
        json_t *after = scene_json(second);
        assert_true(json_equal(before, after));
        json_decref(before);
        json_decref(after);
        scene_free(second);
        close_lab(lab);
    }
}

/* The timeline's length goes by this. */
TEST(the_size_of_a_scene_grows_by_what_is_added) {
    static const struct {
        const char *less, *more;
        size_t bytes, slack;
    } cases[] = {
        {"{'scene':5,'count':1}", "{'scene':5,'count':11}", 10 * (sizeof(carom_ball) + sizeof(Color))},
        {"{'scene':5,'balls':[{}]}", "{'scene':5,'balls':[{}],'supports':[[0,'left',1],[0,'top',1]]}",
         2 * sizeof(carom_support)},
        {"{'scene':5,'balls':[]}", "{'scene':5,'emitters':[{},{}],'counters':[{},{}]}",
         2 * (sizeof(Emitter) + sizeof(Counter))},
        {"{'scene':5}", "{'scene':5,'shapes':[{'shape':'chain','points':[[1,2],[3,4],[5,6]]}]}",
         sizeof(Body) + 3 * sizeof(carom_vector), 64}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *less = open_lab(cases[i].less);
        Lab *more = open_lab(cases[i].more);
        assert_in_range(scene_bytes(lab_scene(more)) - scene_bytes(lab_scene(less)), cases[i].bytes,
                        cases[i].bytes + cases[i].slack);
        close_lab(less);
        close_lab(more);
    }
}

TEST(a_ball_a_shape_or_a_setting_that_has_gone_too_far_is_out_of_range) {
    for (int part = 0; part < 5; part++) {
        Lab *lab = open_lab(EVERYTHING);
        Scene *scene = lab_scene(lab);
        assert_true(scene_in_range(scene));
        if (part == 0)
            assert_true(balls_set(scene, 3, (carom_ball){{50, 50}, {0, 2 * LARGEST}, 1, 1}));
        if (part == 1)
            bodies_of(scene)->items[0].parts[1].points[2].x = 2 * LARGEST;
        if (part == 2)
            bodies_of(scene)->items[1].motion.pivot.x = 2 * LARGEST;
        if (part > 2)
            balls_of(scene)->restitution = part == 3 ? -1 : 2;
        assert_false(scene_in_range(scene));
        close_lab(lab);
    }
}

/* Takes over `root`. */
static Phrase refusal_of(json_t *root) {
    Reader reader = {.name = "test"};
    assert_null(scene_read(&reader, root, &(Host){0}, 1));
    json_decref(root);
    return reader.problem;
}

TEST(bad_supports_panes_and_shapes_are_refused_by_name) {
    static const char *const cases[][2] = {
        {"{'scene':5,'balls':[{}],'supports':[[0,'left',1,1]]}", "supports[0]"},
        {"{'scene':5,'balls':[{},{}],'supports':[[1,1,1]]}", "supports[0][1]"},
        {"{'scene':5,'balls':[{},{}],'supports':[[0,2,1]]}", "supports[0][1]"},
        {"{'scene':5,'balls':[{}],'other_panes':[{'balls':[{}]}]}", "a list of 3"},
        {"{'scene':5,'balls':[{}],'other_panes':[{'balls':[{}]},{'balls':[]},{'balls':[{}]}]}",
         "a list of 1"},
        {"{'scene':6,'shapes':[{'shape':'group','parts':[]}]}", "shapes[0].parts"},
        {"{'scene':6,'shapes':[{'shape':'group','parts':[{'shape':'group'}]}]}", "parts[0].shape"},
        {"{'scene':6,'shapes':[{'shape':'chain','points':[]}]}", "shapes[0].points"},
        {"{'scene':6,'shapes':[{'shape':'polygon','points':[[0,0],[8,4],[8,0],[0,4]]}]}",
         "crosses itself at (4, 2)"},
        {"{'scene':6,'shapes':[{'shape':'polygon','points':[[0,0],[8,0],[0,8]],'holes':[[[20,0],[28,0],[20,8]"
         "]]}]}",
         "a hole"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Phrase problem = refusal_of(parse(cases[i][0], &(Phrase){""}));
        assert_contains(problem.text, cases[i][1]);
    }
}

TEST(too_many_points_in_a_shape_or_a_group_are_refused) {
    json_t *points = json_array();
    json_t *parts = json_array();
    for (int i = 0; i < MAX_POINTS; i++)
        json_array_append_new(points, json_pack("[ii]", i, i % 2));
    for (int i = 0; i <= MAX_GROUP_POINTS / MAX_POINTS; i++)
        json_array_append_new(parts, json_pack("{sssO}", "shape", "chain", "points", points));
    Phrase problem =
        refusal_of(json_pack("{sis[{ssso}]}", "scene", 6, "shapes", "shape", "group", "parts", parts));
    assert_contains(problem.text, "more than 100,000 points");
    problem = refusal_of(json_pack("{sis[{sssos[[[ii]]]}]}", "scene", 6, "shapes", "shape", "polygon",
                                   "points", points, "holes", 1, 1));
    assert_contains(problem.text, "more than 10,000 points");
}

TEST(balls_heaped_on_one_spot_are_called_crowded_and_not_measured) {
    json_t *balls = json_array();
    for (int i = 0; i < 2000; i++)
        json_array_append_new(balls, json_object());
    Lab *lab = lab_of(json_pack("{sissso}", "scene", 5, "rule", "impulse", "balls", balls), 1);
    lab->keeps_past = false;
    advance(lab, 1);
    assert_int_equal(look(lab)->remark, "Some balls are heaped too densely to collide with other balls, and "
                                        "are spread out where there is room. The rest collide as usual.");
    assert_true(isnan(deepest_overlap(&lab->host, scene_world(lab_scene(lab)))));
    close_lab(lab);
}

TEST(a_step_that_is_cut_short_is_remarked_on_in_any_pane_until_one_is_not) {
    Lab *lab = open_lab("{'scene':5,'rule':'offset','compare':true,'width':21,'balls':[{'vx':1e9}]}");
    advance(lab, 1);
    assert_int_equal(look(lab)->remark, "Some balls had too many collisions in this step, and stood still "
                                        "for the rest of it. The others went on.");
    assert_true(balls_set(lab_scene(lab), 0, (carom_ball){{10.5, 50}, {0, 0}, 10, 1}));
    advance(lab, 1);
    assert_int_equal(look(lab)->remark, NULL);
    close_lab(lab);
}
