"""Puts text at a path: a file is replaced whole or not at all, and a stream is written to."""

from __future__ import annotations

import errno
import os
import re
import select
import stat
import time
from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

READER_PATIENCE = 5.0  # seconds for a named pipe to get its reader
_STDOUT, _STDERR = 1, 2
_MOST_LINKS = 40


def write_file(path: str, text: str) -> None:
    """Raises OSError."""
    data = text.encode("utf-8", "backslashreplace")
    try:
        earlier = os.stat(path)
    except FileNotFoundError:
        if os.path.basename(path) in ("", ".", ".."):
            raise
        return replace_file(path, [data])
    descriptor = _descriptor_of(path)
    if descriptor == _STDOUT:
        raise OSError(errno.EINVAL, "stdout is kept for status lines; name a file or /dev/stderr")
    if descriptor is not None:
        if not os.get_inheritable(descriptor):  # then we opened it, and the caller did not
            raise _error(errno.EBADF)
        write_all(descriptor, data)
    elif not stat.S_ISREG(earlier.st_mode):
        _write_and_close(_open_stream(path, stat.S_ISFIFO(earlier.st_mode)), [data])
    elif os.access(path, os.W_OK):
        replace_file(path, [data])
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


def write_all(descriptor: int, data: bytes) -> None:
    left = memoryview(data)
    while left:
        try:
            left = left[os.write(descriptor, left) :]
        except BlockingIOError:
            select.select([], [descriptor], [])


def _write_and_close(descriptor: int, pieces: Iterable[bytes], durable: bool = False) -> None:
    try:
        _write_pieces(descriptor, pieces, durable)
    finally:
        os.close(descriptor)


def _write_pieces(descriptor: int, pieces: Iterable[bytes], durable: bool) -> None:
    for piece in pieces:
        write_all(descriptor, piece)
    if durable:
        os.fsync(descriptor)


def replace_file(path: str, pieces: Iterable[bytes], *, journal: bool = False) -> None:
    """Afterwards the file holds all of the new content, or all of the old. Raises OSError.

    A `journal` is locked by the caller, and must outlast a power cut.
    """
    target = os.path.realpath(path)  # a link stays a link
    folder, name = os.path.split(target)
    # Under a lock one name will do, and then kills leave no pile of large drafts.
    draft = f".{name[:50]}.new" if journal else f".proofguard-{os.urandom(8).hex()}.tmp"
    draft = os.path.join(folder, draft)
    try:
        mode: int | None = os.stat(target).st_mode & 0o777
    except FileNotFoundError:
        mode = None
    try:
        if journal:
            with suppress(FileNotFoundError):
                os.unlink(draft)
        # Until the chmod, a private file's successor is no easier to read than it was.
        _write_draft(draft, pieces, 0o666 if mode is None else mode, durable=journal)
        if mode is not None:
            with suppress(OSError):  # not every file system has modes
                os.chmod(draft, mode)
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise


def _write_draft(path: str, pieces: Iterable[bytes], mode: int, durable: bool) -> None:
    """Named last where the file system allows it, so that even `kill -9` leaves nothing."""
    new = os.O_WRONLY | os.O_CREAT | os.O_EXCL
    try:
        flags = os.O_RDWR | getattr(os, "O_TMPFILE", 0)  # without it, the open fails
        nameless = os.open(os.path.dirname(path), flags, mode)
    except OSError:
        return _write_and_close(os.open(path, new, mode), pieces, durable)
    try:
        _write_pieces(nameless, pieces, durable)
        try:
            # The paths are absolute; src_dir_fd only selects linkat, which follows the link.
            os.link(f"/proc/self/fd/{nameless}", path, src_dir_fd=nameless)
        except OSError:  # there is no /proc
            os.lseek(nameless, 0, os.SEEK_SET)
            copied = iter(lambda: os.read(nameless, 2**20), b"")
            _write_and_close(os.open(path, new, mode), copied, durable)
    finally:
        os.close(nameless)
