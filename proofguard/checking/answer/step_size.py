"""Holds a checked proof to --max-step-size."""

from __future__ import annotations

from proofguard.checking.check import BAD, UNKNOWN, Checked
from proofguard.checking.steps import ACCEPTED, UNDECIDED
from proofguard.explain.sizes import size_of
from proover import Flaw


def within_limit(checked: Checked, most: int) -> Checked:
    """Withdraws the acceptance of each larger step."""
    proof = checked.proof
    for step in proof.steps:
        size = size_of(proof, step)
        if step.outcome == ACCEPTED and size is not None and size > most:
            message = f"has the size {size}, where --max-step-size allows {most}"
            step.outcome, step.cause = UNDECIDED, Flaw("step_too_large", message)
    large = [step for step in proof.steps if step.cause and step.cause.code == "step_too_large"]
    if checked.verdict == BAD or not large:
        return checked
    proof.ending = None
    return Checked(UNKNOWN, proof, large[0])
