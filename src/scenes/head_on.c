/* Lesson 4: two balls meet. What must the bounce keep the same? How they start, and how they are dragged, is
 * in parts/meeting.c. */
#include "listings/listings.h"
#include "model/measurements.h"
#include "scenes/parts/meeting.h"

/* The first attempt: move both balls, and then see whether they overlap. If they do, the rule turns them
 * round, in a step that takes no time. */
static bool step_and_then_test(Scene *scene) {
    balls_remember(scene);
    for (size_t i = 0; i < 2; i++) {
        carom_ball ball = scene_balls(scene)[i];
        ball.position = carom_add_scaled(ball.position, ball.velocity, STEP_SECONDS);
        carom_world_set_ball(scene_world(scene), i, ball);
    }
    carom_circle pink = ball_circle(scene_balls(scene)[PINK]);
    carom_circle blue = ball_circle(scene_balls(scene)[BLUE]);
    if (carom_circles_relation(pink, blue) == CAROM_OVERLAPPING)
        note_meeting(scene, lerp(pink.center, blue.center, 0.5));
    return balls_step(scene, 0);
}

/* The other two rules move the balls themselves, and report where they touched. */
static bool step_with_physics(Scene *scene) {
    if (!balls_step(scene, STEP_SECONDS))
        return false;
    const carom_step_report *report = carom_world_report(scene_world(scene));
    if (report->collision_count > 0)
        note_meeting(scene, report->collisions[0].point);
    return true;
}

static bool step(Scene *scene) {
    Meeting *meeting = (Meeting *)scene;
    if (scene->drag.item >= 0) { /* both wait while one is held */
        balls_remember(scene);
        return true;
    }
    if (meeting->met_at_step == 0) {
        meeting->momentum_before = total_momentum(scene).x;
        meeting->energy_before = carom_world_energy(scene_world(scene));
    }
    bool stepped = rule_is_classic(scene) ? step_and_then_test(scene) : step_with_physics(scene);
    return stepped && start_again_when_done(scene);
}

/* "240 → 120", once they have met. Returns whether the two differ. */
static bool show_change(DrawList *drawing, const char *label, double before, double now, bool met) {
    bool differs = met && fabs(now - before) > 1e-6 * (fabs(now) + fabs(before));
    Phrase change = format_text("{1} → {2}", measured(before).text, measured(now).text);
    show(drawing, label, met ? change.text : measured(now).text, differs);
    return differs;
}

static void draw_ball_words(const Scene *scene, size_t index, DrawList *drawing) {
    carom_ball ball = scene_balls(scene)[index];
    carom_vector at = drawn_place(main_simulation(scene), index, drawing);
    Phrase words =
        format_text(_("{1}  ·  mass {2}  ·  {3}/s"), ball_name(scene, index).text, measured(ball.mass).text,
                    measured(carom_length(clean_velocity(scene, ball.velocity))).text);
    draw_arrow(drawing, at, carom_add_scaled(at, ball.velocity, AIM_SECONDS), COLOR_TEXT);
    if (!has_left_field(scene, ball))
        draw_label(drawing, carom_xy(at.x, at.y + ball.radius), SIDE_BELOW,
                   index == PINK ? COLOR_PINK : COLOR_BLUE, words.text);
}

static void draw(const Scene *scene, DrawList *drawing) {
    const Meeting *meeting = (const Meeting *)scene;
    double middle = scene->height / 2;
    draw_dashes(drawing, carom_xy(0, middle), carom_xy(scene->width, middle), COLOR_BORDER);
    draw_balls(drawing, ball_batch(main_simulation(scene)));
    draw_ball_words(scene, PINK, drawing);
    draw_ball_words(scene, BLUE, drawing);
    draw_meeting_place(scene, drawing);

    bool met = meeting->met_at_step > 0;
    bool broken =
        show_change(drawing, _("Momentum, x"), meeting->momentum_before, total_momentum(scene).x, met);
    show_change(drawing, energy_label(scene), meeting->energy_before, carom_world_energy(scene_world(scene)),
                met);
    drawing->remark =
        broken && rule_is_classic(scene)
            ? _("Momentum has changed, which no real collision allows. Tab tries the next rule.")
            : ignored_by_rule(scene);
}

/* The setting, its key for more and any key for less, and what they offer. */
static const Control controls[] = {{"rule", KEY_TAB},
                                   {"pink_mass", 'q', .from = 0.1, .to = 100},
                                   {"blue_mass", 'w', .from = 0.1, .to = 100},
                                   {"pink_speed", 'a', .from = -600, .to = 600, .by = 30},
                                   {"blue_speed", 's', .from = -600, .to = 600, .by = 30},
                                   {"off_center", KEY_DOWN, KEY_UP, .from = -26, .to = 26, .by = 2},
                                   {"restitution", 'b', .to = 1, .by = 0.05, .listed = rule_has_physics}};

const SceneType head_on_scene = {
    .name = "head-on",
    .title = N_("Head-on"),
    .caption =
        N_("Press Q to make Pink heavier. If both balls just turn round, the momentum changes, which no "
           "real collision allows. Press Tab until a rule keeps it."),
    .hint = N_("Drag a ball, or the tip of its arrow. N goes straight to the collision."),
    .ball_names = {N_("Pink"), N_("Blue")},
    MEETING,
    CONTROLS(controls),
    .step = step,
    .draw = draw,
    .explain = explain_rule};
