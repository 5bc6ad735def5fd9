/* The sandbox: balls among obstacles, emitters and counters. It is what the editor builds, what a file of the
 * scene "bounce" opens as, and what most of the examples are. */
#include "model/measurements.h"
#include "scenes/parts/bouncing.h"
#include "scenes/parts/broad_phase.h"

static void draw_pane(const Scene *scene, const Simulation *simulation, DrawList *drawing) {
    draw_histograms(scene, simulation, drawing);
    draw_scenery(drawing, bodies_of(scene), scene->step);
    draw_emitters(scene, drawing);
    draw_balls(drawing, ball_batch(simulation));
    draw_counts(scene, simulation, drawing);
    draw_stuck(simulation, drawing);
    if (can_be_cured(scene))
        show_health(scene, simulation, drawing);
}

static void draw(const Scene *scene, DrawList *drawing) {
    const Bouncing *own = (const Bouncing *)scene;
    drawing->pane_count = own->balls.simulation_count;
    for (drawing->pane = 0; drawing->pane < drawing->pane_count; drawing->pane++)
        draw_pane(scene, &own->balls.simulations[drawing->pane], drawing);
    drawing->pane = main_pane(&own->balls);
    if (own->show_pairs)
        draw_tested_pairs(scene, CAROM_BROAD_PHASE_PAIRS, drawing);
    if (!can_be_cured(scene))
        show_totals(scene, drawing);
    show_solver_notes(scene, drawing);
    if (own->counter) {
        draw_banner(drawing, carom_xy(scene->width / 2, scene->height * 0.17), COLOR_AMBER,
                    number((double)own->counted, 0).text);
        draw_label(drawing, carom_xy(scene->width / 2, scene->height * 0.3), SIDE_CENTER, COLOR_MUTED,
                   _("collisions"));
    }
}

/* With the rule that is simply right, a class need not hear of the others. The editor has them all. */
static bool is_approximate(const Scene *scene) {
    return has_one_rule(scene) && balls_of(scene)->rule != CAROM_RULE_EXACT;
}

static const Control controls[] = {
    {"rule", KEY_TAB, .listed = is_approximate},
    {"restitution", 'b', .to = 1, .by = 0.05, .listed = rule_has_physics},
    {"gravity_y", 'g', .to = 1000, .by = 100, .listed = rule_has_physics},
    {"count", KEY_UP, KEY_DOWN, .from = 1, .to = 20000, .listed = has_no_emitters},
    {"radius", 's', .from = 1, .to = 24, .by = 1, .listed = has_no_emitters, .hidden = true},
    {"cure", 'y', .listed = can_be_cured},
    {"compare", 'c', .hidden = true},
    {"show_pairs", 'd', .hidden = true},
    {"normal_curve", KEY_SHIFT | 'h', .listed = has_histogram}};

static const Action actions[] = {{N_("Add"), {'a'}, add_a_ball, .repeats = true},
                                 {N_("Remove"), {KEY_DELETE, KEY_BACKSPACE}, remove_a_ball, .repeats = true},
                                 {N_("See two balls stick"), {'u'}, .example = "sticking", .hidden = true}};

const SceneType sandbox_scene = {.name = "bounce",
                                 .title = N_("Your scene"),
                                 BOUNCING,
                                 CONTROLS(controls),
                                 ACTIONS(actions),
                                 .draw = draw};
