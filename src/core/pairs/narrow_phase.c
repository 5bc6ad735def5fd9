/* The exact test that every broad phase ends with. */
#include "finder.h"

void carom_finder_test(carom_finder *finder, size_t i, size_t j) {
    assert(i != j && i < finder->count && j < finder->count);
    carom_relation relation = finder->circles ? carom_circles_relation(finder->circles[i], finder->circles[j])
                                              : carom_boxes_relation(finder->boxes[i], finder->boxes[j]);
    size_t count = finder->found.count;
    carom_pair *pairs = FINDER_RESERVE(finder, pairs, count + 1);
    if (!pairs)
        return;
    pairs[count] = (carom_pair){(int32_t)(i < j ? i : j), (int32_t)(i < j ? j : i)};
    finder->found.count += relation != CAROM_APART;
    if (finder->found.count > finder->options.max_pairs) {
        finder->found.count = count;
        finder->status = CAROM_ERROR_TOO_MANY;
    }
}
