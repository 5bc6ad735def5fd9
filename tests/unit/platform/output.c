/* Files written whole or not at all, and the calls to the system beneath them. */
#include "folder.h"

#include "platform/signals.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Output output;

static void empty_folder(void) {
    close_lab(at_window(open_numbered(1, 1)));
}

static void put(const char *name, const char *words) {
    FILE *file = fopen(in_folder(name).text, "wb");
    assert_non_null(file);
    fputs(words, file);
    fclose(file);
}

static void add_file(void *list, const char *path) {
    Word words = {""};
    FILE *file = system_path_kind(path) == PATH_FILE ? fopen(path, "rb") : NULL;
    if (file && fread(words.text, 1, sizeof words.text - 1, file))
        add_to_list(list, format_text("{1}: {2}", file_name(path), words.text).text);
    else if (file)
        add_to_list(list, file_name(path));
    if (file)
        fclose(file);
}

/* Each file's name, and what it holds. */
static Phrase files(void) {
    Phrase list = {""};
    system_list(folder, add_file, &list);
    return list;
}

static void begin(const char *name, Clash clash) {
    assert_true(output_open(&output, in_folder(name).text, clash));
    fputs("new", output.file);
}

TEST(a_file_that_has_appeared_meanwhile_is_replaced_kept_or_stepped_round) {
    const char *const results[] = {"a-9.txt: new", "a-9.txt: old", "a-10.txt: new, a-9.txt: old"};
    for (Clash clash = CLASH_REPLACE; clash <= CLASH_RENUMBER; clash++) {
        empty_folder();
        begin("a-9.txt", clash);
        put("a-9.txt", "old");
        assert_int_equal(output_finish(&output, true), clash != CLASH_FAIL);
        assert_string_equal(files().text, results[clash]);
        assert_contains(output.outcome.text, clash == CLASH_FAIL ? "File exists" : "Saved as");
        assert_null(output.file);
    }
}

TEST(an_output_that_is_given_up_or_not_whole_leaves_everything_as_it_was) {
    empty_folder();
    put("a", "old");
    put("a.part0", "another's");
    begin("a", CLASH_REPLACE);
    assert_string_equal(files().text, "a: old, a.part0: another's, a.part1");
    int descriptor = fileno(output.file);
    output_abandon(&output);
    assert_int_equal(close(descriptor), -1);
    begin("a", CLASH_REPLACE);
    assert_false(output_finish(&output, false));
    assert_string_equal(output.outcome.text,
                        "There is not enough memory for that. Use fewer balls, or close other programs.");
    assert_string_equal(files().text, "a: old, a.part0: another's");
}

TEST(a_path_that_cannot_be_written_is_refused_with_the_reason) {
    static char too_long[PATH_ROOM + 1];
    memset(too_long, '/', PATH_ROOM);
    empty_folder();
    assert_int_equal(symlink("ring", in_folder("ring").text), 0);
    const Path ring = in_folder("ring");
    const char *const cases[][2] = {{folder, "Is a directory"},
                                    {"", "No such file"},
                                    {too_long, "Cannot write"},
                                    {ring.text, "symbolic links"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(output_open(&output, cases[i][0], CLASH_REPLACE));
        assert_contains(output.outcome.text, cases[i][1]);
    }
    remove(ring.text);
}

TEST(the_temporary_name_of_a_long_one_is_cut_between_characters) {
    char name[256] = "a";
    for (int i = 0; i < 84; i++)
        memcpy(name + 1 + 3 * i, "球", sizeof "球");
    empty_folder();
    begin(name, CLASH_FAIL);
    assert_int_equal(strlen(file_name(output.temporary)), 1 + 79 * 3 + strlen(".part0"));
    assert_true(output_finish(&output, true));
    assert_true(system_path_kind(in_folder(name).text) == PATH_FILE);
}

TEST(links_are_followed_from_their_own_folder_and_the_file_keeps_its_rights) {
    struct stat about;
    empty_folder();
    put("c", "old");
    assert_int_equal(chmod(in_folder("c").text, 0664), 0);
    assert_true(symlink(in_folder("b").text, in_folder("a").text) == 0);
    assert_true(symlink("./c", in_folder("b").text) == 0);
    begin("a", CLASH_REPLACE);
    assert_true(output_finish(&output, true));
    assert_false(strstr(output.path, "/./"));
    assert_string_equal(files().text, "a: new, b: new, c: new");
    assert_true(stat(in_folder("c").text, &about) == 0);
    assert_true((about.st_mode & 0777) == 0664);
    remove(in_folder("c").text);
    begin("a", CLASH_REPLACE);
    assert_true(output_finish(&output, true));
    assert_string_equal(files().text, "a: new, b: new, c: new");
    remove(in_folder("a").text);
}

TEST(a_name_for_an_open_stream_is_a_device_and_only_a_plain_file_has_a_stamp) {
    char name[32];
    char stamps[2][96];
    empty_folder();
    begin("a", CLASH_FAIL);
    for (int i = 0; i < 2; i++) {
        snprintf(name, sizeof name, i ? "/dev/fd/%d" : "/proc/self/fd/%d", fileno(output.file));
        assert_int_equal(system_path_kind(name), PATH_DEVICE);
        put("b", i ? "longer" : "short");
        assert_true(system_stamp(in_folder("b").text, stamps[i], sizeof *stamps));
    }
    output_abandon(&output);
    assert_string_not_equal(stamps[0], stamps[1]);
    assert_false(system_stamp(folder, name, sizeof name));
    assert_false(system_stamp(in_folder("a").text, name, sizeof name));
}

/* Raises it in a child that has finished five files and is writing a sixth. Returns the signal that ended the
 * child, or minus whether it was only interrupted. */
static int ending_after(int number, bool has_window, bool ignored) {
    empty_folder();
    pid_t child = fork();
    if (child == 0) {
        static Output finished[5];
        signal(number, ignored ? SIG_IGN : SIG_DFL);
        system_stop_on_signals(has_window);
        for (int i = 0; i < 5; i++)
            if (output_open(&finished[i], in_folder("done").text, CLASH_REPLACE))
                output_finish(&finished[i], true);
        output_open(&output, in_folder("half").text, CLASH_REPLACE);
        raise(number);
        _exit(system_interrupted());
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_string_equal(files().text, WIFSIGNALED(status) ? "done" : "done, half.part0");
    return WIFSIGNALED(status) ? WTERMSIG(status) : -WEXITSTATUS(status);
}

TEST(a_signal_removes_half_written_files_or_with_a_window_only_asks_it_to_close) {
    const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(ending_after(numbers[i], false, false), numbers[i]);
        assert_int_equal(ending_after(numbers[i], true, false), numbers[i] == SIGPIPE ? SIGPIPE : -1);
        assert_int_equal(ending_after(numbers[i], false, true), i == 0 ? SIGINT : 0);
    }
}
