/* Each example does what its caption says. */
#include "labs.h"

static Lab *open_example(const char *name) {
    Lab *lab = lab_of(asset_json(example_named(name), &(Phrase){""}), 1);
    lab->keeps_past = false;
    return lab;
}

TEST(every_example_has_its_words_and_starts_clear) {
    for (const Asset *asset = example_assets; asset->name; asset++) {
        Lab *lab = open_example(asset->name);
        for (int language = 0; language < LANGUAGE_COUNT; language++)
            assert_true(lab_scene(lab)->title[language][0] && lab_scene(lab)->caption[language][0]);
        if (balls_of(lab_scene(lab)))
            assert_between(deepest_share(scene_world(lab_scene(lab))), 0, 1e-9);
        lab_free(lab);
    }
}

TEST(the_pi_example_counts_314159_and_the_pile_comes_to_rest) {
    Lab *lab = open_example("pi");
    advance(lab, 2000);
    assert_near(value_of(lab, "counted"), 314159, 0);
    lab_free(lab);
    lab = open_example("pile");
    for (int step = 0; !lab_scene(lab)->still; step++, advance(lab, 1))
        assert_true(step < 1200);
    lab_free(lab);
}

TEST(a_saved_drum_continues_to_the_same_bits) {
    Lab *lab = open_example("drum");
    advance(lab, 100);
    Lab *twin = reopened(lab);
    advance(lab, 60);
    advance(twin, 60);
    assert_same_balls(scene_world(lab_scene(lab)), scene_world(lab_scene(twin)));
    lab_free(lab);
    lab_free(twin);
}

TEST(balls_that_the_drum_crushes_against_a_block_stay_in_it) {
    json_t *root = asset_json(example_named("drum"), &(Phrase){""});
    json_array_append_new(json_object_get(root, "shapes"),
                          parse("{'shape':'rect','x':90,'y':215,'width':110,'height':50}", &(Phrase){""}));
    Lab *lab = lab_of(root, 1);
    lab->keeps_past = false;
    advance(lab, 400);
    const carom_world *world = scene_world(lab_scene(lab));
    for (size_t i = 0; i < carom_world_ball_count(world); i++)
        assert_between(carom_length(carom_subtract(carom_world_balls(world)[i].position, carom_xy(150, 150))),
                       0, 135);
    lab_free(lab);
}

static double count(const Lab *lab, size_t index) {
    const Scene *scene = lab_scene(lab);
    uint32_t counts[MAX_COLUMNS];
    return count_balls_in(&counters_of(scene)->items[index], scene, main_simulation(scene), counts);
}

/* The largest gap between the share of balls left of a wall and the normal distribution's (Kolmogorov). */
static double distance_from_normal(const Counter *bins, const uint32_t *counts) {
    Normal normal = normal_of(bins, counts);
    double pitch = bins->width / bins->columns;
    double deviation =
        sqrt(normal.deviation * normal.deviation - pitch * pitch / 12); /* Sheppard's correction */
    double below = 0;
    double largest = 0;
    for (int i = 0; i < bins->columns; i++) {
        below += counts[i] / normal.total;
        largest =
            fmax(largest, fabs(below - erfc((normal.mean - (i + 1) * pitch) / deviation / sqrt(2)) / 2));
    }
    return largest;
}

/* A ball that is well inside a bin is counted and taken away, since the heaps are what costs time. */
static void fill_bins(Lab *lab, uint32_t *counts) {
    Scene *scene = lab_scene(lab);
    const Counter *bins = counters_of(scene)->items;
    while (is_emitting(scene) || ball_count(scene) > 0) {
        advance(lab, 10);
        assert_true(scene->step < 4000);
        for (size_t i = ball_count(scene); i-- > 0;) {
            carom_vector at = scene_balls(scene)[i].position;
            if (at.y > bins->y + 20) {
                counts[(int)(at.x / bins->width * bins->columns)]++;
                balls_remove(scene, i);
            }
        }
    }
}

/* A true normal sample of 1,000 is farther than 0.028 from its own fit one time in twenty (Lilliefors). */
TEST(the_galton_board_makes_a_normal_curve_with_any_seed) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Lab *lab = lab_of(asset_json(example_named("galton"), &(Phrase){""}), seed);
        const Counter *bins = counters_of(lab_scene(lab))->items;
        uint32_t counts[MAX_COLUMNS] = {0};
        lab->keeps_past = false;
        fill_bins(lab, counts);
        Normal normal = normal_of(bins, counts);
        assert_near(normal.total, 1000, 0);
        assert_near(normal.mean, 200, 5);
        assert_between(normal.deviation, 44, 54);
        assert_between(distance_from_normal(bins, counts), 0, 0.028);
        lab_free(lab);
    }
}

TEST(the_counts_even_out_in_effusion_and_mixing) {
    static const struct {
        const char *name;
        int steps;
        double total;
    } runs[] = {{"effusion", 7200, 300}, {"mixing", 4200, 150}};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        Lab *lab = open_example(runs[i].name);
        assert_near(count(lab, 0), runs[i].total, 0);
        advance(lab, runs[i].steps);
        assert_near(count(lab, 0) + count(lab, 1), runs[i].total, 0);
        assert_near(count(lab, 0) / runs[i].total, 0.5, 0.1);
        lab_free(lab);
    }
}

RUN(CASE(every_example_has_its_words_and_starts_clear),
    CASE(the_pi_example_counts_314159_and_the_pile_comes_to_rest),
    CASE(a_saved_drum_continues_to_the_same_bits),
    CASE(balls_that_the_drum_crushes_against_a_block_stay_in_it),
    CASE(the_galton_board_makes_a_normal_curve_with_any_seed),
    CASE(the_counts_even_out_in_effusion_and_mixing))
