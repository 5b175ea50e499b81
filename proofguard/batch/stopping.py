"""Stopping a batch by a signal.

The handler only takes note, and the batch stops where it asks. An exception from a handler could
strike code that holds a lock, which then hangs, or a destructor, which swallows it.
"""

from __future__ import annotations

import os
import select
import signal

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGXCPU)
GRACE = 5.0  # seconds to stop in good order


class Stopped(BaseException):
    """Carries the signal's number."""


class StopSignals:
    """Takes over the signals for the rest of the process's life."""

    def __init__(self) -> None:
        self.received: int | None = None
        self.descriptor, writing = os.pipe()  # can be read once a signal has come
        os.set_blocking(writing, False)
        signal.set_wakeup_fd(writing, warn_on_full_buffer=False)
        for number in STOP_SIGNALS:
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, self._note)

    def check(self) -> None:
        if self.received is not None:
            raise Stopped(self.received)

    def _note(self, number: int, _: object) -> None:
        if self.received is not None:
            _leave(number)
        self.received = number
        signal.signal(signal.SIGALRM, lambda *_: _leave(number))
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGALRM])
        signal.setitimer(signal.ITIMER_REAL, GRACE)


def _leave(number: int) -> None:
    """The user insists, or the batch is stuck, perhaps on a pipe that nobody reads.

    The results file bears this as it does `kill -9`, and the workers die with us.
    """
    try:
        if select.select([], [2], [], 0)[1]:
            os.write(2, f"proover-check: stopped by {signal.Signals(number).name}\n".encode())
    finally:
        os._exit(128 + number)
