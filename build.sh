#!/bin/sh
# Sets up the pinned tools in .venv/, then hands over to Python. Try ./build.sh --help.
set -eu
root=$(cd "$(dirname "$0")" && pwd)
bin=$root/.venv/bin

fail() {
    echo "error: $1" >&2
    exit 1
}

is_python_314() {
    "$1" -c 'import sys; sys.exit(sys.version_info[:2] != (3, 14))' 2>/dev/null
}

make_venv() {
    for python in python3.14 python3 python /usr/local/bin/python3.14 /usr/bin/python3.14; do
        if is_python_314 "$python"; then
            "$python" -m venv --clear "$root/.venv" >/dev/null && return
            rm -r "$root/.venv"
            fail "$python could not make .venv/. On Debian or Ubuntu, install python3.14-venv."
        fi
    done
    fail "Python 3.14 was not found. Install it from https://www.python.org/downloads/."
}

# once NAME COMMAND...: runs the command unless it has already succeeded with these locks.
once() {
    stamp=$root/.venv/installed-$1
    inputs="$root $(cat "$root"/locks/*.txt "$root/pyproject.toml" | cksum)"
    [ "$(cat "$stamp" 2>/dev/null)" = "$inputs" ] && return
    echo "Setting up .venv/: $1" >&2
    shift
    "$@" >"$stamp.log" 2>&1 ||
        fail "Installing Python packages failed. Check the network, or read $stamp.log."
    echo "$inputs" >"$stamp"
}

install() {
    "$bin/python" -m uv pip install --python "$bin/python" "$@"
}

is_python_314 "$bin/python" || make_venv
once uv "$bin/python" -m pip install --require-hashes -r "$root/locks/installer.txt"
once tools install --require-hashes -r "$root/locks/build.txt"
once project install --no-deps --no-build-isolation --editable "$root"

export POCKET_ARCADE_PROJECT="$root"
case ${1-} in
test | bench)
    once test-tools install --require-hashes -r "$root/locks/dev.txt"
    if [ "$1" = test ]; then module=pytest; else module=bench; fi
    shift
    unset POCKET_ARCADE_PROJECT
    cd "$root"
    exec "$bin/python" -m "$module" "$@"
    ;;
-h | --help)
    "$bin/pocket-arcade" build --help
    printf '\nAlso: ./build.sh serve, ./build.sh test, ./build.sh bench\n'
    ;;
--version) exec "$bin/pocket-arcade" --version ;;
"" | -*) exec "$bin/pocket-arcade" build "$@" ;;
*) exec "$bin/pocket-arcade" "$@" ;;
esac
