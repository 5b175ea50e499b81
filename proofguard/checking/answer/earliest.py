"""Of several flaws, finds the earliest: the check stops at the cheapest, wherever that is."""

from __future__ import annotations

from proofguard.checking.check import check
from proofguard.checking.graph import ancestors, cited_steps
from proofguard.checking.leaves import is_invented
from proofguard.checking.sources import LEAF
from proofguard.checking.steps import ACCEPTED, FLAWED, UNDECIDED
from proover import FALSE, InputError, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep

_SECONDS = 0.5
_MOST_STEPS = 2000  # of a proof that is planned a second time
_FEW = 200  # nodes in the doubtful steps and their parents, which merit more than the least effort


def earliest_flaw(proof: Proof, notes: list[str]) -> ProofStep:
    """A step comes after its parents, and otherwise in the file's order."""
    try:
        return _earliest(proof)
    except (MemoryError, RecursionError):
        pass
    except Exception as error:  # a bug here must not cost the verdict
        notes.append(f"internal error in the hints: {type(error).__name__}: {error}")
    return proof.flawed[0]


def _earliest(proof: Proof) -> ProofStep:
    first = _first(proof, proof.flawed)
    if proof.settings.all_flaws or len(proof.lines) > _MOST_STEPS or first not in proof.ordered:
        return first
    if first.cause and first.cause.code == "non_theorem":  # every step has been tried
        return first
    behind = set(ancestors(proof, first))
    doubtful = [
        step
        for step in behind.union(proof.ordered[: proof.ordered.index(first)])
        if step.outcome not in (ACCEPTED, UNDECIDED)
        if not step.is_excused or (step.source.origin == LEAF and step in behind)
    ]
    around = [*doubtful, *[parent for step in doubtful for parent in cited_steps(proof, step)]]
    effort = int(len(subnodes(step.formula for step in around)) <= _FEW)
    doubtful = [step for step in doubtful if step.is_excused or not _has_had(step, effort)]
    return _look_again(proof, first, doubtful, effort) if doubtful else first


def _has_had(step: ProofStep, effort: int) -> bool:
    return any(goal.effort >= effort for route in step.routes for goal in route.goals())


def _first(proof: Proof, flawed: Collection[ProofStep]) -> ProofStep:
    places = {step: place for place, step in enumerate(proof.ordered)} if len(flawed) > 1 else {}
    return min(flawed, key=lambda step: places.get(step, -1))  # a declaration precedes all


def _look_again(
    proof: Proof, first: ProofStep, doubtful: list[ProofStep], effort: int
) -> ProofStep:
    """The check broke off anywhere, so it is begun anew, and searches only the doubtful steps."""
    from proofguard.checking.answer.brief import BriefSearch, brief_settings

    brief = brief_settings(proof.settings, _SECONDS)
    brief.all_flaws = True
    passed_over = {FALSE, *[s.formula for s in proof.steps]} - {s.formula for s in doubtful}
    try:
        statements = [step.written for step in proof.lines]
        second = check(statements, proof.problem, brief, BriefSearch(effort, passed_over)).proof
    except InputError:  # in a step that the check had not come to
        return first
    twins = dict(zip(second.lines, proof.lines))
    flawed = [s for s in second.flawed if s in twins and s.cause and s.cause.code != "non_theorem"]
    earliest = _first(second, [*flawed, second.lines[proof.lines.index(first)]])
    for step in [*filter(is_invented, ancestors(second, earliest)), earliest]:
        twin = twins[step]
        if twin is not first:
            twin.outcome, twin.cause, twin.method = step.outcome, step.cause, step.method
            twin.goal = step.goal
            twin.reread(step.statement)
            proof.flawed += [twin] * (step.outcome == FLAWED)
    return twins[earliest]
