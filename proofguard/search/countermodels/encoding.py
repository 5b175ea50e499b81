"""A structure as the SAT solver's literals. It grows an element at a time, and no clause is lost.

A sort has a literal for each element, which says that it exists. A function's value is one of the
elements so far, or else a further element exists. So a size is only an assumption of the solver,
and what it has learned holds at every larger size.
"""

from __future__ import annotations

from itertools import compress, repeat, starmap
from operator import itemgetter, ne

from proofguard.search.budget import ExhaustedError
from proofguard.search.countermodels.flat import picker
from proofguard.search.ground.sat import Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from proofguard.search.budget import Budget
    from proofguard.search.countermodels.flat import Literal, Point, Relation, Sort
    from proover import Node, Symbol

MOST_WEIGHT = 4_000_000  # literals in clauses, and their like; each takes some 40 bytes
_WEIGHT_OF_A_VARIABLE, _WEIGHT_OF_A_CLAUSE = 20, 2
_MOST_ORDERED = 64  # cells of a sort that break its symmetry


class TooLargeError(ExhaustedError):
    """More work would not help, since the clauses would fill the memory."""


class Extent:
    """The elements of one or more sorts. `exists` ends with the literal of the next to come."""

    def __init__(self, exists: list[int], is_fixed: bool = False) -> None:
        self.exists, self.is_fixed = exists, is_fixed
        self.size = len(exists) - 1
        self.is_bounded = False
        self.within: Extent | None = None  # it may not outgrow that one
        self.cells: list[Cell] = []


class Cell:
    """One entry of a function, with a literal for each value so far."""

    __slots__ = ("arguments", "most", "table", "values")

    def __init__(self, table: Table, arguments: Point, most: float) -> None:
        self.table, self.arguments, self.most = table, arguments, most
        self.values: list[int] = []


class _Literals(dict):  # type: ignore[type-arg]
    """By point. An entry that no clause has read has no literal, and is false or 0."""

    __slots__ = ("encoding", "table")

    def __init__(self, encoding: Encoding, table: Table) -> None:
        self.encoding, self.table = encoding, table

    def __missing__(self, point: Point) -> int:
        self.encoding.enter(self.table, point)
        return self[point]  # type: ignore[no-any-return]


class Table:
    def __init__(self, encoding: Encoding, relation: Relation) -> None:
        self.relation = relation
        self.extents = [encoding.extent(sort) for sort in relation.sorts]
        self.given = encoding.given.get(relation.symbol)  # type: ignore[arg-type]
        self.by_sign = (_Literals(encoding, self), _Literals(encoding, self))
        self.cells: dict[Point, Cell] = {}

    def put(self, point: Point, literal: int) -> None:
        self.by_sign[False][point], self.by_sign[True][point] = literal ^ 1, literal


class _Order:
    """Breaks a sort's symmetry: a cell takes no element beyond the first that is still unused."""

    def __init__(self) -> None:
        self.cells: list[tuple[Cell, int]] = []  # each with `named` as it was then
        self.named = 0  # how many elements the cells' arguments have singled out
        self.functions: list[Table] = []  # those that take an argument of the sort


