/* One key or list item to a line, so that a saved scene is easy to edit, and a large one is never held whole.
 */
#include "app/files/output.h"
#include "app/files/scene_file.h"
#include "contents/balls.h"
#include "contents/figure.h"

json_t *json_of_number(double value) {
    bool whole = value == floor(value) && fabs(value) <= MAX_SEED && (value != 0 || !signbit(value));
    return whole ? json_integer((json_int_t)value) : json_real(value);
}

json_t *json_of_point(carom_vector point) {
    return json_pack("[oo]", json_of_number(point.x), json_of_number(point.y));
}

/* Jansson writes all the reals of a value to one precision. */
static int precision_for(json_t *value, int least) { /* NOLINT(misc-no-recursion) */
    if (least < 17 && json_is_real(value))
        least = (int)fmax(least, digits_needed(json_real_value(value)) > 15 ? 17 : 15);
    for (size_t i = 0; i < json_array_size(value); i++)
        least = precision_for(json_array_get(value, i), least);
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        least = precision_for(json_object_iter_value(at), least);
    return least;
}

bool write_json(json_t *value, FILE *file) {
    if (value)
        json_dumpf(value, file, JSON_ENCODE_ANY | (size_t)JSON_REAL_PRECISION(precision_for(value, 15)));
    json_decref(value);
    return value != NULL;
}

typedef struct Writer {
    FILE *file;
    bool ok;
} Writer;

static void put(Writer *out, const char *key, json_t *value) {
    fprintf(out->file, ",\n \"%s\": ", key);
    out->ok = write_json(value, out->file) && out->ok;
}

typedef json_t *ItemMaker(const Scene *scene, const void *items, size_t index);

static void put_list(Writer *out, const char *lead, ItemMaker *make, const Scene *scene, const void *items,
                     size_t count) {
    fprintf(out->file, "%s[", lead);
    for (size_t i = 0; i < count && out->ok && !ferror(out->file); i++) {
        fputs(i > 0 ? ",\n  " : "\n  ", out->file);
        out->ok = write_json(make(scene, items, i), out->file);
    }
    fputs("]", out->file);
}

static json_t *json_of_color(Color color) {
    return json_sprintf("#%06x", (unsigned)(color & 0xFFFFFF));
}

static json_t *make_ball(const Scene *scene, const void *items, size_t index) {
    carom_ball b = ((const carom_ball *)items)[index];
    return json_pack("{sososososososo}", "x", json_of_number(b.position.x), "y", json_of_number(b.position.y),
                     "vx", json_of_number(b.velocity.x), "vy", json_of_number(b.velocity.y), "radius",
                     json_of_number(b.radius), "mass", json_of_number(b.mass), "color",
                     json_of_color(scene->colors[index]));
}

static json_t *make_support(const Scene *scene, const void *items, size_t index) {
    (void)scene;
    carom_support s = ((const carom_support *)items)[index];
    return json_pack("[ioo]", s.a,
                     s.b < 0 ? json_string(border_names[s.b - CAROM_BORDER_LEFT].name) : json_integer(s.b),
                     json_of_number(s.impulse));
}

static json_t *make_box(const Scene *scene, const void *items, size_t index) {
    (void)scene;
    Piece p = ((const Piece *)items)[index];
    return json_pack("{sososososo}", "x", json_of_number(p.x), "y", json_of_number(p.y), "width",
                     json_of_number(p.width), "height", json_of_number(p.height), "color",
                     json_of_color(p.color));
}

static json_t *make_figure(const Scene *scene, const void *items, size_t index) {
    (void)scene;
    const Figure *f = (const Figure *)items + index;
    json_t *shape = json_pack("{ss}", "shape", figure_kinds[f->kind].name);
    int failed = 0;
    if (f->kind == FIGURE_POLYGON) {
        json_t *points = json_array();
        for (int i = 0; i < f->count; i++)
            failed |= json_array_append_new(points, json_of_point(f->points[i]));
        failed |= json_object_set_new(shape, "points", points);
    } else if (f->kind == FIGURE_CAPSULE) {
        failed |= json_object_set_new(shape, "from", json_of_point(f->points[0]));
        failed |= json_object_set_new(shape, "to", json_of_point(f->points[1]));
    }
    bool placed = f->kind == FIGURE_CIRCLE || f->kind == FIGURE_RECT;
    bool rect = f->kind == FIGURE_RECT;
    const struct {
        bool wanted;
        const char *key;
        double value;
    } numbers[] = {{placed, "x", f->points[0].x},
                   {placed, "y", f->points[0].y},
                   {rect, "width", f->width},
                   {rect, "height", f->height},
                   {rect, "angle", f->angle},
                   {f->kind == FIGURE_CIRCLE || f->kind == FIGURE_CAPSULE, "radius", f->radius},
                   {!rect && f->angle != 0, "handle", f->angle}};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (numbers[i].wanted)
            failed |= json_object_set_new(shape, numbers[i].key, json_of_number(numbers[i].value));
    failed |= f->fixed ? json_object_set_new(shape, "fixed", json_true())
                       : json_object_set_new(shape, "color", json_of_color(f->color));
    if (failed)
        json_decref(shape);
    return failed ? NULL : shape;
}

