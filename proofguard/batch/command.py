"""The command's way into `--batch` and `--merge`: errors and signals become exit codes."""

from __future__ import annotations

import signal
from typing import TYPE_CHECKING

from proofguard.batch import BatchError
from proofguard.batch.console import Console
from proofguard.batch.reporting import FAILED, Reporter
from proofguard.batch.stopping import Stopped, StopSignals
from proofguard.batch.tally import count

if TYPE_CHECKING:
    from proofguard.options import Options


def run(options: Options) -> int:
    """Returns the exit code, and leaves no worker behind."""
    console = Console(options.quiet)
    reporter = Reporter(options, console, StopSignals())
    try:
        exit_code = _work(reporter)
        reporter.signals.check()
        return exit_code
    except Stopped as stopped:
        number: int = stopped.args[0]
        if reporter.tally.total:
            console.say("", *reporter.table(), "")
        advice = "; go on with --resume" if options.json and not options.merge else ""
        done = count(reporter.tally.total, "proof")
        console.complain(f"stopped by {signal.Signals(number).name} after {done}{advice}")
        return 128 + number


def _refuse_contradictions(options: Options) -> None:
    if options.dot:
        raise BatchError("--dot is for one proof; a batch has --json and --html")
    if options.merge and (options.exports or options.obligations):
        raise BatchError("--merge checks nothing, and so exports nothing; ask that of the shards")
    if options.cpu_limit:
        raise BatchError("--cpu-limit is for one proof; a batch has --time-limit")
    if "pages" in vars(options) and not options.html:
        raise BatchError("--pages needs --html FILE, the summary that links to them")
    if options.merge and (options.batch or options.resume or options.shard):
        raise BatchError("--merge does not go with --batch, --resume or --shard")
    if options.resume and options.overwrite:
        raise BatchError("--resume keeps the results and --overwrite drops them; choose one")
    if options.resume and not options.json:
        raise BatchError("--resume needs --json FILE, the results to go on from")
    if not options.paths:
        wanted = "the shards' results" if options.merge else "proofs, folders, archives or an index"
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
