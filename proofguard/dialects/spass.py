"""SPASS, whose proofs the TSTP library translates."""

from __future__ import annotations

from proofguard.dialects import BRANCH, INCOMPLETE
from proofguard.dialects._rewriting import rewrite_all
from proover import EQ, make, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof

# `aed` deletes X = t once any clause has shown two elements, and does not cite that clause.
RULES = {BRANCH: "spt", INCOMPLETE: "aed"}
_SUFFIX = "__dfg"


def refusal(text: str) -> str:
    is_native = "SPASS beiseite" in text
    return "is SPASS's own output, which is not TSTP and is not checked" if is_native else ""


def reread(proof: Proof) -> None:
    """Its input is made by a tool that marks the problem's words."""
    plain = {
        (kind, name, arity): name[: -len(_SUFFIX)]
        for kind, name, arity in proof.foreign
        if kind != EQ and name.endswith(_SUFFIX)
        if (kind, name[: -len(_SUFFIX)], arity) in proof.problem.symbols
    }
    if plain and not proof.problem.signature:
        rewrite_all(proof, lambda n: make(n.kind, plain.get(symbol_of(n), n.name), n.args))
