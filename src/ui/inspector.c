#include "ui/inspector.h"

#include "model/measurements.h"

bool inspector_edit(Scene *run, const Edit *edit) {
    const Inspector *inspector = edit->tool;
    if (inspector->ball < 0) /* a collision was caught while the value was being typed */
        return false;
    int row = inspector->row;
    const Field *field = &ball_fields.rows[row];
    carom_ball ball = scene_balls(run)[inspector->ball];
    double old = field_value(field, &ball);
    double notch =
        next_round_number(fmax(ball.radius, 0.1) * (row == BALL_VX || row == BALL_VY ? 0.9 : 0.09), 1);
    double value = edit->index == 0   ? edit->value
                   : row == BALL_MASS ? next_round_number(old, edit->index)
                                      : (round(old / notch) + edit->index) * notch;
    field_store(field, &ball, value);
    if (!check_ball_value(run, field, value) || !balls_set(run, (size_t)inspector->ball, ball))
        return false;
    if (run->type->ball_edited)
        run->type->ball_edited(run, (size_t)inspector->ball, field);
    return true;
}

static bool is_worth_showing(const Scene *scene, carom_collision c) {
    return c.b >= 0 || c.obstacle || ball_count(scene) == 1;
}

bool inspector_catch(Inspector *inspector, const Scene *scene) {
    const carom_step_report *report = carom_world_report(scene_world(scene));
    size_t first = inspector->caught ? inspector->place + 1 : 0;
    Bounce bounce;
    while (first < report->collision_count &&
           !(is_worth_showing(scene, report->collisions[first]) && bounce_of(scene, first, &bounce)))
        first++;
    if (first >= report->collision_count)
        return false;
    carom_collision c = bounce.collision;
    *inspector = (Inspector){.ball = -1, .caught = true, .place = first, .bounce = bounce};
    for (int side = 0; side < 1 + (c.b >= 0); side++) {
        carom_ball ball = scene_balls(scene)[side ? c.b : c.a];
        ball.position = carom_add_scaled(c.point, c.normal, side ? ball.radius : -ball.radius);
        inspector->after[side] = inspector->before[side] = ball;
        inspector->before[side].velocity = clean_velocity(scene, inspector->bounce.before[side]);
        inspector->after[side].velocity = clean_velocity(scene, c.after[side]);
    }
    return true;
}

static void add_row(Card *card, const char *label, Word value) {
    card->rows[card->row_count].label = word_of(label);
    card->rows[card->row_count++].value = value;
}

static void add_vector_row(Card *card, const char *label, carom_vector v) {
    add_row(card, label, measured_pair(v.x, v.y));
}

/* Just beyond the end of its line. A line too short to leave the ball gets none. */
static void draw_velocity_label(DrawList *drawing, carom_vector center, carom_vector end, Color color,
                                const char *label, double radius) {
    carom_vector way = carom_subtract(end, center);
    Side side = fabs(way.x) > fabs(way.y) ? way.x > 0 ? SIDE_RIGHT : SIDE_LEFT
                : way.y > 0               ? SIDE_BELOW
                                          : SIDE_ABOVE;
    if (carom_length(way) > radius)
        draw_label(drawing, end, side, color, label);
}

/* Arrows on one line would hide each other, so each gets a lane: before on one side of the balls, and after
 * on the other. */
static void draw_in_lanes(const Inspector *inspector, int side, const char *name, double seconds,
                          DrawList *drawing) {
    carom_vector normal = inspector->bounce.collision.normal;
    carom_vector across = carom_scale(carom_xy(-normal.y, normal.x), normal.x < 0 ? -1 : 1);
    double out =
        fmax(inspector->after[0].radius, inspector->after[1].radius) + (18 + 26 * side) * drawing->pixel;
    for (int after = 0; after < 2; after++) {
        carom_ball ball = (after ? inspector->after : inspector->before)[side];
        carom_vector from = carom_add_scaled(ball.position, across, after ? out : -out);
        carom_vector way = carom_scale(ball.velocity, 0.6 * seconds);
        Color color = after ? COLOR_GREEN : COLOR_TEXT;
        draw_arrow(drawing, from, carom_add(from, way), color);
        draw_dot(drawing, from, color);
        draw_label(drawing, from, way.x > 0 ? SIDE_LEFT : SIDE_RIGHT, color,
                   format_text(after ? _("{1} after") : _("{1} before"), name).text);
    }
}

