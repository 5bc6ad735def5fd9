/* Balls in bulk, by the cheapest method that looks right at their size. */
#include "view/widgets.h"

enum { SHADES = 64 };

/* From dark and cool to bright and warm, so that it reads without colour too. */
static void speed_shades(Color shades[SHADES]) {
    static const Color stops[] = {0xFF2D4BA8U, 0xFF4FB4E8U, COLOR_AMBER, 0xFFFFF6E0U};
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

void paint_balls(Canvas *canvas, BallBatch batch, carom_vector origin, double scale, double blend) {
    Color shades[SHADES];
    speed_shades(shades);
    double per_speed = batch.speed > 0 ? SHADES / 2.0 / batch.speed : 0;
    const Canvas target = *canvas;
    const carom_vector middle = {(target.left + target.right) / 2.0, (target.top + target.bottom) / 2.0};
    const carom_vector half = {(target.right - target.left) / 2.0, (target.bottom - target.top) / 2.0};
    for (size_t i = 0; i < batch.count; i++) {
        const carom_ball *ball = &batch.balls[i];
        carom_vector at = carom_add_scaled(
            origin, batch.before ? between(batch.before[i], ball->position, blend) : ball->position, scale);
        double radius = ball->radius * scale;
        bool speck = radius < 0.6;
        double reach = speck ? -0.01 : radius + 1;
        if (!(fabs(at.x - middle.x) < half.x + reach && fabs(at.y - middle.y) < half.y + reach))
            continue;
        Color color = batch.colors
                          ? batch.colors[i]
                          : shades[(int)within(carom_length(ball->velocity) * per_speed, 0, SHADES - 1)];
        if (speck)
            target.pixels[(ptrdiff_t)at.y * target.width + (ptrdiff_t)at.x] = color;
        else if (radius < 8)
            paint_small_disc(&target, (float)at.x, (float)at.y, (float)radius, color);
        else /* a dark rim shows where two of one colour overlap */
            paint_shape(canvas, (carom_vector[]){at}, 1, radius,
                        (Style){color, faded(COLOR_FIELD, 0x70), 0.75});
    }
}
