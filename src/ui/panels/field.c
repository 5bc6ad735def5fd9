/* The draw list, in its panes. */
#include "ui/panels/panels.h"

enum { MOST_LABELS = 96 };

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

/* A label stays inside its pane, and steps aside from earlier ones. With nowhere to go it is left out. */
static void paint_label(View *view, Placed *placed, Rect pane, carom_vector at, const DrawCommand *command,
                        const char *words) {
    static const carom_vector ways[] = {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    bool small = view->pane_count > 1 || pane.width < 400;
    Type type = command->kind == DRAW_HEADING ? small ? TYPE_STRONG : TYPE_TITLE
                : small                       ? TYPE_SMALL
                                              : TYPE_BODY;
    carom_vector size = {fmin(width_of_text(view, type, words) + 12, pane.width),
                         face_of(view, type).size + 8};
    carom_vector way = ways[command->side];
    if (!rect_holds(inset(pane, -size.x, -size.x), at) || placed->count == MOST_LABELS)
        return;
    Rect rect = {0, 0, size.x, size.y};
    Rect room = inset(pane, 4, 4);
    for (int attempt = 0; attempt < 5; attempt++) {
        double aside = (attempt % 2 ? attempt + 1 : -attempt) * (size.y + 1) / 2 * (way.y < 0 ? -1 : 1);
        rect.x = clamp(at.x + way.x * (size.x / 2 + 6) - size.x / 2, room.x, room.x + room.width - size.x);
        rect.y = clamp(at.y + way.y * (size.y / 2 + 6) - size.y / 2 + aside, room.y,
                       room.y + room.height - size.y);
        if (!is_taken(placed, rect))
            break;
    }
    if (is_taken(placed, rect))
        return;
    placed->rects[placed->count++] = rect;
    paint_round_rect(&view->canvas, rect, 5, solid(faded(COLOR_FIELD, 0xD0)));
    put_text(view, rect, type, ALIGN_CENTER, command->style.fill, words);
}

static void paint_figure(View *view, carom_vector at, Color color, const char *words) {
    double width = width_of_text(view, TYPE_SMALL, words) + 2;
    Rect rect = {at.x - width / 2, at.y - 16, width, 13};
    fill_rect(&view->canvas, rect, faded(COLOR_FIELD, 0xB0));
    put_text(view, rect, TYPE_SMALL, ALIGN_CENTER, color, words);
}

static void paint_banner(View *view, Rect pane, carom_vector at, Color color, const char *words) {
    Face face = {4 * (int)clamp(pane.height / 40, 5, 60), FONT_BOLD, view->canvas.unit};
    double width = text_width(view->fonts, face, words);
    Rect backing = {at.x - width / 2, at.y - face.size / 2.0, width, face.size};
    paint_round_rect(&view->canvas, inset(backing, -0.4 * face.size, -0.2 * face.size), 12,
                     solid(faded(COLOR_FIELD, 0xD8)));
    paint_text(&view->canvas, view->fonts, face, backing.x, at.y, color, words);
}

/* A canvas that takes places in the field, for a pane whose top left corner shows `corner`. */
static Canvas field_canvas(const View *view, Rect pane, carom_vector corner, double scale) {
    Canvas canvas = view->canvas;
    canvas_clip(&canvas, pane);
    canvas.origin = to_pixel(&canvas, carom_add_scaled(carom_xy(pane.x, pane.y), corner, -scale));
    canvas.scale *= scale;
    return canvas;
}

/* All but words. */
static void paint_commands(Canvas *canvas, const DrawList *drawing, int pane) {
    for (const DrawCommand *command = NULL; (command = next_draw_command(drawing, command));) {
        const carom_vector *points = command->points;
        const void *extra = points + command->count;
        switch (command->pane == pane ? command->kind : DRAW_NOTHING) {
        case DRAW_SHAPE:
            paint_shape(canvas, points, (int)command->count, command->radius, command->style);
            break;
        case DRAW_BLOCK:
            fill_rect(canvas,
                      (Rect){points[0].x, points[0].y, points[1].x - points[0].x, points[1].y - points[0].y},
                      command->style.fill);
            break;
        case DRAW_POLYGON: paint_polygon(canvas, points, extra, command->ring_count, command->style); break;
        case DRAW_CHAIN: paint_chain(canvas, points, command->count, command->radius, command->style); break;
        case DRAW_LINE:
            paint_line(canvas, points[0], points[1], command->style.fill, command->style.width);
            break;
        case DRAW_DASHES: paint_dashes(canvas, points[0], points[1], command->style.fill, 1.25); break;
        case DRAW_ARROW: paint_arrow(canvas, points[0], points[1], command->style.fill, 2); break;
        case DRAW_BALLS: paint_balls(canvas, *(const BallBatch *)extra, drawing->blend); break;
        default: break;
        }
    }
}

/* The pane's name and up to three numbers, on one line if there is room and otherwise on two. */
static void paint_caption(View *view, const DrawList *drawing, int index) {
    Rect pane = view->panes[index];
    Rect row = {pane.x, pane.y - view->caption_height, pane.width, view->caption_height - 2};
    const char *title = drawing->panes[index].title;
    const Word *notes = drawing->panes[index].notes;
    bool two_lines = view->caption_height > 30;
    Rect head = two_lines ? cut_top(&row, row.height / 2)
                          : cut_left(&row, width_of_text(view, TYPE_HEADING, title) + 8);
    put_text(view, head, two_lines ? TYPE_STRONG : TYPE_HEADING, ALIGN_LEFT, COLOR_TEXT, title);
    Color color = drawing->panes[index].troubled ? COLOR_AMBER : COLOR_MUTED;
    if (two_lines)
        put_text(view, head, TYPE_SMALL, ALIGN_RIGHT, color, notes[0].text);
    Phrase line = {""};
    for (int i = two_lines ? 1 : 0; i < 3; i++)
        add_note(&line, notes[i].text);
    put_text(view, row, two_lines ? TYPE_SMALL : TYPE_BODY, two_lines ? ALIGN_LEFT : ALIGN_RIGHT, color,
             line.text);
}

void paint_field(View *view, const DrawList *drawing) {
    for (int i = 0; i < view->pane_count; i++) {
        fill_rect(&view->canvas, inset(view->panes[i], -hairline(view), -hairline(view)), COLOR_BORDER);
        fill_rect(&view->canvas, view->panes[i], COLOR_FIELD);
        add_region(view, view->panes[i], (Click){CLICK_FIELD, i}, NULL);
        paint_commands((Canvas[]){field_canvas(view, view->panes[i], view->corner, view->scale)}, drawing, i);
        if (view->pane_count > 1)
            paint_caption(view, drawing, i);
    }
    Placed placed = {.count = 0}; /* words go on top of everything */
    for (const DrawCommand *command = NULL; (command = next_draw_command(drawing, command));) {
        if (command->kind < DRAW_LABEL || command->kind > DRAW_BANNER)
            continue;
        Rect pane = view->panes[command->pane];
        carom_vector at = carom_add_scaled(pane_origin(view, command->pane), command->points[0], view->scale);
        canvas_clip(&view->canvas, pane);
        const char *words = (const char *)(command->points + 1);
        if (command->kind == DRAW_BANNER)
            paint_banner(view, pane, at, command->style.fill, words);
        else if (command->kind == DRAW_FIGURE)
            paint_figure(view, at, command->style.fill, words);
        else
            paint_label(view, &placed, pane, at, command, words);
    }
    canvas_clip(&view->canvas, view->window);
}

void paint_thumbnail(View *view, Rect rect, const Scene *scene) {
    static DrawList drawing;
    double scale = fmin(rect.width / scene->width, rect.height / scene->height);
    Rect pane = inset(rect, floor((rect.width - scene->width * scale) / 2),
                      floor((rect.height - scene->height * scale) / 2));
    Canvas canvas = field_canvas(view, pane, carom_xy(0, 0), scale);
    canvas.unit /= 2;
    drawing = (DrawList){.blend = 1, .visible = scene_field(scene), .pixel = 0.5 / scale};
    scene_draw(scene, &drawing);
    fill_rect(&view->canvas, rect, COLOR_FIELD);
    paint_commands(&canvas, &drawing, 0);
    draw_list_free(&drawing);
}
