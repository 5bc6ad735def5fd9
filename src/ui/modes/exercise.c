/* An exercise. Its sidebar has the verdict on a learner's function, the case on show, and what the compiler
 * and the code have said. */
#include "exercises/report.h"
#include "ui/modes/mode.h"
#include "ui/trying.h"

#include <string.h>

/* Past this many a sidebar is not the place to read them. */
enum { MOST_LINES = 40 };

static bool has_exercise(const Lab *lab) {
    return tried_scene(lab)->exercise;
}

static bool has_failure(const Lab *lab) {
    return has_exercise(lab) && has_failing_case(&lab->trying.trial->verdict);
}

static bool has_film(const Lab *lab) {
    return has_exercise(lab) && tried_scene(lab)->exercise->result == RESULT_VELOCITIES;
}

static bool has_restitution(const Lab *lab) {
    return has_film(lab) && !reading_of(tried_scene(lab)).elastic;
}

static const Command keys[] = {{N_("Smallest failure"), {'s'}, 0, has_failure, try_smallest},
                               {N_("Compare the code"), {'c'}, 0, has_exercise, .popup = POPUP_COMPARISON},
                               {N_("Many balls, or two"), {KEY_TAB}, HELP_ONLY, has_film, try_film},
                               {N_("Restitution"), {'e'}, HELP_ONLY, has_restitution, try_restitution}};

static void put_verdict(View *view, Rect *column, const Trial *trial) {
    Outcome outcome = trial->verdict.outcome;
    Rect pill = cut_row(view, column, 38, 28);
    Color color = trial->judging ? COLOR_CONTROL : outcome == OUTCOME_RIGHT ? COLOR_GREEN : COLOR_RED;
    paint_round_rect(&view->canvas, pill, 8, solid(color));
    put_text(view, inset(pill, 8, 0), TYPE_HEADING, ALIGN_CENTER, trial->judging ? COLOR_TEXT : COLOR_FIELD,
             trial->judging ? _("Trying it…") : format_verdict(&trial->verdict).text);
    cut_top(column, 8);
    if (trial->verdict.remark.text[0])
        put_words(view, column, TYPE_BODY, COLOR_TEXT, trial->verdict.remark.text);
    if (trial->verdict.build.outcome == OUTCOME_RIGHT)
        put_words(view, column, TYPE_SMALL, COLOR_MUTED, format_reading(&trial->verdict.build.reading).text);
}

/* Two to a row. */
static void put_commands(View *view, Rect *column, const Lab *lab) {
    Rect row = {0};
    FOR_EACH_COMMAND (command, &exercise_mode.keys) {
        if (command->flags & HELP_ONLY && !command_enabled(lab, command))
            continue;
        if (row.width < 2)
            row = inset(cut_row(view, column, 34, 28), -2, 0);
        put_command(view, cut_left(&row, column->width / 2 + 2), lab, command);
    }
}

static void put_answer(View *view, Rect *column, const char *label, Color color, const char *words) {
    Rect row = cut_row(view, column, 24, 20);
    put_text(view, cut_left(&row, 100), TYPE_BODY, ALIGN_LEFT, COLOR_MUTED, label);
    put_text(view, row, TYPE_HEADING, ALIGN_RIGHT, color, words);
}

static void put_case(View *view, Rect *column, const TryScene *scene) {
    const Input *input = &scene->question.input;
    const Case *c = scene->question.film ? NULL : answered_case(scene);
    const Reading reading = reading_of(scene);
    if (c) {
        put_answer(view, column, _("Your answer"), c->outcome == OUTCOME_RIGHT ? COLOR_AMBER : COLOR_RED,
                   format_result(&reading, c).text);
        put_answer(view, column, _("Right answer"), c->judged ? COLOR_GREEN : COLOR_MUTED,
                   c->judged ? format_answer(&reading, c->right).text : _("any"));
        cut_top(column, 4);
        if (c->outcome != OUTCOME_RIGHT)
            put_words(view, column, TYPE_BODY, COLOR_TEXT, format_fault(scene->exercise, c).text);
    }
    for (int i = scene->question.film ? input->count - 1 : 0; i < input->count - reading.elastic; i++)
        put_words(view, column, TYPE_CODE, COLOR_MUTED, format_argument(&reading, input, i).text);
    if (c && !c->judged)
        put_words(view, column, TYPE_SMALL, COLOR_AMBER, _(scene->exercise->unjudged));
}

static const char *after_line(const char *lines) {
    return lines + strcspn(lines, "\n") + 1;
}

/* A compiler quotes a line of code, and under it marks a place with a caret. Returns that column, or -1. */
static int marked_column(const char *line) {
    size_t column = strspn(line, " |~");
    return line[column] == '^' ? (int)column : -1;
}

