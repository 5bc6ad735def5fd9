/* What the draw list holds. */
#include "render/draw_list.h"

#undef COUNT_OF
#include "check.h"

static const DrawCommand *last_mark(const DrawList *drawing) {
    const DrawCommand *last = NULL;
    for (const DrawCommand *mark = NULL; (mark = next_draw_command(drawing, mark));)
        last = mark;
    assert_non_null(last);
    return last;
}

TEST(the_draw_list_keeps_words_whole_and_a_dashed_box_goes_right_round) {
    static DrawList drawing;
    const carom_vector at = {1, 2};
    for (DrawKind kind = DRAW_LABEL; kind <= DRAW_BANNER; kind++) {
        draw_list_clear(&drawing);
        draw_label(&drawing, at, SIDE_LEFT, 1, "to be written over");
        draw_list_clear(&drawing);
        if (kind <= DRAW_HEADING)
            (kind == DRAW_LABEL ? draw_label : draw_heading)(&drawing, at, SIDE_LEFT, 1, "8 letter");
        else
            (kind == DRAW_FIGURE ? draw_figure : draw_banner)(&drawing, at, 1, "8 letter");
        assert_int_equal(last_mark(&drawing)->kind, kind);
        assert_string_equal((const char *)(last_mark(&drawing)->points + 1), "8 letter");
    }
    draw_list_clear(&drawing);
    draw_dashed_box(&drawing, carom_box_at(0, 0, 3, 4), 1);
    double length = 0;
    for (const DrawCommand *mark = NULL; (mark = next_draw_command(&drawing, mark));)
        length += carom_length(carom_subtract(mark->points[1], mark->points[0]));
    assert_near(length, 14, 0);
    drawing.visible = carom_box_at(5, 6, 1, 1);
    dim_drawing(&drawing);
    assert_at(last_mark(&drawing)->points[2], 6, 7, 0);
    draw_balls(&drawing, (BallBatch){0});
    keep_only_balls(&drawing);
    assert_true(next_draw_command(&drawing, NULL)->kind == DRAW_NOTHING);
    assert_true(last_mark(&drawing)->kind == DRAW_BALLS);
    draw_list_free(&drawing);
}
