/* The temperature and the pressure in a counter. */
#include "runs.h"

#define FIELD_WITH(rest) "{'scene':'bounce','rule':'exact','width':400,'height':100," rest "}"

static Gauges gauges_of(const Lab *lab) {
    return read_gauges(counter_at(lab_scene(lab), 0), lab_scene(lab));
}

/* Masses of 1 and 3 at 68 and 60 have a mean motion of 62, and about it energies of 18 and 6. */
TEST(temperature_is_about_the_mean_motion_and_a_dilute_gas_has_p_equal_to_n_k_t) {
    static const struct {
        const char *scene;
        double temperature;
    } cases[] = {
        {FIELD_WITH("'counters':[{'width':200}],'balls':[{'x':20,'y':20,'vx':68},{'x':20,'y':80,'vx':60,'"
                    "mass':3},{'x':300,'vy':500}]"),
         12},
        {FIELD_WITH(
             "'counters':[{'width':200}],'balls':[{'x':20,'y':20,'vx':60},{'x':20,'y':80,'vx':60,'mass':3}]"),
         0},
        {FIELD_WITH("'counters':[{'width':200}],'balls':[{'x':300,'vx':5},{'x':350}]"), 0},
        {FIELD_WITH("'counters':[{'width':200}],'balls':[]"), 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *lab = open_lab(cases[i].scene);
        for (int look = 0; look < 3; look++, hurry(lab, 40)) {
            assert_near(gauges_of(lab).temperature, cases[i].temperature, 1e-12);
            assert_near(gauges_of(lab).pressure, 2 * cases[i].temperature / (200 * 100), 1e-15);
        }
        close_lab(lab);
    }
}

/* Each has an energy of 450 until they stop dead, half way through step 31. That passes a momentum of 30
 * across the 20 between their centres, and the pressure is the mean of two axes. */
#define STOPPING                                                                                             \
    FIELD_WITH("'restitution':0,'counters':[{}],'balls':[{'x':100,'vx':30},{'x':150.5,'vx':-30}]")

TEST(the_gauges_average_flight_and_collisions_over_the_last_second) {
    Lab *lab = open_lab(STOPPING);
    hurry(lab, 70);
    assert_near(gauges_of(lab).temperature, 450 * 20.0 / 60, 1e-9);
    assert_near(gauges_of(lab).pressure, (900 * 20.0 / 60 + 30 * 20.0 / 2) / (400 * 100), 1e-12);
    hurry(lab, 21);
    assert_near(gauges_of(lab).temperature, 0, 1e-12);
    assert_near(gauges_of(lab).pressure, 0, 1e-12);
    close_lab(lab);
}

/* A file holds no past, so a reopened run needs one second to catch up. */
TEST(a_rewound_run_reads_the_same_at_once_and_a_reopened_one_after_a_second) {
    Lab *lab = open_lab(FIELD_WITH("'count':30,'counters':[{'width':200}]"));
    advance(lab, 37);
    Gauges early = gauges_of(lab);
    Lab *twin = reopened(lab);
    advance(lab, 60);
    hurry(twin, 60);
    assert_near(gauges_of(twin).temperature, gauges_of(lab).temperature, 0);
    assert_near(gauges_of(twin).pressure, gauges_of(lab).pressure, 0);
    lab_seek(lab, 37);
    assert_near(gauges_of(lab).temperature, early.temperature, 0);
    assert_near(gauges_of(lab).pressure, early.pressure, 0);
    close_lab(twin);
    close_lab(lab);
}

TEST(a_scene_is_not_still_until_its_gauges_have_settled) {
    Lab *lab = open_lab("{'scene':'bounce','restitution':0,'gravity':[0,300],'counters':[{}],'balls':[{'x':"
                        "100,'y':20},{'x':30,'y':140}]}");
    for (; !lab_scene(lab)->still; advance(lab, 1))
        assert_true(lab_scene(lab)->step < 200);
    assert_near(gauges_of(lab).temperature, 0, 1e-9);
    close_lab(lab);
}

/* Henderson's equation of state for hard discs. */
static double henderson(double fraction) {
    return (1 + fraction * fraction / 8) / pow(1 - fraction, 2);
}

/* Z = P / (n kT), against Kolafa and Rottner, 2006. The counter keeps clear of the layers at the walls. Those
 * leave its own area fraction a little off the field's, so Henderson's equation carries Z over that gap. */
TEST(hard_discs_have_the_published_pressure) {
    enum { DISCS = 1500, SECONDS = 5, MARGIN = 6 };
    static const double published[][2] = {{0.1, 1.23614}, {0.3, 2.06326}, {0.5, 4.10636}};
    for (size_t i = 0; i < COUNT_OF(published); i++) {
        double side = sqrt(DISCS * acos(-1) / published[i][0]);
        double inner = side - 2 * MARGIN;
        Lab *lab = lab_of(json_pack("{ss si sf sf s[{si si sf sf}]}", "scene", "swarm", "count", DISCS,
                                    "width", side, "height", side, "counters", "x", MARGIN, "y", MARGIN,
                                    "width", inner, "height", inner),
                          1);
        const Scene *scene = lab_scene(lab);
        double density = 0;
        double ratio = 0;
        hurry(lab, 60);
        for (int step = 1; step <= 60 * SECONDS; step++) {
            hurry(lab, 1);
            density += count_balls_in(counter_at(scene, 0), scene, main_simulation(scene), &(uint32_t){0}) /
                       (inner * inner * 60 * SECONDS);
            if (step % 60 == 0)
                ratio += gauges_of(lab).pressure / gauges_of(lab).temperature / SECONDS;
        }
        double z = ratio / density * henderson(published[i][0]) / henderson(density * acos(-1));
        print_message("area fraction %.1f, in the counter %.4f: Z = %.4f, carried back %.4f, %+.2f%%\n",
                      published[i][0], density * acos(-1), ratio / density, z,
                      100 * (z / published[i][1] - 1));
        assert_near(z / published[i][1], 1, 0.01);
        close_lab(lab);
    }
}
