"""Turns a file into text, however it was saved."""

from __future__ import annotations

import os
import re
import stat
from itertools import accumulate

from proofguard.reading import lookups
from proover import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

MAX_BYTES = 300_000_000
# For each mark, the module that unpacks it, its class and that one's argument.
_PACKINGS: dict[bytes, tuple[Any, ...]] = {
    b"\x1f\x8b": ("zlib", "decompressobj", 31),
    b"BZh": ("bz2", "BZ2Decompressor"),
    b"\xfd7zXZ": ("lzma", "LZMADecompressor", 1),  # FORMAT_XZ
}
_PIECE = 1 << 16
_LATIN_1 = {0xDC00 + byte: byte for byte in range(128, 256)}  # of what "surrogateescape" gives
_STAMP = r"[0-9]+\.[0-9]+/[0-9]+\.[0-9]+(?![^ \t\n])"
_TIMESTAMP = rf"(?m)^{_STAMP}"
_UNSTAMPED = rf"(?m)^(?!{_STAMP}|EOF$).*[^\s\x1a]"
_HEAD = 1 << 14  # a log has its first timestamp within this many characters


def read_text(path: str, *, streams: bool = False, is_problem: bool = False) -> str:
    """With `streams`, which is for paths that the user gave, pipes and "-" can be read too."""
    try:
        if streams and path == "-":
            return decode(_read_all(0, "standard input"), "standard input", is_problem)
        lookups.looking_at(path)
        status = os.stat(path)  # before opening: opening a device can have effects
        mode = status.st_mode
        if stat.S_ISDIR(mode):
            raise InputError(f"cannot read {path}: it is a folder")
        if not (stat.S_ISREG(mode) or (streams and (stat.S_ISFIFO(mode) or path == "/dev/stdin"))):
            raise InputError(f"cannot read {path}: it is a device or a pipe, not a file")
        if not (streams or status.st_size):
            return ""  # the files of /proc claim to be empty, and reading some has effects
        descriptor = os.open(path, os.O_RDONLY | (0 if streams else os.O_NONBLOCK))
        try:
            return decode(_read_all(descriptor, path), path, is_problem)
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
    pieces: list[bytes] = []
    size = 0
    while max(size, expected) <= MAX_BYTES:
        try:
            piece = os.read(descriptor, max(expected - size, _PIECE))
        except BlockingIOError:  # our caller left stdin non-blocking
            import select

            select.select([descriptor], [], [])
            continue
        if not piece:
            return b"".join(pieces)
        pieces.append(piece)
        size += len(piece)
    raise _too_large(name)


def decode(data: bytes, name: str, is_problem: bool = False) -> str:
    """The text of a file's bytes. A byte that is not UTF-8 is read as Latin-1."""
    for mark, packing in _PACKINGS.items():
        if data.startswith(mark):
            data = _unpacked(data, packing, name)
            break
    if data.isascii() and b"\0" not in data[:2]:  # as a rule, and json is slow to import
        return plain(data.decode(), name, is_problem)
    from json import detect_encoding

    try:
        return plain(data.decode(detect_encoding(data)), name, is_problem)
    except UnicodeDecodeError:
        from proofguard.reading.mistakes import require_no_binary

    require_no_binary(data, name)
    return plain(data.decode("utf-8", "surrogateescape").translate(_LATIN_1), name, is_problem)


def _unpacked(data: bytes, packing: tuple[Any, ...], name: str) -> bytes:
    try:
        sizes = accumulate(map(len, _pieces(data, *packing)))
        if all(size <= MAX_BYTES for size in sizes):  # measured first: a bomb fills no memory
            return b"".join(_pieces(data, *packing))
    except MemoryError:
        raise
    except Exception as error:  # each module has errors of its own, and Python may lack it
        raise InputError(f"cannot unpack {name}: {error}") from None
    raise _too_large(f"{name}, unpacked,")


def _pieces(data: bytes, module: str, kind: str, *arguments: int) -> Iterator[bytes]:
    """Every byte is part of a whole stream, or a zero between streams.

    bz2.open and lzma.open drop a tail that they cannot unpack, and a conjecture could be in it.
    """
    stream = None
    for start in range(0, len(data), _PIECE):
        waiting = data[start : start + _PIECE]
        while waiting := waiting if stream else waiting.lstrip(b"\0"):
            stream = stream or getattr(__import__(module), kind)(*arguments)
            yield (piece := stream.decompress(waiting, _PIECE))
            while piece and not stream.eof:  # zlib hands unread bytes back; the others keep them
                yield (piece := stream.decompress(getattr(stream, "unconsumed_tail", b""), _PIECE))
            waiting, stream = stream.unused_data, None if stream.eof else stream
    if stream:
        raise EOFError("its data is truncated")


def _with_newlines(text: str, name: str) -> str:
    """A comment ends only at the file's own kind of line end, which is CR if it has no LF."""
    text = text.replace("\r\n", "\n")
    if "\r" in text and "\n" in text:
        mostly_cr = text.count("\r") > text.count("\n")

        def unbroken(comment: re.Match[str]) -> str:
            if mostly_cr and re.search(r"[()&|]", comment[0].partition("\r")[2]):
                raise InputError(
                    f"{name} mixes CR and LF, so it is unclear where its comments end; "
                    "save it with one kind of line end"
                )
            return comment[0].replace("\r", "\f")  # a blank that ends no line

        text = re.sub(r"[%#].*", unbroken, text)
    return text.replace("\r", "\n")


def plain(text: str, name: str = "the text", is_problem: bool = False) -> str:
    """Without byte-order marks or StarExec's timestamps, and with \\n to end each line."""
    if "\r" in text:
        text = _with_newlines(text, name)
    text = text.lstrip("\ufeff").replace("\n\ufeff", "\n")  # joined files have several
    head = "\n" + text[:_HEAD]
    is_log = any(f"\n{digit}" in head for digit in range(10)) and re.search(_TIMESTAMP, head)
    # Unless every line has one, a stamp in a problem may stand where a piece of a formula was.
    if is_log and not (is_problem and re.search(_UNSTAMPED, text)):
        text = re.sub(_TIMESTAMP, lambda stamp: " " * len(stamp[0]), text)  # columns stay true
        body, _, last = text.rstrip().rpartition("\n")
        if last.strip() == "EOF":
            text = body + "\n"
    return text.rstrip("\x1a")  # the end-of-file mark of DOS
