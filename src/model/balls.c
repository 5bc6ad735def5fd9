/* Balls as a kind of content: copied, hashed, read and written. */
#include "model/balls.h"

#include "base/hash.h"

#include <stdlib.h>

const Choice rule_choices[] = {[CAROM_RULE_REVERSE] = {"reverse", T_REVERSE},
                               {"offset", T_OFFSET},
                               {"impulse", T_IMPULSE},
                               {"exact", T_EXACT}};
const Choice broad_phase_choices[] = {
    [CAROM_BROAD_PHASE_PAIRS] = {"pairs", T_PAIRS}, {"sweep", T_SWEEP}, {"grid", T_GRID}};
static const Choice border_names[4] = {{"left"}, {"top"}, {"right"}, {"bottom"}};

carom_world_options balls_options(const Scene *scene) {
    const Balls *balls = balls_of(scene);
    carom_world_options options = carom_world_defaults();
    options.width = scene->width;
    options.height = scene->height;
    options.rule = balls->rule;
    options.restitution = balls->restitution;
    options.gravity = balls->gravity;
    options.broad_phase = balls->broad_phase;
    options.slop = balls->slop;
    options.threads = scene->host->threads;
    options.clock = scene->host->clock;
    return options;
}

TextId ignored_by_rule(const Scene *scene) {
    const Balls *balls = balls_of(scene);
    if (!balls || !rule_is_classic(scene) || balls->simulation_count > 1)
        return T_NONE;
    if (obstacles_of(scene))
        return T_CLASSIC_IGNORES_OBSTACLES;
    return carom_length(balls->gravity) > 0 || balls->restitution != 1 ? T_CLASSIC_IGNORES : T_NONE;
}

static const Balls empty = {CAROM_RULE_EXACT, 1, {0, 0}, CAROM_BROAD_PHASE_GRID, USUAL_SLOP, .followed = -1};

static size_t count_balls(const void *content) {
    const Balls *balls = content;
    return balls->simulation_count > 0 ? carom_world_ball_count(balls->simulations[0].world) : 0;
}

static bool copy(void *to, const void *from) {
    Balls *balls = to;
    bool ok = true;
    balls->colors = duplicate_items(balls->colors, count_balls(from) * sizeof(Color), &ok);
    for (int i = 0; i < balls->simulation_count; i++) {
        Simulation *s = &balls->simulations[i];
        s->before = NULL;
        s->before_count = 0;
        s->overlaps = duplicate_items(s->overlaps, s->overlap_count * sizeof(Overlap), &ok);
        ok = carom_world_copy(s->world, &s->world) == CAROM_OK && ok;
    }
    return ok;
}

void simulation_free(Simulation *simulation) {
    carom_world_destroy(simulation->world);
    free(simulation->before);
    free(simulation->overlaps);
    *simulation = (Simulation){0};
}

/* The settings and the tallies stay. */
static void release(void *content) {
    Balls *balls = content;
    while (balls->simulation_count > 0)
        simulation_free(&balls->simulations[--balls->simulation_count]);
    free(balls->colors);
    balls->colors = NULL;
}

static size_t bytes(const void *content) {
    enum { WORLD_OVERHEAD = 2048 };
    const Balls *balls = content;
    size_t total = count_balls(balls) * sizeof(Color);
    for (const Simulation *s = balls->simulations; s < balls->simulations + balls->simulation_count; s++) {
        size_t supports = 0;
        carom_world_supports(s->world, &supports);
        total += WORLD_OVERHEAD + count_balls(balls) * sizeof(carom_ball) + supports * sizeof(carom_support) +
                 carom_world_report(s->world)->collision_count * sizeof(carom_collision) +
                 s->overlap_count * sizeof(Overlap);
    }
    return total;
}

static void hash_balls(const void *content, uint64_t *hash) {
    const Balls *balls = content;
    for (int i = 0; i < balls->simulation_count; i++) {
        const carom_ball *b = carom_world_balls(balls->simulations[i].world);
        for (size_t left = count_balls(balls); left > 0; left--, b++)
            MIX(hash, b->position.x, b->position.y, b->velocity.x, b->velocity.y, b->radius, b->mass);
    }
}

static bool in_range(const void *content) {
    const Balls *balls = content;
    for (int i = 0; i < balls->simulation_count; i++) {
        const carom_ball *b = carom_world_balls(balls->simulations[i].world);
        for (size_t left = count_balls(balls); left > 0; left--, b++)
            if (!point_in_range(b->position) || !point_in_range(b->velocity))
                return false;
    }
    return true;
}

carom_ball read_ball(Object *object, const Scene *scene, Color *color) {
    double widest = fmin(scene->width, scene->height) / 2;
    carom_ball ball = {0};
    ball.position.x = read_coordinate(object, "x", scene->width / 2);
    ball.position.y = read_coordinate(object, "y", scene->height / 2);
    ball.velocity.x = read_coordinate(object, "vx", 0);
    ball.velocity.y = read_coordinate(object, "vy", 0);
    Node radius = member(object, "radius");
    if (number_in(radius) > widest)
        reject_value(radius, say(T_TO_FIT, say(T_A_NUMBER, "0", format_digits(widest, 9).text).text));
    ball.radius = read_ball_radius(radius, fmin(scene->type->ball_radius, widest), widest);
    ball.mass = read_number(member(object, "mass"), 1, LEAST_MASS, MOST_MASS);
    *color = read_color(member(object, "color"), palette_color(object->node.index));
    return ball;
}

