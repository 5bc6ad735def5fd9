/* Panning and zooming. */
#include "app/lab/lab.h"

void lab_pan(Lab *lab, carom_vector by) {
    Camera *camera = &lab->screen.camera;
    double half = 0.5 / camera->zoom;
    camera->center.x = within(camera->center.x + by.x / lab->scene->width, half, 1 - half);
    camera->center.y = within(camera->center.y + by.y / lab->scene->height, half, 1 - half);
}

/* From the whole field down to a few balls across. `toward` stays where it is on screen. */
void lab_zoom(Lab *lab, double factor, carom_vector toward) {
    Camera *camera = &lab->screen.camera;
    double before = camera->zoom;
    camera->zoom = within(before * factor, 1, fmax(lab->scene->width / 10, 1));
    carom_vector middle = camera_middle(*camera, lab->scene);
    lab_pan(lab, carom_scale(carom_subtract(toward, middle), 1 - before / camera->zoom));
}
