"""Checks what a saturation stands for: that the problem and its clauses have a model together.

Whether the set is saturated is not checked. The model is ours, and is judged as a prover's is.
"""

from __future__ import annotations

from time import monotonic

from proofguard.models.accept import question_of
from proofguard.models.errors import NotCheckedError
from proofguard.models.found import structure_of
from proofguard.models.judge import judge_structure
from proofguard.models.tables import needs_theory
from proofguard.reading.formats import REFUTING
from proofguard.result.outcome import BAD, GOOD, UNDECIDED, Outcome
from proofguard.runtime import without_collecting
from proofguard.search.budget import Budget, ExhaustedError
from proofguard.search.countermodels.encoding import TooLargeError
from proofguard.search.countermodels.finite import LARGEST, finite_models
from proover import Model, OutOfTimeError, overlooked_word, refutes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.models.printed import Saturation
    from proofguard.request import Request
    from proofguard.result.outcome import Record
    from proover import Question, Statement

    DerivationJudge = Callable[[list[Statement], float], Outcome]  # given steps and a deadline

_OURS = "the model is ProofGuard's own, and the printed set was not checked to be saturated"
_DERIVATIONS_SHARE, _SEARCH_SHARE = 0.25, 0.85  # of the time that is left
# In each round: the work for the joint model, and the efforts to refute. Then the rest of the time.
_ROUNDS = ((100_000, (0, 1)), (600_000, (2,)))
_WORK_A_SECOND = 100_000


