#!/bin/sh
# The real window, on a display of its own, driven by xdotool.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"
export ASAN_OPTIONS=detect_leaks=0 # the graphics and D-Bus libraries keep a few blocks

Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp -noreset 3>display 2>xvfb.log &
started=$!
soon test -s display
DISPLAY=:$(cat display)
export DISPLAY

open_window() {
    xdotool mousemove 0 0
    "$carom" --seed 1 "$@" &
    app=$!
    started="$app $started"
    window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$app")
    timeout 60 xdotool windowfocus --sync "$window"
}

closes_cleanly() {
    wait "$app" || fail "the program exited with $?"
    started=${started#* }
}

title_ends() {
    case $(xdotool getwindowname "$window") in *"$1") ;; *) return 1 ;; esac
}

point() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.05
}

# Saves the scene with Ctrl+S, as the file saved.
save() {
    xdotool key ctrl+s
    soon test -e "carom-$1-1.json"
    mv "carom-$1-1.json" saved
}

open_window --save last.json
soon title_ends 'rects - No hit'
digit=0
for name in 'rects - No hit' 'circles - No hit' boxes head-on bounce drag tunnel swarm level; do
    digit=$((digit + 1))
    xdotool key "$digit"
    soon title_ends "$name"
done

# A held arrow runs the player over the tiles and the hill, to the first pickup.
xdotool keydown Right
has_a_pickup() {
    sleep 0.3
    save level
    ! grep -q '"collected": 0' saved
}
soon has_a_pickup
xdotool keyup Right

# At 1280 x 720 the middle of the field is at 468, 360.
xdotool key 2
soon title_ends 'circles - No hit'
point 468 360
soon title_ends 'circles - Hit'
xdotool mousedown 1
point 700 500
xdotool mouseup 1
soon title_ends 'circles - No hit'
point 690 490
soon title_ends 'circles - Hit'
xdotool click 4 click 4
save circles
contains saved '"following_radius": 24'
xdotool key l
soon title_ends '撞上了'
xdotool key l

# The tabs can be clicked. A held arrow repeats until the box is at the border.
point 320 23
xdotool click 1
soon title_ends boxes
xdotool key space r keydown Left
at_left_border() {
    sleep 0.2
    save boxes
    grep -q '"x": 0,' saved
}
soon at_left_border
xdotool keyup Left key Right Right Down
save boxes
contains saved '"x": 20, "y": 5,'

# A save never overwrites.
echo mine >carom-boxes-1.json
xdotool key ctrl+s
soon test -e carom-boxes-2.json
contains carom-boxes-1.json mine

timeout 60 xdotool windowsize --sync "$window" 900 520 sleep 0.5 key F12
soon test -e carom-boxes-1.png
file carom-boxes-1.png >out
contains out '900 x 520'

# Esc closes the help first, and then the program.
xdotool key h Escape 7
soon title_ends tunnel
xdotool key Escape
closes_cleanly
contains last.json '"scene": "tunnel"'

# A whole build: draw, give it a title, save it under a name, and open it again in a new run.
open_window 5
xdotool key ctrl+e sleep 0.3 key r
point 200 400
xdotool mousedown 1
point 600 460
xdotool mouseup 1 click 2 key Escape Escape
title_starts() {
    case $(xdotool getwindowname "$window") in "$1"*) ;; *) return 1 ;; esac
}
soon title_starts '*'
xdotool key ctrl+shift+s sleep 0.3 type 'lesson 1'
xdotool key Return
soon test -e 'lesson 1.json'
contains 'lesson 1.json' '"shape": "rect"'
contains 'lesson 1.json' '"show": ["paused"]'
xdotool key ctrl+b ctrl+r space sleep 0.5 key ctrl+r shift+l
soon test -e carom-bounce-1.gif
contains carom-bounce-1.csv 'radius,mass'
xdotool key Escape
closes_cleanly
contains "$XDG_DATA_HOME/carom/choices.json" '"light": true'
open_window
xdotool key ctrl+o Return
soon title_ends bounce
save bounce
contains saved '"shape": "rect"'
xdotool key a Escape sleep 0.3 key Return
closes_cleanly

# By raw key code: on a French layout the number row needs no Shift, and the keypad works with NumLock on.
setxkbmap fr
open_window
xdotool key 13
soon title_ends head-on
xdotool key Num_Lock 89
soon title_ends boxes
xdotool key 15 shift+13 # the minus, and then a shifted 4
soon title_ends head-on
kill "$app"
closes_cleanly

# A dense X11 desktop.
xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 144'
open_window --size 800x500
xdotool getwindowgeometry "$window" >out
contains out 1200x750
kill "$app"
closes_cleanly