/* Of a long line, the part round the mark. */
static void put_quoted_code(View *view, Rect *column, const char *line, int mark) {
    Face face = face_of(view, TYPE_CODE);
    double pitch = text_width(view->fonts, face, "00000000000000000000") / 20;
    int length = (int)strcspn(line, "\n");
    int skipped = min_int(max_int(mark - (int)(0.7 * column->width / pitch), 0), length);
    Phrase part;
    Rect row = cut_top(column, 19);
    if (mark >= 0)
        paint_round_rect(&view->canvas,
                         (Rect){row.x + (mark - skipped) * pitch - 1, row.y, pitch + 2, row.height}, 2,
                         solid(faded(COLOR_RED, 0x90)));
    copy_text(part.text, (size_t)fmin(length - skipped + 1, column->width / pitch), line + skipped);
    paint_text(&view->canvas, view->fonts, face, row.x, rect_center(row).y, COLOR_TEXT, part.text);
}

/* `path` is empty for what the code has printed. In a tool's messages its folders are left out. */
static void put_transcript(View *view, Rect *column, const char *heading, const char *lines,
                           const char *path) {
    size_t folder = (size_t)(file_name(path) - path);
    if (!lines[0])
        return;
    put_rule(view, column);
    put_text(view, cut_top(column, 22), TYPE_STRONG, ALIGN_LEFT, COLOR_BLUE, heading);
    for (int count = 0; *lines && count < MOST_LINES; lines = after_line(lines), count++) {
        Phrase line;
        int mark = path[0] ? marked_column(after_line(lines)) : -1;
        lines += path[0] && strncmp(lines, path, strlen(path)) == 0 ? folder : 0;
        copy_text(line.text, (size_t)fmin((double)strcspn(lines, "\n") + 1, sizeof line.text), lines);
        Color color = !path[0]                        ? COLOR_TEXT
                      : strstr(line.text, "error:")   ? COLOR_RED
                      : strstr(line.text, "warning:") ? COLOR_AMBER
                                                      : COLOR_TEXT;
        if (mark >= 0)
            put_quoted_code(view, column, lines, mark);
        else if (!path[0] ||
                 line.text[strspn(line.text, " ")] != '|') /* which only gcc's suggestions begin with */
            put_words(view, column, TYPE_BODY, color, line.text);
        lines = mark >= 0 ? after_line(lines) : lines;
    }
    if (*lines)
        put_words(view, column, TYPE_BODY, COLOR_MUTED, "…");
}

/* Warnings can wait until it compiles. */
static const char *from_first_error(const char *lines) {
    const char *at = strstr(lines, " error: ");
    while (at && at > lines && at[-1] != '\n')
        at--;
    return at ? at : lines;
}

static void paint_sidebar(View *view, const Lab *lab) {
    const TryScene *scene = tried_scene(lab);
    const Trial *trial = lab->trying.trial;
    const Build *build = &trial->verdict.build;
    Rect column = open_column(view);
    put_words(view, &column, is_cramped(view) ? TYPE_HEADING : TYPE_TITLE, COLOR_TEXT,
              scene->exercise ? _(scene->exercise->title) : _("Your code"));
    put_text(view, cut_top(&column, 22), TYPE_BODY, ALIGN_LEFT, COLOR_MUTED,
             format_text(_("{1}, tried at every save"), file_name(trial->path.text)).text);
    cut_top(&column, 6);
    put_verdict(view, &column, trial);
    cut_top(&column, 6);
    put_commands(view, &column, lab);
    if (scene->exercise && build->outcome == OUTCOME_RIGHT) {
        put_rule(view, &column);
        put_case(view, &column, scene);
    }
    if (answered_case(scene) && !scene->question.film)
        put_transcript(view, &column, _("For this case it prints"), trial->probe.printed.text, "");
    put_transcript(view, &column, _("Messages"), from_first_error(build->messages.text), trial->path.text);
    if (scene->exercise) {
        put_rule(view, &column);
        put_words(view, &column, TYPE_SMALL, COLOR_MUTED, _(scene->exercise->task));
        cut_top(&column, 8);
        put_words(view, &column, TYPE_SMALL, COLOR_MUTED,
                  scene->question.film ? _("Your function is called for every pair that overlaps, and only "
                                           "its velocities are used. Even right code may part from the other "
                                           "run in time, as rounding grows with each bounce.")
                                       : _("Drag a shape, or one of its small rings."));
        if (!scene->question.film)
            put_words(view, &column, TYPE_SMALL, COLOR_MUTED,
                      trial->probe.too_slow
                          ? _("Your function takes too long for the places where it is wrong to be painted.")
                          : _("With the white dot in a red area, your answer is wrong."));
        if (scene->exercise->draw && !scene->question.film)
            put_words(view, &column, TYPE_SMALL, COLOR_MUTED,
                      _("Your answer is drawn in amber, and the right one in green."));
    }
    cut_top(&column, 8);
    if (file_name(trial->path.text) != trial->path.text)
        put_words(view, &column, TYPE_SMALL, COLOR_MUTED, phrase_of(trial->path.text).text);
    close_column(view, column);
}

const Mode exercise_mode = {.keys = {N_("With your own code"), keys, COUNT_OF(keys)},
                            .point = point_in_scene,
                            .paint_sidebar = paint_sidebar,
                            .share = 0.32,
                            .narrowest = 330,
                            .widest = 460};
