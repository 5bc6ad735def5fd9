/* Where each part of the window lies. */
#include "ui/panels/panels.h"

#include "platform/display.h"
#include "ui/modes/mode.h"

enum { BAR = 46, MARGIN = 12, PANE_CAPTION = 24 };

/* Fits the panes into `area`, as large as they go, and returns their scale. */
static double fit_panes(View *view, Rect area, const Scene *scene) {
    int across = view->pane_count > 1 ? 2 : 1;
    int down = view->pane_count > 2 ? 2 : 1;
    double gap = across > 1 ? MARGIN : 0;
    double caption = across > 1 ? PANE_CAPTION * (area.width < 820 ? 1.5 : 1) : 0;
    carom_vector room = {(area.width - gap) / across, (area.height + gap / 2) / down - gap / 2 - caption};
    double scale = fmin(room.x / scene->width, room.y / scene->height);
    carom_vector size = {fmax(round(scene->width * scale), 1), fmax(round(scene->height * scale), 1)};
    carom_vector pitch = {size.x + gap, size.y + caption + gap / 2};
    carom_vector first = {area.x + (area.width + gap - across * pitch.x) / 2,
                          area.y + caption + (area.height + gap / 2 - down * pitch.y) / 2};
    for (int i = 0; i < view->pane_count; i++)
        view->panes[i] =
            (Rect){round(first.x + (i & 1) * pitch.x), round(first.y + (i >> 1) * pitch.y), size.x, size.y};
    view->caption_height = caption;
    return scale;
}

/* Charts go beside the field or below it, whichever leaves the field larger. */
static Rect place_charts(View *view, Rect area, const Scene *scene) {
    Rect beside = area;
    Rect below = area;
    Rect column = cut_right(&beside, round(clamp(area.width * 0.36, 200, 400)));
    Rect row = cut_bottom(&below, round(clamp(area.height * 0.3, 130, 220)));
    cut_right(&beside, MARGIN);
    cut_bottom(&below, MARGIN);
    bool row_fits = row.width / view->chart_count >= 190;
    bool use_row = row_fits && fit_panes(view, below, scene) > fit_panes(view, beside, scene);
    view->charts =
        use_row ? row : inset(column, 0, fmax(column.height - view->chart_count * column.width * 1.2, 0) / 2);
    view->charts_in_row = use_row;
    return use_row ? below : beside;
}

bool layout_fits(const View *view, const Lab *lab) {
    return view->pane_count == view->drawing.pane_count && view->chart_count == view->drawing.chart_count &&
           view->table_area.height == table_height(&view->table) &&
           (!is_projected(view, lab) || view->card_area.width == card_size(view, lab).x) &&
           (!card_goes_below(view, lab) || view->card_area.height == card_size(view, lab).y);
}

void lay_out(View *view, Lab *lab) {
    const Scene *scene = lab_scene(lab);
    DrawList *drawing = &view->drawing;
    double width = view->canvas.width;
    double height = view->canvas.height;
    double unit = fmax(view->density,
                       floor(4 * fmin(width / 1400, height / 800)) / 4); /* a large screen gets large type */
    if (lab->preferences.large)                                          /* as far as the window has room */
        unit = fmax(unit, fmin(1.4 * unit, fmin(width / MIN_WIDTH, height / MIN_HEIGHT)));
    view->canvas.scale = view->canvas.unit = unit;
    Rect area = view->window = (Rect){0, 0, width / unit, height / unit};
    canvas_clip(&view->canvas, area);
    view->pane_count = max_int(drawing->pane_count, 1);
    view->chart_count = drawing->chart_count;
    view->top_bar = cut_top(&area, BAR);
    view->bottom_bar = cut_bottom(&area, BAR);
    const Mode *mode = mode_of(lab);
    view->sidebar = cut_right(&area, round(clamp(area.width * mode->share, mode->narrowest, mode->widest)));
    if (is_projected(view, lab)) {
        area = view->window;
        view->top_bar = view->sidebar = (Rect){0};
        view->bottom_bar = cut_bottom(&area, 46 + fmin(put_paragraph(view, inset(area, 24, 0), TYPE_HEADING,
                                                                     COLOR_NONE, scene_caption(scene)),
                                                       area.height / 3));
    }
    view->stage = area;
    area = inset(area, MARGIN, MARGIN);
    view->table_area = cut_bottom(&area, table_height(&view->table));
    cut_bottom(&area, view->table_area.height > 0 ? MARGIN : 0);
    carom_vector card = card_size(view, lab);
    view->card_area = (Rect){0};
    if (card.x > 0 && is_projected(view, lab)) {
        view->card_area = cut_right(&area, card.x);
        cut_right(&area, MARGIN);
    } else if (card.x > 0 && card_goes_below(view, lab)) {
        view->card_area = cut_bottom(&area, card.y);
        cut_bottom(&area, MARGIN);
    }
    if (has_enlarged_chart(view, lab))
        view->charts = area;
    else if (view->chart_count > 0)
        area = place_charts(view, area, scene);
    view->field = area;

    lab_zoom(lab, 1, lab_middle(lab)); /* the editor may have closed */
    Camera camera = lab->camera;
    view->scale = fit_panes(view, area, scene) * camera.zoom;
    carom_vector seen = {scene->width / camera.zoom, scene->height / camera.zoom};
    view->corner = carom_add_scaled(lab_middle(lab), seen, -0.5);
    drawing->visible = (carom_box){view->corner, carom_add(view->corner, seen)};
    drawing->pixel = 1 / view->scale;
}
