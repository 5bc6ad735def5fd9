#include "platform/pool.h"

#include <SDL.h>
#include <stdbool.h>

typedef struct Pool {
    SDL_mutex *lock; /* guards all that follows */
    SDL_cond *posted, *finished;
    SDL_Thread *workers[MAX_THREADS];
    int worker_count;
    bool stopping;
    carom_task *task;
    void *data;
    size_t next, count, done;
} Pool;

/* Called and left with the lock held. Runs of neighbouring tasks keep a thread's memory in its own cache. */
static void take_tasks(Pool *pool) {
    while (pool->next < pool->count) {
        size_t first = pool->next;
        size_t end = pool->next += 1 + (pool->count - first) / (2 * (size_t)pool->worker_count + 2);
        carom_task *task = pool->task;
        void *data = pool->data;
        SDL_UnlockMutex(pool->lock);
        for (size_t i = first; i < end; i++)
            task(data, i);
        SDL_LockMutex(pool->lock);
        pool->done += end - first;
        if (pool->done == pool->count)
            SDL_CondSignal(pool->finished);
    }
}

static int work(void *context) {
    Pool *pool = context;
    SDL_LockMutex(pool->lock);
    while (!pool->stopping) {
        if (pool->next < pool->count)
            take_tasks(pool);
        else
            SDL_CondWait(pool->posted, pool->lock);
    }
    SDL_UnlockMutex(pool->lock);
    return 0;
}

static void parallel_for(void *context, carom_task *task, void *data, size_t count) {
    Pool *pool = context;
    SDL_LockMutex(pool->lock);
    pool->task = task;
    pool->data = data;
    pool->next = pool->done = 0;
    pool->count = count;
    SDL_CondBroadcast(pool->posted);
    take_tasks(pool);
    while (pool->done < count)
        SDL_CondWait(pool->finished, pool->lock);
    SDL_UnlockMutex(pool->lock);
}

carom_threads pool_start(int count) {
    count = count > 0 ? SDL_min(count, MAX_THREADS) : SDL_min(SDL_GetCPUCount(), 8);
    Pool *pool = count > 1 ? SDL_calloc(1, sizeof *pool) : NULL;
    if (!pool)
        return (carom_threads){NULL, NULL, 1};
    pool->lock = SDL_CreateMutex();
    pool->posted = SDL_CreateCond();
    pool->finished = SDL_CreateCond();
    if (pool->lock && pool->posted && pool->finished) {
        SDL_LockMutex(pool->lock);
        while (pool->worker_count < count - 1 &&
               (pool->workers[pool->worker_count] = SDL_CreateThread(work, "carom", pool)))
            pool->worker_count++;
        SDL_UnlockMutex(pool->lock);
    }
    return (carom_threads){parallel_for, pool, pool->worker_count + 1};
}

void pool_stop(carom_threads threads) {
    Pool *pool = threads.context;
    if (!pool)
        return;
    SDL_LockMutex(pool->lock);
    pool->stopping = true;
    SDL_CondBroadcast(pool->posted);
    SDL_UnlockMutex(pool->lock);
    for (int i = 0; i < pool->worker_count; i++)
        SDL_WaitThread(pool->workers[i], NULL);
    SDL_DestroyCond(pool->posted);
    SDL_DestroyCond(pool->finished);
    SDL_DestroyMutex(pool->lock);
    SDL_free(pool);
}
