#include "scenes/parts/game.h"

static const Field rows[] = {{"x", FIELD(Piece, x), ANY_PLACE},
                             {"y", FIELD(Piece, y), ANY_PLACE},
                             {"width", FIELD(Piece, width), ANY_SIZE},
                             {"height", FIELD(Piece, height), ANY_SIZE},
                             {"color", FIELD_AS(Piece, color, FIELD_COLOR), .cosmetic = true}};
static const Fields piece_fields = FIELDS(rows);

static void read_piece(void *item, Scene *scene, Object *object) {
    Piece *piece = item;
    *piece =
        (Piece){0, 0, fmin(30, scene->width), fmin(30, scene->height), palette_color(object->node.index)};
    fields_read(&piece_fields, piece, object);
    if (piece->width > scene->width)
        reject_value(member(object, "width"), range_phrase(0, scene->width, false));
    if (piece->height > scene->height)
        reject_value(member(object, "height"), range_phrase(0, scene->height, false));
}

static const ItemType type = {"boxes", sizeof(Piece), MAX_PIECES, &piece_fields, read_piece};
const ContentKind pieces_kind = LIST_KIND(&type);

Piece stack_keep_inside(const Scene *scene, Piece piece) {
    piece.x = clamp(piece.x, 0, scene->width - piece.width);
    piece.y = clamp(piece.y, 0, scene->height - piece.height);
    return piece;
}

/* A shape cast asks about the whole move first, so the box never gets inside anything. */
Piece stack_move(const Scene *scene, Piece piece, carom_vector move) {
    Piece end = piece;
    end.x += move.x;
    end.y += move.y;
    carom_box path = {{fmin(piece.x, end.x), fmin(piece.y, end.y)},
                      {fmax(piece.x, end.x) + piece.width, fmax(piece.y, end.y) + piece.height}};
    carom_shape own;
    carom_shape_rect(&own, piece_box(piece), 0);
    double soonest = 1;
    for (size_t i = 0; i + 1 < piece_count(scene); i++) {
        carom_box box = piece_box(*piece_at(scene, i));
        carom_shape other;
        carom_hit hit;
        if (carom_boxes_relation(path, box) == CAROM_APART || carom_shape_rect(&other, box, 0) != CAROM_OK ||
            !carom_shapes_sweep(&own, &other, move, &hit) || hit.time >= soonest)
            continue;
        soonest = hit.time;
        end = piece;
        if (hit.time > 0 && move.y > 0) /* the other's own edge is exact, where time * move is rounded */
            end.y = box.min.y - piece.height;
        else if (hit.time > 0)
            end.x = move.x > 0 ? box.min.x - piece.width : box.max.x;
    }
    return stack_keep_inside(scene, end);
}

Piece stack_drop(const Scene *scene, Piece piece) {
    return stack_move(scene, piece, carom_xy(0, scene->height));
}

const Piece *stack_overlapped(const Scene *scene, Piece piece, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (carom_boxes_relation(piece_box(piece), piece_box(*piece_at(scene, i))) == CAROM_OVERLAPPING)
            return piece_at(scene, i);
    return NULL;
}

carom_box stack_landing(const Scene *scene, Piece piece) {
    piece = stack_drop(scene, piece);
    piece.y += 1e-3;
    const Piece *under = stack_overlapped(scene, piece, piece_count(scene) - 1);
    return under ? piece_box(*under) : carom_box_at(0, scene->height, scene->width, scene->height);
}

Piece stack_turn(const Scene *scene, Piece piece) {
    double shift = trunc((piece.width - piece.height) / 2);
    Piece turned = stack_keep_inside(
        scene, (Piece){piece.x + shift, piece.y - shift, piece.height, piece.width, piece.color});
    bool fits = turned.width <= scene->width && turned.height <= scene->height;
    return fits && !stack_overlapped(scene, turned, piece_count(scene) - 1) ? turned : piece;
}

Piece stack_find_room(const Scene *scene, Piece piece) {
    for (int i = 0; i < 2 * fmin(scene->width, 1000); i++) {
        Piece tried = piece;
        tried.x += (i % 2 ? i + 1 : -i) / 2.0;
        tried = stack_keep_inside(scene, tried);
        if (!stack_overlapped(scene, tried, piece_count(scene)))
            return tried;
    }
    return piece;
}

/* Toward the lowest landing within reach; of equals, the leftmost, which packs boxes side by side. */
int stack_best_way(const Scene *scene, Piece piece, double stride) {
    enum { MOST_STRIDES = 30 };
    double lowest = stack_drop(scene, piece).y;
    int best = 0;
    for (int way = -1; way <= 1; way += 2) {
        Piece probe = piece;
        for (int i = 0; i < MOST_STRIDES; i++) {
            Piece next = stack_move(scene, probe, carom_xy(way * stride, 0));
            if (next.x == probe.x)
                break;
            probe = next;
            double y = stack_drop(scene, probe).y;
            if (y > lowest || (y == lowest && way < 0)) {
                lowest = y;
                best = way;
            }
        }
    }
    return best;
}
