#include "scenes/swarm/costs.h"

#include "model/measurements.h"

#define LONGEST_WAIT_SECONDS 0.06

Costs swarm_costs;

static double now(const Host *host) {
    return host->clock.now ? host->clock.now(host->clock.context) : 0;
}

/* Times the real pair loop on a sample. */
static double seconds_per_test(const Host *host) {
    enum { SAMPLE = 2000 };
    if (swarm_costs.seconds_per_test > 0)
        return swarm_costs.seconds_per_test;
    carom_circle circles[SAMPLE];
    for (int i = 0; i < SAMPLE; i++)
        circles[i] = (carom_circle){{3 * i, 0}, 1};
    carom_finder_options options = carom_finder_defaults();
    options.broad_phase = CAROM_BROAD_PHASE_PAIRS;
    carom_finder *finder = NULL;
    const carom_pairs *found = NULL;
    double start = now(host);
    if (carom_finder_create(&options, &finder) == CAROM_OK &&
        carom_find_circle_pairs(finder, circles, SAMPLE, &found) == CAROM_OK)
        swarm_costs.seconds_per_test = (now(host) - start) / (double)found->tests;
    carom_finder_destroy(finder);
    return swarm_costs.seconds_per_test;
}

/* The sweep tests the pairs that overlap along x: for balls spread evenly, a share of 4r / width. */
static double expected_tests(const Scene *scene) {
    double all = all_pairs(ball_count(scene));
    if (balls_of(scene)->broad_phase == CAROM_BROAD_PHASE_PAIRS || all == 0)
        return all;
    return all * fmin(4 * scene_balls(scene)[0].radius / scene->width, 1);
}

bool too_slow_to_run(const Scene *scene) {
    return scene->host->windowed && !rule_is_classic(scene) &&
           balls_of(scene)->broad_phase != CAROM_BROAD_PHASE_GRID &&
           expected_tests(scene) * seconds_per_test(scene->host) > LONGEST_WAIT_SECONDS;
}

/* Four slots to each power of ten. */
static Cost *slot_of(const Scene *scene) {
    int slot = (int)(4 * log10(fmax((double)ball_count(scene), 1)) + 0.01);
    return &swarm_costs.slots[broad_phase_of(scene) - CAROM_BROAD_PHASE_PAIRS][slot];
}

void record_cost(const Scene *scene) {
    Costs *costs = &swarm_costs;
    if (costs->rule != balls_of(scene)->rule)
        *costs = (Costs){.rule = balls_of(scene)->rule, .seconds_per_test = costs->seconds_per_test};
    Cost *cost = slot_of(scene);
    if (cost->count != ball_count(scene))
        *cost = (Cost){.count = ball_count(scene)};

    const carom_step_report *report = carom_world_report(scene_world(scene));
    cost->estimated = too_slow_to_run(scene);
    double find =
        cost->estimated ? expected_tests(scene) * seconds_per_test(scene->host) : report->find_seconds;
    double weight =
        ++cost->samples <= 2 ? 1 : 1 / fmin(cost->samples - 1, 30); /* the first step also allocates */
    cost->samples -= cost->samples > 100;
    cost->move += (report->move_seconds - cost->move) * weight;
    cost->find += (find - cost->find) * weight;
    cost->resolve += (report->resolve_seconds - cost->resolve) * weight;
}

static void plot_costs(const Costs *costs, DrawList *drawing) {
    const Color colors[] = {COLOR_PINK, COLOR_AMBER, COLOR_BLUE};
    Chart *chart = add_chart(drawing, _("Time of a step (ms)"), _("Balls, n"));
    if (!chart)
        return;
    chart->logarithmic = true;
    chart->range = (carom_box){{1, 0.001}, {MAX_BALLS, 100}};
    for (int method = 0; method < 3; method++) {
        Series *series = &chart->series[method];
        series->name = word_of(_(broad_phase_choices[CAROM_BROAD_PHASE_PAIRS + method].label));
        series->color = colors[method];
        series->kind = (SeriesKind)(SERIES_CIRCLES + method);
        for (const Cost *cost = costs->slots[method]; cost < costs->slots[method] + COST_SLOTS; cost++) {
            if (cost->count == 0)
                continue;
            series->estimated[series->count] = cost->estimated;
            chart->note = cost->estimated ? _("hollow marks are estimates") : chart->note;
            plot(series, (double)cost->count, fmax(1000 * (cost->move + cost->find + cost->resolve), 1e-4));
        }
    }
}

void show_costs(const Scene *scene, DrawList *drawing) {
    const carom_step_report *report = carom_world_report(scene_world(scene));
    const Cost *cost = slot_of(scene);
    bool estimated = too_slow_to_run(scene);
    Word tests = number(estimated ? expected_tests(scene) : (double)report->pair_tests, 0);
    show(drawing, _("Pairs of balls"), number(all_pairs(ball_count(scene)), 0).text, false);
    show(drawing, estimated ? _("Tests, estimated") : _("Tests a step"), tests.text, true);
    show(drawing, _("Pairs found"), number((double)report->pairs_found, 0).text, false);
    show(drawing, _("Move"), duration(cost->move).text, false);
    show(drawing, estimated ? _("Find pairs, estimated") : _("Find pairs"), duration(cost->find).text,
         estimated);
    show(drawing, _("Resolve"), duration(cost->resolve).text, false);
    if (estimated)
        drawing->remark = _("This method is too slow to run live here, so its cost is an estimate. The grid "
                            "is moving the balls, with the same result.");
    plot_costs(&swarm_costs, drawing);
}
