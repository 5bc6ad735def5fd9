#include <carom/carom.h>
#include <stdio.h>

int main(void) {
    carom_space *space;
    if (carom_space_create(NULL, &space) != CAROM_OK)
        return 1;
    const carom_vector ground[] = {{0, 50}, {60, 50}, {100, 30}, {150, 30}, {150, -99}, {160, 60}, {0, 60}};
    carom_space_add_polygon(space, NULL, ground, &(size_t){7}, 1, NULL, NULL); /* a hill, and a cliff */

    carom_shape box;
    carom_id player;
    carom_shape_rect(&box, carom_box_at(10, 30, 10, 20), 0);
    carom_space_add(space, NULL, &box, 1, &player);

    /* Walk right while falling. No speed is too high. */
    carom_walking walking = carom_walking_defaults();
    carom_travel travel;
    carom_space_walk(space, player, carom_xy(700, 5), &walking, &travel);
    printf("moved %g, %g\n", travel.moved.x, travel.moved.y); /* prints: moved 130, -20 */

    carom_space_hit hit;
    if (carom_space_ray_cast(space, carom_xy(0, 40), carom_xy(100, 0), (carom_filter){1, player}, &hit))
        printf("ray hit at x = %g\n", hit.point.x); /* prints: ray hit at x = 80 */
    carom_space_destroy(space);
    return 0;
}
