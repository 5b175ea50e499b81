"""Assumptions: which steps are ones, where they are discharged, and how open cases are joined."""

from __future__ import annotations

from itertools import chain

from proofguard.checking.alternatives import keep_sources
from proofguard.checking.graph import cited_steps
from proofguard.checking.open_cases import answerable
from proofguard.checking.sources import DERIVED, INTRODUCED, Source, alternatives
from proofguard.checking.splits import cases_among
from proofguard.checking.steps import ASSUMPTION, CONSEQUENCE, Discharged, ProofStep, Route
from proofguard.dialects import BRANCH, CASE, DENIAL, SUBGOAL
from proover import FALSE, IMPLIES, Flaw, cited_names, conjunction, make, negate, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import Parent
    from proover import Note

_NOT_ITS_NEGATION = Flaw("undecided", "is not established: it is not its subgoal's negation")
_NO_PART = Flaw("not_consequence", "is no part of the conjecture")
_UNFAILING = Flaw("open_assumption", "is an assumption")


def _is_branch(step: ProofStep) -> bool:
    source = step.source
    if source.kind == CASE:
        return not source.claims_consequence
    return source.kind == BRANCH and any(note[0] == source.rule for note in source.notes)


def _is_subgoal(proof: Proof, step: ProofStep) -> bool:
    """A part of the conjecture, whose negation is then refuted."""
    if step.source.kind != SUBGOAL or len(step.statement.parents) != 1:
        return False
    name = step.statement.parents[0]
    if name in proof.named:
        steps = proof.namesakes.get(name, [proof.named[name]])
        return any(each.imports_conjecture or each.may_be_conjecture for each in steps)
    return any(each.is_conjecture for each in proof.problem.named.get(name, ()))


def _noted_discharges(proof: Proof, notes: Sequence[Note]) -> list[ProofStep]:
    """By RULE(discharge, [names]), or by the older discharge(RULE, [names])."""
    notes = [n for n in notes if len(n) == 3 and "discharge" in (n[0], n[1][0])]
    names = [name[0] for note in notes if note[2][0] == "[" for name in note[2][1:]]
    return [proof.named[name] for name in names if name in proof.named]


def _closed_branch(step: ProofStep, parents: Sequence[ProofStep]) -> list[ProofStep]:
    """A refuted branch is negated by a step that cites the $false and the branch."""
    refuted = [each for each in parents if normal(each.formula) is FALSE]
    return (
        [each for each in parents if each in each.assumptions]
        if refuted and _is_branch(step) and step.source.kind == BRANCH
        else []
    )


def trace_assumptions(proof: Proof) -> None:
    """Work out which assumptions each step rests on. No `assumptions(...)` note is believed."""
    _trace(proof, narrows=False)
    if any(step.others and step.assumptions for step in proof.steps) and all(
        step.assumptions for step in proof.steps if normal(step.formula) is FALSE
    ):
        _trace(proof, narrows=True)


def _prefer_fewest_assumptions(proof: Proof, step: ProofStep) -> None:
    """Of alternative sources, one that rests on an assumption must not hide one that does not."""
    notes = alternatives(step.statement.source)
    cited = [filter(None, map(proof.named.get, cited_names(note))) for note in notes]
    assumed = [{each for parent in parents for each in parent.assumptions} for parents in cited]
    kept = [note for note, each in zip(notes, assumed) if each == min(assumed, key=len)]
    if len(kept) < len(notes) and all(Source(note).origin == DERIVED for note in kept):
        keep_sources(step, kept)
        step.excuse("only its sources with the fewest assumptions were tried")


def _true_cases(proof: Proof) -> set[ProofStep]:
    splits: dict[tuple[str, ...], list[ProofStep]] = {}
    for step in filter(_is_branch, proof.steps):
        splits.setdefault(step.statement.parents, []).append(step)
    cases = set()
    for names, steps in splits.items():
        wholes = [parent.formula for parent in cited_steps(proof, steps[0])]
        given = [
            each for n in names if n not in proof.named for each in proof.problem.named.get(n, ())
        ]
        wholes += [each.formula for each in given]
        found = cases_among([step.formula for step in steps], wholes)
        cases.update([step for step in steps if step.formula in found])
    return cases


def _assume(proof: Proof, step: ProofStep) -> None:
    route = Route(ASSUMPTION, [], [proof.kernel.assume(step.formula)], _UNFAILING)
    if not _is_subgoal(proof, step):
        return proof.accept(step, route)
    route.checks = [proof.goal([negate(proof.negation.formula)], step.formula)]
    route.refutation, step.routes = _NO_PART, [route]
    step.excuse("a subgoal claims no consequence")


