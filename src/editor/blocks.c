/* Filling a box with a gas, or with pegs. */
#include "editor/selection.h"

double usual_radius(const Scene *scene) {
    return ball_count(scene) > 0 ? scene_balls(scene)[ball_count(scene) - 1].radius : grid_step(scene) / 2;
}

static void clear_block(Editor *editor, Scene *scene) {
    if (editor->has_block)
        delete_selection(scene, &(Edit){.tool = editor});
}

static double gas_radius(const Scene *scene) {
    return clamp(usual_radius(scene), scene->width / 400, scene->width / 100);
}

double gas_speed(const Editor *editor, const Scene *scene) {
    if (editor->gas_speed > 0)
        return editor->gas_speed;
    const carom_ball *made = editor->has_block ? selection_of(editor, scene).ball : NULL;
    return made ? carom_length(made->velocity) : 20 * gas_radius(scene);
}

/* Balls on a lattice, all as fast. With no count given, they cover about a fifth of the box. */
static bool add_gas(Editor *editor, Scene *scene, carom_box box) {
    double speed = gas_speed(editor, scene);
    clear_block(editor, scene);
    carom_vector size = carom_subtract(box.max, box.min);
    double radius = gas_radius(scene);
    carom_vector pitch = {4 * radius, 4 * radius};
    double columns = floor(size.x / pitch.x);
    double count = columns * floor(size.y / pitch.y);
    if (editor->gas_count > 0 && size.x > 0 && size.y > 0) {
        count = editor->gas_count;
        columns = clamp(round(sqrt(count * size.x / size.y)), 1, count);
        pitch = carom_xy(size.x / columns, size.y / ceil(count / columns));
        radius = fmin(radius, fmin(pitch.x, pitch.y) / 3);
    }
    Color color = palette_color(random_next(&scene->random));
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        carom_vector at = {box.min.x + (fmod(i, columns) + 0.5) * pitch.x,
                           box.min.y + (floor(i / columns) + 0.5) * pitch.y};
        carom_vector velocity = carom_scale(carom_direction(random_between(&scene->random, 0, 360)), speed);
        ok = add_ball(editor, scene, (carom_ball){at, velocity, radius, 1, color});
    }
    return true; /* even with no room for a ball, since the colour came from the scene's generator */
}

double peg_gap(const Editor *editor, const Scene *scene) {
    return editor->peg_gap > 0 ? editor->peg_gap : scene->width / 25;
}

double peg_radius(const Editor *editor, const Scene *scene) {
    return editor->peg_radius > 0 ? editor->peg_radius : peg_gap(editor, scene) / 4;
}

/* Rows of equilateral triangles. The first has a peg in the middle of the box, so the two sides are alike. */
static bool add_pegs(Editor *editor, Scene *scene, carom_box box) {
    double gap = peg_gap(editor, scene);
    double drop = gap * sqrt(3) / 2;
    double half = (box.max.x - box.min.x) / 2 / gap; /* in gaps */
    double rows = floor((box.max.y - box.min.y) / drop) + 1;
    size_t staying = bodies_of(scene)->count - (editor->has_block ? selection_of(editor, scene).count : 0);
    if (rows * (2 * half + 1) + (double)staying > MAX_BODIES)
        return scene_fail(
            scene, format_text(_("That would make more than {1} shapes. Use a wider gap or a smaller box."),
                               number(MAX_BODIES, 0).text));
    clear_block(editor, scene);
    bool ok = true;
    for (int row = 0; ok && row < rows; row++) {
        double shift = row % 2 * 0.5;
        for (int i = (int)ceil(-half - shift); ok && i + shift <= half; i++)
            ok = add_body(editor, scene, LIST_SHAPES,
                          (Body){BODY_CIRCLE,
                                 POINTS({box_center(box).x + (i + shift) * gap, box.min.y + row * drop}),
                                 .radius = peg_radius(editor, scene)});
    }
    return true;
}

bool fill_block(Editor *editor, Scene *scene, carom_box box) {
    bool filled = (editor->tool == TOOL_GAS ? add_gas : add_pegs)(editor, scene, box);
    editor->block = box;
    editor->has_block = true;
    return filled;
}
