/* A scene: input in, draw list out. Each kind is one file that exports a SceneType, and one line in
 * catalog.c. Its tables of settings and actions drive the keys, the panel, the help and the file format. */
#ifndef FRAMEWORK_SCENE_H
#define FRAMEWORK_SCENE_H

#include "draw/picture.h"
#include "framework/random.h"
#include "text/keys.h"

#define STEP_SECONDS (1.0 / 60)
#define LARGEST 1e9 /* the largest magnitude that a person may give */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

enum { MAX_SETTINGS = 24, MAX_BALLS = 1000000, MAX_BOXES = 5000, MAX_FIGURES = 300 };

typedef struct Scene Scene;

typedef struct Choice {
    const char *name;
    TextId label;
} Choice;

typedef enum SettingKind {
    SETTING_NUMBER,
    SETTING_WHOLE,
    SETTING_FLAG,
    SETTING_CHOICE, /* an index into `choices`, from 0 to `high` */
    SETTING_X,      /* with the SETTING_Y after it, one [x, y] in a file */
    SETTING_Y
} SettingKind;

/* One number of a scene's state. With a label it is a control too, and keeps its value over a restart. */
typedef struct Setting { /* NOLINT(clang-analyzer-optin.performance.Padding): the order is the tables' */
    const char *name;    /* in a scene file */
    SettingKind kind;
    double initial, low, high;
    const Choice *choices;

    TextId label;
    Key more, less;      /* with no `less`, it is Shift and `more` */
    double from, to, by; /* what the control offers; with no `by` it goes 1, 2, 5, 10 */
    bool cosmetic;       /* it changes what is shown or what a step costs, never what happens */
    bool generates;      /* changing it makes new balls */
} Setting;

typedef struct Action {
    TextId label;
    Key key;
    void (*run)(Scene *scene, Key key);
    bool repeats; /* while its key is held */
    bool hidden;  /* from the panel, because the pointer does it */
} Action;

typedef enum PointerKind {
    POINTER_MOVE,
    POINTER_DOWN,
    POINTER_UP,
    POINTER_OTHER_BUTTON,
    POINTER_WHEEL
} PointerKind;

typedef struct PointerEvent {
    PointerKind kind;
    carom_vector at;
    int notches; /* of the wheel, positive away from the person */
    int pane;
    bool paused;
} PointerEvent;

typedef enum Contents { CONTENTS_NONE, CONTENTS_BALLS, CONTENTS_BOXES, CONTENTS_SHAPES } Contents;

/* A function that returns false has put the reason in scene->problem. Only `draw` is required. */
typedef struct SceneType {
    const char *name;
    TextId tab, title, about, hint;
    double width, height;
    Contents contents;
    double ball_radius;               /* for a listed ball that gives none */
    double (*side_for)(double count); /* for a square field that grows with its balls, and can be zoomed */
    bool compares;                    /* it can hold a flock for each rule */
    const Setting *settings;
    int setting_count;
    const Action *actions;
    int action_count;

    bool (*start)(Scene *scene);                     /* makes whatever a file has not listed */
    bool (*changed)(Scene *scene, int setting);      /* on failure, leaves the scene as it was */
    bool (*point)(Scene *scene, PointerEvent event); /* returns whether it changed anything */
    bool (*step)(Scene *scene);
    void (*draw)(const Scene *scene, Picture *picture);
    const char *outcome_name;            /* a yes or no for --stats, */
    bool (*outcome)(const Scene *scene); /* and its value */
} SceneType;

/* What the program lends every scene. None of it can change what happens. */
typedef struct Host {
    carom_threads threads;
    carom_clock clock;
    carom_finder *finder; /* for measuring overlaps */
    bool impatient;       /* a person is waiting, so no step may take long */
    struct Costs *costs;  /* what steps have cost: see costs.h */
} Host;

typedef struct Overlap {
    carom_pair pair;
    int steps; /* for which it has lasted */
} Overlap;

/* A world, and what is known about it. See flock.h. */
typedef struct Flock {
    carom_world *world;
    carom_vector *before; /* each ball's place a step ago, for smooth drawing */
    size_t before_count;
    Overlap *overlaps;
    size_t overlap_count;
    double deepest; /* overlap, as a share of the smaller radius */
} Flock;

