"""Changes a word throughout a proof, in terms and conditions too."""

from __future__ import annotations

from proover import make, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.dialects._view import Proof
    from proover import Node, Problem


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


def words_in(proof: Proof) -> set[str]:
    """Of its steps, at any arity."""
    return {name for _, name, _ in symbols(*[step.formula for step in proof.steps]) if name}


def words_of(problem: Problem) -> set[str]:
    """That it uses or declares, at any arity."""
    declared = {each.formula.name for each in problem.declarations}
    return declared.union(name for _, name, _ in problem.symbols if name)
