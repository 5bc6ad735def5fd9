/* What floats over the field: the card, a remark or notice, and the tip for a button. */
#include "view/widgets.h"

static void paint_card_row(View *view, Rect row, const Card *card, int index) {
    const char *value = card->rows[index].value.text;
    if (card->editable) {
        Rect stepper = inset(cut_right(&row, px(view, 140)), 0, px(view, 2));
        Rect middle = put_stepper(view, stepper, (Intent){INTENT_EDIT, index, -1},
                                  (Intent){INTENT_EDIT, index, 1}, value);
        add_region(view, middle, (Intent){INTENT_EDIT, index, 0}, T_TYPE_TIP);
        if (index == card->focus)
            paint_round_rect(&view->canvas, stepper, px(view, 6),
                             (Style){COLOR_NONE, card->typing ? COLOR_AMBER : COLOR_BLUE, 1});
    } else {
        put_text(view, cut_right(&row, fmin(width_of_text(view, TYPE_BODY, value), row.width * 0.66)),
                 TYPE_BODY, ALIGN_RIGHT, COLOR_TEXT, value);
    }
    put_text(view, row, TYPE_BODY, ALIGN_LEFT, COLOR_MUTED, card->rows[index].label.text);
}

/* In the top left corner, until its subject comes near. */
static void paint_card(View *view, const Card *card, Rect stage) {
    double row_height = px(view, card->editable ? 27 : 21);
    Rect rect = {stage.x, stage.y, px(view, card->editable ? 246 : 266),
                 card->row_count * row_height + px(view, card->editable ? 64 : 46)};
    carom_vector subject = carom_add_scaled(pane_origin(view, 0), card->subject, view->scale);
    if (rect_holds(inset(rect, -px(view, 60), -px(view, 60)), subject))
        rect = (Rect){stage.x + stage.width - rect.width, stage.y, rect.width, rect.height};
    if (stage.width < 2.5 * rect.width && view->panel.width > 0) /* a small field has no corner to spare */
        rect = (Rect){view->panel.x + px(view, 6),
                      view->panel.y + view->panel.height - rect.height - px(view, 6),
                      view->panel.width - px(view, 12), rect.height};
    put_sheet(view, rect);
    rect = inset(rect, px(view, 12), px(view, 8));
    Rect head = cut_top(&rect, px(view, 28));
    put_icon_button(view, cut_right(&head, px(view, 26)), key_intent(KEY_ESCAPE), T_NONE, ICON_CLOSE, true);
    put_text(view, head, TYPE_STRONG, ALIGN_LEFT, COLOR_TEXT, card->title.text);
    for (int i = 0; i < card->row_count; i++)
        paint_card_row(view, cut_top(&rect, row_height), card, i);
    if (card->editable)
        put_text(view, rect, TYPE_SMALL, ALIGN_LEFT, COLOR_MUTED,
                 text(card->typing ? T_TYPING_HINT : T_CARD_HINT));
}

void paint_table(View *view, const Table *table, Rect area) {
    area = inset(area, fmax((area.width - px(view, 700)) / 2, -px(view, 16)), 0);
    put_sheet(view, area);
    area = inset(area, px(view, 8), px(view, 6));
    double width = floor(area.width / (TABLE_COLUMNS - 0.8));
    Rect head = cut_top(&area, px(view, 20));
    put_text(view, cut_right(&head, 3 * width), TYPE_STRONG, ALIGN_CENTER, COLOR_GREEN, text(T_AFTER));
    put_text(view, cut_right(&head, 3 * width), TYPE_STRONG, ALIGN_CENTER, COLOR_TEXT, text(T_BEFORE));
    for (int i = 0; i < table->row_count; i++) {
        Rect row = cut_top(&area, px(view, 20));
        for (int k = TABLE_COLUMNS - 1; k >= 0; k--)
            put_text(view, cut_right(&row, k < 2 ? 0.6 * width : width), TYPE_SMALL, ALIGN_CENTER,
                     i == 0                      ? COLOR_MUTED
                     : i + 1 == table->row_count ? COLOR_AMBER
                                                 : COLOR_TEXT,
                     table->cells[i][k].text);
    }
}

/* Takes its room from the bottom of *area, and returns it. */
static Rect paint_note(View *view, Rect *area, const char *words, Color color) {
    carom_vector padding = {px(view, 12), px(view, 7)};
    Rect inner = {
        0, 0,
        fmin(width_of_text(view, TYPE_BODY, words) + 2, fmin(area->width, px(view, 680)) - 2 * padding.x), 0};
    inner.height = put_paragraph(view, inner, TYPE_BODY, COLOR_NONE, words);
    inner.x = area->x + (area->width - inner.width) / 2;
    inner.y = cut_bottom(area, inner.height + 3 * padding.y).y + 2 * padding.y;
    Rect rect = inset(inner, -padding.x, -padding.y);
    paint_round_rect(&view->canvas, rect, px(view, 8), (Style){faded(COLOR_PANEL, 0xF4), color, 1});
    put_paragraph(view, inner, TYPE_BODY, COLOR_TEXT, words);
    return rect;
}

void paint_floaters(View *view, const Screen *screen) {
    Rect area = inset(view->stage, px(view, 24), px(view, 22));
    if (view->chart_count > 0 && view->charts_in_row)
        area.height -= view->charts.height + px(view, 12);
    else if (view->chart_count > 0)
        area.width -= view->charts.width + px(view, 12);
    if (screen->card.title.text[0])
        paint_card(view, &screen->card, area);
    if (screen->table.row_count > 0)
        paint_table(view, &screen->table, cut_bottom(&area, px(view, 20 * screen->table.row_count + 34)));
    if (screen->picture->remark)
        paint_note(view, &area, text(screen->picture->remark), COLOR_AMBER);
    if (screen->notice[0])
        add_region(view,
                   paint_note(view, &area, screen->notice,
                              (Color[]){COLOR_GREEN, COLOR_AMBER, COLOR_PINK}[screen->notice_tone]),
                   (Intent){INTENT_DISMISS, 0, 0}, T_NONE);
}

void paint_tip(View *view) {
    struct Region over = view->hovered;
    if (over.tip == T_NONE)
        return;
    Key key = over.intent.kind == INTENT_KEY     ? over.intent.index
              : over.intent.kind == INTENT_SCENE ? scene_digit(over.intent.index)
                                                 : KEY_NONE;
    CommandId command = command_for(key);
    const char *words = text(command < COMMAND_COUNT ? commands[command].label : over.tip);
    double key_width = key ? width_of_text(view, TYPE_SMALL, key_label(key).text) + px(view, 20) : 0;
    Rect tip = {0, 0, width_of_text(view, TYPE_BODY, words) + key_width + px(view, 18), px(view, 28)};
    tip.x = within(rect_center(over.rect).x - tip.width / 2, px(view, 4),
                   view->canvas.width - tip.width - px(view, 4));
    tip.y = over.rect.y < view->top_bar.height ? over.rect.y + over.rect.height + px(view, 10)
                                               : over.rect.y - tip.height - px(view, 6);
    paint_round_rect(&view->canvas, tip, px(view, 6), (Style){COLOR_FIELD, COLOR_HOVER, 1});
    tip = inset(tip, px(view, 8), 0);
    if (key)
        put_key(view, &tip, key);
    put_text(view, tip, TYPE_BODY, ALIGN_LEFT, COLOR_TEXT, words);
}
