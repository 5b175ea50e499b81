"""Steps that only claim to follow from the steps that they name, as most do.

Planning such a step can find no flaw. So it is put off until a short cut has failed, and a long
proof never holds a route and a goal for each of its steps.
"""

from __future__ import annotations

from proofguard.checking.steps import UNCHECKED
from proover import Flaw, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep

PLAINLY_SHOWN = Flaw("not_consequence", "does not follow from its parents")  # marks their routes


def put_off_plain(proof: Proof, derived: Sequence[ProofStep]) -> list[ProofStep]:
    """Marks the plain steps, and returns the others."""
    if proof.broken_links or not proof.settings.replays:
        return list(derived)
    citable = {name for name, step in proof.named.items() if _means_its_formula(step)}
    citable.difference_update(proof.namesakes)
    others = []
    for step in derived:
        is_special = step.source.skolemized or step.source.states_negation
        is_simple = not (is_special or step.others or step.routes or step.discharges)
        if is_simple and step.outcome == UNCHECKED and citable.issuperset(step.statement.parents):
            step.is_put_off = True
        else:
            others.append(step)
    return others


def _means_its_formula(step: ProofStep) -> bool:
    if step.definition and normal(step.definition.formula) is not normal(step.formula):
        return False
    return not (step.imports_conjecture or step.may_be_conjecture)
