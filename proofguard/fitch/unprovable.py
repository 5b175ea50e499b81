"""Judge the claim that a task has no proof, by finding a certificate for it or a proof."""

from __future__ import annotations

from proofguard.fitch.certificate import Certificate, certifies
from proofguard.fitch.errors import NO_DEADLINE
from proofguard.fitch.formula import subformulas
from proofguard.fitch.readings import CLASSICAL, Samples, narrowed, widest_readings
from proofguard.fitch.refutation import Decision, proof_from
from proofguard.fitch.short_proof import ShortProofSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.fitch.certificate import Tables, Valuation
    from proofguard.fitch.formula import Formulas
    from proofguard.fitch.syntax import Proof, Task
    from proofguard.fitch.world import World

BRIEF_SEARCH = 5_000  # attempts, for a proof that reads well
LONG_SEARCH = 400_000  # for one that gets round the world's conditions


def settle(
    task: Task, world: World, formulas: Formulas, deadline: float = NO_DEADLINE
) -> Certificate | Proof | None:
    """A certificate that has been checked, a proof that the world has accepted, or neither."""

    def certified(tables: Tables, valuation: Valuation | None) -> Certificate | None:
        certificate = None if valuation is None else narrowed(tables, valuation)
        return (
            certificate if certificate and certifies(certificate, task, world, deadline) else None
        )

    parts = subformulas([*task.premises, task.goal], deadline)
    readings = widest_readings(world)
    # The usual tables come first, as they give the plainest certificate.
    for tables in dict.fromkeys([CLASSICAL, *readings]):
        samples = Samples(tables, parts, deadline)
        certificate = certified(tables, samples.against(task))
        if certificate:
            return certificate

    search = ShortProofSearch(task, world, formulas, samples, deadline)
    proof = search.run(BRIEF_SEARCH)
    if proof:
        return proof
    for tables in readings:
        decision = Decision(task, parts, tables, deadline)
        found: Certificate | Proof | None = certified(tables, decision.valuation())
        if not found and tables >= CLASSICAL:
            found = proof_from(decision, world, formulas, deadline)
        if found:
            return found
    return search.run(LONG_SEARCH)
