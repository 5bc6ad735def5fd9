/* Code in C++ as people write it. Each language has a file, so that they share the processors. */
#include "samples.h"

TEST(cpp_functions_as_written_and_in_whole_games_get_their_verdicts) {
    assert_true(judge_samples("as-written.json", "cpp") > 0);
    assert_true(judge_samples("games.json", "cpp") > 0);
}

TEST(each_cpp_starter_is_wrong_and_draws_no_message) {
    judge_starters("mine.cpp");
}
