"""The part that `--batch` and `--merge` share: from records to lines, table, page and exit code."""

from __future__ import annotations

import json
import os
from itertools import combinations
from typing import TYPE_CHECKING, Iterable

from proofguard.batch import BatchError
from proofguard.batch.console import status_line
from proofguard.batch.folders import identity
from proofguard.batch.pages import Pages
from proofguard.batch.solver_table import solver_table
from proofguard.batch.tables import CSV_START, JUNIT_START, csv_text, junit_text
from proofguard.batch.tally import AS_EXPECTED, Tally, count, is_as_expected
from proofguard.output import is_stream, write_file
from proofguard.result.outcome import GOOD, VERDICTS
from proofguard.result.standings import Answer, Standings
from proofguard.result.statuses import NO_CLAIM

if TYPE_CHECKING:
    from proofguard.batch.console import Console
    from proofguard.batch.stopping import StopSignals
    from proofguard.options import Options
    from proofguard.result.outcome import Record

ALL_WELL, NOT_ALL_WELL, FAILED = range(3)  # the exit codes
# What a file must start with for a report of its kind to replace it unasked.
_REPLACEABLE = {
    "html": ("HTML page", b"<!doctype html"),
    "csv": ("table of ProofGuard's", CSV_START),
    "junit": ("JUnit report of ProofGuard's", JUNIT_START),
}


class Reporter:
    def __init__(self, options: Options, console: Console, signals: StopSignals) -> None:
        self.options = options
        self.console = console
        self.signals = signals
        self.tally = Tally()
        self.failed = False
        self.standings = Standings()
        self.is_run = bool(options.problems or options.fail_on)  # then solvers get their table
        self._real_problems: dict[tuple[bool, str], str] = {}
        paths = {kind: getattr(options, kind) for kind in ("json", *_REPLACEABLE)}
        self.reports: dict[str, str] = {kind: path for kind, path in paths.items() if path}
        html = options.html
        self.pages = Pages(html) if html and not is_stream(html) else None  # a pipe has no beside
        self.paged = options.pages if self.pages else "none"  # which proofs get a page

    def guard(self, inputs: Iterable[str | None]) -> None:
        """Refuse to write a report over something else, as in `--html Proofs/*.s`."""
        for (one, path), (other, rival) in combinations(self.reports.items(), 2):
            if os.path.realpath(path) == os.path.realpath(rival):
                raise BatchError(f"--{one} and --{other} both name {path}")
        for kind, path in self.reports.items():
            # Records between status lines would spoil both, and two offsets in a file collide.
            taken = (identity(1), identity(2) if kind == "json" and os.path.isfile(path) else None)
            if identity(path) in taken and identity(path) not in (None, identity(os.devnull)):
                raise BatchError(f"{path} is where stdout or stderr goes; name another file")
        existing = {identity(path) for path in self.reports.values() if os.path.isfile(path)}
        if existing:
            for path in filter(None, inputs):
                if identity(path) in existing:
                    raise BatchError(f"{path} is an input, and cannot take a report")
        for kind, (title, start) in _REPLACEABLE.items():
            path = self.reports.get(kind, "")
            if os.path.isdir(path):
                raise BatchError(f"{path} is a folder; --{kind} takes the name of a file")
            if os.path.isfile(path) and not (self.options.overwrite or _starts_with(path, start)):
                raise BatchError(f"{path} exists and is no {title}; add --overwrite to replace it")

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
        answer = Answer(record, record["batch"]["position"], is_as_expected(record))
        self.standings.add(answer, self._problem_of(record["batch"]))
        self.is_run |= bool(answer.solver or record["batch"].get("found"))
        if not (answer.solver and answer.judgement == NO_CLAIM and self.paged == "failed"):
            answer.page = self._write_page(record, steps)

    def _problem_of(self, batch: Record) -> str | None:
        """Shards name a problem alike, though their machines may keep it in different places."""
        real: str | None = batch.get("real_problem")
        name = os.path.basename(batch["found"]) if batch.get("found") else batch["problem"]
        key = (bool(batch.get("found")), name)
        return self._real_problems.setdefault(key, real) if name and real else real

    def table(self) -> list[str]:
        self.standings.settle()
        return self.tally.table() + (["", *solver_table(self.standings)] if self.is_run else [])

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

    def write_reports(self) -> None:
        """Those that need the whole batch, once its standings are settled."""
        options, answers = self.options, self.standings.answers
        if options.html and self._write(options.html, self._summary()) and self.pages:
            self.pages.remove_stale()
        if options.csv:
            self._write(options.csv, csv_text(answers))
        if options.junit:
            self._write(options.junit, junit_text(answers, options.fail_on))

    def _summary(self) -> str:
        from proofguard.report.summary import summary_page

        score = (self.tally.points, self.tally.full_points) if self.tally.labelled else None
        rows = (answer.row() for answer in self.standings.answers)
        return summary_page(rows, score, self.standings if self.is_run else None)

    def _write(self, path: str, text: str) -> bool:
        try:
            os.makedirs(os.path.dirname(path) or os.curdir, exist_ok=True)
            write_file(path, text)
        except OSError as error:
            self.cannot_write(path, error)
            return False
        return True

    def exit_code(self) -> int:
        failure = self.console.stdout_failure
        if failure is not None and not isinstance(failure, BrokenPipeError):
            self.cannot_write("the status lines", failure)
        judgements = {answer.judgement for answer in self.standings.answers}
        if self.options.fail_on and None in judgements:
            self.fail("--fail-on needs judgements, which results of release 2 lack; check again")
        if self.failed:
            return FAILED
        if self.options.fail_on:
            return self._gate(self.options.fail_on)
        return NOT_ALL_WELL if self.tally.unexpected else ALL_WELL

    def _gate(self, fail_on: tuple[str, ...]) -> int:
        """It must not pass for want of the answers, or the problems, that would fail it."""
        answers = self.standings.answers
        unchecked = [answer for answer in answers if answer.is_unchecked]
        if unchecked:
            number = count(len(unchecked), "answer")
            self.console.complain(
                f"the gate cannot pass, since {number} went unchecked; "
                f"the first: {unchecked[0].reason}"
            )
        if any(answer.judgement in fail_on for answer in answers):
            return NOT_ALL_WELL
        return FAILED if unchecked else ALL_WELL


def _starts_with(path: str, start: bytes) -> bool:
    try:
        with open(path, "rb") as file:
            return start.startswith(file.read(len(start)).lower())
    except OSError:
        return False
