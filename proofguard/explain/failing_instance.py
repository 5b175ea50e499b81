"""Why a formula is false in a model: values for its variables, and the entries that decide it."""

from __future__ import annotations

from time import monotonic

from proover import (
    ALL,
    AND,
    ARROW,
    FUN,
    PRED,
    TYPE,
    Evaluator,
    OutOfTimeError,
    make,
    normal,
    prefix,
    prefix_sorts,
    quantify,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from proover import Model, Node, Question, Row, Symbol

_SECONDS, _MOST_NODES = 1, 2000


class Failure:
    """Of a question's conclusion. What is not found in time is left out."""

    def __init__(self, question: Question, model: Model) -> None:
        self.values: list[tuple[Any, Node]] = []  # of the leading variables, with their sorts
        self.entries: dict[Symbol, dict[Row, None]] = {}
        self._samples = model.samples
        self._signature = dict(question.signature or {})
        self._deadline = monotonic() + _SECONDS
        self._evaluator = Evaluator(model, self._signature, self._deadline)
        self._constants = 0
        try:
            self.values, body = self._instance(question.conclusion)
            self._trace(normal(body))
        except OutOfTimeError:
            pass

    def _instance(self, formula: Node) -> tuple[list[tuple[Any, Node]], Node]:
        """Values that make a universal formula fail, and its body with constants for them."""
        found: list[tuple[Any, Node]] = []
        while formula.kind == ALL:
            sorts = prefix_sorts(formula)
            if sorts[0] is TYPE:
                cases = [(s, substitute(formula.args[0], (s,))) for s in self._types()]
                case = next((c for c in cases if self._evaluator.value(c[1]) is False), None)
                if not case:
                    break
                found.append((case[0], TYPE))
                formula = case[1]
                continue
            sorts, body = sorts[: sorts.index(TYPE)] if TYPE in sorts else sorts, formula
            for _ in sorts:
                body = body.args[0]
            # The conjunction keeps a later type variable out of the prefix.
            values = self._evaluator.counterexample(quantify(sorts, make(AND, None, (body,))))
            if values is None:
                break
            found += zip(values, sorts)
            formula = substitute(body, list(map(self._constant, values, sorts))[::-1])
        return found, formula

    def _types(self) -> list[Node]:
        return [sample for sample in self._samples if hasattr(sample, "kind")]

    def _constant(self, value: Any, sort: Node) -> Node:
        self._constants += 1
        constant = make(FUN, f"value {self._constants}")
        self._evaluator.tables[symbol_of(constant)] = {(): value}
        if self._signature:
            self._signature[symbol_of(constant)] = make(ARROW, None, (sort,))
        return constant

    def _trace(self, formula: Node) -> None:
        """A false conjunction needs one false part. A true quantifier would need too much."""
        value = self._evaluator.value
        waiting, seen = [formula], {formula}
        for node in waiting:
            if monotonic() > self._deadline:
                raise OutOfTimeError
            parts = node.args
            if node.kind == ALL:
                body = self._instance(node)[1] if value(node) is False else node
                parts = (normal(body),) if prefix(body)[0] < prefix(node)[0] else ()
            elif node.kind == AND and value(node) is False:
                parts = next((part,) for part in parts if value(part) is False)
            elif node.name == "$ite" and self._signature:
                parts = (normal(parts[0]), parts[1 if value(parts[0]) else 2])
            elif node.kind in (FUN, PRED):
                point = tuple(map(value, parts))
                if None not in point:
                    self.entries.setdefault(symbol_of(node), {})[point] = None
            for part in parts:
                if part not in seen and len(seen) < _MOST_NODES:
                    seen.add(part)
                    waiting.append(part)
