/* The editor's keys and properties, and the panel that shows them. */
#include "app/editor/selection.h"

#include "contents/ball_motion.h"

#include <string.h>

static const struct {
    TextId label, hint;
    Key key;
} tools[TOOL_COUNT] = {{T_SELECT, T_SELECT_HINT, 'v'},     {T_BALL_TOOL, T_ROUND_HINT, 'b'},
                       {T_RECT_TOOL, T_RECT_HINT, 'r'},    {T_CIRCLE_TOOL, T_ROUND_HINT, 'o'},
                       {T_CHAIN_TOOL, T_POINTS_HINT, 'l'}, {T_POLYGON_TOOL, T_POINTS_HINT, 'p'},
                       {T_GAS_TOOL, T_GAS_HINT, 'g'}};

static bool has_tool(const Scene *scene, Tool tool) {
    return balls_of(scene) || (tool != TOOL_GAS && (tool != TOOL_BALL || figure_list(scene, 2)));
}

static void set_flag(Figure *figure, const Change *change) {
    *(change->index ? &figure->one_way : &figure->fixed) = change->value != 0;
}

static Color next_color(const Selection *s, const Scene *scene) {
    Color now = s->figure ? s->figure->color : s->ball_count ? balls_of(scene)->colors[s->ball] : COLOR_NONE;
    uint64_t index = 0;
    while (index < 9 && palette_color(index) != now)
        index++;
    return palette_color(index + 1);
}

static bool selection_key(Editor *editor, Scene *scene, Key key, bool *changed) {
    Selection s = selection_of(editor, scene);
    if (key == KEY_DELETE || key == KEY_BACKSPACE)
        *changed = delete_selection(editor, scene);
    else if (key == (KEY_CONTROL | 'd'))
        *changed = duplicate_selection(editor, scene);
    else if (key == (KEY_CONTROL | 'g'))
        *changed = group_selection(editor, scene);
    else if (key == 'c')
        *changed = change_selection(editor, scene, (Change){.color = next_color(&s, scene)});
    else if (key == 'f' || key == 'w')
        *changed = s.figure &&
                   change_selection(editor, scene,
                                    (Change){.figure = set_flag,
                                             .index = key == 'w',
                                             .value = !(key == 'w' ? s.figure->one_way : s.figure->fixed)});
    else if (key == 'q' || key == 'e')
        *changed = change_selection(
            editor, scene, (Change){.pivot = box_center(s.bounds), .degrees = key == 'e' ? 15 : -15});
    else if (carom_length(arrow_direction(key)) > 0)
        *changed =
            change_selection(editor, scene,
                             (Change){.move = carom_scale(arrow_direction(key),
                                                          grid_step(scene) / (key & KEY_SHIFT ? 10 : 1))});
    else
        return false;
    return true;
}

bool editor_key(Editor *editor, Scene *scene, Key key, bool *changed) {
    Selection s = selection_of(editor, scene);
    Tool tool = key == KEY_ESCAPE && editor->draft_count == 0 ? TOOL_SELECT : editor->tool;
    for (Tool each = 0; each < TOOL_COUNT; each++)
        tool = tools[each].key == key && has_tool(scene, each) ? each : tool;
    if (editor->draft_count > 0 && (key == KEY_BACKSPACE || key == KEY_ESCAPE)) {
        editor->draft_count = key == KEY_ESCAPE ? 0 : editor->draft_count - 1;
        editor->crossed = false;
    } else if (key == KEY_ENTER || tool != editor->tool) {
        *changed = editor->draft_count > 0 && finish_draft(editor, scene);
        editor->draft_count = key == KEY_ENTER ? editor->draft_count : 0;
        editor->crossed = editor->crossed && editor->draft_count > 0;
        editor->gesture = GESTURE_NONE;
        editor->tool = tool;
    } else if (key == KEY_ESCAPE && s.figure_count + s.ball_count > 0) {
        select_none(editor, scene);
    } else if (key == (KEY_CONTROL | 'a')) {
        select_within(editor, scene, (carom_box){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}}, false);
    } else if (key == 's') {
        editor->free_hand = !editor->free_hand;
    } else {
        return key == tools[tool].key || key == 'b' || key == 'g' ||
               selection_key(editor, scene, key, changed);
    }
    return true;
}

