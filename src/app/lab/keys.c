/* What each key does. An open popup hears it first, then the inspector, the commands and the scene. */
#include "app/files/assets.h"
#include "app/lab/desks.h"
#include "app/lab/dialogs.h"
#include "app/lab/saving.h"
#include "app/lab/tools/code.h"
#include "contents/boxes/pieces.h"
#include "framework/controls.h"

void lab_set_language(Lab *lab, Language language) {
    bool writable = language == ENGLISH || (lab_fonts(lab) && fonts_support(lab_fonts(lab), language));
    set_language(writable ? language : ENGLISH);
    if (!writable)
        lab_notify(lab, plainly(T_NO_CHINESE_FONT), TONE_PROBLEM);
}

static void toggle_popup(Lab *lab, Popup popup) {
    lab->screen.popup = lab->screen.popup == popup ? POPUP_NONE : popup;
    for (int i = 0; popup == POPUP_EXAMPLES && example_assets[i].name && i < MAX_EXAMPLES; i++) {
        Scene *preview = !lab->previews[i] && lab_example(lab, i) ? scene_copy(lab->examples[i]) : NULL;
        if (preview && scene_start(preview))
            lab->previews[i] = preview;
        else
            scene_free(preview);
        lab->screen.example_count = i + 1;
    }
}

/* The innermost thing goes first, and the program last. */
static void close_something(Lab *lab) {
    if (lab->screen.popup != POPUP_NONE)
        lab->screen.popup = POPUP_NONE;
    else if (lab->screen.on[COMMAND_PRESENT] || lab->screen.on[COMMAND_EDIT])
        lab->screen.on[COMMAND_PRESENT] = lab->screen.on[COMMAND_EDIT] = false;
    else if (lab->screen.on[COMMAND_CODE])
        code_command(lab, COMMAND_CODE);
    else if (lab->inspector.ball >= 0 || lab->inspector.caught)
        lab->inspector = (Inspector){.ball = -1};
    else if (lab->notice.text[0] && lab->screen.notice_tone == TONE_PROBLEM)
        lab->notice.text[0] = '\0';
    else
        lab_quit(lab);
}

static void seek_by(Lab *lab, double steps) {
    double oldest = (double)timeline_oldest(&lab->timeline, lab->scene);
    lab_seek(lab, (uint64_t)within((double)lab->scene->step + steps, oldest, (double)lab->timeline.newest));
}

static void step_once(Lab *lab) {
    bool in_the_past = lab_can(lab, COMMAND_NEWEST);
    seek_by(lab, 1);
    if (!in_the_past)
        lab_step(lab);
}

static void take_screenshot(Lab *lab) {
    const Canvas *canvas = &lab->view.canvas;
    carom_vector pointer = lab->screen.pointer;
    lab->screen.pointer = carom_xy(-1, -1);
    lab->notice.text[0] = '\0';
    if (lab_paint(lab, canvas->width > 0 ? canvas->width : 1280, canvas->height > 0 ? canvas->height : 720,
                  1))
        save_under_new_name(lab, SAVE_SCREENSHOT);
    lab->screen.pointer = pointer;
}

/* A person who plays again gets another game. */
static void restart(Lab *lab, bool new_seed) {
    const SceneType *type = lab->scene->type;
    if (new_seed ||
        (lab->host.forgiving && type->contents[0].kind == &pieces_kind && type->outcome(lab->scene)))
        lab_restart(lab, lab->seed = random_next(&(uint64_t){lab->scene->seed}) % 100000);
    else
        lab_restart(lab, lab->scene->seed);
}

/* Moving shapes are described as they are at step 0, so that is where the editor takes them. All else goes
 * back to its start too, unless a person has rearranged it since. */
static void toggle_editor(Lab *lab) {
    bool *on = lab->screen.on;
    on[COMMAND_EDIT] = !on[COMMAND_EDIT];
    on[COMMAND_PAUSE] = on[COMMAND_EDIT];
    on[COMMAND_CODE] = on[COMMAND_CODE_PLAY] = on[COMMAND_PRESENT] = false;
    if (on[COMMAND_EDIT]) {
        bool keeps = lab->rearranged && !(balls_of(lab->scene) && figures_of(lab->scene)->moving);
        if (lab->scene->step != lab->origin->step && !keeps)
            lab_restart(lab, lab->scene->seed);
        lab->scene->step = 0;
        lab->scene->grip.item = -1;
        lab_settle(lab);
    }
}

