#!/bin/sh
# Builds the library for each compiler and platform, in the folder given, and checks the golden hashes there.
# Without "all" after the folder it makes one build for each other platform.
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

check arm64-O3 Linux aarch64-linux-gnu-gcc -O3 qemu-aarch64 # where a compiler is keenest to fuse a multiply and an add
check windows-O0 Windows x86_64-w64-mingw32-gcc -O0 wine    # where sqrt is a call to the C library
echo windows-program
"$root/tests/portable/windows.sh" "$work"
if [ "${2:-}" = all ]; then
    check arm64-O0 Linux aarch64-linux-gnu-gcc -O0 qemu-aarch64
    check windows-O3 Windows x86_64-w64-mingw32-gcc -O3 wine
    for level in O0 O3; do
        check "gcc-$level" Linux gcc "-$level" env
        check "clang-$level" Linux clang "-$level" env
    done
    check gcc-x87 Linux gcc '-O2 -mfpmath=387' env
    check gcc-native Linux gcc '-O3 -march=native' env
fi
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
