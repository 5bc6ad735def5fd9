/* Plots with labelled axes, linear or log-log. */
#include "ui/panels/panels.h"

typedef struct Axis {
    double low, high, tick; /* as powers of ten on a logarithmic axis */
} Axis;

static carom_vector scaled(const Chart *chart, carom_vector point) {
    return chart->logarithmic ? carom_xy(log10(point.x), log10(point.y)) : point;
}

static Axis make_axis(double low, double high, double most_ticks, bool logarithmic, bool rounded) {
    if (!(high - low > 1e-8))
        high = low + 1;
    double rough = (high - low) / fmax(floor(most_ticks), 1);
    double power = pow(10, floor(log10(rough)));
    double tick = logarithmic ? ceil(rough) : power * next_round_number(rough / power * 0.999, 1);
    return rounded ? (Axis){floor(low / tick) * tick, ceil(high / tick) * tick, tick}
                   : (Axis){low, high, tick};
}

static Phrase tick_label(double value, bool logarithmic) {
    const char *const scales[] = {"{1}", "{1}k", "{1}M"};
    value = logarithmic ? pow(10, value) : value;
    int scale = fabs(value) >= 999.5e6 ? 0 : (fabs(value) >= 999.5) + (fabs(value) >= 999.5e3);
    return format_text(scales[scale], format_digits(value / pow(1000, scale), 3).text);
}

static carom_box extent_of(const Chart *chart) {
    carom_box box = {scaled(chart, chart->range.min), scaled(chart, chart->range.max)};
    for (const Series *series = chart->series; series < chart->series + MAX_SERIES; series++)
        for (int i = 0; i < series->count; i++)
            box = box_with(box, scaled(chart, series->points[i]));
    return box;
}

static carom_vector place(Rect area, Axis x, Axis y, carom_vector at) {
    return carom_xy(area.x + area.width * (at.x - x.low) / (x.high - x.low),
                    area.y + area.height * (y.high - at.y) / (y.high - y.low));
}

static void paint_marker(View *view, const Series *series, carom_vector at, bool hollow) {
    Style style = {hollow ? COLOR_FIELD : series->color, series->color, 1.25};
    carom_vector corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            carom_add_scaled(at, carom_direction(90 * i + (series->kind == SERIES_SQUARES ? 45 : 0)), 4);
    if (series->kind == SERIES_CIRCLES)
        paint_shape(&view->canvas, &at, 1, 3, style);
    else
        paint_shape(&view->canvas, corners, 4, 0, style);
}

static void paint_series(View *view, const Chart *chart, const Series *series, Rect area, Axis x, Axis y) {
    carom_vector last = {0, 0};
    for (int i = 0; i < series->count; i++) {
        carom_vector at = place(area, x, y, scaled(chart, series->points[i]));
        double bar = area.width / series->count;
        if (series->kind == SERIES_BARS)
            fill_rect(&view->canvas, (Rect){at.x - bar / 2, at.y, bar - 1, area.y + area.height - at.y},
                      series->color);
        else if (i > 0 && series->estimated[i])
            paint_dashes(&view->canvas, last, at, series->color, 1);
        else if (i > 0 && (series->kind != SERIES_DASHES || (int)((at.x - area.x) / 4) % 2))
            paint_line(&view->canvas, last, at, series->color, 1.5);
        last = at;
    }
    for (int i = 0; i < series->count && series->kind >= SERIES_CIRCLES; i++)
        paint_marker(view, series, place(area, x, y, scaled(chart, series->points[i])), series->estimated[i]);
}

static double legend_width(View *view, const Series *series) {
    return series->name.text[0] ? fmin(width_of_text(view, TYPE_SMALL, series->name.text), 110) + 22 : 0;
}

/* At the right of the heading if it all fits there, and otherwise in rows that it takes from the area. */
static void paint_legend(View *view, const Chart *chart, Rect spare, Rect *area) {
    double width = 0;
    for (int i = 0; i < MAX_SERIES; i++)
        width += legend_width(view, &chart->series[i]);
    Rect row = width <= spare.width ? cut_right(&spare, width + 0.5) : (Rect){0};
    for (const Series *series = chart->series; series < chart->series + MAX_SERIES; series++) {
        if (!series->name.text[0])
            continue;
        if (row.width < legend_width(view, series))
            row = cut_top(area, 14);
        Rect entry = cut_left(&row, legend_width(view, series));
        carom_vector at = rect_center(cut_left(&entry, 20));
        carom_vector half = {6, 0};
        if (series->kind >= SERIES_CIRCLES)
            paint_marker(view, series, at, false);
        else
            (series->kind == SERIES_DASHES ? paint_dashes : paint_line)(
                &view->canvas, carom_subtract(at, half), carom_add(at, half), series->color, 1.5);
        put_text(view, entry, TYPE_SMALL, ALIGN_LEFT, COLOR_MUTED, series->name.text);
    }
}