static void run_command(Lab *lab, CommandId command) {
    Screen *screen = &lab->screen;
    carom_vector middle = camera_middle(screen->camera, lab->scene);
    switch (command) {
    case COMMAND_PAUSE:
        lab->hunting = false;
        screen->on[COMMAND_PAUSE] = !screen->on[COMMAND_PAUSE];
        break;
    case COMMAND_NEXT_COLLISION: /* which may be in the same step as the one on show */
        lab->for_stuck = false;
        lab->hunting = !(lab->inspector.caught && inspector_catch(&lab->inspector, lab->scene));
        screen->on[COMMAND_PAUSE] = !lab->hunting;
        break;
    case COMMAND_NEXT_STUCK:
        lab->hunting = lab->for_stuck = true;
        screen->on[COMMAND_PAUSE] = false;
        break;
    case COMMAND_CODE:
    case COMMAND_CODE_BACK:
    case COMMAND_CODE_ON:
    case COMMAND_CODE_PLAY:
    case COMMAND_CODE_OTHER:
    case COMMAND_COPY: code_command(lab, command); break;
    case COMMAND_STEP: step_once(lab); break;
    case COMMAND_STEP_BACK: seek_by(lab, -1); break;
    case COMMAND_SECOND_BACK: seek_by(lab, -60); break;
    case COMMAND_SECOND_ON: seek_by(lab, 60); break;
    case COMMAND_OLDEST: seek_by(lab, -TIMELINE_SLOTS); break;
    case COMMAND_NEWEST: seek_by(lab, TIMELINE_SLOTS); break;
    case COMMAND_SLOWER: screen->speed = fmax(screen->speed / 2, 1.0 / 16); break;
    case COMMAND_FASTER: screen->speed = fmin(screen->speed * 2, 4); break;
    case COMMAND_RESTART:
    case COMMAND_NEW_SEED: restart(lab, command == COMMAND_NEW_SEED); break;
    case COMMAND_EDIT: toggle_editor(lab); break;
    case COMMAND_UNDO:
    case COMMAND_REDO: lab_undo(lab, command == COMMAND_UNDO ? -1 : 1); break;
    case COMMAND_OPEN: ask_for_file(lab); break;
    case COMMAND_SAVE_AS: ask_for_name(lab); break;
    case COMMAND_EXPORT: save_under_new_name(lab, SAVE_BALLS); break;
    case COMMAND_RECORD: toggle_recording(lab); break;
    case COMMAND_EXAMPLES: toggle_popup(lab, POPUP_EXAMPLES); break;
    case COMMAND_TOOLS: toggle_popup(lab, POPUP_TOOLS); break;
    case COMMAND_HELP: toggle_popup(lab, POPUP_HELP); break;
    case COMMAND_CLOSE: close_something(lab); break;
    case COMMAND_INSPECT:
        lab->inspector =
            (Inspector){lab->inspector.ball + 1 < (int)ball_count(lab->scene) ? lab->inspector.ball + 1 : 0,
                        .row = lab->inspector.row};
        break;
    case COMMAND_ZOOM_IN: lab_zoom(lab, 1.5, middle); break;
    case COMMAND_ZOOM_OUT: lab_zoom(lab, 1 / 1.5, middle); break;
    case COMMAND_WHOLE_FIELD: lab_zoom(lab, 0, middle); break;
    case COMMAND_SAVE:
        if (lab_desk(lab, lab->scene->type)->path[0])
            save_demonstration(lab, lab_desk(lab, lab->scene->type)->path, true);
        else
            save_under_new_name(lab, SAVE_SCENE);
        break;
    case COMMAND_SCREENSHOT: take_screenshot(lab); break;
    case COMMAND_LANGUAGE: lab_set_language(lab, (current_language() + 1) % LANGUAGE_COUNT); break;
    default: screen->on[command] = !screen->on[command];
    }
}

static bool examples_key(Lab *lab, Key key) {
    Screen *screen = &lab->screen;
    if (screen->popup != POPUP_EXAMPLES || ((key < KEY_LEFT || key > KEY_DOWN) && key != KEY_ENTER))
        return false;
    screen->example_focus = (screen->example_focus + screen->example_count +
                             (int)(arrow_direction(key).x + arrow_direction(key).y)) %
                            screen->example_count;
    if (key == KEY_ENTER)
        lab_open_example(lab, screen->example_focus);
    return true;
}

