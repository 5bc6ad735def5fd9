#include "ui/commands.h"

void change_card_row(Lab *lab, int row, int direction) {
    const Field *field = &ball_fields.rows[row];
    Edit edit = {inspector_edit, .tool = &lab->inspector, .index = direction, .ball = lab->inspector.ball,
                 .property = field};
    if (lab->inspector.ball < 0)
        return;
    double value = field_value(field, &scene_balls(lab_scene(lab))[lab->inspector.ball]);
    lab->inspector.row = row;
    if (direction)
        lab_edit(lab, edit);
    else
        ask_for_value(lab, field, format_digits(value, 6).text, edit);
}

static bool has_card(const Lab *lab) {
    return lab->inspector.ball >= 0;
}

static void choose_row(Lab *lab, Key key) {
    lab->inspector.row = (lab->inspector.row + BALL_ROWS + (int)arrow_direction(key).y) % BALL_ROWS;
}

static void change_row(Lab *lab, Key key) {
    change_card_row(lab, lab->inspector.row, (int)arrow_direction(key).x);
}

static const Command rows[] = {
    {N_("Choose a row"), {KEY_UP, KEY_DOWN}, TAKES_KEY, has_card, .run_with = choose_row},
    {N_("Change it"), {KEY_LEFT, KEY_RIGHT}, TAKES_KEY | REPEATS, has_card, .run_with = change_row},
    {N_("Type it"), {KEY_ENTER}, TAKES_KEY, has_card, .run_with = change_row}};

const CommandGroup card_keys = {N_("On a ball's card"), rows, COUNT_OF(rows)};
