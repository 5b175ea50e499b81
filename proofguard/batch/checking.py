"""`--batch`: check what the results file does not yet answer for."""

from __future__ import annotations

import json
import os
import zlib
from collections import Counter
from contextlib import closing
from time import monotonic
from typing import TYPE_CHECKING, Callable, Iterator

from proofguard.batch import BatchError
from proofguard.batch.exporting import EXPORT_ENDINGS, ExportFolders
from proofguard.batch.folders import identity
from proofguard.batch.inputs import Inputs
from proofguard.batch.journal import Journal, read_lines, rejudged, text_between
from proofguard.batch.plan import Plan, key_of
from proofguard.batch.tally import count
from proofguard.process.jobs import Job
from proofguard.process.pool import run_jobs, stop_idle_workers
from proofguard.reading.files import decode, read_text
from proofguard.result.claims import Claims
from proofguard.result.outcome import ANSWER, GOOD, OUT_OF_MEMORY, UNREADABLE, Outcome, printable
from proofguard.result.statuses import UNCONFIRMED, side_of
from proofguard.runtime import cores
from proover import InputError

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
        self.inputs = inputs = Inputs(options.paths, options.problems, _output_test(reporter))
        named = (path for item in inputs.items for path in (item.proof, inputs.problem_of(item)))
        files = [*inputs.sources, options.world, *filter(None, named)]
        reporter.guard(files)
        self.plan = Plan(inputs, options.shard, options.request("", None))
        has_exports = options.exports or options.obligations
        self.exports = ExportFolders(options, inputs.items, files) if has_exports else None
        self.journal: Journal | None = None
        self.untidy = False  # the journal holds records that later ones replace
        self.piped: dict[int, bytes] = {}  # records that a pipe may have to be sent again
        self.reused = self.left = self.to_check = 0

    def run(self) -> None:
        self.reporter.signals.check()
        self._mention_passed_over()
        self._mention_damage()
        try:
            self._check(self._open_journal())
        finally:
            self.console.erase_bar()
            self._close_journal()
            self.inputs.close()
            stop_idle_workers()
        self.reporter.signals.check()
        self.reporter.write_reports()
        exported = self.exports.closing_lines() if self.exports else []
        self.console.say("", *self.reporter.table(), "", *exported, self._closing_line())

    def _mention_passed_over(self) -> None:
        paths = self.inputs.passed_over
        if paths:
            names = ", ".join(printable(path, 200) for path in paths[:NAMES_SHOWN])
            more = f" and {len(paths) - NAMES_SHOWN:,} more" if len(paths) > NAMES_SHOWN else ""
            self.console.say(f"Not taken for proofs: {names}{more}")
        if self.inputs.members and not self.options.problems:
            self.console.say(
                "No problem is read from an archive; --problems DIR names their folder"
            )

    def _mention_damage(self) -> None:
        """Before a long run, and not after it."""
        for reason in self.inputs.damaged.values():
            self.console.complain(reason)
        reasons = list(self.inputs.unpaired.values())
        if reasons:
            number = count(len(reasons), "answer")
            self.console.complain(f"{number} cannot be checked; the first: {reasons[0]}")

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
        cause = self.plan.why_recheck(record, position)
        if cause is None and self.exports and self.exports.lacks_any(record, position):
            cause = "an export to write"
        if cause is None:
            if self.plan.place(record, position):
                self.untidy = True
                self._store(json.dumps(record))
            for failure in self.exports.keep(record, position) if self.exports else ():
                self.reporter.fail(failure)
            self.reused += 1
            self.reporter.add(record)
        return cause

    def _check(self, positions: list[int]) -> None:
        options = self.options
        if not positions:
            return
        self.left = self.to_check = len(positions)
        workers = min(options.jobs or cores(), len(positions))
        jobs = self._jobs(positions, max(cores() // workers, 1))
        self.console.progress(0, self.to_check, self.reporter.tally.unexpected)
        stop_on = self.reporter.signals.descriptor
        with closing(run_jobs(jobs, workers, options.memory_limit, stop_on)) as ended:
            for job in ended:
                self._finish(job)
                has_files = self.journal or self.exports or set(self.reporter.reports) - {"json"}
                if self.console.stdout_failure and not has_files and self.left:
                    self.reporter.fail("stopped, since nothing takes the verdicts")
                    return

    def _jobs(self, positions: list[int], provers: int) -> Iterator[Job]:
        """Those that need no worker are finished on the way."""
        overtime = max(self.plan.time_limit, LEAST_OVERTIME)
        for position in positions:
            if self.reporter.signals.received:
                return
            item = self.plan.items[position]
            request = self.options.request(item.proof, self.inputs.problem_of(item))
            request.jobs = provers
            stored = self.journal is not None
            unlisted = () if stored else self.reporter.without_page(item.expect)
            if self.options.obligations:
                unlisted = tuple(code for code in unlisted if code == GOOD)
            job = Job(
                request,
                position=position,
                overtime=overtime,
                unlisted=unlisted,
                watch_inputs=stored,
            )
            refusal = self.inputs.refusal(item)
            try:
                request.proof_text = self.inputs.content(item.proof)
            except InputError as error:
                refusal = str(error), ANSWER
            if refusal:
                job.record = Outcome(request, UNREADABLE, *refusal).record()
                self._finish(job, is_refused=refusal[1] == ANSWER)
            else:
                yield job

    def _finish(self, job: Job, is_refused: bool = False) -> None:
        self.plan.label(job, unread=is_refused or not _recover_claim(job))
        for failure in self.exports.write(job) if self.exports else ():
            self.reporter.fail(failure)
        if self.journal:  # first, so that a verdict that was printed is never lost
            text = job.json()
            if not self.journal.is_file and side_of(job.record["claimed"]):
                self.piped[job.position] = zlib.compress(text.encode(), 1)
            self._store(text)
        self.reporter.add(job.record, job.steps)
        self.left -= 1
        unexpected = self.reporter.tally.unexpected
        self.console.progress(self.to_check - self.left, self.to_check, unexpected)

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
        """With the final judgements, which may rest on answers that came later."""
        self.reporter.standings.settle()
        if self.journal is None:
            return
        corrections = self.reporter.standings.corrections()
        try:
            self.journal.sync()
            if not self.journal.is_file:
                for position, judgement in corrections.items():
                    self.journal.append(rejudged(zlib.decompress(self.piped[position]), judgement))
            elif self.untidy or corrections:
                self.journal.compact(self.plan.id, corrections)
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


def _output_test(reporter: Reporter) -> Callable[[str], bool]:
    """Tells whether a file in a folder of proofs is one that the run itself writes."""
    options = reporter.options
    files = {*map(identity, reporter.reports.values()), identity(1), identity(2)} - {None}
    folders = [(folder, EXPORT_ENDINGS[kind]) for kind, folder in options.exports.items()]
    folders += [(options.obligations, ".p")] if options.obligations else []
    folders += [(reporter.pages.folder, "")] if reporter.pages else []
    kinds = [(os.path.realpath(folder) + os.sep, ending) for folder, ending in folders]
    return lambda path: (
        identity(path) in files
        or any(
            path.endswith(ending) and os.path.realpath(path).startswith(top)
            for top, ending in kinds
        )
    )


def _recover_claim(job: Job) -> bool:
    """A false claim is wrong even if its check timed out, or never began for want of a problem.

    False if the answer's own file cannot be read.
    """
    record, request = job.record, job.request
    was_read = record["format"] or record["claimed"] or record["judgement"] != UNCONFIRMED
    if was_read or (record["reason"] or "").startswith(OUT_OF_MEMORY):
        return True
    name, content, claims = request.proof, request.proof_text, Claims()
    try:
        text = decode(content, name) if isinstance(content, bytes) else read_text(name)
        claims.read(name, text, None)
    except (InputError, MemoryError):
        return False
    outcome = claims.judge(Outcome(request, record["exit_code"]))
    record.update(claimed=outcome.claimed, known=outcome.known, judgement=outcome.judgement)
    return True
