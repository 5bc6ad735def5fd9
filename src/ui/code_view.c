#include "ui/commands.h"

#include "model/measurements.h"

#include <stdlib.h>
#include <string.h>

#define PLAYING_SECONDS 1.2

static void run_listing(Lab *lab, DrawList *drawing, int wanted) {
    bool pair = lab->inspector.caught && lab->inspector.bounce.collision.b >= 0;
    lab->code.trace = (Trace){drawing, wanted, lab->code.trace.variant, pair ? lab->inspector.before : NULL};
    lab_scene(lab)->type->explain(lab_scene(lab), &lab->code.trace);
}

/* Moving a shape can end the run sooner, so its steps are counted afresh. Returns 1 at least. */
static int count_steps(Lab *lab) {
    static DrawList unseen;
    unseen = (DrawList){.pixel = 1};
    run_listing(lab, &unseen, lab->code.trace.wanted);
    draw_list_free(&unseen);
    return max_int(lab->code.trace.step_count, 1);
}

void code_explain(Lab *lab, DrawList *drawing) {
    int last = count_steps(lab) - 1;
    run_listing(lab, drawing, min_int(lab->code.trace.wanted, last));
}

void code_toggle(Lab *lab) {
    const Scene *scene = lab_scene(lab);
    lab->mode = lab->mode == MODE_CODE ? MODE_SCENE : MODE_CODE;
    if (lab->mode != MODE_CODE)
        return;
    lab->projecting = false;
    lab->code.due = lab->code.trace.wanted = lab->code.trace.variant = 0;
    lab_pause(lab, lab_paused(lab) || (scene->type->step && !scene_content(scene, &bodies_kind)));
    count_steps(lab);
    carom_box focus = lab->code.trace.focus;
    if (scene->type->side_for && lab->code.trace.listing) {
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
        if (!lab->code.trace.idle)
            return;
    }
}

/* After the last line of a classic rule the scene goes on, to the next step in which two balls overlap. */
void code_step(Lab *lab, int way) {
    int count = count_steps(lab);
    bool runs_on = way > 0 && lab->code.trace.wanted + 1 >= count && lab->code.trace.is_step;
    lab->code.trace.wanted = runs_on ? 0 : (min_int(lab->code.trace.wanted, count - 1) + count + way) % count;
    if (runs_on)
        run_to_next_meeting(lab);
    lab->code.due = 0;
}

void code_play(Lab *lab) {
    lab->code.due = lab->code.due > 0 ? 0 : lab_now() + PLAYING_SECONDS;
}

void code_other(Lab *lab) {
    count_steps(lab);
    lab->code.trace.variant = (lab->code.trace.variant + 1) % max_int(lab->code.trace.variant_count, 1);
    lab->code.due = lab->code.trace.wanted = 0;
}

void code_copy(Lab *lab) {
    code_step(lab, 0);
    const Listing *listing = lab->code.trace.listing;
    size_t size = 1;
    if (!listing)
        return;
    for (int i = 0; i < listing->line_count; i++)
        size += strlen(listing->lines[i]) + 1;
    char *text = calloc(size, 1);
    for (int i = 0, length = 0; text && i < listing->line_count; i++)
        length += snprintf(text + length, size - (size_t)length, "%s\n", listing->lines[i]);
    lab_copy(lab, text, _("The listing is on the clipboard."));
}

double code_due(const Lab *lab) {
    return lab->mode == MODE_CODE && lab->code.due > 0 ? lab->code.due : INFINITY;
}

bool code_tick(Lab *lab, double now) {
    if (now < code_due(lab))
        return false;
    code_step(lab, 1);
    code_play(lab);
    return true;
}
