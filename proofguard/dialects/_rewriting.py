"""Changes a word throughout a proof, in terms and conditions too."""

from __future__ import annotations

from proover import make

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.dialects._view import Proof
    from proover import Node


def rewrite_all(proof: Proof, change: Callable[[Node], Node]) -> None:
    """Applies `change` to each node of each step, from the inside out."""
    done: dict[Node, Node] = {}

    def rewritten(node: Node) -> Node:
        if node not in done:
            done[node] = change(make(node.kind, node.name, tuple(map(rewritten, node.args))))
        return done[node]

    for step in proof.steps:
        if rewritten(step.formula) is not step.formula:
            step.reread(step.statement._replace(formula=rewritten(step.formula)))
