/* The editor's buttons, two to a row, and the values that can be typed. */
#include "ui/panels/panels.h"

#include "ui/dialog.h"

typedef struct Grid {
    Rect column, row; /* what is left of each */
    double height;
} Grid;

static Rect next_cell(Grid *grid, bool wide) {
    if (wide || grid->row.width < 2)
        grid->row = cut_top(&grid->column, grid->height);
    return cut_left(&grid->row, grid->column.width / (wide ? 1 : 2));
}

static void next_section(Grid *grid) {
    cut_top(&grid->column, 5);
    grid->row.width = 0;
}

static void type_property(Lab *lab, const Click *click) {
    TextId property = (TextId)click->index;
    ask_for_value(lab, property, click->value ? T_TYPE_WORDS : T_TYPE_A_NUMBER,
                  property_text(&lab->editor, lab_scene(lab), property).text,
                  (Edit){set_property, .tool = &lab->editor, .index = click->index});
}

static void put_property(View *view, Grid *grid, TextId property, const char *value) {
    bool words = property == T_TITLE || property == T_CAPTION;
    Rect button = inset(next_cell(grid, words), 2, 2);
    put_button(view, button, (Click){CLICK_BUTTON, (int)property, words, type_property}, T_NONE, COLOR_FIELD);
    button = inset(button, 8, 0);
    put_text(view, cut_right(&button, button.width * (words ? 0.75 : 0.4)), TYPE_BODY, ALIGN_RIGHT,
             COLOR_TEXT, value);
    put_text(view, button, TYPE_BODY, ALIGN_LEFT, COLOR_MUTED, text(property));
}

void paint_editor_sidebar(View *view, const Lab *lab) {
    static const TextId properties[] = {T_VX,      T_VY,          T_SPIN,        T_REVERSE_AFTER,
                                        T_RADIUS,  T_MASS,        T_FIELD_WIDTH, T_FIELD_HEIGHT,
                                        T_GRAVITY, T_RESTITUTION, T_TITLE,       T_CAPTION};
    static const TextId hints[] = {
        [TOOL_SELECT] = T_SELECT_HINT, [TOOL_BALL] = T_ROUND_HINT,   [TOOL_RECT] = T_RECT_HINT,
        [TOOL_CIRCLE] = T_ROUND_HINT,  [TOOL_CHAIN] = T_POINTS_HINT, [TOOL_POLYGON] = T_POINTS_HINT,
        [TOOL_GAS] = T_GAS_HINT};
    Grid grid = {inset(view->sidebar, 10, 4)};
    Rect head = cut_top(&grid.column, 30);
    put_action(view, cut_right(&head, head.width / 2), command_click(command_with(lab, KEY_SPACE)), T_RUN_IT,
               false);
    put_text(view, inset(head, 4, 0), TYPE_HEADING, ALIGN_LEFT, COLOR_TEXT, text(T_THE_START));
    grid.height = floor(within((grid.column.height - 70) / 12, 23, 34));
    for (const char *key = "zysn"; *key; key++)
        put_command(view, next_cell(&grid, false), lab, command_with(lab, KEY_CONTROL | *key));
    next_section(&grid);
    FOR_EACH_COMMAND (command, lab)
        if (command->group == T_EDITOR && !(command->flags & HELP_ONLY) && command_enabled(lab, command) &&
            (command->label != T_FIXED || !bodies_of(lab_scene(lab))->scenery))
            put_command(view, next_cell(&grid, false), lab, command);
    next_section(&grid);
    for (int i = 0; i < COUNT_OF(properties); i++) {
        Phrase value = property_text(&lab->editor, lab_scene(lab), properties[i]);
        if (value.text[0])
            put_property(view, &grid, properties[i], value.text);
    }
    bool handles = lab->editor.tool == TOOL_SELECT && selection_of(&lab->editor, lab_scene(lab)).count > 0;
    put_paragraph(view, inset(grid.column, 4, 6), TYPE_SMALL, COLOR_AMBER,
                  text(handles ? T_SELECTED_HINT : hints[lab->editor.tool]));
}
