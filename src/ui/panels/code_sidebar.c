/* The code view, as a sidebar: a listing in colour, its values beside the lines, and a sentence on
 * the step. */
#include "ui/panels/panels.h"

#include <ctype.h>
#include <string.h>

static bool is_among(const char *words, const char *word, size_t length) {
    for (const char *at = words; *at; at += strcspn(at, " ") + 1)
        if (strcspn(at, " ") == length && strncmp(at, word, length) == 0)
            return true;
    return false;
}

/* The length of the token at the start of `code`, and its colour. A comment may span lines. */
static size_t next_token(const char *code, bool *in_comment, Color *color) {
    size_t length = 0;
    *color = COLOR_MUTED;
    if (*in_comment || strncmp(code, "/*", 2) == 0 || *code == '#') {
        const char *end = strstr(code, "*/");
        *in_comment = !end && *code != '#';
        return end ? (size_t)(end - code) + 2 : strlen(code);
    }
    while (isalnum((unsigned char)code[length]) || code[length] == '_')
        length++;
    *color =
        isdigit((unsigned char)*code) ? COLOR_GREEN
        : is_among("if else for continue return static const typedef struct enum sizeof ", code, length)
            ? COLOR_PINK
        : isupper((unsigned char)*code) || is_among("double int bool void true false size_t ", code, length)
            ? COLOR_BLUE
            : COLOR_TEXT;
    return length ? length : 1;
}

/* Returns the x at which the line ends. */
static double put_code(View *view, Rect row, Face face, const char *code, bool *in_comment) {
    size_t indent = strspn(code, " ");
    double x = row.x + (double)indent * face.size * 0.28;
    for (code += indent; *code;) {
        Color color = COLOR_TEXT;
        Phrase token;
        size_t length = next_token(code, in_comment, &color);
        copy_text(token.text, length + 1, code);
        paint_text(&view->canvas, view->fonts, face, x, rect_center(row).y, color, token.text);
        x += text_width(view->fonts, face, token.text);
        code += length;
    }
    return x;
}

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
    put_listing(view, sidebar, trace);
}
