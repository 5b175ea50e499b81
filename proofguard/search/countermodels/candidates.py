"""The structure that the SAT solver has found, and the instances of a clause that it breaks."""

from __future__ import annotations

from collections import Counter
from itertools import compress, islice, product

from proofguard.search.countermodels.flat import picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    from proofguard.search.budget import Budget
    from proofguard.search.countermodels.encoding import Encoding, Extent
    from proofguard.search.countermodels.flat import Literal, Point, Relation, Sort
    from proover import Node, Symbol

    Picker = Callable[[Point], Point]

_MOST_REMEMBERED = 100_000


class Candidate:
    """`entries` has each relation's points that are not false or 0, with their values."""

    def __init__(self, encoding: Encoding) -> None:
        self.encoding, self.budget = encoding, encoding.budget
        is_true = encoding.solver.true.__getitem__
        extents = dict.fromkeys(encoding.extents.values())
        self.sizes = {extent: sum(map(is_true, extent.exists)) for extent in extents}
        short = {extent for extent, size in self.sizes.items() if size < extent.size}
        self.entries: dict[Relation, dict[Point, int]] = {}
        self.indexes: dict[object, dict[Point, list[Point]]] = {}
        for relation, table in encoding.tables.items():
            literals = table.by_sign[True]
            points: Iterable[Point] = compress(literals, map(is_true, literals.values()))
            if short and not short.isdisjoint(table.extents):
                sizes = [self.sizes[extent] for extent in table.extents]
                points = [at for at in points if all(map(int.__lt__, at, sizes))]
            if table.given is not None:
                self.entries[relation] = table.given  # type: ignore[assignment]
            elif relation.is_function:
                self.entries[relation] = {at[:-1]: at[-1] for at in points if at[-1]}
            else:
                self.entries[relation] = dict.fromkeys(points, 1)
        self.budget.spend(len(encoding.solver.level) / 30 + len(self.entries) / 3)

    def index(self, relation: Relation, pattern: Point) -> dict[Point, list[Point]]:
        """The true points, as values of the new variables by those of the known places.

        The pattern has -1 at a known place, and else the first place of the same variable.
        """
        if (relation, pattern) not in self.indexes:
            known = picker([place for place, first in enumerate(pattern) if first < 0])
            new = picker([place for place, first in enumerate(pattern) if first == place])
            alike = picker([place if first < 0 else first for place, first in enumerate(pattern)])
            index = self.indexes[relation, pattern] = {}
            for point in self.entries[relation]:
                if alike(point) == point:
                    index.setdefault(known(point), []).append(new(point))
            self.budget.spend(1 + len(self.entries[relation]) / 6)
        return self.indexes[relation, pattern]

    def declared_sizes(self) -> dict[Node, int]:
        sizes: dict[Node, int] = {}
        for sort, extent in self.encoding.extents.items():
            sizes[sort.declared] = max(sizes.get(sort.declared, 1), self.sizes[extent])
        return sizes

    def tables(self) -> dict[Symbol, dict[tuple[Any, ...], int]]:
        """Each inferred sort is filled up to its declared one with copies of one element."""
        declared = self.declared_sizes()
        given = self.encoding.given
        kept = {r: its for r, its in self.entries.items() if r.symbol and r.symbol not in given}
        uses: Counter[tuple[Sort, int]] = Counter()
        for relation, entries in kept.items():
            roots = [sort.root() for sort in relation.sorts]
            uses.update(pair for point in entries for pair in zip(roots, point))
        copies = {}
        for sort, extent in self.encoding.extents.items():
            size = self.sizes[extent]
            original = min(range(size), key=lambda element: uses[sort, element])
            copies[sort] = [[element] for element in range(size)]
            copies[sort][original] += range(size, declared[sort.declared])
        tables: dict[Any, dict[tuple[Any, ...], int]] = {}
        for relation, entries in kept.items():
            table = tables.setdefault(relation.symbol, {})
            places = [copies[sort.root()] for sort in relation.sorts]
            for point, value in entries.items():
                choices = list(map(list.__getitem__, places, point))
                self.encoding.weigh(3 * count_of(map(len, choices)))
                table.update(dict.fromkeys(product(*zip(relation.types), *choices), value))
        return tables


def count_of(sizes: Iterable[int]) -> int:
    count = 1
    for size in sizes:
        count *= size
    return count


