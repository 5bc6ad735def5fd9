#!/bin/sh
# carom try with no window: its output, files as people name and save them, and what it leaves behind.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"
mkdir temporary
TMPDIR=$scratch/temporary
export TMPDIR
unset CC CXX

"$carom" --starter aabb >mine.c
exits 1 try mine.c --headless --stats
for part in '"exercise": "aabb"' '"verdict": "wrong"' '"arguments": [[1, 0, 3, 2], [0, 1, 2, 3]]' \
    '"expected": true' '"got": false' '"reading": "boxes_hit is given a box' \
    '"hint": "These overlap, and yours says they do not."'; do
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
for name in '-o x.c' 'it'\''s "$(touch ran)" \??-.C' '盒子.c'; do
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
echo '#error the shared folder was searched' >temporary/above.h
cp right.c above.h
echo '#include "../above.h"' >'a folder/below.c'
exits 0 try 'a folder/below.c' --headless
rm temporary/above.h
exits 2 --code aabb --language py
printf 'def hit(a, b):\n    print("盒子")\n    return a.r > b.r\n' >prints.py
with PYTHONUTF8=0 with PYTHONIOENCODING=ascii exits 1 try prints.py --headless
for part in 'Wrong in' '盒子'; do contains out "$part"; done
echo 'int broken' >broken.c
exits 1 try broken.c --headless; contains out "the compiler's first error"
iconv -t UTF-16 right.c >wide.c
exits 1 try wide.c --headless; contains err 'Save it as UTF-8'
cp right.c right.txt
exits 1 try right.txt --headless; contains err '.c, .cpp, .cc, .cxx, .js, .py'
exits 0 try right.txt --headless --language c
exits 1 try /dev/zero --headless; contains err '1 MiB'
exits 1 try absent.c; contains err 'carom --starter'
exits 1 try 'a folder'; contains err 'not a plain file'
exits 1 right.c --headless --stats; contains err 'carom try'
with CC=no-such-compiler exits 1 try right.c --headless --stats; contains err 'build-essential'
[ ! -s out ] || fail 'there was a verdict with no compiler'
with TMPDIR=/no/such/folder exits 1 try right.c --headless; contains err 'Set TMPDIR'

mkdir empty
for row in cpp:g++ js:nodejs py:python3; do
    language=${row%:*}
    "$carom" --starter circles --language "$language" >"mine.$language"
    exits 1 try - --headless --language "$language" <"mine.$language"; contains out 'circles: Wrong in'
    with PATH="$scratch/empty" exits 1 try "mine.$language" --headless --stats
    contains err "Install it: on Debian it is in the package ${row#*:}."
    [ ! -s out ] || fail "there was a verdict with no tool for $language"
done

cat >two.py <<'END'
def near(a, b): return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.r + b.r) ** 2
def far(a, b): return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 > (a.r + b.r) ** 2
END
exits 1 try two.py --headless --stats --exercise circles; contains out '"verdict": "no-function"'
exits 0 try two.py --headless --stats --exercise circles --function near; contains out '"tried": 10000'

# The compiler's messages are read, so it must speak English whatever the person does.
cat >compiler <<'END'
echo "$LC_ALL" >>locales
exec cc "$@"
END
with CC='sh compiler' exits 0 try right.c --headless
[ "$(sort -u locales)" = C ] || fail "the compiler had the locales $(cat locales)"

# A limit of one byte keeps a crash from the desktop's crash reporter. It cannot be set if the hard one is 0.
{
    printf '#include <stdio.h>\n#include <sys/resource.h>\n'
    sed 's/if (a.left > b.right)/struct rlimit r; getrlimit(RLIMIT_CORE, \&r); \
        puts(r.rlim_cur == (r.rlim_max > 0) ? "no dump" : "a dump"); &/' right.c
} >cores.c
exits 0 try cores.c --headless; contains out 'no dump'

# Starvation, made certain: early on the function stops Carom, and neither runs for longer than any of the
# time limits. The second file is wrong only for large boxes, which come later.
cat - right.c >starved.c <<'END'
#include <signal.h>
#include <unistd.h>
static void starve(void) {
    if (unlink("hungry") == 0 && kill(getppid(), SIGSTOP) == 0) {
        usleep(2500000);
        kill(getppid(), SIGCONT);
        usleep(50000); /* Carom gets its turn first */
    }
}
END
for row in 'right:true' 'wrong:a.right - a.left < 90'; do
    sed "s/return true;/starve(); return ${row#*:};/" starved.c >busy.c
    touch hungry
    "$carom" try busy.c --headless --stats >out || true
    [ ! -e hungry ] || fail 'it was not starved'
    contains out "\"verdict\": \"${row%:*}\""
    [ "${row%:*}" = wrong ] || contains out '"tried": 10000'
done

exits 2 try
exits 2 try right.c --language rust; contains err 'c, cpp, js, py'
exits 2 --function hit
exits 2 try right.c --headless --save scene.json
exits 2 --exercise aabb
exits 2 --starter box; contains err 'circle-box'
exits 0 rects --headless --save try
exits 0 try --headless --stats; contains out '"scene": "rects"'

is_tidy() {
    [ -z "$(ls temporary)" ]
}
is_tidy || fail "left behind: $(ls temporary)"

# The child and its own children hold a pipe open, so its reader ends only when all have gone. One of those has a
# session of its own.
mkfifo alive
{
    printf '#include <fcntl.h>\n#include <unistd.h>\n'
    sed 's/return true;/open("alive", O_WRONLY); \
        if (fork() \&\& !fork()) { setsid(); creat("begun", 0600); } alarm(100); for (;;) {}/' right.c
} >endless.c
cat >endless.js <<'END'
function circles_hit(a, b) {
    const fs = require('fs');
    const stdio = ['ignore', fs.openSync('alive', 'w'), 'ignore'];
    for (const detached of [false, true])
        require('child_process').spawn('sleep', ['100'], {stdio, detached});
    fs.writeFileSync('begun', '');
    for (;;) {}
}
END
cat >endless.py <<'END'
import subprocess
def circles_hit(a, b):
    alive = open("alive", "w")
    for detached in (False, True):
        subprocess.Popen(["sleep", "100"], stdout=alive, start_new_session=detached)
    open("begun", "w").close()
    while True:
        pass
END
for file in endless.c endless.js endless.py; do
    for signal in TERM KILL; do
        rm -f begun
        timeout 60 cat alive &
        reader=$!
        "$carom" try "$file" --headless >out &
        started=$!
        soon test -e begun
        kill -s "$signal" "$started" || true
        wait "$started" || true
        [ "$signal" = KILL ] || is_tidy || fail "$signal left behind: $(ls temporary)"
        wait "$reader" || fail "a child of $file outlived $signal"
        soon is_tidy
    done
done
started=
