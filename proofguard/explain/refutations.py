"""Has a refutation checked as the request says, and words the outcome."""

from __future__ import annotations

import os

from proofguard.driver import check
from proofguard.driver.proof import Settings
from proofguard.explain.usage import established
from proofguard.reading.inputs import Inputs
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
    from proofguard.driver.proof import Proof
    from proofguard.request import Request
    from proofguard.result.outcome import Record


_EXIT_CODES = {check.GOOD: GOOD, check.BAD: BAD, check.UNKNOWN: UNDECIDED, check.TIMEOUT: TIMEOUT}


def judge_refutation(
    request: Request,
    steps: list[Statement],
    problem: Problem,
    header: str | None,
    inputs: Inputs,
    deadline: float,
) -> Outcome:
    is_strict = request.profile == "strict" or (request.profile == "auto" and bool(header))
    eprover = (
        None if request.backend == "replay" else os.environ.get("ATP_EPROVER_BIN") or "eprover"
    )
    settings = Settings(
        strict=is_strict,
        eprover=eprover,
        replays=request.backend != "e",
        jobs=request.jobs or cores(),
        all_flaws=request.all_flaws,
        max_step_size=request.max_step_size,
        file_names=_file_names(request, problem, header, inputs.problem_path)
        if is_strict
        else None,
        deadline=deadline,
    )
    search = Search()
    checked = check.check(steps, problem, settings, search)
    reason = None
    if checked.verdict in (check.BAD, check.UNKNOWN):
        from proofguard.explain.wording import reason_of

        reason = reason_of(checked, inputs.name)
    outcome = Outcome(request, _EXIT_CODES[checked.verdict], reason)
    outcome.profile, outcome.claim = "strict" if is_strict else "sound", "refutation"
    outcome.notes = search.failures
    proof = checked.proof
    if proof.ending:
        outcome.established = established(proof, proof.ending)
    if outcome.established == "ContradictoryAxioms":
        outcome.notes.append("the conjecture went unused: the axioms contradict each other")
    outcome.steps = lambda: _step_records(proof, in_full=True)
    outcome.outline = lambda: _step_records(proof, in_full=False)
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
    names = {each.replace("\\", "/").rpartition("/")[2] for each in paths}
    return names | {name[: -len(".gz")] for name in names if name.endswith(".gz")}


def _step_records(proof: Proof, in_full: bool) -> list[Record]:
    from proofguard.explain.step_records import step_records

    return step_records(proof, in_full)


def _eprover_version(eprover: str | None) -> str | None:
    from proofguard.explain.e_version import eprover_version

    return eprover_version(eprover, os.environ.get("PATH")) if eprover else None
