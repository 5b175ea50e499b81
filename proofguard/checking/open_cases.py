"""Which step is to answer if the refuted cases are not all there are. No verdict rests on it."""

from __future__ import annotations

from functools import partial

from proofguard.checking.graph import cited_steps
from proover import OR, negate, normal, prefix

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
    parents = partial(cited_steps, proof)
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
    for step in endings:
        for each in filter(negated.__contains__, step.assumptions):
            return step, f"is $false only by assuming the subgoal {each.name} itself"
    if not all(each.statement.parents for each in refuted):
        return None  # it rests on an assumption that is no case
    uncovered: dict[ProofStep, int] = {}  # of each step that is split, the parts without a case
    for step in cases:
        for whole in parents(step) if step not in negated else ():
            for each in parents(whole) if whole in negated else [whole]:
                uncovered[each] = uncovered.get(each, _width(each)) - _width(step)
    return (max(uncovered, key=uncovered.__getitem__), _UNCOVERED) if uncovered else None


def _width(step: ProofStep) -> int:
    body = prefix(step.formula)[1]
    return len(body.args) if body.kind == OR else 1


def _negates(step: ProofStep, parent: ProofStep) -> bool:
    return parent in parent.assumptions and normal(negate(parent.formula)) is normal(step.formula)
