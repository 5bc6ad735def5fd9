#include "ui/inspector.h"

#include "model/measurements.h"

#include <stdlib.h>

/* One ball, or the sum of several. Each pair of numbers is before and after. */
typedef struct Row {
    Word name;
    int ball; /* -1 for a sum, which has no velocity */
    double mass, energy[2];
    carom_vector momentum[2];
} Row;

typedef struct Rows {
    Row items[TABLE_BALLS + 1]; /* the last is the sum of the rest */
    int count, moments;         /* 1 for before alone */
} Rows;

bool momentum_table_suits(const Scene *scene) {
    return ball_count(scene) > 0 && !scene->type->side_for;
}

static void add_to_row(Row *row, const carom_ball moments[2]) {
    row->mass += moments[0].mass;
    for (int k = 0; k < 2; k++) {
        carom_ball ball = moments[k];
        carom_vector sum = carom_add_scaled(row->momentum[k], ball.velocity, ball.mass);
        double size = ball.mass * carom_length(ball.velocity);
        row->momentum[k] = carom_xy(without_noise(sum.x, size), without_noise(sum.y, size));
        row->energy[k] += kinetic_energy(ball);
    }
}

/* Gives a ball the next row. */
static void list_ball(Rows *rows, Row *total, const Scene *scene, size_t index, double mass,
                      carom_vector before, carom_vector after) {
    const carom_ball moments[] = {{.velocity = clean_velocity(scene, before), .mass = mass},
                                  {.velocity = clean_velocity(scene, after), .mass = mass}};
    Row *row = &rows->items[rows->count++];
    *row = (Row){ball_name(scene, index), (int)index};
    add_to_row(row, moments);
    add_to_row(total, moments);
}

static Rows rows_of_bounce(const Bounce *bounce, const Scene *scene) {
    carom_collision c = bounce->collision;
    Rows rows = {.moments = 2};
    Row total = {word_of(ball_count(scene) > 2 ? _("Both") : _("All")), -1};
    for (int side = 0; side < 2; side++)
        list_ball(&rows, &total, scene, (size_t)(side ? c.b : c.a), bounce->masses[side],
                  bounce->before[side], c.after[side]);
    rows.items[rows.count++] = total;
    return rows;
}

/* Balls that have no room for a row of their own share one. */
static Rows rows_of_balls(const Scene *scene) {
    const carom_ball *balls = scene_balls(scene);
    size_t count = ball_count(scene);
    size_t listed = count > TABLE_BALLS ? TABLE_BALLS - 1 : count;
    Rows rows = {.moments = 1};
    Row others = {word_of(_("Others")), -1};
    Row total = {word_of(_("All")), -1};
    for (size_t i = 0; i < listed; i++)
        list_ball(&rows, &total, scene, i, balls[i].mass, balls[i].velocity, balls[i].velocity);
    for (size_t i = listed; i < count; i++) {
        add_to_row(&others, (carom_ball[]){balls[i], balls[i]});
        add_to_row(&total, (carom_ball[]){balls[i], balls[i]});
    }
    if (listed < count)
        rows.items[rows.count++] = others;
    rows.items[rows.count++] = total;
    return rows;
}

static Rows rows_of(const Bounce *bounce, const Scene *scene) {
    return bounce ? rows_of_bounce(bounce, scene) : rows_of_balls(scene);
}

static carom_vector velocity_in(const Row *row, int moment) {
    return carom_scale(row->momentum[moment], 1 / row->mass);
}

static bool is_along_x(const Rows *rows) {
    for (int i = 0; i < rows->count; i++)
        if (rows->items[i].momentum[0].y != 0 || rows->items[i].momentum[1].y != 0)
            return false;
    return true;
}

static Word pair_word(carom_vector v, bool along_x) {
    return along_x ? measured(v.x) : measured_pair(v.x, v.y);
}

static void mark_center(const Scene *scene, DrawList *drawing) {
    carom_vector center = center_of_mass(scene);
    carom_vector above = carom_add(center, carom_xy(0, -50 * drawing->pixel));
    draw_circle(drawing, (carom_circle){center, 5 * drawing->pixel}, (Style){COLOR_FIELD, COLOR_GREEN, 2});
    draw_label(drawing, above, SIDE_ABOVE, COLOR_GREEN, _("centre of mass"));
    draw_dashes(drawing, center, above, COLOR_GREEN);
}

void momentum_table_draw(const Bounce *bounce, const Scene *scene, bool marks, DrawList *drawing,
                         Table *table) {
    const char *const headings[TABLE_COLUMNS] = {NULL,          _("Mass"),        _("Velocity"),
                                                 _("Momentum"), _("Kin. energy"), _("Velocity"),
                                                 _("Momentum"), _("Kin. energy")};
    Rows rows = rows_of(bounce, scene);
    bool along_x = is_along_x(&rows);
    *table = (Table){.row_count = rows.count + 1};
    for (int k = 1; k < TABLE_COLUMNS; k++)
        table->cells[0][k] = word_of(headings[k]);
    for (int i = 0; i < rows.count; i++) {
        const Row *row = &rows.items[i];
        Word *cell = table->cells[i + 1];
        *cell++ = row->name;
        *cell++ = measured(row->mass);
        for (int moment = 0; moment < rows.moments; moment++) {
            *cell++ = row->ball >= 0 ? pair_word(velocity_in(row, moment), along_x) : (Word){""};
            *cell++ = pair_word(row->momentum[moment], along_x);
            *cell++ = measured(row->energy[moment]);
        }
        if (marks && row->ball >= 0 && !scene->type->ball_names[0]) /* a scene with names shows them itself */
            draw_label(drawing, drawn_place(main_simulation(scene), (size_t)row->ball, drawing), SIDE_CENTER,
                       COLOR_TEXT, row->name.text);
    }
    if (marks)
        mark_center(scene, drawing);
}

char *momentum_table_text(const Bounce *bounce, const Scene *scene) {
    enum { ROOM = 4096, NUMBERS = 5 };
    const char *const headings[NUMBERS] = {_("Velocity x"), _("Velocity y"), _("Momentum, x"),
                                           _("Momentum, y"), _("Kinetic energy")};
    Rows rows = rows_of(bounce, scene);
    char *text = malloc(ROOM);
    if (!text)
        return NULL;
    size_t used = (size_t)snprintf(text, ROOM, "%s\t%s", _("Ball"), _("Mass"));
    for (int k = 0; k < rows.moments * NUMBERS; k++)
        used += (size_t)snprintf(text + used, ROOM - used, "\t%s (%s)", headings[k % NUMBERS],
                                 k < NUMBERS ? _("before") : _("after"));
    for (const Row *row = rows.items; row < rows.items + rows.count; row++) {
        used += (size_t)snprintf(text + used, ROOM - used, "\n%s\t%s", row->name.text,
                                 format_digits(row->mass, 9).text);
        for (int moment = 0; moment < rows.moments; moment++) {
            carom_vector velocity = velocity_in(row, moment);
            carom_vector momentum = row->momentum[moment];
            const double numbers[NUMBERS] = {velocity.x, velocity.y, momentum.x, momentum.y,
                                             row->energy[moment]};
            for (int k = 0; k < NUMBERS; k++)
                used += (size_t)snprintf(text + used, ROOM - used, "\t%s",
                                         k < 2 && row->ball < 0 ? "" : format_digits(numbers[k], 9).text);
        }
    }
    snprintf(text + used, ROOM - used, "\n");
    return text;
}
