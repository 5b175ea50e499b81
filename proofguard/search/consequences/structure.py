"""Proves a step by taking one premise and the negated conclusion apart side by side.

This is for steps that reshape a large formula: normal forms, prenexing, miniscoping,
distribution, taking a conjunct or an instance. Two formulas clash if each disjunct of one clashes
with the other, or some conjunct does; universals get unknowns, which unification settles at the
atoms. Other premises that are definitions or Skolem axioms serve as bridges between the two.
"""

from __future__ import annotations

from itertools import islice

from proofguard.search.abbreviations import Abbreviations
from proofguard.search.consequences.outlook import (
    Outlook,
    are_complementary,
    bridges_of,
    is_literal,
    opposed,
)
from proofguard.search.terms import Collector, each_in_turn, orientations, skolem_terms, undo, unify
from proover import (
    ALL,
    AND,
    NOT,
    VAR,
    indices,
    make,
    negate,
    normal,
    prefix,
    substitute,
    symbol_of,
    symbols,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.consequences.outlook import Bridge
    from proofguard.search.terms import Bindings, Environment, Use
    from proover import Evidence, Node, Question


def prove(question: Question, budget: Budget) -> Evidence | None:
    premises = list(dict.fromkeys(map(normal, question.premises)))
    denial = _Side(negate(normal(question.conclusion)), (), False, ())
    bridges = [bridge for each in premises if len(premises) > 1 for bridge in bridges_of(each)]
    bridging = {premise for premise, _, _ in bridges}
    abbreviations = Abbreviations(premises[1:], [question.conclusion])
    for main in sorted(premises, key=lambda premise: premise in bridging):
        budget.spend(len(bridges) / 4)
        others = [bridge for bridge in bridges if bridge[0] is not main]
        # A name that both sides have seldom needs unfolding, and that would slow everything.
        shared = symbols(main) & symbols(question.conclusion) if others else set()
        needed = [bridge for bridge in others if symbol_of(unsigned(bridge[1])) not in shared]
        for chosen in [needed] if needed == others else [needed, others]:
            tableau = _Tableau(Outlook(chosen, abbreviations, budget))
            for _ in tableau.clash(_Side(main, (), True, ()), denial):
                tableau.merge_instances()
                collector = Collector()
                collector.add(tableau.uses, tableau.bindings)
                return collector.evidence
    return None


class _Side:
    """A subformula, terms for its free indices, and the bridges behind it (None: cross none)."""

    def __init__(
        self, formula: Node, terms: Environment, is_premise: bool, crossed: tuple[Node, ...] | None
    ) -> None:
        self.formula, self.terms, self.is_premise, self.crossed = (
            formula,
            terms,
            is_premise,
            crossed,
        )

    def at(self, part: Node, bound: Sequence[Node] = ()) -> _Side:
        terms = (*bound[::-1], *self.terms) if bound else self.terms
        return _Side(part, terms, self.is_premise, self.crossed)


class _Tableau:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.budget = outlook, outlook.budget
        self.bindings: Bindings = {}
        self.uses: list[Use] = []
        self.unknowns = 0
        self.last_terms: dict[Node, list[Node | None]] = {}  # that made a universal clash
        self.last_witnesses: dict[int, list[Node | None]] = {}  # by their number

    def merge_instances(self) -> None:
        """More unification spoils no proof, and each instance that it saves is a whole formula."""
        latest: dict[Node, Sequence[Node]] = {}
        for universal, environment, terms in self.uses:
            if terms is not None:
                bound, own = (
                    len(self.bindings),
                    [*terms, *environment[: universal.free.bit_length()]],
                )
                if not unify(latest.setdefault(universal, own), own, self.bindings):
                    undo(self.bindings, bound)
                    latest[universal] = own

    def clash(self, one: _Side, other: _Side) -> Iterator[None]:
        """Yields once for each way, with `bindings` and `uses` extended."""
        left, right = (one, other) if one.is_premise else (other, one)
        if not self.outlook.may_clash(left.formula, right.formula):
            return
        bound, used, unknowns = len(self.bindings), len(self.uses), self.unknowns
        tried = set()
        for way in self.ways(left, right):
            self.budget.spend(2)
            for _ in way:
                news = islice(reversed(self.bindings.items()), len(self.bindings) - bound)
                commitment = frozenset([pair for pair in news if pair[0].name < unknowns])
                if commitment not in tried:
                    tried.add(commitment)
                    yield
                if not commitment:  # then no other way can do better
                    return
            undo(self.bindings, bound)
            del self.uses[used:]

    def ways(self, left: _Side, right: _Side) -> Iterator[Iterator[None]]:
        sides = ((right, left), (left, right))
        for side, other in sides:
            if opposed(side.formula, other.formula):
                free = indices(side.formula.free)
                yield self.unify([left.terms[i] for i in free], [right.terms[i] for i in free])
                break
        # Witnesses and case splits lose nothing, so they come first and have no alternative.
        for side, other in sides:
            if side.formula.kind == NOT and side.formula.args[0].kind == ALL:
                yield from self.crossings(side, other)
                yield self.witness(side, other)
                return
        for side, other in sides:
            if side.formula.kind == NOT and side.formula.args[0].kind == AND:
                yield self.each(self.outlook.disjuncts(side.formula), side, other)
                return
        if are_complementary(left.formula, right.formula):
            first, second = (substitute(unsigned(s.formula), s.terms) for s in (left, right))
            for args in orientations(second):
                yield self.unify(self.outlook.abbreviations.unfolded(first, self.uses).args, args)
        for side, other in sides[::-1]:
            formula = side.formula
            if formula.kind == ALL:
                guess = self.last_terms.get(formula) or self.last_witnesses.get(prefix(formula)[0])
                if guess and any(guess):
                    yield self.instances(side, other, guess)
                yield self.instances(side, other, None)
            elif is_literal(formula):
                yield from self.crossings(side, other)
            else:
                for parts in self.outlook.moves(formula, other.formula, side is right):
                    if self.outlook.all_may_clash(parts, other.formula, side is right):
                        yield self.each(parts, side, other)

    def unify(self, lefts: Sequence[Node], rights: Sequence[Node]) -> Iterator[None]:
        if unify(lefts, rights, self.bindings):
            yield

    def each(self, parts: list[Node], side: _Side, other: _Side) -> Iterator[None]:
        return each_in_turn(parts, lambda part: self.clash(side.at(part), other))

    def instantiate(self, side: _Side, guess: Sequence[Node | None] | None) -> Sequence[Node]:
        given = enumerate(guess or [None] * prefix(side.formula)[0], self.unknowns)
        terms = [term or make(VAR, number) for number, term in given]
        self.unknowns += len(terms)
        self.budget.spend(len(terms) / 8)
        self.uses.append((side.formula, side.terms, terms))
        return terms

    def instances(
        self, side: _Side, other: _Side, guess: Sequence[Node | None] | None
    ) -> Iterator[None]:
        """The conjuncts of a conclusion mostly need the same terms, so remember what worked."""
        terms = self.instantiate(side, guess)
        for _ in self.clash(side.at(prefix(side.formula)[1], terms), other):
            values = [self.bindings.get(term, term) for term in terms]
            older = self.last_terms.get(side.formula) or [None] * len(terms)
            self.last_terms[side.formula] = [b if a.free else a for a, b in zip(values, older)]
            yield

    def witness(self, side: _Side, other: _Side) -> Iterator[None]:
        universal = side.formula.args[0]
        terms = skolem_terms(universal, side.terms)
        self.uses.append((universal, side.terms, None))
        self.last_witnesses[len(terms)] = [None if term.free else term for term in terms]
        return self.clash(side.at(negate(prefix(universal)[1]), terms), other)

    def crossings(self, side: _Side, other: _Side) -> Iterator[Iterator[None]]:
        for bridge in self.outlook.bridges_from(side.formula):
            leads_on = self.outlook.all_may_clash([bridge[2]], other.formula, not side.is_premise)
            if leads_on and side.crossed is not None and bridge[0] not in side.crossed:
                yield self.cross(bridge, side, other)

    def cross(self, bridge: Bridge, side: _Side, other: _Side) -> Iterator[None]:
        premise, entry, way_out = bridge
        crossed = (*(side.crossed or ()), premise)
        beyond = _Side(premise, (), side.is_premise, crossed)
        terms = tuple(self.instantiate(beyond, None))[::-1] if premise.kind == ALL else ()
        here = _Side(side.formula, side.terms, side.is_premise, None)
        for _ in self.clash(here, _Side(entry, terms, not side.is_premise, None)):
            yield from self.clash(_Side(way_out, terms, side.is_premise, crossed), other)
