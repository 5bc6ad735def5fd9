/* The draw list, in its panes. */
#include "view/panels.h"

#include <stdlib.h>

enum { MOST_LABELS = 48 };

typedef struct Placed {
    Rect rects[MOST_LABELS];
    int count;
} Placed;

static bool is_taken(const Placed *placed, Rect rect) {
    for (int i = 0; i < placed->count; i++) {
        Rect shared = rect_overlap(rect, placed->rects[i]);
        if (shared.width > 0 && shared.height > 0)
            return true;
    }
    return false;
}

/* A label stays inside its pane, and steps aside from earlier ones. */
static void paint_label(View *view, Placed *placed, Rect pane, carom_vector at, const Mark *mark,
                        const char *words) {
    static const carom_vector ways[] = {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    Type type = view->pane_count > 1 ? TYPE_SMALL : TYPE_BODY;
    carom_vector size = {fmin(width_of_text(view, type, words) + px(view, 12), pane.width),
                         face_of(view, type).size + px(view, 8)};
    carom_vector way = ways[mark->side];
    if (!rect_holds(inset(pane, -size.x, -size.x), at) || placed->count == MOST_LABELS)
        return;
    Rect rect = {0, 0, size.x, size.y};
    Rect room = inset(pane, px(view, 4), px(view, 4));
    for (int attempt = 0; attempt < 5; attempt++) {
        double aside = (attempt % 2 ? attempt + 1 : -attempt) * (size.y + 1) / 2 * (way.y < 0 ? -1 : 1);
        rect.x = within(at.x + way.x * (size.x / 2 + px(view, 6)) - size.x / 2, room.x,
                        room.x + room.width - size.x);
        rect.y = within(at.y + way.y * (size.y / 2 + px(view, 6)) - size.y / 2 + aside, room.y,
                        room.y + room.height - size.y);
        if (!is_taken(placed, rect))
            break;
    }
    placed->rects[placed->count++] = rect;
    paint_round_rect(&view->canvas, rect, px(view, 5), solid(faded(COLOR_FIELD, 0xD0)));
    put_text(view, rect, type, ALIGN_CENTER, mark->style.fill, words);
}

static void paint_banner(View *view, Rect pane, carom_vector at, Color color, const char *words) {
    Face face = {4 * (int)within(pane.height / 40, 5, 60), true};
    double width = text_width(view->fonts, face, words);
    Rect backing = {at.x - width / 2, at.y - face.size / 2.0, width, face.size};
    paint_round_rect(&view->canvas, inset(backing, -0.4 * face.size, -0.2 * face.size), px(view, 12),
                     solid(faded(COLOR_FIELD, 0xD8)));
    paint_text(&view->canvas, view->fonts, face, backing.x, at.y, color, words);
}

static void paint_mark(View *view, const Picture *picture, const Mark *mark, Placed *placed) {
    Canvas *canvas = &view->canvas;
    carom_vector origin = pane_origin(view, mark->pane);
    carom_vector from = carom_add_scaled(origin, mark->from, view->scale);
    carom_vector to = carom_add_scaled(origin, mark->to, view->scale);
    const void *extra = picture->store + mark->start;
    Style style = {mark->style.fill, mark->style.stroke, mark->style.width * view->unit};
    carom_vector corners[CAROM_MAX_CORNERS] = {from};
    Polyline path = {extra, mark->count, origin, view->scale};
    switch (mark->kind) {
    case MARK_SHAPE:
        for (size_t i = 0; i < mark->count; i++)
            corners[i] = carom_add_scaled(origin, ((const carom_vector *)extra)[i], view->scale);
        paint_shape(canvas, corners, (int)mark->count, mark->radius * view->scale, style);
        break;
    case MARK_POLYGON:
        paint_polygon(canvas, path, (const size_t *)(path.points + path.count), mark->ring_count, style);
        break;
    case MARK_CHAIN: paint_chain(canvas, path, mark->radius * view->scale, style); break;
    case MARK_LINE: paint_line(canvas, from, to, style.stroke, style.width); break;
    case MARK_DASHES: paint_dashes(canvas, from, to, style.stroke, style.width); break;
    case MARK_ARROW: paint_arrow(canvas, from, to, style.stroke, style.width); break;
    case MARK_DOT:
        paint_shape(canvas, corners, 1, style.width, (Style){style.stroke, COLOR_FIELD, view->unit / 2});
        break;
    case MARK_LABEL: paint_label(view, placed, view->panes[mark->pane], from, mark, extra); break;
    case MARK_BANNER: paint_banner(view, view->panes[mark->pane], from, style.fill, extra); break;
    case MARK_BALLS:
        paint_balls(canvas, *(const BallBatch *)extra, origin, view->scale, picture->blend);
        break;
    }
}

/* The pane's name and its three figures, on one line if there is room and otherwise on two. */
static void paint_caption(View *view, const Picture *picture, int index) {
    Rect pane = view->panes[index];
    Rect row = {pane.x, pane.y - view->caption_height, pane.width, view->caption_height - px(view, 2)};
    const char *title = text(picture->panes[index].title);
    const Word *notes = picture->panes[index].notes;
    bool two_lines = view->caption_height > px(view, 30);
    Rect head = two_lines ? cut_top(&row, row.height / 2)
                          : cut_left(&row, width_of_text(view, TYPE_HEADING, title) + px(view, 8));
    put_text(view, head, two_lines ? TYPE_STRONG : TYPE_HEADING, ALIGN_LEFT, COLOR_TEXT, title);
    Color color = picture->panes[index].troubled ? COLOR_AMBER : COLOR_MUTED;
    if (two_lines)
        put_text(view, head, TYPE_SMALL, ALIGN_RIGHT, color, notes[0].text);
    Phrase line = two_lines ? say(T_TWO_NOTES, notes[1].text, notes[2].text)
                            : say(T_THREE_NOTES, notes[0].text, notes[1].text, notes[2].text);
    put_text(view, row, two_lines ? TYPE_SMALL : TYPE_BODY, two_lines ? ALIGN_LEFT : ALIGN_RIGHT, color,
             line.text);
}

void paint_field(View *view, const Picture *picture) {
    for (int i = 0; i < view->pane_count; i++) {
        fill_rect(&view->canvas, inset(view->panes[i], -1, -1), COLOR_BORDER);
        fill_rect(&view->canvas, view->panes[i], COLOR_FIELD);
        add_region(view, view->panes[i], (Click){CLICK_FIELD, i}, T_NONE);
        if (view->pane_count > 1)
            paint_caption(view, picture, i);
    }
    Placed placed = {.count = 0};
    for (int words = 0; words < 2; words++) { /* words go on top of everything */
        for (const Mark *mark = picture->marks; mark && mark < picture->marks + picture->mark_count; mark++) {
            if ((mark->kind == MARK_LABEL || mark->kind == MARK_BANNER) != words)
                continue;
            canvas_clip(&view->canvas, view->panes[mark->pane]);
            paint_mark(view, picture, mark, &placed);
        }
    }
    canvas_unclip(&view->canvas);
}

void paint_thumbnail(View *view, Rect rect, const Scene *scene) {
    View small = *view;
    small.scale = fmin(rect.width / scene->width, rect.height / scene->height);
    small.corner = carom_xy(0, 0);
    small.unit = view->unit / 2;
    small.panes[0] = inset(rect, floor((rect.width - scene->width * small.scale) / 2),
                           floor((rect.height - scene->height * small.scale) / 2));
    Picture *picture = calloc(1, sizeof *picture);
    if (!picture)
        return;
    picture->blend = 1;
    picture->visible = scene_field(scene);
    picture->pixel = 1 / small.scale;
    scene_draw(scene, picture);
    fill_rect(&small.canvas, rect, COLOR_FIELD);
    canvas_clip(&small.canvas, small.panes[0]);
    for (size_t i = 0; i < picture->mark_count; i++)
        if (picture->marks[i].kind != MARK_LABEL && picture->marks[i].kind != MARK_BANNER)
            paint_mark(&small, picture, &picture->marks[i], NULL);
    picture_free(picture);
    free(picture);
}
