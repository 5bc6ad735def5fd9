#include "ui/view.h"

#include <png.h>
#include <stdlib.h>

static bool write_png(const Canvas *canvas, FILE *file) {
    size_t count = (size_t)canvas->width * (size_t)canvas->height;
    unsigned char *bytes = malloc(3 * count + 1);
    if (!bytes)
        return false;
    for (size_t i = 0; i < 3 * count; i++)
        bytes[i] = (unsigned char)(canvas->pixels[i / 3] >> (16 - 8 * (i % 3)));
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)canvas->width,
                       .height = (png_uint_32)canvas->height,
                       .format = PNG_FORMAT_RGB};
    bool written = png_image_write_to_stdio(&image, file, 0, bytes, 0, NULL);
    free(bytes);
    return written;
}

bool write_screenshot(View *view, Lab *lab, int width, int height, FILE *file) {
    carom_vector pointer = view->pointer;
    view->pointer = NO_POINTER;
    bool painted = paint_lab(view, lab, width, height, 1);
    view->pointer = pointer;
    return painted && write_png(&view->canvas, file);
}

void serve_screenshot(View *view, Lab *lab) {
    if (!lab->requests.screenshot)
        return;
    Canvas last = view->canvas.pixels ? view->canvas : (Canvas){.width = 1280, .height = 720};
    Output output;
    lab->requests.screenshot = false;
    lab_clear_notice(lab);
    bool saved =
        output_open(&output, new_path(lab, lab_scene(lab)->type->name, "png").text, CLASH_RENUMBER) &&
        output_finish(&output, write_screenshot(view, lab, last.width, last.height, output.file));
    lab_notify(lab, output.outcome, saved ? TONE_DONE : TONE_PROBLEM);
}

void record_frame(View *view, Lab *lab, int width, int height, double blend, double seconds) {
    bool begun = view->canvas.pixels;
    view->recorded = true;
    view->bare = !lab->requests.records_window;
    if (paint_lab(view, lab, begun ? view->canvas.width : width, begun ? view->canvas.height : height, blend))
        recorder_add(lab->requests.recorder, &view->canvas, seconds);
}
