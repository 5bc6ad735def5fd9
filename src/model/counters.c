#include "model/counters.h"

#include <string.h>

/* Name, member, default, least, most, label. A counter changes nothing that happens. */
static const Field rows[] = {
    {"name", FIELD(Counter, name), .label = N_("Name"), .cosmetic = true},
    {"x", FIELD(Counter, x), ANY_PLACE, .cosmetic = true},
    {"y", FIELD(Counter, y), ANY_PLACE, .cosmetic = true},
    {"width", FIELD(Counter, width), 1, LEAST_SIDE, LARGEST, N_("Width"), .cosmetic = true},
    {"height", FIELD(Counter, height), 1, LEAST_SIDE, LARGEST, N_("Height"), .cosmetic = true},
    {"columns", FIELD_AS(Counter, columns, FIELD_WHOLE), 1, 1, MAX_COLUMNS, N_("Columns"), .cosmetic = true},
    {"only", FIELD_AS(Counter, only, FIELD_COLOR), .optional = true, .cosmetic = true}};
const Fields counter_fields = FIELDS(rows);

bool is_name_free(const Scene *scene, const Counter *counter, const char *name, Phrase *problem) {
    for (size_t i = 0; i < counter_count(scene); i++) {
        if (counter_at(scene, i) != counter && strcmp(counter_at(scene, i)->name, name) == 0) {
            *problem = format_text(_("Another counter is named \"{1}\". Give each its own name."), name);
            return false;
        }
    }
    return true;
}

/* In every language alike, since scripts read it. */
void name_counter(const Scene *scene, Counter *counter) {
    int ordinal = 1;
    do
        snprintf(counter->name, sizeof counter->name, "counter %d", ordinal++);
    while (!is_name_free(scene, counter, counter->name, &(Phrase){""}));
}

static void read_counter(void *item, Scene *scene, Object *object) {
    Counter *counter = item;
    Phrase problem;
    fit_field_to_count(scene);
    name_counter(scene, counter);
    counter->width = scene->width;
    counter->height = scene->height;
    fields_read(&counter_fields, counter, object);
    if (!is_name_free(scene, counter, counter->name, &problem))
        reject(member(object, "name"), problem);
}

static const ItemType type = {"counters", sizeof(Counter), MAX_COUNTERS, &counter_fields, read_counter};
const ContentKind counters_kind = LIST_KIND(&type);

bool has_histogram(const Scene *scene) {
    for (size_t i = 0; i < counter_count(scene); i++)
        if (counter_at(scene, i)->columns > 1)
            return true;
    return false;
}

uint32_t count_balls_in(const Counter *counter, const Scene *scene, const Simulation *simulation,
                        uint32_t *counts) {
    const carom_ball *balls = carom_world_balls(simulation->world);
    uint32_t total = 0;
    memset(counts, 0, (size_t)counter->columns * sizeof *counts);
    for (size_t i = 0, count = ball_count(scene); i < count; i++) {
        if (counter_holds(counter, &balls[i])) {
            counts[(int)clamp((balls[i].position.x - counter->x) * counter->columns / counter->width, 0,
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
    for (int i = 0; i < counter->columns; i++) {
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
        const Counter *counter = counter_at(scene, i);
        uint32_t counts[MAX_COLUMNS];
        json_t *list = json_array();
        count_balls_in(counter, scene, main_simulation(scene), counts);
        for (int k = 0; k < counter->columns; k++)
            append_item(&list, json_integer(counts[k]));
        put_member(&all, true, counter->name, list);
    }
    return all;
}
