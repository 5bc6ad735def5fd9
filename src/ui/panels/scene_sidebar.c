/* Beside the field: what is shown, the live numbers, and the scene's controls. */
#include "ui/panels/panels.h"

#include "model/controls.h"
#include "ui/dialog.h"

static void put_verdict(View *view, Rect *column, const Scene *scene) {
    Rect pill = cut_top(column, 38);
    bool hit = scene->type->outcome(scene);
    paint_round_rect(&view->canvas, pill, 8, solid(hit ? COLOR_AMBER : COLOR_CONTROL));
    put_text(view, pill, TYPE_TITLE, ALIGN_CENTER, hit ? COLOR_FIELD : COLOR_TEXT,
             text(scene->type->verdicts[hit]));
    cut_top(column, 8);
}

/* A marked row has a bar beside it and bold type, as well as its colour. */
static void put_readout(View *view, Rect row, const Readout *readout) {
    Type type = readout->marked ? TYPE_STRONG : TYPE_BODY;
    if (readout->marked)
        paint_round_rect(&view->canvas, (Rect){row.x - 9, row.y + 3, 3, row.height - 6}, 1,
                         solid(COLOR_AMBER));
    Rect value = cut_right(&row, fmin(width_of_text(view, type, readout->value.text), row.width * 0.7));
    cut_right(&row, 6);
    put_text(view, row, TYPE_BODY, ALIGN_LEFT, readout->marked ? COLOR_TEXT : COLOR_MUTED, readout->label);
    put_text(view, value, type, ALIGN_RIGHT, readout->marked ? COLOR_AMBER : COLOR_TEXT, readout->value.text);
}

static bool set_value(Scene *run, const Edit *edit) {
    const Field *setting = edit->setting;
    return check_typed(run, setting->label, edit->value, setting->low, setting->high,
                       setting->kind == FIELD_WHOLE) &&
           scene_set(run, setting, edit->value);
}

static void choose(Lab *lab, const Click *click) {
    lab_edit(lab, (Edit){set_value, &lab_scene(lab)->type->settings[click->index], .value = click->value});
}

static void type_setting(Lab *lab, const Click *click) {
    const Field *setting = &lab_scene(lab)->type->settings[click->index];
    ask_for_value(lab, setting->label, T_TYPE_A_NUMBER,
                  format_digits(field_value(setting, lab_scene(lab)), 12).text, (Edit){set_value, setting});
}

void put_choices(View *view, Rect rect, const Scene *scene, const Field *setting) {
    int index = (int)(setting - scene->type->settings);
    double value = field_value(setting, scene);
    paint_round_rect(&view->canvas, rect, 6, solid(COLOR_CONTROL));
    double spare = rect.width;
    for (int i = (int)setting->low; i <= (int)setting->high; i++)
        spare -= width_of_text(view, TYPE_BODY, text(setting->choices[i].label));
    for (int i = (int)setting->low; i <= (int)setting->high; i++) {
        const char *label = text(setting->choices[i].label);
        Rect part = cut_left(&rect, width_of_text(view, TYPE_BODY, label) + spare / choice_count(setting));
        put_button(view, part, (Click){CLICK_BUTTON, index, i, choose}, setting->label,
                   i == value ? COLOR_BLUE : COLOR_NONE);
        put_text(view, part, TYPE_BODY, ALIGN_CENTER, i == value ? COLOR_FIELD : COLOR_TEXT, label);
    }
}

static void put_switch(View *view, Rect rect, bool on) {
    rect = inset(cut_right(&rect, 34), 0, (rect.height - 18) / 2);
    paint_round_rect(&view->canvas, rect, rect.height / 2, solid(on ? COLOR_BLUE : COLOR_HOVER));
    carom_vector knob = {on ? rect.x + rect.width - rect.height / 2 : rect.x + rect.height / 2,
                         rect_center(rect).y};
    paint_shape(&view->canvas, &knob, 1, rect.height / 2 - 3, solid(on ? COLOR_FIELD : COLOR_MUTED));
}

