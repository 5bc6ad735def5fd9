#include "exercises/scene.h"

#include "exercises/handles.h"
#include "exercises/report.h"

enum { WIDTH = 200, HEIGHT = 150, CHART_EVERY = FILM_STEPS / CHART_POINTS };

#define OWN_COLOR COLOR_AMBER
#define RIGHT_COLOR COLOR_GREEN

Reading reading_of(const TryScene *scene) {
    const Build *build = &scene->trial->verdict.build;
    bool known = build->outcome == OUTCOME_RIGHT && build->reading.exercise == scene->exercise;
    return known ? build->reading : plain_reading(scene->exercise);
}

static carom_box frame_of(const TryScene *scene) {
    return scene->question.film ? carom_box_at(0, 0, FILM_WIDTH, FILM_HEIGHT) : scene->question.frame;
}

/* Of the field, to one unit of the input. */
static double scale_of(const TryScene *scene) {
    return WIDTH / (frame_of(scene).max.x - frame_of(scene).min.x);
}

/* A power of two, so that dragging keeps the numbers short and exact. */
static double grain_of(const TryScene *scene) {
    return reading_of(scene).limits & LIMIT_WHOLE ? 1 : exp2(floor(log2(WIDTH / scale_of(scene) / 96)));
}

void show_input(TryScene *scene, const Input *input) {
    Handle handles[MOST_HANDLES];
    carom_box all = input->count > 0 ? NO_BOX : carom_box_at(0, 0, 1, 1);
    for (int i = find_handles(input, handles) - 1; i >= 0; i--)
        all =
            box_around(box_with(all, handles[i].at), shape_of(bearer_of(input, handles[i].argument)).bounds);
    double quarter = 2 * ceil(fmax((all.max.x - all.min.x) / 4, (all.max.y - all.min.y) / 3) * 0.75 + 0.25);
    carom_vector middle = box_center(all);
    scene->question =
        (Question){*input, carom_box_at(round(2 * middle.x) / 2 - 2 * quarter,
                                        round(2 * middle.y) / 2 - 1.5 * quarter, 4 * quarter, 3 * quarter)};
    scene->scene.drag.item = -1;
}

void fit_input(TryScene *scene) {
    const Reading reading = reading_of(scene);
    conform(&reading, &scene->question.input);
    if (!is_well_formed(&scene->question.input))
        scene->question.input = scene->exercise->example;
}

const Case *answered_case(const TryScene *scene) {
    const Trial *trial = scene->trial;
    return trial->has_answer && trial->verdict.build.reading.exercise == scene->exercise
               ? &trial->probe.present
               : NULL;
}

static bool start(Scene *base) {
    TryScene *scene = (TryScene *)base;
    scene->exercise = scene->trial->verdict.build.reading.exercise;
    if (scene->exercise) {
        show_input(scene, &scene->exercise->example);
        scene->question.film = scene->exercise->result == RESULT_VELOCITIES;
    }
    return true;
}

static bool is_film(const Scene *scene) {
    return ((const TryScene *)scene)->question.film;
}

static bool step(Scene *scene) {
    scene->still = !is_film(scene);
    return true;
}

/* A press beside every shape brings the first one there. */
static bool point(Scene *base, PointerEvent event) {
    TryScene *scene = (TryScene *)base;
    Input *input = &scene->question.input;
    if (scene->question.film || input->count == 0)
        return false;
    carom_vector at =
        carom_add_scaled(frame_of(scene).min, clamp_to_field(base, event.at), 1 / scale_of(scene));
    if (event.kind == POINTER_DOWN) {
        int part = part_at(input, at, 3 / scale_of(scene));
        base->drag.item = part < 0 ? MOST_HANDLES : part;
        base->drag.offset = part < 0 ? carom_xy(0, 0) : carom_subtract(at, place_of_part(input, part));
    }
    Input dragged = *input;
    if (base->drag.item < 0 ||
        !drag_part(&dragged, base->drag.item, carom_subtract(at, base->drag.offset), grain_of(scene)))
        return false;
    const Reading reading = reading_of(scene);
    conform(&reading, &dragged);
    if (!is_well_formed(&dragged)) /* as when a mass grows with the radius */
        return false;
    *input = dragged;
    return true;
}

