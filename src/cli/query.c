#include "cli/query.h"

#include "model/bodies.h"

#include <stdlib.h>

enum { MOST_TIMES = 1000000 };

typedef enum Asks { ASKS_MOVE, ASKS_TURN, ASKS_SLIDE, ASKS_WALK, ASKS_SEPARATION } Asks;

typedef struct Question {
    Bodies a, b;
    Asks asks;
    carom_vector vector; /* the move, or the pivot */
    double degrees;
    uint64_t times;
    carom_walking walking;
} Question;

static void read_details(Object *object, Node asked, Question *q) {
    if (q->asks == ASKS_TURN) {
        q->degrees = read_number(asked, 0, -LARGEST, LARGEST);
        q->vector = read_point(member(object, "pivot"),
                               asked.reader->failed ? carom_xy(0, 0) : box_center(body_bounds(q->a.items)));
        return;
    }
    q->vector = read_point(asked, carom_xy(0, 0));
    if (q->asks >= ASKS_SLIDE)
        q->times = (uint64_t)read_whole(member(object, "times"), 1, 1, MOST_TIMES);
    if (q->asks == ASKS_WALK) {
        q->walking.max_slope = read_number(member(object, "max_slope"), q->walking.max_slope, 0, 90);
        q->walking.step_height = read_number(member(object, "step_height"), 0, 0, LARGEST);
        q->walking.snap = read_number(member(object, "snap"), 0, 0, LARGEST);
    }
}

static Question read_question(Node node) {
    static const char *const keys[] = {"move", "turn", "slide", "walk"};
    Question q = {.a = {.scenery = true, .single = true},
                  .b.scenery = true,
                  .asks = ASKS_SEPARATION,
                  .walking = carom_walking_defaults()};
    Object object = open_object(node);
    bodies_read(&q.a, required_member(&object, "a"));
    Node b = required_member(&object, "b");
    q.b.single = !json_is_array(b.json);
    bodies_read(&q.b, b);
    for (Asks asks = ASKS_MOVE; asks < ASKS_SEPARATION; asks++) {
        Node asked = member(&object, keys[asks]);
        if (asked.json && q.asks != ASKS_SEPARATION)
            reject(asked,
                   format_text(_("this question has \"{1}\" too. Ask one thing at a time."), keys[q.asks]));
        q.asks = asked.json ? asks : q.asks;
        if (asked.json)
            read_details(&object, asked, &q);
    }
    close_object(&object);
    return q;
}

static void forget(Question *q) {
    bodies_clear(&q->a);
    bodies_clear(&q->b);
}

/* Adding zero turns -0 into 0. */
static json_t *tidy_point(carom_vector point) {
    return json_of_point(carom_xy(point.x + 0.0, point.y + 0.0));
}

static json_t *with_index(json_t *answer, const Question *q, carom_id id) {
    if (answer && !q->b.single)
        json_object_set_new(answer, "index", json_of_number((double)body_index(&q->b, id)));
    return answer;
}

/* `b` is set where it is one convex shape, and so is `a`: the two-shape functions answer for those. */
static json_t *answer_separation(const Question *q, Parts a, const carom_shape *b) {
    static const char *const relations[] = {"apart", "touching", "overlapping"};
    carom_id id = 0;
    carom_separation s =
        b ? carom_shapes_separation(a.shapes, b)
          : carom_space_separation(q->b.space, a.shapes, a.count, (carom_filter){UINT32_MAX, 0}, &id);
    if (q->b.count == 0)
        return json_pack("{ss}", "relation", relations[s.relation]);
    return with_index(json_pack("{sssososososo}", "relation", relations[s.relation], "distance",
                                json_of_number(s.distance), "normal", tidy_point(s.normal), "point",
                                tidy_point(lerp(s.point_a, s.point_b, 0.5)), "point_a", tidy_point(s.point_a),
                                "point_b", tidy_point(s.point_b)),
                      q, id);
}

