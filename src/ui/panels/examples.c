/* The list of examples: a row of pictures for each subject, and a sentence on the one in focus. */
#include "ui/panels/panels.h"

#include "document/assets.h"
#include "ui/tabs.h"

static const char *const subjects[] = {N_("Collisions"), N_("Gases"), N_("Grains and shapes")};

enum { MOST_IN_ROW = 6 };

static int example_count(void) {
    int count = 0;
    while (example_assets[count].name && count < MAX_EXAMPLES)
        count++;
    return count;
}

static void load_examples(Lab *lab) {
    for (int i = 0; i < example_count(); i++)
        lab_tab(lab, TAB_EXAMPLES + i);
}

static void choose(Lab *lab, const Click *click) {
    lab_visit(lab, TAB_EXAMPLES + click->index);
}

static bool take_key(Lab *lab, Key key) {
    int way = key & KEY_SHIFT ? 0 : (int)(arrow_direction(key).x + arrow_direction(key).y);
    lab->focus[POPUP_EXAMPLES] =
        (lab->focus[POPUP_EXAMPLES] + example_count() + way) % max_int(example_count(), 1);
    if (key == KEY_ENTER)
        lab_visit(lab, TAB_EXAMPLES + lab->focus[POPUP_EXAMPLES]);
    return way != 0 || key == KEY_ENTER;
}

static void paint(View *view, Lab *lab) {
    Rect sheet = open_sheet(view, 940, 620, _("Examples"));
    Rect caption = inset(cut_bottom(&sheet, 62), 6, 4);
    double height = floor(sheet.height / COUNT_OF(subjects));
    double width = floor(sheet.width / MOST_IN_ROW);
    Rect row = {0};
    for (int i = 0; i < example_count(); i++) {
        const Document *example = lab->documents[TAB_EXAMPLES + i];
        if (i == 0 || example_assets[i].subject != example_assets[i - 1].subject) {
            row = cut_top(&sheet, height);
            put_text(view, inset(cut_top(&row, 24), 6, 0), TYPE_STRONG, ALIGN_LEFT, COLOR_BLUE,
                     _(subjects[example_assets[i].subject]));
        }
        Rect cell = cut_left(&row, width);
        if (!example)
            continue;
        const Scene *scene = example->start;
        add_region(view, cell, (Click){CLICK_BUTTON, i, .act = choose, .focus = &lab->focus[POPUP_EXAMPLES]},
                   NULL);
        if (i == lab->focus[POPUP_EXAMPLES]) {
            paint_round_rect(&view->canvas, cell, 6, solid(COLOR_HOVER));
            put_paragraph(view, caption, TYPE_BODY, COLOR_TEXT, scene_caption(scene));
        }
        cell = inset(cell, 6, 4);
        put_text(view, cut_bottom(&cell, 20), TYPE_BODY, ALIGN_CENTER, COLOR_TEXT, scene_title(scene));
        paint_thumbnail(view, cell, scene);
    }
}

const Popup examples_popup = {paint, take_key, load_examples};
