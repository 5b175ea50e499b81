"""Checks one proof, of either format, in this process."""

from __future__ import annotations

import os
from time import monotonic

import proover
from proofguard.fitch.recognise import has_tstp, is_fitch, is_task
from proofguard.reading import mistakes
from proofguard.reading.extract import statements_in, steps_in
from proofguard.reading.files import plain, read_text
from proofguard.reading.locate import find_problem, header_path
from proofguard.result.outcome import (
    BAD,
    GOOD,
    OUT_OF_MEMORY,
    TIMEOUT,
    UNDECIDED,
    UNREADABLE,
    Outcome,
)
from proofguard.runtime import cores
from proofguard.search import Search
from proover import InputError, Problem, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.request import Request
    from proofguard.result.outcome import Record

_EXIT_CODES = {
    proover.GOOD: GOOD,
    proover.BAD: BAD,
    proover.UNDECIDED: UNDECIDED,
    proover.TIMEOUT: TIMEOUT,
}
_SPARE_NODES = 50_000


class Library:
    """The included files that a worker has parsed."""

    def __init__(self) -> None:
        self.parsed: dict[str, tuple[str, list[Statement], list[str]]] = {}
        self.nodes = 0  # how many of the engine's nodes they take

    def statements(self, path: str, text: str, notes: list[str]) -> list[Statement]:
        if path not in self.parsed or self.parsed[path][0] != text:
            before = len(proover.NODES)
            skipped: list[str] = []
            self.parsed[path] = text, statements_in(text, path, skipped, quote=False), skipped
            self.nodes += len(proover.NODES) - before
        notes += self.parsed[path][2]
        return self.parsed[path][1]

    def tidy(self) -> None:
        """Call between proofs. Nodes are compared by identity, so all must go at once or none."""
        if len(proover.NODES) > _SPARE_NODES + 8 * min(self.nodes, 10 * _SPARE_NODES):
            self.parsed, self.nodes = {}, 0
            proover.forget_nodes()


def verify(request: Request, deadline: float, library: Library | None = None) -> Outcome:
    """Never raises. The deadline is not watched while a file is parsed."""
    return _guarded(request, lambda: _verify(request, deadline, library or Library()))


def verify_fitch(request: Request, deadline: float) -> Outcome:
    """Like `verify`, for a proof that is known to be natural deduction. Safe in any thread."""
    return _guarded(request, lambda: _judge_fitch(request, *_texts(request), deadline))


