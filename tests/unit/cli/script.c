/* A script's file. */
#include "labs.h"

#include "cli/job.h"

TEST(a_script_is_checked_and_played_in_order_of_step) {
    Script script;
    Reader reader = {.name = "script"};
    json_t *root =
        parse("[{'step':1,'Key':'LEFT'},{'step':0.0,'pointer':[50,60]},{'step':0,'key':2}]", &reader.problem);
    assert_true(script_read(&script, &reader, root));
    Lab *lab = open_numbered(1, 1);
    while (script_play(&script, lab, 0))
        continue;
    assert_string_equal(lab_scene(lab)->type->name, "circles");
    double x = value_of(lab, "following");
    script_play(&script, lab, 1);
    assert_near(value_of(lab, "following"), x - 1, 0);
    free(script.events);
    json_decref(root);
    close_lab(lab);

    root = parse("[{'step':0,'key':'left'},{'step':0,'key':'leftt'}]", &reader.problem);
    assert_false(script_read(&script, &reader, root));
    assert_contains(reader.problem.text, "[1].key is \"leftt\"");
    free(script.events);
    json_decref(root);
}
