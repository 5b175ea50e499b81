#!/bin/sh
set -eu
umask 022
export LC_ALL=C

USAGE='usage: build-delivery.sh [FOLDER]

Writes the offline bundle, proover-delivery-<date>.tar.gz, and its checksum to FOLDER
(default: delivery/ beside this script). See docs/delivery.md.'
MOST_BYTES=15000000

# Found without dirname or readlink: no program may be used before it is known to be there.
self=$0
[ ! -L "$self" ] || self=$(readlink -f -- "$self")
checkout=$(CDPATH='' cd -P -- "${self%"${self##*/}"}." && pwd)
packaging=$checkout/packaging
. "$packaging/common.sh"
. "$packaging/pins.sh"

case $#:${1:-} in
1:-h | 1:--help) echo "$USAGE" && exit ;;
0: | 1:[!-]*) ;;
*) fail "$USAGE" ;;
esac
require_programs micromamba:conda-forge apt-get:apt dpkg-deb:dpkg strip:binutils readelf:binutils \
    tar:tar gzip:gzip find:findutils grep:grep sed:sed sha256sum:coreutils
[ "$(uname -sm)" = "Linux x86_64" ] || fail "the build runs what it packs, so it needs x86-64 Linux"

output=$(readlink -m -- "${1:-$checkout/delivery}")
mkdir -p "$output" || fail "cannot make the folder $output"
day=$(date -u -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}" +%Y-%m-%d)
tarball=proover-delivery-$(echo "$day" | tr -d -).tar.gz
# On the output's file system, so that the finished tarball arrives in one step.
make_scratch "$output"
bundle=$scratch/bundle
python=$bundle/python/bin/python3

add_python_and_e() {
    "$packaging/fetch-e.sh" "$bundle/e" &
    fetched=true
    "$packaging/fetch-python.sh" "$bundle/python" || fetched=false
    wait $! || fail "cannot fetch E"
    $fetched || fail "cannot fetch Python"
    # This file is the interpreter's whole search path, for batch workers too.
    printf '%s\n' "../lib/python$PYTHON_SERIES" ../../app \
        "../lib/python$PYTHON_SERIES/lib-dynload" >"$python._pth"
}

add_checker() {
    mkdir "$bundle/app"
    cp -RL "$checkout/proover.py" "$checkout/proofguard" "$bundle/app/"
    find "$bundle/app" -name __pycache__ -prune -exec rm -rf {} +
    # Checked by hash: copying changes time stamps, and the source on show must be what runs.
    quietly "$python" -B -m compileall -q --invalidation-mode checked-hash -d app "$bundle/app"
    cp -RL "$checkout/Problems" "$checkout/Proofs" "$checkout/scripts" \
        "$packaging/bundle/proover-check" "$packaging/bundle/bin" "$bundle/"
}

debian_version() {
    sed -n "s/.*  $1_\(.*\)_amd64\.deb\$/\1/p" "$bundle/licences/debian-packages.sha256"
}

add_notices() {
    mv "$bundle/e/licences" "$bundle/"
    mv "$bundle"/python/licences/* "$bundle/licences/"
    rmdir "$bundle/python/licences"
    sed -e "s/@eprover@/$(debian_version eprover)/" -e "s/@picosat@/$(debian_version picosat)/" \
        -e "s/@libc6@/$(debian_version libc6)/" -e "s/@SUITE@/$DEBIAN_SUITE/" \
        "$packaging/bundle/SOURCES.txt" >"$bundle/licences/SOURCES.txt"
    version=$("$bundle/proover-check" --version)
    sed -e "s/@VERSION@/$version/" -e "s/@DATE@/$day/" \
        "$packaging/bundle/README.txt" >"$bundle/README.txt"
}

# usage: expect_status STATUS ARGUMENT...
expect_status() {
    status=$1
    shift
    line=$(cd "$bundle" && env -i ./proover-check --quiet "$@") || true
    [ "${line%% : *}" = "% SZS status $status" ] || fail "proover-check $* printed: $line"
}

try_bundle() {
    "$python" -B "$packaging/check_imports.py" "$bundle/app" ||
        fail "the bundle's Python lacks a module that the checker imports; see fetch-python.sh"
    expect_status VerifiedGood Proofs/parents.s
    expect_status VerifiedGood --backend e Proofs/parents.s
    expect_status VerifiedBad Proofs/overreach.s
}

pack() {
    cd "$bundle"
    # No enclosing folder: StarExec wants bin/ at the top.
    tar --create --file ../bundle.tar --sort=name --mtime="${day}T00:00Z" --owner=0 --group=0 \
        --numeric-owner --mode=u=rwX,go=rX -- *
    cd "$scratch"
    gzip -9 --no-name <bundle.tar >"$tarball"
    bytes=$(wc -c <"$tarball")
    [ "$bytes" -le $MOST_BYTES ] || fail "the bundle has $bytes bytes; the limit is $MOST_BYTES"
    sha256sum "$tarball" >"$tarball.sha256"
    mv "$tarball.sha256" "$tarball" "$output/"
}

echo "Fetching $PYTHON_PACKAGE and $E_PACKAGE" >&2
add_python_and_e
add_checker
try_bundle
add_notices
pack
echo "$output/$tarball"
