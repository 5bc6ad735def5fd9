#include "ui/commands.h"

static bool write_balls(const void *lab, FILE *file) {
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

static bool export_as(Lab *lab, const char *subject, bool (*write)(const void *lab, FILE *file)) {
    Phrase outcome;
    bool saved = write_file(new_path(lab, subject, "csv").text, CLASH_RENUMBER, write, lab, &outcome);
    lab_notify(lab, outcome, saved ? TONE_DONE : TONE_PROBLEM);
    return saved;
}

static bool write_logged_counts(const void *lab, FILE *file) {
    Snapshot measured = document_measured(lab_document(lab));
    return write_counts(&measured.log.counts, measured.run, file);
}

static bool write_logged_bounces(const void *lab, FILE *file) {
    Snapshot measured = document_measured(lab_document(lab));
    write_bounces(&measured.log.bounces, measured.run, file);
    return true;
}

void export_collisions(Lab *lab) {
    if (export_as(lab, "collisions", write_logged_bounces) &&
        document_measured(lab_document(lab)).log.bounces.full)
        lab_notify(lab,
                   format_text(_("{1}. It has only the first {2} collisions."), lab->notice.words.text,
                               number(MOST_BOUNCES_KEPT, 0).text),
                   TONE_WARNING);
}

void copy_table(Lab *lab) {
    lab_copy(lab, momentum_table_text(lab_meeting(lab), lab_scene(lab)),
             _("The table is on the clipboard, for a spreadsheet."));
}

void export_balls(Lab *lab) {
    export_as(lab, lab_scene(lab)->type->name, write_balls);
}

void export_counts(Lab *lab) {
    export_as(lab, "counts", write_logged_counts);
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
