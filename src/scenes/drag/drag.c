/* Scene 6: any shape, dragged and turned. The moves are in push.c, and the readings in readings.c. */
#include "listings/listings.h"
#include "scenes/drag/parts.h"

typedef struct Drag {
    Scene scene;
    Bodies bodies;
    DragMode mode;
    int64_t selected;
    bool turning; /* the grip is on the handle */
} Drag;

enum { HANDLE_GAP = 16, HANDLE_REACH = 10, TILES = 10 };

static const Choice modes[] = {{"detect", T_DETECT}, {"block", T_BLOCK}, {"push", T_PUSH}};

/* Name, field, default, least, most; and for a control, its label and keys. */
static const Setting settings[] = {
    {"mode", FIELD(Drag, mode), CHOICES(modes, MODE_DETECT), .label = T_MODE, .more = KEY_TAB},
    {"selected", FIELD(Drag, selected), 0, 0, MAX_BODIES},
    {"turning", FIELD(Drag, turning)}};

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
    const Drag *drag = (const Drag *)scene;
    size_t index = (size_t)drag->selected;
    return index < drag->bodies.count && is_loose(&drag->bodies, &drag->bodies.items[index])
               ? &drag->bodies.items[index]
               : NULL;
}

/* Selects the first loose body from `first` on, going round. With none it is the last body, wherever the
 * search began, so that a saved scene opens as it was. */
static void select_from(Scene *scene, size_t first) {
    Drag *drag = (Drag *)scene;
    size_t count = drag->bodies.count;
    scene->grip.item = -1;
    for (size_t i = 0; count > 0 && i <= count && (i == 0 || !selected(scene)); i++)
        drag->selected = (int64_t)(i < count ? (first + i) % count : count - 1);
}

static bool select_next(Scene *scene, Key key) {
    int64_t old = ((Drag *)scene)->selected;
    (void)key;
    select_from(scene, (size_t)old + 1);
    return ((Drag *)scene)->selected != old;
}

static bool start(Scene *scene) {
    Drag *drag = (Drag *)scene;
    int missing = drag->bodies.items ? 0 : COUNT_OF(default_bodies) + TILES;
    for (int i = 0; i < missing; i++) {
        Body tile = {BODY_RECT, POINTS({64 * (i - COUNT_OF(default_bodies)), 400}), .width = 64, .height = 40,
                     .fixed = true};
        if (!add_body_to(scene, &drag->bodies, i < COUNT_OF(default_bodies) ? default_bodies[i] : tile))
            return false;
    }
    if (!selected(scene))
        select_from(scene, 0);
    return true;
}

static double move(Scene *scene, carom_vector by) {
    Drag *drag = (Drag *)scene;
    return drag_body(scene, (size_t)drag->selected, by, drag->mode);
}

static double turn(Scene *scene, double degrees) {
    Drag *drag = (Drag *)scene;
    return turn_body(scene, (size_t)drag->selected, degrees, drag->mode);
}

static carom_vector handle_of(const Body *body) {
    carom_circle circle = body_circle(body);
    return carom_add_scaled(circle.center, carom_direction(body->angle - 90), circle.radius + HANDLE_GAP);
}

/* Moves or turns the held body toward the pointer. Returns whether it got anywhere. */
static bool follow(Scene *scene, carom_vector pointer) {
    Drag *drag = (Drag *)scene;
    Body *body = selected(scene);
    if (!body || scene->grip.item < 0)
        return false;
    carom_vector arm = carom_subtract(pointer, body_center(body));
    if (!drag->turning)
        return move(scene, carom_subtract(arm, scene->grip.offset)) > 1e-6;
    carom_vector handle = carom_direction(body->angle - 90);
    double sine = carom_cross(handle, arm) / fmax(carom_length(arm), 1);
    return fabs(turn(scene, DEGREES_A_RADIAN * (carom_dot(handle, arm) >= 0 ? sine : copysign(1, sine)))) >
           1e-3;
}

static bool moves(const Scene *scene) {
    return bodies_move(bodies_of(scene));
}

static bool step(Scene *scene) {
    const Drag *drag = (const Drag *)scene;
    scene->still = !follow(scene, scene->grip.pointer) && !moves(scene);
    return !moves(scene) || advance_bodies(scene, drag->mode);
}

/* Selects the topmost loose body at a point. A thin one may be missed by a little. */
static bool select_at(Scene *scene, carom_vector at) {
    Drag *drag = (Drag *)scene;
    int index = body_at_point(&drag->bodies, scene->step, at, LAYER_LOOSE, 3);
    drag->selected = index >= 0 ? index : drag->selected;
    return index >= 0;
}

