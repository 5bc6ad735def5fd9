#include "ui/paint.h"

#include "ui/code_view.h"
#include "ui/panels/panels.h"

enum { NARROWEST_TABLE = 440 };

/* The scene, and then whatever watches it. */
static void fill_drawing(Lab *lab) {
    const Scene *scene = lab_scene(lab);
    DrawList *drawing = &lab->drawing;
    bool balls = ball_count(scene) > 0;
    drawing->plain = lab->sidebar != SIDEBAR_SCENE;
    scene_draw(scene, drawing);
    draw_path(scene, &lab->trails, drawing);
    if (lab_shows(lab, SHOW_TRAILS))
        draw_trails(scene, &lab->trails, drawing);
    if (lab_shows(lab, SHOW_BOUNDS))
        draw_all_bounds(scene, drawing);
    if (lab_shows(lab, SHOW_CONTACTS))
        draw_contacts(scene, &lab->trails, drawing);
    if (lab_shows(lab, SHOW_VELOCITIES))
        draw_velocities(scene, drawing);
    if (lab_shows(lab, SHOW_PLOTS) && balls)
        plot_log(&lab->log, scene, drawing);
    lab->card.title.text[0] = '\0';
    lab->card.row_count = lab->table.row_count = 0;
    if (lab->sidebar != SIDEBAR_CODE || !lab->inspector.caught)
        inspector_draw(&lab->inspector, scene, drawing, &lab->card);
    if (lab_shows(lab, SHOW_TABLE) && momentum_table_suits(scene) && lab->view.stage.width >= NARROWEST_TABLE)
        momentum_table_draw(&lab->log, scene, !lab->inspector.caught, drawing, &lab->table);
    drawing->remark = drawing->plain ? T_NONE : drawing->remark;
    drawing->chart_count = drawing->plain ? 0 : drawing->chart_count;
    if (lab->sidebar == SIDEBAR_EDITOR)
        editor_draw(&lab->editor, scene, drawing);
    if (lab->sidebar == SIDEBAR_CODE)
        code_explain(lab);
}

static void paint_caption_bar(View *view, const Scene *scene) {
    Rect bar = inset(view->bottom_bar, 24, 0);
    fill_rect(&view->canvas, view->bottom_bar, COLOR_WINDOW);
    put_text(view, cut_top(&bar, 32), TYPE_TITLE, ALIGN_LEFT, COLOR_TEXT, scene_title(scene));
    put_paragraph(view, bar, TYPE_HEADING, COLOR_MUTED, caption_to_project(scene));
}

static void paint_controls(View *view, const Lab *lab) {
    static void (*const sidebars[])(View * view, const Lab *lab) = {[SIDEBAR_SCENE] = paint_scene_sidebar,
                                                                    [SIDEBAR_EDITOR] = paint_editor_sidebar,
                                                                    [SIDEBAR_CODE] = paint_code_sidebar};
    fill_rect(&view->canvas, view->sidebar, COLOR_PANEL);
    fill_rect(&view->canvas, (Rect){view->sidebar.x, view->sidebar.y, hairline(view), view->sidebar.height},
              COLOR_BORDER);
    (lab_trying(lab) ? paint_try_sidebar : sidebars[lab->sidebar])(view, lab);
    paint_top_bar(view, lab);
    paint_bottom_bar(view, lab);
}

bool lab_paint(Lab *lab, int width, int height, double blend) {
    View *view = &lab->view;
    if (!lab_fonts(lab) || !canvas_resize(&view->canvas, width, height))
        return false;
    theme = lab->preferences.light ? &light_theme : &dark_theme;
    lab->drawing.blend = blend;
    do { /* twice at most: the picture needs the layout's scale, and the layout the picture's panes */
        lay_out(view, lab);
        fill_drawing(lab);
    } while (!layout_fits(view, lab));

    view->hovered = region_at(view, view->pointer);
    view->region_count = 0;
    view->painted = lab_scene(lab)->type;
    fill_rect(&view->canvas, view->stage, COLOR_WINDOW);
    if (lab->sidebar == SIDEBAR_EDITOR) /* a drag may start just outside the field */
        add_region(view, view->stage, (Click){CLICK_FIELD}, T_NONE);
    paint_field(view, &lab->drawing);
    paint_charts(view, &lab->drawing);
    if (lab->caption_only)
        paint_caption_bar(view, lab_scene(lab));
    else
        paint_controls(view, lab);
    paint_overlays(view, lab);
    if (lab->popup) {
        fill_rect(&view->canvas, view->window, theme->scrim);
        add_region(view, view->window, (Click){CLICK_BUTTON, .act = dismiss}, T_NONE);
        lab->popup->paint(view, lab);
    }
    paint_tip(view);
    return true;
}
