#include "model/counters.h"

#include "model/controls.h"

#include <stdlib.h>
#include <string.h>

static bool is_taken(const Counters *counters, size_t except, const char *name) {
    for (size_t i = 0; i < counters->count; i++)
        if (i != except && strcmp(counters->items[i].name, name) == 0)
            return true;
    return false;
}

bool name_counter(Counters *counters, size_t index, const char *name, Phrase *problem) {
    bool fits = name[0] && strlen(name) < NAME_ROOM;
    *problem = fits ? say(T_NAME_TAKEN, name) : say(T_NAME_LENGTH, number(NAME_ROOM - 1, 0).text);
    if (!fits || is_taken(counters, index, name))
        return false;
    memcpy(counters->items[index].name, name, strlen(name) + 1);
    return true;
}

/* In every language alike, since scripts read it. */
Word free_counter_name(const Counters *counters) {
    Word name;
    int ordinal = 1;
    do
        snprintf(name.text, sizeof name.text, "counter %d", ordinal++);
    while (is_taken(counters, SIZE_MAX, name.text));
    return name;
}

bool has_histogram(const Scene *scene) {
    for (size_t i = 0; i < counter_count(scene); i++)
        if (counters_of(scene)->items[i].columns > 1)
            return true;
    return false;
}

uint32_t count_balls_in(const Counter *counter, const Scene *scene, const Simulation *simulation,
                        uint32_t *counts) {
    const carom_ball *balls = carom_world_balls(simulation->world);
    const Color *colors = balls_of(scene)->colors;
    carom_box box = counter_box(counter);
    uint32_t total = 0;
    memset(counts, 0, (size_t)counter->columns * sizeof *counts);
    for (size_t i = 0, count = ball_count(scene); i < count; i++) {
        carom_vector at = balls[i].position;
        if (at.x >= box.min.x && at.x < box.max.x && at.y >= box.min.y && at.y < box.max.y &&
            (counter->only == COLOR_NONE || counter->only == colors[i])) {
            counts[(int)clamp((at.x - box.min.x) * counter->columns / counter->width, 0,
                              counter->columns - 1)]++;
            total++;
        }
    }
    return total;
}

Normal normal_of(const Counter *counter, const uint32_t *counts) {
    double total = 0;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < (int)counter->columns; i++) {
        total += counts[i];
        sum += counts[i] * (i + 0.5);
        squares += counts[i] * (i + 0.5) * (i + 0.5);
    }
    double pitch = counter->width / counter->columns;
    double mean = sum / fmax(total, 1);
    return (Normal){total, counter->x + pitch * mean,
                    pitch * sqrt(fmax(squares / fmax(total, 1) - mean * mean, 0))};
}

json_t *json_of_counts(const Scene *scene) {
    json_t *all = json_object();
    for (size_t i = 0; i < counter_count(scene); i++) {
        const Counter *counter = &counters_of(scene)->items[i];
        uint32_t counts[MAX_COLUMNS];
        json_t *list = json_array();
        count_balls_in(counter, scene, main_simulation(scene), counts);
        for (int k = 0; k < (int)counter->columns; k++)
            append_item(&list, json_integer(counts[k]));
        put_member(&all, true, counter->name, list);
    }
    return all;
}

/* ---- As a kind of content */

static bool copy(void *to, const void *from) {
    const Counters *original = from;
    Counters *counters = to;
    bool ok = true;
    counters->items = duplicate_items(original->items, original->count * sizeof(Counter), &ok);
    counters->count = ok ? original->count : 0;
    return ok;
}

static void release(void *content) {
    Counters *counters = content;
    free(counters->items);
    *counters = (Counters){.shows_curve = counters->shows_curve};
}

static size_t count_counters(const void *content) {
    return ((const Counters *)content)->count;
}

static size_t bytes(const void *content) {
    return count_counters(content) * sizeof(Counter);
}

static void read_counter(Node node, const Scene *scene, Counters *counters) {
    Object object = open_object(node);
    Counter *counter = &counters->items[counters->count];
    Node name = member(&object, "name");
    Word stock = free_counter_name(counters);
    Phrase problem;
    if (!name_counter(counters, counters->count++, read_string(name, stock.text), &problem))
        reject(name, problem);
    counter->x = read_coordinate(&object, "x", 0);
    counter->y = read_coordinate(&object, "y", 0);
    counter->width = read_number(member(&object, "width"), scene->width, LEAST_SIDE, LARGEST);
    counter->height = read_number(member(&object, "height"), scene->height, LEAST_SIDE, LARGEST);
    counter->columns = read_whole(member(&object, "columns"), 1, 1, MAX_COLUMNS);
    counter->only = read_color(member(&object, "only"), COLOR_NONE);
    close_object(&object);
}

static void read_counters(void *content, Scene *scene, Object *object) {
    Counters *counters = content;
    Node list = member(object, "counters");
    size_t count = read_list(list, MAX_COUNTERS);
    counters->shows_curve = read_flag(member(object, "normal_curve"), false);
    if (count == 0)
        return;
    fit_field_to_count(scene);
    counters->items = allocate_items(list, count, sizeof(Counter));
    while (counters->count < count && !list.reader->failed)
        read_counter(item(&list, counters->count), scene, counters);
}

static json_t *make_counter(const void *items, size_t index) {
    const Counter *c = (const Counter *)items + index;
    json_t *entry = json_pack("{sssososososo}", "name", c->name, "x", json_of_number(c->x), "y",
                              json_of_number(c->y), "width", json_of_number(c->width), "height",
                              json_of_number(c->height), "columns", json_of_number(c->columns));
    put_member(&entry, c->only != COLOR_NONE, "only", json_of_color(c->only));
    return entry;
}

static void write_counters(const void *content, Writer *out) {
    const Counters *counters = content;
    if (counters->count > 0 && counters->shows_curve)
        write_member(out, "normal_curve", json_true());
    if (counters->count > 0)
        write_list(out, "counters", make_counter, counters->items, counters->count);
}

static int version(const void *content) {
    return count_counters(content) > 0 ? 3 : 1;
}

/* They change nothing that happens, so they are not hashed. */
const ContentKind counters_kind = {
    &(const Counters){0}, sizeof(Counters), copy, release, count_counters, bytes, NULL,
    read_counters,        write_counters,   NULL, version};
