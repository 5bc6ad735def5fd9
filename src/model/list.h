/* A scene's list of structs that hold no pointers: emitters, counters or falling boxes. It is copied, hashed
 * and saved by their table of fields. */
#ifndef MODEL_LIST_H
#define MODEL_LIST_H

#include "model/scene.h"

typedef struct ItemType {
    const char *key; /* of the list, in a file */
    size_t size, most;
    const Fields *fields;

    /* Reads an item from a file. It is the last in the list, and has the table's defaults. */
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
