#include "cli/job.h"

#include <stdlib.h>

static ScriptEvent read_event(Node node) {
    static const Choice buttons[] = {{"down"}, {"up"}, {"other"}};
    Object object = open_object(node);
    ScriptEvent event = {(uint64_t)read_whole(required_member(&object, "step"), 0, 0, LARGEST), node.index,
                         .button = -1};
    Node pointer = member(&object, "pointer");
    Node button = member(&object, "button");
    Node key = member(&object, "key");
    event.moves = pointer.json != NULL;
    event.pointer = read_point(pointer, carom_xy(0, 0));
    if (button.json)
        event.button = POINTER_DOWN + read_choice(button, 0, buttons, COUNT_OF(buttons));
    event.wheel = (int)read_whole(member(&object, "wheel"), 0, -100, 100);
    if (key.json)
        event.key = key_named(json_is_number(key.json) ? format_digits(json_number_value(key.json), 6).text
                                                       : read_string(key, ""));
    if (key.json && event.key == KEY_NONE)
        reject_value(key, phrase_of(_("a key such as \"left\", \"tab\", \"space\", \"r\" or \"shift+g\"")));
    close_object(&object);
    return event;
}

static int compare_events(const void *first, const void *second) {
    const ScriptEvent *a = first;
    const ScriptEvent *b = second;
    return a->step != b->step ? (a->step > b->step) - (a->step < b->step)
                              : (a->order > b->order) - (a->order < b->order);
}

bool script_read(Script *script, Reader *reader, json_t *root) {
    Node list = root_node(reader, root);
    size_t count = read_list(list, MAX_LISTED);
    *script = (Script){.events = malloc((count + 1) * sizeof(ScriptEvent))};
    if (!script->events) {
        reject(list, no_memory());
        return false;
    }
    for (; script->count < count && !reader->failed; script->count++)
        script->events[script->count] = read_event(item(&list, script->count));
    qsort(script->events, script->count, sizeof(ScriptEvent), compare_events);
    return !reader->failed;
}

bool script_play(Script *script, Lab *lab, uint64_t step) {
    if (script->next == script->count || script->events[script->next].step > step)
        return false;
    const ScriptEvent *event = &script->events[script->next++];
    if (event->moves) {
        script->pointer = event->pointer;
        lab_point(lab, (PointerEvent){POINTER_MOVE, script->pointer});
    }
    if (event->button >= 0)
        lab_point(lab, (PointerEvent){(PointerKind)event->button, script->pointer});
    if (event->wheel)
        lab_point(lab, (PointerEvent){POINTER_WHEEL, script->pointer, event->wheel});
    if (event->key)
        lab_key(lab, event->key);
    return true;
}
