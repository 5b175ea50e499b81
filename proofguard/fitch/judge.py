"""From the texts of an answer and its task to an outcome."""

from __future__ import annotations

from proofguard.fitch.checker import check_proof
from proofguard.fitch.errors import (
    ANSWER_MISMATCH,
    PARSE_ERROR,
    Malformed,
    OutOfTime,
    Refusal,
    Unreadable,
)
from proofguard.fitch.formula import Formulas
from proofguard.fitch.recognise import has_tstp, is_fitch
from proofguard.fitch.records import deduction_record, line_records
from proofguard.fitch.syntax import Proof, position, read_answer, read_task
from proofguard.fitch.world import World
from proofguard.fitch.world_file import BUILT_IN, load_world
from proofguard.result.outcome import (
    BAD,
    GOOD,
    TIMEOUT,
    UNDECIDED,
    UNREADABLE,
    Outcome,
    step_record,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.fitch.syntax import Task, Unprovable
    from proofguard.request import Request
    from proofguard.result.outcome import Record

_TSTP = (
    "the proof looks like TSTP",
    "check it without a world and opaque mode, or give a task if it is natural deduction",
)
_NEITHER = "found neither a proof in this world nor a certificate that there is none"


def judge(request: Request, proof_text: str, task_text: str | None, deadline: float) -> Outcome:
    case = _Case(request, deadline)
    try:
        outcome = case.decide(proof_text, task_text)
    except Refusal as refusal:
        reason = f"{refusal.category} / {refusal.id}"
        if not request.opaque:
            reason += f" at line {refusal.number}" if refusal.number else " "
            reason += f": {refusal.explanation}"
        outcome = Outcome(request, BAD, reason)
        outcome.refusal = {"class": refusal.category, "id": refusal.id}
    except Unreadable as error:
        outcome = Outcome(request, UNREADABLE, error.summary if request.opaque else str(error))
    except OutOfTime:
        outcome = Outcome(request, TIMEOUT)
    outcome.format = "fitch"
    if not request.opaque:  # what the outcome does not hold, no report can leak
        outcome.world = case.world_name
        outcome.notes = case.notes
        outcome.files += case.files
        outcome.steps = case.steps
        outcome.deduction = case.deduction
    return outcome


class _Case:
    """One check, and the details that come to light in it."""

    def __init__(self, request: Request, deadline: float) -> None:
        self._request = request
        self._deadline = deadline
        self._formulas = Formulas(deadline)
        self.world_name: str | None = None
        self.notes: list[str] = []
        self.files: list[str] = []
        self.steps: Callable[[], list[Record]] = list
        self.deduction: Callable[[], Record | None] = lambda: None

    def decide(self, proof_text: str, task_text: str | None) -> Outcome:
        # The user's files come first: a fault in them must not count against the answer.
        world = self._read_world()
        task = None if task_text is None else self._read_task(task_text)
        try:
            answer = read_answer(proof_text, self._formulas, self._deadline)
        except Malformed as error:
            if task is None and has_tstp(proof_text):
                raise Unreadable(*_TSTP) from None
            offset = error.offset
            self.deduction = lambda: deduction_record(task, proof_text, error_at=offset)
            place = f"{self._request.proof}, {position(proof_text, offset)}"
            raise Refusal(PARSE_ERROR, error.id, f"{place}: {error}") from None
        if task is None and not is_fitch(proof_text):
            raise Unreadable(*_TSTP)  # or a TSTP proof could pass on the strength of a comment
        if isinstance(answer, Proof):
            self.deduction = lambda: deduction_record(task, proof_text, proof=answer)
            return self._check_proof(answer, task, world)
        if task is None:
            raise Unreadable("no task", "UNPROVABLE is judged against a task; name its file first")
        return self._check_claim(answer, task, world)

    def _read_world(self) -> World:
        world = self._request.world
        if not isinstance(world, World):
            if world not in BUILT_IN:
                self.files.append(str(world))
            world = load_world(world)
        self.world_name = world.name
        return world

    def _read_task(self, text: str) -> Task:
        try:
            return read_task(text, self._formulas, self._deadline)
        except Malformed as error:
            label = self._request.problem or "the task"
            detail = f"{label}, {position(text, error.offset)}: {error}"
            if is_fitch(text):
                detail = (
                    f"{label} holds an answer; if the arguments are swapped, put the task first"
                )
            raise Unreadable("the task cannot be read", detail) from None

    def _check_proof(self, proof: Proof, task: Task | None, world: World) -> Outcome:
        if task is None:
            self.notes.append("No task was given, so the proof's own premises and goal were used.")
        try:
            check_proof(proof, task, world, self._deadline)
        except Refusal as refusal:
            kept = refusal  # Python unbinds the name at the end of this block
            self.steps = lambda: line_records(proof, kept)
            raise
        self.steps = lambda: line_records(proof, None)
        return Outcome(self._request, GOOD)

    def _check_claim(self, claim: Unprovable, task: Task, world: World) -> Outcome:
        from proofguard.fitch.evidence import describe_certificate, proof_note
        from proofguard.fitch.unprovable import settle

        def record(outcome: str, message: str | None, model: Record | None = None) -> None:
            step = step_record("answer", claim.row, "UNPROVABLE", outcome, message=message)
            step.update(method=None if outcome == "undecided" else "rules", countermodel=model)
            step["grounded"] = outcome == "accepted"
            step["code"] = ANSWER_MISMATCH if outcome == "flawed" else None
            self.steps = lambda: [step]

        opaque = self._request.opaque
        self.deduction = lambda: deduction_record(task)
        evidence = settle(task, world, self._formulas, self._deadline)
        if evidence is None:
            record("undecided", _NEITHER)
            return Outcome(self._request, UNDECIDED, None if opaque else _NEITHER)
        if isinstance(evidence, Proof):
            message = "the answer is UNPROVABLE, but the task has a proof in this world"
            if not opaque:
                self.notes.append(proof_note(evidence, self._deadline))
                self.deduction = lambda: deduction_record(task, found=evidence)
                record("flawed", message)
            raise Refusal(ANSWER_MISMATCH, "PROVABLE", message)
        if not opaque:
            self.notes, model = describe_certificate(evidence)
            record("accepted", None, model)
        return Outcome(self._request, GOOD)
