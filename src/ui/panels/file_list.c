/* The list of scene files to open: the recent ones, and those in the lab's folder. */
#include "ui/panels/panels.h"

#include "document/scene_file.h"
#include "ui/files.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE = 14 };

static void add_file(void *context, const char *path) {
    Lab *lab = context;
    bool wanted = is_scene_file_name(path) && system_path_kind(path) == PATH_FILE;
    for (int i = 0; i < min_int(lab->files.listed_count, MOST_RECENT); i++)
        wanted = wanted && strcmp(lab->files.listed[i].text, path) != 0;
    Path *files =
        wanted ? realloc(lab->files.listed, ((size_t)lab->files.listed_count + 1) * sizeof *files) : NULL;
    if (files) {
        lab->files.listed = files;
        snprintf(files[lab->files.listed_count++].text, PATH_ROOM, "%s", path);
    }
}

static void list_files(Lab *lab) {
    lab->files.listed_count = lab->focus[POPUP_FILES] = 0;
    for (int i = 0; i < MOST_RECENT; i++)
        add_file(lab, lab->preferences.recent[i]);
    system_list(lab->files.folder, add_file, lab);
}

static void choose(Lab *lab, const Click *click) {
    lab->popup = POPUP_NONE;
    if (click->index < lab->files.listed_count)
        lab_open_file(lab, lab->files.listed[click->index].text);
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
    Rect sheet = open_sheet(view, 560, 66 + 26 * (pages > 1 ? PAGE + 1 : max_int(lab->files.listed_count, 2)),
                            _("Open"));
    if (pages > 1)
        put_text(view, cut_bottom(&sheet, 26), TYPE_SMALL, ALIGN_CENTER, COLOR_MUTED,
                 format_text(_("Page {1} of {2}. The wheel or the arrows show more."),
                             number(page + 1, 0).text, number(pages, 0).text)
                     .text);
    if (lab->files.listed_count == 0)
        put_paragraph(
            view, inset(sheet, 6, 0), TYPE_BODY, COLOR_MUTED,
            format_text(_("There are no saved scenes in {1}. You can also drop a file on the window."),
                        lab->files.folder)
                .text);
    for (int i = page * PAGE; i < min_int(lab->files.listed_count, (page + 1) * PAGE); i++) {
        const char *path = lab->files.listed[i].text;
        Rect row = cut_top(&sheet, 26);
        Phrase folder;
        put_button(view, row, (Click){CLICK_BUTTON, i, .act = choose, .focus = &lab->focus[POPUP_FILES]},
                   NULL, i == lab->focus[POPUP_FILES] ? COLOR_CONTROL : COLOR_NONE);
        row = inset(row, 6, 0);
        put_text(view, cut_left(&row, row.width * 0.55), TYPE_BODY, ALIGN_LEFT, COLOR_TEXT,
                 phrase_of(file_name(path)).text);
        copy_text(folder.text, (size_t)clamp((double)(file_name(path) - path), 1, sizeof folder.text), path);
        put_text(view, row, TYPE_SMALL, ALIGN_RIGHT, COLOR_MUTED, folder.text);
    }
}

const Popup files_popup = {paint, take_key, list_files};
