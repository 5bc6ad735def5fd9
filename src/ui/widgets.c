#include "ui/widgets.h"

#include <string.h>

Face face_of(const View *view, Type type) {
    static const Face faces[] = {{11, FONT_REGULAR}, {13, FONT_REGULAR}, {13, FONT_BOLD},
                                 {15, FONT_BOLD},    {19, FONT_BOLD},    {12, FONT_CODE}};
    bool dense_script = current_language() == CHINESE && faces[type].size < 15 && type != TYPE_CODE;
    return (Face){faces[type].size + dense_script, faces[type].role, view->canvas.unit};
}

double width_of_text(const View *view, Type type, const char *words) {
    return text_width(view->fonts, face_of(view, type), words);
}

void put_text(View *view, Rect rect, Type type, Align align, Color color, const char *words) {
    Face face = face_of(view, type);
    Phrase safe = phrase_of(words); /* a name or a title may be very long, or not UTF-8 */
    words = safe.text;
    for (int least = face.size - 2; face.size > least && text_width(view->fonts, face, words) > rect.width;)
        face.size--;
    Phrase cut;
    if (text_width(view->fonts, face, words) > rect.width) {
        size_t length = line_length(view->fonts, face, words, rect.width - face.size);
        copy_text(cut.text, length + 1 < sizeof cut.text - 4 ? length + 1 : sizeof cut.text - 4, words);
        memcpy(cut.text + strlen(cut.text), "…", sizeof "…");
        words = cut.text;
    }
    double spare = rect.width - text_width(view->fonts, face, words);
    paint_text(&view->canvas, view->fonts, face, rect.x + spare * (int)align / 2, rect.y + rect.height / 2,
               color, words);
}

double put_paragraph(View *view, Rect rect, Type type, Color color, const char *words) {
    Face face = face_of(view, type);
    double leading = round(face.size * LEADING);
    double height = 0;
    while (*words) {
        size_t length = line_length(view->fonts, face, words, rect.width);
        char line[sizeof(Phrase) + 4];
        copy_text(line, length + 1, words);
        if (color != COLOR_NONE)
            paint_text(&view->canvas, view->fonts, face, rect.x, rect.y + height + leading / 2, color, line);
        words += length;
        height += leading;
    }
    return height;
}

/* An icon is a few shapes on a grid from -7 to 7. */
typedef struct Stroke {
    Icon icon;
    int count;
    double radius;
    carom_vector points[3];
} Stroke;

static const Stroke strokes[] = {{ICON_PLAY, 3, 0.8, {{-3.5, -5.5}, {5.5, 0}, {-3.5, 5.5}}},
                                 {ICON_PAUSE, 2, 1.5, {{-3.5, -4.5}, {-3.5, 4.5}}},
                                 {ICON_PAUSE, 2, 1.5, {{3.5, -4.5}, {3.5, 4.5}}},
                                 {ICON_STEP, 3, 0.5, {{-4.5, -4.5}, {2, 0}, {-4.5, 4.5}}},
                                 {ICON_STEP, 2, 1, {{4, -4.5}, {4, 4.5}}},
                                 {ICON_STEP_BACK, 3, 0.5, {{4.5, 4.5}, {-2, 0}, {4.5, -4.5}}},
                                 {ICON_STEP_BACK, 2, 1, {{-4, -4.5}, {-4, 4.5}}},
                                 {ICON_RESTART, 3, 0.3, {{-6.5, -6.5}, {-1, -1.5}, {-6.5, -1}}},
                                 {ICON_COLLISION, 1, 3.6, {{-4, 2}}},
                                 {ICON_COLLISION, 1, 3.6, {{4, 2}}},
                                 {ICON_COLLISION, 2, 0.7, {{0, -7}, {0, -4}}},
                                 {ICON_COLLISION, 2, 0.7, {{-4.5, -6}, {-3, -4}}},
                                 {ICON_COLLISION, 2, 0.7, {{4.5, -6}, {3, -4}}},
                                 {ICON_MINUS, 2, 0.8, {{-4, 0}, {4, 0}}},
                                 {ICON_PLUS, 2, 0.8, {{-4, 0}, {4, 0}}},
                                 {ICON_PLUS, 2, 0.8, {{0, -4}, {0, 4}}},
                                 {ICON_FULLSCREEN, 3, 0.3, {{1, -6}, {6, -6}, {6, -1}}},
                                 {ICON_FULLSCREEN, 3, 0.3, {{-1, 6}, {-6, 6}, {-6, 1}}},
                                 {ICON_FULLSCREEN, 2, 0.8, {{-4, 4}, {4, -4}}},
                                 {ICON_CLOSE, 2, 0.8, {{-4, -4}, {4, 4}}},
                                 {ICON_CLOSE, 2, 0.8, {{-4, 4}, {4, -4}}},
                                 {ICON_TICK, 2, 1, {{-4, 0}, {-1.2, 3}}},
                                 {ICON_TICK, 2, 1, {{-1.2, 3}, {4, -3}}}};

void put_icon(View *view, Rect rect, Icon icon, Color color) {
    carom_vector center = rect_center(rect);
    for (const Stroke *stroke = strokes; stroke < strokes + COUNT_OF(strokes); stroke++) {
        carom_vector points[3];
        for (int i = 0; i < 3; i++)
            points[i] = carom_add(center, stroke->points[i]);
        if (stroke->icon == icon)
            paint_shape(&view->canvas, points, stroke->count, stroke->radius, solid(color));
    }
    for (int degrees = -140; icon == ICON_RESTART && degrees < 150; degrees += 10) {
        carom_vector arc[] = {carom_add_scaled(center, carom_direction(degrees), 5.5),
                              carom_add_scaled(center, carom_direction(degrees + 10), 5.5)};
        paint_shape(&view->canvas, arc, 2, 0.7, solid(color));
    }
}

