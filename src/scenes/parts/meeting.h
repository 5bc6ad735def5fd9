/* What lesson 4 holds: two starting balls, which are sent at each other again and again. */
#ifndef SCENES_PARTS_MEETING_H
#define SCENES_PARTS_MEETING_H

#include "model/balls.h"

enum { PINK, BLUE };

typedef struct Meeting {
    Scene scene;
    Balls balls;
    carom_ball starts[2]; /* Blue's velocity.x is positive to the left, and its y leaves out `off_center` */
    double off_center;
    double usual_x[2];   /* where each would start, if it had not been moved */
    bool aiming;         /* the drag is of a ball's arrow */
    int64_t met_at_step; /* 0 until they meet */
    carom_vector met_at;
    double momentum_before, energy_before;
    int64_t steps_idle;
} Meeting;

extern const Fields meeting_settings;

/* The members of a SceneType for a scene whose struct is a Meeting. */
#define MEETING                                                                                              \
    .width = 270, .height = 200, .ball_radius = 12, .size = sizeof(Meeting),                                 \
    .contents = {CONTENT(Meeting, balls, balls_kind)}, .settings = &meeting_settings, .restarts = true,      \
    .start = meeting_start, .changed = meeting_changed, .point = meeting_point,                              \
    .ball_edited = meeting_ball_edited

bool meeting_start(Scene *scene);
bool meeting_changed(Scene *scene, const Field *setting);
bool meeting_point(Scene *scene, PointerEvent event);
void meeting_ball_edited(Scene *scene, size_t index, const Field *field);

/* Gives a starting ball that has no place yet its usual one. */
void place_starting_balls(Scene *scene);
void set_starting_ball(Scene *scene, size_t index, carom_ball ball);

/* The balls have touched in the step under way. Only the first time counts. */
void note_meeting(Scene *scene, carom_vector at);
void draw_meeting_place(const Scene *scene, DrawList *drawing);

bool has_left_field(const Scene *scene, carom_ball ball);

/* After a step: starts them again if both have left, or have stood still for a while. */
bool start_again_when_done(Scene *scene);

#endif
