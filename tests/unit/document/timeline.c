/* The timeline and the undo history at their limits. The scene is made up: it only counts its steps, and
 * claims to take whatever memory the test says. */
#include "labs.h"

typedef struct Counting {
    Scene scene;
    int content;
    uint64_t total;
} Counting;

static Host host;
static size_t claimed;

static bool copy(void *content) {
    (void)content;
    return true;
}

static void release(void *content) {
    (void)content;
}

static size_t bytes(const void *content) {
    (void)content;
    return claimed - sizeof(Counting);
}

static bool step(Scene *scene) {
    ((Counting *)scene)->total++;
    return true;
}

static bool add_a_million(Scene *run, const Edit *edit) {
    (void)edit;
    ((Counting *)run)->total += 1000000;
    return true;
}

static const ContentFunctions functions = {copy, release, .bytes = bytes};
static const ContentKind kind = {&(int){0}, sizeof(int), &functions};
static const SceneType type = {
    .size = sizeof(Counting), .contents = {{&kind, offsetof(Counting, content)}}, .step = step};

static Document *open_claiming(size_t size) {
    claimed = size;
    Document *document = document_new(scene_new(&type, &host, 1), &(Phrase){""});
    assert_true(document);
    assert_true(scene_bytes(document->run) == size);
    return document;
}

static void run(Document *document, int steps) {
    while (steps-- > 0)
        assert_true(document_step(document, true));
}

static uint64_t oldest(const Document *document) {
    return timeline_oldest(&document->timeline, document->run);
}

static uint64_t total_at(Document *document, uint64_t at) {
    assert_true(document_seek(document, at));
    assert_true(document->run->step == at);
    return ((Counting *)document->run)->total;
}

TEST(the_last_minute_is_held_in_as_many_copies_as_fit) {
    const size_t sizes[] = {10000, 1 << 20, 2 << 20, 20 << 20, 21 << 20};
    const size_t copies[] = {3600, 3600 / 19 + 1, 104, 10, 0}; /* every step, 19th, 30th, 30th and none */
    const double seconds[] = {60, 60, 103 * 0.5, 9 * 0.5, 0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Document *document = open_claiming(sizes[i]);
        run(document, 8000);
        assert_in_range(document->timeline.count, copies[i], copies[i] + (i < 2));
        assert_int_equal(document->timeline.bytes, document->timeline.count * sizes[i]);
        assert_near(timeline_seconds(document->run), seconds[i], 0);
        assert_between((8000.0 - (double)oldest(document)) / 60, seconds[i], i < 2 ? 60 : seconds[i] + 0.5);
        assert_false(document_seek(document, 4000));
        assert_false(document_seek(document, 8001));
        if (copies[i] > 0) {
            assert_int_equal(total_at(document, oldest(document)), oldest(document));
            assert_int_equal(total_at(document, 7999), 7999);
        }
        document_free(document);
    }
}

TEST(an_edit_between_two_copies_is_kept_and_going_on_from_the_past_drops_the_future) {
    Document *document = open_claiming(2 << 20);
    run(document, 40);
    document_edit(document, (Edit){add_a_million});
    run(document, 10);
    document_edit(document, (Edit){add_a_million});
    assert_int_equal(total_at(document, 39), 39);
    assert_int_equal(total_at(document, 50), 2000050);
    assert_int_equal(total_at(document, 45), 1000045);
    assert_int_equal(document->timeline.count, 4);
    run(document, 10);
    assert_int_equal(document->timeline.count, 3);
    assert_int_equal(total_at(document, 52), 1000052);
    assert_int_equal(total_at(document, 40), 1000040);
    document_edit(document, (Edit){add_a_million});
    assert_false(document_seek(document, 41));
    assert_true(total_at(document, 0) == 0);
    assert_true(total_at(document, 40) == 2000040);
    assert_true(document_restart(document, NULL));
    assert_true(document->timeline.count == 0);
    assert_true(document->timeline.newest == 0);
    document_free(document);
}

TEST(undo_goes_as_far_back_as_its_memory_allows) {
    const size_t sizes[] = {10000, 10 << 20, 32 << 20, 33 << 20}; /* a step of undo has two scenes */
    const int depths[] = {HISTORY_EDITS, 6, 2, 0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Document *document = open_claiming(sizes[i]);
        for (int k = 0; k < 510; k++)
            assert_true(document_edit(document, (Edit){add_a_million}));
        for (int way = -1; way <= 1; way += 2) {
            int depth = 0;
            while (document_undo(document, way))
                depth++;
            assert_int_equal(depth, depths[i]);
            assert_int_equal(((Counting *)document->start)->total / 1000000, way < 0 ? 510 - depth : 510);
        }
        document_free(document);
    }
}

TEST(undo_brings_back_a_run_with_no_past) {
    Document *document = open_claiming(10000);
    run(document, 10);
    document_edit(document, (Edit){add_a_million});
    assert_true(document_undo(document, -1));
    assert_true(document->run->step == 10);
    assert_true(oldest(document) == 10);
    document_free(document);
}
