/* Lesson 6: any shape, dragged and turned. The moves are in push.c, and the readings in readings.c. */
#include "listings/listings.h"
#include "scenes/drag/parts.h"

typedef struct DragScene {
    Scene scene;
    Bodies bodies;
    DragMode mode;
    int64_t selected;
    bool turning; /* the drag is on the handle */
} DragScene;

enum { HANDLE_GAP = 16, HANDLE_REACH = 10, TILES = 10 };

static const Choice modes[] = {{"detect", N_("detect")}, {"block", N_("block")}, {"push", N_("push")}};

/* Name, member, default, least, most, label. */
static const Field settings[] = {
    {"mode", FIELD(DragScene, mode), CHOICES(modes, MODE_DETECT), .label = N_("Mode")},
    {"selected", FIELD(DragScene, selected), 0, 0, MAX_BODIES}};

static const Control controls[] = {{"mode", KEY_TAB}};

/* Laid out for a field of 640 x 440. The loose ones come first, and are what Add copies. */
enum { LOOSE = 7 };
static const Body default_bodies[] = {
    {BODY_RECT, POINTS({112, 132}), .width = 110, .height = 42, .angle = -25, .color = PAINT_BLUE},
    {BODY_POLYGON, POINTS({228, 166}, {274, 172}, {284, 218}, {242, 240}, {208, 206}), .color = PAINT_PINK},
    {BODY_CIRCLE, POINTS({90, 280}), .radius = 24, .color = PAINT_GREEN},
    {BODY_CAPSULE, POINTS({180, 322}, {256, 300}), .radius = 15, .color = 0xFFB39DFFU},
    {BODY_POLYGON, POINTS({430, 60}, {478, 134}, {396, 128}), .color = 0xFFF2B66DU},
    {BODY_RECT, POINTS({410, 356}), .width = 44, .height = 44, .color = 0xFF5FD4D0U},
    {BODY_CIRCLE, POINTS({560, 110}), .radius = 32, .color = 0xFFFF8F7AU},
    {BODY_RECT, POINTS({339, 40}), .width = 2, .height = 260, .fixed = true},
    {BODY_POLYGON, POINTS({400, 210}, {470, 210}, {492, 262}, {400, 262}), .fixed = true},
    {BODY_POLYGON, POINTS({564, 210}, {640, 210}, {640, 262}, {542, 262}), .fixed = true}};

static Body *selected(const Scene *scene) {
    const DragScene *own = (const DragScene *)scene;
    size_t index = (size_t)own->selected;
    return index < own->bodies.count && is_loose(&own->bodies, &own->bodies.items[index])
               ? &own->bodies.items[index]
               : NULL;
}

/* Selects the first loose body from `first` on, going round. With none it is the last body, wherever the
 * search began, so that a saved scene opens as it was. */
static void select_from(Scene *scene, size_t first) {
    DragScene *own = (DragScene *)scene;
    size_t count = own->bodies.count;
    scene->drag.item = -1;
    for (size_t i = 0; count > 0 && i <= count && (i == 0 || !selected(scene)); i++)
        own->selected = (int64_t)(i < count ? (first + i) % count : count - 1);
}

static bool select_next(Scene *scene, Key key) {
    int64_t old = ((DragScene *)scene)->selected;
    (void)key;
    select_from(scene, (size_t)old + 1);
    return ((DragScene *)scene)->selected != old;
}

static bool start(Scene *scene) {
    DragScene *own = (DragScene *)scene;
    int missing = own->bodies.items ? 0 : COUNT_OF(default_bodies) + TILES;
    for (int i = 0; i < missing; i++) {
        Body tile = {BODY_RECT, POINTS({64 * (i - COUNT_OF(default_bodies)), 400}), .width = 64, .height = 40,
                     .fixed = true};
        if (!add_body_to(scene, &own->bodies, i < COUNT_OF(default_bodies) ? default_bodies[i] : tile))
            return false;
    }
    if (!selected(scene))
        select_from(scene, 0);
    return true;
}

static double move(Scene *scene, carom_vector by) {
    DragScene *own = (DragScene *)scene;
    return drag_body(scene, (size_t)own->selected, by, own->mode);
}

static double turn(Scene *scene, double degrees) {
    DragScene *own = (DragScene *)scene;
    return turn_body(scene, (size_t)own->selected, degrees, own->mode);
}

static carom_vector handle_of(const Body *body) {
    carom_circle circle = body_circle(body);
    return carom_add_scaled(circle.center, carom_direction(body->angle - 90), circle.radius + HANDLE_GAP);
}

/* Moves or turns the held body toward the pointer. Returns whether it got anywhere. */
static bool follow(Scene *scene, carom_vector pointer) {
    DragScene *own = (DragScene *)scene;
    Body *body = selected(scene);
    if (!body || scene->drag.item < 0)
        return false;
    carom_vector arm = carom_subtract(pointer, body_center(body));
    if (!own->turning)
        return move(scene, carom_subtract(arm, scene->drag.offset)) > 1e-6;
    carom_vector handle = carom_direction(body->angle - 90);
    double sine = carom_cross(handle, arm) / fmax(carom_length(arm), 1);
    return fabs(turn(scene, DEGREES_A_RADIAN * (carom_dot(handle, arm) >= 0 ? sine : copysign(1, sine)))) >
           1e-3;
}

static bool moves(const Scene *scene) {
    return bodies_move(bodies_of(scene));
}

static bool step(Scene *scene) {
    const DragScene *own = (const DragScene *)scene;
    scene->still = !follow(scene, scene->drag.pointer) && !moves(scene);
    return !moves(scene) || advance_bodies(scene, own->mode);
}

