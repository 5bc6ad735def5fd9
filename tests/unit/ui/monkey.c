/* Seeded random keys, clicks and resizes in every scene. */
#include "folder.h"

#include "monkey.h"

static Key random_key(uint64_t *random) {
    static const char letters[] = "abcdegijklmnopqrstuvwxyzh ,.-=0[]";
    Key key = random_below(random, 2) ? letters[random_below(random, sizeof letters - 1)]
                                      : KEY_LEFT + random_below(random, KEY_F1 - KEY_LEFT);
    return key | (random_below(random, 4) ? 0 : random_below(random, 2) ? KEY_SHIFT : KEY_CONTROL);
}

/* Half the time on a control, which a blind click would seldom find. */
static carom_vector random_pixel(const View *view, uint64_t *random) {
    if (view->region_count > 0 && random_below(random, 2))
        return rect_center(view->regions[random_below(random, view->region_count)].rect);
    double x = random_between(random, -50, view->canvas.width + 50);
    return carom_xy(x, random_between(random, -50, view->canvas.height + 50));
}

/* Only tab 0 is edited, has a file or is asked about, and a digit's tab always holds its lesson. */
static void check_tabs(const Lab *lab) {
    assert_true(lab->mode != MODE_EDITOR || lab->tab == TAB_OWN);
    assert_int_equal(lab->mode == MODE_EXERCISE, lab->tab == TAB_EXERCISE);
    if (lab->popup == POPUP_DIALOG && lab->dialog.discard)
        assert_true(lab_unsaved(lab));
    if (lab->tab != TAB_OWN)
        assert_string_equal(lab_document(lab)->path, "");
    if (lab->tab < TAB_EXAMPLES)
        assert_ptr_equal(lab_scene(lab)->type, scene_types[lab->tab]);
}

static void play(Lab *lab, uint64_t *random) {
    int width = MIN_WIDTH;
    int height = MIN_HEIGHT;
    for (int turn = 0; turn < 250; turn++) {
        int what = random_below(random, 20);
        if (what < 8) {
            lab_key(lab, random_key(random));
        } else if (what < 18) {
            PointerKind kind = (PointerKind)random_below(random, POINTER_WHEEL + 1);
            carom_vector pixel = random_pixel(view_of(lab), random);
            view_mouse(view_of(lab), lab, kind, pixel, random_below(random, 7) - 3);
        } else if (what == 18) {
            width = MIN_WIDTH + random_below(random, 700);
            height = MIN_HEIGHT + random_below(random, 400);
        }
        if (ball_count(lab_scene(lab)) > 10000 ||
            (ball_count(lab_scene(lab)) > 100 && !lab_scene(lab)->type->side_for))
            lab_reset_lesson(lab); /* larger scenes are only slower */
        advance(lab, lab_paused(lab) ? 0 : 2);
        if (turn % 4 == 0)
            assert_true(paint_lab(view_of(lab), lab, width, height, 0.5));
        assert_in_range(lab_scene(lab)->step, timeline_oldest(&lab_document(lab)->timeline, lab_scene(lab)),
                        lab_document(lab)->timeline.newest);
        check_tabs(lab);
    }
}

TEST(nothing_breaks_and_whatever_results_can_be_saved) {
    load_translations();
    for (uint64_t seed = 0; seed < seed_count(32); seed++) {
        Lab *lab = open_numbered(1 + (int)seed % 9, seed);
        uint64_t random = seed;
        lab->host.windowed = true;
        play(seed % 4 == 3 ? at_window(lab) : lab, &random); /* some can save, and are asked questions */
        if (lab->tab == TAB_EXERCISE)                        /* which no file can hold */
            lab_visit(lab, 0);
        Lab *twin = reopened(lab);
        assert_int_equal(scene_hash(lab_scene(twin)), scene_hash(lab_scene(lab)));
        close_lab(twin);
        close_lab(lab);
    }
    set_language(ENGLISH); /* for the tests that follow */
}

/* The start, as a person would keep track of it: a list of what the editor showed after each step of undo.
 * The run has no part in it. */
typedef struct Model {
    uint64_t starts[HISTORY_EDITS], saved; /* hashes */
    int revisions[HISTORY_EDITS], saved_revision, revisions_made;
    int now, last;
} Model;

static void add_step(Model *model, uint64_t start, bool changed) {
    model->revisions[model->now + 1] = changed ? ++model->revisions_made : model->revisions[model->now];
    model->starts[model->last = ++model->now] = start;
}

static void open_editor(Lab *lab, const Model *model) {
    if (lab->mode != MODE_EDITOR)
        lab_key(lab, CTRL('e'));
    assert_int_equal(scene_hash(lab_scene(lab)), model->starts[model->now]);
}

