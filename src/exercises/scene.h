/* The scene in which a learner's function is tried: shapes to drag on graph paper. It is in no list of
 * scenes, and is never saved. */
#ifndef EXERCISES_SCENE_H
#define EXERCISES_SCENE_H

#include "exercises/trial.h"

typedef struct TryScene {
    Scene scene;
    const Trial *trial;       /* which it must be given before it is started */
    const Exercise *exercise; /* NULL until the file has shown which it is */
    Question question;
} TryScene;

extern const SceneType try_scene;

/* How the function is read, or while there is none, how its starter would be. The scene has an exercise. */
Reading reading_of(const TryScene *scene);

/* Puts an input on show, in a frame that fits it. */
void show_input(TryScene *scene, const Input *input);

/* Makes the input on show fair to the function, or else puts the example in its place. */
void fit_input(TryScene *scene);

/* The case that the function last answered, if that is of the scene's exercise; or NULL. */
const Case *answered_case(const TryScene *scene);

#endif
