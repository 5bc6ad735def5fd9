/* Where the contact solver takes over from collisions: balls at rest under gravity, and jams. */
#include "constraints.h"

#include <string.h>

/* A gap this small, as a share of the radius, is part of a jam. */
#define JAM_GAP 0.05

static bool is_resting(const carom_world *world, const carom_link *link, const void *context) {
    const carom_rest *rest = context;
    double closing = approach_speed(world->balls, link->a, link->b, link->normal);
    if (-closing > rest->opening)
        return false;
    if (link->supported)
        return closing <= rest->support_closing;
    /* Gravity does not press balls that lie side by side, so those may bounce much more slowly. */
    carom_vector gravity = world->options.gravity;
    double pressed = greater(fabs(carom_dot(gravity, link->normal)) / carom_length(gravity), 1.0 / 32);
    return closing <= rest->closing * pressed && link_within(world, link, rest->gap);
}

/* Most of a gas never rests, and this spares it the search for links. */
static bool any_resting(const carom_world *world, const carom_rest *rest) {
    for (int32_t a = 0; a < (int32_t)world->count && world->support_count == 0; a++) {
        for (int32_t border = first_border(world); border < 0; border++) {
            carom_link link = {.a = a, .b = border, .normal = border_normal(border)};
            link.gap = border_gap(world, &world->balls[a], border);
            if (is_resting(world, &link, rest))
                return true;
        }
    }
    return world->support_count > 0;
}

static bool keep_as_supports(carom_world *world, carom_links links) {
    carom_support *supports = world_buffer(world, BUFFER_SUPPORTS, links.count, sizeof *supports);
    if (!supports)
        return false;
    world->supports = supports;
    world->support_count = 0;
    for (size_t i = 0; i < links.count; i++)
        if (links.items[i].supported)
            supports[world->support_count++] =
                (carom_support){links.items[i].a, links.items[i].b, links.items[i].impulse};
    return true;
}

/* The two may close their gap during the step, and no more. */
static void forbid_overlap(carom_link *link, double seconds) {
    link->least = -greater(link->gap, 0) / seconds;
}

/* Keeps the links among balls that rest on a border. One that is closing fast is left to collide. */
static bool keep_grounded(carom_world *world, carom_links *links, const carom_rest *rest, double seconds) {
    const int32_t *groups = carom_group(world, *links, is_resting, rest);
    if (!groups)
        return false;
    int32_t ground = groups[world->count];
    size_t kept = 0;
    for (size_t i = 0; i < links->count; i++) {
        carom_link link = links->items[i];
        forbid_overlap(&link, seconds);
        bool grounded = groups[link.a] == ground && (link.b < 0 || groups[link.b] == ground);
        if (grounded &&
            (is_resting(world, &link, rest) || approach_speed(world->balls, link.a, link.b, link.normal) <=
                                                   greater(-link.least, 0) + rest->opening / 64))
            links->items[kept++] = link;
    }
    links->count = kept;
    return true;
}

uint8_t *carom_hold_resting(carom_world *world, double seconds, carom_rest rest, carom_links links) {
    uint8_t *motions = world_buffer(world, BUFFER_MOTIONS, world->count, sizeof *motions);
    if (!motions)
        return NULL;
    memset(motions, MOTION_FREE, world->count);
    if (!has_gravity(world) || !any_resting(world, &rest))
        return motions;

    carom_vector *velocities = world_buffer(world, BUFFER_VALUES, world->count + 1, sizeof *velocities);
    if (!velocities || (!links.items && carom_list_links(world, true, &links) != CAROM_OK) ||
        !keep_grounded(world, &links, &rest, seconds))
        return NULL;
    carom_vector kick = carom_scale(world->options.gravity, seconds);
    for (size_t i = 0; i < world->count; i++)
        velocities[i] = carom_add(world->balls[i].velocity, kick);
    carom_solve(world, links, velocities,
                carom_length(kick) * (world->options.restitution < 1 ? 1e-5 : 1e-12));

    for (size_t i = 0; i < links.count; i++) {
        carom_link *link = &links.items[i];
        link->supported = link->impulse > 0;
        if (link->supported)
            motions[link->a] = motions[link->b < 0 ? link->a : link->b] = MOTION_HELD;
    }
    for (size_t i = 0; i < world->count; i++) {
        if (motions[i] == MOTION_HELD) {
            world->balls[i].velocity = velocities[i];
            world->report.resting++;
        }
    }
    return keep_as_supports(world, links) ? motions : NULL;
}

static bool is_in_jam(const carom_world *world, const carom_link *link, const void *context) {
    const uint8_t *motions = context;
    return motions[link->a] != MOTION_FREE && (link->b < 0 || motions[link->b] != MOTION_FREE) &&
           link_within(world, link, world->options.restitution < 1 ? JAM_GAP : 0);
}

carom_status carom_release_jams(carom_world *world, double seconds, const uint8_t *motions) {
    carom_links links;
    carom_vector *velocities = world_buffer(world, BUFFER_VALUES, world->count + 1, sizeof *velocities);
    if (!velocities || carom_list_links(world, true, &links) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    size_t kept = 0;
    for (size_t i = 0; i < links.count; i++) {
        carom_link link = links.items[i];
        if (!is_in_jam(world, &link, motions))
            continue;
        forbid_overlap(&link, seconds);
        link.impulse = 0;
        links.items[kept++] = link;
    }
    links.count = kept;
    double fastest = 0;
    for (size_t i = 0; i < world->count; i++) {
        velocities[i] = world->balls[i].velocity;
        if (motions[i] != MOTION_FREE)
            fastest = greater(fastest, vector_magnitude(velocities[i]));
    }
    carom_solve(world, links, velocities, fastest * 1e-14);

    world->report.resting = 0;
    for (size_t i = 0; i < world->count; i++) {
        world->balls[i].velocity = velocities[i];
        world->report.resting += motions[i] != MOTION_FREE;
    }
    return CAROM_OK;
}
