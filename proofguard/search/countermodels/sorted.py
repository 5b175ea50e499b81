"""Searches for a finite countermodel of a typed question, in which each sort has its own size."""

from __future__ import annotations

from itertools import combinations, product

from proofguard.search.budget import ExhaustedError
from proofguard.search.ground.sat import Solver
from proover import (
    ALL,
    AND,
    BOOLEAN,
    BOTTOM,
    EQ,
    FUN,
    INDIVIDUAL,
    NOT,
    PRED,
    TOP,
    TRUE,
    TRUTH,
    TYPE,
    VAR,
    Model,
    Sorts,
    indices,
    make,
    may_bound_size,
    negate,
    normal,
    prefix,
    sort_of_binder,
    subnodes,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from proofguard.search.budget import Budget
    from proover import Node, Question, Symbol

    Values = tuple[tuple[Any, int], ...]  # each value that a term can take, with its literal
    Environment = tuple[int, ...]

_BOUNDS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64)
_MOST_SKIPS, _MOST_OBJECTS, _MOST_TYPE_SAMPLES = 3, 30, 4


def sorted_models(
    question: Question, smallest: int, budget: Budget
) -> Iterator[tuple[int, Model | None]]:
    """For each bound on the sorts' sizes, a countermodel, or None if there is none."""
    sorts = Sorts(question.signature or {})
    claims = [negate(normal(question.conclusion)), *map(normal, question.premises)]
    # No finite check shows that something holds of all types.
    if any(claim.kind == ALL and sort_of_binder(claim) is TYPE for claim in claims):
        return
    nodes = subnodes(claims)
    claims += _objects_apart(question, nodes, sorts)
    largest = _BOUNDS[-1]
    if not any(node.kind == VAR for node in nodes):  # then the terms' values are enough
        largest = min(largest, max(1, sum(node.kind == FUN for node in nodes)))
    samples = _type_samples(nodes, sorts)
    skips = 0
    for size in [bound for bound in _BOUNDS if smallest <= bound < largest] + [largest]:
        if size < smallest:
            return
        encoding = _Encoding(size, sorts, samples, budget)
        for claim in claims:
            encoding.solver.add([encoding.literal(claim, ())])
        try:
            yield size, encoding.model() if encoding.solver.solve() else None
        except ExhaustedError:
            if skips == _MOST_SKIPS:
                raise
            skips += 1  # to rule out one bound can be much harder than to succeed at a later one
            budget.renew()


def _type_samples(nodes: list[Node], sorts: Sorts) -> list[Node]:
    """To try for a type variable: first the sorts of which the question says nothing."""
    if TYPE not in nodes:
        return []
    names = [s[1] for s, type_ in sorts.signature.items() if type_.args == (TYPE,)]
    plain = [make(FUN, name) for name in names if name[0] != "$" or name == "$i"]
    return sorted(plain, key=set(nodes).__contains__)[:_MOST_TYPE_SAMPLES]


def _objects_apart(question: Question, nodes: list[Node], sorts: Sorts) -> list[Node]:
    if not any(node.kind == EQ for node in nodes):
        return []
    told = question.values if may_bound_size(nodes) else question.values.intersection(nodes)
    pairs = combinations(sorted(told, key=lambda node: node.serial)[:_MOST_OBJECTS], 2)
    return [negate(make(EQ, None, p)) for p in pairs if sorts.of(p[0]) is sorts.of(p[1])]