static bool nudge(Scene *base, Key key) {
    TryScene *scene = (TryScene *)base;
    Input *input = &scene->question.input;
    return !scene->question.film && input->count > 0 &&
           drag_part(input, MOST_HANDLES,
                     carom_add_scaled(center_of(&input->at[0]), arrow_direction(key), grain_of(scene)),
                     grain_of(scene));
}

/* ---- Drawing, in the input's own units */

/* A cell between two wrong ones is painted too, or each touch that is not judged would leave a speck. */
static bool is_painted(const Probe *probe, int x, int y) {
    return probe->wrong[y][x] ||
           (x > 0 && x + 1 < MAP_WIDTH && probe->wrong[y][x - 1] && probe->wrong[y][x + 1]) ||
           (y > 0 && y + 1 < MAP_HEIGHT && probe->wrong[y - 1][x] && probe->wrong[y + 1][x]);
}

static void draw_map(const TryScene *scene, DrawList *drawing) {
    const Probe *probe = &scene->trial->probe;
    carom_box frame = probe->question.frame;
    double cell = (frame.max.x - frame.min.x) / MAP_WIDTH;
    for (int y = 0; y < MAP_HEIGHT && probe->mapped; y++)
        for (int x = 0, from = 0; x <= MAP_WIDTH; x++) {
            if (x < MAP_WIDTH && is_painted(probe, x, y))
                continue;
            if (x > from)
                draw_block(drawing,
                           (carom_box){carom_add_scaled(frame.min, carom_xy(from, y), cell),
                                       carom_add_scaled(frame.min, carom_xy(x, y + 1), cell)},
                           theme->wrong);
            from = x + 1;
        }
}

static void draw_graph_paper(carom_box frame, DrawList *drawing) {
    double pitch = fmax(exp2(ceil(log2(20 * drawing->pixel))), 1);
    double numbered = fmax(exp2(ceil(log2(60 * drawing->pixel))), 1);
    for (int axis = 0; axis < 2; axis++) {
        double low = axis ? frame.min.y : frame.min.x;
        double high = axis ? frame.max.y : frame.max.x;
        for (int line = (int)floor(low / pitch) + 1; line * pitch < high; line++) {
            double at = line * pitch;
            carom_vector from = axis ? carom_xy(frame.min.x, at) : carom_xy(at, frame.min.y);
            carom_vector to = axis ? carom_xy(frame.max.x, at + drawing->pixel)
                                   : carom_xy(at + drawing->pixel, frame.max.y);
            draw_block(drawing, (carom_box){from, to}, faded(COLOR_MUTED, line == 0 ? 0x60 : 0x18));
            if (fmod(at, numbered) == 0 && at - low > 36 * drawing->pixel)
                draw_label(drawing, from, axis ? SIDE_RIGHT : SIDE_BELOW, COLOR_FAINT, number(at, 0).text);
        }
    }
}

/* Once the balls have bounced, their arrows from before are only faint. */
static void draw_input(const TryScene *scene, DrawList *drawing) {
    const Exercise *exercise = scene->exercise;
    const Input *input = &scene->question.input;
    const Reading reading = reading_of(scene);
    for (int i = input->count - 1; i >= 0; i--) {
        const Argument *a = &input->at[i];
        Color color = i == 0 || !is_shape(a) ? COLOR_BLUE : COLOR_PINK;
        carom_vector center = center_of(bearer_of(input, i));
        draw_moved(drawing, *a, carom_xy(0, 0), (Style){faded(color, 0x30), color, 2});
        if (carom_length(velocity_of(a)) > 0)
            (exercise->result == RESULT_VELOCITIES ? draw_dashes : draw_arrow)(
                drawing, center, carom_add(center, velocity_of(a)), color);
        if (is_shape(a))
            draw_label(drawing, center, SIDE_ABOVE, color,
                       exercise->takes_array ? number(i, 0).text : name_of_argument(&reading, i).text);
    }
    Handle handles[MOST_HANDLES];
    for (int i = find_handles(input, handles) - 1; i >= 0; i--)
        draw_circle(drawing, (carom_circle){handles[i].at, 4 * drawing->pixel},
                    (Style){COLOR_FIELD, COLOR_TEXT, 1.5});
    if (input->count > 0)
        draw_dot(drawing, center_of(&input->at[0]), COLOR_TEXT);
}

