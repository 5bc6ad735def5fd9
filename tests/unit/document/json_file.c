/* JSON as people write it and as their editors save it. */
#include "folder.h"

TEST(comments_and_last_commas_are_allowed_but_not_looked_for_in_quotes) {
    static const char *const cases[][2] = {
        {"[1, /* ] * / */ 2 /**/,\t\r\n] // end", "[1, 2]"},
        {"[1 // 9\r, 2 /*/ 9 */, {'a': [3,],},]", "[1, 2, {'a': [3]}]"},
        {"['\\\\', '\\' // ,]', '/*', 1,]", "['\\u005C', '\\u0022 \\u002F/ \\u002C]', '\\u002F*', 1]"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_t *clean = parse(cases[i][1], &(Phrase){""});
        json_t *typed = parse(cases[i][0], &(Phrase){""});
        assert_true(json_equal(typed, clean));
        json_decref(typed);
        json_decref(clean);
    }
}

TEST(a_comment_is_noticed_but_not_what_looks_like_one_in_quotes) {
    static const struct {
        const char *text;
        bool commented;
    } cases[] = {{"[1] // one", true}, {"[/**/]", true}, {"[\"a//b\", \"\\\" /* c */\",]", false}};
    close_lab(at_window(open_numbered(1, 1)));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        FILE *file = fopen(in_folder("typed.json").text, "wb");
        assert_non_null(file);
        fputs(cases[i].text, file);
        fclose(file);
        bool commented = !cases[i].commented;
        json_t *root = load_commented_json(in_folder("typed.json").text, &commented, &(Phrase){""});
        assert_non_null(root);
        assert_int_equal(commented, cases[i].commented);
        json_decref(root);
    }
}

static Phrase problem_with(const char *name, const char *bytes, size_t size) {
    Phrase problem;
    assert_null(parse_json(name, bytes, size, &problem));
    return problem;
}

TEST(what_is_not_json_is_told_apart) {
    static const char *const cases[][3] = {{"f", "[1,,]", "line 1"},
                                           {"f", "{,}", "line 1"},
                                           {"f", "[1] /* unended", "line 1, column 5"},
                                           {"f", "/* a\nb */ [1 2]", "line 2, column 9"},
                                           {"f", "[1, /2*/ 3]", "line 1"},
                                           {"f", " // only\n", "is empty"},
                                           {"f", "[\"\xE9\"]", "Save the file as UTF-8"},
                                           {"f", "{\"a\\u0000\": 1}", "the zero character"},
                                           {"f.c", "int x;", "carom try"},
                                           {"f.c", "[1 2]", "line 1"},
                                           {"f.c", "{1}", "line 1"},
                                           {"f.csv", "int x;", "is not JSON"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(problem_with(cases[i][0], cases[i][1], strlen(cases[i][1])).text, cases[i][2]);
}

/* A text of 200 times 球, which in UTF-16 takes less room than it will in UTF-8. Returns its size. */
static size_t write_wide(char *bytes, size_t width, bool big_endian, bool marked) {
    size_t size = 0;
    for (int i = marked ? -1 : 0; i <= 201; i++, size += width) {
        unsigned unit = i < 0 ? 0xFEFF : i == 0 || i == 201 ? '"' : 0x7403;
        for (size_t k = 0; k < width; k++)
            bytes[size + (big_endian ? width - 1 - k : k)] = (char)(unit >> 8 * k & 0xFF);
    }
    return size;
}

TEST(utf16_and_utf32_are_read_by_their_mark_and_without_one_the_advice_is_utf8) {
    for (int kind = 0; kind < 4; kind++) {
        char bytes[4 * 203];
        size_t size = write_wide(bytes, kind & 1 ? 2 : 4, kind & 2, true);
        json_t *words = parse_json("f", bytes, size, &(Phrase){""});
        assert_int_equal(json_string_length(words), 600);
        assert_string_equal(json_string_value(words) + 597, "球");
        json_decref(words);
        for (size_t cut = 1; cut <= 6; cut++)
            assert_contains(problem_with("f", bytes, size - 4 - cut).text, "is not JSON");
        size = write_wide(bytes, kind & 1 ? 2 : 4, kind & 2, false);
        assert_contains(problem_with("f", bytes, size).text, "Save it as JSON in UTF-8");
    }
}

/* Nothing here is JSON, so no parser's time is spent on whatever is let through. */
TEST(a_file_that_would_take_too_much_memory_is_refused_unread) {
    static const struct {
        char mark;
        size_t count;
    } cases[] = {{'{', 500001}, {'[', 4100000}, {':', 8100000}, {',', 12900000}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *bytes = malloc(cases[i].count);
        assert_non_null(bytes);
        memset(bytes, cases[i].mark, cases[i].count);
        bytes[0] = '[';
        bytes[cases[i].count - 1] = cases[i].mark == '{' ? '{' : ']';
        assert_int_equal(strstr(problem_with("f", bytes, cases[i].count).text, "too many values") != NULL,
                         i > 0);
        free(bytes);
    }
}

/* As a save measures it, in pieces. Returns how many of the mark it takes before it refuses. */
static size_t most_saved(char mark) {
    char piece[1 << 14] = "";
    memset(piece, mark, sizeof piece - 1);
    Writer measuring = {NULL, true};
    while (is_loadable(measuring.size))
        write_text(&measuring, piece);
    return measuring.size.bytes - strlen(piece);
}

TEST(the_most_that_a_save_allows_is_read_and_a_little_more_is_not) {
    for (const char *mark = "{[:"; *mark; mark++) {
        size_t most = most_saved(*mark);
        size_t more = most + most / 20;
        char *bytes = malloc(more);
        assert_non_null(bytes);
        memset(bytes, *mark, more);
        bytes[0] = '[';
        bytes[1] = ']'; /* where the parser stops */
        assert_contains(problem_with("f", bytes, most).text, "line 1");
        assert_contains(problem_with("f", bytes, more).text, "too many values");
        free(bytes);
    }
    assert_false(is_loadable((TextSize){.bytes = MAX_FILE_BYTES + 1}));
}

TEST(a_file_is_read_whole_at_any_size_and_only_one_byte_past_the_limit) {
    size_t whole = 0;
    size_t size = 0;
    Phrase problem;
    char *all = load_bytes("shapes.json", 1 << 20, &whole, &problem);
    assert_true(all);
    assert_true(whole > 5000);
    assert_true(strlen(all) == whole);
    const size_t limits[] = {0, 4095, 4096, whole - 1, whole};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        char *part = load_bytes("shapes.json", limits[i], &size, &problem);
        assert_int_equal(size, limits[i] + (limits[i] < whole));
        assert_int_equal(strlen(part), size);
        assert_memory_equal(part, all, size);
        free(part);
    }
    free(all);
    assert_null(load_bytes(".", 1, &size, &problem));
    assert_contains(problem.text, "Is a directory");
}
