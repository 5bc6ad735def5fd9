/* Describes the lab to the view. */
#include "app/lab/lab.h"

#include "app/files/assets.h"
#include "app/lab/tools/code.h"

Fonts *lab_fonts(Lab *lab) {
    if (!lab->view.fonts)
        lab->view.fonts = fonts_open(lab->font);
    return lab->view.fonts;
}

static void describe(Lab *lab) {
    Screen *screen = &lab->screen;
    screen->scene = lab->scene;
    screen->picture = &lab->picture;
    screen->notice = lab->notice.text;
    screen->oldest = timeline_oldest(&lab->timeline, lab->scene);
    screen->newest = lab->timeline.newest;
    screen->history_seconds = timeline_seconds(lab->scene);
    screen->on[COMMAND_HELP] = screen->popup == POPUP_HELP;
    screen->on[COMMAND_EXAMPLES] = screen->popup == POPUP_EXAMPLES;
    screen->on[COMMAND_TOOLS] = screen->popup == POPUP_TOOLS;
    for (CommandId id = 0; id < COMMAND_COUNT; id++)
        screen->enabled[id] = lab_can(lab, id);
    screen->enabled[COMMAND_LANGUAGE] = fonts_support(lab->view.fonts, CHINESE);
    for (int i = 0; i < screen->example_count; i++) {
        screen->examples[i].scene = lab->previews[i];
        screen->examples[i].subject = example_assets[i].subject;
    }
}

static bool wanted(const Lab *lab, CommandId id) {
    return lab->screen.on[id] && lab->screen.enabled[id];
}

static void fill_picture(Lab *lab) {
    Picture *picture = &lab->picture;
    picture->plain = lab->screen.on[COMMAND_EDIT] || lab->screen.on[COMMAND_CODE];
    scene_draw(lab->scene, picture);
    if (ball_count(lab->scene) > 0)
        draw_path(lab->scene, &lab->traces, picture);
    if (wanted(lab, COMMAND_TRAILS))
        draw_trails(lab->scene, &lab->traces, picture);
    if (wanted(lab, COMMAND_BOUNDS))
        draw_all_bounds(lab->scene, picture);
    if (wanted(lab, COMMAND_CONTACTS))
        draw_contacts(lab->scene, &lab->traces, picture);
    if (wanted(lab, COMMAND_VELOCITIES))
        draw_velocities(lab->scene, picture);
    if (wanted(lab, COMMAND_PLOTS))
        plot_log(&lab->log, lab->scene, picture);
    lab->screen.table.row_count = 0;
    lab->screen.card.title.text[0] = '\0';
    if (!lab->screen.on[COMMAND_CODE] || !lab->inspector.caught)
        inspector_draw(&lab->inspector, lab->scene, picture, &lab->screen.card);
    if (wanted(lab, COMMAND_TABLE))
        ledger_draw(&lab->ledger, lab->scene, picture, &lab->screen.table);
    if (lab->screen.on[COMMAND_EDIT]) {
        picture->remark = T_NONE;
        editor_draw(&lab->editor, lab->scene, picture);
        editor_describe(&lab->editor, lab->scene, &lab->screen.palette);
    }
    if (lab->screen.on[COMMAND_CODE]) {
        picture->chart_count = 0;
        picture->remark = T_NONE;
        code_explain(lab);
    }
}

bool lab_paint(Lab *lab, int width, int height, double blend) {
    if (!lab_fonts(lab) || !canvas_resize(&lab->view.canvas, width, height))
        return false;
    describe(lab);
    lab->picture.blend = blend;
    do { /* twice at most: the picture needs the layout's scale, and the layout the picture's panes */
        view_arrange(&lab->view, &lab->screen, &lab->picture);
        fill_picture(lab);
    } while (!view_suits(&lab->view, &lab->picture));
    view_paint(&lab->view, &lab->screen);
    return true;
}
