/* Antialiased drawing into memory. SDL's renderers differ in how they smooth edges, and its software one
 * hardly does; this gives the same pixels in any window and in a headless screenshot. */
#ifndef RENDER_RASTER_H
#define RENDER_RASTER_H

#include "render/draw_list.h"

typedef struct Rect {
    double x, y, width, height;
} Rect;

typedef struct Canvas {
    uint32_t *pixels; /* 0xXXRRGGBB, row by row */
    int width, height;
    int left, top, right, bottom; /* drawing is clipped to these pixels */
    carom_vector origin;          /* the pixel that is at (0, 0) */
    double scale, unit;           /* pixels per unit of position, and per unit of line width */
} Canvas;

/* False without memory, and the canvas is then as it was. */
bool canvas_resize(Canvas *canvas, int width, int height);

void canvas_clip(Canvas *canvas, Rect rect);
Rect canvas_clipping(const Canvas *canvas);

/* To whole pixels. */
void fill_rect(Canvas *canvas, Rect rect, Color color);

/* A convex polygon, clockwise on screen, with everything within `radius` of it: so one corner makes a circle,
 * and two a capsule. The stroke is centred on the outline. */
void paint_shape(Canvas *canvas, const carom_vector *corners, int count, double radius, Style style);

/* An outline of any shape, and then its holes. */
void paint_polygon(Canvas *canvas, const carom_vector *points, const size_t *ring_sizes, size_t ring_count,
                   Style style);

/* An open line, grown by a radius. */
void paint_chain(Canvas *canvas, const carom_vector *points, size_t count, double radius, Style style);

/* `blend` is how far they are from their places a step ago. */
void paint_balls(Canvas *canvas, BallBatch batch, double blend);

/* The stroke lies inside the rectangle. */
void paint_round_rect(Canvas *canvas, Rect rect, double radius, Style style);
void paint_line(Canvas *canvas, carom_vector from, carom_vector to, Color color, double width);
void paint_dashes(Canvas *canvas, carom_vector from, carom_vector to, Color color, double width);
void paint_arrow(Canvas *canvas, carom_vector from, carom_vector to, Color color, double width);

static inline carom_vector to_pixel(const Canvas *canvas, carom_vector at) {
    return carom_add_scaled(canvas->origin, at, canvas->scale);
}

/* `weight` is from 0 to 256. */
static inline uint32_t mixed(uint32_t under, Color over, uint32_t weight) {
    uint32_t red_blue = (over & 0xFF00FF) * weight + (under & 0xFF00FF) * (256 - weight);
    uint32_t green = (over & 0xFF00) * weight + (under & 0xFF00) * (256 - weight);
    return ((red_blue & 0xFF00FF00) | (green & 0xFF0000)) >> 8;
}

/* Safe for any double: far outside the canvas is as good as infinitely far. */
static inline int pixel_floor(double value) {
    return (int)((value > -1e6 ? value < 1e6 ? value : 1e6 : -1e6) + 1e6) - 1000000;
}

static inline Rect inset(Rect rect, double x, double y) {
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline carom_vector rect_center(Rect rect) {
    return carom_xy(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static inline bool rect_holds(Rect rect, carom_vector at) {
    return at.x >= rect.x && at.x < rect.x + rect.width && at.y >= rect.y && at.y < rect.y + rect.height;
}

static inline Rect rect_overlap(Rect a, Rect b) {
    double x = fmax(a.x, b.x);
    double y = fmax(a.y, b.y);
    return (Rect){x, y, fmin(a.x + a.width, b.x + b.width) - x, fmin(a.y + a.height, b.y + b.height) - y};
}

/* Each of these takes a slice off one side of *rect and returns it. */
static inline Rect cut_left(Rect *rect, double width) {
    rect->x += width;
    rect->width -= width;
    return (Rect){rect->x - width, rect->y, width, rect->height};
}

static inline Rect cut_right(Rect *rect, double width) {
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

static inline Rect cut_top(Rect *rect, double height) {
    rect->y += height;
    rect->height -= height;
    return (Rect){rect->x, rect->y - height, rect->width, height};
}

static inline Rect cut_bottom(Rect *rect, double height) {
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

#endif
