#include "bench.h"

#include <CGAL/box_intersection_d.h>

#include <vector>

double cgal_pairs(const carom_circle *circles, size_t count, int cutoff, size_t *found, uint64_t *checksum) {
    using Box = CGAL::Box_intersection_d::Box_with_handle_d<double, 2, const carom_circle *>;
    static std::vector<Box> boxes; // kept between runs, as the finder keeps its memory
    static std::vector<carom_pair> pairs;
    boxes.clear();
    pairs.clear();

    double start = bench_now();
    for (const carom_circle *c = circles; c < circles + count; c++)
        boxes.emplace_back(CGAL::Bbox_2(c->center.x - c->radius, c->center.y - c->radius,
                                        c->center.x + c->radius, c->center.y + c->radius),
                           c);
    auto test = [&](const Box &a, const Box &b) {
        carom_vector line = carom_subtract(a.handle()->center, b.handle()->center);
        double reach = a.handle()->radius + b.handle()->radius;
        if (carom_dot(line, line) <= reach * reach)
            pairs.push_back(
                {static_cast<int32_t>(a.handle() - circles), static_cast<int32_t>(b.handle() - circles)});
    };
    CGAL::box_self_intersection_d(boxes.begin(), boxes.end(), test, std::ptrdiff_t{cutoff});
    double seconds = bench_now() - start;

    *found = pairs.size();
    *checksum = 0;
    for (carom_pair pair : pairs)
        *checksum += pair_checksum(pair.a, pair.b);
    return seconds;
}
