/* A player who runs and jumps through a tile map. Arrows move; with --demo it runs right by itself. */
#include <SDL.h>
#include <carom/carom.h>
#include <stdio.h>

enum { TILE = 32, COLUMNS = 20, ROWS = 11 };

static const char map[ROWS][COLUMNS + 1] = {
    "####################", "#                  #", "#                  #", "#            ###   #",
    "#                  #", "#       ###        #", "#                  #", "#   ##        ##   #",
    "#                  #", "#                  #", "####################",
};

static void fill(SDL_Renderer *renderer, carom_box box, Uint8 red, Uint8 green, Uint8 blue) {
    carom_vector size = carom_subtract(box.max, box.min);
    SDL_SetRenderDrawColor(renderer, red, green, blue, 255);
    SDL_RenderFillRectF(renderer,
                        &(SDL_FRect){(float)box.min.x, (float)box.min.y, (float)size.x, (float)size.y});
}

int main(int argc, char **argv) {
    bool demo = argc > 1 && SDL_strcmp(argv[1], "--demo") == 0;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(COLUMNS * TILE, ROWS * TILE, 0, &window, &renderer) != 0) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }

    /* One box for each tile. There is no need to merge them: nothing catches on the seams. */
    static carom_shape tiles[ROWS * COLUMNS];
    size_t count = 0;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            if (map[row][column] == '#')
                carom_shape_rect(&tiles[count++], carom_box_at(column * TILE, row * TILE, TILE, TILE), 0);

    carom_shape player;
    carom_shape_rect(&player, carom_box_at(40, 260, 24, 24), 0);
    carom_vector velocity = {0, 0};
    for (int step = 0; !SDL_QuitRequested() && !(demo && step == 150); step++) {
        const Uint8 *keys = SDL_GetKeyboardState(NULL);
        velocity.x = 240.0 * (demo + keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
        velocity.y += 1500.0 / 60;

        carom_slide slide;
        carom_move_and_slide(&player, carom_scale(velocity, 1.0 / 60), tiles, count, &slide);
        for (int i = 0; i < slide.hit_count; i++) {
            if (slide.hits[i].normal.y > 0.7) /* a floor */
                velocity.y = keys[SDL_SCANCODE_UP] ? -600 : 0;
            if (slide.hits[i].normal.y < -0.7) /* a ceiling */
                velocity.y = 0;
        }

        fill(renderer, carom_box_at(0, 0, COLUMNS * TILE, ROWS * TILE), 13, 17, 24);
        for (size_t i = 0; i < count; i++)
            fill(renderer, tiles[i].bounds, 54, 67, 87);
        fill(renderer, player.bounds, 255, 102, 153);
        SDL_RenderPresent(renderer);
        SDL_Delay(16);
    }
    printf("x = %g, y = %g\n", player.bounds.min.x, player.bounds.min.y);
    SDL_Quit();
    return 0;
}
