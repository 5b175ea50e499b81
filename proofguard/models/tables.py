"""A table for each symbol of the problem, and the engine's model that they make."""

from __future__ import annotations

from itertools import product

from proofguard.models.domains import Domain, Domains
from proofguard.models.errors import ContradictionError, NotCheckedError, higher_order, polymorphic
from proover import (
    ALL,
    ARITHMETIC,
    BINDERS,
    EQ,
    FUN,
    INDIVIDUAL,
    PRED,
    TYPE,
    Model,
    Node,
    Problem,
    is_higher_order,
    is_number,
    sort_of_binder,
    subnodes,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proover import Symbol

    Point = tuple[int, ...]
    Entry = tuple["Table", Point]
    Completion = dict[Entry, int]

_BUILT_IN = ("$distinct", "$ite", "$true", "$false")
_OF_ARITHMETIC = {"$difference", "$lesseq", "$greater", "$greatereq", *[s[1] for s in ARITHMETIC]}


class Table:
    """A predicate's values are 0 and 1. `default` is for the points that `entries` lacks."""

    def __init__(self, symbol: Symbol, arguments: list[Domain], result: Domain) -> None:
        self.symbol, self.arguments, self.result = symbol, arguments, result
        self.indexes = [domain.index for domain in arguments]
        self.entries: dict[Point, int] = {}
        self.default: int | None = None
        self.size = 1
        for domain in arguments:
            self.size *= domain.size

    def points(self) -> Iterator[Point]:
        return product(*[range(domain.size) for domain in self.arguments])

    def get(self, point: Point) -> int | None:
        return self.entries.get(point, self.default) if self.result.size > 1 else 0

    def is_total(self) -> bool:
        return self.default is not None or len(self.entries) == self.size or self.result.size == 1

    def put(self, point: Point, value: int) -> None:
        known = self.entries.get(point, self.default)
        if known is None:
            self.entries[point] = value
        elif known != value:
            values = f"{self.result.spelling(known)} and {self.result.spelling(value)}"
            raise ContradictionError(f"{self.spelling(point)} has two values, {values}")

    def define(self, listed: dict[Point, int], default: int) -> None:
        """Give every point a value, without visiting those that have the default."""
        for point in [*listed, *self.entries]:
            self.put(point, listed.get(point, default))
        if self.default is None:
            self.default = default
        elif self.default != default:
            for point in self.points():
                self.put(point, listed.get(point, default))

    def spelling(self, point: Point) -> str:
        names = [domain.spelling(element) for domain, element in zip(self.arguments, point)]
        return self.symbol[1] + (f"({','.join(names)})" if names else "")  # type: ignore[no-any-return]


class Structure:
    """The domains and tables that a problem needs."""

    def __init__(self, problem: Problem, domains: Domains) -> None:
        self.domains: dict[Node, Domain] = {}
        self.tables: dict[Symbol, Table] = {}
        self._listed, self.is_typed = domains, problem.signature is not None
        if is_higher_order(problem.signature):
            raise higher_order()
        if problem.signature is None:
            self._add_untyped(problem)
        else:
            self._add_typed(problem)
        self.objects = [
            self.tables[symbol_of(value)]
            for value in sorted(problem.values, key=symbol_of)
            if value.name[0] == '"'
        ]

    def _domain(self, sort: Node) -> Domain:
        if sort not in self.domains:
            self.domains[sort] = self._listed.require(sort)
        return self.domains[sort]

    def _add_untyped(self, problem: Problem) -> None:
        if INDIVIDUAL in self._listed.of_sort or any(arity for _, _, arity in problem.symbols):
            self._domain(INDIVIDUAL)
        for symbol in sorted(problem.symbols, key=str):
            kind, name, arity = symbol
            if kind != EQ and (kind, name) != (PRED, "$distinct"):
                result = self._listed.truth if kind == PRED else self._domain(INDIVIDUAL)
                arguments = [self._domain(INDIVIDUAL)] * arity if arity else []
                self.tables[symbol] = Table(symbol, arguments, result)

    def _add_typed(self, problem: Problem) -> None:
        signature = problem.signature or {}
        objects = sorted(problem.values, key=symbol_of)
        for node in subnodes([*[each.formula for each in problem.formulas], *objects]):
            symbol = symbol_of(node)
            if node.kind in BINDERS:
                self._domain(sort_of_binder(node))
            if node.kind not in (FUN, PRED) or node.name in _BUILT_IN or symbol in self.tables:
                continue
            if symbol in ARITHMETIC or is_number(node.name):
                raise needs_theory(node.name)
            if signature[symbol].kind == ALL:
                raise polymorphic()
            *sorts, sort = signature[symbol].args
            if sort is not TYPE:
                result = self._listed.truth if node.kind == PRED else self._domain(sort)
                self.tables[symbol] = Table(symbol, list(map(self._domain, sorts)), result)

    def require_distinct_objects(self) -> None:
        taken: dict[tuple[Domain, int], str] = {}
        counts: dict[Domain, int] = {}
        for table in self.objects:
            name, domain, element = table.symbol[1], table.result, table.get(())
            if element is not None and taken.setdefault((domain, element), name) != name:
                raise ContradictionError(
                    f"the distinct objects {taken[domain, element]} and {name} "
                    f"are both {domain.spelling(element)}"
                )
            counts[domain] = counts.get(domain, 0) + 1
            if counts[domain] > domain.size:
                raise ContradictionError(
                    f"its {domain.size} elements are too few for the problem's distinct objects"
                )

    def is_total(self) -> bool:
        return all(table.is_total() for table in self.tables.values())

    def model(self, completion: Completion | None = None) -> Model:
        """A missing entry is unknown. Given a completion, it has its value there, or else 0."""
        tables = {symbol: table.entries for symbol, table in self.tables.items()}
        if completion:
            tables = {symbol: dict(entries) for symbol, entries in tables.items()}
            for (table, point), value in completion.items():
                tables[table.symbol][point] = value
        defaults = {
            symbol: table.default or 0 if completion is not None or table.is_total() else None
            for symbol, table in self.tables.items()
        }
        sizes = {sort: domain.size for sort, domain in self.domains.items()}
        return Model(sizes.get(INDIVIDUAL, 1), tables, sizes, defaults)


def needs_theory(word: str) -> NotCheckedError:
    theory = "arithmetic" if is_number(word) or word in _OF_ARITHMETIC else "a theory"
    return NotCheckedError(f"needs {theory}, for the problem's {word}, which is not checked")
