/* Buffers, sorting and the queue of events. */
#include "counting.h"

#include "core/base/sort.h"
#include "core/world/events/event_queue.h"

typedef struct Owner {
    carom_memory memory;
    BUFFER(int) numbers;
} Owner;

TEST(a_buffer_grows_seldom_wastes_little_and_outlasts_a_failure) {
    Tally tally = {0};
    Owner owner = {.memory = {{counted, &tally}, NULL}};
    enum { COUNT = 100000 };
    for (size_t i = 0; i < COUNT; i++) {
        assert_true(RESERVE(&owner.memory, owner.numbers, i + 1));
        owner.numbers.items[i] = (int)i;
        size_t used = (i + 1) * sizeof(int);
        assert_true(bytes_held(&owner.memory) <= used + used / (used < 100000 ? 2 : 8));
    }
    assert_in_range(tally.calls, 1, 50);
    tally = (Tally){.failing = true};
    assert_null(RESERVE(&owner.memory, owner.numbers, SIZE_MAX / sizeof(int)));
    assert_null(RESERVE(&owner.memory, owner.numbers, SIZE_MAX / 4 / sizeof(int) * 3));
    assert_int_equal(tally.calls, 0);
    assert_null(RESERVE(&owner.memory, owner.numbers, (size_t)2 * COUNT));
    assert_int_equal(owner.numbers.items[COUNT - 1], COUNT - 1);
    carom_release(owner.memory, NULL);
}

static int compare_words(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

TEST(words_sort_as_qsort_sorts_them_at_any_count_and_span_of_keys) {
    enum { MOST = 1003 };
    static uint64_t words[MOST];
    static uint64_t spare[MOST];
    static uint64_t wanted[MOST];
    const size_t counts[] = {0, 1, 2, 3, 24, 25, 101, 510, MOST};
    uint64_t random = 1;
    for (size_t kind = 0; kind < 2 * COUNT_OF(counts); kind++)
        for (int bits = 0; bits <= 32; bits++) {
            size_t count = counts[kind / 2];
            bool by_key = kind % 2; /* the values then rise, so a stable sort orders them too */
            uint32_t span = (uint32_t)((1ULL << bits) - 1);
            uint32_t low = (uint32_t)random_between(&random, 0, UINT32_MAX - span);
            for (size_t i = 0; i < count; i++) {
                uint64_t word = random_next(&random);
                words[i] = wanted[i] =
                    keyed(low + (key_of(word) & span), by_key ? (uint32_t)i : value_of(word));
            }
            qsort(wanted, count, sizeof *wanted, compare_words);
            (by_key ? carom_sort_by_key : carom_sort_words)(words, spare, count);
            assert_int_equal(memcmp(words, wanted, count * sizeof *words), 0);
        }
}

TEST(indices_sort_lowest_first) {
    int32_t indices[] = {7, -5, INT32_MAX, 0, INT32_MIN, 7};
    const int32_t wanted[] = {INT32_MIN, -5, 0, 7, 7, INT32_MAX};
    carom_sort_indices(indices, COUNT_OF(indices));
    assert_memory_equal(indices, wanted, sizeof wanted);
}

TEST(events_leave_the_queue_by_time_and_then_by_ball_though_more_come_meanwhile) {
    enum { COUNT = 1000 };
    carom_world world = {.count = 50, .seconds = 9};
    carom_queue queue;
    assert_true(reset_queue(&world, &queue));
    uint64_t random = 2;
    int last = 0; /* an event's three digits are its time, its ball and its partner */
    for (int put = 0, taken = 0; taken < COUNT; taken++) {
        for (; put < COUNT && put < COUNT / 2 + taken; put++) {
            int digits = last + random_below(&random, 1000 - last);
            int hundreds = digits / 100;
            assert_true(queue_event(&world, &queue,
                                    (carom_event){hundreds, digits / 10 % 10, digits % 10 - 5, 0, 0}));
        }
        while (queue.heap_count == 0) {
            assert_true(queue.next_bucket < queue.bucket_count);
            assert_true(open_bucket(&world, &queue));
        }
        carom_event event = heap_pop(heap_of(&world), queue.heap_count--);
        assert_in_range(100 * (int)event.time + 10 * event.a + event.b + 5, last, 999);
        last = 100 * (int)event.time + 10 * event.a + event.b + 5;
    }
    carom_release(world.memory, NULL);
}
