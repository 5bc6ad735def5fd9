/* A scene's list of balls: how it is copied, hashed, read and written. */
#include "model/balls.h"

#include <stdlib.h>

const Choice rule_choices[] = {
    [CAROM_RULE_REVERSE] = {"reverse", N_("reverse"),
                            N_("Reverse turns two balls round whenever they overlap.")},
    {"offset", N_("offset"),
     N_("Offset turns two balls round when they overlap, and jumps them on a little to get them clear.")},
    {"impulse", N_("impulse"),
     N_("Impulse bounces balls that overlap, by their masses, unless they are already parting.")},
    {"exact", N_("exact"), N_("Exact finds the very moment when two balls touch, and bounces them then.")}};
const Choice broad_phase_choices[] = {
    [CAROM_BROAD_PHASE_PAIRS] = {"pairs", N_("pairs")}, {"sweep", N_("sweep")}, {"grid", N_("grid")}};
static const Choice border_names[4] = {{"left"}, {"top"}, {"right"}, {"bottom"}};

static const Field ball_rows[] = {BALL_FIELDS};
const Fields ball_fields = FIELDS(ball_rows);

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

const char *ignored_by_rule(const Scene *scene) {
    const Balls *balls = balls_of(scene);
    if (!balls || rule_has_physics(scene))
        return NULL;
    if (obstacles_of(scene))
        return _("The classic rules know only the borders, and ignore obstacles. Choose the exact rule.");
    return carom_length(balls->gravity) > 0 || balls->restitution != 1
               ? _("The reverse and offset rules ignore gravity and restitution. Tab switches the rule.")
               : NULL;
}

static const Balls empty = {CAROM_RULE_EXACT, 1, {0, 0}, CAROM_BROAD_PHASE_GRID, USUAL_SLOP, .followed = -1};

static size_t count_balls(const void *content) {
    const Balls *balls = content;
    return balls->simulation_count > 0 ? carom_world_ball_count(balls->simulations[0].world) : 0;
}

static bool copy(void *content) {
    Balls *balls = content;
    bool ok = true;
    for (int i = 0; i < balls->simulation_count; i++) {
        Simulation *s = &balls->simulations[i];
        s->before = NULL;
        s->before_count = 0;
        s->overlaps = duplicate_items(s->overlaps, s->overlap_count * sizeof(Overlap), &ok);
        s->spared_pairs = duplicate_items(s->spared_pairs, s->spared * sizeof(carom_pair), &ok);
        ok = carom_world_copy(s->world, &s->world) == CAROM_OK && ok;
    }
    return ok;
}

void simulation_free(Simulation *simulation) {
    carom_world_destroy(simulation->world);
    free(simulation->before);
    free(simulation->overlaps);
    free(simulation->spared_pairs);
    *simulation = (Simulation){0};
}

/* The settings and the tallies stay. */
static void release(void *content) {
    Balls *balls = content;
    while (balls->simulation_count > 0)
        simulation_free(&balls->simulations[--balls->simulation_count]);
}

static size_t bytes(const void *content) {
    enum { WORLD_OVERHEAD = 2048 };
    const Balls *balls = content;
    size_t total = 0;
    for (const Simulation *s = balls->simulations; s < balls->simulations + balls->simulation_count; s++) {
        size_t supports = 0;
        carom_world_supports(s->world, &supports);
        total += WORLD_OVERHEAD + count_balls(balls) * sizeof(carom_ball) + supports * sizeof(carom_support) +
                 carom_world_report(s->world)->collision_count * sizeof(carom_collision) +
                 s->overlap_count * sizeof(Overlap) + s->spared * sizeof(carom_pair);
    }
    return total;
}

static void hash_balls(const void *content, uint64_t *hash) {
    const Balls *balls = content;
    for (int i = 0; i < balls->simulation_count; i++) {
        const carom_ball *b = carom_world_balls(balls->simulations[i].world);
        for (size_t left = count_balls(balls); left > 0; left--, b++)
            fields_hash(&ball_fields, b, hash);
    }
}

static bool in_range(const void *content) {
    const Balls *balls = content;
    for (int i = 0; i < balls->simulation_count; i++) {
        const carom_ball *b = carom_world_balls(balls->simulations[i].world);
        for (size_t left = count_balls(balls); left > 0; left--, b++)
            if (!fields_in_range(&ball_fields, b))
                return false;
    }
    return true;
}

