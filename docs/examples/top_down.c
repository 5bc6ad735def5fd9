/* A top-down game: walls stop the hero, while a coin and a guard's zone only report touches. */
#include <carom/carom.h>
#include <stdio.h>

enum { WALLS = 1, HEROES = 2, TRIGGERS = 4 }; /* layers */
enum { HERO, COIN, ZONE };                    /* tags */

static carom_id add_circle(carom_space *space, double x, double radius, int tag) {
    carom_shape circle;
    carom_shape_circle(&circle, carom_xy(0, 0), radius);
    carom_item item = carom_item_defaults();
    item.position = carom_xy(x, 90);
    item.layers = tag == HERO ? HEROES : TRIGGERS;
    item.mask = tag == HERO ? WALLS : HEROES;
    item.tag = (uint64_t)tag;
    carom_id id = 0;
    carom_space_add(space, &item, &circle, 1, &id);
    return id;
}

int main(void) {
    carom_space *space;
    if (carom_space_create(NULL, &space) != CAROM_OK)
        return 1;
    carom_id hero = add_circle(space, 20, 8, HERO);
    add_circle(space, 60, 4, COIN);
    add_circle(space, 130, 20, ZONE);
    const carom_vector room[] = {{0, 0}, {200, 0}, {200, 100}, {0, 100}, {0, 0}};
    carom_space_add_chain(space, NULL, room, 5, 0, NULL); /* on layer 1 by default */

    for (int step = 0; step < 100; step++) {
        const carom_touch *touches;
        size_t count;
        carom_space_slide(space, hero, carom_xy(3, 1), NULL);
        carom_space_touches(space, &touches, &count);
        for (size_t i = 0; i < count; i++) {
            carom_item other; /* the hero was added first, so it is always `a` */
            if (carom_space_get(space, touches[i].b, &other) != CAROM_OK)
                continue; /* a touch that ended because the coin was removed */
            if (other.tag == COIN && carom_space_remove(space, touches[i].b) == CAROM_OK)
                printf("coin\n"); /* prints: coin */
            if (other.tag == ZONE && touches[i].began)
                printf("seen\n"); /* prints: seen */
            if (other.tag == ZONE && touches[i].ended)
                printf("safe\n"); /* prints: safe */
        }
    }
    carom_space_destroy(space);
    return 0;
}
