/* Lesson 3, and the four faults of the obvious code. */
#include "runs.h"

#include "scenes/parts/game.h"

#define BOXES(boxes) "{'scene':'boxes','boxes':[" boxes "]}"
#define BOX(x, y, width, height) "{'x':" #x ",'y':" #y ",'width':" #width ",'height':" #height "}"

static Piece last_piece(const Lab *lab) {
    return *falling_piece(lab_scene(lab));
}

static void check_stack(const Lab *lab) {
    const Scene *scene = lab_scene(lab);
    for (size_t i = 0; i < piece_count(scene); i++) {
        Piece p = *piece_at(scene, i);
        assert_true(p.x >= 0);
        assert_true(p.y >= 0);
        assert_true(p.x + p.width <= 270);
        assert_true(p.y + p.height <= 200);
        bool rests = p.y + p.height == 200 || (i + 1 == piece_count(scene) && !outcome(lab));
        for (size_t j = 0; j < i; j++) {
            Piece q = *piece_at(scene, j);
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
        size_t count = piece_count(lab_scene(lab));
        lab_key(lab, KEY_ENTER);
        advance(lab, 200);
        assert_int_equal(piece_count(lab_scene(lab)), count);
        lab_key(lab, 'r');
        assert_false(outcome(lab));
        close_lab(lab);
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
    assert_int_equal(piece_count(lab_scene(lab)), 3);
    assert_near(piece_at(lab_scene(lab), 1)->y, 180, 0);
    assert_near(last_piece(lab).y, 0, 0);
    assert_string_equal(drawing_of(lab)->readouts[0].value.text, "8.5%");
    close_lab(lab);
}

TEST(as_the_caption_says_a_pushed_box_stops_and_with_the_obvious_code_leaps_on_top) {
    Lab *lab = open_lab(BOXES(BOX(100, 100, 40, 100) "," BOX(76, 110, 20, 30)));
    PRESS(lab, KEY_RIGHT, KEY_RIGHT);
    assert_at(piece_box(last_piece(lab)).max, 100, 140, 0);
    PRESS(lab, 'c', KEY_RIGHT);
    assert_at(piece_box(last_piece(lab)).max, 110, 100, 0);
    close_lab(lab);
}

TEST(the_obvious_code_leaps_for_the_mouse_too) {
    Lab *lab = open_lab(BOXES(BOX(100, 100, 40, 100) "," BOX(76, 110, 20, 30)));
    pointer(lab, POINTER_MOVE, 110, 0);
    assert_at(piece_box(last_piece(lab)).max, 100, 140, 0);
    lab_key(lab, 'c');
    pointer(lab, POINTER_MOVE, 110, 0);
    assert_at(piece_box(last_piece(lab)).max, 120, 100, 0);
    close_lab(lab);
}

TEST(one_tower_that_reaches_the_top_ends_the_game) {
    Lab *lab =
        open_lab("{'scene':'boxes','boxes':[{'y':20,'width':10,'height':180},{'width':10,'height':20}]}");
    advance(lab, 1);
    assert_true(outcome(lab));
    close_lab(lab);
}

TEST(hands_off_mode_falls_faster_plays_and_restarts) {
    Lab *lab = open_lab("{'scene':'boxes','hands_off':true}");
    advance(lab, 3);
    assert_near(last_piece(lab).y, 6, 0);
    while (!outcome(lab)) {
        advance(lab, 1);
        check_stack(lab);
    }
    assert_true(piece_count(lab_scene(lab)) > 20);
    advance(lab, 100);
    assert_false(outcome(lab));
    assert_int_equal(piece_count(lab_scene(lab)), 1);
    close_lab(lab);
}

TEST(the_game_shows_where_the_box_will_land_and_the_one_that_comes_next) {
    Lab *lab = open_lab(BOXES(BOX(100, 146, 50, 54) "," BOX(90, 60, 20, 30)));
    advance(lab, 2);
    const DrawList *p = look_during(lab, 0.5);
    assert_box(p, 90, 62.25, 110, 92.25);
    assert_dashed_box(p, 90, 116, 110, 146);
    assert_reads(p, "Best", "5.0%");
    assert_remark(p, "");
    carom_box next = {nth_mark(p, DRAW_SHAPE, 1)->points[0], nth_mark(p, DRAW_SHAPE, 1)->points[2]};
    lab_key(lab, KEY_ENTER);
    assert_at(piece_box(last_piece(lab)).max, next.max.x, next.max.y, 0);
    lab_key(lab, 'c'); /* the obvious code sets no records */
    assert_reads(look(lab), "Best", "5.0%");
    close_lab(lab);
}

TEST(the_end_of_the_game_is_announced_with_its_score) {
    Lab *lab = open_lab(BOXES(BOX(0, 0, 27, 200)));
    advance(lab, 2);
    assert_true(lab_scene(lab)->still);
    assert_mark(look(lab), DRAW_BANNER, 0, "Game over", 135, 80);
    assert_label(&view_of(lab)->drawing, "10.0% filled. Press R to play again.", 135, 110);
    close_lab(lab);
}

TEST(a_box_turns_about_its_middle_follows_the_mouse_and_drops_at_a_click) {
    Lab *lab = open_lab(BOXES(BOX(200, 50, 20, 150) "," BOX(20, 50, 20, 150) "," BOX(90, 60, 20, 40)));
    lab_key(lab, KEY_UP);
    assert_box(look_during(lab, 0), 80, 70, 120, 90);
    static const double moves[][2] = {{150, 130}, {260, 160}, {0, 40}};
    for (int i = 0; i < 3; i++) {
        pointer(lab, POINTER_MOVE, moves[i][0], 0);
        assert_near(last_piece(lab).x, moves[i][1], 0);
    }
    pointer(lab, POINTER_DOWN, 0, 0);
    assert_box(look(lab), 40, 180, 80, 200);
    close_lab(lab);
}

TEST(the_stack_finds_the_landing_the_nearest_room_and_the_way_down) {
    Lab *lab = open_lab(
        BOXES(BOX(100, 0, 40, 200) "," BOX(140, 150, 40, 50) "," BOX(0, 170, 70, 30) "," BOX(0, 60, 10, 10)));
    const Scene *scene = lab_scene(lab);
    assert_at(stack_landing(scene, (Piece){150, 0, 20, 20}).min, 140, 150, 0);
    assert_at(stack_landing(scene, (Piece){200, 0, 20, 20}).min, 0, 200, 0);
    assert_near(stack_find_room(scene, (Piece){105, 0, 20, 20}).x, 80, 0);
    assert_near(stack_find_room(scene, (Piece){115, 0, 20, 20}).x, 140, 0);
    assert_int_equal(stack_best_way(scene, (Piece){150, 0, 20, 20}, 10), 1);
    assert_int_equal(stack_best_way(scene, (Piece){220, 0, 20, 20}, 10), -1);
    assert_int_equal(stack_best_way(scene, (Piece){180, 0, 20, 20}, 10), 0);
    Trace trace = {blank(lab)};
    scene->type->explain(scene, &trace);
    assert_arrow(trace.drawing, 5, 65, 5, 205);
    assert_box(trace.drawing, 0, 170, 70, 200);
    close_lab(lab);
}
