/* The values that are typed in the editor. */
#include "sidebar.h"

#define RECT "{'shape':'rect','x':100,'y':100,'width':85,'height':45}"
#define CIRCLE "{'shape':'circle','x':250,'y':150,'radius':5}"
#define CORNERS "'points':[[100,100],[200,100],[100,200]]"
#define ONE_OF_EACH                                                                                          \
    FIELD_WITH("'balls':[{'x':50,'y':50}],'emitters':[{'x':150,'y':50}],'shapes':[" RECT "," CIRCLE          \
               "],'counters':[{'x':60,'y':250,'width':40,'height':40}]")
#define MOTION "vx, vy, spin, reverse_after"

/* A scene, the key that chooses a tool or selects everything in it, and what is then on offer. */
static const struct {
    const char *scene;
    Key key;
    const char *offered;
} things[] = {
    {SHAPES(""), 'v', "width, height, title, caption"},
    {SHAPES(""), 'g', "gas_count, speed, width, height, title, caption"},
    {SHAPES(""), 'd', "peg_gap, peg_radius, width, height, title, caption"},
    {SHAPES(RECT), CTRL('a'), "x, y, width, height, " MOTION ", restitution"},
    {SHAPES(CIRCLE), CTRL('a'), "x, y, radius, " MOTION ", restitution"},
    {SHAPES("{'shape':'chain'," CORNERS "}"), CTRL('a'), "x, y, radius, " MOTION ", restitution"},
    {SHAPES("{'shape':'polygon'," CORNERS "}"), CTRL('a'), "x, y, " MOTION ", restitution"},
    {SHAPES("{'shape':'group','parts':[" RECT "," CIRCLE "]}"), CTRL('a'), "x, y, " MOTION ", restitution"},
    {FIELD_WITH("'balls':[{}]"), CTRL('a'), "x, y, vx, vy, radius, mass, speed"},
    {FIELD_WITH("'emitters':[{}]"), CTRL('a'), "x, y, vx, vy, radius, mass, rate, total, spread"},
    {FIELD_WITH("'balls':[],'counters':[{}]"), CTRL('a'), "x, y, name, width, height, columns"},
    {ONE_OF_EACH, CTRL('a'),
     "x, y, vx, vy, radius, mass, rate, total, spread, speed, spin, reverse_after, restitution, width, "
     "height, "
     "columns"},
    /* These have no balls to bounce, and a player moves only as it is steered. */
    {"{'scene':'drag','shapes':[" CIRCLE "]}", CTRL('a'), "x, y, radius, " MOTION},
    {"{'scene':'level','shapes':[],'player':" RECT "}", CTRL('a'), "x, y, width, height"}};

static Lab *open_thing(size_t index, Properties *all) {
    Lab *lab = open_editor(things[index].scene);
    lab_key(lab, things[index].key);
    list_properties(&lab->editor, lab_scene(lab), all);
    return lab;
}

/* In the dialog that its button opens, without painting the sidebar to find that. */
static void type_into(Lab *lab, const Field *field, const char *words) {
    lab_clear_notice(lab);
    ask_for_value(lab, field, "", (Edit){set_property, .tool = &lab->editor, .property = field});
    answer(lab, words);
}

static void assert_reopens_the_same(const Lab *lab) {
    Lab *twin = reopened(lab);
    json_t *files[] = {saved(lab), saved(twin)};
    assert_int_equal(scene_hash(lab_scene(twin)), scene_hash(lab_scene(lab)));
    assert_true(json_equal(files[0], files[1])); /* which shows what the hash leaves out */
    json_decref(files[0]);
    json_decref(files[1]);
    close_lab(twin);
}

TEST(all_that_is_offered_can_be_typed_and_is_read_back_and_saved) {
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        Properties all;
        Phrase names = {""};
        Lab *lab = open_thing(i, &all);
        for (int k = 0; k < all.count; k++) {
            const Field *field = all.items[k].field;
            Word words = field->kind == FIELD_MAYBE ? word_of("0.25") : number(30 - k, 0);
            add_to_list(&names, field->name);
            type_into(lab, field, words.text);
            assert_string_equal(lab->notice.words.text, "");
            assert_property(lab, field->name, words.text);
            assert_reopens_the_same(lab);
        }
        assert_string_equal(names.text, things[i].offered);
        close_lab(lab);
    }
}

