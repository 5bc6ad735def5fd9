/* Child processes and their temporary folder, with the shell as the child. */
#include "folder.h"

#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum { LONG_ENOUGH = 30 }; /* seconds, for what ends at once */

static Transcript printed;

static void start(const char *script) {
    printed.text[0] = '\0';
    assert_int_equal(child_start((const char *[]){"sh", "-c", script, NULL}, &printed), 0);
    assert_true(child_started());
}

static const char *next_line(double seconds) {
    Deadline deadline = wall_deadline(seconds);
    return child_read_line(&deadline);
}

static int run(const char *script) {
    start(script);
    assert_null(next_line(LONG_ENOUGH));
    return child_end();
}

static void open_folder(void) {
    assert_true(temporary_folder_open(&(Phrase){""}));
}

TEST(a_child_is_heard_on_both_streams_and_its_ending_is_told) {
    open_folder();
    assert_int_equal(run("echo one; printf 'tw\\377\\to' >&2; cat; exit 7"), -7);
    assert_string_equal(printed.text, "one\ntw? o\n");
    assert_false(child_started());
    assert_int_equal(run("echo again; kill -s KILL $$"), SIGKILL);
    assert_string_equal(printed.text, "again\n");
    assert_int_equal(child_start((const char *[]){"/no/such/program", NULL}, NULL), ENOENT);
    assert_false(child_started());
    temporary_folder_close();
}

TEST(a_child_may_print_far_more_than_is_kept) {
    open_folder();
    assert_int_equal(run("echo first; yes | head -c 1000000"), 0);
    assert_memory_equal(printed.text, "first\ny\ny\n", 10);
    assert_in_range(strlen(printed.text), sizeof printed.text - 4, sizeof printed.text - 1);
    Transcript full = {"old\n"};
    static char line[2 * sizeof full.text];
    memset(line, 'x', sizeof line - 1);
    transcribe(&full, line);
    transcribe(&full, "more");
    assert_int_equal(strlen(full.text), sizeof full.text - 1);
    assert_string_equal(full.text + sizeof full.text - 3, "x\n");
    temporary_folder_close();
}

TEST(more_than_a_socket_holds_goes_to_a_child_and_comes_back_line_by_line) {
    enum { SIZE = 1 << 20 };
    static char out[SIZE + 1];
    uint64_t random = 1;
    for (int i = 0; i < SIZE; i++)
        out[i] =
            (char)(i == SIZE - 1 || random_below(&random, 100) == 0 ? '\n' : ' ' + random_below(&random, 90));
    open_folder();
    start("cat <&3 >&3");
    child_send(out, SIZE);
    for (const char *at = out; *at; at += strcspn(at, "\n") + 1) {
        const char *line = next_line(LONG_ENOUGH);
        assert_true(line && strlen(line) == strcspn(at, "\n") && strncmp(line, at, strlen(line)) == 0);
    }
    assert_int_equal(child_end(), STILL_RUNNING);
    temporary_folder_close();
}

TEST(a_wait_ends_when_it_is_cancelled_or_its_time_is_up_and_half_a_line_is_kept) {
    open_folder();
    start("printf 'one\\ntw' >&3; cat <&3 >&3");
    cancel_children(true);
    assert_null(next_line(LONG_ENOUGH));
    cancel_children(false);
    assert_string_equal(next_line(LONG_ENOUGH), "one");
    assert_null(next_line(0.02));
    child_send("o\n", 2);
    assert_string_equal(next_line(LONG_ENOUGH), "two");
    assert_int_equal(child_end(), STILL_RUNNING);
    temporary_folder_close();
}

static int open_descriptors(void) {
    int count = 0;
    for (int i = 0; i < 256; i++)
        count += fcntl(i, F_GETFD) >= 0;
    return count;
}

TEST(the_temporary_folder_is_in_tmpdir_and_leaves_no_file_and_no_descriptor) {
    close_lab(at_window(open_numbered(1, 1)));
    int before = open_descriptors();
    setenv("TMPDIR", folder, 1);
    signal(SIGCHLD, SIG_IGN); /* as a parent may have left it */
    open_folder();
    Path file = temporary_file("left");
    assert_contains(file.text, folder);
    fclose(fopen(file.text, "w"));
    assert_int_equal(run("exit 3"), -3);
    child_start((const char *[]){"/no/such/program", NULL}, &printed);
    free(load_bytes(file.text, 1, &(size_t){0}, &(Phrase){""}));
    temporary_folder_close();
    assert_int_equal(system_path_kind(temporary_file("").text), PATH_ABSENT);
    assert_int_equal(open_descriptors(), before);
    unsetenv("TMPDIR");
}
