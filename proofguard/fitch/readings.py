"""The truth tables that are sound in a world, and many valuations of them at once."""

from __future__ import annotations

from random import Random

from proofguard.fitch.certificate import CELLS, Certificate, counterexamples, entry_of, is_total
from proofguard.fitch.errors import check_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.fitch.certificate import Cell, Tables, Valuation
    from proofguard.fitch.formula import Formula
    from proofguard.fitch.syntax import Task
    from proofguard.fitch.world import World


def usual_value(cell: Cell) -> bool:
    connective, values = cell
    if connective == "IMPL":
        return values[1] or not values[0]
    if connective == "NOT":
        return not values[0]
    return all(values) if connective == "AND" else any(values)


CLASSICAL = frozenset((cell, usual_value(cell)) for cell in CELLS)


def widest_readings(world: World) -> list[Tables]:
    """The sound tables that no other sound tables extend. Any certificate fits one of them."""
    readings = [frozenset((cell, value) for cell in CELLS for value in (True, False))]
    faults = {entries for rule in world.inferences for entries in counterexamples(rule)}
    for fault in sorted(faults, key=lambda entries: (len(entries), sorted(entries))):
        kept = [tables for tables in readings if not fault <= tables]
        kept += [tables - {e} for tables in readings if fault <= tables for e in sorted(fault)]
        total = [*filter(is_total, dict.fromkeys(kept))]
        readings = [tables for tables in total if not any(tables < other for other in total)]
    return sorted(readings, key=lambda tables: not tables >= CLASSICAL)


def narrowed(tables: Tables, valuation: Valuation) -> Certificate:
    """The certificate with no more open cells than the valuation needs, for easier reading."""
    used = {entry_of(formula, valuation) for formula in valuation if not formula.name}
    for cell in set(CELLS) - {cell for cell, _ in used}:
        usual = usual_value(cell)
        used.add((cell, usual if (cell, usual) in tables else not usual))
    return Certificate(frozenset(used), valuation)


class Samples:
    """Valuations that obey some tables, one to each bit of an integer.

    With up to 12 choices (atoms, and formulas that may fall in an open cell) they are all there
    are. Further choices are pseudo-random, with a fixed seed.
    """

    def __init__(self, tables: Tables, formulas: list[Formula], deadline: float) -> None:
        """`formulas` lists parts first."""
        exact_choices = 12 if len(formulas) < 100_000 else 6  # bounds the memory
        self._width = 1 << exact_choices
        self.everywhere: int = (1 << self._width) - 1
        self._choices = [self.everywhere // ((1 << (1 << n)) + 1) for n in range(exact_choices)]
        self._random = Random(0)
        self._true_cells: dict[str, list[tuple[tuple[bool, ...], bool]]] = {}
        for cell in CELLS:
            cells = self._true_cells.setdefault(cell[0], [])
            if (cell, True) in tables:
                cells.append((cell[1], (cell, False) in tables))
        self._columns: dict[Formula, int] = {}
        for formula in formulas:
            check_time(deadline)
            self.column(formula)

    def column(self, formula: Formula) -> int:
        """The valuations in which the formula is true."""
        column = self._columns.get(formula)
        if column is None:
            column, free = 0, self.everywhere if formula.name else 0
            parts = [self.column(part) for part in formula.parts]
            for values, is_open in self._true_cells.get(formula.connective, ()):
                rows = self.everywhere
                for part, value in zip(parts, values):
                    rows &= part if value else ~part
                if is_open:
                    free |= rows
                else:
                    column |= rows
            if free:
                choices = self._choices
                column |= free & (
                    choices.pop() if choices else self._random.getrandbits(self._width)
                )
            self._columns[formula] = column
        return column

    def where_all(self, formulas: list[Formula]) -> int:
        rows = self.everywhere
        for formula in formulas:
            rows &= self.column(formula)
        return rows

    def against(self, task: Task) -> Valuation | None:
        """A valuation with true premises and a false goal."""
        rows = self.where_all(task.premises) & ~self.column(task.goal)
        if not rows:
            return None
        row = rows & -rows
        return {formula: bool(column & row) for formula, column in self._columns.items()}
