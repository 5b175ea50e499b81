#!/usr/bin/env python3
"""Have E prove each problem in tests/tptp/, check E's unmodified output, and compare the verdicts
with tests/tptp_baseline.txt.

Fails on a VerifiedBad, an internal error or a lost VerifiedGood. With --e-options, a problem that
E does not prove is only listed. E is ATP_EPROVER_BIN, or eprover on PATH.
"""

import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from support import EPROVER, ROOT, runner

PROBLEMS = ROOT / "tests" / "tptp"
BASELINE = ROOT / "tests" / "tptp_baseline.txt"
PROVED = re.compile(rb"SZS status (Theorem|Unsatisfiable|ContradictoryAxioms)")


def prove(problem, e_options, seconds):
    """All that E prints, or None if it finds no proof."""
    command = [EPROVER, *e_options, "-s", "--proof-object", f"--cpu-limit={seconds}", problem.name]
    with subprocess.Popen(
        command,
        cwd=problem.parent,
        env={"TPTP": str(problem.resolve().parent.parent), **os.environ},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,  # a schedule forks, and its children must go with it
    ) as process:
        try:
            output, complaint = process.communicate(timeout=5 * seconds)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            return None
    if b"SZS status" not in output and process.returncode in (3, 4, 5):
        raise SystemExit(f"E refuses {shlex.join(command)}: {complaint.decode().strip()}")
    return output if PROVED.search(output) else None


def prove_all(folders, target, e_options=("--auto",), seconds=10):
    """Write E's proofs under `target`. Returns their cases, and the problems left unproved."""
    cases, unproved = [], []
    for number, folder in enumerate(folders):
        problems = sorted(folder.rglob("*.p"))
        if not problems:
            raise SystemExit(f"{folder}: no *.p file")
        for problem in problems:
            label = folder.resolve().name
            name = f"{label}/{problem.relative_to(folder)}"
            output = prove(problem, e_options, seconds)
            if output is None:
                unproved.append(name)
                continue
            proof = Path(target, str(number), problem.relative_to(folder)).with_suffix(".s")
            proof.parent.mkdir(parents=True, exist_ok=True)
            proof.write_bytes(output)
            cases.append(runner.Case(name, proof, problem, "good", label))
    return cases, unproved


def main(arguments=None):
    parser = runner.command_line(__doc__)
    runner.add_checker_options(parser)
    parser.add_argument("--dir", type=Path, action="append", default=[], help="more problems")
    parser.add_argument(
        "--e-options", help="in place of --auto, as in --e-options='--auto-schedule'"
    )
    parser.add_argument("--e-limit", type=int, default=10, help="E's seconds a problem (10)")
    parser.add_argument("--baseline", type=Path, default=BASELINE)
    parser.add_argument("--update", action="store_true", help="record the baseline")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave E's proofs here")
    options = parser.parse_args(arguments)
    if not EPROVER:
        raise SystemExit(runner.NOT_INSTALLED)
    if not options.update and not options.baseline.exists():
        parser.error(f"{options.baseline} does not exist; record it with --update")

    e_options = ["--auto"] if options.e_options is None else shlex.split(options.e_options)
    with tempfile.TemporaryDirectory() as scratch:
        folders, target = [PROBLEMS, *options.dir], options.keep or scratch
        cases, unproved = prove_all(folders, target, e_options, options.e_limit)
        if not cases:
            raise SystemExit("E proved nothing, so nothing was checked")
        runs = runner.check(cases, options)
    for name in unproved:
        print(f"{name}: E found no proof")
    runner.print_summary(runs, "Problems")
    if options.update and not runner.failures(runs):
        runner.write_baseline(options.baseline, runs)
    verified = runner.verified_in(options.baseline) if options.baseline.exists() else set()
    problems = runner.failures(runs, verified)
    if options.e_options is None:
        problems += [f"E no longer proves {name}" for name in unproved if name in verified]
    return runner.conclude(problems)


if __name__ == "__main__":
    sys.exit(main())
