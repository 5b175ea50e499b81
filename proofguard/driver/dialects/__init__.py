"""Rereads what a prover printed as what it meant. The kernel then checks the steps as reread."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.driver.proof import Proof


def reread(proof: Proof, rules: set[str]) -> None:
    """`rules` has each step's outermost rule. A dialect's module is imported only if it is used."""
    if any("polarity_flipping" in rule for rule in rules):
        from proofguard.driver.dialects.polarity import reread_inverted

        reread_inverted(proof)
