#!/bin/sh
# Remakes every picture in this folder with the program given. Run it through ./dev pictures.
set -eu
carom=$1
cd "$(dirname "$0")"

# picture NAME SCENE STEPS EVENTS [OPTIONS]. An event is STEP:KEY, STEP:X,Y for the pointer, or STEP:down! or STEP:up! for its button.
picture() {
    name=$1 scene=$2 steps=$3 events=$4
    shift 4
    script=
    for event in $events; do
        case ${event#*:} in
        down! | up!) what="\"button\": \"$(echo "${event#*:}" | tr -d !)\"" ;;
        *,*) what="\"pointer\": [${event#*:}]" ;;
        *) what="\"key\": \"${event#*:}\"" ;;
        esac
        script="$script${script:+,}{\"step\": ${event%%:*}, $what}"
    done
    echo "[$script]" | "$carom" "$scene" --headless --steps "$steps" --input - --lang en --screenshot "$name.png" "$@"
}

# Climbs the ladder of counts with one broad phase, a few steps on each rung.
climb() {
    for rung in $(seq 0 "$2"); do
        printf '%s:up ' $(($1 + 6 * rung))
    done
}

descend() {
    for _ in $(seq "$2"); do printf '%s:down ' "$1"; done
}

# Twenty steps of the scene to each one of the recording.
time_lapse() {
    for step in $(seq 431 589); do
        for _ in $(seq 20); do printf '%s:. ' "$step"; done
    done
}

picture rects rects 1 0:88,52
picture circles circles 1 0:132,54
picture boxes boxes 1850 0:a
picture head-on head-on 200 '0:tab 0:tab 0:tab 0:q 0:down 0:down 0:down 0:down 0:down 0:down 0:n'
picture compare bounce 780 0:c --balls 16 --seed 4
picture pile pile 420 '0:p 0:k'
picture drag drag 9 '0:down 1:down 2:down 3:right 4:down 5:down'
picture tunnel tunnel 900 ''
picture swarm swarm 420 "0:tab $(climb 0 10) $(descend 70 11) 70:tab $(climb 70 13) $(descend 160 14) 160:tab $(climb 160 17)" --balls 2
picture level level 130 "0:s $(seq -f %g:right 0 129)"
picture galton galton 3500 ''
picture code sticking 152 '151:j 151:]'

echo '[{"step": 0, "pointer": [62.5, 75], "button": "down"}, {"step": 0, "pointer": [91, 34], "button": "up"}]' |
    "$carom" try ../examples/game.js --headless --steps 1 --input - --lang en --screenshot try.png | grep -q 'Wrong in'

picture editor galton 1 '0:ctrl+e 0:8,210 0:down! 0:up!'
picture carom sticking 590 "131:j 170:] 260:y 320:j 320:space 400:o $(yes 400:right | head -n 10) 430:enter $(time_lapse)" --size 800x500 --record carom.gif
rm carom.png

# The tour prints each listing, in the block that follows its name.
awk -v carom="$carom" '
    /^```/ && skipping { skipping = 0 }
    !skipping { print }
    /^```c$/ { command = carom " --code " name; while ((command | getline line) > 0) print line; skipping = 1 }
    /^`carom --code / { name = $3; sub(/`.*/, "", name) }' ../tour.md >../tour.new
mv ../tour.new ../tour.md
