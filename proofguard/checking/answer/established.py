"""What a good answer shows of its problem, and whether the file's own status agrees."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Fact, Problem

# A prover that reads clauses cannot tell these apart, so any of them may stand for another.
_REFUTED = ("Theorem", "ContradictoryAxioms", "Unsatisfiable")
_ANSWERS = (*_REFUTED, "CounterSatisfiable", "Satisfiable")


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


def disagreement(claimed: str | None, status: str | None) -> list[str]:
    """One note, or none."""
    if not status or claimed == status or claimed not in _ANSWERS:
        return []
    if claimed in _REFUTED and status in _REFUTED:
        return []
    return [f"the file's own status is {claimed}, but what it establishes is {status}"]
