/* A scene: input in, draw list out. Each has a struct of its own that begins with a Scene, and a SceneType
 * that describes it. They are in src/scenes, and docs/architecture.md has a whole small one. */
#ifndef MODEL_SCENE_H
#define MODEL_SCENE_H

#include "base/fields.h"
#include "base/random.h"
#include "model/trace.h"
#include "render/draw_list.h"

#define STEPS_A_SECOND 60
#define STEP_SECONDS (1.0 / STEPS_A_SECOND)

/* A little under 180 / pi, so that an arc's length worked out with it is never too short. */
#define DEGREES_A_RADIAN 57

#define LEAST_SIDE 1e-3 /* of a field or a counter */

/* A default that no file can give, and so means "not given". The scene's `start` replaces it. */
#define UNSET (2 * LARGEST)

enum { MAX_CONTENTS = 4, MOST_WORDS_BYTES = 20000 /* of a title or a caption */ };

typedef struct Scene Scene;

/* A setting that a person can change, by its keys or in the sidebar. */
typedef struct Control {
    const char *setting;                /* its name */
    Key more, less;                     /* with no `less`, it is Shift and `more` */
    double from, to, by;                /* the keys' range and step; with no step they go 1, 2, 5, 10 */
    bool (*listed)(const Scene *scene); /* whether it does anything now; NULL for always */
    bool hidden;                        /* from the sidebar, until its key has changed it */
} Control;

/* Anything else that a key does in a scene. */
typedef struct Action { /* NOLINT(clang-analyzer-optin.performance.Padding): the order is the rows' */
    const char *label;
    Key keys[MOST_KEYS];
    bool (*run)(Scene *scene, Key key); /* returns whether it changed anything */
    const char *example;                /* the name of an example to open, in place of `run` */
    bool repeats;                       /* while its key is held */
    bool hidden;                        /* from the sidebar */
    bool continuous;                    /* it repeats before every step */
} Action;

typedef enum PointerKind {
    POINTER_MOVE,
    POINTER_DOWN,
    POINTER_UP,
    POINTER_OTHER_BUTTON,
    POINTER_OTHER_UP, /* of the right button. Only the view uses it */
    POINTER_WHEEL
} PointerKind;

typedef struct PointerEvent {
    PointerKind kind;
    carom_vector at;
    int notches; /* of the wheel, positive away from the person */
    int pane;
    double pixel; /* the size of one on screen, in field units; or 0 from a script */
    bool shift, paused;
} PointerEvent;

/* A scene's contents are its lists: of balls, shapes, emitters and so on. Nothing else in a scene's own
 * struct may point to allocated memory, because a scene is copied with memcpy, and then each list copies what
 * it points to. `content` is the list's struct, such as a Balls or a Bodies. */
typedef struct ContentFunctions {
    bool (*copy)(void *content);    /* makes a shallow copy into a deep one */
    void (*release)(void *content); /* leaves it empty, even after a copy that failed */
    size_t (*count)(const void *content);
    size_t (*bytes)(const void *content);
    void (*hash)(const void *content, uint64_t *hash);
    bool (*in_range)(const void *content); /* whether a file could hold all its numbers */
    void (*read)(void *content, Scene *scene, Object *object);
    void (*write)(const void *content, Writer *out);
} ContentFunctions;

/* One kind of list: balls, boxes, shapes and so on. */
typedef struct ContentKind {
    const void *empty; /* a new one, with its defaults, */
    size_t size;       /* and its size */
    const ContentFunctions *functions;
} ContentKind;

/* Where in a scene's struct one such list is. */
typedef struct Content {
    const ContentKind *kind;
    size_t offset;
} Content;

/* What a kind of scene has and does. Its text is in English, and is translated when it is shown. A function
 * that fails returns false, with the reason in scene->problem. Of the functions, only `draw` is required. */
