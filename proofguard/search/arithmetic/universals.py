"""Universal formulas, opened for matching.

A formula's witnesses stand in for its variables, so that its parts have sorts and polynomials.
"""

from __future__ import annotations

from proofguard.search.arithmetic.polynomials import is_uninterpreted
from proover import (
    AND,
    EQ,
    NOT,
    OR,
    indices,
    instance,
    make,
    negate,
    normal,
    subnodes,
    symbol_of,
    unsigned,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.search.terms import Bindings
    from proover import Node

    Equations = tuple[tuple[Node, Node], ...]


class Universal:
    """One closed formula; or two that are instantiated together, read as their disjunction."""

    def __init__(self, *formulas: Node) -> None:
        self.formula = formulas[0]
        self.variables = [each for formula in formulas for each in witnesses(formula)]
        self.body = normal(make(OR, None, tuple([instance(f, witnesses(f)) for f in formulas])))
        self._masks = {variable: 1 << place for place, variable in enumerate(self.variables)}
        is_clause = self.body.kind == NOT and self.body.args[0].kind == AND
        self.parts = list(map(negate, self.body.args[0].args)) if is_clause else [self.body]
        nodes = [node for node in subnodes([self.body]) if node.args and self.mask(node)]
        self.patterns = [node for node in nodes if is_uninterpreted(node)]
        self.patterns.sort(key=lambda node: -bin(self.mask(node)).count("1"))
        denied = [unsigned(part) for part in self.parts if part.kind == NOT]
        self.equations = tuple([(e.args[0], e.args[1]) for e in denied if e.kind == EQ])
        self._results: dict[object, Node] = {}
        self.used: set[object] = set()

    def mask(self, node: Node) -> int:
        """A bit for each variable in it."""
        if node not in self._masks:
            mask = 0
            for arg in node.args:
                mask |= self.mask(arg)
            self._masks[node] = mask
        return self._masks[node]

    def applied(self, node: Node, bindings: Bindings) -> Node:
        """The same parts get the same terms again and again, so the results are kept."""
        mask = self.mask(node)
        if not mask or not node.args:
            return bindings.get(node, node)
        key = (node, *[bindings.get(self.variables[place]) for place in indices(mask)])
        if key not in self._results:
            args = tuple([self.applied(arg, bindings) for arg in node.args])
            self._results[key] = make(node.kind, node.name, args)
        return self._results[key]

    def unbound(self, bindings: Bindings) -> int:
        return ~sum(map(self.mask, bindings))


def unified(one: Universal, other: Universal) -> Iterator[tuple[Universal, Equations]]:
    """Each binary inference: the literals that it keeps, and the equations of its unifier."""
    partners = [pattern for pattern in other.patterns if not pattern.free]
    for pattern in one.patterns:
        for partner in partners:
            if symbol_of(pattern) != symbol_of(partner) or pattern.free:
                continue
            equations, pairs = [], [(pattern, partner)]
            for left, right in pairs:
                if is_uninterpreted(left) and symbol_of(left) == symbol_of(right):
                    pairs += zip(left.args, right.args)
                else:
                    equations.append((left, right))
            both = Universal(one.formula, other.formula)
            both.parts = [p for p in both.parts if {pattern, partner}.isdisjoint(subnodes([p]))]
            yield both, tuple(equations)
