#include "exercises/probe.h"

#include <SDL_timer.h>
#include <string.h>

/* A slow function gets a coarser map or a shorter film, so that it cannot hold up the next answer for long.
 */
enum { MOST_MILLISECONDS = 700 };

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
static bool make_map(Probe *probe, const Exercise *exercise, int side, Uint32 deadline) {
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
            exercise->solve(&batch[i]);
        }
        if (SDL_TICKS_PASSED(SDL_GetTicks(), deadline) || children_cancelled())
            return false;
        count = run_cases(exercise, batch, count, SHORT_PATIENCE);
        for (int i = 0; i < count; i++)
            wrong[done++] = batch[i].judged && batch[i].outcome != OUTCOME_RIGHT;
    }
    for (int y = 0; y < MAP_HEIGHT; y++)
        for (int x = 0; x < MAP_WIDTH; x++)
            probe->wrong[y][x] = wrong[y / side * across + x / side];
    return true;
}

void probe_work(Probe *probe, const Exercise *exercise) {
    const Question *question = &probe->question;
    Uint32 deadline = SDL_GetTicks() + MOST_MILLISECONDS;
    if (!probe->answered) {
        probe->present.input = question->input;
        run_alone(exercise, &probe->present, SHORT_PATIENCE, &probe->printed);
        probe->answered = true;
        return;
    }
    memset(probe->wrong, 0, sizeof probe->wrong);
    probe->too_slow = false;
    if (question->film) {
        probe->film_steps = make_film(probe->film[0], exercise, &question->input, true, deadline);
        make_film(probe->film[1], exercise, &question->input, false, deadline);
    } else if (question->input.count > 0) {
        probe->too_slow = !make_map(probe, exercise, 12, deadline);
        if (make_map(probe, exercise, 4, deadline))
            make_map(probe, exercise, 1, deadline);
    }
    probe->mapped = true;
    child_end();
}
