/* The threads that the library borrows, made with SDL. */
#ifndef PLATFORM_POOL_H
#define PLATFORM_POOL_H

#include <carom/hooks.h>

enum { MAX_THREADS = 64 };

/* With a count of 0 it takes one for each processor, up to 8. It may give fewer than asked for, or none. */
carom_threads pool_start(int count);
void pool_stop(carom_threads threads);

#endif
