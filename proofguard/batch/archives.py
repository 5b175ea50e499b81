"""Reads the members of a zip or tar archive one at a time. Nothing is ever put on disk."""

from __future__ import annotations

import os
import stat
import tarfile
import zipfile
from typing import IO, Iterator, NamedTuple, Union

from proofguard.reading import files
from proover import InputError

_Entry = Union[zipfile.ZipInfo, tarfile.TarInfo]
_PIECE = 1 << 20
_LINK, _SPECIAL = "it is a link", "it is a device or a pipe, not a file"


class CutShortError(InputError):
    """The members that were listed so far are sound, and the others are lost."""


class Member(NamedTuple):
    archive: Archive
    entry: _Entry

    @property
    def written_name(self) -> str:
        name = self.entry.filename if isinstance(self.entry, zipfile.ZipInfo) else self.entry.name
        return name.replace("\\", "/")  # as some archivers of Windows write it

    @property
    def parts(self) -> list[str]:
        return [part for part in self.written_name.split("/") if part not in ("", ".")]

    @property
    def path(self) -> str:
        """As if the archive were a folder."""
        return "/".join([self.archive.path, *self.parts])

    def objection(self) -> str | None:
        """Why it is not to be read."""
        entry = self.entry
        if ".." in self.parts or self.written_name.startswith("/"):
            return "its name leads out of the archive"
        if isinstance(entry, zipfile.ZipInfo):
            kind, size = stat.S_IFMT(entry.external_attr >> 16), entry.file_size
            if kind == stat.S_IFLNK:
                return _LINK
            if entry.flag_bits & 1:
                return "it is encrypted"
        else:
            size = entry.size
            if not entry.isreg():
                return _LINK if entry.issym() or entry.islnk() else _SPECIAL
        if size > files.MAX_BYTES:
            return f"unpacked, it is larger than the limit of {files.MAX_BYTES // 10**6} MB"
        return None

    def read(self) -> bytes:
        """Raises InputError."""
        objection = self.objection()
        if objection:
            raise InputError(f"cannot read {self.path}: {objection}")
        try:
            with self.archive.open(self.entry) as file:
                return b"".join(iter(lambda: file.read(_PIECE), b""))
        except Exception as error:  # each packing has errors of its own
            raise InputError(f"cannot read {self.path}: {_cause(error)}") from None


class Archive:
    """Opens itself when it is needed. A packed tar is fast only if it is read in order."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._file: zipfile.ZipFile | tarfile.TarFile | None = None

    def members(self) -> Iterator[Member]:
        """All but folders. Raises InputError."""
        if os.path.exists(self.path) and not os.path.isfile(self.path):
            raise InputError(f"cannot read {self.path}: {_SPECIAL}")
        try:
            file = self._opened()
            if isinstance(file, zipfile.ZipFile):
                listed = (Member(self, entry) for entry in file.infolist())
                members = [each for each in listed if not each.written_name.endswith("/")]
                yield from sorted(members, key=_place_in_a_folder)
            else:
                yield from self._members_of_tar(file)
        except CutShortError:
            raise
        except Exception as error:
            raise InputError(f"cannot read {self.path}: {_cause(error)}") from None

    def _members_of_tar(self, tar: tarfile.TarFile) -> Iterator[Member]:
        last = "its start"
        try:
            for entry in tar:
                last = entry.name
                if not entry.isdir():
                    yield Member(self, entry)
        except (tarfile.ReadError, EOFError):
            pass  # what follows tells the kind of damage
        if not _ends_well(tar):
            raise CutShortError(f"cannot read {self.path}: it is cut short or damaged after {last}")

    def open(self, entry: _Entry) -> IO[bytes]:
        file = self._opened()
        return file.open(entry) if isinstance(file, zipfile.ZipFile) else file.extractfile(entry)  # type: ignore[arg-type,return-value]

    def _opened(self) -> zipfile.ZipFile | tarfile.TarFile:
        if self._file is None:
            is_zip = self.path.lower().endswith(".zip")
            self._file = zipfile.ZipFile(self.path) if is_zip else tarfile.open(self.path)  # noqa: SIM115
        return self._file

    def close(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None


def _place_in_a_folder(member: Member) -> tuple[list[str], list[str]]:
    parts = member.parts
    return parts[:-1], parts[-1:]


def _ends_well(tar: tarfile.TarFile) -> bool:
    """`tarfile` takes a damaged header for the end, and never reaches the packing's checksum.

    A wrong checksum raises: any member may then be garbled, and no solver is to blame for that.
    """
    stream = tar.fileobj
    try:
        is_whole = stream.tell() == tar.offset + tarfile.BLOCKSIZE
        for piece in iter(lambda: stream.read(_PIECE), b""):
            is_whole = is_whole and not piece.strip(b"\0")
    except EOFError:
        return False
    return is_whole


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, MemoryError):
        return "ran out of memory"
    if isinstance(error, NotImplementedError):
        return "the archive packs it by a method that is not supported"
    return "the archive is damaged or cut short"
