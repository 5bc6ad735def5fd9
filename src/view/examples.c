/* The list of examples: a row of pictures for each subject, and a sentence on the one in focus. */
#include "view/widgets.h"

static const TextId subjects[] = {T_SUBJECT_COLLISIONS, T_SUBJECT_GASES, T_SUBJECT_GRAINS};

enum { MOST_IN_ROW = 6 };

void paint_examples(View *view, const Screen *screen) {
    Rect sheet = open_sheet(view, 940, 620, T_EXAMPLES);
    Rect caption = inset(cut_bottom(&sheet, px(view, 62)), px(view, 6), px(view, 4));
    double height = floor(sheet.height / COUNT_OF(subjects));
    double width = floor(sheet.width / MOST_IN_ROW);
    Rect row = {0};
    for (int i = 0; i < screen->example_count; i++) {
        const Scene *scene = screen->examples[i].scene;
        if (i == 0 || screen->examples[i].subject != screen->examples[i - 1].subject) {
            row = cut_top(&sheet, height);
            put_text(view, inset(cut_top(&row, px(view, 24)), px(view, 6), 0), TYPE_STRONG, ALIGN_LEFT,
                     COLOR_BLUE, text(subjects[screen->examples[i].subject]));
        }
        Rect cell = cut_left(&row, width);
        if (!scene)
            continue;
        add_region(view, cell, (Intent){INTENT_EXAMPLE, i, 0},
                   T_NONE); /* pointing at one moves the focus there */
        if (i == screen->example_focus) {
            paint_round_rect(&view->canvas, cell, px(view, 6), solid(COLOR_HOVER));
            put_paragraph(view, caption, TYPE_BODY, COLOR_TEXT, scene_caption(scene));
        }
        cell = inset(cell, px(view, 6), px(view, 4));
        put_text(view, cut_bottom(&cell, px(view, 20)), TYPE_BODY, ALIGN_CENTER, COLOR_TEXT,
                 scene_title(scene));
        paint_thumbnail(view, cell, scene);
    }
}
