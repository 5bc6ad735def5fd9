/* A scene's controls as rows of a sidebar. A click's `index` is its control's place in the scene's list. */
#include "ui/panels/panels.h"

static bool set_value(Scene *run, const Edit *edit) {
    return field_allows(edit->setting, edit->value, &run->problem) &&
           scene_set(run, edit->setting, edit->value);
}

static const Field *clicked_setting(const Lab *lab, const Click *click) {
    return control_setting(lab_scene(lab), &lab_scene(lab)->type->controls[click->index]);
}

static void choose(Lab *lab, const Click *click) {
    lab_edit(lab, (Edit){set_value, clicked_setting(lab, click), .value = click->value});
}

static void type_setting(Lab *lab, const Click *click) {
    const Field *setting = clicked_setting(lab, click);
    ask_for_value(lab, setting, format_digits(field_value(setting, lab_scene(lab)), 12).text,
                  (Edit){set_value, setting});
}

Click typing_click(const Scene *scene, const Control *control) {
    return (Click){CLICK_BUTTON, (int)(control - scene->type->controls), .act = type_setting};
}

void put_choices(View *view, Rect rect, const Scene *scene, const Control *control) {
    const Field *setting = control_setting(scene, control);
    int index = (int)(control - scene->type->controls);
    double value = field_value(setting, scene);
    paint_round_rect(&view->canvas, rect, 6, solid(COLOR_CONTROL));
    double spare = rect.width;
    for (int i = (int)setting->low; i <= (int)setting->high; i++)
        spare -= width_of_text(view, TYPE_BODY, _(setting->choices[i].label));
    for (int i = (int)setting->low; i <= (int)setting->high; i++) {
        const char *label = _(setting->choices[i].label);
        Rect part = cut_left(&rect, width_of_text(view, TYPE_BODY, label) + spare / choice_count(setting));
        put_button(view, part, (Click){CLICK_BUTTON, index, i, choose}, _(setting->label),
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

void put_control(View *view, Rect *column, const Scene *scene, const Control *control) {
    const Field *setting = control_setting(scene, control);
    double value = field_value(setting, scene);
    Rect row = inset(cut_row(view, column, 30, 24), 0, is_cramped(view) ? 1 : 2);
    Rect keys = cut_left(&row, fmax(39, width_of_text(view, TYPE_SMALL, key_label(control->more).text) + 9));
    put_key(view, &keys, control->more);
    if (control->less)
        put_key(view, &keys, control->less);
    cut_left(&row, 5);

    if (setting->kind == FIELD_CHOICE) {
        int count = choice_count(setting);
        put_choices(view, count > 3 ? row : cut_right(&row, count > 2 ? 156 : 116), scene, control);
        if (count > 3)
            return;
    } else if (setting->kind == FIELD_FLAG) {
        put_button(view, inset(row, -4, 0), key_click(control->more), NULL, COLOR_NONE);
        put_switch(view, cut_right(&row, 36), value != 0);
    } else {
        Word shown = setting->kind == FIELD_WHOLE ? number(value, 0) : measured(value);
        Rect middle = put_stepper(view, cut_right(&row, 116), key_click(control_less_key(control)),
                                  key_click(control->more), shown.text);
        add_region(view, middle, typing_click(scene, control), _("Click to type a value"));
    }
    cut_right(&row, 4);
    put_text(view, row, TYPE_BODY, ALIGN_LEFT, COLOR_TEXT, _(setting->label));
}
