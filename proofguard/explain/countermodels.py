"""A countermodel as plain data."""

from __future__ import annotations

from itertools import islice, product
from time import monotonic

from proofguard.explain.failing_instance import Failure
from proofguard.explain.types import type_text
from proofguard.notation import show
from proover import (
    BINDERS,
    BOOLEAN,
    BOTTOM,
    FUN,
    INDIVIDUAL,
    NUMERIC,
    PRED,
    TOP,
    TYPE,
    prefix,
    sort_of_binder,
    subnodes,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Sequence
    from typing import Any

    from proofguard.checking.steps import ProofStep
    from proofguard.result.outcome import Record
    from proover import Model, Node, Question, Row, Symbol

_LARGEST_FULL_TABLE, _MOST_ENTRIES = 256, 4096
_SECONDS = 1  # for the failing instance


def countermodel(step: ProofStep, question: Question, model: Model, false_formula: str) -> Record:
    nodes = subnodes([*question.premises, question.conclusion])
    found = {symbol_of(node) for node in nodes if node.kind in (FUN, PRED)}
    names = step.statement.binders if question.conclusion is step.formula else ()
    failure = Failure(
        question.conclusion, False, names, model, question.signature, monotonic() + _SECONDS
    )
    instance, tables = failure.instance(), _Tables(question, model)
    shown = [
        (symbol[0], tables.table(symbol, failure.entries.get(symbol, ())))
        for symbol in sorted(filter(tables.has_table, found), key=str)
    ]
    record = {
        "size": model.size,
        "functions": [table for kind, table in shown if kind == FUN],
        "predicates": [table for kind, table in shown if kind == PRED],
        "false_formula": false_formula,
        "failing_instance": {name: _plain(*each) for name, each in instance.items()},
    }
    if question.signature:
        sorts = [sort_of_binder(node) for node in nodes if node.kind in BINDERS]
        sorts += [*tables.sorts, *[sort for _, sort in instance.values()]]
        sizes = {show(s): tables.size(s) for s in sorts if not s.free and s not in (TYPE, BOOLEAN)}
        record["sorts"] = dict(sorted(sizes.items())) or {"$i": model.size}
    return record


def _plain(value: Any, sort: Node) -> object:
    if value is None:
        return None
    if sort is TYPE:
        return show(value)
    if sort in NUMERIC:
        from proofguard.search.arithmetic.numerals import text

        return text(value)
    return bool(value) if sort is BOOLEAN else int(value)


class _Tables:
    def __init__(self, question: Question, model: Model) -> None:
        self.signature, self.model = question.signature, model
        self.sorts: dict[Node, None] = {}  # that the tables so far range over

    def has_table(self, symbol: Symbol) -> bool:
        """Sorts, numerals and the words of the logic have none."""
        if not self.signature:
            return True
        if symbol not in self.signature or symbol in (symbol_of(TOP), symbol_of(BOTTOM)):
            return False
        return self.sorts_at(symbol)[-1] is not TYPE

    def size(self, sort: Node) -> int | None:
        if sort in NUMERIC or sort is TYPE or sort.free:
            return None
        fixed = {INDIVIDUAL: self.model.size, BOOLEAN: 2}
        return fixed.get(sort) or self.model.sizes.get(sort, 1)

    def sorts_at(self, symbol: Symbol, point: Row | None = None) -> Sequence[Node]:
        """Of the arguments, and then of the value. Without a point, type variables stay open."""
        if not self.signature:
            return (INDIVIDUAL,) * symbol[2] + (BOOLEAN if symbol[0] == PRED else INDIVIDUAL,)
        length, arrow = prefix(self.signature[symbol])
        return (TYPE,) * length + (substitute(arrow, point[:length][::-1]) if point else arrow).args

    def points(self, symbol: Symbol) -> Iterable[Row]:
        """All of a small table's, or else those that the model lists."""
        sizes, count = [self.size(sort) or 0 for sort in self.sorts_at(symbol)[:-1]], 1
        for size in sizes:
            count = min(count * size, _LARGEST_FULL_TABLE + 1)
        if 0 < count <= _LARGEST_FULL_TABLE:
            return product(*map(range, sizes))
        return self.model.tables.get(symbol, {})

    def table(self, symbol: Symbol, decisive: Collection[Row]) -> Record:
        values, default = self.model.tables.get(symbol, {}), self.model.defaults.get(symbol, 0)
        points = dict.fromkeys([*decisive, *self.points(symbol)])
        entries = []
        for point in sorted(islice(points, _MOST_ENTRIES), key=_order):
            sorts = self.sorts_at(symbol, point)
            self.sorts.update(dict.fromkeys(sorts))
            *arguments, value = map(_plain, (*point, values.get(point, default)), sorts)
            marks = {"decisive": True} if point in decisive else {}
            if value is not None:
                entries.append({"arguments": arguments, "value": value, **marks})
        sorts = self.sorts_at(symbol)
        self.sorts.update(dict.fromkeys(sorts))
        table = {"name": symbol[1], "arity": symbol[2], "entries": entries}
        table["default"] = _plain(default, sorts[-1])
        if self.signature:
            table["type"] = type_text(self.signature[symbol])
        if len(points) > _MOST_ENTRIES:
            table["omitted"] = len(points) - _MOST_ENTRIES
        return table


def _order(point: Row) -> list[Any]:
    return [show(each) if hasattr(each, "kind") else each for each in point]
