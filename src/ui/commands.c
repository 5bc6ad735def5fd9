#include "ui/commands.h"

#include "model/controls.h"
#include "model/measurements.h"
#include "scenes/catalog.h"
#include "scenes/parts/pieces.h"
#include "ui/code_view.h"
#include "ui/export.h"
#include "ui/files.h"
#include "ui/opening.h"
#include "ui/panels/panels.h"
#include "ui/trying.h"

/* ---- When a command is enabled, and when a switch is on */

static bool has_past(const Lab *lab) {
    return lab_scene(lab)->step > timeline_oldest(&lab->document->timeline, lab_scene(lab));
}

static bool has_future(const Lab *lab) {
    return lab_scene(lab)->step < lab->document->timeline.newest;
}

static bool has_run(const Lab *lab) {
    return lab_scene(lab)->step != lab->document->start->step && !lab_trying(lab);
}

static bool has_balls(const Lab *lab) {
    return ball_count(lab_scene(lab)) > 0;
}

static bool will_have_balls(const Lab *lab) {
    return has_balls(lab) || emitter_count(lab_scene(lab)) > 0;
}

static bool has_things(const Lab *lab) {
    return has_balls(lab) || (bodies_of(lab_scene(lab)) && bodies_of(lab_scene(lab))->count > 0);
}

static bool has_table(const Lab *lab) {
    return momentum_table_suits(lab_scene(lab));
}

static bool has_code(const Lab *lab) {
    return lab_scene(lab)->type->explain;
}

static bool shows_code(const Lab *lab) {
    return lab->sidebar == SIDEBAR_CODE;
}

static bool can_stick(const Lab *lab) {
    const Scene *scene = lab_scene(lab);
    return ball_count(scene) > 1 && scene->type->compares &&
           (rule_is_classic(scene) || balls_of(scene)->simulation_count > 1);
}

static bool can_edit(const Lab *lab) {
    return bodies_of(lab_scene(lab));
}

static bool can_reseed(const Lab *lab) {
    const Scene *scene = lab_scene(lab);
    return emitter_count(scene) > 0 || (!scene->caption[ENGLISH][0] && scene->type->step && !lab_trying(lab));
}

static bool can_undo(const Lab *lab) {
    return lab->document->history.done > 0;
}

static bool can_redo(const Lab *lab) {
    return lab->document->history.done < lab->document->history.count;
}

static bool has_folder(const Lab *lab) {
    return lab->folder;
}

static bool can_save(const Lab *lab) {
    return lab->folder && !lab_trying(lab);
}

static bool can_write_own(const Lab *lab) {
    return lab->folder && shows_code(lab) && lab->trace.listing;
}

static bool has_exercise(const Lab *lab) {
    return lab_trying(lab) && lab_trying(lab)->exercise;
}

static bool has_failure(const Lab *lab) {
    return has_exercise(lab) && has_failing_case(&lab->host.trial->verdict);
}

static bool has_film(const Lab *lab) {
    return has_exercise(lab) && lab_trying(lab)->exercise->result == RESULT_VELOCITIES;
}

static bool can_export(const Lab *lab) {
    return lab->folder && has_balls(lab);
}

static bool can_export_counts(const Lab *lab) {
    return lab->folder && counter_count(lab_scene(lab)) > 0;
}

static bool can_record(const Lab *lab) {
    return lab->folder && lab->host.windowed;
}

static bool holds_balls(const Lab *lab) {
    return balls_of(lab_scene(lab));
}

static bool holds_pickups(const Lab *lab) {
    return body_list(lab_scene(lab), LIST_PICKUPS);
}

static bool any_selected(const Lab *lab) {
    return selection_of(&lab->editor, lab_scene(lab)).count > 0;
}

static bool none_selected(const Lab *lab) {
    return !any_selected(lab);
}

