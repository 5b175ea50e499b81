"""Rereads what a prover printed as what it meant. The kernel then checks the steps as reread."""

from __future__ import annotations

from proover import symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof

_WORDS = ("equal", "$answer", "iProver_top")


def reread(proof: Proof, rules: set[str]) -> None:
    """`rules` has each step's outermost rule. A dialect's module is imported only if it is used."""
    foreign = symbols(*[step.formula for step in proof.steps]) - proof.problem.symbols
    if any(name in _WORDS or str(name).endswith("__dfg") for _, name, _ in foreign):
        from proofguard.checking.dialects.spelling import respell

        respell(proof, foreign)
    if any("polarity_flipping" in rule for rule in rules):
        from proofguard.checking.dialects.polarity import reread_inverted

        reread_inverted(proof)
