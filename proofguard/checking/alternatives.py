"""A step may list several sources, of which one is enough. Drops those that cannot be the one."""

from __future__ import annotations

from proofguard.checking.sources import DERIVED, INTRODUCED, LEAF, Source, alternatives
from proover import cited_names, normal, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proover import Node, Note


def narrow_alternatives(proof: Proof) -> None:
    given = {normal(each.formula) for each in proof.problem.formulas}
    formulas = {step.name: step.formula for step in proof.steps}
    for step in proof.steps if not proof.certificate else ():
        notes = alternatives(step.statement.source) if step.others else []
        leaves = [note for note in notes if Source(note).origin == LEAF]
        derived = [note for note in notes if Source(note).origin == DERIVED]
        introduced = [note for note in notes if Source(note).origin == INTRODUCED]
        if leaves and normal(step.formula) in given:
            keep_sources(step, leaves[:1])
        elif introduced and _brings_new_symbols(proof, step, formulas):
            keep_sources(step, introduced[:1])
        elif derived and leaves and all(_can_be_cited(proof, each, formulas) for each in leaves):
            keep_sources(step, derived + [note[2] for note in leaves])
        elif derived and step.source.origin == LEAF:  # only a derived step tries the others
            keep_sources(step, list(dict.fromkeys(derived + notes)))
    _break_cycles(proof)


def _brings_new_symbols(proof: Proof, step: ProofStep, formulas: dict[str, Node]) -> bool:
    """Then it is hardly a leaf or a consequence."""
    others = [step.source, *[source for source, _ in step.others]]
    if any(source.origin == DERIVED and not source.claims_consequence for source in others):
        return False
    known = symbols(*filter(None, map(formulas.get, step.statement.parents)))
    return any(map(proof.ledger.is_new, symbols(step.formula) - known))


def _can_be_cited(proof: Proof, leaf: Note, formulas: dict[str, Node]) -> bool:
    """Whether file(path, name) says what the bare name would: it follows from that axiom."""
    if len(leaf) != 3 or len(leaf[2]) != 1 or leaf[2][0] in formulas:
        return False
    return {each.is_axiom for each in proof.problem.named.get(leaf[2][0], ())} == {True}


def keep_sources(step: ProofStep, notes: Sequence[Note]) -> None:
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
                keep_sources(other, notes)
                other.excuse("a cycle of alternative sources could be broken elsewhere")
                waiting[other], ready = set(), [other]
                break
