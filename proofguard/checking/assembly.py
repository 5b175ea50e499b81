"""Joins what was shown of each step into one certified fact, and reads what that establishes."""

from __future__ import annotations

from proofguard.checking.plain import PLAINLY_SHOWN
from proofguard.checking.sources import LEAF
from proofguard.checking.steps import Discharged, Given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import Parent, ProofStep
    from proover import Fact, Problem, Statement


def assemble(proof: Proof, ending: ProofStep | None) -> Fact | None:
    """Returns the refutation, if any. Raises a Flaw if the kernel does not certify the proof."""
    kernel = proof.kernel

    def fact_of(parent: Parent) -> Fact:
        if isinstance(parent, Discharged):
            return kernel.discharge(fact_of(parent.step), parent.assumptions)
        if not isinstance(parent, Given):
            return parent.fact or kernel.assume(parent.formula)
        parent.fact = (
            kernel.leaf(parent.statement) if parent.statement else kernel.negated_conjecture()
        )
        return parent.fact

    for step in [*proof.ordered, *filter(None, [proof.join])]:
        route = step.route
        if route and route.refutation is PLAINLY_SHOWN:  # each lemma rests on the one before
            shown = tuple([each.fact or fact_of(each) for each in route.parents])
            for lemma in route.facts():
                shown = (kernel.cut(lemma, shown),)
            step.fact = shown[0]
        elif route:
            known = {each.formula: each.fact or fact_of(each) for each in route.parents}
            for lemma in route.facts():
                shown = tuple(filter(None, map(known.get, dict.fromkeys(lemma.assumptions))))
                known[lemma.formula] = kernel.cut(lemma, shown) if shown else lemma
            step.fact = known.get(step.formula)
    refutation = fact_of(ending) if ending else None
    facts = [step.fact for step in proof.steps if step.fact]
    kernel.certify(list(map(_as_certified, proof.steps)), facts, refutation)
    return refutation


def _as_certified(step: ProofStep) -> Statement:
    statement, route = step.statement, step.route
    if not statement.parents or not route or route.refutation is PLAINLY_SHOWN:
        return statement
    if step.source.origin == LEAF:  # its source may be a word such as `unknown`, which is no parent
        return statement._replace(parents=())
    givens = [each.statement for each in route.parents if isinstance(each, Given)]
    unfolded = [each.name for each in givens if each and each.role == "definition"]
    return statement._replace(parents=(*statement.parents, *unfolded))  # THF need not cite these


def established(problem: Problem, refutation: Fact) -> str:
    """The SZS status that the kernel's refutation shows."""
    if not problem.conjectures:
        return "Unsatisfiable"
    return "Theorem" if rests_on_negation(refutation, set()) else "ContradictoryAxioms"


def rests_on_negation(fact: Fact, innocent: set[Fact]) -> bool:
    """`innocent` has facts that are known not to, and gains more."""
    reached, seen = [fact], {fact}
    for each in reached:
        if each.rule == "negated_conjecture":
            return True
        for premise in each.premises:
            if premise not in seen and premise not in innocent:
                seen.add(premise)
                reached.append(premise)
    innocent |= seen
    return False
