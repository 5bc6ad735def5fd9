/* Trapezoidal decomposition, by a vertical line that scans from left to right. The edges that the line
 * crosses are kept in order from the top down, and the solid lies between the first and second, the third and
 * fourth, and so on. Each corner closes the trapezoids beside it, so there are about as many as corners.
 *
 * Edges can cross only after they have been neighbours in that order, so testing new neighbours finds any
 * crossing (Shamos and Hoey). A crossing exactly at a corner shows as a top edge in a bottom edge's place. */
#include "outline.h"

#include "../base/numbers.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* As a share of a ring's size: a few units in the last place of a float. */
#define FLOAT_ROUNDING 1e-6

typedef struct outline_edge {
    carom_vector left, right; /* a vertical edge runs from its top */
    bool is_top;              /* the solid is below it */
    size_t ring;
    double since; /* for a top edge: the x at which its open trapezoid begins */
} outline_edge;

typedef struct outline_scan {
    carom_outline *outline;
    double tolerance;
    carom_memory memory;
    BUFFER(outline_edge) edges; /* sorted by their left ends */
    BUFFER(carom_vector) points, corners;
    BUFFER(double *) coordinates;
    BUFFER(outline_edge *) active, leaving;
    size_t count, next, active_count;
    bool inside_out; /* an edge is in the wrong place, and the scan goes on only to find where it crosses */
} outline_scan;

