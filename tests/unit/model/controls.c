/* Settings, their controls, and what a restart keeps. */
#include "labs.h"

TEST(more_never_lowers_a_value_that_a_file_set_beyond_the_control) {
    Lab *lab = open_lab("{'scene':'tunnel','speed':20000}");
    lab_key(lab, KEY_UP);
    assert_near(value_of(lab, "speed"), 20000, 0);
    lab_key(lab, KEY_DOWN);
    assert_near(value_of(lab, "speed"), 9000, 0);
    close_lab(lab);
}

TEST(the_panels_minus_and_plus_go_the_right_ways) {
    Lab *lab = open_numbered(7, 1);
    click_region(lab, "Less", -1);
    click_region(lab, "Less", -1);
    click_region(lab, "More", -1);
    assert_near(value_of(lab, "speed"), 3300, 0);
    close_lab(lab);
}

TEST(a_new_seed_keeps_physics_that_has_no_control) {
    Lab *lab = open_lab("{'scene':'swarm','count':50,'gravity':[7,30],'restitution':0.5}");
    lab_key(lab, KEY_SHIFT | 'r');
    carom_world_options options = carom_world_get_options(scene_world(lab_scene(lab)));
    assert_at(options.gravity, 7, 30, 0);
    assert_near(options.restitution, 0.5, 0);
    close_lab(lab);
}
