"""Proves one formula from another that differs only in the order of neighbouring quantifiers.

Provers permute them at every step of their preprocessing, also inside lambda terms. A hash that
ignores that order says which parts and which variables belong together, so nothing is searched.
"""

from __future__ import annotations

from proofguard.search.higher.terms import TERMS, applied, pointwise, sort_of
from proover import (
    ALL,
    AND,
    EQ,
    LAMBDA,
    NOT,
    VAR,
    XOR,
    make,
    prefix,
    prefix_sorts,
    substitute,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.search.higher.grounding import Grounding
    from proover import Node


class Isomorphism:
    """All formulas are closed and simple. What is found goes into the grounding's evidence."""

    def __init__(self, grounding: Grounding, shapes: dict[Node, int]) -> None:
        self.grounding, self.simple, self.shapes = grounding, grounding.simplifier.simple, shapes
        self.done: set[tuple[Node, Node]] = set()

    def shape(self, node: Node) -> int:
        """The same for formulas that differ only in the order of variables and of operands."""
        shape = self.shapes.get(node)
        if shape is None:
            if node.kind == ALL:
                parts = [*sorted(map(self.shape, prefix_sorts(node))), self.shape(prefix(node)[1])]
            else:
                parts = list(map(self.shape, node.args))
                parts = sorted(parts) if node.kind in (AND, XOR, EQ) else parts
            shape = self.shapes[node] = hash((node.kind, node.kind == VAR or node.name, *parts))
        return shape

    def entail(self, given: Node, wanted: Node) -> None:
        """They have the same shape."""
        if given is wanted or (given, wanted) in self.done:
            return
        self.done.add((given, wanted))
        self.grounding.budget.spend()
        if given.kind == NOT:
            self.entail(wanted.args[0], given.args[0])
        elif given.kind == ALL:
            self._instantiate(given, wanted)
        else:
            for one, other in self._paired(given, wanted):
                if given.kind == AND:
                    self.entail(one, other)
                else:
                    self._equate(one, other)

    def _paired(self, one: Node, other: Node) -> list[tuple[Node, Node]]:
        if one.kind not in (AND, XOR, EQ):
            return list(zip(one.args, other.args))
        ours, theirs = (
            [arg for arg in a.args if arg not in b.args] for a, b in ((one, other), (other, one))
        )
        return [(a, b) for a in ours for b in theirs if self.shape(a) == self.shape(b)]

    def _equate(self, one: Node, other: Node) -> None:
        if one is other or self.shape(one) != self.shape(other):
            return
        if one.kind not in TERMS:
            self.entail(one, other)
            self.entail(other, one)
        elif one.kind == LAMBDA:
            universal = pointwise(one, other, sort_of(one, (), self.grounding.sorts))
            self.grounding.use(make(EQ, None, (one, other)), None)
            self.grounding.use(universal, None)
            point = witnesses(universal)[:1]
            self._equate(*[self.simple(applied(each, point)) for each in (one, other)])
        else:
            if one.name == "$ite":
                self.grounding.use(make(EQ, None, (one, other)), None)
            for pair in zip(one.args, other.args):
                self._equate(*pair)

    def _instantiate(self, given: Node, wanted: Node) -> None:
        """Takes the wanted formula's witnesses one by one, and finds each its place."""
        points = witnesses(wanted)
        terms: list[Node | None] = [None] * len(points)
        for count, point in enumerate(points, 1):
            shape = self._shape_at(wanted, [*points[:count], *[None] * (len(points) - count)])
            for place in [place for place, term in enumerate(terms) if term is None]:
                terms[place] = point
                if count == len(points) or self._shape_at(given, terms) == shape:
                    break
                terms[place] = None
        found = list(filter(None, terms))
        if len(found) == len(points):
            self.grounding.use(wanted, None)
            self.grounding.use(given, found)
            sides = [
                self.simple(substitute(prefix(f)[1], t[::-1]))
                for f, t in ((given, found), (wanted, points))
            ]
            if self.shape(sides[0]) == self.shape(sides[1]):
                self.entail(*sides)

    def _shape_at(self, universal: Node, terms: Sequence[Node | None]) -> int:
        self.grounding.budget.spend(5)
        return self.shape(
            substitute(prefix(universal)[1], [term or make(VAR, 0) for term in terms[::-1]])
        )
