"""Run jobs on warm workers, which all threads and calls of this process share."""

from __future__ import annotations

import atexit
import os
import select
import threading
from collections import deque
from time import monotonic

from proofguard.process.jobs import Context
from proofguard.process.process import Worker
from proofguard.result.outcome import UNDECIDED
from proofguard.runtime import cores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable

    from proofguard.process.jobs import Job

LONGEST_WAIT = 3600.0  # seconds; poll() refuses huge time-outs


class _Workers:
    """Every worker of this process. A busy one belongs to the thread that took it."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.living: set[Worker] = set()
        self.idle: list[Worker] = []
        self.dying: list[Worker] = []

    def take(self, context: Context) -> Worker:
        with self.lock:
            self.dying = [worker for worker in self.dying if worker.process.poll() is None]
            while self.idle:
                worker = self.idle.pop()
                if worker.born_in.suits(context) and worker.process.poll() is None:
                    return worker
                self._retire(worker)
            worker = Worker(context)
            self.living.add(worker)
            return worker

    def give_back(self, worker: Worker) -> None:
        with self.lock:
            if worker not in self.living:
                return
            if worker.fit and worker.job is None and len(self.idle) < max(cores(), 4):
                self.idle.append(worker)
            else:
                self._retire(worker)

    def _retire(self, worker: Worker) -> None:
        worker.kill()
        worker.close_pipes()
        self.living.discard(worker)
        self.dying.append(worker)

    def stop(self) -> None:
        with self.lock:
            while self.idle:
                self._retire(self.idle.pop())
            while self.dying:
                self.dying.pop().process.wait()

    def disown(self) -> None:
        """In a forked child. Its copies of the pipes would keep the parent's workers alive."""
        for worker in (*self.living, *self.dying):
            worker.close_pipes()
            worker.process.returncode = 0  # not ours to kill or wait for
        self.lock = threading.RLock()
        self.living, self.idle, self.dying = set(), [], []


_workers = _Workers()
stop_idle_workers = _workers.stop
atexit.register(stop_idle_workers)
os.register_at_fork(
    before=lambda: _workers.lock.acquire(),
    after_in_parent=lambda: _workers.lock.release(),
    after_in_child=_workers.disown,
)


def run_jobs(
    jobs: Iterable[Job], most_workers: int, memory_limit: int | None = None
) -> Generator[Job, None, None]:
    """Yield each job as it ends. Closing the generator kills the workers that are still busy."""
    context = Context()
    waiting = iter(jobs)
    busy: list[Worker] = []
    ended: deque[Job] = deque()
    job = next(waiting, None)
    try:
        while job is not None or busy or ended:
            # Workers get their next job before the caller gets to spend time on the last.
            while job is not None and len(busy) < most_workers:
                try:
                    busy.append(_workers.take(context))
                except OSError as error:
                    if busy:  # out of processes or files: make do with the workers there are
                        most_workers = len(busy)
                        break
                    job.give_up(UNDECIDED, f"the worker process did not start ({error})", 0.0)
                    job.faulted = True
                    ended.append(job)
                else:
                    busy[-1].assign(job, context, memory_limit)
                job = next(waiting, None)
            while ended:
                yield ended.popleft()
            for worker in _wait(busy):
                its_job = worker.job
                if its_job is not None and worker.advance():
                    ended.append(its_job)
                    busy.remove(worker)
                    _workers.give_back(worker)
    finally:
        for worker in busy:
            _workers.give_back(worker)


def _wait(busy: list[Worker]) -> list[Worker]:
    """The workers that need attention, as soon as there is one."""
    if not busy:
        return []
    pipes = select.poll()
    for worker in busy:
        pipes.register(worker.replies, select.POLLIN)
        if worker.unsent:
            pipes.register(worker.requests, select.POLLOUT)
    patience = min(worker.attention_due for worker in busy) - monotonic()
    ready = {pipe for pipe, _ in pipes.poll(1000 * min(max(patience, 0.0), LONGEST_WAIT))}
    now = monotonic()
    return [
        worker
        for worker in busy
        if worker.replies in ready or worker.requests in ready or worker.attention_due <= now
    ]
