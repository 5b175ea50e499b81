"""Proves one formula from another that is only written differently.

Preprocessing permutes neighbouring quantifiers, normalises inside lambda terms, and states an
equation of predicates at an argument. A hash that ignores all that says which parts and which
variables belong together, so nothing is searched.
"""

from __future__ import annotations

from proofguard.search.higher.terms import (
    TERMS,
    applied,
    arrow,
    is_coercion,
    pointwise,
    shifted,
    sort_of,
)
from proover import (
    ALL,
    AND,
    BOOLEAN,
    EQ,
    LAMBDA,
    NOT,
    TYPE,
    VAR,
    XOR,
    as_formula,
    make,
    normal,
    prefix,
    prefix_sorts,
    reduced,
    sort_of_binder,
    substitute,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.search.budget import Budget
    from proover import Evidence, Node, Sorts


class Shapes:
    def __init__(self) -> None:
        self._plain: dict[Node, Node] = {}
        self._hashes: dict[Node, int] = {}

    def of(self, node: Node) -> int:
        return self.hashed(self.plain(node))

    def plain(self, node: Node) -> Node:
        """In normal form throughout, with each equation of a lambda predicate at its arguments."""
        result = self._plain.get(node)
        if result is None:
            sort = _predicate_sort(node)
            if sort:
                result = self.plain(pointwise(node.args[0], node.args[1], sort))
            else:
                args = tuple(map(self.plain, node.args))
                result = node if args == node.args else reduced(make(node.kind, node.name, args))
                result = result if result.kind in TERMS else normal(result)
            self._plain[node] = result
        return result

    def hashed(self, node: Node) -> int:
        """The same for plain formulas that differ only in the order of variables and operands."""
        result = self._hashes.get(node)
        if result is None:
            if node.kind == ALL:
                parts = [
                    *sorted(map(self.hashed, prefix_sorts(node))),
                    self.hashed(prefix(node)[1]),
                ]
            else:
                parts = list(map(self.hashed, node.args))
                parts = sorted(parts) if node.kind in (AND, XOR, EQ) else parts
            result = self._hashes[node] = hash((node.kind, node.kind == VAR or node.name, *parts))
        return result


def _predicate_sort(equation: Node) -> Node | None:
    """If a side is a lambda term around a formula: as much of its sort as `pointwise` needs."""
    for side in equation.args if equation.kind == EQ else ():
        body = side
        while body.kind == LAMBDA:
            body = body.args[0]
        if body is not side and is_coercion(body):
            result = BOOLEAN if side.args[0] is body else TYPE
            return arrow(shifted(sort_of_binder(side), -1), result)
    return None


class Isomorphism:
    """Adds to the evidence. All formulas are closed and in normal form."""

    def __init__(self, evidence: Evidence, shapes: Shapes, sorts: Sorts, budget: Budget) -> None:
        self.evidence, self.shapes, self.sorts, self.budget = evidence, shapes, sorts, budget
        self.done: set[tuple[Node, Node]] = set()

    def entail(self, given: Node, wanted: Node) -> None:
        if given is wanted or (given, wanted) in self.done:
            return
        self.done.add((given, wanted))
        self.budget.spend()
        if self.shapes.of(given) != self.shapes.of(wanted):
            return
        if self.shapes.plain(given).kind == ALL and given.kind in (ALL, EQ):
            self._instantiate(given, wanted)
        elif given.kind != wanted.kind or given.kind == ALL:
            return
        elif given.kind == NOT:
            self.entail(wanted.args[0], given.args[0])
        else:
            for one, other in _paired(given, wanted):
                (self.entail if given.kind == AND else self._equate)(one, other)

    def _equate(self, one: Node, other: Node) -> None:
        if one is other or self.shapes.of(one) != self.shapes.of(other):
            return
        if one.kind not in TERMS:
            self.entail(normal(one), normal(other))
            self.entail(normal(other), normal(one))
        elif LAMBDA in (one.kind, other.kind):
            universal = pointwise(one, other, sort_of(one, (), self.sorts))
            self.evidence.meanings.append(make(EQ, None, (one, other)))
            self.evidence.witnessed.append(universal)
            sides = [reduced(applied(each, witnesses(universal)[:1])) for each in (one, other)]
            self._equate(*(map(as_formula, sides) if any(map(is_coercion, sides)) else sides))
        elif is_coercion(one) or is_coercion(other):
            self.evidence.meanings += (one, other)
            self._equate(as_formula(one), as_formula(other))
        else:
            self.evidence.meanings += (one, other) if one.name == "$ite" else ()
            for pair in zip(one.args, other.args):
                self._equate(*pair)

    def _instantiate(self, given: Node, wanted: Node) -> None:
        """Takes the wanted formula's witnesses one by one, and finds each its place."""
        goal, points = self._opened(wanted, None)
        terms: list[Node | None] = [None] * len(points)
        for count, point in enumerate(points, 1):
            shape = self._shape_at(wanted, [*points[:count], *[None] * (len(points) - count)])
            for place in [place for place, term in enumerate(terms) if term is None]:
                terms[place] = point
                if count == len(points) or self._shape_at(given, terms) == shape:
                    break
                terms[place] = None
        if None not in terms:
            self.entail(self._opened(given, list(filter(None, terms)))[0], goal)

    def _opened(self, formula: Node, terms: Sequence[Node] | None) -> tuple[Node, list[Node]]:
        """At these terms or at its witnesses, for all the variables of its plain form."""
        count = prefix(self.shapes.plain(formula))[0]
        used: list[Node] = []
        while len(used) < count and (formula.kind == ALL or _predicate_sort(formula)):
            if formula.kind == EQ:
                self.evidence.meanings.append(formula)
                left, right = formula.args
                formula = pointwise(left, right, sort_of(left, (), self.sorts))
            own = witnesses(formula)
            if terms is None:
                self.evidence.witnessed.append(formula)
            else:
                own = list(terms[len(used) : len(used) + len(own)])
                self.evidence.instances.append((formula, own))
            # As `instance`, without the type checks that the kernel makes anyway.
            formula = normal(reduced(substitute(prefix(formula)[1], own[::-1])))
            used += own
        return formula, used

    def _shape_at(self, universal: Node, terms: Sequence[Node | None]) -> int:
        self.budget.spend(5)
        body = prefix(self.shapes.plain(universal))[1]
        return self.shapes.hashed(substitute(body, [term or make(VAR, 0) for term in terms[::-1]]))


def _paired(one: Node, other: Node) -> list[tuple[Node, Node]]:
    """The operands that may correspond."""
    if one.kind not in (AND, XOR, EQ):
        return list(zip(one.args, other.args))
    ours = [arg for arg in one.args if arg not in other.args]
    return [(a, b) for a in ours for b in other.args if b not in one.args]
