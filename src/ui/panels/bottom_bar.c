/* The bottom bar: time, where anything moves, and otherwise the scene's hint. */
#include "ui/panels/panels.h"

static double oldest_step(const Lab *lab) {
    return (double)timeline_oldest(&lab_document(lab)->timeline, lab_scene(lab));
}

/* The track spans what is held, and at least ten seconds, so that a short history is still easy to scrub. */
static double pixels_per_step(const View *view, const Lab *lab) {
    return view->timeline.width /
           fmax((double)lab_document(lab)->timeline.newest - oldest_step(lab), 10 / STEP_SECONDS);
}

void scrub_timeline(const View *view, Lab *lab) {
    lab_leave_editor(lab);
    lab_seek(lab,
             oldest_step(lab) + round((view->pointer.x - view->timeline.x) / pixels_per_step(view, lab)));
}

static void paint_timeline(View *view, const Lab *lab, Rect rect) {
    Rect notes = cut_bottom(&rect, 13);
    double step = (double)lab_scene(lab)->step;
    double seconds = timeline_seconds(lab_scene(lab));
    Phrase now =
        format_text(_("{1} s  ·  step {2}"), number(step * STEP_SECONDS, 1).text, number(step, 0).text);
    Phrase note = format_text(lab->pace.rate > 0 ? _("running at {1} steps/s") : "",
                              number(lab->pace.rate, lab->pace.rate < 10).text);
    if (seconds < 60)
        add_note(&note,
                 format_text(seconds > 0 ? _("large scene: {1} s of history") : _("too large to rewind"),
                             number(seconds, 0).text)
                     .text);
    else if (lab_scene(lab)->type->seeded)
        add_note(&note,
                 format_text(_("seed {1}"), format_digits((double)lab_scene(lab)->seed, 16).text).text);
    put_text(view, cut_left(&notes, width_of_text(view, TYPE_SMALL, now.text) + 8), TYPE_SMALL, ALIGN_LEFT,
             COLOR_MUTED, now.text);
    put_text(view, notes, TYPE_SMALL, ALIGN_RIGHT,
             lab->pace.rate > 0 || seconds < 60 ? COLOR_AMBER : COLOR_MUTED, note.text);

    view->timeline = rect;
    Rect track = inset(rect, 0, (rect.height - 4) / 2);
    paint_round_rect(&view->canvas, track, 2, solid(COLOR_CONTROL));
    if (seconds == 0)
        return;
    bool lit = add_region(view, inset(rect, -6, -6), (Click){CLICK_TIMELINE}, _("Drag to rewind"));
    track.width =
        ((double)lab_document(lab)->timeline.newest - oldest_step(lab)) * pixels_per_step(view, lab);
    paint_round_rect(&view->canvas, track, 2, solid(COLOR_FAINT));
    track.width = (step - oldest_step(lab)) * pixels_per_step(view, lab);
    paint_round_rect(&view->canvas, track, 2, solid(COLOR_BLUE));
    paint_shape(&view->canvas, (carom_vector[]){{track.x + track.width, rect_center(track).y}}, 1,
                lit ? 7 : 5, solid(COLOR_BLUE));
}

static void put_command_icon(View *view, Rect rect, const Lab *lab, CommandId id, Icon icon) {
    const Command *command = &commands[id];
    put_icon_button(view, rect, command_click(command), _(command->label), icon,
                    command_enabled(lab, command));
}

enum { SIDE = 32 };

static void paint_time(View *view, const Lab *lab, Rect bar) {
    bool paused = lab_paused(lab);
    Rect pause = cut_left(&bar, SIDE * 1.25);
    put_button(view, pause, command_click(&commands[CMD_PAUSE]), _(commands[CMD_PAUSE].label),
               paused ? COLOR_BLUE : COLOR_CONTROL);
    put_icon(view, pause, paused ? ICON_PLAY : ICON_PAUSE, paused ? COLOR_FIELD : COLOR_TEXT);
    cut_left(&bar, 4);
    put_command_icon(view, cut_left(&bar, SIDE), lab, CMD_RESTART, ICON_RESTART);
    put_command_icon(view, cut_left(&bar, SIDE), lab, CMD_STEP_BACK, ICON_STEP_BACK);
    put_command_icon(view, cut_left(&bar, SIDE), lab, CMD_STEP, ICON_STEP);
    put_command_icon(view, cut_left(&bar, SIDE), lab, CMD_NEXT_COLLISION, ICON_COLLISION);
    cut_left(&bar, 8);
    double speed = lab->pace.speed;
    Phrase words = format_text(speed < 1 ? "1/{1}×" : "{1}×", number(fmax(speed, 1 / speed), 0).text);
    put_stepper(view, inset(cut_left(&bar, 90), 0, 3), command_click(&commands[CMD_SLOWER]),
                command_click(&commands[CMD_FASTER]), words.text);
    paint_timeline(view, lab, inset(bar, 16, -2));
}

void paint_bottom_bar(View *view, const Lab *lab) {
    Rect bar = view->bottom_bar;
    fill_rect(&view->canvas, bar, COLOR_PANEL);
    fill_rect(&view->canvas, (Rect){bar.x, bar.y, bar.width, hairline(view)}, COLOR_BORDER);
    bar = inset(bar, 10, 8);
    put_command_icon(view, cut_right(&bar, SIDE), lab, CMD_FULLSCREEN, ICON_FULLSCREEN);
    if (fonts_support(view->fonts, CHINESE))
        put_text_button(view, &bar, CMD_LANGUAGE, false);
    if (scene_moves(lab_scene(lab)))
        paint_time(view, lab, bar);
    else if (lab->mode != MODE_EDITOR)
        put_text(view, inset(bar, 6, 0), TYPE_BODY, ALIGN_LEFT, COLOR_MUTED, _(lab_scene(lab)->type->hint));
}
