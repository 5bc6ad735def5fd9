/* Beside a learner's function: the verdict, the case on show, and what the compiler and the code have said.
 */
#include "ui/panels/panels.h"

#include "exercises/report.h"
#include "ui/trying.h"

#include <string.h>

/* Past this many a sidebar is not the place to read them. */
enum { MOST_LINES = 40 };

static void put_verdict(View *view, Rect *column, const Trial *trial) {
    Outcome outcome = trial->verdict.outcome;
    Rect pill = cut_row(view, column, 38, 28);
    Color color = trial->judging ? COLOR_CONTROL : outcome == OUTCOME_RIGHT ? COLOR_GREEN : COLOR_RED;
    paint_round_rect(&view->canvas, pill, 8, solid(color));
    put_text(view, inset(pill, 8, 0), TYPE_HEADING, ALIGN_CENTER, trial->judging ? COLOR_TEXT : COLOR_FIELD,
             trial->judging ? text(T_JUDGING) : say_verdict(&trial->verdict).text);
    cut_top(column, 8);
    if (!strstr(trial->verdict.build.messages.text, trial->verdict.hint.text))
        put_words(view, column, TYPE_BODY, COLOR_TEXT, trial->verdict.hint.text);
}

/* Two to a row. */
static void put_commands(View *view, Rect *column, const Lab *lab) {
    Rect row = {0};
    FOR_EACH_COMMAND (command, lab) {
        if (command->group != T_TRYING || (command->flags & HELP_ONLY && !command_enabled(lab, command)))
            continue;
        if (row.width < 2)
            row = inset(cut_row(view, column, 34, 28), -2, 0);
        put_command(view, cut_left(&row, column->width / 2 + 2), lab, command);
    }
}

static void put_answer(View *view, Rect *column, TextId label, Color color, const char *words) {
    Rect row = cut_row(view, column, 24, 20);
    put_text(view, cut_left(&row, 100), TYPE_BODY, ALIGN_LEFT, COLOR_MUTED, text(label));
    put_text(view, row, TYPE_HEADING, ALIGN_RIGHT, color, words);
}

static void put_case(View *view, Rect *column, const TryScene *scene) {
    const Input *input = &scene->question.input;
    const Case *c = scene->question.film ? NULL : answered_case(scene);
    if (c) {
        put_answer(view, column, T_YOUR_ANSWER, c->outcome == OUTCOME_RIGHT ? COLOR_AMBER : COLOR_RED,
                   say_result(scene->exercise, c).text);
        put_answer(view, column, T_RIGHT_ANSWER, c->judged ? COLOR_GREEN : COLOR_MUTED,
                   c->judged ? say_answer(scene->exercise, c->right).text : text(T_ANY_ANSWER));
        cut_top(column, 4);
    }
    for (int i = scene->question.film ? input->count - 1 : 0; i < input->count; i++)
        put_words(view, column, TYPE_CODE, COLOR_MUTED, say_argument(scene->exercise, input, i).text);
    if (c && !c->judged)
        put_words(view, column, TYPE_SMALL, COLOR_AMBER, text(scene->exercise->unjudged));
}

/* A compiler's line of carets and tildes is left out, and so are the folders in names. */
static void put_transcript(View *view, Rect *column, TextId heading, const char *lines, const char *path) {
    size_t folder = (size_t)(file_name(path) - path);
    if (!lines[0])
        return;
    put_rule(view, column);
    put_text(view, cut_top(column, 22), TYPE_STRONG, ALIGN_LEFT, COLOR_BLUE, text(heading));
    for (int count = 0; *lines && count < MOST_LINES; lines += strcspn(lines, "\n") + 1) {
        Phrase line;
        lines += path[0] && strncmp(lines, path, strlen(path)) == 0 ? folder : 0;
        copy_text(line.text, (size_t)fmin((double)strcspn(lines, "\n") + 1, sizeof line.text), lines);
        Color color = !path[0]                        ? COLOR_TEXT
                      : strstr(line.text, "error:")   ? COLOR_RED
                      : strstr(line.text, "warning:") ? COLOR_AMBER
                                                      : COLOR_TEXT;
        if (!path[0] || !strchr("|^~", line.text[strspn(line.text, " ")])) {
            if (path[0] && line.text[0] == ' ') /* a line of the code */
                put_code(view, cut_top(column, 19), face_of(view, TYPE_CODE), line.text, &(bool){false});
            else
                put_words(view, column, TYPE_BODY, color, line.text);
            count++;
        }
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

void paint_try_sidebar(View *view, const Lab *lab) {
    const TryScene *scene = lab_trying(lab);
    const Trial *trial = lab->host.trial;
    const Build *build = &trial->verdict.build;
    Rect column = open_column(view);
    put_words(view, &column, is_cramped(view) ? TYPE_HEADING : TYPE_TITLE, COLOR_TEXT,
              text(scene->exercise ? scene->exercise->title : T_YOUR_CODE));
    put_text(view, cut_top(&column, 22), TYPE_BODY, ALIGN_LEFT, COLOR_MUTED,
             say(T_WATCHING, file_name(trial->path.text)).text);
    cut_top(&column, 6);
    put_verdict(view, &column, trial);
    cut_top(&column, 6);
    put_commands(view, &column, lab);
    if (scene->exercise && build->outcome == OUTCOME_RIGHT) {
        put_rule(view, &column);
        put_case(view, &column, scene);
    }
    if (answered_case(scene) && !scene->question.film)
        put_transcript(view, &column, T_IT_PRINTS, trial->probe.printed.text, "");
    put_transcript(view, &column, T_COMPILER_SAYS, from_first_error(build->messages.text), trial->path.text);
    if (scene->exercise) {
        put_rule(view, &column);
        put_words(view, &column, TYPE_SMALL, COLOR_MUTED, text(scene->exercise->task));
        cut_top(&column, 8);
        put_words(view, &column, TYPE_SMALL, COLOR_MUTED,
                  text(scene->question.film ? T_FILM_HINT : T_TRY_HINT));
        if (!scene->question.film)
            put_words(view, &column, TYPE_SMALL, COLOR_MUTED,
                      text(trial->probe.too_slow ? T_NO_MAP : T_MAP_HINT));
        if (scene->exercise->draw && !scene->question.film)
            put_words(view, &column, TYPE_SMALL, COLOR_MUTED, text(T_ANSWERS_HINT));
    }
    cut_top(&column, 8);
    if (file_name(trial->path.text) != trial->path.text)
        put_words(view, &column, TYPE_SMALL, COLOR_MUTED, phrase_of(trial->path.text).text);
    close_column(view, column);
}
