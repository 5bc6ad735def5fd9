#include "app/lab/saving.h"

#include "app/files/output.h"
#include "app/files/scene_file.h"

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

bool save_as(const Lab *lab, SaveKind what, const char *path, bool replace, Phrase *problem) {
    Output output;
    if (!output_open(&output, path, problem))
        return false;
    if (what == SAVE_SCENE ? scene_write(lab->scene, output.file) : write_png(&lab->view.canvas, output.file))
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

void save_under_new_name(Lab *lab, SaveKind what) {
    char path[PATH_ROOM];
    int serial = 0;
    do
        snprintf(path, sizeof path, "%s/carom-%s-%d.%s", lab->folder, lab->scene->type->name, ++serial,
                 what == SAVE_SCENE ? "json" : "png");
    while (system_path_kind(path) != PATH_ABSENT);
    Phrase problem;
    Phrase caveat = what == SAVE_SCENE ? saving_caveat(lab->scene, path) : (Phrase){""};
    if (save_as(lab, what, path, false, &problem))
        lab_notify(lab, caveat.text[0] ? caveat : say(T_SAVED, path),
                   caveat.text[0] ? TONE_WARNING : TONE_DONE);
    else
        lab_notify(lab, problem, TONE_PROBLEM);
}
