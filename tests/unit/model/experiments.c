/* Emitters and counters: in files, in a run, and in a spreadsheet. */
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

TEST(an_emitter_adds_its_rate_until_its_total_and_a_counter_counts_by_column) {
    Lab *lab = open_lab(FIELD_WITH(GUN "," HALVES));
    assert_int_equal(ball_count(lab_scene(lab)), 0);
    for (size_t step = 1; step <= 123; step++) {
        advance(lab, 1);
        assert_int_equal(ball_count(lab_scene(lab)), step < 72 ? (step + 5) / 6 : 12);
    }
    assert_at(scene_balls(lab_scene(lab))[3].position, 10 + 123 - 18, 50, 1e-9);
    assert_int_equal(count(lab, 0), 12);
    assert_int_equal(counts[0], 6);
    assert_int_equal(counts[1], 6);
    close_lab(lab);
}

TEST(any_rate_is_kept_while_there_is_room_and_no_two_balls_start_overlapped) {
    static const double rates[] = {0.7, 45, 60, 100, 590};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        json_t *root = parse(
            "{'scene':'swarm','rule':'impulse','width':1e5,'emitters':[{'x':10,'vx':1200,'total':1e9}]}",
            &(Phrase){""});
        json_object_set_new(json_array_get(json_object_get(root, "emitters"), 0), "rate",
                            json_real(rates[i]));
        Lab *lab = lab_of(root, 1);
        advance(lab, 120);
        assert_near((double)ball_count(lab_scene(lab)), 2 * rates[i], 1);
        assert_int_equal(balls_of(lab_scene(lab))->collisions, 0);
        assert_between(deepest_share(scene_world(lab_scene(lab))), 0, 1e-9);
        close_lab(lab);
    }
}

TEST(a_blocked_mouth_waits_and_makes_no_burst_afterwards) {
    static const char *const blocked[] = {
        FIELD_WITH(GUN ",'balls':[{'x':11,'y':50,'vy':3,'radius':2}]"),
        FIELD_WITH(GUN ",'shapes':[{'shape':'circle','x':11,'y':50,'radius':2,'velocity':[0,3]}]")};
    for (size_t i = 0; i < COUNT_OF(blocked); i++) {
        Lab *lab = open_lab(blocked[i]);
        const Emitter *emitter = emitters_of(lab_scene(lab))->items;
        advance(lab, 56); /* it is clear after the root of 8 in 3 seconds */
        assert_near(emitter->emitted, 0, 0);
        advance(lab, 13);
        assert_near(emitter->emitted, 2, 0);
        close_lab(lab);
    }
}

TEST(a_fast_stream_never_starts_beyond_a_wall) {
    Lab *lab = open_lab(
        FIELD_WITH("'emitters':[{'x':10,'vx':6000,'radius':0.5,'rate':3000,'spread':20}],"
                   "'shapes':[{'shape':'chain','points':[[30,-1],[30,101]]}],'counters':[{'x':30}]"));
    advance(lab, 30);
    assert_between((double)ball_count(lab_scene(lab)), 30, 100);
    assert_int_equal(count(lab, 0), 0);
    close_lab(lab);
}

TEST(the_spread_fills_its_angle_both_ways_and_follows_the_seed) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'exact','width':1e5,'height':1e5,"
                        "'emitters':[{'vx':600,'radius':0.1,'rate':60,'spread':30,'mass':3,'color':'red'}]}");
    advance(lab, 100);
    carom_box angles = NO_BOX;
    for (size_t i = 0; i < 100; i++) {
        carom_ball ball = scene_balls(lab_scene(lab))[i];
        angles = box_with(angles, carom_xy(atan2(ball.velocity.y, ball.velocity.x) * 180 / acos(-1), 0));
        assert_near(carom_length(ball.velocity) * ball.mass, 1800, 1e-9);
        assert_int_equal(ball_color(scene_balls(lab_scene(lab))[i]), 0xFFFF0000U);
    }
    assert_between(angles.min.x, -30, -27);
    assert_between(angles.max.x, 27, 30);
    double first = scene_balls(lab_scene(lab))[0].velocity.y;
    lab_key(lab, KEY_SHIFT | 'r');
    advance(lab, 1);
    assert_int_equal(ball_count(lab_scene(lab)), 1);
    assert_true(scene_balls(lab_scene(lab))[0].velocity.y != first);
    close_lab(lab);
}

