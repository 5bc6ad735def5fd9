/* Lesson 3: falling boxes. Ask first and then move, or move first and then ask? The game's own rules, such as
 * when it is over, are in parts/game.c. */
#include "listings/listings.h"
#include "scenes/parts/game.h"

enum { STRIDE = 10 };

/* The obvious code: move, look for an overlap, and put the box on top of what it overlaps. It cannot tell a
 * side from a top, so a box that is steered into a stack leaps up it. */
static Piece move_and_then_ask(const Scene *scene, Piece piece, carom_vector move) {
    piece.x += move.x;
    piece = stack_keep_inside(scene, piece);
    for (size_t i = 0; i + 1 < piece_count(scene); i++) {
        Piece landed = *piece_at(scene, i);
        if (carom_boxes_relation(piece_box(piece), piece_box(landed)) == CAROM_OVERLAPPING)
            piece.y = landed.y - piece.height;
    }
    return stack_keep_inside(scene, piece);
}

/* The cure is stack_move. It asks how far the box can go before it moves it, which is called a shape cast. */
static Piece move_sideways(const Scene *scene, Piece piece, double by) {
    if (((const Game *)scene)->obvious)
        return move_and_then_ask(scene, piece, carom_xy(by, 0));
    return stack_move(scene, piece, carom_xy(by, 0));
}

static bool steer(Scene *scene, Key key) {
    Game *game = (Game *)scene;
    Piece *piece = falling_piece(scene);
    if (game->over)
        return false;
    if (key == KEY_DOWN || key == KEY_ENTER)
        game_fall(scene, key == KEY_DOWN ? 5 : scene->height);
    else if (key == KEY_UP)
        *piece = stack_turn(scene, *piece);
    else
        *piece = move_sideways(scene, *piece, STRIDE * arrow_direction(key).x);
    game->fell_from = falling_piece(scene)->y;
    return true;
}

/* The box follows the mouse, and a click drops it. */
static bool point(Scene *scene, PointerEvent event) {
    Piece *piece = falling_piece(scene);
    if (event.paused || game_is_over(scene))
        return false;
    if (event.kind == POINTER_MOVE)
        *piece = move_sideways(scene, *piece, round(event.at.x - piece->width / 2) - piece->x);
    if (event.kind == POINTER_DOWN)
        steer(scene, KEY_ENTER);
    return true;
}

static bool step(Scene *scene) {
    Game *game = (Game *)scene;
    if (game->over)
        return game_wait(scene);
    int way =
        game->hands_off && scene->step % 2 == 0 ? stack_best_way(scene, *falling_piece(scene), STRIDE) : 0;
    if (way)
        steer(scene, way < 0 ? KEY_LEFT : KEY_RIGHT);
    game->fell_from = falling_piece(scene)->y;
    return game_fall(scene, game->hands_off ? 2 : 1.5);
}

static void draw(const Scene *scene, DrawList *drawing) {
    const Game *game = (const Game *)scene;
    size_t landed = piece_count(scene) - !game->over;
    for (size_t i = 0; i < landed; i++)
        draw_piece(drawing, *piece_at(scene, i));
    draw_game(scene, drawing);
    if (game->over)
        return;

    /* Where it would land; and the box itself, part of the way from where it was a step ago. */
    Piece piece = *falling_piece(scene);
    draw_dashed_box(drawing, piece_box(stack_drop(scene, piece)), piece.color);
    piece.y = game->fell_from + (piece.y - game->fell_from) * drawing->blend;
    draw_piece(drawing, piece);
}

static void explain(const Scene *scene, Trace *trace) {
    Piece piece = *falling_piece(scene);
    explain_swept_box(trace, piece_box(piece), carom_xy(0, scene->height - piece.y),
                      stack_landing(scene, piece));
}

static const Control controls[] = {{"obvious", 'c'}, {"hands_off", 'a'}};

static const Action actions[] = {{N_("Left"), {KEY_LEFT}, steer, .repeats = true},
                                 {N_("Right"), {KEY_RIGHT}, steer, .repeats = true},
                                 {N_("Turn"), {KEY_UP}, steer},
                                 {N_("Drop"), {KEY_ENTER}, steer},
                                 {N_("Down"), {KEY_DOWN}, steer, .repeats = true, .hidden = true}};

const SceneType boxes_scene = {
    .name = "boxes",
    .title = N_("Falling boxes"),
    .caption = N_("Steer with the arrows, and fill the field. Push a box against the side of another, and it "
                  "just stops. Now press C and push again: the obvious code makes it leap on top."),
    .hint = N_("The box follows the pointer, and a click drops it where the dashes are."),
    GAME,
    CONTROLS(controls),
    ACTIONS(actions),
    .point = point,
    .step = step,
    .draw = draw,
    .explain = explain};
