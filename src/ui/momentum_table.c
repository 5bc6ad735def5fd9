#include "ui/momentum_table.h"

#include "model/balls.h"

#include <stdlib.h>

bool momentum_table_suits(const Scene *scene) {
    return ball_count(scene) > 0 && !scene->type->side_for;
}

/* Just before and just after the last collision between two balls. With none, `after` is NULL. */
static const Sample *find_collision(const Log *log, const Sample *now, const Sample **after) {
    const Sample *before = NULL;
    *after = now;
    while ((before = log_at(log, (*after)->step - 1)) && before->count == now->count && !(*after)->met)
        *after = before;
    bool met = before && before->count == now->count;
    *after = met ? *after : NULL;
    return met ? before : now;
}

static bool is_along_x(const Sample *sample) {
    for (size_t i = 0; sample && i < sample->count && i < LOGGED_BALLS; i++)
        if (sample->balls[i].velocity.y != 0)
            return false;
    return !sample || sample->momentum.y == 0;
}

static Word pair_word(carom_vector v, bool along_x) {
    return along_x ? measured(v.x) : measured_pair(v.x, v.y);
}

static void put_sample(Table *table, const Sample *sample, int column, bool along_x) {
    for (int row = 1; row + 1 < table->row_count; row++) {
        carom_ball ball = sample->balls[row - 1];
        table->cells[row][1] = measured(ball.mass);
        table->cells[row][column] = pair_word(ball.velocity, along_x);
        table->cells[row][column + 1] = pair_word(carom_scale(ball.velocity, ball.mass), along_x);
        table->cells[row][column + 2] = measured(kinetic_energy(ball));
    }
    Word *totals = table->cells[table->row_count - 1];
    totals[0] = word_of(_("All"));
    totals[1] = measured(sample->mass);
    totals[column + 1] = pair_word(sample->momentum, along_x);
    totals[column + 2] = measured(sample->kinetic);
}

void momentum_table_draw(const Log *log, const Scene *scene, bool marks, DrawList *drawing, Table *table) {
    const char *const headings[TABLE_COLUMNS] = {NULL,          _("Mass"),           _("Velocity"),
                                                 _("Momentum"), _("Kinetic energy"), _("Velocity"),
                                                 _("Momentum"), _("Kinetic energy")};
    Sample now = sample_of(scene);
    const Sample *after = NULL;
    const Sample *before = find_collision(log, &now, &after);
    *table = (Table){.row_count = (int)fmin((double)now.count, LOGGED_BALLS) + 2};
    for (int k = 1; k < TABLE_COLUMNS; k++)
        table->cells[0][k] = word_of(headings[k]);
    for (int row = 1; row + 1 < table->row_count; row++) {
        table->cells[row][0] = ball_name(scene, (size_t)row - 1);
        if (marks && !scene->type->ball_names[0]) /* a scene with names shows them itself */
            draw_label(drawing, drawn_place(main_simulation(scene), (size_t)row - 1, drawing), SIDE_CENTER,
                       COLOR_TEXT, table->cells[row][0].text);
    }
    bool along_x = is_along_x(before) && is_along_x(after);
    put_sample(table, before, 2, along_x);
    if (after)
        put_sample(table, after, 5, along_x);
    if (!marks)
        return;
    carom_vector above = carom_add(now.center, carom_xy(0, -50 * drawing->pixel));
    draw_circle(drawing, (carom_circle){now.center, 5 * drawing->pixel},
                (Style){COLOR_FIELD, COLOR_GREEN, 2});
    draw_label(drawing, above, SIDE_ABOVE, COLOR_GREEN, _("centre of mass"));
    draw_dashes(drawing, now.center, above, COLOR_GREEN);
}

/* Of one ball, or past the last of them all. */
static size_t put_numbers(char *text, size_t room, const Sample *sample, size_t row) {
    bool total = row == sample->count || row == LOGGED_BALLS;
    carom_ball ball = sample->balls[total ? 0 : row];
    carom_vector momentum = total ? sample->momentum : carom_scale(ball.velocity, ball.mass);
    return (size_t)snprintf(text, room, "\t%s\t%s\t%s\t%s\t%s",
                            total ? "" : format_digits(ball.velocity.x, 9).text,
                            total ? "" : format_digits(ball.velocity.y, 9).text,
                            format_digits(momentum.x, 9).text, format_digits(momentum.y, 9).text,
                            format_digits(total ? sample->kinetic : kinetic_energy(ball), 9).text);
}

char *momentum_table_text(const Log *log, const Scene *scene) {
    enum { ROOM = 4096 };
    Sample now = sample_of(scene);
    const Sample *after = NULL;
    const Sample *before = find_collision(log, &now, &after);
    const char *const headings[] = {_("Velocity x"), _("Velocity y"), _("Momentum, x"), _("Momentum, y"),
                                    _("Kinetic energy")};
    size_t balls = now.count < LOGGED_BALLS ? now.count : LOGGED_BALLS;
    char *text = malloc(ROOM);
    if (!text)
        return NULL;
    size_t used = (size_t)snprintf(text, ROOM, "%s\t%s", _("Ball"), _("Mass"));
    for (int i = 0; i < (after ? 2 : 1) * COUNT_OF(headings); i++)
        used += (size_t)snprintf(text + used, ROOM - used, "\t%s (%s)", headings[i % COUNT_OF(headings)],
                                 i < COUNT_OF(headings) ? _("before") : _("after"));
    for (size_t row = 0; row <= balls; row++) {
        used += (size_t)snprintf(text + used, ROOM - used, "\n%s\t%s",
                                 row < balls ? ball_name(scene, row).text : _("All"),
                                 format_digits(row < balls ? before->balls[row].mass : before->mass, 9).text);
        used += put_numbers(text + used, ROOM - used, before, row);
        used += after ? put_numbers(text + used, ROOM - used, after, row) : 0;
    }
    snprintf(text + used, ROOM - used, "\n");
    return text;
}
