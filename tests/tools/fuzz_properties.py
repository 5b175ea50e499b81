#!/usr/bin/env python3
"""Try the engine on seeded random cases, against a separate evaluator and against E.

A case depends only on its property, the seed and its number, so `--first N --count 1` repeats it.
A right step that the search does not decide in time is counted as missed, and fails nothing.
"""

import sys
import traceback
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

from support import EPROVER, runner
from support import properties_of_formulas as of_formulas
from support import properties_of_steps as of_steps
from support.properties import ViolationError
from support.random_logic import Generator

import proover

PROPERTIES = {
    function.__name__: function
    for function in (
        of_formulas.normal,
        of_formulas.substitute,
        of_formulas.refutes,
        of_formulas.skolemize,
        of_formulas.definition,
        of_formulas.hidden_skolemization,
        of_steps.steps,
        of_steps.corrupted_evidence,
        of_steps.random_evidence,
        of_steps.congruence,
        of_steps.proofs_by_e,
    )
}
MOST_VIOLATIONS = 3  # of one property; more are likely to have the same cause


def run(name, numbers, seed=1, keep=None):
    """How many cases there were of each kind, and the violations."""
    kinds, violations = Counter(), []
    for number in numbers:
        proover.forget_nodes()  # their age decides the order of operands
        try:
            kind = PROPERTIES[name](Generator(Random(f"{name} {seed} {number}")))
        except Exception as error:
            kind = "VIOLATED"
            why = error if isinstance(error, ViolationError) else traceback.format_exc()
            violations.append(f"{name} --seed {seed} --first {number} --count 1: {why}")
        if isinstance(kind, tuple):
            kind, problem, proof = kind
            if keep:
                keep.mkdir(parents=True, exist_ok=True)
                (keep / f"{name}-{number}.p").write_text(problem)
                (keep / f"{name}-{number}.s").write_text(proof)
        kinds[kind] += 1
        if len(violations) == MOST_VIOLATIONS:
            break
    return kinds, violations


def main(arguments=None):
    parser = runner.command_line(__doc__)
    parser.add_argument("names", nargs="*", metavar="PROPERTY", help=", ".join(PROPERTIES))
    parser.add_argument("--count", type=int, default=1000, help="cases a property (1000)")
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="where missed steps go")
    options = parser.parse_args(arguments)
    for name in set(options.names) - set(PROPERTIES):
        parser.error(f"there is no property {name}")
    if not EPROVER and "proofs_by_e" in options.names:
        raise SystemExit(runner.NOT_INSTALLED)
    if not EPROVER:
        print("E is not installed, so the evaluator is the only judge")

    rows, problems = [], []
    numbers = range(options.first, options.first + options.count)
    for name in options.names or [name for name in PROPERTIES if EPROVER or name != "proofs_by_e"]:
        kinds, violations = run(name, numbers, options.seed, options.keep)
        tally = ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())
        rows.append([name, sum(kinds.values()), len(violations), tally])
        problems += violations
    print(runner.markdown(["Property", "Cases", "Violations", "Kinds of case"], rows))
    return runner.conclude(problems)


if __name__ == "__main__":
    sys.exit(main())