static void read_supports(Node list, carom_world *world) {
    size_t count = read_list(list, 8 * (size_t)MAX_LISTED);
    carom_support *supports = allocate_items(list, count, sizeof *supports);
    double last = (double)carom_world_ball_count(world) - 1;
    for (size_t i = 0; i < count && !list.reader->failed; i++) {
        Node entry = item(&list, i);
        Node other = item(&entry, 1);
        if (json_array_size(entry.json) != 3)
            reject_value(entry, plainly(T_A_SUPPORT));
        supports[i].a = (int32_t)read_whole(item(&entry, 0), 0, 0, last);
        supports[i].b = json_is_string(other.json) && isnan(number_in(other))
                            ? CAROM_BORDER_LEFT + read_choice(other, 0, border_names, 4)
                        : number_in(other) < 0 ? (int32_t)read_whole(other, 0, -1e9, CAROM_OBSTACLE)
                                               : (int32_t)read_whole(other, 0, supports[i].a + 1, last);
        supports[i].impulse = read_number(item(&entry, 2), 0, 0, 1e36);
    }
    carom_status status = list.reader->failed ? CAROM_OK : carom_world_set_supports(world, supports, count);
    if (status != CAROM_OK)
        reject(list, status_phrase(status));
    free(supports);
}

/* The world is made under the default rule, which takes any count: a flag may yet override the file's rule.
 */
static carom_world *read_world(Node list, Node supports, Scene *scene, Color **colors) {
    size_t count = read_list(list, MAX_LISTED);
    carom_ball *balls = allocate_items(list, count, sizeof *balls);
    *colors = allocate_items(list, count, sizeof **colors);
    for (size_t i = 0; balls && *colors && i < count && !list.reader->failed; i++) {
        Object object = open_object(item(&list, i));
        balls[i] = read_ball(&object, scene, &(*colors)[i]);
        close_object(&object);
    }
    carom_world_options options = balls_options(scene);
    options.rule = CAROM_RULE_DEFAULT;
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
    Balls *balls = balls_of(scene);
    if (json_array_size(list.json) != MAX_PANES - 1)
        reject_value(list, say(T_A_LIST_OF, number(MAX_PANES - 1, 0).text));
    size_t count = ball_count(scene);
    int own_pane = pane_of_rule(balls->rule);
    Simulation own = balls->simulations[0];
    balls->simulations[0] = (Simulation){0};
    balls->simulations[own_pane] = own;
    balls->simulation_count = MAX_PANES;
    for (int i = 0; i < MAX_PANES - 1 && !list.reader->failed; i++) {
        Object object = open_object(item(&list, (size_t)i));
        Node listed = required_member(&object, "balls");
        if (json_array_size(listed.json) != count)
            reject_value(listed, say(T_A_LIST_OF, number((double)count, 0).text));
        Color *colors = NULL;
        balls->simulations[i + (i >= own_pane)].world =
            read_world(listed, member(&object, "supports"), scene, &colors);
        free(colors);
        close_object(&object);
    }
}

static void read_balls(void *content, Scene *scene, Object *object) {
    Balls *balls = content;
    Node list = member(object, "balls");
    Node supports = member(object, "supports");
    Node others = scene->type->compares ? member(object, "other_panes") : (Node){0};
    if (!list.json)
        return;
    scene_fit_field(scene, (double)json_array_size(list.json));
    balls->simulations[0].world = read_world(list, supports, scene, &balls->colors);
    balls->simulation_count = 1;
    if (others.json && !list.reader->failed)
        read_other_panes(others, scene);
}

typedef struct BallList {
    const carom_ball *balls;
    const Color *colors;
} BallList;

json_t *json_of_ball(carom_ball b, Color color) {
    return json_pack("{sososososososo}", "x", json_of_number(b.position.x), "y", json_of_number(b.position.y),
                     "vx", json_of_number(b.velocity.x), "vy", json_of_number(b.velocity.y), "radius",
                     json_of_number(b.radius), "mass", json_of_number(b.mass), "color", json_of_color(color));
}

static json_t *make_ball(const void *items, size_t index) {
    const BallList *listing = items;
    return json_of_ball(listing->balls[index], listing->colors[index]);
}

static json_t *make_support(const void *items, size_t index) {
    carom_support s = ((const carom_support *)items)[index];
    return json_pack("[ioo]", s.a,
                     s.b < 0 && s.b > CAROM_OBSTACLE ? json_string(border_names[s.b - CAROM_BORDER_LEFT].name)
                                                     : json_integer(s.b),
                     json_of_number(s.impulse));
}

static void write_world(Writer *out, const char *key, const Balls *balls, int index) {
    const carom_world *world = balls->simulations[index].world;
    size_t count = 0;
    const carom_support *supports = carom_world_supports(world, &count);
    write_list(out, key, make_ball, &(BallList){carom_world_balls(world), balls->colors}, count_balls(balls));
    if (count > 0)
        write_list(out, "supports", make_support, supports, count);
}

static void write_balls(const void *content, Writer *out) {
    const Balls *balls = content;
    int own = balls->simulation_count > 1 ? pane_of_rule(balls->rule) : 0;
    write_world(out, "balls", balls, own);
    for (int i = 0, written = 0; i < balls->simulation_count; i++) {
        if (i == own)
            continue;
        fputs(written++ == 0 ? ",\n \"other_panes\": [\n {\"balls\": " : ",\n {\"balls\": ", out->file);
        write_world(out, NULL, balls, i);
        fputs(written == MAX_PANES - 1 ? "}]" : "}", out->file);
    }
}

const ContentKind balls_kind = {&empty, sizeof empty, copy,       release,     count_balls,
                                bytes,  hash_balls,   read_balls, write_balls, in_range};
