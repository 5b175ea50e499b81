#!/bin/sh
# usage: debian_base.sh FILE
#
# Writes a minimal Debian 12 to the tar file FILE, unless it is there already. The image's test
# builds on it, and so needs no container registry. A second caller waits for the first.
set -eu
# shellcheck source=packaging/common.sh
. "$(dirname -- "$0")/../../packaging/common.sh"

[ $# -eq 1 ] || fail "usage: debian_base.sh FILE"
require_programs mmdebstrap:mmdebstrap apt-get:apt flock:util-linux
mkdir -p "$(dirname -- "$1")"
exec 9>"$1.lock"
flock 9
[ ! -f "$1" ] || exit 0

make_scratch "${TMPDIR:-/tmp}"
debian_source bookworm >"$scratch/sources.list"
# A mirror may need a proxy, or be too old for apt's liking: do as this machine's apt does.
apt-config dump Acquire::http Acquire::Check-Valid-Until Acquire::Check-Date >"$scratch/apt.conf"
quietly mmdebstrap --variant=minbase --format=tar --aptopt="$scratch/apt.conf" \
    --aptopt='Acquire::Languages "none"' --dpkgopt=force-unsafe-io \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-include=/usr/share/doc/*/copyright' \
    --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
    bookworm "$1.partial" "$scratch/sources.list"
mv "$1.partial" "$1"
