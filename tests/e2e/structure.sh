#!/bin/sh
# What docs/architecture.md says of the source: each folder uses only those below it, and no chain of calls or
# of includes leads from a file back to itself. A header counts as one with the .c of its name.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"

# Objects of files that have since been moved may still lie in the build folder.
find "$programs/src" -name '*.c.o' -exec nm -A -g {} + | awk -v src="$root/src" '
    NF < 3 { next }
    { file = $1; sub(/\.c\.o:.*/, "", file); sub(/.*\/carom\.dir\//, "core/", file); sub(/.*\.dir\//, "", file) }
    !(file in exists) { exists[file] = (getline line <(src "/" file ".c")) > 0; close(src "/" file ".c") }
    !exists[file] { next }
    $(NF - 1) == "U" { uses[file " " $NF]; next }
    { home[$NF] = file }
    END { for (use in uses) { split(use, part, " "); if (part[2] in home) print part[1], home[part[2]] } }' >calls
[ "$(wc -l <calls)" -gt 100 ] || fail 'the objects were not found'

# The program includes from the top of src, and the library from the file's own folder.
(cd "$root/src" && grep -r --include='*.[ch]' '^#include ".*\.h"' .) | awk -F '[:"]' '
    { file = substr($1, 3); path = $3; folder = file; sub(/[^\/]*$/, "", folder) }
    file ~ /^core\// { path = folder path; while (sub(/[^\/.]*\/\.\.\//, "", path)) continue }
    { sub(/\.[ch]$/, "", file); sub(/\.h$/, "", path); print file, path }' >includes
contains includes 'core/world/state core/pairs/near'

tsort calls >/dev/null || fail 'those files call each other'
tsort includes >/dev/null || fail 'those files include each other'

# shellcheck disable=SC2016 # the marks are the page's
sed -n '/^| Folder | /,/^$/s/^| `\([a-z]*\)` .*/\1/p' "$root/docs/architecture.md" >layers
(cd "$root/src" && printf '%s\n' */) | tr -d / | sort >folders
sort layers | diff folders - || fail 'docs/architecture.md does not list the folders of src'
awk 'NR == FNR { depth[$1] = NR; next }
     { split($1, from, "/"); split($2, to, "/") }
     to[1] in depth && depth[to[1]] < depth[from[1]]' layers calls includes >upward
[ ! -s upward ] || fail "these use a folder above their own: $(cat upward)"

for listing in "$root"/src/listings/plain/*.c; do
    cc -std=c11 -Wall -Wextra -Werror -fsyntax-only "$listing"
done
for source in $(cd "$root/src/core" && find ./*/ -name '*.c'); do
    contains "$root/src/core/carom.c" "\"${source#./}\""
done
