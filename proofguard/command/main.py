"""The command: arguments in, one status line out."""

from __future__ import annotations

import os
import sys
import time
from time import monotonic

from proofguard.command.arguments import HELP, UsageError, parse_arguments
from proofguard.process.supervisor import OVERTIME, process_status
from proofguard.process.watchdog import Watchdog
from proofguard.request import Request
from proofguard.result.outcome import CHECKER, PROBLEM, UNDECIDED, UNREADABLE, Outcome, printable
from proofguard.version import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

    from proofguard.options import Options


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
    if options.batch or options.merge or options.compare or options.serve:
        import signal

        signal.signal(signal.SIGINT, signal.SIG_DFL)  # no KeyboardInterrupt in the imports
        if options.compare:
            from proofguard.command.compare import run
        elif options.serve:
            from proofguard.command.serving import run
        else:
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
        ticks = int(process_status()[19])
        return max(time.clock_gettime(time.CLOCK_BOOTTIME) - ticks / os.sysconf("SC_CLK_TCK"), 0)
    except (OSError, ValueError, IndexError, AttributeError):
        return 0


def _check_one(options: Options, start: float) -> int:
    request = options.request(options.paths[-1], options.paths[0] if options.paths[1:] else None)
    writes_files = options.has_reports or bool(request.exports)
    limit = options.time_limit
    age = _age()
    launch = min(age, limit * 0.4) if age < 1 else 0  # more was spent by a shell, before its exec
    ending = min(max(0.4, limit / 50), 0.6, limit / 2)  # for killing and printing
    hard = start - launch + limit - ending
    soft = hard - min(limit / 20, 0.3)

    def work(announce: Callable[[int, str], None]) -> None:
        from proofguard.checking.answer.verify import verify

        outcome = (options.problems and _pair(request, options.problems)) or verify(request, soft)
        announce(outcome.exit_code, outcome.status_line())
        _present(outcome, options)

    def give_up(exit_code: int, reason: str | None) -> int:
        outcome = Outcome(request, exit_code, reason, CHECKER)
        outcome.seconds["total"] = monotonic() - start
        _write(1, outcome.status_line() + "\n")
        _present(outcome, options)
        return exit_code

    try:
        watchdog = Watchdog(work, hard, options.cpu_limit and options.cpu_limit - ending)
    except OSError as error:
        return give_up(UNDECIDED, f"cannot start a process: {error.strerror}")
    answer = watchdog.answer()
    if answer:
        _write(1, answer[1] + "\n")
        if not watchdog.finish(OVERTIME * writes_files) and writes_files:
            _warn("stopped while writing; reports or exports may be missing")
        return answer[0]
    watchdog.finish()
    return give_up(*watchdog.silence())


def _pair(request: Request, folder: str) -> Outcome | None:
    """Gives the request its problem by name, or says why it has none."""
    from proofguard.batch import BatchError
    from proofguard.batch.layouts import origin_of
    from proofguard.batch.problems import NoProblemError, Problems

    try:
        if request.problem is None:
            request.problem = Problems(folder, [request.proof]).find(
                origin_of(os.path.abspath(request.proof)).problem
            )
    except (BatchError, NoProblemError) as error:
        return Outcome(request, UNREADABLE, str(error), PROBLEM)
    return None


def _warn(message: str) -> None:
    """Says nothing if stderr is full, which may be the very trouble."""
    import select

    if select.select([], [2], [], 0)[1]:
        _write(2, f"proover-check: {message}\n")


def _present(outcome: Outcome, options: Options) -> None:
    if options.has_reports or options.exports:
        complaints = _write_files(outcome, options)
        _write(2, "".join(f"proover-check: {printable(each)}\n" for each in complaints))
    if not options.quiet:
        from proofguard.report.text import details

        _write(2, details(outcome))


def _write_files(outcome: Outcome, options: Options) -> list[str]:
    """Returns what stderr must be told."""
    from proofguard.report.files import Writer, inputs_of, write_reports

    writer = Writer(inputs_of(outcome.brief_record()))
    complaints = []
    if options.exports:  # first, so that the reports have the notes
        from proofguard.report.exports import Exports, export_texts

        earlier_notes = len(outcome.notes)
        exports = Exports(options.exports, writer)
        exports.remove_stale()
        exports.write(export_texts(outcome, options.exports), outcome.verdict)
        outcome.notes += exports.notes
        if options.quiet and exports.notes:  # otherwise the details show them
            complaints += outcome.notes[earlier_notes:]
    if options.has_reports:
        complaints += write_reports(
            outcome.record(),
            json=options.json,
            html=options.html,
            dot=options.dot,
            obligations=options.obligations,
            writer=writer,
        )
    return complaints
