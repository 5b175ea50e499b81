"""GKC, which writes the proposition p as $pr(p)."""

from __future__ import annotations

from proofguard.dialects._rewriting import rewrite_all
from proover import FUN, PRED, make, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof
    from proover import Node

_WRAPPER = (PRED, "$pr", 1)


def reread(proof: Proof) -> None:
    if _WRAPPER in proof.foreign and not proof.problem.signature:
        proof.note("$pr(p) was read as the proposition p")
        rewrite_all(proof, _unwrapped)


def _unwrapped(node: Node) -> Node:
    if symbol_of(node) == _WRAPPER and node.args[0].kind == FUN and not node.args[0].args:
        return make(PRED, node.args[0].name)
    return node
