"""The parent's handle on one worker process. Nothing here blocks for long."""

from __future__ import annotations

import fcntl
import json
import os
import signal
import subprocess
import sys
from time import monotonic, sleep

from proofguard.process import messages
from proofguard.process.supervisor import Child, resident_megabytes
from proofguard.result.outcome import TIMEOUT, UNDECIDED, UNREADABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from proofguard.process.jobs import Context, Job

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
# The current directory may hold anybody's files, so it leaves the path before any import.
BOOTSTRAP = (
    "import sys; sys.path[:] = [*filter(None, sys.path), sys.argv[1]]; "
    "from proofguard.process.serve import main; main(*map(int, sys.argv[2:]))"
)
LONGEST_START = 60.0  # seconds
LONGEST_PAUSE = 1.0  # seconds, within one message
MEMORY_INTERVAL = 0.02  # seconds between two looks at a worker's size


def _pipe() -> tuple[int, int]:
    """A pipe that is none of the standard streams, even if the caller has closed those."""
    ends = list(os.pipe())
    for index, end in enumerate(ends):
        if end <= 2:
            ends[index] = fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 3)
            os.close(end)
    return ends[0], ends[1]


def _start(context: Context, pipes: tuple[int, ...]) -> Child:
    if not sys.executable:
        raise OSError("sys.executable does not name a Python interpreter")
    flags = ["-S", "-X", f"utf8={sys.flags.utf8_mode}"]  # file names are encoded as they are here
    flags += ["-E"] * bool(sys.flags.ignore_environment) + ["-B"] * sys.dont_write_bytecode
    # PYTHONPATH could put another copy of ProofGuard first.
    variables = {**os.environ, **context.variables, "PYTHONPATH": None, "PYTHONINSPECT": None}
    process = subprocess.Popen(
        [sys.executable, *flags, "-c", BOOTSTRAP, ROOT, *map(str, pipes)],
        env={name: value for name, value in variables.items() if value is not None},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        pass_fds=pipes,
        start_new_session=True,  # Ctrl-C is for the parent to handle
    )
    process.returncode = 0  # Popen is done with it: its own poll and wait take a lock
    return Child(process.pid)