TEST(an_emitter_stops_at_the_limit_on_balls_and_says_so) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'reverse','width':1e6,'height':1e6,"
                        "'emitters':[{'vx':6e5,'radius':1,'rate':1e9,'total':1e9,'spread':180}]}");
    advance(lab, 3);
    assert_int_equal(ball_count(lab_scene(lab)), CAROM_MAX_CLASSIC_BALLS);
    assert_int_equal(drawing_of(lab)->remark,
                     "The emitters have stopped, because this rule can hold no more balls.");
    close_lab(lab);
}

#define BUSY                                                                                                 \
    "'gravity':[0,90],'restitution':0.5,'shapes':[{'shape':'circle','x':60,'y':60,'radius':9,'spin':40}],"   \
    "'emitters':[{'x':55,'y':9,'vy':50,'radius':2,'rate':7.3,'spread':25},{'vx':900,'radius':1,'rate':140}]" \
    "," HALVES

TEST(a_run_that_is_saved_rewound_or_restarted_goes_on_as_if_unbroken) {
    static const char *const scenes[] = {FIELD_WITH(BUSY), FIELD_WITH(BUSY ",'compare':true"),
                                         "{'scene':'swarm','rule':'impulse','count':30,'width':120," BUSY
                                         "}"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Lab *lab = open_lab(scenes[i]);
        advance(lab, 37);
        json_t *file = saved(lab);
        assert_near(json_number_value(json_object_get(file, "version")), 3, 0);
        json_decref(file);
        Lab *twin = reopened(lab);
        advance(lab, 40);
        advance(twin, 40);
        uint64_t hash = scene_hash(lab_scene(lab));
        assert_int_equal(scene_hash(lab_scene(twin)), hash);
        assert_int_equal(count(twin, 0), ball_count(lab_scene(lab)));
        lab_seek(lab, 11);
        advance(lab, 66);
        assert_int_equal(scene_hash(lab_scene(lab)), hash);
        lab_key(lab, 'r');
        advance(lab, 77);
        assert_int_equal(scene_hash(lab_scene(lab)), hash);
        close_lab(lab);
        close_lab(twin);
    }
}

TEST(a_file_with_emitters_has_other_balls_only_if_it_asks_and_new_balls_restart_them) {
    Lab *lab = open_lab(FIELD_WITH("'COUNT':2,'radius':1," GUN));
    advance(lab, 80);
    assert_int_equal(ball_count(lab_scene(lab)), 14);
    lab_key(lab, KEY_UP);
    advance(lab, 80);
    assert_int_equal(ball_count(lab_scene(lab)), 17);
    close_lab(lab);
}

