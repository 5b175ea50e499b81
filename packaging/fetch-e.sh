#!/bin/sh
# usage: fetch-e.sh FOLDER
#
# Puts the pinned E in FOLDER with its own loader and libraries, so that FOLDER/eprover runs on
# any x86-64 Linux. Needs no root, and leaves the machine's own packages alone.
set -eu
packaging=$(dirname -- "$(readlink -f -- "$0")")
. "$packaging/common.sh"
. "$packaging/pins.sh"

[ $# -eq 1 ] || fail "usage: fetch-e.sh FOLDER"
target=$(readlink -m -- "$1")
make_scratch "${TMPDIR:-/tmp}"
cd "$scratch"

mkdir -p lists/partial cache/archives/partial
: >status
debian_source "$DEBIAN_SUITE" >sources.list
set -- -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$PWD/lists" -o Dir::State::Status="$PWD/status" \
    -o Dir::Cache="$PWD/cache" -o Acquire::Languages=none -o Acquire::Retries=3
quietly apt-get "$@" --error-on=any update
quietly apt-get "$@" download "$E_PACKAGE" "$PICOSAT_PACKAGE" "$GLIBC_PACKAGE"

mkdir -p "$target/lib" "$target/licences"
for package in eprover picosat libc6; do
    dpkg-deb --extract "$package"_*.deb files
    cp "files/usr/share/doc/$package/copyright" "$target/licences/$package.txt"
done
for library in ld-linux-x86-64.so.2 libc.so.6 libm.so.6 libpicosat.so.1; do
    cp -L "files/usr/lib/x86_64-linux-gnu/$library" "$target/lib/"
done
cp files/usr/bin/eprover "$target/lib/"
cp "$packaging/bundle/e/eprover" "$target/"

# Debian's copyright files cite the licences instead of quoting them.
grep -oh '/usr/share/common-licenses/[A-Z]*-[0-9.]*[0-9]' "$target"/licences/*.txt | sort -u |
    while read -r licence; do
        cp "$licence" "$target/licences/${licence##*/}.txt"
    done
sha256sum -- *.deb >"$target/licences/debian-packages.sha256"