typedef struct SceneType {
    const char *name;            /* in files and on the command line */
    const char *title, *caption; /* the title is its tab too. A scene that is no lesson has no caption */
    const char *hint;            /* a sentence on what the pointer does */
    const char *ball_names[2];   /* if it has just two, with names */
    double width, height;
    size_t size; /* of its struct */
    Content contents[MAX_CONTENTS];
    const Fields *settings; /* the other members of its struct that are saved */
    const Control *controls;
    int control_count;
    const Action *actions;
    int action_count;
    double ball_radius;               /* the default, for a ball in a file */
    double (*side_for)(double count); /* for a square field that grows with its balls, and can be zoomed */
    bool compares;                    /* it can hold a world for each rule */
    bool played;                      /* it is a game: moves are not edits, and have no undo */
    bool seeded;                      /* its run depends on the seed */
    bool restarts;                    /* a new setting starts the run again, from step 0 */

    bool (*start)(Scene *scene); /* makes what a file has not given. Safe to call twice */
    bool (*changed)(Scene *scene, const Field *setting); /* on failure, leaves the scene as it was */
    bool (*point)(Scene *scene, PointerEvent event);     /* returns whether it changed more than the drag */
    bool (*step)(Scene *scene);
    bool (*moves)(const Scene *scene); /* whether anything moves by itself; if NULL, whether it has `step` */
    void (*draw)(const Scene *scene, DrawList *drawing);
    void (*explain)(const Scene *scene, Trace *trace); /* runs the listing behind what is on screen */
    void (*ball_edited)(Scene *scene, size_t index, const Field *field); /* on its card */
    const char *outcome_name;                                            /* a yes or no for --stats, */
    bool (*outcome)(const Scene *scene);                                 /* its value, */
    const char *verdicts[2]; /* and any words for no and yes in the title and the sidebar */
} SceneType;

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare */
#define FOR_EACH_CONTROL(control, type)                                                                      \
    for (const Control *control = (type)->controls;                                                          \
         (control) && (control) < (type)->controls + (type)->control_count; (control)++)
#define FOR_EACH_ACTION(action, type)                                                                        \
    for (const Action *action = (type)->actions;                                                             \
         (action) && (action) < (type)->actions + (type)->action_count; (action)++)
