#include "ui/export.h"

#include "ui/paint.h"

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

static bool write_balls(Lab *lab, FILE *file) {
    const Scene *scene = lab_scene(lab);
    fputs("ball,x,y,vx,vy,radius,mass\n", file);
    for (size_t i = 0; i < ball_count(scene); i++) {
        carom_ball b = scene_balls(scene)[i];
        const double values[] = {b.position.x, b.position.y, b.velocity.x, b.velocity.y, b.radius, b.mass};
        fprintf(file, "%zu", i);
        for (int k = 0; k < COUNT_OF(values); k++)
            fprintf(file, ",%s", exact_digits(values[k] + 0.0).text);
        fputc('\n', file);
    }
    return true;
}

bool write_screenshot(Lab *lab, int width, int height, FILE *file) {
    carom_vector pointer = lab->view.pointer;
    lab->view.pointer = carom_xy(-1, -1);
    bool painted = lab_paint(lab, width, height, 1);
    lab->view.pointer = pointer;
    return painted && write_png(&lab->view.canvas, file);
}

Path new_path(const Lab *lab, const char *subject, const char *ending) {
    Path path;
    snprintf(path.text, PATH_ROOM, "%.4000s/carom-%s-1.%s", lab->folder, subject, ending);
    take_free_number(path.text);
    return path;
}

bool lab_report(Lab *lab, const Output *output, bool ok) {
    lab_notify(lab, output->outcome, ok ? TONE_DONE : TONE_PROBLEM);
    return ok;
}

static void export_as(Lab *lab, const char *subject, const char *ending,
                      bool (*write)(Lab *lab, FILE *file)) {
    Output output;
    lab_report(lab, &output,
               output_open(&output, new_path(lab, subject, ending).text, CLASH_RENUMBER) &&
                   output_finish(&output, write(lab, output.file)));
}

static bool write_at_last_size(Lab *lab, FILE *file) {
    const Canvas *last =
        lab->view.canvas.pixels ? &lab->view.canvas : &(Canvas){.width = 1280, .height = 720};
    return write_screenshot(lab, last->width, last->height, file);
}

static bool write_logged_counts(Lab *lab, FILE *file) {
    write_counts(&lab->log.counts, lab_scene(lab), file);
    return true;
}

void export_screenshot(Lab *lab) {
    lab->notice.text[0] = '\0';
    export_as(lab, lab_scene(lab)->type->name, "png", write_at_last_size);
}

void export_balls(Lab *lab) {
    export_as(lab, lab_scene(lab)->type->name, "csv", write_balls);
}

void export_counts(Lab *lab) {
    export_as(lab, "counts", "csv", write_logged_counts);
}

/* It is painted apart from the window, so neither a menu nor a change of size gets into it. */
void record_frame(Lab *lab, int width, int height, double blend, double seconds) {
    View view = lab->view;
    const Popup *popup = lab->popup;
    Recorder *recorder = lab->recorder;
    Phrase notice = lab->notice;
    bool caption_only = lab->caption_only;
    if (!lab->records_window) {
        lab->popup = NULL;
        lab->notice.text[0] = '\0';
        lab->caption_only = true;
    }
    lab->recorder = NULL; /* or its sign would be in the picture */
    lab->view.canvas = lab->recorded;
    lab->view.pointer = carom_xy(-1, -1);
    if (lab_paint(lab, lab->recorded.pixels ? lab->recorded.width : width,
                  lab->recorded.pixels ? lab->recorded.height : height, blend))
        recorder_add(recorder, &lab->view.canvas, seconds);
    lab->recorded = lab->view.canvas;
    view.fonts = lab->view.fonts;
    lab->view = view;
    lab->recorder = recorder;
    lab->popup = popup;
    lab->notice = notice;
    lab->caption_only = caption_only;
}

void toggle_recording(Lab *lab, int whole_window) {
    free(lab->recorded.pixels);
    lab->recorded = (Canvas){0};
    lab->records_window = whole_window;
    Phrase outcome = {""};
    bool ok = lab->recorder && recorder_finish(lab->recorder, lab_now(), &outcome);
    lab->recorder = lab->recorder ? NULL
                                  : recorder_open(new_path(lab, lab_scene(lab)->type->name, "gif").text,
                                                  CLASH_RENUMBER, &outcome);
    lab_notify(lab, outcome, ok || lab->recorder ? TONE_DONE : TONE_PROBLEM);
}
