/* The code view. Its sidebar has a listing in colour, the values beside its lines, and a sentence on the
 * step. */
#include "ui/modes/mode.h"
#include "ui/trying.h"

#include <string.h>

static bool can_write_own(const Lab *lab) {
    return lab->code.trace.listing;
}

enum { LINE_BACK, NEXT_LINE, PLAY_LINES, OTHER_LISTING, WRITE_OWN };
static const Command keys[] = {
    [LINE_BACK] = {N_("Line back"), {'[', CTRL(KEY_LEFT)}, REPEATS, WITH(code_step, -1)},
    [NEXT_LINE] = {N_("Next line"), {']', CTRL(KEY_RIGHT)}, REPEATS, WITH(code_step, 1)},
    [PLAY_LINES] = {N_("Play lines"), {SHIFT('j')}, .run = code_play},
    [OTHER_LISTING] = {N_("Other listing"), {CTRL('j')}, .run = code_other},
    [WRITE_OWN] = {N_("Write your own"), {CTRL('m')}, USES_FILES, can_write_own, try_own_listing}};

/* A line's values go beside it where they fit whole, and otherwise under it. */
static int rows_of_line(const View *view, Face face, const Trace *trace, int index, double width) {
    double values = text_width(view->fonts, face, trace->values[index]);
    return 1 +
           (values > 0 && text_width(view->fonts, face, trace->listing->lines[index]) + 16 + values > width);
}

/* It scrolls to keep the present line in the middle. */
static void put_listing(View *view, Rect area, const Trace *trace) {
    double width = area.width - 24;
    Face face = code_face(view, trace->listing, width);
    double height = round(face.size * 1.4);
    int count = min_int(trace->listing->line_count, MOST_CODE_LINES);
    int rows = 0;
    int present = 0;
    for (int i = 0; i < count; i++) {
        present = i == trace->line ? rows : present;
        rows += rows_of_line(view, face, trace, i, width);
    }
    bool in_comment = false;
    canvas_clip(&view->canvas, area);
    area.y -= clamp((present + 0.5) * height - area.height / 2, 0, fmax(rows * height - area.height, 0));
    for (int i = 0; i < count; i++) {
        Rect band = cut_top(&area, height * rows_of_line(view, face, trace, i, width));
        if (strstr(trace->listing->lines[i], "the cure"))
            fill_rect(&view->canvas, (Rect){band.x, band.y, 4, height}, COLOR_GREEN);
        if (i == trace->line)
            fill_rect(&view->canvas, inset(band, 5, 0), COLOR_CONTROL);
        put_code(view, (Rect){band.x + 12, band.y, width, height}, face, trace->listing->lines[i],
                 &in_comment);
        paint_text(&view->canvas, view->fonts, face,
                   band.x + 12 + fmax(width - text_width(view->fonts, face, trace->values[i]), 0),
                   band.y + band.height - height / 2, faded(COLOR_AMBER, i == trace->line ? 0xFF : 0xC0),
                   trace->values[i]);
    }
    canvas_clip(&view->canvas, view->window);
}

static void paint_sidebar(View *view, const Lab *lab) {
    const Trace *trace = &lab->code.trace;
    Rect sidebar = view->sidebar;
    Rect head = inset(cut_top(&sidebar, 36), 10, 3);
    put_close_button(view, &head, command_click(&commands[CMD_CODE]));
    if (!trace->listing) {
        put_paragraph(view, inset(sidebar, 16, 0), TYPE_BODY, COLOR_MUTED,
                      _("The code needs two things to test. Add another."));
        return;
    }
    static const Command copy = {N_("Copy"), {CTRL('c')}, .run = code_copy}; /* CMD_COPY, in fewer words */
    put_command(view, cut_right(&head, 108), lab, &copy);
    if (trace->variant_count > 1)
        put_command(view, cut_right(&head, 144), lab, &keys[OTHER_LISTING]);
    put_text(view, head, TYPE_HEADING, ALIGN_LEFT, COLOR_TEXT, trace->listing->name);

    Rect buttons = inset(cut_bottom(&sidebar, 36), 10, 3);
    put_command(view, cut_left(&buttons, 104), lab, &keys[LINE_BACK]);
    put_command(view, cut_left(&buttons, 104), lab, &keys[NEXT_LINE]);
    put_action(view, cut_left(&buttons, 124), command_click(&keys[PLAY_LINES]),
               lab->code.due > 0 ? _("Stop") : _("Play lines"), false);
    put_text(
        view, buttons, TYPE_BODY, ALIGN_RIGHT, COLOR_MUTED,
        format_text(_("{1} of {2}"), number(trace->wanted + 1, 0).text, number(trace->step_count, 0).text)
            .text);
    bool has_cure = false;
    for (int i = 0; i < trace->listing->line_count; i++)
        has_cure = has_cure || strstr(trace->listing->lines[i], "(cure");
    const Control *cure = control_named(lab_scene(lab)->type, "cure");
    if (cure && has_cure)
        put_control(view, (Rect[]){inset(cut_bottom(&sidebar, 30), 10, 0)}, lab_scene(lab), cure);
    const char *values = trace->values[trace->line];
    double lines = fmax(put_paragraph(view, inset(sidebar, 12, 0), TYPE_CODE, COLOR_NONE, values), 18);
    Rect words = inset(cut_bottom(&sidebar, 50 + lines), 12, 4);
    fill_rect(&view->canvas, (Rect){sidebar.x, sidebar.y + sidebar.height, sidebar.width, hairline(view)},
              COLOR_BORDER);
    put_paragraph(view, cut_top(&words, lines + 2), TYPE_CODE, COLOR_AMBER, values);
    put_paragraph(view, words, TYPE_BODY, COLOR_TEXT, trace->sentence);
    Rect foot = inset(cut_bottom(&sidebar, 34), 10, 2);
    put_command(view, cut_right(&foot, 180), lab, &keys[WRITE_OWN]);
    put_listing(view, sidebar, trace);
}

const Mode code_mode = {.keys = {N_("In the code view"), keys, COUNT_OF(keys)},
                        .point = point_in_scene,
                        .draw = code_explain,
                        .paint_sidebar = paint_sidebar,
                        .share = 0.52,
                        .narrowest = 460,
                        .widest = 700};
