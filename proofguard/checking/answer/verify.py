"""Checks one proof, of either format, in this process."""

from __future__ import annotations

import os
from functools import partial
from time import monotonic

from proofguard.reading.extract import UnsupportedFormat, answer_kind
from proofguard.reading.files import decode, plain, read_text
from proofguard.reading.formats import has_tstp
from proofguard.reading.inputs import Inputs, Library, ProblemError
from proofguard.reading.mistakes import BinaryError, require_no_tar
from proofguard.result.claims import Claims
from proofguard.result.outcome import (
    ANSWER,
    CHECKER,
    OUT_OF_MEMORY,
    PROBLEM,
    UNDECIDED,
    UNREADABLE,
    Outcome,
)
from proofguard.runtime import without_collecting
from proover import InputError

__all__ = ["Library", "verify", "verify_fitch"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.request import Request
    from proover import Problem, Statement


def verify(request: Request, deadline: float, library: Library | None = None) -> Outcome:
    """Never raises. The deadline is not watched while a file is parsed."""
    claims = Claims()
    outcome = _guarded(request, lambda: _verify(request, deadline, library or Library(), claims))
    return claims.judge(outcome)


def verify_fitch(request: Request, deadline: float) -> Outcome:
    """Like `verify`, for a proof that is known to be natural deduction. Safe in any thread."""
    outcome = _guarded(request, lambda: _judge_fitch(request, *_texts(request), deadline))
    return Claims().judge(outcome)


def _guarded(request: Request, work: Callable[[], Outcome]) -> Outcome:
    start = monotonic()
    try:
        outcome = work()
    except UnsupportedFormat as error:
        outcome = Outcome(request, UNDECIDED, str(error), ANSWER)
    except InputError as error:
        from proofguard.explain.wording import error_text

        fault = PROBLEM if isinstance(error, ProblemError) else ANSWER
        outcome = Outcome(request, UNREADABLE, error_text(error), fault)
    except MemoryError:
        outcome = Outcome(request, UNREADABLE, OUT_OF_MEMORY, CHECKER)
    except RecursionError:
        outcome = Outcome(
            request, UNREADABLE, "a formula or a chain of includes is nested too deep", CHECKER
        )
    except Exception as error:
        detail = "" if request.opaque else f": {error}"
        outcome = Outcome(request, UNDECIDED, f"internal error: {type(error).__name__}{detail}")
    given = [(request.proof, request.proof_text), (request.problem, request.problem_text)]
    paths = [path for path, text in given if path and path != "-" and text is None]
    outcome.files = list(dict.fromkeys(map(_real_path, [*paths, *outcome.files])))
    outcome.seconds["total"] = monotonic() - start
    return outcome


def _real_path(path: str) -> str:
    try:
        return os.path.realpath(path)
    except (OSError, ValueError):  # the working directory is gone, or the path holds a NUL
        return path


def _texts(request: Request) -> tuple[str, str | None]:
    def text_of(path: str, given: str | bytes | None, is_problem: bool = False) -> str:
        if given is None:
            text = read_text(path, streams=True, is_problem=is_problem)
        elif isinstance(given, bytes):
            text = decode(given, path, is_problem)
        else:
            text = plain(given, path, is_problem)
        require_no_tar(text, path)
        return text

    if request.problem is None and request.problem_text is None:
        return text_of(request.proof, request.proof_text), None
    try:
        problem = text_of(request.problem or "", request.problem_text, is_problem=True)
    except InputError as error:
        raise ProblemError(error) from None
    return text_of(request.proof, request.proof_text), problem


def _judge_fitch(request: Request, proof: str, task: str | None, deadline: float) -> Outcome:
    from proofguard.fitch.judge import judge

    return judge(request, proof, task, deadline)


def _judge_derivation(
    inputs: Inputs, problem: Problem, steps: list[Statement], deadline: float
) -> Outcome:
    """Of a saturation, which is asked only whether it has a flaw."""
    from proofguard.checking.answer.refutations import judge_refutation

    own = {"claim": "derivation", "profile": "sound", "exports": (), "max_step_size": None}
    request = type(inputs.request)(**{**vars(inputs.request), **own})
    return judge_refutation(request, steps, problem, None, inputs, deadline)


def _is_natural_deduction(request: Request, text: str, problem_text: str | None) -> bool:
    if has_tstp(text) and (problem_text is None or has_tstp(problem_text)):
        return False
    from proofguard.fitch.recognise import is_fitch, is_task

    is_asked = request.opaque or request.world != "standard" or request.profile == "benchmark"
    return is_fitch(text) or is_task(problem_text or "") or (is_asked and not has_tstp(text))


def _verify(request: Request, deadline: float, library: Library, claims: Claims) -> Outcome:
    start = monotonic()
    try:
        text, problem_text = _texts(request)
    except BinaryError as error:
        claims.read(request.proof, error.data.decode("latin-1"), None)
        raise
    claims.read(request.proof, text, problem_text)
    if _is_natural_deduction(request, text, problem_text):
        if problem_text is not None and has_tstp(problem_text):
            Inputs(request, text, problem_text, library).require_problem()
        if request.claim == "model":
            raise UnsupportedFormat(
                f"{request.proof} holds no model; to check a proof, use --claim refutation"
            )
        return _judge_fitch(request, text, problem_text, deadline)

    inputs = Inputs(request, text, problem_text, library)
    del text, problem_text
    try:
        return _judge_tstp(inputs, claims, start, deadline)
    except InputError as error:
        if not isinstance(error, ProblemError):
            inputs.require_problem()
        raise


def _judge_tstp(inputs: Inputs, claims: Claims, start: float, deadline: float) -> Outcome:
    request = inputs.request
    kind = answer_kind(inputs.text) if request.claim in ("model", "any") else None
    if kind == "saturation":
        from proofguard.models.printed import Saturation
        from proofguard.models.saturations import judge_saturation

        saturation = without_collecting(lambda: Saturation(inputs))
        problem, read = saturation.problem, monotonic()
        judge = partial(_judge_derivation, inputs, problem)
        outcome = judge_saturation(request, saturation, judge, deadline)
    elif kind == "model" or request.claim == "model":
        from proofguard.models.judge import judge_model
        from proofguard.models.statements import read_model

        statements, problem = read_model(inputs)
        read = monotonic()
        outcome = judge_model(request, statements, problem, deadline)
    else:
        from proofguard.checking.answer.refutations import judge_refutation

        steps, problem, header = without_collecting(inputs.steps_and_problem)
        read = monotonic()
        outcome = judge_refutation(request, steps, problem, header, inputs, deadline)
        outcome.backend = request.backend
    outcome.format, outcome.problem = "tstp", inputs.problem_path
    outcome.files = list(problem.files[request.problem_text is not None :])
    outcome.notes = inputs.notes + outcome.notes + claims.disagreement(outcome.established)
    outcome.seconds.update(read=read - start, check=monotonic() - read)
    return outcome
