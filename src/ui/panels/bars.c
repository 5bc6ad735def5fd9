/* The top bar, with the scenes, and the bottom bar, with time. */
#include "ui/panels/panels.h"

#include "scenes/catalog.h"
#include "ui/opening.h"

static void put_text_button(View *view, Rect *bar, const Lab *lab, Key key) {
    const Command *command = command_with(lab, key);
    Rect rect = cut_right(bar, width_of_text(view, TYPE_BODY, text(command->label)) + 16);
    put_button(view, rect, command_click(command), command->label,
               command_is_on(lab, command) ? COLOR_CONTROL : COLOR_NONE);
    put_text(view, rect, TYPE_BODY, ALIGN_CENTER, COLOR_TEXT, text(command->label));
}

static void paint_logo(View *view, Rect *bar, bool with_name) {
    carom_vector at = rect_center(cut_left(bar, 36));
    carom_vector arm = carom_scale(carom_direction(-25), 6.5);
    paint_shape(&view->canvas, (carom_vector[]){carom_subtract(at, arm)}, 1, 6.5, solid(PAINT_PINK));
    paint_shape(&view->canvas, (carom_vector[]){carom_add(at, arm)}, 1, 6.5, solid(PAINT_BLUE));
    if (with_name)
        put_text(view, cut_left(bar, 72), TYPE_HEADING, ALIGN_LEFT, COLOR_TEXT, text(T_CAROM));
}

static void visit(Lab *lab, const Click *click) {
    lab_visit(lab, scene_types[click->index]);
}

static void visit_trial(Lab *lab, const Click *click) {
    (void)click;
    if (!lab_trying(lab))
        lab_visit(lab, &try_scene);
}

/* Of the scenes' digits and names, with no padding. */
static double width_of_tabs(View *view, Type type) {
    double width = 0;
    for (int i = 0; scene_types[i]; i++)
        width += width_of_text(view, type, text(scene_types[i]->tab)) + 14;
    return width;
}

void paint_top_bar(View *view, const Lab *lab) {
    Rect bar = view->top_bar;
    fill_rect(&view->canvas, bar, COLOR_PANEL);
    fill_rect(&view->canvas, (Rect){bar.x, bar.y + bar.height - hairline(view), bar.width, hairline(view)},
              COLOR_BORDER);
    bar = inset(bar, 8, 8);
    for (const char *key = "hmo"; *key; key++)
        put_text_button(view, &bar, lab, *key);

    if (lab->host.trial) {
        Rect tab = cut_right(&bar, width_of_text(view, TYPE_BODY, text(try_scene.tab)) + 16);
        put_button(view, tab, (Click){CLICK_BUTTON, .act = visit_trial}, try_scene.title,
                   lab_trying(lab) ? COLOR_BLUE : COLOR_NONE);
        put_text(view, tab, TYPE_BODY, ALIGN_CENTER, lab_trying(lab) ? COLOR_FIELD : COLOR_TEXT,
                 text(try_scene.tab));
    }

    int count = 0;
    while (scene_types[count])
        count++;
    /* Without room between the tabs, a digit would seem to belong to the name before it. */
    Type type = bar.width > width_of_tabs(view, TYPE_BODY) + 8 * count ? TYPE_BODY : TYPE_SMALL;
    double needed = width_of_tabs(view, type);
    if (bar.width > needed + (40 + 14 * count))
        paint_logo(view, &bar, bar.width > needed + (120 + 20 * count));
    double padding = clamp(floor((bar.width - needed - 8) / count / 2), 1, 13);
    for (int i = 0; i < count; i++) {
        const char *name = text(scene_types[i]->tab);
        bool current = scene_types[i] == lab_scene(lab)->type;
        Rect tab = cut_left(&bar, width_of_text(view, type, name) + 14 + 2 * padding);
        put_button(view, tab, (Click){CLICK_BUTTON, i, .act = visit}, scene_types[i]->title,
                   current ? COLOR_BLUE : COLOR_NONE);
        cut_left(&tab, padding);
        put_text(view, cut_left(&tab, 14), TYPE_STRONG, ALIGN_LEFT, current ? COLOR_FIELD : COLOR_BLUE,
                 key_label(scene_digit(i)).text);
        put_text(view, tab, type, ALIGN_LEFT, current ? COLOR_FIELD : COLOR_TEXT, name);
    }
}

static double oldest_step(const Lab *lab) {
    return (double)timeline_oldest(&lab->document->timeline, lab_scene(lab));
}

/* The track spans what is held, and at least ten seconds, so that a short history is still easy to scrub. */
static double pixels_per_step(const Lab *lab) {
    return lab->view.timeline.width /
           fmax((double)lab->document->timeline.newest - oldest_step(lab), 10 / STEP_SECONDS);
}

