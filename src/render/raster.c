/* A pixel's coverage is clamp(0.5 - its signed distance from the outline). */
#include "render/raster.h"

#include <stdlib.h>

bool canvas_resize(Canvas *canvas, int width, int height) {
    if (width != canvas->width || height != canvas->height) {
        uint32_t *pixels = calloc((size_t)width * (size_t)height + 1, sizeof *pixels);
        if (!pixels)
            return false;
        free(canvas->pixels);
        *canvas = (Canvas){pixels, width, height, 0, 0, width, height, .scale = 1, .unit = 1};
    }
    return true;
}

void canvas_clip(Canvas *canvas, Rect rect) {
    carom_vector from = to_pixel(canvas, carom_xy(rect.x, rect.y));
    carom_vector to = to_pixel(canvas, carom_xy(rect.x + rect.width, rect.y + rect.height));
    canvas->left = max_int(pixel_floor(from.x + 0.5), 0);
    canvas->top = max_int(pixel_floor(from.y + 0.5), 0);
    canvas->right = min_int(pixel_floor(to.x + 0.5), canvas->width);
    canvas->bottom = min_int(pixel_floor(to.y + 0.5), canvas->height);
}

Rect canvas_clipping(const Canvas *c) {
    return (Rect){c->left / c->scale, c->top / c->scale, (c->right - c->left) / c->scale,
                  (c->bottom - c->top) / c->scale};
}

static uint32_t *row_of(const Canvas *canvas, int y) {
    return canvas->pixels + (size_t)y * (size_t)canvas->width;
}

static void fill_run(uint32_t *row, int from, int to, Color color) {
    uint32_t alpha = color >> 24;
    if (alpha == 0xFF)
        for (int x = from; x < to; x++)
            row[x] = color;
    else if (alpha > 0)
        for (int x = from; x < to; x++)
            row[x] = mixed(row[x], color, alpha);
}

static inline void cover(uint32_t *pixel, Color color, double coverage) {
    if (coverage > 0)
        *pixel =
            mixed(*pixel, color, (uint32_t)((coverage < 1 ? coverage : 1) * (color >> 24) * (256.5 / 255)));
}

void fill_rect(Canvas *canvas, Rect rect, Color color) {
    Canvas area = *canvas;
    canvas_clip(&area, rect);
    for (int y = max_int(area.top, canvas->top); y < min_int(area.bottom, canvas->bottom); y++)
        fill_run(row_of(canvas, y), max_int(area.left, canvas->left), min_int(area.right, canvas->right),
                 color);
}

typedef struct Core {
    int count;
    carom_vector corners[CAROM_MAX_CORNERS]; /* in pixels */
    carom_vector along[CAROM_MAX_CORNERS];   /* each edge's direction */
    double length[CAROM_MAX_CORNERS];
} Core;

static inline double distance_to(const Core *core, carom_vector point) {
    if (core->count == 1)
        return carom_length(carom_subtract(point, core->corners[0]));
    int nearest = 0;
    double height = -INFINITY;
    for (int i = 0; i < core->count; i++) {
        double beyond = carom_cross(carom_subtract(point, core->corners[i]), core->along[i]);
        nearest = beyond > height ? i : nearest;
        height = beyond > height ? beyond : height;
    }
    if (height < 0)
        return height;
    double along = carom_dot(carom_subtract(point, core->corners[nearest]), core->along[nearest]);
    double past = along < 0 ? along : along > core->length[nearest] ? along - core->length[nearest] : 0;
    return past == 0 ? height : sqrt(past * past + height * height);
}

/* If a pixel is d from the outline, the next d pixels are on the same side of it. They are filled or skipped
 * together, so a row needs only a few distances. */
void paint_shape(Canvas *canvas, const carom_vector *corners, int count, double radius, Style style) {
    Core core = {.count = count};
    for (int i = 0; i < count; i++)
        core.corners[i] = to_pixel(canvas, corners[i]);
    corners = core.corners;
    radius *= canvas->scale;
    carom_box box = {corners[0], corners[0]};
    for (int i = 0; i < count && count > 1; i++) {
        carom_vector edge = carom_subtract(corners[(i + 1) % count], corners[i]);
        core.length[i] = carom_length(edge);
        core.along[i] = core.length[i] > 1e-9 ? carom_scale(edge, 1 / core.length[i])
                                              : carom_direction(360.0 * i / count);
        box = box_with(box, corners[i]);
    }
    double edge = style.width * canvas->unit / 2 + 0.5;
    double reach = radius + edge;
    int left = max_int(pixel_floor(box.min.x - reach), canvas->left);
    int right = min_int(pixel_floor(box.max.x + reach) + 1, canvas->right);
    int bottom = min_int(pixel_floor(box.max.y + reach) + 1, canvas->bottom);
    for (int y = max_int(pixel_floor(box.min.y - reach), canvas->top); y < bottom; y++) {
        uint32_t *row = row_of(canvas, y);
        for (int x = left; x < right;) {
            double distance = distance_to(&core, carom_xy(x + 0.5, y + 0.5)) - radius;
            if (fabs(distance) < edge) {
                cover(&row[x], style.fill, 0.5 - distance);
                cover(&row[x++], style.stroke, edge - fabs(distance));
                continue;
            }
            int end = min_int(x + 1 + max_int(pixel_floor(fabs(distance) - edge), 0), right);
            if (distance < 0)
                fill_run(row, x, end, style.fill);
            x = end;
        }
    }
}

