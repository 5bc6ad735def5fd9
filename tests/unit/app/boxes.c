/* Scene 3, and the four faults of the obvious code. */
#include "labs.h"

#include "scenes/boxes/pieces.h"

static Piece last_piece(const Lab *lab) {
    return pieces_of(lab_scene(lab))->items[pieces_of(lab_scene(lab))->count - 1];
}

static void check_stack(const Lab *lab) {
    const Scene *scene = lab_scene(lab);
    for (size_t i = 0; i < pieces_of(scene)->count; i++) {
        Piece p = pieces_of(scene)->items[i];
        assert_true(p.x >= 0 && p.y >= 0 && p.x + p.width <= 270 && p.y + p.height <= 200);
        bool rests = p.y + p.height == 200 || (i + 1 == pieces_of(scene)->count && !outcome(lab));
        for (size_t j = 0; j < i; j++) {
            Piece q = pieces_of(scene)->items[j];
            bool shares_x = p.x < q.x + q.width && q.x < p.x + p.width;
            assert_false(shares_x && p.y < q.y + q.height && q.y < p.y + p.height);
            rests = rests || (shares_x && p.y + p.height == q.y);
        }
        assert_true(rests);
    }
}

TEST(random_steering_keeps_boxes_inside_apart_and_supported) {
    static const Key keys[] = {KEY_LEFT, KEY_LEFT, KEY_RIGHT, KEY_RIGHT, KEY_DOWN, KEY_UP};
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Lab *lab = open_numbered(3, seed);
        uint64_t random = seed;
        for (int step = 0; !outcome(lab); step++) {
            assert_true(step < 20000);
            lab_key(lab, random_below(&random, 200) ? keys[random_below(&random, 6)] : KEY_ENTER);
            check_stack(lab);
            advance(lab, 1);
            check_stack(lab);
        }
        size_t count = pieces_of(lab_scene(lab))->count;
        lab_key(lab, KEY_ENTER);
        advance(lab, 200);
        assert_int_equal(pieces_of(lab_scene(lab))->count, count);
        lab_key(lab, 'r');
        assert_false(outcome(lab));
        lab_free(lab);
    }
}

TEST(a_box_steered_into_a_stack_stops_flush_and_keeps_falling) {
    Lab *lab = open_lab("{'scene':'boxes','boxes':[{'x':100,'y':100,'width':40,'height':100},{'x':76,'y':110,"
                        "'width':20,'height':30}]}");
    lab_key(lab, KEY_RIGHT);
    advance(lab, 1);
    assert_at(carom_xy(last_piece(lab).x, last_piece(lab).y), 80, 111.5, 0);
    lab_key(lab, KEY_UP); /* it would not fit turned */
    assert_near(last_piece(lab).width, 20, 0);
    lab_key(lab, KEY_LEFT);
    lab_key(lab, KEY_DOWN);
    assert_at(carom_xy(last_piece(lab).x, last_piece(lab).y), 70, 116.5, 0);
    lab_key(lab, KEY_UP);
    assert_near(last_piece(lab).width, 30, 0);
    lab_key(lab, KEY_ENTER);
    assert_int_equal(pieces_of(lab_scene(lab))->count, 3);
    assert_near(pieces_of(lab_scene(lab))->items[1].y, 180, 0);
    assert_near(last_piece(lab).y, 0, 0);
    assert_string_equal(picture_of(lab)->readouts[0].value.text, "8.5%");
    lab_free(lab);
}

TEST(one_tower_that_reaches_the_top_ends_the_game) {
    Lab *lab =
        open_lab("{'scene':'boxes','boxes':[{'y':20,'width':10,'height':180},{'width':10,'height':20}]}");
    advance(lab, 1);
    assert_true(outcome(lab));
    lab_free(lab);
}

TEST(hands_off_mode_falls_faster_plays_and_restarts) {
    Lab *lab = open_lab("{'scene':'boxes','hands_off':true}");
    advance(lab, 3);
    assert_near(last_piece(lab).y, 6, 0);
    while (!outcome(lab)) {
        advance(lab, 1);
        check_stack(lab);
    }
    assert_true(pieces_of(lab_scene(lab))->count > 20);
    advance(lab, 100);
    assert_false(outcome(lab));
    assert_int_equal(pieces_of(lab_scene(lab))->count, 1);
    lab_free(lab);
}

RUN(CASE(random_steering_keeps_boxes_inside_apart_and_supported),
    CASE(a_box_steered_into_a_stack_stops_flush_and_keeps_falling),
    CASE(one_tower_that_reaches_the_top_ends_the_game), CASE(hands_off_mode_falls_faster_plays_and_restarts))
