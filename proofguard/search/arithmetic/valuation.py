"""The values that a solution of the ground problem gives to terms and formulas."""

from __future__ import annotations

from proofguard.search.arithmetic.polynomials import is_interpreted, is_unknown
from proover import (
    AND,
    ANYTHING,
    ARITHMETIC,
    BOOLEAN,
    BOTTOM,
    EQ,
    FUN,
    INDIVIDUAL,
    NOT,
    NUMERIC,
    PRED,
    TOP,
    TRUE,
    TRUTH,
    TYPE,
    XOR,
    Model,
    calculate,
    normal,
    number,
    symbol_of,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from proofguard.search.arithmetic.encoding import Encoding
    from proofguard.search.arithmetic.polynomials import Monomial
    from proover import Node, Number, Row, Symbol


class Valuation:
    """A numeric term's value is a number, and another's is the first of the terms equal to it."""

    def __init__(self, problem: Encoding, numbers: Mapping[Monomial, Number]) -> None:
        self.sorts, self.arithmetic, self.needed = problem.sorts, problem.arithmetic, problem.needed
        self.numbers, self.classes, self.start = numbers, problem.classes, problem.start
        self.values: dict[Node, Any] = {}
        self.entries: dict[tuple[Symbol, Row], Node] = {}  # the first application at each point
        self.clashes: list[tuple[Node, Node]] = []  # numeric terms whose equality must be decided
        for node in sorted(map(unsigned, self.needed), key=lambda each: each.serial):
            if node.kind in (FUN, PRED):
                self._enter(node)
        problem.budget.spend(len(self.values))

    def _enter(self, node: Node) -> None:
        values, is_numeric = self.values, self.sorts.of(node) in NUMERIC
        if node.kind == PRED:
            values[node] = node in self.needed
            if node.name == "$less":
                return
        elif not is_numeric:
            values[node] = self.classes[node][0]
        elif (node,) in self.numbers:
            values[node] = self.numbers[node,]
        elif is_interpreted(node) and not is_unknown(node, self.arithmetic):
            values[node] = self._evaluated(node)
            return
        if node.name == "$ite":
            values.setdefault(node, self.start((node,)))
            return
        twin = self.entries.setdefault(self._point(node), node)
        if node not in values:
            values[node] = self.start((node,)) if twin is node else values[twin]
        if values[node] != values[twin]:
            pairs = [*zip(twin.args, node.args), (twin, node)]
            self.clashes += [pair for pair in pairs if self.sorts.of(pair[0]) in NUMERIC]

    def _point(self, node: Node) -> tuple[Symbol, Row]:
        return symbol_of(node), tuple(map(self.of, node.args))

    def twin(self, term: Node) -> Node:
        """The first term that applies the same symbol to the same values."""
        return self.entries.get(self._point(term), term) if term.name != "$ite" else term

    def of(self, node: Node) -> Any:
        """Of a closed term or normal formula; None if the solution does not say."""
        if node not in self.values:
            self.values[node] = self._evaluated(node)
        return self.values[node]

    def _evaluated(self, node: Node) -> Any:
        kind = node.kind
        if kind == TRUTH:
            return node is TRUE
        if kind != FUN and (node in self.needed or node.negation in self.needed):
            return node in self.needed
        if node.name == "$ite":
            condition = self.of(normal(node.args[0]))
            return None if condition is None else self.of(node.args[1 if condition else 2])
        if kind not in (FUN, PRED, EQ, NOT, AND, XOR):
            return None
        if kind == FUN and not node.args and is_interpreted(node):
            return number(node.name)
        parts = list(map(self.of, node.args))
        if node.name == "$product" and 0 in parts and None in parts:
            return 0
        if kind == AND and False in parts:
            return False
        if None in parts:
            return None
        if kind in (NOT, AND, XOR):
            return kind == AND or sum(parts) % 2 != (kind == NOT)
        if node.name == "$product":
            return self._linearised(node)
        if kind == EQ:
            return parts[0] == parts[1]
        value = calculate(node.name, *parts) if symbol_of(node) in ARITHMETIC else None
        if value is not None:
            return value
        twin = self.entries.get(self._point(node))
        return self.values[twin] if twin else node if self.sorts.of(node) is TYPE else None

    def _linearised(self, product: Node) -> Number:
        """So that all spellings of a polynomial agree, even before the products are right."""
        total = 0
        for monomial, part in self.arithmetic.polynomial(product).items():
            known = self.numbers.get(monomial)
            for factor in map(self.of, monomial) if known is None else (known,):
                part = calculate("$product", part, factor)
            total += part
        return total

    def _has_table(self, node: Node) -> bool:
        return (
            node not in (TOP, BOTTOM) and node.name != ANYTHING and self.sorts.of(node) is not TYPE
        )

    def model(self) -> Model:
        elements: dict[Node, dict[Node, int]] = {}

        def element(term: Node) -> Any:
            sort, value = self.sorts.of(term), self.values[term]
            if term.kind == PRED or sort in NUMERIC or sort is TYPE:
                return value
            if sort is BOOLEAN:
                return int(value is self.of(TOP))
            domain = elements.setdefault(sort, {})
            return domain.setdefault(value, len(domain))

        tables: dict[Symbol, dict[Row, Any]] = {}
        samples = {0: None}
        for (symbol, _), node in self.entries.items():
            value = element(node)
            if not isinstance(node.name, str):  # a witness: its quantifier must try this value
                samples[value] = None
            elif not is_interpreted(node) and self._has_table(node):
                tables.setdefault(symbol, {})[tuple(map(element, node.args))] = value
        sizes = {sort: len(domain) for sort, domain in elements.items()}
        return Model(sizes.pop(INDIVIDUAL, 1), tables, sizes, samples=list(samples))