static void assert_refused(Lab *lab, const Property *property, const char *words) {
    type_into(lab, property->field, words);
    assert_contains(lab->notice.words.text, format_text("{1} must be", property->field->label).text);
    assert_property(lab, property->field->name, property->value.text);
    assert_false(document_unsaved(lab_document(lab)));
}

TEST(what_is_out_of_range_or_no_number_is_refused_with_a_message) {
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        Properties all;
        Lab *lab = open_thing(i, &all);
        for (const Property *property = all.items; property < all.items + all.count; property++) {
            if (property->field->kind == FIELD_TEXT)
                continue;
            assert_refused(lab, property, "1e30");
            assert_refused(lab, property, "-1e30");
            assert_refused(lab, property, "abc");
            assert_refused(lab, property, "nan");
            if (property->field->kind != FIELD_MAYBE)
                assert_refused(lab, property, "");
            if (property->field->kind == FIELD_WHOLE)
                assert_refused(lab, property, "1.5");
        }
        close_lab(lab);
    }
}

TEST(each_end_of_a_range_is_taken_or_refused_with_a_message_and_the_save_still_opens) {
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        Properties all;
        close_lab(open_thing(i, &all));
        for (int k = 0; k < 2 * all.count; k++) {
            const Field *field = all.items[k / 2].field;
            double end = k % 2 ? field->high : field->low;
            char words[32];
            snprintf(words, sizeof words, "%.17g", end);
            Lab *lab = open_thing(i, &all);
            type_into(lab, field, words);
            if (!lab->notice.words.text[0] && end != 0) /* for a tool, 0 means its own choice */
                assert_property(lab, field->name, format_digits(end, 6).text);
            assert_reopens_the_same(lab);
            close_lab(lab);
        }
    }
}

TEST(a_value_goes_to_every_selected_thing_that_has_it_and_must_suit_them_all) {
    Lab *lab = edit_all(ONE_OF_EACH);
    assert_true(give(lab, "radius", 7));
    assert_near(chosen(lab).ball->radius, 7, 0);
    assert_near(chosen(lab).emitter->ball.radius, 7, 0);
    assert_near(shape_at(lab, 1)->radius, 7, 0);
    assert_near(shape_at(lab, 0)->radius, 0, 0);
    assert_true(give(lab, "width", 9));
    assert_near(shape_at(lab, 0)->width, 9, 0);
    assert_near(chosen(lab).counter->width, 9, 0);
    assert_near(lab_scene(lab)->width, 500, 0);
    assert_false(give(lab, "radius", 201)); /* too wide for a ball in this field, */
    assert_near(shape_at(lab, 1)->radius, 7, 0);
    editor_forget(&lab->editor);
    tap(lab, 250, 150);
    assert_true(give(lab, "radius", 201)); /* though not for a shape */
    close_lab(lab);
}

TEST(a_value_in_which_the_selected_things_differ_shows_as_mixed) {
    Lab *lab =
        edit_all(FIELD_WITH("'balls':[{'x':50,'vy':3,'mass':2},{'x':90,'vy':-3,'mass':2}],'shapes':[" RECT
                            ",{'shape':'circle','x':250,'y':150,'radius':5,'restitution':0}]"));
    assert_property(lab, "vy", "mixed");
    assert_property(lab, "radius", "mixed"); /* of the balls and the circle */
    assert_property(lab, "restitution", "mixed");
    assert_property(lab, "speed", "3");
    assert_property(lab, "mass", "2");
    assert_property(lab, "x", "40");
    assert_true(give(lab, "radius", 7));
    assert_property(lab, "radius", "7");
    close_lab(lab);
}

/* The ball meets the rectangle at a speed of 100. Both shapes are selected. */
static Lab *open_floor(void) {
    Lab *lab = open_editor("{'scene':'bounce','rule':'exact','restitution':0.8,'width':500,'height':400,"
                           "'balls':[{'x':140,'y':80,'vy':100}],'shapes':[" RECT "," CIRCLE "]}");
    drag(lab, 90, 95, 300, 200);
    return lab;
}

/* In a save of the scene. */
static double rebound(const Lab *lab) {
    Lab *twin = reopened(lab);
    advance(twin, 12);
    double speed = -scene_balls(lab_scene(twin))->velocity.y;
    close_lab(twin);
    return speed;
}

