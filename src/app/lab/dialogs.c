#include "app/lab/dialogs.h"

#include "app/files/json_file.h"
#include "app/lab/desks.h"
#include "app/lab/saving.h"
#include "framework/controls.h"

#include <stdlib.h>
#include <string.h>

static void ask(Lab *lab, Popup popup, Errand errand, TextId title, Phrase words, TextId agree) {
    lab->screen.popup = popup;
    lab->screen.dialog = (Dialog){title, agree, words, .selected = true};
    lab->errand = errand;
}

void ask_for_setting(Lab *lab, int index) {
    const Setting *setting = &lab->scene->type->settings[index];
    ask(lab, POPUP_TYPING, ERRAND_SETTING, setting->label, plainly(T_TYPE_A_NUMBER), T_SET);
    copy_text(lab->screen.dialog.typed.text, sizeof(Phrase),
              brief(setting_value(setting, lab->scene), 12).text);
    lab->errand_index = index;
}

void ask_for_property(Lab *lab, int property) {
    ask(lab, POPUP_TYPING, ERRAND_PROPERTY, property_label(property),
        plainly(property >= PROPERTY_TITLE ? T_TYPE_WORDS : T_TYPE_A_NUMBER), T_SET);
    lab->screen.dialog.typed = property_text(&lab->editor, lab->scene, property);
    lab->errand_index = property;
}

void ask_for_name(Lab *lab) {
    ask(lab, POPUP_TYPING, ERRAND_NAME, T_SAVE_AS, say(T_TYPE_A_NAME, lab->folder), T_SAVE);
}

static void add_choice(void *context, const char *path) {
    Lab *lab = context;
    Dialog *dialog = &lab->screen.dialog;
    size_t length = strlen(path);
    bool listed = dialog->count == MOST_CHOICES || length < 5 || strcmp(path + length - 5, ".json") != 0;
    for (int i = 0; i < dialog->count; i++)
        listed = listed || strcmp(dialog->choices[i], path) == 0;
    if (listed || system_path_kind(path) != PATH_FILE)
        return;
    snprintf(lab->files[dialog->count], PATH_ROOM, "%s", path);
    dialog->choices[dialog->count] = lab->files[dialog->count];
    dialog->count++;
}

void ask_for_file(Lab *lab) {
    ask(lab, POPUP_FILES, ERRAND_OPEN, T_OPEN, say(T_NO_FILES, lab->folder), T_OPEN);
    for (int i = 0; i < MOST_RECENT; i++)
        add_choice(lab, lab->memory.recent[i]);
    system_list(lab->folder, add_choice, lab);
}

void lab_quit(Lab *lab) {
    const SceneType *type = lab->asks ? lab_unsaved(lab, NULL) : NULL;
    lab->quit = !type || (lab->screen.popup == POPUP_QUESTION && lab->errand == ERRAND_QUIT);
    if (!lab->quit)
        ask(lab, POPUP_QUESTION, ERRAND_QUIT, T_UNSAVED, say(T_UNSAVED_IN, text(type->tab)), T_QUIT_ANYWAY);
}

static void open_over(Lab *lab, Scene *scene) {
    if (scene && lab->asks && lab_unsaved(lab, scene->type)) {
        scene_free(lab->waiting);
        lab->waiting = scene;
        ask(lab, POPUP_QUESTION, ERRAND_OPEN, T_UNSAVED, say(T_UNSAVED_IN, text(scene->type->tab)),
            T_OPEN_ANYWAY);
    } else if (scene) {
        lab_open(lab, scene);
    }
}

void lab_open_file(Lab *lab, const char *path) {
    Phrase problem;
    Scene *scene = lab_read(lab, input_name(path), load_json(path, &problem), &problem);
    lab->screen.popup = POPUP_NONE;
    if (scene)
        memory_note_file(&lab->memory, path);
    open_over(lab, scene);
}

void lab_open_example(Lab *lab, int index) {
    lab->screen.popup = POPUP_NONE;
    lab->notice.text[0] = '\0';
    if (lab_example(lab, index))
        open_over(lab, scene_copy(lab->examples[index]));
}

void dialog_type(Lab *lab, const char *words) {
    Dialog *dialog = &lab->screen.dialog;
    size_t length = dialog->selected ? 0 : strlen(dialog->typed.text);
    if (lab->screen.popup == POPUP_TYPING)
        copy_text(dialog->typed.text + length, sizeof dialog->typed.text - length, words);
    dialog->selected = false;
}

