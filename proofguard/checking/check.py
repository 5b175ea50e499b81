"""The way of a proof: the graph and the format, then a plan for each step, its goals, a verdict."""

from __future__ import annotations

from proofguard.checking.assembly import assemble
from proofguard.checking.derived import plan_derived, silent_rules
from proofguard.checking.graph import check_graph
from proofguard.checking.leaves import Leaves
from proofguard.checking.plain import put_off_plain
from proofguard.checking.proof import FirstFlawError, Proof
from proofguard.checking.schedule import Scheduler
from proofguard.checking.sources import DERIVED, INTRODUCED, LEAF
from proofguard.checking.steps import ACCEPTED, FLAWED
from proofguard.dialects import BRANCH, CASE, SUBGOAL
from proover import BINDERS, FALSE, FUN, PRED, InputError, OutOfTimeError, is_higher_order, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Settings
    from proofguard.checking.steps import ProofStep
    from proofguard.search import Finder
    from proover import Fact, Problem, Statement

GOOD, BAD, UNKNOWN, TIMEOUT = "good", "bad", "undecided", "timeout"


class Checked:
    """A verdict on a proof. `culprit` is the step that it names; BAD without one lacks $false."""

    def __init__(
        self,
        verdict: str,
        proof: Proof,
        culprit: ProofStep | None = None,
        refutation: Fact | None = None,
    ) -> None:
        self.verdict, self.proof, self.culprit = verdict, proof, culprit
        self.refutation = refutation  # what the kernel has certified, if the verdict is GOOD


def check(
    statements: Sequence[Statement], problem: Problem, settings: Settings, finder: Finder
) -> Checked:
    for statement in statements:
        if statement.language == "include":
            raise InputError(f"{statement.file}:{statement.line}: only a problem may include files")
    checked = _check(Proof(statements, problem, settings), finder)
    if not checked.proof.has_guessed or checked.verdict in (GOOD, TIMEOUT):
        return checked
    # A proof that holds as printed is accepted, and it is only flawed if it is in both readings.
    printed = _check(Proof(statements, problem, settings, may_guess=False), finder)
    is_better = printed.verdict == GOOD or (checked.verdict == BAD and printed.verdict != BAD)
    return printed if is_better else checked


def _check(proof: Proof, finder: Finder) -> Checked:
    settings = proof.settings
    leaves = Leaves(proof)
    scheduler = Scheduler(proof, leaves, finder)
    endings: list[ProofStep] | None = None
    out_of_time = False
    try:
        endings = _plan(proof, leaves)
        if endings or settings.all_flaws or settings.is_derivation:
            scheduler.decide()
    except FirstFlawError:
        pass
    except OutOfTimeError:
        out_of_time = True
    if settings.all_flaws or not proof.flawed:
        scheduler.give_up(out_of_time)
    _pass_on_join(proof)
    if proof.flawed or (endings == [] and not settings.is_derivation):
        return Checked(BAD, proof, proof.flawed[0] if proof.flawed else None)
    unsettled = [step for step in proof.steps if step.outcome != ACCEPTED]
    if endings is not None and not unsettled:
        closed = [step for step in endings if not step.assumptions]
        ending = proof.ending = proof.join or (closed[-1] if closed else None)
        return Checked(GOOD, proof, None, assemble(proof, ending))
    # With E out of reach, that is the news, and not the time that the search then took.
    verdict = TIMEOUT if out_of_time and not scheduler.no_e else UNKNOWN
    return Checked(verdict, proof, unsettled[0] if unsettled else None)


def _plan(proof: Proof, leaves: Leaves) -> list[ProofStep]:
    """Applies the rules to each step, and gives it routes. Returns the steps that are $false."""
    proof.consult_dialects("reread_parsed")
    if proof.problem.signature and _is_higher_order(proof):
        from proofguard.checking.higher import declarations

        declarations.give_sorts(proof)
    elif proof.problem.signature:
        from proofguard.checking.typed_declarations import give_sorts

        give_sorts(proof)
    check_graph(proof)
    sources = {step.source for step in proof.steps}
    if proof.certificate:
        proof.apply(lambda step: _check_format(proof, step), proof.steps)
    else:
        proof.consult_dialects("reread")
    if proof.settings.strict and not proof.certificate:
        for step in proof.steps:
            step.caveat = silent_rules("types")
    proof.apply(leaves.plan, [step for step in proof.ordered if step.source.origin == LEAF])
    has_cases = "assumption" in proof.rules or any(
        s.kind in (BRANCH, CASE, SUBGOAL) for s in sources
    )
    if has_cases:
        from proofguard.checking import cases

        cases.trace_assumptions(proof)
    if any(source.origin == INTRODUCED for source in sources):
        from proofguard.checking.introduced import plan_introduced

        plan_introduced(proof)
    derived = [step for step in proof.ordered if step.source.origin == DERIVED]
    proof.apply(lambda step: plan_derived(proof, step), put_off_plain(proof, derived))
    if is_higher_order(proof.signature):
        from proofguard.checking.higher.planning import anticipate

        anticipate(proof, derived)
    endings = [
        step for step in proof.steps if step.formula is FALSE and not step.imports_conjecture
    ]
    if not endings or has_cases:
        endings = [step for step in proof.steps if _is_plainly_false(step)]
    if all(step.assumptions for step in endings) and proof.settings.is_derivation:
        proof.claims_false = False
    elif endings and all(step.assumptions for step in endings):
        cases.plan_join(proof, endings)
    return endings


def _is_higher_order(proof: Proof) -> bool:
    statements = [line.statement for line in proof.lines]
    return is_higher_order(proof.signature) or any(
        each.language == "thf" or "#" in each.tokens for each in statements
    )


def _is_plainly_false(step: ProofStep) -> bool:
    """As ~ $true or $false | $false is. That p & ~ p is false takes a step."""
    if step.imports_conjecture or normal(step.formula) is not FALSE:
        return False
    waiting = [step.formula]
    for node in waiting:
        if node.kind in (FUN, PRED):
            return False
        waiting += node.args[:1] if node.kind in BINDERS else node.args  # a sort is no atom
    return True


def _check_format(proof: Proof, step: ProofStep) -> None:
    gap = proof.certificate.check_step(step.statement) if proof.certificate else ""
    if gap:
        step.caveat = silent_rules(gap)


def _pass_on_join(proof: Proof) -> None:
    """No line of the proof joins its cases, so the open case, or the last $false, answers."""
    join = proof.join
    if join and join.outcome != ACCEPTED:
        last = next(step for step in proof.steps if step.written is join.written)
        if join.cause and join.cause.code in ("open_assumption", "non_theorem"):
            last = proof.answers_for_join or last
        if last.outcome != FLAWED and (last.outcome == ACCEPTED or join.outcome == FLAWED):
            last.outcome, last.cause, last.method = join.outcome, join.cause, join.method
            last.goal = join.goal
        proof.flawed = [last if step is join else step for step in proof.flawed]
