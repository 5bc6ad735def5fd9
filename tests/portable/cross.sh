#!/bin/sh
# Builds the library for each compiler and platform, in the folder given, and checks the golden hashes there.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$1
export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
passed=0
failed=0

# check NAME SYSTEM COMPILER FLAGS RUNNER
check() {
    folder=$work/$1
    mkdir -p "$folder"
    {
        cmake -S "$root" -B "$folder" -DCAROM_BUILD_APP=OFF -DCAROM_STRICT=ON -DCMAKE_BUILD_TYPE=None \
            -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_C_COMPILER="$3" -DCMAKE_C_FLAGS="$4" &&
            cmake --build "$folder" --parallel 2 &&
            "$3" -std=c11 -ffp-contract=off -static -I "$root/include" -I "$root/src" "$root/tests/portable/golden.c" \
                "$folder/src/core/libcarom.a" -lm -o "$folder/golden.exe"
    } >"$folder/log" 2>&1 || { cat "$folder/log"; exit 1; }
    echo "$1"
    if "$5" "$folder/golden.exe" 2>"$folder/log" | tr -d '\r' | diff "$root/tests/data/golden.txt" -; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        cat "$folder/log"
    fi
}

for level in O0 O3; do
    check "gcc-$level" Linux gcc "-$level" env
    check "clang-$level" Linux clang "-$level" env
    check "arm64-$level" Linux aarch64-linux-gnu-gcc "-$level" qemu-aarch64
    check "windows-$level" Windows x86_64-w64-mingw32-gcc "-$level" wine
done
check gcc-x87 Linux gcc '-O2 -mfpmath=387' env
check gcc-native Linux gcc '-O3 -march=native' env
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
