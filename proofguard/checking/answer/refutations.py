"""Has a refutation or a derivation checked as the request says, and words the outcome."""

from __future__ import annotations

import os
from time import monotonic

from proofguard.checking import check
from proofguard.checking.assembly import established
from proofguard.checking.proof import Settings
from proofguard.reading.formats import DERIVATION
from proofguard.reading.inputs import Inputs
from proofguard.reading.layouts import TITLES
from proofguard.reading.locate import PACKED, base_name
from proofguard.result.outcome import (
    BAD,
    GOOD,
    TIMEOUT,
    UNDECIDED,
    Outcome,
)
from proofguard.runtime import cores
from proofguard.search.methods import Search
from proover import Problem, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof
    from proofguard.formats.reduction import Reduction
    from proofguard.request import Request
    from proofguard.result.outcome import Record


_EXIT_CODES = {check.GOOD: GOOD, check.BAD: BAD, check.UNKNOWN: UNDECIDED, check.TIMEOUT: TIMEOUT}
_TOO_LATE = "used_axioms may name axioms that are only cited: the time was too short to tell"


def judge_refutation(
    request: Request,
    steps: list[Statement],
    problem: Problem,
    header: str | None,
    inputs: Inputs,
    deadline: float,
) -> Outcome:
    is_strict = request.profile == "strict" or (request.profile != "sound" and bool(header))
    settings = _settings(request, deadline)
    settings.is_derivation = request.claim == DERIVATION
    reduction = reason = None
    if inputs.layout:
        from proofguard.checking.answer import reduced

        reduction = reduced.reduction_of(inputs, steps, problem)
        checked, reason, search = reduced.check_reduced(reduction, settings)
    else:
        if is_strict:
            settings.strict = True
            settings.file_names = _file_names(request, problem, header, inputs.problem_path)
        search = Search()
        checked = check.check(steps, problem, settings, search)
    if checked.verdict == check.GOOD and not checked.refutation:
        from proofguard.checking.answer.derivations import concluded

        checked = concluded(checked, search)
    if request.max_step_size is not None:
        from proofguard.checking.answer.step_size import within_limit

        checked = within_limit(checked, request.max_step_size)
    if reduction and is_strict and checked.verdict == check.GOOD:
        checked = check.Checked(check.UNKNOWN, checked.proof)
        reason = reduced.strict_is_silent(reduction, inputs.name)
    is_unfinished = False
    if checked.verdict in (check.BAD, check.UNKNOWN) and not reason:
        reason, is_unfinished = _reason(request, checked, inputs.name, search.failures)
    outcome = Outcome(request, _EXIT_CODES[checked.verdict], reason)
    outcome.is_unfinished = is_unfinished
    outcome.profile, outcome.claim = "strict" if is_strict else "sound", inputs.claim
    outcome.notes = [*checked.proof.notes, *search.failures]
    proof = checked.proof
    if checked.refutation:
        outcome.established = established(proof.problem, checked.refutation)
        outcome.used_axioms = lambda: _used_axioms(proof, outcome.notes)
    if checked.verdict == check.GOOD:
        outcome.exports = lambda: _exports(request, checked, header, inputs, outcome.notes)
    if outcome.established == "ContradictoryAxioms":
        outcome.notes.append("the conjecture went unused: the axioms contradict each other")
    outcome.steps = lambda: _step_records(proof, reduction, True, outcome.notes)
    outcome.outline = lambda: _step_records(proof, reduction, False, outcome.notes)
    outcome.structure = reduction.structure if reduction else outcome.structure
    outcome.eprover_version = lambda: _eprover_version(settings.eprover)
    return outcome


def _settings(request: Request, deadline: float) -> Settings:
    is_limited = request.max_step_size is not None  # E would leave no evidence to measure
    asks_e = request.backend != "replay" and not is_limited
    return Settings(
        eprover=(os.environ.get("ATP_EPROVER_BIN") or "eprover") if asks_e else None,
        replays=request.backend != "e" or is_limited,
        jobs=request.jobs or cores(),
        all_flaws=request.all_flaws,
        keep_evidence=request.wants_record or bool(request.exports) or is_limited,
        max_step_size=request.max_step_size,
        deadline=deadline,
    )


def _reason(
    request: Request, checked: check.Checked, name: str, notes: list[str]
) -> tuple[str, bool]:
    """With whether the lack of $false is all that was found."""
    from proofguard.explain.reasons import reason_of

    if checked.proof.flawed:
        from proofguard.checking.answer.earliest import earliest_flaw

        checked.culprit = earliest_flaw(checked.proof, notes)
    reason = reason_of(checked, name, notes)
    if checked.verdict == check.BAD and not checked.culprit:
        from proofguard.checking.answer.derivations import on_the_steps

        words, has_flaw = on_the_steps(checked)
        return reason + words, not has_flaw
    cause = checked.culprit.cause if checked.culprit else None
    if cause and cause.terms.get("strict_only") and request.profile != "strict":
        from proofguard.checking.second_opinion import second_opinion

        reason += second_opinion(checked, Search())
    return reason, False


def _file_names(
    request: Request, problem: Problem, header: str | None, path: str
) -> set[str] | None:
    """What a certificate's leaves may call their file; None if the problem has no name at all."""
    if not header and (
        path == "<problem>" or (request.problem_text is None and not os.path.isfile(path))
    ):
        return None
    paths = [header or path, path, *problem.files, *{each.file for each in problem.formulas}]
    names = set(map(base_name, paths))
    return names | {name.rpartition(".")[0] for name in names if name.endswith(PACKED)}


def _step_records(
    proof: Proof, reduction: Reduction | None, in_full: bool, notes: list[str]
) -> list[Record]:
    from proofguard.explain.step_records import step_records

    records = step_records(proof, in_full, notes)
    if reduction:
        from proofguard.checking.answer.reduced import written_records

        return written_records(reduction, records, in_full)
    return records


def _used_axioms(proof: Proof, notes: list[str]) -> list[str]:
    from proofguard.explain.usage import Usage

    now = monotonic()  # the steps must still be listed within the time limit
    usage = Usage(proof, now + (proof.settings.deadline - now) / 3)
    names = usage.axioms()
    if usage.needs.is_late and _TOO_LATE not in notes:
        notes.append(_TOO_LATE)
    return names


def _exports(
    request: Request, checked: check.Checked, header: str | None, inputs: Inputs, notes: list[str]
) -> dict[str, str]:
    texts: dict[str, str] = {}
    if not checked.refutation:
        if not {"trim", "certificate", "lean"}.isdisjoint(request.exports):
            notes.append("nothing is exported: the derivation establishes nothing of its problem")
        return texts
    if "trim" in request.exports and inputs.layout:
        notes.append(f"a proof that is written as {TITLES[inputs.layout]} cannot be trimmed")
    elif "trim" in request.exports:
        from proofguard.checking.answer.trim import trimmed_proof

        text = trimmed_proof(checked.proof, inputs.text, header, notes)
        if text:
            texts["trim"] = text
    if not {"certificate", "lean"}.isdisjoint(request.exports):
        from proofguard.export import write_out

        texts.update(write_out(checked, request.exports, inputs.problem_path, notes))
    return texts


def _eprover_version(eprover: str | None) -> str | None:
    from proofguard.explain.e_version import eprover_version

    return eprover_version(eprover, os.environ.get("PATH")) if eprover else None
