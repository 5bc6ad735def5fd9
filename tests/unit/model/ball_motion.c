/* Removing balls: what goes with them, what stays, and what happens without memory. */
#include "editors.h"

#define ROW                                                                                                  \
    "'balls':[{'x':20,'color':'#000001'},{'x':60,'color':'#000002'},{'x':100,'color':'#000003'},"            \
    "{'x':140,'color':'#000004'}]"

static int allowed; /* the calls for memory that will still succeed */

static void *rationed(void *context, void *memory, size_t size) {
    (void)context;
    if (size > 0)
        return allowed-- > 0 ? realloc(memory, size) : NULL;
    free(memory);
    return NULL;
}

/* Gives each pane a world like its own that takes its memory from `rationed`. */
static void ration_memory(Lab *lab) {
    Balls *balls = balls_of(lab_scene(lab));
    allowed = INT32_MAX;
    for (Simulation *s = balls->simulations; s < balls->simulations + balls->simulation_count; s++) {
        carom_world_options options = carom_world_get_options(s->world);
        options.allocator = (carom_allocator){rationed};
        carom_world *world = NULL;
        assert_int_equal(carom_world_create(&options, &world), CAROM_OK);
        assert_int_equal(
            carom_world_add_balls(world, carom_world_balls(s->world), carom_world_ball_count(s->world)),
            CAROM_OK);
        carom_world_destroy(s->world);
        s->world = world;
    }
}

static void assert_same_save(const Lab *lab, const Lab *other) {
    json_t *one = saved(lab);
    json_t *two = saved(other);
    assert_true(json_equal(one, two));
    json_decref(one);
    json_decref(two);
}

/* The last two balls overlap, so a step of a classic rule would turn them round. */
TEST(the_rest_are_as_if_the_removed_had_never_been_listed) {
#define PANES(first, third)                                                                                  \
    FIELD_WITH("'compare':true,'gravity':[0,9],'balls':[" first "{'x':60,'color':'red'}," third              \
               "{'x':140,'vx':5,'color':'blue'},{'x':150,'vx':-5,'color':'lime'}]")
    Lab *lab = edit_scene(PANES("{'x':20},", "{'x':100},"));
    Lab *fewer = edit_scene(PANES("", ""));
    lab->editor.selected[LIST_BALLS][0] = lab->editor.selected[LIST_BALLS][2] = true;
    lab_edit(lab, (Edit){delete_selection, .tool = &lab->editor});
    assert_same_save(lab, fewer);
    advance(lab, 20);
    advance(fewer, 20);
    assert_same_save(lab, fewer);
    close_lab(fewer);
    close_lab(lab);
}

TEST(the_supports_of_the_rest_stay_under_their_new_numbers) {
    Lab *lab = open_lab("{'scene':5,'gravity':[0,9]," ROW ",'supports':[[0,1,5],[1,'bottom',6],[2,3,7]]}");
    assert_true(balls_remove(lab_scene(lab), (BallSet){0, 1, &(bool){true}}));
    size_t count = 0;
    const carom_support *s = carom_world_supports(scene_world(lab_scene(lab)), &count);
    assert_int_equal(count, 2);
    assert_true(s[0].a == 0);
    assert_true(s[0].b == CAROM_BORDER_BOTTOM);
    assert_true(s[0].impulse == 6);
    assert_true(s[1].a == 1);
    assert_true(s[1].b == 2);
    assert_true(s[1].impulse == 7);
    close_lab(lab);
}

TEST(without_memory_no_pane_gains_or_loses_a_ball) {
    for (int adding = 0; adding < 2; adding++) {
        Lab *lab = open_lab(FIELD_WITH("'compare':true," ROW));
        Lab *untouched = reopened(lab);
        Scene *scene = lab_scene(lab);
        ration_memory(lab);
        int ration = 0;
        for (;; ration++) {
            allowed = ration;
            if (adding ? balls_add(scene, (carom_ball){{9, 9}, {0, 0}, 1, 1})
                       : balls_remove(scene, (BallSet){1, 1, &(bool){true}}))
                break;
            assert_contains(scene->problem.text, "not enough memory");
            assert_same_save(lab, untouched);
        }
        assert_true(ration >= MAX_PANES);
        allowed = INT32_MAX;
        advance(lab, 1);
        for (int i = 0; i < MAX_PANES; i++) {
            const carom_world *world = balls_of(scene)->simulations[i].world;
            assert_int_equal(carom_world_ball_count(world), adding ? 5 : 3);
            assert_int_equal(carom_world_get_options(world).rule, rule_of_pane(i));
        }
        close_lab(untouched);
        close_lab(lab);
    }
}

/* One pass over the balls asks for memory a few times, and a pass for each ball thousands of times. */
TEST(a_large_selection_goes_in_one_pass) {
    Lab *lab = edit_scene("{'scene':'bounce','count':20000}");
    ration_memory(lab);
    for (size_t i = 0; i < 20000; i += 2)
        lab->editor.selected[LIST_BALLS][i] = true;
    carom_ball last = scene_balls(lab_scene(lab))[19999];
    allowed = 20;
    assert_true(apply(lab, delete_selection, 0));
    assert_int_equal(ball_count(lab_scene(lab)), 10000);
    assert_at(scene_balls(lab_scene(lab))[9999].position, last.position.x, last.position.y, 0);
    close_lab(lab);
}

TEST(the_followed_ball_stays_the_same_ball_in_the_run_and_in_the_start) {
    Lab *lab = open_lab("{'scene':5,'follow':2," ROW "}");
    pointer(lab, POINTER_OTHER_BUTTON, 20, 75);
    assert_near(value_of(lab, "follow"), 1, 0);
    advance(lab, 1);
    pointer(lab, POINTER_OTHER_BUTTON, 60, 75);
    assert_near(value_of(lab, "follow"), 0, 0);
    pointer(lab, POINTER_OTHER_BUTTON, 100, 75);
    assert_near(value_of(lab, "follow"), -1, 0);
    lab_key(lab, 'r');
    assert_int_equal(ball_count(lab_scene(lab)), 3);
    assert_near(value_of(lab, "follow"), 1, 0);
    close_lab(lab);
}

TEST(pairs_that_the_cure_spared_are_forgotten_with_the_report) {
    Lab *lab =
        open_lab("{'scene':5,'rule':'reverse','cure':true,'balls':[{'x':50,'vx':-1},{'x':55,'vx':1},{}]}");
    advance(lab, 1);
    assert_int_equal(main_simulation(lab_scene(lab))->spared, 1);
    lab_key(lab, KEY_DELETE);
    assert_int_equal(pair_collisions(lab_scene(lab)), 0);
    close_lab(lab);
}
