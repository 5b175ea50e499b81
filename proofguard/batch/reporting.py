"""The part that `--batch` and `--merge` share: from records to lines, table, page and exit code."""

from __future__ import annotations

import json
import os
from typing import TYPE_CHECKING, Iterable

from proofguard.batch import BatchError
from proofguard.batch.console import status_line
from proofguard.batch.inputs import identity
from proofguard.batch.pages import Pages
from proofguard.batch.tally import AS_EXPECTED, Tally, is_as_expected
from proofguard.output import is_stream, write_file
from proofguard.result.outcome import GOOD, VERDICTS

if TYPE_CHECKING:
    from proofguard.batch.console import Console
    from proofguard.batch.stopping import StopSignals
    from proofguard.options import Options
    from proofguard.result.outcome import Record

ALL_WELL, NOT_ALL_WELL, FAILED = range(3)  # the exit codes
_NOT_IN_A_ROW = ("batch", "steps", "model", "deduction", "structure", "used_axioms")


class Reporter:
    def __init__(self, options: Options, console: Console, signals: StopSignals) -> None:
        self.options = options
        self.console = console
        self.signals = signals
        self.tally = Tally()
        self.failed = False
        self.rows: list[Record] = []  # for the summary
        html = options.html
        self.pages = Pages(html) if html and not is_stream(html) else None  # a pipe has no beside
        self.paged = options.pages if self.pages else "none"  # which proofs get a page

    def guard(self, inputs: Iterable[str | None]) -> None:
        """Refuse to write a report over something else, as in `--html Proofs/*.s`."""
        results, html = self.options.json, self.options.html
        if results and html and os.path.realpath(results) == os.path.realpath(html):
            raise BatchError(f"--json and --html both name {results}")
        for path in filter(None, (results, html)):
            # Records between status lines would spoil both, and two offsets in a file collide.
            taken = (identity(1), identity(2) if path == results and os.path.isfile(path) else None)
            if identity(path) in taken and identity(path) not in (None, identity(os.devnull)):
                raise BatchError(f"{path} is where stdout or stderr goes; name another file")
        existing = {
            identity(path): path for path in (results, html) if path and os.path.isfile(path)
        }
        if existing:
            for path in filter(None, inputs):
                if identity(path) in existing:
                    raise BatchError(f"{path} is an input, and cannot take a report")
        if html and os.path.isdir(html):
            raise BatchError(f"{html} is a folder; --html takes the name of a file")
        if html and html in existing.values() and not (self.options.overwrite or _is_page(html)):
            raise BatchError(f"{html} exists and is no HTML page; add --overwrite to replace it")

    def without_page(self, expect: str | None) -> tuple[int, ...]:
        """The exit codes with which a proof of this label gets no page."""
        if self.paged == "none":
            return tuple(range(len(VERDICTS)))
        passes = self.paged == "failed" and VERDICTS[GOOD] in AS_EXPECTED[expect]
        return (GOOD,) if passes else ()

    def add(self, record: Record, steps: str | None = None) -> None:
        """`steps` is their JSON, for a record that lacks them."""
        self.tally.add(record)
        self.console.line(status_line(record))
        if self.options.html:
            row = {key: value for key, value in record.items() if key not in _NOT_IN_A_ROW}
            row.update(position=record["batch"]["position"], as_expected=is_as_expected(record))
            self.rows.append({**row, "page": self._write_page(record, steps)})

    def _write_page(self, record: Record, steps: str | None) -> str | None:
        if not self.pages or record["exit_code"] in self.without_page(record.get("expect")):
            return None
        try:
            return self.pages.write({**record, "steps": json.loads(steps)} if steps else record)
        except OSError as error:
            self.cannot_write(f"the pages in {self.pages.folder}", error)
            self.paged = "none"
        except Exception as error:  # a stored record is damaged, or there is no room for its page
            self.fail(f"cannot write the page of {record['proof']}: {type(error).__name__}")
        return None

    def fail(self, message: str) -> None:
        self.failed = True
        self.console.complain(message)

    def cannot_write(self, path: str | None, error: OSError) -> None:
        self.fail(f"cannot write {path}: {error.strerror or error}")

    def write_summary(self) -> None:
        if not self.options.html:
            return
        from proofguard.report.summary import summary_page

        self.rows.sort(key=lambda row: row["position"])
        score = (self.tally.points, self.tally.full_points) if self.tally.labelled else None
        try:
            os.makedirs(os.path.dirname(self.options.html) or os.curdir, exist_ok=True)
            write_file(self.options.html, summary_page(self.rows, score))
        except OSError as error:
            self.cannot_write(self.options.html, error)
        else:
            if self.pages:
                self.pages.remove_stale()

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
