"""Checks the model in a prover's output."""

from __future__ import annotations

from proofguard.models import accept
from proofguard.models.description import read_structure
from proofguard.models.errors import ContradictionError, DescriptionError
from proofguard.models.exports import exports
from proofguard.models.tables import Structure, needs_theory
from proofguard.result.outcome import BAD, GOOD, TIMEOUT, UNDECIDED, Outcome
from proover import OutOfTimeError, Problem, Statement, overlooked_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.request import Request
    from proofguard.result.outcome import Record


def judge_model(
    request: Request, statements: list[Statement], problem: Problem, deadline: float
) -> Outcome:
    try:
        structure = read_structure(statements, problem, deadline)
        outcome = judge_structure(request, structure, problem, deadline)
    except DescriptionError as error:
        is_bad = isinstance(error, ContradictionError)
        reason = f"the model contradicts itself: {error}" if is_bad else f"the model {error}"
        if error.statement:
            reason += f" ({error.statement.name} at {error.statement.file}:{error.statement.line})"
        outcome = Outcome(request, BAD if is_bad else UNDECIDED, reason)
    except OutOfTimeError:
        outcome = Outcome(request, TIMEOUT)
    outcome.claim = "model"
    return outcome


def judge_structure(
    request: Request, structure: Structure, problem: Problem, deadline: float
) -> Outcome:
    status, reason, exit_code = None, None, UNDECIDED
    completion = None
    try:
        status = accept.established(structure.model(), problem, deadline)
        if not status:
            word = overlooked_word(accept.question_of(problem))
            if word:
                raise needs_theory(word)
            from proofguard.models.findings import examine

            completion, exit_code, reason = examine(structure, problem, deadline)
        if completion is not None:  # every completion works, and the engine must confirm one
            status = accept.established(structure.model(completion), problem, deadline)
    except OutOfTimeError:
        exit_code, reason = TIMEOUT, None
    outcome = Outcome(request, GOOD) if status else Outcome(request, exit_code, reason)
    outcome.established = status
    outcome.model = lambda: _record(structure, problem, outcome.exit_code, deadline)
    if status:
        outcome.exports = lambda: exports(request, structure, problem, completion, outcome.notes)
    return outcome


def _record(structure: Structure, problem: Problem, exit_code: int, deadline: float) -> Record:
    from proofguard.models.record import model_record

    return model_record(structure, problem, exit_code, deadline)
