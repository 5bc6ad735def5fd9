/* Lesson 5: many balls, and why they stick. Each rule tests every pair of balls, as draw_pairs does here, and
 * they differ in what they do with a pair that overlaps. The code view shows each: its listings are in
 * listings/plain. How the balls are made, stepped and thrown is in parts/bouncing.c. */
#include "model/measurements.h"
#include "scenes/parts/bouncing.h"

/* Their centres are closer than the two radii together. */
static bool overlap(carom_ball a, carom_ball b) {
    return carom_length(carom_subtract(b.position, a.position)) < a.radius + b.radius;
}

/* Seen from a, b is moving away. Turning such a pair round sends them back into each other, and at the next
 * step they overlap still and are turned again: that is how balls stick. */
static bool parting(carom_ball a, carom_ball b) {
    return carom_dot(carom_subtract(b.velocity, a.velocity), carom_subtract(b.position, a.position)) > 0;
}

/* The loop over all pairs: each ball with every later one, which makes n(n-1)/2 tests. A line is one test. It
 * is amber if the two overlap, and red if they are also parting. */
static void draw_pairs(const Simulation *simulation, size_t count, DrawList *drawing) {
    const carom_ball *balls = carom_world_balls(simulation->world);
    Color faint = faded(COLOR_MUTED, count <= 20 ? 0x60 : 0x28);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count; j++) {
            carom_vector from = drawn_place(simulation, i, drawing);
            carom_vector to = drawn_place(simulation, j, drawing);
            if (!overlap(balls[i], balls[j]))
                draw_line(drawing, from, to, faint, 1);
            else
                draw_line(drawing, from, to, parting(balls[i], balls[j]) ? COLOR_RED : COLOR_AMBER, 4);
        }
    }
}

/* There is one simulation, or one for each rule while they are compared. Each has a pane to itself. */
static void draw_pane(const Scene *scene, const Simulation *simulation, DrawList *drawing) {
    size_t most_joined = compares_rules(scene) ? 32 : 64;
    draw_balls(drawing, ball_batch(simulation));
    draw_stuck(simulation, drawing);
    show_health(scene, simulation, drawing);
    if (!((const Bouncing *)scene)->show_pairs)
        return;
    draw_pairs(simulation, ball_count(scene) < most_joined ? ball_count(scene) : most_joined, drawing);
    if (ball_count(scene) > most_joined)
        drawing->remark = _("There are too many pairs to draw; these are the first of them.");
}

static void draw(const Scene *scene, DrawList *drawing) {
    const Balls *balls = balls_of(scene);
    drawing->pane_count = balls->simulation_count;
    for (drawing->pane = 0; drawing->pane < drawing->pane_count; drawing->pane++)
        draw_pane(scene, &balls->simulations[drawing->pane], drawing);
    drawing->pane = main_pane(balls);
    show(drawing, _("Pairs of balls"), number(all_pairs(ball_count(scene)), 0).text, false);
    show_solver_notes(scene, drawing);
}

/* The setting, its key for more and any key for less, and what they offer. */
static const Control controls[] = {
    {"rule", KEY_TAB, .listed = has_one_rule},
    {"count", KEY_UP, KEY_DOWN, .from = 1, .to = 20000},
    {"compare", 'c'},
    {"show_pairs", 'd'},
    {"cure", 'y', .listed = can_be_cured},
    {"radius", 's', .from = 1, .to = 24, .by = 1, .hidden = true},
    {"restitution", 'b', .to = 1, .by = 0.05, .listed = rule_has_physics, .hidden = true},
    {"gravity_y", 'g', .to = 1000, .by = 100, .listed = rule_has_physics, .hidden = true}};

static const Action actions[] = {
    {N_("See two balls stick"), {'u'}, .example = "sticking"},
    {N_("Add"), {'a'}, add_a_ball, .repeats = true, .hidden = true},
    {N_("Remove"), {KEY_DELETE, KEY_BACKSPACE}, remove_a_ball, .repeats = true, .hidden = true}};

const SceneType bounce_scene = {
    .name = "bounce",
    .title = N_("Bouncing balls"),
    .caption =
        N_("Press ↑ three times for more balls, and watch pairs get stuck together. Tab tries the next "
           "rule, and C shows all four side by side: under the last two, nothing sticks."),
    BOUNCING,
    CONTROLS(controls),
    ACTIONS(actions),
    .draw = draw};
