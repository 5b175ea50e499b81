"""Runs the command's check in a forked child, so that the status line survives whatever happens.

A thread would not do: a regular expression holds the interpreter's lock for as long as it runs,
and a crash or the kernel's out-of-memory killer takes all threads along.
"""

from __future__ import annotations

import os
from time import monotonic

from proofguard.process.supervisor import (
    INTERRUPTS,
    OUT_OF_TIME,
    Child,
    family_cpu_seconds,
    live_as_child,
    resident_megabytes,
    verdict_after,
)
from proofguard.runtime import cores

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from collections.abc import Callable

    Work = Callable[[Callable[[int, str], None]], None]
else:
    import _signal as signal  # see supervisor.py

_SECONDS_TO_FREE_A_MEGABYTE = 0.0006  # on busy cores; we cannot end before the child's are freed
_SHORTEST_NAP = 0.01


def _alarm_at(moment: float) -> None:
    signal.setitimer(signal.ITIMER_REAL, max(moment - monotonic(), 0) + 0.001)  # never early


class Watchdog:
    """`work` is given a function with which to announce its exit code and status line.

    `cpu_budget` is in seconds, for this process and all below it. Raises OSError if it cannot fork.
    """

    def __init__(self, work: Work, deadline: float, cpu_budget: float | None = None) -> None:
        def announce(exit_code: int, line: str) -> None:
            os.write(announcements, f"{exit_code}{line}\n".encode())

        heeded = [each for each in INTERRUPTS if signal.getsignal(each) != signal.SIG_IGN]
        self.signals = {signal.SIGCHLD, *OUT_OF_TIME, *heeded}
        self.stopped_by: int | None = None
        signal.signal(signal.SIGCHLD, lambda *_: None)  # if it is ignored, it never arrives
        signal.pthread_sigmask(signal.SIG_BLOCK, self.signals)
        self.answers, announcements = os.pipe()
        held, lifeline = os.pipe()
        self.child = Child(os.fork())
        if not self.child.pid:
            os.close(lifeline)
            live_as_child(lambda: work(announce), held, self.signals)
        os.set_blocking(self.answers, False)
        self.deadline, self.cpu_budget = deadline, cpu_budget
        self._nap(deadline, cpu_budget)

    def _nap(self, end: float, cpu_left: float | None) -> None:
        """Wake up halfway, to see whether the child has grown so much that it must end sooner."""
        now = monotonic()
        length = (end - now) / 2
        if cpu_left is not None:  # at worst, every core is spending it
            end = end if cpu_left > 0 else now
            length = min((end - now) / 2, max(cpu_left / cores(), _SHORTEST_NAP))
        self.waking = now + length if length >= _SHORTEST_NAP else None
        _alarm_at(self.waking or end)

    def _nap_again(self) -> None:
        freeing = resident_megabytes(self.child.pid) * _SECONDS_TO_FREE_A_MEGABYTE
        cpu_left = self.cpu_budget
        if cpu_left is not None:
            cpu_left -= family_cpu_seconds(os.getpid()) + freeing
        self._nap(self.deadline - freeing, cpu_left)

    def _wait(self) -> None:
        """Until the child ends or a signal comes."""
        while True:
            received = signal.sigwait(self.signals)
            if received == signal.SIGALRM and self.waking and monotonic() >= self.waking:
                self._nap_again()
            elif received != signal.SIGCHLD:
                self.stopped_by = received
                return
            elif self.child.has_ended():
                return

    def answer(self) -> tuple[int, str] | None:
        """What the child announced, once it has ended or we have been stopped."""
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
        self.child.kill()
        self.child.wait()
        return self.child.status == 0

    def silence(self) -> tuple[int, str | None]:
        """The exit code and reason for a child that announced nothing."""
        return verdict_after(self.stopped_by) if self.stopped_by else self.child.verdict()
