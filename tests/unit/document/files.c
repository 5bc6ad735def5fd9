/* Files as people really save them, what is wrong with them, and saving. */
#include "labs.h"

#include "cli/script.h"

static uint64_t hash_of(Lab *lab) {
    advance(lab, 30);
    uint64_t hash = scene_hash(lab_scene(lab));
    close_lab(lab);
    return hash;
}

static json_t *widened(const char *ascii, size_t width, bool big_endian, bool marked) {
    char bytes[1024] = {0};
    size_t size = 0;
    for (const char *at = ascii - marked; at < ascii || *at; at++, size += width) {
        unsigned unit = at < ascii ? 0xFEFF : (unsigned)*at;
        bytes[size + (big_endian ? width - 1 : 0)] = (char)(unit & 0xFF);
        bytes[size + (big_endian ? width - 2 : 1)] = (char)(unit >> 8);
    }
    return parse_json("wide", bytes, size, &(Phrase){""});
}

TEST(encodings_letter_case_and_spelt_out_numbers_change_nothing) {
    static const char padded[] = " {\"scene\":\"bounce\",\r\n\"rule\":\"exact\",\"count\":8}";
    const char *clean = padded + 1;
    uint64_t hash = hash_of(open_lab(clean));
    assert_int_equal(
        hash_of(open_lab("\xEF\xBB\xBF{'SCENE':'Bounce','Rule':' EXACT ','count':8.0,'Version':1.0}")), hash);
    for (int kind = 0; kind < 8; kind++)
        assert_int_equal(hash_of(lab_of(widened(clean, kind & 1 ? 2 : 4, kind & 2, kind & 4), 1)), hash);
}

static Phrase notice_from(const char *loose) {
    Lab *lab = open_numbered(2, 1);
    const Scene *before = lab_scene(lab);
    Phrase problem;
    Scene *scene = lab_read(lab, "test", parse(loose, &problem), &problem);
    if (scene)
        lab_show(lab, lab_start(lab, scene, SOURCE_FILE, NULL));
    assert_int_equal(lab_scene(lab) == before, lab->notice.tone == TONE_PROBLEM);
    problem = lab->notice;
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
        {"{'scene':'bounce','balls':[{}],'supports':[[0,1,1]]}", "supports[0][1]"},
        {"{'scene':'bounce','count':8.5}", "whole number"},
        {"{'scene':'bounce','rule':'offset','count':5001}", "at most 5,000 balls"},
        {"{'scene':'bounce','gravity':[0,null]}", "gravity[1] is null"},
        {"{'scene':'head-on','balls':[{}]}", "exactly 2 balls"},
        {"{'scene':'drag','shapes':[{'shape':'polygon','points':[[0,0],[8,8],[8,0],[0,8]]}]}",
         "crosses itself at (4, 4)"},
        {"{'scene':'drag','shapes':[{'shape':'group','parts':[{'shape':'group','parts':[]}]}]}",
         "shapes[0].parts[0]"},
        {"{'scene':'drag','shapes':[{'shape':'chain','points':[]}]}", "shapes[0].points"},
        {"{'scene':'level','shapes':[{'shape':'circle','radius':1,'reverse_after':-1}]}",
         "shapes[0].reverse_after"},
        {"{'scene':'bounce','balls':[{'raduis':3}]}",
         "unknown key balls[0].raduis was ignored. The nearest known key is radius"},
        {"{'scene':'bounce','\\u001b[2J':1}", "unknown key  [2J"}};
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

TEST(a_script_is_checked_and_played_in_order_of_step) {
    Script script;
    Reader reader = {.name = "script"};
    json_t *root =
        parse("[{'step':1,'Key':'LEFT'},{'step':0.0,'pointer':[50,60]},{'step':0,'key':2}]", &reader.problem);
    assert_true(script_read(&script, &reader, root));
    Lab *lab = open_numbered(1, 1);
    script_play(&script, lab, 0);
    assert_string_equal(lab_scene(lab)->type->name, "circles");
    double x = value_of(lab, "following");
    script_play(&script, lab, 1);
    assert_near(value_of(lab, "following"), x - 1, 0);
    free(script.events);
    json_decref(root);
    close_lab(lab);

    root = parse("[{'step':0,'key':'left'},{'step':0,'key':'leftt'}]", &reader.problem);
    assert_false(script_read(&script, &reader, root));
    assert_contains(reader.problem.text, "[1].key is \"leftt\"");
    free(script.events);
    json_decref(root);
}

TEST(every_scene_saved_in_mid_drag_continues_to_the_same_bits) {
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
        advance(lab, 200);
        advance(twin, 200);
        assert_int_equal(hash_of(twin), hash_of(lab));
    }
}

TEST(a_swarm_too_large_to_list_saves_its_settings_and_seed) {
    Lab *lab = open_lab("{'scene':'swarm','count':250001,'seed':7}");
    uint64_t start = scene_hash(lab_scene(lab));
    advance(lab, 1);
    assert_false(scene_saves_whole(lab_scene(lab)));
    Lab *twin = reopened(lab);
    assert_int_equal(scene_hash(lab_scene(twin)), start);
    close_lab(twin);
    close_lab(lab);
}

static void check_opens_whole(void *count, const char *path) {
    if (!is_scene_file_name(path))
        return;
    json_t *file = load_json(path, &(Phrase){""});
    Lab *lab = lab_of(json_incref(file), 999);
    json_t *again = saved(lab);
    for (void *at = json_object_iter(file); at; at = json_object_iter_next(file, at))
        if (!json_equal(json_object_iter_value(at), json_object_get(again, json_object_iter_key(at))))
            fail_msg("%s lost its %s", path, json_object_iter_key(at));
    advance(lab, 10);
    json_decref(again);
    json_decref(file);
    close_lab(lab);
    ++*(int *)count;
}

TEST(files_saved_by_each_release_open_whole_and_keep_their_version) {
    int count = 0;
    system_list("version-1", check_opens_whole, &count);
    system_list("version-2", check_opens_whole, &count);
    system_list("version-3", check_opens_whole, &count);
    assert_int_equal(count, 18);
}

TEST(only_a_scene_with_its_own_slop_is_saved_as_version_3) {
    for (int own = 0; own < 2; own++) {
        Lab *lab = open_lab(own ? "{'scene':'bounce','slop':0.1}" : "{'scene':'bounce','slop':0.004}");
        json_t *file = saved(lab);
        assert_near(json_number_value(json_object_get(file, "version")), own ? 3 : 1, 0);
        Lab *twin = lab_of(file, 999);
        assert_near(carom_world_get_options(scene_world(lab_scene(twin))).slop, own ? 0.1 : 0.004, 0);
        close_lab(lab);
        close_lab(twin);
    }
}

TEST(a_file_as_people_type_it_is_the_same_as_a_clean_one) {
    Lab *clean = open_lab("{'scene':5,'title':'a//b,]','balls':[{'x':20,'mass':1e10,'color':'#ffa500'}]}");
    Lab *typed = open_lab("// mine\n{'scene':5,'title':'a//b,]', /* two */ 'balls':[{'x':' "
                          "20','mass':'1e10','color':'Orange',}, // last\n],}");
    json_t *files[] = {saved(clean), saved(typed)};
    assert_true(json_equal(files[0], files[1]));
    assert_string_equal(scene_title(lab_scene(typed)), "a//b,]");
    json_decref(files[0]);
    json_decref(files[1]);
    close_lab(clean);
    close_lab(typed);
}