class _Hunt:
    """For a model in which a question's conclusion fails."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.model: Model | None = None
        self.ruled_out = 0  # no model has so few elements in each sort
        self.is_too_large = False

    def is_open(self) -> bool:
        return not (self.model or self.is_too_large or self.ruled_out == LARGEST)

    def advance(self, work: float, deadline: float) -> None:
        try:
            if self.is_open():
                without_collecting(lambda: self._search(Budget(work, deadline)))
        except TooLargeError:
            self.is_too_large = True
        except (ExhaustedError, OutOfTimeError):
            pass

    def _search(self, budget: Budget) -> None:
        sizes = range(self.ruled_out + 1, LARGEST + 1)
        for size, model in finite_models(self.question, sizes, budget, is_faithful=True):
            self.model, self.ruled_out = model, self.ruled_out if model else size

    def sizes_tried(self) -> str:
        limit = "the memory's limit" if self.is_too_large else "the time"
        if self.ruled_out == LARGEST:
            return f"sizes 1 to {LARGEST} have none, and no larger one is tried"
        tried = f"size {self.ruled_out + 1} was not decided within {limit}"
        sizes = f"sizes 1 to {self.ruled_out} have" if self.ruled_out > 1 else "size 1 has"
        return f"{sizes} none, and {tried}" if self.ruled_out else tried


def judge_saturation(
    request: Request, saturation: Saturation, judge_derivation: DerivationJudge, deadline: float
) -> Outcome:
    steps = saturation.derivation()
    outcome = None
    if steps:
        checked = judge_derivation(steps, _share(_DERIVATIONS_SHARE, deadline))
        if checked.exit_code == BAD:
            outcome = checked
        elif checked.established in REFUTING:
            outcome = Outcome(request, BAD, "its own derivation refutes the problem")
        elif checked.exit_code != GOOD:
            why = checked.reason or "the time was too short"
            saturation.notes.append(f"the derivation shows no flaw, but is not verified: {why}")
    outcome = outcome or _Judge(request, saturation, deadline).outcome()
    outcome.claim = "model"
    outcome.notes += saturation.notes
    return outcome


def _share(share: float, deadline: float) -> float:
    return monotonic() + (deadline - monotonic()) * share


class _Judge:
    def __init__(self, request: Request, saturation: Saturation, deadline: float) -> None:
        self.request, self.saturation, self.problem = request, saturation, saturation.problem
        self.deadline, self.search_end = deadline, _share(_SEARCH_SHARE, deadline)
        self.alone = _Hunt(question_of(self.problem))
        self.clauses: Question | None = None

    def outcome(self) -> Outcome:
        try:
            self.clauses = self.saturation.clauses()
            return self._search(self.clauses)
        except NotCheckedError as error:
            reason = f"the saturation's model {error}"
        return self._refuted((0, 1, 2)) or Outcome(self.request, UNDECIDED, reason)

    def _search(self, clauses: Question) -> Outcome:
        alone, end = self.alone, self.search_end
        premises = (*alone.question.premises, *clauses.premises)
        joint = _Hunt(clauses._replace(premises=premises, conclusion=alone.question.conclusion))
        if not clauses.premises:
            alone = self.alone = joint
        if self.problem.signature:  # it raises if the problem has numbers or type variables
            structure_of(Model(1, {}), self.problem)
        word = overlooked_word(joint.question)
        if word:
            raise needs_theory(word)
        for work, efforts in _ROUNDS:
            joint.advance(work, end)
            if joint.model:
                break
            if alone is not joint:
                alone.advance(work / 3, end)
            refuted = self._refuted(efforts)
            if refuted:
                return refuted
        is_shared = alone is not joint and alone.is_open()
        for hunt, share in ((joint, 0.8 if is_shared else 1), (alone, 1)):
            until = _share(share, end)
            rest = _ROUNDS[-1][0] + (until - monotonic()) * _WORK_A_SECOND
            while not joint.model and hunt.is_open() and monotonic() < until:
                hunt.advance(rest, until)
                rest *= 4
        if joint.model and self._satisfies(joint.model, clauses):
            return self._found(joint.model, is_joint=True)
        reason = "no finite model of the problem and the printed clauses was found: "
        reason += "one could not be evaluated" if joint.model else joint.sizes_tried()
        if alone.model and alone is not joint:
            found = self._found(alone.model, is_joint=False)
            if found.exit_code == GOOD:
                reason += f"; the problem alone has one, so it is {found.established}"
                outcome = Outcome(self.request, UNDECIDED, reason)
                outcome.established, outcome.model = found.established, found.model
                outcome.notes = found.notes
                return outcome
        return self._refuted((3,)) or Outcome(self.request, UNDECIDED, reason)

    def _satisfies(self, model: Model, clauses: Question) -> bool:
        try:
            return refutes(model, clauses, _share(_SEARCH_SHARE, self.deadline))
        except OutOfTimeError:
            return False

    def _found(self, model: Model, is_joint: bool) -> Outcome:
        structure = structure_of(model, self.problem)
        outcome = judge_structure(self.request, structure, self.problem, self.deadline)
        if outcome.exit_code == BAD:  # that would be our fault, and not the prover's
            return Outcome(self.request, UNDECIDED, "the engine does not confirm the model found")
        tables, count = outcome.model, len(self.clauses.premises) if self.clauses else 0
        about = {"clauses": count, "flipped": self.saturation.flipped, "satisfied": is_joint}

        def record() -> Record:
            return {**(tables() or {}), "saturation": about}

        outcome.model, outcome.notes = record, [_OURS]
        return outcome

    def _refuted(self, efforts: tuple[int, ...]) -> Outcome | None:
        from proofguard.models.refuting import is_refuted

        problem, targets = self.problem, []
        if not self.alone.model:
            axioms = [each.formula for each in problem.formulas if each.is_axiom]
            what = "the conjecture is a theorem" if problem.conjectures else "it is unsatisfiable"
            targets.append(((*axioms, problem.negation), f"the problem has no model: {what}"))
        if self.clauses and self.saturation.may_be_refuted(self.clauses):
            targets.append((self.clauses.premises, "the printed clauses contradict each other"))
        for effort in efforts:
            for formulas, reason in targets:
                deadline = _share(0.3, self.deadline)
                if is_refuted(self.request, self.saturation.kernel(), formulas, effort, deadline):
                    return Outcome(self.request, BAD, reason)
        return None
