/* The main loop: events in, fixed steps, and a frame only when something has changed. */
#include "cli/job.h"
#include "exercises/report.h"
#include "platform/display.h"
#include "platform/keyboard.h"
#include "platform/signals.h"
#include "ui/tabs.h"
#include "ui/trying.h"
#include "ui/widgets.h"

#include <stdlib.h>
#include <string.h>

#define STEPPING_BUDGET 0.012 /* seconds of steps in a frame, after which input is answered */

typedef struct Window {
    Job *job;
    Lab *lab;
    View *view, *recorded; /* the second only while a recording is being made */
    Display display;
    HeldKeys held;
    Recovery recovery;
    carom_vector pointer; /* in pixels */
    bool dirty, fullscreen;
    bool alt_gr;                      /* is held */
    double owed;                      /* steps, including the part of one that has passed */
    double last_frame, last_recorded; /* by the clock */
    struct {
        double since, wanted, made;
    } pace;
} Window;

static Phrase title_of(Lab *lab) {
    const SceneType *type = lab_scene(lab)->type;
    Phrase title = type->verdicts[0] != NULL ? format_text("Carom - {1} - {2}", type->name,
                                                           _(type->verdicts[type->outcome(lab_scene(lab))]))
                                             : format_text("Carom - {1}", type->name);
    const Trial *trial = lab->tab == TAB_EXERCISE ? lab->trying.trial : NULL;
    if (trial)
        title = format_text("{1} - {2}", file_name(trial->path.text),
                            format_text("Carom - {1}", trial->judging ? _("Trying it…")
                                                                      : format_verdict(&trial->verdict).text)
                                .text);
    title = lab_document(lab)->path[0]
                ? format_text("{1} - {2}", document_name(lab_document(lab)), title.text)
                : title;
    title = lab->requests.recorder ? format_text(_("(recording) {1}"), title.text) : title;
    return lab->tab == TAB_OWN && lab_unsaved(lab) ? format_text("* {1}", title.text) : title;
}

/* A window manager may ignore the minimum size. The picture is then painted at the minimum, and shrunk. */
static carom_vector canvas_size(const Window *w, carom_vector *per_unit) {
    int width = 0;
    int height = 0;
    double density = display_measure(&w->display, &width, &height);
    double unit = density * w->display.zoom;
    double grow = fmax(fmax(MIN_WIDTH * unit / fmax(width, 1), MIN_HEIGHT * unit / fmax(height, 1)), 1);
    carom_vector size = {fmin(round(width * grow), fmax(width, 4096)),
                         fmin(round(height * grow), fmax(height, 4096))};
    *per_unit = carom_xy(density * size.x / fmax(width, 1), density * size.y / fmax(height, 1));
    w->view->density = unit;
    return size;
}

static void on_mouse(Window *w, PointerKind kind, int x, int y) {
    carom_vector per_unit;
    canvas_size(w, &per_unit);
    w->pointer = carom_xy(x * per_unit.x, y * per_unit.y);
    Key key = view_mouse(w->view, w->lab, kind, w->pointer, 0);
    if (lab_key_repeats(w->lab, key))
        hold_key(&w->held, key, HELD_BY_MOUSE, lab_now());
    if (kind == POINTER_UP)
        release_key(&w->held, HELD_BY_MOUSE);
    if (kind != POINTER_MOVE) /* SDL before 2.0.22 does not follow a drag out of the window by itself */
        SDL_CaptureMouse(kind == POINTER_DOWN || kind == POINTER_OTHER_BUTTON ? SDL_TRUE : SDL_FALSE);
}

static void on_window_event(Window *w, int what) {
    Lab *lab = w->lab;
    if (what == SDL_WINDOWEVENT_FOCUS_GAINED && !lab_typing(lab))
        SDL_StopTextInput();
    if (what == SDL_WINDOWEVENT_SIZE_CHANGED) /* the window manager may have done it */
        lab->requests.fullscreen = w->fullscreen =
            SDL_GetWindowFlags(w->display.window) & SDL_WINDOW_FULLSCREEN;
    if (what == SDL_WINDOWEVENT_FOCUS_LOST) { /* the button's release may never arrive */
        view_mouse(w->view, lab, POINTER_UP, w->pointer, 0);
        w->view->panning = false;
        w->held = (HeldKeys){0};
    }
    if (what == SDL_WINDOWEVENT_LEAVE && w->view->held.kind == CLICK_NOTHING && !w->view->panning)
        w->view->pointer = NO_POINTER;
}