static bool remove_selected(Scene *scene, Key key) {
    Drag *drag = (Drag *)scene;
    (void)key;
    if (!selected(scene))
        return false;
    bodies_remove(&drag->bodies, (size_t)drag->selected);
    select_from(scene, (size_t)drag->selected);
    return true;
}

static bool point(Scene *scene, PointerEvent event) {
    Drag *drag = (Drag *)scene;
    if (event.kind == POINTER_DOWN) {
        bool on_body = select_at(scene, event.at);
        Body *body = selected(scene);
        drag->turning =
            body && !on_body && carom_length(carom_subtract(event.at, handle_of(body))) <= HANDLE_REACH;
        if (body && (on_body || drag->turning))
            scene->grip =
                (Grip){.item = (int)drag->selected, .offset = carom_subtract(event.at, body_center(body))};
    } else if (event.kind == POINTER_WHEEL) {
        if (scene->grip.item < 0)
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
    Drag *drag = (Drag *)scene;
    if (!add_body_to(scene, &drag->bodies, default_bodies[random_below(&scene->random, LOOSE)]))
        return false;
    drag->selected = (int64_t)drag->bodies.count - 1;
    Body *body = selected(scene);
    body->color = palette_color(random_next(&scene->random));
    carom_vector at = {scene->width * random_between(&scene->random, 0.1, 0.45), scene->height * 0.15};
    body_move(body, carom_subtract(at, body_center(body)));
    bodies_refresh(&drag->bodies, (size_t)drag->selected);
    scene->grip.item = -1;
    if (!find_room_for(scene, drag->bodies.count - 1) && drag->mode != MODE_DETECT) {
        remove_selected(scene, key);
        scene_fail(scene, plainly(T_NO_ROOM));
    }
    return true;
}

static void draw(const Scene *scene, Picture *picture) {
    const Drag *drag = (const Drag *)scene;
    const Body *chosen = picture->plain ? NULL : selected(scene);
    for (size_t i = 0; i < drag->bodies.count; i++) {
        const Body *body = &drag->bodies.items[i];
        Style loose = {faded(body->color, body == chosen ? 0x90 : 0x48), body->color,
                       body == chosen ? 2.5 : 1.5};
        draw_body(picture, body, scene->step,
                  is_loose(&drag->bodies, body) ? loose : (Style){COLOR_CONTROL, COLOR_FAINT, 1});
    }
    if (!chosen)
        return;
    if (chosen->kind != BODY_CIRCLE) {
        draw_line(picture, body_center(chosen), handle_of(chosen), faded(chosen->color, 0x90), 1);
        draw_circle(picture, (carom_circle){handle_of(chosen), 5}, (Style){COLOR_FIELD, chosen->color, 2});
    }
    if (scene->grip.item >= 0 && !drag->turning)
        draw_dashes(picture, carom_add(body_center(chosen), scene->grip.offset), scene->grip.pointer,
                    COLOR_TEXT);
    draw_readings(scene, (size_t)(chosen - drag->bodies.items), drag->mode == MODE_DETECT, picture);
}

static void explain(const Scene *scene, Trace *trace) {
    explain_bodies(trace, scene, (size_t)((const Drag *)scene)->selected);
}

static const Action actions[] = {{T_TURN_LEFT, {'q'}, nudge, .repeats = true},
                                 {T_TURN_RIGHT, {'e'}, nudge, .repeats = true},
                                 {T_ADD_SHAPE, {'a'}, add},
                                 {T_DELETE_SHAPE, {KEY_DELETE, KEY_BACKSPACE}, remove_selected},
                                 {T_NEXT_SHAPE, {'s'}, select_next, .hidden = true},
                                 {T_MOVE_SHAPE, ARROW_KEYS(0), nudge, .repeats = true, .hidden = true},
                                 {T_PUZZLE, {'u'}, .example = "puzzle"}};

const SceneType drag_scene = {.name = "drag",
                              .tab = T_DRAG,
                              .title = T_DRAG_TITLE,
                              .about = T_DRAG_ABOUT,
                              .hint = T_DRAG_HINT,
                              .width = 640,
                              .height = 440,
                              .size = sizeof(Drag),
                              .contents = {{&bodies_kind, offsetof(Drag, bodies)}},
                              SETTINGS(settings),
                              ACTIONS(actions),
                              .start = start,
                              .point = point,
                              .step = step,
                              .moves = moves,
                              .draw = draw,
                              .explain = explain};
