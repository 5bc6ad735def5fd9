/* A small scene: balls that fall and bounce. */
#include "model/balls.h"

typedef struct Rain {
    Scene scene; /* always first */
    Balls balls;
    int64_t count;
} Rain;

/* Name, member, default, least, most, label. */
static const Field settings[] = {{"count", FIELD(Rain, count), 3, 1, 50, N_("Balls"), .generates = true}};

/* The setting, its keys for more and for less, and what they offer. */
static const Control controls[] = {{"count", KEY_UP, KEY_DOWN, .from = 1, .to = 50, .by = 1}};

static bool scatter(Scene *scene) {
    return balls_scatter(scene, (size_t)((Rain *)scene)->count, 8, 40);
}

static bool start(Scene *scene) {
    Rain *rain = (Rain *)scene;
    rain->balls.gravity = carom_xy(0, 300);
    if (ball_count(scene) == 0 && !scatter(scene)) /* a file may have listed its own */
        return false;
    rain->count = (int64_t)ball_count(scene);
    return balls_configure(scene, false);
}

static bool changed(Scene *scene, const Field *setting) {
    (void)setting;
    return scatter(scene);
}

static bool step(Scene *scene) {
    return balls_step(scene, STEP_SECONDS);
}

static void draw(const Scene *scene, DrawList *drawing) {
    draw_balls(drawing, ball_batch(main_simulation(scene)));
    show(drawing, _("Energy"), measured(carom_world_energy(scene_world(scene))).text, false);
}

const SceneType rain_scene = {.name = "rain",
                              .title = "Rain",
                              .width = 200,
                              .height = 150,
                              .size = sizeof(Rain),
                              .contents = {CONTENT(Rain, balls, balls_kind)},
                              .ball_radius = 8,
                              SETTINGS(settings),
                              CONTROLS(controls),
                              .start = start,
                              .changed = changed,
                              .step = step,
                              .draw = draw};
