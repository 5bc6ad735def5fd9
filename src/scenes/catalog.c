#include "framework/scene.h"

extern const SceneType rects_scene, circles_scene, boxes_scene, head_on_scene, bounce_scene, drag_scene,
    tunnel_scene, swarm_scene;

const SceneType *const scene_types[] = {&rects_scene,   &circles_scene, &boxes_scene,
                                        &head_on_scene, &bounce_scene,  &drag_scene,
                                        &tunnel_scene,  &swarm_scene,   NULL};