static bool is_pan_key(const Lab *lab, Key key) {
    return key & KEY_SHIFT && carom_length(arrow_direction(key)) > 0 && lab_can(lab, COMMAND_ZOOM_IN);
}

/* Only a key that changes what happens is an edit, and costs the timeline its future. */
static void scene_key(Lab *lab, Key key) {
    uint64_t before = scene_hash(lab->scene);
    size_t count = ball_count(lab->scene);
    bool playing = lab->scene->type->played && scene_key_is_action(lab->scene, key);
    if (!playing)
        lab_expect_edit(lab);
    bool known = scene_press(lab->scene, key == KEY_BACKSPACE ? KEY_DELETE : key);
    bool changed = known && scene_hash(lab->scene) != before;
    if (changed && !playing)
        lab_commit_edit(lab);
    lab->rearranged = lab->rearranged || (changed && !playing && scene_key_is_action(lab->scene, key));
    lab_edited(lab, changed || (known && !lab_can(lab, COMMAND_NEWEST)));
    if (count != ball_count(lab->scene))
        lab_zoom(lab, 1, carom_xy(0, 0)); /* the field may have shrunk under the camera */
}

/* The editor has the keys that it knows. Whatever would move time leaves it first. */
static bool editing_key(Lab *lab, Key key) {
    CommandId command = command_for(key);
    bool changed = false;
    if (!lab->screen.on[COMMAND_EDIT] || lab->screen.popup != POPUP_NONE)
        return false;
    lab_expect_edit(lab);
    if (!editor_key(&lab->editor, lab->scene, key, &changed)) {
        if (command < COMMAND_EXAMPLES ||
            (command >= COMMAND_CODE && command <= COMMAND_NEXT_STUCK && command != COMMAND_EDIT) ||
            command == COMMAND_INSPECT) {
            editor_key(&lab->editor, lab->scene, KEY_ENTER, &changed); /* which ends an outline */
            lab_finish_edit(lab, changed);
            lab->screen.on[COMMAND_EDIT] = false;
        }
        return command == COMMAND_COUNT && (key < '1' || key > '9');
    }
    lab_finish_edit(lab, changed);
    return true;
}

void lab_key(Lab *lab, Key key) {
    CommandId command = command_for(key);
    bool edited = false;
    if (dialog_key(lab, key) || examples_key(lab, key) || editing_key(lab, key))
        return;
    if (command < COMMAND_EXAMPLES || command > COMMAND_CLOSE)
        lab->screen.popup =
            command == COMMAND_LANGUAGE && lab->screen.popup != POPUP_TOOLS ? lab->screen.popup : POPUP_NONE;
    if (lab->inspector.ball >= 0)
        lab_expect_edit(lab);
    if (inspector_key(&lab->inspector, lab->scene, key, &edited)) {
        lab->rearranged = lab->rearranged || edited;
        lab_finish_edit(lab, edited);
    } else if (command < COMMAND_COUNT) {
        if (lab_can(lab, command))
            run_command(lab, command);
    } else if (is_pan_key(lab, key)) {
        lab_pan(lab, carom_scale(arrow_direction(key), lab->scene->width / lab->screen.camera.zoom / 16));
    } else if (key >= '1' && key <= '9') {
        for (int i = 0; scene_types[i]; i++)
            if (key == scene_digit(i))
                lab_open_scene(lab, scene_types[i]);
    } else if (lab->scene->type->example.name && key == lab->scene->type->example.key) {
        const Asset *example = example_named(lab->scene->type->example.name);
        lab_open_example(lab, (int)(example - example_assets));
    } else {
        scene_key(lab, key);
    }
}

bool lab_key_repeats(const Lab *lab, Key key) {
    if (lab->inspector.typing || lab->screen.popup >= POPUP_QUESTION)
        return key == KEY_BACKSPACE;
    if (lab->screen.on[COMMAND_EDIT] && !(key & KEY_CONTROL))
        return key >= KEY_LEFT && key <= KEY_DOWN;
    if (lab->inspector.ball >= 0 && key >= KEY_LEFT && key <= KEY_DOWN)
        return key == KEY_LEFT || key == KEY_RIGHT;
    CommandId command = command_for(key);
    return command < COMMAND_COUNT ? commands[command].repeats
                                   : is_pan_key(lab, key) || scene_key_repeats(lab->scene, key);
}
