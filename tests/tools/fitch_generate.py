"""Natural-deduction proofs and tasks for the tests and the benchmark, as text.

As a command it prints one of them: python3 tests/tools/fitch_generate.py proof 100000
"""

import sys
from itertools import combinations, product


def long_proof(lines):
    """A proof of exactly `lines` lines (at least 2), good in the standard and demo worlds.

    It has nested boxes, most of the rules, and new formulas all the way through.
    """
    text = ["PROOF", "premises: p", "goal: p", "1. p [premise]"]
    n = 1  # the latest line, which is p
    while n + 17 < lines:
        a, both = f"a{n}", f"AND(p, a{n})"
        block = [
            f"| {a} [assume]",
            f"| {both} [AND_I {n}, {n + 1}]",
            f"| | NOT({both}) [assume]",
            f"| | BOT [NOT_E {n + 2}, {n + 3}]",
            f"| NOT(NOT({both})) [NOT_I {n + 3}-{n + 4}]",
            f"| {both} [DNE {n + 5}]",
            f"IMPL({a}, {both}) [IMPL_I {n + 1}-{n + 6}]",
            f"OR({a}, NOT({a})) [LEM]",
            f"| {a} [assume]",
            f"| {both} [IMPL_E {n + 7}, {n + 9}]",
            f"| p [AND_E1 {n + 10}]",
            f"| NOT({a}) [assume]",
            f"| p [reit {n}]",
            f"p [OR_E {n + 8}, {n + 9}-{n + 11}, {n + 12}-{n + 13}]",
        ]
        text += [f"{number}. {line}" for number, line in enumerate(block, n + 1)]
        n += len(block)
    text += [f"{number}. p [reit {number - 1}]" for number in range(n + 1, lines + 1)]
    return "\n".join([*text, "END", ""])


def task(premises, goal):
    return f"premises: {', '.join(premises)}\ngoal: {goal}\n"


def random_formula(random, size, atoms="pqr", connectives=("NOT", "AND", "OR", "IMPL")):
    """A formula with `size` connectives."""
    if size == 0:
        return "BOT" if random.random() < 0.05 else random.choice(atoms)
    connective = random.choice(connectives)
    left = size - 1 if connective == "NOT" else random.randrange(size)
    sizes = [left] if connective == "NOT" else [left, size - 1 - left]
    parts = [random_formula(random, part, atoms, connectives) for part in sizes]
    return f"{connective}({', '.join(parts)})"


def any_of(formulas):
    first, *rest = formulas
    return f"OR({first}, {any_of(rest)})" if rest else first


def parity_task(atoms):
    """One parity of the atoms gives the same parity in another order. It has no AND."""

    def parity(names):
        if len(names) == 1:
            return names[0]
        a, b = parity(names[: len(names) // 2]), parity(names[len(names) // 2 :])
        return f"IMPL(IMPL({a}, {b}), NOT(IMPL({b}, {a})))"

    names = [f"p{n}" for n in range(atoms)]
    return task([parity(names)], parity(names[::3] + names[1::3] + names[2::3]))


def pigeonhole_task(holes):
    pigeons = range(holes + 1)
    premises = [any_of([f"p{pigeon}_{hole}" for hole in range(holes)]) for pigeon in pigeons]
    premises += [
        f"IMPL(p{one}_{hole}, NOT(p{other}_{hole}))"
        for hole in range(holes)
        for one, other in combinations(pigeons, 2)
    ]
    return task(premises, "BOT")


def every_clause_task(atoms, leave_out=0):
    """Each premise rules out one valuation, so no proof can be shorter than the truth table."""
    rows = product(*[(f"p{n}", f"NOT(p{n})") for n in range(atoms)])
    return task([any_of(row) for row in rows][leave_out:], "BOT")


if __name__ == "__main__":
    kinds = {
        "proof": long_proof,
        "parity": parity_task,
        "pigeonhole": pigeonhole_task,
        "clauses": every_clause_task,
    }
    if len(sys.argv) != 3 or sys.argv[1] not in kinds or not sys.argv[2].isdigit():
        sys.exit(f"usage: fitch_generate.py {'|'.join(kinds)} SIZE")
    print(kinds[sys.argv[1]](int(sys.argv[2])), end="")
