/* The R-tree. Its shape never changes an answer, so only these tests see whether it is a good one. */
#include "counting.h"
#include "spaces.h"

#include "core/space/storage.h"

enum { PARTS = 1000, SIDE = 1000 };

typedef struct Rig {
    Tally tally;
    carom_memory memory;
    carom_tree tree;
    carom_box boxes[PARTS];
    bool present[PARTS];
    uint64_t random;
} Rig;

static const carom_vector corner = {5000, -9000};

static carom_box random_box(uint64_t *random) {
    carom_vector at = carom_add(corner, random_vector(random, SIDE / 2.0));
    return box_grown((carom_box){at, at}, random_between(random, 0, 3));
}

/* Inserts the part, or moves it. */
static void put(Rig *rig, uint32_t part, carom_box box) {
    if (rig->present[part])
        carom_tree_move(&rig->tree, &rig->memory, part, bounds_around(box, 0));
    else
        assert_true(carom_tree_insert(&rig->tree, &rig->memory, (carom_entry){part, part + 7},
                                      bounds_around(box, 0)));
    rig->boxes[part] = box;
    rig->present[part] = true;
}

static void fill(Rig *rig, uint32_t count) {
    *rig = (Rig){.memory = {{counted, &rig->tally}, NULL}, .random = 3};
    for (uint32_t part = 0; part < count; part++)
        put(rig, part, random_box(&rig->random));
}

static carom_box box_at_place(const carom_tree *tree, uint32_t place) {
    carom_bounds b = bounds_at(tree, place);
    return (carom_box){{b.sides[MIN_X], b.sides[MIN_Y]}, {b.sides[MAX_X], b.sides[MAX_Y]}};
}

typedef struct Census {
    size_t nodes, entries;
    double sides; /* the widths and heights of the lowest nodes */
} Census;

/* Checks the links and bounds below a node, and returns the box around its children. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static carom_box survey(const carom_tree *tree, uint32_t index, Census *census) {
    const carom_node *node = &tree->nodes.items[index];
    carom_box all = box_at_place(tree, index * FANOUT);
    assert_in_range(node->count, 1, FANOUT);
    census->nodes++;
    for (uint32_t slot = 0; slot < node->count; slot++) {
        uint32_t place = index * FANOUT + slot;
        carom_box box = box_at_place(tree, place);
        all = box_union(all, box);
        if (node->height == 0) {
            assert_int_equal(tree->places.items[node->children[slot].entry.part], place);
            census->entries++;
            continue;
        }
        const carom_node *child = &tree->nodes.items[node->children[slot].node];
        assert_true(child->place == place);
        assert_true(child->height + 1 == node->height);
        carom_box below = survey(tree, node->children[slot].node, census);
        assert_true(box_holds(box, below));
        assert_true(box_holds(below, box));
    }
    census->sides += node->height == 0 ? all.max.x - all.min.x + all.max.y - all.min.y : 0;
    return all;
}

static Census census_of(const carom_tree *tree) {
    Census census = {0};
    survey(tree, tree->root, &census);
    size_t spare = 0;
    for (uint32_t index = tree->first_free; index != NOWHERE; index = tree->nodes.items[index].place)
        spare++;
    assert_int_equal(census.nodes + spare, tree->node_count);
    assert_int_equal(census.entries, tree->count);
    return census;
}

/* Against square nodes that are full and tile the field. */
static double looseness(const carom_tree *tree) {
    return census_of(tree).sides / (2 * SIDE * sqrt((double)tree->count / FANOUT));
}

typedef struct Visits {
    const Rig *rig;
    carom_box box;
    carom_vector move;
    double time;
    int seen[PARTS], count;
} Visits;

/* When the moving box first meets a part that is grown by the margin, or INFINITY. */
static double time_to_meet(const Visits *v, uint32_t part, double margin) {
    carom_box box = box_grown(v->rig->boxes[part], margin);
    double x[] = {(box.min.x - v->box.max.x) / v->move.x, (box.max.x - v->box.min.x) / v->move.x};
    double y[] = {(box.min.y - v->box.max.y) / v->move.y, (box.max.y - v->box.min.y) / v->move.y};
    double entry = fmax(fmax(fmin(x[0], x[1]), fmin(y[0], y[1])), 0);
    return entry <= fmin(fmax(x[0], x[1]), fmax(y[0], y[1])) ? entry : INFINITY;
}

