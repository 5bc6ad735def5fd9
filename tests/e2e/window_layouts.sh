#!/bin/sh
# Other people's keyboards, and a small screen. Keys go by X's raw codes, since xdotool's names hide a layout.
SCREEN=1280x720
# shellcheck source=tests/e2e/display.sh
. "$(dirname "$0")/display.sh"

one=10 two=11 four=13 five=14 zero=19 alt_gr=108 shift=50 control=37 enter=36

# holding HELD KEY...
holding() {
    held=$1
    shift
    xdotool keydown "$held" key "$@" keyup "$held"
}

# Saves this moment, with the key in the place of K.
save_raw() {
    holding $control 45
    soon test -e "carom-$1-1.json"
    mv "carom-$1-1.json" saved
}

# LAYOUT, the key that its digits need held if any, and its ] with the key that that needs held
for row in "fr $shift 20 $alt_gr" "cz $shift 42 $alt_gr" "de - 18 $alt_gr" "ru - 35 -"; do
    # shellcheck disable=SC2086 # a list of words
    set -- $row
    setxkbmap "$1"
    open_window rects
    xdotool key $four
    soon title_ends head-on
    holding $shift $one
    soon title_ends 'rects - No hit'

    # The inspector's x, by I and Enter.
    xdotool key $five 65 27 31 $enter sleep 0.3
    if [ "$2" = - ]; then xdotool key $one $two $zero; else holding "$2" $one $two $zero; fi
    xdotool key $enter
    save_raw bounce
    contains saved '{"x": 120,'

    # U, J and the bracket lead to the step where the two balls meet. D drops the change above.
    xdotool key 30 40 65 27 44
    if [ "$4" = - ]; then xdotool key "$3"; else holding "$4" "$3"; fi
    save_raw bounce
    contains saved '"step": 52,'
    contains saved '"gravity": [0, 0]'
    kill "$app"
    closes_cleanly
done

# LAYOUT, and the keys of its ], its [, its J, its K and its R. Before the first step, [ has nowhere to go.
for row in 'br 51 35 44 45 27' 'jp 51 35 44 45 27' 'us(dvorak) 21 20 54 55 32' 'latam 51 48 44 45 27'; do
    # shellcheck disable=SC2086 # a list of words
    set -- $row
    setxkbmap "$1"
    open_window sticking
    xdotool key 65 "$6" "$4"
    for press in "$3 0" "$2 52"; do
        xdotool key "${press% *}"
        holding $control "$5"
        soon test -e carom-bounce-1.json
        mv carom-bounce-1.json saved
        contains saved "\"step\": ${press#* },"
    done
    kill "$app"
    closes_cleanly
done

# The French full stop steps, and the keypad works with NumLock on.
setxkbmap fr
open_window rects
xdotool key Num_Lock 89
soon title_ends boxes
xdotool key 65 27
holding $shift 59 59
save_raw boxes
contains saved '"step": 2,'

# The window is all on the screen, with room for a title bar either way.
eval "$(xdotool getwindowgeometry --shell "$window")"
if [ "$Y" -lt 24 ] || [ $((Y + HEIGHT)) -gt 696 ]; then fail "the window is $HEIGHT high, at $Y"; fi
kill "$app"
closes_cleanly
