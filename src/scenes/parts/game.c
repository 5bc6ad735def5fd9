#include "scenes/parts/game.h"

enum { STEPS_BEFORE_RESTART = 90 };

/* Name, member, default, least, most, label. */
static const Field rows[] = {{"hands_off", FIELD(Game, hands_off), .label = N_("Hands-off mode")},
                             {"obvious", FIELD(Game, obvious), .label = N_("Use the obvious code")},
                             {"game_over", FIELD(Game, over)},
                             {"steps_over", FIELD(Game, steps_over), 0, 0, STEPS_BEFORE_RESTART}};
const Fields game_settings = FIELDS(rows);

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
    size_t count = piece_count(scene);
    Piece piece = stack_find_room(scene, random_piece(scene, &scene->random));
    bool at_top = count > 0 && falling_piece(scene)->y <= 0;
    game->over = at_top || count == MAX_PIECES || stack_overlapped(scene, piece, count);
    if (!game->over && !list_append(&game->pieces, &piece, scene))
        return false;
    game->fell_from = falling_piece(scene)->y;
    return true;
}

bool game_start(Scene *scene) {
    if (piece_count(scene) == 0)
        return start_next(scene);
    *falling_piece(scene) = stack_keep_inside(scene, *falling_piece(scene));
    ((Game *)scene)->fell_from = falling_piece(scene)->y;
    return true;
}

bool game_is_over(const Scene *scene) {
    return ((const Game *)scene)->over;
}

bool game_fall(Scene *scene, double distance) {
    Piece *piece = falling_piece(scene);
    double landing = stack_drop(scene, *piece).y;
    piece->y = fmin(piece->y + distance, landing);
    return piece->y < landing || start_next(scene);
}

bool game_wait(Scene *scene) {
    Game *game = (Game *)scene;
    scene->still = !game->hands_off;
    if (!game->hands_off || ++game->steps_over < STEPS_BEFORE_RESTART)
        return true;
    game->pieces.count = 0;
    game->steps_over = 0;
    return start_next(scene);
}

void draw_game(const Scene *scene, DrawList *drawing) {
    const Game *game = (const Game *)scene;
    double area = 0;
    for (size_t i = 0; i < piece_count(scene) - !game->over; i++)
        area += piece_at(scene, i)->width * piece_at(scene, i)->height;
    double filled = 100 * area / (scene->width * scene->height);
    if (!game->hands_off && !game->obvious)
        scene->host->best_score = fmax(scene->host->best_score, filled);
    Phrase score = format_text("{1}%", number(filled, 1).text);
    show(drawing, _("Field filled"), score.text, true);
    show(drawing, _("Best"), format_text("{1}%", number(scene->host->best_score, 1).text).text, false);
    if (game->over) {
        dim_drawing(drawing);
        draw_banner(drawing, carom_xy(scene->width / 2, scene->height * 0.4), COLOR_TEXT, _("Game over"));
        draw_label(drawing, carom_xy(scene->width / 2, scene->height * 0.55), SIDE_CENTER, COLOR_AMBER,
                   format_text(_("{1} filled. Press R to play again."), score.text).text);
        return;
    }
    Piece next = random_piece(scene, &(uint64_t){scene->random});
    draw_box(drawing, piece_box(next), solid(faded(next.color, 0x20)));
    draw_label(drawing, box_center(piece_box(next)), SIDE_CENTER, COLOR_MUTED, _("next"));
}
