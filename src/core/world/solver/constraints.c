/* Listing links, and grouping the balls that they join. */
#include "constraints.h"

#include "../search/near.h"

static bool sorts_before(carom_support support, const carom_link *link) {
    return support.a < link->a || (support.a == link->a && support.b < link->b);
}

/* Both lists are sorted, so one pass hands each link the impulse it carried last time. */
static void recall_supports(const carom_world *world, carom_links links) {
    size_t next = 0;
    for (size_t i = 0; i < links.count; i++) {
        carom_link *link = &links.items[i];
        while (next < world->support_count && sorts_before(world->supports[next], link))
            next++;
        link->supported = next < world->support_count && world->supports[next].a == link->a &&
                          world->supports[next].b == link->b;
        link->impulse = link->supported ? world->supports[next].impulse : 0;
    }
}

carom_status carom_list_links(carom_world *world, bool incidental, carom_links *links) {
    *links = (carom_links){0};
    carom_near near = {.balls = world->balls, .grow = 1 + LINK_MARGIN / 2, .incidental = incidental};
    if (carom_find_near(world, &near) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    world->report.crowded = near.crowded;
    if (near.crowded)
        return CAROM_OK;
    uint64_t *spare = world_buffer(world, BUFFER_SPARE, near.count, sizeof *spare);
    if (!spare)
        return CAROM_ERROR_MEMORY;
    carom_sort_words(near.pairs, spare, near.count);

    size_t pair = 0;
    for (int32_t a = 0; a < (int32_t)world->count; a++) {
        carom_link *items =
            world_buffer(world, BUFFER_LINKS, links->count + 4 + near.count - pair, sizeof *items);
        if (!items)
            return CAROM_ERROR_MEMORY;
        links->items = items;
        const carom_ball *ball = &world->balls[a];
        for (int32_t border = first_border(world); border < 0; border++) {
            double gap = border_gap(world, ball, border);
            if (gap <= LINK_MARGIN * ball->radius + world_tolerance(world))
                items[links->count++] =
                    (carom_link){.a = a, .b = border, .normal = border_normal(border), .gap = gap};
        }
        for (; pair < near.count && key_of(near.pairs[pair]) == (uint32_t)a; pair++) {
            carom_link link = {.a = a, .b = (int32_t)value_of(near.pairs[pair])};
            link.gap = centre_line(world->balls, a, link.b, &link.normal) - ball->radius -
                       world->balls[link.b].radius;
            items[links->count++] = link;
        }
    }
    recall_supports(world, *links);
    return CAROM_OK;
}

static int32_t root_of(int32_t *parents, int32_t member) {
    while (parents[member] != member)
        member = parents[member] = parents[parents[member]];
    return member;
}

/* Union-find. */
int32_t *carom_group(carom_world *world, carom_links links, carom_link_test *joins, const void *context) {
    int32_t borders = (int32_t)world->count;
    int32_t *parents = world_buffer(world, BUFFER_ISLANDS, world->count + 1, sizeof *parents);
    if (!parents)
        return NULL;
    for (int32_t i = 0; i <= borders; i++)
        parents[i] = i;
    for (size_t i = 0; i < links.count; i++) {
        const carom_link *link = &links.items[i];
        if (joins(world, link, context)) {
            int32_t root = root_of(parents, link->a);
            parents[root_of(parents, link->b < 0 ? borders : link->b)] = root;
        }
    }
    for (int32_t i = 0; i <= borders; i++)
        parents[i] = root_of(parents, i);
    return parents;
}
