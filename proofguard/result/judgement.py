"""Whether a solver's claim stands, given what is known of its problem."""

from __future__ import annotations

from proofguard.result.statuses import backs, contradicts, is_claim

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


def judgement_of(answer: Checked, facts: Collection[str]) -> str:
    """For an answer with a claim or a solution. `facts` are what verified answers establish."""
    trusted: Collection[str | None] = facts or (answer.known,)
    if any(contradicts(answer.claimed, status) for status in trusted):
        return WRONG
    if answer.verdict == "VerifiedBad":
        return REJECTED
    is_backed = backs(answer.established, answer.claimed) or not is_claim(answer.claimed)
    return VERIFIED if answer.verdict == "VerifiedGood" and is_backed else UNCONFIRMED
