#!/usr/bin/env python3
"""Try typed proofs on seeded random cases, against a separate type checker and evaluator.

Mutants come from the tests' own proofs, and from those of an index.tsv if one is given. A mutant
in which the separate checker finds a fault must not be VerifiedGood.
"""

import argparse
import csv
import sys
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

from support import proofs
from typed import examples, logic, mutants, properties

import proover

_LONGEST = 40_000  # characters of a problem or a proof
_VERDICTS = ("good", "bad", "unreadable", "undecided", "timeout")


def seeds_in(index):
    with open(index, encoding="utf-8") as rows:
        for row in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE):
            proof = (index.parent / row["proof"]).read_text()
            problem = mutants.with_includes(index.parent / row["problem"])
            if row["expect"] == "good" and max(len(problem), len(proof)) < _LONGEST:
                yield problem, proof


def try_mutants(cases, count, seed, backend="replay", seconds=2):
    """Returns the tally, and the mutants that were wrongly accepted or met an internal error."""
    seeds, tally, wrong = [], Counter(), []
    for problem, proof in cases:
        try:
            seeds.append((problem, mutants.Seed(problem, proof)))
        except (SyntaxError, logic.IllTypedError):
            continue
    seeds = [pair for pair in seeds if any(pair[1].places.values())]
    tally["proofs"] = len(seeds)
    for number in range(count):
        random = Random(f"{seed} {number}")
        problem, original = random.choice(seeds)
        kind, changed, lines = original.mutant(random)
        proover.forget_nodes()
        outcome = proofs.check(problem, "".join(map(str, lines)), backend=backend, seconds=seconds)
        fault = original.fault(changed, lines)
        tally[kind] += 1
        tally[f"{'faulty' if fault else 'no fault found'}, {_VERDICTS[outcome.exit_code]}"] += 1
        if (
            fault and not outcome.exit_code
        ) or "internal error" in f"{outcome.notes}{outcome.reason}":
            wrong.append(f"mutant {number}: {fault} {outcome.notes} {outcome.reason}\n{changed}")
    return tally, wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mutants", type=int, default=3000)
    parser.add_argument("--cases", type=int, default=2000, help="of each property")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--index", type=Path)
    parser.add_argument("--backend", default="auto")
    parser.add_argument("--time-limit", type=float, default=2, help="for each mutant")
    options = parser.parse_args()
    for each in properties.PROPERTIES if options.cases else ():
        print(each.__name__, dict(properties.run(each, options.cases, options.seed)), flush=True)
    cases = [*examples.ALL.values(), *(seeds_in(options.index) if options.index else ())]
    tally, wrong = try_mutants(
        cases, options.mutants, options.seed, options.backend, options.time_limit
    )
    print(*[f"{count:6} {what}" for what, count in sorted(tally.items())], *wrong, sep="\n")
    print(f"{len(wrong)} wrong")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
