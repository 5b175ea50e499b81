"""The outcome of checking one proof, in either format, and its record as plain data."""

from __future__ import annotations

from proofguard.version import SCHEMA, VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from proofguard.request import Request

    Record = dict[str, Any]

GOOD, BAD, UNREADABLE, UNDECIDED, TIMEOUT = range(5)  # the exit codes
VERDICTS = ("VerifiedGood", "VerifiedBad", "Unknown", "Unknown", "Timeout")
ANSWER, PROBLEM, CHECKER = "answer", "problem", "checker"  # whose fault a verdict is
_USUAL_FAULTS = (None, ANSWER, ANSWER, CHECKER, CHECKER)  # by exit code
LONGEST_REASON = 400
OUT_OF_MEMORY = "ran out of memory"


def printable(text: str, longest: int | None = None) -> str:
    """Users' text as one line that cannot steer a terminal or pass for a status line."""
    if longest is not None and len(text) > longest:
        text = f"{text[: longest // 2]}...{text[-longest // 2 :]}"
    if not text.isprintable():
        text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    return text.replace("SZS ", "SZS_")


def step_record(
    name: str,
    line: int,
    formula: str,
    outcome: str,
    *,
    role: str | None = None,
    rule: str | None = None,
    parents: list[str] | None = None,
    justification: str | None = None,
    method: str | None = None,
    message: str | None = None,
    countermodel: Record | None = None,
    obligation: str | None = None,
    matched: str | None = None,
    rules: list[str] | None = None,
    size: int | None = None,
    grounded: bool = False,
    code: str | None = None,
    assumptions: list[str] | None = None,
    compared: list[Record] | None = None,
    missing: list[str] | None = None,
    discharges: list[str] | None = None,
    free: list[str] | None = None,
    source: str | None = None,
) -> Record:
    """One entry of a record's `steps`."""
    return {
        "name": name,
        "line": line,
        "role": role,
        "rule": rule,
        "parents": parents or [],
        "formula": formula,  # as written
        "outcome": outcome,  # accepted, flawed, undecided or unchecked
        "justification": justification,  # why it is accepted: leaf, consequence and so on
        "method": method,  # rules, replay, countermodel, eprover or None
        "message": message,  # why it is flawed or undecided
        "countermodel": countermodel,
        "obligation": obligation,  # an undecided or refuted step as a TPTP problem
        "matched": matched,  # the name of the problem's formula that a leaf was matched with
        "rules": rules or [],  # every rule of a nested inference, outermost first
        "size": size,  # of the replayed evidence
        "grounded": grounded,  # it and all its ancestors are accepted
        "code": code,  # a stable word for the kind of flaw or gap
        "assumptions": assumptions or [],  # the names of the open ones that it rests on
        "compared": compared or [],  # each has a label, name, formula, file and line
        "missing": missing or [],  # the variables that a Skolem term lacks
        "discharges": discharges or [],  # the names of the assumptions that it closes
        "free": free or [],  # the variables that no quantifier binds, unless it is a clause
        "source": source,  # the annotation of a flawed or undecided step
    }


class Outcome:
    """A verdict, with what is known about how it came about."""

    def __init__(
        self, request: Request, exit_code: int, reason: str | None = None, fault: str | None = None
    ) -> None:
        self.exit_code = exit_code
        self.verdict = VERDICTS[exit_code]
        # A step's name must not fool a script that merely looks for the word.
        reason = reason and reason.replace(VERDICTS[GOOD], "Verified_Good")
        self.reason = printable(reason, LONGEST_REASON) if reason else None
        self.proof = request.proof
        self.problem = request.problem
        self.format: str | None = None  # tstp or fitch
        self.profile: str | None = None  # strict or sound
        self.backend: str | None = None
        self.world: str | None = None
        self.claim: str | None = None  # what was checked: refutation, model or derivation
        self.established: str | None = None  # with VerifiedGood, an SZS status such as Theorem
        self.solver: str | None = None  # who gave the answer, if a batch knows
        self.claimed: str | None = None  # the answer's own SZS status
        self.known: str | None = None  # the status in the problem's header
        self.judgement = "unconfirmed"  # whether the claim stands
        self.is_unfinished = False  # VerifiedBad only because it stops before $false
        self.fault = fault or _USUAL_FAULTS[exit_code]  # what kept it from VerifiedGood
        self.refusal: Record | None = None  # natural deduction's {"class": ..., "id": ...}
        self.notes: list[str] = []
        self.files: list[str] = []  # every file that the verdict rests on
        self.seconds = {"read": 0.0, "check": 0.0, "total": 0.0}
        # These are functions because a quiet run never needs them.
        self.steps: Callable[[], list[Record]] = list
        self.outline: Callable[[], list[Record]] | None = None  # the steps without their formulas
        self.eprover_version: Callable[[], str | None] = lambda: None
        self.used_axioms: Callable[[], list[str]] = list
        self.model: Callable[[], Record | None] = lambda: None
        self.deduction: Callable[[], Record | None] = lambda: None  # a Fitch proof as written
        self.structure: Callable[[], Record | None] = lambda: None  # a tableau's tree, or sequents
        # The text of each kind in Request.exports. It is called at most once, after a VerifiedGood
        # has been announced, so it cannot cost the verdict. A kind that cannot be written is left
        # out, and the function adds a note that says why.
        self.exports: Callable[[], dict[str, str]] = dict

    def status_line(self) -> str:
        return f"% SZS status {self.verdict}" + (f" : {self.reason}" if self.reason else "")

    def record(self) -> Record:
        """Everything, as the data of the JSON report."""
        return {**self.brief_record(), **self.details()}

    def details(self) -> Record:
        """The keys of the record that take time to fill."""
        return {
            "versions": {"proofguard": VERSION, "eprover": self.eprover_version()},
            "used_axioms": self.used_axioms(),
            "model": self.model(),
            "deduction": self.deduction(),
            "structure": self.structure(),
            "steps": self.steps(),
            "notes": self.notes,  # the others may have added some
        }

    def brief_record(self) -> Record:
        """The record with its details empty."""
        return {
            "schema": SCHEMA,
            "verdict": self.verdict,
            "reason": self.reason,
            "exit_code": self.exit_code,
            "claim": self.claim,
            "established": self.established,
            "solver": self.solver,
            "claimed": self.claimed,
            "known": self.known,
            "judgement": self.judgement,
            "fault": self.fault,
            "refusal": self.refusal,
            "format": self.format,
            "proof": self.proof,
            "problem": self.problem,
            "files": self.files,
            "profile": self.profile,
            "backend": self.backend,
            "world": self.world,
            "versions": {"proofguard": VERSION, "eprover": None},
            "seconds": {phase: round(spent, 6) for phase, spent in self.seconds.items()},
            "notes": self.notes,
            "used_axioms": [],
            "model": None,
            "deduction": None,
            "structure": None,
            "steps": [],
        }
