# The program. All but main is one library, which the tests and the benchmark link to as well.
set(SDL2_NO_MWINDOWS ON)
find_package(SDL2 CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(Fontconfig REQUIRED)

add_library(carom_sdl INTERFACE)
target_link_libraries(carom_sdl INTERFACE $<IF:$<TARGET_EXISTS:SDL2::SDL2>,SDL2::SDL2,SDL2::SDL2-static>)
target_compile_definitions(carom_sdl INTERFACE SDL_DISABLE_IMMINTRIN_H) # unused, and most of the time to read SDL.h

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(FILTER sources EXCLUDE REGEX "^core/|^listings/plain/|^exercises/harness/|^cli/main\\.c$")
add_library(carom_app STATIC ${sources})
target_include_directories(carom_app PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(carom_app PUBLIC carom carom_sdl PNG::PNG PRIVATE Fontconfig::Fontconfig)
target_compile_definitions(carom_app PUBLIC _XOPEN_SOURCE=700 _DARWIN_C_SOURCE) # POSIX, which strict C11 hides
if(NOT MSVC) # the rows of tables leave out fields that are zero
  target_compile_options(carom_app PUBLIC -Wno-missing-field-initializers)
endif()

# Some systems give these packages a CMake file, and others only a pkg-config one.
function(link_package package)
  find_package(${package} CONFIG QUIET)
  foreach(target ${package}::${package} ${package}::${package}-static)
    if(TARGET ${target})
      target_link_libraries(carom_app PUBLIC ${target})
      return()
    endif()
  endforeach()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(PC_${package} REQUIRED IMPORTED_TARGET GLOBAL ${package})
  target_link_libraries(carom_app PUBLIC PkgConfig::PC_${package})
endfunction()

link_package(jansson)
link_package(SDL2_ttf)
find_package(GIF 5.1)
if(GIF_FOUND)
  target_link_libraries(carom_app PRIVATE GIF::GIF)
  target_compile_definitions(carom_app PRIVATE CAROM_HAVE_GIF)
endif()

include(listings/trace.cmake)
trace_listings(${CMAKE_CURRENT_BINARY_DIR})
include(${PROJECT_SOURCE_DIR}/assets/embed.cmake)
embed_assets(${CMAKE_CURRENT_BINARY_DIR}/embedded.c)
target_sources(carom_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.c)

add_executable(carom_program cli/main.c)
set_target_properties(carom_program PROPERTIES OUTPUT_NAME carom)
target_link_libraries(carom_program PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> carom_app)
