"""Otter, and other provers of its time, which spell equality `equal`."""

from __future__ import annotations

from proofguard.dialects import INTRODUCED, LEAF
from proofguard.dialects._rewriting import rewrite_all
from proover import EQ, PRED, make, symbol_of, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof

_EQUAL = (PRED, "equal", 2)


def reread(proof: Proof) -> None:
    if _EQUAL not in proof.foreign or proof.problem.signature or _is_defined(proof):
        return
    if proof.guesses("equal was read as ="):
        rewrite_all(proof, lambda n: make(EQ, None, n.args) if symbol_of(n) == _EQUAL else n)


def _is_defined(proof: Proof) -> bool:
    """Whether the proof seems to give the word a meaning of its own."""
    users = [step.source for step in proof.steps if _EQUAL in symbols(step.formula)]
    return not any(source.origin == LEAF for source in users) and any(
        source.origin == INTRODUCED and source.rule != "tautology" for source in users
    )
