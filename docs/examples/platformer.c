/* A platform game: tiles, a hill, stairs, a plank, a lift and a crusher. Arrows move; --demo runs right. */
#include <SDL.h>
#include <carom/carom.h>
#include <stdio.h>

static carom_space *space;
static carom_id ids[64];
static int count;

static carom_id add_box(carom_item item, double x, double y, double width, double height) {
    carom_shape box;
    carom_shape_rect(&box, carom_box_at(0, 0, width, height), 0);
    item.position = carom_xy(x, y);
    carom_space_add(space, &item, &box, 1, &ids[count]);
    return ids[count++];
}

static void reverse(carom_id id) {
    carom_item item;
    carom_space_get(space, id, &item);
    item.velocity = carom_scale(item.velocity, -1);
    carom_space_set(space, id, &item);
}

static void draw(SDL_Renderer *renderer, carom_id id) {
    carom_shape parts[16];
    for (size_t i = carom_space_parts(space, id, parts, 16); i-- > 0;)
        for (int k = 0; k < parts[i].count; k++) {
            carom_vector a = parts[i].corners[k].point;
            carom_vector b = parts[i].corners[(k + 1) % parts[i].count].point;
            SDL_RenderDrawLine(renderer, (int)a.x, (int)a.y, (int)b.x, (int)b.y);
        }
}

int main(int argc, char **argv) {
    bool demo = argc > 1 && SDL_strcmp(argv[1], "--demo") == 0;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(640, 352, 0, &window, &renderer) != 0 ||
        carom_space_create(NULL, &space) != CAROM_OK)
        return 1;

    const carom_item solid = carom_item_defaults();
    for (int column = 0; column < 20; column++) /* there is no need to merge tiles */
        add_box(solid, 32 * column, 320, 32, 32);
    add_box(solid, 0, 0, 8, 320);
    add_box(solid, 632, 0, 8, 320);
    const carom_vector hill[] = {{96, 320},  {150, 305}, {200, 265}, {240, 256}, {270, 256}, {270, 266},
                                 {290, 266}, {290, 276}, {310, 276}, {320, 320}}; /* stairs, and a cliff */
    carom_space_add_polygon(space, &solid, hill, &(size_t){10}, 1, &ids[count++], NULL);

    carom_item item = solid;
    item.one_way = true;
    add_box(item, 340, 210, 90, 4);
    item.velocity = carom_xy(0, -70);
    carom_id lift = add_box(item, 560, 314, 64, 6);
    item = solid;
    item.velocity = carom_xy(0, 60);
    carom_id crusher = add_box(item, 460, 152, 48, 48);
    item = solid;
    item.pushable = true;
    carom_id player = add_box(item, 40, 260, 20, 28);

    carom_walking walking = carom_walking_defaults();
    walking.step_height = walking.snap = 12;
    carom_travel travel = {0};
    double fall = 0;
    for (int step = 1; !SDL_QuitRequested() && !(demo && step > 240); step++) {
        const Uint8 *keys = SDL_GetKeyboardState(NULL);
        double run = 4.0 * (demo + keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
        bool bumped = travel.hit_count > 0 && travel.hits[0].normal.y < -0.7;
        fall = travel.grounded && keys[SDL_SCANCODE_UP] ? -10 : travel.grounded || bumped ? 0.4 : fall + 0.4;

        carom_space_advance(space, 1.0 / 60,
                            &walking); /* the level moves, and carries or pushes the player */
        carom_space_walk(space, player, carom_xy(run, fall), &walking, &travel);
        if (travel.stuck) {
            printf("crushed at step %d\n", step);
            carom_space_place(space, player, carom_xy(40, 260), 0);
        }
        if (step % 120 == 0) {
            reverse(lift);
            reverse(crusher);
        }

        SDL_SetRenderDrawColor(renderer, 13, 17, 24, 255);
        SDL_RenderClear(renderer);
        for (int i = 0; i < count; i++) {
            SDL_SetRenderDrawColor(renderer, ids[i] == player ? 255 : 102, 180, 220, 255);
            draw(renderer, ids[i]);
        }
        SDL_RenderPresent(renderer);
        SDL_Delay(demo ? 0 : 16);
    }
    carom_space_get(space, player, &item);
    printf("x = %g, y = %g\n", item.position.x, item.position.y);
    carom_space_destroy(space);
    SDL_Quit();
    return 0;
}
