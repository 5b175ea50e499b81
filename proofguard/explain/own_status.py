"""The note for a file whose own SZS status disagrees with what was established."""

from __future__ import annotations

# A prover that reads clauses cannot tell these apart, so any of them may stand for another.
_REFUTED = ("Theorem", "ContradictoryAxioms", "Unsatisfiable")
_ANSWERS = (*_REFUTED, "CounterSatisfiable", "Satisfiable")


def disagreement(claimed: str | None, established: str | None) -> list[str]:
    """One note, or none."""
    if not established or claimed == established or claimed not in _ANSWERS:
        return []
    if claimed in _REFUTED and established in _REFUTED:
        return []
    return [f"the file's own status is {claimed}, but what it establishes is {established}"]
