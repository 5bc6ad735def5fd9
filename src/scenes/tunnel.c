/* Lesson 7: the same shot at a thin wall, tested three ways. */
#include "listings/listings.h"
#include "model/scene.h"

enum { LANE_ONCE, LANE_SUBSTEPS, LANE_CAST, LANES };
enum { RADIUS = 5, STEPS_SHOWN = 50, MOST_STEPS = 200 };

typedef struct Tally {
    int64_t steps_flown, shots;
    int64_t through[LANES], tests[LANES];
} Tally;

typedef struct Tunnel {
    Scene scene;
    double speed, thickness;
    int64_t substeps;
    double start; /* of the present shot */
    Tally tally;
} Tunnel;

/* Name, member, default, least, most, label. */
static const Field settings[] = {{"speed", FIELD(Tunnel, speed), 3600, 60, 60000, N_("Speed")},
                                 {"thickness", FIELD(Tunnel, thickness), 2, 0, 1000, N_("Wall thickness")},
                                 {"substeps", FIELD(Tunnel, substeps), 3, 1, 16, N_("Substeps")},
                                 {"start", FIELD(Tunnel, start), 14, -LARGEST, LARGEST},
                                 {"steps_flown", FIELD(Tunnel, tally.steps_flown), ANY_COUNT},
                                 {"shots", FIELD(Tunnel, tally.shots), ANY_COUNT},
                                 {"through_once", FIELD(Tunnel, tally.through[LANE_ONCE]), ANY_COUNT},
                                 {"through_substeps", FIELD(Tunnel, tally.through[LANE_SUBSTEPS]), ANY_COUNT},
                                 {"through_sweep", FIELD(Tunnel, tally.through[LANE_CAST]), ANY_COUNT},
                                 {"tests_once", FIELD(Tunnel, tally.tests[LANE_ONCE]), ANY_COUNT},
                                 {"tests_substeps", FIELD(Tunnel, tally.tests[LANE_SUBSTEPS]), ANY_COUNT},
                                 {"tests_sweep", FIELD(Tunnel, tally.tests[LANE_CAST]), ANY_COUNT}};

static const Control controls[] = {{"speed", KEY_UP, KEY_DOWN, .from = 300, .to = 9000, .by = 300},
                                   {"thickness", KEY_RIGHT, KEY_LEFT, .to = 60, .by = 2},
                                   {"substeps", 's', .from = 2, .to = 16, .by = 1}};

typedef struct Shot {
    double x;
    int tests, steps;
    bool stopped;
} Shot;

static double lane_y(const Scene *scene, int lane) {
    return scene->height * (lane + 0.56) / LANES;
}

static carom_box wall_of(const Scene *scene, int lane) {
    const Tunnel *tunnel = (const Tunnel *)scene;
    return carom_box_at(scene->width * 0.62, lane_y(scene, lane) - 24, tunnel->thickness, 48);
}

/* Flies the shot for some steps, from its start. With a draw list, it leaves a ghost at each test. */
static Shot fly(const Scene *scene, int lane, double steps, DrawList *drawing) {
    const Tunnel *tunnel = (const Tunnel *)scene;
    int tests_per_step = lane == LANE_SUBSTEPS ? (int)tunnel->substeps : 1;
    carom_vector move = {tunnel->speed * STEP_SECONDS / tests_per_step, 0};
    carom_shape wall;
    carom_shape ball;
    carom_shape_rect(&wall, wall_of(scene, lane), 0);
    carom_shape_circle(&ball, carom_xy(tunnel->start, lane_y(scene, lane)), RADIUS);

    Shot shot = {tunnel->start, 0, 0, false};
    for (; shot.steps < steps && shot.steps < MOST_STEPS && !shot.stopped && shot.x < scene->width + RADIUS;
         shot.steps++) {
        for (int i = 0; i < tests_per_step && !shot.stopped; i++, shot.tests++) {
            carom_vector from = ball.corners[0].point;
            carom_hit hit = {.time = 1};
            if (lane == LANE_CAST) /* asks about the whole path before moving */
                shot.stopped = carom_shapes_sweep(&ball, &wall, move, &hit);
            carom_shape_move(&ball, carom_scale(move, hit.time));
            if (lane != LANE_CAST) /* moves, and only then looks */
                shot.stopped = carom_shapes_overlap(&ball, &wall);
            shot.x = ball.corners[0].point.x;

            carom_shape ghost;
            carom_shape_capsule(&ghost, lane == LANE_CAST ? from : ball.corners[0].point,
                                ball.corners[0].point, RADIUS);
            if (drawing)
                draw_shape(drawing, &ghost, (Style){faded(COLOR_BLUE, 0x20), faded(COLOR_BLUE, 0x90), 1});
        }
    }
    return shot;
}

static bool went_through(const Scene *scene, int lane, Shot shot) {
    return !shot.stopped && shot.x > wall_of(scene, lane).max.x;
}

static bool changed(Scene *scene, const Field *setting) {
    Tunnel *tunnel = (Tunnel *)scene;
    (void)setting;
    tunnel->tally = (Tally){0};
    return true;
}

