/* Who gets a key: an open popup, the mode, a ball's card, the scene's actions, any other command, and last
 * the scene's controls. */
#include "document/assets.h"
#include "ui/modes/mode.h"
#include "ui/tabs.h"

/* NULL if it is the scene's. While a popup is open the editor gets no keys, since its letters would hide
 * those that close the popup. */
static const Command *command_for(const Lab *lab, Key key) {
    const Mode *mode = mode_of(lab);
    const Command *found = lab->popup && mode->silences_scene ? NULL : command_for_key(lab, &mode->keys, key);
    if (!found && lab->inspector.ball >= 0)
        found = command_for_key(lab, &card_keys, key);
    if (found || scene_action(lab_scene(lab), key))
        return found;
    return command_for_key(lab, &(CommandGroup){NULL, commands, COMMAND_COUNT}, key);
}

static bool run_action(Scene *run, const Edit *edit) {
    return scene_action(run, edit->key)->run(run, edit->key);
}

static bool adjust(Scene *run, const Edit *edit) {
    const Control *control = scene_control(run, edit->key);
    return scene_adjust(run, control, edit->key == control->more ? 1 : -1);
}

static void give_to_scene(Lab *lab, Key key) {
    Scene *scene = lab_scene(lab);
    const Action *action = scene_action(scene, key);
    const Control *control = scene_control(scene, key);
    if (action && action->example) {
        /* The button promises the example as it comes, and from its start. */
        int tab = TAB_EXAMPLES + (int)(example_named(action->example) - example_assets);
        if (lab_put(lab, tab, lab_tab(lab, tab)))
            lab_visit(lab, tab);
        if (lab->tab == tab && lab_document(lab)->revision > 0)
            lab_reset_lesson(lab);
    } else if (action && scene->type->played) {
        if (action->run(scene, key))
            document_touch(lab_document(lab));
        lab_check(lab, true);
    } else if (action) {
        lab_edit(lab, (Edit){run_action, .key = key});
    } else if (control) {
        lab_edit(lab, (Edit){adjust, control_setting(scene, control), .key = key});
    }
}

void lab_press(Lab *lab, const Command *command, Key key) {
    if (command) {
        run_command(lab, command, key);
        if (command->popup && lab->popup && popup_of(lab)->open)
            popup_of(lab)->open(lab);
        return;
    }
    lab->popup = POPUP_NONE;
    if (!mode_of(lab)->silences_scene)
        give_to_scene(lab, key);
}

void lab_key(Lab *lab, Key key) {
    if (!lab->popup || !popup_of(lab)->key || !popup_of(lab)->key(lab, key))
        lab_press(lab, command_for(lab, key), key);
}

bool lab_key_repeats(const Lab *lab, Key key) {
    const Command *command = command_for(lab, key);
    const Action *action = scene_action(lab_scene(lab), key);
    const Control *control = scene_control(lab_scene(lab), key);
    if (lab->popup && popup_of(lab)->key)
        return key == KEY_BACKSPACE && lab_typing(lab);
    return command ? command->flags & REPEATS : action ? action->repeats : control && control->by > 0;
}
