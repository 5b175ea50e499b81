"""Kinds of step that are long in Lean if they are written naively. Each has the name `s`."""

from itertools import product

from support.export_cases import resting_on
from support.proofs import introduced, step

_LARGE = "![X]: ?[Y]: (inner(X,Y) & ~ (inner(Y,X) | X = Y))"


def _one_step(conclusion, **premises):
    return resting_on(step("s", conclusion, *premises), "s", **premises)


def _chain(parts):
    return f"({parts[0]} <=> {_chain(parts[1:])})" if parts[1:] else parts[0]


def passed_on(steps):
    """Resolution steps, each of which carries a quantified formula along."""
    links = {f"a{n}": f"~ p{n} | p{n + 1}" for n in range(steps)}
    names = [f"s{n}" for n in range(steps)] + ["s"]
    proof = [step(names[n + 1], f"p{n + 1} | {_LARGE}", names[n], f"a{n}") for n in range(steps)]
    return resting_on("".join(proof), "s", s0=f"p0 | {_LARGE}", **links)


def reordered():
    steps = step("turned", "![X]: (q(X) | p(X))", "a") + step("s", "q(c)", "turned", "b")
    return resting_on(steps, "s", a="![X]: (p(X) | q(X))", b="~ p(c)")


def wide_clause(width):
    atoms = [f"p{n}" for n in range(width)]
    return _one_step(" | ".join(atoms[:0:-1]), a=" | ".join(atoms), b="~ p0")


def folded_equivalences(pairs):
    """The links of a chain get names, two by two, and each pair has its members far apart."""
    atoms, names = [f"p{n}" for n in range(2 * pairs)], [f"d{n}" for n in range(pairs)]
    steps = [introduced(d, _chain([d, atoms[n], atoms[-1 - n]])) for n, d in enumerate(names)]
    steps.append(step("s", _chain(names), "a", *names))
    return resting_on("".join(steps), "s", a=_chain(atoms))


def distributed(cases):
    """A disjunction of conjunctions, as all its clauses."""
    rows = [[f"p{n}_{m}(X)" for m in range(3)] for n in range(cases)]
    clauses = " & ".join([f"({' | '.join(each)})" for each in product(*rows)])
    premise = " | ".join([f"({' & '.join(row)})" for row in rows])
    return _one_step(f"![X]: ({clauses})", a=f"![X]: ({premise})")


def weakened_existential():
    return _one_step(f"?[Z]: (p(Z) & {_LARGE})", a=f"?[Z]: (p(Z) & q(Z) & {_LARGE})")


SMALL_ONES = [
    passed_on(3),
    reordered(),
    wide_clause(24),
    wide_clause(40),
    folded_equivalences(4),
    distributed(3),
    weakened_existential(),
]
