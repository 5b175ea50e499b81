"""The command's way into `--batch` and `--merge`: errors and signals become exit codes."""

from __future__ import annotations

import signal
from typing import TYPE_CHECKING

from proofguard.batch import BatchError
from proofguard.batch.console import Console
from proofguard.batch.reporting import FAILED, Reporter
from proofguard.batch.tally import count

if TYPE_CHECKING:
    from proofguard.command.arguments import Options

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGXCPU)


class _Stopped(BaseException):
    """Carries the signal's number."""


def _stop(number: int, _: object) -> None:
    # Cleaning up may be cut short at any point, as by `kill -9`; a second signal does that.
    _handle_stop_signals(signal.SIG_DFL)
    raise _Stopped(number)


def _handle_stop_signals(handler: signal._HANDLER) -> None:
    for number in STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, handler)


def run(options: Options) -> int:
    """Returns the exit code, and leaves no worker behind."""
    console = Console(options.quiet)
    reporter = Reporter(options, console)
    try:
        _handle_stop_signals(_stop)
        try:
            return _work(reporter)
        finally:
            _handle_stop_signals(signal.SIG_DFL)
    except _Stopped as stopped:
        number: int = stopped.args[0]
        if reporter.tally.total:
            console.say("", *reporter.tally.table(), "")
        advice = "; go on with --resume" if options.json and not options.merge else ""
        done = count(reporter.tally.total, "proof")
        console.complain(f"stopped by {signal.Signals(number).name} after {done}{advice}")
        return 128 + number


def _refuse_contradictions(options: Options) -> None:
    if options.dot or options.obligations:
        raise BatchError("--dot and --obligations are for one proof; a batch has --json and --html")
    if options.merge and (options.batch or options.resume or options.shard):
        raise BatchError("--merge does not go with --batch, --resume or --shard")
    if options.resume and options.overwrite:
        raise BatchError("--resume keeps the results and --overwrite drops them; choose one")
    if options.resume and not options.json:
        raise BatchError("--resume needs --json FILE, the results to go on from")
    if not options.paths:
        wanted = "the shards' results" if options.merge else "proofs, folders or an index"
        raise BatchError(f"no path is given; name {wanted}")


def _work(reporter: Reporter) -> int:
    try:
        _refuse_contradictions(reporter.options)
        if reporter.options.merge:
            from proofguard.batch.merging import merge

            merge(reporter)
        else:
            from proofguard.batch.checking import Batch

            Batch(reporter).run()
        return reporter.exit_code()
    except (BatchError, OSError) as error:
        reporter.fail(str(error))
    except Exception as error:
        reporter.fail(f"internal error: {type(error).__name__}: {error}")
    return FAILED
