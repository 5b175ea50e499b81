#!/usr/bin/env python3
"""Compares the verdicts on seeded random arithmetic steps with z3's.

It fails if an accepted step is invalid, if a countermodel is false, or if fewer than 99% of the
valid quantifier-free linear steps are accepted. Step n depends only on the seed and n.
"""

import argparse
import random
import select
import subprocess
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support import random_arithmetic as steps
from support.arithmetic_steps import ACCEPTED, OPEN, decide


class Oracle:
    """One z3 process for all questions. It is replaced if it ignores its time limit, as it may."""

    def __init__(self):
        self.start()

    def start(self):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(["z3", "-in"], stdin=pipe, stdout=pipe, text=True)
        self.process.stdin.write(f"(set-option :timeout 1000)\n{steps.smt_prelude()}\n")

    def check(self, symbols, formula):
        self.process.stdin.write(f"(push)\n{symbols}\n(assert {formula})\n(check-sat)\n(pop)\n")
        self.process.stdin.flush()
        if not select.select([self.process.stdout], [], [], 5)[0]:
            self.close()
            self.start()
            return "unknown"
        answer = self.process.stdout.readline().strip()
        if answer not in ("sat", "unsat", "unknown"):
            raise RuntimeError(f"z3 answered {answer!r} to {formula}")
        return answer

    def close(self):
        self.process.kill()
        self.process.communicate()


def compare(numbers, seed=0, kinds=steps.KINDS, last_effort=1, show=None):
    """Counts the steps by kind, z3's answer and our verdict. Also returns the wrong ones."""
    counts, wrong, oracle = Counter(), [], Oracle()
    try:
        for number in numbers:
            kind = kinds[number % len(kinds)]
            premises, conclusion = steps.Generator(random.Random(f"{seed}/{number}"), kind).step()
            text = steps.tff_problem(premises, conclusion)
            verdict, model = decide(text, last_effort)
            failure = f"(and {' '.join(map(steps.smt, premises))} (not {steps.smt(conclusion)}))"
            if model:  # it must hold whatever is unspecified
                tables = {name: table for (_, name, _), table in model.tables.items()}
                answer = oracle.check(steps.smt_symbols(tables), f"(not {failure})")
                truth = {"unsat": "invalid", "sat": "false model"}.get(answer, "unknown")
            else:
                answer = oracle.check(steps.smt_symbols(), failure)
                truth = {"unsat": "valid", "sat": "invalid"}.get(answer, "unknown")
            counts[kind, truth, verdict] += 1
            if truth == "false model" or (truth, verdict) == ("invalid", ACCEPTED):
                wrong.append(f"% step {number} is wrongly {verdict}\n{text}")
            if verdict == OPEN and truth == show:
                print(f"% step {number} is {truth}, and stays open\n{text}", flush=True)
    finally:
        oracle.close()
    return counts, wrong


def linear_share(counts):
    """How many of the valid quantifier-free linear steps were accepted, and of how many."""
    accepted = sum(counts[kind, "valid", ACCEPTED] for kind in steps.LINEAR_KINDS)
    return accepted, accepted + sum(counts[kind, "valid", OPEN] for kind in steps.LINEAR_KINDS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first step")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--kind", choices=steps.KINDS, action="append")
    parser.add_argument("--effort", type=int, default=1, help="the search's greatest effort")
    parser.add_argument("--show", choices=("valid", "invalid"), help="print such open steps")
    options = parser.parse_args()
    numbers = range(options.first, options.first + options.steps)
    kinds = options.kind or steps.KINDS
    counts, wrong = compare(numbers, options.seed, kinds, options.effort, options.show)
    for (kind, truth, verdict), count in sorted(counts.items()):
        print(f"{kind:11} z3: {truth:8} {verdict:9} {count:6}")
    accepted, valid = linear_share(counts)
    print(
        *wrong, f"{len(wrong)} wrong; {accepted} of {valid} valid linear steps accepted", sep="\n"
    )
    return bool(wrong) or accepted < 0.99 * valid


if __name__ == "__main__":
    sys.exit(main())
