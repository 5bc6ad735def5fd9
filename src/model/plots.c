#include "model/instruments.h"
#include "model/measurements.h"

enum { SHOWN_STEPS = 1200, BINS = 24, MOST_BINNED = 50000 };
enum { STEPS_PER_POINT = SHOWN_STEPS / CHART_POINTS + 1 };

static uint64_t first_shown(const Scene *scene) {
    return scene->step > SHOWN_STEPS ? scene->step - SHOWN_STEPS : 0;
}

static Chart *time_chart(DrawList *drawing, const char *label, const Scene *scene, Color color) {
    double from = (double)first_shown(scene) * STEP_SECONDS;
    Chart *chart = add_chart(drawing, label, _("Time (s)"));
    chart->range = (carom_box){{from, 0}, {from + SHOWN_STEPS * STEP_SECONDS, 0}};
    chart->series[0].color = color;
    return chart;
}

/* One point for each few steps. In the plot of overlap it is the worst of them. */
static void plot_over_time(const Log *log, const Scene *scene, DrawList *drawing) {
    Chart *energy = time_chart(drawing, energy_label(scene), scene, COLOR_GREEN);
    Chart *momentum = time_chart(drawing, _("Momentum"), scene, COLOR_BLUE);
    size_t few = ball_count(scene) <= FEW_BALLS ? ball_count(scene) : 0;
    Chart *velocity = few ? time_chart(drawing, _("Velocity along x"), scene, COLOR_NONE) : NULL;
    for (size_t i = 0; i < few; i++)
        velocity->series[i].color = ball_color(scene_balls(scene)[i]);
    if (compares_rules(scene)) /* the plots are of one pane */
        energy->series[0].name = word_of(_(rule_choices[balls_of(scene)->rule].label));
    momentum->series[0].name = word_of("x");
    momentum->series[1] = (Series){word_of("y"), COLOR_PINK, SERIES_DASHES, .count = 0};
    Series overlap = {.color = COLOR_AMBER};
    uint64_t last_point = UINT64_MAX;
    for (uint64_t step = first_shown(scene); step < scene->step; step++) {
        const Sample *sample = log_at(log, step);
        if (!sample)
            continue;
        if (step / STEPS_PER_POINT != last_point) {
            double time = (double)step * STEP_SECONDS;
            plot(&energy->series[0], time, sample->energy);
            plot(&momentum->series[0], time, sample->momentum.x);
            plot(&momentum->series[1], time, sample->momentum.y);
            for (size_t i = 0; i < few; i++)
                plot(&velocity->series[i], time, sample->vx[i]);
            plot(&overlap, time, 0);
            last_point = step / STEPS_PER_POINT;
        }
        double *worst = &overlap.points[overlap.count - 1].y;
        *worst = fmax(*worst, isnan(sample->overlap) ? 200 : 100 * sample->overlap);
    }
    if (counter_count(scene) == 0 && (is_lesson(scene) || rule_is_classic(scene))) {
        Chart *chart = time_chart(drawing, _("Deepest overlap (% of radius)"), scene, COLOR_AMBER);
        chart->range.max.y = 1;
        chart->series[0] = overlap;
    }
}

/* In two dimensions, balls of mass m have speed v with density (m v / kT) exp(-m v^2 / 2kT), where kT is the
 * mean kinetic energy. The curve averages that over the masses. */
static void plot_speeds(const Scene *scene, DrawList *drawing) {
    enum { MASSES = 31, CURVE_POINTS = 72 };
    Chart *chart = add_chart(drawing, _("Speeds (% of balls)"), _("Speed (units/s)"));
    const carom_ball *balls = scene_balls(scene);
    size_t count = ball_count(scene);
    size_t stride = count / MOST_BINNED + 1;
    double binned = ceil((double)count / (double)stride);
    double mean_energy = 0;
    double squares = 0;
    for (size_t i = 0; i < count; i += stride) {
        mean_energy += kinetic_energy(balls[i]) / binned;
        squares += carom_dot(balls[i].velocity, balls[i].velocity) / binned;
    }
    double width = fmax(3 * sqrt(squares), 1) / BINS;
    chart->range.max.x = width * BINS;
    Series *bars = &chart->series[0];
    bars->kind = SERIES_BARS;
    bars->color = faded(COLOR_BLUE, 0xB0);
    for (int bin = 0; bin < BINS; bin++)
        plot(bars, (bin + 0.5) * width, 0);
    for (size_t i = 0; i < count; i += stride)
        bars->points[(int)fmin(carom_length(balls[i].velocity) / width, BINS - 1)].y += 100 / binned;

    chart->series[1].name = word_of(_("Maxwell"));
    chart->series[1].color = COLOR_TEXT;
    for (int point = 0; point <= CURVE_POINTS && mean_energy > 0; point++) {
        double speed = width * BINS * point / CURVE_POINTS;
        double density = 0;
        for (size_t k = 0; k < MASSES; k++) {
            double mass_over_kt = balls[(2 * k + 1) * count / (2 * (size_t)MASSES)].mass / mean_energy;
            density += mass_over_kt * speed * exp(-mass_over_kt * speed * speed / 2) / MASSES;
        }
        plot(&chart->series[1], speed, fmin(100 * density * width, 100));
    }
}

void plot_log(const Log *log, const Scene *scene, DrawList *drawing) {
    drawing->chart_count = 0;
    if (counter_count(scene) > 0)
        plot_counts(&log->counts, scene, drawing);
    if (ball_count(scene) > FEW_BALLS)
        plot_speeds(scene, drawing);
    plot_over_time(log, scene, drawing);
}
