/* Lesson 9, on its own level. player.c tests the player on a bare floor. */
#include "runs.h"

static carom_box player_box(const Lab *lab) {
    return body_bounds(((const Bodies *)scene_content(lab_scene(lab), &player_kind))->items);
}

TEST(walking_crosses_the_seams_and_the_hills_where_the_first_attempt_snags) {
    Lab *lab = open_lab("{'scene':'level'}");
    hold_key(lab, KEY_RIGHT, 130);
    assert_near(player_box(lab).min.x, 34 + 2.1 * (130 - 1.5), 1e-6);
    assert_between(player_box(lab).max.y, 294, 300);
    assert_near(value_of(lab, "snags"), 0, 0);
    close_lab(lab);

    lab = open_lab("{'scene':'level','method':'push_out'}");
    hold_key(lab, KEY_RIGHT, 130);
    assert_near(fmod(player_box(lab).max.x + 1, 16), 1, 1e-6);
    assert_between(player_box(lab).max.x, 48, 208);
    assert_near(value_of(lab, "snags"), 1, 0);
    close_lab(lab);
}

TEST(only_the_first_attempt_falls_through_the_plank) {
    for (int naive = 0; naive < 2; naive++) {
        Lab *lab =
            open_lab("{'scene':'level','player':{'shape':'rect','x':60,'y':98,'width':12,'height':14}}");
        if (naive)
            lab_key(lab, KEY_TAB);
        for (int i = 0; i < 200 && player_box(lab).min.x < 84; i++) {
            hold_key(lab, KEY_RIGHT, 1);
            if (value_of(lab, "snags") > 0)
                body_move(((Bodies *)scene_content(lab_scene(lab), &player_kind))->items, carom_xy(1, 0));
        }
        advance(lab, 90);
        assert_near(player_box(lab).max.y, naive ? 384 : 352, 1e-6);
        assert_near(value_of(lab, "falls"), naive, 0);
        lab_key(lab, KEY_DOWN);
        advance(lab, 30);
        assert_near(player_box(lab).max.y, 384, 1e-6);
        close_lab(lab);
    }
}

TEST(a_lift_carries_the_player_and_the_crusher_sends_it_back) {
    Lab *lab = open_lab("{'scene':'level','player':{'shape':'rect','x':590,'y':332,'width':12,'height':14}}");
    advance(lab, 120);
    assert_near(player_box(lab).max.y, 346 - 96, 1e-6);
    close_lab(lab);

    lab = open_lab("{'scene':'level','player':{'shape':'rect','x':490,'y':338,'width':12,'height':14}}");
    hold_key(lab, KEY_RIGHT, 18);
    advance(lab, 60);
    assert_near(value_of(lab, "collected"), 1, 0);
    assert_true(value_of(lab, "steps_crushed") > 0);
    assert_near(player_box(lab).max.y, 352, 1e-6);
    advance(lab, 60);
    assert_at(player_box(lab).min, 490, 338, 1e-6);
    close_lab(lab);
}