TEST(a_crowd_too_large_to_list_is_saved_with_all_else) {
    Lab *lab =
        open_lab("{'scene':'swarm','rule':'impulse','count':250001,'shapes':[{'shape':'circle','radius':1}],"
                 "'emitters':[{'emitted':5}],'counters':[{}]}");
    Lab *twin = reopened(lab);
    assert_int_equal(scene_hash(lab_scene(twin)), scene_hash(lab_scene(lab)));
    assert_near(emitters_of(lab_scene(twin))->items->emitted, 0, 0);
    assert_int_equal(count(twin, 0), 250001);
    close_lab(lab);
    close_lab(twin);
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

TEST(bad_values_are_refused_by_name) {
    static const char *const cases[][2] = {
        {FIELD_WITH("'emitters':[{'rate':0}]"), "emitters[0].rate is 0"},
        {FIELD_WITH("'emitters':[{},{'total':1.5}]"), "emitters[1].total is 1.5"},
        {FIELD_WITH("'emitters':[{'spread':181}]"), "from 0 to 180"},
        {FIELD_WITH("'emitters':[{'radius':51}]"), "to fit the field"},
        {FIELD_WITH("'emitters':{}"), "at most 100"},
        {FIELD_WITH("'counters':[{'columns':1001}]"), "from 1 to 1000"},
        {FIELD_WITH("'counters':[{'width':0}]"), "counters[0].width is 0"},
        {FIELD_WITH("'counters':[{'name':''}]"), "from 1 to 255 bytes"},
        {FIELD_WITH("'counters':[{'name':'a'},{'name':'a'}]"), "counters[1].name: Another counter"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Reader reader = {.name = "test"};
        json_t *root = parse(cases[i][0], &(Phrase){""});
        assert_null(scene_read(&reader, root, &(Host){0}, 1));
        assert_contains(reader.problem.text, cases[i][1]);
        json_decref(root);
    }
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
    assert_string_equal(exported_counts(lab),
                        "\xEF\xBB\xBFstep,time,\"'=1+\"\"a\"\",\n{1}%s\",\"'-2 [1]\",\"'-2 [2]\",\"左\"\n"
                        "0,0,0,0,0,0\n6,0.1,1,1,0,1\n12,0.2,1,2,0,2\n14,0.23333333333333334,2,3,0,3\n");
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
        count_log_note(&lab->log.counts, lab_scene(lab));
    const char *table = exported_counts(lab);
    assert_contains(table, "\"bins [2]\"\n0,0,1,0\n12,0.2,1,0\n");
    assert_contains(table, "\n19896,331.6,1,0\n19908,331.8,0,1\n");
    lab_key(lab, 'p');
    assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
    const Series *right = &view_of(lab)->drawing.charts[0].series[1];
    assert_string_equal(right->name.text, "bins [2]");
    assert_at(right->points[0], 0, 0, 0);
    assert_at(right->points[right->count - 1], 499, 1, 1);
    close_lab(lab);
}

static const DrawCommand *first_mark(Lab *lab, DrawKind kind) {
    const DrawList *drawing = drawing_of(lab);
    const DrawCommand *mark = next_draw_command(drawing, NULL);
    while (mark && mark->kind != kind)
        mark = next_draw_command(drawing, mark);
    return mark;
}

TEST(a_histogram_has_bars_in_proportion_and_the_normal_curve_on_request) {
    Lab *lab =
        open_lab(FIELD_WITH("'radius':1,'counters':[{'name':'n','x':20,'width':150,'columns':3}],'balls':["
                            "{'x':40},{'x':90,'y':20},{'x':90,'y':80},{'x':150}]"));
    assert_string_equal((const char *)(first_mark(lab, DRAW_HEADING)->points + 1), "n: 4");
    assert_at(first_mark(lab, DRAW_BLOCK)->points[0], 20, 100 - 43, 1e-9);
    assert_at(first_mark(lab, DRAW_BLOCK)->points[1], 70, 100, 0);
    assert_null(first_mark(lab, DRAW_CHAIN));
    lab_key(lab, KEY_SHIFT | 'h');
    assert_string_equal((const char *)(first_mark(lab, DRAW_LABEL)->points + 1), "mean 95, deviation 35.4");
    const DrawCommand *curve = first_mark(lab, DRAW_CHAIN);
    assert_at(curve->points[60], 95, 100 - 86, 1e-9);
    assert_at(curve->points[0], 20, 100 - 86 * exp(-2.25), 1e-9);
    close_lab(lab);
}

TEST(a_dragged_obstacle_stays_in_hand_while_balls_are_added) {
    Lab *lab = open_lab(FIELD_WITH(GUN ",'shapes':[{'shape':'circle','x':50,'y':80,'radius':5},"
                                       "{'shape':'circle','x':150,'y':80,'radius':5}]"));
    pointer(lab, POINTER_DOWN, 150, 80);
    pointer(lab, POINTER_MOVE, 150, 20);
    advance(lab, 60);
    assert_at(bodies_of(lab_scene(lab))->items[0].points[0], 50, 80, 0);
    assert_at(bodies_of(lab_scene(lab))->items[1].points[0], 150, 20, 1e-6);
    close_lab(lab);
}

TEST(new_balls_or_a_new_seed_leave_the_field_around_its_emitters) {
    Lab *lab = open_lab("{'scene':'swarm','rule':'impulse','width':200,'emitters':[{'radius':4}]}");
    lab_key(lab, KEY_UP);
    double x = scene_balls(lab_scene(lab))->position.x;
    lab_key(lab, KEY_SHIFT | 'r');
    assert_true(scene_balls(lab_scene(lab))->position.x != x);
    Lab *twin = reopened(lab);
    assert_near(lab_scene(twin)->width, 200, 0);
    assert_int_equal(emitter_count(lab_scene(twin)), 1);
    close_lab(lab);
    close_lab(twin);
}

TEST(the_normal_curve_is_saved_with_counters_and_costs_no_version_without) {
    for (int counted = 0; counted < 2; counted++) {
        Lab *lab = open_lab(counted ? FIELD_WITH(HALVES) : "{'scene':'bounce'}");
        lab_key(lab, KEY_SHIFT | 'h');
        json_t *file = saved(lab);
        assert_near(json_number_value(json_object_get(file, "version")), counted ? 3 : 1, 0);
        Lab *twin = lab_of(file, 1);
        assert_int_equal(counters_of(lab_scene(twin))->shows_curve, counted);
        close_lab(lab);
        close_lab(twin);
    }
}