static void paint_chart(View *view, Rect rect, const Chart *chart) {
    paint_round_rect(&view->canvas, rect, 8, (Style){COLOR_FIELD, COLOR_BORDER, 1});
    Rect area = inset(rect, 9, 4);
    bool tall = rect.height > 200;
    Rect head = cut_top(&area, tall ? 24 : 18);
    Type type = tall ? TYPE_STRONG : TYPE_SMALL;
    put_text(view, head, type, ALIGN_LEFT, COLOR_TEXT, chart->y_label);
    cut_left(&head, width_of_text(view, type, chart->y_label));
    paint_legend(view, chart, head, &area);
    if (chart->note)
        put_text(view, cut_bottom(&area, 16), TYPE_SMALL, ALIGN_CENTER, COLOR_AMBER, chart->note);
    cut_top(&area, 6);
    cut_right(&area, 8);
    Rect y_ticks = cut_left(&area, 40);
    put_text(view, cut_bottom(&area, 14), TYPE_SMALL, ALIGN_CENTER, COLOR_MUTED, chart->x_label);
    Rect x_ticks = cut_bottom(&area, 15);

    carom_box extent = extent_of(chart);
    Axis x = make_axis(extent.min.x, extent.max.x, area.width / 40, chart->logarithmic, false);
    Axis y = make_axis(extent.min.y, extent.max.y, area.height / 22, chart->logarithmic, true);
    for (int i = 0; i <= 20; i++) {
        carom_vector value = {(ceil(x.low / x.tick) + i) * x.tick, (round(y.low / y.tick) + i) * y.tick};
        carom_vector at = place(area, x, y, value);
        if (at.y >= area.y - 1) {
            fill_rect(&view->canvas, (Rect){area.x, at.y - 1, area.width, hairline(view)}, COLOR_CONTROL);
            put_text(view, (Rect){y_ticks.x - 4, at.y, y_ticks.width, 0}, TYPE_SMALL, ALIGN_RIGHT,
                     COLOR_MUTED, tick_label(value.y, chart->logarithmic).text);
        }
        if (at.x <= area.x + area.width + 1) {
            fill_rect(&view->canvas, (Rect){at.x, area.y, hairline(view), area.height}, COLOR_PANEL);
            put_text(view, (Rect){at.x - 20, x_ticks.y + 2, 40, x_ticks.height}, TYPE_SMALL, ALIGN_CENTER,
                     COLOR_MUTED, tick_label(value.x, chart->logarithmic).text);
        }
    }
    for (int i = 0; i < MAX_SERIES; i++)
        paint_series(view, chart, &chart->series[i], area, x, y);
}

static void enlarge(Lab *lab, const Click *click) {
    lab->enlarged_chart = click->index;
}

/* In larger type, for the back of a room; and with the names of all the plots over it, to choose among. */
static void paint_enlarged(View *view, int index) {
    const DrawList *drawing = &view->drawing;
    Rect area = view->charts;
    Rect names = cut_top(&area, 30);
    put_close_button(view, &names, (Click){CLICK_BUTTON, -1, .act = enlarge});
    for (int i = 0; i < drawing->chart_count; i++) {
        double width = width_of_text(view, TYPE_BODY, drawing->charts[i].y_label) + 24;
        if (width > names.width)
            names = cut_top(&area, 30);
        Rect name = inset(cut_left(&names, width), 2, 2);
        put_button(view, name, (Click){CLICK_BUTTON, i, .act = enlarge}, NULL,
                   i == index ? COLOR_BLUE : COLOR_CONTROL);
        put_text(view, inset(name, 4, 0), TYPE_BODY, ALIGN_CENTER, i == index ? COLOR_FIELD : COLOR_TEXT,
                 drawing->charts[i].y_label);
    }
    cut_top(&area, 4);
    add_region(view, area, (Click){CLICK_BUTTON, -1, .act = enlarge}, NULL);
    Canvas usual = view->canvas;
    double zoom = clamp(area.height / 300, 1, 2);
    view->canvas.scale = view->canvas.unit *= zoom;
    paint_chart(view, (Rect){area.x / zoom, area.y / zoom, area.width / zoom, area.height / zoom},
                &drawing->charts[index]);
    view->canvas = usual;
}

void paint_charts(View *view, const Lab *lab) {
    if (has_enlarged_chart(view, lab)) {
        paint_enlarged(view, lab->enlarged_chart);
        return;
    }
    Rect area = view->charts;
    Rect (*cut)(Rect *, double) = view->charts_in_row ? cut_left : cut_top;
    double gap = 8;
    double length = (view->charts_in_row ? area.width : area.height) + gap;
    int count = min_int(view->chart_count,
                        (int)(length / 130)); /* the last are left out before any is too small to read */
    for (int i = 0; i < count; i++, cut(&area, gap)) {
        Rect rect = cut(&area, length / count - gap);
        add_region(view, rect, (Click){CLICK_BUTTON, i, .act = enlarge},
                   _("Click to enlarge, and for all the plots"));
        paint_chart(view, rect, &view->drawing.charts[i]);
    }
}
