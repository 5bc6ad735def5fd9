/* Seeded random keys, clicks and resizes in every scene. MONKEY_SEEDS=500 makes a longer run. */
#include "labs.h"

#include "app/lab/desks.h"

static Key random_key(uint64_t *random) {
    static const char letters[] = "abcdegijklmnopqrstuvwxyzh ,.-=0[]";
    Key key = random_below(random, 2) ? letters[random_below(random, sizeof letters - 1)]
                                      : KEY_LEFT + random_below(random, KEY_F1 - KEY_LEFT);
    return key | (random_below(random, 4) ? 0 : random_below(random, 2) ? KEY_SHIFT : KEY_CONTROL);
}

/* Half the time on a control, which a blind click would seldom find. */
static carom_vector random_pixel(const View *view, uint64_t *random) {
    if (view->region_count > 0 && random_below(random, 2))
        return rect_center(view->regions[random_below(random, view->region_count)].rect);
    double x = random_between(random, -50, view->canvas.width + 50);
    return carom_xy(x, random_between(random, -50, view->canvas.height + 50));
}

static void play(Lab *lab, uint64_t *random) {
    int width = MIN_WIDTH;
    int height = MIN_HEIGHT;
    for (int turn = 0; turn < 250; turn++) {
        int what = random_below(random, 20);
        if (what < 8) {
            lab_key(lab, random_key(random));
        } else if (what < 18) {
            MouseKind kind = (MouseKind)random_below(random, MOUSE_WHEEL + 1);
            carom_vector pixel = random_pixel(&lab->view, random);
            lab_mouse(lab, kind, pixel, random_below(random, 7) - 3);
        } else if (what == 18) {
            width = MIN_WIDTH + random_below(random, 700);
            height = MIN_HEIGHT + random_below(random, 400);
        }
        if (ball_count(lab->scene) > 10000 || (ball_count(lab->scene) > 100 && !lab->scene->type->side_for))
            lab_key(lab, '5'); /* larger scenes are only slower */
        advance(lab, lab_paused(lab) ? 0 : 2);
        if (turn % 4 == 0)
            assert_true(lab_paint(lab, width, height, 0.5));
        assert_in_range(lab->scene->step, timeline_oldest(&lab->timeline, lab->scene), lab->timeline.newest);
    }
}

TEST(nothing_breaks_and_whatever_results_can_be_saved) {
    const char *asked = getenv("MONKEY_SEEDS");
    uint64_t seeds = asked ? strtoull(asked, NULL, 10) : 24;
    load_translations();
    for (uint64_t seed = 0; seed < seeds; seed++) {
        Lab *lab = open_numbered(1 + (int)seed % (last_scene_digit() - '0'), seed);
        uint64_t random = seed;
        lab->host.impatient = true;
        play(lab, &random);
        Lab *twin = reopened(lab);
        assert_int_equal(scene_hash(twin->scene), scene_hash(lab->scene));
        lab_free(twin);
        lab_free(lab);
    }
}

TEST(whatever_the_editor_makes_can_be_saved_and_undoing_it_all_restores_the_start) {
    static const Key keys[] = {'v',
                               'v',
                               'v',
                               'b',
                               'r',
                               'o',
                               'l',
                               'p',
                               'g',
                               's',
                               'c',
                               'f',
                               'w',
                               'q',
                               KEY_LEFT,
                               KEY_ENTER,
                               KEY_DELETE,
                               KEY_CONTROL | 'd',
                               KEY_CONTROL | 'g',
                               KEY_CONTROL | 'z',
                               KEY_CONTROL | 'y'};
    for (uint64_t seed = 0; seed < 18; seed++) {
        Lab *lab = open_numbered((int[]){5, 6, 9}[seed % 3], seed);
        uint64_t random = seed;
        json_t *start = saved(lab);
        lab_key(lab, KEY_CONTROL | 'e');
        for (int turn = 0; turn < 300; turn++) {
            double x = random_between(&random, -0.1, 1.1) * lab->scene->width;
            double y = random_between(&random, -0.1, 1.1) * lab->scene->height;
            if (random_below(&random, 4) == 0)
                lab_key(lab, keys[random_below(&random, COUNT_OF(keys))]);
            else
                pointer(lab, (PointerKind)random_below(&random, 4), x, y);
            if (turn % 50 == 0)
                assert_true(lab_paint(lab, MIN_WIDTH, MIN_HEIGHT, 1));
        }
        Lab *twin = reopened(lab);
        assert_int_equal(scene_hash(twin->scene), scene_hash(lab->scene));
        advance(twin, 3);
        assert_true(lab_desk(lab, lab->scene->type)->history.done > 0);
        while (lab_desk(lab, lab->scene->type)->history.done > 0)
            lab_key(lab, KEY_CONTROL | 'z');
        json_t *end = saved(lab);
        assert_true(json_equal(start, end));
        json_decref(start);
        json_decref(end);
        lab_free(twin);
        lab_free(lab);
    }
}

RUN(CASE(nothing_breaks_and_whatever_results_can_be_saved),
    CASE(whatever_the_editor_makes_can_be_saved_and_undoing_it_all_restores_the_start))
