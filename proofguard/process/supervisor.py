"""Supervises a process that checks proofs: ties it to our life, measures it, kills it with all
that it has started, reaps it, and says why it died.

The command's forked child (watchdog.py) and the warm workers (worker.py) differ only in how they
are started and spoken to. Nothing here takes a lock, so an exception may strike anywhere.
"""

from __future__ import annotations

import os
import resource

from proofguard.result.outcome import OUT_OF_MEMORY, TIMEOUT, UNDECIDED, UNREADABLE
from proofguard.runtime import die_with, with_deep_stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from collections.abc import Callable, Iterable
    from typing import NoReturn
else:
    import _signal as signal  # the same without the enums, which take a millisecond to build

OUT_OF_TIME = (signal.SIGALRM, signal.SIGXCPU)
INTERRUPTS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT)
OVERTIME = 60.0  # seconds for writing files, once the verdict is safe
_NO_MEMORY, _FAILED = 12, 13  # a child's exit codes


def live_as_child(work: Callable[[], None], lifeline: int, signals: Iterable[int]) -> NoReturn:
    """The child's whole life. It ends when the other end of `lifeline` closes, if not before."""
    exit_code = _FAILED
    try:
        die_with(lifeline)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # ours and E's would be left behind
        # The parent may have ignored or blocked these, and a handler in Python may have to wait.
        for number in signals:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, signals)
        with_deep_stack(work, owns_main_thread=True)
        exit_code = 0
    except MemoryError:
        exit_code = _NO_MEMORY
    except BaseException as error:
        os.write(2, f"proover-check: internal error: {type(error).__name__}\n".encode())
    finally:
        os._exit(exit_code)


def process_status(pid: int | str = "self") -> list[bytes]:
    """The fields of /proc/PID/stat that follow the name; none where the system does not tell."""
    try:
        with open(f"/proc/{pid}/stat", "rb", buffering=0) as file:
            return file.read().rpartition(b")")[2].split()
    except OSError:
        return []


def resident_megabytes(pid: int | str = "self") -> float:
    """0 where the system does not tell."""
    return sum(map(int, process_status(pid)[21:22])) * resource.getpagesize() / 2**20


def family_cpu_seconds(pid: int) -> float:
    """What a process and its descendants, living or reaped, have used."""
    own = sum(map(int, process_status(pid)[11:15])) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(family_cpu_seconds, _children(pid)))


def _children(pid: int) -> list[int]:
    found: list[int] = []
    try:
        for thread in os.listdir(f"/proc/{pid}/task"):
            with open(f"/proc/{pid}/task/{thread}/children", "rb") as file:
                found += map(int, file.read().split())
    except OSError:
        pass
    return found


def _send(target: int, number: int) -> None:
    try:
        os.kill(target, number)
    except OSError:
        pass


def _kill_descendants(pid: int) -> None:
    for child in _children(pid):
        _kill_descendants(child)
        _send(child, signal.SIGKILL)
        _send(-child, signal.SIGKILL)


def verdict_after(number: int) -> tuple[int, str | None]:
    """The exit code and reason for a check that this signal ended."""
    if number in OUT_OF_TIME:
        return TIMEOUT, None
    if number in INTERRUPTS:
        from signal import Signals

        return UNDECIDED, f"interrupted by {Signals(number).name}"
    if number == signal.SIGKILL:
        return UNDECIDED, "the check was killed, perhaps for using too much memory"
    return UNDECIDED, f"internal error: the check died of signal {number}"


class Child:
    """The parent's handle on a process that it has started."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.status: int | None = None  # as wait() gives it, once the process has been reaped
        self.cpu_seconds = 0.0

    def has_ended(self) -> bool:
        return self._reap(os.WNOHANG)

    def wait(self) -> None:
        self._reap(0)

    def _reap(self, options: int) -> bool:
        if self.status is None:
            try:
                ended, status, usage = os.wait4(self.pid, options)
            except ChildProcessError:  # our caller ignores SIGCHLD, or reaps for itself
                self.status = self.status or 0
            else:
                if ended:
                    self.status, self.cpu_seconds = status, usage.ru_utime + usage.ru_stime
        return self.status is not None

    def kill(self, at_work: bool = True) -> None:
        """Does not wait: freeing gigabytes takes longer than a time limit's margin.

        A child `at_work` may have just started an E, which is not yet tied to its life. One that
        is still starting is not yet tied to ours, and would stay stopped for good if we died.
        """
        if self.has_ended():
            return
        try:
            if at_work:
                _send(self.pid, signal.SIGSTOP)
                _kill_descendants(self.pid)
        finally:
            _send(self.pid, signal.SIGKILL)

    @property
    def fatal_signal(self) -> int | None:
        return os.WTERMSIG(self.status) if self.status and os.WIFSIGNALED(self.status) else None

    def verdict(self) -> tuple[int, str | None]:
        """The exit code and reason for a child that ended without giving its own."""
        # At this limit Linux sends SIGKILL. It counts whole ticks, so we may have used less.
        cpu_limit = resource.getrlimit(resource.RLIMIT_CPU)[1]
        if self.fatal_signal == signal.SIGKILL and 0 < cpu_limit / 2 < self.cpu_seconds:
            return TIMEOUT, None
        if self.fatal_signal:
            return verdict_after(self.fatal_signal)
        if os.WEXITSTATUS(self.status or 0) == _NO_MEMORY:
            return UNREADABLE, OUT_OF_MEMORY
        return UNDECIDED, "internal error: the check failed"
