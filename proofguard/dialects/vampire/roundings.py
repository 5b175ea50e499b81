"""Vampire prints the roundings that it introduces without their `$`, and does not declare them."""

from __future__ import annotations

from proofguard.dialects import DECLARATION
from proofguard.dialects._rewriting import rewrite_all, words_of
from proover import FUN, make

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from proofguard.dialects._view import Proof
    from proover import Node


def reread_roundings(proof: Proof, printed: Collection[str]) -> None:
    taken = words_of(proof.problem)
    taken.update(line.formula.name for line in proof.lines if line.source.origin == DECLARATION)
    words = [
        w for w in sorted(printed) if w not in taken and proof.guesses(f"{w} was read as ${w}")
    ]

    def respelled(node: Node) -> Node:
        is_rounding = node.kind == FUN and len(node.args) == 1 and node.name in words
        return make(FUN, f"${node.name}", node.args) if is_rounding else node

    if words:
        rewrite_all(proof, respelled)
