add_executable(carom_key_list key_list.c)
target_link_libraries(carom_key_list PRIVATE carom_app)

# Each script gets the folder that holds the programs.
foreach(name command_line try window window_layouts wayland install two_files released docs structure)
  add_test(NAME e2e.${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(e2e.${name} PROPERTIES TIMEOUT ${test_seconds})
endforeach()
set_tests_properties(e2e.install e2e.two_files PROPERTIES COST 100)
set_tests_properties(e2e.window e2e.window_layouts PROPERTIES RUN_SERIAL ON)

# Built here for the strict warnings and for clang-tidy. docs.sh and released.sh build and run them.
add_library(carom_doc_examples OBJECT)
file(GLOB released CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/released/*.c)
target_sources(carom_doc_examples PRIVATE ${released})
foreach(name first platformer top_down breakout horde rain)
  target_sources(carom_doc_examples PRIVATE ${PROJECT_SOURCE_DIR}/docs/examples/${name}.c)
endforeach()
target_link_libraries(carom_doc_examples PRIVATE carom_app)

# Likewise the listings as they stand, with no header to declare them in.
file(GLOB listings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/listings/plain/*.c)
add_library(carom_plain_listings OBJECT ${listings})
target_compile_options(carom_plain_listings PRIVATE -Wno-missing-prototypes)
