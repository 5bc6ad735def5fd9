#include "app/lab/tools/code.h"

#include "contents/figures.h"

#include <stdlib.h>
#include <string.h>

#define PLAYING_SECONDS 1.2

static void run_listing(Lab *lab, Picture *picture, int wanted) {
    Trace *trace = &lab->screen.trace;
    bool pair = lab->inspector.caught && lab->inspector.collision.b >= 0;
    *trace = (Trace){picture, wanted, trace->variant, pair ? lab->inspector.before : NULL};
    lab->scene->type->explain(lab->scene, trace);
}

/* Moving a shape can end the run sooner, so its steps are counted first. */
static int count_steps(Lab *lab) {
    static Picture unseen;
    unseen = (Picture){.pixel = 1};
    int wanted = lab->screen.trace.wanted;
    run_listing(lab, &unseen, -1);
    picture_free(&unseen);
    lab->screen.trace.wanted = wanted;
    return lab->screen.trace.step_count;
}

void code_explain(Lab *lab) {
    int last = count_steps(lab) - 1;
    run_listing(lab, &lab->picture, (int)fmax(fmin(lab->screen.trace.wanted, last), 0));
}

static void open_view(Lab *lab) {
    Screen *screen = &lab->screen;
    screen->trace.wanted = screen->trace.variant = 0;
    screen->on[COMMAND_PAUSE] =
        screen->on[COMMAND_PAUSE] ||
        (lab->scene->type->step && lab->scene->type->contents[0].kind != &figures_kind);
    lab->hunting = false;
    count_steps(lab);
    carom_box focus = screen->trace.focus;
    if (lab_can(lab, COMMAND_ZOOM_IN) && screen->trace.listing) {
        screen->camera = (Camera){1, {0.5, 0.5}};
        lab_zoom(lab, lab->scene->width / fmax(carom_length(carom_subtract(focus.max, focus.min)), 1e-9),
                 box_center(focus));
    }
}

void code_command(Lab *lab, CommandId command) {
    Screen *screen = &lab->screen;
    int count = max_int(count_steps(lab), 1);
    screen->on[COMMAND_CODE_PLAY] = command == COMMAND_CODE_PLAY && !screen->on[COMMAND_CODE_PLAY];
    lab->code_due = lab_now() + PLAYING_SECONDS;
    if (command == COMMAND_CODE && (screen->on[COMMAND_CODE] = !screen->on[COMMAND_CODE])) {
        open_view(lab);
    } else if (command == COMMAND_CODE_ON || command == COMMAND_CODE_BACK) {
        screen->trace.wanted = (screen->trace.wanted + count + (command == COMMAND_CODE_ON ? 1 : -1)) % count;
    } else if (command == COMMAND_CODE_OTHER) {
        screen->trace.variant = (screen->trace.variant + 1) % max_int(screen->trace.variant_count, 1);
        screen->trace.wanted = 0;
    } else if (command == COMMAND_COPY && screen->trace.listing) {
        free(lab->copied);
        lab->copied = listing_text(screen->trace.listing);
        lab_notify(lab, plainly(lab->copied ? T_COPIED : T_NO_MEMORY), TONE_DONE);
    }
}

bool code_tick(Lab *lab, double now) {
    if (!lab->screen.on[COMMAND_CODE_PLAY] || now < lab->code_due)
        return false;
    code_command(lab, COMMAND_CODE_ON);
    lab->screen.on[COMMAND_CODE_PLAY] = true;
    return true;
}

char *listing_text(const Listing *listing) {
    size_t size = 1;
    for (int i = 0; i < listing->line_count; i++)
        size += strlen(listing->lines[i]) + 1;
    char *all = calloc(size, 1);
    for (int i = 0, length = 0; all && i < listing->line_count; i++)
        length += snprintf(all + length, size - (size_t)length, "%s\n", listing->lines[i]);
    return all;
}
