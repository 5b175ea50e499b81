"""Which proofs a batch holds, from files, folders and indexes."""

from __future__ import annotations

import codecs
import csv
import io
import os
import re
from typing import Iterator, NamedTuple

from proofguard.batch import BatchError

EXPECTATIONS = ("good", "bad", "sound", "unsound", "open")
# A folder is taken to hold proofs, whatever they are called, except for these.
PROBLEM_FOLDERS = ("problems", "axioms", "tasks", "__pycache__")
NOT_A_PROOF = re.compile(
    r"(readme|licen[cs]e|copying|makefile)(\.(md|txt|rst))?|slurm-[\d_]+\.out|nohup\.out|.*~"
    r"|.*\.(ax|jsonl?|tsv|csv|html?|dot|svg|png|pdf|py|sh|toml|ya?ml|zip|tar|tgz)(\.gz)?",
    re.IGNORECASE | re.DOTALL,
)
PROBLEM_OR_PROOF = re.compile(r".*\.(p|tptp)(\.gz)?", re.IGNORECASE | re.DOTALL)
SIGN_OF_A_PROOF = re.compile(r"\b(inference|introduced|file)\s*\(|%\s*Proof\s*:|SZS output")
SNIFFED_BYTES = 2**22


class Item(NamedTuple):
    proof: str
    problem: str | None = None
    expect: str | None = None


class Inputs:
    """The proofs under some paths, each once, in an order that every machine agrees on."""

    def __init__(self, paths: list[str], outputs: list[str]) -> None:
        self.passed_over: list[str] = []  # what the folders hold besides proofs
        self.indexes: list[str] = []
        self._outputs = {*map(identity, outputs), identity(1), identity(2)} - {None}
        if "-" in paths:
            raise BatchError("a batch cannot be read from stdin; name files, folders or an index")
        if not any(map(os.path.lexists, paths)):
            raise BatchError(f"{paths[0]}: no such file or folder")
        self.items = _distinct([item for path in paths for item in self._items(path)])
        if not self.items:
            raise BatchError(f"no proof found in {', '.join(paths)}")

    def _items(self, path: str) -> Iterator[Item]:
        if os.path.isdir(path):
            yield from map(Item, self._walk(path))
        elif _is_index(path):
            self.indexes.append(path)
            yield from read_index(path)
        else:
            yield Item(path)

    def _walk(self, top: str) -> Iterator[str]:
        visited = set()
        folders = [top]
        while folders:
            folder = folders.pop()
            if identity(folder) in visited:  # links may form a loop
                continue
            visited.add(identity(folder))
            try:
                names = sorted(os.listdir(folder), key=os.fsencode)
            except OSError as error:
                raise BatchError(f"cannot list {folder}: {error.strerror}") from None
            below = []
            for name in names:
                path = os.path.join(folder, name)
                if name.startswith(".") or identity(path) in self._outputs:
                    continue
                if not os.path.isdir(path):
                    if _may_be_proof(path):
                        yield path
                    else:
                        self.passed_over.append(path)
                elif name.lower() in PROBLEM_FOLDERS:
                    self.passed_over.append(path + os.sep)
                else:
                    below.append(path)
            folders += reversed(below)


def identity(file: str | int) -> tuple[int, int] | None:
    """Equal for all names of one file, and None if there is no such file."""
    try:
        status = os.stat(file)
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def _may_be_proof(path: str) -> bool:
    name = os.path.basename(path)
    if NOT_A_PROOF.fullmatch(name):
        return False
    if not PROBLEM_OR_PROOF.fullmatch(name):
        return True
    start = _start_of(path, SNIFFED_BYTES)
    return start is None or bool(SIGN_OF_A_PROOF.search(start))


