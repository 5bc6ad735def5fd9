/* Trying a learner's file in the lab: the trial, the scene that shows it, and its commands. */
#ifndef UI_TRYING_H
#define UI_TRYING_H

#include "exercises/scene.h"
#include "ui/lab.h"

/* Once a file is being tried. */
static inline TryScene *tried_scene(const Lab *lab) {
    return (TryScene *)lab->documents[TAB_EXERCISE]->run;
}

/* Shows a file in place of any other. False comes with a notice. */
bool lab_try(Lab *lab, const char *path, TryOptions wanted);

/* The file of an exercise that has been started, in this run or an earlier one; or an empty path. */
Started started_file(const Lab *lab, const Exercise *exercise);

/* Goes back to the file of an exercise that has been started, or else saves its starter and tries that. */
void lab_try_exercise(Lab *lab, const Exercise *exercise);

/* The commands. */
void try_own_listing(Lab *lab);
void try_smallest(Lab *lab);
void try_film(Lab *lab);
void try_restitution(Lab *lab);

/* By the clock: when the trial next needs a tick, or INFINITY. */
double try_due(const Lab *lab);

/* Returns whether there is something new to show. */
bool try_tick(Lab *lab, double now);

/* With no window: does all the work that the scene on show is waiting for. */
void try_settle(Lab *lab);

#endif
