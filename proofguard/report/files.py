"""Writes the reports on one proof, and keeps them off its inputs and off each other."""

from __future__ import annotations

import errno
import os
import re
from json import dumps
from typing import TYPE_CHECKING, Callable, Iterable

from proofguard.fitch.recognise import is_fitch
from proofguard.output import is_stream, write_file
from proofguard.reading.files import read_text
from proofguard.report.obligations import HEADING, obligation_files
from proover import InputError

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

_START_OF_REPORT = re.compile(rb'\{\s*"schema"|<!doctype html|digraph |' + HEADING.encode())
_SIGN_OF_INPUT = (
    r'\b(?:fof|cnf|tff|tcf|thf|include)\s*\(|premises:|SZS output start|"conditions"\s*:'
)
_BYTES_INSPECTED = 1 << 16
FAILURES = (OSError, ValueError, MemoryError)  # of writing; ValueError is for a NUL in the path


def write_reports(
    record: Record,
    *,
    json: str | None = None,
    html: str | None = None,
    dot: str | None = None,
    obligations: str | None = None,
    writer: Writer | None = None,
) -> list[str]:
    """Returns a message for each report that could not be written."""
    writer = writer or Writer(inputs_of(record))
    reports: list[tuple[str, str | None, Callable[[str], None]]] = [
        ("the JSON report", json, lambda path: writer.write(path, _json_text(record))),
        ("the HTML report", html, lambda path: writer.write(path, _html_text(record))),
        ("the DOT report", dot, lambda path: writer.write(path, _dot_text(record))),
        ("the obligations", obligations, lambda path: _write_obligations(record, path, writer)),
    ]
    failures = []
    for title, path, write in reports:
        try:
            if path:
                write(path)
        except FAILURES as error:
            failures.append(f"cannot write {title} to {path}: {cause_of(error)}")
    return failures


def cause_of(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "ran out of memory"
    return getattr(error, "strerror", None) or str(error)


def _json_text(record: Record) -> str:
    """A line for each key and each step, for the sake of grep and diff."""
    lines = [f"  {dumps(key)}: {dumps(value)}" for key, value in record.items() if key != "steps"]
    steps = ",\n".join(f"    {dumps(step)}" for step in record["steps"])
    lines.append(f'  "steps": [\n{steps}\n  ]' if steps else '  "steps": []')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _html_text(record: Record) -> str:
    from proofguard.report.page import proof_page

    return proof_page(record)


def _dot_text(record: Record) -> str:
    from proofguard.report.dot import dot_graph

    return dot_graph(record)


def _write_obligations(record: Record, folder: str, writer: Writer) -> None:
    try:
        os.makedirs(folder, exist_ok=True)
    except FileExistsError:
        raise OSError(errno.ENOTDIR, "it is not a folder") from None
    failures = []
    for name, text in obligation_files(record):
        try:
            writer.write(os.path.join(folder, name), text)
        except OSError as error:
            failures.append(f"{name}: {cause_of(error)}")
    if failures:
        others = f" (and {len(failures) - 1:,} more failed)" if failures[1:] else ""
        raise OSError(errno.EIO, failures[0] + others)


def inputs_of(record: Record) -> list[str]:
    named = [*record["files"], record["proof"], record["problem"]]
    return ["/dev/stdin" if path == "-" else path for path in named if path]


class Writer:
    """Writes the files of one run."""

    def __init__(self, inputs: Iterable[str]) -> None:
        # A missing input counts too, or the next run would check the report.
        self._taken = dict.fromkeys(map(_identity, inputs), "it is an input of the check")

    def is_taken(self, path: str) -> bool:
        return _identity(path) in self._taken

    def write(self, path: str, text: str) -> None:
        """Raises one of FAILURES."""
        if not is_stream(path):
            objection = self._taken.get(_identity(path)) or _precious_content(path)
            if objection:
                raise OSError(errno.EEXIST, objection)
        write_file(path, text)
        self._taken[_identity(path)] = "another report has just been written there"


def _identity(path: str) -> tuple[int, int] | str:
    try:
        status = os.stat(path)
    except FileNotFoundError:
        return os.path.realpath(path)
    except (OSError, ValueError):
        return path
    return status.st_dev, status.st_ino


def _precious_content(path: str) -> str | None:
    """A record cannot list every input: a run may be cut short, and a world may be secret."""
    try:
        with open(path, "rb") as file:
            start = file.read(_BYTES_INSPECTED)
            if start.startswith(b'{"') and b'"batch":' in start + file.readline():
                return "it holds the results of a batch"
    except OSError:
        return None
    if _START_OF_REPORT.match(start):
        return None
    try:
        text = read_text(path)  # packed, in UTF-16 or after a long log, a proof is still a proof
    except InputError:
        return "it cannot be read as text, and may hold a proof"
    if re.search(_SIGN_OF_INPUT, text) or is_fitch(text):
        return "it holds a proof, a problem or a world"
    return None
