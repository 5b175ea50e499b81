"""Runs the check in a child process, so that the status line survives whatever happens to it.

A thread would not do: a regular expression holds the interpreter's lock for as long as it runs,
and a crash or the kernel's out-of-memory killer takes all threads along.
"""

from __future__ import annotations

import os
import resource
import signal
from time import monotonic

from proofguard.result.outcome import OUT_OF_MEMORY, TIMEOUT, UNDECIDED, UNREADABLE
from proofguard.runtime import die_with, with_deep_stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

    Work = Callable[[Callable[[int, str], None]], None]

_OUT_OF_TIME = (signal.SIGALRM, signal.SIGXCPU)
_INTERRUPTS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT)
_NO_MEMORY = 12  # the child's exit code
_SECONDS_TO_FREE_A_BYTE = 0.6e-9  # on busy cores; we cannot end before the child's memory is freed
_SHORTEST_NAP = 0.01


def _alarm_at(moment: float) -> None:
    signal.setitimer(signal.ITIMER_REAL, max(moment - monotonic(), 0) + 0.001)  # never early


def _resident_bytes(pid: int) -> int:
    try:
        with open(f"/proc/{pid}/statm", "rb") as file:
            return int(file.read().split()[1]) * resource.getpagesize()
    except OSError:
        return 0


def _children(pid: int) -> list[int]:
    found: list[int] = []
    try:
        for thread in os.listdir(f"/proc/{pid}/task"):
            with open(f"/proc/{pid}/task/{thread}/children", "rb") as file:
                found += map(int, file.read().split())
    except OSError:
        pass
    return found


def _kill_family(pid: int) -> None:
    """An E that has only just been started is not yet tied to its parent's life."""
    os.kill(pid, signal.SIGSTOP)
    for child in _children(pid):
        for target in (child, -child):
            try:
                os.kill(target, signal.SIGKILL)
            except OSError:
                pass
    os.kill(pid, signal.SIGKILL)


class Watchdog:
    """`work` is given a function with which to announce its exit code and status line."""

    def __init__(self, work: Work, deadline: float) -> None:
        heeded = [each for each in _INTERRUPTS if signal.getsignal(each) != signal.SIG_IGN]
        self.signals = {signal.SIGCHLD, *_OUT_OF_TIME, *heeded}
        self.stopped_by: int | None = None
        self.status: int | None = None  # the child's, once it has ended
        self.cpu_seconds = 0.0
        self.failure = ""
        signal.signal(signal.SIGCHLD, lambda *_: None)  # if it is ignored, it never arrives
        signal.pthread_sigmask(signal.SIG_BLOCK, self.signals)
        try:
            self.answers, announcements = os.pipe()
            held, lifeline = os.pipe()
            self.child = os.fork()
        except OSError as error:
            self.status, self.failure = 0, f"cannot start a process: {error.strerror}"
            return
        if not self.child:
            os.close(lifeline)
            self._work(work, announcements, held)
        os.set_blocking(self.answers, False)
        self.deadline = deadline
        self._nap(deadline)

    def _nap(self, end: float) -> None:
        """Wake up halfway, to see whether the child has grown so much that it must end sooner."""
        halfway = (monotonic() + end) / 2
        self.waking = halfway if end - halfway > _SHORTEST_NAP else None
        _alarm_at(self.waking or end)

    def _work(self, work: Work, announcements: int, held: int) -> NoReturn:
        def announce(exit_code: int, line: str) -> None:
            os.write(announcements, f"{exit_code}{line}\n".encode())

        try:
            die_with(held)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # ours and E's would be left behind
            for each in self.signals:  # a handler in Python may have to wait for the work to end
                signal.signal(each, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, self.signals)
            with_deep_stack(lambda: work(announce))
        except MemoryError:
            os._exit(_NO_MEMORY)
        except BaseException as error:
            os.write(2, f"proover-check: internal error: {type(error).__name__}\n".encode())
        finally:
            os._exit(0)

    def _wait(self) -> None:
        """Until the child ends or a signal comes."""
        while self.status is None:
            received = signal.sigwait(self.signals)
            if received == signal.SIGALRM and self.waking and monotonic() >= self.waking:
                self._nap(self.deadline - _resident_bytes(self.child) * _SECONDS_TO_FREE_A_BYTE)
                continue
            if received != signal.SIGCHLD:
                self.stopped_by = received
                return
            ended, status, usage = os.wait4(self.child, os.WNOHANG)
            if ended:
                self.status, self.cpu_seconds = status, usage.ru_utime + usage.ru_stime

    def answer(self) -> tuple[int, str] | None:
        """What the child announced, once it has ended or we have been stopped."""
        if self.failure:
            return None
        self._wait()
        try:
            message = os.read(self.answers, 1 << 16).decode()
        except BlockingIOError:
            return None
        return (int(message[0]), message[1:-1]) if message.endswith("\n") else None

    def finish(self, overtime: float = 0) -> bool:
        """Leave no process behind. Returns whether the child got to the end of its work."""
        if overtime and self.stopped_by == signal.SIGALRM:
            self.waking = None
            _alarm_at(monotonic() + overtime)
            self._wait()
        if self.status is None:
            _kill_family(self.child)
            self.status = os.waitpid(self.child, 0)[1]
        return self.status == 0

    def silence(self) -> tuple[int, str | None]:
        """The exit code and reason for a child that announced nothing."""
        status = self.status or 0
        fatal = self.stopped_by or (os.WTERMSIG(status) if os.WIFSIGNALED(status) else None)
        # At this limit Linux sends SIGKILL. It counts whole ticks, so we may have used less.
        cpu_limit = resource.getrlimit(resource.RLIMIT_CPU)[1]
        if fatal in _OUT_OF_TIME or (
            fatal == signal.SIGKILL and 0 < cpu_limit / 2 < self.cpu_seconds
        ):
            return TIMEOUT, None
        if not fatal and os.WEXITSTATUS(status) == _NO_MEMORY:
            return UNREADABLE, OUT_OF_MEMORY
        if fatal in _INTERRUPTS:
            return UNDECIDED, f"interrupted by {signal.Signals(fatal).name}"
        if fatal == signal.SIGKILL:
            return UNDECIDED, "the check was killed, perhaps for using too much memory"
        crash = "internal error: the check " + (f"died of signal {fatal}" if fatal else "failed")
        return UNDECIDED, self.failure or crash
