/* Code in JavaScript as people write it. Each language has a file, so that they share the processors. */
#include "samples.h"

TEST(js_functions_as_written_and_in_whole_games_get_their_verdicts) {
    assert_true(judge_samples("as-written.json", "js") > 0);
    assert_true(judge_samples("games.json", "js") > 0);
}

TEST(each_js_starter_is_wrong_and_draws_no_message) {
    judge_starters("mine.js");
}

TEST(no_js_function_is_called_but_the_chosen_one_and_the_top_level_is_not_run) {
    judge_among_others(
        "game.js", "function mark() { require('fs').writeFileSync('MARK', ''); }\n"
                   "mark();\n"
                   "const score = mark();\n"
                   "class Game { constructor() { mark(); } }\n"
                   "let game = new Game();\n"
                   "function rival(a, b) { mark(); return Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r; }\n"
                   "function hit(a, b) { return Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r; }\n"
                   "(function () {\n"
                   "  mark();\n"
                   "})();\n"
                   "for (;;) mark();\n");
}

TEST(right_js_answers_pass_in_the_exercises_that_keep_their_own_types) {
    static const char *const answers[][2] = {
        {"pairs",
         "function count_pairs(circles, count) {\n"
         "  let pairs = 0;\n"
         "  for (let i = 0; i < count; i++)\n"
         "    for (const b of circles.slice(0, i))\n"
         "      pairs += Math.hypot(circles[i].x - b.x, circles[i].y - b.y) < circles[i].radius + b.radius;\n"
         "  return pairs;\n"
         "}\n"},
        {"swept-aabb",
         "function swept_aabb(box, move, wall) {\n"
         "  let entry = 0, leave = 1;\n"
         "  for (const axis of [0, 1]) {\n"
         "    const near = wall.min[axis] - box.max[axis], far = wall.max[axis] - box.min[axis];\n"
         "    entry = Math.max(entry, Math.min(near / move[axis], far / move[axis]));\n"
         "    leave = Math.min(leave, Math.max(near / move[axis], far / move[axis]));\n"
         "  }\n"
         "  return entry < leave ? entry : 1;\n"
         "}\n"},
        {"separating-axis",
         "const shadow = (p, nx, ny) => p.x.map((x, i) => x * nx + p.y[i] * ny);\n"
         "function penetration_depth(a, b) {\n"
         "  let least = Infinity;\n"
         "  for (const p of [a, b])\n"
         "    for (let i = 0, k = p.count - 1; i < p.count; k = i++) {\n"
         "      const nx = p.y[i] - p.y[k], ny = p.x[k] - p.x[i];\n"
         "      const s = shadow(a, nx, ny), t = shadow(b, nx, ny);\n"
         "      const both = Math.min(Math.max(...s) - Math.min(...t), Math.max(...t) - Math.min(...s));\n"
         "      least = Math.min(least, both / Math.hypot(nx, ny));\n"
         "    }\n"
         "  return Math.max(least, 0);\n"
         "}\n"}};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        judge_file("mine.js", answers[i][1], NULL, NULL);
        assert_outcome(OUTCOME_RIGHT);
        assert_ptr_equal(verdict.build.reading.exercise, exercise_named(answers[i][0]));
    }
}
