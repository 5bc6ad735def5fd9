#!/bin/sh
# The real window under a Wayland compositor at scale 2: twice the pixels each way, for the same size on screen.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"
export ASAN_OPTIONS=detect_leaks=0 XDG_RUNTIME_DIR="$scratch/run" WLR_BACKENDS=headless WLR_RENDERER=pixman

mkdir -m 700 run
printf '%s\n' 'output * mode 2560x1600 scale 2' 'for_window [title=".*"] floating enable' 'xwayland disable' >run/config
as_user=
if [ "$(id -u)" -eq 0 ]; then # sway will not run as root
    chmod 711 .
    chown -R nobody run
    as_user='setpriv --reuid=nobody --regid=nogroup --clear-groups'
fi
$as_user sway --config run/config >sway.log 2>&1 &
started=$!
soon test -S run/wayland-1

echo '[{"step": 90, "key": "f12"}, {"step": 91, "key": "escape"}]' >script
WAYLAND_DISPLAY=wayland-1 SDL_VIDEODRIVER=wayland timeout 120 "$carom" 5 --size 900x560 --input script
file carom-bounce-1.png >out
contains out '1800 x 1120'