/* A key, or a press and release. Whatever changes what the editor shows must be one step of undo. */
static void edit_at_random(Lab *lab, Model *model, uint64_t *random) {
    static const Key keys[] = {'v', 'v',      'v',       'b',        'r',       'o',      'l', 'p',
                               'g', 's',      'a',       'u',        'd',       'c',      'f', 'w',
                               'q', KEY_LEFT, KEY_ENTER, KEY_DELETE, CTRL('d'), CTRL('g')};
    open_editor(lab, model);
    uint64_t revision = lab_document(lab)->revision;
    carom_vector size = {lab_scene(lab)->width, lab_scene(lab)->height};
    carom_vector from = carom_add_scaled(random_vector(random, 0.55 * size.y), size, 0.5);
    carom_vector to = carom_add(from, random_vector(random, size.x / 6));
    int what = random_below(random, 8);
    if (what < 3)
        lab_key(lab, keys[random_below(random, COUNT_OF(keys))]);
    else if (what == 3)
        pointer(lab, POINTER_OTHER_BUTTON, from.x, from.y);
    else
        drag(lab, from.x, from.y, to.x, to.y);
    if (lab_document(lab)->revision != revision) /* some edits, such as a colour, are not in the hash */
        add_step(model, scene_hash(lab_scene(lab)), true);
}

/* Time passes, with a rewind, a restart, or an edit that belongs to the run alone. */
static void play_at_random(Lab *lab, Model *model, uint64_t *random) {
    while (lab->editor.draft_count > 0)
        lab_key(lab, KEY_ESCAPE);
    if (lab_paused(lab))
        lab_key(lab, KEY_SPACE);
    advance(lab, 2 + random_below(random, 12));
    int what = random_below(random, 6);
    if (what < 3) {
        lab_key(lab, (Key[]){',', KEY_HOME, 'r'}[what]);
    } else if (what == 3 && balls_of(lab_scene(lab))) {
        lab_key(lab, 'a');
        add_step(model, model->starts[model->now], false);
    } else if (what == 4) { /* the model makes the same change to a copy of the start */
        Scene *start = scene_copy(lab_document(lab)->start);
        const Field *setting = control_setting(start, scene_control(start, KEY_TAB));
        lab_key(lab, KEY_TAB);
        bool changed = scene_set(start, setting, field_value(setting, lab_scene(lab)));
        add_step(model, scene_hash(start), changed);
        scene_free(start);
    }
}

static void save(Lab *lab, Model *model) {
    lab_key(lab, CTRL('s'));
    if (lab_typing(lab))
        answer(lab, "monkey");
    model->saved = model->starts[model->now];
    model->saved_revision = model->revisions[model->now];
    assert_int_equal(saved_hash("monkey.json"), model->saved);
}

static void reopen(Lab *lab, Model *model) {
    lab_open_file(lab, in_folder("monkey.json").text);
    if (model->revisions[model->now] != model->saved_revision)
        lab_key(lab, 'd');
    *model = (Model){{model->saved}, model->saved};
}

/* An undo, a visit, a save or an opening first makes a shape of any outline that is being drawn. */
static void expect_outline(const Lab *lab, Model *model) {
    static Editor editor;
    editor = lab->editor;
    Scene *start = scene_copy(lab_document(lab)->start);
    if (editor_keep(start, &(Edit){.tool = &editor}) && scene_start(start))
        add_step(model, scene_hash(start), true);
    scene_free(start);
}

/* Changes the lesson that the scene was copied from, which must not reach the copy. To edit that lesson would
 * replace the copy, so unsaved work is asked about. */
static void visit(Lab *lab, Key digit) {
    PRESS(lab, digit, KEY_TAB);
    advance(lab, 3);
    assert_false(lab->popup);
    if (lab_unsaved(lab)) {
        lab_key(lab, CTRL('e'));
        assert_int_equal(lab->popup, POPUP_DIALOG);
        lab_key(lab, KEY_ESCAPE);
    }
    PRESS(lab, '4', '0');
}

static void take_turn(Lab *lab, Model *model, Key digit, uint64_t *random) {
    int what = random_below(random, 20);
    if (what >= 14)
        expect_outline(lab, model);
    if (what < 10) {
        edit_at_random(lab, model, random);
    } else if (what < 14) {
        play_at_random(lab, model, random);
    } else if (what < 17) {
        lab_key(lab, CTRL(what == 16 ? 'y' : 'z'));
        model->now = (int)clamp(model->now + (what == 16 ? 1 : -1), 0, model->last);
    } else if (what == 17) {
        visit(lab, digit);
    } else if (what == 18 || !model->saved || random_below(random, 2)) {
        save(lab, model);
    } else {
        reopen(lab, model);
    }
}

TEST(no_mix_of_editing_playing_undoing_visiting_and_saving_moves_the_start) {
    for (uint64_t seed = 0; seed < seed_count(18); seed++) {
        int digit = (int[]){5, 6, 9}[seed % 3];
        Lab *lab = at_window(open_numbered(digit, seed));
        uint64_t random = seed;
        Model model = {{scene_hash(lab_scene(lab))}};
        lab_key(lab, CTRL('e'));
        for (int turn = 0; turn < 150; turn++) {
            take_turn(lab, &model, '0' + digit, &random);
            assert_int_equal(scene_hash(lab_document(lab)->start), model.starts[model.now]);
            assert_int_equal(lab->tab, TAB_OWN);
            assert_int_equal(lab_unsaved(lab), model.revisions[model.now] != model.saved_revision);
            assert_int_equal(lab_document(lab)->history.done, model.now);
            if (turn % 50 == 49)
                assert_true(paint_lab(view_of(lab), lab, MIN_WIDTH, MIN_HEIGHT, 1));
        }
        expect_outline(lab, &model);
        for (; model.now > 0; model.now--)
            lab_key(lab, CTRL('z'));
        open_editor(lab, &model);
        close_lab(lab);
    }
}