/* Dashes come in and arrows go out, all to one scale. */
static void draw_collision(const Inspector *inspector, const Scene *scene, DrawList *drawing, Card *card) {
    carom_collision c = inspector->bounce.collision;
    int sides = 1 + (c.b >= 0);
    double fastest = 1e-9;
    for (int side = 0; side < sides; side++)
        fastest = fmax(fastest, fmax(carom_length(inspector->before[side].velocity),
                                     carom_length(inspector->after[side].velocity)));
    double seconds = fmax(130 * drawing->pixel, 4 * inspector->after[0].radius) / fastest;
    carom_vector half = carom_scale(c.normal, 50 * drawing->pixel + 2 * inspector->after[0].radius);
    keep_only_balls(drawing);
    if (obstacles_of(scene))
        draw_scenery(drawing, obstacles_of(scene), scene->step);
    dim_drawing(drawing);
    draw_line(drawing, carom_subtract(c.point, half), carom_add(c.point, half), COLOR_AMBER, 1.5);

    card->title = format_text(c.obstacle ? _("Obstacle hit at {1} s")
                              : c.b < 0  ? _("Border hit at {1} s")
                                         : _("Collision at {1} s"),
                              measured(bounce_time(&inspector->bounce)).text);
    card->subject = c.point;
    const Word names[] = {ball_name(scene, (size_t)c.a), ball_name(scene, (size_t)(c.b >= 0 ? c.b : c.a))};
    Word masses[] = {measured(inspector->after[0].mass), measured(inspector->after[1].mass)};
    bool in_full = !card->terse || sides == 1;
    if (in_full)
        add_row(
            card,
            format_text(sides > 1 ? _("Masses of {1}, {2}") : _("Mass of {1}"), names[0].text, names[1].text)
                .text,
            word_of(format_text(sides > 1 ? _("{1}, {2}") : "{1}", masses[0].text, masses[1].text).text));
    add_vector_row(card, _("Normal"), c.normal);
    double approach =
        carom_dot(carom_subtract(inspector->before[0].velocity, inspector->before[1].velocity), c.normal);
    if (!c.obstacle) /* whose own speed is not known here */
        add_row(card, approach > 0 ? _("Approaching at") : _("Parting at"), measured(fabs(approach)));
    bool in_line = true;
    for (int side = 0; side < sides; side++)
        in_line = in_line && fabs(carom_cross(c.normal, inspector->before[side].velocity)) < 0.25 * fastest;
    for (int side = 0; side < sides; side++) {
        carom_vector at = inspector->after[side].position;
        carom_vector from = carom_add_scaled(at, inspector->before[side].velocity, -seconds);
        carom_vector to = carom_add_scaled(at, inspector->after[side].velocity, seconds);
        double ball_radius = inspector->after[side].radius;
        const char *name = names[side].text;
        draw_circle(drawing, (carom_circle){at, ball_radius}, outline(COLOR_TEXT));
        if (!scene->type->ball_names[0]) /* named ones go by their colours */
            draw_label(drawing, at, SIDE_CENTER, COLOR_TEXT, name);
        if (in_line) {
            draw_in_lanes(inspector, side, name, seconds, drawing);
        } else {
            draw_dashes(drawing, from, at, COLOR_TEXT);
            draw_arrow(drawing, at, to, COLOR_GREEN);
            draw_velocity_label(drawing, at, from, COLOR_TEXT, _("before"), ball_radius);
            draw_velocity_label(drawing, at, to, COLOR_GREEN, _("after"), ball_radius);
        }
        if (!in_full)
            continue;
        add_vector_row(card, format_text(_("{1} velocity before"), name).text,
                       inspector->before[side].velocity);
        add_vector_row(card, format_text(_("{1} velocity after"), name).text,
                       inspector->after[side].velocity);
    }
    draw_dot(drawing, c.point, COLOR_AMBER);
    if (!in_line)
        draw_label(drawing, carom_add_scaled(c.point, half, half.y < 0 ? 0.8 : -0.8), SIDE_ABOVE, COLOR_AMBER,
                   _("Normal"));
    if (c.impulse != 0)
        add_row(card, _("Impulse"), measured(c.impulse));
}

void inspector_draw(const Inspector *inspector, const Scene *scene, DrawList *drawing, Card *card) {
    if (inspector->caught)
        draw_collision(inspector, scene, drawing, card);
    if (inspector->caught || inspector->ball < 0)
        return;
    carom_ball ball = scene_balls(scene)[inspector->ball];
    ball.velocity = clean_velocity(scene, ball.velocity);
    card->title = format_text(scene->type->ball_names[0] ? _("{1} ball") : _("Ball {1}"),
                              ball_name(scene, (size_t)inspector->ball).text);
    card->subject = drawn_place(main_simulation(scene), (size_t)inspector->ball, drawing);
    draw_circle(drawing, (carom_circle){card->subject, ball.radius + 4 * drawing->pixel},
                (Style){COLOR_NONE, COLOR_TEXT, 2});
    for (int row = 0; row < BALL_ROWS; row++) {
        const Field *field = &ball_fields.rows[row];
        double value = field_value(field, &ball);
        add_row(card, _(field->label), row >= BALL_RADIUS ? format_digits(value, 6) : measured(value));
    }
}
