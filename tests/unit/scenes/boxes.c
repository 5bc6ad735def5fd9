/* Scene 3, and the four faults of the obvious code. */
#include "marks.h"

#include "scenes/parts/pieces.h"

static Piece last_piece(const Lab *lab) {
    return pieces_of(lab_scene(lab))->items[pieces_of(lab_scene(lab))->count - 1];
}

static void check_stack(const Lab *lab) {
    const Scene *scene = lab_scene(lab);
    for (size_t i = 0; i < pieces_of(scene)->count; i++) {
        Piece p = pieces_of(scene)->items[i];
        assert_true(p.x >= 0);
        assert_true(p.y >= 0);
        assert_true(p.x + p.width <= 270);
        assert_true(p.y + p.height <= 200);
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
    assert_int_equal(pieces_of(lab_scene(lab))->count, 3);
    assert_near(pieces_of(lab_scene(lab))->items[1].y, 180, 0);
    assert_near(last_piece(lab).y, 0, 0);
    assert_string_equal(drawing_of(lab)->readouts[0].value.text, "8.5%");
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
    assert_true(pieces_of(lab_scene(lab))->count > 20);
    advance(lab, 100);
    assert_false(outcome(lab));
    assert_int_equal(pieces_of(lab_scene(lab))->count, 1);
    close_lab(lab);
}

#define GAME(boxes) "{'scene':'boxes','boxes':[" boxes "]}"
#define BOX(x, y, width, height) "{'x':" #x ",'y':" #y ",'width':" #width ",'height':" #height "}"

TEST(the_game_shows_where_the_box_will_land_and_the_one_that_comes_next) {
    Lab *lab = open_lab(GAME(BOX(100, 146, 50, 54) "," BOX(90, 60, 20, 30)));
    lab->host.interactive = true;
    advance(lab, 2);
    const DrawList *p = look_during(lab, 0.5);
    assert_box(p, 100, 146, 150, 200);
    assert_box(p, 90, 62.25, 110, 92.25);
    assert_dashed_box(p, 90, 116, 110, 146);
    assert_reads(p, "Boxes landed", "1");
    assert_reads(p, "Best", "5.0%");
    assert_int_equal(p->remark, NULL);
    carom_box next = {nth_mark(p, DRAW_SHAPE, 1)->points[0], nth_mark(p, DRAW_SHAPE, 1)->points[2]};
    assert_label(p, "next", box_center(next).x, box_center(next).y);
    lab_key(lab, KEY_ENTER);
    assert_at(piece_box(last_piece(lab)).max, next.max.x, next.max.y, 0);
    assert_reads(
        p, "Next box",
        format("{1} × {2}", number(last_piece(lab).width, 0).text, number(last_piece(lab).height, 0).text)
            .text);
    lab_key(lab, 'c'); /* the obvious code sets no records */
    assert_reads(look(lab), "Best", "5.0%");
    assert_int_equal(
        p->remark,
        "Move, find an overlap, put the box on top. Steer into the side of a box, and see it leap.");
    close_lab(lab);
}

TEST(the_end_of_the_game_is_announced_with_its_score) {
    Lab *lab = open_lab(GAME(BOX(0, 0, 27, 200)));
    advance(lab, 2);
    assert_true(lab_scene(lab)->still);
    assert_mark(look(lab), DRAW_BANNER, 0, "Game over", 135, 80);
    assert_label(&view_of(lab)->drawing, format("{1} filled. Press R to play again.", "10.0%").text, 135,
                 110);
    assert_box(&view_of(lab)->drawing, 0, 0, 270, 200);
    close_lab(lab);
}

TEST(a_box_turns_about_its_middle_follows_the_mouse_and_drops_at_a_click) {
    Lab *lab = open_lab(GAME(BOX(200, 50, 20, 150) "," BOX(20, 50, 20, 150) "," BOX(90, 60, 20, 40)));
    lab_key(lab, KEY_UP);
    pointer(lab, POINTER_MOVE, 150, 0); /* a script's pointer does nothing */
    assert_box(look_during(lab, 0), 80, 70, 120, 90);
    lab->host.interactive = true;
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
        GAME(BOX(100, 0, 40, 200) "," BOX(140, 150, 40, 50) "," BOX(0, 170, 70, 30) "," BOX(0, 60, 10, 10)));
    const Scene *scene = lab_scene(lab);
    assert_at(stack_landing(scene, (Piece){150, 0, 20, 20}).min, 140, 150, 0);
    assert_at(stack_landing(scene, (Piece){200, 0, 20, 20}).min, 0, 200, 0);
    assert_near(stack_find_room(scene, (Piece){105, 0, 20, 20}).x, 80, 0);
    assert_near(stack_find_room(scene, (Piece){115, 0, 20, 20}).x, 140, 0);
    assert_int_equal(stack_best_way(scene, (Piece){150, 0, 20, 20}, 10), 1);
    assert_int_equal(stack_best_way(scene, (Piece){220, 0, 20, 20}, 10), -1);
    assert_int_equal(stack_best_way(scene, (Piece){180, 0, 20, 20}, 10), 0);
    assert_near(stack_move_obviously(scene, (Piece){190, 0, 20, 20}, carom_xy(10, 0)).x, 200, 0);
    Trace trace = {blank(lab)};
    scene->type->explain(scene, &trace);
    assert_arrow(trace.drawing, 5, 65, 5, 205);
    assert_box(trace.drawing, 0, 170, 70, 200);
    close_lab(lab);
}

TEST(new_boxes_are_from_10_to_50_on_a_side_and_come_anywhere_along_the_top) {
    Lab *lab = open_lab(GAME(BOX(0, 0, 10, 10)));
    carom_box sizes = NO_BOX;
    carom_box places = NO_BOX;
    for (int i = 0; i < 400; i++) {
        pieces_of(lab_scene(lab))->count = 0;
        assert_true(scene_start(lab_scene(lab)));
        sizes = box_with(sizes, carom_xy(last_piece(lab).width, last_piece(lab).height));
        places = box_around(places, piece_box(last_piece(lab)));
    }
    assert_at(sizes.min, 10, 10, 0);
    assert_at(sizes.max, 50, 50, 0);
    assert_between(places.min.x, 0, 3);
    assert_between(places.max.x, 267, 270);
    close_lab(lab);
}
