/* Reads each input as a scene file, a script and a query, and goes on to step, paint and save what it
 * accepts. */
#include "cli/job.h"
#include "cli/query.h"
#include "document/json_file.h"
#include "document/scene_file.h"
#include "platform/display.h"
#include "scenes/catalog.h"
#include "ui/tabs.h"

#include <stdlib.h>
#include <string.h>

/* More would only be slower. A gas may be large enough for the tuned grid. */
enum { MOST_BALLS = 40, MOST_IN_GAS = 600, MOST_EVENTS = 40, PAINT_ONE_IN = 16 };

static void must(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "broken: %s\n", what);
        abort();
    }
}

static bool is_small(const Scene *scene) {
    const Field *count = setting_named(scene->type, "count");
    double most =
        scene->type->side_for && carom_length(balls_of(scene)->gravity) == 0 ? MOST_IN_GAS : MOST_BALLS;
    double balls = (double)ball_count(scene);
    for (size_t i = 0; i < emitter_count(scene); i++) /* as many as it can add in a few steps */
        balls += fmin(emitter_at(scene, i)->total, emitter_at(scene, i)->rate / 15);
    return balls <= most && (!count || field_value(count, scene) <= most);
}

static void check_round_trip(Lab *lab) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&bytes, &size);
    must(scene_write(lab_scene(lab), file), "a scene holds a number that is not finite");
    fclose(file);
    Reader reader = {.name = "saved"};
    json_t *root = parse_json(reader.name, bytes, size, &reader.problem);
    Scene *again = root ? scene_read(&reader, root, &lab->host, 1) : NULL;
    if (scene_can_be_saved(lab_scene(lab), &(Phrase){""})) {
        must(again && reader.warning_count == 0, reader.problem.text);
        must(scene_start(again) && scene_hash(again) == scene_hash(lab_scene(lab)),
             "a saved scene came back changed");
    }
    scene_free(again);
    json_decref(root);
    free(bytes);
}

static void finish(Lab *lab) {
    for (int i = 0; i < 3; i++)
        lab_step(lab);
    check_round_trip(lab);
    if (scene_hash(lab_scene(lab)) % PAINT_ONE_IN == 0) {
        View *view = view_new();
        must(view && paint_lab(view, lab, MIN_WIDTH, MIN_HEIGHT, 0.5), "painting failed");
        view_free(view);
    }
}

static void try_scene_file(Lab *lab, json_t *root, size_t salt) {
    static const Key keys[] = {'p',       'v', 'k', 'i', KEY_TAB, KEY_LEFT, 'e',
                               KEY_ENTER, 'r', 'c', 'g', 'd',     'a'};
    Reader reader = {.name = "scene"};
    Scene *scene = scene_read(&reader, root, &lab->host, 1);
    if (scene && !is_small(scene))
        scene_free(scene);
    else if (scene && lab_put(lab, TAB_OWN, lab_start(lab, scene, NULL))) {
        lab_key(lab, keys[salt % COUNT_OF(keys)]);
        lab_key(lab, keys[salt / COUNT_OF(keys) % COUNT_OF(keys)]);
        finish(lab);
    }
}

static void try_script(Lab *lab, json_t *root) {
    Reader reader = {.name = "script"};
    Script script;
    if (script_read(&script, &reader, root) && script.count > 0 && script.count <= MOST_EVENTS) {
        lab_key(lab, '5');
        while (ball_count(lab_scene(lab)) <= 10000 && script_play(&script, lab, UINT64_MAX))
            if (!lab_paused(lab) && is_small(lab_scene(lab))) /* a step between events */
                lab_step(lab);
        if (is_small(lab_scene(lab)))
            finish(lab);
    }
    free(script.events);
}

static void try_query(json_t *root) {
    char *bytes = NULL;
    size_t size = 0;
    Reader reader = {.name = "query"};
    FILE *file = open_memstream(&bytes, &size);
    bool answered = answer_queries(&reader, root, file);
    fclose(file);
    must(answered || size == 0, "an answer holds a number that is not finite");
    free(bytes);
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Most byte changes only break the JSON, so half the time a whole number is swapped for an awkward one. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    static const char *const numbers[] = {"0",   "1",    "-1",   "2",        "10",     "20",
                                          "0.5", "1e-3", "1e-9", "1e-200",   "5e-324", "1e4",
                                          "1e9", "-1e9", "5e8",  "0.999999", "-0",     "1e15"};
    uint64_t random = seed;
    size_t start = size > 0 && random_below(&random, 2) ? (size_t)random_below(&random, (int)size) : size;
    while (start < size &&
           !(start > 0 && strchr(":[, ", data[start - 1]) && strchr("-0123456789", data[start])))
        start++;
    size_t end = start;
    while (end < size && strchr("-+.e0123456789", data[end]))
        end++;
    const char *swap = numbers[random_below(&random, COUNT_OF(numbers))];
    size_t length = strlen(swap);
    if (start == size || size - (end - start) + length > room)
        return LLVMFuzzerMutate(data, size, room);
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++)
        data[start + i] = (uint8_t)swap[i];
    return size - (end - start) + length;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Fonts *fonts; /* too slow to find for each input */
    json_t *root = parse_json("input", (const char *)data, size, &(Phrase){""});
    Lab *lab = root ? lab_new((carom_threads){0}, 1) : NULL;
    if (lab && lab_put(lab, 0, lab_tab(lab, 0))) {
        set_language(ENGLISH);
        lab->fonts = fonts;
        fonts = lab_fonts(lab);
        try_scene_file(lab, root, size);
        try_script(lab, root);
        try_query(root);
        lab->fonts = NULL;
    }
    lab_free(lab);
    json_decref(root);
    return 0;
}
