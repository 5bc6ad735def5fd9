# Writes OUTPUT/PART/carom.h and carom.c for each part of the library, from the source:
#
#     cmake -DOUTPUT=FOLDER -P src/core/amalgamate.cmake
cmake_minimum_required(VERSION 3.21)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)

set(headers_of_shapes export vector box circle status shape contact sweep version)
set(headers_of_space ${headers_of_shapes} hooks pairs space)
set(headers_of_all ${headers_of_space} world)

# Gives the text with each file that it includes by a quoted name put in place. A header comes only once.
function(expand text folder result)
  set(done "")
  while(text MATCHES "#include \"([^\"]+)\"\n")
    set(line "${CMAKE_MATCH_0}")
    get_filename_component(path "${folder}/${CMAKE_MATCH_1}" ABSOLUTE)
    string(FIND "${text}" "${line}" at)
    string(LENGTH "${line}" length)
    math(EXPR after "${at} + ${length}")
    string(SUBSTRING "${text}" 0 ${at} before)
    string(SUBSTRING "${text}" ${after} -1 text)
    set(inner "")
    get_property(seen GLOBAL PROPERTY seen)
    if(NOT path IN_LIST seen OR path MATCHES "\\.inc$")
      set_property(GLOBAL APPEND PROPERTY seen ${path})
      read_source(${path} inner)
    endif()
    string(APPEND done "${before}${inner}")
  endwhile()
  set(${result} "${done}${text}" PARENT_SCOPE)
endfunction()

# Gives the headers that a file needs, and then the file under its name, without what only a separate file needs.
function(read_source path result)
  file(READ ${path} text)
  if(text MATCHES "#ifndef CAROM_[A-Z0-9_]+_H\n")
    string(REGEX REPLACE "#ifndef CAROM_[A-Z0-9_]+_H\n#define CAROM_[A-Z0-9_]+_H\n|#endif\n$" "" text "${text}")
  endif()
  string(REGEX REPLACE "#ifdef __cplusplus\n[^\n]*\n#endif\n" "" text "${text}")
  string(REGEX MATCHALL "#include \"[^\"]+\\.h\"\n" needed "${text}")
  list(JOIN needed "" needed)
  string(REGEX REPLACE "#include (\"[^\"]+\\.h\"|<carom/[a-z]+\\.h>|<(assert|math|std[a-z]+|string)\\.h>)\n" "" text "${text}")
  get_filename_component(folder ${path} DIRECTORY)
  file(RELATIVE_PATH name ${root} ${path})
  expand("${needed}\n/* ======== ${name} */\n\n${text}" ${folder} text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(write_tidily path text)
  string(REGEX REPLACE "\n\n\n+" "\n\n" text "${text}")
  file(WRITE ${path} "${text}")
endfunction()

file(READ ${root}/LICENSE licence)
file(READ ${root}/src/core/carom.c sources)
file(READ ${root}/include/carom/carom.h conventions)
string(REGEX MATCH " \\* Conventions.*\\*/" conventions "${conventions}")

foreach(part shapes space all)
  set_property(GLOBAL PROPERTY seen "")
  set(title "/* libcarom: 2D collisions, the part called `${part}`. Generated from Carom's source: change that, not this.")

  list(TRANSFORM headers_of_${part} REPLACE "(.+)" "#include \"\\1.h\"\n" OUTPUT_VARIABLE includes)
  list(JOIN includes "" includes)
  expand("${includes}" ${root}/include/carom header)
  if(part STREQUAL "shapes") # sliding among obstacles needs the code for levels
    string(REGEX REPLACE "#define CAROM_MAX_SLIDE_HITS.*carom_slide \\*slide\\);\n" "" header "${header}")
  endif()
  write_tidily(${OUTPUT}/${part}/carom.h "${title}
 * Add carom.c to your program, with no flags, and link to libm.
 *
${conventions}
#ifndef CAROM_CAROM_H
#define CAROM_CAROM_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The inline functions give the same bits in your code too. gcc then inlines them only under -ffp-contract=off. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__FP_FAST_FMA)
#pragma GCC push_options
#pragma GCC optimize(\"fp-contract=off\")
#endif

#ifdef __cplusplus
extern \"C\" {
#endif
${header}
#ifdef __cplusplus
}
#endif

#if defined(__GNUC__) && !defined(__clang__) && defined(__FP_FAST_FMA)
#pragma GCC pop_options
#endif

#endif
")

  read_source(${root}/src/core/base/no_contraction.h pragmas)
  string(REGEX MATCH "#include \"geometry/box.c\".*The end of ${part}\\. \\*/" includes "${sources}")
  string(REGEX REPLACE "/\\* The end of [a-z]+\\. \\*/" "" includes "${includes}")
  expand("${includes}" ${root}/src/core code)
  write_tidily(${OUTPUT}/${part}/carom.c "${title}

${licence}*/
${pragmas}
#include \"carom.h\"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
${code}")
endforeach()
