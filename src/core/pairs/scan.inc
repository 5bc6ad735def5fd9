/* The scan kernel, compiled once around each instruction set's test_block and any_in_span. */
KERNEL_TARGET static size_t KERNEL(scan)(const uint32_t *points, const uint32_t *columns, size_t count,
                                         uint32_t span, uint64_t *next, uint64_t *blocks, size_t room,
                                         uint64_t *tests) {
    size_t first = key_of(*next);
    size_t offset = value_of(*next);
    size_t written = 0;
    uint64_t tried = 0;
    while (first < count && written < room) {
        uint64_t mask = KERNEL(test_block)(points + first, offset);
        blocks[2 * written] = keyed((uint32_t)first, (uint32_t)offset);
        blocks[2 * written + 1] = mask;
        written += mask != 0;
        tried++;
        if (KERNEL(any_in_span)(columns + first, offset + WINDOW, span)) {
            offset += WINDOW;
        } else {
            first += WINDOW;
            offset = 1;
        }
    }
    *next = keyed((uint32_t)first, (uint32_t)offset);
    *tests += tried * WINDOW * WINDOW;
    return written;
}
