# shellcheck shell=sh
# What the build scripts share.

fail() {
    printf '%s: %s\n' "${0##*/}" "$1" >&2
    exit 1
}

# Each argument is PROGRAM:PACKAGE. All that are missing are named at once.
require_programs() {
    missing=
    for pair; do
        command -v "${pair%%:*}" >/dev/null || missing="$missing, ${pair%%:*} (from ${pair#*:})"
    done
    [ -z "$missing" ] || fail "not on PATH: ${missing#, }"
}

# Sets $scratch to a new folder in $1, which is removed however the script ends.
make_scratch() {
    scratch=$(mktemp -d "$1/.proofguard-XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    trap 'exit 1' HUP INT TERM
}

# Shows a command's output only if it fails. Needs $scratch.
quietly() {
    "$@" >"$scratch/log" 2>&1 || {
        cat "$scratch/log" >&2
        fail "$1 failed"
    }
}

# Prints an apt source for a suite of Debian, on the mirror that this machine uses.
debian_source() {
    keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    [ -f "$keyring" ] || fail "$keyring is missing (from debian-archive-keyring)"
    # shellcheck disable=SC2016 # apt expands it
    mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    [ -n "$mirror" ] || fail "apt knows no Debian mirror; run apt-get update, or set DEBIAN_MIRROR"
    echo "deb [arch=amd64 signed-by=$keyring] $mirror $1 main"
}