TextId property_label(int property) {
    return (TextId[]){
        T_VX,          T_VY,           T_SPIN,    T_REVERSE_AFTER, T_RADIUS, T_MASS,
        T_FIELD_WIDTH, T_FIELD_HEIGHT, T_GRAVITY, T_RESTITUTION,   T_TITLE,  T_CAPTION}[property];
}

/* NULL where it has no such property. */
static double *figure_property(Figure *figure, size_t property) {
    Motion *motion = &figure->motion;
    bool round =
        figure->kind == FIGURE_CIRCLE || figure->kind == FIGURE_CAPSULE || figure->kind == FIGURE_CHAIN;
    return (double *[]){&motion->velocity.x,
                        &motion->velocity.y,
                        &motion->spin,
                        &motion->reverse_after,
                        round ? &figure->radius : NULL,
                        NULL}[property];
}

static double *ball_property(carom_ball *ball, size_t property) {
    return (double *[]){
        &ball->velocity.x, &ball->velocity.y, NULL, NULL, &ball->radius, &ball->mass}[property];
}

/* Empty if nothing that is selected has it. */
Phrase property_text(const Editor *editor, const Scene *scene, int property) {
    Selection s = selection_of(editor, scene);
    Phrase words = {""};
    Figure figure = s.figure ? *s.figure : (Figure){0};
    carom_ball ball = s.ball_count ? scene_balls(scene)[s.ball] : (carom_ball){0};
    const double *value = property == PROPERTY_WIDTH    ? &scene->width
                          : property == PROPERTY_HEIGHT ? &scene->height
                                                        : NULL;
    if (balls_of(scene) && (property == PROPERTY_GRAVITY || property == PROPERTY_RESTITUTION))
        value = property == PROPERTY_GRAVITY ? &balls_of(scene)->gravity.y : &balls_of(scene)->restitution;
    if (property < PROPERTY_WIDTH && s.ball_count)
        value = ball_property(&ball, (size_t)property);
    if (property < PROPERTY_WIDTH && s.figure && !value)
        value = figure_property(&figure, (size_t)property);
    if (value || property >= PROPERTY_TITLE)
        copy_text(words.text, sizeof words.text,
                  value                        ? brief(*value + 0.0, 6).text
                  : property == PROPERTY_TITLE ? scene_title(scene)
                                               : scene_caption(scene));
    return words;
}

static void set_figure_property(Figure *figure, const Change *change) {
    double *value = figure_property(figure, change->index);
    if (figure->motion.spin == 0)
        figure->motion.pivot = box_center(figure_bounds(figure));
    if (value)
        *value = change->value;
}

static void set_ball_property(carom_ball *ball, const Change *change) {
    if (ball_property(ball, change->index))
        *ball_property(ball, change->index) = change->value;
}

static bool set_field_property(Scene *scene, int property, double value) {
    double *own = property == PROPERTY_WIDTH     ? &scene->width
                  : property == PROPERTY_HEIGHT  ? &scene->height
                  : property == PROPERTY_GRAVITY ? &balls_of(scene)->gravity.y
                                                 : &balls_of(scene)->restitution;
    double old = *own;
    *own = value;
    bool ok = !balls_of(scene) || balls_configure(scene, balls_of(scene)->simulation_count > 1);
    *own = ok ? value : old;
    return ok;
}

