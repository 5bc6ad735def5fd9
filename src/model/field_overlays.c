#include "model/ball_motion.h"
#include "model/bodies.h"
#include "model/instruments.h"

enum { MOST_MARKED = 2000, SPARK_STEPS = 24 };

void traces_clear(Traces *traces) {
    traces->trail_steps = traces->path_steps = 0;
    traces->spark_count = 0;
}

/* A large crowd is sampled evenly. */
static size_t trail_stride(size_t count) {
    return count / (TRAILED_BALLS + 1) + 1;
}

void traces_note(Traces *traces, const Scene *scene, int followed) {
    size_t count = ball_count(scene);
    if (count != traces->ball_count ||
        (count > 0 && !main_simulation(scene)->before && count <= TRAILED_BALLS))
        traces_clear(traces); /* they are other balls now */
    if (followed != traces->followed)
        traces->path_steps = 0;
    traces->ball_count = count;
    traces->followed = followed;
    if (count == 0)
        return;
    const carom_ball *balls = scene_balls(scene);
    carom_vector *trail = traces->trails[traces->trail_steps % TRAIL_STEPS];
    for (size_t i = 0; i < TRAILED_BALLS && i * trail_stride(count) < count; i++)
        trail[i] = balls[i * trail_stride(count)].position;
    traces->trail_steps += traces->trail_steps < 2 * TRAIL_STEPS ? 1 : 1 - TRAIL_STEPS;
    if (followed >= 0 && (size_t)followed < count) {
        traces->path[traces->path_steps % PATH_STEPS] = balls[followed].position;
        traces->path_steps += traces->path_steps < 2 * PATH_STEPS ? 1 : 1 - PATH_STEPS;
    }
    const carom_step_report *report = carom_world_report(scene_world(scene));
    for (size_t i = 0; i < report->collision_count && i < SPARKS; i++, traces->spark_count++) {
        traces->sparks[traces->spark_count % SPARKS].point = report->collisions[i].point;
        traces->sparks[traces->spark_count % SPARKS].normal = report->collisions[i].normal;
        traces->sparks[traces->spark_count % SPARKS].step = scene->step;
    }
}

/* Marks each ball in view, in every pane; or, if they are too many to make out, asks for a closer look. */
static void mark_balls(const Scene *scene, Picture *picture, void (*mark)(Picture *, carom_ball)) {
    if (!balls_of(scene))
        return;
    int own_pane = picture->pane;
    size_t marks_before = picture->mark_count;
    size_t marked = 0;
    for (picture->pane = 0; picture->pane < balls_of(scene)->simulation_count; picture->pane++) {
        const Simulation *simulation = &balls_of(scene)->simulations[picture->pane];
        const carom_ball *balls = carom_world_balls(simulation->world);
        for (size_t i = 0, count = ball_count(scene); i < count && marked <= MOST_MARKED; i++) {
            if (!in_view(picture, balls[i].position))
                continue;
            carom_ball ball = balls[i];
            ball.position = drawn_place(simulation, i, picture);
            mark(picture, ball);
            marked++;
        }
    }
    if (marked > MOST_MARKED) {
        picture->mark_count = marks_before;
        picture->remark = T_TOO_MANY_TO_MARK;
    }
    picture->pane = own_pane;
}

static void mark_velocity(Picture *picture, carom_ball ball) {
    draw_arrow(picture, ball.position, carom_add_scaled(ball.position, ball.velocity, 0.15), COLOR_TEXT);
}

static void mark_bounds(Picture *picture, carom_ball ball) {
    draw_box(picture, carom_circle_bounds((carom_circle){ball.position, ball.radius}),
             (Style){COLOR_NONE, COLOR_MUTED, 1});
}

void draw_velocities(const Scene *scene, Picture *picture) {
    mark_balls(scene, picture, mark_velocity);
}

void draw_all_bounds(const Scene *scene, Picture *picture) {
    mark_balls(scene, picture, mark_bounds);
    const Figures *figures = figures_of(scene);
    for (size_t i = 0; figures && i < figures->count; i++)
        draw_dashed_box(picture, figure_bounds_at(&figures->items[i], scene->step), COLOR_MUTED);
}

/* The newest point is left out: the ball is drawn on its way there. */
void draw_trails(const Scene *scene, const Traces *traces, Picture *picture) {
    size_t count = ball_count(scene) == traces->ball_count ? traces->ball_count : 0;
    for (size_t i = 0; i < TRAILED_BALLS && i * trail_stride(count) < count; i++) {
        for (int age = 2; age < TRAIL_STEPS && age < traces->trail_steps; age++) {
            int at = traces->trail_steps - age;
            draw_line(picture, traces->trails[at % TRAIL_STEPS][i], traces->trails[(at - 1) % TRAIL_STEPS][i],
                      faded(balls_of(scene)->colors[i * trail_stride(count)],
                            (unsigned)(220 - 220 * age / TRAIL_STEPS)),
                      2);
        }
    }
}

void draw_path(const Scene *scene, const Traces *traces, Picture *picture) {
    for (int age = 2; age < PATH_STEPS && age < traces->path_steps && ball_count(scene) == traces->ball_count;
         age++) {
        int at = traces->path_steps - age;
        draw_line(picture, traces->path[at % PATH_STEPS], traces->path[(at - 1) % PATH_STEPS],
                  faded(COLOR_TEXT, (unsigned)(230 - 200 * age / PATH_STEPS)), 1.5);
    }
}

/* Recent collisions as fading normals, and resting contacts as lines that are thicker for more load. */
void draw_contacts(const Scene *scene, const Traces *traces, Picture *picture) {
    if (ball_count(scene) == 0)
        return;
    size_t count = 0;
    const carom_support *supports = carom_world_supports(scene_world(scene), &count);
    const carom_ball *balls = scene_balls(scene);
    if (count > 0)
        draw_veil(picture);
    double heaviest = 1e-300;
    for (size_t i = 0; i < count; i++)
        heaviest = fmax(heaviest, supports[i].impulse);
    for (size_t i = 0; i < count && i < MOST_MARKED; i++) {
        carom_ball a = balls[supports[i].a];
        carom_vector out = carom_direction(90.0 * (supports[i].b - CAROM_BORDER_RIGHT));
        carom_vector to =
            supports[i].b < 0 ? carom_add_scaled(a.position, out, a.radius) : balls[supports[i].b].position;
        draw_line(picture, a.position, to, COLOR_TEXT, 0.25 + 4 * sqrt(supports[i].impulse / heaviest));
    }
    for (size_t i = 0; i < traces->spark_count && i < SPARKS; i++) {
        uint64_t age = scene->step - traces->sparks[i].step;
        carom_vector half = carom_scale(traces->sparks[i].normal, 10 * picture->pixel);
        Color color = faded(COLOR_AMBER, (unsigned)(255 - 255 * age / SPARK_STEPS));
        if (age >= SPARK_STEPS)
            continue;
        draw_line(picture, carom_subtract(traces->sparks[i].point, half),
                  carom_add(traces->sparks[i].point, half), color, 2);
        draw_circle(picture, (carom_circle){traces->sparks[i].point, 3 * picture->pixel}, solid(color));
    }
}
