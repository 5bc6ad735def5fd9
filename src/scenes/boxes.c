/* Scene 3: falling boxes. Every move is a shape cast, made before the box moves: see stack.c. */
#include "listings/listings.h"
#include "scenes/parts/pieces.h"

#include <stdlib.h>

typedef struct Game {
    Scene scene;
    Pieces pieces;
    bool hands_off, obvious, game_over;
    int64_t steps_over;
    double fell_from; /* where the falling box was a step ago, for smooth drawing */
} Game;

enum { STRIDE = 10, STEPS_BEFORE_RESTART = 90 };

/* Name, field, default, least, most; and for a control, its label and keys. */
static const Field settings[] = {
    {"hands_off", FIELD(Game, hands_off), .label = T_HANDS_OFF, .more = 'a'},
    {"obvious", FIELD(Game, obvious), .label = T_OBVIOUS, .more = 'c', .since = 2},
    {"game_over", FIELD(Game, game_over)},
    {"steps_over", FIELD(Game, steps_over), 0, 0, STEPS_BEFORE_RESTART}};

static Piece *falling(const Scene *scene) {
    const Game *game = (const Game *)scene;
    return &game->pieces.items[game->pieces.count - 1];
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
    Game *game = (Game *)scene;
    Piece *pieces = realloc(game->pieces.items, (game->pieces.count + 1) * sizeof *pieces);
    if (!pieces)
        return scene_check(scene, CAROM_ERROR_MEMORY);
    game->pieces.items = pieces;
    Piece piece = random_piece(scene, &scene->random);
    if (scene->host->interactive)
        piece = stack_find_room(scene, piece);
    bool at_top = game->pieces.count > 0 && falling(scene)->y <= 0;
    game->game_over =
        at_top || game->pieces.count == MAX_PIECES || stack_overlapped(scene, piece, game->pieces.count);
    if (!game->game_over)
        pieces[game->pieces.count++] = piece;
    game->fell_from = falling(scene)->y;
    return true;
}

static bool start(Scene *scene) {
    Game *game = (Game *)scene;
    if (game->pieces.count == 0)
        return start_next(scene);
    *falling(scene) = stack_keep_inside(scene, *falling(scene));
    game->fell_from = falling(scene)->y;
    return true;
}

static bool play_again(Scene *scene) {
    Game *game = (Game *)scene;
    game->pieces.count = 0;
    game->steps_over = 0;
    return start_next(scene);
}

static bool fall(Scene *scene, double distance) {
    Piece *piece = falling(scene);
    double landing = stack_drop(scene, *piece).y;
    piece->y = fmin(piece->y + distance, landing);
    return piece->y < landing || start_next(scene);
}

static bool steer(Scene *scene, Key key) {
    Game *game = (Game *)scene;
    Piece *piece = falling(scene);
    if (game->game_over)
        return false;
    if (key == KEY_DOWN || key == KEY_ENTER) {
        fall(scene, key == KEY_DOWN ? 5 : scene->height);
    } else if (key == KEY_UP) {
        double shift = trunc((piece->width - piece->height) / 2);
        Piece turned = stack_keep_inside(
            scene, (Piece){piece->x + shift, piece->y - shift, piece->height, piece->width, piece->color});
        if (turned.width <= scene->width && turned.height <= scene->height &&
            !stack_overlapped(scene, turned, game->pieces.count - 1))
            *piece = turned;
    } else {
        *piece = (game->obvious ? stack_move_obviously
                                : stack_move)(scene, *piece, carom_scale(arrow_direction(key), STRIDE));
    }
    game->fell_from = falling(scene)->y;
    return true;
}

static bool step(Scene *scene) {
    Game *game = (Game *)scene;
    bool hands_off = game->hands_off;
    if (game->game_over) {
        scene->still = !hands_off;
        return !hands_off || ++game->steps_over < STEPS_BEFORE_RESTART || play_again(scene);
    }
    int way = hands_off && scene->step % 2 == 0 ? stack_best_way(scene, *falling(scene), STRIDE) : 0;
    if (way)
        steer(scene, way < 0 ? KEY_LEFT : KEY_RIGHT);
    game->fell_from = falling(scene)->y;
    return fall(scene, hands_off ? 2 : 1.5);
}

