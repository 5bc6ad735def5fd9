#include "scenes/parts/meeting.h"

#include <float.h>

enum { MOST_STEPS_IDLE = 180 };

/* Name, member, default, least, most, label. */
static const Field rows[] = {
    WORLD_SETTINGS(Meeting, CAROM_RULE_REVERSE),
    {"pink_mass", FIELD(Meeting, starts[PINK].mass), ANY_MASS, N_("Pink mass")},
    {"blue_mass", FIELD(Meeting, starts[BLUE].mass), ANY_MASS, N_("Blue mass")},
    {"pink_speed", FIELD(Meeting, starts[PINK].velocity.x), 120, -LARGEST, LARGEST, N_("Pink speed")},
    {"blue_speed", FIELD(Meeting, starts[BLUE].velocity.x), 120, -LARGEST, LARGEST, N_("Blue speed")},
    {"off_center", FIELD(Meeting, off_center), ANY_PLACE, N_("Off-centre by")},
    {"pink_radius", FIELD(Meeting, starts[PINK].radius), 12, 0, LARGEST, .is_radius = true, .in_start = true},
    {"blue_radius", FIELD(Meeting, starts[BLUE].radius), 12, 0, LARGEST, .is_radius = true, .in_start = true},
    {"pink_start", FIELD(Meeting, starts[PINK].position), UNSET, -LARGEST, LARGEST, .in_start = true},
    {"blue_start", FIELD(Meeting, starts[BLUE].position), UNSET, -LARGEST, LARGEST, .in_start = true},
    {"pink_vy", FIELD(Meeting, starts[PINK].velocity.y), ANY_PLACE, .in_start = true},
    {"blue_vy", FIELD(Meeting, starts[BLUE].velocity.y), ANY_PLACE, .in_start = true},
    {"met_at_step", FIELD(Meeting, met_at_step), ANY_COUNT},
    {"met_at", FIELD(Meeting, met_at), ANY_PLACE},
    {"momentum_before", FIELD(Meeting, momentum_before), 0, -DBL_MAX, DBL_MAX},
    {"energy_before", FIELD(Meeting, energy_before), 0, -DBL_MAX, DBL_MAX},
    {"steps_idle", FIELD(Meeting, steps_idle), 0, 0, MOST_STEPS_IDLE}};
const Fields meeting_settings = FIELDS(rows);

static carom_ball starting_ball(const Scene *scene, size_t index) {
    const Meeting *meeting = (const Meeting *)scene;
    carom_ball ball = meeting->starts[index];
    ball.radius = fmin(ball.radius, fmin(scene->width, scene->height) / 2);
    ball.tag = ball_tag(index == PINK ? PAINT_PINK : PAINT_BLUE, index);
    if (index == BLUE) {
        ball.velocity.x = 0 - ball.velocity.x; /* which, unlike a bare minus, never makes -0 */
        ball.position.y += meeting->off_center;
    }
    return ball;
}

void set_starting_ball(Scene *scene, size_t index, carom_ball ball) {
    Meeting *meeting = (Meeting *)scene;
    if (index == BLUE) {
        ball.velocity.x = 0 - ball.velocity.x;
        ball.position.y -= meeting->off_center;
    }
    meeting->starts[index] = ball;
}

/* A ball comes from its own border. One that waits, or runs away too slowly, starts where it will be hit in
 * the middle. */
static double usual_x(const Scene *scene, size_t index) {
    const carom_ball *starts = ((const Meeting *)scene)->starts;
    double speed = starts[index].velocity.x;
    double chasing = starts[1 - index].velocity.x;
    if (speed > 0)
        return index == PINK ? 0 : scene->width;
    double way_to_middle = fmax(scene->width / 2 - starting_ball(scene, 1 - index).radius, 0);
    double flight = chasing > -speed ? way_to_middle * -speed / chasing : 0;
    double beyond = starting_ball(scene, index).radius - flight;
    return scene->width / 2 + (index == PINK ? -beyond : beyond);
}

void place_starting_balls(Scene *scene) {
    Meeting *meeting = (Meeting *)scene;
    for (size_t i = 0; i < 2; i++) {
        meeting->usual_x[i] = usual_x(scene, i);
        if (meeting->starts[i].position.x == UNSET)
            meeting->starts[i].position = carom_xy(meeting->usual_x[i], scene->height / 2);
    }
}

static bool open_the_field(Scene *scene) {
    carom_world_options options = balls_options(scene);
    options.borders = false;
    return scene_check(scene, carom_world_set_options(scene_world(scene), &options));
}

static bool start_again(Scene *scene) {
    Meeting *meeting = (Meeting *)scene;
    const carom_ball balls[] = {starting_ball(scene, PINK), starting_ball(scene, BLUE)};
    meeting->met_at_step = meeting->steps_idle = 0;
    return balls_replace(scene, balls, 2) && open_the_field(scene);
}

