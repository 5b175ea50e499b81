"""`--batch`: check what the results file does not yet answer for."""

from __future__ import annotations

import json
import os
from collections import Counter
from contextlib import closing
from time import monotonic
from typing import TYPE_CHECKING, Iterator

from proofguard.batch import BatchError
from proofguard.batch.inputs import Inputs
from proofguard.batch.journal import Journal, read_lines, text_between
from proofguard.batch.plan import Plan, key_of
from proofguard.batch.tally import count
from proofguard.process.jobs import Job
from proofguard.process.pool import run_jobs, stop_idle_workers
from proofguard.result.outcome import printable
from proofguard.runtime import cores

if TYPE_CHECKING:
    from proofguard.batch.reporting import Reporter

LEAST_OVERTIME = 10.0  # seconds to list a proof's steps in, once its verdict is known
NAMES_SHOWN = 3


class Batch:
    def __init__(self, reporter: Reporter) -> None:
        self.started = monotonic()
        self.reporter = reporter
        self.options = options = reporter.options
        self.console = reporter.console
        outputs = (options.json, options.html, reporter.pages.folder if reporter.pages else None)
        self.inputs = Inputs(options.paths, list(filter(None, outputs)))
        items = self.inputs.items
        named = (path for item in items for path in (item.proof, item.problem))
        reporter.guard([*self.inputs.indexes, options.world, *named])
        self.plan = Plan(items, options.shard, options.request("", None))
        self.journal: Journal | None = None
        self.untidy = False  # the journal holds records that later ones replace
        self.reused = 0

    def run(self) -> None:
        self.reporter.signals.check()
        self._mention_passed_over()
        try:
            self._check(self._open_journal())
        finally:
            self.console.erase_bar()
            self._close_journal()
            stop_idle_workers()
        self.reporter.signals.check()
        self.reporter.write_summary()
        self.console.say("", *self.reporter.tally.table(), "", self._closing_line())

    def _mention_passed_over(self) -> None:
        paths = self.inputs.passed_over
        if paths:
            names = ", ".join(printable(path, 200) for path in paths[:NAMES_SHOWN])
            more = f" and {len(paths) - NAMES_SHOWN:,} more" if len(paths) > NAMES_SHOWN else ""
            self.console.say(f"Not taken for proofs: {names}{more}")

    def _open_journal(self) -> list[int]:
        """Returns the positions that are left to check."""
        options = self.options
        if options.json:
            try:
                may_exist = options.resume or options.overwrite
                self.journal = Journal(options.json, may_exist=may_exist)
                if options.resume and self.journal.is_file:
                    return self._resume(self.journal)
                self.journal.continue_from(0)
            except OSError as error:
                if options.resume and os.path.exists(options.json):
                    raise BatchError(f"cannot resume {options.json}: {error.strerror}") from None
                self._do_without_journal(error)
        return list(self.plan.positions)

    def _resume(self, journal: Journal) -> list[int]:
        with journal.reader() as file:
            spans = {}
            records = damaged = unreadable = end_of_records = 0
            for start, end, _, record in read_lines(file, journal.path):
                if record is None:
                    unreadable += 1
                else:
                    spans[key_of(record)] = (start, end)
                    records, damaged, end_of_records = records + 1, unreadable, end
            journal.continue_from(end_of_records)
            if damaged or unreadable > 1:  # one at the end is what a kill leaves
                self.console.complain(f"{journal.path}: dropping {count(unreadable, 'bad line')}")
            self.untidy = bool(damaged) or records > len(spans)

            left = []
            causes: Counter[str] = Counter()
            for position in self.plan.positions:
                self.reporter.signals.check()
                span = spans.pop(self.plan.items[position][:2], None)
                cause = self._reuse(text_between(file, *span), position) if span else "no result"
                if cause:
                    causes[cause] += 1
                    left.append(position)
        self.untidy |= bool(spans) or len(left) > causes["no result"]
        if records:
            details = "; ".join(f"{cause}: {number:,}" for cause, number in causes.most_common())
            to_check = f"{len(left):,} to check" + (f" ({details})" if left else "")
            self.console.say(f"Resuming: {count(self.reused, 'result')} kept, {to_check}")
        if spans:
            self.console.say(f"Left in the file and not counted: {count(len(spans), 'result')}")
        return left

    def _reuse(self, text: bytes, position: int) -> str | None:
        """Take a stored record as this run's own, or say why that cannot be done."""
        record = json.loads(text)
        cause = self.plan.why_recheck(record)
        if cause is None:
            if self.plan.place(record, position):
                self.untidy = True
                self._store(json.dumps(record))
            self.reused += 1
            self.reporter.add(record)
        return cause

    def _check(self, positions: list[int]) -> None:
        options, tally = self.options, self.reporter.tally
        if not positions:
            return
        workers = min(options.jobs or cores(), len(positions))
        jobs = self._jobs(positions, max(cores() // workers, 1))
        self.console.progress(0, len(positions), tally.unexpected)
        stop_on = self.reporter.signals.descriptor
        with closing(run_jobs(jobs, workers, options.memory_limit, stop_on)) as ended:
            for done, job in enumerate(ended, 1):
                self.plan.label(job)
                if self.journal:  # first, so that a verdict that was printed is never lost
                    self._store(job.json())
                self.reporter.add(job.record, job.steps)
                self.console.progress(done, len(positions), tally.unexpected)
                unheard = self.console.stdout_failure and not (self.journal or options.html)
                if unheard and done < len(positions):
                    self.reporter.fail("stopped, since nothing takes the verdicts")
                    return

    def _jobs(self, positions: list[int], provers: int) -> Iterator[Job]:
        overtime = max(self.plan.time_limit, LEAST_OVERTIME)
        for position in positions:
            proof, problem, expect = self.plan.items[position]
            request = self.options.request(proof, problem)
            request.jobs = provers
            stored = self.journal is not None
            yield Job(
                request,
                position=position,
                overtime=overtime,
                unlisted=() if stored else self.reporter.without_page(expect),
                watch_inputs=stored,
            )

    def _store(self, line: str) -> None:
        try:
            if self.journal:
                self.journal.append(f"{line}\n".encode())
        except OSError as error:
            self._do_without_journal(error)

    def _do_without_journal(self, error: OSError) -> None:
        """The verdicts are still worth printing when the disk is full."""
        self.reporter.cannot_write(self.options.json, error)
        journal, self.journal = self.journal, None
        if journal:
            journal.close()

    def _close_journal(self) -> None:
        if self.journal is None:
            return
        try:
            self.journal.sync()
            if self.untidy:
                self.journal.compact(self.plan.id)
        except OSError as error:
            self.reporter.cannot_write(self.options.json, error)
        finally:
            self.journal.close()

    def _closing_line(self) -> str:
        plan = self.plan
        line = f"{count(self.reporter.tally.total, 'proof')} in {monotonic() - self.started:.2f} s"
        if self.options.shard:
            line += f", as shard {plan.shard}/{plan.shards} of {count(len(plan.items), 'proof')}"
        return line + (f", {self.reused:,} from an earlier run" if self.reused else "")
