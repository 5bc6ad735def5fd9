/* What the counters have read through a whole run, for the plots and for a spreadsheet. */
#ifndef MODEL_COUNT_LOG_H
#define MODEL_COUNT_LOG_H

#include "model/counters.h"

/* It reads them ten times a second. When it is full it drops every other reading, and goes on half as often.
 */
typedef struct CountLog {
    uint64_t first, interval; /* the step of the first row, and the steps from one to the next */
    size_t width, rows, room;
    float *values; /* a row has every column of every counter, and then the two gauges of each */
} CountLog;

void count_log_clear(CountLog *log);

static inline size_t count_log_bytes(const CountLog *log) {
    return log->room * log->width * sizeof *log->values;
}

/* Before a step. It forgets whatever it had from that step on. */
void count_log_note(CountLog *log, const Scene *scene);

/* Each goes up to the scene's own step. The CSV is false without memory. */
void plot_counts(const CountLog *log, const Scene *scene, DrawList *drawing);
bool write_counts(const CountLog *log, const Scene *scene, FILE *file);

#endif
