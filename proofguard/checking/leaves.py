"""Which formula of the problem a leaf is, or follows from."""

from __future__ import annotations

from proofguard.checking.sources import LEAF
from proofguard.checking.steps import UNDECIDED, Route
from proover import (
    AND,
    EQ,
    VAR,
    Flaw,
    negate,
    normal,
    symbols,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import Given, Goal, ProofStep
    from proover import Node, Statement

EQUALITY = (EQ, None, 2)
_NOT_GIVEN = Flaw("not_given", "is not given by the problem")
_NOT_THE_CONJECTURE = Flaw("not_the_conjecture", "is not the problem's conjecture")


def is_invented(step: ProofStep) -> bool:
    """A leaf that nothing explains. Only its new symbols keep it from being a flaw."""
    is_refuted = step.outcome == UNDECIDED and step.cause and step.cause.code == "not_given"
    return bool(is_refuted and not step.source.is_vague)


def block_unusable(step: ProofStep, route: Route, givens: Sequence[Given]) -> None:
    for given in givens:
        if given.statement and not given.is_usable:
            name, role = given.statement.name, given.statement.role
            message = f"needs the problem's formula {name}, whose role {role} makes it no axiom"
            route.blocked, route.refutation = True, Flaw("no_axiom", message)
            step.excuse("it rests on a formula that is no axiom")


def postpone_if_extension(proof: Proof, goal: Goal) -> None:
    """With symbols out of nowhere it is hardly a consequence, so proposals get the first try."""
    new = symbols(goal.question.conclusion) - proof.problem.symbols - {EQUALITY}
    if new and not proof.certificate and not new <= symbols(*goal.question.premises):
        goal.effort = 0


class Leaves:
    def __init__(self, proof: Proof) -> None:
        self.proof, self.problem = proof, proof.problem
        self._axioms: dict[Node, Statement] | None = None  # by their normal forms
        self._conjuncts: dict[Node, Given] | None = None
        self._citing: dict[str, list[ProofStep]] | None = None
        self._conjectures = set(map(normal, self.problem.conjectures))

    def axiom_like(self, formula: Node) -> Statement | None:
        if self._axioms is None:
            axioms = [each for each in reversed(self.problem.formulas) if each.is_axiom]
            self._axioms = {normal(each.formula): each for each in axioms}
        return self._axioms.get(normal(formula))

    def conjunction_with(self, formula: Node) -> Given | None:
        """The axiom or negated conjecture of which the formula is a conjunct."""
        if self._conjuncts is None:
            givens = dict.fromkeys(map(self.proof.given, reversed(self.problem.formulas)))
            self._conjuncts = {
                part: given
                for given in givens
                if given.is_usable and normal(given.formula).kind == AND
                for part in normal(given.formula).args
            }
        return self._conjuncts.get(normal(formula))

    def plan(self, step: ProofStep) -> None:
        proof, formula, named = self.proof, step.formula, self.proof.cited(step.statement)
        is_copy = len(named) == 1 and named[0].formula is formula and named[0].is_axiom
        if is_copy and step.statement.source and not step.statement.is_conjecture:  # most are
            return proof.accept(step, Route(LEAF, (proof.given(named[0]),), (), _NOT_GIVEN))
        same = [f for f in named if f.formula is formula or normal(f.formula) is normal(formula)]
        axiom = next((each for each in same if each.is_axiom), None)
        is_conjecture = any(each.is_conjecture for each in same)
        if step.statement.is_conjecture and (
            is_conjecture or not (axiom or self._is_premise(step))
        ):
            return self._plan_conjecture(step)
        # Only where it gives the conjecture's name for its source is a twin axiom not considered.
        axiom = axiom or (
            None if is_conjecture and step.statement.source else self.axiom_like(formula)
        )
        if axiom:
            # One that has or cites an axiom's name has said which of the twins it is.
            is_named = axiom in same and not is_conjecture
            if self._conjectures and not proof.certificate and not is_named:
                step.may_be_conjecture = normal(formula) in self._conjectures
            lemmas = (
                []
                if axiom.formula is formula
                else [proof.kernel.consequence([axiom.formula], formula)]
            )
            return proof.accept(step, Route(LEAF, [proof.given(axiom)], lemmas, _NOT_GIVEN))
        if is_conjecture or self._is_negated_as_conjecture(step, named):
            return self._plan_conjecture(step)
        whole = None if named else self.conjunction_with(formula)
        if whole:
            lemma = proof.kernel.consequence([whole.formula], formula)
            return proof.accept(step, Route(LEAF, [whole], [lemma], _NOT_GIVEN))
        origins = [[proof.given(each)] for each in named] or [[]]
        step.routes = [self.route(step, givens) for givens in origins]
        # With new symbols, it may be a clausification that is not shown.
        new = symbols(formula) - self.problem.symbols
        objections = map(proof.ledger.objection, new)  # no clausifier makes up a number
        is_made_up = any(not each or each[0] != "fixed_meaning" for each in objections)
        if is_made_up or step.source.is_vague:
            step.excuse("it may come from a clausification that is not shown")
        for route in step.routes if named else ():
            postpone_if_extension(proof, route.goals()[0])

    def _children(self, step: ProofStep) -> list[ProofStep]:
        if self._citing is None:
            self._citing = {}
            for child in self.proof.steps:
                for name in child.statement.parents:
                    self._citing.setdefault(name, []).append(child)
        return self._citing.get(step.name, [])

    def _is_premise(self, step: ProofStep) -> bool:
        """Whether it has the conjecture's role only, as a clause of the negation may."""
        if self.proof.certificate or normal(step.formula) in self._conjectures:
            return False
        if normal(step.formula) is normal(negate(self.problem.negation)):
            return False
        children = self._children(step)
        if step.statement.language == "cnf":
            return not any(child.source.has_negation for child in children)
        return bool(children) and all(
            child.source.claims_consequence
            and not child.source.has_negation
            and (child.statement.role != "negated_conjecture" or child.statement.parents[1:])
            for child in children
        )

    def _is_negated_as_conjecture(self, step: ProofStep, named: Sequence[Statement]) -> bool:
        """Whether it is the conjecture in another role, by its content or by the name it gives."""
        statement = step.statement
        if not self._conjectures or statement.role == "negated_conjecture":
            return False
        is_named = statement.language != "cnf" and {f.is_conjecture for f in named} == {True}
        return (is_named or normal(step.formula) in self._conjectures) and any(
            child.source.has_negation for child in self._children(step)
        )

    def _plan_conjecture(self, step: ProofStep) -> None:
        """Its fact rests on the conjecture as an assumption, and no other step rests on it."""
        proof, formula = self.proof, step.formula
        step.imports_conjecture = True
        if not self.problem.conjectures:
            raise Flaw("not_the_conjecture", "states a conjecture, but the problem has none")
        options = list(dict.fromkeys([negate(self.problem.negation), *self.problem.conjectures]))
        for option in options:
            if normal(option) is normal(formula):
                lemmas = [proof.kernel.consequence([option], formula)]
                return proof.accept(step, Route(LEAF, [], lemmas, _NOT_THE_CONJECTURE))
        step.routes = [
            Route(
                LEAF,
                [],
                [proof.goal([f], formula)],
                _NOT_THE_CONJECTURE,
                [proof.goal([formula], f)],
            )
            for f in options
        ]

    def route(self, step: ProofStep, givens: Sequence[Given]) -> Route:
        goal = self.proof.goal([given.formula for given in givens], step.formula)
        route = Route(LEAF, givens, [goal], _NOT_GIVEN)
        block_unusable(step, route, givens)
        return route


def is_head_for(head: Node, body: Sequence[Node]) -> bool:
    """Whether its arguments are distinct variables that cover the body's free ones."""
    variables = {arg for arg in head.args if arg.kind == VAR}
    return len(variables) == len(head.args) and not any(part.free & ~head.free for part in body)
