/* The top bar, with the scenes, and the bottom bar, with time. */
#include "view/widgets.h"

static void put_text_button(View *view, Rect *bar, const Screen *screen, CommandId id, const char *words) {
    Rect rect = cut_right(bar, width_of_text(view, TYPE_BODY, words) + px(view, 16));
    put_button(view, rect, key_intent(commands[id].key), commands[id].label,
               screen->on[id] ? COLOR_CONTROL : COLOR_NONE);
    put_text(view, rect, TYPE_BODY, ALIGN_CENTER, COLOR_TEXT, words);
}

static void paint_logo(View *view, Rect *bar, bool with_name) {
    carom_vector at = rect_center(cut_left(bar, px(view, 36)));
    carom_vector arm = carom_scale(carom_direction(-25), 6.5 * view->unit);
    paint_shape(&view->canvas, (carom_vector[]){carom_subtract(at, arm)}, 1, 6.5 * view->unit,
                solid(COLOR_PINK));
    paint_shape(&view->canvas, (carom_vector[]){carom_add(at, arm)}, 1, 6.5 * view->unit, solid(COLOR_BLUE));
    if (with_name)
        put_text(view, cut_left(bar, px(view, 72)), TYPE_HEADING, ALIGN_LEFT, COLOR_TEXT, text(T_CAROM));
}

void paint_top_bar(View *view, const Screen *screen) {
    Rect bar = view->top_bar;
    fill_rect(&view->canvas, bar, COLOR_PANEL);
    fill_rect(&view->canvas, (Rect){bar.x, bar.y + bar.height - 1, bar.width, 1}, COLOR_BORDER);
    bar = inset(bar, px(view, 8), px(view, 8));
    for (CommandId id = COMMAND_HELP; id >= COMMAND_EXAMPLES; id--)
        put_text_button(view, &bar, screen, id, text(commands[id].label));

    double needed = 0;
    int count = 0;
    for (; scene_types[count]; count++)
        needed += width_of_text(view, TYPE_BODY, text(scene_types[count]->tab)) + px(view, 14);
    if (bar.width > needed + px(view, 40 + 14 * count))
        paint_logo(view, &bar, bar.width > needed + px(view, 120 + 20 * count));
    double padding = within(floor((bar.width - needed - px(view, 8)) / count / 2), px(view, 1), px(view, 13));
    for (int i = 0; i < count; i++) {
        const char *name = text(scene_types[i]->tab);
        bool current = scene_types[i] == screen->scene->type;
        Rect tab = cut_left(&bar, width_of_text(view, TYPE_BODY, name) + px(view, 14) + 2 * padding);
        put_button(view, tab, (Intent){INTENT_SCENE, i, 0}, scene_types[i]->title,
                   current ? COLOR_BLUE : COLOR_NONE);
        cut_left(&tab, padding);
        put_text(view, cut_left(&tab, px(view, 14)), TYPE_STRONG, ALIGN_LEFT,
                 current ? COLOR_FIELD : COLOR_BLUE, key_label(scene_digit(i)).text);
        put_text(view, tab, TYPE_BODY, ALIGN_LEFT, current ? COLOR_FIELD : COLOR_TEXT, name);
    }
}

/* The track spans what is held, and at least ten seconds, so that a short history is still easy to scrub. */
static double timeline_span(const Screen *screen) {
    return fmax((double)(screen->newest - screen->oldest), 10 / STEP_SECONDS);
}

uint64_t view_timeline_step(const View *view, const Screen *screen, double pixel_x) {
    double steps = (pixel_x - view->timeline.x) / view->timeline.width * timeline_span(screen);
    return screen->oldest + (uint64_t)within(round(steps), 0, (double)(screen->newest - screen->oldest));
}