/* Between its corners, every row or column of a rounded rectangle is the same: those are plain fills. */
void paint_round_rect(Canvas *canvas, Rect rect, double radius, Style style) {
    double s = canvas->scale;
    rect = (Rect){round(rect.x * s) / s, round(rect.y * s) / s,
                  (round((rect.x + rect.width) * s) - round(rect.x * s)) / s,
                  (round((rect.y + rect.height) * s) - round(rect.y * s)) / s};
    if (rect.width <= 0 || rect.height <= 0)
        return;
    style.width = round(style.width * s) / s;
    radius = fmin(fmax(radius, style.width), fmin(rect.width, rect.height) / 2);
    Rect core = inset(rect, radius, radius);
    carom_vector corners[] = {{core.x, core.y},
                              {core.x + core.width, core.y},
                              {core.x + core.width, core.y + core.height},
                              {core.x, core.y + core.height}};
    double cap = fmin(ceil(radius * s), floor(rect.width * s / 2)) / s;
    Canvas end = *canvas;
    end.right = min_int(canvas->right, pixel_floor((rect.x + cap) * s + 0.5));
    paint_shape(&end, corners, 4, radius - style.width / 2, style);
    end = *canvas;
    end.left = max_int(canvas->left, pixel_floor((rect.x + rect.width - cap) * s + 0.5));
    paint_shape(&end, corners, 4, radius - style.width / 2, style);

    Rect middle = inset(rect, cap, 0);
    fill_rect(canvas, middle, style.fill);
    fill_rect(canvas, cut_top(&middle, style.width), style.stroke);
    fill_rect(canvas, cut_bottom(&middle, style.width), style.stroke);
}

/* Walks the longer axis, covering the few pixels across it. A `dash` of 0 draws it whole. */
static void stroke_line(Canvas *canvas, carom_vector from, carom_vector to, Color color, double width,
                        double dash) {
    from = to_pixel(canvas, from);
    to = to_pixel(canvas, to);
    bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    carom_vector a = steep ? carom_xy(from.y, from.x) : from;
    carom_vector b = steep ? carom_xy(to.y, to.x) : to;
    double length = carom_length(carom_subtract(b, a));
    if (!(length > 1e-6))
        return;
    carom_vector along = carom_scale(carom_subtract(b, a), 1 / length);
    double edge = width / 2 + 0.5;
    double spread = edge / fabs(along.x);
    double slope = along.y / along.x;
    int end = min_int(pixel_floor(fmax(a.x, b.x) + edge) + 1, steep ? canvas->bottom : canvas->right);
    for (int u = max_int(pixel_floor(fmin(a.x, b.x) - edge), steep ? canvas->top : canvas->left); u < end;
         u++) {
        double middle = a.y + (u + 0.5 - a.x) * slope;
        int last = min_int(pixel_floor(middle + spread + 0.5), steep ? canvas->right : canvas->bottom);
        for (int v = max_int(pixel_floor(middle - spread + 0.5), steep ? canvas->left : canvas->top);
             v < last; v++) {
            carom_vector offset = {u + 0.5 - a.x, v + 0.5 - a.y};
            double travelled = carom_dot(offset, along);
            double inside = (travelled < length - travelled ? travelled : length - travelled) + 0.5;
            double coverage =
                (edge - fabs(carom_cross(offset, along))) * (inside < 1 ? inside > 0 ? inside : 0 : 1);
            if (dash == 0 || fmod(travelled + 0.5, 2 * dash) < 1.1 * dash)
                cover(steep ? &row_of(canvas, u)[v] : &row_of(canvas, v)[u], color, coverage);
        }
    }
}

void paint_line(Canvas *canvas, carom_vector from, carom_vector to, Color color, double width) {
    stroke_line(canvas, from, to, color, width * canvas->unit, 0);
}

void paint_dashes(Canvas *canvas, carom_vector from, carom_vector to, Color color, double width) {
    stroke_line(canvas, from, to, color, width * canvas->unit, 4 * width * canvas->unit);
}

void paint_arrow(Canvas *canvas, carom_vector from, carom_vector to, Color color, double width) {
    double length = carom_length(carom_subtract(to, from));
    double thin = canvas->unit / canvas->scale; /* a line width of 1, as a length */
    if (!(length > 1.5 * thin))
        return;
    double head = fmin(5 * width * thin, 0.6 * length);
    carom_vector along = carom_scale(carom_subtract(to, from), 1 / length);
    carom_vector neck = carom_add_scaled(to, along, -head);
    carom_vector wing = carom_scale(carom_xy(-along.y, along.x), 0.45 * head);
    paint_line(canvas, from, carom_add_scaled(neck, along, thin), color, fmin(width, head / thin / 2.5));
    paint_shape(canvas, (carom_vector[]){to, carom_add(neck, wing), carom_subtract(neck, wing)}, 3, 0,
                solid(color));
}