class _Encoding:
    """A literal for each subformula at each assignment. The solver also chooses the sizes."""

    def __init__(self, size: int, sorts: Sorts, samples: list[Node], budget: Budget) -> None:
        self.size, self.sorts, self.samples, self.budget = size, sorts, samples, budget
        self.solver = Solver(budget)
        self.true = self.solver.new_literal()
        self.solver.add([self.true])
        # For each element of a sort, the literal that says it exists.
        self.domains = {BOOLEAN: [self.true, self.true]}
        self.constants: dict[Node, int] = {}
        self.cells: dict[tuple[Symbol, tuple[Any, ...]], Values] = {
            (symbol_of(TOP), ()): ((1, self.true),),
            (symbol_of(BOTTOM), ()): ((0, self.true),),
        }
        self.done: dict[object, Any] = {}
        self.free: dict[Node, list[int]] = {}

    def domain(self, sort: Node) -> list[int]:
        if sort not in self.domains:
            exists = [self.true, *[self.solver.new_literal() for _ in range(1, self.size)]]
            for earlier, later in zip(exists, exists[1:]):
                self.solver.add([later ^ 1, earlier])
            self.domains[sort] = exists
        return self.domains[sort]

    def all_of(self, literals: Iterable[int]) -> int:
        parts = [each for each in dict.fromkeys(literals) if each != self.true]
        if self.true ^ 1 in parts:
            return self.true ^ 1
        if len(parts) < 2:
            return parts[0] if parts else self.true
        self.budget.spend(len(parts) / 2)
        whole = self.solver.new_literal()
        self.solver.add([whole, *[part ^ 1 for part in parts]])
        for part in parts:
            self.solver.add([whole ^ 1, part])
        return whole

    def any_of(self, cases: Iterable[Iterable[int]]) -> int:
        """That all literals of some case hold."""
        return self.all_of([self.all_of(case) ^ 1 for case in cases]) ^ 1

    def key(self, node: Node, environment: Environment) -> object:
        if node not in self.free:
            self.free[node] = indices(node.free)
        return (node, *[environment[index] for index in self.free[node]])

    def literal(self, formula: Node, environment: Environment) -> int:
        key = self.key(formula, environment)
        if key not in self.done:
            self.budget.spend(0.7)
            self.done[key] = self._literal(formula, environment)
        return int(self.done[key])

    def _literal(self, formula: Node, environment: Environment) -> int:
        kind, args = formula.kind, formula.args
        if kind == TRUTH:
            return self.true ^ (formula is not TRUE)
        if kind == ALL:
            return self._universal(formula, environment)
        if kind == PRED:
            return dict(self._applied(formula, environment)).get(1, self.true ^ 1)
        if kind == EQ:
            left, right = (dict(self.values(side, environment)) for side in args)
            return self.any_of([(left[value], right[value]) for value in left if value in right])
        parts = [self.literal(arg, environment) for arg in args]
        if kind in (NOT, AND):
            return self.all_of(parts) ^ (kind == NOT)
        parity = parts[0]
        for part in parts[1:]:
            parity = self.any_of([(parity, part ^ 1), (parity ^ 1, part)])
        return parity

    def _universal(self, formula: Node, environment: Environment) -> int:
        sort, body = sort_of_binder(formula), formula.args[0]
        if sort is TYPE:  # the engine can only find it false
            cases = [normal(substitute(body, (sample,))) for sample in self.samples]
            self.solver.add([self.literal(case, environment) ^ 1 for case in cases])
            return self.true ^ 1
        failures = [
            (exists, self.literal(body, (element, *environment)) ^ 1)
            for element, exists in enumerate(self.domain(sort))
        ]
        return self.any_of(failures) ^ 1

    def values(self, term: Node, environment: Environment) -> Values:
        if term.kind == VAR:
            return ((environment[term.name], self.true),)
        key = self.key(term, environment)
        if key not in self.done:
            self.budget.spend(0.7)
            if term.name == "$ite":
                holds = self.literal(normal(term.args[0]), environment)
                branches = [self.values(branch, environment) for branch in term.args[1:]]
                self.done[key] = self._chosen([([holds], branches[0]), ([holds ^ 1], branches[1])])
            else:
                self.done[key] = self._applied(term, environment)
        values: Values = self.done[key]
        return values

    def _applied(self, node: Node, environment: Environment) -> Values:
        symbol = symbol_of(node)
        length, arrow = prefix(self.sorts.signature[symbol])
        types = node.args[:length]
        sort = substitute(arrow.args[-1], types[::-1])
        args = tuple([self.values(arg, environment) for arg in node.args[length:]])
        key = (symbol, types, args)
        if key not in self.done:
            cases = []
            for chosen in product(*args):
                self.budget.spend(0.5)
                point = (*types, *[value for value, _ in chosen])
                cases.append(([is_so for _, is_so in chosen], self._cell(symbol, point, sort)))
            self.done[key] = self._chosen(cases)
        values: Values = self.done[key]
        return values

    def _chosen(self, cases: list[tuple[list[int], Values]]) -> Values:
        """The values of the one case whose conditions all hold."""
        if len(cases) == 1:
            return cases[0][1]
        result = self._one_of(1 + max(value for _, values in cases for value, _ in values))
        for conditions, values in cases:
            self.budget.spend(len(values) / 2)
            otherwise = [each ^ 1 for each in conditions]
            for value, is_so in values:
                self.solver.add([*otherwise, is_so ^ 1, result[value][1]])
        return result

    def _cell(self, symbol: Symbol, point: tuple[Any, ...], sort: Node) -> Values:
        if (symbol, point) not in self.cells:
            exists = self.domain(sort)
            if not point and sort is not BOOLEAN:  # by symmetry, the n-th constant is below n
                self.constants[sort] = self.constants.get(sort, 0) + 1
                exists = exists[: self.constants[sort]]
            values = self.cells[symbol, point] = self._one_of(len(exists))
            for value, is_so in values:
                self.solver.add([is_so ^ 1, exists[value]])
        return self.cells[symbol, point]

    def _one_of(self, choices: int) -> Values:
        if choices < 3:
            last = self.solver.new_literal() if choices == 2 else self.true ^ 1
            return ((0, last ^ 1), (1, last))[:choices]
        return tuple(enumerate(self.solver.one_of(choices)))

    def model(self) -> Model:
        true = self.solver.true
        sizes = {sort: sum([true[n] for n in exists]) for sort, exists in self.domains.items()}
        tables: dict[Symbol, dict[tuple[Any, ...], int]] = {}
        for (symbol, point), values in self.cells.items():
            length, arrow = prefix(self.sorts.signature[symbol])
            wanted = substitute(arrow, point[:length][::-1]).args
            if all(value < sizes.get(sort, 1) for value, sort in zip(point[length:], wanted)):
                tables.setdefault(symbol, {})[point] = next(v for v, is_so in values if true[is_so])
        del sizes[BOOLEAN]
        # Where $i plays no part, its size is the one that messages give for the model.
        size = sizes.pop(INDIVIDUAL, 0) or max(sizes.values(), default=1)
        return Model(size, tables, sizes, samples=self.samples)
