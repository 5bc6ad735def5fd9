/* A sidebar that is filled from the top, and scrolls if that does not fit. */
#include "ui/panels/panels.h"

bool is_cramped(const View *view) {
    return view->sidebar.height < 560;
}

Rect cut_row(const View *view, Rect *column, double usual, double cramped) {
    return cut_top(column, is_cramped(view) ? cramped : usual);
}

void put_words(View *view, Rect *column, Type type, Color color, const char *words) {
    cut_top(column, put_paragraph(view, *column, type, color, words));
}

void put_rule(View *view, Rect *column) {
    Rect gap = cut_row(view, column, 21, 9);
    fill_rect(&view->canvas, (Rect){gap.x, floor(rect_center(gap).y), gap.width, hairline(view)},
              COLOR_BORDER);
}

static double scroll_of(const View *view) {
    return clamp(view->sidebar_scroll, 0, view->sidebar_overflow);
}

Rect open_column(View *view) {
    Rect column = inset(view->sidebar, 16, is_cramped(view) ? 6 : 12);
    canvas_clip(&view->canvas, view->sidebar);
    column.y -= scroll_of(view);
    return column;
}

double column_length(const View *view, Rect rest) {
    return rest.y + scroll_of(view) - view->sidebar.y + 4;
}

void close_column(View *view, Rect rest) {
    Rect sidebar = view->sidebar;
    double length = column_length(view, rest);
    view->sidebar_overflow = fmax(length - sidebar.height, 0);
    if (view->sidebar_overflow > 0) {
        Rect thumb = {sidebar.x + sidebar.width - 7, sidebar.y + sidebar.height * scroll_of(view) / length, 4,
                      sidebar.height * sidebar.height / length};
        paint_round_rect(&view->canvas, inset(thumb, 0, 3), 2, solid(COLOR_FAINT));
    }
    canvas_clip(&view->canvas, view->window);
}
