"""The ways in which a check ends early."""

from __future__ import annotations

from time import monotonic

from proofguard.result.outcome import PROBLEM

PARSE_ERROR = "PARSE_ERROR"
STRUCTURE = "STRUCTURE"
UNKNOWN_RULE = "UNKNOWN_RULE"
RULE_VIOLATION = "RULE_VIOLATION"
ANSWER_MISMATCH = "ANSWER_MISMATCH"
ALIEN_AXIOM_DISABLED = "ALIEN_AXIOM_DISABLED"
ALIEN_SIDE_CONDITION = "ALIEN_SIDE_CONDITION"

NO_DEADLINE = float("inf")


class Cause:
    """Which of the checker's own tests failed. Each profile has its own class and id for it."""

    PREMISES, GOAL, EMPTY, NUMBERING, NAME = "premises", "goal", "empty", "numbering", "name"
    DEPTH, FORM, SCOPE, RANGE, INFERENCE = "depth", "form", "scope", "range", "inference"
    PREMISE_IN_BOX, UNDECLARED, RESTATED = "premise in a box", "undeclared", "restated"
    OPEN_BOX, LAST_LINE = "open box", "last line"


class Refusal(Exception):
    """The answer is wrong. `number` is the place of the proof line at fault, if there is one."""

    def __init__(
        self,
        category: str | None,
        id: str | None,
        explanation: str,
        number: int | None = None,
        cause: str | None = None,
    ) -> None:
        super().__init__(explanation)
        self.category = category
        self.id = id
        self.explanation = explanation
        self.number = number
        self.cause = cause


class Malformed(Exception):
    """A syntax error. Whose fault it is depends on the file, so the caller gives the verdict."""

    def __init__(self, id: str, offset: int, explanation: str) -> None:
        super().__init__(explanation)
        self.id = id
        self.offset = offset  # in the text that was being read
        self.explanation = explanation


class Unreadable(ValueError):
    """No verdict is possible. Opaque mode shows only `summary`, which is a fixed phrase."""

    def __init__(self, summary: str, detail: str, fault: str = PROBLEM) -> None:
        super().__init__(f"{summary}: {detail}")
        self.summary = summary
        self.fault = fault


class StillWriting(Exception):
    """A condition has asked for the whole of a proof that a search has not finished."""


class OutOfTime(Exception):
    """The deadline has passed."""


def check_time(deadline: float) -> None:
    if monotonic() > deadline:
        raise OutOfTime


def quoted(text: str, longest: int = 40) -> str:
    """A piece of the input, short enough for a message."""
    return repr(text if len(text) <= longest else text[:longest] + "...")