/* Selects the topmost loose body at a point. A thin one may be missed by a little. */
static bool select_at(Scene *scene, carom_vector at) {
    DragScene *own = (DragScene *)scene;
    int index = body_at_point(&own->bodies, scene->step, at, LAYER_LOOSE, 3);
    own->selected = index >= 0 ? index : own->selected;
    return index >= 0;
}

static bool remove_selected(Scene *scene, Key key) {
    DragScene *own = (DragScene *)scene;
    (void)key;
    if (!selected(scene))
        return false;
    bodies_remove(&own->bodies, (size_t)own->selected);
    select_from(scene, (size_t)own->selected);
    return true;
}

static bool point(Scene *scene, PointerEvent event) {
    DragScene *own = (DragScene *)scene;
    if (event.kind == POINTER_DOWN) {
        bool on_body = select_at(scene, event.at);
        Body *body = selected(scene);
        own->turning =
            body && !on_body && carom_length(carom_subtract(event.at, handle_of(body))) <= HANDLE_REACH;
        if (body && (on_body || own->turning))
            scene->drag =
                (Drag){.item = (int)own->selected, .offset = carom_subtract(event.at, body_center(body))};
    } else if (event.kind == POINTER_WHEEL) {
        if (scene->drag.item < 0)
            select_at(scene, event.at);
        return selected(scene) && turn(scene, -7.5 * event.notches) != 0;
    } else if (event.kind == POINTER_OTHER_BUTTON) {
        return select_at(scene, event.at) && remove_selected(scene, KEY_DELETE);
    }
    return event.kind == POINTER_MOVE && follow(scene, event.at);
}

static bool nudge(Scene *scene, Key key) {
    if (key == 'q' || key == 'e')
        return selected(scene) && turn(scene, key == 'e' ? 7.5 : -7.5) != 0;
    return selected(scene) && move(scene, carom_scale(arrow_direction(key), 6)) > 0;
}

static bool add(Scene *scene, Key key) {
    DragScene *own = (DragScene *)scene;
    if (!add_body_to(scene, &own->bodies, default_bodies[random_below(&scene->random, LOOSE)]))
        return false;
    own->selected = (int64_t)own->bodies.count - 1;
    Body *body = selected(scene);
    body->color = palette_color(random_next(&scene->random));
    carom_vector at = {scene->width * random_between(&scene->random, 0.1, 0.45), scene->height * 0.15};
    body_move(body, carom_subtract(at, body_center(body)));
    bodies_refresh(&own->bodies, (size_t)own->selected);
    scene->drag.item = -1;
    if (!find_room_for(scene, own->bodies.count - 1) && own->mode != MODE_DETECT) {
        remove_selected(scene, key);
        scene_fail(scene, phrase_of(_("There is no room for another shape. Delete one first.")));
    }
    return true;
}

static void draw(const Scene *scene, DrawList *drawing) {
    const DragScene *own = (const DragScene *)scene;
    const Body *chosen = drawing->plain ? NULL : selected(scene);
    for (size_t i = 0; i < own->bodies.count; i++) {
        const Body *body = &own->bodies.items[i];
        Color color = body->color ? body->color : COLOR_BLUE; /* one that began fixed has none */
        Style loose = {faded(color, body == chosen ? 0x90 : 0x48), color, body == chosen ? 2.5 : 1.5};
        draw_body(drawing, body, scene->step,
                  is_loose(&own->bodies, body) ? loose : (Style){COLOR_CONTROL, COLOR_FAINT, 1});
    }
    if (!chosen)
        return;
    if (chosen->kind != BODY_CIRCLE) {
        draw_line(drawing, body_center(chosen), handle_of(chosen), faded(chosen->color, 0x90), 1);
        draw_circle(drawing, (carom_circle){handle_of(chosen), 5}, (Style){COLOR_FIELD, chosen->color, 2});
    }
    if (scene->drag.item >= 0 && !own->turning)
        draw_dashes(drawing, carom_add(body_center(chosen), scene->drag.offset), scene->drag.pointer,
                    COLOR_TEXT);
    draw_readings(scene, (size_t)(chosen - own->bodies.items), own->mode == MODE_DETECT, drawing);
}

static void explain(const Scene *scene, Trace *trace) {
    explain_bodies(trace, scene, (size_t)((const DragScene *)scene)->selected);
}

static const Action actions[] = {{N_("Turn left"), {'q'}, nudge, .repeats = true},
                                 {N_("Turn right"), {'e'}, nudge, .repeats = true},
                                 {N_("Add"), {'a'}, add},
                                 {N_("Delete"), {KEY_DELETE, KEY_BACKSPACE}, remove_selected},
                                 {N_("Select next shape"), {'s'}, select_next, .hidden = true},
                                 {N_("Move shape"), ARROW_KEYS(0), nudge, .repeats = true, .hidden = true},
                                 {N_("Try the packing puzzle"), {'u'}, .example = "puzzle"}};

const SceneType drag_scene = {
    .name = "drag",
    .title = N_("Any shape"),
    .caption = N_("Detect lets shapes cross, and measures the overlap or the gap. Block tests the whole path "
                  "of each move, so a shape slides along what it meets however fast you drag. Push shoves "
                  "loose shapes until they jam."),
    .hint = N_("Drag a shape. Turn it with the wheel or its handle. Right-click deletes it."),
    .width = 640,
    .height = 440,
    .size = sizeof(DragScene),
    .contents = {CONTENT(DragScene, bodies, bodies_kind)},
    SETTINGS(settings),
    CONTROLS(controls),
    ACTIONS(actions),
    .start = start,
    .point = point,
    .step = step,
    .moves = moves,
    .draw = draw,
    .explain = explain};