static void put_world(Writer *out, const char *lead, const Scene *scene, const carom_world *world) {
    size_t count = 0;
    const carom_support *supports = carom_world_supports(world, &count);
    put_list(out, lead, make_ball, scene, carom_world_balls(world), carom_world_ball_count(world));
    if (count > 0)
        put_list(out, ",\n \"supports\": ", make_support, scene, supports, count);
}

static void put_balls(Writer *out, const Scene *scene) {
    put_world(out, ",\n \"balls\": ", scene, main_flock(scene)->world);
    for (int i = 0, written = 0; i < scene->flock_count && scene->flock_count > 1; i++) {
        if (&scene->flocks[i] == main_flock(scene))
            continue;
        put_world(out, written++ == 0 ? ",\n \"other_panes\": [\n {\"balls\": " : ",\n {\"balls\": ", scene,
                  scene->flocks[i].world);
        fputs(written == MAX_PANES - 1 ? "}]" : "}", out->file);
    }
}

static void put_words(Writer *out, const char *key, const char *english, const char *chinese) {
    if (chinese[0])
        put(out, key,
            json_pack("{ssss}", language_codes[ENGLISH], english, language_codes[CHINESE], chinese));
    else if (english[0])
        put(out, key, json_string(english));
}

static void put_settings(Writer *out, const Scene *scene) {
    for (int i = 0; i < scene->type->setting_count; i++) {
        const Setting *s = &scene->type->settings[i];
        bool implied = same_name(s->name, "count") || scene->value[i] == s->initial;
        if (s->generates && implied &&
            scene_saves_whole(scene)) /* beside a list of balls, it would seem to matter */
            continue;
        if (s->kind == SETTING_X)
            put(out, s->name, json_of_point(scene_vector(scene, i)));
        else if (s->kind == SETTING_CHOICE)
            put(out, s->name, json_string(s->choices[(int)scene->value[i]].name));
        else if (s->kind != SETTING_Y)
            put(out, s->name,
                s->kind == SETTING_FLAG ? json_boolean(scene_flag(scene, i))
                                        : json_of_number(scene->value[i]));
    }
}

bool scene_saves_whole(const Scene *scene) {
    return ball_count(scene) <= MAX_LISTED_BALLS;
}

static bool point_in_range(carom_vector point) {
    return fabs(point.x) <= LARGEST && fabs(point.y) <= LARGEST;
}

bool scene_in_range(const Scene *scene) {
    bool ok = scene->grip.item < 0 || point_in_range(scene->grip.offset);
    for (int i = 0; i < scene->type->setting_count; i++)
        ok = ok && scene->value[i] >= scene->type->settings[i].low &&
             scene->value[i] <= scene->type->settings[i].high;
    for (int f = 0; f < scene->flock_count; f++) {
        const carom_ball *balls = carom_world_balls(scene->flocks[f].world);
        for (size_t i = 0, count = ball_count(scene); i < count; i++)
            ok = ok && point_in_range(balls[i].position) && point_in_range(balls[i].velocity);
    }
    for (size_t i = 0; i < scene->figure_count; i++)
        for (int k = 0; k < scene->figures[i].count; k++)
            ok = ok && point_in_range(scene->figures[i].points[k]);
    return ok && scene->step <= 1000000000000000U;
}

bool scene_write(const Scene *scene, FILE *file) {
    Writer out = {file, true};
    fprintf(file, "{\"version\": %d", FORMAT_VERSION);
    put(&out, "scene", json_string(scene->type->name));
    put_words(&out, "title", scene->title[ENGLISH], scene->title[CHINESE]);
    put_words(&out, "caption", scene->caption[ENGLISH], scene->caption[CHINESE]);
    put(&out, "width", json_of_number(scene->width));
    put(&out, "height", json_of_number(scene->height));
    put_settings(&out, scene);
    put(&out, "seed", json_of_number((double)scene->seed));
    if (scene_saves_whole(scene)) {
        const Grip *grip = &scene->grip;
        put(&out, "step", json_of_number((double)scene->step));
        put(&out, "random", json_sprintf("%016llx", (unsigned long long)scene->random));
        if (grip->item >= 0)
            put(&out, "held",
                json_pack("{sisososi}", "item", grip->item, "offset", json_of_point(grip->offset), "pointer",
                          json_of_point(grip->pointer), "steps", grip->steps));
        if (scene->type->contents == CONTENTS_BALLS)
            put_balls(&out, scene);
        else if (scene->type->contents == CONTENTS_BOXES)
            put_list(&out, ",\n \"boxes\": ", make_box, scene, scene->pieces, scene->piece_count);
        else if (scene->type->contents == CONTENTS_SHAPES)
            put_list(&out, ",\n \"shapes\": ", make_figure, scene, scene->figures, scene->figure_count);
    }
    fputs("}\n", file);
    return out.ok;
}
