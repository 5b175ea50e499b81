"""Flat clauses, whose atoms have only variables as arguments, and the sorts inferred for them."""

from __future__ import annotations

from heapq import heappop, heappush
from operator import itemgetter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from proofguard.search.budget import Budget
    from proover import Node, Symbol

    Point = tuple[int, ...]
    # A sign, a relation (None for an equation), and variables.
    Literal = tuple[bool, "Relation | None", Point]


class Sort:
    """Places that a variable or an equation links. One declared sort may fall into several."""

    __slots__ = ("declared", "is_bounded", "parent")

    def __init__(self, declared: Node) -> None:
        self.declared = declared
        self.parent: Sort | None = None
        # Whether a clause can limit its size. If none can, a copy of an element keeps a model one.
        self.is_bounded = False

    def root(self) -> Sort:
        root = self
        while root.parent:
            root = root.parent
        if root is not self:
            self.parent = root
        return root

    def join(self, other: Sort) -> None:
        root, other = self.root(), other.root()
        if root is not other:
            other.parent = root
            root.is_bounded |= other.is_bounded


class Relation:
    """A predicate, or the graph of a function, whose last place is its value."""

    __slots__ = ("is_function", "sorts", "symbol", "types")

    def __init__(
        self,
        sorts: list[Sort],
        is_function: bool,
        symbol: Symbol | None = None,
        types: tuple[Node, ...] = (),
    ) -> None:
        self.sorts, self.is_function = sorts, is_function
        self.symbol, self.types = symbol, types  # the search's own relations have no symbol


class Clause:
    """Its variables are the places in `sorts`."""

    __slots__ = ("literals", "sorts")

    def __init__(self, literals: list[Literal], sorts: list[Sort]) -> None:
        self.literals, self.sorts = literals, sorts


def picker(places: Sequence[int]) -> Callable[[Point], Point]:
    """Like itemgetter, but it gives a tuple for any number of places."""
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


def renumbered(literals: list[Literal], sorts: list[Sort]) -> Clause:
    """With only the variables that occur."""
    used = dict.fromkeys([variable for _, _, variables in literals for variable in variables])
    number = dict(zip(used, range(len(used)))).__getitem__
    return Clause(
        [(sign, relation, tuple(map(number, variables))) for sign, relation, variables in literals],
        [sorts[variable] for variable in used],
    )


def split(clause: Clause, budget: Budget) -> list[Clause]:
    """Clauses of fewer variables each: A(X,Y) | B(Y,Z) becomes A(X,Y) | s(Y) and ~s(Y) | B(Y,Z)."""
    parts: list[Clause] = []
    literals: dict[int, Literal] = {}  # what is left, by rank; the links rank first
    ranks: dict[int, set[int]] = {}  # of the literals that each variable is in
    queue: list[tuple[int, int]] = []  # how many variables each one meets; some entries are stale

    def enter(rank: int, literal: Literal) -> None:
        literals[rank] = literal
        for variable in literal[2]:
            ranks.setdefault(variable, set()).add(rank)

    def neighbours(variable: int) -> set[int]:
        budget.spend(len(ranks[variable]) / 4)
        return {other for rank in ranks[variable] for other in literals[rank][2]}

    for rank, literal in enumerate(clause.literals):
        enter(rank, literal)
    queue += sorted((len(neighbours(variable)), variable) for variable in ranks)
    while queue:
        size, variable = heappop(queue)
        group = neighbours(variable) if variable in ranks else set()
        if len(group) != size:
            continue
        if size == len(ranks):
            break
        near = sorted({rank for member in group for rank in ranks[member]})
        inner = {rank: literals.pop(rank) for rank in near if group.issuperset(literals[rank][2])}
        for member in group:
            ranks[member].difference_update(inner)
            if not ranks[member]:
                del ranks[member]
        shared = tuple(sorted(member for member in group if member in ranks))
        link = Relation([clause.sorts[member] for member in shared], is_function=False)
        parts.append(renumbered([*inner.values(), (True, link, shared)], clause.sorts))
        enter(-len(parts), (False, link, shared))
        for member in shared:
            heappush(queue, (len(neighbours(member)), member))
    return [*parts, renumbered([literals[rank] for rank in sorted(literals)], clause.sorts)]
