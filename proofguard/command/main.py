"""The command: arguments in, one status line out."""

from __future__ import annotations

import os
import sys
import time
from time import monotonic

from proofguard.command.arguments import HELP, Options, UsageError, parse_arguments
from proofguard.process.watchdog import Watchdog
from proofguard.request import Request
from proofguard.result.outcome import UNREADABLE, Outcome, printable
from proofguard.version import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

_OVERTIME_FOR_REPORTS = 60.0  # seconds, after the status line has been printed


def main() -> NoReturn:
    start = monotonic()
    _reserve_standard_descriptors()
    try:
        options = parse_arguments(sys.argv[1:])
    except UsageError as error:
        _write(1, Outcome(Request(""), UNREADABLE, f"{error} (see --help)").status_line() + "\n")
        sys.exit(UNREADABLE)
    if options.help or options.version:
        _write(1, HELP if options.help else f"ProofGuard {VERSION}\n")
        sys.exit(0)
    if options.batch or options.merge:
        from proofguard.batch.command import run

        sys.exit(run(options))
    os._exit(_check_one(options, start))  # nothing is buffered, and tearing down takes time


def _reserve_standard_descriptors() -> None:
    """If stdout is closed, the next pipe would take its number and receive the status line."""
    for descriptor in range(3):
        try:
            os.fstat(descriptor)
        except OSError:
            os.open(os.devnull, os.O_RDWR)


def _write(descriptor: int, text: str) -> None:
    data = memoryview(text.encode(getattr(sys.stdout, "encoding", "utf-8"), "backslashreplace"))
    while data:
        try:
            data = data[os.write(descriptor, data) :]
        except BlockingIOError:  # our caller left it non-blocking
            import select

            select.select([], [descriptor], [])
        except OSError:
            return  # nobody is listening; the exit code still tells


def _age() -> float:
    """Seconds since this process began. On a busy machine, Python takes long to start."""
    try:
        with open("/proc/self/stat", "rb") as file:
            ticks = int(file.read().rpartition(b")")[2].split()[19])
        return max(time.clock_gettime(time.CLOCK_BOOTTIME) - ticks / os.sysconf("SC_CLK_TCK"), 0)
    except (OSError, ValueError, IndexError, AttributeError):
        return 0


def _check_one(options: Options, start: float) -> int:
    request = options.request(options.paths[-1], options.paths[0] if options.paths[1:] else None)
    has_reports = any((options.json, options.html, options.dot, options.obligations))
    limit = options.time_limit
    age = _age()
    launch = min(age, limit * 0.4) if age < 1 else 0  # more was spent by a shell, before its exec
    ending = min(max(0.4, limit / 50), 0.6, limit / 2)  # for killing and printing
    hard = start - launch + limit - ending
    soft = hard - min(limit / 20, 0.3)

    def work(announce: Callable[[int, str], None]) -> None:
        from proofguard.verify import verify

        outcome = verify(request, soft)
        announce(outcome.exit_code, outcome.status_line())
        _present(outcome, options)

    watchdog = Watchdog(work, hard)
    answer = watchdog.answer()
    if answer:
        _write(1, answer[1] + "\n")
        if not watchdog.finish(_OVERTIME_FOR_REPORTS * has_reports) and has_reports:
            _warn("stopped while writing; reports may be missing")
        return answer[0]
    watchdog.finish()
    outcome = Outcome(request, *watchdog.silence())
    outcome.seconds["total"] = monotonic() - start
    _write(1, outcome.status_line() + "\n")
    _present(outcome, options)
    return outcome.exit_code


def _warn(message: str) -> None:
    """Says nothing if stderr is full, which may be the very trouble."""
    import select

    if select.select([], [2], [], 0)[1]:
        _write(2, f"proover-check: {message}\n")


def _present(outcome: Outcome, options: Options) -> None:
    if any((options.json, options.html, options.dot, options.obligations)):
        from proofguard.report.files import write_reports

        failures = write_reports(
            outcome.record(),
            json=options.json,
            html=options.html,
            dot=options.dot,
            obligations=options.obligations,
        )
        _write(2, "".join(f"proover-check: {printable(failure)}\n" for failure in failures))
    if not options.quiet:
        from proofguard.report.text import details

        _write(2, details(outcome))
