"""Rewrites a formula so that Lean can evaluate it without trying every assignment.

A variable is bound only when a condition needs it: ![X,Y]: (~ p(X) | q(X,Y)) becomes
![X]: (p(X) => ![Y]: q(X,Y)). Evidence then shows that the new formula implies the old.
"""

from __future__ import annotations

from itertools import count

from proover import (
    ALL,
    AND,
    BINDERS,
    FALSE,
    FUN,
    IMPLIES,
    NOT,
    PRED,
    VAR,
    Evidence,
    conjunction,
    make,
    negate,
    normal,
    prefix,
    prefix_sorts,
    quantify,
    subnodes,
    substitute,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence

    from proover import Node


class _Plan:
    """A normal formula and its new form. Constants stand for the variables around them."""

    def __init__(self, old: Node, numbers: Iterator[int]) -> None:
        self.old = self.new = old
        self.parts: list[_Plan] = []
        self.constants: list[Node] = []  # for the variables of a universal formula
        self.levels: list[tuple[list[Node], Node]] = []  # those bound together, and the formula
        if old.kind == NOT:
            self.parts = [_Plan(old.args[0], numbers)]
            self.new = negate(self.parts[0].new)
        elif old.kind == AND:
            self.parts = [_Plan(each, numbers) for each in sorted(old.args, key=_weight)]
            self.new = conjunction([part.new for part in self.parts])
        elif old.kind == ALL:
            self._nest(numbers)

    def _nest(self, numbers: Iterator[int]) -> None:
        self.constants = [make(FUN, ("variable", next(numbers))) for _ in prefix_sorts(self.old)]
        sorts = dict(zip(self.constants, prefix_sorts(self.old)))
        failure = negate(normal(substitute(prefix(self.old)[1], self.constants[::-1])))
        formula = FALSE
        for constants, demands in reversed(_levels(failure, self.constants)):
            for demand in reversed(demands):
                self.parts.append(_Plan(demand, numbers))
                new = self.parts[-1].new
                # A quantifier that came first would join the prefix of this level's.
                is_last = formula is FALSE and negate(new).kind != ALL
                formula = negate(new) if is_last else make(IMPLIES, None, (new, formula))
            variables = {c: make(VAR, index) for index, c in enumerate(reversed(constants))}
            formula = quantify([sorts[each] for each in constants], _put(formula, variables))
            self.levels.insert(0, (constants, formula))
        self.new = formula

    def link(self, evidence: Evidence, values: dict[Node, Node], gives_old: bool) -> None:
        """Adds a lemma that the new formula implies the old one, or else the reverse."""
        old, new = _put(self.old, values), _put(self.new, values)
        if normal(old) is normal(new):
            return
        if self.levels and gives_old:
            values = {**values, **dict(zip(self.constants, witnesses(old)))}
            evidence.witnessed.append(old)
            for constants, formula in self.levels:
                evidence.instances.append((_put(formula, values), [values[c] for c in constants]))
        elif self.levels:
            for constants, formula in self.levels:
                evidence.witnessed.append(_put(formula, values))
                values = {**values, **dict(zip(constants, witnesses(evidence.witnessed[-1])))}
            evidence.instances.append((old, [values[each] for each in self.constants]))
        for part in self.parts:
            part.link(evidence, values, gives_old == (self.old.kind == AND))
        start, end = (new, old) if gives_old else (old, new)
        evidence.lemmas.append((negate(normal(start)), normal(end)))


def pruned(formula: Node) -> tuple[Node, Evidence]:
    plan, evidence = _Plan(normal(formula), count()), Evidence()
    plan.link(evidence, {}, True)
    return plan.new, evidence


def _weight(formula: Node) -> tuple[int, bool]:
    """What is cheap, or likely to be false, is evaluated first."""
    return sum([node.kind == ALL for node in subnodes([formula])]), formula.kind != PRED


def _levels(failure: Node, constants: Sequence[Node]) -> list[tuple[list[Node], list[Node]]]:
    """What a counterexample must meet, in groups, each with the variables that it needs first."""
    demands = sorted(failure.args if failure.kind == AND else [failure], key=_weight)
    needs = {demand: set(subnodes([demand])).intersection(constants) for demand in demands}
    levels: list[tuple[list[Node], list[Node]]] = []
    bound: set[Node] = set()
    while demands:
        dearest = len(constants) + 1
        cheapest = min(demands, key=lambda each: len(needs[each] - bound) or dearest)
        levels.append(([each for each in constants if each in needs[cheapest] - bound], []))
        bound |= needs[cheapest]
        levels[-1][1].extend([each for each in demands if needs[each] <= bound])
        demands = [each for each in demands if not needs[each] <= bound]
    return levels


def _put(formula: Node, values: Mapping[Node, Node]) -> Node:
    """With terms, which may be variables, for constants."""
    done: dict[tuple[Node, int], Node] = {}

    def visit(node: Node, depth: int) -> Node:
        if node in values:
            return substitute(values[node], (), depth)
        if (node, depth) not in done:
            args = [visit(arg, depth + (node.kind in BINDERS)) for arg in node.args]
            done[node, depth] = make(node.kind, node.name, tuple(args))
        return done[node, depth]

    return visit(formula, 0) if values else formula
