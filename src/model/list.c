#include "model/list.h"

#include <stdlib.h>
#include <string.h>

bool list_append(List *list, const void *item, Scene *scene) {
    if (list->count == list->type->most)
        return scene_fail(scene, format_text(_("A scene holds at most {1} of these. Delete one first."),
                                             number((double)list->count, 0).text));
    void *items = realloc(list->items, (list->count + 1) * list->type->size);
    if (!items)
        return scene_fail(scene, no_memory());
    list->items = items;
    memcpy(list_item(list, list->count++), item, list->type->size);
    return true;
}

void list_remove(List *list, size_t index) {
    memmove(list_item(list, index), list_item(list, index + 1), (--list->count - index) * list->type->size);
}

static size_t count_items(const void *content) {
    return ((const List *)content)->count;
}

static size_t bytes(const void *content) {
    return count_items(content) * ((const List *)content)->type->size;
}

static bool copy(void *content) {
    List *list = content;
    bool ok = true;
    list->items = duplicate_items(list->items, bytes(list), &ok);
    return ok;
}

static void release(void *content) {
    List *list = content;
    free(list->items);
    *list = (List){list->type};
}

static void hash_items(const void *content, uint64_t *hash) {
    const List *list = content;
    for (size_t i = 0; i < list->count; i++)
        fields_hash(list->type->fields, list_item(list, i), hash);
}

static bool in_range(const void *content) {
    const List *list = content;
    for (size_t i = 0; i < list->count; i++)
        if (!fields_in_range(list->type->fields, list_item(list, i)))
            return false;
    return true;
}

static void read_items(void *content, Scene *scene, Object *parent) {
    List *list = content;
    Node listed = member(parent, list->type->key);
    size_t count = read_list(listed, list->type->most);
    list->items = allocate_items(listed, count, list->type->size);
    while (list->count < count && !listed.reader->failed) {
        Object object = open_object(item(&listed, list->count));
        void *added = list_item(list, list->count++);
        fields_reset(list->type->fields, added);
        list->type->read(added, scene, &object);
        close_object(&object);
    }
}

static json_t *make_item(const void *content, size_t index) {
    const List *list = content;
    return fields_to_json(list->type->fields, list_item(list, index), json_object());
}

static void write_items(const void *content, Writer *out) {
    const List *list = content;
    if (list->count > 0)
        write_list(out, list->type->key, make_item, list, list->count);
}

const ContentFunctions list_functions = {copy,       release,  count_items, bytes,
                                         hash_items, in_range, read_items,  write_items};
