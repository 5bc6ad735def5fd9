/* Counters, which count the balls whose centres are in a box, and measure them as a gas. They stop nothing.
 */
#ifndef MODEL_COUNTERS_H
#define MODEL_COUNTERS_H

#include "model/balls.h"
#include "model/list.h"

enum { MAX_COUNTERS = 100, MAX_COLUMNS = 1000, NAME_ROOM = 256 };

/* What was in a counter during one step. See gauges.c. */
typedef struct GasSample {
    double balls, kinetic, virial;
} GasSample;

typedef struct Counter {
    char name[NAME_ROOM]; /* as it was given, and unlike any other's */
    double x, y, width, height;
    int columns;
    Color only;                       /* the colour of the balls that it counts, or COLOR_NONE for all */
    GasSample recent[STEPS_A_SECOND]; /* a ring, of the last second of the run */
    size_t steps_measured;
} Counter;

extern const Fields counter_fields;
extern const ContentKind counters_kind;

/* NULL in a scene that cannot hold any. */
static inline List *counters_of(const Scene *scene) {
    return scene_content(scene, &counters_kind);
}

static inline Counter *counter_at(const Scene *scene, size_t index) {
    return list_item(counters_of(scene), index);
}

static inline size_t counter_count(const Scene *scene) {
    return counters_of(scene) ? counters_of(scene)->count : 0;
}

static inline carom_box counter_box(const Counter *counter) {
    return carom_box_at(counter->x, counter->y, counter->width, counter->height);
}

/* It holds its left and top edges but not the other two, so no ball is in two that meet. */
static inline bool counter_holds(const Counter *counter, const carom_ball *ball) {
    carom_vector at = ball->position;
    return at.x >= counter->x && at.x < counter->x + counter->width && at.y >= counter->y &&
           at.y < counter->y + counter->height &&
           (counter->only == COLOR_NONE || counter->only == ball_color(*ball));
}

/* The x of a column's middle. */
static inline double column_middle(const Counter *counter, int column) {
    return counter->x + counter->width * (column + 0.5) / counter->columns;
}

bool has_histogram(const Scene *scene);

/* False, with the reason, if another counter has the name. */
bool is_name_free(const Scene *scene, const Counter *counter, const char *name, Phrase *problem);

/* Gives it the first of "counter 1", "counter 2" and so on that no other has. */
void name_counter(const Scene *scene, Counter *counter);

/* Fills in a count for each column, and returns their sum. */
uint32_t count_balls_in(const Counter *counter, const Scene *scene, const Simulation *simulation,
                        uint32_t *counts);

/* The mean and standard deviation of x, with each ball at the middle of its column. */
typedef struct Normal {
    double total, mean, deviation;
} Normal;

Normal normal_of(const Counter *counter, const uint32_t *counts);

/* Each name with the list of its counts. NULL without memory. */
json_t *json_of_counts(const Scene *scene);

/* ---- gauges.c: temperature and pressure */

typedef struct Gauges {
    double temperature, pressure;
} Gauges;

/* After each step. */
void measure_gas(Scene *scene);

/* Averaged over the last second, or as much of it as has run. Before the first step, from flight alone. */
Gauges read_gauges(const Counter *counter, const Scene *scene);

/* Each name with its two. NULL without memory. */
json_t *json_of_gauges(const Scene *scene);

/* ---- histogram.c: the counters on the field */

/* What lies behind the balls, and what lies over them. */
void draw_histograms(const Scene *scene, const Simulation *simulation, DrawList *drawing);
void draw_counts(const Scene *scene, const Simulation *simulation, DrawList *drawing);

#endif
