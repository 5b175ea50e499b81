"""What the statuses of the SZS ontology say, and so whether a solver's claim stands.

A prover that reads clauses cannot tell a conjecture from an axiom. So Unsatisfiable and Satisfiable
are read as it means them: of the axioms together with the negated conjecture.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection
    from typing import Protocol

    class Checked(Protocol):
        verdict: str
        claimed: str | None
        established: str | None
        known: str | None


VERIFIED, UNCONFIRMED, REJECTED, WRONG, NO_CLAIM = JUDGEMENTS = (
    "verified",
    "unconfirmed",
    "rejected",
    "wrong",
    "no_claim",
)
REFUTED, SATISFIED = "refuted", "satisfied"  # the axioms with the negated conjecture are

# For each status that a check can establish, the claims that follow from it.
_BACKED = {
    "Theorem": ("Theorem", "Unsatisfiable"),
    "ContradictoryAxioms": ("Theorem", "Unsatisfiable", "ContradictoryAxioms"),
    "Unsatisfiable": ("Theorem", "Unsatisfiable", "ContradictoryAxioms"),
    "CounterSatisfiable": ("CounterSatisfiable", "Satisfiable"),
    "Satisfiable": ("CounterSatisfiable", "Satisfiable"),
}
_OF_FINITE_MODELS = ("FinitelySatisfiable", "FinitelyCounterSatisfiable")
_SIDES = {
    REFUTED: """Theorem Unsatisfiable ContradictoryAxioms SatisfiableTheorem Equivalent Tautology
        TautologousConclusion WeakerConclusion EquivalentTheorem WeakerTautologousConclusion
        WeakerTheorem SatisfiableConclusionContradictoryAxioms WeakerConclusionContradictoryAxioms
        TautologousConclusionContradictoryAxioms UnsatisfiableConclusionContradictoryAxioms
        SatisfiableCounterConclusionContradictoryAxioms""",
    # CounterTheorem is on neither side: it also holds of contradictory axioms.
    SATISFIED: """CounterSatisfiable Satisfiable FinitelySatisfiable FinitelyCounterSatisfiable
        NoConsequence SatisfiableCounterTheorem CounterEquivalent UnsatisfiableConclusion
        WeakerCounterConclusion EquivalentCounterTheorem WeakerUnsatisfiableConclusion
        WeakerCounterTheorem""",
}
_SIDE_OF = {status: side for side, statuses in _SIDES.items() for status in statuses.split()}
_NO_SUCCESS = """nosuccess open unknown assumed stopped forced user resourceout timeout memoryout
    gaveup incomplete inappropriate inprogress nottried nottriedyet started ended"""
SHORT_NAMES = {
    "THM": "Theorem",
    "CAX": "ContradictoryAxioms",
    "UNS": "Unsatisfiable",
    "CSA": "CounterSatisfiable",
    "SAT": "Satisfiable",
    "FSA": "FinitelySatisfiable",
    "CTH": "CounterTheorem",
    "UNK": "Unknown",
    "OPN": "Open",
    "TMO": "Timeout",
    "MMO": "MemoryOut",
    "RSO": "ResourceOut",
    "GUP": "GaveUp",
    "INC": "Incomplete",
    "IAP": "Inappropriate",
    "ERR": "Error",
}


def is_claim(status: str | None) -> bool:
    """Whether a solver that prints this says that it has solved the problem."""
    return bool(status and not (status.lower() in _NO_SUCCESS.split() or status.endswith("Error")))


def side_of(status: str | None) -> str | None:
    return _SIDE_OF.get(status or "")


def contradicts(one: str | None, other: str | None) -> bool:
    return {side_of(one), side_of(other)} == {REFUTED, SATISFIED}


def backs(established: str | None, claimed: str | None) -> bool:
    if claimed in _OF_FINITE_MODELS:  # a model that is checked is finite
        return side_of(established) == SATISFIED
    return claimed in _BACKED.get(established or "", ())


def judgement_of(answer: Checked, facts: Collection[str]) -> str:
    """For an answer with a claim or a solution. `facts` are what verified answers establish."""
    trusted: Collection[str | None] = facts or (answer.known,)
    if any(contradicts(answer.claimed, status) for status in trusted):
        return WRONG
    if answer.verdict == "VerifiedBad":
        return REJECTED
    is_backed = backs(answer.established, answer.claimed) or not is_claim(answer.claimed)
    return VERIFIED if answer.verdict == "VerifiedGood" and is_backed else UNCONFIRMED
