/* The list of examples: a row of pictures for each subject, and a sentence on the one in focus. */
#include "ui/panels/panels.h"

#include "document/assets.h"
#include "ui/files.h"
#include "ui/opening.h"

static const TextId subjects[] = {T_SUBJECT_COLLISIONS, T_SUBJECT_GASES, T_SUBJECT_GRAINS};

enum { MOST_IN_ROW = 6 };

static int example_count(void) {
    int count = 0;
    while (example_assets[count].name && count < MAX_EXAMPLES)
        count++;
    return count;
}

void load_examples(Lab *lab) {
    for (int i = 0; i < example_count(); i++)
        lab_example(lab, i);
}

static void choose(Lab *lab, const Click *click) {
    lab_open_example(lab, click->index);
}

static bool take_key(Lab *lab, Key key) {
    int way = key & KEY_SHIFT ? 0 : (int)(arrow_direction(key).x + arrow_direction(key).y);
    lab->example_focus = (lab->example_focus + example_count() + way) % max_int(example_count(), 1);
    if (key == KEY_ENTER)
        lab_open_example(lab, lab->example_focus);
    return way != 0 || key == KEY_ENTER;
}

static void paint(View *view, Lab *lab) {
    Rect sheet = open_sheet(view, 940, 620, T_EXAMPLES);
    Rect caption = inset(cut_bottom(&sheet, 62), 6, 4);
    double height = floor(sheet.height / COUNT_OF(subjects));
    double width = floor(sheet.width / MOST_IN_ROW);
    Rect row = {0};
    for (int i = 0; i < example_count(); i++) {
        const Scene *scene = lab->examples[i];
        if (i == 0 || example_assets[i].subject != example_assets[i - 1].subject) {
            row = cut_top(&sheet, height);
            put_text(view, inset(cut_top(&row, 24), 6, 0), TYPE_STRONG, ALIGN_LEFT, COLOR_BLUE,
                     text(subjects[example_assets[i].subject]));
        }
        Rect cell = cut_left(&row, width);
        if (!scene)
            continue;
        add_region(view, cell, (Click){CLICK_BUTTON, i, .act = choose, .focus = &lab->example_focus}, T_NONE);
        if (i == lab->example_focus) {
            paint_round_rect(&view->canvas, cell, 6, solid(COLOR_HOVER));
            put_paragraph(view, caption, TYPE_BODY, COLOR_TEXT, scene_caption(scene));
        }
        cell = inset(cell, 6, 4);
        put_text(view, cut_bottom(&cell, 20), TYPE_BODY, ALIGN_CENTER, COLOR_TEXT, scene_title(scene));
        paint_thumbnail(view, cell, scene);
    }
}

const Popup examples_popup = {paint, take_key};
