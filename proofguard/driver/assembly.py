"""Joins what was shown of each step into facts about the problem, for the kernel's final check."""

from __future__ import annotations

from proofguard.driver.sources import LEAF
from proofguard.driver.steps import Discharged, Given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.driver.proof import Proof
    from proofguard.driver.steps import Parent, ProofStep
    from proover import Fact, Statement


def assemble(proof: Proof, ending: ProofStep) -> Fact:
    """Returns the refutation, or raises a Flaw if the kernel does not certify the proof."""
    kernel = proof.kernel
    inputs: dict[Given, Fact] = {}

    def fact_of(parent: Parent) -> Fact:
        if isinstance(parent, Discharged):
            return kernel.discharge(fact_of(parent.step), parent.assumptions)
        if not isinstance(parent, Given):
            return parent.fact or kernel.assume(parent.formula)
        if parent not in inputs:
            statement = parent.statement
            inputs[parent] = kernel.leaf(statement) if statement else kernel.negated_conjecture()
        return inputs[parent]

    for step in [*proof.ordered, *filter(None, [proof.join])]:
        if step.route:
            known = {parent.formula: fact_of(parent) for parent in step.route.parents}
            for lemma in step.route.facts():
                shown = [known[each] for each in dict.fromkeys(lemma.assumptions) if each in known]
                known[lemma.formula] = kernel.cut(lemma, shown) if shown else lemma
            step.fact = known.get(step.formula)
    refutation = fact_of(ending)
    facts = [step.fact for step in proof.steps if step.fact]
    kernel.certify(list(map(_as_certified, proof.steps)), facts, refutation)
    return refutation


def _as_certified(step: ProofStep) -> Statement:
    """A leaf's source may be a word such as `unknown`, which is no parent."""
    is_leaf = step.statement.parents and step.source.origin == LEAF
    return step.statement._replace(parents=()) if is_leaf else step.statement
