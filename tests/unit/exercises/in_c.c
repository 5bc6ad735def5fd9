/* Code in C as people write it. Each language has a file, so that they share the processors. */
#include "samples.h"

TEST(the_sample_submissions_get_their_verdicts) {
    assert_int_equal(judge_samples("submissions.json", "c"), 13);
}

TEST(c_functions_as_written_and_in_whole_games_get_their_verdicts) {
    assert_true(judge_samples("as-written.json", "c") > 0);
    assert_true(judge_samples("games.json", "c") > 0);
}

TEST(each_c_starter_is_wrong_and_draws_no_message) {
    judge_starters("mine.c");
}

TEST(no_c_function_is_called_but_the_chosen_one) {
    judge_among_others(
        "game.c", "#include <math.h>\n"
                  "#include <stdio.h>\n"
                  "typedef struct { double x, y, r; } Disc;\n"
                  "int mark(void) { return fclose(fopen(\"MARK\", \"w\")); }\n"
                  "int rival(Disc a, Disc b) { mark(); return hypot(a.x - b.x, a.y - b.y) < a.r + b.r; }\n"
                  "int hit(Disc a, Disc b) { return hypot(a.x - b.x, a.y - b.y) < a.r + b.r; }\n"
                  "int main(void) { return mark(); }\n");
}
