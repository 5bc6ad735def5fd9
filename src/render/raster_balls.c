/* Balls in bulk, by the cheapest method that looks right at their size. */
#include "render/raster.h"

enum { SHADES = 64 };

#define SPECK_RADIUS 0.6 /* pixels */

/* From dark and cool to bright and warm, so that it reads without colour too. */
static void speed_shades(Color shades[SHADES]) {
    const Color *stops = theme->speeds;
    for (uint32_t i = 0; i < SHADES; i++) {
        uint32_t place = i * 3 * 256 / SHADES;
        shades[i] = mixed(stops[place / 256], stops[place / 256 + 1], place % 256) | 0xFF000000U;
    }
}

static inline void paint_small_disc(const Canvas *canvas, float x, float y, float radius, Color color) {
    float edge = radius + 0.5F;
    int right = min_int((int)(x + edge + 0.5F), canvas->right);
    int bottom = min_int((int)(y + edge + 0.5F), canvas->bottom);
    int left = max_int((int)(x - edge + 0.5F), canvas->left);
    for (int row = max_int((int)(y - edge + 0.5F), canvas->top); row < bottom; row++) {
        uint32_t *pixels = canvas->pixels + (ptrdiff_t)row * canvas->width;
        float dy = (float)row + 0.5F - y;
#pragma GCC unroll 1
        for (int column = left; column < right; column++) {
            float dx = (float)column + 0.5F - x;
            int weight = (int)(256 * (edge - sqrtf(dx * dx + dy * dy)));
            pixels[column] = mixed(pixels[column], color, (uint32_t)min_int(max_int(weight, 0), 256));
        }
    }
}

typedef struct Brush {
    Canvas canvas;
    BallBatch batch;
    Color shades[SHADES];
    double shades_per_speed;
} Brush;

static inline Color color_of(const Brush *brush, size_t index) {
    if (brush->batch.speed == 0)
        return (Color)brush->batch.balls[index].tag;
    return brush->shades[(int)clamp(
        carom_length(brush->batch.balls[index].velocity) * brush->shades_per_speed, 0, SHADES - 1)];
}

/* Sets one pixel for each ball smaller than that, from `index` until a larger ball, whose index it returns.
 * Every other ball is darker, or a million would merge into a flat colour in which nothing moves. */
static size_t paint_specks(const Brush *brush, size_t index) {
    enum { AHEAD = 64 };
    const Canvas canvas = brush->canvas;
    const carom_ball *balls = brush->batch.balls;
    const double scale = canvas.scale;
    const double largest = SPECK_RADIUS / scale;
    const carom_vector origin = {canvas.origin.x + 1 - canvas.left, canvas.origin.y + 1 - canvas.top};
    for (size_t count = brush->batch.count; index < count && balls[index].radius < largest; index++) {
#ifdef __GNUC__
        __builtin_prefetch(&balls[index + AHEAD < count ? index + AHEAD : index]);
#endif
        carom_vector at = carom_add_scaled(origin, balls[index].position, scale);
        if (!(fabs(at.x) + fabs(at.y) < 1e9))
            continue;
        unsigned x = (unsigned)((int)at.x - 1); /* the added 1 makes truncation round down */
        unsigned y = (unsigned)((int)at.y - 1);
        if (x >= (unsigned)(canvas.right - canvas.left) || y >= (unsigned)(canvas.bottom - canvas.top))
            continue;
        Color color = color_of(brush, index);
        canvas.pixels[((size_t)y + (size_t)canvas.top) * (size_t)canvas.width + x + (size_t)canvas.left] =
            color - (color >> 2 & 0x3F3F3FU & -(uint32_t)(index & 1));
    }
    return index;
}

void paint_balls(Canvas *canvas, BallBatch batch, double blend) {
    const double scale = canvas->scale;
    Brush brush = {*canvas, batch, .shades_per_speed = batch.speed > 0 ? SHADES / 2.0 / batch.speed : 0};
    speed_shades(brush.shades);
    const carom_vector middle = {(canvas->left + canvas->right) / 2.0, (canvas->top + canvas->bottom) / 2.0};
    const carom_vector half = {(canvas->right - canvas->left) / 2.0, (canvas->bottom - canvas->top) / 2.0};
    for (size_t i = 0; half.x > 0 && half.y > 0 && i < batch.count; i++) {
        if (batch.balls[i].radius < SPECK_RADIUS / scale && (i = paint_specks(&brush, i)) == batch.count)
            return;
        const carom_ball *ball = &batch.balls[i];
        carom_vector place = batch.before ? lerp(batch.before[i], ball->position, blend) : ball->position;
        carom_vector at = to_pixel(&brush.canvas, place);
        double radius = ball->radius * scale;
        if (!(fabs(at.x - middle.x) < half.x + radius + 1 && fabs(at.y - middle.y) < half.y + radius + 1))
            continue;
        bool rimmed = theme->small_rim != COLOR_NONE && radius > 2;
        if (radius < 8 && rimmed)
            paint_small_disc(&brush.canvas, (float)at.x, (float)at.y, (float)radius, theme->small_rim);
        if (radius < 8)
            paint_small_disc(&brush.canvas, (float)at.x, (float)at.y, (float)(radius - 0.5 * rimmed),
                             color_of(&brush, i));
        else /* a dark rim shows where two of one colour overlap */
            paint_shape(canvas, &place, 1, ball->radius, (Style){color_of(&brush, i), theme->rim, 0.75});
    }
}
