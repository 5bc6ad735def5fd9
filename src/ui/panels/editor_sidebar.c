/* The editor's buttons, two to a row, and the values that can be typed. */
#include "ui/panels/panels.h"

#include "model/controls.h"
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
    cut_top(&grid->column, grid->row.height > 0 ? 5 : 0);
    grid->row = (Rect){0};
}

static void type_property(Lab *lab, const Click *click) {
    TextId property = (TextId)click->index;
    ask_for_value(lab, property, click->value ? T_TYPE_WORDS : T_TYPE_A_NUMBER,
                  property_text(&lab->editor, lab_scene(lab), property).text,
                  (Edit){set_property, .tool = &lab->editor, .index = click->index});
}

static void put_property(View *view, Grid *grid, TextId property, const char *value) {
    bool words = is_in_words(property);
    Rect button = inset(next_cell(grid, words), 2, 2);
    put_button(view, button, (Click){CLICK_BUTTON, (int)property, words, type_property}, T_NONE, COLOR_FIELD);
    button = inset(button, 8, 0);
    double room =
        fmax(button.width - width_of_text(view, TYPE_BODY, text(property)) - 8, button.width * 0.35);
    put_text(view, cut_right(&button, fmin(width_of_text(view, TYPE_BODY, value), room)), TYPE_BODY,
             ALIGN_RIGHT, COLOR_TEXT, value);
    put_text(view, button, TYPE_BODY, ALIGN_LEFT, COLOR_MUTED, text(property));
}

static void put_properties(View *view, Grid *grid, const Lab *lab, const TextId *properties) {
    next_section(grid);
    for (; *properties; properties++) {
        Phrase value = property_text(&lab->editor, lab_scene(lab), *properties);
        if (value.text[0])
            put_property(view, grid, *properties, value.text);
    }
}

/* The tools, or else what can be done with the selection. */
static void put_commands(View *view, Grid *grid, const Lab *lab, bool tools) {
    next_section(grid);
    FOR_EACH_COMMAND (command, lab)
        if (command->group == T_EDITOR && !(command->flags & HELP_ONLY) && command_enabled(lab, command) &&
            !(command->flags & ON_SELECTION) == tools &&
            (command->label != T_FIXED || !bodies_of(lab_scene(lab))->scenery))
            put_command(view, next_cell(grid, false), lab, command);
}

static TextId hint_for(const Editor *editor, const Scene *scene) {
    static const TextId hints[] = {
        [TOOL_SELECT] = T_SELECT_HINT,  [TOOL_BALL] = T_ROUND_HINT,   [TOOL_RECT] = T_RECT_HINT,
        [TOOL_CIRCLE] = T_ROUND_HINT,   [TOOL_CHAIN] = T_POINTS_HINT, [TOOL_POLYGON] = T_POINTS_HINT,
        [TOOL_GAS] = T_GAS_HINT,        [TOOL_PEGS] = T_PEGS_HINT,    [TOOL_EMITTER] = T_EMITTER_HINT,
        [TOOL_COUNTER] = T_COUNTER_HINT};
    Selection s = selection_of(editor, scene);
    return editor->tool != TOOL_SELECT || s.count == 0 ? hints[editor->tool]
           : s.count == 1 && s.counter                 ? T_COUNTER_HINT
                                                       : T_SELECTED_HINT;
}

void paint_editor_sidebar(View *view, const Lab *lab) {
    static const TextId of_tool[] = {T_BALLS, T_PEG_GAP, T_PEG_RADIUS, T_NONE};
    static const TextId of_things[] = {T_NAME,   T_X,      T_Y,      T_WIDTH, T_HEIGHT,  T_COLUMNS,
                                       T_RATE,   T_IN_ALL, T_VX,     T_VY,    T_SPIN,    T_REVERSE_AFTER,
                                       T_RADIUS, T_MASS,   T_SPREAD, T_TITLE, T_CAPTION, T_NONE};
    static const TextId of_motion[] = {T_GRAVITY, T_RESTITUTION, T_NONE};
    const Scene *scene = lab_scene(lab);
    const Field *rule = setting_named(scene->type, "rule");
    Grid grid = {inset(open_column(view), -6, -4),
                 .height = floor(clamp((view->sidebar.height - 90) / 18, 23, 32))};
    Rect head = cut_top(&grid.column, 30);
    put_action(view, cut_right(&head, head.width / 2), command_click(command_with(lab, KEY_SPACE)), T_RUN_IT,
               false);
    put_text(view, inset(head, 4, 0), TYPE_HEADING, ALIGN_LEFT, COLOR_TEXT, text(T_THE_START));
    for (const char *key = "zysn"; *key; key++)
        put_command(view, next_cell(&grid, false), lab, command_with(lab, KEY_CONTROL | *key));
    if (rule) {
        next_section(&grid);
        put_choices(view, inset(next_cell(&grid, true), 2, 2), scene, rule);
        put_properties(view, &grid, lab, of_motion);
    }
    put_commands(view, &grid, lab, true);
    put_properties(view, &grid, lab, of_tool);
    if (!lab->editor.has_block || lab->editor.tool == TOOL_GAS) /* pegs have their own */
        put_properties(view, &grid, lab, of_things);
    put_commands(view, &grid, lab, false);
    Rect rest = inset(grid.column, 4, 6);
    put_words(view, &rest, TYPE_SMALL, COLOR_AMBER, text(hint_for(&lab->editor, scene)));
    close_column(view, rest);
}
