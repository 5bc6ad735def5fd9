#!/bin/sh
# Compiles the whole program for Windows, in the folder given, and runs its file handling under Wine.
# Debian has no Windows build of SDL or the other libraries, so their headers stand in and nothing else is linked.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$1/program
rm -rf "$work"
mkdir -p "$work/include" "$work/run"
cd "$work"

cp -L "$(pkg-config --variable=includedir sdl2)"/SDL2/*.h include
cp -L "$(pkg-config --variable=includedir jansson)"/jansson*.h "$(pkg-config --variable=includedir libpng)"/png*.h /usr/include/gif_lib.h include
cp -RL "$(pkg-config --variable=includedir fontconfig)"/fontconfig include
cp -L /usr/include/*/SDL2/SDL_platform.h /usr/include/*/SDL2/*_code.h include 2>/dev/null || true
printf '#include "SDL_platform.h"\n#define HAVE_LIBC 1\n#define STDC_HEADERS 1\n#define HAVE_STDINT_H 1\n' >include/SDL_config.h
cmake -S "$root" -B configured >log 2>&1 || { cat log; exit 1; } # for the traced listings

# MinGW's isnan and signbit narrow to a float in a branch that is never taken.
compiler='x86_64-w64-mingw32-gcc -std=c11 -Wall -Wextra -Werror -Wpedantic -Wconversion -Wshadow
    -Wno-float-conversion -Wno-missing-field-initializers'
# shellcheck disable=SC2086 # a command and its flags
{
    find "$root/src" -name '*.c' ! -path "$root/src/core/*" ! -path "$root/src/listings/plain/*" \
        ! -path "$root/src/exercises/harness/*" -exec $compiler -fsyntax-only \
        -DCAROM_HAVE_GIF -DSDL_DISABLE_IMMINTRIN_H -isystem include -I "$root/include" -I "$root/src" -I configured/src {} +
    $compiler -static -I "$root/src" "$root/tests/portable/files.c" "$root/src/base/text.c" "$root/src/platform/output.c" \
        "$root/src/platform/signals.c" "$root/src/platform/files_windows.c" -o files.exe
}
cd run
LC_ALL=C.UTF-8 wine ../files.exe 2>../log || { cat ../log; exit 1; }
