/* The code view, as a sidebar: a listing in colour, its values beside the lines, and a sentence on
 * the step. */
#include "ui/panels/panels.h"

#include <string.h>

/* It scrolls to keep the present line in the middle. */
static void put_listing(View *view, Rect area, const Trace *trace) {
    Face face = {area.width < 560 ? 11 : 13, false, view->canvas.unit};
    double height = round(face.size * 1.4);
    double spare = fmax(trace->listing->line_count * height - area.height, 0);
    double top = area.y - within((trace->line + 0.5) * height - area.height / 2, 0, spare);
    bool in_comment = false;
    canvas_clip(&view->canvas, area);
    for (int i = 0; i < trace->listing->line_count && i < MOST_CODE_LINES; i++) {
        Rect row = {area.x, top + i * height, area.width, height};
        if (strstr(trace->listing->lines[i], "the cure"))
            fill_rect(&view->canvas, (Rect){row.x, row.y, 4, height}, COLOR_GREEN);
        if (i == trace->line)
            fill_rect(&view->canvas, inset(row, 5, 0), COLOR_CONTROL);
        row = inset(row, 12, 0);
        double end = put_code(view, row, face, trace->listing->lines[i], &in_comment) + 12;
        if (end + 40 < row.x + row.width)
            put_text(view, (Rect){end, row.y, row.x + row.width - end, height}, TYPE_SMALL, ALIGN_RIGHT,
                     i == trace->line ? COLOR_AMBER : faded(COLOR_AMBER, 0xA0), trace->values[i]);
    }
    canvas_clip(&view->canvas, view->window);
}

void paint_code_sidebar(View *view, const Lab *lab) {
    const Trace *trace = &lab->trace;
    Rect sidebar = view->sidebar;
    Rect head = inset(cut_top(&sidebar, 36), 10, 3);
    put_close_button(view, &head, command_click(command_with(lab, 'j')));
    if (!trace->listing) {
        put_paragraph(view, inset(sidebar, 16, 0), TYPE_BODY, COLOR_MUTED, text(T_CODE_NEEDS_TWO));
        return;
    }
    put_command(view, cut_right(&head, 108), lab, command_with(lab, KEY_CONTROL | 'c'));
    if (trace->variant_count > 1)
        put_command(view, cut_right(&head, 144), lab, command_with(lab, KEY_CONTROL | 'j'));
    put_text(view, head, TYPE_HEADING, ALIGN_LEFT, COLOR_TEXT, trace->listing->name);

    Rect buttons = inset(cut_bottom(&sidebar, 36), 10, 3);
    put_command(view, cut_left(&buttons, 104), lab, command_with(lab, '['));
    put_command(view, cut_left(&buttons, 104), lab, command_with(lab, ']'));
    put_action(view, cut_left(&buttons, 124), command_click(command_with(lab, KEY_SHIFT | 'j')),
               lab->code_due > 0 ? T_CODE_STOP : T_CODE_PLAY, false);
    put_text(view, buttons, TYPE_BODY, ALIGN_RIGHT, COLOR_MUTED,
             say(T_OUT_OF, number(trace->wanted + 1, 0).text, number(trace->step_count, 0).text).text);
    bool has_cure = false;
    for (int i = 0; i < trace->listing->line_count; i++)
        has_cure = has_cure || strstr(trace->listing->lines[i], "(cure");
    FOR_EACH_SETTING (setting, lab_scene(lab)->type)
        if (setting->in_code && has_cure)
            put_setting(view, (Rect[]){inset(cut_bottom(&sidebar, 30), 10, 0)}, lab_scene(lab), setting);
    Rect words = inset(cut_bottom(&sidebar, 68), 12, 4);
    fill_rect(&view->canvas, (Rect){sidebar.x, sidebar.y + sidebar.height, sidebar.width, hairline(view)},
              COLOR_BORDER);
    put_text(view, cut_top(&words, 20), TYPE_STRONG, ALIGN_LEFT, COLOR_AMBER, trace->values[trace->line]);
    put_paragraph(view, words, TYPE_BODY, COLOR_TEXT, text(trace->sentence));
    Rect foot = inset(cut_bottom(&sidebar, 34), 10, 2);
    put_command(view, cut_right(&foot, 180), lab, command_with(lab, KEY_CONTROL | 'm'));
    put_listing(view, sidebar, trace);
}
