"""Decides whether all, some or none of the completions of partial tables make formulas true.

An instance is reduced to a residue, which speaks only of missing entries. Cases are split over the
entries that a residue reads, one instance at a time, so entries that never meet are not combined.
"""

from __future__ import annotations

from itertools import combinations, product
from time import monotonic

from proofguard.models.tables import Structure, Table
from proover import (
    ALL,
    AND,
    BOTTOM,
    EQ,
    NOT,
    TOP,
    TRUE,
    TRUTH,
    VAR,
    XOR,
    Node,
    OutOfTimeError,
    indices,
    negate,
    normal,
    prefix,
    prefix_sorts,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from proofguard.models.tables import Completion, Entry

    # An element or truth value; or a table or connective, followed by its arguments.
    Residue = Any

MOST_RESIDUES = 500_000
_ITE = "$ite"


class TooManyCasesError(Exception):
    """More instances depend on missing entries than are kept in memory."""


class Completions:
    def __init__(self, structure: Structure, deadline: float) -> None:
        self.structure, self.deadline = structure, deadline
        self.kept = 0
        self._core: list[Residue] = []  # residues that the last search could not make all true
        # Values that make two distinct objects equal are no completion.
        self.conditions = [
            (NOT, (EQ, _applied(one, []), _applied(other, [])))
            for one, other in combinations(structure.objects, 2)
            if one.result is other.result and not (one.is_total() and other.is_total())
        ]

    def any(self) -> Completion:
        return self._solve([]) or {}

    def failing(self, claim: Node) -> tuple[Completion, Entry | None] | None:
        """Values that make the claim false in each completion that has them, and one to name."""
        for residue in self._failures(normal(claim), {}):
            self.kept = 0
            found = self._solve([residue])
            if found is not None:
                return found, _first_missing(residue)
        return None

    def conflict(self, claims: Iterable[Node]) -> list[tuple[Node, Entry | None]]:
        """Claims that no completion makes all true, each with an entry that it reads; or none."""
        self.kept = 0
        origins: dict[Residue, Node] = {}
        for claim in claims:
            for residue in self._failures(normal(claim), {}):
                origins.setdefault(_combined(NOT, [residue]), claim)
        if self._solve(sorted(origins, key=_size)) is not None:
            return []
        return [(origins[each], _first_missing(each)) for each in self._core if each in origins]

    def _failures(self, formula: Node, values: dict[int, int]) -> Iterator[Residue]:
        """The formula is false just where one of these is true. `values` are by de Bruijn index."""
        length, body = prefix(formula)
        sizes = [self.structure.domains[sort].size for sort in prefix_sorts(formula)[::-1]]
        values = {index + length: value for index, value in values.items()}
        for part in body.args if body.kind == AND else (body,):
            if part.kind == ALL:
                open_ = [index for index in indices(part.free) if index not in values]
                for elements in product(*[range(sizes[index]) for index in open_]):
                    yield from self._failures(part, {**values, **dict(zip(open_, elements))})
            else:
                demand = negate(part)
                demands = list(demand.args) if demand.kind == AND else [demand]
                demands.sort(key=lambda each: bin(each.free).count("1"))
                yield from self._instances(demands, [], values, sizes)

    def _instances(
        self, demands: list[Node], met: list[Residue], values: dict[int, int], sizes: list[int]
    ) -> Iterator[Residue]:
        """A variable is bound only when a demand needs it, so that a false one prunes early."""
        if len(met) == len(demands):
            self.kept += 1
            if self.kept > MOST_RESIDUES:
                raise TooManyCasesError
            yield _combined(AND, met)
            return
        demand, values = demands[len(met)], dict(values)
        open_ = [index for index in indices(demand.free) if index not in values]
        for elements in product(*[range(sizes[index]) for index in open_]):
            if monotonic() > self.deadline:
                raise OutOfTimeError
            values.update(zip(open_, elements))
            residue = self._residue(demand, values)
            if residue != 0:
                yield from self._instances(demands, [*met, residue], values, sizes)

    def _residue(self, node: Node, values: dict[int, int]) -> Residue:
        kind = node.kind
        if kind == VAR:
            return values[node.name]
        table = self.structure.tables.get((kind, node.name, len(node.args)))
        if table:
            return _applied(table, [self._residue(arg, values) for arg in node.args])
        if kind == TRUTH or node is TOP or node is BOTTOM:
            return int(node is TRUE or node is TOP)
        if kind == ALL:
            before = self.kept
            result = _combined(AND, (_combined(NOT, [f]) for f in self._failures(node, values)))
            self.kept = before if isinstance(result, int) else self.kept
            return result
        if node.name == _ITE:
            parts = (normal(node.args[0]), *node.args[1:])
            return _combined(_ITE, [self._residue(part, values) for part in parts])
        return _combined(kind, (self._residue(arg, values) for arg in node.args))

    def _solve(self, residues: list[Residue]) -> Completion | None:
        """Backtracking, which jumps back over the entries that had no part in a failure."""
        residues = [*residues, *self.conditions]
        chosen: Completion = {}
        # Each choice, its residue's place, and the entries and places that its values failed by.
        trail: list[tuple[Entry, int, set[Entry | int]]] = []
        place = 0
        while place < len(residues):
            if monotonic() > self.deadline:
                raise OutOfTimeError
            read: set[Entry | int] = {place}
            rest = _reduced(residues[place], chosen, read)
            entry = _first_missing(rest)
            if entry:
                chosen[entry] = 0
                trail.append((entry, place, set()))
            elif rest:
                place += 1
            else:
                while trail:
                    entry, place, culprits = trail[-1]
                    if entry in read:
                        culprits |= read
                        if chosen[entry] + 1 < entry[0].result.size:
                            chosen[entry] += 1
                            break
                        read = culprits - {entry}
                    del chosen[trail.pop()[0]]
                else:
                    places = sorted(each for each in read if isinstance(each, int))
                    self._core = [residues[each] for each in places]
                    return None
        return chosen


def _applied(table: Table, arguments: list[Residue]) -> Residue:
    value = table.get(tuple(arguments)) if tuple not in map(type, arguments) else None
    if value is None and table.result.size == 1:
        return 0
    if value is None and not table.entries:
        value = table.default
    return (table, *arguments) if value is None else value


def _combined(kind: str, parts: Iterable[Residue]) -> Residue:
    if kind == AND:
        open_ = []
        for part in parts:
            if part == 0:
                return 0
            if part != 1:
                open_.append(part)
        return (AND, *open_) if open_[1:] else open_[0] if open_ else 1
    args = tuple(parts)
    if kind == _ITE and isinstance(args[0], int):
        return args[1] if args[0] else args[2]
    if kind == EQ and args[0] == args[1]:
        return 1
    if tuple in map(type, args):
        return (kind, *args)
    return sum(args) % 2 if kind == XOR else 1 - args[0] if kind == NOT else 0


def _reduced(residue: Residue, chosen: Completion, read: set[Entry | int]) -> Residue:
    """With the chosen values put in. `read` gains the entries that were used."""
    if isinstance(residue, int):
        return residue
    head = residue[0]
    if head == AND:
        open_, used = [], set()
        for part in residue[1:]:
            own: set[Entry | int] = set()
            open_.append(_reduced(part, chosen, own))
            if open_[-1] == 0:  # this part alone is the reason
                read |= own
                return 0
            used |= own
        read |= used
        return _combined(AND, open_)
    args = [_reduced(part, chosen, read) for part in residue[1:]]
    if not isinstance(head, Table):
        return _combined(head, args)
    entry = head, tuple(args)
    if entry in chosen:
        read.add(entry)
        return chosen[entry]
    return _applied(head, args)


def _first_missing(residue: Residue) -> Entry | None:
    """An entry that the residue reads, whose arguments are known."""
    if isinstance(residue, int):
        return None
    for part in residue[1:]:
        if not isinstance(part, int):
            return _first_missing(part)
    return residue[0], residue[1:]


def _size(residue: Residue) -> int:
    return 1 + sum(map(_size, residue[1:])) if isinstance(residue, tuple) else 0