#define FOR_EACH_CONTENT(content, type)                                                                      \
    for (const Content *content = (type)->contents;                                                          \
         (content) < (type)->contents + MAX_CONTENTS && (content)->kind; (content)++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Services that the program gives every scene. None of them changes a scene's results. */
typedef struct Host {
    carom_threads threads;
    carom_clock clock;
    carom_finder *finder; /* for measuring overlaps */
    bool windowed;        /* a person is waiting, so no step may take long */
    double best_score;
} Host;

/* What the pointer is holding. */
typedef struct Drag {
    int item;            /* -1 for nothing */
    carom_vector offset; /* from the item to the pointer */
    carom_vector pointer;
    int steps; /* since the press */
} Drag;

struct Scene {
    const SceneType *type;
    Host *host;
    double width, height;
    uint64_t seed, random, step;
    Drag drag;
    json_t *title, *caption; /* JSON objects from language to text, or NULL. Copies of the scene share them */

    unsigned shown; /* a file's "show", as last read or saved */

    uint64_t edited_at;      /* the step of the run at which a person last changed it */
    bool still;              /* nothing will change until there is input */
    bool will_never_meet;    /* it has begun again with no collision, so looking ahead for one can stop */
    bool cut_short, crowded; /* what carom_step_report said of the last step, in any pane */
    Phrase problem;
};

/* The width and height, which every scene has. */
extern const Fields size_fields;

/* The bits of `shown`, and a file's name for each. */
enum {
    SHOW_PAUSED,
    SHOW_PLOTS,
    SHOW_VELOCITIES,
    SHOW_TRAILS,
    SHOW_BOUNDS,
    SHOW_CONTACTS,
    SHOW_TABLE,
    SHOW_COUNT
};
extern const Choice shown_names[SHOW_COUNT];

/* With default settings, and not yet started. NULL without memory. */
Scene *scene_new(const SceneType *type, Host *host, uint64_t seed);
Scene *scene_copy(const Scene *scene);
void scene_free(Scene *scene);

/* The scene's struct for that kind of content, or NULL if it holds none. */
void *scene_content(const Scene *scene, const ContentKind *kind);

static inline void *content_at(const Scene *scene, const Content *content) {
    return (char *)scene + content->offset;
}

/* malloc and memcpy, for ContentFunctions.copy. NULL gives NULL, and an empty array does not. Lack of memory
 * sets *ok to false. */
void *duplicate_items(const void *items, size_t bytes, bool *ok);

/* Balls, boxes and shapes together. */
size_t scene_item_count(const Scene *scene);

/* Roughly the memory that a copy takes. */
size_t scene_bytes(const Scene *scene);
uint64_t scene_hash(const Scene *scene);

/* The scene's own title or caption in the current language, or else its type's. The caption may be empty. */
const char *scene_title(const Scene *scene);
const char *scene_caption(const Scene *scene);

/* Gives a scene's title or caption new words in one language, or with "" none. False without memory. */
bool set_words(json_t **words, Language language, const char *text);

/* The swarm's size follows from its number of balls. This sets any side that a file has not. */
void scene_fit_field(Scene *scene, double count);

bool scene_start(Scene *scene);
bool scene_step(Scene *scene);
bool scene_point(Scene *scene, PointerEvent event);
void scene_draw(const Scene *scene, DrawList *drawing);

/* Sets scene->problem and returns false. */
bool scene_fail(Scene *scene, Phrase problem);

/* True for CAROM_OK; otherwise fails with the status in words. */
bool scene_check(Scene *scene, carom_status status);
Phrase status_phrase(carom_status status);

/* Whether its type is one that teaches, and not the sandbox or a person's own swarm. */
static inline bool is_lesson(const Scene *scene) {
    return scene->type->caption;
}

static inline bool scene_moves(const Scene *scene) {
    return scene->type->moves ? scene->type->moves(scene) : scene->type->step != NULL;
}

static inline carom_box scene_field(const Scene *scene) {
    return carom_box_at(0, 0, scene->width, scene->height);
}

static inline carom_vector clamp_to_field(const Scene *scene, carom_vector at) {
    return carom_xy(clamp(at.x, 0, scene->width), clamp(at.y, 0, scene->height));
}

/* The way an arrow key points. */
static inline carom_vector arrow_direction(Key key) {
    key &= ~KEY_SHIFT;
    return carom_xy((key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP));
}

/* Shorthand for a SceneType. */
#define CONTENT(Type, member, kind)                                                                          \
    { &(kind), offsetof(Type, member) }
#define SETTINGS(list) .settings = &(const Fields)FIELDS(list)
#define CONTROLS(list) .controls = (list), .control_count = COUNT_OF(list)
#define ACTIONS(list) .actions = (list), .action_count = COUNT_OF(list)

/* ---- controls.c: looking up a scene's settings, controls and actions, and changing its settings */

/* NULL if there is none. */
const Field *setting_named(const SceneType *type, const char *name);

/* scene_fit_field, for the scene's "count" setting. */
void fit_field_to_count(Scene *scene);

static inline const Field *control_setting(const Scene *scene, const Control *control) {
    return setting_named(scene->type, control->setting);
}

Key control_less_key(const Control *control);

/* Whether it is in the sidebar now. Its keys work anyway. */
bool control_listed(const Scene *scene, const Control *control);

/* Each gives NULL if the scene has none. */
const Action *scene_action(const Scene *scene, Key key);
const Control *scene_control(const Scene *scene, Key key);
const Control *control_named(const SceneType *type, const char *setting);

/* Each returns whether the value changed. After a refusal the scene is as it was, and scene->problem says
 * why. */
bool scene_set(Scene *scene, const Field *setting, double value);
bool scene_adjust(Scene *scene, const Control *control, int direction);

/* The next of ... 0.5, 1, 2, 5, 10 ... above or below `value`. */
double next_round_number(double value, int direction);

#endif
