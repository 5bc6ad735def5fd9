#include "app/files/query.h"

#include "contents/figures.h"

typedef struct Question {
    carom_shape a, b;
    bool moves;
    carom_vector move;
} Question;

static void read_shape(Node node, carom_shape *shape) {
    Figure figure = read_figure(node);
    carom_status status = figure_shape(&figure, shape);
    if (status != CAROM_OK)
        reject(node, status_phrase(status));
}

static void read_question(Node node, Question *question) {
    Fields fields = open_fields(node);
    read_shape(required_field(&fields, "a"), &question->a);
    read_shape(required_field(&fields, "b"), &question->b);
    Node move = field(&fields, "move");
    question->moves = move.json != NULL;
    question->move = read_point(move, carom_xy(0, 0));
    close_fields(&fields);
}

/* Adding zero turns -0 into 0. */
static json_t *tidy_point(carom_vector point) {
    return json_of_point(carom_xy(point.x + 0.0, point.y + 0.0));
}

static json_t *answer(const Question *q) {
    static const char *const relations[] = {"apart", "touching", "overlapping"};
    carom_hit hit;
    if (q->moves && !carom_shapes_sweep(&q->a, &q->b, q->move, &hit))
        return json_pack("{sb}", "hit", false);
    if (q->moves)
        return json_pack("{sbsososo}", "hit", true, "time", json_of_number(hit.time), "normal",
                         tidy_point(hit.normal), "point", tidy_point(hit.point));
    carom_separation s = carom_shapes_separation(&q->a, &q->b);
    return json_pack("{sssososososo}", "relation", relations[s.relation], "distance",
                     json_of_number(s.distance), "normal", tidy_point(s.normal), "point",
                     tidy_point(between(s.point_a, s.point_b, 0.5)), "point_a", tidy_point(s.point_a),
                     "point_b", tidy_point(s.point_b));
}

bool answer_queries(Reader *reader, json_t *root, FILE *file) {
    Node list = root_node(reader, root);
    size_t count = read_list(list, MAX_LISTED);
    Question question;
    for (size_t i = 0; i < count && !reader->failed; i++)
        read_question(item(&list, i), &question);
    if (reader->failed)
        return false;

    Reader again = {.name = reader->name}; /* its warnings would be repeats */
    list.reader = &again;
    fputs("[", file);
    for (size_t i = 0; i < count && !reader->failed; i++) {
        read_question(item(&list, i), &question);
        fputs(i > 0 ? ",\n " : "", file);
        if (!write_json(answer(&question), file))
            reject(root_node(reader, root), plainly(T_NO_MEMORY));
    }
    fputs("]\n", file);
    return !reader->failed;
}
