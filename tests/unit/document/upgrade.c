/* Files of the earlier formats. */
#include "runs.h"

/* A drag is let go. Head-on's shifts and aims become starting balls, and an aim backwards a speed. */
static bool is_replaced(const char *path, const char *key) {
    static const char *const keys[] = {"version",    "held",     "turning",    "aiming",
                                       "pink_shift", "pink_aim", "blue_shift", "blue_aim"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return strstr(path, "backwards") && strcmp(key, "pink_speed") == 0;
}

static void check_opens_whole(void *count, const char *path) {
    if (!is_scene_file_name(path))
        return;
    json_t *file = load_json(path, &(Phrase){""});
    Lab *lab = lab_of(json_incref(file), 999); /* which fails at any warning */
    json_t *again = saved(lab);
    for (void *at = json_object_iter(file); at; at = json_object_iter_next(file, at)) {
        const char *key = json_object_iter_key(at);
        if (!is_replaced(path, key) && !json_equal(json_object_iter_value(at), json_object_get(again, key)))
            fail_msg("%s lost its %s", path, key);
    }
    assert_int_equal(lab_scene(lab)->drag.item, -1);
    Lab *twin = lab_of(again, 999);
    hurry(lab, 10);
    hurry(twin, 10);
    assert_int_equal(run_hash(twin), run_hash(lab));
    json_decref(file);
    close_lab(twin);
    close_lab(lab);
    ++*(int *)count;
}

TEST(files_of_each_earlier_version_open_whole_with_no_warning) {
    int count = 0;
    system_list("version-1", check_opens_whole, &count);
    system_list("version-2", check_opens_whole, &count);
    system_list("version-3", check_opens_whole, &count);
    assert_int_equal(count, 32);
}

/* The places are from the last program that wrote these formats, with the button let go at once. By then
 * head-on has started its balls again. */
TEST(an_old_file_runs_as_it_did) {
    static const struct {
        const char *path;
        carom_vector first, second;
    } runs[] = {{"version-1/head-on-listed.json", {76, 100}, {194, 100}},
                {"version-1/head-on.json", {54, 100}, {216, 100}},
                {"version-2/head-on-aiming.json",
                 {29.481767476190143, 95.34292683656584},
                 {141.18489919047667, 116.12373983010072}},
                {"version-2/head-on-backwards.json",
                 {-382.6730700879586, 130.59045494164474},
                 {77.34614017591721, 14.419090116709306}},
                {"version-2/head-on-waiting.json", {78, 103.89999999999978}, {170, 108}},
                {"version-2/head-on.json", {20, 90}, {288, 100}},
                {"version-1/bounce-held.json", {80.41624999999999, 12.9575}, {146, 61.33333333333171}},
                {"version-3/obstacle-held.json",
                 {189.339571058841, 120.37737182431252},
                 {5.851206086946428, 62.811350873577226}}};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        Lab *lab = lab_of(load_json(runs[i].path, &(Phrase){""}), 999);
        hurry(lab, 1500);
        assert_at(ball_of(lab, 0).position, runs[i].first.x, runs[i].first.y, 0);
        assert_at(ball_of(lab, 1).position, runs[i].second.x, runs[i].second.y, 0);
        close_lab(lab);
    }
}

TEST(listed_balls_are_launched_as_listed_unless_the_file_says_how) {
#define LISTED "'balls':[{'x':40,'y':60,'vx':-30,'vy':5,'radius':7,'mass':2},{'x':200,'y':80,'vx':-90}]"
    Lab *lab = open_lab("{'scene':'head-on'," LISTED "}");
    assert_near(value_of(lab, "off_center"), 20, 0);
    assert_near(value_of(lab, "blue_speed"), 90, 0);
    advance(lab, 5);
    lab_key(lab, 'w');
    assert_at(ball_of(lab, 0).position, 40, 60, 0);
    assert_at(ball_of(lab, 0).velocity, -30, 5, 0);
    assert_at(carom_xy(ball_of(lab, 0).radius, ball_of(lab, 0).mass), 7, 2, 0);
    assert_at(ball_of(lab, 1).position, 200, 80, 0);
    assert_at(ball_of(lab, 1).velocity, -90, 0, 0);
    close_lab(lab);
    lab = open_lab("{'scene':'head-on','pink_speed':60," LISTED "}");
    assert_near(value_of(lab, "blue_speed"), 120, 0);
    close_lab(lab);
}