def _trace(proof: Proof, narrows: bool) -> None:
    cases = _true_cases(proof)
    for step in proof.ordered:
        if narrows and step.others:
            _prefer_fewest_assumptions(proof, step)
        source, parents = step.source, cited_steps(proof, step)
        closed = _closed_branch(step, parents)
        if not source.claims_consequence and (
            (source.origin == INTRODUCED and source.rule == "assumption")
            or (step in cases and not closed)
            or _is_subgoal(proof, step)
            or (source.kind == DENIAL and [_is_subgoal(proof, p) for p in parents] == [True])
        ):
            step.assumptions = (step,)
            if source.kind == DENIAL and normal(negate(parents[0].formula)) is not normal(
                step.formula
            ):
                step.caveat = _NOT_ITS_NEGATION
            if not step.cause:
                _assume(proof, step)
            continue
        inner = _noted_discharges(proof, source.inner_notes)
        closed += _noted_discharges(proof, source.notes) + inner
        step.discharges = tuple(dict.fromkeys(closed))
        # A nested inference discharges for its own parents only, and here it is read as for all.
        if any(sum(a in p.assumptions for p in parents) > 1 for a in inner):
            step.excuse("it discharges an assumption for only some of its parents")
        step.assumptions = _left_open(parents, step.discharges)


def _left_open(parents: Sequence[ProofStep], closed: Sequence[ProofStep]) -> tuple[ProofStep, ...]:
    resting = sorted(filter(None, [parent.assumptions for parent in parents]), key=len)
    if len(resting) < 2 and not closed:
        return resting[0] if resting else ()
    if len(resting) == 2 and len(resting[0]) == 1 and not closed:  # as in a long chain of cases
        return resting[1] if resting[0][0] in resting[1] else resting[1] + resting[0]
    inherited = dict.fromkeys(chain.from_iterable([parent.assumptions for parent in parents]))
    for each in closed:
        inherited.pop(each, None)
    return tuple(inherited)


def plan_join(proof: Proof, endings: Sequence[ProofStep]) -> None:
    """Where each $false rests on assumptions, the cases that they refute must be all there are."""
    assumed = dict.fromkeys(each for step in endings for each in step.assumptions)
    branches = [step for step in proof.ordered if _is_branch(step) and step in step.assumptions]
    split = dict.fromkeys(parent for step in branches for parent in cited_steps(proof, step))
    parents: list[Parent] = [
        _closed(step) for step in (*endings, *split) if not step.imports_conjecture
    ]
    named = [n for step in branches for n in step.statement.parents if n not in proof.named]
    givens = [proof.given(each) for name in named for each in proof.problem.named.get(name, ())]
    parents += [given for given in dict.fromkeys(givens) if given.is_usable]
    if any(step.source.kind in (SUBGOAL, DENIAL) for step in assumed):
        parents.append(proof.negation)
    last = endings[-1]
    names = ", ".join(each.name for each in last.assumptions[:5])
    message = f"is $false only under the open assumption {names}"
    if len(endings) > 1 or branches or proof.negation in parents:
        message += ", and the refuted cases do not cover every case"
    proof.answers_for_join, message = answerable(proof, endings) or (None, message)
    join = proof.join = ProofStep(last.statement, Source(()))
    join.source.origin, join.formula, join.written = CONSEQUENCE, FALSE, last.written
    goal = proof.goal([parent.formula for parent in parents], FALSE)
    join.routes = [Route(CONSEQUENCE, parents, [goal], Flaw("open_assumption", message))]
    if any(map(_notes_fewer_assumptions, proof.steps)):
        join.excuse("an assumption may be discharged in a way that we do not know")


def _closed(step: ProofStep) -> Parent:
    assumptions = tuple([each.formula for each in step.assumptions])
    formula = make(IMPLIES, None, (conjunction(assumptions), step.formula))
    return Discharged(step, assumptions, formula) if assumptions else step


def _notes_fewer_assumptions(step: ProofStep) -> bool:
    """Then its prover may have discharged one in a way that we do not know."""
    notes = [note[1] for note in step.source.notes if note[0] == "assumptions" and len(note) == 2]
    return any(
        {each.name for each in step.assumptions} - {n[0] for n in note[1:]} for note in notes
    )
