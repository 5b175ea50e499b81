"""What a batch prints: status lines on stdout; progress and messages on stderr."""

from __future__ import annotations

import os
import sys
from time import monotonic
from typing import TYPE_CHECKING, TextIO

from proofguard.result.outcome import printable

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

REDRAW_INTERVAL = 0.1  # seconds
BAR_WIDTH = 20
ERASE_LINE = "\r\x1b[K"


def status_line(record: Record) -> str:
    # In a name, " : " would pass for the start of the reason.
    name = printable(record["proof"]).replace(" : ", r" \x3a ")
    reason = f" : {printable(record['reason'])}" if record["reason"] else ""
    return f"% SZS status {record['verdict']} for {name}{reason}"


def _write(stream: TextIO | None, text: str) -> None:
    """Unbuffered: a kill loses no line, and a closed stream does not fail again at exit."""
    if stream is None:
        raise BrokenPipeError
    unwritten = text.encode(stream.encoding, "backslashreplace")
    while unwritten:
        try:
            unwritten = unwritten[os.write(stream.fileno(), unwritten) :]
        except BlockingIOError:
            import select

            select.select([], [stream], [])


def _clock(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


class Console:
    def __init__(self, quiet: bool) -> None:
        self.quiet = quiet
        self.stdout_failure: OSError | None = None
        terminal = sys.stderr is not None and sys.stderr.isatty()
        self.has_bar = terminal and not quiet and os.environ.get("TERM") != "dumb"
        self.shares_screen = sys.stdout is not None and sys.stdout.isatty()
        self.bar = ""  # as it is on the screen
        self.started = self.drawn = monotonic()

    def line(self, text: str) -> None:
        if self.stdout_failure:
            return
        if self.shares_screen:
            self.erase_bar()
        try:
            _write(sys.stdout, text + "\n")
        except OSError as error:
            self.stdout_failure = error

    def say(self, *lines: str) -> None:
        if not self.quiet:
            self.erase_bar()
            self._to_stderr("".join(f"{line}\n" for line in lines))

    def complain(self, message: str) -> None:
        self.erase_bar()
        self._to_stderr(f"proover-check: {printable(message, 2000)}\n")

    def progress(self, done: int, total: int, unexpected: int) -> None:
        now = monotonic()
        if not self.has_bar or (self.bar and now - self.drawn < REDRAW_INTERVAL):
            return
        spent = now - self.started
        filled = "#" * (BAR_WIDTH * done // total)
        bar = f"[{filled:{BAR_WIDTH}}] {done:,}/{total:,}  {_clock(spent)}"
        if done:
            bar += f", {_clock(spent * (total - done) / done)} left, {unexpected:,} to look at"
        try:
            width = os.get_terminal_size(2).columns or 80
        except OSError:
            width = 80
        self.bar, self.drawn = bar[: width - 1], now
        self._to_stderr(ERASE_LINE + self.bar)

    def erase_bar(self) -> None:
        if self.bar:
            self.bar = ""
            self._to_stderr(ERASE_LINE)

    def _to_stderr(self, text: str) -> None:
        try:
            _write(sys.stderr, text)
        except OSError:
            pass
