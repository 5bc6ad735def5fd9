#include "ui/commands.h"

#include "model/measurements.h"
#include "scenes/parts/game.h"
#include "ui/tabs.h"

/* ---- When a command is enabled, and when a switch is on */

static bool has_past(const Lab *lab) {
    return lab_scene(lab)->step > timeline_oldest(&lab_document(lab)->timeline, lab_scene(lab));
}

static bool has_future(const Lab *lab) {
    return lab_scene(lab)->step < lab_document(lab)->timeline.newest;
}

/* An exercise is shown as a scene, but has no start to keep. */
static bool has_start(const Lab *lab) {
    return lab->tab != TAB_EXERCISE;
}

static bool has_own_scene(const Lab *lab) {
    return lab->documents[TAB_OWN];
}

static bool has_run(const Lab *lab) {
    return lab_scene(lab)->step != lab_document(lab)->start->step && has_start(lab);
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

static bool can_stick(const Lab *lab) {
    const Scene *scene = lab_scene(lab);
    return ball_count(scene) > 1 && scene->type->compares &&
           (rule_is_classic(scene) || compares_rules(scene));
}

static bool can_edit(const Lab *lab) {
    return bodies_of(lab_scene(lab));
}

static bool can_reseed(const Lab *lab) {
    return lab_scene(lab)->type->step && has_start(lab);
}

static bool can_undo(const Lab *lab) {
    return lab_document(lab)->history.done > 0;
}

static bool can_redo(const Lab *lab) {
    return lab_document(lab)->history.done < lab_document(lab)->history.count;
}

static bool can_export_counts(const Lab *lab) {
    return counter_count(document_measured(lab_document(lab)).run) > 0;
}

static bool can_copy(const Lab *lab) {
    return lab->mode == MODE_CODE || (lab->mode == MODE_SCENE && has_table(lab));
}

static void copy_shown(Lab *lab) {
    (lab->mode == MODE_CODE ? code_copy : copy_table)(lab);
}

static bool can_export_collisions(const Lab *lab) {
    return keeps_bounces(lab_scene(lab));
}

static bool can_record(const Lab *lab) {
    return lab->host.windowed;
}

bool switch_is_on(const Lab *lab, int offset) {
    return *((const bool *)((const char *)lab + offset));
}

static bool is_mode(const Lab *lab, int mode) {
    return (int)lab->mode == mode;
}

static bool is_recording(const Lab *lab, int whole_window) {
    return lab->requests.recorder && lab->requests.records_window == whole_window;
}

/* ---- What the commands do, where no other file has it */

void flip_switch(Lab *lab, int offset) {
    *((bool *)((char *)lab + offset)) = !switch_is_on(lab, offset);
}

static void flip_overlay(Lab *lab, int bit) {
    lab_document(lab)->shown ^= 1U << bit;
    lab->enlarged_chart = bit == SHOW_PLOTS ? -1 : lab->enlarged_chart;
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
    lab->pace.until = lab_paused(lab) ? NULL : catch_collision;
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
    lab->pace.until = has_stuck_pair;
}

static void change_speed(Lab *lab, int doublings) {
    lab->pace.speed = clamp(ldexp(lab->pace.speed, doublings), 1.0 / 16, 4);
}

static Scene *with_next_seed(Lab *lab) {
    lab->seed = random_next(&(uint64_t){lab_scene(lab)->seed}) % 100000;
    return document_reseeded(lab_document(lab), lab->seed);
}

/* A person whose game is over gets another, which is no work to be saved. */
static void restart(Lab *lab) {
    bool over = lab_scene(lab)->type->outcome == game_is_over && game_is_over(lab_scene(lab));
    lab_restart(lab, over ? with_next_seed(lab) : NULL);
}

static bool replace_start(Lab *lab, Scene *start) {
    if (start)
        lab_edit(lab, (Edit){.start = start});
    else
        lab_notify(lab, no_memory(), TONE_PROBLEM);
    return start;
}

static void new_seed(Lab *lab) {
    replace_start(lab, with_next_seed(lab));
}

static void start_from_here(Lab *lab) {
    if (replace_start(lab, scene_copy(lab_scene(lab))))
        lab_notify(lab,
                   phrase_of(_("This moment is now the start, for restarting, editing and saving. Undo "
                               "brings the old one back.")),
                   TONE_DONE);
}

static void toggle_editor(Lab *lab) {
    if (lab->mode != MODE_EDITOR) {
        lab_edit_own(lab);
        return;
    }
    lab_leave_editor(lab);
    lab_pause(lab, false);
}

static void undo(Lab *lab, int way) {
    document_undo(lab_document(lab), way);
    lab_forget(lab);
    if (lab->mode == MODE_EDITOR)
        lab_restart(lab, NULL);
}

static void visit_lesson(Lab *lab, Key digit) {
    lab_visit(lab, digit - '1');
}

static void inspect_next(Lab *lab) {
    int next = lab->inspector.ball + 1;
    lab->inspector = (Inspector){next < (int)ball_count(lab_scene(lab)) ? next : 0, lab->inspector.row};
}

static void zoom(Lab *lab, int notches) {
    lab_zoom(lab, pow(1.5, notches), lab_middle(lab));
}

void pan_by_key(Lab *lab, Key key) {
    lab_pan(lab, carom_scale(arrow_direction(key), lab_scene(lab)->width / lab->camera.zoom / 16));
}

static void request_screenshot(Lab *lab) {
    lab->requests.screenshot = true;
}

static void next_language(Lab *lab) {
    lab_set_language(lab, (current_language() + 1) % LANGUAGE_COUNT);
    lab->preferences.language = (int)current_language();
}

/* The innermost thing goes first, and the program last. */
static void close_something(Lab *lab) {
    if (lab->popup)
        lab->popup = POPUP_NONE;
    else if (lab->enlarged_chart >= 0)
        lab->enlarged_chart = -1;
    else if (lab->projecting)
        lab->projecting = false;
    else if (lab->mode == MODE_EDITOR || lab->mode == MODE_CODE)
        lab->mode = MODE_SCENE;
    else if (lab->inspector.ball >= 0 || lab->inspector.caught)
        lab->inspector = NO_INSPECTOR;
    else if (lab->notice.words.text[0] && lab->notice.tone == TONE_PROBLEM)
        lab_clear_notice(lab);
    else
        lab_quit(lab);
}

/* ---- The table. A row has its label, keys, flags and when it is enabled, and then what it does. */

#define OVERLAY(bit) WITH(flip_overlay, bit), .is_on = lab_shows
#define RECORDS(whole_window) WITH(toggle_recording, whole_window), .is_on = is_recording
#define ON_IN(mode) .argument = (mode), .is_on = is_mode

enum { MOVES_TIME = LEAVES_EDITOR | HELP_ONLY, SAVES = KEEPS_OUTLINE | USES_FILES };

const Command commands[COMMAND_COUNT] = {
    [CMD_PAUSE] = {N_("Pause or play"), {KEY_SPACE}, MOVES_TIME, NULL, toggle_pause},
    [CMD_STEP] = {N_("Step forward"), {'.'}, MOVES_TIME | REPEATS, NULL, step_once},
    [CMD_STEP_BACK] = {N_("Step back"), {','}, MOVES_TIME | REPEATS, has_past, WITH(seek_by, -1)},
    [CMD_NEXT_COLLISION] = {N_("Go to next collision"), {'n'}, MOVES_TIME, has_balls, run_to_collision},
    [CMD_SLOWER] = {N_("Slower"), {'-'}, MOVES_TIME, WITH(change_speed, -1)},
    [CMD_FASTER] = {N_("Faster"), {'='}, MOVES_TIME, WITH(change_speed, 1)},
    [CMD_SECOND_BACK] =
        {N_("Back a second"), {KEY_PAGE_UP}, MOVES_TIME | REPEATS, has_past, WITH(seek_by, -60)},
    [CMD_SECOND_ON] =
        {N_("Forward a second"), {KEY_PAGE_DOWN}, MOVES_TIME | REPEATS, has_future, WITH(seek_by, 60)},
    [CMD_OLDEST] =
        {N_("Start of timeline"), {KEY_HOME}, MOVES_TIME, has_past, WITH(seek_by, -TIMELINE_SLOTS)},
    [CMD_NEWEST] = {N_("End of timeline"), {KEY_END}, MOVES_TIME, has_future, WITH(seek_by, TIMELINE_SLOTS)},
    [CMD_RESTART] = {N_("Restart"), {'r'}, MOVES_TIME, NULL, restart},

    [CMD_LESSON] = {N_("Lessons"), {'1', KEY_THROUGH, '9'}, TAKES_KEY | HELP_ONLY, .run_with = visit_lesson},
    [CMD_OWN_SCENE] = {N_("Your scene"), {'0'}, HELP_ONLY, has_own_scene, WITH(lab_visit, TAB_OWN)},
    [CMD_EXAMPLES] = {N_("Examples"), {'o'}, HELP_ONLY, .popup = POPUP_EXAMPLES},
    [CMD_EXERCISES] = {N_("Exercises"), {SHIFT('o')}, HELP_ONLY | USES_FILES, .popup = POPUP_EXERCISES},
    [CMD_MENU] = {N_("Tools"), {'m'}, HELP_ONLY, .popup = POPUP_MENU},
    [CMD_HELP] = {N_("Help"), {'h', KEY_F1}, HELP_ONLY, .popup = POPUP_HELP},
    [CMD_CLOSE] = {N_("Close, or quit"), {KEY_ESCAPE}, KEEPS_POPUP | HELP_ONLY, NULL, close_something},

    [CMD_CODE] = {N_("Show the code"), {'j'}, LEAVES_EDITOR, has_code, code_toggle, ON_IN(MODE_CODE)},
    [CMD_NEXT_STUCK] = {N_("Run to a stuck pair"), {SHIFT('n')}, LEAVES_EDITOR, can_stick, run_to_stuck_pair},
    [CMD_INSPECT] = {N_("Inspect next ball"), {'i'}, LEAVES_EDITOR, has_balls, inspect_next},
    [CMD_TABLE] = {N_("Momentum table"), {SHIFT('p')}, 0, has_table, OVERLAY(SHOW_TABLE)},
    [CMD_PLOTS] = {N_("Plots"), {'p'}, 0, will_have_balls, OVERLAY(SHOW_PLOTS)},
    [CMD_VELOCITIES] = {N_("Velocities"), {'v'}, 0, will_have_balls, OVERLAY(SHOW_VELOCITIES)},
    [CMD_TRAILS] = {N_("Trails"), {'t'}, 0, will_have_balls, OVERLAY(SHOW_TRAILS)},
    [CMD_BOUNDS] = {N_("Bounds"), {'x'}, 0, has_things, OVERLAY(SHOW_BOUNDS)},
    [CMD_CONTACTS] = {N_("Contacts"), {'k'}, 0, will_have_balls, OVERLAY(SHOW_CONTACTS)},
    [CMD_ZOOM_IN] = {N_("Zoom in"), {'z'}, REPEATS, lab_can_zoom, WITH(zoom, 1)},
    [CMD_ZOOM_OUT] = {N_("Zoom out"), {SHIFT('z')}, REPEATS, lab_can_zoom, WITH(zoom, -1)},
    [CMD_WHOLE_FIELD] = {N_("Whole field"), {CTRL('0')}, 0, lab_can_zoom, WITH(zoom, -100)},
    [CMD_PAN] = {N_("Pan"), ARROW_KEYS(KEY_SHIFT), NUDGES, lab_can_zoom, .run_with = pan_by_key},

    [CMD_NEW] = {N_("New scene"), {CTRL('n')}, .run = lab_open_new},
    [CMD_OPEN] = {N_("Open"), {CTRL('o')}, USES_FILES, .popup = POPUP_FILES},
    [CMD_SAVE] = {N_("Save"), {CTRL('s')}, SAVES, has_start, lab_save},
    [CMD_SAVE_AS] = {N_("Save as"), {CTRL(SHIFT('s'))}, SAVES, has_start, lab_save_as},
    [CMD_SAVE_MOMENT] = {N_("Save this moment"), {CTRL('k')}, SAVES, has_start, lab_save_moment},
    [CMD_EDIT] = {N_("Edit"), {CTRL('e')}, 0, can_edit, toggle_editor, ON_IN(MODE_EDITOR)},
    [CMD_UNDO] = {N_("Undo"), {CTRL('z')}, KEEPS_OUTLINE | REPEATS, can_undo, WITH(undo, -1)},
    [CMD_REDO] = {N_("Redo"), {CTRL('y')}, KEEPS_OUTLINE | REPEATS, can_redo, WITH(undo, 1)},
    [CMD_START_HERE] = {N_("Start from here"), {CTRL('t')}, 0, has_run, start_from_here},
    [CMD_NEW_SEED] = {N_("New seed"), {SHIFT('r')}, KEEPS_OUTLINE, can_reseed, new_seed},
    [CMD_RESET] = {N_("Reset lesson"), {CTRL(SHIFT('n'))}, 0, has_start, lab_reset_lesson},

    [CMD_SCREENSHOT] = {N_("Save screenshot"), {KEY_F12}, USES_FILES, NULL, request_screenshot},
    [CMD_RECORD] = {N_("Record a GIF"), {CTRL('r')}, USES_FILES, can_record, RECORDS(false)},
    [CMD_RECORD_WINDOW] = {N_("GIF of window"), {CTRL(SHIFT('r'))}, USES_FILES, can_record, RECORDS(true)},
    [CMD_EXPORT_BALLS] = {N_("Balls as CSV"), {CTRL('b')}, USES_FILES, has_balls, export_balls},
    [CMD_EXPORT_COUNTS] =
        {N_("Counts as CSV"), {CTRL(SHIFT('b'))}, USES_FILES, can_export_counts, export_counts},
    [CMD_EXPORT_COLLISIONS] =
        {N_("Collisions as CSV"), {CTRL(SHIFT('c'))}, USES_FILES, can_export_collisions, export_collisions},
    [CMD_COPY] = {N_("Copy the table or code"), {CTRL('c')}, 0, can_copy, copy_shown},
    [CMD_PROJECT] = {N_("Field and caption only"), {SHIFT('f')}, SWITCH(projecting)},
    [CMD_LIGHT] = {N_("Light theme"), {SHIFT('l')}, SWITCH(preferences.light)},
    [CMD_LARGE] = {N_("Larger text"), {SHIFT('t')}, SWITCH(preferences.large)},
    [CMD_LANGUAGE] = {N_("中文"), {'l'}, KEEPS_POPUP, NULL, next_language},
    [CMD_FULLSCREEN] = {N_("Fullscreen"), {'f', KEY_F11}, SWITCH(requests.fullscreen)}};

#define FROM_UP_TO(first, end) &commands[first], (end) - (first)

const CommandGroup command_groups[GROUP_COUNT] = {
    {N_("Time"), FROM_UP_TO(CMD_PAUSE, CMD_LESSON)},
    {N_("Window"), FROM_UP_TO(CMD_LESSON, CMD_CODE)},
    {N_("Look"), FROM_UP_TO(CMD_CODE, CMD_NEW)},
    {N_("Scene"), FROM_UP_TO(CMD_NEW, CMD_SCREENSHOT)},
    {N_("Show and share"), FROM_UP_TO(CMD_SCREENSHOT, COMMAND_COUNT)}};

const Command *command_for_key(const Lab *lab, const CommandGroup *group, Key key) {
    const Command *found = NULL;
    FOR_EACH_COMMAND (command, group)
        if (is_among_keys(key, command->keys) && (!found || command_enabled(lab, command)))
            found = command;
    return found;
}

void run_command(Lab *lab, const Command *command, Key key) {
    PopupId open = lab->popup;
    lab->popup = command->flags & KEEPS_POPUP ? open : POPUP_NONE;
    if (command->flags & LEAVES_EDITOR)
        lab_leave_editor(lab);
    if (command->flags & KEEPS_OUTLINE)
        lab_keep_outline(lab);
    if (!command_enabled(lab, command))
        return;
    if (command->run)
        command->run(lab);
    else if (command->run_with)
        command->run_with(lab, command->flags & TAKES_KEY ? key : command->argument);
    else if (command->edit)
        lab_edit(lab, (Edit){command->edit, .tool = &lab->editor, .key = key, .index = command->argument});
    else if (command->popup != open)
        lab->popup = command->popup;
}
