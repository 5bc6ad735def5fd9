#include "tools/momentum_table.h"

#include "model/ball_motion.h"

static Entry entry_of(const Scene *scene) {
    Entry entry = {.count = ball_count(scene)};
    for (size_t i = 0; i < entry.count; i++) {
        carom_ball ball = scene_balls(scene)[i];
        if (i < LEDGER_BALLS)
            entry.balls[i] = ball;
        entry.mass += ball.mass;
        entry.energy += ball.mass * carom_dot(ball.velocity, ball.velocity) / 2;
        entry.momentum = carom_add_scaled(entry.momentum, ball.velocity, ball.mass);
        entry.center = between(entry.center, ball.position, ball.mass / entry.mass);
    }
    return entry;
}

bool ledger_suits(const Scene *scene) {
    return ball_count(scene) > 0 && !scene->type->side_for;
}

/* A large crowd is not followed. */
void ledger_open(Ledger *ledger, const Scene *scene) {
    ledger->pending = ledger_suits(scene) && ball_count(scene) <= 500 ? entry_of(scene) : (Entry){.count = 0};
}

void ledger_close(Ledger *ledger, const Scene *scene) {
    const carom_step_report *report =
        ledger->pending.count > 0 ? carom_world_report(scene_world(scene)) : NULL;
    if (report && report->collision_count > report->border_hits + report->obstacle_hits)
        *ledger = (Ledger){true, .before = ledger->pending, .after = entry_of(scene)};
}

static Word pair_word(carom_vector v) {
    Word word;
    int decimals = carom_length(v) < 10;
    copy_text(word.text, sizeof word.text,
              say(T_VECTOR, number(v.x, decimals).text, number(v.y, decimals).text).text);
    return word;
}

static void put_entry(Table *table, const Entry *entry, int column) {
    for (int row = 1; row + 1 < table->row_count; row++) {
        carom_ball ball = entry->balls[row - 1];
        table->cells[row][1] = brief(ball.mass, 4);
        table->cells[row][column] = pair_word(ball.velocity);
        table->cells[row][column + 1] = pair_word(carom_scale(ball.velocity, ball.mass));
        table->cells[row][column + 2] = number(ball.mass * carom_dot(ball.velocity, ball.velocity) / 2, 0);
    }
    Word *totals = table->cells[table->row_count - 1];
    totals[1] = brief(entry->mass, 4);
    totals[column + 1] = pair_word(entry->momentum);
    totals[column + 2] = number(entry->energy, 0);
}

void ledger_draw(const Ledger *ledger, const Scene *scene, Picture *picture, Table *table) {
    static const TextId headings[TABLE_COLUMNS] = {T_NONE,   T_MASS,     T_VELOCITY, T_MOMENTUM,
                                                   T_ENERGY, T_VELOCITY, T_MOMENTUM, T_ENERGY};
    Entry now = entry_of(scene);
    bool met = ledger->met && ledger->before.count == now.count;
    *table = (Table){.row_count = (int)fmin((double)now.count, LEDGER_BALLS) + 2};
    for (int k = 1; k < TABLE_COLUMNS; k++)
        copy_text(table->cells[0][k].text, sizeof(Word), text(headings[k]));
    for (int row = 1; row + 1 < table->row_count; row++) {
        table->cells[row][0] = number(row - 1, 0);
        draw_label(picture, drawn_place(main_simulation(scene), (size_t)row - 1, picture), SIDE_CENTER,
                   COLOR_TEXT, table->cells[row][0].text);
    }
    copy_text(table->cells[table->row_count - 1][0].text, sizeof(Word), text(T_TOTAL));
    put_entry(table, met ? &ledger->before : &now, 2);
    if (met)
        put_entry(table, &ledger->after, 5);
    draw_circle(picture, (carom_circle){now.center, 5 * picture->pixel},
                (Style){COLOR_FIELD, COLOR_GREEN, 2});
    draw_label(picture, carom_add(now.center, carom_xy(0, -50 * picture->pixel)), SIDE_ABOVE, COLOR_GREEN,
               text(T_CENTER_OF_MASS));
    draw_dashes(picture, now.center, carom_add(now.center, carom_xy(0, -50 * picture->pixel)), COLOR_GREEN);
}
