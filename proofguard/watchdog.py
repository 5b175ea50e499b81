"""Runs the check in a child process, so that the status line survives whatever happens to it.

A thread would not do: a regular expression holds the interpreter's lock for as long as it runs,
and a crash or the kernel's out-of-memory killer takes all threads along.
"""

from __future__ import annotations

import os
import signal
from time import monotonic

from proofguard.outcome import TIMEOUT, UNDECIDED
from proofguard.runtime import die_with, with_deep_stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

    Work = Callable[[Callable[[int, str], None]], None]

_OUT_OF_TIME = (signal.SIGALRM, signal.SIGXCPU)
_INTERRUPTS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT)


class Watchdog:
    """`work` is given a function with which to announce its exit code and status line."""

    def __init__(self, work: Work, deadline: float) -> None:
        heeded = [each for each in _INTERRUPTS if signal.getsignal(each) != signal.SIG_IGN]
        self.signals = {signal.SIGCHLD, *_OUT_OF_TIME, *heeded}
        self.stopped_by: int | None = None
        self.status: int | None = None  # the child's, once it has ended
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
        signal.setitimer(signal.ITIMER_REAL, max(deadline - monotonic(), 0.001))

    def _work(self, work: Work, announcements: int, held: int) -> NoReturn:
        def announce(exit_code: int, line: str) -> None:
            os.write(announcements, f"{exit_code}{line}\n".encode())

        try:
            die_with(held)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.signal(signal.SIGXCPU, lambda *_: os._exit(TIMEOUT))
            signal.pthread_sigmask(signal.SIG_UNBLOCK, self.signals)
            with_deep_stack(lambda: work(announce))
        except BaseException as error:
            os.write(2, f"proover-check: internal error: {type(error).__name__}\n".encode())
        finally:
            os._exit(0)

    def _wait(self) -> None:
        """Until the child ends or a signal comes."""
        while self.status is None:
            received = signal.sigwait(self.signals)
            if received != signal.SIGCHLD:
                self.stopped_by = received
                return
            ended, status = os.waitpid(self.child, os.WNOHANG)
            self.status = status if ended else None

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

    def finish(self, wait: bool) -> None:
        """Leave no process behind. With `wait`, only an interrupt cuts the child's work short."""
        if wait and self.stopped_by == signal.SIGALRM:
            self._wait()
        if self.status is None:
            os.kill(self.child, signal.SIGKILL)
            self.status = os.waitpid(self.child, 0)[1]

    def silence(self) -> tuple[int, str | None]:
        """The exit code and reason for a child that announced nothing."""
        status = self.status or 0
        fatal = self.stopped_by or (os.WTERMSIG(status) if os.WIFSIGNALED(status) else None)
        if fatal in _OUT_OF_TIME or (not fatal and os.WEXITSTATUS(status) == TIMEOUT):
            return TIMEOUT, None
        if fatal in _INTERRUPTS:
            return UNDECIDED, f"interrupted by {signal.Signals(fatal).name}"
        if fatal == signal.SIGKILL:
            return UNDECIDED, "the check was killed, perhaps for using too much memory"
        crash = "internal error: the check " + (f"died of signal {fatal}" if fatal else "failed")
        return UNDECIDED, self.failure or crash
