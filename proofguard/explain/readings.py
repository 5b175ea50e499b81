"""What each formula of a refuted goal is to the step, and how it was read."""

from __future__ import annotations

from proofguard.checking.sources import LEAF
from proofguard.explain.wording import expected_result, free_variables, unsorted_variables
from proover import FALSE, IMPLIES, conjunction, make, negate, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proofguard.explain.room import Room
    from proofguard.result.outcome import Record
    from proover import Node, Question, Statement

STEP, PARENT, ASSUMPTION, CASE = "step", "parent", "assumption", "refuted case"
GIVEN, CONJECTURE, NEGATION = "problem's formula", "conjecture", "negated conjecture"
EXPECTED, OTHER = "expected result", "other"
_MOST_SHOWN = 100


class Reading:
    """`formula` holds if the `assumed` steps do. `statement` has it, and `written` had it first."""

    def __init__(
        self,
        role: str,
        formula: Node,
        statement: Statement | None = None,
        written: Statement | None = None,
        assumed: Sequence[ProofStep] = (),
    ) -> None:
        self.role, self.formula, self.assumed = role, formula, assumed
        self.names = statement.binders if statement else ()
        self.written = written or statement

    def whole(self) -> Node:
        assumed = [each.formula for each in self.assumed]
        return (
            make(IMPLIES, None, (conjunction(assumed), self.formula)) if assumed else self.formula
        )

    def record(self, value: bool, room: Room) -> Record:
        written = self.written
        is_typed = bool(written and written.tokens)
        is_reread = written and (
            free_variables(written)
            or (unsorted_variables(written) if is_typed else written.formula is not self.formula)
        )
        return {
            "role": self.role,
            "name": written and room.text(written.name),
            "formula": room.formula(self.formula, self.names, with_sorts=is_typed),
            "assuming": [room.formula(a.formula, a.statement.binders) for a in self.assumed],
            "value": value,
            "as_written": not (is_reread or self.assumed),
        }


def _of_step(role: str, step: ProofStep, assumed: Sequence[ProofStep] = ()) -> Reading:
    return Reading(role, step.formula, step.statement, step.written, assumed)


def _is_of_problem(step: ProofStep) -> bool:
    return step.cause is not None and step.cause.code == "non_theorem"


class Readings:
    def __init__(self, proof: Proof, room: Room) -> None:
        self.proof, self.room = proof, room
        formulas = proof.problem.formulas
        self._conjectures = [each for each in formulas if each.is_conjecture]
        self._givens = {each.formula: each for each in formulas[::-1] if not each.is_conjecture}

    def _is_of_cases(self, question: Question) -> bool:
        join = self.proof.join
        return bool(join and join.goal and join.goal.question is question)

    def false_formula(self, step: ProofStep, question: Question) -> str:
        if _is_of_problem(step):
            return "problem"
        is_own = question.conclusion is step.formula or self._is_of_cases(question)
        return "step" if is_own else "expected"

    def of(self, step: ProofStep, question: Question) -> list[Record]:
        """What is true in a countermodel, with the first of each role kept; then what is false."""
        is_of_all = _is_of_problem(step) or self._is_of_cases(question)
        known: dict[Node, Reading] = {}
        for candidate in self._overall(step) if is_of_all else self._around(step):
            known.setdefault(candidate.whole(), candidate)

        def reading(formula: Node) -> Reading:
            may_be_given = is_of_all or step.source.origin == LEAF
            given = self._givens.get(formula) if may_be_given else None
            return known.get(formula) or Reading(GIVEN if given else OTHER, formula, given)

        true = list(map(reading, dict.fromkeys(question.premises)))
        own = _of_step(STEP, step)
        false = [] if is_of_all else [own]
        if not is_of_all and question.conclusion is not step.formula:
            true = [own if each.formula is step.formula else each for each in true]
            false = [reading(question.conclusion)]
        first = {each.role: each for each in true[::-1]}
        true = [each for n, each in enumerate(true) if n < _MOST_SHOWN or first[each.role] is each]
        return [each.record(each not in false, self.room) for each in (*true, *false)]

    def _overall(self, step: ProofStep) -> Iterator[Reading]:
        if self._conjectures:
            yield Reading(NEGATION, self.proof.problem.negation)
        for each in () if _is_of_problem(step) else self.proof.steps:
            is_closed = each.assumptions and normal(each.formula) is FALSE
            if not each.imports_conjecture:
                yield _of_step(CASE if is_closed else OTHER, each, each.assumptions)

    def _around(self, step: ProofStep) -> Iterator[Reading]:
        """The likeliest first, since one formula may stand in several places."""
        proof, problem = self.proof, self.proof.problem
        for name in step.statement.parents:
            for parent in proof.namesakes.get(name) or filter(None, [proof.named.get(name)]):
                closed = [each for each in step.discharges if each in parent.assumptions]
                if not parent.imports_conjecture:
                    yield _of_step(PARENT, parent, closed)
            for given in () if name in proof.named else problem.named.get(name, ()):
                if not given.is_conjecture:
                    yield Reading(PARENT, given.formula, given)
        yield from (_of_step(ASSUMPTION, each) for each in step.assumptions)
        if expected := expected_result(step.cause):
            yield Reading(EXPECTED, expected)
        if step.imports_conjecture:
            yield from (Reading(CONJECTURE, each.formula, each) for each in self._conjectures)
            yield Reading(CONJECTURE, negate(problem.negation))
        if self._conjectures:
            yield Reading(NEGATION, problem.negation)
