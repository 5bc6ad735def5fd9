/* Each example does what its caption says. */
#include "runs.h"

#include "model/measurements.h"

static Lab *open_example(const char *name) {
    return lab_of(asset_json(example_named(name), &(Phrase){""}), 1);
}

TEST(every_example_has_its_words_starts_clear_and_runs) {
    for (const Asset *asset = example_assets; asset->name; asset++) {
        Lab *lab = open_example(asset->name);
        for (int language = 0; language < LANGUAGE_COUNT; language++) {
            assert_true(json_object_get(lab_scene(lab)->title, languages[language].name));
            assert_true(json_object_get(lab_scene(lab)->caption, languages[language].name));
        }
        const carom_world *world = balls_of(lab_scene(lab)) ? scene_world(lab_scene(lab)) : NULL;
        if (world && carom_world_get_options(world).borders)
            assert_between(deepest_share(world), 0, 1e-9);
        else if (world)
            assert_near(deepest_overlap(&lab->host, world), 0, 0);
        hurry(lab, 5);
        assert_true(scene_can_be_saved(lab_scene(lab), &(Phrase){""}));
        assert_true(next_draw_command(drawing_of(lab), NULL));
        close_lab(lab);
    }
}

TEST(the_pi_example_counts_314159_and_the_pile_comes_to_rest) {
    Lab *lab = open_example("pi");
    hurry(lab, 2000);
    assert_near(value_of(lab, "counted"), 314159, 0);
    close_lab(lab);
    lab = open_example("pile");
    for (int step = 0; !lab_scene(lab)->still; step++, hurry(lab, 1))
        assert_true(step < 1200);
    close_lab(lab);
}

TEST(a_saved_drum_continues_to_the_same_bits) {
    Lab *lab = open_example("drum");
    hurry(lab, 100);
    Lab *twin = reopened(lab);
    hurry(lab, 60);
    hurry(twin, 60);
    assert_same_balls(scene_world(lab_scene(lab)), scene_world(lab_scene(twin)));
    close_lab(lab);
    close_lab(twin);
}

TEST(balls_that_the_drum_crushes_against_a_block_stay_in_it) {
    json_t *root = asset_json(example_named("drum"), &(Phrase){""});
    json_array_append_new(json_object_get(root, "shapes"),
                          parse("{'shape':'rect','x':90,'y':215,'width':110,'height':50}", &(Phrase){""}));
    Lab *lab = lab_of(root, 1);
    hurry(lab, 400);
    const carom_world *world = scene_world(lab_scene(lab));
    for (size_t i = 0; i < carom_world_ball_count(world); i++)
        assert_between(carom_length(carom_subtract(carom_world_balls(world)[i].position, carom_xy(150, 150))),
                       0, 135);
    close_lab(lab);
}

static double count(const Lab *lab, size_t index) {
    const Scene *scene = lab_scene(lab);
    uint32_t counts[MAX_COLUMNS];
    return count_balls_in(counter_at(scene, index), scene, main_simulation(scene), counts);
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
    const Counter *bins = counter_at(scene, 0);
    while (is_emitting(scene) || ball_count(scene) > 0) {
        hurry(lab, 10);
        assert_true(scene->step < 4000);
        for (size_t i = ball_count(scene); i-- > 0;) {
            carom_vector at = scene_balls(scene)[i].position;
            if (at.y > bins->y + 20) {
                counts[(int)(at.x / bins->width * bins->columns)]++;
                assert_true(balls_remove(scene, (BallSet){i, 1, &(bool){true}}));
            }
        }
    }
}

/* A true normal sample of 1,000 is farther than 0.028 from its own fit one time in twenty (Lilliefors). */
TEST(the_galton_board_makes_a_normal_curve_with_any_seed) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Lab *lab = lab_of(asset_json(example_named("galton"), &(Phrase){""}), seed);
        const Counter *bins = counter_at(lab_scene(lab), 0);
        uint32_t counts[MAX_COLUMNS] = {0};
        fill_bins(lab, counts);
        Normal normal = normal_of(bins, counts);
        assert_near(normal.total, 1000, 0);
        assert_near(normal.mean, 200, 5);
        assert_between(normal.deviation, 44, 54);
        assert_between(distance_from_normal(bins, counts), 0, 0.028);
        close_lab(lab);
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
        hurry(lab, runs[i].steps);
        assert_near(count(lab, 0) + count(lab, 1), runs[i].total, 0);
        assert_near(count(lab, 0) / runs[i].total, 0.5, 0.1);
        close_lab(lab);
    }
}