/* A shot is counted when its slowest lane is done, and stays on show for a while. Each starts somewhere new:
 * whether a test lands in the wall is a matter of luck. */
static bool step(Scene *scene) {
    Tunnel *tunnel = (Tunnel *)scene;
    Shot shots[LANES];
    int longest = 1;
    for (int lane = 0; lane < LANES; lane++) {
        shots[lane] = fly(scene, lane, MOST_STEPS, NULL);
        longest = shots[lane].steps > longest ? shots[lane].steps : longest;
    }
    if (++tunnel->tally.steps_flown == longest) {
        tunnel->tally.shots++;
        for (int lane = 0; lane < LANES; lane++) {
            tunnel->tally.through[lane] += went_through(scene, lane, shots[lane]);
            tunnel->tally.tests[lane] += shots[lane].tests;
        }
    } else if (tunnel->tally.steps_flown >= longest + STEPS_SHOWN) {
        tunnel->tally.steps_flown = 0;
        tunnel->start = 2 * RADIUS + random_between(&scene->random, 0,
                                                    fmin(tunnel->speed * STEP_SECONDS, scene->width / 3));
    }
    return true;
}

static void draw(const Scene *scene, DrawList *drawing) {
    const Tunnel *tunnel = (const Tunnel *)scene;
    Phrase names[] = {phrase_of(_("One test a step")),
                      format_text(_("{1} substeps"), number((double)tunnel->substeps, 0).text),
                      phrase_of(_("A shape cast"))};
    show(drawing, _("Move in one step"), measured(tunnel->speed * STEP_SECONDS).text, false);
    show(drawing, _("Wall plus ball"), measured(tunnel->thickness + 2 * RADIUS).text, false);
    show(drawing, _("Shots"), number((double)tunnel->tally.shots, 0).text, false);
    for (int lane = 0; lane < LANES; lane++) {
        double top = scene->height * lane / LANES;
        double y = lane_y(scene, lane);
        if (lane > 0)
            draw_line(drawing, carom_xy(0, top), carom_xy(scene->width, top), COLOR_BORDER, 1);
        draw_box(drawing, wall_of(scene, lane), (Style){COLOR_MUTED, COLOR_MUTED, 1});
        Shot shot = fly(scene, lane, (double)tunnel->tally.steps_flown, drawing);
        Shot earlier = fly(scene, lane, (double)tunnel->tally.steps_flown - 1, NULL);
        bool through = went_through(scene, lane, shot);
        draw_circle(drawing,
                    (carom_circle){lerp(carom_xy(earlier.x, y), carom_xy(shot.x, y), drawing->blend), RADIUS},
                    solid(PAINT_BLUE));
        if (shot.stopped || through)
            draw_label(drawing, carom_xy(wall_of(scene, lane).max.x + 2 * RADIUS, y + 18), SIDE_RIGHT,
                       through ? COLOR_AMBER : COLOR_GREEN, through ? _("went through") : _("stopped"));

        Word count = number((double)tunnel->tally.through[lane], 0);
        double caption = top + 18 * drawing->pixel;
        draw_label(drawing, carom_xy(0, caption), SIDE_RIGHT, COLOR_TEXT, names[lane].text);
        draw_label(drawing, carom_xy(scene->width, caption), SIDE_LEFT, COLOR_MUTED,
                   format_text(_("{1} through  ·  {2} tests"), count.text,
                               number((double)tunnel->tally.tests[lane], 0).text)
                       .text);
        show(drawing, names[lane].text, format_text(_("{1} through"), count.text).text,
             tunnel->tally.through[lane] > 0);
    }
}

/* The step in which the cast lane meets its wall; or, as a ball, a post in the wall's place. */
static void explain(const Scene *scene, Trace *trace) {
    const Tunnel *tunnel = (const Tunnel *)scene;
    Shot last = fly(scene, LANE_CAST, fly(scene, LANE_CAST, MOST_STEPS, NULL).steps - 1, NULL);
    carom_circle ball = {{last.x, lane_y(scene, LANE_CAST)}, RADIUS};
    carom_box wall = wall_of(scene, LANE_CAST);
    trace->variant_count = 2;
    if (trace->variant % 2)
        explain_time_of_impact(trace, (carom_ball[]){{ball.center, {tunnel->speed, 0}, RADIUS, 1},
                                                     {box_center(wall), {0, 0}, tunnel->thickness / 2, 1}});
    else
        explain_swept_box(trace, carom_circle_bounds(ball), carom_xy(tunnel->speed * STEP_SECONDS, 0), wall);
}

const SceneType tunnel_scene = {
    .name = "tunnel",
    .title = N_("Tunnelling"),
    .caption = N_(
        "A ball that moves farther in a step than the wall is thick can be on one side, then on the other, "
        "and never in it. Substeps only make that rarer. A shape cast tests the whole path at once."),
    .hint = N_("Each outline is one test. Slow time down to watch a shot."),
    .width = 420,
    .height = 280,
    .size = sizeof(Tunnel),
    SETTINGS(settings),
    CONTROLS(controls),
    .seeded = true,
    .changed = changed,
    .step = step,
    .draw = draw,
    .explain = explain};
