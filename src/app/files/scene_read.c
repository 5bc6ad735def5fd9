#include "app/files/scene_file.h"

#include "contents/balls.h"
#include "contents/figure.h"

#include <stdlib.h>
#include <string.h>

const Choice border_names[4] = {{"left", T_NONE}, {"top", T_NONE}, {"right", T_NONE}, {"bottom", T_NONE}};

const SceneType *scene_type_named(const char *name) {
    for (int i = 0; scene_types[i]; i++)
        if (same_name(name, scene_types[i]->name) || (name[0] == '1' + i && !name[1]))
            return scene_types[i];
    return NULL;
}

static const SceneType *read_type(Node node) {
    const SceneType *type =
        scene_type_named(json_is_number(node.json)   ? brief(json_number_value(node.json), 6).text
                         : json_is_string(node.json) ? json_string_value(node.json)
                                                     : "");
    Choice names[9];
    int count = 0;
    for (; scene_types[count] && count < COUNT_OF(names); count++)
        names[count].name = scene_types[count]->name;
    if (!type)
        reject_value(node, say(T_ONE_OF, list_choices(names, count).text));
    return type;
}

/* Either one string, or one for each language. */
static void read_words(Node node, char *words, size_t size) {
    if (!json_is_object(node.json)) {
        copy_text(words, size, read_string(node, ""));
        return;
    }
    Fields fields = open_fields(node);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        copy_text(words + i * size, size, read_string(field(&fields, language_codes[i]), ""));
    close_fields(&fields);
}

static void read_settings(Fields *fields, Scene *scene) {
    for (int i = 0; i < scene->type->setting_count; i++) {
        const Setting *s = &scene->type->settings[i];
        if (s->kind == SETTING_Y)
            continue;
        Node node = field(fields, s->name);
        if (s->kind == SETTING_X)
            scene_set_vector(scene, i, read_point(node, scene_vector(scene, i)));
        else if (s->kind == SETTING_CHOICE)
            scene->value[i] = read_choice(node, (int)s->initial, s->choices, (int)s->high + 1);
        else if (s->kind == SETTING_FLAG)
            scene->value[i] = read_flag(node, s->initial != 0);
        else
            scene->value[i] =
                (s->kind == SETTING_WHOLE ? read_whole : read_number)(node, s->initial, s->low, s->high);
    }
}

static void *allocate(Node list, size_t count, size_t size) {
    void *items = list.reader->failed ? NULL : calloc(count + 1, size);
    if (!items)
        reject(list, plainly(T_NO_MEMORY));
    return items;
}

static double read_coordinate(Fields *fields, const char *key, double fallback) {
    return read_number(field(fields, key), fallback, -LARGEST, LARGEST);
}

static carom_ball read_ball(Node node, const Scene *scene, Color *color) {
    Fields fields = open_fields(node);
    double widest = fmin(scene->width, scene->height) / 2;
    carom_ball ball;
    ball.position.x = read_coordinate(&fields, "x", scene->width / 2);
    ball.position.y = read_coordinate(&fields, "y", scene->height / 2);
    ball.velocity.x = read_coordinate(&fields, "vx", 0);
    ball.velocity.y = read_coordinate(&fields, "vy", 0);
    Node radius = field(&fields, "radius");
    if (json_number_value(radius.json) > widest)
        reject_value(radius, say(T_TO_FIT, say(T_A_NUMBER, "0", brief(widest, 9).text).text));
    ball.radius = read_number(radius, fmin(scene->type->ball_radius, widest), 0, widest);
    ball.mass = read_number(field(&fields, "mass"), 1, 1 / LARGEST, LARGEST);
    *color = read_color(field(&fields, "color"), palette_color(node.index));
    close_fields(&fields);
    return ball;
}

static void read_supports(Node list, carom_world *world) {
    size_t count = read_list(list, 8 * (size_t)MAX_LISTED_BALLS);
    carom_support *supports = allocate(list, count, sizeof *supports);
    double last = (double)carom_world_ball_count(world) - 1;
    for (size_t i = 0; i < count && !list.reader->failed; i++) {
        Node entry = item(&list, i);
        Node other = item(&entry, 1);
        if (json_array_size(entry.json) != 3)
            reject_value(entry, plainly(T_A_SUPPORT));
        supports[i].a = (int32_t)read_whole(item(&entry, 0), 0, 0, last);
        supports[i].b = json_is_string(other.json)
                            ? CAROM_BORDER_LEFT + read_choice(other, 0, border_names, 4)
                            : (int32_t)read_whole(other, 0, supports[i].a + 1, last);
        supports[i].impulse = read_number(item(&entry, 2), 0, 0, 1e36);
    }
    carom_status status = list.reader->failed ? CAROM_OK : carom_world_set_supports(world, supports, count);
    if (status != CAROM_OK)
        reject(list, status_phrase(status));
    free(supports);
}