typedef struct Piece {
    double x, y, width, height;
    Color color;
} Piece;

typedef enum FigureKind { FIGURE_CIRCLE, FIGURE_RECT, FIGURE_CAPSULE, FIGURE_POLYGON } FigureKind;

/* A shape as a file describes it. See figure.h. */
typedef struct Figure {
    FigureKind kind;
    int count;
    carom_vector points[CAROM_MAX_CORNERS]; /* a centre, a top left corner, two ends, or an outline */
    double radius, width, height, angle;
    Color color;
    bool fixed;
} Figure;

/* What the pointer is holding. */
typedef struct Grip {
    int item;            /* -1 for nothing */
    carom_vector offset; /* from the item to the pointer */
    carom_vector pointer;
    int steps; /* since the press */
} Grip;

struct Scene {
    const SceneType *type;
    Host *host;
    double width, height;
    uint64_t seed, random, step;
    double value[MAX_SETTINGS];
    Grip grip;
    char title[LANGUAGE_COUNT][128];
    char caption[LANGUAGE_COUNT][640];

    Flock flocks[MAX_PANES];
    int flock_count;
    Color *colors; /* one for each ball */
    Piece *pieces;
    size_t piece_count;
    Figure *figures;
    size_t figure_count;

    uint64_t collisions, wall_hits; /* since the scene was opened */
    bool still;                     /* nothing will change until there is input */
    bool regenerated;               /* a control has replaced what a file listed */
    carom_vector fell_from;         /* where a lone moving thing was a step ago, for smooth drawing */
    Phrase problem;
};

/* In order of their number keys, and ending with NULL. */
extern const SceneType *const scene_types[];

/* With default settings, and not yet started. NULL without memory. */
Scene *scene_new(const SceneType *type, Host *host, uint64_t seed);
Scene *scene_copy(const Scene *scene);
void scene_free(Scene *scene);
void scene_drop_balls(Scene *scene);

/* About what a copy takes. */
size_t scene_bytes(const Scene *scene);
uint64_t scene_hash(const Scene *scene);

/* Its own, in the current language, or else its type's. */
const char *scene_title(const Scene *scene);
const char *scene_caption(const Scene *scene);

/* Gives a field that grows with its balls whichever sides it still lacks. */
void scene_fit_field(Scene *scene, double count);

bool scene_start(Scene *scene);
bool scene_step(Scene *scene);
bool scene_point(Scene *scene, PointerEvent event);
void scene_draw(const Scene *scene, Picture *picture);

/* Sets scene->problem and returns false. */
bool scene_fail(Scene *scene, Phrase problem);

/* True for CAROM_OK; otherwise fails with the status in words. */
bool scene_check(Scene *scene, carom_status status);
Phrase status_phrase(carom_status status);

static inline carom_box scene_field(const Scene *scene) {
    return carom_box_at(0, 0, scene->width, scene->height);
}

static inline double within(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static inline bool scene_flag(const Scene *scene, int setting) {
    return scene->value[setting] != 0;
}

static inline carom_vector scene_vector(const Scene *scene, int x_setting) {
    return carom_xy(scene->value[x_setting], scene->value[x_setting + 1]);
}

static inline void scene_set_vector(Scene *scene, int x_setting, carom_vector v) {
    scene->value[x_setting] = v.x;
    scene->value[x_setting + 1] = v.y;
}

/* The way an arrow key points. */
static inline carom_vector arrow_direction(Key key) {
    key &= ~KEY_SHIFT;
    return carom_xy((key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP));
}

/* Shorthand for the tables. */
#define ANY_POINT(name, x, y)                                                                                \
    {name, SETTING_X, x, -LARGEST, LARGEST}, {                                                               \
        name, SETTING_Y, y, -LARGEST, LARGEST                                                                \
    }
#define FLAG(name) name, SETTING_FLAG, 0, 0, 1
#define CHOICES(list, first) SETTING_CHOICE, first, 0, COUNT_OF(list) - 1, list
#define TABLES(settings_, actions_)                                                                          \
    .settings = (settings_), .setting_count = COUNT_OF(settings_), .actions = (actions_),                    \
    .action_count = COUNT_OF(actions_)

#endif
