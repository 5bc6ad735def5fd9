#include "exercises/trial.h"

#include "platform/input.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SOURCE_BYTES = 1 << 20 };

#define WATCH_SECONDS 0.05
#define ABSENCE_SECONDS 0.5 /* an editor may save by removing the file and renaming another */

typedef struct Work {
    TryOptions wanted;
    char seen[96]; /* of the file, by which a save is noticed */
    double looked_at, changed_at;
    bool unjudged;

    SDL_Thread *thread; /* while there is one, it owns the rest */
    SDL_atomic_t done;
    bool judges; /* or else it probes */
    const char *path;
    char *source;
    Verdict verdict;
    Probe probe;
} Work;

static char *read_source(const char *path, Phrase *problem) {
    size_t size = 0;
    char *bytes = load_bytes(path, MOST_SOURCE_BYTES, &size, problem);
    if (!bytes)
        return NULL;
    if (size > MOST_SOURCE_BYTES || strlen(bytes) < size) {
        *problem = format_text(
            size > MOST_SOURCE_BYTES
                ? _("{1} is larger than the limit of 1 MiB. Keep only the function and what it needs.")
                : _("{1} is UTF-16, or not text at all. Save it as UTF-8."),
            input_name(path));
        free(bytes);
        return NULL;
    }
    /* A compiler takes a byte-order mark only at the very start. */
    if (strncmp(bytes, "\xEF\xBB\xBF", 3) == 0)
        memmove(bytes, bytes + 3, size - 2);
    return bytes;
}

static int do_work(void *context) {
    Work *work = context;
    if (work->judges) {
        memset(&work->verdict, 0, sizeof work->verdict);
        work->source = read_source(work->path, &work->verdict.remark);
        if (work->source)
            judge(&(Submission){input_name(work->path), work->source, work->wanted}, &work->verdict);
        work->probe.answered = work->probe.mapped = work->probe.too_slow = false;
    } else {
        probe_work(&work->probe, &work->verdict.build);
    }
    SDL_AtomicSet(&work->done, true);
    return 0;
}

static bool choose_work(Trial *trial, const Question *question) {
    Work *work = trial->work;
    SDL_AtomicSet(&work->done, false);
    work->judges = work->unjudged;
    work->unjudged = false;
    return work->judges ||
           (question && work->verdict.build.outcome == OUTCOME_RIGHT && probe_ask(&work->probe, question));
}

static void take_up(Trial *trial) {
    Work *work = trial->work;
    trial->probe = work->probe;
    trial->has_answer = !work->judges;
    if (!work->judges)
        return;
    free(trial->source);
    trial->source = work->source;
    work->source = NULL;
    trial->verdict = work->verdict;
    trial->judging = false;
}

void trial_restart(Trial *trial) {
    Work *work = trial->work;
    cancel_children(true);
    SDL_WaitThread(work->thread, NULL);
    cancel_children(false);
    work->thread = NULL;
    free(work->source);
    work->source = NULL;
    work->unjudged = trial->judging = true;
}

/* Returns whether the file has changed, and has then stood still for long enough to be read. */
static bool was_saved(Trial *trial, double now) {
    Work *work = trial->work;
    char seen[sizeof work->seen] = "absent";
    if (now < work->looked_at + WATCH_SECONDS)
        return false;
    work->looked_at = now;
    bool present = system_stamp(trial->path.text, seen, sizeof seen);
    if (work->seen[0] && strcmp(seen, work->seen) != 0)
        work->changed_at = now;
    memcpy(work->seen, seen, sizeof seen);
    bool saved = now >= work->changed_at + (present ? WATCH_SECONDS : ABSENCE_SECONDS);
    work->changed_at = saved ? INFINITY : work->changed_at;
    return saved;
}

bool trial_tick(Trial *trial, const Question *question, double now) {
    Work *work = trial->work;
    bool saved = was_saved(trial, now);
    if (saved)
        trial_restart(trial);
    bool finished = work->thread && SDL_AtomicGet(&work->done);
    if (finished) {
        SDL_WaitThread(work->thread, NULL);
        work->thread = NULL;
        take_up(trial);
        return true; /* the question may change with what was found */
    }
    if (!work->thread && choose_work(trial, question) &&
        !(work->thread = SDL_CreateThread(do_work, "try", work)))
        work->unjudged = work->judges; /* for the next tick to try again */
    return saved;
}

double trial_due(const Trial *trial, double now) {
    return now + (trial->work->thread ? 0.004 : WATCH_SECONDS);
}

bool trial_work(Trial *trial, const Question *question) {
    if (trial->work->thread) /* left over from a window */
        trial_restart(trial);
    if (!choose_work(trial, question))
        return false;
    do_work(trial->work);
    take_up(trial);
    return true;
}

Trial *trial_open(Phrase *problem) {
    Trial *trial = calloc(1, sizeof *trial);
    Work *work = calloc(1, sizeof *work);
    *problem = no_memory();
    if (!trial || !work || !temporary_folder_open(problem)) {
        free(trial);
        free(work);
        return NULL;
    }
    trial->work = work;
    return trial;
}

void trial_watch(Trial *trial, const char *path, TryOptions wanted) {
    Work *work = trial->work;
    trial_restart(trial);
    snprintf(trial->path.text, PATH_ROOM, "%s", path);
    trial->verdict = (Verdict){.build.reading.exercise = wanted.exercise};
    trial->has_answer = false;
    free(trial->source);
    trial->source = NULL;
    work->path = trial->path.text;
    work->wanted = wanted;
    work->seen[0] = '\0';
    work->changed_at = INFINITY;
    work->looked_at = -INFINITY;
}

void trial_close(Trial *trial) {
    if (!trial)
        return;
    trial_restart(trial);
    temporary_folder_close();
    free(trial->source);
    free(trial->work);
    free(trial);
}
