add_executable(carom_golden golden.c)
target_include_directories(carom_golden PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(carom_golden PRIVATE carom)

set(golden_file ${PROJECT_SOURCE_DIR}/tests/data/golden.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${golden_file})
file(STRINGS ${golden_file} golden_hash)
add_test(NAME portable.golden COMMAND carom_golden)
set_tests_properties(portable.golden PROPERTIES PASS_REGULAR_EXPRESSION "^${golden_hash}\n$")
