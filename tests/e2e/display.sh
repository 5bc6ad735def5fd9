# shellcheck shell=sh
# A display of its own, and the real window on it, driven by xdotool. SCREEN may give its size.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"
export ASAN_OPTIONS=detect_leaks=0 # the graphics and D-Bus libraries keep a few blocks

Xvfb -displayfd 3 -screen 0 "${SCREEN:-1600x1000}x24" -nolisten tcp -noreset 3>display 2>xvfb.log &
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

title_starts() {
    case $(xdotool getwindowname "$window") in "$1"*) ;; *) return 1 ;; esac
}

title_ends() {
    case $(xdotool getwindowname "$window") in *"$1") ;; *) return 1 ;; esac
}

point() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.05
}

# Saves this moment, as the file saved.
save() {
    xdotool key ctrl+k
    soon test -e "carom-$1-1.json"
    mv "carom-$1-1.json" saved
}
