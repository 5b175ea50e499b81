"""Run jobs on warm workers, which all threads and calls of this process share.

The caller's signal handlers, such as the one that raises KeyboardInterrupt, may strike between any
two instructions of the main thread. A lock that it held then could stay held for good, so the one
lock here is taken only in threads of our own, where Python runs no handler.
"""

from __future__ import annotations

import _thread
import atexit
import os
import select
from collections import deque
from time import monotonic, sleep

from proofguard.process.jobs import Context
from proofguard.process.worker import Worker
from proofguard.result.outcome import UNDECIDED
from proofguard.runtime import cores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable

    from proofguard.process.jobs import Job

LONGEST_WAIT = 3600.0  # seconds; poll() refuses huge time-outs


def _in_background(action: Callable[[], None]) -> None:
    try:
        _thread.start_new_thread(action, ())
    except RuntimeError:  # out of threads, or the interpreter is ending
        action()


def _uninterrupted(action: Callable[[], None]) -> None:
    """If a signal's handler raises meanwhile, the action is done wholly or not at all."""
    unclaimed = {"ticket": True}  # whoever takes it decides whether the action runs
    endings: list[BaseException | None] = []

    def run() -> None:
        if unclaimed.pop("ticket", False):
            try:
                action()
                endings.append(None)
            except BaseException as error:
                endings.append(error)

    try:
        _in_background(run)
        while not endings:
            sleep(0.0005)
    finally:
        if not unclaimed.pop("ticket", False):
            while not endings:
                sleep(0.0005)
    if endings[0] is not None:
        raise endings[0]


class _Workers:
    """Every worker of this process. A busy one belongs to the call that took it.

    Threads share these collections through single operations, which are atomic.
    """

    def __init__(self) -> None:
        # A fork in the middle of a start would copy pipes that `disown` does not yet know.
        self.starting = _thread.allocate_lock()
        self.living: set[Worker] = set()
        self.idle: list[Worker] = []
        self.dying: set[Worker] = set()

    def add_to(self, crew: list[Worker], context: Context) -> None:
        """Append a worker, so that no interruption can come between its start and its owner."""
        while self._add_idle(crew):
            if crew[-1].born_in.suits(context) and not crew[-1].process.has_ended():
                return
            crew[-1].fit = False
            self.take_from(crew, crew[-1])

        def start() -> None:
            with self.starting:
                crew.append(Worker(context))
                self.living.add(crew[-1])

        _uninterrupted(start)

    def _add_idle(self, crew: list[Worker]) -> bool:
        try:
            crew.append(self.idle.pop())
        except IndexError:
            return False
        return True

    def take_from(self, crew: list[Worker], worker: Worker) -> None:
        reusable = worker in self.living and worker.fit and worker.job is None
        if reusable and len(self.idle) < max(cores(), 4):
            crew.remove(worker)  # first, or an interruption could kill it under its next owner
            self.idle.append(worker)
        else:
            self.retire(worker)
            crew.remove(worker)
            _in_background(self.reap)  # waiting here could cost a proof its time limit

    def retire(self, worker: Worker) -> None:
        if worker in self.living:
            worker.kill()
            worker.close_pipes()
            self.dying.add(worker)
            self.living.discard(worker)

    def reap(self) -> None:
        for worker in list(self.dying):
            worker.process.wait()
            self.dying.discard(worker)

    def dismiss(self, crew: list[Worker]) -> None:
        for worker in crew:
            self.retire(worker)
        self.reap()

    def stop(self) -> None:
        crew: list[Worker] = []
        while self._add_idle(crew):
            pass
        self.dismiss(crew)

    def disown(self) -> None:
        """In a forked child. Its copies of the pipes would keep the parent's workers alive."""
        for worker in self.living:
            worker.close_pipes()
            worker.process.status = 0  # not ours to kill or wait for
        self.living, self.idle, self.dying = set(), [], set()
        self.starting.release()


_workers = _Workers()
stop_idle_workers = _workers.stop
atexit.register(stop_idle_workers)
os.register_at_fork(
    before=_workers.starting.acquire,
    after_in_parent=_workers.starting.release,
    after_in_child=_workers.disown,
)


class Crew:
    """The workers of one caller. Closing it kills and reaps those that are busy."""

    def __init__(self, most_workers: int) -> None:
        self.most_workers = most_workers
        self.context = Context()
        self.busy: list[Worker] = []
        self.ended: deque[Job] = deque()  # for the caller to take
        self._held: tuple[Job, int | None] | None = None  # no worker could be started for it

    @property
    def has_room(self) -> bool:
        return len(self.busy) < self.most_workers

    def give(self, job: Job, memory_limit: int | None) -> None:
        """Only while there is room."""
        try:
            _workers.add_to(self.busy, self.context)
        except OSError as error:
            if self.busy:  # out of processes or files: make do with the workers there are
                self.most_workers, self._held = len(self.busy), (job, memory_limit)
                return
            job.give_up(UNDECIDED, f"the worker process did not start ({error})", 0.0)
            job.faulted = True
            self.ended.append(job)
        else:
            self.busy[-1].assign(job, self.context, memory_limit)

    def wait(self, watched: dict[int, int]) -> set[int]:
        """Until a worker has been seen to, or one of these descriptors has one of its poll events.

        Returns the descriptors that are ready.
        """
        pipes = select.poll()
        for descriptor, events in watched.items():
            pipes.register(descriptor, events)
        for worker in self.busy:
            pipes.register(worker.replies, select.POLLIN)
            if worker.unsent:
                pipes.register(worker.requests, select.POLLOUT)
        due = min((worker.attention_due for worker in self.busy), default=float("inf"))
        patience = min(max(due - monotonic(), 0.0), LONGEST_WAIT)
        ready = {pipe for pipe, _ in pipes.poll(1000 * patience)}
        now = monotonic()
        for worker in list(self.busy):
            if worker.replies in ready or worker.requests in ready or worker.attention_due <= now:
                job = worker.job
                if job is not None and worker.advance():
                    self.ended.append(job)
                    _workers.take_from(self.busy, worker)
        if self._held and self.has_room:
            held, self._held = self._held, None
            self.give(*held)
        return ready

    def close(self) -> None:
        if self.busy:
            _uninterrupted(lambda: _workers.dismiss(self.busy))


def run_jobs(
    jobs: Iterable[Job],
    most_workers: int,
    memory_limit: int | None = None,
    stop_on: int | None = None,
) -> Generator[Job, None, None]:
    """Yield each job as it ends, until the descriptor `stop_on` can be read.

    Stopping, closing the generator or an exception kills and reaps the workers that are busy.
    """
    crew = Crew(most_workers)
    watched = {} if stop_on is None else {stop_on: select.POLLIN}
    waiting = iter(jobs)
    job = next(waiting, None)
    try:
        while job is not None or crew.busy or crew.ended:
            # Workers get their next job before the caller gets to spend time on the last.
            while job is not None and crew.has_room:
                crew.give(job, memory_limit)
                job = next(waiting, None)
            while crew.ended:
                yield crew.ended.popleft()
            if crew.busy and stop_on in crew.wait(watched):
                yield from crew.ended
                return
    finally:
        crew.close()
