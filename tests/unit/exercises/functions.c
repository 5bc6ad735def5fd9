/* Finding which function a learner's file defines. */
#include "check.h"

#include "exercises/functions.h"

TEST(a_definition_is_found_however_it_is_laid_out) {
    static const char *const files[] = {"int hit(void){}",
                                        "int\nhit \t(int (*f)(int), int b)\r\n{",
                                        "int hit\n# 3 \"a.c\"\n# 4 \"{.c\"\n  (void)\n#pragma x\n{",
                                        "} ) int other(void) { { int hit(void) {",
                                        "char *s = \"(\\\"(\"; char c = '('; int hit(void) {",
                                        "char c = '\"', d = '\\\\'; int hit(void) {",
                                        "char *unended = \"(\nint hit(void) {"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (!defines_function(files[i], "hit"))
            fail_msg("not found in %s", files[i]);
}

TEST(a_declaration_a_call_a_quotation_and_a_longer_name_are_none) {
    static const char *const files[] = {
        "",
        "int hit(void); struct s {",
        "void f(void) { if (hit(1)) { } }",
        "int hit_2(void) {} int hit2(void) {} int a_hit(void) {} int hi(void) {}",
        "char *s = \"hit() {\", *t = \"\\\" hit() {\";",
        "int a;\n#define hit() {\n",
        "char *s = \"\\"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (defines_function(files[i], "hit"))
            fail_msg("found in %s", files[i]);
}
