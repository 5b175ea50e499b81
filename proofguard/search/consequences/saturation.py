"""A small superposition prover, for the steps whose shape gives nothing away."""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import count

from proofguard.search.clauses import (
    Clause,
    Clausifier,
    factors,
    instances,
    paramodulant,
    replacements,
    resolvents,
    subsumption,
    subterms,
)
from proofguard.search.terms import match, orientations, resolve, unify
from proover import EQ, VAR, negate, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.search.budget import Budget
    from proofguard.search.terms import Bindings
    from proover import Evidence, Node, Question

_OLDEST_EVERY = 6  # picking only light clauses could put off a heavy one for ever


def prove(question: Question, budget: Budget) -> Evidence | None:
    clausifier = Clausifier(budget)
    formulas = dict.fromkeys([negate(question.conclusion), *question.premises])
    empty = _Saturation(budget).refute([c for each in formulas for c in clausifier.clauses(each)])
    if not empty:
        return None
    budget.renew()
    return instances([(empty, {})], budget)


class _Ordering:
    """Knuth-Bendix, with each symbol of weight 1 and precedence by arity, then first sight."""

    def __init__(self) -> None:
        self.measures: dict[Node, tuple[int, dict[Node, int]]] = {}
        self.ranks: dict[object, int] = {}

    def measure(self, node: Node) -> tuple[int, dict[Node, int]]:
        """Its weight, and how often each unknown occurs."""
        if node not in self.measures:
            weight, unknowns = 1, {node: 1} if node.kind == VAR else {}
            for arg in node.args:
                more, inner = self.measure(arg)
                weight += more
                for unknown, times in inner.items():
                    unknowns[unknown] = unknowns.get(unknown, 0) + times
            self.measures[node] = weight, unknowns
        return self.measures[node]

    def rank(self, node: Node) -> tuple[int, int]:
        return len(node.args), self.ranks.setdefault(node.name, len(self.ranks))

    def greater(self, left: Node, right: Node) -> bool:
        while left is not right and left.kind != VAR:
            (weight, unknowns), (other_weight, others) = self.measure(left), self.measure(right)
            if any(unknowns.get(unknown, 0) < times for unknown, times in others.items()):
                return False
            if weight != other_weight or self.rank(left) != self.rank(right):
                return (weight, self.rank(left)) > (other_weight, self.rank(right))
            left, right = next(
                pair for pair in zip(left.args, right.args) if pair[0] is not pair[1]
            )
        return False


class _Active:
    """A clause in use, with the literals and subterms on which inferences may be made."""

    def __init__(self, clause: Clause, order: _Ordering) -> None:
        self.clause = clause
        literals = clause.literals
        self.signature = {(sign, atom.name) for sign, atom in literals}
        negative = [place for place, (positive, _) in enumerate(literals) if not positive]
        if negative:  # the most specific one has the fewest partners
            self.places = [max(negative, key=lambda place: _specificity(literals[place][1], order))]
        else:
            atoms = [atom for _, atom in literals if atom.kind != EQ]
            self.places = [
                place
                for place, (_, atom) in enumerate(literals)
                if not (atoms if atom.kind == EQ else any(order.greater(a, atom) for a in atoms))
            ]
        self.terms: list[Node] = []
        self.equations: list[tuple[int, int]] = []
        for place in self.places:
            positive, atom = literals[place]
            sides = list(atom.args)
            if atom.kind == EQ:
                ways = [way for way in (0, 1) if not order.greater(sides[1 - way], sides[way])]
                self.equations += [(place, way) for way in ways if positive]
                sides = [sides[way] for way in ways]
            self.terms += [term for term in subnodes(sides) if term.kind != VAR]


def _specificity(atom: Node, order: _Ordering) -> tuple[bool, int]:
    weight, unknowns = order.measure(atom)
    return not unknowns, weight - sum(unknowns.values())