void put_key(View *view, Rect *row, Key key) {
    if (key == KEY_THROUGH) {
        put_text(view, cut_right(row, 10), TYPE_SMALL, ALIGN_LEFT, COLOR_MUTED, "–");
        return;
    }
    Word label = key_label(key);
    Rect cap = cut_right(row, fmax(width_of_text(view, TYPE_SMALL, label.text) + 9, 18));
    cap = inset(cap, 0, fmax(cap.height - 18, 1) / 2);
    paint_round_rect(&view->canvas, cap, 4, (Style){COLOR_NONE, faded(COLOR_FAINT, 0x98), 1});
    bool speck = key == '.' || key == ',';
    put_text(view, speck ? (Rect){cap.x, cap.y - 3, cap.width, cap.height} : cap,
             speck ? TYPE_TITLE : TYPE_SMALL, ALIGN_CENTER, COLOR_MUTED, label.text);
    cut_right(row, 3);
}

bool add_region(View *view, Rect rect, Click click, const char *tip) {
    rect = rect_overlap(rect, canvas_clipping(&view->canvas));
    if (view->region_count < MAX_REGIONS)
        view->regions[view->region_count++] = (Region){rect, click, tip};
    const Region *was = &view->hovered;
    return was->click.kind == click.kind && was->click.index == click.index && was->rect.x == rect.x &&
           was->rect.y == rect.y;
}

Region region_at(const View *view, carom_vector at) {
    for (int i = view->region_count - 1; i >= 0; i--)
        if (rect_holds(view->regions[i].rect, at))
            return view->regions[i];
    return (Region){0};
}

void put_button(View *view, Rect rect, Click click, const char *tip, Color color) {
    bool lit = add_region(view, rect, click, tip);
    paint_round_rect(&view->canvas, rect, 6, solid(lit && color != COLOR_BLUE ? COLOR_HOVER : color));
}

void put_icon_button(View *view, Rect rect, Click click, const char *tip, Icon icon, bool enabled) {
    if (enabled)
        put_button(view, rect, click, tip, COLOR_NONE);
    put_icon(view, rect, icon, enabled ? COLOR_TEXT : COLOR_HOVER);
}

void put_action(View *view, Rect button, Click click, const char *label, bool lit) {
    button = inset(button, 2, 2);
    put_button(view, button, click, NULL, COLOR_CONTROL);
    if (lit)
        paint_round_rect(&view->canvas, button, 6, (Style){COLOR_NONE, COLOR_BLUE, 2});
    button = inset(button, 8, 0);
    put_key(view, &button, click.index);
    put_text(view, button, TYPE_BODY, ALIGN_LEFT, COLOR_TEXT, label);
}

void put_command(View *view, Rect button, const Lab *lab, const Command *command) {
    put_action(view, button, command_click(command), _(command->label), command_is_on(lab, command));
    if (!command_enabled(lab, command))
        fill_rect(&view->canvas, button, faded(COLOR_PANEL, 0x98));
}

void put_text_button(View *view, Rect *bar, CommandId id, bool lit) {
    const char *label = _(commands[id].label);
    Rect rect = cut_right(bar, width_of_text(view, TYPE_BODY, label) + 14);
    put_button(view, rect, command_click(&commands[id]), label, lit ? COLOR_BLUE : COLOR_NONE);
    put_text(view, rect, TYPE_BODY, ALIGN_CENTER, lit ? COLOR_FIELD : COLOR_TEXT, label);
}

Rect put_stepper(View *view, Rect rect, Click less, Click more, const char *value) {
    paint_round_rect(&view->canvas, rect, 6, solid(COLOR_CONTROL));
    put_icon_button(view, cut_left(&rect, 22), less, _("Less"), ICON_MINUS, true);
    put_icon_button(view, cut_right(&rect, 22), more, _("More"), ICON_PLUS, true);
    put_text(view, rect, TYPE_BODY, ALIGN_CENTER, COLOR_TEXT, value);
    return rect;
}

void put_sheet(View *view, Rect rect) {
    paint_round_rect(&view->canvas, rect, 10, (Style){COLOR_PANEL, COLOR_HOVER, 1});
    add_region(view, rect, (Click){CLICK_NOTHING}, NULL);
}

void put_close_button(View *view, Rect *row, Click click) {
    Rect button = cut_right(row, 28);
    put_icon_button(view, inset(button, 0, (button.height - button.width) / 2), click, NULL, ICON_CLOSE,
                    true);
}

void dismiss(Lab *lab, const Click *click) {
    (void)click;
    if (!dialog_leave(lab))
        return;
    lab->popup = POPUP_NONE;
    lab_clear_notice(lab);
}

Rect open_sheet_in(View *view, Rect window, double width, double height, const char *title) {
    Rect sheet = inset(window, fmax((window.width - width) / 2, 10), fmax((window.height - height) / 2, 10));
    view->sheet = sheet;
    put_sheet(view, sheet);
    sheet = inset(sheet, 16, 12);
    Rect head = cut_top(&sheet, 34);
    put_close_button(view, &head, (Click){CLICK_BUTTON, .act = dismiss});
    put_text(view, inset(head, 6, 0), TYPE_TITLE, ALIGN_LEFT, COLOR_TEXT, title);
    return sheet;
}
