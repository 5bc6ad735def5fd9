#include "scenes/parts/broad_phase.h"

enum { MOST_BALLS = 1500, MOST_LINES = 2500 };

static double diameter_of(const Scene *scene) {
    return ball_count(scene) > 0 ? 2 * scene_balls(scene)[0].radius : 0;
}

static carom_vector cell_of(const Scene *scene) {
    return carom_world_report(scene_world(scene))->cell_size;
}

/* The line of sweep and prune crosses the view every eight seconds, slowly enough to follow. */
static double sweep_x(const Scene *scene, const DrawList *drawing) {
    return lerp(drawing->visible.min, drawing->visible.max,
                ((double)(scene->step % 480) + drawing->blend) / 480)
        .x;
}

static bool draw_rulings(DrawList *drawing, double pitch, bool upright) {
    carom_box view = drawing->visible;
    if (pitch < 4 * drawing->pixel)
        return false;
    double first = ceil((upright ? view.min.x : view.min.y) / pitch);
    int count = (int)clamp((upright ? view.max.x : view.max.y) / pitch - first + 1, 0, MOST_LINES);
    for (int i = 0; i < count; i++) {
        double at = (first + i) * pitch;
        draw_line(drawing, upright ? carom_xy(at, view.min.y) : carom_xy(view.min.x, at),
                  upright ? carom_xy(at, view.max.y) : carom_xy(view.max.x, at),
                  faded(COLOR_TEXT, upright ? 0x30 : 0x90), 1);
    }
    return true;
}

void draw_broad_phase(const Scene *scene, DrawList *drawing) {
    carom_broad_phase method = broad_phase_of(scene);
    if (method == CAROM_BROAD_PHASE_GRID && cell_of(scene).x == 0) {
        drawing->remark = _("The cells are made during a step, so there are none to show yet.");
    } else if (method == CAROM_BROAD_PHASE_GRID) {
        bool rows = draw_rulings(drawing, cell_of(scene).y, false);
        drawing->remark = draw_rulings(drawing, cell_of(scene).x, true) && rows
                              ? _("Cells are tall and narrow, so that all a ball can touch are the next few "
                                  "balls in its row.")
                              : _("Zoom in, with the wheel or Z, to see this overlay.");
    } else if (method == CAROM_BROAD_PHASE_SWEEP) {
        double x = sweep_x(scene, drawing);
        double half = diameter_of(scene) / 2;
        draw_box(drawing, (carom_box){{x - half, 0}, {x + half, scene->height}}, tinted(COLOR_AMBER));
    } else {
        drawing->remark = _("The pair loop has no cells and no sweep: it simply tests every pair.");
    }
}

static bool is_tested(carom_broad_phase method, const carom_ball *a, const carom_ball *b, carom_vector cell) {
    double reach = a->radius + b->radius;
    if (method != CAROM_BROAD_PHASE_GRID)
        return method == CAROM_BROAD_PHASE_PAIRS || fabs(a->position.x - b->position.x) <= reach;
    double row_end = (floor(fmin(a->position.y, b->position.y) / cell.y) + 1) * cell.y;
    return fabs(floor(a->position.x / cell.x) - floor(b->position.x / cell.x)) <= ceil(reach / cell.x) &&
           fmax(a->position.y, b->position.y) < row_end + reach;
}

void draw_tested_pairs(const Scene *scene, carom_broad_phase method, DrawList *drawing) {
    const carom_ball *balls = scene_balls(scene);
    size_t seen[MOST_BALLS];
    size_t count = 0;
    for (size_t i = 0; i < ball_count(scene); i++) {
        if (!in_view(drawing, balls[i].position))
            continue;
        if (count == MOST_BALLS) {
            drawing->remark = _("Zoom in, with the wheel or Z, to see this overlay.");
            return;
        }
        seen[count++] = i;
    }
    int lines = MOST_LINES;
    Color color = faded(COLOR_TEXT, method == CAROM_BROAD_PHASE_GRID ? 0x90 : 0x38);
    for (size_t i = 0; i < count && lines >= 0; i++)
        for (size_t j = i + 1; j < count && lines >= 0; j++)
            if (is_tested(method, &balls[seen[i]], &balls[seen[j]], cell_of(scene)) && lines-- > 0)
                draw_line(drawing, drawn_place(main_simulation(scene), seen[i], drawing),
                          drawn_place(main_simulation(scene), seen[j], drawing), color, 1);
    if (lines < 0)
        drawing->remark = _("There are too many pairs to draw; these are the first of them.");
}