class _Saturation:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.order = _Ordering()
        self.active: list[_Active] = []
        self.rules: dict[object, list[tuple[Clause, int]]] = {}  # unit equations, by their head
        self.units: dict[object, list[Clause]] = {}
        self.by_weight: list[tuple[int, int, Clause]] = []
        self.by_age: list[Clause] = []
        self.seen: set[object] = set()

    def refute(self, inputs: list[Clause]) -> Clause | None:
        for clause in inputs:
            self.keep(clause, bonus=1000)
        taken: set[Clause] = set()
        oldest = 0
        for turn in count(1):
            if not self.by_weight:
                break
            if (
                turn % _OLDEST_EVERY
                or oldest == len(self.by_age)
                or not self.by_weight[0][2].literals
            ):
                clause = heappop(self.by_weight)[2]
            else:
                clause, oldest = self.by_age[oldest], oldest + 1
            if clause not in taken:
                taken.add(clause)
                clause = self.simplified(clause)
                if not clause.literals and not clause.is_tautology:
                    return clause
                if not clause.is_tautology:
                    self.activate(_Active(clause, self.order))
        return None

    def keep(self, clause: Clause, bonus: int = 0) -> None:
        self.budget.spend(clause.cost)
        key = frozenset(clause.literals)
        if not clause.is_tautology and key not in self.seen:
            self.seen.add(key)
            if len(clause.literals) == 1:
                clause = self.without_refuted_literal(clause) or clause
            weight = sum([self.order.measure(atom)[0] for _, atom in clause.literals]) - bonus
            heappush(
                self.by_weight,
                (weight if clause.literals else -bonus - 1000, len(self.by_age), clause),
            )
            self.by_age.append(clause)

    def simplified(self, clause: Clause) -> Clause:
        while True:
            simpler = self.without_refuted_literal(clause) or self.rewritten(clause)
            if not simpler or clause.is_tautology:
                return clause
            self.budget.spend(simpler.cost)
            clause = simpler

    def without_refuted_literal(self, clause: Clause) -> Clause | None:
        for place, (positive, atom) in enumerate(clause.literals):
            for unit in self.units.get((not positive, atom.name), ()):
                self.budget.spend(0.3)
                for args in orientations(unit.apart(clause.width)[0][1]):
                    bindings: Bindings = {}
                    fits = unify if len(clause.literals) == 1 else match
                    if len(args) == len(atom.args) and fits(args, atom.args, bindings):
                        rest = clause.literals[:place] + clause.literals[place + 1 :]
                        return Clause(rest, bindings, ((clause, 0), (unit, clause.width)))
        return None

    def rewritten(self, clause: Clause) -> Clause | None:
        for term in subterms(clause.literals) if self.rules else ():
            for rule, way in self.rules.get((term.name, len(term.args)), ()):
                self.budget.spend(0.4)
                old, new = orientations(rule.apart(clause.width)[0][1])[way]
                bindings: Bindings = {}
                if match(old.args, term.args, bindings):
                    new = resolve(new, bindings, lambda unknown: unknown, {})
                    if self.order.greater(term, new):
                        literals = replacements(clause.literals, term, new)
                        return paramodulant(clause, literals, rule, 0, bindings)
        return None

    def subsumes(self, general: _Active, special: _Active) -> bool:
        literals, others = general.clause.literals, special.clause.literals
        return (
            len(literals) <= len(others)
            and general.signature <= special.signature
            and subsumption(literals, others, self.budget) is not None
        )

    def activate(self, given: _Active) -> None:
        self.budget.spend(3 + len(self.active) / 2)
        if any(self.subsumes(other, given) for other in self.active):
            return
        self.active = [other for other in self.active if not self.subsumes(given, other)]
        self.active.append(given)
        clause = given.clause
        if len(clause.literals) == 1:
            positive, atom = clause.literals[0]
            self.units.setdefault((positive, atom.name), []).append(clause)
            for _, way in given.equations:
                old, new = orientations(atom)[way]
                if old.kind != VAR and not new.free & ~old.free:
                    self.rules.setdefault((old.name, len(old.args)), []).append((clause, way))
        for result in factors(clause, given.places):
            self.keep(result)
        for other in self.active:
            for result in resolvents(clause, other.clause, given.places, other.places):
                self.keep(result)
            for into, source in dict.fromkeys([(given, other), (other, given)]):
                for result in self.superpositions(into, source):
                    self.keep(result)

    def superpositions(self, into: _Active, source: _Active) -> Iterator[Clause]:
        for place, way in source.equations:
            old, new = orientations(source.clause.apart(into.clause.width)[place][1])[way]
            self.budget.spend(len(into.terms) / 8)
            for term in into.terms:
                bindings: Bindings = {}
                if (old.kind == VAR or old.name == term.name) and unify((old,), (term,), bindings):
                    done: Bindings = {}
                    before, after = (resolve(t, bindings, lambda u: u, done) for t in (old, new))
                    if not self.order.greater(after, before):
                        literals = replacements(into.clause.literals, term, new)
                        yield paramodulant(into.clause, literals, source.clause, place, bindings)
