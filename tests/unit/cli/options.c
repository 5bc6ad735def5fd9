/* What each option sets. tests/e2e/command_line.sh has the complaints. */
#include "labs.h"

#include "cli/options.h"

#define PARSE(...) parsed((const char *[]){"carom", __VA_ARGS__, NULL})
#define assert_refused(...) assert_false(accepts((const char *[]){"carom", __VA_ARGS__, NULL}, &(Options){0}))

static bool accepts(const char **arguments, Options *options) {
    int count = 0;
    while (arguments[count])
        count++;
    return parse_options(count, (char **)arguments, options);
}

static Options parsed(const char **arguments) {
    Options options;
    assert_true(accepts(arguments, &options));
    return options;
}

TEST(a_value_follows_its_flag_after_a_space_or_an_equals_sign) {
    Options o =
        PARSE("--size", "8192X500", "--rule=EXACT", "swarm", "--balls", "1e3", "--broad-phase", "sweep",
              "--threads=64", "--seed", "0", "--lang", "zh", "--save", "-", "--trace=a=b", "--headless");
    assert_true(o.task == TASK_RUN);
    assert_true(o.width == 8192);
    assert_true(o.height == 500);
    assert_true(o.sized);
    assert_true(o.headless);
    assert_false(o.stats);
    assert_true(o.rule == CAROM_RULE_EXACT);
    assert_true(o.balls == 1000);
    assert_true(o.broad_phase == CAROM_BROAD_PHASE_SWEEP);
    assert_true(o.threads == 64);
    assert_true(o.seed == 0);
    assert_true(o.language == CHINESE);
    assert_true(o.steps == 0);
    assert_false(o.trying);
    assert_string_equal(o.subject, "swarm");
    assert_string_equal(o.save, "-");
    assert_string_equal(o.trace, "a=b");
}

TEST(after_two_dashes_everything_is_a_name) {
    Options o = PARSE("--", "--stats");
    assert_false(o.stats);
    assert_false(o.sized);
    assert_true(o.width == 1280);
    assert_true(o.seed == -1);
    assert_string_equal(o.subject, "--stats");
    assert_true(PARSE("try", "--", "-h").trying);
    assert_refused("5", "--", "--stats");
}

TEST(an_option_may_be_cut_short_while_it_is_still_only_one) {
    Options o = PARSE("--head", "--step=3", "--ru", "exact");
    assert_true(o.headless);
    assert_true(o.steps == 3);
    assert_true(o.rule == CAROM_RULE_EXACT);
    assert_refused("--he");
    assert_refused("--s", "1");
}

TEST(an_unknown_option_a_missing_value_and_a_value_too_many_are_refused) {
    assert_refused("--stepz", "3");
    assert_refused("-x");
    assert_refused("--seed");
    assert_refused("--seed=");
    assert_refused("--save", "--stats");
    assert_refused("--stats=1");
    assert_string_equal(PARSE("--save=--stats").save, "--stats");
}

TEST(the_first_word_or_a_flag_chooses_the_task) {
    assert_int_equal(PARSE("-h", "--no-such-flag").task, TASK_HELP);
    assert_int_equal(PARSE("query", "--help").task, TASK_HELP);
    assert_int_equal(PARSE("--steps", "1", "--version").task, TASK_VERSION);
    assert_int_equal(PARSE("query", "--lang=zh", "try").task, TASK_QUERY);
    assert_int_equal(PARSE("5", "--code", "aabb", "--steps", "1").task, TASK_CODE);
    Options o = PARSE("try", "--exercise", "pairs", "try", "--headless");
    assert_true(o.task == TASK_RUN);
    assert_true(o.trying);
    assert_true(o.wanted.exercise == exercise_named("pairs"));
}

static Scene *read_with(Lab *lab, const char *loose, Options options) {
    Scene *scene = lab_read(lab, "test", parse(loose, &(Phrase){""}), &(Phrase){""});
    assert_true(scene);
    assert_true(apply_options(&options, scene));
    assert_true(lab_put(lab, TAB_OWN, lab_start(lab, scene, NULL)));
    return scene;
}

TEST(options_override_a_file_but_its_own_seed_leaves_its_random_state_alone) {
    const char *file =
        "{'scene': 'swarm', 'seed': 7, 'random': '00000000000000ff', 'width': 90, 'height': 90,"
        "'balls': [{'x': 9, 'y': 9}]}";
    Lab *lab = open_numbered(1, 1);
    const Scene *scene = read_with(lab, file, PARSE("--seed", "7", "--broad-phase", "pairs"));
    assert_true(scene->random == 0xFF);
    assert_true(scene->width == 90);
    assert_true(value_of(lab, "broad_phase") == CAROM_BROAD_PHASE_PAIRS);
    scene = read_with(lab, file, PARSE("--seed", "8"));
    assert_true(scene->seed == 8);
    assert_true(scene->random == 8);
    scene = read_with(lab, file, PARSE("--balls", "6000"));
    assert_true(ball_count(scene) == 6000);
    assert_true(scene->width == scene->type->side_for(6000));
    close_lab(lab);
}
