#!/bin/sh
# usage: fetch-python.sh FOLDER
#
# Puts the pinned CPython in FOLDER, pruned, with its library as bytecode. It runs from any path
# on glibc 2.17 or later.
set -eu
packaging=$(dirname -- "$(readlink -f -- "$0")")
. "$packaging/common.sh"
. "$packaging/pins.sh"

# If the checker comes to import one of these, check_imports.py fails the build.
UNUSED_MODULES='__phello__ asyncio config-* ctypes curses dbm distutils email ensurepip http
    idlelib lib2to3 pydoc* site-packages sqlite3 test tkinter turtle* unittest venv wsgiref
    xml/dom xml/parsers xml/sax xmlrpc'
UNUSED_EXTENSIONS='_asyncio* _ctypes* _elementtree* _test* _xx* audioop* ossaudiodev* pyexpat* xx*'
AVAILABLE_LIBRARIES='lib(c|m|dl|rt|pthread|util|z|bz2|lzma)\.so\.[0-9.]+|ld-linux-x86-64\.so\.2'

[ $# -eq 1 ] || fail "usage: fetch-python.sh FOLDER"
target=$(readlink -m -- "$1")
make_scratch "${TMPDIR:-/tmp}"
conda=$scratch/conda
library=$target/lib/python$PYTHON_SERIES

# The prefix is written into the interpreter. A fixed one makes two builds come out the same.
quietly micromamba create --yes --prefix "$conda" --relocate-prefix /opt/proofguard/python \
    --override-channels --channel conda-forge --no-deps "$PYTHON_PACKAGE" "$ZLIB_PACKAGE" \
    "$BZIP2_PACKAGE" "$LZMA_PACKAGE"
mkdir -p "$target/bin" "$target/lib" "$target/licences"

# usage: recorded FIELD PACKAGE
recorded() {
    sed -n "s/^    \"$1\": \"\(.*\)\",\$/\1/p" "$conda/conda-meta/$(echo "$2" | tr '=' '-').json"
}

# usage: accept_package PACKAGE SHA256
accept_package() {
    [ "$(recorded sha256 "$1")" = "$2" ] || fail "$1 does not have the checksum in pins.sh"
    cat "$(recorded extracted_package_dir "$1")"/info/licenses/* >"$target/licences/${1%%=*}.txt"
    echo "$2  $(recorded fn "$1")" >>"$target/licences/conda-packages.sha256"
}

accept_package "$PYTHON_PACKAGE" "$PYTHON_SHA256"
accept_package "$ZLIB_PACKAGE" "$ZLIB_SHA256"
accept_package "$BZIP2_PACKAGE" "$BZIP2_SHA256"
accept_package "$LZMA_PACKAGE" "$LZMA_SHA256"

strip -o "$target/bin/python3" "$conda/bin/python$PYTHON_SERIES"
for shared in libz.so.1 libbz2.so.1.0 liblzma.so.5; do
    strip -o "$target/lib/$shared" "$conda/lib/$shared"
done
cp -RL "$conda/lib/python$PYTHON_SERIES" "$library"

cd "$library"
# shellcheck disable=SC2086 # the lists hold patterns
rm -rf $UNUSED_MODULES
find . -name __pycache__ -prune -exec rm -rf {} +
# Sourceless modules load soonest: one file to find, and nothing to compare it with.
quietly "$conda/bin/python$PYTHON_SERIES" -I -S -B -m compileall -q -b -o 2 \
    --invalidation-mode unchecked-hash -d "python$PYTHON_SERIES" .
find . -type f ! -name '*.pyc' ! -name '*.so' -delete

cd lib-dynload
# shellcheck disable=SC2086
rm -f $UNUSED_EXTENSIONS
# Left in, such a module would find its library on the build machine and nowhere else.
for extension in *.so; do
    needed=$(readelf --dynamic "$extension")
    if echo "$needed" | grep NEEDED | grep -Eqv "\[($AVAILABLE_LIBRARIES)\]"; then
        rm "$extension"
    fi
done
strip -- *.so