static double energy(const Lab *lab) {
    return carom_world_energy(scene_world(lab_scene(lab)));
}

TEST(in_the_cradle_one_ball_in_sends_one_out_and_two_send_two) {
    Lab *lab = open_example("cradle");
    hurry(lab, 60);
    for (int i = 0; i < 10; i++)
        assert_at(ball_of(lab, i).velocity, i == 4 || i >= 8 ? 110 : 0, 0, 1e-6);
    close_lab(lab);
}

/* Masses of 3 and 1 meet at 60 and 30, with a mean motion of 37.5. */
TEST(momentum_opens_on_the_exact_rule_with_its_table_and_keeps_its_total) {
    Lab *lab = open_example("momentum");
    assert_int_equal(value_of(lab, "rule"), CAROM_RULE_EXACT);
    assert_true(lab_shows(lab, SHOW_TABLE));
    hurry(lab, 170);
    assert_at(ball_of(lab, 0).velocity, 15, 0, 1e-9);
    assert_at(ball_of(lab, 1).velocity, 105, 0, 1e-9);
    close_lab(lab);
}

static int moving_balls(const Lab *lab) {
    int moving = 0;
    for (int i = 0; i < (int)ball_count(lab_scene(lab)); i++)
        moving += carom_length(ball_of(lab, i).velocity) > 0;
    return moving;
}

TEST(one_blow_runs_through_the_whole_rack_within_a_step_or_two) {
    Lab *lab = open_example("billiards");
    lab_key(lab, 'n');
    for (int step = 0; !lab->inspector.caught; step++, hurry(lab, 1)) {
        assert_true(step < 60);
        assert_true(moving_balls(lab) == 1);
    }
    hurry(lab, 2);
    assert_int_equal(moving_balls(lab), 16);
    close_lab(lab);
}

/* Pushes that cancelled would leave it still. As it is, it gets the mean energy of the others
 * (equipartition). */
TEST(the_heavy_ball_is_jostled_every_way_with_the_energy_of_a_light_one) {
    Lab *lab = open_example("brownian");
    assert_int_equal(balls_of(lab_scene(lab))->followed, 0);
    int headings[2][2] = {{0}};
    double mean = 0;
    for (int i = 0; i < 100; i++) {
        hurry(lab, 6);
        headings[ball_of(lab, 0).velocity.x > 0][ball_of(lab, 0).velocity.y > 0]++;
        mean += kinetic_energy(ball_of(lab, 0)) / 100;
    }
    for (int i = 0; i < 4; i++)
        assert_true(headings[i / 2][i % 2] >= 10);
    assert_between(mean / (energy(lab) / (double)ball_count(lab_scene(lab))), 0.5, 2);
    close_lab(lab);
}

/* Slow squeezing keeps energy times area the same in a flat gas. The room goes from 370 wide to 130, and a
 * brisk piston and the balls' own size both add to that. */
TEST(energy_temperature_and_pressure_rise_and_fall_with_the_piston) {
    Lab *lab = open_example("piston");
    double first = energy(lab);
    for (int seconds = 2; seconds <= 16; seconds += 2) {
        double before = energy(lab);
        Gauges earlier = read_gauges(counter_at(lab_scene(lab), 0), lab_scene(lab));
        hurry(lab, 120);
        Gauges now = read_gauges(counter_at(lab_scene(lab), 0), lab_scene(lab));
        if (seconds > 2) { /* sound takes that long to reach the counter, at the far end */
            assert_int_equal(now.temperature > earlier.temperature, seconds <= 8);
            assert_int_equal(now.pressure > earlier.pressure, seconds <= 8);
        }
        assert_int_equal(energy(lab) > before, seconds <= 8);
        if (seconds == 8)
            assert_between(energy(lab) / first, 370.0 / 130, 1.6 * 370 / 130);
    }
    close_lab(lab);
}

