#!/usr/bin/env python3
"""Judge the same small answers from an index, a zip and a tar, and compare time and memory."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support import COMMAND
from support.runs import AXIOM, proof, tarred, zipped

SOLVERS = 10
# In a process of its own, since a child's peak memory starts at its parent's.
MEASURE = """
import resource, subprocess, sys, time
start = time.monotonic()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, time.monotonic() - start, used.ru_maxrss / 1024)
"""


def write_run(folder, answers, log_lines):
    files, rows = {}, ["proof\tproblem"]
    log = "% a line of the solver's log\n" * log_lines
    (folder / "TPTP").mkdir()
    for number in range(answers):
        problem, solver = divmod(number, SOLVERS)
        goal = f"p(c{problem})"
        (folder / f"TPTP/p{problem}.p").write_text(f"{AXIOM}fof(goal, conjecture, {goal}).\n")
        name = f"job/s{solver}___default/p{problem}.p/{number}.txt"
        files[name] = log + proof(goal)
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(files[name])
        rows.append(f"{name}\tTPTP/p{problem}.p")
    (folder / "index.tsv").write_text("\n".join(rows))
    (folder / "job.zip").write_bytes(zipped(files))
    (folder / "job.tar.gz").write_bytes(tarred(files, "gz"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=10_000)
    parser.add_argument("--log-lines", type=int, default=0, help="before each proof")
    parser.add_argument("--jobs", default="1")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        write_run(Path(folder), options.answers, options.log_lines)
        print(f"{'batch':10} {'CPU s':>7} {'ratio':>6} {'wall s':>7} {'peak MB':>8}")
        baseline = None
        for path in ("index.tsv", "job.zip", "job.tar.gz"):
            command = [*COMMAND, "--batch", path, "-q", "--jobs", options.jobs, "--claim=any"]
            command += [] if path == "index.tsv" else ["--problems=TPTP"]
            printed = subprocess.check_output([sys.executable, "-c", MEASURE, *command], cwd=folder)
            cpu, wall, peak = map(float, printed.split())
            baseline = baseline or cpu
            print(f"{path:10} {cpu:7.2f} {cpu / baseline:6.2f} {wall:7.2f} {peak:8.1f}", flush=True)


if __name__ == "__main__":
    main()
