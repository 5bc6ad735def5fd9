/* What floats over the field: the card, the table, a remark or notice, and the tip for a button. */
#include "ui/panels/panels.h"

static void change_row(Lab *lab, const Click *click) {
    change_card_row(lab, click->index, click->value);
}

static void paint_card_row(View *view, Rect row, const Lab *lab, int index) {
    const char *value = view->card.rows[index].value.text;
    if (!lab->inspector.caught) {
        Rect stepper = inset(cut_right(&row, 140), 0, 2);
        Rect middle = put_stepper(view, stepper, (Click){CLICK_BUTTON, index, -1, change_row},
                                  (Click){CLICK_BUTTON, index, 1, change_row}, value);
        add_region(view, middle, (Click){CLICK_BUTTON, index, 0, change_row}, _("Click to type a value"));
        if (index == lab->inspector.row)
            paint_round_rect(&view->canvas, stepper, 6, (Style){COLOR_NONE, COLOR_BLUE, 1});
    } else {
        put_text(view, cut_right(&row, fmin(width_of_text(view, TYPE_BODY, value), row.width * 0.66)),
                 TYPE_BODY, ALIGN_RIGHT, COLOR_TEXT, value);
    }
    put_text(view, row, TYPE_BODY, ALIGN_LEFT, COLOR_MUTED, view->card.rows[index].label.text);
}

bool card_goes_below(const View *view, const Lab *lab) {
    return !is_projected(view, lab) && view->stage.width < (view->chart_count > 0 ? 1100 : 700);
}

static int card_columns(const View *view, const Lab *lab) {
    return !card_goes_below(view, lab) || view->stage.width < 460 ? 1
           : view->card.row_count <= SHORT_CARD_ROWS              ? 3
                                                                  : 2;
}

static double card_row_height(const Lab *lab) {
    return lab->inspector.caught ? 21 : 27;
}

carom_vector card_size(const View *view, const Lab *lab) {
    int columns = card_columns(view, lab);
    int rows = (view->card.row_count + columns - 1) / columns;
    carom_vector size = {(lab->inspector.caught ? 266 : 246) * columns,
                         rows * card_row_height(lab) + (lab->inspector.caught ? 46 : 64)};
    return view->card.title.text[0] ? size : carom_xy(0, 0);
}

/* In the middle of any room that the layout has given it, or else in the top left corner until its subject
 * comes near. */
static Rect place_card(const View *view, const Lab *lab, Rect field) {
    carom_vector size = card_size(view, lab);
    Rect room = view->card_area;
    if (room.width > 0)
        return inset(room, fmax(room.width - size.x, 0) / 2, (room.height - size.y) / 2);
    Rect rect = {field.x, field.y, size.x, size.y};
    if (rect_holds(inset(rect, -60, -60),
                   carom_add_scaled(pane_origin(view, 0), view->card.subject, view->scale)))
        rect.x += field.width - rect.width;
    return rect;
}

static void paint_card(View *view, const Lab *lab, Rect rect) {
    enum { GAP = 20 };
    const Card *card = &view->card;
    int columns = card_columns(view, lab);
    put_sheet(view, rect);
    rect = inset(rect, 12, 8);
    Rect head = cut_top(&rect, 28);
    put_close_button(view, &head, command_click(&commands[CMD_CLOSE]));
    put_text(view, head, TYPE_STRONG, ALIGN_LEFT, COLOR_TEXT, card->title.text);
    int rows = (card->row_count + columns - 1) / columns;
    Rect all = cut_top(&rect, rows * card_row_height(lab));
    Rect column = {0};
    for (int i = 0; i < card->row_count; i++) {
        if (i % rows == 0) {
            column = cut_left(&all, (rect.width + GAP) / columns - GAP);
            cut_left(&all, GAP);
        }
        paint_card_row(view, cut_top(&column, card_row_height(lab)), lab, i);
    }
    if (!lab->inspector.caught)
        put_text(view, rect, TYPE_SMALL, ALIGN_LEFT, COLOR_MUTED, _("↑ ↓ choose, ← → change, Enter to type"));
}

double table_height(const Table *table) {
    return table->row_count > 0 ? 20 * table->row_count + 34 : 0;
}

