"""Vampire prints a `$distinct` of five or more constants as `$true`, and remembers what it says.

An axiom is only weakened by that. A conjecture that assumes one is another formula.
"""

from __future__ import annotations

from proofguard.dialects import LEAF
from proover import PRED, TRUE, make, negate, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof
    from proover import Node

_SMALLEST_GROUP = 5


def restore_conjecture(proof: Proof) -> None:
    conjecture = negate(proof.problem.negation)
    printed = _without_groups(conjecture)
    if printed is conjecture:
        return
    leaves = [s for s in proof.steps if s.source.origin == LEAF and s.statement.is_conjecture]
    leaves = [step for step in leaves if normal(step.formula) is normal(printed)]
    if not leaves or not proof.guesses("$true in the conjecture was read as its $distinct"):
        return
    for step in proof.steps:
        if step in leaves:
            step.reread(step.statement._replace(formula=conjecture))
        elif step.source.states_negation and normal(step.formula) is normal(negate(printed)):
            step.reread(step.statement._replace(formula=proof.problem.negation))


def _without_groups(node: Node) -> Node:
    if node.kind != PRED:
        return make(node.kind, node.name, tuple(map(_without_groups, node.args)))
    return TRUE if node.name == "$distinct" and len(node.args) >= _SMALLEST_GROUP else node