bool meeting_start(Scene *scene) {
    place_starting_balls(scene);
    if (balls_of(scene)->simulation_count == 0)
        return start_again(scene);
    return ball_count(scene) == 2
               ? open_the_field(scene)
               : scene_fail(scene, phrase_of(_("balls: the head-on scene takes exactly 2 balls. Use the "
                                               "bounce scene for any other number.")));
}

/* A new speed may call for another usual place, unless the ball has been put somewhere else. */
bool meeting_changed(Scene *scene, const Field *setting) {
    Meeting *meeting = (Meeting *)scene;
    bool new_speed = same_name(setting->name, "pink_speed") || same_name(setting->name, "blue_speed");
    for (size_t i = 0; i < 2 && new_speed; i++)
        if (meeting->starts[i].position.x == meeting->usual_x[i])
            meeting->starts[i].position.x = usual_x(scene, i);
    place_starting_balls(scene);
    return start_again(scene);
}

/* What is typed on a ball's card is how it starts from now on. */
void meeting_ball_edited(Scene *scene, size_t index, const Field *field) {
    carom_ball ball = starting_ball(scene, index);
    field_copy(field, &ball, &scene_balls(scene)[index]);
    set_starting_ball(scene, index, ball);
}

/* A drag moves a ball, or aims it by the tip of its arrow. It starts from there. */
bool meeting_point(Scene *scene, PointerEvent event) {
    Meeting *meeting = (Meeting *)scene;
    for (int i = 0; event.kind == POINTER_DOWN && i < 4 && scene->drag.item < 0; i++) {
        carom_ball ball = scene_balls(scene)[i % 2];
        meeting->aiming = i >= 2;
        carom_vector handle =
            carom_add_scaled(ball.position, ball.velocity, meeting->aiming ? AIM_SECONDS : 0);
        carom_vector offset = carom_subtract(event.at, handle);
        if (carom_length(offset) <= (meeting->aiming ? scene->width / 40 : ball.radius))
            scene->drag = (Drag){.item = i % 2, .offset = offset};
    }
    if (event.kind != POINTER_MOVE || scene->drag.item < 0)
        return false;
    size_t index = (size_t)scene->drag.item;
    carom_ball ball = starting_ball(scene, index);
    carom_vector to = clamp_to_field(scene, carom_subtract(event.at, scene->drag.offset));
    to = carom_xy(round(to.x), round(to.y));
    ball.position = meeting->aiming ? scene_balls(scene)[index].position : to;
    if (meeting->aiming)
        ball.velocity = carom_scale(carom_subtract(to, ball.position), 1 / AIM_SECONDS);
    set_starting_ball(scene, index, ball);
    return start_again(scene);
}

void note_meeting(Scene *scene, carom_vector at) {
    Meeting *meeting = (Meeting *)scene;
    if (meeting->met_at_step == 0) {
        meeting->met_at_step = (int64_t)scene->step + 1;
        meeting->met_at = at;
    }
}

void draw_meeting_place(const Scene *scene, DrawList *drawing) {
    enum { RIPPLE_STEPS = 24 };
    const Meeting *meeting = (const Meeting *)scene;
    carom_vector at = meeting->met_at;
    double age = (double)scene->step - (double)meeting->met_at_step + drawing->blend;
    if (meeting->met_at_step == 0)
        return;
    if (age >= 0 && age < RIPPLE_STEPS)
        draw_circle(drawing, (carom_circle){at, 2 + age},
                    outline(faded(COLOR_AMBER, (unsigned)(255 - 10 * age))));
    draw_dashes(drawing, at, carom_xy(at.x, at.y - 30), COLOR_AMBER);
    draw_dot(drawing, at, COLOR_AMBER);
    draw_label(drawing, carom_xy(at.x, at.y - 30), SIDE_ABOVE, COLOR_AMBER,
               format_text(_("contact in step {1}"), number((double)meeting->met_at_step, 0).text).text);
}

bool has_left_field(const Scene *scene, carom_ball ball) {
    carom_box bounds = carom_circle_bounds(ball_circle(ball));
    return carom_boxes_relation(bounds, scene_field(scene)) == CAROM_APART &&
           carom_dot(ball.velocity, carom_box_push_inside(bounds, scene_field(scene))) <= 0;
}

bool start_again_when_done(Scene *scene) {
    Meeting *meeting = (Meeting *)scene;
    const carom_ball *balls = scene_balls(scene);
    int gone = has_left_field(scene, balls[PINK]) + has_left_field(scene, balls[BLUE]);
    int stopped = (carom_length(balls[PINK].velocity) < 1e-6) + (carom_length(balls[BLUE].velocity) < 1e-6);
    meeting->steps_idle = gone + stopped >= 2 ? meeting->steps_idle + 1 : 0;
    bool done = gone == 2 || meeting->steps_idle >= MOST_STEPS_IDLE;
    scene->will_never_meet = done && meeting->met_at_step == 0;
    return !done || start_again(scene);
}