/* The top of the balls in each of four upright bands between two walls: the highest less the lowest. */
static double unevenness(const Lab *lab, double left, double right) {
    double tops[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
    for (int i = 0; i < (int)ball_count(lab_scene(lab)); i++) {
        carom_vector at = ball_of(lab, i).position;
        assert_between(at.x, left, right);
        int band = (int)(4 * (at.x - left) / (right - left));
        tops[band] = fmin(tops[band], at.y);
    }
    return fmax(fmax(tops[0], tops[1]), fmax(tops[2], tops[3])) -
           fmin(fmin(tops[0], tops[1]), fmin(tops[2], tops[3]));
}

static int above_the_neck(const Lab *lab) {
    int count = 0;
    for (int i = 0; i < (int)ball_count(lab_scene(lab)); i++)
        count += ball_of(lab, i).position.y < 150;
    return count;
}

TEST(the_grains_queue_at_the_neck_and_level_out_below) {
    Lab *lab = open_example("hourglass");
    hurry(lab, 180); /* in free fall the last would have passed in 72 */
    assert_in_range(above_the_neck(lab), 150, 380);
    for (; above_the_neck(lab) > 0; hurry(lab, 60))
        assert_true(lab_scene(lab)->step < 2400);
    hurry(lab, 180);
    assert_between(unevenness(lab, 80, 220), 0, 2 * 4.4);
    close_lab(lab);
}

/* With a fifth of the balls, which is as much as a test has time for. They cover 30% of the field, and a heap
 * of discs is from 80% to 91% full, so it ends about 35% deep. Equal discs pack into terraces, which leave
 * any one surface uneven by up to three balls, so beyond the first seed it is the mean that is held to two.
 */
TEST(the_pit_settles_and_levels_out_again_after_a_stir) {
    enum { SEEDS = 3, ROUNDS = 2 };
    double settled = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        json_t *root = asset_json(example_named("pit"), &(Phrase){""});
        assert_near(json_number_value(json_object_get(root, "count")), 5000, 0);
        json_object_set_new(root, "count", json_integer(1000));
        Lab *lab = lab_of(root, (uint64_t)seed);
        double side = lab_scene(lab)->width;
        for (int round = 0; round < ROUNDS; round++) {
            hurry(lab, 540);
            if (seed == 1)
                assert_between(unevenness(lab, 0, side), 0, 4);
            settled += unevenness(lab, 0, side) / (SEEDS * ROUNDS);
            assert_near(center_of_mass(lab_scene(lab)).y / side, 1 - 0.35 / 2, 0.02);
            pointer(lab, POINTER_DOWN, 0.2 * side, 0.7 * side);
            hurry(lab, 60);
            pointer(lab, POINTER_UP, 0.2 * side, 0.7 * side);
            assert_between(unevenness(lab, 0, side), 8, side);
        }
        close_lab(lab);
    }
    assert_between(settled, 0, 4);
}

/* The tray has 5 by 4 cells of 46, and a piece is 1 short of its cells on every side. Each is turned and held
 * over its column in detect mode, and then lowered in the example's own mode. */
TEST(all_five_pieces_of_the_puzzle_go_into_the_tray) {
    static const struct {
        int quarter_turns, column, row;
    } places[] = {{2, 3, 1}, {1, 0, 1}, {1, 1, 1}, {2, 0, 0}, {0, 3, 0}};
    Lab *lab = open_example("puzzle");
    const Body *piece = bodies_of(lab_scene(lab))->items;
    for (int i = 0; i < 5; i++, piece++, lab_key(lab, 's')) {
        lab_key(lab, KEY_SHIFT | KEY_TAB);
        for (int notch = 0; notch < 12 * places[i].quarter_turns; notch++)
            lab_key(lab, 'e');
        carom_vector corner = {377 + 46 * places[i].column, 80};
        carom_vector hold = piece->points[0];
        carom_vector to = carom_add(hold, carom_subtract(corner, body_bounds(piece).min));
        drag(lab, hold.x, hold.y, to.x, to.y);
        lab_key(lab, KEY_TAB);
        drag(lab, to.x, to.y, to.x, 440 + to.y);
        hurry(lab, 1);
        assert_near(body_bounds(piece).min.x, corner.x, 1e-6);
        assert_between(body_bounds(piece).min.y, 233 + 46 * places[i].row, 233 + 46 * places[i].row + 7);
    }
    close_lab(lab);
}

TEST(the_pair_sticks_just_as_one_bounces_off_the_floor_and_the_cure_frees_it) {
    Lab *lab = open_example("sticking");
    const Balls *balls = balls_of(lab_scene(lab));
    for (; balls->collisions == 0; hurry(lab, 1))
        assert_true(lab_scene(lab)->step < 120);
    assert_near(ball_of(lab, 0).position.y, 150 - 16, 2);
    hurry(lab, 300);
    assert_true(balls->wall_hits > 0);
    assert_int_equal(stuck_pairs(balls->simulations), 1);
    lab_key(lab, 'y');
    hurry(lab, 20);
    assert_int_equal(stuck_pairs(balls->simulations), 0);
    close_lab(lab);
}