static void paint_timeline(View *view, const Screen *screen, Rect rect) {
    Rect notes = cut_bottom(&rect, px(view, 13));
    uint64_t step = screen->scene->step;
    Phrase now =
        say(T_TIME_AND_STEP, number((double)step * STEP_SECONDS, 1).text, number((double)step, 0).text);
    Phrase note = say(T_SEED_IS, brief((double)screen->scene->seed, 16).text);
    bool warning = screen->rate > 0 || screen->history_seconds < 60;
    if (screen->history_seconds < 60)
        note = screen->history_seconds > 0 ? say(T_SHORT_HISTORY, number(screen->history_seconds, 0).text)
                                           : plainly(T_NO_HISTORY);
    if (screen->rate > 0)
        note =
            say(T_TWO_NOTES, say(T_TRUE_RATE, number(screen->rate, screen->rate < 10).text).text, note.text);
    put_text(view, cut_left(&notes, width_of_text(view, TYPE_SMALL, now.text) + px(view, 8)), TYPE_SMALL,
             ALIGN_LEFT, COLOR_MUTED, now.text);
    put_text(view, notes, TYPE_SMALL, ALIGN_RIGHT, warning ? COLOR_AMBER : COLOR_MUTED, note.text);

    view->timeline = rect;
    Rect track = inset(rect, 0, (rect.height - px(view, 4)) / 2);
    paint_round_rect(&view->canvas, track, px(view, 2), solid(COLOR_CONTROL));
    if (screen->history_seconds == 0)
        return;
    bool lit = add_region(view, inset(rect, -px(view, 6), -px(view, 6)), (Intent){INTENT_TIMELINE, 0, 0},
                          T_TIMELINE_TIP);
    double per_step = rect.width / timeline_span(screen);
    track.width = (double)(screen->newest - screen->oldest) * per_step;
    paint_round_rect(&view->canvas, track, px(view, 2), solid(COLOR_FAINT));
    track.width = (double)(step - screen->oldest) * per_step;
    paint_round_rect(&view->canvas, track, px(view, 2), solid(COLOR_BLUE));
    paint_shape(&view->canvas, (carom_vector[]){{track.x + track.width, rect_center(track).y}}, 1,
                px(view, lit ? 7 : 5), solid(COLOR_BLUE));
}

static void put_command(View *view, Rect rect, const Screen *screen, CommandId id, Icon icon) {
    put_icon_button(view, rect, key_intent(commands[id].key), commands[id].label, icon, screen->enabled[id]);
}

void paint_bottom_bar(View *view, const Screen *screen) {
    Rect bar = view->bottom_bar;
    fill_rect(&view->canvas, bar, COLOR_PANEL);
    fill_rect(&view->canvas, (Rect){bar.x, bar.y, bar.width, 1}, COLOR_BORDER);
    bar = inset(bar, px(view, 10), px(view, 8));
    double side = px(view, 32);
    bool paused = screen->on[COMMAND_PAUSE];
    Rect pause = cut_left(&bar, side * 1.25);
    put_button(view, pause, key_intent(KEY_SPACE), T_PAUSE, paused ? COLOR_BLUE : COLOR_CONTROL);
    put_icon(view, pause, paused ? ICON_PLAY : ICON_PAUSE, paused ? COLOR_FIELD : COLOR_TEXT);
    cut_left(&bar, px(view, 4));
    put_command(view, cut_left(&bar, side), screen, COMMAND_RESTART, ICON_RESTART);
    put_command(view, cut_left(&bar, side), screen, COMMAND_STEP_BACK, ICON_STEP_BACK);
    put_command(view, cut_left(&bar, side), screen, COMMAND_STEP, ICON_STEP);
    put_command(view, cut_left(&bar, side), screen, COMMAND_NEXT_COLLISION, ICON_COLLISION);
    cut_left(&bar, px(view, 8));
    Phrase speed = say(screen->speed < 1 ? T_SPEED_FRACTION : T_SPEED_TIMES,
                       number(screen->speed < 1 ? 1 / screen->speed : screen->speed, 0).text);
    put_stepper(view, inset(cut_left(&bar, px(view, 90)), 0, px(view, 3)),
                key_intent(commands[COMMAND_SLOWER].key), key_intent(commands[COMMAND_FASTER].key),
                speed.text);

    put_command(view, cut_right(&bar, side), screen, COMMAND_FULLSCREEN, ICON_FULLSCREEN);
    if (screen->enabled[COMMAND_LANGUAGE])
        put_text_button(view, &bar, screen, COMMAND_LANGUAGE, text(T_OTHER_LANGUAGE));
    paint_timeline(view, screen, inset(bar, px(view, 16), -px(view, 2)));
}
