#include "document/history.h"

#include <string.h>

static size_t bytes_of(Snapshot snapshot) {
    return scene_bytes(snapshot.start) + scene_bytes(snapshot.run);
}

Snapshot snapshot_copy(Snapshot snapshot) {
    Snapshot copy = {.revision = snapshot.revision};
    if (bytes_of(snapshot) > HISTORY_BYTES / 2 || !(copy.start = scene_copy(snapshot.start)) ||
        !(copy.run = scene_copy(snapshot.run)))
        snapshot_free(&copy);
    return copy;
}

void snapshot_free(Snapshot *snapshot) {
    scene_free(snapshot->start);
    scene_free(snapshot->run);
    log_clear(&snapshot->log);
    *snapshot = (Snapshot){0};
}

void history_push(History *history, Snapshot before) {
    size_t bytes = before.run ? bytes_of(before) : 0;
    while (history->count > history->done)
        snapshot_free(&history->snapshots[--history->count]);
    int oldest = history->count;
    while (before.run && oldest > 0 && history->count - oldest + 1 < HISTORY_EDITS &&
           (bytes += bytes_of(history->snapshots[oldest - 1])) <= HISTORY_BYTES)
        oldest--;
    for (int i = 0; i < oldest; i++)
        snapshot_free(&history->snapshots[i]);
    history->count -= oldest;
    memmove(history->snapshots, history->snapshots + oldest, (size_t)history->count * sizeof(Snapshot));
    if (before.run)
        history->snapshots[history->count++] = before;
    history->done = history->count;
}

Snapshot *history_move(History *history, int way) {
    int index = way < 0 ? history->done - 1 : history->done;
    if (index < 0 || index >= history->count)
        return NULL;
    history->done += way;
    return &history->snapshots[index];
}

void history_trim_logs(History *history) {
    size_t bytes = 0;
    for (int distance = 0; distance < history->count; distance++) {
        const int sides[] = {history->done - 1 - distance, history->done + distance};
        for (int i = 0; i < 2; i++) {
            Log *log = sides[i] >= 0 && sides[i] < history->count ? &history->snapshots[sides[i]].log : NULL;
            if (log && (bytes += log_bytes(log)) > HISTORY_LOG_BYTES)
                log_clear(log);
        }
    }
}
