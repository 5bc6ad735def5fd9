#!/bin/sh
# No file needs itself through others, and no folder is crowded.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"

find "$programs/src" -name '*.a' -exec nm -A -g {} + 2>/dev/null | awk '
    NF < 3 { next }
    { file = $1; sub(/:[0-9a-f]*$/, "", file); sub(/.*\//, "", file) }
    $(NF - 1) == "U" { uses[file " " $NF]; next }
    { home[$NF] = file }
    END { for (use in uses) { split(use, part, " "); if (part[2] in home) print part[1], home[part[2]] } }' >needs
[ "$(wc -l <needs)" -gt 100 ] || fail 'the libraries were not found'
tsort needs >/dev/null || fail 'those files need each other'

find "$root/src" -name '*.c' | sed 's|/[^/]*$||' | sort | uniq -c | awk '$1 > 13' >crowded
[ ! -s crowded ] || fail "too many files: $(cat crowded)"

for listing in "$root"/src/code/listings/*.c; do
    cc -std=c11 -Wall -Wextra -Werror -fsyntax-only "$listing"
done
for source in $(cd "$root/src/core" && find ./*/ -name '*.c'); do
    contains "$root/src/core/carom.c" "\"${source#./}\""
done