static void paint_table(View *view, const Table *table, Rect area) {
    area = inset(area, fmax((area.width - 700) / 2, 0), 0);
    put_sheet(view, area);
    area = inset(area, 8, 6);
    const double shares[TABLE_COLUMNS] = {0.55, 0.45, 1.1, 1.1, 0.8, 1.1, 1.1, 0.8};
    double width = floor(area.width / 7);
    Rect head = cut_top(&area, 20);
    Rect copy = {head.x, head.y, width, head.height};
    static const Command copying = {N_("Copy the table"), .run = copy_table};
    put_button(view, copy, command_click(&copying), _(copying.label), COLOR_CONTROL);
    put_text(view, copy, TYPE_SMALL, ALIGN_CENTER, COLOR_TEXT, _("Copy"));
    put_text(view, cut_right(&head, 3 * width), TYPE_STRONG, ALIGN_CENTER, COLOR_GREEN, _("after"));
    put_text(view, cut_right(&head, 3 * width), TYPE_STRONG, ALIGN_CENTER, COLOR_TEXT, _("before"));
    for (int i = 0; i < table->row_count; i++) {
        Rect row = cut_top(&area, 20);
        for (int k = TABLE_COLUMNS - 1; k >= 0; k--)
            put_text(view, cut_right(&row, shares[k] * width), TYPE_SMALL, ALIGN_CENTER,
                     i == 0                      ? COLOR_MUTED
                     : i + 1 == table->row_count ? COLOR_AMBER
                                                 : COLOR_TEXT,
                     table->cells[i][k].text);
    }
}

/* Takes its room from the bottom of *area, and returns it. */
static Rect paint_note(View *view, Rect *area, const char *words, Color color) {
    carom_vector padding = {12, 7};
    Rect inner = {0, 0,
                  fmin(width_of_text(view, TYPE_BODY, words) + 2, fmin(area->width, 680) - 2 * padding.x), 0};
    inner.height = put_paragraph(view, inner, TYPE_BODY, COLOR_NONE, words);
    inner.x = area->x + (area->width - inner.width) / 2;
    inner.y = cut_bottom(area, inner.height + 3 * padding.y).y + 2 * padding.y;
    Rect rect = inset(inner, -padding.x, -padding.y);
    paint_round_rect(&view->canvas, rect, 8, (Style){faded(COLOR_PANEL, 0xF4), color, 1});
    put_paragraph(view, inner, TYPE_BODY, COLOR_TEXT, words);
    return rect;
}

void paint_overlays(View *view, const Lab *lab) {
    Rect area = inset(view->field, 12, 10);
    if (view->card.title.text[0])
        paint_card(view, lab, place_card(view, lab, area));
    if (view->table.row_count > 0)
        paint_table(view, &view->table, view->table_area);
    if (lab->requests.recorder && !view->recorded)
        paint_note(view, &area,
                   format_text(_("Recording. {1} stops."), key_label(commands[CMD_RECORD].keys[0]).text).text,
                   COLOR_RED);
    if (view->drawing.remark)
        paint_note(view, &area, view->drawing.remark, COLOR_AMBER);
    const Color tones[] = {
        [TONE_DONE] = COLOR_GREEN, [TONE_WARNING] = COLOR_AMBER, [TONE_PROBLEM] = COLOR_PINK};
    if (lab->notice.words.text[0] && !view->bare)
        add_region(view, paint_note(view, &area, lab->notice.words.text, tones[lab->notice.tone]),
                   (Click){CLICK_BUTTON, .act = dismiss}, NULL);
}

void paint_tip(View *view) {
    Region over = view->hovered;
    if (!over.tip)
        return;
    Key key = over.click.kind == CLICK_KEY ? over.click.index : KEY_NONE;
    const char *words = over.click.command ? _(over.click.command->label) : over.tip;
    double key_width = key ? width_of_text(view, TYPE_SMALL, key_label(key).text) + 20 : 0;
    Rect tip = {0, 0, width_of_text(view, TYPE_BODY, words) + key_width + 18, 28};
    tip.x = clamp(rect_center(over.rect).x - tip.width / 2, 4, view->window.width - tip.width - 4);
    tip.y = over.rect.y < view->top_bar.height ? over.rect.y + over.rect.height + 10
                                               : over.rect.y - tip.height - 6;
    paint_round_rect(&view->canvas, tip, 6, (Style){COLOR_FIELD, COLOR_HOVER, 1});
    tip = inset(tip, 8, 0);
    if (key)
        put_key(view, &tip, key);
    put_text(view, tip, TYPE_BODY, ALIGN_LEFT, COLOR_TEXT, words);
}
