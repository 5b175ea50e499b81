"""Grows evidence until the engine's ground clauses conflict.

Witnesses and meanings are added as soon as a formula is met. Then a solver takes the cases one by
one, and the tableau finds the instances that refute each.
"""

from __future__ import annotations

from proofguard.search.budget import ExhaustedError
from proofguard.search.higher.terms import (
    asserted,
    closed_terms,
    equation,
    is_coercion,
    pointwise,
    sort_of,
)
from proover import (
    ALL,
    AND,
    APPLY,
    ARROW,
    BOOLEAN,
    CHOICE,
    DESCRIPTION,
    EQ,
    IMPLIES,
    NOT,
    PRED,
    TRUE,
    XOR,
    Arithmetic,
    Evidence,
    Flaw,
    as_formula,
    instance,
    make,
    meaning,
    negate,
    normal,
    subnodes,
    unsigned,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.ground.problem import GroundProblem
    from proofguard.search.higher.simplifying import Simplifier
    from proofguard.search.higher.tableau import Use
    from proover import Node, Question

_BLIND_ROUNDS = 3


class Grounding:
    def __init__(self, question: Question, simplifier: Simplifier, budget: Budget) -> None:
        self.question, self.simplifier, self.budget = question, simplifier, budget
        self.sorts, self.evidence = simplifier.sorts, Evidence()
        self.simple: dict[Node, Node] = {}  # the formulas whose simple forms are justified
        self.consequences: dict[Node, list[Node]] = {}  # of each literal that has been met
        self.used: set[object] = set()
        unfolded = {definition.premise for definition in simplifier.definitions.values()}
        premises = [each for each in map(normal, question.premises) if each not in unfolded]
        self.premises = list(map(self.simplified, premises))
        self.denial = negate(self.simplified(question.conclusion))
        self.roots = [*self.premises, self.denial]

    def simplified(self, formula: Node) -> Node:
        core = unsigned(normal(formula))
        if core not in self.simple:
            self.simple[core] = self.simplifier.justify(core, self.evidence, self.budget)
        return self.simple[core] if core is normal(formula) else negate(self.simple[core])

    def with_uses(self, found: Evidence) -> Evidence:
        """For the question as it is written, given evidence for its simple form."""
        self.use_all([*[(each, None) for each in found.witnessed], *found.instances])
        return self.evidence

    def simple_question(self) -> Question:
        return self.question._replace(premises=tuple(self.premises), conclusion=negate(self.denial))

    def _solved(self) -> GroundProblem | None:
        """A model of the ground clauses; or None, and then the evidence is complete."""
        from proofguard.search.ground.problem import GroundProblem

        for root in self.roots:
            self._meet(root)
        problem = GroundProblem(self.question, self.evidence, self.budget)
        self.budget.spend(len(problem.clauses))
        return problem if problem.is_satisfiable() else None

    def _meet(self, formula: Node) -> None:
        """Adds what takes no search for a formula that may be true."""
        if formula in self.consequences:
            return
        self.consequences[formula] = []
        self.budget.spend(0.5)
        core, sign = unsigned(formula), formula.kind != NOT
        if core.kind == AND:
            for part in core.args:
                self._meet(part if sign else negate(part))
        elif core.kind == XOR:
            self._meet_both(core.args)
        elif core.kind == ALL and not sign:
            self.use(core, None)
        elif core.kind in (PRED, EQ):
            self._meet_terms(core)
            if core.kind == EQ and not asserted(core):
                self._meet_equation(formula)

    def _meet_both(self, formulas: Iterable[Node]) -> None:
        for formula in formulas:
            self._meet(formula)
            self._meet(negate(formula))

    def _follows(self, literal: Node, formula: Node) -> None:
        self._meet(literal)
        simple = self.simplified(formula)
        self.consequences[literal].append(simple)
        self._meet(simple)

    def _meet_equation(self, literal: Node) -> None:
        atom = unsigned(literal)
        left, right = atom.args
        sort = sort_of(left, (), self.sorts)
        if sort.name == ARROW:
            self.evidence.meanings.append(atom)
            said = pointwise(left, right, sort)
        elif sort is BOOLEAN:
            said = equation(left, right, sort)
        else:
            return
        self._follows(literal, said if atom is literal else negate(said))

    def _meet_terms(self, atom: Node) -> None:
        whole = asserted(atom)
        for term in closed_terms(atom):
            if term in self.used or (
                term is whole and term.name not in ("$ite", "$false") and not _chooses(term)
            ):
                continue
            if _chooses(term):
                self.roots.append(self.simplified(meaning(term, Arithmetic(self.sorts))))
                self.used.add(term)
                self.evidence.meanings.append(term)
                self._meet(self.roots[-1])
            elif term.name == "$ite" or sort_of(term, (), self.sorts) is BOOLEAN:
                self.used.add(term)
                self.evidence.meanings.append(term)
                self._meet_both([_condition(term)])
                if term.name == "$ite" and not is_coercion(term):
                    self._meet_branches(term)

    def _meet_branches(self, term: Node) -> None:
        """Its meaning has these equations. They are needed at arguments if it is a function."""
        for case, branch in zip((term.args[0], negate(term.args[0])), term.args[1:]):
            said = equation(term, branch, sort_of(term, (), self.sorts))
            self.roots.append(self.simplified(make(IMPLIES, None, (case, said))))
            self._meet(self.roots[-1])

    def use(self, formula: Node, terms: Sequence[Node] | None) -> bool:
        """Adds an instance, witnesses, or the meaning of an equation. Returns whether it is new."""
        key = (formula, None if terms is None else tuple(terms))
        if key in self.used:
            return False
        self.used.add(key)
        if formula.kind == EQ:
            self._meet_both([self.simplified(formula)])
            if sort_of(formula.args[0], (), self.sorts) is BOOLEAN:
                self.evidence.meanings += formula.args
        if formula.kind != ALL:
            return True
        try:
            result = instance(formula, terms or witnesses(formula), self.sorts)
        except Flaw:  # the searches are lax about sorts
            return False
        self.budget.spend(len(subnodes([result])) / 4)
        if terms:
            self.evidence.instances.append((formula, terms))
            self._follows(self.simplified(formula), result)
        else:
            self.evidence.witnessed.append(formula)
            self._follows(negate(self.simplified(formula)), negate(result))
        return True

    def use_all(self, uses: Iterable[Use]) -> bool:
        return any([self.use(formula, terms) for formula, terms in uses])  # noqa: C419

    def _case(self, problem: GroundProblem) -> list[Node]:
        """The literals and universals that make the roots true in the model."""
        found, seen = [], set()
        implied: set[Node] = set()
        waiting = self.roots[::-1]
        while waiting:
            formula = waiting.pop()
            if formula in seen or formula not in problem.numbers or not problem.holds(formula):
                continue
            seen.add(formula)
            core = unsigned(formula)
            parts: Sequence[Node] = ()
            if formula.kind == AND or core.kind == XOR:
                parts = core.args
            elif core.kind == AND:
                false = [part for part in core.args if not problem.holds(part)]
                parts = [min(false, key=lambda part: (negate(part) not in seen, part.kind == NOT))]
            else:
                found += [] if formula is TRUE or formula in implied else [formula]
                waiting += self.consequences.get(formula, ())
                if formula.kind == EQ or formula in implied:  # the tableau takes it apart itself
                    implied.update(
                        [
                            each
                            for each in self.consequences.get(formula, ())[:1]
                            if each.kind == ALL and formula.kind == EQ
                        ]
                    )
                inner = closed_terms(core) if core.kind != ALL else ()
                parts = [_condition(term) for term in inner if term in self.used]
            known = [part for part in parts if part in problem.numbers]
            waiting += [part if problem.holds(part) else negate(part) for part in known]
        return found

    def completed(self, effort: int) -> bool:
        """Whether each case could be refuted."""
        problem, blind_rounds = self._solved(), 0
        while problem:
            facts = self._case(problem)
            if not self._by_tableau(facts, problem):
                blind_rounds += 1
                self.budget.renew(times=1 / (1 + blind_rounds))
                if blind_rounds > _BLIND_ROUNDS * (1 + effort) or not self._by_guessing(facts):
                    return False
            problem = self._solved()
        return True

    def _by_tableau(self, facts: list[Node], problem: GroundProblem) -> bool:
        from proofguard.search.higher.tableau import Tableau

        tableau = Tableau(facts, problem.classes, self.simplifier, self.budget)
        try:
            return any(map(self.use_all, tableau.refutations()))
        except ExhaustedError:
            return False

    def _by_guessing(self, facts: list[Node]) -> bool:
        from proofguard.search.higher.guessing import Guesser

        guesser, known = Guesser(facts, self.used, self.simplifier, self.budget), len(self.used)
        try:
            for formula, terms in guesser.uses():
                self.use(formula, terms)
        except ExhaustedError:
            self.budget.renew(times=1 / 2)
        return len(self.used) > known


def _chooses(term: Node) -> bool:
    return term.name == APPLY and term.args[0].name in (CHOICE, DESCRIPTION)


def _condition(term: Node) -> Node:
    return normal(term.args[0] if term.name == "$ite" else as_formula(term))
