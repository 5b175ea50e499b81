"""The steps that a step rests on, by what it cites."""

from __future__ import annotations

from proofguard.checking.steps import UNDECIDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep


def cited_steps(proof: Proof, step: ProofStep) -> list[ProofStep]:
    return [proof.named[name] for name in step.statement.parents if name in proof.named]


def ancestors(proof: Proof, step: ProofStep) -> list[ProofStep]:
    """The nearest first."""
    found, seen = [step], {step}
    for each in found:
        for parent in cited_steps(proof, each):
            if parent not in seen:
                seen.add(parent)
                found.append(parent)
    return found[1:]


def is_invented(step: ProofStep) -> bool:
    """A leaf that nothing explains. Only its new symbols keep it from being a flaw."""
    is_refuted = step.outcome == UNDECIDED and step.cause and step.cause.code == "not_given"
    return bool(is_refuted and not step.source.is_vague)
