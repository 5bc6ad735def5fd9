#include "ui/export.h"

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

Path new_path(const Lab *lab, const char *subject, const char *ending) {
    Path path;
    snprintf(path.text, PATH_ROOM, "%.4000s/carom-%s-1.%s", lab->files.folder, subject, ending);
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

static bool write_logged_counts(Lab *lab, FILE *file) {
    write_counts(&lab->log.counts, lab_scene(lab), file);
    return true;
}

void export_balls(Lab *lab) {
    export_as(lab, lab_scene(lab)->type->name, "csv", write_balls);
}

void export_counts(Lab *lab) {
    export_as(lab, "counts", "csv", write_logged_counts);
}

void toggle_recording(Lab *lab, int whole_window) {
    Requests *requests = &lab->requests;
    Phrase outcome = {""};
    bool ok = false;
    if (requests->recorder) {
        ok = recorder_finish(requests->recorder, lab_now(), &outcome);
        requests->recorder = NULL;
    } else {
        Path path = new_path(lab, lab_scene(lab)->type->name, "gif");
        requests->recorder = recorder_open(path.text, CLASH_RENUMBER, &outcome);
        requests->records_window = whole_window;
        ok = requests->recorder;
    }
    lab_notify(lab, outcome, ok ? TONE_DONE : TONE_PROBLEM);
}