static bool counter_selected(const Lab *lab) {
    Selection selection = selection_of(&lab->editor, lab_scene(lab));
    return selection.count == 1 && selection.counter;
}

static bool shape_selected(const Lab *lab) {
    return selection_of(&lab->editor, lab_scene(lab)).body;
}

static bool is_set(const Lab *lab, int offset) {
    return *((const bool *)((const char *)lab + offset));
}

static bool is_sidebar(const Lab *lab, int sidebar) {
    return (int)lab->sidebar == sidebar;
}

static bool is_tool(const Lab *lab, int tool) {
    return (int)lab->editor.tool == tool;
}

static bool is_flagged(const Lab *lab, int flag) {
    return selection_has(&lab->editor, lab_scene(lab), flag);
}

static bool is_recording(const Lab *lab, int whole_window) {
    return lab->recorder && lab->records_window == whole_window;
}

/* ---- What the commands do, where no other file has it */

static void flip(Lab *lab, int offset) {
    *((bool *)((char *)lab + offset)) = !is_set(lab, offset);
}

static void flip_overlay(Lab *lab, int bit) {
    lab->document->shown ^= 1U << bit;
}

static void toggle_pause(Lab *lab) {
    lab_pause(lab, !lab_paused(lab));
}

static void seek_by(Lab *lab, int steps) {
    lab_seek(lab, (double)lab_scene(lab)->step + steps);
}

static void step_once(Lab *lab) {
    bool in_the_past = has_future(lab);
    seek_by(lab, 1);
    if (!in_the_past)
        lab_step(lab);
}

static bool catch_collision(Lab *lab) {
    return inspector_catch(&lab->inspector, lab_scene(lab));
}

/* The next may be in the same step as the one on show. */
static void run_to_collision(Lab *lab) {
    lab_pause(lab, lab->inspector.caught && catch_collision(lab));
    lab->until = lab_paused(lab) ? NULL : catch_collision;
}

static bool has_stuck_pair(Lab *lab) {
    const Balls *balls = balls_of(lab_scene(lab));
    for (int i = 0; i < balls->simulation_count; i++)
        if (stuck_pairs(&balls->simulations[i]) > 0)
            return true;
    return false;
}

static void run_to_stuck_pair(Lab *lab) {
    lab_pause(lab, false);
    lab->until = has_stuck_pair;
}

static void change_speed(Lab *lab, int doublings) {
    lab->speed = clamp(ldexp(lab->speed, doublings), 1.0 / 16, 4);
}

static Scene *with_next_seed(Lab *lab) {
    lab->seed = random_next(&(uint64_t){lab_scene(lab)->seed}) % 100000;
    return document_reseeded(lab->document, lab->seed);
}

/* A person whose game is over gets another, which is no work to be saved. */
static void restart(Lab *lab) {
    bool over =
        lab->host.interactive && pieces_of(lab_scene(lab)) && lab_scene(lab)->type->outcome(lab_scene(lab));
    document_restart(lab->document, over ? with_next_seed(lab) : NULL);
    lab_forget(lab);
}

static void replace_start(Lab *lab, Scene *start, TextId notice) {
    if (start)
        lab_edit(lab, (Edit){.start = start});
    if (notice || !start)
        lab_notify(lab, plainly(start ? notice : T_NO_MEMORY), start ? TONE_DONE : TONE_PROBLEM);
}

static void new_seed(Lab *lab) {
    replace_start(lab, with_next_seed(lab), T_NONE);
}

static void start_from_here(Lab *lab) {
    replace_start(lab, scene_copy(lab_scene(lab)), T_START_MOVED);
}

/* The editor shows the start, so it takes the run back there. */
static void toggle_editor(Lab *lab) {
    bool opens = lab->sidebar != SIDEBAR_EDITOR;
    lab->sidebar = opens ? SIDEBAR_EDITOR : SIDEBAR_SCENE;
    lab->caption_only = false;
    lab_pause(lab, opens);
    if (opens)
        restart(lab);
}

