add_executable(carom_golden golden.c)
target_include_directories(carom_golden PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(carom_golden PRIVATE carom)

add_test(NAME portable.golden COMMAND sh -c "\"$0\" | diff \"$1\" -" $<TARGET_FILE:carom_golden>
         ${PROJECT_SOURCE_DIR}/tests/data/golden.txt)

if(CAROM_BUILD_APP)
  add_executable(carom_files files.c)
  target_link_libraries(carom_files PRIVATE carom_app)
  add_test(NAME portable.files COMMAND carom_files)
  set_tests_properties(portable.files PROPERTIES ENVIRONMENT HOME=${CMAKE_CURRENT_BINARY_DIR})
endif()

get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT ${test_seconds})