void put_setting(View *view, Rect *column, const Scene *scene, const Field *setting) {
    int index = (int)(setting - scene->type->settings);
    double value = field_value(setting, scene);
    Rect row = inset(cut_row(view, column, 30, 24), 0, is_cramped(view) ? 1 : 2);
    Rect keys = cut_left(&row, fmax(39, width_of_text(view, TYPE_SMALL, key_label(setting->more).text) + 9));
    put_key(view, &keys, setting->more);
    if (setting->less)
        put_key(view, &keys, setting->less);
    cut_left(&row, 5);

    if (setting->kind == FIELD_CHOICE) {
        int count = choice_count(setting);
        put_choices(view, count > 3 ? row : cut_right(&row, count > 2 ? 156 : 116), scene, setting);
        if (count > 3)
            return;
    } else if (setting->kind == FIELD_FLAG) {
        put_button(view, inset(row, -4, 0), key_click(setting->more), T_NONE, COLOR_NONE);
        put_switch(view, cut_right(&row, 36), value != 0);
    } else {
        Word shown = fabs(value) >= 1000 ? number(value, 0) : format_digits(value, 3);
        Rect middle = put_stepper(view, cut_right(&row, 116), key_click(setting_less_key(setting)),
                                  key_click(setting->more), shown.text);
        add_region(view, middle, (Click){CLICK_BUTTON, index, .act = type_setting}, T_TYPE_TIP);
    }
    cut_right(&row, 4);
    put_text(view, row, TYPE_BODY, ALIGN_LEFT, COLOR_TEXT, text(setting->label));
}

/* Two to a row, but a whole row for an example. */
static void put_actions(View *view, Rect *column, const Scene *scene) {
    Rect row = {0};
    FOR_EACH_ACTION (action, scene->type) {
        if (action->hidden || (action->listed && !action->listed(scene)))
            continue;
        if (row.width < 2 || action->example)
            row = inset(cut_row(view, column, 34, 28), -2, 0);
        double width = action->example ? row.width : column->width / 2 + 2;
        put_action(view, cut_left(&row, width), key_click(action->keys[0]), action->label, false);
    }
}

/* The controls come before the numbers, whose count changes: a button must not move under the pointer. */
void paint_scene_sidebar(View *view, const Lab *lab) {
    const Scene *scene = lab_scene(lab);
    const DrawList *drawing = &lab->drawing;
    bool cramped = is_cramped(view);
    Rect column = open_column(view);

    cut_top(&column,
            put_paragraph(view, column, cramped ? TYPE_HEADING : TYPE_TITLE, COLOR_TEXT, scene_title(scene)) +
                2);
    put_words(view, &column, cramped ? TYPE_SMALL : TYPE_BODY, COLOR_PROSE, scene_caption(scene));
    put_rule(view, &column);
    for (int choices = 1; choices >= 0; choices--)
        FOR_EACH_SETTING (setting, scene->type)
            if (setting_listed(scene, setting) && (setting->kind == FIELD_CHOICE) == choices)
                put_setting(view, &column, scene, setting);
    put_actions(view, &column, scene);
    Rect row = inset(cut_row(view, &column, 34, 28), -2, 0);
    const Command *edit = command_with(lab, KEY_CONTROL | 'e');
    if (command_enabled(lab, edit))
        put_command(view, cut_right(&row, row.width / (scene->type->explain ? 2 : 1)), lab, edit);
    if (scene->type->explain)
        put_command(view, row, lab, command_with(lab, 'j'));
    put_rule(view, &column);
    if (scene->type->verdicts[0])
        put_verdict(view, &column, scene);
    for (int i = 0; i < drawing->readout_count; i++)
        put_readout(view, cut_row(view, &column, 22, 18), &drawing->readouts[i]);
    double hint = put_paragraph(view, column, TYPE_SMALL, COLOR_NONE, text(scene->type->hint));
    if (column_length(view, column) + hint + 26 < view->sidebar.height) { /* the help has it too */
        put_rule(view, &column);
        put_words(view, &column, TYPE_SMALL, COLOR_MUTED, text(scene->type->hint));
    }
    close_column(view, column);
}
