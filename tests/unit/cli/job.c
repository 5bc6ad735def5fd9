/* A run with no window as a person at a terminal sees it, on a clock that the test turns. */
#define _XOPEN_SOURCE 700 /* NOLINT: the name is the C library's */

#include "loop.h"

#include <fcntl.h>
#include <unistd.h>

static bool take_a_fifth_of_a_second(Lab *lab) {
    (void)lab;
    microseconds += 200000;
    return false;
}

/* What a run of that many steps prints on standard error, which is `theirs`, as read from `ours`. */
static const char *printed_by(int steps, int theirs, int ours) {
    static char printed[1024];
    Job job = {&(Options){.steps = steps, .headless = true}, open_numbered(4, 1)};
    job.lab->pace.until = take_a_fifth_of_a_second;
    int kept = dup(STDERR_FILENO);
    assert_true(kept >= 0);
    assert_true(dup2(theirs, STDERR_FILENO) >= 0);
    bool ran = run_headless(&job);
    fputs("$\n", stderr);
    dup2(kept, STDERR_FILENO);
    close(kept);
    assert_true(ran);
    assert_true(job.lab->pace.steps == (uint64_t)steps);
    close_lab(job.lab);
    memset(printed, 0, sizeof printed);
    for (size_t size = 0; !strchr(printed, '\n'); size++)
        assert_int_equal(read(ours, printed + size, 1), 1);
    *strchr(printed, '$') = '\0';
    return printed;
}

TEST(a_terminal_is_shown_the_progress_twice_a_second_at_most_and_is_left_clean) {
    int ours = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(ours >= 0);
    assert_true(grantpt(ours) == 0);
    assert_true(unlockpt(ours) == 0);
    int theirs = open(ptsname(ours), O_WRONLY | O_NOCTTY);
    char wanted[400];
    snprintf(wanted, sizeof wanted, "\r%-70s\r\r%-70s\r\r%-70s\r\r%70s\r",
             "step 3 of 9, about 1.2 s left; Ctrl+C stops", "step 6 of 9, about 600 ms left; Ctrl+C stops",
             "step 9 of 9, about 0.0 µs left; Ctrl+C stops", "");
    assert_string_equal(printed_by(9, theirs, ours), wanted);
    assert_string_equal(printed_by(2, theirs, ours), "");
}

TEST(a_pipe_is_shown_none) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_string_equal(printed_by(8, ends[1], ends[0]), "");
}