static void undo(Lab *lab, int way) {
    document_undo(lab->document, way);
    lab_forget(lab);
    if (lab->sidebar == SIDEBAR_EDITOR)
        restart(lab);
}

static bool adjust_up(Scene *run, const Edit *edit) {
    return scene_adjust(run, edit->setting, 1);
}

static void next_rule(Lab *lab) {
    lab_edit(lab, (Edit){adjust_up, setting_named(lab_scene(lab)->type, "rule")});
}

static void visit(Lab *lab, int digit) {
    const SceneType *type = scene_type_named((char[]){(char)digit, '\0'});
    if (type)
        lab_visit(lab, type);
}

static void inspect_next(Lab *lab) {
    int next = lab->inspector.ball + 1;
    lab->inspector = (Inspector){next < (int)ball_count(lab_scene(lab)) ? next : 0, lab->inspector.row};
}

static void zoom(Lab *lab, int notches) {
    lab_zoom(lab, pow(1.5, notches), lab_middle(lab));
}

static void pan(Lab *lab, Key key) {
    lab_pan(lab, carom_scale(arrow_direction(key), lab_scene(lab)->width / lab->camera.zoom / 16));
}

static void next_language(Lab *lab) {
    lab_set_language(lab, (current_language() + 1) % LANGUAGE_COUNT);
    lab->preferences.language = (int)current_language();
}

/* The innermost thing goes first, and the program last. */
static void close_something(Lab *lab) {
    bool editing = lab->sidebar == SIDEBAR_EDITOR;
    if (lab->popup)
        lab->popup = NULL;
    else if (editing && editor_cancel(&lab->editor, lab_scene(lab)))
        return;
    else if (lab->caption_only)
        lab->caption_only = false;
    else if (lab->sidebar != SIDEBAR_SCENE)
        lab->sidebar = SIDEBAR_SCENE;
    else if (lab->inspector.ball >= 0 || lab->inspector.caught)
        lab->inspector = NO_INSPECTOR;
    else if (lab->notice.text[0] && lab->notice_tone == TONE_PROBLEM)
        lab->notice.text[0] = '\0';
    else
        lab_quit(lab);
}

/* ---- The table. A row has its group, label, keys, flags and when it is enabled, and then what it does. */

#define CTRL(key) (KEY_CONTROL | (key))
#define SHIFT(key) (KEY_SHIFT | (key))
#define WITH(function, value) .run_with = (function), .argument = (value)
#define OVERLAY(bit) WITH(flip_overlay, bit), .is_on = lab_shows
#define SWITCH(member) WITH(flip, offsetof(Lab, member)), .is_on = is_set
#define ON_WITH(sidebar) .argument = (sidebar), .is_on = is_sidebar
#define TOOL(tool) .edit = editor_choose, .argument = (tool), .is_on = is_tool
#define FLAG(flag) .edit = flag_selection, .argument = (flag), .is_on = is_flagged

enum { MOVES_TIME = LEAVES_EDITOR | HELP_ONLY, NUDGES = REPEATS | TAKES_KEY | HELP_ONLY };

