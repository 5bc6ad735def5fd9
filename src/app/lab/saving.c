#include "app/lab/saving.h"

#include "app/files/output.h"
#include "app/files/scene_file.h"
#include "app/lab/desks.h"
#include "contents/balls.h"

#include <png.h>
#include <stdlib.h>

/* False without memory. Errors of writing stay on the stream. */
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
    return written || ferror(file);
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

bool save_as(const Lab *lab, SaveKind what, const char *path, bool replace, Phrase *problem) {
    Output output;
    if (!output_open(&output, path, problem))
        return false;
    if (what == SAVE_SCENE   ? scene_write(lab->scene, output.file)
        : what == SAVE_BALLS ? write_csv(lab->scene, output.file)
                             : write_png(&lab->view.canvas, output.file))
        return output_finish(&output, replace, problem);
    output_abandon(&output);
    *problem = plainly(T_NO_MEMORY);
    return false;
}

Phrase saving_caveat(const Scene *scene, const char *path) {
    if (!scene_saves_whole(scene))
        return say(T_SAVED_SETTINGS, path, number(MAX_LISTED, 0).text);
    return scene_in_range(scene) ? (Phrase){""} : say(T_SAVED_OUT_OF_RANGE, path, brief(LARGEST, 1).text);
}

static void find_new_name(const Lab *lab, const char *ending, char path[PATH_ROOM]) {
    int serial = 0;
    do
        snprintf(path, PATH_ROOM, "%s/carom-%s-%d.%s", lab->folder, lab->scene->type->name, ++serial, ending);
    while (system_path_kind(path) != PATH_ABSENT);
}

static bool save_and_tell(Lab *lab, SaveKind what, const char *path, bool replace) {
    Phrase problem;
    Phrase caveat = what == SAVE_SCENE ? saving_caveat(lab->scene, path) : (Phrase){""};
    if (!save_as(lab, what, path, replace, &problem)) {
        lab_notify(lab, problem, TONE_PROBLEM);
        return false;
    }
    lab_notify(lab, caveat.text[0] ? caveat : say(T_SAVED, path), caveat.text[0] ? TONE_WARNING : TONE_DONE);
    if (what == SAVE_SCENE) {
        lab_desk(lab, lab->scene->type)->unsaved = false;
        memory_note_file(&lab->memory, path);
    }
    return true;
}

void save_under_new_name(Lab *lab, SaveKind what) {
    char path[PATH_ROOM];
    find_new_name(lab, (const char *[]){"json", "png", "csv"}[what], path);
    save_and_tell(lab, what, path, false);
}

void save_demonstration(Lab *lab, const char *path, bool replace) {
    char *named = lab_desk(lab, lab->scene->type)->path;
    lab->scene->shown = 0;
    for (int i = 0; i < COUNT_OF(shown_commands); i++)
        lab->scene->shown |= (unsigned)lab->screen.on[shown_commands[i]] << i;
    if (save_and_tell(lab, SAVE_SCENE, path, replace) && path != named)
        snprintf(named, PATH_ROOM, "%s", path);
}

void toggle_recording(Lab *lab) {
    Phrase outcome;
    char path[PATH_ROOM];
    bool ok = false;
    if (lab->recorder) {
        ok = recorder_finish(lab->recorder, lab_now(), &outcome);
        lab->recorder = NULL;
        lab_notify(lab, outcome, ok ? TONE_DONE : TONE_PROBLEM);
    } else {
        find_new_name(lab, "gif", path);
        lab->notice.text[0] = '\0';
        if (!(lab->recorder = recorder_open(path, &outcome)))
            lab_notify(lab, outcome, TONE_PROBLEM);
    }
    lab->screen.on[COMMAND_RECORD] = lab->recorder != NULL;
}
