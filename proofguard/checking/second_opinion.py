"""What `sound` says of a prover's own output over which a header has selected `strict`."""

from __future__ import annotations

from time import monotonic

from proofguard.checking import check
from proofguard.checking.proof import Settings
from proover import Certificate, Flaw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof
    from proofguard.search import Finder

_SECONDS = 2.0
_SHARE = 0.3  # of the time that is left, so that the verdict is never late for it
_STEPS_LOOKED_AT = 500
_NO_CERTIFICATE = ("cnf", "a nested source", "introduced(...)")


def second_opinion(checked: check.Checked, finder: Finder) -> str:
    """Words to add to a reason that rests on `strict`; none unless it judges a dialect."""
    proof = checked.proof
    if not _is_in_a_dialect(proof):
        return ""
    now, strict = monotonic(), proof.settings
    deadline = now + min(_SECONDS, (strict.deadline - now) * _SHARE)
    settings = Settings(
        eprover=strict.eprover, replays=strict.replays, jobs=strict.jobs, deadline=deadline
    )
    other = check.check([step.written for step in proof.lines], proof.problem, settings, finder)
    if other.verdict == check.TIMEOUT:
        return "; --profile sound gave no verdict in a short try"
    if other.verdict == check.GOOD:
        return "; --profile sound accepts the proof"
    where = f", at step {other.culprit.name[:60]}" if other.culprit else ""
    verdict = "rejects the proof" if other.verdict == check.BAD else "leaves the proof undecided"
    return f"; --profile sound {verdict}{where}"


def _is_in_a_dialect(proof: Proof) -> bool:
    """A certificate with a planted fault breaks one rule. A prover's dialect breaks several."""
    if not proof.certificate:
        return True
    broken = 0
    half = _STEPS_LOOKED_AT // 2
    rules = Certificate(proof.problem)
    for step in proof.steps[:half] + proof.steps[half:][-half:]:
        try:
            if rules.check_step(step.written) in _NO_CERTIFICATE:
                return True
        except Flaw:
            broken += 1
    return broken > 1