const Command commands[] = {
    {T_TIME, T_PAUSE, {KEY_SPACE}, MOVES_TIME, NULL, toggle_pause},
    {T_TIME, T_STEP, {'.'}, MOVES_TIME | REPEATS, NULL, step_once},
    {T_TIME, T_STEP_BACK, {','}, MOVES_TIME | REPEATS, has_past, WITH(seek_by, -1)},
    {T_TIME, T_NEXT_COLLISION, {'n'}, MOVES_TIME, has_balls, run_to_collision},
    {T_TIME, T_SLOWER, {'-'}, MOVES_TIME, WITH(change_speed, -1)},
    {T_TIME, T_FASTER, {'='}, MOVES_TIME, WITH(change_speed, 1)},
    {T_TIME, T_SECOND_BACK, {KEY_PAGE_UP}, MOVES_TIME | REPEATS, has_past, WITH(seek_by, -60)},
    {T_TIME, T_SECOND_ON, {KEY_PAGE_DOWN}, MOVES_TIME | REPEATS, has_future, WITH(seek_by, 60)},
    {T_TIME, T_OLDEST, {KEY_HOME}, MOVES_TIME, has_past, WITH(seek_by, -TIMELINE_SLOTS)},
    {T_TIME, T_NEWEST, {KEY_END}, MOVES_TIME, has_future, WITH(seek_by, TIMELINE_SLOTS)},
    {T_TIME, T_RESTART, {'r'}, MOVES_TIME, NULL, restart},

    {T_CODE, T_CODE_BACK, {'[', CTRL(KEY_LEFT)}, MOVES_TIME | REPEATS, shows_code, WITH(code_step, -1)},
    {T_CODE, T_CODE_ON, {']', CTRL(KEY_RIGHT)}, MOVES_TIME | REPEATS, shows_code, WITH(code_step, 1)},
    {T_CODE, T_CODE_PLAY, {SHIFT('j')}, MOVES_TIME, shows_code, code_play},
    {T_CODE, T_CODE_OTHER, {CTRL('j')}, MOVES_TIME, shows_code, code_other},
    {T_CODE, T_COPY, {CTRL('c')}, MOVES_TIME, shows_code, code_copy},
    {T_CODE, T_WRITE_YOUR_OWN, {CTRL('m')}, MOVES_TIME, can_write_own, try_own_listing},

    {T_WINDOW, T_CHOOSE_SCENE, {'1', KEY_THROUGH, '9'}, TAKES_KEY | HELP_ONLY, .run_with = visit},
    {T_WINDOW, T_EXAMPLES, {'o'}, HELP_ONLY, NULL, load_examples, .popup = &examples_popup},
    {T_WINDOW, T_EXERCISES, {SHIFT('o')}, HELP_ONLY, has_folder, .popup = &exercises_popup},
    {T_WINDOW, T_TOOLS, {'m'}, HELP_ONLY, .popup = &menu_popup},
    {T_WINDOW, T_HELP, {'h', KEY_F1}, HELP_ONLY, .popup = &help_popup},
    {T_WINDOW, T_CLOSE, {KEY_ESCAPE}, KEEPS_POPUP | HELP_ONLY, NULL, close_something},

    {T_LOOK, T_SHOW_CODE, {'j'}, LEAVES_EDITOR, has_code, code_toggle, ON_WITH(SIDEBAR_CODE)},
    {T_LOOK, T_NEXT_STUCK, {SHIFT('n')}, LEAVES_EDITOR, can_stick, run_to_stuck_pair},
    {T_LOOK, T_INSPECT, {'i'}, LEAVES_EDITOR, has_balls, inspect_next},
    {T_LOOK, T_TABLE, {SHIFT('p')}, 0, has_table, OVERLAY(SHOW_TABLE)},
    {T_LOOK, T_PLOTS, {'p'}, 0, will_have_balls, OVERLAY(SHOW_PLOTS)},
    {T_LOOK, T_VELOCITIES, {'v'}, 0, will_have_balls, OVERLAY(SHOW_VELOCITIES)},
    {T_LOOK, T_TRAILS, {'t'}, 0, will_have_balls, OVERLAY(SHOW_TRAILS)},
    {T_LOOK, T_BOUNDS, {'x'}, 0, has_things, OVERLAY(SHOW_BOUNDS)},
    {T_LOOK, T_CONTACTS, {'k'}, 0, will_have_balls, OVERLAY(SHOW_CONTACTS)},
    {T_LOOK, T_ZOOM_IN_COMMAND, {'z'}, REPEATS, lab_can_zoom, WITH(zoom, 1)},
    {T_LOOK, T_ZOOM_OUT, {SHIFT('z')}, REPEATS, lab_can_zoom, WITH(zoom, -1)},
    {T_LOOK, T_WHOLE_FIELD, {'0'}, 0, lab_can_zoom, WITH(zoom, -100)},
    {T_LOOK, T_PAN, ARROW_KEYS(KEY_SHIFT), NUDGES, lab_can_zoom, .run_with = pan},

    {T_SCENE, T_NEW_SCENE, {CTRL('n')}, .run = lab_open_new},
    {T_SCENE, T_OPEN, {CTRL('o')}, 0, has_folder, list_files, .popup = &files_popup},
    {T_SCENE, T_SAVE, {CTRL('s')}, KEEPS_OUTLINE, can_save, lab_save},
    {T_SCENE, T_SAVE_AS, {CTRL(SHIFT('s'))}, KEEPS_OUTLINE, can_save, lab_save_as},
    {T_SCENE, T_SAVE_MOMENT, {CTRL('k')}, KEEPS_OUTLINE, can_save, lab_save_moment},
    {T_SCENE, T_EDIT, {CTRL('e')}, KEEPS_OUTLINE, can_edit, toggle_editor, ON_WITH(SIDEBAR_EDITOR)},
    {T_SCENE, T_UNDO, {CTRL('z')}, KEEPS_OUTLINE | REPEATS, can_undo, WITH(undo, -1)},
    {T_SCENE, T_REDO, {CTRL('y')}, KEEPS_OUTLINE | REPEATS, can_redo, WITH(undo, 1)},
    {T_SCENE, T_START_HERE, {CTRL('t')}, 0, has_run, start_from_here},
    {T_SCENE, T_NEW_SEED, {SHIFT('r')}, KEEPS_OUTLINE, can_reseed, new_seed},
    {T_SCENE, T_BUILT_IN, {CTRL(SHIFT('n'))}, .run = lab_open_built_in},

    {T_SHOW, T_SCREENSHOT, {KEY_F12}, 0, has_folder, export_screenshot},
    {T_SHOW, T_RECORD, {CTRL('r')}, 0, can_record, WITH(toggle_recording, false), .is_on = is_recording},
    {T_SHOW,
     T_RECORD_WINDOW,
     {CTRL(SHIFT('r'))},
     0,
     can_record,
     WITH(toggle_recording, true),
     .is_on = is_recording},
    {T_SHOW, T_EXPORT, {CTRL('b')}, 0, can_export, export_balls},
    {T_SHOW, T_EXPORT_COUNTS, {CTRL(SHIFT('b'))}, 0, can_export_counts, export_counts},
    {T_SHOW, T_PRESENT, {SHIFT('f')}, SWITCH(caption_only)},
    {T_SHOW, T_LIGHT, {SHIFT('l')}, SWITCH(preferences.light)},
    {T_SHOW, T_LARGE, {SHIFT('t')}, SWITCH(preferences.large)},
    {T_SHOW, T_OTHER_LANGUAGE, {'l'}, KEEPS_POPUP, NULL, next_language},
    {T_SHOW, T_FULLSCREEN, {'f', KEY_F11}, SWITCH(fullscreen)},

    {T_CARD, T_CHOOSE_ROW, {KEY_UP, KEY_DOWN}, TAKES_KEY, .run_with = card_key},
    {T_CARD, T_CHANGE_ROW, {KEY_LEFT, KEY_RIGHT}, TAKES_KEY | REPEATS, .run_with = card_key},
    {T_CARD, T_TYPE_ROW, {KEY_ENTER}, TAKES_KEY, .run_with = card_key},

    {T_TRYING, T_SMALLEST_CASE, {'s'}, 0, has_failure, try_smallest},
    {T_TRYING, T_COMPARE_LISTING, {'c'}, 0, has_exercise, .popup = &comparison_popup},
    {T_TRYING, T_FILM_OR_CASE, {KEY_TAB}, HELP_ONLY, has_film, try_film},
    {T_TRYING, T_RESTITUTION, {'e'}, HELP_ONLY, has_film, try_restitution},
    {T_TRYING, T_EXERCISES, {SHIFT('o')}, 0, has_folder, .popup = &exercises_popup},

    {T_EDITOR, T_SELECT, {'v'}, TOOL(TOOL_SELECT)},
    {T_EDITOR, T_BALL_TOOL, {'b'}, 0, holds_balls, TOOL(TOOL_BALL)},
    {T_EDITOR, T_PICKUP_TOOL, {'b'}, 0, holds_pickups, TOOL(TOOL_BALL)},
    {T_EDITOR, T_RECT_TOOL, {'r'}, TOOL(TOOL_RECT)},
    {T_EDITOR, T_CIRCLE_TOOL, {'o'}, TOOL(TOOL_CIRCLE)},
    {T_EDITOR, T_CHAIN_TOOL, {'l'}, TOOL(TOOL_CHAIN)},
    {T_EDITOR, T_POLYGON_TOOL, {'p'}, TOOL(TOOL_POLYGON)},
    {T_EDITOR, T_GAS_TOOL, {'g'}, 0, holds_balls, TOOL(TOOL_GAS)},
    {T_EDITOR, T_PEGS_TOOL, {'d'}, 0, holds_balls, TOOL(TOOL_PEGS)},
    {T_EDITOR, T_EMITTER_TOOL, {'a'}, 0, holds_balls, TOOL(TOOL_EMITTER)},
    {T_EDITOR, T_COUNTER_TOOL, {'u'}, 0, holds_balls, TOOL(TOOL_COUNTER)},
    {T_EDITOR, T_RULE, {KEY_TAB}, HELP_ONLY, holds_balls, next_rule},
    {T_EDITOR, T_SNAP, {'s'}, SWITCH(editor.snaps)},
    {T_EDITOR, T_END_OUTLINE, {KEY_ENTER}, HELP_ONLY, .edit = editor_finish},
    {T_EDITOR, T_SELECT_ALL, {CTRL('a')}, HELP_ONLY, .edit = select_all},
    {T_EDITOR, T_DELETE_SHAPE, {KEY_DELETE}, ON_SELECTION, any_selected, .edit = delete_selection},
    {T_EDITOR, T_TAKE_BACK, {KEY_BACKSPACE}, HELP_ONLY, .edit = editor_take_back},
    {T_EDITOR, T_DUPLICATE, {CTRL('d')}, ON_SELECTION, any_selected, .edit = duplicate_selection},
    {T_EDITOR, T_RECOLOR, {'c'}, ON_SELECTION, any_selected, .edit = recolor_selection},
    {T_EDITOR, T_GROUP, {CTRL('g')}, ON_SELECTION, shape_selected, .edit = group_selection},
    {T_EDITOR, T_ONE_WAY, {'w'}, ON_SELECTION, shape_selected, FLAG(FLAG_ONE_WAY)},
    {T_EDITOR, T_WALLS, {'w'}, ON_SELECTION, counter_selected, .edit = wall_columns},
    {T_EDITOR, T_FIXED, {'f'}, ON_SELECTION, shape_selected, FLAG(FLAG_FIXED)},
    {T_EDITOR, T_TURN, {'q', 'e'}, TAKES_KEY | HELP_ONLY, any_selected, .edit = turn_selection},
    {T_EDITOR, T_MOVE, ARROW_KEYS(0), NUDGES, any_selected, .edit = move_selection},
    {T_EDITOR, T_MOVE_FINELY, ARROW_KEYS(KEY_SHIFT), NUDGES, any_selected, .edit = move_selection},
    {T_EDITOR, T_PAN, ARROW_KEYS(0), NUDGES, none_selected, .run_with = pan},
    {T_NONE}};
