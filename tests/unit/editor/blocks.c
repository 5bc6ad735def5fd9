/* A box filled with a gas, or with pegs. */
#include "editors.h"

TEST(a_gas_fills_its_box_on_a_lattice_at_one_speed) {
    Lab *lab = edit_with_tool(TOOL_GAS);
    assert_property(lab, "gas_count", "to fill");
    assert_true(stroke(lab, 100, 50, 190, 110));
    assert_property(lab, "gas_count", "12");
    assert_chosen_bounds(lab, 105, 55, 175, 105);
    for (size_t i = 0; i < 12; i++)
        assert_near(carom_length(scene_balls(lab_scene(lab))[i].velocity), 100, 1e-9);
    assert_true(give(lab, "gas_count", 54)); /* 9 by 6, with a third of the pitch for a radius */
    assert_int_equal(ball_count(lab_scene(lab)), 54);
    assert_chosen_bounds(lab, 105 - 10 / 3.0, 55 - 10 / 3.0, 185 + 10 / 3.0, 105 + 10 / 3.0);
    close_lab(lab);
}

TEST(a_speed_typed_for_a_gas_goes_to_all_its_balls_and_to_the_next_gas) {
    Lab *lab = edit_with_tool(TOOL_GAS);
    stroke(lab, 100, 50, 190, 110);
    assert_property(lab, "speed", "100");
    assert_property(lab, "vx", "mixed");
    assert_true(give(lab, "speed", 35));
    assert_int_equal(ball_count(lab_scene(lab)), 12);
    stroke(lab, 300, 50, 390, 110);
    assert_int_equal(ball_count(lab_scene(lab)), 24);
    for (size_t i = 0; i < 24; i++)
        assert_near(carom_length(scene_balls(lab_scene(lab))[i].velocity), 35, 1e-9);
    close_lab(lab);
}

TEST(pegs_make_equilateral_triangles_about_the_middle_of_the_box) {
    Lab *lab = edit_with_tool(TOOL_PEGS);
    assert_property(lab, "peg_gap", "20");
    assert_property(lab, "peg_radius", "5");
    assert_true(stroke(lab, 100, 50, 190, 90));
    assert_int_equal(chosen(lab).count, 5 + 4 + 5);
    assert_chosen_bounds(lab, 100, 45, 190, 55 + 20 * sqrt(3));
    assert_at(shape_at(lab, 5)->points[0], 115, 50 + 10 * sqrt(3), 1e-9);
    assert_false(give(lab, "peg_gap", 0.4)); /* 116 rows of 225 */
    assert_contains(lab_scene(lab)->problem.text, "20,000");
    assert_int_equal(chosen(lab).count, 14);
    close_lab(lab);
}
