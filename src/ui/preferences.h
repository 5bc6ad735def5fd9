/* What the window remembers from one run to the next. A run with no window neither reads nor writes it. */
#ifndef UI_PREFERENCES_H
#define UI_PREFERENCES_H

#include "document/system.h"

enum { MOST_RECENT = 6 };

typedef struct Memory {
    bool light, large;
    int language; /* -1 until one is chosen */
    double best_score;
    char recent[MOST_RECENT][PATH_ROOM]; /* the latest first */
} Memory;

/* Nothing here is worth an error: what cannot be read or written is forgotten. */
void memory_load(Memory *memory);
void memory_save(const Memory *memory);

void memory_note_file(Memory *memory, const char *path);

#endif