class Worker:
    """Does one job at a time. While it has one, its owner calls `advance` when a pipe is ready
    or `attention_due` has come."""

    def __init__(self, context: Context) -> None:
        self.pipes: list[int] = []
        try:
            for _ in range(3):
                self.pipes += _pipe()
            requests, self.requests, self.replies, replies, lifeline, _ = self.pipes
            self.process = _start(context, (requests, replies, lifeline))
        except BaseException:
            self.close_pipes()
            raise
        # The read end of `requests` stays open here, so that writing never raises SIGPIPE.
        for end in (replies, lifeline):
            self.pipes.remove(end)
            os.close(end)
        os.set_blocking(self.requests, False)
        os.set_blocking(self.replies, False)
        self.born_in = self.context = context
        self.ready = self.exporting = False
        self.fit = True
        self.job: Job | None = None
        self.memory_limit: int | None = None
        self.unsent = memoryview(b"")
        self.received = bytearray()
        self.started = self.deadline = self.advanced = 0.0

    def assign(self, job: Job, context: Context, memory_limit: int | None) -> None:
        self.job, self.context, self.memory_limit = job, context, memory_limit
        if job.started is None:
            self.started = monotonic()
            self.deadline = self.started + LONGEST_START
        else:
            self.started = job.started
            self.deadline = self._last_moment(job)
        # READY may have come in one piece with the last reply, and then no pipe will tell of it.
        self.ready = self.ready or messages.take(self.received) is not None
        if self.ready:
            self._send(job)

    @property
    def attention_due(self) -> float:
        if self.memory_limit is None:
            return self.deadline
        return min(self.deadline, self.advanced + MEMORY_INTERVAL)

    def advance(self) -> bool:
        """Whether the job has ended, one way or another."""
        job = self.job
        if job is None:
            return True
        self.advanced = monotonic()
        self._write()
        if not self._read(job):
            self._lost(job)
        elif self.job is not None:
            self._enforce_limits(job)
        return self.job is None

    def _margin(self, job: Job) -> float:
        """The end of the time limit, in which a check is first asked to stop and then made to."""
        limit = job.request.time_limit
        return min(max(limit / 10, 0.1), 0.5, limit / 2)

    def _last_moment(self, job: Job) -> float:
        return self.started + job.request.time_limit - self._margin(job) / 4

    def _send(self, job: Job) -> None:
        now = monotonic()
        if job.started is None:
            self.started = now
        self.deadline = self._last_moment(job)
        left, margin = self.started + job.request.time_limit - now, self._margin(job)
        to_answer = left - margin / 3
        times = (left - margin, to_answer, to_answer + job.overtime)
        wishes = (job.unlisted, job.watch_inputs)
        message = messages.encode(vars(job.request), self.context.directory, *times, *wishes)
        self.unsent = memoryview(message)
        self._write()

    def _write(self) -> None:
        try:
            while self.unsent:
                self.unsent = self.unsent[os.write(self.requests, self.unsent) :]
        except BlockingIOError:
            pass

    def _read(self, job: Job) -> bool:
        """Take in all that the worker has said. False if it is gone."""
        heard = False
        while self.job is not None:
            message = messages.take(self.received)
            if message is not None:
                self._handle(job, *message)
                continue
            try:
                if not messages.read_more(self.replies, self.received):
                    return False
            except BlockingIOError:
                break
            heard = True
        if heard and self.received:  # the rest of a long message may only have waited for us
            self.deadline = max(self.deadline, monotonic() + LONGEST_PAUSE)
        return True

    def _handle(self, job: Job, kind: int, *content: Any) -> None:
        if kind == messages.READY:
            self.ready = True
            self._send(job)
        elif kind == messages.INPUT:
            job.inputs[content[0]] = content[1]
        elif kind == messages.VERDICT:
            job.record = content[0]
            job.faulted = messages.is_fault(job.record["reason"])
            self.deadline += job.overtime
        elif kind == messages.DETAILS:
            job.steps, late_keys, fit = content
            job.record.update(json.loads(late_keys))
            self.exporting = bool(job.request.exports)
            if not self.exporting:
                self._finish(fit)
        else:
            job.exports, job.record["notes"], fit = content
            self._finish(fit)

    def _finish(self, fit: bool) -> None:
        self.fit = fit and not self._is_over(0.5)
        self.job, self.ready, self.exporting = None, False, False

    def _is_over(self, share: float) -> bool:
        """Whether the worker holds more than this share of its memory limit."""
        limit = self.memory_limit
        return limit is not None and resident_megabytes(self.process.pid) > limit * share

    def _enforce_limits(self, job: Job) -> None:
        if self.ready and self._is_over(1.0):
            reason = f"ran out of memory: the limit is {self.memory_limit} MB a worker"
            self._abandon(job, UNREADABLE, reason)
        elif monotonic() < self.deadline:
            return
        elif self.ready:
            self._abandon(job, TIMEOUT, None)
        elif job.started is None:
            self._abandon(job, UNDECIDED, "the worker process did not start")
        else:  # the limit is shorter than a cold start; the next call finds this worker warm
            job.give_up(TIMEOUT, None, monotonic() - self.started)
            self.job = None

    def _lost(self, job: Job) -> None:
        patience = monotonic() + LONGEST_PAUSE
        while not self.process.has_ended() and monotonic() < patience:
            sleep(0.001)
        exit_code, reason = self.process.verdict()
        # A caller that ignores SIGCHLD is told nothing, whatever happened.
        if not self.process.status and monotonic() >= self.deadline - self._margin(job) / 4:
            exit_code, reason = TIMEOUT, None
        if not (self.ready or self.process.fatal_signal):
            exit_code, reason = UNDECIDED, "the worker process did not start"
        self._abandon(job, exit_code, reason)
        # A limit on CPU time counts the worker's earlier proofs too.
        job.faulted |= self.process.fatal_signal in (signal.SIGXCPU, signal.SIGKILL)

    def _abandon(self, job: Job, exit_code: int, reason: str | None) -> None:
        self.kill()
        if not job.record:
            job.give_up(exit_code, reason, monotonic() - self.started)
            job.faulted = exit_code != TIMEOUT
        elif self.exporting:
            job.record["notes"].append(f"the proof is not written out: {reason or 'time ran out'}")
        elif job.record["exit_code"] not in job.unlisted:
            job.record["notes"].append(f"the steps are not listed: {reason or 'time ran out'}")
            job.faulted = True
        self.job = None

    def kill(self) -> None:
        self.fit = False
        self.process.kill(at_work=self.ready)

    def close_pipes(self) -> None:
        while self.pipes:
            os.close(self.pipes.pop())
