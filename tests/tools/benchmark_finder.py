#!/usr/bin/env python3
"""Time the finite-model finder beside Vampire's `-sa fmb`, on the same problems in one run.

Times are CPU times. Ours are for reading the problem, finding a model and evaluating it, in this
process; Vampire's are for its whole process. Fails on a model that the engine refuses, never on a
time.
"""

import argparse
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from proofguard.models.accept import question_of
from proofguard.runtime import with_deep_stack, without_collecting
from proofguard.search.budget import Budget, ExhaustedError
from proofguard.search.countermodels.finite import LARGEST, finite_models
from proover import FOREVER, OutOfTimeError, load_problem, parse, refutes
from tools.benchmark_models import children_seconds

HARD = 0.25  # seconds; below it, Vampire's time is mostly that of its start


class CpuBudget(Budget):
    """So that other work on the machine does not count."""

    def __init__(self, seconds):
        super().__init__(1e15, FOREVER)
        self.end = time.process_time() + seconds

    def spend(self, work=1):
        checkpoint = self.checkpoint
        super().spend(work)
        if self.checkpoint != checkpoint and time.process_time() > self.end:
            raise OutOfTimeError


def ours(path, limit):
    """The seconds, whether there is a model, and the last size that was decided."""
    start, size, model = time.process_time(), 0, None
    question = question_of(load_problem(path, lambda file: parse(Path(file).read_text(), file)))
    try:
        for size, model in finite_models(question, range(1, LARGEST + 1), CpuBudget(limit)):  # noqa: B007
            if model and not refutes(model, question):
                sys.exit(f"{path}: the engine refuses the model")
    except (ExhaustedError, OutOfTimeError):
        pass
    return time.process_time() - start, model is not None, size


def theirs(vampire, path, limit):
    start = children_seconds()
    command = [vampire, "-sa", "fmb", "-t", "0", "--include", str(Path(path).parent.parent), path]
    limited = ["sh", "-c", f'ulimit -t {limit}; exec "$@"', "sh", *command]
    output = subprocess.run(limited, capture_output=True, text=True).stdout
    tried = [max(map(int, each.split(","))) for each in re.findall(r"TRYING \[([\d,]+)\]", output)]
    has_model = "Satisfiable" in output
    return children_seconds() - start, has_model, max(tried, default=1) - (not has_model)


def summary(name, runs):
    found = [size for _, has_model, size in runs if has_model]
    print(
        f"{name}: {len(found)} of {len(runs)} have a model, the largest of size "
        f"{max(found, default=0)}; the largest size decided is {max(run[2] for run in runs)}"
    )


def compare(which, times):
    if times:
        own, other = map(sum, zip(*times))
        median = statistics.median(one / max(two, 1e-3) for one, two in times)
        print(
            f"on the {len(times)} {which}: {own:.2f} s against {other:.2f} s, "
            f"ratio {own / other:.1f}; the median ratio is {median:.1f}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="+")
    parser.add_argument("--vampire", default="vampire")
    parser.add_argument("--limit", type=int, default=5, help="CPU seconds for each (default 5)")
    arguments = parser.parse_args()
    pairs = []
    for path in arguments.problems:
        own = without_collecting(lambda: ours(path, arguments.limit))  # noqa: B023
        pairs.append((own, theirs(arguments.vampire, path, arguments.limit)))
    summary("ProofGuard", [own for own, _ in pairs])
    summary("Vampire", [other for _, other in pairs])
    both = [(own[0], other[0]) for own, other in pairs if own[1] and other[1]]
    compare("that both solve", both)
    compare(f"of those that take either over {HARD} s", [two for two in both if max(two) > HARD])


if __name__ == "__main__":
    with_deep_stack(main)
