/* Scene 3: falling boxes. Every move is a sweep: see stack.c. */
#include "contents/stack.h"

#include <stdlib.h>

enum { HANDS_OFF, GAME_OVER, STEPS_OVER };
enum { STRIDE = 10, STEPS_BEFORE_RESTART = 90 };

/* Name, kind, default, least, most; and for a control, its label and keys. */
static const Setting settings[] = {{FLAG("hands_off"), .label = T_HANDS_OFF, .more = 'a'},
                                   {FLAG("game_over")},
                                   {"steps_over", SETTING_WHOLE, 0, 0, STEPS_BEFORE_RESTART}};

static Piece *falling(const Scene *scene) {
    return &scene->pieces[scene->piece_count - 1];
}

/* The size comes before the place, so that a box is born wholly inside. */
static Piece random_piece(const Scene *scene, uint64_t *random) {
    Piece piece = {.color = palette_color(random_next(random))};
    piece.width = fmin(10 + random_below(random, 41), scene->width);
    piece.height = fmin(10 + random_below(random, 41), scene->height);
    piece.x = random_below(random, (int)(scene->width - piece.width) + 1);
    return piece;
}

/* The game is over when the stack reaches the top, or the next box has no room to be born. */
static bool start_next(Scene *scene) {
    Piece *pieces = realloc(scene->pieces, (scene->piece_count + 1) * sizeof *pieces);
    if (!pieces)
        return scene_check(scene, CAROM_ERROR_MEMORY);
    scene->pieces = pieces;
    Piece piece = random_piece(scene, &scene->random);
    bool at_top = scene->piece_count > 0 && falling(scene)->y <= 0;
    scene->value[GAME_OVER] =
        at_top || scene->piece_count == MAX_BOXES || !stack_has_room(scene, piece, scene->piece_count);
    if (!scene_flag(scene, GAME_OVER))
        pieces[scene->piece_count++] = piece;
    scene->fell_from = carom_xy(0, falling(scene)->y);
    return true;
}

static bool start(Scene *scene) {
    if (scene->piece_count == 0)
        return start_next(scene);
    *falling(scene) = stack_keep_inside(scene, *falling(scene));
    scene->fell_from.y = falling(scene)->y;
    return true;
}

static bool play_again(Scene *scene) {
    scene->piece_count = 0;
    scene->value[STEPS_OVER] = 0;
    return start_next(scene);
}

static bool fall(Scene *scene, double distance) {
    Piece *piece = falling(scene);
    double landing = stack_drop(scene, *piece).y;
    piece->y = fmin(piece->y + distance, landing);
    return piece->y < landing || start_next(scene);
}

static void steer(Scene *scene, Key key) {
    Piece *piece = falling(scene);
    if (scene_flag(scene, GAME_OVER))
        return;
    if (key == KEY_DOWN || key == KEY_ENTER) {
        fall(scene, key == KEY_DOWN ? 5 : scene->height);
    } else if (key == KEY_UP) {
        double shift = trunc((piece->width - piece->height) / 2);
        Piece turned = stack_keep_inside(
            scene, (Piece){piece->x + shift, piece->y - shift, piece->height, piece->width, piece->color});
        if (turned.width <= scene->width && turned.height <= scene->height &&
            stack_has_room(scene, turned, scene->piece_count - 1))
            *piece = turned;
    } else {
        *piece = stack_move(scene, *piece, carom_scale(arrow_direction(key), STRIDE));
    }
    scene->fell_from.y = falling(scene)->y;
}

static bool step(Scene *scene) {
    bool hands_off = scene_flag(scene, HANDS_OFF);
    if (scene_flag(scene, GAME_OVER)) {
        scene->still = !hands_off;
        return !hands_off || ++scene->value[STEPS_OVER] < STEPS_BEFORE_RESTART || play_again(scene);
    }
    int way = hands_off && scene->step % 2 == 0 ? stack_best_way(scene, *falling(scene), STRIDE) : 0;
    if (way)
        steer(scene, way < 0 ? KEY_LEFT : KEY_RIGHT);
    scene->fell_from.y = falling(scene)->y;
    return fall(scene, hands_off ? 2 : 1.5);
}

static bool game_over(const Scene *scene) {
    return scene_flag(scene, GAME_OVER);
}

static void draw_piece(Picture *picture, Piece piece) {
    draw_box(picture, piece_box(piece), (Style){piece.color, COLOR_FIELD, 1.5});
}

static void draw(const Scene *scene, Picture *picture) {
    size_t landed = scene->piece_count - !game_over(scene);
    double area = 0;
    for (size_t i = 0; i < landed; i++) {
        area += scene->pieces[i].width * scene->pieces[i].height;
        draw_piece(picture, scene->pieces[i]);
    }
    Phrase score = say(T_PERCENT, number(100 * area / (scene->width * scene->height), 1).text);
    show(picture, text(T_FILLED), score.text, true);
    show(picture, text(T_LANDED), number((double)landed, 0).text, false);
    if (game_over(scene)) {
        draw_veil(picture);
        draw_banner(picture, carom_xy(scene->width / 2, scene->height * 0.4), COLOR_TEXT, text(T_GAME_OVER));
        draw_label(picture, carom_xy(scene->width / 2, scene->height * 0.55), SIDE_CENTER, COLOR_AMBER,
                   say(T_PLAY_AGAIN, score.text).text);
        return;
    }
    uint64_t random = scene->random;
    Piece next = random_piece(scene, &random);
    draw_box(picture, piece_box(next), solid(faded(next.color, 0x20)));
    draw_label(picture, box_center(piece_box(next)), SIDE_CENTER, COLOR_MUTED, text(T_NEXT));
    show(picture, text(T_NEXT_BOX), say(T_BY, number(next.width, 0).text, number(next.height, 0).text).text,
         false);

    Piece piece = *falling(scene);
    draw_dashed_box(picture, piece_box(stack_drop(scene, piece)), piece.color);
    piece.y = between(scene->fell_from, carom_xy(0, piece.y), picture->blend).y;
    draw_piece(picture, piece);
}

static const Action actions[] = {{T_LEFT, KEY_LEFT, steer, true},
                                 {T_RIGHT, KEY_RIGHT, steer, true},
                                 {T_TURN, KEY_UP, steer},
                                 {T_DOWN, KEY_DOWN, steer, true},
                                 {T_DROP, KEY_ENTER, steer}};

const SceneType boxes_scene = {.name = "boxes",
                               .tab = T_BOXES,
                               .title = T_BOXES_TITLE,
                               .about = T_BOXES_ABOUT,
                               .hint = T_BOXES_HINT,
                               .width = 270,
                               .height = 200,
                               .contents = CONTENTS_BOXES,
                               TABLES(settings, actions),
                               .start = start,
                               .step = step,
                               .draw = draw,
                               .outcome_name = "game_over",
                               .outcome = game_over};
