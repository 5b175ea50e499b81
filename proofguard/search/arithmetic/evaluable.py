"""Keeps the search for countermodels to those that the engine can evaluate exactly."""

from __future__ import annotations

from proofguard.search.arithmetic.polynomials import numeral
from proover import (
    ALL,
    AND,
    ARITHMETIC,
    EQ,
    FUN,
    NOT,
    NUMERIC,
    PRED,
    REAL,
    calculate,
    make,
    negate,
    normal,
    prefix,
    prefix_sorts,
    ratio,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.search.arithmetic.ground import ArithmeticProblem
    from proover import Node, Question


def can_be_evaluated(question: Question) -> bool:
    """False if a formula that must be true speaks of all numbers; no sample shows that."""
    waiting = [*map(normal, question.premises), negate(normal(question.conclusion))]
    for node in waiting:
        if node.kind == ALL and any(sort in NUMERIC for sort in prefix_sorts(node)):
            return False
        if node.kind in (AND, ALL):
            waiting += node.args if node.kind == AND else node.args[:1]
        elif node.kind == NOT and node.args[0].kind == ALL:
            waiting.append(negate(prefix(node.args[0])[1]))
    return True


def avoid_unspecified(problem: ArithmeticProblem) -> bool:
    """Rule out the solution's zero divisors and rounded halves. Returns whether it has any."""
    conditions = []
    for node in problem.needed:
        if node.kind != FUN or symbol_of(node) not in ARITHMETIC:
            continue
        if calculate(node.name, *map(problem.valuation.of, node.args)) is not None:
            continue
        last = node.args[-1]
        if node.name == "$round":
            parts = (make(FUN, "$to_real", (last,)), numeral(ratio(1, 2), REAL))
            conditions.append(negate(make(PRED, "$is_int", (make(FUN, "$sum", parts),))))
        else:
            conditions.append(negate(make(EQ, None, (last, numeral(0, problem.sorts.of(last))))))
    new: list[Node] = [each for each in map(normal, conditions) if (each,) not in problem.demands]
    problem.assume(new)
    return bool(new)
