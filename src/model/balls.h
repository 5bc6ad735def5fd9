/* Moving balls, as a scene holds them: one simulation, or one for each rule when it compares them. Every
 * simulation has the same number of balls, and an edit is made to all. */
#ifndef MODEL_BALLS_H
#define MODEL_BALLS_H

#include "model/bodies.h"

enum { MAX_BALLS = 1000000 };

/* An arrow that can be dragged is as long as the ball's flight in this time. */
#define AIM_SECONDS 0.25

#define USUAL_SLOP 0.004
#define MOST_MASS CAROM_MAX_MAGNITUDE
#define LEAST_MASS (1 / CAROM_MAX_MAGNITUDE)

typedef struct Overlap {
    carom_pair pair;
    int steps; /* for which it has lasted */
} Overlap;

/* A world, and what is known about it. */
typedef struct Simulation {
    carom_world *world;
    carom_vector *before; /* each ball's place a step ago, for smooth drawing */
    size_t before_count;
    Overlap *overlaps;
    size_t overlap_count;
    carom_pair *spared_pairs; /* those in the last step's report that the cure left alone, in order */
    size_t spared;
} Simulation;

typedef struct Balls {
    carom_rule rule; /* these five start as the library's defaults */
    double restitution;
    carom_vector gravity;
    carom_broad_phase broad_phase;
    double slop;
    int64_t followed; /* the ball whose path is drawn, or -1 */
    bool shows_curve; /* the normal curve, over each counter's histogram */

    Simulation simulations[MAX_PANES];
    int simulation_count; /* 0 until there are balls */

    uint64_t added;                                /* how many ever were, one at a time */
    uint64_t collisions, wall_hits, obstacle_hits; /* since the scene was opened */
} Balls;

extern const ContentKind balls_kind;
extern const Choice rule_choices[CAROM_RULE_EXACT + 1];
extern const Choice broad_phase_choices[CAROM_BROAD_PHASE_GRID + 1];

/* A ball's fields. An emitter's begin with them too. */
enum { BALL_X, BALL_Y, BALL_VX, BALL_VY, BALL_RADIUS, BALL_MASS, BALL_COLOR };
extern const Fields ball_fields;

/* clang-format off */
#define ANY_MASS 1, LEAST_MASS, MOST_MASS
#define BALL_FIELDS                                                                                          \
    {"x", FIELD(carom_ball, position.x), ANY_PLACE, "x"},                                                    \
    {"y", FIELD(carom_ball, position.y), ANY_PLACE, "y"},                                                    \
    {"vx", FIELD(carom_ball, velocity.x), ANY_PLACE, N_("Velocity x")},                                      \
    {"vy", FIELD(carom_ball, velocity.y), ANY_PLACE, N_("Velocity y")},                                      \
    {"radius", FIELD(carom_ball, radius), ANY_SIZE, N_("Radius"), .is_radius = true, .in_start = true},          \
    {"mass", FIELD(carom_ball, mass), ANY_MASS, N_("Mass"), .in_start = true},                                   \
    {"color", FIELD_AS(carom_ball, tag, FIELD_COLOR), .cosmetic = true}

/* The settings of a scene whose struct has a `Balls balls`. `taught` is the rule that its lesson starts with. */
#define WORLD_SETTINGS(Type, taught)                                                                         \
    {"rule", FIELD(Type, balls.rule), CHOICES_FROM(CAROM_RULE_REVERSE, rule_choices, taught),                \
     .label = N_("Rule")},                                                                                   \
    {"restitution", FIELD(Type, balls.restitution), 1, 0, 1, N_("Restitution")},                             \
    {"gravity", FIELD(Type, balls.gravity), ANY_PLACE, .in_start = true},                                        \
    {"gravity_y", FIELD(Type, balls.gravity.y), ANY_PLACE, N_("Gravity"), .alias = true},                    \
    {"slop", FIELD(Type, balls.slop), USUAL_SLOP, 0.001, 0.5, .in_start = true},                                 \
    {"broad_phase", FIELD(Type, balls.broad_phase),                                                          \
     CHOICES_FROM(CAROM_BROAD_PHASE_PAIRS, broad_phase_choices, CAROM_BROAD_PHASE_GRID),                     \
     .label = N_("Method"), .cosmetic = true}
/* clang-format on */

/* NULL in a scene that holds none. */
static inline Balls *balls_of(const Scene *scene) {
    return scene_content(scene, &balls_kind);
}

/* A scene that compares the rules has a pane for each, in their order. */
static inline int pane_of_rule(carom_rule rule) {
    return (int)rule - CAROM_RULE_REVERSE;
}

static inline carom_rule rule_of_pane(int pane) {
    return (carom_rule)(CAROM_RULE_REVERSE + pane);
}

/* The pane of the rule that is selected. */
static inline int main_pane(const Balls *balls) {
    return balls->simulation_count > 1 ? pane_of_rule(balls->rule) : 0;
}

