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
from proofguard.fitch.rules import find_rule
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

    def decide(self, proof_text: str, task_text: str | None) -> Outcome:
        # The user's files come first: a fault in them must not count against the answer.
        world = self._read_world()
        task = None if task_text is None else self._read_task(task_text)
        try:
            answer = read_answer(proof_text, self._formulas, self._deadline)
        except Malformed as error:
            if task is None and has_tstp(proof_text):
                raise Unreadable(*_TSTP) from None
            place = f"{self._request.proof}, {position(proof_text, error.offset)}"
            raise Refusal(PARSE_ERROR, error.id, f"{place}: {error}") from None
        if task is None and not is_fitch(proof_text):
            raise Unreadable(*_TSTP)  # or a TSTP proof could pass on the strength of a comment
        if isinstance(answer, Proof):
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
            number, message = refusal.number or 0, refusal.explanation
            self.steps = lambda: _step_records(proof, number, message)
            raise
        self.steps = lambda: _step_records(proof, len(proof.steps) + 1, "")
        return Outcome(self._request, GOOD)

    def _check_claim(self, claim: Unprovable, task: Task, world: World) -> Outcome:
        from proofguard.fitch.evidence import describe_certificate, proof_note
        from proofguard.fitch.unprovable import settle

        def record(outcome: str, message: str | None, model: Record | None = None) -> None:
            step = step_record("answer", claim.row, "UNPROVABLE", outcome, message=message)
            step.update(method=None if outcome == "undecided" else "rules", countermodel=model)
            self.steps = lambda: [step]

        opaque = self._request.opaque
        evidence = settle(task, world, self._formulas, self._deadline)
        if evidence is None:
            record("undecided", _NEITHER)
            return Outcome(self._request, UNDECIDED, None if opaque else _NEITHER)
        if isinstance(evidence, Proof):
            message = "the answer is UNPROVABLE, but the task has a proof in this world"
            if not opaque:
                self.notes.append(proof_note(evidence, self._deadline))
                record("flawed", message)
            raise Refusal(ANSWER_MISMATCH, "PROVABLE", message)
        if not opaque:
            self.notes, model = describe_certificate(evidence)
            record("accepted", None, model)
        return Outcome(self._request, GOOD)


def _step_records(proof: Proof, flawed: int, message: str) -> list[Record]:
    """The lines before number `flawed` were accepted, and those after it were not reached."""
    records = []
    for number, step in enumerate(proof.steps, 1):
        rule = find_rule(step.rule)
        name = rule.name if rule else step.rule
        outcome = "accepted" if number < flawed else "flawed" if number == flawed else "unchecked"
        role, justification = _ROLES.get(name, ("derived", "consequence"))
        records.append(
            step_record(
                str(number),
                step.row,
                "| " * step.depth + step.written,  # or no report would show the boxes
                outcome,
                role=role,
                rule=name,
                parents=[str(cited) for cite in step.cites for cited in cite],
                justification=justification if number < flawed else None,
                method="rules" if number <= flawed else None,
                message=message if number == flawed else None,
            )
        )
    return records


_ROLES = {"premise": ("premise", "leaf"), "assume": ("assumption", None)}
