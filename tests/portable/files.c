/* Paths and whole-or-nothing files, on whichever system this is built for. It works in the folder that it is
 * run in. */
#include "platform/output.h"

#include <string.h>

static int failures;

static void check(bool holds, const char *what) {
    if (!holds)
        printf("failed: %s\n", what);
    failures += !holds;
}

#define CHECK(condition) check(condition, #condition)

static bool save(const char *path, Clash clash, const char *words) {
    static Output output;
    return output_open(&output, path, clash) && output_finish(&output, fputs(words, output.file) >= 0);
}

static bool holds(const char *path, const char *words) {
    char bytes[16] = "";
    FILE *file = system_open(path, "rb");
    return file && fread(bytes, 1, sizeof bytes - 1, file) > 0 && fclose(file) == 0 &&
           strcmp(bytes, words) == 0;
}

static void count_boards(void *context, const char *path) {
    *(int *)context += strncmp(file_name(path), "板-", strlen("板-")) == 0;
}

int main(void) {
    char whole[PATH_ROOM];
    int listed = 0;
    CHECK(save("板-1.json", CLASH_REPLACE, "a\n") && save("板-1.json", CLASH_REPLACE, "b\n"));
    CHECK(!save("板-1.json", CLASH_FAIL, "c") && save("板-1.json", CLASH_RENUMBER, "d"));
    CHECK(holds("板-1.json", "b\n") && holds("板-2.json", "d"));
    system_list(".", count_boards, &listed);
    CHECK(listed == 2);
    system_resolve("板-2.json", whole);
    CHECK(is_absolute(whole) && !is_absolute("板-2.json") && strcmp(file_name(whole), "板-2.json") == 0);
    CHECK(system_path_kind(home_folder().text) == PATH_FOLDER);
    CHECK(system_can_write(".") && !system_can_write("absent"));
    FILE *lock = system_lock("板.lock");
    CHECK(lock);
    CHECK(!system_lock("板.lock"));
    CHECK(!system_lock("absent/板.lock"));
    if (lock)
        fclose(lock);
    lock = system_lock("板.lock");
    CHECK(lock);
    if (lock)
        fclose(lock);
    system_remove("板.lock");
    system_remove("板-1.json");
    system_remove("板-2.json");
    CHECK(system_path_kind(whole) == PATH_ABSENT);
    return failures > 0;
}
