#include "scenes/parts/pieces.h"

#include "base/hash.h"

#include <stdlib.h>

static bool copy(void *to, const void *from) {
    const Pieces *pieces = from;
    bool ok = true;
    ((Pieces *)to)->items = duplicate_items(pieces->items, pieces->count * sizeof(Piece), &ok);
    return ok;
}

static void release(void *content) {
    free(((Pieces *)content)->items);
    *(Pieces *)content = (Pieces){0};
}

static size_t count_pieces(const void *content) {
    return ((const Pieces *)content)->count;
}

static size_t bytes(const void *content) {
    return count_pieces(content) * sizeof(Piece);
}

static void hash_pieces(const void *content, uint64_t *hash) {
    const Pieces *pieces = content;
    for (size_t i = 0; i < pieces->count; i++)
        MIX(hash, pieces->items[i].x, pieces->items[i].y, pieces->items[i].width, pieces->items[i].height);
}

static void read_pieces(void *content, Scene *scene, Object *parent) {
    Pieces *pieces = content;
    Node list = member(parent, "boxes");
    size_t count = read_list(list, MAX_PIECES);
    pieces->items = allocate_items(list, count, sizeof(Piece));
    for (size_t i = 0; i < count && !list.reader->failed; i++) {
        Object object = open_object(item(&list, i));
        Piece *piece = &pieces->items[pieces->count++];
        piece->x = read_coordinate(&object, "x", 0);
        piece->y = read_coordinate(&object, "y", 0);
        piece->width = read_number(member(&object, "width"), fmin(30, scene->width), 0, scene->width);
        piece->height = read_number(member(&object, "height"), fmin(30, scene->height), 0, scene->height);
        piece->color = read_color(member(&object, "color"), palette_color(i));
        close_object(&object);
    }
}

static json_t *make_box(const void *items, size_t index) {
    Piece p = ((const Piece *)items)[index];
    return json_pack("{sososososo}", "x", json_of_number(p.x), "y", json_of_number(p.y), "width",
                     json_of_number(p.width), "height", json_of_number(p.height), "color",
                     json_of_color(p.color));
}

static void write_pieces(const void *content, Writer *out) {
    const Pieces *pieces = content;
    write_list(out, "boxes", make_box, pieces->items, pieces->count);
}

const ContentKind pieces_kind = {&(const Pieces){0}, sizeof(Pieces), copy,        release,
                                 count_pieces,       bytes,          hash_pieces, read_pieces,
                                 write_pieces};
