"""Limits a search by the work it does, not by the clock, so that its result is reproducible."""

from __future__ import annotations

from time import monotonic

from proover import OutOfTimeError

_WORK_BETWEEN_CLOCK_READINGS = 500


class ExhaustedError(Exception):
    """The search has done all the work that it may."""


class Budget:
    """A unit of work is a few microseconds."""

    def __init__(self, work: float, deadline: float) -> None:
        self.work, self.deadline = work, deadline
        self.renew()

    def renew(self, times: float = 1) -> None:
        self.left = self.work * times
        self.checkpoint = max(self.left - _WORK_BETWEEN_CLOCK_READINGS, 0)

    def spend(self, work: float = 1) -> None:
        self.left -= work
        if self.left < self.checkpoint:
            if monotonic() > self.deadline:
                raise OutOfTimeError
            if self.left < 0:
                raise ExhaustedError
            self.checkpoint = max(self.left - _WORK_BETWEEN_CLOCK_READINGS, 0)
