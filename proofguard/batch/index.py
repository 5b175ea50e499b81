"""Reads an index: a tab-separated list of proofs, with their problems, labels and solvers."""

from __future__ import annotations

import codecs
import csv
import io
import os
from typing import Iterator, NamedTuple

from proofguard.batch import BatchError

EXPECTATIONS = ("good", "bad", "sound", "unsound", "open")
_COLUMNS = ("proof", "problem", "expect", "solver")


class Item(NamedTuple):
    proof: str
    problem: str | None = None  # as an index gives it
    expect: str | None = None
    solver: str | None = None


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


def is_index(path: str) -> bool:
    if path.lower().endswith((".tsv", ".csv")):
        return True
    if not os.path.isfile(path):
        return False
    try:
        with open(path, "rb") as file:
            _, header = next(_rows(_decode(file.read(1024))), (0, []))
    except OSError:
        return False
    columns = {cell.lower() for cell in header}
    return "proof" in columns and not columns.isdisjoint(("problem", "solver"))


def read_index(path: str, needs_problems: bool) -> Iterator[Item]:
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
    needed = {"proof", "problem"} if needs_problems else {"proof"}
    if not needed.issubset(columns) or any(columns.count(name) > 1 for name in _COLUMNS):
        raise BatchError(
            f"{path}:{number}: an index begins with the column names proof, problem and, "
            "optionally, expect and solver, each once and separated by tabs"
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
        yield Item(_beside(folder, row["proof"]), problem, expect, row.get("solver") or None)


def _beside(folder: str, path: str) -> str:
    return os.path.join(folder or (os.curdir if path == "-" else ""), path)  # never stdin
