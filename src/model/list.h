/* A list of plain structs as a kind of content: emitters, counters or falling boxes. Their table of fields
 * does the rest. */
#ifndef MODEL_LIST_H
#define MODEL_LIST_H

#include "model/scene.h"

typedef struct ItemType {
    const char *key; /* of the list, in a file */
    size_t size, most;
    const Fields *fields;

    /* Reads the list's last item, which has its defaults. Some of those may depend on the scene. */
    void (*read)(void *item, Scene *scene, Object *object);
} ItemType;

typedef struct List {
    const ItemType *type;
    void *items;
    size_t count;
} List;

extern const ContentFunctions list_functions;

#define LIST_KIND(item_type)                                                                                 \
    { &(const List){item_type}, sizeof(List), &list_functions }

static inline void *list_item(const List *list, size_t index) {
    return (char *)list->items + index * list->type->size;
}

/* Adds a copy of an item that is not in the list itself. After a failure, scene->problem says why. */
bool list_append(List *list, const void *item, Scene *scene);
void list_remove(List *list, size_t index);

#endif
