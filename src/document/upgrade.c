#include "document/scene_file.h"

#include "scenes/parts/meeting.h"

static bool says_how_they_start(const Object *object) {
    for (void *at = json_object_iter(object->node.json); at;
         at = json_object_iter_next(object->node.json, at)) {
        char start[6];
        copy_text(start, sizeof start, json_object_iter_key(at));
        if (same_name(start, "pink_") || same_name(start, "blue_"))
            return true;
    }
    return has_member(object, "off_center");
}

/* Head-on had no starting balls. Each started at a `shift` from its usual place, with an `aim` added to its
 * velocity; or, if the file listed the balls and said nothing else of them, just as it was listed. */
static void upgrade_head_on(Scene *scene, Object *object) {
    static const char *const keys[2][2] = {{"pink_shift", "pink_aim"}, {"blue_shift", "blue_aim"}};
    carom_ball *starts = ((Meeting *)scene)->starts;
    place_starting_balls(scene);
    for (size_t i = 0; i < 2; i++) {
        carom_vector shift = read_point(member(object, keys[i][0]), carom_xy(0, 0));
        carom_vector aim = read_point(member(object, keys[i][1]), carom_xy(0, 0));
        starts[i].position = carom_add(starts[i].position, shift);
        starts[i].velocity = carom_add(starts[i].velocity, carom_xy(i == PINK ? aim.x : -aim.x, aim.y));
    }
    if (ball_count(scene) != 2 || says_how_they_start(object))
        return;
    ((Meeting *)scene)->off_center =
        clamp(scene_balls(scene)[BLUE].position.y - scene_balls(scene)[PINK].position.y, -LARGEST, LARGEST);
    set_starting_ball(scene, PINK, scene_balls(scene)[PINK]);
    set_starting_ball(scene, BLUE, scene_balls(scene)[BLUE]);
}

void upgrade_scene(Scene *scene, Object *object, int version) {
    if (scene->type->settings == &meeting_settings)
        upgrade_head_on(scene, object);
    /* Up to version 3 a save could hold a drag. Asking for its keys lets go of it without a warning. */
    static const char *const drag_keys[] = {"held", "turning", "aiming"};
    for (int i = 0; version <= 3 && i < COUNT_OF(drag_keys); i++)
        if (has_member(object, drag_keys[i]))
            member(object, drag_keys[i]);
}
