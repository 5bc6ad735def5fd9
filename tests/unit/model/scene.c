/* What is the same for every scene, whatever it holds: its copies, its hash and its limits. */
#include "runs.h"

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
    static const char *const scenes[] = {
        "{'scene':5,'count':1}", "{'scene':5,'count':2}", "{'scene':5,'count':2,'emitters':[{}]}",
        "{'scene':5,'count':2,'emitters':[{}],'counters':[{}]}",
        "{'scene':5,'count':2,'emitters':[{}],'counters':[{}],'shapes':[{'shape':'circle','radius':1}]}"};
    size_t last = 0;
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Lab *lab = open_lab(scenes[i]);
        assert_true(scene_bytes(lab_scene(lab)) >= last + sizeof(carom_ball));
        last = scene_bytes(lab_scene(lab));
        close_lab(lab);
    }
}

static uint64_t hash_of(const char *loose) {
    Lab *lab = open_lab(loose);
    uint64_t hash = scene_hash(lab_scene(lab));
    close_lab(lab);
    return hash;
}

#define SCENERY(shapes) "{'scene':'bounce','balls':[],'shapes':[" shapes "]}"
#define DISC(more) SCENERY("{'shape':'circle','radius':3" more "}")
#define RECT(more) SCENERY("{'shape':'rect','width':3,'height':4" more "}")

TEST(whatever_changes_what_happens_changes_the_hash) {
    static const char *const scenes[] = {
        DISC(""),
        DISC(",'x':1"),
        DISC(",'one_way':true"),
        DISC(",'restitution':0"),
        DISC(",'restitution':1"),
        DISC(",'velocity':[1,0]"),
        DISC(",'velocity':[1,0],'reverse_after':1"),
        DISC(",'spin':1"),
        DISC(",'spin':1,'pivot':[0,1]"),
        RECT(""),
        RECT(",'angle':1"),
        SCENERY("{'shape':'capsule','from':[0,0],'to':[1,1]}"),
        SCENERY("{'shape':'chain','points':[[0,0],[1,1]]}"),
        SCENERY("{'shape':'group','parts':[{'shape':'circle','radius':1},{'shape':'circle','radius':1}]}"),
        SCENERY("{'shape':'group','parts':[{'shape':'circle','radius':1},{'shape':'circle','radius':2}]}"),
        "{'scene':5,'emitters':[{}]}",
        "{'scene':5,'emitters':[{'rate':3}]}",
        "{'scene':5,'balls':[{}]}",
        "{'scene':5,'balls':[{'mass':2}]}",
        "{'scene':5,'balls':[{'x':100}],'width':201}",
        "{'scene':1,'standing':[50,60]}",
        "{'scene':1,'standing':[51,60]}",
        "{'scene':1,'standing':[50,61]}",
        "{'scene':3,'boxes':[{}]}",
        "{'scene':3,'boxes':[{'x':1}]}"};
    uint64_t hashes[COUNT_OF(scenes)];
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        hashes[i] = hash_of(scenes[i]);
        for (size_t k = 0; k < i; k++)
            assert_int_not_equal(hashes[i], hashes[k]);
    }
    assert_int_equal(hashes[0], hash_of(DISC(",'color':'#123456','handle':30")));
}

TEST(anything_that_has_gone_beyond_what_a_file_may_hold_is_not_saved) {
    for (int part = 0; part < 6; part++) {
        Lab *lab = open_lab(EVERYTHING);
        Scene *scene = lab_scene(lab);
        Phrase problem;
        assert_true(scene_can_be_saved(scene, &problem));
        if (part == 0)
            assert_true(balls_set(scene, 3, (carom_ball){{50, 50}, {0, 2 * LARGEST}, 1, 1}));
        if (part == 1)
            bodies_of(scene)->items[0].parts[1].points[2].x = 2 * LARGEST;
        if (part == 2)
            bodies_of(scene)->items[1].motion.pivot.x = 2 * LARGEST;
        if (part == 3 || part == 4)
            balls_of(scene)->restitution = part == 3 ? -1 : 2;
        if (part == 5)
            scene->step = UINT64_MAX;
        assert_false(scene_can_be_saved(scene, &problem));
        assert_contains(problem.text, "beyond 1e9");
        close_lab(lab);
    }
}

TEST(balls_heaped_on_one_spot_are_called_crowded_and_not_measured) {
    json_t *balls = json_array();
    for (int i = 0; i < 2000; i++)
        json_array_append_new(balls, json_object());
    Lab *lab = lab_of(json_pack("{sissso}", "scene", 5, "rule", "impulse", "balls", balls), 1);
    advance(lab, 1);
    assert_remark(look(lab), "Some balls are heaped too densely to collide with other balls, and "
                             "are spread out where there is room. The rest collide as usual.");
    assert_true(isnan(deepest_overlap(&lab->host, scene_world(lab_scene(lab)))));
    close_lab(lab);
}

TEST(a_step_that_is_cut_short_is_remarked_on_in_any_pane_until_one_is_not) {
    Lab *lab = open_lab("{'scene':5,'rule':'offset','compare':true,'width':21,'balls':[{'vx':1e9}]}");
    advance(lab, 1);
    assert_remark(look(lab), "Some balls had too many collisions in this step, and stood still "
                             "for the rest of it. The others went on.");
    assert_true(balls_set(lab_scene(lab), 0, (carom_ball){{10.5, 50}, {0, 0}, 10, 1}));
    advance(lab, 1);
    assert_remark(look(lab), "");
    close_lab(lab);
}
