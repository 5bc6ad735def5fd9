/* The cases in tests/data, through the same code as the command line. */
#include "labs.h"

#include "cli/query.h"

static json_t *load(const char *path) {
    Phrase problem;
    json_t *cases = load_json(path, &problem);
    if (json_array_size(cases) == 0)
        fail_msg("%s", problem.text);
    return cases;
}

static bool matches(json_t *want, json_t *got, double within) {
    if (json_is_array(want))
        return hypot(json_number_value(json_array_get(want, 0)) - json_number_value(json_array_get(got, 0)),
                     json_number_value(json_array_get(want, 1)) -
                         json_number_value(json_array_get(got, 1))) <= within;
    return json_is_number(want) ? got && fabs(json_number_value(want) - json_number_value(got)) <= within
                                : json_equal(want, got);
}

static void check_fields(json_t *test, json_t *want, json_t *got, double within) {
    for (void *at = json_object_iter(want); at; at = json_object_iter_next(want, at))
        if (!matches(json_object_iter_value(at), json_object_get(got, json_object_iter_key(at)), within))
            fail_msg("%s: %s is wrong", json_string_value(json_object_get(test, "id")),
                     json_object_iter_key(at));
    json_decref(got);
}

static bool holds(const char *invariant, const carom_world *world, double energy_before) {
    double change = carom_world_energy(world) / energy_before - 1;
    if (strcmp(invariant, "energy_kept") == 0)
        return fabs(change) <= 1e-9;
    if (strcmp(invariant, "energy_not_gained") == 0)
        return change <= 1e-9;
    if (strcmp(invariant, "at_rest") == 0)
        return top_speed(world) <= 0.5;
    return deepest_share(world) <= 0.02; /* finite, inside and no_overlap */
}

static void run_scene_cases(const char *path) {
    json_t *cases = load(path);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        json_t *test = json_array_get(cases, i);
        json_t *expect = json_object_get(test, "expect");
        json_t *within = json_object_get(expect, "within");
        Lab *lab = lab_of(json_incref(json_object_get(test, "file")), 1);
        const carom_world *world = scene_world(lab_scene(lab));
        double energy = carom_world_energy(world);
        advance(lab, (int)json_number_value(json_object_get(test, "steps")));
        json_t *balls = json_object_get(expect, "balls");
        for (size_t k = 0; k < json_array_size(balls); k++) {
            carom_ball b = carom_world_balls(world)[k];
            check_fields(test, json_array_get(balls, k),
                         json_pack("{sfsfsfsf}", "x", b.position.x, "y", b.position.y, "vx", b.velocity.x,
                                   "vy", b.velocity.y),
                         within ? json_number_value(within) : 1e-6);
        }
        json_t *invariants = json_object_get(expect, "invariants");
        for (size_t k = 0; k < json_array_size(invariants); k++)
            if (!holds(json_string_value(json_array_get(invariants, k)), world, energy))
                fail_msg("%s: not %s", json_string_value(json_object_get(test, "id")),
                         json_string_value(json_array_get(invariants, k)));
        close_lab(lab);
    }
    json_decref(cases);
}

TEST(classic) {
    run_scene_cases("classic.json");
}

TEST(bounces) {
    run_scene_cases("bounces.json");
}

TEST(resting) {
    run_scene_cases("resting.json");
}

TEST(sliding) {
    run_scene_cases("sliding.json");
}

static void run_query_cases(const char *path) {
    json_t *cases = load(path);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        json_t *test = json_array_get(cases, i);
        json_t *questions = json_pack("[O]", json_object_get(test, "query"));
        FILE *file = tmpfile();
        assert_true(answer_queries(&(Reader){.name = "case"}, questions, file));
        rewind(file);
        json_t *answers = json_loadf(file, 0, NULL);
        json_t *expect = json_object_get(test, "expect");
        double within = fmax(json_number_value(json_object_get(expect, "within")), 1e-6);
        json_object_del(expect, "within");
        check_fields(test, expect, json_incref(json_array_get(answers, 0)), within);
        json_decref(answers);
        json_decref(questions);
        fclose(file);
    }
    json_decref(cases);
}

TEST(shapes) {
    run_query_cases("shapes.json");
}

TEST(obstacles) {
    run_scene_cases("obstacles.json");
}

TEST(levels) {
    run_query_cases("levels.json");
}

TEST(walking) {
    run_query_cases("walking.json");
}