class Encoding:
    """`fixed` has sizes of declared sorts, and `given` has whole tables of functions on those."""

    def __init__(
        self,
        sorts: Iterable[Sort],
        fixed: Mapping[Node, int],
        given: Mapping[Symbol, Mapping[Point, int]],
        budget: Budget,
    ) -> None:
        self.budget, self.given = budget, given
        self.solver = Solver(budget, keeps_lemmas=False)
        self.true = self.solver.new_literal()
        self.solver.add([self.true])
        self.weight = 0
        self.tables: dict[Relation, Table] = {}
        self.orders: dict[Sort, _Order] = {}
        self.extents: dict[Sort, Extent] = {}
        shared: dict[Node, Extent] = {}  # all bounded sorts must end with their declared one's size
        for sort in sorted(sorts, key=lambda each: not each.is_bounded):
            extent = shared.get(sort.declared)
            if sort.declared in fixed:
                exists = [self.true] * fixed[sort.declared] + [self.true ^ 1]
                extent = shared[sort.declared] = extent or Extent(exists, is_fixed=True)
            elif not (extent and sort.is_bounded):
                within, extent = extent, Extent([self.true, self.solver.new_literal()])
                extent.is_bounded, extent.within = sort.is_bounded, within
                if sort.is_bounded:
                    shared[sort.declared] = extent
            self.extents[sort] = extent
            if not extent.is_fixed:
                self.orders[sort] = _Order()
        self.growing = [each for each in dict.fromkeys(self.extents.values()) if not each.is_fixed]

    def release(self) -> None:
        """Breaks the cycles, since a run seldom collects garbage."""
        for table in self.tables.values():
            vars(table).clear()

    def extent(self, sort: Sort) -> Extent:
        return self.extents[sort.root()]

    def table(self, relation: Relation) -> Table:
        if relation not in self.tables:
            self.tables[relation] = Table(self, relation)
        return self.tables[relation]

    def weigh(self, weight: int) -> None:
        self.weight += weight
        if self.weight > MOST_WEIGHT:
            raise TooLargeError
        self.budget.spend(weight / 10)

    def enter(self, table: Table, point: Point) -> None:
        if table.given is not None:
            table.put(point, self.true ^ (table.given[point[:-1]] != point[-1]))
        elif table.relation.is_function:
            if point[-1] >= len(self._cell(table, point[:-1]).values):
                table.put(point, self.true ^ 1)
        else:
            self.weigh(_WEIGHT_OF_A_VARIABLE)
            table.put(point, self.solver.new_literal())

    def _cell(self, table: Table, arguments: Point, most: float = float("inf")) -> Cell:
        if arguments not in table.cells:
            cell = table.cells[arguments] = Cell(table, arguments, most)
            table.extents[-1].cells.append(cell)
            self._widen(cell, table.extents[-1])
        return table.cells[arguments]

    def _widen(self, cell: Cell, extent: Extent) -> None:
        solver, values = self.solver, cell.values
        if len(values) == cell.most:
            return
        while len(values) < min(extent.size, cell.most):
            self.weigh(_WEIGHT_OF_A_VARIABLE + (_WEIGHT_OF_A_CLAUSE + 2) * len(values))
            literal = solver.new_literal()
            cell.table.put((*cell.arguments, len(values)), literal)
            denial = literal ^ 1
            solver.add_all([(denial, other ^ 1) for other in values])
            solver.add((denial, extent.exists[len(values)]))
            values.append(literal)
        solver.phase[values[0] >> 1] = values[0]
        solver.add(values if len(values) == cell.most else [*values, extent.exists[-1]])

    def break_symmetry(self, functions: list[Relation]) -> None:
        """Call before any clause is grounded. The constants come first, in the order given."""
        tables = [self.table(each) for each in functions if each.sorts[-1].root() in self.orders]
        for table in tables:
            if len(table.extents) == 1:
                order = self.orders[table.relation.sorts[0].root()]
                if len(order.cells) < _MOST_ORDERED:
                    order.cells.append((self._cell(table, (), len(order.cells) + 1), 0))
        for table in tables:
            if len(table.extents) > 1:
                for sort in {each.root() for each in table.relation.sorts[:-1]} & set(self.orders):
                    self.orders[sort].functions.append(table)
                self._order_cell(table, (0,) * (len(table.extents) - 1))

    def _order_cell(self, table: Table, arguments: Point) -> None:
        sorts = [each.root() for each in table.relation.sorts]
        order = self.orders[sorts[-1]]
        if len(order.cells) < _MOST_ORDERED:
            for sort, element in zip(sorts, arguments):
                if sort in self.orders:
                    self.orders[sort].named = max(self.orders[sort].named, element + 1)
            order.cells.append((self._cell(table, arguments), order.named))
            for value in range(1, table.extents[-1].size):
                self._require_order(order, len(order.cells) - 1, value)

    def _require_order(self, order: _Order, place: int, value: int) -> None:
        cell, named = order.cells[place]
        if named < value < len(cell.values):
            earlier = [c.values[value - 1] for c, _ in order.cells[:place] if value <= c.most]
            self.weigh(len(earlier))
            self.solver.add([cell.values[value] ^ 1, *earlier])

    def grow(self, extent: Extent) -> None:
        """By one element. The extent that it lies within must have room for it."""
        solver, element, exists = self.solver, extent.size, extent.exists[-1]
        extent.size += 1
        extent.exists.append(solver.new_literal())
        solver.add((extent.exists[-1] ^ 1, exists))
        if extent.within:
            solver.add((exists ^ 1, extent.within.exists[element]))
        elif not extent.is_bounded:
            solver.add((exists,))
        for cell in extent.cells:
            self._widen(cell, extent)
        orders = [(s, order) for s, order in self.orders.items() if self.extents[s] is extent]
        for _, order in orders:
            for place in range(len(order.cells)):
                self._require_order(order, place, element)
        for sort, order in orders:
            for table in order.functions:
                arguments = [each.root() is sort for each in table.relation.sorts[:-1]]
                self._order_cell(table, tuple([element * is_of_it for is_of_it in arguments]))

    def ground(self, literals: list[Literal], extents: list[Extent], rows: list[Point]) -> None:
        """Add the instances of a clause. A row has an element for each variable."""
        self.weigh(len(rows) * (len(literals) + _WEIGHT_OF_A_CLAUSE) + 3 * len(literals))
        self.budget.spend(2)
        for _, relation, variables in literals:
            if not relation:
                rows = list(compress(rows, starmap(ne, map(picker(variables), rows))))
        columns = [
            list(map(self.table(relation).by_sign[sign].__getitem__, map(picker(places), rows)))
            for sign, relation, places in literals
            if relation
        ]
        for variable, extent in enumerate(extents):
            if extent.is_bounded and extent.size > 1:  # the others may as well have copies
                absent = [literal ^ 1 for literal in extent.exists]
                columns.append(list(map(absent.__getitem__, map(itemgetter(variable), rows))))
        self.solver.add_all(zip(*columns) if columns else repeat((), len(rows)))