/* Words typed in one language serve for English too, until it has its own. */
bool property_set(Editor *editor, Scene *scene, int property, double value, const char *words) {
    for (int i = 0; property >= PROPERTY_TITLE && i < LANGUAGE_COUNT; i++) {
        char *own = property == PROPERTY_TITLE ? scene->title[i] : scene->caption[i];
        if (i == (int)current_language() ||
            (i == ENGLISH && (!own[0] || strcmp(own, text_in(ENGLISH, T_OWN_CAPTION)) == 0)))
            copy_text(own, property == PROPERTY_TITLE ? sizeof *scene->title : sizeof *scene->caption, words);
    }
    double low =
        (double[]){-LARGEST, -LARGEST, -LARGEST, 0, 0, LEAST_MASS, 1e-3, 1e-3, -LARGEST, 0, 0, 0}[property];
    double high = property == PROPERTY_MASS ? MOST_MASS : property == PROPERTY_RESTITUTION ? 1 : LARGEST;
    if (property >= PROPERTY_TITLE)
        return true;
    if (!(value >= low && value <= high))
        return scene_fail(scene, say(T_MUST_BE, text(property_label(property)),
                                     say(T_A_NUMBER, brief(low, 6).text, brief(high, 6).text).text));
    if (property >= PROPERTY_WIDTH)
        return set_field_property(scene, property, value);
    return change_selection(editor, scene,
                            (Change){.figure = set_figure_property,
                                     .ball = set_ball_property,
                                     .index = (size_t)property,
                                     .value = value});
}

static void add_button(Palette *palette, TextId label, Key key, bool on, bool gap) {
    palette->buttons[palette->count].label = label;
    palette->buttons[palette->count].key = key;
    palette->buttons[palette->count].on = on;
    palette->buttons[palette->count].gap = gap;
    palette->buttons[palette->count++].property = -1;
}

void editor_describe(const Editor *editor, const Scene *scene, Palette *palette) {
    Selection s = selection_of(editor, scene);
    bool any = s.figure_count + s.ball_count > 0;
    palette->count = 0;
    palette->hint = any && editor->tool == TOOL_SELECT ? T_SELECTED_HINT : tools[editor->tool].hint;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        if (has_tool(scene, tool))
            add_button(palette, tool == TOOL_BALL && !balls_of(scene) ? T_PICKUP_TOOL : tools[tool].label,
                       tools[tool].key, editor->tool == tool, false);
    add_button(palette, T_SNAP, 's', !editor->free_hand, false);
    add_button(palette, T_UNDO, commands[COMMAND_UNDO].key, false, true);
    add_button(palette, any ? T_DELETE_SHAPE : T_REDO, any ? KEY_DELETE : commands[COMMAND_REDO].key, false,
               false);
    if (!any)
        add_button(palette, T_SAVE_AS, commands[COMMAND_SAVE_AS].key, false, true);
    if (any) {
        add_button(palette, T_DUPLICATE, KEY_CONTROL | 'd', false, false);
        add_button(palette, T_RECOLOR, 'c', false, false);
    }
    if (s.figure) {
        add_button(palette, s.figure_count == 1 && s.figure->parts ? T_UNGROUP : T_GROUP, KEY_CONTROL | 'g',
                   false, false);
        add_button(palette, T_ONE_WAY, 'w', s.figure->one_way, false);
    }
    if (s.figure && !figures_of(scene)->scenery)
        add_button(palette, T_FIXED, 'f', s.figure->fixed, false);
    for (int property = any ? 0 : PROPERTY_WIDTH, first = property;
         property < (any ? PROPERTY_WIDTH : PROPERTY_CAPTION + 1); property++) {
        Phrase value = property_text(editor, scene, property);
        if (!value.text[0])
            continue;
        add_button(palette, property_label(property), KEY_NONE, false,
                   property == first || property >= PROPERTY_TITLE);
        palette->buttons[palette->count - 1].property = property;
        copy_text(palette->buttons[palette->count - 1].value.text, sizeof(Word), value.text);
    }
}
