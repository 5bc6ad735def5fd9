/* A run with no window: its progress, on a clock that the test turns, and what its script can save. */
#include "loop.h"

#include <fcntl.h>
#include <unistd.h>

/* What a run of that many steps prints on standard error, which is `theirs`, as read from `ours`. */
static const char *printed_by(int steps, int theirs, int ours) {
    static char printed[1024];
    Job job = {&(Options){.steps = steps, .headless = true}, open_numbered(4, 1)};
    charge_for_steps(job.lab, 200000);
    int kept = dup(STDERR_FILENO);
    assert_true(kept >= 0);
    assert_true(dup2(theirs, STDERR_FILENO) >= 0);
    bool ran = run_headless(&job);
    charge_for_steps(NULL, 0);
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

/* With the file input.json, as "carom input.json --headless --input FILE" has it. */
static Lab *open_input(void) {
    Lab *lab = at_window(open_numbered(5, 1));
    lab_key(lab, CTRL('s'));
    answer(lab, "input");
    lab->host.windowed = lab->asks = false;
    lab_open_file(lab, in_folder("input.json").text);
    system_resolve(in_folder("input.json").text, lab->files.input.text);
    return lab;
}

static void run_script(Lab *lab, const char *events) {
    Job job = {&(Options){.steps = 10, .headless = true, .input = "test"}, lab, view_of(lab)};
    json_t *root = parse(events, &(Phrase){""});
    assert_true(script_read(&job.script, &(Reader){.name = "test"}, root));
    json_decref(root);
    assert_true(job_finish(&job, run_headless(&job)));
}

TEST(a_script_saves_the_start_as_a_person_does_but_never_over_its_input) {
    static const char *const scripts[] = {
        "[{'step':0,'key':'a'}, {'step':5,'key':'ctrl+s'}, {'step':6,'key':'ctrl+s'}]",
        "[{'step':0,'key':'a'}, {'step':5,'key':'ctrl+shift+s'}, {'step':5,'key':'enter'},"
        " {'step':5,'key':'enter'}]"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        Lab *lab = open_input();
        uint64_t given = scene_hash(lab_scene(lab));
        run_script(lab, scripts[i]);
        assert_int_equal(saved_hash("input.json"), given);
        assert_int_equal(ball_count(lab_document(lab)->start), 9);
        assert_int_equal(saved_hash("carom-bounce-1.json"), scene_hash(lab_document(lab)->start));
        assert_int_equal(system_path_kind(in_folder("carom-bounce-2.json").text), PATH_ABSENT);
        close_lab(lab);
    }
}

TEST(a_script_is_asked_neither_about_unsaved_work_nor_for_a_name) {
    Lab *lab = open_input();
    run_script(lab, "[{'step':0,'key':'a'}, {'step':0,'key':'4'}, {'step':5,'key':'ctrl+s'}]");
    assert_false(lab->popup);
    assert_int_equal(saved_hash("carom-head-on-1.json"), scene_hash(lab_document(lab)->start));
    close_lab(lab);
}
