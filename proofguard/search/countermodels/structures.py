"""Finds a finite structure in which flat clauses hold, within a bound on the sorts' sizes.

A clause with few instances is grounded whole. Any other gets only the instances that a candidate
makes false, until that has cost as much as splitting and grounding it would. So a clause of twenty
variables over sparse tables is cheap, and the axioms of an algebra soon propagate in full.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from itertools import product

from proofguard.search.countermodels.candidates import Candidate, Join, count_of
from proofguard.search.countermodels.encoding import MOST_WEIGHT, Encoding
from proofguard.search.countermodels.flat import split
from proover import ARROW, BOOLEAN, BOTTOM, FOREVER, INDIVIDUAL, TOP, Model, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.countermodels.encoding import Extent
    from proofguard.search.countermodels.flat import Clause, Point, Relation
    from proover import Node, Symbol

_FREE_WEIGHT = 60  # of instances that are grounded without being asked for
_WEIGHT_A_WORK = 20
_MOST_FALSE_ROWS = 30  # of one clause in one round
_LONGEST_JOIN = 200
_FIRST_PATIENCE = 200  # conflicts


class _Demand:
    """A clause, and how far it has been grounded."""

    def __init__(self, clause: Clause, encoding: Encoding, credit: float = 0) -> None:
        self.clause, self.credit = clause, credit  # the work that its missing instances have caused
        self.extents = list(map(encoding.extent, clause.sorts))
        self.grounded: Point | None = None  # the sizes up to which it has all its instances
        self.is_split = False
        self.join: Join | None = None
        denied = [(r, variables) for sign, r, variables in clause.literals if r and not sign]
        self.conditions = [relation for relation, _ in denied if not relation.is_function]
        self.constants = [(r, at[0]) for r, at in denied if r.is_function and len(at) == 1]


class StructureSearch:
    """`fixed` and `given` are as for an Encoding."""

    def __init__(
        self,
        clauses: list[Clause],
        budget: Budget,
        fixed: Mapping[Node, int],
        given: Mapping[Symbol, Mapping[Point, int]],
    ) -> None:
        self.budget, self.fixed = budget, fixed
        if BOOLEAN in fixed:
            given = {**given, symbol_of(BOTTOM): {(): 0}, symbol_of(TOP): {(): 1}}
        clauses, self.always_true = _without_pure(clauses)
        uses = Counter(r for clause in clauses for _, r, _ in clause.literals if r)
        sorts = [sort for clause in clauses for sort in clause.sorts]
        roots = dict.fromkeys([sort.root() for sort in dict.fromkeys(sorts)])
        self.encoding = Encoding(roots, fixed, given, budget)
        for relation in uses:
            self.encoding.table(relation)
        self.encoding.break_symmetry(_functions_in_order(clauses, uses))
        self.demands = [_Demand(clause, self.encoding) for clause in clauses]
        self.open: list[_Demand] | None = None  # those that lack instances; None after growth
        self.is_solving = False  # only then can it go on after its budget has run out

    def has_no_model(self) -> bool:
        """Of any size."""
        return self.encoding.solver.contradictory

    def within(self, bound: int) -> Candidate | None:
        encoding, budget, patience = self.encoding, self.budget, _FIRST_PATIENCE
        while not self.has_no_model():
            open_ = self._ground_cheap()
            budget.spend(10 + len(encoding.growing))
            before = budget.left
            assumed = {extent.exists[-1] ^ 1: extent for extent in encoding.growing}
            self.is_solving = True
            is_solved = encoding.solver.solve(list(assumed), patience if open_ else FOREVER)
            self.is_solving = False
            if is_solved is None:  # with more instances to propagate, it may be easier
                blamed, patience = open_, patience * 2
            elif is_solved:
                candidate = Candidate(encoding)
                blamed = [demand for demand in open_ if self._ground_false(demand, candidate)]
                if not blamed:
                    return candidate
            else:
                blamed, too_small = [], [assumed[literal] for literal in encoding.solver.core]
                if not self.grow([extent for extent in too_small if extent.size < bound]):
                    break
            for demand in blamed:
                demand.credit += (before - budget.left) / len(blamed)
        return None

    def model(self, candidate: Candidate, samples: list[Node]) -> Model:
        sizes = {**self.fixed, **candidate.declared_sizes()}
        sizes.pop(BOOLEAN, None)
        # Where $i plays no part, its size is the one that messages give for the model.
        base = [size for sort, size in sizes.items() if sort.name != ARROW]
        size = sizes.pop(INDIVIDUAL, 0) or max(base, default=1)
        defaults = {relation.symbol: True for relation in self.always_true if relation.symbol}
        return Model(size, candidate.tables(), sizes, defaults, samples)

    def grow(self, extents: list[Extent]) -> bool:
        for extent, size in [(each, each.size + 1) for each in extents]:
            for each in (extent.within, extent):
                if each and each.size < size:
                    self.encoding.grow(each)
                    self.open = None
        return bool(extents)

    def _ground_cheap(self) -> list[_Demand]:
        """Returns the demands that still lack instances."""
        waiting, self.open = list(self.demands if self.open is None else self.open), []
        self.budget.spend(len(waiting) / 4)
        for demand in waiting:
            sizes, literals = tuple([e.size for e in demand.extents]), demand.clause.literals
            if sizes == demand.grounded:
                continue
            choices: list[Sequence[int]] = list(map(range, sizes))
            missing = count_of(sizes) - (count_of(demand.grounded) if demand.grounded else 0)
            if missing * len(literals) > _FREE_WEIGHT and self._narrow(demand, choices):
                missing = min(missing, count_of(map(len, choices)))
            weight, credit = missing * (len(literals) + 2), demand.credit * _WEIGHT_A_WORK
            is_due = credit > 10 * len(literals) * len(sizes) or len(literals) > _LONGEST_JOIN
            if missing > 1 and weight > _FREE_WEIGHT and is_due and not demand.is_split:
                waiting += self._split(demand)
            elif missing <= 1 or weight <= min(_FREE_WEIGHT + credit, MOST_WEIGHT / 20):
                self.encoding.ground(literals, demand.extents, _new_rows(demand.grounded, choices))
                demand.grounded = sizes
            else:
                self.open.append(demand)
        return self.open

    def _narrow(self, demand: _Demand, choices: list[Sequence[int]]) -> bool:
        """A variable that stands for a constant needs only the values that are left to that."""
        is_known = self.encoding.solver.is_known
        for relation, variable in demand.constants:
            differs = self.encoding.table(relation).by_sign[False]
            choices[variable] = [e for e in choices[variable] if not is_known(differs[e,])]
        self.budget.spend(len(demand.constants))
        return bool(demand.constants)

    def _split(self, demand: _Demand) -> list[_Demand]:
        clauses, parts = split(demand.clause, self.budget), [demand]
        if len(clauses) > 1:
            parts = [_Demand(each, self.encoding, demand.credit / len(clauses)) for each in clauses]
            self.demands.remove(demand)
            self.demands += parts
        for part in parts:
            part.is_split = True
            for relation in part.conditions:  # each new predicate is denied in some part
                self.encoding.table(relation)
        return parts

    def _ground_false(self, demand: _Demand, candidate: Candidate) -> bool:
        """Add some instances that the candidate makes false, and say whether it has any."""
        if not all(map(candidate.entries.__getitem__, demand.conditions)):
            return False
        literals = demand.clause.literals
        demand.join = demand.join or Join(literals, demand.extents, self.budget)
        rows = demand.join.false_rows(candidate, _MOST_FALSE_ROWS)
        if rows:
            self.encoding.ground(literals, demand.extents, rows)
        return bool(rows)


def _new_rows(old: Point | None, choices: list[Sequence[int]]) -> list[Point]:
    """Those that are not below the old sizes."""
    if old is None:
        return list(product(*choices))
    rows: list[Point] = []
    before: list[Sequence[int]] = []
    for place, (size, elements) in enumerate(zip(old, choices)):
        cut = bisect_left(elements, size)
        if cut < len(elements):
            rows += product(*before, elements[cut:], *choices[place + 1 :])
        before.append(elements[:cut])
    return rows


def _without_pure(clauses: list[Clause]) -> tuple[list[Clause], list[Relation]]:
    """A predicate that has only one sign can be given that value. Also returns the true ones."""
    places: dict[tuple[bool, Relation], list[Clause]] = {}
    for clause in clauses:
        for sign, relation, _ in clause.literals:
            if relation and not relation.is_function:
                places.setdefault((sign, relation), []).append(clause)
    counts = {key: len(its) for key, its in places.items()}
    pure = [(sign, relation) for sign, relation in places if (not sign, relation) not in places]
    kept, always_true = dict.fromkeys(clauses), []
    for sign, relation in pure:
        # A default holds for all type arguments, so a polymorphic predicate cannot have its own.
        if not counts.get((sign, relation)) or (sign and relation.types):
            continue
        always_true += [relation] * sign
        for clause in places[sign, relation]:
            for its_sign, other, _ in clause.literals if kept.pop(clause, True) is None else ():
                if other and not other.is_function:
                    counts[its_sign, other] -= 1
                    if not counts[its_sign, other]:
                        pure.append((not its_sign, other))
    return list(kept), always_true


def _functions_in_order(clauses: list[Clause], uses: Counter[Relation]) -> list[Relation]:
    """Constants that are said to differ come first: they then get their values with no search."""
    apart: Counter[Relation | None] = Counter()
    for clause in clauses:
        is_pair = len(clause.sorts) == 1 and len(clause.literals) == 2
        if is_pair and all(not sign and r and r.is_function for sign, r, _ in clause.literals):
            apart.update([relation for _, relation, _ in clause.literals])
    functions = [relation for relation in uses if relation.is_function]
    return sorted(functions, key=lambda each: (not each.symbol, -apart[each], -uses[each]))
