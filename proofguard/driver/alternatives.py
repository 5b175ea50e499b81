"""A step may list several sources, of which one is enough. Drops those that cannot be the one."""

from __future__ import annotations

from proofguard.driver.sources import DERIVED, LEAF, Source, alternatives, cited_names
from proover import normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.driver.proof import Proof
    from proofguard.driver.steps import ProofStep
    from proover import Note


def narrow_alternatives(proof: Proof) -> None:
    given = {normal(each.formula) for each in proof.problem.formulas}
    for step in proof.steps if not proof.certificate else ():
        notes = alternatives(step.statement.source) if step.others else []
        leaves = [note for note in notes if Source(note).origin == LEAF]
        derived = [note for note in notes if Source(note).origin == DERIVED]
        if leaves and normal(step.formula) in given:
            _keep(step, leaves[:1])
        elif derived and step.source.origin == LEAF:  # only a derived step tries the others
            _keep(step, list(dict.fromkeys(derived + notes)))
    _break_cycles(proof)


def _keep(step: ProofStep, notes: Sequence[Note]) -> None:
    parents = tuple([name for note in notes for name in cited_names(note)])
    step.reread(step.statement._replace(source=("[", *notes), parents=parents))
    step.source, step.others = Source(notes[0]), [(Source(note), note) for note in notes[1:]]


def _break_cycles(proof: Proof) -> None:
    """Settle the steps parents first. Where that is stuck, keep just the sources that are ready."""
    waiting: dict[ProofStep, set[str]] = {}
    children: dict[str, list[ProofStep]] = {}
    unsettled = {step.name for step in proof.steps}
    for step in proof.steps:
        waiting[step] = unsettled.intersection(step.statement.parents)
        for name in waiting[step]:
            children.setdefault(name, []).append(step)
    ready = [step for step in proof.steps if not waiting[step]]
    while ready:
        step = ready.pop()
        unsettled.discard(step.name)
        for child in children.pop(step.name, ()):
            if step.name in waiting[child]:
                waiting[child].remove(step.name)
                ready += [] if waiting[child] else [child]
        for other in () if ready else proof.steps:
            notes = alternatives(other.statement.source) if other.others and waiting[other] else []
            notes = [note for note in notes if unsettled.isdisjoint(cited_names(note))]
            if notes:
                _keep(other, notes)
                other.is_excused = True  # a cycle could have been broken elsewhere
                waiting[other], ready = set(), [other]
                break