static void draw_answer(const Exercise *exercise, const Case *c, Answer answer, Style style,
                        DrawList *drawing) {
    bool drawable = exercise->draw != NULL;
    for (int i = 0; i < COUNT_OF(answer.n); i++)
        drawable = drawable && fabs(answer.n[i]) < 1e4;
    if (drawable)
        exercise->draw(drawing, &c->input, answer, style);
}

static void draw_case(const TryScene *scene, DrawList *drawing) {
    const Case *c = answered_case(scene);
    if (c)
        draw_map(scene, drawing);
    draw_graph_paper(frame_of(scene), drawing);
    draw_input(scene, drawing);
    if (c && c->judged)
        draw_answer(scene->exercise, c, c->right, (Style){COLOR_NONE, RIGHT_COLOR, 5}, drawing);
    if (c && returned(c))
        draw_answer(scene->exercise, c, c->got, (Style){COLOR_NONE, OWN_COLOR, 2}, drawing);
}

/* The film goes round. The learner's half stands still from where their function gave out. */
static void draw_film(const TryScene *scene, DrawList *drawing) {
    const Probe *probe = &scene->trial->probe;
    bool ready = answered_case(scene) && probe->mapped && probe->question.film;
    int now = (int)(scene->scene.step % FILM_STEPS);
    add_chart(drawing, _("Energy"), _("Time (s)"));
    add_chart(drawing, _("Stray momentum"), _("Time (s)"));
    drawing->pane_count = 2;
    for (int side = 1; side >= 0; side--) {
        const Still *film = probe->film[side];
        int last = !ready ? -1 : side == 0 ? (int)fmin(now, probe->film_steps - 1) : now;
        drawing->pane = side;
        drawing->panes[side].title = side ? _("Correct") : _("Yours");
        drawing->panes[side].troubled = false;
        drawing->panes[side].notes[0] = drawing->panes[side].notes[1] = drawing->panes[side].notes[2] =
            word_of("");
        for (int i = 0; i < drawing->chart_count; i++) {
            Series *series = &drawing->charts[i].series[1 - side];
            *series = (Series){word_of(drawing->panes[side].title), side ? RIGHT_COLOR : OWN_COLOR};
            drawing->charts[i].range = carom_box_at(0, 0, FILM_STEPS * STEP_SECONDS, 1);
            for (int at = 0; at <= last; at += CHART_EVERY)
                plot(series, at * STEP_SECONDS, i ? film[at].momentum : film[at].energy);
        }
        if (last < 0)
            continue;
        drawing->panes[side].notes[0] =
            word_of(format_text(_("energy {1}"), measured(film[last].energy).text).text);
        double stray = round(film[last].momentum * 100) / 100; /* or rounding would look like a fault */
        drawing->panes[side].notes[1] =
            word_of(format_text(_("momentum off by {1}"), measured(stray).text).text);
        for (int i = 0; i < FILM_BALLS; i++)
            draw_circle(drawing, film[last].balls[i], solid(faded(palette_color((uint64_t)i), 0xE0)));
        if (last < now)
            draw_label(drawing, box_center(frame_of(scene)), SIDE_CENTER, COLOR_RED,
                       _("A speed went wild here, or no answer came."));
    }
}

static void draw(const Scene *base, DrawList *drawing) {
    const TryScene *scene = (const TryScene *)base;
    if (!scene->exercise)
        return;
    double scale = scale_of(scene);
    drawing->pixel /= scale;
    (scene->question.film ? draw_film : draw_case)(scene, drawing);
    drawing->pixel *= scale;
    for (DrawCommand *command = NULL; (command = next_draw_command(drawing, command));) {
        command->radius *= scale;
        for (size_t i = 0; i < command->count; i++)
            command->points[i] = carom_scale(carom_subtract(command->points[i], frame_of(scene).min), scale);
    }
}

static const Action actions[] = {
    {N_("Move the blue shape"), ARROW_KEYS(0), nudge, .repeats = true, .hidden = true}};

const SceneType try_scene = {.name = "try",

                             .title = N_("Your code"),
                             .hint = N_("Drag a shape, or one of its small rings."),
                             .width = WIDTH,
                             .height = HEIGHT,
                             .size = sizeof(TryScene),
                             .played = true,
                             ACTIONS(actions),
                             .start = start,
                             .point = point,
                             .step = step,
                             .moves = is_film,
                             .draw = draw};
