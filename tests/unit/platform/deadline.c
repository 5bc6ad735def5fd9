/* Time limits. Nothing here needs the machine to be quick: a busy one only makes the waits longer. */
#include "check.h"

#include "platform/deadline.h"

#include <SDL_timer.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

TEST(a_fair_limit_is_slept_through_for_half_and_then_ends_by_processor_time) {
    Deadline far = fair_deadline(1000, NULL);
    assert_false(has_passed(&far) || is_awake(&far) || has_passed(NULL) || is_awake(NULL));
    Deadline fair = fair_deadline(0.2, NULL);
    SDL_Delay(110);
    double begun = processor_seconds();
    assert_false(has_passed(&fair));
    assert_true(is_awake(&fair));
    while (!has_passed(&fair))
        assert_true(processor_seconds() < begun + 10);
    assert_true(processor_seconds() - begun >= 0.099);
    assert_true(has_passed(&fair));
}

TEST(a_limit_ends_with_the_one_around_it_but_not_the_other_way_round) {
    Deadline outer = wall_deadline(0);
    Deadline inner = fair_deadline(1000, &outer);
    assert_true(has_passed(&inner));
    assert_true(is_awake(&inner));
    outer = fair_deadline(1000, NULL);
    inner = fair_deadline(0, &outer);
    assert_true(has_passed(&inner));
    assert_false(has_passed(&outer));
}

/* A stopped process is one that is starved altogether. It is stopped once in each half of the limit. */
TEST(time_without_a_processor_uses_up_a_wall_limit_but_not_a_fair_one) {
    int status = 0;
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        Deadline wall = wall_deadline(0.3);
        Deadline fair = fair_deadline(0.3, NULL);
        bool held = true;
        for (int half = 0; half < 2; half++) {
            raise(SIGSTOP);
            held = held && has_passed(&wall) && !has_passed(&fair);
        }
        _exit(!held);
    }
    while (waitpid(child, &status, WUNTRACED) == child && WIFSTOPPED(status)) {
        SDL_Delay(320);
        kill(child, SIGCONT);
    }
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 0);
}