TEST(a_shapes_restitution_replaces_the_scenes_until_it_is_cleared) {
    Lab *lab = open_floor();
    assert_property(lab, "restitution", "as the scene");
    assert_near(rebound(lab), 80, 1e-9);
    type_property(lab, "Shape's restitution", "0");
    assert_near(rebound(lab), 0, 1e-9);
    type_property(lab, "Shape's restitution", "0.5");
    assert_near(rebound(lab), 50, 1e-9);
    type_property(lab, "Shape's restitution", "2");
    assert_contains(lab->notice.words.text, "Shape's restitution must be a number from 0 to 1");
    type_property(lab, "Shape's restitution", "abc");
    assert_property(lab, "restitution", "0.5");
    assert_near(value_of(lab, "restitution"), 0.8, 0);
    open_value(lab, "Shape's restitution");
    PRESS(lab, KEY_BACKSPACE, KEY_ENTER);
    assert_property(lab, "restitution", "as the scene");
    assert_near(rebound(lab), 80, 1e-9);
    assert_reopens_the_same(lab);
    close_lab(lab);
}

TEST(a_shapes_restitution_outlasts_grouping_and_undo_and_counts_in_the_run) {
    Lab *lab = open_floor();
    type_property(lab, "Shape's restitution", "0.5");
    lab_key(lab, CTRL('g'));
    assert_int_equal(shape_at(lab, 0)->kind, BODY_GROUP);
    assert_near(rebound(lab), 50, 1e-9);
    lab_key(lab, CTRL('z'));
    assert_near(rebound(lab), 50, 1e-9);
    lab_key(lab, CTRL('z'));
    assert_near(rebound(lab), 80, 1e-9);
    PRESS(lab, CTRL('y'), KEY_SPACE);
    advance(lab, 12);
    assert_at(scene_balls(lab_scene(lab))->velocity, 0, -50, 1e-9);
    close_lab(lab);
}

TEST(the_place_of_one_round_thing_is_its_centre_and_of_several_their_corner) {
    Lab *lab = edit_all(
        FIELD_WITH("'balls':[{'x':50,'y':60}],'shapes':[{'shape':'circle','x':200,'y':100,'radius':5}]"));
    assert_property(lab, "x", "40");
    tap(lab, 400, 300);
    tap(lab, 50, 60);
    assert_property(lab, "y", "60");
    tap(lab, 200, 100);
    assert_property(lab, "x", "200");
    close_lab(lab);
}

TEST(a_field_too_small_for_its_balls_is_refused_whole) {
    Lab *lab = open_editor("{'scene':5,'balls':[{'radius':40}]}");
    type_property(lab, "Width", "50");
    assert_contains(lab->notice.words.text, "larger than the field");
    type_property(lab, "Restitution", "2");
    assert_contains(lab->notice.words.text, "Restitution must be a number from 0 to 1");
    assert_true(lab_scene(lab)->width == 200);
    assert_false(document_unsaved(lab_document(lab)));
    type_property(lab, "Width", "90,5");
    type_property(lab, "Gravity", "40");
    lab_key(lab, KEY_HOME);
    assert_near(carom_world_get_options(scene_world(lab_document(lab)->start)).width, 90.5, 0);
    assert_near(carom_world_get_options(scene_world(lab_document(lab)->start)).gravity.y, 40, 0);
    close_lab(lab);
}

TEST(typed_words_replace_the_stock_ones_in_every_language) {
    load_translations();
    Lab *lab = open_numbered(1, 1);
    lab_key(lab, CTRL('n'));
    type_property(lab, "Title", "Gas, 100%");
    set_language(CHINESE);
    const char *in_chinese = scene_title(lab_document(lab)->start);
    set_language(ENGLISH);
    assert_string_equal(in_chinese, "Gas, 100%");
    assert_string_equal(scene_title(lab_document(lab)->start), "Gas, 100%");
    close_lab(lab);
}

TEST(a_title_replaces_only_that_of_the_language_in_use) {
    Lab *lab = edit_scene(FIELD_WITH("'title':{'en':'one','zh':'two'}"));
    assert_true(set_property(
        lab_scene(lab),
        &(Edit){.tool = &lab->editor, .words = "three", .property = property_named(lab, "title").field}));
    assert_string_equal(json_string_value(json_object_get(lab_scene(lab)->title, "en")), "three");
    assert_string_equal(json_string_value(json_object_get(lab_scene(lab)->title, "zh")), "two");
    close_lab(lab);
}
