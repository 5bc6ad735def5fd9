#!/bin/sh
# Each generated pair of files compiles alone, serves C++, defines what it declares, and gives the golden hashes.
# The two larger pairs share the compilers between them, unless "all" follows the folder of programs.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"

# A fused multiply and add would leave the rounding error of 0.1 * 0.1 here.
cat >inline.c <<'END'
#include "carom.h"
int main(int count, char **words) {
    carom_vector v = carom_xy(0.1 * count, 0.1 * count);
    (void)words;
    return carom_cross(v, v) != 0 || carom_dot(v, carom_xy(v.x, -v.y)) != 0 ||
           carom_add_scaled(carom_scale(v, -v.x), v, v.x).x != 0;
}
END

every=${2:-}

# check PART LINES FLAGS COMPILERS: the part gives the first so many hashes.
check() {
    mkdir -p "$1/carom"
    cp "$programs/share/carom/$1/carom.h" "$programs/share/carom/$1/carom.c" "$1/carom"
    c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c++ "$1/carom/carom.h"
    # shellcheck disable=SC2086 # lists of flags
    cc -std=c11 -O1 $3 -I "$1" -I "$root/src" -c "$root/tests/portable/golden.c"
    for compiler in 'gcc -O0 -Wall -Wextra -Werror' 'gcc -O2 -march=native' 'clang -O2 -march=native'; do
        echo "$compiler" | grep -qE "$4" || [ "$every" = all ] || continue
        $compiler -c "$1/carom/carom.c"
        cc golden.o carom.o -lm -o golden
        ./golden >hashes
        head -n "$2" "$root/tests/data/golden.txt" | diff - hashes || fail "$1 differs under $compiler"
        $compiler -I "$1/carom" inline.c -lm -o inline
        ./inline || fail "the inline functions of $1 are fused under $compiler"
    done
    sed -n 's/^CAROM_API[^(]*\(carom_[a-z_]*\)(.*/\1/p' "$1/carom/carom.h" | sort >declared
    nm -g --defined-only carom.o | awk '{ print $3 }' | sort | comm -23 declared - >lacking
    [ ! -s lacking ] || fail "$1 declares what it lacks: $(cat lacking)"
}

check shapes 5 '-DWITHOUT_SPACE -DWITHOUT_WORLD' .
check space 16 -DWITHOUT_WORLD 'O0|clang'
cc -I space "$root/docs/examples/first.c" carom.o -lm -o first
./first >out
contains out 'moved 130, -20'
check all 26 '' 'gcc -O2'
[ "$(cat shapes/carom/carom.[ch] | wc -l)" -le 2500 ] || fail 'shapes has more than 2,500 lines'
