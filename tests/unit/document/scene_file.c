/* Scene files as people really write them, what is wrong with them, and saving. */
#include "runs.h"

static uint64_t hash_of(Lab *lab) {
    advance(lab, 30);
    uint64_t hash = scene_hash(lab_scene(lab));
    close_lab(lab);
    return hash;
}

TEST(a_byte_order_mark_letter_case_and_spelt_out_numbers_change_nothing) {
    assert_int_equal(
        hash_of(open_lab("\xEF\xBB\xBF{'SCENE':'Bounce',\r\n'Rule':' EXACT ','count':8.0,'Version':1.0}")),
        hash_of(open_lab("{'scene':'bounce','rule':'exact','count':8}")));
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

static Phrase notice_from(const char *loose) {
    Lab *lab = open_numbered(2, 1);
    const Scene *before = lab_scene(lab);
    Phrase problem;
    Scene *scene = lab_read(lab, "test", parse(loose, &problem), &problem);
    if (scene)
        lab_put(lab, TAB_OWN, lab_start(lab, scene, NULL));
    assert_int_equal(lab_scene(lab) == before, lab->notice.tone == TONE_PROBLEM);
    problem = lab->notice.words;
    close_lab(lab);
    return problem;
}

TEST(a_bad_file_is_explained_and_leaves_the_scene_alone) {
    static const char *const cases[][2] = {
        {"", "is empty"},
        {"{'scene':'bounce',\n 'rule' 'exact'}", "line 2, column 15"},
        {"[1]", "must be an object"},
        {"{'scnee':'bounce'}", "Is \"scnee\" a misspelling"},
        {"{'version':5,'scene':'future'}", "format version 5, which is newer"},
        {"{'scene':'bounce','rule':'best'}",
         "rule is \"best\", but must be one of reverse, offset, impulse, exact"},
        {"{'scene':'bounce','balls':[{},{},{},{'radius':-1}]}",
         "balls[3].radius is -1, but must be a number from 0 to 75"},
        {"{'scene':'bounce','balls':[{'radius':76}]}", "to fit the field"},
        {"{'scene':'bounce','balls':[{'vx':2e9}]}", "from -1e9 to 1e9"},
        {"{'scene':'bounce','slop':0.6}", "slop is 0.6, but must be a number from 0.001 to 0.5"},
        {"{'scene':'bounce','balls':[{'mass':0}]}", "balls[0].mass is 0"},
        {"{'scene':'bounce','balls':[{'x':1,'X':2}]}", "given twice"},
        {"{'scene':'bounce','balls':[{'mass':null}]}", "balls[0].mass is null"},
        {"{'scene':'bounce','width':'200 m'}", "width is \"200 m\""},
        {"x,y,vx\n1,2,3", "is not JSON. A scene is"},
        {"{'scene':'a\\u0000'}", "the zero character"},
        {"// one\n{/* 球 */'scene' 5}", "line 2, column 17"},
        {"{'scene':5,'balls':[{'r':3}]}", "nearest known key is radius"},
        {"{'scene':5,'balls':[{'velocity':[1,2]}]}", "vx, vy"},
        {"{'scene':5,'balls':[,]}", "line 1"},
        {"{'scene':'bounce','balls':[null]}", "balls[0] is null"},
        {"{'scene':'bounce','balls':[{'color':'%s%n'}]}", "color is \"%s%n\""},
        {"{'scene':'bounce','count':8.5}", "whole number"},
        {"{'scene':'bounce','rule':'offset','count':5001}", "at most 5,000 balls"},
        {"{'scene':'bounce','gravity':[0,null]}", "gravity[1] is null"},
        {"{'scene':'head-on','balls':[{}]}", "exactly 2 balls"},
        {"{'scene':'level','shapes':[{'shape':'circle','radius':1,'reverse_after':-1}]}",
         "shapes[0].reverse_after"},
        {"{'scene':'bounce','balls':[{'raduis':3}]}",
         "unknown key balls[0].raduis was ignored. The nearest known key is radius"},
        {"{'scene':'bounce','\\u001b[2J':1}", "unknown key  [2J"},
        {"{'scene': 10}", "scene is 10, but must be one of rects"},
        {"{'scene': 5, 'version': 0}", "version is 0"},
        {"{'scene': 5, 'shapes': [{'shape': 'circle', 'radius': 1, 'restitution': -1}]}",
         "shapes[0].restitution is -1, but must be a number from 0 to 1"},
        {"{'scene': 5, 'random': 'ff'}", "16 hexadecimal digits"},
        {"{'scene': 5, 'random': '000000000000000g'}", "16 hexadecimal digits"},
        {"{'scene': 5, 'random': '0000000000000000g'}", "16 hexadecimal digits"},
        {"{'scene': 5, 'title': {'fr': 'Un'}}", "unknown key title.fr"},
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
         "a hole"},
        {"{'scene':5,'emitters':[{'rate':0}]}", "emitters[0].rate is 0"},
        {"{'scene':5,'emitters':[{},{'total':1.5}]}", "emitters[1].total is 1.5"},
        {"{'scene':5,'emitters':[{'spread':181}]}", "from 0 to 180"},
        {"{'scene':5,'emitters':[{'radius':76}]}", "to fit the field"},
        {"{'scene':5,'emitters':{}}", "at most 100"},
        {"{'scene':5,'counters':[{'columns':1001}]}", "from 1 to 1000"},
        {"{'scene':5,'width':0,'balls':[{}]}", "width is 0"},
        {"{'scene':5,'counters':[{'width':0}]}", "counters[0].width is 0"},
        {"{'scene':5,'counters':[{'name':''}]}", "from 1 to 255 bytes"},
        {"{'scene':5,'counters':[{'name':'a'},{'name':'a'}]}", "counters[1].name: Another counter"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(notice_from(cases[i][0]).text, cases[i][1]);
}

TEST(a_list_past_the_limit_is_refused) {
    static const size_t counts[] = {MAX_LISTED + 1, 5000000};
    for (size_t k = 0; k < 2; k++) {
        char *loose = malloc(3 * counts[k] + 64);
        assert_non_null(loose);
        char *end = loose + snprintf(loose, 64, "{'scene':'swarm','balls':[{}");
        for (size_t i = 1; i < counts[k]; i++, end += 3)
            memcpy(end, ",{}", 4);
        memcpy(end, "]}", 3);
        assert_contains(notice_from(loose).text, "250,000");
        free(loose);
    }
}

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
        {"{'scene': 5}", "show", "absent"},
        {"{'scene': 5, 'radius': 4}", "radius", "4.0"},
        {"{'scene': 5, 'step': 12}", "step", "12.0"},
        {"{'scene': 5, 'seed': 77}", "seed", "77.0"},
        {"{'scene': 5, 'balls': [], 'random': '00000000000000FF'}", "random", "\"00000000000000ff\""},
        {"{'scene': 5, 'counters': [{'columns': 2}], 'normal_curve': true}", "normal_curve", "true"},
        {"{'scene': 5, 'slop': 0.125}", "slop", "0.125"},
        {"{'scene': 5, 'version': 1}", "version", "4.0"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(field_of_saved(cases[i][0], cases[i][1]).text, cases[i][2]);
}

TEST(words_of_20000_bytes_are_kept_whole_and_longer_ones_are_refused_by_name) {
    static char words[20002] = "\"\n";
    for (size_t i = 2; i < 20000; i += 3)
        memcpy(words + i, "球", sizeof "球");
    Lab *lab =
        lab_of(json_pack("{ss ss s{ss}}", "scene", "bounce", "title", words, "caption", "en", words), 1);
    Lab *twin = reopened(lab);
    assert_int_equal(strlen(scene_title(lab_scene(twin))), 20000);
    assert_string_equal(scene_title(lab_scene(twin)), words);
    assert_string_equal(scene_caption(lab_scene(twin)), words);
    close_lab(twin);
    close_lab(lab);
    words[20000] = '!';
    Phrase problem = refusal_of(json_pack("{ss ss}", "scene", "bounce", "title", words));
    assert_contains(problem.text, "title: this is longer than the limit of 20,000 bytes");
    problem = refusal_of(json_pack("{ss s{ss}}", "scene", "bounce", "caption", "zh", words));
    assert_contains(problem.text, "caption.zh: this is longer");
}

TEST(a_speed_that_no_file_may_hold_is_not_saved) {
    Lab *lab = open_lab("{'scene':'head-on','pink_speed':1e9}");
    Phrase problem;
    assert_true(scene_can_be_saved(lab_scene(lab), &problem));
    assert_true(balls_set(lab_scene(lab), 1, (carom_ball){{50, 50}, {1.8e9, 0}, 1, 1}));
    assert_false(scene_can_be_saved(lab_scene(lab), &problem));
    assert_contains(problem.text, "beyond 1e9");
    close_lab(lab);
}

TEST(every_scene_saved_in_mid_drag_lets_go_and_continues_to_the_same_bits) {
    /* NOLINTBEGIN(bugprone-suspicious-missing-comma): long scenes take several lines */
    static const char *const scenes[] = {
        "{'scene':1}",
        "{'scene':2}",
        "{'scene':3}",
        "{'scene':3,'hands_off':true}",
        "{'scene':4}",
        "{'scene':4,'rule':'exact','off_center':7}",
        "{'scene':5}",
        "{'scene':5,'rule':'exact','compare':true,'gravity':[20,500],'restitution':0.3,'count':40}",
        "{'scene':6,'mode':'push'}",
        "{'scene':6,'mode':'push','shapes':[{'shape':'group','parts':[{'shape':'circle','x':160,'y':145,'"
        "radius':9},"
        "{'shape':'chain','points':[[160,145],[200,150],[200,190]],'radius':2}]},{'shape':'rect','x':90,'y':"
        "200,'width':99,"
        "'height':9,'spin':50,'velocity':[9,0],'reverse_after':0.7}]}",
        "{'scene':9,'player':{'shape':'circle','x':200,'y':200,'radius':7}}",
        "{'scene':5,'rule':'impulse','gravity':[0,300],'restitution':0.3,'count':20,'radius':5,'shapes':[{'"
        "shape':'chain',"
        "'points':[[0,90],[100,140],[200,90]]},{'shape':'circle','x':160,'y':145,'radius':9}]}",
        "{'scene':7}",
        "{'scene':8,'count':600}",
        "{'scene':8,'count':600,'rule':'exact'}"};
    /* NOLINTEND(bugprone-suspicious-missing-comma) */
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Lab *lab = open_lab(scenes[i]);
        advance(lab, 65);
        pointer(lab, POINTER_DOWN, 160, 145);
        pointer(lab, POINTER_MOVE, 140, 300);
        advance(lab, 5);
        Lab *twin = reopened(lab);
        assert_int_equal(lab_scene(twin)->drag.item, -1);
        pointer(lab, POINTER_UP, 140, 300);
        advance(lab, 200);
        advance(twin, 200);
        assert_int_equal(hash_of(twin), hash_of(lab));
    }
}

TEST(a_swarm_too_large_to_list_is_saved_as_it_was_scattered_and_refused_once_it_has_moved) {
    Lab *lab = open_lab("{'scene':'swarm','count':250001,'seed':7}");
    Phrase problem;
    assert_true(scene_can_be_saved(lab_scene(lab), &problem));
    Lab *twin = reopened(lab);
    assert_int_equal(scene_hash(lab_scene(twin)), scene_hash(lab_scene(lab)));
    advance(lab, 1);
    assert_false(scene_can_be_saved(lab_scene(lab), &problem));
    assert_contains(problem.text, "at most 250,000 balls");
    close_lab(twin);
    close_lab(lab);
}