/* The world is made under the impulse rule, which takes any count: a flag may yet override the file's rule.
 */
static carom_world *read_world(Node list, Node supports, Scene *scene, Color **colors) {
    size_t count = read_list(list, MAX_LISTED_BALLS);
    carom_ball *balls = allocate(list, count, sizeof *balls);
    *colors = allocate(list, count, sizeof **colors);
    for (size_t i = 0; balls && *colors && i < count && !list.reader->failed; i++)
        balls[i] = read_ball(item(&list, i), scene, &(*colors)[i]);
    carom_world_options options = flock_options(scene);
    options.rule = CAROM_RULE_IMPULSE;
    carom_world *world = NULL;
    if (!list.reader->failed) {
        carom_status status = carom_world_create(&options, &world);
        status = status == CAROM_OK ? carom_world_add_balls(world, balls, count) : status;
        if (status != CAROM_OK)
            reject(list, status_phrase(status));
        else
            read_supports(supports, world);
    }
    free(balls);
    return world;
}

/* A scene that compares the rules lists the other three worlds, in the order of the rules. */
static void read_other_panes(Node list, Scene *scene) {
    if (json_array_size(list.json) != MAX_PANES - 1)
        reject_value(list, say(T_A_LIST_OF, number(MAX_PANES - 1, 0).text));
    size_t count = ball_count(scene);
    int rule = (int)scene->value[RULE];
    Flock own = scene->flocks[0];
    scene->flocks[0] = (Flock){0};
    scene->flocks[rule] = own;
    scene->flock_count = MAX_PANES;
    for (int i = 0; i < MAX_PANES - 1 && !list.reader->failed; i++) {
        Fields fields = open_fields(item(&list, (size_t)i));
        Node balls = required_field(&fields, "balls");
        if (json_array_size(balls.json) != count)
            reject_value(balls, say(T_A_LIST_OF, number((double)count, 0).text));
        Color *colors = NULL;
        scene->flocks[i + (i >= rule)].world = read_world(balls, field(&fields, "supports"), scene, &colors);
        free(colors);
        close_fields(&fields);
    }
}

static void read_balls(Fields *fields, Scene *scene) {
    Node list = field(fields, "balls");
    Node supports = field(fields, "supports");
    Node others = scene->type->compares ? field(fields, "other_panes") : (Node){0};
    if (!list.json)
        return;
    scene_fit_field(scene, (double)json_array_size(list.json));
    scene->flocks[0].world = read_world(list, supports, scene, &scene->colors);
    scene->flock_count = 1;
    if (others.json && !list.reader->failed)
        read_other_panes(others, scene);
}

static void read_boxes(Node list, Scene *scene) {
    size_t count = read_list(list, MAX_BOXES);
    scene->pieces = allocate(list, count, sizeof(Piece));
    for (size_t i = 0; i < count && !list.reader->failed; i++) {
        Fields fields = open_fields(item(&list, i));
        Piece *piece = &scene->pieces[scene->piece_count++];
        piece->x = read_coordinate(&fields, "x", 0);
        piece->y = read_coordinate(&fields, "y", 0);
        piece->width = read_number(field(&fields, "width"), fmin(30, scene->width), 0, scene->width);
        piece->height = read_number(field(&fields, "height"), fmin(30, scene->height), 0, scene->height);
        piece->color = read_color(field(&fields, "color"), palette_color(i));
        close_fields(&fields);
    }
}

static void read_outline(Node list, Figure *figure) {
    enum { MOST_POINTS = 256 };
    carom_vector points[MOST_POINTS];
    size_t count = read_list(list, MOST_POINTS);
    for (size_t i = 0; i < count; i++)
        points[i] = read_point(item(&list, i), carom_xy(0, 0));
    carom_shape shape;
    carom_status status = carom_shape_polygon(&shape, points, count);
    if (status != CAROM_OK)
        reject(list, status_phrase(status));
    figure->count = count <= CAROM_MAX_CORNERS ? (int)count : shape.count;
    for (int i = 0; i < figure->count; i++)
        figure->points[i] = count <= CAROM_MAX_CORNERS ? points[i] : shape.corners[i].point;
}

