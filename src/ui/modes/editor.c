/* The editor: its keys, its pointer, and a sidebar of buttons and of values to type, two to a row. */
#include "ui/modes/mode.h"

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

/* Scenery is never loose. */
static bool can_fix(const Lab *lab) {
    return shape_selected(lab) && !bodies_of(lab_scene(lab))->scenery;
}

static bool is_tool(const Lab *lab, int tool) {
    return (int)lab->editor.tool == tool;
}

enum { ONE_WAY, FIXED };
static const char *const flags[] = {"one_way", "fixed"};

static bool is_flagged(const Lab *lab, int flag) {
    return selection_has(&lab->editor, lab_scene(lab), flags[flag]);
}

static void flip_flag(Lab *lab, int flag) {
    lab_edit(lab, (Edit){flag_selection, .tool = &lab->editor, .words = flags[flag]});
}

static bool adjust_rule(Scene *run, const Edit *edit) {
    return scene_adjust(run, control_named(run->type, edit->setting->name), 1);
}

static void next_rule(Lab *lab) {
    lab_edit(lab, (Edit){adjust_rule, setting_named(lab_scene(lab)->type, "rule")});
}

static void cancel(Lab *lab) {
    if (!editor_cancel(&lab->editor, lab_scene(lab)))
        run_command(lab, &commands[CMD_CLOSE], KEY_ESCAPE);
}

#define TOOL(tool) .edit = editor_choose, .argument = (tool), .is_on = is_tool
#define FLAG(flag) WITH(flip_flag, flag), .is_on = is_flagged

static const Command keys[] = {
    {N_("Select"), {'v'}, TOOL(TOOL_SELECT)},
    {N_("Ball"), {'b'}, 0, holds_balls, TOOL(TOOL_BALL)},
    {N_("Pickup"), {'b'}, 0, holds_pickups, TOOL(TOOL_BALL)},
    {N_("Rectangle"), {'r'}, TOOL(TOOL_RECT)},
    {N_("Circle"), {'o'}, TOOL(TOOL_CIRCLE)},
    {N_("Chain"), {'l'}, TOOL(TOOL_CHAIN)},
    {N_("Polygon"), {'p'}, TOOL(TOOL_POLYGON)},
    {N_("Gas"), {'g'}, 0, holds_balls, TOOL(TOOL_GAS)},
    {N_("Pegs"), {'d'}, 0, holds_balls, TOOL(TOOL_PEGS)},
    {N_("Emitter"), {'a'}, 0, holds_balls, TOOL(TOOL_EMITTER)},
    {N_("Counter"), {'u'}, 0, holds_balls, TOOL(TOOL_COUNTER)},
    {N_("Rule"), {KEY_TAB}, HELP_ONLY, holds_balls, next_rule},
    {N_("Snap to grid"), {'s'}, SWITCH(editor.snaps)},
    {N_("End the outline"), {KEY_ENTER}, HELP_ONLY, .edit = editor_finish},
    {N_("Cancel"), {KEY_ESCAPE}, HELP_ONLY, .run = cancel},
    {N_("Select all"), {CTRL('a')}, HELP_ONLY, .edit = select_all},
    {N_("Delete"), {KEY_DELETE}, ON_SELECTION, any_selected, .edit = delete_selection},
    {N_("Remove a corner"), {KEY_BACKSPACE}, HELP_ONLY, .edit = editor_take_back},
    {N_("Duplicate"), {CTRL('d')}, ON_SELECTION, any_selected, .edit = duplicate_selection},
    {N_("Colour"), {'c'}, ON_SELECTION, any_selected, .edit = recolor_selection},
    {N_("(Un)group"), {CTRL('g')}, ON_SELECTION, shape_selected, .edit = group_selection},
    {N_("One-way"), {'w'}, ON_SELECTION, shape_selected, FLAG(ONE_WAY)},
    {N_("Add walls"), {'w'}, ON_SELECTION, counter_selected, .edit = wall_columns},
    {N_("Fixed"), {'f'}, ON_SELECTION, can_fix, FLAG(FIXED)},
    {N_("Turn"), {'q', 'e'}, HELP_ONLY, any_selected, .edit = turn_selection},
    {N_("Move"), ARROW_KEYS(0), NUDGES, any_selected, .edit = move_selection},
    {N_("Nudge"), ARROW_KEYS(KEY_SHIFT), NUDGES, any_selected, .edit = move_selection},
    {N_("Pan"), ARROW_KEYS(0), NUDGES, none_selected, .run_with = pan_by_key}};

/* From a press to its release is one edit. */
static void point(Lab *lab, PointerEvent event) {
    bool presses = event.kind == POINTER_DOWN || event.kind == POINTER_OTHER_BUTTON;
    lab->editor.reach = event.pixel > 0 ? 7 * event.pixel : lab_scene(lab)->width / 120;
    lab->editor.adding = event.shift;
    lab_edit(lab, (Edit){editor_point, .continues = !presses, .tool = &lab->editor, .event = event});
}

static void draw(Lab *lab, DrawList *drawing) {
    editor_draw(&lab->editor, lab_scene(lab), drawing);
}

/* ---- The sidebar */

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

