"""Puts text at a path: a file is replaced whole or not at all, and a stream is written to."""

from __future__ import annotations

import errno
import os
import re
import select
import stat
import time
from contextlib import suppress

READER_PATIENCE = 5.0  # seconds for a named pipe to get its reader
_STDOUT, _STDERR = 1, 2
_MOST_LINKS = 40


def write_report(path: str, text: str) -> None:
    """Raises OSError."""
    data = text.encode("utf-8", "backslashreplace")
    try:
        earlier = os.stat(path)
    except FileNotFoundError:
        if os.path.basename(path) in ("", ".", ".."):
            raise
        return _replace(path, data, None)
    descriptor = _descriptor_of(path)
    if descriptor == _STDOUT:
        raise OSError(errno.EINVAL, "stdout is kept for status lines; name a file or /dev/stderr")
    if descriptor is not None:
        if not os.get_inheritable(descriptor):  # then we opened it, and the caller did not
            raise _error(errno.EBADF)
        _write_all(descriptor, data)
    elif not stat.S_ISREG(earlier.st_mode):
        _write_and_close(_open_stream(path, stat.S_ISFIFO(earlier.st_mode)), data)
    elif os.access(path, os.W_OK):
        _replace(path, data, earlier.st_mode & 0o777)
    else:
        raise _error(errno.EACCES)


def is_stream(path: str) -> bool:
    """Whether a second report would follow the first, instead of replacing it."""
    return os.path.exists(path) and (not os.path.isfile(path) or bool(_descriptor_of(path)))


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def _descriptor_of(path: str) -> int | None:
    named = _descriptor_named(path)
    if named is not None or not os.path.isfile(path):
        return named
    # Replacing the file behind `> log` would lose what else is printed.
    return next((each for each in (_STDOUT, _STDERR) if _is_open_as(path, each)), None)


def _descriptor_named(path: str) -> int | None:
    """The 2 of /dev/stderr. Opening such a path anew would start at the top of a log file."""
    for _ in range(_MOST_LINKS):
        folder, name = os.path.split(path)
        own = rf"/dev/fd|/proc/{os.getpid()}(/task/\d+)?/fd"
        if name.isdecimal() and re.fullmatch(own, os.path.realpath(folder)):
            return int(name)
        if not os.path.islink(path):
            break
        path = os.path.join(folder, os.readlink(path))
    return None


def _is_open_as(path: str, descriptor: int) -> bool:
    try:
        return os.path.samestat(os.stat(path), os.fstat(descriptor))
    except OSError:
        return False


def _open_stream(path: str, is_pipe: bool) -> int:
    deadline = time.monotonic() + READER_PATIENCE
    while True:
        try:
            return os.open(path, os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY)
        except OSError as error:
            if not is_pipe or error.errno != errno.ENXIO:
                raise
        if time.monotonic() > deadline:
            raise OSError(errno.ENXIO, "nothing reads from this pipe")
        time.sleep(0.01)


def _write_all(descriptor: int, data: bytes) -> None:
    left = memoryview(data)
    while left:
        try:
            left = left[os.write(descriptor, left) :]
        except BlockingIOError:
            select.select([], [descriptor], [])


def _write_and_close(descriptor: int, data: bytes) -> None:
    try:
        _write_all(descriptor, data)
    finally:
        os.close(descriptor)


def _replace(path: str, data: bytes, mode: int | None) -> None:
    target = os.path.realpath(path)  # a link stays a link
    draft = os.path.join(os.path.dirname(target), f".proofguard-{os.urandom(8).hex()}.tmp")
    # Until the chmod, a private report's successor is no easier to read than it was.
    first_mode = 0o666 if mode is None else mode
    try:
        if not _write_then_name(draft, data, first_mode):
            flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
            _write_and_close(os.open(draft, flags, first_mode), data)
        if mode is not None:
            with suppress(OSError):  # not every file system has modes
                os.chmod(draft, mode)
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise


def _write_then_name(path: str, data: bytes, mode: int) -> bool:
    """Even `kill -9` leaves nothing of a file without a name. False if there are none here."""
    try:
        flags = os.O_WRONLY | getattr(os, "O_TMPFILE", 0)  # without it, the open fails
        descriptor = os.open(os.path.dirname(path), flags, mode)
    except OSError:
        return False
    try:
        _write_all(descriptor, data)
        with suppress(OSError):
            # The paths are absolute; src_dir_fd only selects linkat, which follows the link.
            os.link(f"/proc/self/fd/{descriptor}", path, src_dir_fd=descriptor)
            return True
        return False
    finally:
        os.close(descriptor)
