#include "exercises/probe.h"

#include <SDL_stdinc.h>
#include <string.h>

/* A slow function gets a coarser map or a shorter film, so that it cannot hold up the next answer for long.
 */
#define MOST_SECONDS 1.0

static Input with_center(Input input, carom_vector center) {
    if (input.count > 0)
        move_argument(&input.at[0], carom_subtract(center, center_of(&input.at[0])));
    return input;
}

/* The map does not depend on where the first shape is. */
bool probe_ask(Probe *probe, const Question *question) {
    const Question *last = &probe->question;
    const Input centred[] = {with_center(last->input, carom_xy(0, 0)),
                             with_center(question->input, carom_xy(0, 0))};
    probe->answered = probe->answered && same_input(&last->input, &question->input);
    probe->mapped = probe->mapped && same_input(&centred[0], &centred[1]) && last->film == question->film &&
                    last->frame.min.x == question->frame.min.x &&
                    last->frame.min.y == question->frame.min.y && last->frame.max.x == question->frame.max.x;
    probe->question = *question;
    return !probe->answered || !probe->mapped;
}

/* In square blocks of that many cells a side. Returns whether it was finished in time. */
static bool make_map(Probe *probe, const Build *build, int side, Deadline *deadline) {
    static Case batch[MOST_AT_ONCE];
    static bool wrong[MAP_WIDTH * MAP_HEIGHT];
    carom_box frame = probe->question.frame;
    const Input centred = with_center(probe->question.input, frame.min);
    int across = MAP_WIDTH / side;
    int blocks = across * (MAP_HEIGHT / side);
    for (int done = 0; done < blocks;) {
        int count = SDL_min(MOST_AT_ONCE, blocks - done);
        for (int i = 0; i < count; i++) {
            int row = (done + i) / across;
            batch[i].input = centred;
            move_argument(&batch[i].input.at[0], carom_scale(carom_xy((done + i) % across + 0.5, row + 0.5),
                                                             (frame.max.x - frame.min.x) / across));
            conform(&build->reading, &batch[i].input);
            build->reading.exercise->solve(&batch[i]);
        }
        if (has_passed(deadline) || children_cancelled())
            return false;
        count = run_cases(build, batch, count, SHORT_TIMEOUT, deadline);
        for (int i = 0; i < count; i++)
            wrong[done++] = batch[i].judged && batch[i].outcome != OUTCOME_RIGHT;
    }
    for (int y = 0; y < MAP_HEIGHT; y++)
        for (int x = 0; x < MAP_WIDTH; x++)
            probe->wrong[y][x] = wrong[y / side * across + x / side];
    return true;
}

void probe_work(Probe *probe, const Build *build) {
    const Question *question = &probe->question;
    Deadline deadline = wall_deadline(MOST_SECONDS);
    if (!probe->answered) {
        probe->present.input = question->input;
        run_alone(build, &probe->present, SHORT_TIMEOUT, &probe->printed);
        probe->answered = true;
        return;
    }
    memset(probe->wrong, 0, sizeof probe->wrong);
    probe->too_slow = false;
    if (question->film) {
        probe->film_steps = make_film(probe->film[0], build, &question->input, true, &deadline);
        make_film(probe->film[1], build, &question->input, false, &deadline);
    } else if (question->input.count > 0) {
        probe->too_slow = !make_map(probe, build, 12, &deadline);
        for (int side = 4; side >= 1 && make_map(probe, build, side, &deadline);)
            side /= 2;
    }
    probe->mapped = true;
    child_end();
}
