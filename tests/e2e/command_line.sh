#!/bin/sh
# Flags, exit statuses and files, through the real program.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"

exits 0 --help
for part in 'Usage: carom' 'digits: rects, circles' 'billiards' 'Exercises: aabb, circles' 'Exit status' \
    '  --broad-phase NAME    pairs' '  --help                print this'; do
    contains out "$part"
done
exits 0 --version; contains out 'carom 2.'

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
misuse 'query takes one FILE, and no option --stats' query a.json --stats
misuse '"b" is one name too many: "a"' a b
misuse 'one name too many' try a.c b.c
misuse 'one name too many' query try a.c
misuse '--stats takes no value' --stats=yes
misuse '--save needs a value: --save FILE' --save --headless
misuse '--headless needs --steps' --headless
misuse 'two outputs name the same file' --headless --save a --record a
misuse 'cannot both come from standard input' - --input -
misuse 'one of aabb' --code nothing
misuse 'must be one of en, zh.' --lang fr
for steps in '' 1.5 1e 2e9; do misuse 'whole number from 0 to 1000000000' --headless --steps "$steps"; done
for size in 800 800x 799x500 800x499 8193x500 800x8193 800ex500 800x500x1; do
    misuse WIDTHxHEIGHT --size $size
done
for option in --trace=a --rule=reverse --balls=0 --broad-phase=pairs; do
    misuse "${option%=*} is for a scene" try a.c $option
done
misuse '--trace needs moving balls' rects --headless --steps 1 --trace a
misuse '--broad-phase does not apply' rects --headless --steps 1 --broad-phase grid
misuse '--rule does not apply' rects --headless --steps 1 --rule exact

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

# Queries: the answers are a list, one to a line, and a bad question leaves none at all.
ball='"a": {"shape": "circle", "x": 0, "y": 0, "radius": 1}'
wall='{"shape": "rect", "x": 5, "y": -5, "width": 2, "height": 10}'
echo '[]' | exits 0 query -; [ "$(cat out)" = '[]' ] || fail 'no questions have an answer'
echo "[{$ball, \"b\": [], \"colour\": 1}, {$ball, \"b\": $wall, \"move\": [8, 0]},
       {$ball, \"b\": [$wall], \"move\": [8, 0]}, {$ball, \"b\": [], \"slide\": [1, 0], \"times\": 3}]" | exits 0 query -
cat >wanted <<'END'
[{"relation": "apart"},
 {"hit": true, "time": 0.5, "normal": [1, 0], "point": [5, 0]},
 {"hit": true, "time": 0.5, "normal": [1, 0], "point": [5, 0], "index": 0},
 {"moved": [3, 0], "stuck": false}]
END
cmp out wanted
[ "$(grep -c 'unknown key \[0\].colour' err)" -eq 1 ] || fail 'an unknown key was not told of once'
echo "[{$ball, \"b\": []}, {$ball, \"b\": [], \"move\": [1, 0], \"turn\": 9}]" | exits 1 query -
contains err '[1].turn: this question has "move" too'
[ ! -s out ] || fail 'a bad file got answers'
echo '{"scene": 1, "a": 0, "b": 0, "c": 0, "d": 0, "e": 0, "f": 0}' | exits 0 - --headless --steps 1
contains err 'unknown key d'; contains err '2 more warnings'

# Scripts: a paused step is neither counted nor traced, and whatever is wrong is said.
echo '[{"step": 2, "key": "space", "why": 1}, {"step": 5, "key": "r"}, {"step": 9, "key": "r"}, {"step": 9, "key": "r"}]' |
    exits 0 head-on --headless --steps 4 --input - --stats --trace trace.csv
contains out '"steps": 2,'; contains err '3 of the scripted events came at step 4'; contains err 'unknown key [0].why'
[ "$(wc -l <trace.csv)" -eq 5 ] || fail 'a paused step was traced'
echo '[{"step": 0, "button": "left"}]' | exits 1 --headless --steps 1 --input - --save never.json
contains err 'one of down, up, other'
echo '[{"step": 0, "pointer": [200, 100], "button": "down"}, {"step": 0, "button": "up"}, {"step": 1, "key": ","}]' >script.json
echo '{"scene": 5, "width": 400, "height": 300, "balls": []}' | exits 0 - --headless --steps 2 --input script.json --stats
contains out '"balls": 1,'
[ ! -s err ] || fail "a sound run complained: $(cat err)"
exits 1 5 --headless --steps 1 --screenshot no/shot.png --save never.json; contains err 'Cannot write no/shot.png'
exits 1 5 --headless --steps 1 --record no/run.gif --save never.json; contains err 'Cannot write no/run.gif'
exits 1 5 --headless --steps 1 --trace no/trace.csv --save never.json; contains err 'Cannot write no/trace.csv'
[ "$(echo never*)" = 'never*' ] || fail 'a run that failed left a file'
exits 0 galton --headless --steps 1 --stats; contains out '"obstacle_hits": 0, "counters": {"bins": [0'
# Two balls of mass 1 pass at 30 each way, in a counter of area 10,000: kT is 450, and P = n kT.
echo '{"scene": 5, "balls": [{"x": 50, "y": 20, "vx": 30}, {"x": 50, "y": 70, "vx": -30}],
       "counters": [{"name": "box", "x": 0, "y": 0, "width": 100, "height": 100}]}' | exits 0 - --headless --steps 60 --stats
