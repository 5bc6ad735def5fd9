/* Outlines of any shape. Each edge adds to the pixels that it crosses the area that it sweeps to their right,
 * with a sign for its direction. A running sum along a row is then each pixel's exact coverage. */
#include "render/raster.h"

#include <stdlib.h>

typedef struct Coverage {
    float *changes; /* from one pixel to the next, with two spare at the end of each row */
    int left, top, width, height;
} Coverage;

/* The part of an edge in one row. What lies left or right of the row counts as at its end. */
static void add_to_row(float *row, int width, double from, double to, double height) {
    double low = fmin(from, to);
    double high = fmax(fmax(from, to), low + 1e-6);
    double per_x = height / (high - low);
    row[0] += (float)(high > low ? per_x * (fmin(high, 0) - fmin(low, 0)) : low < 0 ? height : 0);
    for (int x = max_int(pixel_floor(low), 0); x < width && x < high; x++) {
        double start = fmax(low, x);
        double end = fmin(high, x + 1);
        double beyond = (start + end) / 2 - x;
        row[x] += (float)(per_x * (end - start) * (1 - beyond));
        row[x + 1] += (float)(per_x * (end - start) * beyond);
    }
}

static void add_edge(const Coverage *c, carom_vector from, carom_vector to, double sign) {
    carom_vector corner = {c->left, c->top};
    carom_vector a = carom_subtract(from.y < to.y ? from : to, corner);
    carom_vector b = carom_subtract(from.y < to.y ? to : from, corner);
    for (int y = max_int(pixel_floor(a.y), 0); y < c->height && y < b.y && a.y < b.y; y++) {
        double top = fmax(a.y, y);
        double bottom = fmin(b.y, y + 1);
        add_to_row(c->changes + (size_t)y * (size_t)(c->width + 2), c->width,
                   lerp(a, b, (top - a.y) / (b.y - a.y)).x, lerp(a, b, (bottom - a.y) / (b.y - a.y)).x,
                   (bottom - top) * (from.y < to.y ? sign : -sign));
    }
}

static void add_ring(const Canvas *canvas, const Coverage *c, const carom_vector *ring, size_t count,
                     bool is_hole) {
    double area = 0;
    for (size_t i = 1; i + 1 < count; i++)
        area += carom_cross(carom_subtract(ring[i], ring[0]), carom_subtract(ring[i + 1], ring[0]));
    for (size_t i = 0; i < count; i++)
        add_edge(c, to_pixel(canvas, ring[i]), to_pixel(canvas, ring[(i + 1) % count]),
                 (area > 0) == is_hole ? 1 : -1);
}

static void fill_covered(Canvas *canvas, const Coverage *c, Color color) {
    float opacity = (float)(color >> 24) * (256.5F / 255);
    for (int y = 0; y < c->height; y++) {
        const float *changes = c->changes + (size_t)y * (size_t)(c->width + 2);
        uint32_t *pixels = canvas->pixels + (size_t)(c->top + y) * (size_t)canvas->width + c->left;
        float sum = 0;
        for (int x = 0; x < c->width; x++) {
            sum += changes[x];
            if (sum > 0.002F)
                pixels[x] = mixed(pixels[x], color, (uint32_t)((sum < 1 ? sum : 1) * opacity));
        }
    }
}

/* With round ends, so that the corners join. */
static void paint_segment(Canvas *canvas, carom_vector from, carom_vector to, double radius, Color color) {
    paint_shape(canvas, (carom_vector[]){from, to}, 2, radius, solid(color));
}

void paint_polygon(Canvas *canvas, const carom_vector *points, const size_t *ring_sizes, size_t ring_count,
                   Style style) {
    carom_box box = NO_BOX;
    for (size_t i = 0; i < ring_sizes[0]; i++)
        box = box_with(box, to_pixel(canvas, points[i]));
    Coverage c = {.left = max_int(pixel_floor(box.min.x), canvas->left),
                  .top = max_int(pixel_floor(box.min.y), canvas->top)};
    c.width = min_int(pixel_floor(box.max.x) + 1, canvas->right) - c.left;
    c.height = min_int(pixel_floor(box.max.y) + 1, canvas->bottom) - c.top;
    c.changes =
        c.width > 0 && c.height > 0 ? calloc((size_t)(c.width + 2) * (size_t)c.height, sizeof(float)) : NULL;
    for (size_t i = 0, first = 0; c.changes && i < ring_count; first += ring_sizes[i++])
        add_ring(canvas, &c, points + first, ring_sizes[i], i > 0);
    if (c.changes)
        fill_covered(canvas, &c, style.fill);
    free(c.changes);
    for (size_t i = 0; style.width > 0 && i < ring_count; points += ring_sizes[i++])
        for (size_t k = 0; k < ring_sizes[i]; k++)
            paint_segment(canvas, points[k], points[(k + 1) % ring_sizes[i]],
                          style.width * canvas->unit / canvas->scale / 2, style.stroke);
}

/* The whole rim goes under the whole inside, which is made opaque, so that no joint shows. */
void paint_chain(Canvas *canvas, const carom_vector *points, size_t count, double radius, Style style) {
    Color inside = mixed(COLOR_FIELD, style.fill, style.fill >> 24) | 0xFF000000U;
    double rim = style.width * canvas->unit / canvas->scale;
    for (int pass = 0; pass < 1 + (radius > rim); pass++)
        for (size_t i = count > 1; i < count; i++)
            paint_segment(canvas, points[i - (i > 0)], points[i],
                          pass ? radius - rim / 2 : fmax(radius + rim / 2, rim),
                          pass ? inside : style.stroke);
}
