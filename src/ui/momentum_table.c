#include "ui/momentum_table.h"

#include "model/balls.h"

bool momentum_table_suits(const Scene *scene) {
    return ball_count(scene) > 0 && !scene->type->side_for;
}

static Word pair_word(carom_vector v) {
    return number_pair(v.x, v.y, carom_length(v) < 10 && carom_length(v) >= 0.05);
}

static void put_sample(Table *table, const Sample *sample, int column) {
    for (int row = 1; row + 1 < table->row_count; row++) {
        carom_ball ball = sample->balls[row - 1];
        table->cells[row][1] = format_digits(ball.mass, 4);
        table->cells[row][column] = pair_word(ball.velocity);
        table->cells[row][column + 1] = pair_word(carom_scale(ball.velocity, ball.mass));
        table->cells[row][column + 2] = number(kinetic_energy(ball), 0);
    }
    Word *totals = table->cells[table->row_count - 1];
    totals[0] = word_of(_("All"));
    totals[1] = format_digits(sample->mass, 4);
    totals[column + 1] = pair_word(sample->momentum);
    totals[column + 2] = number(sample->kinetic, 0);
}

void momentum_table_draw(const Log *log, const Scene *scene, bool marks, DrawList *drawing, Table *table) {
    const char *const headings[TABLE_COLUMNS] = {NULL,        _("Mass"),     _("Velocity"), _("Momentum"),
                                                 _("Energy"), _("Velocity"), _("Momentum"), _("Energy")};
    Sample now = sample_of(scene);
    const Sample *after = &now;
    const Sample *before = NULL;
    while ((before = log_at(log, after->step - 1)) && before->count == now.count && !after->met)
        after = before;
    bool met = before && before->count == now.count;
    *table = (Table){.row_count = (int)fmin((double)now.count, LOGGED_BALLS) + 2};
    for (int k = 1; k < TABLE_COLUMNS; k++)
        table->cells[0][k] = word_of(headings[k]);
    for (int row = 1; row + 1 < table->row_count; row++) {
        table->cells[row][0] = ball_name(scene, (size_t)row - 1);
        if (marks && !scene->type->ball_names[0]) /* a scene with names shows them itself */
            draw_label(drawing, drawn_place(main_simulation(scene), (size_t)row - 1, drawing), SIDE_CENTER,
                       COLOR_TEXT, table->cells[row][0].text);
    }
    put_sample(table, met ? before : &now, 2);
    if (met)
        put_sample(table, after, 5);
    if (!marks)
        return;
    carom_vector above = carom_add(now.center, carom_xy(0, -50 * drawing->pixel));
    draw_circle(drawing, (carom_circle){now.center, 5 * drawing->pixel},
                (Style){COLOR_FIELD, COLOR_GREEN, 2});
    draw_label(drawing, above, SIDE_ABOVE, COLOR_GREEN, _("centre of mass"));
    draw_dashes(drawing, now.center, above, COLOR_GREEN);
}