def _start_of(path: str, size: int) -> str | None:
    """None for what cannot be read: the checker will say what is wrong with it."""
    if not os.path.isfile(path):
        return None
    try:
        with open(path, "rb") as file:
            content = file.read(size)
    except OSError:
        return None
    if content.startswith(b"\x1f\x8b"):
        import zlib

        try:
            content = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(content, size)
        except zlib.error:
            return None
    return _decode(content)


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    if content.startswith(codecs.BOM_UTF8):
        content = content[len(codecs.BOM_UTF8) :]
    return os.fsdecode(content)  # so a path's bytes reach the file system as they were written


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """The cells of each row that has any, with the number of its first line."""
    lines = io.StringIO(text, newline="").readlines()
    start = 0
    while start < len(lines):
        rest = (lines[number] for number in range(start, len(lines)))
        reader = csv.reader(rest, delimiter="\t", skipinitialspace=True, strict=True)
        try:
            cells, end = next(reader), start + reader.line_num
            written = "".join(lines[start:end])
            cells = [cell if _quoted(cell) in written else cell.strip() for cell in cells]
        except csv.Error:  # a stray quote is only a character, and swallows no other row
            cells, end = [_unquoted(cell.strip()) for cell in lines[start].split("\t")], start + 1
        if any(cells):
            yield start + 1, cells
        start = end


def _quoted(cell: str) -> str:
    """As spreadsheets and R write it."""
    return '"' + cell.replace('"', '""') + '"'


def _unquoted(cell: str) -> str:
    inner = cell[1:-1].replace('""', '"')
    return inner if _quoted(inner) == cell else cell


def _is_index(path: str) -> bool:
    if path.lower().endswith((".tsv", ".csv")):
        return True
    _, header = next(_rows(_start_of(path, 1024) or ""), (0, []))
    return {"proof", "problem"} <= {cell.lower() for cell in header}


def read_index(path: str) -> Iterator[Item]:
    """The rows of a tab-separated index, whose paths are relative to its own folder."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            raise BatchError(f"{path}: an index must be a regular file")
        with open(path, "rb") as file:
            rows = _rows(_decode(file.read()))
    except OSError as error:
        raise BatchError(f"cannot read {path}: {error.strerror}") from None
    number, header = next(rows, (1, []))
    columns = [cell.lower() for cell in header]
    if columns.count("proof") != 1 or columns.count("problem") != 1 or columns.count("expect") > 1:
        raise BatchError(
            f"{path}:{number}: an index begins with the column names proof, problem and, "
            "optionally, expect, each once and separated by tabs"
        )
    folder = os.path.dirname(path)
    for number, cells in rows:
        row = dict(zip(columns, cells))
        expect = row.get("expect", "").lower() or None
        if any(cells[len(columns) :]):
            raise BatchError(f"{path}:{number}: more cells than the {len(columns)} columns")
        if not row.get("proof"):
            raise BatchError(f"{path}:{number}: the row names no proof")
        if expect not in (*EXPECTATIONS, None):
            allowed = ", ".join(EXPECTATIONS)
            raise BatchError(f"{path}:{number}: expect is {expect[:40]!r}, not one of {allowed}")
        problem = _beside(folder, row["problem"]) if row.get("problem") else None
        yield Item(_beside(folder, row["proof"]), problem, expect)


def _beside(folder: str, path: str) -> str:
    return os.path.join(folder or (os.curdir if path == "-" else ""), path)  # never stdin


def _tidy(path: str) -> str:
    """Without `./` and doubled slashes. `..` stays, since it may follow a link."""
    if os.pardir in path.split(os.sep) or not path:
        return path
    tidy = os.path.normpath(path)
    return path if tidy == "-" else tidy


def _distinct(items: list[Item]) -> list[Item]:
    distinct: dict[tuple[str, str | None], Item] = {}
    for proof, problem, expect in items:
        key = (_tidy(proof), problem and _tidy(problem))
        earlier = distinct[key].expect if key in distinct else None
        if earlier and expect and earlier != expect:
            raise BatchError(f"{proof} is expected to be both {earlier} and {expect}")
        distinct[key] = Item(*key, earlier or expect)
    return list(distinct.values())
