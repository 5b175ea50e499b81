"""Which step is to answer if the refuted cases are not all there are. No verdict rests on it."""

from __future__ import annotations

from proover import negate, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep

_UNREFUTED = "opens a case that is never refuted"
_UNPROVED = "is a subgoal that is never proved"
_UNCOVERED = "is split into cases, and the refuted ones do not cover every case"


def answerable(proof: Proof, endings: Sequence[ProofStep]) -> tuple[ProofStep, str] | None:
    """A case that was left open, or else what was split; None if the last $false is at fault."""

    def parents(step: ProofStep) -> list[ProofStep]:
        return [proof.named[name] for name in step.statement.parents if name in proof.named]

    cases = [step for step in proof.ordered if step in step.assumptions]
    refuted = {each for step in endings for each in step.assumptions}
    # A case is dealt with too if it is discharged, split further, or negated as a subgoal is.
    done = refuted.union(*[step.discharges for step in proof.steps])
    done.update(*[parent.assumptions for step in cases for parent in parents(step)])
    opposites = {normal(negate(each.formula)) for each in refuted}
    negated = {parent for step in cases for parent in parents(step) if _negates(step, parent)}
    for step in cases:
        if step not in done and (step.statement.parents or normal(step.formula) in opposites):
            is_subgoal = any(each.imports_conjecture for each in parents(step))
            return step, _UNPROVED if is_subgoal else _UNREFUTED
    if not refuted.isdisjoint(negated) or not all(each.statement.parents for each in refuted):
        return None  # it rests on a subgoal itself, or on an assumption that is no case
    sources = [parent for step in cases if step in refuted for parent in parents(step)]
    split = {whole for each in sources for whole in (parents(each) if each in negated else [each])}
    return (split.pop(), _UNCOVERED) if len(split) == 1 else None


def _negates(step: ProofStep, parent: ProofStep) -> bool:
    return parent in parent.assumptions and normal(negate(parent.formula)) is normal(step.formula)
