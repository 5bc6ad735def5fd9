#!/bin/sh
# carom try with no window: its output, files as people name and save them, and what it leaves behind.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"
mkdir temporary
TMPDIR=$scratch/temporary
export TMPDIR
unset CC

"$carom" --starter aabb >mine.c
exits 1 try mine.c --headless --stats
for part in '"exercise": "aabb"' '"verdict": "wrong"' '"arguments": [[1, 0, 3, 2], [0, 1, 2, 3]]' \
    '"expected": true' '"got": false' '"hint": "It gives the same answer'; do
    contains out "$part"
done
exits 1 try mine.c --headless
contains out 'a: left = 1, top = 0, right = 3, bottom = 2'
"$carom" --starter time-of-impact --lang zh >chinese.c
exits 1 try chinese.c --headless --stats
contains out '"expected": "INFINITY"'

"$carom" --code aabb >right.c
exits 0 try - --headless <right.c
contains out 'No fault in'
with CC='clang -O2' exits 0 try right.c --headless --stats
contains out '"verdict": "right"'
exits 0 try right.c --headless --size 800x500 --screenshot -
file out >kind; contains kind 'PNG image'
if grep -q 'No fault' out; then fail 'the verdict was mixed into a picture'; fi
exits 1 try right.c --headless --exercise circles; contains out 'bool circles_hit('

# A name is only a name, in the compiler's messages too.
# shellcheck disable=SC2016 # it is not to be expanded
for name in '-o x.c' 'it'\''s "$(touch ran)" \??-.C' '盒子.txt'; do
    { echo '#warning here'; cat right.c; } >"./$name"
    exits 0 try --headless -- "$name"
    contains out "$name:1:"
done
[ ! -e ran ] || fail 'a name was run as a command'

mkdir 'a folder'
cp right.c 'a folder/box.h'
echo '#error' >'a folder/stdbool.h'
printf '\357\273\277#include "box.h"\r\n/* caf\351 */' >'a folder/saved.c'
exits 0 try 'a folder/saved.c' --headless
echo 'int broken' >broken.c
exits 1 try broken.c --headless; contains out "the compiler's first error"
iconv -t UTF-16 right.c >wide.c
exits 1 try wide.c --headless; contains err 'Save it as UTF-8'
exits 1 try /dev/zero --headless; contains err '1 MiB'
exits 1 try absent.c; contains err 'carom --starter'
exits 1 try 'a folder'; contains err 'not a plain file'
exits 1 right.c --headless --stats; contains err 'carom try'
with CC=no-such-compiler exits 1 try right.c --headless --stats; contains err 'build-essential'
[ ! -s out ] || fail 'there was a verdict with no compiler'
with TMPDIR=/no/such/folder exits 1 try right.c --headless; contains err 'Set TMPDIR'

exits 2 try
exits 2 try right.c --headless --save scene.json
exits 2 --exercise aabb
exits 2 --starter box; contains err 'circle-box'
exits 0 rects --headless --save try
exits 0 try --headless --stats; contains out '"scene": "rects"'

is_tidy() {
    [ -z "$(ls temporary)" ]
}
is_tidy || fail "left behind: $(ls temporary)"

# The child and its own child hold a pipe open, so its reader ends only when both have gone.
mkfifo alive
{
    printf '#include <fcntl.h>\n#include <unistd.h>\n'
    sed 's/return true;/open("alive", O_WRONLY); fork(); creat("begun", 0600); for (;;) {}/' right.c
} >endless.c
for signal in TERM KILL; do
    rm -f begun
    timeout 60 cat alive &
    reader=$!
    "$carom" try endless.c --headless >out &
    started=$!
    soon test -e begun
    kill -s "$signal" "$started" || true
    wait "$started" || true
    [ "$signal" = KILL ] || is_tidy || fail "$signal left behind: $(ls temporary)"
    wait "$reader" || fail "a child outlived $signal"
    soon is_tidy
done
started=
