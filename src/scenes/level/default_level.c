#include "scenes/level/parts.h"

enum { TILE = 16, COLUMNS = 40 };

#define STONE 0xFF55617DU
#define GRASS 0xFF4FB784U
#define WOOD 0xFFE0B070U

/* # is a tile, = a one-way platform, and o a pickup. */
static const char map[][COLUMNS + 1] = {
    "#                                      #", "#                                      #",
    "#                                      #", "#                                      #",
    "#                   o                  #", "#  o                                 o #",
    "#                                      #", "#####   ######                ###   ####",
    "#                                      #", "#                                      #",
    "#                                      #", "#                                      #",
    "#                         ===          #", "#                                      #",
    "#                      o               #", "#                     ===              #",
    "#                               ##     #", "#                  o                   #",
    "#                         ===          #", "#                                      #",
    "#       o                              #", "#                                o     #",
    "#####   ################################", "#     o ################################",
    "########################################"};

static const Body features[] = {
    {BODY_POLYGON, /* hills that end in a cliff */
     POINTS({208, 352}, {232, 346}, {252, 332}, {268, 328}, {284, 320}, {300, 304}, {316, 296}, {340, 294},
            {352, 352}),
     .color = GRASS},
    {BODY_POLYGON, /* stairs back up it */
     POINTS({352, 352}, {347, 328}, {362, 328}, {362, 336}, {374, 336}, {374, 344}, {386, 344}, {386, 352}),
     .color = STONE},
    {BODY_CHAIN, POINTS({80, 352}, {128, 352}), .color = WOOD, .one_way = true}, /* under the long drop */
    {BODY_RECT, POINTS({512, 272}), .width = 32, .height = 32, .color = PAINT_RED,
     .motion = {.velocity = {0, 32}, .reverse_after = 1.5}},
    {BODY_RECT, POINTS({532, 112}), .width = 40, .height = 6, .color = PAINT_BLUE, .one_way = true,
     .motion = {.velocity = {0, 30}, .reverse_after = 3}},
    {BODY_RECT, POINTS({580, 346}), .width = 40, .height = 6, .color = PAINT_BLUE, .one_way = true,
     .motion = {.velocity = {0, -48}, .reverse_after = 3}},
    {BODY_RECT, POINTS({428, 112}), .width = 48, .height = 8, .color = PAINT_BLUE,
     .motion = {.velocity = {-50, 0}, .reverse_after = 4}},
    {BODY_CAPSULE, POINTS({176, 232}, {256, 232}), .radius = 4, .color = PAINT_BLUE,
     .motion = {.spin = 40, .pivot = {216, 232}}}};

static Body tile_at(char letter, carom_vector *corner) {
    if (letter == 'o') {
        *corner = carom_add(*corner, carom_xy(TILE / 2.0, TILE / 2.0));
        return (Body){BODY_CIRCLE, corner, 1, .radius = 4.5};
    }
    return (Body){BODY_RECT,
                  corner,
                  1,
                  .width = TILE,
                  .height = letter == '=' ? 4 : TILE,
                  .color = letter == '=' ? WOOD : STONE,
                  .one_way = letter == '='};
}

/* Each row is listed from the right. The first attempt snags when it meets the farther tile first, so it does
 * so on the way out. */
carom_status lay_out_default_level(Bodies *shapes, Bodies *player, Bodies *pickups) {
    bool needs_shapes = !shapes->items;
    bool needs_pickups = needs_shapes && !pickups->items;
    carom_status status = CAROM_OK;
    if (player->count == 0)
        status = bodies_append(player, (Body){BODY_RECT, POINTS({34, 338}), .width = 12, .height = 14});
    for (int i = 0; i < COUNT_OF(map) * COLUMNS && status == CAROM_OK; i++) {
        int row = i / COLUMNS;
        int column = COLUMNS - 1 - i % COLUMNS;
        char letter = map[row][column];
        carom_vector corner = {TILE * column, TILE * row};
        if (letter == 'o' ? needs_pickups : letter != ' ' && needs_shapes)
            status = bodies_append(letter == 'o' ? pickups : shapes, tile_at(letter, &corner));
    }
    for (int i = 0; needs_shapes && i < COUNT_OF(features) && status == CAROM_OK; i++)
        status = bodies_append(shapes, features[i]);
    return status;
}
