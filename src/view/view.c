/* The layout, and the order of painting. */
#include "view/widgets.h"

enum { BAR = 46, MARGIN = 12, PANE_CAPTION = 24 };

/* Fits the panes into `area`, as large as they go, and returns their scale. */
static double fit_panes(View *view, Rect area, const Scene *scene) {
    int across = view->pane_count > 1 ? 2 : 1;
    double gap = across > 1 ? px(view, MARGIN) : 0;
    double caption = across > 1 ? px(view, PANE_CAPTION) * (area.width < px(view, 820) ? 1.5 : 1) : 0;
    carom_vector room = {(area.width - gap) / across, (area.height - gap / 2) / across - caption};
    double scale = fmin(room.x / scene->width, room.y / scene->height);
    carom_vector size = {fmax(round(scene->width * scale), 1), fmax(round(scene->height * scale), 1)};
    carom_vector pitch = {size.x + gap, size.y + caption + gap / 2};
    carom_vector first = {area.x + (area.width + gap - across * pitch.x) / 2,
                          area.y + caption + (area.height + gap / 2 - across * pitch.y) / 2};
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
    Rect column = cut_right(&beside, round(within(area.width * 0.36, px(view, 200), px(view, 400))));
    Rect row = cut_bottom(&below, round(within(area.height * 0.3, px(view, 130), px(view, 220))));
    cut_right(&beside, px(view, MARGIN));
    cut_bottom(&below, px(view, MARGIN));
    bool row_fits = row.width / view->chart_count >= px(view, 190);
    bool use_row = row_fits && fit_panes(view, below, scene) > fit_panes(view, beside, scene);
    view->charts =
        use_row ? row : inset(column, 0, fmax(column.height - view->chart_count * column.width * 1.2, 0) / 2);
    view->charts_in_row = use_row;
    return use_row ? below : beside;
}

void view_arrange(View *view, const Screen *screen, Picture *picture) {
    const Scene *scene = screen->scene;
    Rect area = {0, 0, view->canvas.width, view->canvas.height};
    double roomy =
        floor(4 * fmin(area.width / 1400, area.height / 800)) / 4; /* a large screen gets large type */
    view->unit = fmax(view->density, roomy);
    if (screen->on[COMMAND_LARGE]) /* as far as the window has room */
        view->unit =
            fmax(view->unit, fmin(1.4 * view->unit, fmin(area.width / MIN_WIDTH, area.height / MIN_HEIGHT)));
    view->pane_count = max_int(picture->pane_count, 1);
    view->chart_count = picture->chart_count;
    view->top_bar = cut_top(&area, px(view, BAR));
    view->bottom_bar = cut_bottom(&area, px(view, BAR));
    view->panel = cut_right(&area, round(screen->on[COMMAND_CODE]
                                             ? within(area.width * 0.5, px(view, 430), px(view, 700))
                                             : within(area.width * 0.27, px(view, 292), px(view, 344))));
    if (screen->on[COMMAND_PRESENT]) {
        area = (Rect){0, 0, view->canvas.width, view->canvas.height};
        view->top_bar = view->panel = (Rect){0};
        view->bottom_bar =
            cut_bottom(&area, px(view, 46) + put_paragraph(view, inset(area, px(view, 24), 0), TYPE_HEADING,
                                                           COLOR_NONE, scene_caption(scene)));
    }
    view->stage = area;
    area = inset(area, px(view, MARGIN), px(view, MARGIN));
    if (view->chart_count > 0)
        area = place_charts(view, area, scene);

    Camera camera = screen->camera;
    view->scale = fit_panes(view, area, scene) * camera.zoom;
    carom_vector seen = {scene->width / camera.zoom, scene->height / camera.zoom};
    view->corner = carom_add_scaled(camera_middle(camera, scene), seen, -0.5);
    picture->visible = (carom_box){view->corner, carom_add(view->corner, seen)};
    picture->pixel = view->unit / view->scale;
}

bool view_suits(const View *view, const Picture *picture) {
    return view->pane_count == picture->pane_count && view->chart_count == picture->chart_count;
}

static struct Region region_at(const View *view, carom_vector pixel) {
    for (int i = view->region_count - 1; i >= 0; i--)
        if (rect_holds(view->regions[i].rect, pixel))
            return view->regions[i];
    return (struct Region){0};
}

static void paint_caption_bar(View *view, const Scene *scene) {
    Rect bar = inset(view->bottom_bar, px(view, 24), 0);
    fill_rect(&view->canvas, view->bottom_bar, COLOR_WINDOW);
    put_text(view, cut_top(&bar, px(view, 32)), TYPE_TITLE, ALIGN_LEFT, COLOR_TEXT, scene_title(scene));
    put_paragraph(view, bar, TYPE_HEADING, COLOR_MUTED, scene_caption(scene));
}

void view_paint(View *view, const Screen *screen) {
    view->hovered = region_at(view, screen->pointer);
    view->region_count = 0;
    view->painted = screen->scene->type;
    canvas_unclip(&view->canvas);
    fill_rect(&view->canvas, view->stage, COLOR_WINDOW);
    paint_field(view, screen);

    Rect charts = view->charts;
    double gap = px(view, 8);
    double each =
        ((view->charts_in_row ? charts.width : charts.height) + gap) / max_int(view->chart_count, 1);
    for (int i = 0; i < view->chart_count; i++) {
        paint_chart(view, (view->charts_in_row ? cut_left : cut_top)(&charts, each - gap),
                    &screen->picture->charts[i]);
        (view->charts_in_row ? cut_left : cut_top)(&charts, gap);
    }
    if (screen->on[COMMAND_PRESENT]) {
        paint_caption_bar(view, screen->scene);
    } else {
        (screen->on[COMMAND_EDIT]   ? paint_palette
         : screen->on[COMMAND_CODE] ? paint_code
                                    : paint_panel)(view, screen);
        paint_top_bar(view, screen);
        paint_bottom_bar(view, screen);
    }
    paint_floaters(view, screen);
    paint_popup(view, screen);
    paint_tip(view);
    if (screen->on[COMMAND_LIGHT])
        canvas_flip_lightness(&view->canvas);
}

Intent view_intent_at(const View *view, carom_vector pixel) {
    return region_at(view, pixel).intent;
}

carom_vector view_field_point(const View *view, int pane, carom_vector pixel) {
    return carom_scale(carom_subtract(pixel, pane_origin(view, pane < view->pane_count ? pane : 0)),
                       1 / view->scale);
}