/* The box follows the mouse, and a click drops it. */
static bool point(Scene *scene, PointerEvent event) {
    Piece *piece = falling(scene);
    if (!scene->host->interactive || event.paused || ((Game *)scene)->game_over)
        return false;
    if (event.kind == POINTER_MOVE)
        *piece = stack_move(scene, *piece, carom_xy(round(event.at.x - piece->width / 2) - piece->x, 0));
    if (event.kind == POINTER_DOWN)
        steer(scene, KEY_ENTER);
    return true;
}

static bool game_over(const Scene *scene) {
    const Game *game = (const Game *)scene;
    return game->game_over;
}

static void draw_piece(DrawList *drawing, Piece piece) {
    draw_box(drawing, piece_box(piece), (Style){piece.color, COLOR_FIELD, 1.5});
}

static void draw(const Scene *scene, DrawList *drawing) {
    const Game *game = (const Game *)scene;
    size_t landed = game->pieces.count - !game_over(scene);
    double area = 0;
    for (size_t i = 0; i < landed; i++) {
        area += game->pieces.items[i].width * game->pieces.items[i].height;
        draw_piece(drawing, game->pieces.items[i]);
    }
    double filled = 100 * area / (scene->width * scene->height);
    Phrase score = say(T_PERCENT, number(filled, 1).text);
    drawing->remark = game->obvious && landed < 4 ? T_OBVIOUS_REMARK : T_NONE;
    show(drawing, text(T_FILLED), score.text, true);
    if (scene->host->interactive && !game->hands_off && !game->obvious)
        scene->host->best_score = fmax(scene->host->best_score, filled);
    if (scene->host->interactive)
        show(drawing, text(T_BEST), say(T_PERCENT, number(scene->host->best_score, 1).text).text, false);
    show(drawing, text(T_LANDED), number((double)landed, 0).text, false);
    if (game_over(scene)) {
        dim_drawing(drawing);
        draw_banner(drawing, carom_xy(scene->width / 2, scene->height * 0.4), COLOR_TEXT, text(T_GAME_OVER));
        draw_label(drawing, carom_xy(scene->width / 2, scene->height * 0.55), SIDE_CENTER, COLOR_AMBER,
                   say(T_PLAY_AGAIN, score.text).text);
        return;
    }
    uint64_t random = scene->random;
    Piece next = random_piece(scene, &random);
    draw_box(drawing, piece_box(next), solid(faded(next.color, 0x20)));
    draw_label(drawing, box_center(piece_box(next)), SIDE_CENTER, COLOR_MUTED, text(T_NEXT));
    show(drawing, text(T_NEXT_BOX), say(T_BY, number(next.width, 0).text, number(next.height, 0).text).text,
         false);

    Piece piece = *falling(scene);
    draw_dashed_box(drawing, piece_box(stack_drop(scene, piece)), piece.color);
    piece.y = game->fell_from + (piece.y - game->fell_from) * drawing->blend;
    draw_piece(drawing, piece);
}

static void explain(const Scene *scene, Trace *trace) {
    explain_swept_box(trace, piece_box(*falling(scene)), carom_xy(0, scene->height - falling(scene)->y),
                      stack_landing(scene, *falling(scene)));
}

static const Action actions[] = {{T_LEFT, {KEY_LEFT}, steer, .repeats = true},
                                 {T_RIGHT, {KEY_RIGHT}, steer, .repeats = true},
                                 {T_TURN, {KEY_UP}, steer},
                                 {T_DOWN, {KEY_DOWN}, steer, .repeats = true},
                                 {T_DROP, {KEY_ENTER}, steer}};

const SceneType boxes_scene = {.name = "boxes",
                               .tab = T_BOXES,
                               .title = T_BOXES_TITLE,
                               .about = T_BOXES_ABOUT,
                               .hint = T_BOXES_HINT,
                               .width = 270,
                               .height = 200,
                               .size = sizeof(Game),
                               .played = true,
                               .point = point,
                               .contents = {{&pieces_kind, offsetof(Game, pieces)}},
                               SETTINGS(settings),
                               ACTIONS(actions),
                               .start = start,
                               .step = step,
                               .draw = draw,
                               .explain = explain,
                               .outcome_name = "game_over",
                               .outcome = game_over};