contains out '"gauges": {"box": {"temperature": 450, "pressure": 0.09}}'
# A ball takes half a second to clear the mouth.
emitter='"scene": 5, "width": 400, "balls": [], "emitters": [{"x": 20, "y": 50, "vx": 20, "radius": 5'
echo "{$emitter, \"rate\": 20}]}" | exits 0 - --headless --steps 600
grep -Eq 'emitters\[0\] gave only (1\.9[0-9]*|2(\.0[0-9]*)?) of 20 balls a second' err || fail "the warning is $(cat err)"
echo "{$emitter, \"rate\": 1}]}" | exits 0 - --headless --steps 600
[ ! -s err ] || fail "a sound run complained: $(cat err)"
exits 0 head-on --headless --stats
[ "$(wc -l <out) $(grep -c 'obstacle_hits\|counters\|gauges' out)" = '1 0' ] || fail "the figures are $(cat out)"
echo '[{"step": 3, "key": ","}, {"step": 3, "key": "ctrl+k"}]' | exits 0 head-on --headless --steps 4 --input -
contains carom-head-on-1.json '"step": 2'
[ ! -s err ] || fail "good news went to standard error: $(cat err)"
echo '[{"step": 0, "pointer": [1, 1], "wheel": 3}, {"step": 0, "key": "space"}]' >script.json
exits 0 swarm --headless --size 800x500 --balls 100 --screenshot near.png --steps 1 --input script.json
echo '[{"step": 0, "pointer": [1, 1]}, {"step": 0, "key": "space"}]' >script.json
exits 0 swarm --headless --size 800x500 --balls 100 --screenshot whole.png --steps 1 --input script.json
if cmp -s near.png whole.png; then fail "a script's wheel did nothing"; fi
echo '{"scene": 5, "rule": "exact", "width": 1e9, "height": 1e9, "gravity": [1e9, 0], "balls": [{"vx": 1e9}]}' |
    exits 1 - --headless --steps 1 --save fast.json --trace fast.csv
contains err 'Not saved'
[ "$(echo fast*)" = 'fast*' ] || fail 'a refused save left a file'

# A ball that would cross the field a billion times a second cuts its steps short, under `exact` and in its pane. Once
# the scene's time is up it takes no steps, and so has none cut.
narrow='"scene": 5, "width": 21, "height": 100, "balls": [{"radius": 10, "vx": 1e9}]'
echo "{$narrow, \"duration\": 0.025}" | exits 0 - --headless --steps 5 --stats
contains out '"steps_cut_short": 2'; contains err 'warning: 2 of 5 steps were cut short'
echo "{$narrow, \"rule\": \"offset\", \"compare\": true}" | exits 0 - --headless --steps 1
contains err 'warning: 1 of 1 steps were cut short'
echo "{\"scene\": 5, \"balls\": [$(yes '{},' | head -n 2000)]}" | exits 0 - --headless --steps 1
contains err 'warning: in 1 of 1 steps, some balls were heaped'
exits 0 pile --headless --steps 5 --stats; contains out '"steps_cut_short": 0'
[ ! -s err ] || fail "a sound run complained: $(cat err)"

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
exits 0 5 --headless --steps 0 --size 800x500 --record still.gif
file still.gif >out; contains out '800 x 500'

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
echo '{"scene": "head-on", "rule": "reverse", "restitution": 0.5}' >ignored.json
exits 0 ignored.json --headless --steps 1
contains err 'ignore gravity and restitution'

for task in --help --version '--code aabb' '--starter aabb'; do
    # shellcheck disable=SC2086 # an option and its value
    if [ -w /dev/full ] && "$carom" $task >/dev/full 2>err; then fail "$task did not notice a full disk"; fi
done

# A script's saves go to new files, even when it names itself or its scene.
mkdir scripted
cd scripted
echo '{"scene": "bounce"}' >a.json
echo '[{"step": 0, "key": "g"}, {"step": 0, "key": "ctrl+s"}, {"step": 1, "key": "ctrl+shift+s"}, {"step": 1, "key": "b"},
       {"step": 1, "key": "enter"}, {"step": 1, "key": "enter"}]' >b.json
cat a.json b.json >before
"$carom" a.json --headless --steps 2 --input b.json
cat a.json b.json | cmp before -
contains carom-bounce-1.json '"gravity": [0, 100]'
contains carom-bounce-2.json '"step": 0'
