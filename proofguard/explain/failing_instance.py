"""Why a formula has its value in a model: values for its variables, and the entries it reads."""

from __future__ import annotations

from time import monotonic

from proover import (
    ALL,
    AND,
    APPLY,
    ARROW,
    BINDERS,
    FUN,
    IFF,
    JUNCTIONS,
    NOT,
    PRED,
    SOME,
    TYPE,
    XOR,
    Evaluator,
    Flaw,
    OutOfTimeError,
    binders,
    interpreted,
    make,
    operands,
    quantify,
    sort_of_binder,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from proover import Model, Node, Row, Signature, Symbol

    # A closed formula with its value (None for a term), and the names of its binders, if known.
    Part = tuple[Node, bool | None, Sequence[str]]

_MOST_NODES = 2000


class Failure:
    """Of a closed formula that has the wrong `value`. What is not found in time is left out."""

    def __init__(
        self,
        formula: Node,
        value: bool,
        names: Sequence[str],
        model: Model,
        signature: Signature | None,
        deadline: float,
    ) -> None:
        self.entries: dict[Symbol, dict[Row, None]] = {}
        self._bound: list[tuple[str, Any, Node]] = []
        self._types = [sample for sample in model.samples if hasattr(sample, "kind")]
        self._signature = dict(signature or {})
        self._evaluator = Evaluator(model, self._signature, deadline)
        self._terms, self._constants = model.terms, 0
        waiting: list[Part] = [(formula, value, names)]
        seen: set[Node] = set()
        try:
            while waiting and len(seen) < _MOST_NODES and monotonic() < deadline:
                part = waiting.pop()
                if part[0] not in seen:
                    seen.add(part[0])
                    waiting += reversed(self._deciding(*part))
        except (OutOfTimeError, Flaw):  # or a space of functions is too large
            pass

    def instance(self) -> dict[str, tuple[Any, Node]]:
        """Each variable's value and sort. A name that two of them share would mislead."""
        found: dict[str, list[tuple[Any, Node]]] = {}
        for name, value, sort in self._bound:
            found.setdefault(name, []).append((value, sort))
        return {name: each[0] for name, each in found.items() if not each[1:]}

    def _value(self, node: Node) -> Any:
        return self._evaluator.value(interpreted(node, self._terms))

    def _deciding(self, node: Node, value: bool | None, names: Sequence[str]) -> list[Part]:
        """The parts that give a node its value. Those of a true universal would be too many."""
        value_of, kind = self._value, node.kind
        if kind == NOT:
            return [(node.args[0], not value, names)]
        if kind in (ALL, SOME):
            return self._instantiated(node, names) if value == (kind == SOME) else []
        if kind in JUNCTIONS:
            return self._operands(node, value, names)
        if kind in (IFF, XOR):
            return [(arg, value_of(arg), ()) for arg in node.args]
        if node.name == "$ite" and self._signature:
            holds = value_of(node.args[0])
            return [(node.args[0], holds, ()), (node.args[1 if holds else 2], None, ())]
        head, applied = node, []
        while head.name == APPLY:
            head, argument = head.args
            applied.append(argument)
        arguments = [] if head.kind in BINDERS else [*head.args, *applied[::-1]]
        if head.kind in (FUN, PRED):
            point = tuple(map(value_of, arguments))
            if None not in point:
                self.entries.setdefault(symbol_of(head), {})[point] = None
        return [(argument, None, ()) for argument in arguments]

    def _operands(self, node: Node, value: bool | None, names: Sequence[str]) -> list[Part]:
        """A false conjunction needs one false part, and a true one needs them all."""
        needs_all = value == JUNCTIONS[node.kind][0]
        parts: list[Part] = []
        start = 0
        for operand, sign in operands(node):
            end = start + len(binders(operand)) if start < len(names) else start
            if needs_all:
                parts.append((operand, sign, names[start:end]))
            elif self._value(operand) is (not sign):
                return [(operand, not sign, names[start:end])]
            start = end
        return parts

    def _instantiated(self, node: Node, names: Sequence[str]) -> list[Part]:
        """The body of a false universal or a true existential, with constants for its variables."""
        value, body, sorts = node.kind == SOME, node, []
        while body.kind == node.kind and sort_of_binder(body) is not TYPE:
            sorts.append(sort_of_binder(body))
            body = body.args[0]
        if sorts:
            # The connective keeps a later type variable out of the prefix.
            claim = quantify(
                sorts, make(NOT if value else AND, None, (interpreted(body, self._terms),))
            )
            found = zip(self._evaluator.counterexample(claim) or (), sorts)
            # A variable that makes no difference has been given 0, which is no function.
            elements = [
                e or (self._evaluator.domain(s)[0] if s.name == ARROW else e) for e, s in found
            ]
            terms = list(map(self._constant, elements, sorts))
        else:
            sorts, body = [TYPE], node.args[0]
            cases = (t for t in self._types if self._value(substitute(body, (t,))) is value)
            elements = terms = list(filter(None, [next(cases, None)]))
        if not terms:
            return []
        self._bound += zip(names, elements, sorts)
        return [(substitute(body, terms[::-1]), value, names[len(sorts) :])]

    def _constant(self, element: Any, sort: Node) -> Node:
        self._constants += 1
        constant = make(FUN, f"element {self._constants}")
        self._evaluator.tables[symbol_of(constant)] = {(): element}
        if self._signature:
            self._signature[symbol_of(constant)] = make(ARROW, None, (sort,))
        return constant
