/* Counters: what they count, and their table for a spreadsheet. */
#include "folder.h"

#define FIELD_WITH(rest) "{'scene':'bounce','rule':'exact','width':200,'height':100," rest "}"
#define GUN "'emitters':[{'x':10,'y':50,'vx':60,'radius':1,'rate':10,'total':12}]"
#define HALVES "'counters':[{'name':'bins','columns':2}]"

static uint32_t counts[MAX_COLUMNS];

static uint32_t count(const Lab *lab, size_t index) {
    const Scene *scene = lab_scene(lab);
    assert_true(index < counter_count(scene));
    return count_balls_in(counter_at(scene, index), scene, main_simulation(scene), counts);
}

TEST(a_counter_counts_by_column) {
    Lab *lab = open_lab(FIELD_WITH("'balls':[{'x':20},{'x':99},{'x':170}]," HALVES));
    assert_int_equal(count(lab, 0), 3);
    assert_int_equal(counts[0], 2);
    assert_int_equal(counts[1], 1);
    close_lab(lab);
}

TEST(counters_that_meet_share_no_ball_and_one_may_count_a_colour) {
    Lab *lab = open_lab(FIELD_WITH(
        "'balls':[{'x':100,'y':20,'color':'red'},{'x':50,'y':50},{'x':150,'y':80},{'x':20,'y':20}],'counters'"
        ":["
        "{'x':50,'y':20,'width':50,'height':60},{'x':100,'y':20,'height':60},{'y':80},{'only':'red'}]"));
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(count(lab, i), 1);
    assert_string_equal(counter_at(lab_scene(lab), 3)->name, "counter 4");
    close_lab(lab);
}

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