static void note(void *context, carom_entry entry) {
    Visits *v = context;
    assert_int_equal(entry.item, entry.part + 7);
    v->seen[entry.part]++;
    v->count++;
}

static void keep_nearest(void *context, carom_entry entry) {
    Visits *v = context;
    v->time = fmin(v->time, time_to_meet(v, entry.part, 0));
    v->count++;
}

static void stop_search(void *context, carom_entry entry) {
    note(context, entry);
    ((Visits *)context)->time = -1;
}

static Visits search(Rig *rig, double size, carom_vector move, double time, carom_tree_visitor *visit) {
    Visits v = {.rig = rig, .box = box_grown(random_box(&rig->random), size), .move = move, .time = time};
    carom_tree_search(&rig->tree, v.box, move, &v.time, visit, &v);
    return v;
}

TEST(through_any_changes_it_stays_sound_and_visits_just_what_the_box_meets) {
    static Rig rig;
    fill(&rig, 1);
    for (int i = 0; i < 9000; i++) {
        uint32_t part = 1 + (uint32_t)random_below(&rig.random, PARTS - 1);
        bool emptying = i / 1500 % 3 > 0;
        if (!emptying || (rig.present[part] && i % 8 == 0)) {
            put(&rig, part,
                rig.present[part] && i % 16 ? box_grown(rig.boxes[part], 0.5) : random_box(&rig.random));
        } else if (rig.present[part]) {
            carom_tree_remove(&rig.tree, part);
            rig.present[part] = false;
        }
        if (i % 3500 == 0)
            carom_tree_rebuild_if_due(&rig.tree, &rig.memory);
        if (i % 25)
            continue;
        census_of(&rig.tree);
        carom_vector move = random_vector(&rig.random, i % 7 ? SIDE : 1e-7);
        move = carom_xy(i & 1 ? move.x : 0, i & 2 ? move.y : 0);
        Visits v = search(&rig, i % 3 ? 20 : 400, move, 0.5, note);
        for (uint32_t k = 0; k < PARTS; k++)
            assert_in_range(v.seen[k], rig.present[k] && time_to_meet(&v, k, 0) <= 0.5,
                            rig.present[k] && time_to_meet(&v, k, 0.02) <= 0.5);
    }
    carom_release(rig.memory, NULL);
}

TEST(a_search_meets_the_nearest_first_and_ends_when_it_is_told_to) {
    static Rig rig;
    fill(&rig, PARTS);
    int visits = 0;
    for (int i = 0; i < 100; i++) {
        visits += search(&rig, 10, random_vector(&rig.random, SIDE), 1, keep_nearest).count;
        assert_int_equal(search(&rig, 300, random_vector(&rig.random, i % 2), 1, stop_search).count, 1);
    }
    assert_in_range(visits, 80, 200);
    carom_release(rig.memory, NULL);
}

TEST(its_nodes_are_compact_whether_it_is_grown_built_afresh_or_shuffled) {
    static Rig rig;
    fill(&rig, PARTS);
    assert_between(looseness(&rig.tree), 0.7, 1.15);
    assert_in_range(census_of(&rig.tree).nodes, PARTS / 7, PARTS / 4);
    carom_tree_rebuild_if_due(&rig.tree, &rig.memory);
    assert_between(looseness(&rig.tree), 0.7, 0.9);
    assert_int_equal(rig.tree.node_count, 125 + 16 + 2 + 1);
    for (uint32_t part = 0; part < PARTS; part++) { /* a move within its node is only new bounds */
        uint32_t place = rig.tree.places.items[part];
        put(&rig, part, rig.boxes[part]);
        assert_int_equal(rig.tree.places.items[part], place);
    }
    for (uint32_t part = 0; part < PARTS; part++)
        put(&rig, part, random_box(&rig.random));
    assert_between(looseness(&rig.tree), 0.7, 1.3);
    carom_release(rig.memory, NULL);
}

