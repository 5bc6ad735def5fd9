/* What the counters have read, as a table for a spreadsheet. */
#include "folder.h"

#define FIELD_WITH(rest) "{'scene':'bounce','rule':'exact','width':200,'height':100," rest "}"
#define GUN "'emitters':[{'x':10,'y':50,'vx':60,'radius':1,'rate':10,'total':12}]"
#define HALVES "'counters':[{'name':'bins','columns':2}]"

static const char *exported_counts(Lab *lab) {
    static char bytes[1 << 18];
    lab_key(lab, CTRL(KEY_SHIFT | 'b'));
    FILE *file = fopen(in_folder("carom-counts-1.csv").text, "rb");
    assert_non_null(file);
    bytes[fread(bytes, 1, sizeof bytes - 1, file)] = '\0';
    fclose(file);
    remove(in_folder("carom-counts-1.csv").text);
    return bytes;
}

TEST(a_name_stays_text_and_the_table_follows_a_rewind) {
    json_t *root = parse(FIELD_WITH(GUN ",'counters':[{'width':21},{'name':'-2','columns':2},{'name':'左'}]"),
                         &(Phrase){""});
    const char *name = "=1+\"a\",\n{1}%s";
    json_object_set_new(json_array_get(json_object_get(root, "counters"), 0), "name", json_string(name));
    Lab *lab = at_window(lab_of(root, 1));
    advance(lab, 40);
    lab_seek(lab, 14);
    assert_string_equal(
        exported_counts(lab),
        "\xEF\xBB\xBFstep,time,\"'=1+\"\"a\"\",\n{1}%s\",\"'-2 [1] x=50\",\"'-2 [2] x=150\",\"左\","
        "\"'=1+\"\"a\"\",\n{1}%s temperature\",\"'=1+\"\"a\"\",\n{1}%s pressure\","
        "\"'-2 temperature\",\"'-2 pressure\",\"左 temperature\",\"左 pressure\"\n"
        "0,0,0,0,0,0,0,0,0,0,0,0\n6,0.1,1,1,0,1,0,0,0,0,0,0\n12,0.2,1,2,0,2,0,0,0,0,0,0\n"
        "14,0.23333333333333334,2,3,0,3,0,0,0,0,0,0\n");
    Lab *twin = reopened(lab);
    json_t *stats = json_of_counts(lab_scene(twin));
    assert_int_equal(json_integer_value(json_array_get(json_object_get(stats, name), 0)), 2);
    json_decref(stats);
    close_lab(twin);
    close_lab(lab);
}

TEST(the_plot_and_the_table_cover_a_long_run_whole) {
    Lab *lab = at_window(open_lab(FIELD_WITH("'balls':[{'x':0.5,'vx':0.3,'radius':0}]," HALVES)));
    for (; lab_scene(lab)->step < 30000; scene_step(lab_scene(lab)))
        count_log_note(&lab_document(lab)->log.counts, lab_scene(lab));
    const char *table = exported_counts(lab);
    assert_contains(table, "\"bins pressure\"\n0,0,1,0,0,0\n12,0.2,1,0,0,0\n");
    assert_contains(table, "\n19896,331.6,1,0,0,0\n19908,331.8,0,1,0,0\n");
    lab_key(lab, 'p');
    assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
    const Series *right = &view_of(lab)->drawing.charts[0].series[1];
    assert_string_equal(right->name.text, "bins [2]");
    assert_at(right->points[0], 0, 0, 0);
    assert_at(right->points[right->count - 1], 499, 1, 1);
    close_lab(lab);
}

/* The gas is two balls of mass 3 that part at 4 each way, in an area of 800. */
TEST(a_column_is_headed_by_its_middle_and_the_gauges_follow_the_counts) {
    Lab *lab = at_window(open_lab(
        FIELD_WITH("'balls':[{'x':35,'vx':-4,'mass':3,'radius':1},{'x':65,'vx':4,'mass':3,'radius':1}],"
                   "'counters':[{'name':'gas','x':30,'y':40,'width':40,'height':20,'columns':4},{'name':'"
                   "none','x':100}]")));
    advance(lab, 6);
    assert_string_equal(
        exported_counts(lab),
        "step,time,\"gas [1] x=35\",\"gas [2] x=45\",\"gas [3] x=55\",\"gas [4] x=65\",\"none\","
        "\"gas temperature\",\"gas pressure\",\"none temperature\",\"none pressure\"\n"
        "0,0,1,0,0,1,0,24,0.06,0,0\n6,0.1,1,0,0,1,0,24,0.06,0,0\n");
    close_lab(lab);
}

TEST(no_two_headings_are_alike_in_any_letter_case) {
    static const char *const cases[][2] = {
        {FIELD_WITH("'counters':[{'name':'Time'},{'name':'step'}]"), "step,time,\"Time (2)\",\"step (2)\","},
        {FIELD_WITH("'counters':[{'name':'a'},{'name':'a (2)'},{'name':'A'}]"), "\"a\",\"a (2)\",\"A (3)\","},
        {FIELD_WITH("'counters':[{'name':'a','columns':2},{'name':'a [1] x=50'}]"),
         "\"a [1] x=50\",\"a [2] x=150\",\"a [1] x=50 (2)\","},
        {FIELD_WITH("'counters':[{'name':'a'},{'name':'a temperature'}]"),
         "\"a temperature\",\"a temperature (2)\","}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *lab = at_window(open_lab(cases[i][0]));
        const char *table = exported_counts(lab);
        assert_contains(table, cases[i][1]);
        close_lab(lab);
    }
}
