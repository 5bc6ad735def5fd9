#!/bin/sh
# What has been released goes on working, and the version moves when a public struct does.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"
released=$root/tests/released

# builds SOURCE [FLAGS]
builds() {
    cc -std=c11 -Wall -Werror -I "$root/include" "$@" carom.o -lm -o client
}
cc -std=c11 -c -I "$root/include" "$root/src/core/carom.c"

# Each .txt was printed by the release that it is named after, and differs only where docs/changelog.md says so.
for client in "$released"/*_client.c; do
    builds "$client"
    ./client | diff "${client%.c}.txt" - || fail "$client prints something else"
done
# shellcheck disable=SC2046 # a list of flags
builds "$released/872f1ee_tiles.c" $(pkg-config --cflags --libs sdl2)
SDL_VIDEODRIVER=dummy ./client --demo >out
contains out 'x = 584, y = 296'
# A hash holds only within one version, and --stats may gain keys.
for script in "$released"/*_script.sh; do
    sh -eu "$script" "$carom" | sed 's/"hash": "[0-9a-f]\{16\}", //; s/, "steps_cut_short": 0//' |
        diff "${script%.sh}.txt" - || fail "$script prints something else"
done

# The shared library is named after the first two numbers.
version=$("$carom" --version | sed 's/^carom \([0-9]*\.[0-9]*\)\..*/\1/')
contains "$root/docs/carom.1" "\"Carom $version\""
[ "$(getconf LONG_BIT)" = 64 ] || exit 0 # the sizes on record are for that
{
    printf '#include <carom/carom.h>\n#include <stdio.h>\nint main(void) {\n'
    sed -n 's/^typedef struct \(carom_[a-z_]*\) {.*/printf("\1 %zu\\n", sizeof(\1));/p' "$root"/include/carom/*.h | sort
    echo '}'
} >sizes.c
builds sizes.c
./client | diff "$released/sizes-$version.txt" - ||
    fail "these are not the sizes of version $version. Raise the minor version, and give that a file of its own"