class Join:
    """Finds the false instances of one clause, a literal at a time, from the true entries."""

    def __init__(self, literals: list[Literal], extents: list[Extent], budget: Budget) -> None:
        self.stages: list[tuple[Any, ...]] = []
        slots: dict[int, int] = {}
        waiting, dead = list(literals), 0
        while waiting:
            budget.spend(1 + len(waiting) / 4)
            open_ = []
            for literal in waiting:
                if not self._take_determined(literal, slots):
                    open_.append(literal)
            if len(open_) == len(waiting):
                live = {slots[v] for literal in waiting for v in literal[2] if v in slots}
                if len(slots) - len(live) > dead:  # rows that agree on the rest will fare alike
                    dead = len(slots) - len(live)
                    self.stages.append((_distinct, picker(sorted(live))))
                self._branch(open_, slots, extents)
            waiting = open_
        self.in_order = picker([slots[variable] for variable in range(len(extents))])

    def _take_determined(self, literal: Literal, slots: dict[int, int]) -> bool:
        sign, relation, variables = literal
        is_function = relation is not None and relation.is_function
        places = list(map(slots.get, variables))
        if None not in places:
            stage = _unequal if not relation else _valued if is_function else _holding
            self.stages.append((stage, relation, picker(places), sign))  # type: ignore[arg-type]
        elif is_function and not sign and None not in places[:-1]:
            self.stages.append((_with_value, relation, picker(places[:-1])))  # type: ignore[arg-type]
            slots[variables[-1]] = len(slots)
        else:
            return False
        return True

    def _branch(self, waiting: list[Literal], slots: dict[int, int], extents: list[Extent]) -> None:
        def dearness(literal: Literal) -> tuple[bool, bool, int]:
            sign, relation, variables = literal
            new = set(variables).difference(slots)
            is_listed = not sign and relation is not None and not relation.is_function
            return not is_listed, len(new) == len(variables), len(new)

        literal = min(waiting, key=dearness)
        _, relation, variables = literal
        if dearness(literal)[0]:
            variable = next(each for each in variables if each not in slots)
            self.stages.append((_with_each, extents[variable]))
            slots[variable] = len(slots)
            return
        pattern = tuple([-1 if each in slots else variables.index(each) for each in variables])
        known = picker([slots[each] for each in variables if each in slots])
        self.stages.append((_with_entries, relation, pattern, known))
        for variable in variables:
            slots.setdefault(variable, len(slots))
        waiting.remove(literal)

    def false_rows(self, candidate: Candidate, most: int) -> list[Point]:
        candidate.budget.spend(len(self.stages) / 3)
        rows: Iterable[Point] = [()]
        for stage, *arguments in self.stages:
            rows = stage(rows, candidate, *arguments)
        return list(map(self.in_order, islice(rows, most)))


def _unequal(rows: Iterable[Point], _: Candidate, __: None, pick: Picker, ___: bool) -> Any:
    return (row for row in rows if len(set(pick(row))) > 1)


def _holding(rows: Iterable[Point], of: Candidate, key: Relation, pick: Picker, sign: bool) -> Any:
    entries = of.entries[key]
    return (row for row in rows if (pick(row) in entries) != sign)


def _valued(rows: Iterable[Point], of: Candidate, key: Relation, pick: Picker, sign: bool) -> Any:
    value = of.entries[key].get
    return (row for row in rows if (value((at := pick(row))[:-1], 0) == at[-1]) != sign)


def _with_value(rows: Iterable[Point], of: Candidate, key: Relation, pick: Picker) -> Any:
    value = of.entries[key].get
    return ((*row, value(pick(row), 0)) for row in rows)


def _with_each(rows: Iterable[Point], of: Candidate, extent: Extent) -> Iterator[Point]:
    elements = list(zip(range(of.sizes[extent])))
    for row in rows:
        of.budget.spend(0.3 * len(elements))
        yield from map(row.__add__, elements)


def _with_entries(
    rows: Iterable[Point], of: Candidate, key: Relation, pattern: Point, pick: Picker
) -> Iterator[Point]:
    for row in rows:
        endings = of.index(key, pattern).get(pick(row), ())
        of.budget.spend(0.3 + 0.3 * len(endings))
        yield from map(row.__add__, endings)


def _distinct(rows: Iterable[Point], _: Candidate, pick: Picker) -> Iterator[Point]:
    seen: set[Point] = set()
    for row in rows:
        if pick(row) not in seen:
            if len(seen) > _MOST_REMEMBERED:
                seen.clear()
            seen.add(pick(row))
            yield row
