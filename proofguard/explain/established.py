"""What a good proof shows of its problem."""

from __future__ import annotations

from proofguard.checking.steps import Discharged, ProofStep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof


def established(proof: Proof, ending: ProofStep) -> str:
    """The SZS status that the refutation shows."""
    if not proof.problem.conjectures:
        return "Unsatisfiable"
    reached, seen = [ending], {ending}
    for step in reached:
        for parent in step.route.parents if step.route else ():
            if parent is proof.negation:
                return "Theorem"
            parent = parent.step if isinstance(parent, Discharged) else parent
            if isinstance(parent, ProofStep) and parent not in seen:
                seen.add(parent)
                reached.append(parent)
    return "ContradictoryAxioms"
