#include "ui/code_view.h"

#include "model/measurements.h"

#include <stdlib.h>
#include <string.h>

#define PLAYING_SECONDS 1.2

static void run_listing(Lab *lab, DrawList *drawing, int wanted) {
    bool pair = lab->inspector.caught && lab->inspector.collision.b >= 0;
    lab->trace = (Trace){drawing, wanted, lab->trace.variant, pair ? lab->inspector.before : NULL};
    lab_scene(lab)->type->explain(lab_scene(lab), &lab->trace);
}

/* Moving a shape can end the run sooner, so its steps are counted afresh. Returns 1 at least. */
static int count_steps(Lab *lab) {
    static DrawList unseen;
    unseen = (DrawList){.pixel = 1};
    run_listing(lab, &unseen, lab->trace.wanted);
    draw_list_free(&unseen);
    return max_int(lab->trace.step_count, 1);
}

void code_explain(Lab *lab) {
    int last = count_steps(lab) - 1;
    run_listing(lab, &lab->drawing, min_int(lab->trace.wanted, last));
}

void code_toggle(Lab *lab) {
    const Scene *scene = lab_scene(lab);
    lab->sidebar = lab->sidebar == SIDEBAR_CODE ? SIDEBAR_SCENE : SIDEBAR_CODE;
    if (lab->sidebar != SIDEBAR_CODE)
        return;
    lab->code_due = lab->trace.wanted = lab->trace.variant = 0;
    lab_pause(lab, lab_paused(lab) || (scene->type->step && !scene_content(scene, &bodies_kind)));
    count_steps(lab);
    carom_box focus = lab->trace.focus;
    if (scene->type->side_for && lab->trace.listing) {
        lab->camera = (Camera){1, {0.5, 0.5}};
        lab_zoom(lab, scene->width / fmax(carom_length(carom_subtract(focus.max, focus.min)), 1e-9),
                 box_center(focus));
    }
}

static void run_to_next_meeting(Lab *lab) {
    enum { MOST_STEPS = 600, MOST_TESTS = 10000000 }; /* a person is waiting */
    double most = fmin(MOST_STEPS, MOST_TESTS / all_pairs(ball_count(lab_scene(lab))));
    for (int steps = 0; steps < most && lab_step(lab); steps++) {
        count_steps(lab);
        if (!lab->trace.idle)
            return;
    }
}

/* After the last line of a classic rule the scene goes on, to the next step in which two balls overlap. */
void code_step(Lab *lab, int way) {
    int count = count_steps(lab);
    bool runs_on = way > 0 && lab->trace.wanted + 1 >= count && lab->trace.is_step;
    lab->trace.wanted = runs_on ? 0 : (min_int(lab->trace.wanted, count - 1) + count + way) % count;
    if (runs_on)
        run_to_next_meeting(lab);
    lab->code_due = 0;
}

void code_play(Lab *lab) {
    lab->code_due = lab->code_due > 0 ? 0 : lab_now() + PLAYING_SECONDS;
}

void code_other(Lab *lab) {
    count_steps(lab);
    lab->trace.variant = (lab->trace.variant + 1) % max_int(lab->trace.variant_count, 1);
    lab->code_due = lab->trace.wanted = 0;
}

void code_copy(Lab *lab) {
    code_step(lab, 0);
    const Listing *listing = lab->trace.listing;
    size_t size = 1;
    if (!listing)
        return;
    for (int i = 0; i < listing->line_count; i++)
        size += strlen(listing->lines[i]) + 1;
    free(lab->copied);
    lab->copied = calloc(size, 1);
    for (int i = 0, length = 0; lab->copied && i < listing->line_count; i++)
        length += snprintf(lab->copied + length, size - (size_t)length, "%s\n", listing->lines[i]);
    lab_notify(lab, plainly(lab->copied ? T_COPIED : T_NO_MEMORY), TONE_DONE);
}

double code_due(const Lab *lab) {
    return lab->sidebar == SIDEBAR_CODE && lab->code_due > 0 ? lab->code_due : INFINITY;
}

bool code_tick(Lab *lab, double now) {
    if (now < code_due(lab))
        return false;
    code_step(lab, 1);
    code_play(lab);
    return true;
}
