"""Searches for a finite countermodel, one domain size at a time, with the SAT solver."""

from __future__ import annotations

from itertools import product

from proofguard.search.budget import ExhaustedError
from proofguard.search.clauses import Clausifier
from proofguard.search.ground.sat import Solver
from proover import EQ, FUN, VAR, Model, negate, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.clauses import Clause
    from proover import Node, Question, Symbol

    # For each value that a term or atom can take, the literal that says it does.
    Values = tuple[tuple[int, int], ...]


def finite_models(
    question: Question, sizes: Sequence[int], budget: Budget
) -> Iterator[tuple[int, Model | None]]:
    """For each size, a countermodel, or None if there is none."""
    clausifier = Clausifier(budget)
    formulas = dict.fromkeys([negate(question.conclusion), *question.premises]) if sizes else {}
    clauses = [clause for formula in formulas for clause in clausifier.clauses(formula)]
    skipped = False
    for size in sizes:
        budget.spend(sum(size ** min(clause.width, 64) for clause in clauses))
        encoding = _Encoding(size, budget)
        for clause in clauses:
            encoding.require(clause)
        try:
            yield size, encoding.model() if encoding.solver.solve() else None
        except ExhaustedError:
            if skipped:
                raise
            skipped = True  # to rule out one size can be much harder than to succeed at the next
            budget.renew()


class _Encoding:
    """Each cell of a table has a literal a value, and so has each compound term."""

    def __init__(self, size: int, budget: Budget) -> None:
        self.size, self.budget = size, budget
        self.solver = Solver(budget)
        self.true = self.solver.new_literal()
        self.solver.add([self.true])
        self.elements = [((value, self.true),) for value in range(size)]
        self.cells: dict[tuple[Symbol, tuple[int, ...]], Values] = {}
        self.compounds: dict[tuple[Symbol, tuple[Values, ...]], Values] = {}
        self.constants = 0

    def require(self, clause: Clause) -> None:
        for unknowns in product(self.elements, repeat=clause.width):
            done: dict[Node, Values] = {}
            atoms = [(sign, self.values(atom, unknowns, done)) for sign, atom in clause.literals]
            self.budget.spend(len(done) / 3)
            self.solver.add(
                [is_so for sign, atom in atoms for value, is_so in atom if value == sign]
            )

    def values(self, node: Node, unknowns: Sequence[Values], done: dict[Node, Values]) -> Values:
        if node.kind == VAR:
            element: Values = unknowns[node.name]
            return element
        if node not in done:
            key = (symbol_of(node), tuple([self.values(a, unknowns, done) for a in node.args]))
            if key not in self.compounds:
                self.compounds[key] = self.compound(*key)
            done[node] = self.compounds[key]
        return done[node]

    def compound(self, symbol: Symbol, args: tuple[Values, ...]) -> Values:
        combinations_of_values = 1
        for arg in args:
            combinations_of_values *= len(arg)
        if combinations_of_values == 1:
            return self.cell(symbol, tuple([arg[0][0] for arg in args]))
        self.budget.spend(min(combinations_of_values, 10**12) * self.size / 2)
        result = self.one_of(symbol, self.size)
        for chosen in product(*args):
            otherwise = [is_so ^ 1 for _, is_so in chosen]
            for value, is_so in self.cell(symbol, tuple([value for value, _ in chosen])):
                self.solver.add([*otherwise, is_so ^ 1, result[value][1]])
        return result

    def cell(self, symbol: Symbol, point: tuple[int, ...]) -> Values:
        if symbol[0] == EQ:
            return ((point[0] == point[1], self.true),)
        if (symbol, point) not in self.cells:
            choices = self.size
            if symbol[0] == FUN and not point:  # by symmetry, the n-th constant is below n
                self.constants += 1
                choices = min(self.constants, choices)
            self.cells[symbol, point] = self.one_of(symbol, choices)
        return self.cells[symbol, point]

    def one_of(self, symbol: Symbol, choices: int) -> Values:
        if symbol[0] != FUN or choices == 2:
            literal = self.solver.new_literal()
            return (0, literal ^ 1), (1, literal)
        if choices == 1:
            return self.elements[0]
        return tuple(enumerate(self.solver.one_of(choices)))

    def model(self) -> Model:
        tables: dict[Symbol, dict[tuple[int, ...], int]] = {}
        for (symbol, point), values in self.cells.items():
            value = next(value for value, is_so in values if self.solver.true[is_so])
            tables.setdefault(symbol, {})[point] = value
        return Model(self.size, tables)
