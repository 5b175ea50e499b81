"""Finds a finite structure in which flat clauses hold, within a bound on the sorts' sizes.

A clause with few instances is grounded whole. Any other gets only the instances that a candidate
makes false, until that has cost as much as splitting and grounding it would. So a clause of twenty
variables over sparse tables is cheap, and the axioms of an algebra soon propagate in full.
"""

from __future__ import annotations

from collections import Counter

from proofguard.search.countermodels.candidates import Candidate, Join, count_of
from proofguard.search.countermodels.encoding import MOST_WEIGHT, Encoding, new_rows
from proofguard.search.countermodels.flat import split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from proofguard.search.budget import Budget
    from proofguard.search.countermodels.encoding import Extent
    from proofguard.search.countermodels.flat import Clause, Point, Relation
    from proover import Node, Symbol

_FREE_WEIGHT = 60  # of instances that are grounded without being asked for
_WEIGHT_A_WORK = 10
_MOST_FALSE_ROWS = 30  # of one clause in one round
_LONGEST_JOIN = 200


class _Demand:
    """A clause, and how far it has been grounded."""

    def __init__(self, clause: Clause, encoding: Encoding, credit: float = 0) -> None:
        self.clause, self.credit = clause, credit  # the work that its missing instances have caused
        self.extents = list(map(encoding.extent, clause.sorts))
        self.grounded: Point | None = None  # the sizes up to which it has all its instances
        self.is_split = False
        self.join: Join | None = None
        self.relations = [relation for _, relation, _ in clause.literals if relation]
        self.conditions = [r for s, r, _ in clause.literals if r and not s and not r.is_function]


class StructureSearch:
    """`fixed` and `given` are as for an Encoding."""

    def __init__(
        self,
        clauses: list[Clause],
        fixed: Mapping[Node, int],
        given: Mapping[Symbol, Mapping[Point, int]],
        budget: Budget,
    ) -> None:
        self.budget = budget
        clauses, self.always_true = _without_pure(clauses)
        uses = Counter(r for clause in clauses for _, r, _ in clause.literals if r)
        sorts = [sort for each in (*clauses, *uses) for sort in each.sorts]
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
        encoding, budget = self.encoding, self.budget
        while not self.has_no_model():
            self._ground_cheap()
            before = budget.left
            assumed = {extent.exists[-1] ^ 1: extent for extent in encoding.growing}
            self.is_solving = True
            is_solved = encoding.solver.solve(list(assumed))
            self.is_solving = False
            if not is_solved:
                too_small = [assumed[literal] for literal in encoding.solver.core]
                if not self.grow([extent for extent in too_small if extent.size < bound]):
                    break
                continue
            candidate = Candidate(encoding)
            unmet = self._unmet(candidate)
            if not unmet:
                return candidate
            for demand, rows in unmet:
                encoding.ground(demand.clause.literals, demand.extents, rows)
            for demand, _ in unmet:
                demand.credit += (before - budget.left) / len(unmet)
        return None

    def grow(self, extents: list[Extent]) -> bool:
        for extent, size in [(each, each.size + 1) for each in extents]:
            for each in (extent.within, extent):
                if each and each.size < size:
                    self.encoding.grow(each)
                    self.open = None
        return bool(extents)

    def _ground_cheap(self) -> None:
        waiting, self.open = list(self.demands if self.open is None else self.open), []
        self.budget.spend(len(waiting) / 4)
        for demand in waiting:
            sizes, literals = tuple([e.size for e in demand.extents]), demand.clause.literals
            if sizes == demand.grounded:
                continue
            missing = count_of(sizes) - (count_of(demand.grounded) if demand.grounded else 0)
            weight, credit = missing * (len(literals) + 2), demand.credit * _WEIGHT_A_WORK
            is_due = credit > 10 * len(literals) * len(sizes) or len(literals) > _LONGEST_JOIN
            if missing > 1 and weight > _FREE_WEIGHT and is_due and not demand.is_split:
                waiting += self._split(demand)
            elif missing <= 1 or weight <= min(_FREE_WEIGHT + credit, MOST_WEIGHT / 20):
                rows = new_rows(demand.grounded or (), sizes)
                self.encoding.ground(literals, demand.extents, rows)
                demand.grounded = sizes
            else:
                self.open.append(demand)

    def _split(self, demand: _Demand) -> list[_Demand]:
        clauses, parts = split(demand.clause, self.budget), [demand]
        if len(clauses) > 1:
            parts = [_Demand(each, self.encoding, demand.credit / len(clauses)) for each in clauses]
            self.demands.remove(demand)
            self.demands += parts
        for part in parts:
            part.is_split = True
            for relation in part.relations:
                self.encoding.table(relation)
        return parts

    def _unmet(self, candidate: Candidate) -> list[tuple[_Demand, list[Point]]]:
        unmet = []
        for demand in self.open or ():
            if all(map(candidate.entries.__getitem__, demand.conditions)):
                join = demand.join or Join(demand.clause.literals, demand.extents, self.budget)
                demand.join, rows = join, join.false_rows(candidate, _MOST_FALSE_ROWS)
                if rows:
                    unmet.append((demand, rows))
        return unmet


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
