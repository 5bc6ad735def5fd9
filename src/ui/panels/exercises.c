/* The list of exercises, and a learner's code beside the listing. */
#include "ui/panels/panels.h"

#include "ui/trying.h"

#include <string.h>

static void choose(Lab *lab, const Click *click) {
    lab->popup = POPUP_NONE;
    lab_try_exercise(lab, exercises[click->index]);
}

static bool take_list_key(Lab *lab, Key key) {
    int way = (key == KEY_DOWN) - (key == KEY_UP);
    lab->focus[POPUP_EXERCISES] = (lab->focus[POPUP_EXERCISES] + EXERCISE_COUNT + way) % EXERCISE_COUNT;
    bool digit = key >= '1' && key < '1' + EXERCISE_COUNT;
    if (digit || key == KEY_ENTER)
        choose(lab, &(Click){.index = digit ? key - '1' : lab->focus[POPUP_EXERCISES]});
    return way != 0 || digit || key == KEY_ENTER;
}

static void paint_list(View *view, Lab *lab) {
    Rect sheet = open_sheet(view, 720, 470, _("Exercises"));
    put_paragraph(view, inset(cut_top(&sheet, 46), 6, 0), TYPE_BODY, COLOR_MUTED,
                  _("Write a function in your own editor, and Carom tries it at every save. Choosing an "
                    "exercise saves a C file to start from, or goes back to the one that you have."));
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const Started file = started_file(lab, exercises[i]);
        Rect row = cut_top(&sheet, 34);
        put_button(view, row, (Click){CLICK_BUTTON, i, .act = choose, .focus = &lab->focus[POPUP_EXERCISES]},
                   NULL, i == lab->focus[POPUP_EXERCISES] ? COLOR_CONTROL : COLOR_NONE);
        row = inset(row, 10, 0);
        put_text(view, cut_left(&row, 24), TYPE_STRONG, ALIGN_LEFT, COLOR_BLUE, number(i + 1, 0).text);
        put_text(view, cut_left(&row, 240), TYPE_STRONG, ALIGN_LEFT, COLOR_TEXT, _(exercises[i]->title));
        put_text(view, cut_left(&row, 170), TYPE_CODE, ALIGN_LEFT, COLOR_MUTED, exercises[i]->function);
        put_text(view, row, TYPE_BODY, ALIGN_RIGHT, COLOR_GREEN, file_name(file.path.text));
    }
    put_paragraph(view, inset(sheet, 6, 12), TYPE_BODY, COLOR_TEXT,
                  _(exercises[lab->focus[POPUP_EXERCISES]]->task));
}

const Popup exercises_popup = {paint_list, take_list_key};

/* ---- The comparison. Both sides scroll together. */

enum { LINE_HEIGHT = 17 };

static bool take_scroll_key(Lab *lab, Key key) {
    int lines = (key == KEY_DOWN) - (key == KEY_UP) + 6 * ((key == KEY_PAGE_DOWN) - (key == KEY_PAGE_UP));
    lab->focus[POPUP_COMPARISON] = max_int(lab->focus[POPUP_COMPARISON] + lines, 0);
    return lines != 0;
}

/* `index` counts from the first line in view. */
static void put_numbered(View *view, Rect area, Face face, int index, int line_number, const char *code,
                         bool *in_comment) {
    Rect row = {area.x, area.y + index * LINE_HEIGHT, area.width, LINE_HEIGHT};
    put_text(view, cut_left(&row, 28), TYPE_SMALL, ALIGN_RIGHT, COLOR_FAINT, number(line_number, 0).text);
    put_code(view, inset(row, 10, 0), face, code, in_comment);
}

static Rect open_side(View *view, Rect side, const char *title) {
    put_text(view, cut_top(&side, 26), TYPE_STRONG, ALIGN_LEFT, COLOR_BLUE, title);
    paint_round_rect(&view->canvas, side, 6, solid(COLOR_FIELD));
    canvas_clip(&view->canvas, inset(side, 4, 4));
    return inset(side, 4, 4);
}

static void paint_comparison(View *view, Lab *lab) {
    const Trial *trial = lab->trying.trial;
    const Listing *listing = tried_scene(lab)->exercise->listing;
    const char *source = trial->source ? trial->source : "";
    Rect sheet = open_sheet(view, 1240, 900, _("Compare the code"));
    int rows = (int)(sheet.height - 34) / LINE_HEIGHT;
    int count = 0;
    for (const char *at = source; *at; at++)
        count += *at == '\n' || !at[1];
    int first = lab->focus[POPUP_COMPARISON] =
        min_int(lab->focus[POPUP_COMPARISON], max_int(max_int(count, listing->line_count) - rows, 0));

    bool in_comment = false;
    Face face = code_face(view, listing, sheet.width / 2 - 58);
    Rect side = open_side(view, inset(cut_left(&sheet, sheet.width / 2), 6, 0),
                          phrase_of(file_name(trial->path.text)).text);
    for (int i = 0; *source && i < first + rows; i++) {
        Phrase line;
        int length = (int)strcspn(source, "\n");
        snprintf(line.text, sizeof line.text, "%.*s", length, source);
        if (i + rows >= first) /* a page before is enough to know of a comment */
            put_numbered(view, side, face, i - first, i + 1, line.text, &in_comment);
        source += length + (source[length] != '\0');
    }
    canvas_clip(&view->canvas, view->window);
    in_comment = false;
    side = open_side(view, inset(sheet, 6, 0), format_text(_("The listing, {1}"), listing->name).text);
    first = min_int(first, max_int(listing->line_count - rows, 0));
    for (int i = 0; i < listing->line_count && i < first + rows; i++)
        put_numbered(view, side, face, i - first, i + 1, listing->lines[i], &in_comment);
    canvas_clip(&view->canvas, view->window);
}

const Popup comparison_popup = {paint_comparison, take_scroll_key};
