"""The part that `--batch` and `--merge` share: from records to lines, table, page and exit code."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Iterable

from proofguard.batch import BatchError
from proofguard.batch.inputs import identity
from proofguard.batch.tally import Tally, is_as_expected

if TYPE_CHECKING:
    from proofguard.batch.console import Console
    from proofguard.command.arguments import Options
    from proofguard.result.outcome import Record

ALL_WELL, NOT_ALL_WELL, FAILED = range(3)  # the exit codes


class Reporter:
    def __init__(self, options: Options, console: Console) -> None:
        self.options = options
        self.console = console
        self.tally = Tally()
        self.failed = False
        self.rows: list[Record] = []  # for the HTML page

    def guard(self, inputs: Iterable[str | None]) -> None:
        """Refuse to write a report over something else, as in `--html Proofs/*.s`."""
        json, html = self.options.json, self.options.html
        if json and html and os.path.realpath(json) == os.path.realpath(html):
            raise BatchError(f"--json and --html both name {json}")
        for path in filter(None, (json, html)):
            # Records between status lines would spoil both, and two offsets in a file collide.
            taken = (identity(1), identity(2) if path == json and os.path.isfile(path) else None)
            if identity(path) in taken and identity(path) not in (None, identity(os.devnull)):
                raise BatchError(f"{path} is where stdout or stderr goes; name another file")
        existing = {identity(path): path for path in (json, html) if path and os.path.isfile(path)}
        if existing:
            for path in filter(None, inputs):
                if identity(path) in existing:
                    raise BatchError(f"{path} is an input, and cannot take a report")
        if html and os.path.isdir(html):
            raise BatchError(f"{html} is a folder; --html takes the name of a file")
        if html and html in existing.values() and not (self.options.overwrite or _is_page(html)):
            raise BatchError(f"{html} exists and is no HTML page; add --overwrite to replace it")

    def add(self, record: Record) -> None:
        self.tally.add(record)
        self.console.verdict(record)
        if self.options.html:
            row = {key: value for key, value in record.items() if key != "batch"}
            row.update(steps=[], position=record["batch"]["position"])
            self.rows.append({**row, "as_expected": is_as_expected(record)})

    def fail(self, message: str) -> None:
        self.failed = True
        self.console.complain(message)

    def cannot_write(self, path: str | None, error: OSError) -> None:
        self.fail(f"cannot write {path}: {error.strerror or error}")

    def write_page(self) -> None:
        if not self.options.html:
            return
        from proofguard.output import write_file
        from proofguard.report.summary import summary_page

        self.rows.sort(key=lambda row: row["position"])
        try:
            write_file(self.options.html, summary_page(self.rows))
        except OSError as error:
            self.cannot_write(self.options.html, error)

    def exit_code(self) -> int:
        failure = self.console.stdout_failure
        if failure is not None and not isinstance(failure, BrokenPipeError):
            self.cannot_write("the status lines", failure)
        if self.failed:
            return FAILED
        return NOT_ALL_WELL if self.tally.unexpected else ALL_WELL


def _is_page(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            return b"<!doctype html".startswith(file.read(14).lower())
    except OSError:
        return False
