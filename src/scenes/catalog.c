#include "scenes/catalog.h"

extern const SceneType rects_scene, circles_scene, boxes_scene, head_on_scene, bounce_scene, drag_scene,
    tunnel_scene, swarm_scene, level_scene, sandbox_scene, own_swarm_scene;

const SceneType *const scene_types[MOST_LESSONS + 1] = {
    &rects_scene, &circles_scene, &boxes_scene, &head_on_scene, &bounce_scene,
    &drag_scene,  &tunnel_scene,  &swarm_scene, &level_scene,   NULL};

const SceneType *own_type(const SceneType *lesson) {
    return lesson == &bounce_scene ? &sandbox_scene : lesson == &swarm_scene ? &own_swarm_scene : lesson;
}

int lesson_index(const SceneType *type) {
    for (int i = 0; scene_types[i]; i++)
        if (same_name(type->name, scene_types[i]->name))
            return i;
    return -1;
}

const SceneType *scene_type_named(const char *name) {
    for (int i = 0; scene_types[i]; i++)
        if (same_name(name, scene_types[i]->name) || (name[0] && name[0] == scene_digit(i) && !name[1]))
            return scene_types[i];
    return NULL;
}

Phrase scene_names(const char *setting) {
    Phrase names = {""};
    for (int i = 0; scene_types[i]; i++)
        if (!setting || setting_named(scene_types[i], setting))
            add_to_list(&names, scene_types[i]->name);
    return names;
}