/* A label and a value, which has a row to itself if it is words or has a long label. */
static void put_value(View *view, Grid *grid, const Field *field, const char *value, Click click) {
    const char *label = _(field->label);
    Rect button = inset(next_cell(grid, field->kind == FIELD_TEXT || field->kind == FIELD_MAYBE), 2, 2);
    put_button(view, button, click, NULL, COLOR_FIELD);
    button = inset(button, 8, 0);
    double room = fmax(button.width - width_of_text(view, TYPE_BODY, label) - 8, button.width * 0.35);
    put_text(view, cut_right(&button, fmin(width_of_text(view, TYPE_BODY, value), room)), TYPE_BODY,
             ALIGN_RIGHT, COLOR_TEXT, value);
    put_text(view, button, TYPE_BODY, ALIGN_LEFT, COLOR_MUTED, label);
}

static void put_physics(View *view, Grid *grid, const Scene *scene) {
    static const char *const typed[] = {"gravity_y", "restitution"};
    next_section(grid);
    put_choices(view, inset(next_cell(grid, true), 2, 2), scene, control_named(scene->type, "rule"));
    for (int i = 0; i < COUNT_OF(typed) && rule_has_physics(scene); i++) {
        const Field *setting = setting_named(scene->type, typed[i]);
        put_value(view, grid, setting, format_digits(field_value(setting, scene), 6).text,
                  typing_click(scene, control_named(scene->type, typed[i])));
    }
}

static void type_property(Lab *lab, const Click *click) {
    Properties all;
    list_properties(&lab->editor, lab_scene(lab), &all);
    const Property *property = &all.items[click->index];
    if (click->index < all.count) /* the selection may have changed since it was painted */
        ask_for_value(lab, property->field, property->whole ? property->whole : property->value.text,
                      (Edit){set_property, .tool = &lab->editor, .property = property->field});
}

static void put_properties(View *view, Grid *grid, const Lab *lab) {
    Properties all;
    list_properties(&lab->editor, lab_scene(lab), &all);
    next_section(grid);
    for (int i = 0; i < all.count; i++)
        put_value(view, grid, all.items[i].field, all.items[i].value.text,
                  (Click){CLICK_BUTTON, i, .act = type_property});
}

/* The tools, or else what can be done with the selection. */
static void put_commands(View *view, Grid *grid, const Lab *lab, bool tools) {
    next_section(grid);
    FOR_EACH_COMMAND (command, &editor_mode.keys)
        if (!(command->flags & HELP_ONLY) && command_enabled(lab, command) &&
            !(command->flags & ON_SELECTION) == tools)
            put_command(view, next_cell(grid, false), lab, command);
}

static const char *hint_for(const Editor *editor, const Scene *scene) {
    Selection s = selection_of(editor, scene);
    bool on_counter = editor->tool == TOOL_SELECT && s.count == 1 && s.counter;
    switch (on_counter ? TOOL_COUNTER : editor->tool) {
    case TOOL_BALL:
    case TOOL_CIRCLE: return _("Click to place one, or drag out from its centre.");
    case TOOL_RECT: return _("Drag from one corner to the opposite one.");
    case TOOL_CHAIN:
    case TOOL_POLYGON:
        return _("Click each corner. Enter or a double click ends it, and Backspace takes one back.");
    case TOOL_GAS:
        return _("Drag a box to fill it with moving balls. Their number and speed can be typed before or "
                 "just after. Select them to change their speed later.");
    case TOOL_PEGS:
        return _("Drag a box to fill it with staggered pegs. Their gap and radius can be typed before or "
                 "just after.");
    case TOOL_EMITTER:
        return _("Click to drop balls from there, or drag to aim them. It waits while its mouth is blocked.");
    case TOOL_COUNTER:
        return _("A counter counts the balls in a dragged box. Columns make a histogram, walls make them "
                 "bins, and Colour counts one colour. Select one by its name or edge.");
    default:
        return s.count == 0 ? _("Click a thing, or drag a box around several. Shift adds to them. The wheel "
                                "zooms, and a right-drag pans.")
                            : _("Squares resize, green turns or aims, and amber moves a corner. For a row: "
                                "duplicate, drag the copy, and duplicate again.");
    }
}

static void paint_sidebar(View *view, const Lab *lab) {
    static const CommandId of_file[] = {CMD_UNDO, CMD_REDO, CMD_SAVE, CMD_NEW};
    const Scene *scene = lab_scene(lab);
    Grid grid = {inset(open_column(view), -6, -4),
                 .height = floor(clamp((view->sidebar.height - 90) / 19, 22, 32))};
    Rect head = cut_top(&grid.column, 30);
    put_action(view, cut_right(&head, head.width / 2), command_click(&commands[CMD_PAUSE]), _("Run it"),
               false);
    put_text(view, inset(head, 4, 0), TYPE_HEADING, ALIGN_LEFT, COLOR_TEXT, _("The start"));
    for (int i = 0; i < COUNT_OF(of_file); i++)
        put_command(view, next_cell(&grid, false), lab, &commands[of_file[i]]);
    if (balls_of(scene))
        put_physics(view, &grid, scene);
    put_commands(view, &grid, lab, true);
    put_properties(view, &grid, lab);
    put_commands(view, &grid, lab, false);
    Rect rest = inset(grid.column, 4, 6);
    put_words(view, &rest, TYPE_SMALL, COLOR_AMBER, hint_for(&lab->editor, scene));
    close_column(view, rest);
}

const Mode editor_mode = {.keys = {N_("In the editor"), keys, COUNT_OF(keys)},
                          .silences_scene = true,
                          .point = point,
                          .draw = draw,
                          .paint_sidebar = paint_sidebar,
                          .share = 0.27,
                          .narrowest = 292,
                          .widest = 344};
