#include "tools/momentum_table.h"

#include "model/balls.h"

static Totals totals_of(const Scene *scene) {
    Totals totals = {.count = ball_count(scene)};
    for (size_t i = 0; i < totals.count; i++) {
        carom_ball ball = scene_balls(scene)[i];
        if (i < TABLE_BALLS)
            totals.balls[i] = ball;
        totals.mass += ball.mass;
        totals.energy += ball.mass * carom_dot(ball.velocity, ball.velocity) / 2;
        totals.momentum = carom_add_scaled(totals.momentum, ball.velocity, ball.mass);
        totals.center = between(totals.center, ball.position, ball.mass / totals.mass);
    }
    return totals;
}

bool momentum_table_suits(const Scene *scene) {
    return ball_count(scene) > 0 && !scene->type->side_for;
}

/* A large crowd is not followed. */
void momentum_table_before_step(MomentumTable *momentum, const Scene *scene) {
    momentum->pending =
        momentum_table_suits(scene) && ball_count(scene) <= 500 ? totals_of(scene) : (Totals){.count = 0};
}

void momentum_table_after_step(MomentumTable *momentum, const Scene *scene) {
    const carom_step_report *report =
        momentum->pending.count > 0 ? carom_world_report(scene_world(scene)) : NULL;
    if (report && report->collision_count > report->border_hits + report->obstacle_hits)
        *momentum = (MomentumTable){true, .before = momentum->pending, .after = totals_of(scene)};
}

static Word pair_word(carom_vector v) {
    Word word;
    int decimals = carom_length(v) < 10;
    copy_text(word.text, sizeof word.text,
              say(T_VECTOR, number(v.x, decimals).text, number(v.y, decimals).text).text);
    return word;
}

static void put_totals(Table *table, const Totals *totals, int column) {
    for (int row = 1; row + 1 < table->row_count; row++) {
        carom_ball ball = totals->balls[row - 1];
        table->cells[row][1] = brief(ball.mass, 4);
        table->cells[row][column] = pair_word(ball.velocity);
        table->cells[row][column + 1] = pair_word(carom_scale(ball.velocity, ball.mass));
        table->cells[row][column + 2] = number(ball.mass * carom_dot(ball.velocity, ball.velocity) / 2, 0);
    }
    Word *last = table->cells[table->row_count - 1];
    last[1] = brief(totals->mass, 4);
    last[column + 1] = pair_word(totals->momentum);
    last[column + 2] = number(totals->energy, 0);
}

void momentum_table_draw(const MomentumTable *momentum, const Scene *scene, Picture *picture, Table *table) {
    static const TextId headings[TABLE_COLUMNS] = {T_NONE,   T_MASS,     T_VELOCITY, T_MOMENTUM,
                                                   T_ENERGY, T_VELOCITY, T_MOMENTUM, T_ENERGY};
    Totals now = totals_of(scene);
    bool met = momentum->met && momentum->before.count == now.count;
    *table = (Table){.row_count = (int)fmin((double)now.count, TABLE_BALLS) + 2};
    for (int k = 1; k < TABLE_COLUMNS; k++)
        copy_text(table->cells[0][k].text, sizeof(Word), text(headings[k]));
    for (int row = 1; row + 1 < table->row_count; row++) {
        table->cells[row][0] = number(row - 1, 0);
        draw_label(picture, drawn_place(main_simulation(scene), (size_t)row - 1, picture), SIDE_CENTER,
                   COLOR_TEXT, table->cells[row][0].text);
    }
    copy_text(table->cells[table->row_count - 1][0].text, sizeof(Word), text(T_TOTAL));
    put_totals(table, met ? &momentum->before : &now, 2);
    if (met)
        put_totals(table, &momentum->after, 5);
    draw_circle(picture, (carom_circle){now.center, 5 * picture->pixel},
                (Style){COLOR_FIELD, COLOR_GREEN, 2});
    draw_label(picture, carom_add(now.center, carom_xy(0, -50 * picture->pixel)), SIDE_ABOVE, COLOR_GREEN,
               text(T_CENTER_OF_MASS));
    draw_dashes(picture, now.center, carom_add(now.center, carom_xy(0, -50 * picture->pixel)), COLOR_GREEN);
}
