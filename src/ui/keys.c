/* Who gets a key: an open popup, then the editor, the ball's card or a trial, then any other command, and
 * last the scene. */
#include "document/assets.h"
#include "model/controls.h"
#include "ui/dialog.h"
#include "ui/files.h"
#include "ui/input.h"

/* NULL if it is the scene's. */
static const Command *command_for(const Lab *lab, Key key) {
    bool editing = lab->sidebar == SIDEBAR_EDITOR && !lab->popup;
    TextId first = editing                    ? T_EDITOR
                   : lab->inspector.ball >= 0 ? T_CARD
                   : lab_trying(lab)          ? T_TRYING
                                              : T_NONE;
    const Command *found = NULL;
    FOR_EACH_COMMAND (command, lab)
        if (command->group == first && is_among_keys(key, command->keys) &&
            (!found || command_enabled(lab, command)))
            found = command;
    return found ? found : scene_action(lab_scene(lab), key) ? NULL : command_with(lab, key);
}

static bool run_action(Scene *run, const Edit *edit) {
    return scene_action(run, edit->key)->run(run, edit->key);
}

static bool adjust(Scene *run, const Edit *edit) {
    return scene_adjust(run, edit->setting, edit->key == edit->setting->more ? 1 : -1);
}

static void give_to_scene(Lab *lab, Key key) {
    Scene *scene = lab_scene(lab);
    const Action *action = scene_action(scene, key);
    const Field *setting = scene_control(scene, key);
    if (action && action->example) {
        lab_open_example(lab, (int)(example_named(action->example) - example_assets));
    } else if (action && scene->type->played) {
        if (action->run(scene, key))
            document_touch(lab->document);
        lab_check(lab, true);
    } else if (action || setting) {
        lab_edit(lab, (Edit){action ? run_action : adjust, setting, .key = key});
    }
}

void lab_press(Lab *lab, const Command *command, Key key) {
    const Popup *open = lab->popup;
    unsigned flags = command ? command->flags : 0;
    lab->popup = flags & KEEPS_POPUP ? open : NULL;
    if (flags & LEAVES_EDITOR)
        lab_leave_editor(lab);
    if (flags & KEEPS_OUTLINE)
        lab_keep_outline(lab);
    if (!command && lab->sidebar != SIDEBAR_EDITOR)
        give_to_scene(lab, key);
    if (!command || !command_enabled(lab, command))
        return;
    int argument = flags & TAKES_KEY ? key : command->argument;
    if (command->popup && command->popup != open)
        lab->popup = command->popup;
    if (command->run)
        command->run(lab);
    else if (command->run_with)
        command->run_with(lab, argument);
    else if (command->edit)
        lab_edit(lab, (Edit){command->edit, .tool = &lab->editor, .index = argument});
}

void lab_key(Lab *lab, Key key) {
    if (!lab->popup || !lab->popup->key || !lab->popup->key(lab, key))
        lab_press(lab, command_for(lab, key), key);
}

bool lab_key_repeats(const Lab *lab, Key key) {
    const Command *command = command_for(lab, key);
    const Action *action = scene_action(lab_scene(lab), key);
    const Field *setting = scene_control(lab_scene(lab), key);
    if (lab->popup && lab->popup->key)
        return key == KEY_BACKSPACE && lab_typing(lab);
    return command ? command->flags & REPEATS : action ? action->repeats : setting && setting->by > 0;
}