static json_t *answer_hit(const Question *q, Parts a, const carom_shape *b) {
    carom_filter all = {UINT32_MAX, 0};
    carom_space_hit hit;
    bool met = false;
    if (b) {
        carom_hit pair = {0};
        met = q->asks == ASKS_MOVE ? carom_shapes_sweep(a.shapes, b, q->vector, &pair)
                                   : carom_shapes_sweep_turn(a.shapes, b, q->vector, q->degrees, &pair);
        hit = (carom_space_hit){pair.time, pair.normal, pair.point, 0};
    } else {
        met = q->asks == ASKS_MOVE
                  ? carom_space_sweep(q->b.space, a.shapes, a.count, q->vector, all, &hit)
                  : carom_space_sweep_turn(q->b.space, a.shapes, a.count, q->vector, q->degrees, all, &hit);
    }
    if (!met)
        return json_pack("{sb}", "hit", false);
    return with_index(json_pack("{sbsososo}", "hit", true, "time", json_of_number(hit.time), "normal",
                                tidy_point(hit.normal), "point", tidy_point(hit.point)),
                      q, hit.id);
}

static carom_status answer_travel(const Question *q, Parts a, json_t **answer) {
    carom_space *space = q->b.space;
    carom_item item = carom_item_defaults();
    carom_travel travel = {0};
    carom_id id = 0;
    item.pushable = true;
    carom_status status = carom_space_add(space, &item, a.shapes, a.count, &id);
    for (uint64_t step = 0; step < q->times && status == CAROM_OK; step++) {
        status = bodies_space(&q->b, step, &space);
        status = status == CAROM_OK ? carom_space_advance(space, STEP_SECONDS, &q->walking) : status;
        if (status == CAROM_OK)
            status = q->asks == ASKS_WALK ? carom_space_walk(space, id, q->vector, &q->walking, &travel)
                                          : carom_space_slide(space, id, q->vector, &travel);
    }
    if (status != CAROM_OK)
        return status;
    carom_space_get(space, id, &item);
    *answer = json_pack("{sosb}", "moved", tidy_point(item.position), "stuck", travel.stuck);
    if (*answer && q->asks == ASKS_WALK)
        json_object_set_new(*answer, "grounded", json_boolean(travel.grounded));
    return CAROM_OK;
}

static carom_status answer_question(const Question *q, json_t **answer) {
    Parts a;
    Parts b = {0};
    carom_space *space = NULL;
    bool travels = q->asks == ASKS_SLIDE || q->asks == ASKS_WALK;
    carom_status status = body_parts(q->a.items, &a);
    if (status == CAROM_OK && q->b.single && !q->b.items->one_way && a.count == 1 && !travels)
        status = body_parts(q->b.items, &b);
    if (status == CAROM_OK && b.count != 1)
        status = bodies_space(&q->b, 0, &space);
    if (status == CAROM_OK && travels)
        status = answer_travel(q, a, answer);
    else if (status == CAROM_OK)
        *answer = (q->asks == ASKS_SEPARATION ? answer_separation
                                              : answer_hit)(q, a, b.count == 1 ? b.shapes : NULL);
    free(a.shapes);
    free(b.shapes);
    return status == CAROM_OK && !*answer ? CAROM_ERROR_MEMORY : status;
}

bool answer_queries(Reader *reader, json_t *root, FILE *file) {
    Node list = root_node(reader, root);
    size_t count = read_list(list, MAX_LISTED);
    json_t *answers = json_array();
    Reader again = {.name = reader->name}; /* its warnings would be repeats */
    for (int answering = 0; answering < 2;
         answering++, list.reader = &again) { /* no time is spent on a bad file */
        for (size_t i = 0; i < count && !reader->failed; i++) {
            Question question = read_question(item(&list, i));
            json_t *answer = NULL;
            carom_status status = !answering     ? CAROM_OK
                                  : again.failed ? CAROM_ERROR_MEMORY
                                                 : answer_question(&question, &answer);
            if (answer && json_array_append_new(answers, answer) != 0)
                status = CAROM_ERROR_MEMORY;
            if (status != CAROM_OK)
                reject((Node){reader, NULL, &list, NULL, i}, status_phrase(status));
            forget(&question);
        }
    }
    for (size_t i = 0; i < count && !reader->failed; i++) {
        fputs(i > 0 ? ",\n " : "[", file);
        write_json(json_incref(json_array_get(answers, i)), file);
    }
    if (!reader->failed)
        fputs(count > 0 ? "]\n" : "[]\n", file);
    json_decref(answers);
    return !reader->failed;
}
