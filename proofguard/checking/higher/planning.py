"""Spares a higher-order step a search that is bound to fail."""

from __future__ import annotations

from proofguard.checking.derived import plan_derived
from proofguard.checking.graph import cited_steps
from proofguard.checking.higher.definitions import Unfolding
from proofguard.checking.leaves import postpone_if_extension
from proofguard.checking.steps import UNCHECKED
from proover import symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep


def anticipate(proof: Proof, steps: Iterable[ProofStep]) -> None:
    """One with a symbol out of nowhere waits for the proposals.

    One that has lost a symbol which the problem defines, and no parent, gets definitions first.
    """
    unfolding = Unfolding(proof)
    for step in steps:
        may_extend = step.is_excused or step.source.may_add_symbols
        if step.outcome != UNCHECKED or not (may_extend or unfolding.stated):
            continue
        parents = cited_steps(proof, step)
        unfolds = len(parents) == 1 and not (
            symbols(parents[0].formula) - symbols(step.formula)
        ).isdisjoint(unfolding.stated)
        if step.is_put_off and (unfolds or may_extend):
            step.is_put_off = False
            proof.apply(lambda each: plan_derived(proof, each), [step])
        for route in step.routes if step.is_excused else ():
            for goal in route.goals()[-1:]:
                postpone_if_extension(proof, goal)
        if unfolds and unfolding.widen(step):
            step.routes = step.routes[::-1]
