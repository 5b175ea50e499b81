"""The worker's side: check the proofs that the parent sends, one after another."""

from __future__ import annotations

import gc
import json
import os
import resource
import signal
import sys
from time import monotonic, process_time

from proofguard.checking.answer.verify import Library, verify
from proofguard.process import messages
from proofguard.process.supervisor import live_as_child, resident_megabytes
from proofguard.request import Request
from proofguard.result.outcome import ANSWER, PROBLEM, UNREADABLE, Outcome
from proover import forget_nodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sized
    from typing import Any

ROOMY_MEGABYTES = 256  # a worker below this size is never replaced for having grown
GROWTH_BEFORE_COLLECTING = 1.5
BYTES_BEFORE_COLLECTING = 2_000_000  # of input: a text of any length is only one block


def main(requests: int, replies: int, lifeline: int) -> None:
    for pipe in (requests, replies, lifeline):
        os.set_inheritable(pipe, False)
    _volunteer_for_oom_killer()
    needed = (signal.SIGALRM, signal.SIGCHLD, signal.SIGIO)
    live_as_child(_Server(requests, replies).serve, lifeline, needed)


def _volunteer_for_oom_killer() -> None:
    """When the machine runs out of memory, Linux then ends a worker and not its parent."""
    try:
        with open("/proc/self/oom_score_adj", "w") as file:
            file.write("1000")
    except OSError:
        pass


def _die_in(seconds: float) -> None:
    """SIGALRM's default action needs neither this interpreter nor the parent to be responsive."""
    signal.setitimer(signal.ITIMER_REAL, min(max(seconds, 1e-6), 1e8))


def _stay_alive() -> float:
    """Returns the seconds that were left."""
    return signal.setitimer(signal.ITIMER_REAL, 0)[0]


def _is_stream(path: str) -> bool:
    return not os.path.isfile(path) and os.path.exists(path) and not os.path.isdir(path)


def _size(path: str | None, text: Sized | None) -> int:
    try:
        return os.path.getsize(path) if path and text is None else len(text or "")
    except (OSError, ValueError):
        return 0


class _Server:
    def __init__(self, requests: int, replies: int) -> None:
        self.requests = requests
        self.replies = replies
        self.library = Library()
        self.directory: str | None = None
        self.blocks = sys.getallocatedblocks()
        self.bytes_read = 0  # since the last collection
        self.size_with_axioms = 0.0

    def serve(self) -> None:
        self.send(messages.READY)
        received = bytearray()
        while messages.read_more(self.requests, received):
            job = messages.take(received)
            if job is not None:
                self.answer(*job)
                self.tidy()
                self.send(messages.READY)

    def tidy(self) -> None:
        """Between proofs, where it is on no proof's clock."""
        self.library.tidy()
        if not self.library.parsed:  # then no formula is worth keeping
            forget_nodes()
        # The engine has the collector run rarely, which suits one proof and not thousands.
        has_grown = sys.getallocatedblocks() > GROWTH_BEFORE_COLLECTING * self.blocks
        if has_grown or self.bytes_read > BYTES_BEFORE_COLLECTING:
            gc.collect()
            self.blocks, self.bytes_read = sys.getallocatedblocks(), 0

    def send(self, *message: Any) -> None:
        unsent = memoryview(messages.encode(*message))
        while unsent:
            unsent = unsent[os.write(self.replies, unsent) :]

    def answer(
        self,
        arguments: dict[str, Any],
        directory: str | None,
        to_check: float,
        to_answer: float,
        for_details: float,
        unlisted: tuple[int, ...],
        watch_inputs: bool,
    ) -> None:
        start = monotonic()
        _die_in(to_answer)
        self.enter(directory)
        request = Request(**arguments)
        check = self.check_watched if watch_inputs else self.check
        outcome = check(request, start + to_check)
        self.bytes_read += _size(request.proof, request.proof_text)
        self.bytes_read += _size(request.problem, request.problem_text)
        record = outcome.brief_record()
        left = for_details - (monotonic() - start)
        _stay_alive()  # a parent that is slow to read must not cost the verdict
        self.send(messages.VERDICT, record)

        steps, late_keys = "[]", "{}"
        if outcome.exit_code not in unlisted:
            _die_in(left)
            details = outcome.details()
            steps, late_keys = json.dumps(details.pop("steps")), json.dumps(details)
            left = _stay_alive()
        self.send(messages.DETAILS, steps, late_keys, self.is_fit(outcome))

        if request.exports:
            from proofguard.report.exports import export_texts

            _die_in(left)
            texts = export_texts(outcome, request.exports)
            _stay_alive()
            self.send(messages.EXPORTS, texts, outcome.notes, self.is_fit(outcome))

    def enter(self, directory: str | None) -> None:
        if directory is None:
            return
        if directory != self.directory:
            self.directory, self.library = directory, Library()
        try:
            if os.getcwd() == directory:  # an inherited one may be closed to chdir
                return
        except OSError:
            pass
        os.chdir(directory)

    def check(self, request: Request, deadline: float) -> Outcome:
        named = (
            (request.proof, request.proof_text, ANSWER),
            (request.problem, request.problem_text, PROBLEM),
        )
        for path, text, fault in named:
            # A named pipe would hold the worker up, and /dev/fd/3 here is not the caller's.
            if path and text is None and _is_stream(path):
                reason = f"cannot read {path}: it is a device or a pipe, not a file"
                return Outcome(request, UNREADABLE, reason, fault)
        return verify(request, deadline, self.library)

    def check_watched(self, request: Request, deadline: float) -> Outcome:
        from proofguard.process.fingerprints import InputWatch

        with InputWatch(lambda path, known: self.send(messages.INPUT, path, known)) as watch:
            for path in (request.proof, request.problem):
                if path is not None:
                    watch.note(path)
            outcome = self.check(request, deadline)
        watch.confirm(outcome.files)
        return outcome

    def is_fit(self, outcome: Outcome) -> bool:
        """Whether the next proof would fare as well here as in a new worker."""
        size = resident_megabytes()
        if self.library.parsed and not self.size_with_axioms:  # those are worth keeping
            self.size_with_axioms = size
        cpu_limit = resource.getrlimit(resource.RLIMIT_CPU)[0]  # `ulimit -t` counts all proofs
        return (
            size < max(ROOMY_MEGABYTES, 2 * self.size_with_axioms)
            and (cpu_limit == resource.RLIM_INFINITY or process_time() < cpu_limit / 4)
            and not messages.is_fault(outcome.reason)
        )
