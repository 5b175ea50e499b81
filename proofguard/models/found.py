"""The tables of a model that our own search has found, with names for its elements."""

from __future__ import annotations

from proofguard.models.domains import Domain, Domains
from proofguard.models.tables import Structure
from proover import FUN, INDIVIDUAL, NUMERIC, TYPE, make

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Model, Node, Problem


class _Numbered(Domains):
    def __init__(self, model: Model, problem: Problem) -> None:
        super().__init__(problem.symbols)
        self.sizes = {**model.sizes, INDIVIDUAL: model.size}
        self.problem = problem

    def require(self, sort: Node) -> Domain:
        if sort not in self.of_sort and sort not in (TYPE, *NUMERIC) and not sort.free:
            names = element_names(self.problem, sort, self.sizes.get(sort, 1), len(self.of_sort))
            self.of_sort[sort] = Domain(sort, names)
        return super().require(sort)


def element_names(problem: Problem, sort: Node, size: int, number: int) -> list[Node]:
    """Names that the problem lacks. `number` tells the sort from the others."""
    is_plain = sort.name.isidentifier() and sort.name.isascii() and not sort.args
    stem = f"{sort.name}_" if is_plain else "e" if sort is INDIVIDUAL else f"d{number}_"
    taken = {name for _, name, _ in problem.symbols}
    are_words = problem.signature or problem.values  # no two distinct objects may be equated
    mark = ""
    while True:
        pattern = f"{stem}{mark}{{}}" if are_words else f'"{mark}{{}}"'
        names = [pattern.format(element + 1) for element in range(size)]
        if taken.isdisjoint(names):
            return [make(FUN, name) for name in names]
        mark += "e"


def structure_of(model: Model, problem: Problem) -> Structure:
    """Only the problem's symbols are kept. Raises NotCheckedError if it has no finite tables."""
    structure = Structure(problem, _Numbered(model, problem))
    for symbol, table in structure.tables.items():
        table.entries = model.tables.get(symbol, {})
        table.default = int(model.defaults.get(symbol, 0))
    return structure
