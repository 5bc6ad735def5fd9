/* The top bar: the tabs, and the buttons that open the lists and the help. */
#include "ui/panels/panels.h"

#include "ui/tabs.h"

enum { DIGIT_WIDTH = 14, WIDEST_NAME = 150 };

static void paint_logo(View *view, Rect *bar, bool with_name) {
    carom_vector at = rect_center(cut_left(bar, 36));
    carom_vector arm = carom_scale(carom_direction(-25), 6.5);
    paint_shape(&view->canvas, (carom_vector[]){carom_subtract(at, arm)}, 1, 6.5, solid(PAINT_PINK));
    paint_shape(&view->canvas, (carom_vector[]){carom_add(at, arm)}, 1, 6.5, solid(PAINT_BLUE));
    if (with_name)
        put_text(view, cut_left(bar, 72), TYPE_HEADING, ALIGN_LEFT, COLOR_TEXT, "Carom");
}

typedef struct Tab {
    int index;
    Word digit, name;
    const char *tip;
    double name_width; /* 0 if there is room only for the digit */
} Tab;

/* The lessons, the person's own scene, and their code. The last two appear when there is one. */
static int list_tabs(const Lab *lab, Tab tabs[MOST_LESSONS + 2]) {
    const Document *own = lab->documents[TAB_OWN];
    int count = 0;
    for (; scene_types[count]; count++) {
        const char *title = _(scene_types[count]->title);
        tabs[count] = (Tab){count, key_label(scene_digit(count)), word_of(title), title};
    }
    if (own)
        tabs[count++] = (Tab){TAB_OWN, word_of(lab_unsaved(lab) ? "0*" : "0"),
                              word_of(own->path[0] ? document_name(own) : _("Your scene")), _("Your scene")};
    if (lab->documents[TAB_EXERCISE])
        tabs[count++] = (Tab){TAB_EXERCISE, {"{}"}, word_of(_("Your code")), _("Your code")};
    return count;
}

static double digit_width(const View *view, const Tab *tab) {
    return fmax(width_of_text(view, TYPE_STRONG, tab->digit.text) + 4, DIGIT_WIDTH);
}

/* Gives the tabs their names, and takes them away from the last on until all fit. The one on show keeps its
 * own. Returns the width with no padding. */
static double fit_tabs(const View *view, const Lab *lab, Tab *tabs, int count, Type type, double room) {
    double width = 0;
    for (int i = 0; i < count; i++) {
        tabs[i].name_width = fmin(width_of_text(view, type, tabs[i].name.text), WIDEST_NAME);
        width += digit_width(view, &tabs[i]) + tabs[i].name_width;
    }
    for (int i = count - 1; i >= 0 && width > room; i--) {
        if (tabs[i].index != lab->tab) {
            width -= tabs[i].name_width;
            tabs[i].name_width = 0;
        }
    }
    return width;
}

static void visit(Lab *lab, const Click *click) {
    lab_visit(lab, click->index);
}

void paint_top_bar(View *view, const Lab *lab) {
    Rect bar = view->top_bar;
    fill_rect(&view->canvas, bar, COLOR_PANEL);
    fill_rect(&view->canvas, (Rect){bar.x, bar.y + bar.height - hairline(view), bar.width, hairline(view)},
              COLOR_BORDER);
    bar = inset(bar, 6, 8);
    put_text_button(view, &bar, CMD_HELP, false);
    put_text_button(view, &bar, CMD_MENU, false);
    put_text_button(view, &bar, CMD_EXERCISES, false);
    put_text_button(view, &bar, CMD_EXAMPLES, lab->tab >= TAB_EXAMPLES && lab->tab < TAB_OWN);

    /* Without room between the tabs, a digit would seem to belong to the name before it. */
    Tab tabs[MOST_LESSONS + 2];
    int count = list_tabs(lab, tabs);
    double room = bar.width - 12 * count;
    Type type = fit_tabs(view, lab, tabs, count, TYPE_BODY, INFINITY) < room ? TYPE_BODY : TYPE_SMALL;
    double needed = fit_tabs(view, lab, tabs, count, type, room);
    if (bar.width > needed + (40 + 14 * count))
        paint_logo(view, &bar, bar.width > needed + (120 + 20 * count));
    double padding = clamp(floor((bar.width - needed) / count / 2), 1, 13);
    for (const Tab *tab = tabs; tab < tabs + count; tab++) {
        bool current = tab->index == lab->tab;
        Rect rect = cut_left(&bar, digit_width(view, tab) + tab->name_width + 2 * padding);
        put_button(view, rect, (Click){CLICK_BUTTON, tab->index, .act = visit},
                   tab->name_width > 0 ? NULL : tab->tip, current ? COLOR_BLUE : COLOR_NONE);
        cut_left(&rect, padding);
        put_text(view, cut_left(&rect, digit_width(view, tab)), TYPE_STRONG,
                 tab->name_width > 0 ? ALIGN_LEFT : ALIGN_CENTER, current ? COLOR_FIELD : COLOR_BLUE,
                 tab->digit.text);
        if (tab->name_width > 0)
            put_text(view, rect, type, ALIGN_LEFT, current ? COLOR_FIELD : COLOR_TEXT, tab->name.text);
    }
}
