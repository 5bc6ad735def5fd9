file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/core/carom\\.c$") # the one-file build, for those without CMake
add_library(carom ${sources})
add_library(carom::carom ALIAS carom)
target_include_directories(carom PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(carom PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} # a minor version may grow a struct
  C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON DEFINE_SYMBOL CAROM_BUILDING_SHARED)
if(UNIX)
  target_link_libraries(carom PUBLIC m)
endif()

if(CAROM_INSTALL)
  # The pairs of files to copy into a project.
  file(GLOB_RECURSE all_files CONFIGURE_DEPENDS *.c *.h *.inc ${PROJECT_SOURCE_DIR}/include/*.h)
  set(pairs ${PROJECT_BINARY_DIR}/share/carom)
  add_custom_command(OUTPUT ${pairs}/all/carom.c DEPENDS amalgamate.cmake ${PROJECT_SOURCE_DIR}/LICENSE ${all_files}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${pairs} -P ${CMAKE_CURRENT_SOURCE_DIR}/amalgamate.cmake)
  add_custom_target(carom_amalgamation ALL DEPENDS ${pairs}/all/carom.c)
  install(DIRECTORY ${pairs} TYPE DATA)

  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/carom)
  install(TARGETS carom EXPORT carom)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/carom TYPE INCLUDE)
  install(EXPORT carom NAMESPACE carom:: FILE carom-config.cmake DESTINATION ${package_dir})
  write_basic_package_version_file(carom-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/carom-config-version.cmake DESTINATION ${package_dir})

  # Paths in the pkg-config file are relative to it, so the prefix can be moved.
  file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(carom.pc.in carom.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/carom.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
