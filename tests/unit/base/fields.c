/* A table with a field of each kind. */
#include "labs.h"

typedef struct Thing {
    double mass;
    int64_t count;
    bool fixed;
    carom_rule rule;
    carom_vector place;
    Maybe bounce;
    Color color;
    char name[8];
} Thing;

static const Field rows[] = {
    {"mass", FIELD(Thing, mass), 1, 0.5, 10, "Mass"},
    {"count", FIELD(Thing, count), 3, -1, 9, "Count"},
    {"fixed", FIELD(Thing, fixed), .optional = true},
    {"rule", FIELD(Thing, rule), CAROM_RULE_EXACT, CAROM_RULE_REVERSE, CAROM_RULE_EXACT,
     .choices = rule_choices},
    {"place", FIELD(Thing, place), ANY_PLACE},
    {"y", FIELD(Thing, place.y), ANY_PLACE, .alias = true},
    {"bounce", FIELD(Thing, bounce), 0, 0, 1, "Bounce", .optional = true},
    {"color", FIELD_AS(Thing, color, FIELD_COLOR), .optional = true, .cosmetic = true},
    {"name", FIELD(Thing, name), .label = "Name", .cosmetic = true}};
static const Fields fields = FIELDS(rows);

static Reader reader;

static Thing read_thing(const char *loose) {
    Thing thing = {.name = "a"};
    json_t *root = parse(loose, &(Phrase){""});
    reader = (Reader){.name = "f"};
    Object object = open_object(root_node(&reader, root));
    fields_reset(&fields, &thing);
    fields_read(&fields, &thing, &object);
    json_decref(root);
    return thing;
}

static void assert_written(Thing thing, const char *loose) {
    json_t *written = fields_to_json(&fields, &thing, json_object());
    char *text = json_dumps(written, JSON_COMPACT);
    for (char *quote = text; (quote = strchr(quote, '"'));)
        *quote = '\'';
    assert_string_equal(text, loose);
    free(text);
    json_decref(written);
}

static uint64_t hash_of(const char *loose) {
    Thing thing = read_thing(loose);
    uint64_t hash = 0;
    fields_hash(&fields, &thing, &hash);
    return hash;
}

TEST(every_kind_is_written_as_it_was_read_and_an_optional_one_only_if_changed) {
    const char *all = "{'mass':2.5,'count':-1,'fixed':true,'rule':'offset','place':[3,4],'bounce':0.5,"
                      "'color':'#123456','name':'球'}";
    assert_written(read_thing(all), all);
    assert_written(read_thing("{}"), "{'mass':1,'count':3,'rule':'exact','place':[0,0],'name':'a'}");
}

TEST(a_number_that_is_left_out_is_not_zero) {
    const Field *bounce = field_named(&fields, "bounce");
    Thing none = read_thing("{}");
    Thing zero = read_thing("{'bounce':0}");
    assert_false(field_is_changed(bounce, &none));
    assert_true(field_is_changed(bounce, &zero));
    assert_true(field_differs(bounce, &none, &zero));
    assert_int_not_equal(hash_of("{}"), hash_of("{'bounce':0}"));
    field_store(bounce, &zero, NAN);
    assert_false(zero.bounce.given);
    assert_false(field_differs(bounce, &none, &zero));
}

TEST(a_file_a_person_and_a_save_are_held_to_the_same_range) {
    static const struct {
        const char *file, *name;
        double value;
        const char *range;
    } cases[] = {{"{'mass':0.4}", "mass", 0.4, "a number from 0.5 to 10"},
                 {"{'count':10}", "count", 10, "a whole number from -1 to 9"},
                 {"{'bounce':2}", "bounce", 2, "a number from 0 to 1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Field *field = field_named(&fields, cases[i].name);
        Phrase problem;
        Thing thing = read_thing(cases[i].file);
        assert_contains(reader.problem.text, cases[i].range);
        assert_true(field_allows(field, field->high, &problem));
        assert_false(field_allows(field, cases[i].value, &problem));
        assert_contains(problem.text, cases[i].range);
        assert_true(fields_in_range(&fields, &thing));
        field_store(field, &thing, cases[i].value);
        assert_false(fields_in_range(&fields, &thing));
    }
    assert_false(field_allows(field_named(&fields, "count"), 1.5, &(Phrase){""}));
    assert_false(field_allows(field_named(&fields, "mass"), NAN, &(Phrase){""}));
    assert_string_equal(read_thing("{'name':'12345678'}").name, "a");
    assert_contains(reader.problem.text, "from 1 to 7 bytes");
}
