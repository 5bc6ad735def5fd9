/* What the window remembers from one run to the next. A run with no window neither reads nor writes it. */
#ifndef UI_PREFERENCES_H
#define UI_PREFERENCES_H

#include "platform/files.h"

enum { MOST_RECENT = 6 };

typedef struct Preferences {
    bool light, large;
    int language; /* -1 until one is chosen */
    double best_score;
    char recent[MOST_RECENT][PATH_ROOM]; /* the latest first */
} Preferences;

/* The path of a file in the user's data folder, which this makes if need be. Empty if there is no such
 * folder. */
Path data_file(const char *name);

/* Nothing here is worth an error: what cannot be read or written is forgotten. */
void preferences_load(Preferences *preferences);
void preferences_save(const Preferences *preferences);

void preferences_note_file(Preferences *preferences, const char *path);

#endif
