# shellcheck shell=sh
# Sourced by each end-to-end script: a scratch folder to work in, and a few checks.
set -eu
# shellcheck disable=SC2034 # for the scripts
root=$(cd "$(dirname "$0")/../.." && pwd)
programs=$(cd "$1" && pwd)
carom=$programs/carom
scratch=$(mktemp -d)
started=
export LC_ALL=C.UTF-8
unset LANGUAGE DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

clean_up() {
    for process in $started; do kill "$process" 2>/dev/null || true; done
    rm -rf "$scratch"
}
trap clean_up EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# contains FILE TEXT
contains() {
    grep -qF -- "$2" "$1" || fail "$1 lacks '$2': $(head -c 600 "$1")"
}

# exits STATUS ARGUMENTS: runs carom, leaving what it printed in the files out and err.
exits() {
    wanted=$1
    shift
    status=0
    "$carom" "$@" >out 2>err || status=$?
    [ "$status" -eq "$wanted" ] || fail "carom $* exited with $status, not $wanted: $(cat err)"
}

# soon COMMAND: waits for it to succeed.
soon() {
    for _ in $(seq 600); do
        if "$@"; then return 0; fi
        sleep 0.05
    done
    fail "never true: $*"
}

# with NAME=VALUE COMMAND
with() (
    export "${1?}"
    shift
    "$@"
)

# The window remembers choices, and must not touch the person's own.
XDG_DATA_HOME=$scratch/data
export XDG_DATA_HOME
