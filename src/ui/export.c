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

static bool write_csv(const Scene *scene, FILE *file) {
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

void export_screenshot(Lab *lab) {
    Output output;
    const Canvas *last =
        lab->view.canvas.pixels ? &lab->view.canvas : &(Canvas){.width = 1280, .height = 720};
    lab->notice.text[0] = '\0';
    lab_report(lab, &output,
               output_open(&output, new_path(lab, lab_scene(lab)->type->name, "png").text, CLASH_RENUMBER) &&
                   output_finish(&output, write_screenshot(lab, last->width, last->height, output.file)));
}

void export_balls(Lab *lab) {
    Output output;
    lab_report(lab, &output,
               output_open(&output, new_path(lab, lab_scene(lab)->type->name, "csv").text, CLASH_RENUMBER) &&
                   output_finish(&output, write_csv(lab_scene(lab), output.file)));
}

void export_counts(Lab *lab) {
    Output output;
    bool opened = output_open(&output, new_path(lab, "counts", "csv").text, CLASH_RENUMBER);
    if (opened)
        write_counts(&lab->log.counts, lab_scene(lab), output.file);
    lab_report(lab, &output, opened && output_finish(&output, true));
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
    lab->view.canvas = lab->film;
    lab->view.pointer = carom_xy(-1, -1);
    if (lab_paint(lab, lab->film.pixels ? lab->film.width : width,
                  lab->film.pixels ? lab->film.height : height, blend))
        recorder_add(recorder, &lab->view.canvas, seconds);
    lab->film = lab->view.canvas;
    view.fonts = lab->view.fonts;
    lab->view = view;
    lab->recorder = recorder;
    lab->popup = popup;
    lab->notice = notice;
    lab->caption_only = caption_only;
}

void toggle_recording(Lab *lab, int whole_window) {
    free(lab->film.pixels);
    lab->film = (Canvas){0};
    lab->records_window = whole_window;
    Phrase outcome = {""};
    bool ok = lab->recorder && recorder_finish(lab->recorder, lab_now(), &outcome);
    lab->recorder = lab->recorder ? NULL
                                  : recorder_open(new_path(lab, lab_scene(lab)->type->name, "gif").text,
                                                  CLASH_RENUMBER, &outcome);
    lab_notify(lab, outcome, ok || lab->recorder ? TONE_DONE : TONE_PROBLEM);
}
