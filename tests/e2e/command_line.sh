#!/bin/sh
# Flags, exit statuses and files, through the real program.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"

exits 0 --help; contains out --broad-phase
exits 0 --version; contains out 'carom 1.'

# misuse TEXT ARGUMENTS
misuse() {
    text=$1
    shift
    exits 2 "$@"
    contains err "$text"
}
misuse 'The nearest is --steps' --stpes 3
misuse 'needs a value' --headless --steps
misuse 'whole number' --headless --steps -1
misuse 'whole number' --headless --steps 0x10
misuse 'one of reverse, offset' bounce --rule best
misuse 'Add --headless' --steps 3
misuse '800x500' --size 10x10
misuse 'no scene, example or file' bouncy
misuse 'does not apply to the rects scene' --balls 3 --headless --steps 1
misuse '5,000' bounce --balls 5001 --headless --steps 1
misuse 'from 0 to 1000000' swarm --balls 1000001 --headless --steps 1
misuse 'standard output' --headless --steps 1 --stats --save -
misuse 'query needs a FILE' query

exits 1 missing.json --headless --steps 1; contains err 'Cannot read missing.json'
exits 1 ./ --headless --steps 1; contains err 'Cannot read'
exits 1 --headless --steps 1 --font /dev/null; contains err 'cannot be opened as a font'
exits 1 --headless --steps 1 --save no/folder.json; contains err 'Cannot write no/folder.json'
head -c 70000000 /dev/zero | exits 1 query -; contains err '64 MiB'
with ASAN_OPTIONS=detect_leaks=0 exits 1; contains err --headless

echo '[{"step": 0, "pointer": [135, 40]}]' | exits 0 1 --headless --steps 1 --input - --stats; contains out '"hit": true'
exits 0 boxes --headless --steps 20000 --stats; contains out '"game_over": true'
echo '{"scene": 5, "balls": [{"vx": 120}]}' | exits 0 - --headless --steps 60 --stats; contains out '"collisions": 0, "wall_hits": 1'
exits 0 5 --headless --steps=9 --stats; contains out '"pair_tests": 28'
cp out seed-1
exits 0 bounce --seed 1 --headless --steps 9 --stats
cmp out seed-1
exits 0 bounce --seed 2 --headless --steps 9 --stats
if cmp -s out seed-1; then fail 'the seed changes nothing'; fi
echo '[{"a": {"shape": "circle", "x": 60, "y": 40, "radius": 16}, "b": {"shape": "rect", "x": 20, "y": 52, "width": 90, "height": 30}}]' |
    exits 0 query -; contains out '"relation": "overlapping", "distance": -4, "normal": [0, 1], "point": [60, 54]'

# A run in two halves saves the same bytes as a whole one, under a name with spaces and Chinese.
exits 0 pile --headless --steps 80 --save whole.json
exits 0 pile --headless --steps 60 --save '一堆 球.json'
exits 0 '一堆 球.json' --headless --steps 20 --save '一堆 球.json'
cmp whole.json '一堆 球.json'
exits 0 whole.json --rule impulse --balls 3 --headless --steps 1 --stats; contains out '"rule": "impulse", "balls": 3'

exits 0 head-on --headless --steps 62 --trace trace.csv
contains trace.csv 'step,time,ball,x,y,vx,vy'
contains trace.csv '30,0.5,1,210,100,-120,0'
[ "$(wc -l <trace.csv)" -eq 125 ] || fail 'the trace has the wrong number of rows'
with LC_ALL=de_DE.UTF-8 exits 0 head-on --headless --steps 62 --trace -
cmp out trace.csv

exits 0 swarm --headless --steps 1 --size 900x600 --screenshot shot.png
file shot.png >out; contains out '900 x 600'
with LC_ALL=zh_CN.UTF-8 exits 1 missing.json --headless --steps 1; contains err '无法读取'
echo '<fontconfig></fontconfig>' >none.conf
with FONTCONFIG_FILE="$scratch/none.conf" exits 0 --lang zh --headless --screenshot shot.png; contains err 'fonts-wqy-microhei'

# A full disk, and then a kill, each leave the old file as it was and nothing beside it.
echo old >kept
(ulimit -f 8; exits 1 swarm --headless --steps 1 --save kept); contains err 'Cannot write'
exits 1 5 --headless --steps 1000000000 --trace /dev/full; contains err 'No space left'
"$carom" swarm --headless --steps 1000000000 --trace kept &
started=$!
soon test -s kept.part0
kill "$started"
if wait "$started"; then fail 'a killed run reported success'; fi
started=
[ "$(cat kept) $(echo kept*)" = 'old kept' ] || fail 'the old file did not survive alone'

# A second of recording is twenty frames of five hundredths each.
exits 0 5 --headless --steps 60 --size 800x500 --record run.gif
frames=$(od -An -v -tx1 run.gif | tr -d '\n' | grep -o '21 f9 04 05 05 00 ff 00' | wc -l)
[ "$frames" -eq 20 ] || fail "the recording has $frames frames"

# Output paths: a stream is added to, a link is followed, and a private file stays private.
echo earlier >log
"$carom" 5 --headless --steps 1 --trace /dev/stdout >>log
contains log earlier
contains log 'step,time'
ln -s target.json dangling.json
exits 0 5 --headless --save dangling.json
if [ ! -L dangling.json ] || [ -n "$(find target.json -perm -o=w)" ]; then fail 'a dangling link was replaced'; fi
exits 0 5 --headless --save "$(printf '%0252d' 0)"
chmod 600 target.json
for signal in HUP TERM; do
    "$carom" 5 --headless --steps 1000000000 --trace target.json &
    started=$!
    soon test -s target.json.part0
    [ -n "$(find target.json.part0 -perm 600)" ] || fail 'the temporary file is not private'
    kill -s $signal "$started" "$started"
    wait "$started" || true
    [ ! -e target.json.part0 ] || fail "$signal left the temporary file"
done
started=

with LANGUAGE=fr:zh_CN:en exits 1 ./absent.json
contains err 无法
echo '{"scene": "head-on", "restitution": 0.5}' >ignored.json
exits 0 ignored.json --headless --steps 1
contains err 'ignore gravity and restitution'

for task in --help --version '--code aabb' '--starter aabb'; do
    # shellcheck disable=SC2086 # an option and its value
    if [ -w /dev/full ] && "$carom" $task >/dev/full 2>err; then fail "$task did not notice a full disk"; fi
done
