/* Code in Python as people write it. Each language has a file, so that they share the processors. */
#include "samples.h"

TEST(py_functions_as_written_and_in_whole_games_get_their_verdicts) {
    assert_true(judge_samples("as-written.json", "py") > 0);
    assert_true(judge_samples("games.json", "py") > 0);
}

TEST(each_py_starter_is_wrong_and_draws_no_message) {
    judge_starters("mine.py");
}

TEST(no_py_function_is_called_but_the_chosen_one_and_the_top_level_is_not_run) {
    judge_among_others("game.py", "import math\n"
                                  "def mark():\n"
                                  "    open('MARK', 'w').close()\n"
                                  "mark()\n"
                                  "score = mark()\n"
                                  "def rival(a, b):\n"
                                  "    mark()\n"
                                  "    return math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r\n"
                                  "def hit(a, b):\n"
                                  "    return math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r\n"
                                  "if __name__ == '__main__':\n"
                                  "    mark()\n"
                                  "while True:\n"
                                  "    mark()\n");
}

TEST(right_py_answers_pass_in_the_exercises_that_keep_their_own_types) {
    static const char *const answers[][2] = {
        {"pairs",
         "from itertools import combinations\n"
         "from math import hypot\n"
         "def count_pairs(circles):\n"
         "    return sum(hypot(a.x - b.x, a.y - b.y) < a.r + b.r for a, b in combinations(circles, 2))\n"},
        {"swept-aabb",
         "def swept_aabb(box, move, wall):\n"
         "    entry, leave = 0, 1\n"
         "    for axis, step in enumerate(move):\n"
         "        near, far = wall.min[axis] - box.max[axis], wall['max'][axis] - box['min'][axis]\n"
         "        if step:\n"
         "            first, last = sorted((near / step, far / step))\n"
         "            entry, leave = max(entry, first), min(leave, last)\n"
         "        elif not near < 0 < far:\n"
         "            return 1\n"
         "    return entry if entry < leave else 1\n"},
        {"separating-axis",
         "import math\n"
         "def penetration_depth(a, b):\n"
         "    least = math.inf\n"
         "    for p in a, b:\n"
         "        for i in range(p.count):\n"
         "            nx, ny = p.y[i] - p.y[i - 1], p.x[i - 1] - p.x[i]\n"
         "            s, t = ([x * nx + y * ny for x, y in zip(q.x, q.y)] for q in (a, b))\n"
         "            least = min(least, min(max(s) - min(t), max(t) - min(s)) / math.hypot(nx, ny))\n"
         "            if least <= 0:\n"
         "                return 0\n"
         "    return least\n"}};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        judge_file("mine.py", answers[i][1], NULL, NULL);
        assert_outcome(OUTCOME_RIGHT);
        assert_ptr_equal(verdict.build.reading.exercise, exercise_named(answers[i][0]));
    }
}
