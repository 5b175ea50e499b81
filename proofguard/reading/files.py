"""Turns a file into text, however it was saved."""

from __future__ import annotations

import codecs
import os
import re
import stat

from proofguard.reading import lookups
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
    (b"\x1f\x8b", "gzip twice"),
)
_TIMESTAMP = r"(?m)^[0-9]+\.[0-9]+/[0-9]+\.[0-9]+(?![^ \t\n])"
_HEAD = 1 << 14  # a log has its first timestamp within this many characters


def read_text(path: str, *, streams: bool = False) -> str:
    """With `streams`, which is for paths that the user gave, pipes and "-" can be read too."""
    try:
        if streams and path == "-":
            return decode(_read_all(0, "standard input"), "standard input")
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
            return decode(_read_all(descriptor, path), path)
        finally:
            os.close(descriptor)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except ValueError:
        raise InputError(f"cannot read {path}: that is no possible file name") from None


def system_name(name: str) -> str:
    """A file's name as written in a text, for a locale that may not be able to spell it."""
    return os.fsdecode(name.encode("utf-8", "replace"))


def _too_large(name: str) -> InputError:
    return InputError(f"{name} is larger than the limit of {MAX_BYTES // 10**6} MB")


def _read_all(descriptor: int, name: str) -> bytes:
    expected = os.fstat(descriptor).st_size
    pieces: list[bytes] = []
    size = 0
    while max(size, expected) <= MAX_BYTES:
        try:
            piece = os.read(descriptor, max(expected - size, 1 << 16))
        except BlockingIOError:  # our caller left stdin non-blocking
            import select

            select.select([descriptor], [], [])
            continue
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
            while waiting := waiting if started else waiting.lstrip(b"\0"):  # tapes pad with zeros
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
            raise InputError(f"{name} is packed with {packing}; unpack it first")
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:2].count(0) == 1:  # UTF-16 without its mark
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise InputError(
                f"{name} starts like {encoding.upper()}, but is truncated or is not text"
            ) from None
        if b"\0" in data[:_HEAD]:
            raise InputError(f"{name} is a binary file, not text") from None
        codecs.register_error("proofguard.latin-1", _as_latin_1)
        text = data.decode("utf-8", "proofguard.latin-1")
    return plain(text, name)


def _as_latin_1(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("latin-1"), error.end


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


def plain(text: str, name: str = "the text") -> str:
    """Without byte-order marks or StarExec's timestamps, and with \\n to end each line."""
    if "\r" in text:
        text = _with_newlines(text, name)
    text = text.lstrip("\ufeff").replace("\n\ufeff", "\n")  # joined files have several
    head = "\n" + text[:_HEAD]
    if any(f"\n{digit}" in head for digit in range(10)) and re.search(_TIMESTAMP, head):
        text = re.sub(_TIMESTAMP, lambda stamp: " " * len(stamp[0]), text)  # columns stay true
        body, _, last = text.rstrip().rpartition("\n")
        if last.strip() == "EOF":
            text = body + "\n"
    return text.rstrip("\x1a")  # the end-of-file mark of DOS
