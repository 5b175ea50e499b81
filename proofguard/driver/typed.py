"""Gives the steps of a typed proof their sorts, after declaring the symbols that it adds."""

from __future__ import annotations

from proofguard.driver.sources import DECLARATION
from proofguard.driver.steps import ACCEPTED
from proover import TRUE, TYPE, Flaw, declared, is_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.driver.proof import Proof
    from proofguard.driver.steps import ProofStep


def give_sorts(proof: Proof) -> None:
    sources = {step.source for step in proof.steps}
    # A Skolem symbol of sort $o stands for a variable, so it is a term and no predicate.
    terms = {note[0] for source in sources for note in declared(source.notes, "skolem")}

    def declare(step: ProofStep) -> None:
        name = step.formula.name
        if not is_number(name):  # Vampire declares the numerals that it multiplies by
            proof.kernel.declare(name, step.formula.args[0], name in terms)
        step.outcome = ACCEPTED

    def elaborate(step: ProofStep) -> None:
        try:
            step.reread(proof.kernel.typed(step.statement))
        except Flaw:
            step.reread(step.statement._replace(formula=TRUE, binders=()))
            raise

    declarations = [step for step in proof.lines if step.source.origin == DECLARATION]
    proof.apply(declare, sorted(declarations, key=lambda step: not _declares_type(step)))
    proof.apply(elaborate, proof.steps)


def _declares_type(step: ProofStep) -> bool:
    type_ = step.formula.args[0]
    return TYPE in (type_, *type_.args[-1:])
