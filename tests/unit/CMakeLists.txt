find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Every .c file in the folder is a test program of its own.
function(add_unit_tests folder library)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${folder}_${name} ${source})
    target_include_directories(${folder}_${name} PRIVATE . ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${folder}_${name} PRIVATE ${library} PkgConfig::CMOCKA)
    add_test(NAME ${folder}.${name} COMMAND ${folder}_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/data)
  endforeach()
endfunction()

add_unit_tests(core carom)
set_tests_properties(core.resting core.bounces PROPERTIES COST 50)
if(CAROM_BUILD_APP)
  add_unit_tests(app carom_app)
  set_property(TARGET app_threads PROPERTY LINK_LIBRARIES carom carom_sdl PkgConfig::CMOCKA)
  target_sources(app_threads PRIVATE ${PROJECT_SOURCE_DIR}/src/app/platform/pool.c)
  set_tests_properties(app.monkey app.examples app.judge PROPERTIES COST 50) # the longest start first
endif()