static void scrub(Lab *lab, const Click *click) {
    (void)click;
    lab_leave_editor(lab);
    lab_seek(lab,
             oldest_step(lab) + round((lab->view.pointer.x - lab->view.timeline.x) / pixels_per_step(lab)));
}

static void paint_timeline(View *view, const Lab *lab, Rect rect) {
    Rect notes = cut_bottom(&rect, 13);
    double step = (double)lab_scene(lab)->step;
    double seconds = timeline_seconds(lab_scene(lab));
    Phrase now = say(T_TIME_AND_STEP, number(step * STEP_SECONDS, 1).text, number(step, 0).text);
    Phrase note = say(T_SEED_IS, format_digits((double)lab_scene(lab)->seed, 16).text);
    if (seconds < 60)
        note = say(seconds > 0 ? T_SHORT_HISTORY : T_NO_HISTORY, number(seconds, 0).text);
    if (lab->rate > 0)
        note = say(T_TWO_NOTES, say(T_TRUE_RATE, number(lab->rate, lab->rate < 10).text).text, note.text);
    put_text(view, cut_left(&notes, width_of_text(view, TYPE_SMALL, now.text) + 8), TYPE_SMALL, ALIGN_LEFT,
             COLOR_MUTED, now.text);
    put_text(view, notes, TYPE_SMALL, ALIGN_RIGHT, lab->rate > 0 || seconds < 60 ? COLOR_AMBER : COLOR_MUTED,
             note.text);

    view->timeline = rect;
    Rect track = inset(rect, 0, (rect.height - 4) / 2);
    paint_round_rect(&view->canvas, track, 2, solid(COLOR_CONTROL));
    if (seconds == 0)
        return;
    bool lit = add_region(view, inset(rect, -6, -6), (Click){CLICK_SLIDER, .act = scrub}, T_TIMELINE_TIP);
    track.width = ((double)lab->document->timeline.newest - oldest_step(lab)) * pixels_per_step(lab);
    paint_round_rect(&view->canvas, track, 2, solid(COLOR_FAINT));
    track.width = (step - oldest_step(lab)) * pixels_per_step(lab);
    paint_round_rect(&view->canvas, track, 2, solid(COLOR_BLUE));
    paint_shape(&view->canvas, (carom_vector[]){{track.x + track.width, rect_center(track).y}}, 1,
                lit ? 7 : 5, solid(COLOR_BLUE));
}

static void put_command_icon(View *view, Rect rect, const Lab *lab, Key key, Icon icon) {
    const Command *command = command_with(lab, key);
    put_icon_button(view, rect, command_click(command), command->label, icon, command_enabled(lab, command));
}

void paint_bottom_bar(View *view, const Lab *lab) {
    Rect bar = view->bottom_bar;
    fill_rect(&view->canvas, bar, COLOR_PANEL);
    fill_rect(&view->canvas, (Rect){bar.x, bar.y, bar.width, hairline(view)}, COLOR_BORDER);
    bar = inset(bar, 10, 8);
    double side = 32;
    bool paused = lab_paused(lab);
    Rect pause = cut_left(&bar, side * 1.25);
    put_button(view, pause, command_click(command_with(lab, KEY_SPACE)), T_PAUSE,
               paused ? COLOR_BLUE : COLOR_CONTROL);
    put_icon(view, pause, paused ? ICON_PLAY : ICON_PAUSE, paused ? COLOR_FIELD : COLOR_TEXT);
    cut_left(&bar, 4);
    put_command_icon(view, cut_left(&bar, side), lab, 'r', ICON_RESTART);
    put_command_icon(view, cut_left(&bar, side), lab, ',', ICON_STEP_BACK);
    put_command_icon(view, cut_left(&bar, side), lab, '.', ICON_STEP);
    put_command_icon(view, cut_left(&bar, side), lab, 'n', ICON_COLLISION);
    cut_left(&bar, 8);
    Phrase speed = say(lab->speed < 1 ? T_SPEED_FRACTION : T_SPEED_TIMES,
                       number(fmax(lab->speed, 1 / lab->speed), 0).text);
    put_stepper(view, inset(cut_left(&bar, 90), 0, 3), command_click(command_with(lab, '-')),
                command_click(command_with(lab, '=')), speed.text);

    put_command_icon(view, cut_right(&bar, side), lab, 'f', ICON_FULLSCREEN);
    if (fonts_support(view->fonts, CHINESE))
        put_text_button(view, &bar, lab, 'l');
    paint_timeline(view, lab, inset(bar, 16, -2));
}