static double typed_number(const Dialog *dialog) {
    Phrase typed = dialog->typed;
    char *comma = strchr(typed.text, ',');
    char *end = NULL;
    if (comma && strspn(comma + 1, "0123456789") != 3) /* 1,000 could be either, and is refused */
        *comma = '.';
    double value = strtod(typed.text, &end);
    return end > typed.text && !end[strspn(end, " ")] ? value : NAN;
}

static bool set_typed(Scene *scene, const Setting *setting, double value) {
    double low = setting->name ? setting->low : -LARGEST;
    double high = setting->name ? setting->high : LARGEST;
    bool whole = setting->kind == SETTING_WHOLE;
    if (value >= low && value <= high && (!whole || value == floor(value)))
        return scene_set(scene, setting, value);
    return scene_fail(
        scene, say(T_MUST_BE, text(setting->label),
                   say(whole ? T_A_WHOLE_NUMBER : T_A_NUMBER, brief(low, 9).text, brief(high, 9).text).text));
}

static void save_by_name(Lab *lab, const char *name) {
    size_t length = strlen(name);
    bool absolute = name[0] == '/' || (name[0] && name[1] == ':');
    bool ended = length > 5 && strcmp(name + length - 5, ".json") == 0;
    snprintf(lab->errand_path, PATH_ROOM, "%s%s%s%s", absolute ? "" : lab->folder, absolute ? "" : "/", name,
             ended ? "" : ".json");
    if (length == 0)
        ask_for_name(lab);
    else if (system_path_kind(lab->errand_path) != PATH_ABSENT)
        ask(lab, POPUP_QUESTION, ERRAND_REPLACE, T_SAVE_AS, say(T_FILE_EXISTS, lab->errand_path), T_REPLACE);
    else
        save_demonstration(lab, lab->errand_path, false);
}

static void agree(Lab *lab, Popup popup) {
    Dialog dialog = lab->screen.dialog;
    if (lab->errand == ERRAND_SETTING || lab->errand == ERRAND_PROPERTY) {
        lab_expect_edit(lab);
        bool changed =
            lab->errand == ERRAND_SETTING
                ? set_typed(lab->scene, &lab->scene->type->settings[lab->errand_index], typed_number(&dialog))
                : property_set(&lab->editor, lab->scene, lab->errand_index, typed_number(&dialog),
                               dialog.typed.text);
        lab_finish_edit(lab, changed);
        lab_zoom(lab, 1, carom_xy(0, 0));
    } else if (lab->errand == ERRAND_NAME) {
        save_by_name(lab, dialog.typed.text);
    } else if (lab->errand == ERRAND_REPLACE) {
        save_demonstration(lab, lab->errand_path, true);
    } else if (lab->errand == ERRAND_QUIT) {
        lab->quit = true;
    } else if (popup == POPUP_QUESTION) {
        lab_open(lab, lab->waiting);
        lab->waiting = NULL;
    } else if (dialog.count > 0) {
        lab_open_file(lab, dialog.choices[dialog.focus]);
    }
}

bool dialog_key(Lab *lab, Key key) {
    Dialog *dialog = &lab->screen.dialog;
    Popup popup = lab->screen.popup;
    if (popup < POPUP_QUESTION)
        return false;
    if (key == KEY_ENTER || key == KEY_ESCAPE)
        lab->screen.popup = POPUP_NONE;
    if (key == KEY_ENTER) {
        agree(lab, popup);
    } else if (key == KEY_BACKSPACE || key == KEY_DELETE) {
        size_t length = dialog->selected ? 0 : strlen(dialog->typed.text);
        while (length > 0 && (dialog->typed.text[--length] & 0xC0) == 0x80)
            continue;
        dialog->typed.text[length] = '\0';
        dialog->selected = false;
    } else if (key >= KEY_LEFT && key <= KEY_DOWN) {
        dialog->focus = (int)within(dialog->focus + arrow_direction(key).y, 0, fmax(dialog->count - 1, 0));
        dialog->selected = false;
    } else if (key >= ' ' && key <= '~') {
        dialog_type(lab, (char[]){(char)key, '\0'});
    }
    return true;
}
