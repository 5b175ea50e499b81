"""Steps that need not reach $false: what they establish, and a brief check of them."""

from __future__ import annotations

from time import monotonic

from proofguard.checking import check
from proofguard.checking.answer.brief import BriefSearch, brief_settings
from proofguard.checking.assembly import assemble, rests_on_negation
from proofguard.checking.sources import DERIVED, Source
from proofguard.checking.steps import CONSEQUENCE, ProofStep, Route
from proofguard.reading.mistakes import refuting
from proofguard.search.methods import Search
from proover import FALSE, Evidence, Flaw, InputError, negate, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Settings
    from proofguard.search import Finder
    from proover import Fact, Problem, Statement

_SECONDS = 1.0
_LAST_BRIEF_EFFORT = 1


def concluded(checked: check.Checked, finder: Finder) -> check.Checked:
    """A good derivation with no refutation of its own, with one if the kernel can certify one."""
    proof = checked.proof
    conjecture = negate(normal(proof.problem.negation))
    innocent: set[Fact] = set()
    for step in proof.ordered if proof.problem.conjectures else ():
        fact = step.fact
        is_goal = step.source.origin == DERIVED and normal(step.formula) is conjecture
        if is_goal and fact and not fact.assumptions and not rests_on_negation(fact, innocent):
            parents = step, proof.negation
            clash = proof.kernel.consequence([each.formula for each in parents], FALSE, Evidence())
            end = proof.join = proof.ending = ProofStep(step.statement, Source(()))
            end.source.origin, end.formula = CONSEQUENCE, FALSE
            proof.accept(end, Route(CONSEQUENCE, parents, [clash], Flaw("undecided", "")))
            return check.Checked(check.GOOD, proof, None, assemble(proof, end))
    written = [step.written for step in proof.lines]
    if refuting(written):  # each $false is under assumptions, and they may cover every case
        settings = proof.settings.copy()
        settings.is_derivation = False
        settings.deadline = (monotonic() + settings.deadline) / 2
        joined = check.check(written, proof.problem, settings, finder)
        return joined if joined.verdict == check.GOOD else checked
    return checked


def brief_check(steps: Sequence[Statement], problem: Problem, settings: Settings) -> check.Checked:
    """Of the steps of an answer that is bad whatever comes of them."""
    if settings.all_flaws:
        brief, search = settings.copy(), Search()
    else:
        brief, search = brief_settings(settings, _SECONDS), BriefSearch(_LAST_BRIEF_EFFORT)
    brief.is_derivation = True
    return check.check(steps, problem, brief, search)


def on_the_steps(checked: check.Checked) -> tuple[str, bool]:
    """Words to add to the reason that no step is $false, and whether a step is wrong too."""
    proof = checked.proof
    try:
        brief = brief_check([step.written for step in proof.lines], proof.problem, proof.settings)
    except InputError:
        return "", False
    if brief.verdict == check.GOOD:
        return "; its steps are right, and --claim derivation accepts them", False
    name = brief.culprit.name[:60] if brief.culprit else ""
    if brief.verdict == check.BAD:
        return f"; step {name} is wrong too, as --claim derivation shows", True
    return "; a brief check finds no wrong step, and --claim derivation checks them in full", False
