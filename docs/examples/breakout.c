/* Breakout. The mouse drives the paddle; with --demo the paddle follows the ball. */
#include <SDL.h>
#include <carom/carom.h>
#include <stdio.h>

enum { BRICKS = 50, PADDLE = BRICKS, TOP_SPEED = 600 };

static void fill(SDL_Renderer *renderer, carom_box box) {
    SDL_RenderFillRect(renderer, &(SDL_Rect){(int)box.min.x, (int)box.min.y, (int)(box.max.x - box.min.x) - 1,
                                             (int)(box.max.y - box.min.y) - 1});
}

int main(int argc, char **argv) {
    bool demo = argc > 1 && SDL_strcmp(argv[1], "--demo") == 0;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    carom_space *space = NULL;
    carom_world *world = NULL;
    carom_world_options options = carom_world_defaults(); /* 640 x 480 */
    const carom_ball serve = {.position = {320, 300}, .velocity = {130, -300}, .radius = 6, .mass = 1};
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(640, 480, 0, &window, &renderer) != 0 ||
        carom_space_create(NULL, &space) != CAROM_OK || carom_world_create(&options, &world) != CAROM_OK)
        return 1;
    carom_world_add_balls(world, &serve, 1);
    carom_id ids[BRICKS + 1];
    carom_shape shape;
    for (int i = 0; i <= BRICKS; i++) {
        carom_shape_rect(&shape,
                         i < BRICKS ? carom_box_at(64 * (i % 10), 40 + 2 * (i - i % 10), 64, 20)
                                    : carom_box_at(-45, 450, 90, 10),
                         0);
        carom_space_add(space, NULL, &shape, 1, &ids[i]);
    }

    int broken = 0;
    for (int step = 0; !SDL_QuitRequested() && broken < BRICKS && !(demo && step == 600); step++) {
        const carom_ball *ball = carom_world_balls(world);
        int mouse = 0;
        SDL_GetMouseState(&mouse, NULL);
        carom_item paddle; /* given the velocity that gets it there in one step, so that it strikes what is in
                              its way */
        carom_space_get(space, ids[PADDLE], &paddle);
        paddle.velocity.x = 60 * ((demo ? ball->position.x : mouse) - paddle.position.x);
        carom_space_set(space, ids[PADDLE], &paddle);

        carom_world_step_among(world, space, (carom_filter){1, 0}, 1.0 / 60);
        carom_space_advance(space, 1.0 / 60, NULL);
        const carom_collision *touches = NULL;
        size_t count = 0;
        carom_world_touches(world, &touches, &count);
        for (size_t i = 0; i < count; i++) {
            if (touches[i].obstacle && touches[i].obstacle != ids[PADDLE])
                broken += carom_space_remove(space, touches[i].obstacle) == CAROM_OK;
            if (touches[i].b == CAROM_BORDER_BOTTOM)
                carom_world_set_ball(world, 0, serve);
        }
        carom_ball capped = *ball; /* a flick of the paddle would send it off too fast to see */
        capped.velocity = carom_scale(capped.velocity, fmin(TOP_SPEED / carom_length(capped.velocity), 1));
        carom_world_set_ball(world, 0, capped);

        SDL_SetRenderDrawColor(renderer, 13, 17, 24, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 102, 204, 255, 255);
        for (int i = 0; i <= BRICKS; i++)
            if (carom_space_parts(space, ids[i], &shape, 1))
                fill(renderer, shape.bounds);
        fill(renderer, carom_circle_bounds((carom_circle){ball->position, ball->radius}));
        SDL_RenderPresent(renderer);
        SDL_Delay(demo ? 0 : 16);
    }
    printf("%d bricks broken\n", broken);
    carom_world_destroy(world);
    carom_space_destroy(space);
    SDL_Quit();
    return 0;
}
