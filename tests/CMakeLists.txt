if(CAROM_BUILD_TESTS)
  add_subdirectory(unit)
endif()
