/* Painting the whole window. */
#include "ui/modes/mode.h"

#include <stdlib.h>

enum { NARROWEST_TABLE = 440 };

View *view_new(void) {
    View *view = calloc(1, sizeof *view);
    if (view) {
        view->density = view->canvas.unit = 1;
        view->pointer = NO_POINTER;
    }
    return view;
}

void view_free(View *view) {
    if (view) {
        draw_list_free(&view->drawing);
        free(view->canvas.pixels);
    }
    free(view);
}

/* The scene, and then whatever watches it. */
static void fill_drawing(View *view, Lab *lab) {
    const Scene *scene = lab_scene(lab);
    DrawList *drawing = &view->drawing;
    bool balls = ball_count(scene) > 0;
    drawing->plain = mode_of(lab)->draw;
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
        plot_log(&lab_document(lab)->log, scene, drawing);
    view->card.title.text[0] = '\0';
    view->card.row_count = view->table.row_count = 0;
    bool has_table =
        lab_shows(lab, SHOW_TABLE) && momentum_table_suits(scene) && view->stage.width >= NARROWEST_TABLE;
    /* A small window has no room for both in full: a pair's card shortens, and any other hides the table. */
    view->card.terse = has_table && card_goes_below(view, lab) && is_cramped(view);
    if (lab->mode != MODE_CODE || !lab->inspector.caught)
        inspector_draw(&lab->inspector, scene, drawing, &view->card);
    if (has_table && !(view->card.terse && view->card.row_count > SHORT_CARD_ROWS))
        momentum_table_draw(lab_meeting(lab), scene, !lab->inspector.caught, drawing, &view->table);
    drawing->remark = drawing->plain ? NULL : drawing->remark;
    drawing->chart_count = drawing->plain ? 0 : drawing->chart_count;
    if (mode_of(lab)->draw)
        mode_of(lab)->draw(lab, drawing);
}

/* What the sidebar would have said: the rule, the verdict, or else the first live numbers. */
static Phrase headline(const View *view, const Scene *scene) {
    enum { MOST_SHOWN = 3 };
    Phrase line = {""};
    if (scene->type->verdicts[0])
        return phrase_of(_(scene->type->verdicts[scene->type->outcome(scene)]));
    if (balls_of(scene) && is_lesson(scene) && !compares_rules(scene))
        line = format_text(_("{1}: {2}"), _("Rule"), _(rule_choices[balls_of(scene)->rule].label));
    for (int i = 0; i < min_int(view->drawing.readout_count, MOST_SHOWN); i++) {
        const Readout *readout = &view->drawing.readouts[i];
        add_note(&line, format_text(_("{1}: {2}"), readout->label, readout->value.text).text);
    }
    return line;
}

static void paint_caption_bar(View *view, const Scene *scene) {
    Rect bar = inset(view->bottom_bar, 24, 0);
    fill_rect(&view->canvas, view->bottom_bar, COLOR_WINDOW);
    Rect head = cut_top(&bar, 32);
    if (!view->bare)
        put_action(view, cut_right(&head, 180), command_click(&commands[CMD_PROJECT]), _("Show the controls"),
                   false);
    double title = fmin(width_of_text(view, TYPE_TITLE, scene_title(scene)) + 24, head.width / 2);
    put_text(view, cut_left(&head, title), TYPE_TITLE, ALIGN_LEFT, COLOR_TEXT, scene_title(scene));
    put_text(view, head, TYPE_HEADING, ALIGN_LEFT, COLOR_AMBER, headline(view, scene).text);
    put_paragraph(view, bar, TYPE_HEADING, COLOR_MUTED, scene_caption(scene));
}

static void paint_controls(View *view, const Lab *lab) {
    fill_rect(&view->canvas, view->sidebar, COLOR_PANEL);
    fill_rect(&view->canvas, (Rect){view->sidebar.x, view->sidebar.y, hairline(view), view->sidebar.height},
              COLOR_BORDER);
    mode_of(lab)->paint_sidebar(view, lab);
    paint_top_bar(view, lab);
    paint_bottom_bar(view, lab);
}

bool paint_lab(View *view, Lab *lab, int width, int height, double blend) {
    view->fonts = lab_fonts(lab);
    if (!view->fonts || !canvas_resize(&view->canvas, width, height))
        return false;
    theme = lab->preferences.light ? &light_theme : &dark_theme;
    view->drawing.blend = blend;
    do { /* the drawing needs the layout's scale, and the layout needs the drawing's panes and charts */
        lay_out(view, lab);
        fill_drawing(view, lab);
    } while (!layout_fits(view, lab));

    view->hovered = region_at(view, view->pointer);
    view->region_count = 0;
    if (view->painted != lab_scene(lab)->type || view->painted_tab != lab->tab)
        view->sidebar_scroll = 0;
    view->painted = lab_scene(lab)->type;
    view->painted_tab = lab->tab;
    fill_rect(&view->canvas, view->stage, COLOR_WINDOW);
    if (lab->mode == MODE_EDITOR) /* a drag may start just outside the field */
        add_region(view, view->stage, (Click){CLICK_FIELD}, NULL);
    if (!has_enlarged_chart(view, lab))
        paint_field(view, &view->drawing);
    paint_charts(view, lab);
    if (is_projected(view, lab))
        paint_caption_bar(view, lab_scene(lab));
    else
        paint_controls(view, lab);
    paint_overlays(view, lab);
    if (lab->popup && !view->bare) {
        if (!lab_typing_value(lab)) { /* nor does a stray click give up a name that is being typed */
            fill_rect(&view->canvas, view->window, theme->scrim);
            add_region(view, view->window,
                       lab_typing(lab) ? (Click){CLICK_NOTHING} : (Click){CLICK_BUTTON, .act = dismiss},
                       NULL);
        }
        popup_of(lab)->paint(view, lab);
    }
    paint_tip(view);
    return true;
}
