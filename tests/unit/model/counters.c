/* What counters count. */
#include "labs.h"

#define FIELD_WITH(rest) "{'scene':'bounce','rule':'exact','width':200,'height':100," rest "}"
#define HALVES "'counters':[{'name':'bins','columns':2}]"

static uint32_t counts[MAX_COLUMNS];

static uint32_t count(const Lab *lab, size_t index) {
    const Scene *scene = lab_scene(lab);
    assert_true(index < counter_count(scene));
    return count_balls_in(counter_at(scene, index), scene, main_simulation(scene), counts);
}

TEST(a_counter_counts_by_column) {
    Lab *lab = open_lab(FIELD_WITH("'balls':[{'x':20},{'x':99},{'x':170}]," HALVES));
    assert_int_equal(count(lab, 0), 3);
    assert_int_equal(counts[0], 2);
    assert_int_equal(counts[1], 1);
    close_lab(lab);
}

TEST(counters_that_meet_share_no_ball_and_one_may_count_a_colour) {
    Lab *lab = open_lab(FIELD_WITH(
        "'balls':[{'x':100,'y':20,'color':'red'},{'x':50,'y':50},{'x':150,'y':80},{'x':20,'y':20}],'counters'"
        ":["
        "{'x':50,'y':20,'width':50,'height':60},{'x':100,'y':20,'height':60},{'y':80},{'only':'red'}]"));
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(count(lab, i), 1);
    assert_string_equal(counter_at(lab_scene(lab), 3)->name, "counter 4");
    close_lab(lab);
}