static inline Simulation *main_simulation(const Scene *scene) {
    Balls *balls = balls_of(scene);
    return &balls->simulations[main_pane(balls)];
}

static inline carom_world *scene_world(const Scene *scene) {
    return main_simulation(scene)->world;
}

static inline size_t ball_count(const Scene *scene) {
    const Balls *balls = balls_of(scene);
    return balls ? balls_kind.functions->count(balls) : 0;
}

static inline const carom_ball *scene_balls(const Scene *scene) {
    return carom_world_balls(scene_world(scene));
}

/* Between two balls, in the last step. */
static inline size_t pair_collisions(const Scene *scene) {
    const carom_step_report *report = carom_world_report(scene_world(scene));
    return report->collision_count - report->border_hits - report->obstacle_hits + report->unlisted -
           main_simulation(scene)->spared;
}

static inline carom_circle ball_circle(carom_ball ball) {
    return (carom_circle){ball.position, ball.radius};
}

/* A ball's tag holds its colour and an id. An index changes when an earlier ball is removed, but the id does
 * not, and it is the same in the start and the run. */
static inline uint64_t ball_tag(Color color, uint64_t id) {
    return id << 32 | color;
}

static inline uint64_t ball_id(carom_ball ball) {
    return ball.tag >> 32;
}

static inline Color ball_color(carom_ball ball) {
    return (Color)ball.tag;
}

static inline double kinetic_energy(carom_ball ball) {
    return ball.mass * carom_dot(ball.velocity, ball.velocity) / 2;
}

static inline bool rule_is_classic(const Scene *scene) {
    return balls_of(scene)->rule <= CAROM_RULE_OFFSET;
}

static inline bool compares_rules(const Scene *scene) {
    return balls_of(scene)->simulation_count > 1;
}

/* Whether restitution and gravity do anything, which under the classic rules they do not. */
static inline bool rule_has_physics(const Scene *scene) {
    return !rule_is_classic(scene) || compares_rules(scene);
}

/* The classic rules test every pair, whatever the setting says. */
static inline carom_broad_phase broad_phase_of(const Scene *scene) {
    return rule_is_classic(scene) ? CAROM_BROAD_PHASE_PAIRS : balls_of(scene)->broad_phase;
}

/* NULL if it has none. */
static inline Bodies *obstacles_of(const Scene *scene) {
    Bodies *bodies = balls_of(scene) ? bodies_of(scene) : NULL;
    return bodies && bodies->count > 0 ? bodies : NULL;
}

/* A sentence saying that the rule ignores the scene's obstacles, gravity or restitution; or NULL. */
const char *ignored_by_rule(const Scene *scene);

/* The scene's settings as a world's. */
carom_world_options balls_options(const Scene *scene);

void simulation_free(Simulation *simulation);

/* One ball in a file, or with an emitter's fields one of those. The caller closes the object. */
void read_ball(carom_ball *ball, const Fields *fields, const Scene *scene, Object *object);

/* Fails if the library would refuse a ball so small. */
bool check_ball_radius(Scene *scene, double radius);

/* Whether a person may type this for a ball of the scene. If not, scene->problem says why. */
bool check_ball_value(Scene *scene, const Field *field, double value);

/* ---- ball_motion.c: making, editing and stepping the balls of a scene. */

/* Gives the scene one simulation of these balls. */
bool balls_replace(Scene *scene, const carom_ball *list, size_t count);

/* Replaces the balls with `count` that do not overlap, with each velocity component within `speed`. They
 * are made smaller than `radius` only if they would not fit. */
bool balls_scatter(Scene *scene, size_t count, double radius, double speed);

/* Passes the settings on to the worlds. It makes a copy for each rule when `compare` is turned on, and keeps
 * only the selected rule's when it is turned off. */
bool balls_configure(Scene *scene, bool compare);

bool balls_step(Scene *scene, double seconds);

/* Notes where the balls are, so that what follows is drawn as a smooth move. balls_step does it too. */
void balls_remember(Scene *scene);

/* Of the `count` balls from `first` on, those whose flags are set. */
typedef struct BallSet {
    size_t first, count;
    const bool *chosen;
} BallSet;

/* On failure, each leaves every pane as it was. Removing many balls costs no more than removing one. */
bool balls_add(Scene *scene, carom_ball ball);
bool balls_remove(Scene *scene, BallSet set);

bool balls_set(Scene *scene, size_t index, carom_ball ball);

/* Its index, or -1. */
int ball_with_id(const Scene *scene, uint64_t id);

/* The ball within `margin` of a point, nearest first, or -1. */
int ball_at_point(const Simulation *simulation, carom_vector at, double margin);

/* What every panel calls it: "#3", or "Pink" where the scene has names. */
Word ball_name(const Scene *scene, size_t index);

/* Where a ball is drawn. */
carom_vector drawn_place(const Simulation *simulation, size_t index, const DrawList *drawing);
BallBatch ball_batch(const Simulation *simulation);

#endif
