/* The list of scene files to open: the recent ones, those in a folder, and the folders that can be reached
 * from it. */
#include "ui/panels/panels.h"

#include "document/scene_file.h"
#include "ui/tabs.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE = 13 };

static void add_path(Files *files, const char *path) {
    Path *listed = realloc(files->listed, ((size_t)files->listed_count + 1) * sizeof *listed);
    if (listed) {
        files->listed = listed;
        snprintf(listed[files->listed_count++].text, PATH_ROOM, "%s", path);
    }
}

static void add_file(void *context, const char *path) {
    Files *files = context;
    bool wanted = is_scene_file_name(path) && system_path_kind(path) == PATH_FILE;
    for (int i = 0; i < min_int(files->listed_count, MOST_RECENT); i++)
        wanted = wanted && strcmp(files->listed[i].text, path) != 0;
    if (wanted)
        add_path(files, path);
}

static void add_folder(void *files, const char *path) {
    if (file_name(path)[0] != '.' && system_path_kind(path) == PATH_FOLDER)
        add_path(files, path);
}

/* Only the lab's own folder is listed with the recent files. */
static void browse(Lab *lab, const char *folder) {
    Files *files = &lab->files;
    Path above;
    system_resolve(folder, files->browsed.text);
    files->listed_count = lab->focus[POPUP_FILES] = 0;
    for (int i = 0; i < MOST_RECENT && folder == files->folder; i++)
        add_file(files, lab->preferences.recent[i]);
    system_list(files->browsed.text, add_file, files);
    snprintf(above.text, PATH_ROOM, "%.4100s/..", files->browsed.text);
    add_path(files, above.text);
    system_list(files->browsed.text, add_folder, files);
}

static void list_files(Lab *lab) {
    browse(lab, lab->files.folder);
}

static void choose(Lab *lab, const Click *click) {
    if (click->index >= lab->files.listed_count)
        return;
    Path path = lab->files.listed[click->index];
    if (system_path_kind(path.text) == PATH_FOLDER)
        browse(lab, path.text);
    else
        lab_open_file(lab, path.text);
}

static bool take_key(Lab *lab, Key key) {
    int pages = (key == KEY_PAGE_DOWN || key == KEY_RIGHT) - (key == KEY_PAGE_UP || key == KEY_LEFT);
    int focus = lab->focus[POPUP_FILES] + (key == KEY_DOWN) - (key == KEY_UP) + PAGE * pages;
    lab->focus[POPUP_FILES] = max_int(min_int(focus, lab->files.listed_count - 1), 0);
    if (key == KEY_ENTER)
        choose(lab, &(Click){.index = lab->focus[POPUP_FILES]});
    return key != KEY_ESCAPE;
}

static void paint(View *view, Lab *lab) {
    int page = lab->focus[POPUP_FILES] / PAGE;
    int pages = (lab->files.listed_count + PAGE - 1) / PAGE;
    Rect sheet = open_sheet(view, 560, 92 + 26 * (PAGE + 1), _("Open"));
    put_text(view, inset(cut_top(&sheet, 26), 6, 0), TYPE_BODY, ALIGN_LEFT, COLOR_MUTED,
             lab->files.browsed.text);
    if (pages == 1)
        put_text(view, cut_bottom(&sheet, 26), TYPE_SMALL, ALIGN_CENTER, COLOR_MUTED,
                 _("You can also drop a file on the window."));
    else
        put_text(view, cut_bottom(&sheet, 26), TYPE_SMALL, ALIGN_CENTER, COLOR_MUTED,
                 format_text(_("Page {1} of {2}. The wheel or the arrows show more."),
                             number(page + 1, 0).text, number(pages, 0).text)
                     .text);
    for (int i = page * PAGE; i < min_int(lab->files.listed_count, (page + 1) * PAGE); i++) {
        const char *path = lab->files.listed[i].text;
        Rect row = cut_top(&sheet, 26);
        Phrase folder;
        put_button(view, row, (Click){CLICK_BUTTON, i, .act = choose, .focus = &lab->focus[POPUP_FILES]},
                   NULL, i == lab->focus[POPUP_FILES] ? COLOR_CONTROL : COLOR_NONE);
        row = inset(row, 6, 0);
        if (system_path_kind(path) == PATH_FOLDER) {
            bool above = strcmp(file_name(path), "..") == 0;
            put_text(view, row, TYPE_BODY, ALIGN_LEFT, COLOR_BLUE,
                     above ? _("↑ The folder above") : format_text("{1}/", file_name(path)).text);
            continue;
        }
        put_text(view, cut_left(&row, row.width * 0.55), TYPE_BODY, ALIGN_LEFT, COLOR_TEXT, file_name(path));
        copy_text(folder.text, (size_t)clamp((double)(file_name(path) - path), 1, sizeof folder.text), path);
        put_text(view, row, TYPE_SMALL, ALIGN_RIGHT, COLOR_MUTED, folder.text);
    }
}

const Popup files_popup = {paint, take_key, list_files};