Figure read_figure(Node node) {
    Fields fields = open_fields(node);
    Figure figure = {(FigureKind)read_choice(required_field(&fields, "shape"), 0, figure_kinds, 4),
                     .count = 1};
    if (figure.kind == FIGURE_POLYGON) {
        read_outline(required_field(&fields, "points"), &figure);
    } else if (figure.kind == FIGURE_CAPSULE) {
        figure.points[0] = read_point(required_field(&fields, "from"), carom_xy(0, 0));
        figure.points[figure.count++] = read_point(required_field(&fields, "to"), carom_xy(0, 0));
        figure.radius = read_number(field(&fields, "radius"), 0, 0, LARGEST);
    } else {
        figure.points[0].x = read_coordinate(&fields, "x", 0);
        figure.points[0].y = read_coordinate(&fields, "y", 0);
        if (figure.kind == FIGURE_CIRCLE) {
            figure.radius = read_number(required_field(&fields, "radius"), 0, 0, LARGEST);
        } else {
            figure.width = read_number(required_field(&fields, "width"), 0, 0, LARGEST);
            figure.height = read_number(required_field(&fields, "height"), 0, 0, LARGEST);
        }
    }
    figure.angle = read_coordinate(&fields, figure.kind == FIGURE_RECT ? "angle" : "handle", 0);
    figure.fixed = read_flag(field(&fields, "fixed"), false);
    figure.color = read_color(field(&fields, "color"), palette_color(node.index));
    close_fields(&fields);
    return figure;
}

static void read_figures(Node list, Scene *scene) {
    size_t count = read_list(list, MAX_FIGURES);
    scene->figures = list.json ? allocate(list, count, sizeof(Figure)) : NULL;
    for (size_t i = 0; i < count && scene->figures && !list.reader->failed; i++)
        scene->figures[scene->figure_count++] = read_figure(item(&list, i));
}

/* Present only in a scene saved in the middle of a drag. */
static void read_grip(Node node, Scene *scene) {
    if (!node.json || node.reader->failed)
        return;
    Fields fields = open_fields(node);
    double items = fmax((double)(ball_count(scene) + scene->figure_count), 1);
    scene->grip.item = (int)read_whole(required_field(&fields, "item"), -1, 0, items - 1);
    scene->grip.offset = read_point(field(&fields, "offset"), carom_xy(0, 0));
    scene->grip.pointer = read_point(field(&fields, "pointer"), carom_xy(0, 0));
    scene->grip.steps = (int)read_whole(field(&fields, "steps"), 0, 0, 1000);
    if (scene->type->contents == CONTENTS_BALLS && ball_count(scene) == 0)
        scene->grip.item = -1;
    close_fields(&fields);
}

static void read_random(Node node, Scene *scene) {
    const char *digits = read_string(node, NULL);
    if (digits && (strlen(digits) != 16 || strspn(digits, "0123456789abcdefABCDEF") != 16))
        reject_value(node, plainly(T_HEX_DIGITS));
    else if (digits)
        scene->random = strtoull(digits, NULL, 16);
}

Scene *scene_read(Reader *reader, json_t *root, Host *host, uint64_t seed) {
    Fields fields = open_fields(root_node(reader, root));
    Node version = field(&fields, "version");
    if (json_number_value(version.json) > FORMAT_VERSION)
        reject(version, say(T_NEWER_VERSION, brief(json_number_value(version.json), 9).text,
                            brief(FORMAT_VERSION, 9).text));
    read_whole(version, 1, 1, FORMAT_VERSION);
    const SceneType *type = read_type(required_field(&fields, "scene"));
    seed = (uint64_t)read_whole(field(&fields, "seed"), (double)seed, 0, MAX_SEED);
    Scene *scene = reader->failed ? NULL : scene_new(type, host, seed);
    if (!scene) {
        reject(fields.node, plainly(T_NO_MEMORY));
        return NULL;
    }
    read_words(field(&fields, "title"), (char *)scene->title, sizeof *scene->title);
    read_words(field(&fields, "caption"), (char *)scene->caption, sizeof *scene->caption);
    scene->width = read_number(field(&fields, "width"), type->width, 1e-3, LARGEST);
    scene->height = read_number(field(&fields, "height"), type->height, 1e-3, LARGEST);
    scene->step = (uint64_t)read_whole(field(&fields, "step"), 0, 0, 1e15);
    read_random(field(&fields, "random"), scene);
    read_settings(&fields, scene);
    if (type->contents == CONTENTS_BALLS)
        read_balls(&fields, scene);
    else if (type->contents == CONTENTS_BOXES)
        read_boxes(field(&fields, "boxes"), scene);
    else if (type->contents == CONTENTS_SHAPES)
        read_figures(field(&fields, "shapes"), scene);
    read_grip(field(&fields, "held"), scene);
    close_fields(&fields);
    if (!reader->failed)
        return scene;
    scene_free(scene);
    return NULL;
}