static int scan_order(carom_vector a, carom_vector b) {
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static int compare_corners(const void *a, const void *b) {
    return scan_order(*(const carom_vector *)a, *(const carom_vector *)b);
}

static int compare_edges(const void *first, const void *second) {
    const outline_edge *a = first;
    const outline_edge *b = second;
    int order = scan_order(a->left, b->left);
    order = order ? order : scan_order(a->right, b->right);
    return order ? order : a->is_top - b->is_top;
}

static int compare_coordinates(const void *a, const void *b) {
    return (**(double *const *)a > **(double *const *)b) - (**(double *const *)a < **(double *const *)b);
}

/* Makes coordinates equal that differ only by rounding, so that corners which are meant to meet do. */
static void weld(const outline_scan *scan, carom_vector *points, size_t count) {
    double **order = scan->coordinates.items;
    for (int axis = 0; axis < 2; axis++) {
        for (size_t i = 0; i < count; i++)
            order[i] = axis ? &points[i].y : &points[i].x;
        qsort(order, count, sizeof *order, compare_coordinates);
        for (size_t i = 1; i < count; i++)
            if (*order[i] - *order[i - 1] <= scan->tolerance)
                *order[i] = *order[i - 1];
    }
}

static bool straddles_line(carom_vector from, carom_vector to, carom_vector a, carom_vector b) {
    carom_vector along = carom_subtract(to, from);
    return carom_cross(along, carom_subtract(a, from)) * carom_cross(along, carom_subtract(b, from)) <= 0;
}

/* A ring that is closed in floats may run a hair past its first point, and so cross its first edge. Its last
 * point is then left out. */
static size_t without_overshoot(const carom_vector *ring, size_t size) {
    double reach = 0;
    for (size_t i = 1; i < size; i++)
        reach = greater(reach, vector_magnitude(carom_subtract(ring[i], ring[0])));
    return size - (size > 3 &&
                   vector_magnitude(carom_subtract(ring[size - 1], ring[0])) <= FLOAT_ROUNDING * reach &&
                   straddles_line(ring[0], ring[1], ring[size - 2], ring[size - 1]) &&
                   straddles_line(ring[size - 2], ring[size - 1], ring[0], ring[1]));
}

static void add_ring(outline_scan *scan, const carom_vector *ring, size_t size, size_t index) {
    double area = 0;
    for (size_t i = 1; i + 1 < size; i++)
        area += carom_cross(carom_subtract(ring[i], ring[0]), carom_subtract(ring[i + 1], ring[0]));
    for (size_t i = 0; i < size; i++) {
        carom_vector from = ring[i];
        carom_vector to = ring[(i + 1) % size];
        if (same_vector(from, to))
            continue;
        bool rightward = scan_order(from, to) < 0;
        scan->corners.items[scan->count] = from;
        scan->edges.items[scan->count++] =
            (outline_edge){rightward ? from : to, rightward ? to : from,
                           (rightward == (area > 0)) == (index == 0), index, 0};
    }
}

/* 1 if the point is below the edge's line, -1 if above, and 0 if on it. */
static int side_of_line(const outline_scan *scan, const outline_edge *edge, carom_vector point) {
    carom_vector along = carom_subtract(edge->right, edge->left);
    double height = carom_cross(along, carom_subtract(point, edge->left));
    double slack = scan->tolerance * vector_magnitude(along);
    return (height > slack) - (height < -slack);
}

/* The same for an edge that the scan line crosses at that point's x, however steep it is. */
static int side_of_edge(const outline_scan *scan, const outline_edge *edge, carom_vector point) {
    if (point.y > greater(edge->left.y, edge->right.y) + scan->tolerance)
        return 1;
    return point.y < lesser(edge->left.y, edge->right.y) - scan->tolerance ? -1
                                                                           : side_of_line(scan, edge, point);
}

static carom_status refuse_crossing(const outline_scan *scan, carom_vector place) {
    scan->outline->crossing = place;
    return CAROM_ERROR_CROSSING;
}

/* Tests the active edge at `index` against the one above it. */
static carom_status test_neighbours(const outline_scan *scan, size_t index) {
    if (index == 0 || index >= scan->active_count)
        return CAROM_OK;
    const outline_edge *a = scan->active.items[index - 1];
    const outline_edge *b = scan->active.items[index];
    if (side_of_line(scan, a, b->left) * side_of_line(scan, a, b->right) >= 0 ||
        side_of_line(scan, b, a->left) * side_of_line(scan, b, a->right) >= 0)
        return CAROM_OK;
    carom_vector along = carom_subtract(a->right, a->left);
    carom_vector other = carom_subtract(b->right, b->left);
    return refuse_crossing(scan, carom_add_scaled(a->left, along,
                                                  carom_cross(carom_subtract(b->left, a->left), other) /
                                                      carom_cross(along, other)));
}

static carom_vector point_on(const outline_edge *edge, double x) {
    carom_vector along = carom_subtract(edge->right, edge->left);
    return x == edge->right.x ? edge->right
                              : carom_xy(x, edge->left.y + along.y * ((x - edge->left.x) / along.x));
}

static carom_status close_trapezoid(const outline_scan *scan, const outline_edge *top,
                                    const outline_edge *bottom, double x) {
    if (x == top->since || scan->inside_out)
        return CAROM_OK;
    carom_vector points[] = {point_on(top, top->since), point_on(top, x), point_on(bottom, x),
                             point_on(bottom, top->since)};
    carom_vector hull[4];
    size_t count = 0;
    carom_shape part;
    carom_status status = carom_convex_hull(points, 4, hull, 4, &count);
    if (status == CAROM_OK && count <= 2 && top->ring != bottom->ring)
        return CAROM_OK; /* where two rings touch, there is no wall between them */
    status = status == CAROM_OK ? carom_shape_polygon(&part, hull, count) : status;
    return status == CAROM_OK ? scan->outline->take(scan->outline->context, &part) : status;
}

/* Of two edges that leave a corner, whether the first lies above. If they coincide, the one that keeps tops
 * and bottoms alternating comes first. */
static bool leaves_above(const outline_scan *scan, const outline_edge *a, const outline_edge *b,
                         bool top_wanted) {
    int order = scan_order(a->right, b->right) < 0 ? -side_of_line(scan, b, a->right)
                                                   : side_of_line(scan, a, b->right);
    carom_vector first = carom_subtract(a->right, a->left);
    if (order == 0 &&
        carom_dot(first, carom_subtract(b->right, b->left)) < 0) /* straight up and straight down */
        return first.y < 0;
    return order > 0 || (order == 0 && a->is_top == top_wanted);
}

/* Fills the active places from `first` on with the edges that leave a corner, in order. */
static void place_leaving(outline_scan *scan, carom_vector corner, size_t first, size_t count) {
    outline_edge **leaving = scan->leaving.items;
    for (size_t place = first; count > 0; place++) {
        size_t highest = 0;
        for (size_t i = 1; i < count; i++)
            highest = leaves_above(scan, leaving[i], leaving[highest], place % 2 == 0) ? i : highest;
        if (leaving[highest]->is_top != (place % 2 == 0) && !scan->inside_out) {
            scan->inside_out = true;
            scan->outline->crossing = corner;
        }
        scan->active.items[place] = leaving[highest];
        leaving[highest] = leaving[--count];
    }
}

/* `ends` is how many edges end or begin there. */
static carom_status pass_corner(outline_scan *scan, carom_vector corner, size_t ends) {
    outline_edge **active = scan->active.items;
    size_t first = 0;
    for (size_t end = scan->active_count; first < end;) {
        size_t middle = (first + end) / 2;
        if (side_of_edge(scan, active[middle], corner) > 0)
            first = middle + 1;
        else
            end = middle;
    }
    size_t end = first;
    size_t count = 0;
    for (; end < scan->active_count && side_of_edge(scan, active[end], corner) == 0; end++) {
        if (same_vector(active[end]->right, corner))
            ends--;
        else
            scan->leaving.items[count++] = active[end];
    }
    for (; scan->next < scan->count && same_vector(scan->edges.items[scan->next].left, corner); ends--)
        scan->leaving.items[count++] = &scan->edges.items[scan->next++];
    if (ends != 0) /* an edge that ends here has changed places with another */
        return refuse_crossing(scan, corner);

    carom_status status = CAROM_OK;
    for (size_t i = first - first % 2; i < end && status == CAROM_OK; i += 2)
        status = close_trapezoid(scan, active[i], active[i + 1], corner.x);
    memmove(active + first + count, active + end, (scan->active_count - end) * sizeof(outline_edge *));
    scan->active_count += first + count - end;
    assert(scan->active_count % 2 == 0);
    place_leaving(scan, corner, first, count);
    if (scan->inside_out && end - first + count > 2)
        return refuse_crossing(scan, corner);
    for (size_t i = first - first % 2; i < first + count; i += 2)
        active[i]->since = corner.x;
    status = status == CAROM_OK ? test_neighbours(scan, first) : status;
    return status == CAROM_OK ? test_neighbours(scan, first + count) : status;
}

static carom_status run_scan(outline_scan *scan, size_t total) {
    const carom_outline *outline = scan->outline;
    if (!RESERVE(&scan->memory, scan->edges, total) || !RESERVE(&scan->memory, scan->corners, total) ||
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): these hold pointers */
        !RESERVE(&scan->memory, scan->active, total) || !RESERVE(&scan->memory, scan->leaving, total))
        return CAROM_ERROR_MEMORY;
    carom_vector *ring = ASSIGN(&scan->memory, scan->points, outline->points, total);
    if (!ring || !RESERVE(&scan->memory, scan->coordinates, total))
        return CAROM_ERROR_MEMORY;
    weld(scan, ring, total);
    for (size_t i = 0; i < outline->ring_count; ring += outline->ring_sizes[i++])
        add_ring(scan, ring, without_overshoot(ring, outline->ring_sizes[i]), i);
    carom_vector *corners = scan->corners.items;
    qsort(corners, scan->count, sizeof *corners, compare_corners);
    qsort(scan->edges.items, scan->count, sizeof(outline_edge), compare_edges);

    carom_status status = CAROM_OK;
    for (size_t first = 0, end = 0; first < scan->count && status == CAROM_OK; first = end) {
        while (end < scan->count && same_vector(corners[end], corners[first]))
            end++;
        status = pass_corner(scan, corners[first], 2 * (end - first));
    }
    return status == CAROM_OK && scan->inside_out ? CAROM_ERROR_CROSSING : status;
}

carom_status carom_decompose(carom_outline *outline, const carom_allocator *allocator) {
    size_t total = 0;
    for (size_t i = 0; i < outline->ring_count; total += outline->ring_sizes[i++])
        if (outline->ring_sizes[i] > INT32_MAX - total)
            return CAROM_ERROR_TOO_MANY;
    if (total == 0 || outline->ring_sizes[0] == 0)
        return CAROM_ERROR_NO_POINTS;
    double magnitude = 0;
    for (size_t i = 0; i < total; i++) {
        if (!vector_ok(outline->points[i]))
            return CAROM_ERROR_NUMBER;
        magnitude = greater(magnitude, vector_magnitude(outline->points[i]));
    }
    carom_shape whole;
    if (total == outline->ring_sizes[0] && carom_shape_polygon(&whole, outline->points, total) == CAROM_OK)
        return outline->take(outline->context, &whole);

    outline_scan scan = {
        .outline = outline, .tolerance = carom_tolerance(magnitude) / 4, .memory = {*allocator, NULL}};
    carom_status status = run_scan(&scan, total);
    carom_release(scan.memory, NULL);
    return status;
}
