#include "model/instruments.h"

enum { MOST_MARKED = 2000, IMPACT_STEPS = 24 };

void trails_clear(Trails *trails) {
    trails->trail_steps = trails->path_steps = trails->impact_count = 0;
}

/* A large crowd is sampled evenly. */
static size_t trail_stride(size_t count) {
    return count / (TRAILED_BALLS + 1) + 1;
}

void trails_note(Trails *trails, const Scene *scene, int followed) {
    size_t count = ball_count(scene);
    size_t stride = trail_stride(count);
    if (count < trails->ball_count || stride != trail_stride(trails->ball_count) ||
        (count > 0 && !main_simulation(scene)->before && count <= TRAILED_BALLS))
        trails_clear(trails); /* they are other balls now */
    if (followed != trails->followed)
        trails->path_steps = 0;
    for (size_t i = (trails->ball_count + stride - 1) / stride; i * stride < count; i++)
        for (int age = 0; i < TRAILED_BALLS && age < TRAIL_STEPS; age++) /* a new ball has no past */
            trails->recent[age][i] = scene_balls(scene)[i * stride].position;
    trails->ball_count = count;
    trails->followed = followed;
    if (count == 0)
        return;
    const carom_ball *balls = scene_balls(scene);
    carom_vector *trail = trails->recent[trails->trail_steps++ % TRAIL_STEPS];
    for (size_t i = 0; i < TRAILED_BALLS && i * stride < count; i++)
        trail[i] = balls[i * stride].position;
    if (followed >= 0 && (size_t)followed < count)
        trails->path[trails->path_steps++ % PATH_STEPS] = balls[followed].position;
    const carom_step_report *report = carom_world_report(scene_world(scene));
    for (size_t i = 0; i < report->collision_count && i < IMPACTS; i++, trails->impact_count++) {
        trails->impacts[trails->impact_count % IMPACTS].point = report->collisions[i].point;
        trails->impacts[trails->impact_count % IMPACTS].normal = report->collisions[i].normal;
        trails->impacts[trails->impact_count % IMPACTS].step = scene->step;
    }
}

/* Marks each ball in view, in every pane; or, if they are too many to make out, asks for a closer look. */
static void mark_balls(const Scene *scene, DrawList *drawing, void (*mark)(DrawList *, carom_ball)) {
    if (!balls_of(scene))
        return;
    int own_pane = drawing->pane;
    size_t marks_before = drawing->stored;
    size_t marked = 0;
    for (drawing->pane = 0; drawing->pane < balls_of(scene)->simulation_count; drawing->pane++) {
        const Simulation *simulation = &balls_of(scene)->simulations[drawing->pane];
        const carom_ball *balls = carom_world_balls(simulation->world);
        for (size_t i = 0, count = ball_count(scene); i < count && marked <= MOST_MARKED; i++) {
            if (!in_view(drawing, balls[i].position))
                continue;
            carom_ball ball = balls[i];
            ball.position = drawn_place(simulation, i, drawing);
            mark(drawing, ball);
            marked++;
        }
    }
    if (marked > MOST_MARKED) {
        drawing->stored = marks_before;
        drawing->remark = _("There are too many balls in view to mark each one.");
    }
    drawing->pane = own_pane;
}

static void mark_velocity(DrawList *drawing, carom_ball ball) {
    draw_arrow(drawing, ball.position, carom_add_scaled(ball.position, ball.velocity, 0.15), COLOR_TEXT);
}

static void mark_bounds(DrawList *drawing, carom_ball ball) {
    draw_box(drawing, carom_circle_bounds(ball_circle(ball)), (Style){COLOR_NONE, COLOR_MUTED, 1});
}

void draw_velocities(const Scene *scene, DrawList *drawing) {
    mark_balls(scene, drawing, mark_velocity);
}

void draw_all_bounds(const Scene *scene, DrawList *drawing) {
    mark_balls(scene, drawing, mark_bounds);
    const Bodies *bodies = bodies_of(scene);
    for (size_t i = 0; bodies && i < bodies->count; i++)
        draw_dashed_box(drawing, body_bounds_at(&bodies->items[i], scene->step), COLOR_MUTED);
}

/* The newest point is left out: the ball is drawn on its way there. */
void draw_trails(const Scene *scene, const Trails *trails, DrawList *drawing) {
    size_t count = ball_count(scene) == trails->ball_count ? trails->ball_count : 0;
    size_t stride = trail_stride(count);
    for (size_t i = 0; i < TRAILED_BALLS && i * stride < count; i++) {
        for (size_t age = 2; age < TRAIL_STEPS && age < trails->trail_steps; age++) {
            size_t at = trails->trail_steps - age;
            draw_line(
                drawing, trails->recent[at % TRAIL_STEPS][i], trails->recent[(at - 1) % TRAIL_STEPS][i],
                faded(ball_color(scene_balls(scene)[i * stride]), (unsigned)(220 - 220 * age / TRAIL_STEPS)),
                2);
        }
    }
}

void draw_path(const Scene *scene, const Trails *trails, DrawList *drawing) {
    for (size_t age = 2;
         age < PATH_STEPS && age < trails->path_steps && ball_count(scene) == trails->ball_count; age++) {
        size_t at = trails->path_steps - age;
        draw_line(drawing, trails->path[at % PATH_STEPS], trails->path[(at - 1) % PATH_STEPS],
                  faded(COLOR_TEXT, (unsigned)(230 - 200 * age / PATH_STEPS)), 1.5);
    }
}

/* Recent collisions as fading normals, and resting contacts as lines that are thicker for more load. */
void draw_contacts(const Scene *scene, const Trails *trails, DrawList *drawing) {
    if (ball_count(scene) == 0)
        return;
    size_t count = 0;
    const carom_support *supports = carom_world_supports(scene_world(scene), &count);
    const carom_ball *balls = scene_balls(scene);
    if (count > 0)
        dim_drawing(drawing);
    double heaviest = 1e-300;
    for (size_t i = 0; i < count; i++)
        heaviest = fmax(heaviest, supports[i].impulse);
    for (size_t i = 0; i < count && i < MOST_MARKED; i++) {
        if (supports[i].b <= CAROM_OBSTACLE) /* a support does not say which way an obstacle lies */
            continue;
        carom_ball a = balls[supports[i].a];
        carom_vector out = carom_direction(90.0 * (supports[i].b - CAROM_BORDER_RIGHT));
        carom_vector to =
            supports[i].b < 0 ? carom_add_scaled(a.position, out, a.radius) : balls[supports[i].b].position;
        draw_line(drawing, a.position, to, COLOR_TEXT, 0.25 + 4 * sqrt(supports[i].impulse / heaviest));
    }
    for (size_t i = 0; i < trails->impact_count && i < IMPACTS; i++) {
        uint64_t age = scene->step - trails->impacts[i].step;
        carom_vector half = carom_scale(trails->impacts[i].normal, 10 * drawing->pixel);
        Color color = faded(COLOR_AMBER, (unsigned)(255 - 255 * age / IMPACT_STEPS));
        if (age >= IMPACT_STEPS)
            continue;
        draw_line(drawing, carom_subtract(trails->impacts[i].point, half),
                  carom_add(trails->impacts[i].point, half), color, 2);
        draw_circle(drawing, (carom_circle){trails->impacts[i].point, 3 * drawing->pixel}, solid(color));
    }
}
