#!/usr/bin/env python3
"""Time the checking of models, and print ratios taken in this one run.

  group    associativity in a cyclic group, against a plain triple loop over its table
  sparse   a ring of elements with one edge each, at two sizes, against a loop over every pair
  corpus   whole runs on each model or saturation of --corpus, against `python3 -c pass`

Times are CPU times, the least of --repeat runs, and include reading the model.
Fails on a wrong verdict, never on a time.
"""

import argparse
import csv
import os
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

from support import COMMAND
from support.large_models import group, ring
from support.proofs import GOOD, check

from tools.benchmark import ENVIRONMENT


def least_seconds(work, repeat, clock=time.process_time):
    times = []
    for _ in range(repeat):
        start = clock()
        work()
        times.append(clock() - start)
    return min(times)


def checking_seconds(case, repeat):
    def work():
        outcome = check(*case, claim="model", seconds=600)
        if outcome.exit_code != GOOD:
            sys.exit(outcome.status_line())

    return least_seconds(work, repeat)


def time_group(size, repeat):
    table = [[(x + y) % size for y in range(size)] for x in range(size)]

    def triple_loop():
        for x in range(size):
            for y in range(size):
                for z in range(size):
                    if table[table[x][y]][z] != table[x][table[y][z]]:
                        sys.exit("the table is not associative")

    floor, spent = least_seconds(triple_loop, repeat), checking_seconds(group(size), repeat)
    print(f"group of {size}: {spent:.3f} s, triple loop {floor:.3f} s, ratio {spent / floor:.1f}")


def time_sparse(size, repeat):
    small, large = [checking_seconds(ring(each), repeat) for each in (size, 4 * size)]
    print(
        f"ring of {size}: {small:.3f} s; of {4 * size}: {large:.3f} s, "
        f"ratio {large / small:.1f} (every pair would make it 16)"
    )


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_corpus(folder, repeat):
    def seconds(command, exit_code):
        def work():
            run = subprocess.run(command, capture_output=True, env=ENVIRONMENT, text=True)
            if exit_code is not None and run.returncode != exit_code:
                sys.exit(f"{command[-1]}: {run.stdout}")

        return least_seconds(work, repeat, children_seconds)

    empty, whole = [], []
    with open(folder / "index.tsv") as index:
        for row in csv.DictReader(index, delimiter="\t"):
            files = [os.fspath(folder / row[key]) for key in ("problem", "proof")]
            empty.append(seconds([sys.executable, "-c", "pass"], 0))
            exit_code = {"good": 0, "bad": 1}.get(row["expect"])
            limit = ["--time-limit", "1"] if exit_code is None else []  # it may stay undecided
            whole.append(
                seconds([*COMMAND, "--quiet", *limit, "--claim", "model", *files], exit_code)
            )
    floor, median = statistics.median(empty), statistics.median(whole)
    print(
        f"{len(whole)} models: median {median:.3f} s, longest {max(whole):.3f} s, "
        f"empty interpreter {floor:.3f} s, ratio {median / floor:.1f}"
    )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--group", type=int, default=100, help="its size (default 100)")
    parser.add_argument("--sparse", type=int, default=1000, help="the smaller size (default 1000)")
    parser.add_argument("--corpus", type=Path, help="a folder with an index.tsv")
    parser.add_argument("--repeat", type=int, default=3)
    arguments = parser.parse_args()
    time_group(arguments.group, arguments.repeat)
    time_sparse(arguments.sparse, arguments.repeat)
    if arguments.corpus:
        time_corpus(arguments.corpus, arguments.repeat)


if __name__ == "__main__":
    main()
