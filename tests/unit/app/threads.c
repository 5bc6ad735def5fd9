/* The real thread pool. ./dev race runs this under ThreadSanitizer. */
#include "labs.h"

#include "app/platform/pool.h"

TEST(any_number_of_threads_gives_the_same_bits) {
    for (int rule = 0; rule < 2; rule++) {
        uint64_t hashes[4];
        for (int count = 1; count <= 4; count++) {
            Lab *lab = open_lab("{'scene':'swarm','count':30000}");
            lab->host.threads = pool_start(count);
            assert_int_equal(lab->host.threads.count, count);
            assert_true(scene_set(lab->scene, setting_named(lab->scene->type, "rule"), CAROM_RULE_EXACT));
            assert_true(scene_set(lab->scene, setting_named(lab->scene->type, "rule"), right_rules[rule]));
            advance(lab, 10);
            hashes[count - 1] = scene_hash(lab->scene);
            assert_int_equal(hashes[count - 1], hashes[0]);
            pool_stop(lab->host.threads);
            lab_free(lab);
        }
    }
}

RUN(CASE(any_number_of_threads_gives_the_same_bits))
