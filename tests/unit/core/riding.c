/* The parts of a ride: how a moving piece drifts, and how a pushable item gives way to it. */
#include "spaces.h"

#include "core/space/moves.h"

static carom_shape met_shape;
static carom_vector met_drift;

static void keep_piece(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    (void)search;
    (void)part;
    copy_shape(&met_shape, piece->shape);
    met_drift = piece->drift;
}

TEST(a_turning_piece_drifts_along_the_chord_of_the_focus_and_is_thicker_for_a_point) {
    for (int thickens = 0; thickens < 2; thickens++) {
        carom_space *space = make_space();
        carom_shape ball = circle(10, 0, 2);
        carom_shape all = circle(0, 0, 1000);
        assert_ok(carom_space_add(
            space, &(carom_item){.position = {100, 50}, .velocity = {8, 0}, .spin = -360, .layers = 1}, &ball,
            1, NULL));
        carom_view view = carom_view_of(space, everything);
        view.seconds = 2;
        view.from = 0.5; /* half a turn on, about (104, 50), and for a quarter more */
        view.length = 0.25;
        view.focus = carom_xy(107, 50);
        view.carry = carom_xy(2, 1);
        view.thickens = thickens;
        view.level.elapsed = 0.25;
        carom_search_level(&view.level, &(carom_mover){.parts = &all, .count = 1},
                           &(carom_search){.meet = keep_piece});
        carom_vector drift = {2 - 3, -3};
        assert_at(met_drift, 0.75 * drift.x, 0.75 * drift.y, 1e-12);
        assert_at(met_shape.corners[0].point, 94 + drift.x / 4, 50 + drift.y / 4, 1e-12);
        assert_near(met_shape.radius, 2 + thickens * acos(-1) * 5,
                    1e-12); /* twice the angle times the slip */
        assert_near(met_shape.bounds.max.y - met_shape.bounds.min.y, 2 * met_shape.radius, 1e-12);
        carom_space_destroy(space);
    }
}

TEST(a_closing_wedge_spits_an_item_out_unless_that_would_be_16_times_as_fast) {
    for (int narrow = 0; narrow < 2; narrow++) {
        double slope = 1 / (narrow ? 16.2 : 15.8);
        carom_space *space = make_space();
        add_fixed(space, capsule(-300, 1, 300, 1, 1));
        add_moving(space, capsule(-200, -10 + 200 * slope, 200, -10 - 200 * slope, 0), 0, 1);
        carom_id id = add_player(space, rect(0, -10, 10, 10));
        assert_ok(carom_space_advance(space, 0.5, NULL));
        assert_at(item_of(space, id).position, narrow ? 0 : 0.5 / slope, 0, 1e-6);
        carom_space_destroy(space);
    }
}

TEST(a_rider_on_a_tilting_plank_keeps_its_place_on_it_at_any_length_of_step) {
    for (int kind = 0; kind < 12; kind++) {
        int steps = kind % 3 == 0 ? 1 : kind % 3 == 1 ? 4 : 60;
        double degrees = kind & 1 ? 30 : -30;
        double radius = kind < 6 ? 8 : 0;
        carom_space *space = make_space();
        carom_shape plank = rect(-90, 0, 180, 4);
        assert_ok(carom_space_add(
            space, &(carom_item){.position = {200, 100}, .velocity = {5, -7}, .spin = degrees, .layers = 1},
            &plank, 1, NULL));
        carom_id id = add_player(space, circle(250, 100 - radius, radius));
        carom_walking walking = carom_walking_defaults();
        for (int i = 0; i < steps; i++)
            assert_ok(carom_space_advance(space, 1.0 / steps, &walking));
        carom_vector arm = turned(carom_xy(50, -radius), carom_direction(degrees));
        assert_at(item_of(space, id).position, 5 + arm.x - 50, -7 + arm.y + radius, 1e-5);
        carom_space_destroy(space);
    }
}

TEST(a_turning_bar_sweeps_an_item_ahead_of_it_and_keeps_close_behind) {
    for (int kind = 0; kind < 8; kind++) {
        double degrees = kind & 1 ? 40 : -40;
        double radius = kind & 2 ? 3 : 0;
        double seconds = kind & 4 ? 8 : 0.125;
        carom_space *space = make_space();
        carom_shape bar = capsule(0, 0, 200, 0, 0);
        assert_ok(carom_space_add(
            space, &(carom_item){.position = {200, 100}, .spin = degrees / seconds, .layers = 1}, &bar, 1,
            NULL));
        carom_vector start = {50, copysign(5, degrees)};
        carom_id id = add_player(space, circle(200 + start.x, 100 + start.y, radius));
        assert_ok(carom_space_advance(space, seconds, NULL));
        carom_vector end = turned(carom_add(start, item_of(space, id).position), carom_direction(-degrees));
        assert_between(end.y * copysign(1, degrees) - radius, -1e-9, 0.02);
        /* Pushed squarely, its place along the bar gains its distance from the bar for each radian. */
        double along = sqrt(carom_dot(start, start) - radius * radius);
        double pushed =
            (40 - (atan2(5, 50) - atan2(radius, along)) / RADIANS_PER_DEGREE) * RADIANS_PER_DEGREE;
        assert_near(end.x, along + radius * pushed, 0.3);
        carom_space_destroy(space);
    }
}

TEST(a_box_on_a_turning_plank_stays_on_it_even_as_it_drops_away) {
    for (int kind = 0; kind < 4; kind++) {
        carom_space *space = make_space();
        carom_shape parts[] = {rect(-90, 0, 180, 4), {0}};
        assert_ok(carom_space_add(
            space, &(carom_item){.degrees = kind & 1 ? 20 : -20, .spin = kind & 2 ? 60 : -60, .layers = 1},
            parts, 1, NULL));
        carom_id id = add_player(space, rect(40, -70, 16, 16));
        carom_walking walking = carom_walking_defaults();
        assert_ok(carom_space_walk(space, id, carom_xy(0, 99), &walking, NULL));
        for (int i = 0; i < 9; i++) {
            assert_ok(carom_space_advance(space, 0.05, &walking));
            carom_space_parts(space, id, &parts[1], 1);
            assert_near(carom_space_separation(space, &parts[1], 1, (carom_filter){1, id}, NULL).distance, 0,
                        1e-8);
        }
        carom_space_destroy(space);
    }
}
