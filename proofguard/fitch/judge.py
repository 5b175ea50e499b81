"""From the texts of an answer and its task to an outcome."""

from __future__ import annotations

from proofguard.fitch.checker import DEFAULT, check_proof
from proofguard.fitch.errors import (
    ANSWER_MISMATCH,
    PARSE_ERROR,
    Cause,
    Malformed,
    OutOfTime,
    Refusal,
    Unreadable,
)
from proofguard.fitch.formula import Formulas
from proofguard.fitch.recognise import is_fitch
from proofguard.fitch.records import deduction_record, line_records
from proofguard.fitch.syntax import Proof, position, read_answer, read_task
from proofguard.fitch.world import World
from proofguard.fitch.world_file import BUILT_IN, load_world
from proofguard.reading.formats import has_tstp
from proofguard.result.outcome import (
    ANSWER,
    BAD,
    GOOD,
    PROBLEM,
    TIMEOUT,
    UNDECIDED,
    UNREADABLE,
    Outcome,
    step_record,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.fitch.checker import Profile
    from proofguard.fitch.syntax import Task, Unprovable
    from proofguard.request import Request
    from proofguard.result.outcome import Record

_TSTP = (
    "the proof looks like TSTP",
    "check it without a world and opaque mode, or give a task if it is natural deduction",
)
_ONLY_FITCH = ("the input looks like TSTP", "the profile benchmark is for natural deduction")
_NO_BLOCK = "expected a proof in a fence tagged alienlogic_proof, or a line ANSWER: UNPROVABLE"
_DECLINED = ("UNPROVABLE_CLAIM", "MODEL_DECLINED")
_NEITHER = "found neither a proof in this world nor a certificate that there is none"


def judge(request: Request, proof_text: str, task_text: str | None, deadline: float) -> Outcome:
    case = _Case(request, proof_text, deadline)
    try:
        outcome = case.decide(task_text)
    except Refusal as refusal:
        outcome = Outcome(request, BAD, _reason(refusal, request.opaque))
        outcome.refusal = {"class": refusal.category, "id": refusal.id}
    except Unreadable as error:
        reason = error.summary if request.opaque else str(error)
        outcome = Outcome(request, UNREADABLE, reason, error.fault)
    except OutOfTime:
        outcome = Outcome(request, TIMEOUT)
    outcome.format = "fitch"
    outcome.profile = request.profile if case.as_benchmark else None
    if not request.opaque:  # what the outcome does not hold, no report can leak
        outcome.world = case.world_name
        outcome.notes = case.notes
        outcome.files += case.files
        outcome.steps = case.steps
        outcome.deduction = case.deduction
    return outcome


def _reason(refusal: Refusal, opaque: bool = False) -> str:
    words = [f"{refusal.category} / {refusal.id}"] if refusal.category else []
    if not opaque:
        place = f"at line {refusal.number}" if refusal.number else ""
        words.append(f"{place}: {refusal.explanation}")
    return " ".join(words)


class _Case:
    """One check, and the details that come to light in it."""

    def __init__(self, request: Request, text: str, deadline: float) -> None:
        self._request = request
        self._text = text
        self._deadline = deadline
        self.as_benchmark = request.profile == "benchmark"
        self._formulas = Formulas(deadline, self.as_benchmark)
        self.world_name: str | None = None
        self.notes: list[str] = []
        self.files: list[str] = []
        self.steps: Callable[[], list[Record]] = list
        self.deduction: Callable[[], Record | None] = lambda: None

    def decide(self, task_text: str | None) -> Outcome:
        # The user's files come first: a fault in them must not count against the answer.
        world = self._read_world()
        task = None if task_text is None else self._read_task(task_text)
        if self.as_benchmark:
            return self._decide_as_benchmark(task, world)
        text, last = self._text, self._request.answer == "last"
        try:
            answer = read_answer(text, self._formulas, self._deadline, last)
        except Malformed as error:
            if task is None and has_tstp(text):
                raise Unreadable(*_TSTP) from None
            raise self._syntax_error(error, error.id, task) from None
        if task is None and not is_fitch(text):
            raise Unreadable(*_TSTP)  # or a TSTP proof could pass on the strength of a comment
        if isinstance(answer, Proof):
            return self._check_proof(answer, task, world, DEFAULT)
        return self._check_claim(answer, task, world, (ANSWER_MISMATCH, "PROVABLE"))

    def _decide_as_benchmark(self, task: Task | None, world: World) -> Outcome:
        from proofguard.fitch.benchmark_syntax import find_blocks, find_claim

        text = self._text
        if task is None and has_tstp(text):
            raise Unreadable(*_ONLY_FITCH)
        blocks, claim = find_blocks(text), find_claim(text)
        if not blocks and claim:
            return self._check_claim(claim, task, world, _DECLINED)
        if not blocks and task:
            raise self._syntax_error(Malformed("NO_ANSWER", 0, _NO_BLOCK), "NO_PROOF_BLOCK", task)
        blocks = blocks or [(0, len(text))]  # with no task, it is a probe, which may be bare
        try:
            return self._check_block(blocks[-(self._request.answer == "last")], task, world)
        except Refusal as refusal:
            if not (claim and task):
                raise
            # The claim passes if it is right. If not, the reason is still the block's.
            details = self.steps, self.deduction
            try:
                outcome = self._check_claim(claim, task, world, _DECLINED)
            except Refusal:
                self.steps, self.deduction = details
                raise refusal from None
            self.notes.append(f"The proof beside the claim is refused: {_reason(refusal)}")
            return outcome

    def _check_block(self, block: tuple[int, int], task: Task | None, world: World) -> Outcome:
        from proofguard.fitch.benchmark import BENCHMARK, first_fault, renamed
        from proofguard.fitch.benchmark_syntax import read_block

        try:
            proof = read_block(self._text, block, self._formulas, self._deadline)
        except Malformed as error:
            raise self._syntax_error(error, "MALFORMED_PROOF", task) from None
        try:
            return self._check_proof(proof, task, world, BENCHMARK)
        except Refusal as refusal:
            ours = renamed(refusal, proof)
            theirs = renamed(first_fault(refusal, proof, task, world, self._deadline), proof)
        self.steps = lambda: line_records(proof, ours, in_order=ours.cause != Cause.NUMBERING)
        if (theirs.number, theirs.id) != (ours.number, ours.id):
            self.notes.append(f"The benchmark misses an earlier fault: {_reason(ours)}")
        raise theirs

    def _syntax_error(self, error: Malformed, id: str, task: Task | None) -> Refusal:
        text, offset = self._text, error.offset
        self.deduction = lambda: deduction_record(task, text, error_at=offset)
        return Refusal(PARSE_ERROR, id, f"{self._request.proof}, {position(text, offset)}: {error}")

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
        except Unreadable as error:  # past a limit, which here is not the answer's doing
            error.fault = PROBLEM
            raise
        except Malformed as error:
            label = self._request.problem or "the task"
            detail = f"{label}, {position(text, error.offset)}: {error}"
            if has_tstp(text) and self.as_benchmark:
                raise Unreadable(*_ONLY_FITCH) from None
            if has_tstp(text):  # the problem is in order, and the answer in the wrong format
                detail += "; it is TPTP, and the answer is natural deduction"
                raise Unreadable("the task cannot be read", detail, ANSWER) from None
            if is_fitch(text):
                detail = (
                    f"{label} holds an answer; if the arguments are swapped, put the task first"
                )
            raise Unreadable("the task cannot be read", detail) from None

    def _check_proof(
        self, proof: Proof, task: Task | None, world: World, profile: Profile
    ) -> Outcome:
        self.deduction = lambda: deduction_record(task, self._text, proof=proof)
        if task is None:
            self.notes.append("No task was given, so the proof's own premises and goal were used.")
        try:
            check_proof(proof, task, world, self._deadline, profile)
        except Refusal as refusal:
            kept = refusal  # Python unbinds the name at the end of this block
            self.steps = lambda: line_records(proof, kept)
            raise
        self.steps = lambda: line_records(proof, None)
        return Outcome(self._request, GOOD)

    def _check_claim(
        self, claim: Unprovable, task: Task | None, world: World, if_wrong: tuple[str, str]
    ) -> Outcome:
        if task is None:
            raise Unreadable("no task", "UNPROVABLE is judged against a task; name its file first")
        from proofguard.fitch.evidence import describe_certificate, proof_note
        from proofguard.fitch.unprovable import settle

        def record(outcome: str, message: str | None, model: Record | None = None) -> None:
            step = step_record("answer", claim.row, "UNPROVABLE", outcome, message=message)
            step.update(method=None if outcome == "undecided" else "rules", countermodel=model)
            step["grounded"] = outcome == "accepted"
            step["code"] = if_wrong[0] if outcome == "flawed" else None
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
            raise Refusal(*if_wrong, message)
        if not opaque:
            self.notes, model = describe_certificate(evidence)
            record("accepted", None, model)
        return Outcome(self._request, GOOD)
