/* What the listings explain really happens in their lessons. */
#include "labs.h"

#include "model/measurements.h"

TEST(the_staged_pair_sticks_until_the_cure_is_switched_on) {
    Lab *lab = open_numbered(5, 1);
    lab_key(lab, 'u');
    lab_key(lab, KEY_SHIFT | 'n');
    for (int step = 0; !lab_paused(lab); step++, advance(lab, 1))
        assert_true(step < 180);
    for (int step = 0; step < 1200; step++, advance(lab, 1))
        assert_int_equal(stuck_pairs(main_simulation(lab_scene(lab))), 1);
    lab_key(lab, 'y');
    advance(lab, 20);
    assert_int_equal(stuck_pairs(main_simulation(lab_scene(lab))), 0);
    close_lab(lab);
}

TEST(the_obvious_code_leaps_onto_a_box_that_it_meets_from_the_side) {
    for (int obvious = 0; obvious < 2; obvious++) {
        Lab *lab = open_lab("{'scene':3,'boxes':[{'x':100,'y':100,'width':30,'height':100},{'x':75,'y':150,'"
                            "width':20,'height':20}]}");
        if (obvious)
            lab_key(lab, 'c');
        lab_key(lab, KEY_RIGHT);
        json_t *file = saved(lab);
        assert_near(
            json_number_value(json_object_get(json_array_get(json_object_get(file, "boxes"), 1), "y")),
            obvious ? 80 : 150, 0);
        json_decref(file);
        close_lab(lab);
    }
}

TEST(the_table_shows_momentum_kept_and_a_dragged_ball_is_served_from_there) {
    Lab *lab = open_lab("{'scene':4,'rule':'exact','pink_mass':3}");
    lab_key(lab, KEY_SHIFT | 'p');
    advance(lab, 70);
    assert_true(paint_lab(view_of(lab), lab, MIN_WIDTH, MIN_HEIGHT, 1));
    assert_string_equal(view_of(lab)->table.cells[3][3].text, "240");
    assert_string_equal(view_of(lab)->table.cells[3][6].text, "240");
    assert_string_equal(view_of(lab)->table.cells[2][5].text, "240");
    carom_vector at = scene_balls(lab_scene(lab))[0].position;
    pointer(lab, POINTER_DOWN, at.x, at.y);
    pointer(lab, POINTER_MOVE, 50, 40);
    pointer(lab, POINTER_UP, 50, 40);
    pointer(lab, POINTER_DOWN, 80, 40);
    pointer(lab, POINTER_MOVE, 70, 50);
    pointer(lab, POINTER_UP, 70, 50);
    lab_key(lab, 'b');
    lab_key(lab, 'r');
    assert_at(scene_balls(lab_scene(lab))[0].position, 50, 40, 1e-9);
    assert_at(scene_balls(lab_scene(lab))[0].velocity, 80, 40, 1e-9);
    assert_near(value_of(lab, "pink_speed"), 80, 1e-9);
    close_lab(lab);
}

TEST(the_cure_counts_only_the_pairs_that_it_turns) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'reverse','cure':true,'counter':true,"
                        "'balls':[{'x':95,'vx':6},{'x':105,'vx':-6}]}");
    advance(lab, 30);
    assert_at(scene_balls(lab_scene(lab))[0].position, 92, 75, 1e-9);
    assert_int_equal(balls_of(lab_scene(lab))->collisions, 1);
    assert_near(value_of(lab, "counted"), 1, 0);
    lab_key(lab, 'n');
    advance(lab, 5);
    assert_false(lab->inspector.caught);
    close_lab(lab);
}

TEST(a_box_starts_where_there_is_room) {
    Lab *lab = open_lab("{'scene':3,'boxes':[{'x':51,'y':5,'width':219,'height':195},"
                        "{'x':20,'y':190,'width':10,'height':10}]}");
    advance(lab, 1);
    assert_false(outcome(lab));
    close_lab(lab);
}
