"""Under `-alasca on`, Vampire writes a product as `-1(X)`, and declares `-1: $int > $int`."""

from __future__ import annotations

from proofguard.dialects import ANY_NUMBER, DECLARATION
from proofguard.dialects._rewriting import rewrite_all
from proover import ARROW, FUN, NUMERIC, is_number, make

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof
    from proover import Node


def reread_products(proof: Proof) -> None:
    for line in proof.lines:
        if line.source.origin == DECLARATION and is_number(line.formula.name):
            type_ = line.formula.args[0]
            if type_.kind == ARROW and type_.args in [(sort, sort) for sort in NUMERIC]:
                proof.ignore(line)
    rewrite_all(proof, _as_product)


def _as_product(node: Node) -> Node:
    if node.kind != FUN or len(node.args) != 1 or not is_number(node.name):
        return node
    factor = make(FUN, node.name)
    if "/" in node.name:  # it writes a fraction for a real factor too
        factor = make(FUN, ANY_NUMBER, (factor,))
    return make(FUN, "$product", (factor, node.args[0]))
