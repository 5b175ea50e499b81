"""A countermodel as plain data."""

from __future__ import annotations

from itertools import islice, product
from time import monotonic

from proofguard.explain.failing_instance import Failure
from proofguard.explain.room import excerpt
from proofguard.explain.types import type_text
from proofguard.notation import show
from proover import (
    ARROW,
    BINDERS,
    BOOLEAN,
    BOTTOM,
    CHOICE,
    DESCRIPTION,
    FUN,
    INDIVIDUAL,
    NUMERIC,
    PRED,
    TOP,
    TYPE,
    is_higher_order,
    make,
    prefix,
    sort_of_binder,
    subnodes,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Iterator, Sequence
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
        (tables.is_predicate(symbol), tables.table(symbol, failure.entries.get(symbol, ())))
        for symbol in sorted(filter(tables.has_table, found), key=str)
    ]
    record = {
        "size": model.size,
        "functions": [table for is_predicate, table in shown if not is_predicate],
        "predicates": [table for is_predicate, table in shown if is_predicate],
        "false_formula": false_formula,
        "failing_instance": {name: _plain(*each) for name, each in instance.items()},
    }
    if question.signature:
        sorts = [sort_of_binder(node) for node in nodes if node.kind in BINDERS]
        sorts += [*tables.sorts, *[sort for _, sort in instance.values()]]
        sorts = [base for sort in sorts for base in _bases(sort)]
        sizes = {show(s): tables.size(s) for s in sorts if not s.free and s not in (TYPE, BOOLEAN)}
        record["sorts"] = dict(sorted(sizes.items())) or {"$i": model.size}
    return record


def _uncurried(sort: Node) -> list[Node]:
    """The sorts of a function's arguments, and then that of its last value."""
    sorts = [sort]
    while sorts[-1].name == ARROW:
        sorts += sorts.pop().args
    return sorts


def _bases(sort: Node) -> list[Node]:
    return [base for part in sort.args for base in _bases(part)] if sort.name == ARROW else [sort]


def _unfolded(point: Row, value: Any, arrows: int) -> Iterator[tuple[Row, Any]]:
    """The entries of a function that is one entry's value."""
    if not arrows:
        yield point, value
    for argument, result in value or () if arrows else ():
        yield from _unfolded((*point, argument), result, arrows - 1)


def _plain(value: Any, sort: Node) -> object:
    if value is None:
        return None
    if sort.name == ARROW:
        pairs = [[str(_plain(*each)).lower() for each in zip(pair, sort.args)] for pair in value]
        return "{" + ", ".join(map(" -> ".join, pairs)) + "}"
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
            return symbol[:2] != (PRED, "$distinct")
        if symbol not in self.signature or symbol in (symbol_of(TOP), symbol_of(BOTTOM)):
            return False
        return self.sorts_at(symbol)[-1] is not TYPE and symbol[1] not in (CHOICE, DESCRIPTION)

    def is_predicate(self, symbol: Symbol) -> bool:
        if is_higher_order(self.signature):
            return _uncurried(self.sorts_at(symbol)[-1])[-1] is BOOLEAN
        return symbol[0] == PRED

    def size(self, sort: Node) -> int | None:
        if sort in NUMERIC or sort is TYPE or sort.free or sort.name == ARROW:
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
        """A curried function's has a place for each argument."""
        sorts = self.sorts_at(symbol)
        self.sorts.update(dict.fromkeys(sorts))
        arrows = len(_uncurried(sorts[-1])) - 1
        table: Record = {"name": symbol[1], "arity": symbol[2] + arrows, "entries": []}
        if self.signature:
            table["type"] = type_text(self.signature[symbol])
        if symbol in self.model.terms:
            return {**table, "default": None, "definition": self._definition(symbol)}
        unlisted = None if is_higher_order(self.signature) else 0
        listed, default = (
            self.model.tables.get(symbol, {}),
            self.model.defaults.get(symbol, unlisted),
        )
        points = dict.fromkeys([*[at[: symbol[2]] for at in decisive], *self.points(symbol)])
        values = dict(e for at in points for e in _unfolded(at, listed.get(at, default), arrows))
        kept = dict.fromkeys([*filter(values.__contains__, decisive), *values])
        for point in sorted(islice(kept, _MOST_ENTRIES), key=_order):
            *own, result = self.sorts_at(symbol, point)
            for _ in range(arrows):
                argument, result = result.args
                own.append(argument)
            self.sorts.update(dict.fromkeys([*own, result]))
            *arguments, value = map(_plain, (*point, values[point]), (*own, result))
            marks = {"decisive": True} if point in decisive else {}
            if value is not None:
                table["entries"].append({"arguments": arguments, "value": value, **marks})
        table["default"] = None if arrows else _plain(default, sorts[-1])
        if len(kept) > _MOST_ENTRIES:
            table["omitted"] = len(kept) - _MOST_ENTRIES
        return table

    def _definition(self, symbol: Symbol) -> str:
        variables = [make(FUN, f"X{number}") for number in range(symbol[2])]
        head, body = make(FUN, symbol[1], tuple(variables)), self.model.terms[symbol]
        sign = "<=>" if symbol[0] == PRED else "="
        return f"{show(head)} {sign} {excerpt(substitute(body, variables[::-1]))}"


def _order(point: Row) -> list[Any]:
    return [show(each) if hasattr(each, "kind") else each for each in point]
