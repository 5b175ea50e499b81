"""Has a refutation checked as the request says, and words the outcome."""

from __future__ import annotations

import os
from time import monotonic

from proofguard.checking import check
from proofguard.checking.answer.established import established
from proofguard.checking.proof import Settings
from proofguard.reading.inputs import Inputs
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
    is_strict = request.profile == "strict" or (request.profile == "auto" and bool(header))
    is_limited = request.max_step_size is not None  # E would leave no evidence to measure
    asks_e = request.backend != "replay" and not is_limited
    eprover = (os.environ.get("ATP_EPROVER_BIN") or "eprover") if asks_e else None
    settings = Settings(
        strict=is_strict,
        eprover=eprover,
        replays=request.backend != "e" or is_limited,
        jobs=request.jobs or cores(),
        saves_cpu=request.saves_cpu,
        all_flaws=request.all_flaws,
        keep_evidence=request.wants_record or bool(request.exports) or is_limited,
        max_step_size=request.max_step_size,
        file_names=_file_names(request, problem, header, inputs.problem_path)
        if is_strict
        else None,
        deadline=deadline,
    )
    search = Search()
    checked = check.check(steps, problem, settings, search)
    if request.max_step_size is not None:
        from proofguard.checking.answer.step_size import within_limit

        checked = within_limit(checked, request.max_step_size)
    reason = None
    if checked.verdict in (check.BAD, check.UNKNOWN):
        from proofguard.explain.reasons import reason_of

        if checked.proof.flawed:
            from proofguard.checking.answer.earliest import earliest_flaw

            checked.culprit = earliest_flaw(checked.proof, search.failures)
        reason = reason_of(checked, inputs.name, search.failures)
        if is_strict and request.profile == "auto":
            from proofguard.checking.second_opinion import second_opinion

            reason += second_opinion(checked, Search())
    outcome = Outcome(request, _EXIT_CODES[checked.verdict], reason)
    outcome.profile, outcome.claim = "strict" if is_strict else "sound", "refutation"
    outcome.notes = [*checked.proof.notes, *search.failures]
    proof = checked.proof
    if checked.refutation:
        outcome.established = established(proof.problem, checked.refutation)
        outcome.used_axioms = lambda: _used_axioms(proof, outcome.notes)
        outcome.exports = lambda: _exports(request, checked, header, inputs, outcome.notes)
    if outcome.established == "ContradictoryAxioms":
        outcome.notes.append("the conjecture went unused: the axioms contradict each other")
    outcome.steps = lambda: _step_records(proof, True, outcome.notes)
    outcome.outline = lambda: _step_records(proof, False, outcome.notes)
    outcome.eprover_version = lambda: _eprover_version(eprover)
    return outcome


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


def _step_records(proof: Proof, in_full: bool, notes: list[str]) -> list[Record]:
    from proofguard.explain.step_records import step_records

    return step_records(proof, in_full, notes)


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
    texts = {}
    if "trim" in request.exports:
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