def _guarded(request: Request, work: Callable[[], Outcome]) -> Outcome:
    start = monotonic()
    try:
        outcome = work()
    except InputError as error:
        outcome = Outcome(request, UNREADABLE, str(error))
    except MemoryError:
        outcome = Outcome(request, UNREADABLE, OUT_OF_MEMORY)
    except RecursionError:
        outcome = Outcome(
            request, UNREADABLE, "a formula or a chain of includes is nested too deep"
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
    def text_of(path: str, text: str | None) -> str:
        return read_text(path, streams=True) if text is None else plain(text)

    if request.problem is None and request.problem_text is None:
        return text_of(request.proof, request.proof_text), None
    problem = text_of(request.problem or "", request.problem_text)
    return text_of(request.proof, request.proof_text), problem


def _judge_fitch(request: Request, proof: str, task: str | None, deadline: float) -> Outcome:
    from proofguard.fitch.judge import judge

    return judge(request, proof, task, deadline)


def _verify(request: Request, deadline: float, library: Library) -> Outcome:
    start = monotonic()
    text, problem_text = _texts(request)
    wants_fitch = request.opaque or request.world != "standard"
    if (
        is_fitch(text)
        or (problem_text is not None and is_task(problem_text))
        or (wants_fitch and not has_tstp(text))
    ):
        return _judge_fitch(request, text, problem_text, deadline)

    notes: list[str] = []
    name = "stdin" if request.proof == "-" else request.proof
    steps = steps_in(text, name, notes)
    if problem_text is None:
        mistakes.require_one_proof(text, name, steps)
        is_file = request.proof_text is None and request.proof != "-"
        path = find_problem(text, steps, request.proof if is_file else None)
    else:
        path = request.problem or "problem"
    problem = _load_problem(path, problem_text, text, library, notes)
    mistakes.require_order(name, steps, problem)
    if problem_text is not None:
        mistakes.require_one_proof(text, name, steps)
    mistakes.require_parents(text, name, steps, problem)
    profile = request.profile
    if profile == "auto":
        profile = "strict" if header_path(text, steps[0]) else "sound"
    del text, problem_text

    read = monotonic()
    search = Search()
    eprover = (
        None if request.backend == "replay" else os.environ.get("ATP_EPROVER_BIN") or "eprover"
    )
    result = proover.check(
        steps,
        problem,
        strict=profile == "strict",
        finder=search,
        eprover=eprover,
        replays=request.backend != "e",
        jobs=request.jobs or cores(),
        all_flaws=request.all_flaws,
        deadline=deadline,
    )
    outcome = Outcome(request, _EXIT_CODES[result.verdict], _reason(result, name))
    outcome.format, outcome.profile, outcome.backend = "tstp", profile, request.backend
    outcome.problem = path
    outcome.files = list(problem.files[request.problem_text is not None :])
    outcome.notes = notes + search.failures
    if result.verdict == proover.GOOD and problem.conjectures and not _uses_conjecture(result):
        outcome.notes.append("the conjecture went unused: the axioms contradict each other")
    outcome.seconds.update(read=read - start, check=monotonic() - read)
    outcome.steps = lambda: _step_records(result, formulas=True)
    outcome.outline = lambda: _step_records(result, formulas=False)
    outcome.eprover_version = lambda: _eprover_version(eprover)
    return outcome


def _load_problem(
    path: str, text: str | None, proof_text: str, library: Library, notes: list[str]
) -> Problem:
    def read(file: str) -> list[Statement]:
        given = text if file == path else None
        content = read_text(file) if given is None else given
        if content == proof_text:
            raise InputError(f"{file} is the proof itself, and cannot serve as its own problem")
        if file != path:
            return library.statements(file, content, notes)
        # Only a file that the user named may be quoted: a proof can name any file at all.
        return statements_in(content, file, notes, quote=given is not None)

    problem = proover.load_problem(path, read, os.environ.get("TPTP") or None)
    if not problem.formulas:
        raise InputError(f"the problem {path} has no formulas")
    return problem


def _reason(result: proover.Result, name: str) -> str | None:
    step = result.culprit
    if result.verdict in (proover.GOOD, proover.TIMEOUT):
        return None
    if step is None:
        return f"no step of {name} derives $false"
    shown = step.name if len(step.name) <= 60 else f"{step.name[:57]}..."
    where = f"{os.path.basename(name)}:{step.statement.line}"
    return f"step {shown} ({where}) {step.message or 'was not checked in time'}"


def _uses_conjecture(result: proover.Result) -> bool:
    """Whether some $false rests on the negated conjecture."""
    children: dict[str, list[proover.Step]] = {}
    for step in result.steps:
        for parent in step.parents:
            children.setdefault(parent, []).append(step)
    reached = [
        step
        for step in result.steps
        if step.negates
        or (step.origin == proover.LEAF and step.statement.role == "negated_conjecture")
    ]
    for step in reached:
        reached += children.pop(step.name, ())
    return any(step.formula is proover.FALSE for step in reached)


def _step_records(result: proover.Result, formulas: bool) -> list[Record]:
    from proofguard.result.step_records import step_records

    return step_records(result.steps, formulas)


def _eprover_version(eprover: str | None) -> str | None:
    from proofguard.result.step_records import eprover_version

    return eprover_version(eprover, os.environ.get("PATH")) if eprover else None