/* Text input is off unless it is needed, or an input method would swallow the keys. */
static void listen_for_text(const Window *w) {
    bool wanted = lab_typing(w->lab) || w->alt_gr;
    if (wanted != (bool)SDL_IsTextInputActive())
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
}

/* Only text input says what a key types with AltGr. SDL calls this before it reads the next key, which may
 * come in the same instant. */
static int watch_alt_gr(void *context, SDL_Event *event) {
    Window *w = context;
    if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) &&
        (w->alt_gr = has_alt_gr(event->key.keysym)))
        listen_for_text(w);
    return 0;
}

static void on_event(Window *w, const SDL_Event *event) {
    Lab *lab = w->lab;
    Key key = event->type == SDL_KEYDOWN && !event->key.repeat ? key_from_sdl(event->key.keysym) : KEY_NONE;
    bool left = event->button.button == SDL_BUTTON_LEFT;
    if ((event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) && !left &&
        event->button.button != SDL_BUTTON_RIGHT)
        return;
    w->view->shift = SDL_GetModState() & KMOD_SHIFT;
    switch (event->type) {
    case SDL_QUIT: lab_quit(lab); break; /* the close button, or Cmd+Q. A signal does not come this way */
    case SDL_TEXTINPUT:
        if (lab_typing(lab))
            dialog_type(lab, event->text.text);
        else if (key_from_alt_gr(event->text.text) != KEY_NONE)
            lab_key(lab, key_from_alt_gr(event->text.text));
        break;
    case SDL_KEYDOWN:
        if (lab_typing(lab) && key == (KEY_CONTROL | 'v')) {
            char *pasted = SDL_GetClipboardText();
            dialog_type(lab, pasted ? pasted : "");
            SDL_free(pasted);
        }
        if (key == KEY_NONE || (lab_typing(lab) && (key < KEY_LEFT || lab->dialog.unfinished.text[0])))
            return; /* letters come as text, and an input method has keys of its own */
        if (lab_key_repeats(lab, key))
            hold_key(&w->held, key, (int)event->key.keysym.scancode, lab_now());
        lab_key(lab, key);
        break;
    case SDL_TEXTEDITING: lab->dialog.unfinished = phrase_of(event->edit.text); break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT: /* too long for the other */
        lab->dialog.unfinished = phrase_of(event->editExt.text);
        SDL_free(event->editExt.text);
        break;
#endif
    case SDL_KEYUP: release_key(&w->held, (int)event->key.keysym.scancode); break;
    case SDL_MOUSEMOTION: on_mouse(w, POINTER_MOVE, event->motion.x, event->motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
        on_mouse(w, left ? POINTER_DOWN : POINTER_OTHER_BUTTON, event->button.x, event->button.y);
        break;
    case SDL_MOUSEBUTTONUP:
        on_mouse(w, left ? POINTER_UP : POINTER_OTHER_UP, event->button.x, event->button.y);
        break;
    case SDL_MOUSEWHEEL:
        view_mouse(w->view, lab, POINTER_WHEEL, w->pointer, (int)clamp(event->wheel.y, -10, 10));
        break;
    case SDL_WINDOWEVENT: on_window_event(w, event->window.event); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: display_drop_texture(&w->display); break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        if (event->type == SDL_DROPFILE)
            lab_open_file(lab, event->drop.file);
        SDL_free(event->drop.file);
        break;
    default: return;
    }
    serve_screenshot(w->view, lab);
    w->dirty = true;
    listen_for_text(w);
}

static bool is_hidden(const Window *w) {
    return SDL_GetWindowFlags(w->display.window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

static bool is_running(const Window *w) {
    bool scripted = w->job->script.next < w->job->script.count;
    return !is_hidden(w) && (scripted || (!lab_paused(w->lab) && !lab_scene(w->lab)->still));
}

/* A fixed timestep: `owed` accumulates the time that has passed, in steps. If the machine cannot keep up, the
 * steps that are left over are dropped, and the true rate is shown. */
static bool advance(Window *w, double now) {
    double elapsed = fmin(now - w->last_frame, 0.25);
    w->owed += elapsed * w->lab->pace.speed / STEP_SECONDS;
    w->pace.wanted += (now - w->last_frame) * w->lab->pace.speed / STEP_SECONDS;
    while (w->owed >= 1 && is_running(w)) {
        for (int i = 0; i < MOST_HELD; i++) {
            const Action *action = scene_action(lab_scene(w->lab), w->held.slots[i].key);
            if (action && action->continuous)
                lab_key(w->lab, w->held.slots[i].key);
        }
        if (!job_tick(w->job) && w->job->options->trace && !w->job->trace.file)
            return false;
        w->pace.made++;
        w->owed = lab_now() - now > STEPPING_BUDGET ? fmin(w->owed - 1, 0.999) : w->owed - 1;
    }
    if (now - w->pace.since >= 1) {
        bool slow = w->pace.made + 2 < 0.93 * w->pace.wanted;
        w->lab->pace.rate = slow ? w->pace.made / (now - w->pace.since) : 0;
        w->pace.since = now;
        w->pace.wanted = w->pace.made = 0;
    }
    return true;
}

/* An input method shows its list beside the caret. */
static void place_candidates(const View *view, carom_vector per_unit) {
    Rect caret = view->caret;
    carom_vector scale = {view->canvas.unit / per_unit.x, view->canvas.unit / per_unit.y};
    SDL_SetTextInputRect(
        &(SDL_Rect){(int)(caret.x * scale.x), (int)(caret.y * scale.y), 1, (int)(caret.height * scale.y)});
}

static void record(Window *w, carom_vector size, double blend) {
    if (!w->lab->requests.recorder) {
        view_free(w->recorded);
        w->recorded = NULL;
        return;
    }
    bool due = !is_running(w) || w->last_frame >= w->last_recorded + 0.9 * FRAME_SECONDS;
    if (!due || !(w->recorded || (w->recorded = view_new())))
        return;
    w->last_recorded = w->last_frame;
    w->recorded->density = w->view->density;
    w->recorded->sidebar_scroll = w->view->sidebar_scroll;
    record_frame(w->recorded, w->lab, (int)size.x, (int)size.y, blend, w->last_frame);
}

static void paint(Window *w) {
    Lab *lab = w->lab;
    if (w->fullscreen != lab->requests.fullscreen) {
        w->fullscreen = !w->fullscreen;
        SDL_SetWindowFullscreen(w->display.window, w->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    carom_vector per_unit;
    Phrase title = title_of(lab);
    if (strcmp(title.text, SDL_GetWindowTitle(w->display.window)) != 0)
        SDL_SetWindowTitle(w->display.window, title.text);
    carom_vector size = canvas_size(w, &per_unit);
    double blend = is_running(w) ? fmin(w->owed, 1) : 1;
    record(w, size, blend);
    if (paint_lab(w->view, lab, (int)size.x, (int)size.y, blend))
        display_show(&w->display, w->view->canvas.pixels, w->view->canvas.width, w->view->canvas.height);
    if (lab_typing(lab))
        place_candidates(w->view, per_unit);
    /* The frame may have moved a control under a pointer that is standing still. */
    Click over = region_at(w->view, w->view->pointer).click;
    w->dirty = over.kind != w->view->hovered.click.kind || over.index != w->view->hovered.click.index;
}

/* Sleeps until there is an event, a frame is due, a key repeats or a notice ends. */
static void take_input(Window *w) {
    Lab *lab = w->lab;
    double wake = fmin(next_repeat(&w->held), lab->notice.words.text[0] ? lab->notice.until : INFINITY);
    wake = fmin(wake, fmin(code_due(lab), try_due(lab)));
    wake = w->recovery.due > 0 ? fmin(wake, w->recovery.due) : wake;
    if (is_running(w) || (w->dirty && !is_hidden(w)))
        wake = fmin(wake, w->last_frame + display_period(&w->display));
    SDL_Event event;
    if (SDL_WaitEventTimeout(&event, (int)clamp(ceil(1000 * (wake - lab_now()) - 0.5), 0, 500))) {
        do { /* of a run of motions only the last matters, and each can be costly */
            SDL_Event next;
            if (event.type != SDL_MOUSEMOTION ||
                SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) < 1 ||
                next.type != SDL_MOUSEMOTION)
                on_event(w, &event);
        } while (SDL_PollEvent(&event));
    }
    double now = lab_now();
    for (Key key = repeated_key(&w->held, now); key != KEY_NONE; key = repeated_key(&w->held, now)) {
        if (lab_key_repeats(lab, key))
            lab_key(lab, key);
        w->dirty = true;
    }
    w->dirty = code_tick(lab, now) || w->dirty;
    w->dirty = try_tick(lab, now) || w->dirty;
    if (!w->job->options->input) /* a script has its work in its file */
        w->dirty = recovery_tick(&w->recovery, lab, now) || w->dirty;
    if (lab->requests.clipboard)
        SDL_SetClipboardText(lab->requests.clipboard);
    free(lab->requests.clipboard);
    lab->requests.clipboard = NULL;
    if (lab->notice.words.text[0] && now >= lab->notice.until) {
        lab_clear_notice(lab);
        w->dirty = true;
    }
}

static void paint_icon(Display *display) {
    enum { SIDE = 64 };
    uint32_t pixels[SIDE * SIDE];
    Canvas canvas = {pixels, SIDE, SIDE, 0, 0, SIDE, SIDE, .scale = 1};
    fill_rect(&canvas, (Rect){0, 0, SIDE, SIDE}, COLOR_PANEL);
    paint_shape(&canvas, (carom_vector[]){{20.2, 37.5}}, 1, 13, solid(PAINT_PINK));
    paint_shape(&canvas, (carom_vector[]){{43.8, 26.5}}, 1, 13, solid(PAINT_BLUE));
    display_set_icon(display, pixels, SIDE);
}

bool run_window(Job *job) {
    Preferences *preferences = &job->lab->preferences;
    preferences_load(preferences);
    if (lab_document(job->lab)->path[0])
        preferences_note_file(preferences, lab_document(job->lab)->path);
    job->lab->host.best_score = preferences->best_score;
    if (preferences->language >= 0 && job->options->language < 0)
        lab_set_language(job->lab, (Language)preferences->language);
    Window w = {.job = job, .lab = job->lab, .view = job->view, .dirty = true};
    Phrase problem;
    bool ok = display_open(&w.display, job->options->width, job->options->height, !job->options->sized,
                           title_of(w.lab).text, &problem) ||
              print_problem(problem);
    if (ok)
        paint_icon(&w.display);
    if (ok && w.lab->asks) /* a window that asks nothing could lose the recovered work */
        recovery_take_up(&w.recovery, w.lab);
    SDL_AddEventWatch(watch_alt_gr, &w);
    w.pace.since = w.last_frame = lab_now() - STEP_SECONDS;
    for (bool was_running = false; ok && !w.lab->requests.quit && !system_interrupted();) {
        take_input(&w);
        double now = lab_now();
        if (is_hidden(&w) || (!w.dirty && !is_running(&w)) ||
            now < w.last_frame + display_period(&w.display) - 0.001) {
            was_running = was_running && !is_hidden(&w);
            continue;
        }
        if (!was_running) { /* time has not been passing */
            w.pace.since = w.last_frame = now;
            w.pace.wanted = w.pace.made = w.lab->pace.rate = 0;
            w.owed = 1;
        }
        ok = advance(&w, now);
        was_running = is_running(&w);
        w.last_frame = now;
        paint(&w);
    }
    if (!job->options->input)
        recovery_close(&w.recovery, w.lab);
    preferences->best_score = w.lab->host.best_score;
    if (ok)
        preferences_save(preferences);
    SDL_DelEventWatch(watch_alt_gr, &w);
    display_close(&w.display);
    view_free(w.recorded);
    return ok;
}
