#include "app/lab/history.h"

#include <string.h>

Scene *history_snapshot(const Scene *scene) {
    return scene_bytes(scene) <= HISTORY_BYTES / 2 ? scene_copy(scene) : NULL;
}

void history_push(History *history, Scene *before) {
    size_t bytes = before ? scene_bytes(before) : SIZE_MAX;
    while (history->count > history->done)
        scene_free(history->scenes[--history->count]);
    int oldest = history->count;
    while (before && oldest > 0 && history->count - oldest + 1 < HISTORY_EDITS &&
           (bytes += scene_bytes(history->scenes[oldest - 1])) <= HISTORY_BYTES)
        oldest--;
    for (int i = 0; i < oldest; i++)
        scene_free(history->scenes[i]);
    history->count -= oldest;
    memmove(history->scenes, history->scenes + oldest, (size_t)history->count * sizeof(Scene *));
    if (before)
        history->scenes[history->count++] = before;
    history->done = history->count;
}

bool history_move(History *history, Scene **scene, int way) {
    int index = way < 0 ? history->done - 1 : history->done;
    if (index < 0 || index >= history->count)
        return false;
    Scene *other = history->scenes[index];
    history->scenes[index] = *scene;
    history->done += way;
    *scene = other;
    return true;
}
