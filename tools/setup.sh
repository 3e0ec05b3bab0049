# Shared by tools/play and tools/test. Run from the project's folder.

# need_system PACKAGE...: on a Debian-like machine, install what is missing or say how to.
need_system() {
    command -v dpkg-query >/dev/null || return 0
    missing=""
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    if [ "$(id -u)" != 0 ]; then
        echo "Some system packages are missing. Run this, then try again:" >&2
        echo "  sudo apt-get update && sudo apt-get install -y$missing" >&2
        exit 2
    fi
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
}

GRAPHICS="libgl1 libglx-mesa0 libgl1-mesa-dri libglu1-mesa libx11-6 libfontconfig1"

# make_venv FOLDER REQUIREMENT [PIP_OPTION]: made once, and again whenever the requirements change.
make_venv() {
    stamp="$(pwd; cat pyproject.toml constraints.txt | cksum)"
    [ "$(cat "$1/stamp" 2>/dev/null)" != "$stamp" ] || return 0
    for python in ${PYTHON:-python3 python3.13 python3.12 python3.11} ""; do
        if [ -z "$python" ]; then
            echo "Jellynaut needs Python 3.11, 3.12 or 3.13. Set PYTHON to one of them." >&2
            exit 2
        fi
        "$python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' 2>/dev/null && break
    done
    "$python" -c 'import ensurepip' 2>/dev/null || need_system python3-venv
    echo "Setting up $1 ..." >&2
    "$python" -m venv --clear "$1"
    "$1/bin/pip" install --quiet --disable-pip-version-check -c constraints.txt -e "$2" ${3:-} >&2
    echo "$stamp" >"$1/stamp"
}
