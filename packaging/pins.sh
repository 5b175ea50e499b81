# shellcheck shell=sh disable=SC2034
# The versions of everything in the bundle that is not ours.

# 3.11 checks a small proof sooner than 3.14 or 3.15, and is the series that CI tests on.
PYTHON_SERIES=3.11
PYTHON_PACKAGE='python=3.11.17=h5f976f7_2_cpython'
PYTHON_SHA256=4429baf50718406938c256b8b65bc4fbbaeb9b1513ba161f618908f302cc03e3
ZLIB_PACKAGE='libzlib=1.3.2=h25fd6f3_3'
ZLIB_SHA256=eb8a0db0aa570124f7d2a93d7c7f596e3390df5e047818d873baad32985fc736
BZIP2_PACKAGE='bzip2=1.0.8=hda65f42_10'
BZIP2_SHA256=1a0d382c515ebf55f8ee1f38c8b81bc95af5c2acc42ad53b66bc5df932032f96
LZMA_PACKAGE='liblzma=5.8.3=hb03c661_1'
LZMA_SHA256=9787df8c22a59c9a70d3e5a10db9ad663485e75e9ccc3f09bd092cb7b95e0dab

DEBIAN_SUITE=trixie
E_PACKAGE='eprover=3.2.5+ds-1'
PICOSAT_PACKAGE='picosat=965-2'
# Debian withdraws a revision of libc6 when it issues the next, so the update number is free.
GLIBC_PACKAGE='libc6=2.41-12*'
