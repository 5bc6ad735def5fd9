#include <carom/carom.h>
#include <stdio.h>

int main(void) {
    carom_shape ball;
    carom_shape walls[2];
    carom_shape_circle(&ball, carom_xy(20, 44), 10);
    carom_shape_rect(&walls[0], carom_box_at(0, 50, 200, 20), 0); /* a floor */
    carom_shape_rect(&walls[1], carom_box_at(100, 0, 1, 50), 0);  /* a thin wall */

    /* Do they touch, and how deeply? */
    carom_contact contact;
    if (carom_shapes_contact(&ball, &walls[0], &contact))
        printf("sunk by %g\n", contact.depth); /* prints: sunk by 4 */

    /* Would this move hit, and when? No speed is too high. */
    carom_hit hit;
    if (carom_shapes_sweep(&ball, &walls[1], carom_xy(700, 0), &hit))
        printf("hit at time %g\n", hit.time); /* prints: hit at time 0.1 */

    /* Or just move: out of the floor, along it, and up to the wall. */
    carom_slide slide;
    carom_move_and_slide(&ball, carom_xy(700, 30), walls, 2, &slide);
    printf("stopped at x = %g\n", 20 + slide.moved.x); /* prints: stopped at x = 90 */
    return 0;
}
