"""The reason that a status line gives for a verdict that is bad or undecided."""

from __future__ import annotations

from time import monotonic

from proofguard.explain.hints import add_hints, earlier_cause
from proofguard.explain.wording import message_of, place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.check import Checked

_SECONDS = 0.5  # for hints
_SHARE = 0.2  # of the time that is left, so that the verdict is never late for them


def reason_of(checked: Checked, proof_name: str, notes: list[str]) -> str:
    proof, step, lead = checked.proof, checked.culprit, ""
    if step is None:
        return f"no step of {proof_name} derives $false"

    try:
        now = monotonic()
        add_hints(proof, step, now + min(_SECONDS, (proof.settings.deadline - now) * _SHARE))
        if proof.flawed:
            lead = earlier_cause(proof, step, proof_name)
    except (MemoryError, RecursionError):
        pass
    except Exception as error:  # a bug here must not cost the verdict
        notes.append(f"internal error in the hints: {type(error).__name__}: {error}")
    cause = message_of(step.cause) if step.cause else "was not checked in time"
    return f"{lead}; then " * bool(lead) + f"step {place_of(step, proof_name)} {cause}"