static double widest_radius(const Scene *scene) {
    return fmin(scene->width, scene->height) / 2;
}

void read_ball(carom_ball *ball, const Fields *fields, const Scene *scene, Object *object) {
    double widest = widest_radius(scene);
    fields_reset(fields, ball);
    ball->position = box_center(scene_field(scene));
    ball->radius = fmin(scene->type->ball_radius, widest);
    ball->tag = ball_tag(palette_color(object->node.index), object->node.index);
    Node radius = peek_member(object, "radius");
    if (number_in(radius) < 0 || number_in(radius) > widest)
        reject_value(radius, format_text(_("{1}, to fit the field"), range_phrase(0, widest, false).text));
    fields_read(fields, ball, object);
}

bool check_ball_radius(Scene *scene, double radius) {
    return radius <= 0 || radius >= CAROM_MIN_RADIUS ||
           scene_fail(
               scene,
               format_text(
                   _("A ball of radius {1} is too small to collide. Make it at least {2}, or 0 for a point."),
                   format_digits(radius, 9).text, format_digits(CAROM_MIN_RADIUS, 9).text));
}

/* A file may start a ball outside the field, but one that is typed there would only jump back in. */
bool check_ball_value(Scene *scene, const Field *field, double value) {
    Field fitted = *field;
    bool x = same_name(field->name, "x");
    if (x || same_name(field->name, "y") || field->is_radius) {
        fitted.low = 0;
        fitted.high = field->is_radius ? widest_radius(scene) : x ? scene->width : scene->height;
    }
    return field_allows(&fitted, value, &scene->problem) &&
           (!field->is_radius || check_ball_radius(scene, value));
}

static void read_supports(Node list, carom_world *world) {
    size_t count = read_list(list, 8 * (size_t)MAX_LISTED);
    carom_support *supports = allocate_items(list, count, sizeof *supports);
    double last = (double)carom_world_ball_count(world) - 1;
    for (size_t i = 0; i < count && !list.reader->failed; i++) {
        Node entry = item(&list, i);
        Node other = item(&entry, 1);
        if (json_array_size(entry.json) != 3)
            reject_value(entry, phrase_of(_("[ball, later ball or border, impulse]")));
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
static carom_world *read_world(Node list, Node supports, Scene *scene) {
    size_t count = read_list(list, MAX_LISTED);
    carom_ball *balls = allocate_items(list, count, sizeof *balls);
    for (size_t i = 0; balls && i < count && !list.reader->failed; i++) {
        Object object = open_object(item(&list, i));
        read_ball(&balls[i], &ball_fields, scene, &object);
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
        reject_value(list, format_text(_("a list of {1}"), number(MAX_PANES - 1, 0).text));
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
            reject_value(listed, format_text(_("a list of {1}"), number((double)count, 0).text));
        balls->simulations[i + (i >= own_pane)].world =
            read_world(listed, member(&object, "supports"), scene);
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
    balls->simulations[0].world = read_world(list, supports, scene);
    balls->simulation_count = 1;
    if (others.json && !list.reader->failed)
        read_other_panes(others, scene);
}

static json_t *make_ball(const void *items, size_t index) {
    return fields_to_json(&ball_fields, (const carom_ball *)items + index, json_object());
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
    write_list(out, key, make_ball, carom_world_balls(world), count_balls(balls));
    if (count > 0)
        write_list(out, "supports", make_support, supports, count);
}

static void write_balls(const void *content, Writer *out) {
    const Balls *balls = content;
    int own = main_pane(balls);
    write_world(out, "balls", balls, own);
    for (int i = 0, written = 0; i < balls->simulation_count; i++) {
        if (i == own)
            continue;
        write_text(out, written++ == 0 ? ",\n \"other_panes\": [\n {\"balls\": " : ",\n {\"balls\": ");
        write_world(out, NULL, balls, i);
        write_text(out, written == MAX_PANES - 1 ? "}]" : "}");
    }
}

static const ContentFunctions functions = {copy,       release,  count_balls, bytes,
                                           hash_balls, in_range, read_balls,  write_balls};
const ContentKind balls_kind = {&empty, sizeof empty, &functions};