TEST(without_memory_it_refuses_an_entry_but_still_moves_one) {
    static Rig rig;
    fill(&rig, 200);
    rig.tally.failing = true;
    carom_tree_rebuild_if_due(&rig.tree, &rig.memory);
    assert_false(carom_tree_insert(&rig.tree, &rig.memory, (carom_entry){PARTS, 0}, (carom_bounds){{0}}));
    for (uint32_t i = 0; i < 2000; i++) {
        put(&rig, i % 200, random_box(&rig.random));
        assert_true(box_holds(tree_box_of(&rig.tree, i % 200), rig.boxes[i % 200]));
    }
    assert_int_equal(census_of(&rig.tree).entries, 200);
    carom_release(rig.memory, NULL);
}

/* Only building the tree afresh clears its count of changes. */
static bool was_rebuilt(const carom_space *space, size_t *changes) {
    bool rebuilt = space->tree.changes < *changes;
    *changes = space->tree.changes;
    return rebuilt;
}

TEST(a_space_rebuilds_its_tree_now_and_then_as_it_fills_stirs_and_empties) {
    static carom_id ids[PARTS];
    carom_space *space = make_space();
    uint64_t random = 4;
    size_t changes = 0;
    int rebuilds[3] = {0};
    for (int i = 0; i < PARTS; i++) {
        ids[i] = add_fixed(space, circle(0, 0, 2));
        assert_ok(carom_space_place(space, ids[i], random_vector(&random, SIDE / 2.0), 0));
        rebuilds[0] += was_rebuilt(space, &changes);
    }
    for (int i = 0; i < 5 * PARTS; i++) {
        assert_ok(carom_space_place(space, ids[i % PARTS], random_vector(&random, SIDE / 2.0), 0));
        rebuilds[1] += was_rebuilt(space, &changes);
    }
    for (int i = 0; i < PARTS; i++) {
        assert_ok(carom_space_remove(space, ids[i]));
        rebuilds[2] += was_rebuilt(space, &changes);
    }
    assert_in_range(rebuilds[0], 8, 16); /* each time it has changed by about a quarter */
    assert_in_range(rebuilds[1], 1, 5);
    assert_in_range(rebuilds[2], 6, 12);
    carom_space_destroy(space);
}

TEST(a_moving_part_is_filed_with_room_ahead_but_not_with_much) {
    for (int i = 0; i < 8; i++) {
        carom_space *space = make_space();
        carom_id id = add_fixed(space, i % 2 ? rect(300, 200, 8, 40) : rect(300, 200, 40, 8));
        carom_vector step = carom_scale(carom_direction(45 * i + 10), i < 4 ? 0.5 : 4);
        carom_box last = tree_box_of(&space->tree, 0);
        int filings = 0;
        for (int k = 1; k <= 160; k++) {
            carom_shape shape;
            assert_ok(carom_space_place(space, id, carom_scale(step, k), 0));
            carom_space_parts(space, id, &shape, 1);
            carom_box box = tree_box_of(&space->tree, 0);
            assert_true(box_holds(box, shape.bounds));
            assert_true(box_holds(box_grown(shape.bounds, 18), box));
            bool filed = !same_vector(box.min, last.min);
            assert_true(!filed || box_holds(box, box_grown(shape.bounds, 1)));
            filings += filed;
            last = box;
        }
        assert_in_range(filings, 5, i < 4 ? 10 : 40);
        carom_space_destroy(space);
    }
}

TEST(a_space_reuses_the_room_of_what_is_removed) {
    carom_space *space = make_space();
    carom_id ids[6] = {0};
    for (int i = 0; i < 600; i++) {
        if (i % 6 == 0 && i > 0)
            for (int k = 0; k < 6; k++)
                assert_ok(carom_space_remove(space, ids[k]));
        ids[i % 6] = add_moving(space, i % 3 == 0 ? rect(i, 0, 5, 5) : capsule(i, 0, i, i % 3 - 1, 2), 1, 0);
    }
    assert_true(space->item_count == 6);
    assert_true(space->part_count == 6);
    assert_true(space->active_count == 6);
    assert_int_equal(space->corner_count, 4); /* a box or a circle stores none */
    for (int k = 0; k < 5; k++)
        assert_ok(carom_space_remove(space, ids[k]));
    assert_ok(carom_space_advance(space, 1, NULL));
    assert_int_equal(space->active_count, 1);
    carom_space_destroy(space);
}
