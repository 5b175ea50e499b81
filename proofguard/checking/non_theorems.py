"""A proof of a non-theorem is bad, whichever step hides the flaw: looks for the problem's model."""

from __future__ import annotations

from time import monotonic

from proofguard.checking.derived import ONLY_THE_CONJUNCTION
from proofguard.checking.sources import DERIVED, INTRODUCED
from proofguard.checking.steps import COUNTERMODEL, Given
from proover import FALSE, Fact, Flaw, OutOfTimeError, overlooked_word, refutes, replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proofguard.search import Finder
    from proover import Model

_SHARE = 0.5  # of the time that is left when it starts
_LAST_EFFORT_TO_PROVE = 2


def _touches_conjecture(step: ProofStep) -> bool:
    is_negation = step.source.states_negation or step.statement.role == "negated_conjecture"
    return is_negation or step.imports_conjecture or step.may_be_conjecture


class ModelHunt:
    def __init__(self, proof: Proof, finder: Finder) -> None:
        self.proof, self.finder = proof, finder
        self.seconds_left = (proof.settings.deadline - monotonic()) * _SHARE
        self.is_over = not proof.claims_false

    def _givens(self) -> tuple[list[Given], bool]:
        """What the proof rests on; or the whole problem (True), where that is not known."""
        proof = self.proof
        givens = dict.fromkeys(
            [proof.negation] if any(map(_touches_conjecture, proof.steps)) else []
        )
        for step in proof.steps:
            is_derived = step.source.origin == DERIVED and step.statement.parents
            if step.source.is_vague or step.others or not (step.route or is_derived):
                givens.update(dict.fromkeys(map(proof.given, proof.problem.formulas)))
                return list(givens), True
            for name in step.statement.parents:
                named = () if name in proof.named else proof.problem.named.get(name, ())
                givens.update(dict.fromkeys(map(proof.given, named)))
            parents = step.route.parents if step.route else ()
            givens.update(dict.fromkeys([each for each in parents if isinstance(each, Given)]))
        return list(givens), set(map(proof.given, proof.problem.formulas)) <= set(givens)

    def advance(self, effort: int, undecided: Sequence[ProofStep], has_e: bool) -> None:
        """Rejects the first undecided step if it finds a model."""
        if self.is_over:
            return
        if effort == 1:
            givens, self.is_whole = self._givens()
            self.goal = self.proof.goal([given.formula for given in givens], FALSE)
        start = monotonic()
        try:
            deadline = min(start + self.seconds_left, self.proof.settings.deadline)
            self.is_over = bool(overlooked_word(self.goal.question)) or self._search(
                effort, deadline, has_e
            )
        except OutOfTimeError:
            self.is_over = True
        self.seconds_left -= monotonic() - start
        if self.goal.model:
            self._reject(undecided, self.goal.model)

    def _search(self, effort: int, deadline: float, has_e: bool) -> bool:
        """Returns whether there is nothing more to look for."""
        question, settings = self.goal.question, self.proof.settings
        for model in self.finder.countermodels(question, effort, deadline):
            if refutes(model, question, deadline):
                self.goal.model = model
                return True
        # If the problem is a theorem, the time need not be spent.
        if effort <= _LAST_EFFORT_TO_PROVE:
            found = self.finder.evidence(question, effort, deadline)
            if any(replay(question, evidence, deadline) for evidence in found):
                return True
        seconds = min(self.proof.settings.seconds_for_e(effort), (deadline - monotonic()) / 4)
        if settings.eprover and has_e and seconds > 0:
            try:
                answers = list(
                    self.proof.kernel.by_e(settings.eprover, [(question, 0)], seconds, 1)
                )
            except OSError:
                return False
            return any(isinstance(answer, Fact) for _, answer in answers)
        return False

    def _reject(self, undecided: Sequence[ProofStep], model: Model) -> None:
        step, others = undecided[0], [each.name for each in undecided[1:]]
        self.goal.refuted_by = step.method = COUNTERMODEL
        step.goal = self.goal
        what = "the problem has" if self.is_whole else "the formulas that the proof rests on have"
        is_join = step is self.proof.join
        message = str(step.routes[0].refutation) if is_join else "is not established"
        refusals = [route.refutation for route in step.routes if route.blocked]
        if step.source.origin == INTRODUCED:
            refusals += [route.refutation for route in step.routes]
        if refusals and not is_join:
            message += f" (it {refusals[0]})"
        if others:
            listed = ", ".join(others[:5]) + ", ..." * (len(others) > 5)
            message += f" (nor {'are' if others[1:] else 'is'} {listed})"
        kind = "with numbers" if 0 in model.samples else f"of size {model.size}"
        message += f", and {what} a countermodel {kind}, so the proof cannot be right"
        if self.proof.problem.conjectures[1:] and self.proof.negation in step.routes[0].parents:
            message += f": {ONLY_THE_CONJUNCTION}"
        self.proof.reject(step, Flaw("non_theorem", message))
