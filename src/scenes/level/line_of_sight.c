#include "scenes/level/parts.h"

enum { RAYS = 1440 };

void draw_line_of_sight(DrawList *drawing, const Scene *scene, carom_vector eye) {
    carom_space *space = NULL;
    if (bodies_space(bodies_of(scene), scene->step, &space) != CAROM_OK)
        return;
    carom_vector *ends = draw_polygon(drawing, &(size_t){RAYS}, 1, solid(faded(COLOR_AMBER, 0x24)));
    for (int i = 0; ends && i < RAYS; i++) {
        carom_vector ray = carom_scale(carom_direction(360.0 * i / RAYS), scene->width + scene->height);
        carom_space_hit hit = {.time = 1};
        carom_space_ray_cast(space, eye, ray, (carom_filter){LAYER_FIXED, 0}, &hit);
        ends[i] = carom_add_scaled(eye, ray, hit.time);
    }
}
