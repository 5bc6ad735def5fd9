#include "document/timeline.h"

#include "model/balls.h"

static Scene *frame(const Timeline *timeline, size_t index) {
    return timeline->frames[(timeline->first + index) % TIMELINE_SLOTS];
}

static void drop(Timeline *timeline, bool oldest) {
    Scene *gone = frame(timeline, oldest ? 0 : timeline->count - 1);
    timeline->first = (timeline->first + oldest) % TIMELINE_SLOTS;
    timeline->count--;
    timeline->bytes -= scene_bytes(gone);
    scene_free(gone);
}

static void drop_from(Timeline *timeline, uint64_t step) {
    while (timeline->count > 0 && frame(timeline, timeline->count - 1)->step >= step)
        drop(timeline, false);
}

void timeline_clear(Timeline *timeline) {
    drop_from(timeline, 0);
}

/* Steps between copies: as few as fit a minute in, and never so many that scrubbing is slow. */
static double interval_for(const Scene *scene) {
    double fitting = ceil(1.05 * TIMELINE_STEPS * (double)scene_bytes(scene) / TIMELINE_BYTES);
    return clamp(fitting, 1, floor(clamp(3e6 / ((double)ball_count(scene) + 1), 1, 30)));
}

double timeline_seconds(const Scene *scene) {
    double copies = floor((double)TIMELINE_BYTES / (double)scene_bytes(scene));
    return copies < 10 ? 0 : fmin((copies - 1) * interval_for(scene), TIMELINE_STEPS) / 60;
}

static void keep(Timeline *timeline, const Scene *scene) {
    size_t bytes = scene_bytes(scene);
    while (timeline->count > 0 &&
           (timeline->count == TIMELINE_SLOTS || timeline->bytes + bytes > TIMELINE_BYTES ||
            (timeline->count > 1 && frame(timeline, 1)->step + TIMELINE_STEPS <= scene->step)))
        drop(timeline, true);
    Scene *copy = timeline_seconds(scene) > 0 ? scene_copy(scene) : NULL;
    timeline->edited = false;
    if (!copy) { /* the steps after this one could not be computed from the copies before it */
        timeline_clear(timeline);
        return;
    }
    timeline->frames[(timeline->first + timeline->count++) % TIMELINE_SLOTS] = copy;
    timeline->bytes += bytes;
}

void timeline_edited(Timeline *timeline, const Scene *scene) {
    drop_from(timeline, scene->step);
    timeline->newest = scene->step;
    timeline->edited = true;
}

void timeline_record(Timeline *timeline, const Scene *scene) {
    drop_from(timeline, scene->step + 1);
    if (timeline->edited || timeline->count == 0 ||
        (double)(scene->step - frame(timeline, timeline->count - 1)->step) >= interval_for(scene))
        keep(timeline, scene);
}

uint64_t timeline_oldest(const Timeline *timeline, const Scene *scene) {
    uint64_t oldest = timeline->count > 0 ? frame(timeline, 0)->step : scene->step;
    uint64_t minute_ago = timeline->newest > TIMELINE_STEPS ? timeline->newest - TIMELINE_STEPS : 0;
    return oldest > minute_ago ? oldest : minute_ago;
}

Scene *timeline_seek(Timeline *timeline, const Scene *scene, uint64_t step) {
    if (timeline->edited)
        keep(timeline, scene);
    size_t index = timeline->count;
    while (index > 0 && frame(timeline, index - 1)->step > step)
        index--;
    Scene *past = index > 0 && step <= timeline->newest ? scene_copy(frame(timeline, index - 1)) : NULL;
    while (past && past->step < step) {
        if (!scene_step(past)) {
            scene_free(past);
            return NULL;
        }
    }
    return past;
}
