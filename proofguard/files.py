"""Turns a file into text, however it was saved."""

from __future__ import annotations

import os
import re
import stat

from proover import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_BYTES = 300_000_000
_PIECE = 1 << 20
_MARKS = (  # the longer marks first: UTF-32's starts with UTF-16's
    (b"\xff\xfe\0\0", "utf-32"),
    (b"\0\0\xfe\xff", "utf-32"),
    (b"\xff\xfe", "utf-16"),
    (b"\xfe\xff", "utf-16"),
)
_OTHER_PACKINGS = (
    (b"BZh", "bzip2"),
    (b"\xfd7zXZ", "xz"),
    (b"PK\3\4", "zip"),
    (b"(\xb5/\xfd", "zstd"),
)
_TIMESTAMP = r"\d+\.\d+/\d+\.\d+(?:[ \t]|$)"


def read_text(path: str, *, streams: bool = False) -> str:
    """With `streams`, which is for paths that the user gave, pipes and "-" can be read too."""
    try:
        if streams and path == "-":
            return decode(_read_all(0, "standard input"), "standard input")
        mode = os.stat(path).st_mode  # before opening: opening a device can have effects
        if stat.S_ISDIR(mode):
            raise InputError(f"cannot read {path}: it is a folder")
        if not (stat.S_ISREG(mode) or (streams and (stat.S_ISFIFO(mode) or path == "/dev/stdin"))):
            raise InputError(f"cannot read {path}: it is a device or a pipe, not a file")
        descriptor = os.open(path, os.O_RDONLY | (0 if streams else os.O_NONBLOCK))
        try:
            return decode(_read_all(descriptor, path), path)
        finally:
            os.close(descriptor)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except ValueError:
        raise InputError(f"cannot read {path}: that is no possible file name") from None


def _too_large(name: str) -> InputError:
    return InputError(f"{name} is larger than the limit of {MAX_BYTES // 10**6} MB")


def _read_all(descriptor: int, name: str) -> bytes:
    expected = os.fstat(descriptor).st_size
    pieces, size = [], 0
    while max(size, expected) <= MAX_BYTES:
        piece = os.read(descriptor, max(expected - size, 1 << 16))
        if not piece:
            return b"".join(pieces)
        pieces.append(piece)
        size += len(piece)
    raise _too_large(name)


def _unpacked(data: bytes, name: str) -> Iterator[bytes]:
    import zlib

    stream, size, started = zlib.decompressobj(31), 0, False
    try:
        for start in range(0, len(data), 1 << 16):
            waiting = data[start : start + (1 << 16)]
            while waiting:
                piece, started = stream.decompress(waiting, _PIECE), True
                size += len(piece)
                if size > MAX_BYTES:
                    raise _too_large(f"{name}, unpacked,")
                yield piece
                waiting = stream.unconsumed_tail
                if stream.eof:  # another member may follow
                    waiting, stream, started = stream.unused_data, zlib.decompressobj(31), False
    except zlib.error:
        raise InputError(f"cannot read {name}: its gzip data is damaged") from None
    if started:
        raise InputError(f"cannot read {name}: its gzip data is truncated")


def decode(data: bytes, name: str) -> str:
    if data.startswith(b"\x1f\x8b"):
        for _ in _unpacked(data, name):  # measured first, so that a bomb never fills the memory
            pass
        data = b"".join(_unpacked(data, name))
    for mark, packing in _OTHER_PACKINGS:
        if data.startswith(mark):
            raise InputError(f"{name} is packed with {packing}; unpack it, or use gzip")
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:2].count(0) == 1:  # UTF-16 without its mark
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise InputError(f"{name} is not text: it starts like {encoding}, but is not") from None
        stray_as_latin_1 = {0xDC00 + byte: byte for byte in range(128, 256)}
        text = data.decode("utf-8", "surrogateescape").translate(stray_as_latin_1)
    return plain(text)


def plain(text: str) -> str:
    """Without a byte-order mark or StarExec's timestamps, and with \\n to end each line."""
    text = text.lstrip("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text[:200].lstrip()[:1].isdigit() and re.match(r"\s*" + _TIMESTAMP, text, re.MULTILINE):
        text = re.sub(f"(?m)^{_TIMESTAMP}", "", text)
        if text.rstrip().endswith("\nEOF"):
            text = text.rstrip()[:-3]
    return text.rstrip("\x1a")  # the end-of-file mark of DOS
