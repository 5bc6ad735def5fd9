#!/bin/sh
# The real window.
# shellcheck source=tests/e2e/display.sh
. "$(dirname "$0")/display.sh"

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
xdotool key ctrl+k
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

# draws X Y X Y
draws() {
    point "$1" "$2"
    xdotool mousedown 1
    point "$3" "$4"
    xdotool mouseup 1
}

# A scene of your own: build it, name it, run it, save it again and quit. The file holds the set-up throughout.
open_window
xdotool key ctrl+n
soon title_ends bounce
xdotool sleep 0.3 key r
draws 200 400 600 460
xdotool click 2 key g
draws 200 150 400 300
soon title_starts '* Carom'
xdotool key ctrl+s sleep 0.3 type 'lesson 1'
xdotool key Return
soon title_starts 'lesson 1.json'
for part in '"shape": "rect"' '"show": ["paused"]' '"rule": "exact"' '"step": 0' '"vx"'; do contains 'lesson 1.json' "$part"; done
mv 'lesson 1.json' set-up
xdotool key ctrl+b ctrl+r space sleep 0.5 key ctrl+r shift+l ctrl+s
soon test -e 'lesson 1.json'
cmp set-up 'lesson 1.json'
test -e carom-bounce-1.gif
contains carom-bounce-1.csv 'radius,mass'
xdotool key Escape
closes_cleanly
contains "$XDG_DATA_HOME/carom/choices.json" '"light": true'

# It opens from the list, and is still there after a visit to a lesson. D quits without saving.
open_window
xdotool key ctrl+o Return
soon title_starts 'lesson 1.json'
xdotool key 4
soon title_ends head-on
xdotool key 0 a
soon title_starts '* lesson 1.json'
xdotool key ctrl+z
soon title_starts 'lesson 1.json'
xdotool key a Escape d
closes_cleanly
cmp set-up 'lesson 1.json'

# A file on the command line is the document's, and Enter at the question saves to it.
open_window 'lesson 1.json'
xdotool key g Escape Return
closes_cleanly
contains 'lesson 1.json' '"gravity": [0, 100]'

# A round of edit, save and verdict. Keys are answered while the function hangs, and nothing is left behind.
mkdir temporary
TMPDIR=$scratch/temporary
export TMPDIR
open_window
xdotool key j sleep 0.3 key ctrl+m
soon title_starts 'carom-aabb-1.c - Carom - Wrong in'
sed 's/return false;/for (;;) {}/' carom-aabb-1.c >edited
mv edited carom-aabb-1.c
xdotool key 2
soon title_ends 'circles - No hit'
xdotool key shift+o Return
soon title_ends 'It hung'
echo '}' >>carom-aabb-1.c
soon title_ends 'It does not compile'
"$carom" --code aabb >carom-aabb-1.c
soon title_starts 'carom-aabb-1.c - Carom - No fault in'
xdotool key Escape
closes_cleanly
[ -z "$(ls temporary)" ] || fail "left behind: $(ls temporary)"

# A recording holds the field and its caption, whatever menu is open and however the window is resized.
open_window 1
xdotool key ctrl+r sleep 0.3 key m sleep 0.3 windowsize --sync "$window" 900 520 sleep 0.3 key ctrl+r
soon test -e carom-rects-1.gif
xdotool key ctrl+r sleep 0.3 key ctrl+r
soon test -e carom-rects-2.gif
file carom-rects-1.gif >out
contains out '1280 x 720'
# Nothing moved, so it is one picture: not much more than that of the smaller window.
[ "$(wc -c <carom-rects-1.gif)" -lt $(($(wc -c <carom-rects-2.gif) * 2)) ] || fail 'the menu was recorded'
kill "$app"
closes_cleanly

# Unsaved work outlasts a signal, which it does not keep waiting, and then a kill. A save removes its copy.
copy=$XDG_DATA_HOME/carom/unsaved-0.json
open_window 'lesson 1.json'
xdotool key g
soon title_starts '* lesson 1.json'
kill "$app"
closes_cleanly
open_window
xdotool key 0 g
soon grep -qF '"gravity": [0, 300]' "$copy"
kill -9 "$app"
wait "$app" || started=${started#* }
contains 'lesson 1.json' '"gravity": [0, 100]'
open_window 'lesson 1.json'
soon title_starts '* lesson 1.json'
xdotool key ctrl+s
soon test ! -e "$copy"
contains 'lesson 1.json' '"gravity": [0, 300]'
kill "$app"
closes_cleanly

# A dense X11 desktop.
xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 144'
open_window --size 800x500
xdotool getwindowgeometry "$window" >out
contains out 1200x750
kill "$app"
closes_cleanly
