"""Prover9."""

from __future__ import annotations

import re

from proofguard.dialects import INTRODUCED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof

_INPUT_ROLES = ("axiom", "hypothesis", "negated_conjecture", "conjecture")


def refusal(text: str) -> str:
    if re.search(r"(?m)^=+ PROOF =+$", text):
        return "is a proof in Prover9's own format, which is not TSTP and is not checked"
    failure = re.search(r"(?m)^Fatal error:  (.*)", text)
    return f"holds no proof, but Prover9's message: {failure[1][:200]}" if failure else ""


def reread_parsed(proof: Proof) -> None:
    """Its input, if that has no name, has the source introduced(assumption) or (conjecture)."""
    if proof.rules.isdisjoint(("assumption", "conjecture")):
        return
    inputs = [
        place
        for place, step in enumerate(proof.steps)
        if step.source.origin == INTRODUCED and step.source.rule in ("assumption", "conjecture")
        if step.statement.role in _INPUT_ROLES
    ]
    notes = [note for step in proof.steps for note in step.source.notes if len(note) == 3]
    if any("discharge" in (note[0], note[1][0]) for note in notes):
        return
    if inputs and proof.guesses("formulas that are marked as introduced were read as the input"):
        proof.relabel(dict.fromkeys(inputs, ()))
