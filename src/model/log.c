/* What has been measured of a run. */
#include "model/instruments.h"
#include "model/measurements.h"

#include <stdlib.h>

void log_clear(Log *log) {
    free(log->samples);
    free(log->counts.values);
    free(log->bounces.items);
    *log = (Log){0};
}

static size_t count_log_bytes(const CountLog *log) {
    return log->room * log->width * sizeof *log->values;
}

size_t log_bytes(const Log *log) {
    return (log->samples ? SAMPLES * sizeof(Sample) : 0) + count_log_bytes(&log->counts) +
           log->bounces.room * sizeof(Bounce);
}

Log log_copy(const Log *log) {
    Log copy = *log;
    bool ok = true;
    copy.samples = duplicate_items(log->samples, SAMPLES * sizeof(Sample), &ok);
    copy.counts.values = duplicate_items(log->counts.values, count_log_bytes(&log->counts), &ok);
    copy.bounces.items = duplicate_items(log->bounces.items, log->bounces.room * sizeof(Bounce), &ok);
    if (!ok)
        log_clear(&copy);
    return copy;
}

void log_note(Log *log, const Scene *scene, bool watched) {
    size_t count = ball_count(scene);
    count_log_note(&log->counts, scene);
    if (!log->samples && (count == 0 || !(log->samples = calloc(SAMPLES, sizeof(Sample)))))
        return;
    Sample *sample = &log->samples[scene->step % SAMPLES];
    sample->count = 0;
    if (count == 0 || (count > 500 && !watched) || scene->step % (count / 20000 + 1) != 0)
        return;
    *sample = (Sample){scene->step, count, carom_world_energy(scene_world(scene)),
                       deepest_overlap(scene->host, scene_world(scene)), total_momentum(scene)};
    for (size_t i = 0; i < count && i < FEW_BALLS; i++)
        sample->vx[i] = scene_balls(scene)[i].velocity.x;
}

const Sample *log_at(const Log *log, uint64_t step) {
    const Sample *sample = log->samples ? &log->samples[step % SAMPLES] : NULL;
    return sample && sample->count > 0 && sample->step == step ? sample : NULL;
}
