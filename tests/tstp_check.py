#!/usr/bin/env python3
"""Check a folder of stored proofs, and print a table with a row for each prover.

The folder's index.tsv gives the columns proof, problem, and optionally expect and prover. Without
an index, every *.s file is a good proof that names its own problem, and its folder is its prover.

Fails on a wrong verdict, an internal error, a proof that the baseline has as VerifiedGood and that
no longer is, or fewer than --need verified proofs.
"""

import sys
from pathlib import Path

from support import runner


def main(arguments=None):
    parser = runner.command_line(__doc__)
    parser.add_argument("folder", type=Path)
    runner.add_checker_options(parser)
    parser.add_argument("--baseline", type=Path, help="default: FOLDER/baseline.txt, if it exists")
    parser.add_argument("--update", action="store_true", help="record the baseline")
    parser.add_argument(
        "--need",
        type=int,
        help="how many proofs must verify (default: 0 with a baseline, else every good proof)",
    )
    options = parser.parse_args(arguments)
    baseline = options.baseline or options.folder / "baseline.txt"
    if options.baseline and not options.update and not baseline.exists():
        parser.error(f"{baseline} does not exist; record it with --update")

    cases = runner.cases_in(options.folder)
    runs = runner.check(cases, options)
    runner.print_summary(runs, "Prover")
    if options.update and not runner.failures(runs):
        runner.write_baseline(baseline, runs)
    problems = runner.failures(runs, runner.verified_in(baseline) if baseline.exists() else ())
    need = options.need
    if need is None:
        need = 0 if baseline.exists() else sum(case.expect == "good" for case in cases)
    verified = sum(run.verdict == runner.GOOD for run in runs)
    if verified < need:
        problems.append(f"{verified} proofs are verified, and {need} must be")
    return runner.conclude(problems)


if __name__ == "__main__":
    sys.exit(main())
