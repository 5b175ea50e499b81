"""What an answer claims, what its problem's header says, and whether the claim stands."""

from __future__ import annotations

import re

from proofguard.reading import blocks
from proofguard.reading.files import read_text
from proofguard.reading.formats import ANSWERS, REFUTING, answer_kind, claimed_status
from proofguard.result.outcome import BAD, GOOD
from proofguard.result.statuses import NO_CLAIM, SHORT_NAMES, is_claim, judgement_of
from proover import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.result.outcome import Outcome

_LONGEST_STATUS = 60
_FALSE_STEP = r",[\s(]*\$false[\s)]*[,.]"


class Claims:
    """Keeps what a judgement needs of the texts, which may be too large to keep."""

    def __init__(self) -> None:
        self.claimed: str | None = None
        self.known: str | None = None
        self.has_read_problem = False
        self.is_empty_handed = False  # of an answer that cannot be read, nobody can say so
        self.has_whole_block = False  # it marks both the start and the end of a solution

    def read(self, name: str, text: str, problem_text: str | None) -> None:
        status = claimed_status(text) or _header(text, "Result") or _status_in(name)
        self.claimed = status and SHORT_NAMES.get(status, status[:_LONGEST_STATUS])
        block = None if self.claimed else blocks.answer(blocks.find(text))
        self.has_whole_block = bool(block and block.is_closed)
        self.is_empty_handed = not (is_claim(self.claimed) or self._has_solution(text))
        if problem_text is not None:
            self.known, self.has_read_problem = _header(problem_text, "Status"), True

    def _has_solution(self, text: str) -> bool:
        """The clauses in the log of a solver that gave up are none."""
        if not any(f"{language}(" in text for language in blocks.LANGUAGES):
            return False
        if self.claimed is None and ("$false" in text or self.has_whole_block):
            return True
        return answer_kind(text) == blocks.MODEL or re.search(_FALSE_STEP, text) is not None

    def disagreement(self, established: str | None) -> list[str]:
        """One note, or none."""
        claimed = self.claimed
        if not established or claimed == established or claimed not in ANSWERS:
            return []
        if claimed in REFUTING and established in REFUTING:
            return []
        return [f"the file's own status is {claimed}, but what it establishes is {established}"]

    def judge(self, outcome: Outcome) -> Outcome:
        """As if there were no other answer to its problem."""
        if outcome.problem and not self.has_read_problem:
            self.known = _known_status(outcome.problem)
        outcome.claimed, outcome.known = self.claimed, self.known
        was_solution = outcome.exit_code == GOOD or outcome.format == "fitch"
        was_solution |= outcome.exit_code == BAD and self.claimed is None
        broke_off = outcome.is_unfinished and self.claimed is None and not self.has_whole_block
        if broke_off or (self.is_empty_handed and not was_solution):
            outcome.judgement = NO_CLAIM
        else:
            facts = [outcome.established] if outcome.established else []
            outcome.judgement = judgement_of(outcome, facts)
        return outcome


def _known_status(problem: str) -> str | None:
    try:
        return _header(read_text(problem), "Status")
    except (InputError, MemoryError):
        return None


def _header(text: str, key: str) -> str | None:
    """The word in a line such as `% Status : Theorem`."""
    place = text.find(key)
    end = 0
    while place >= 0:
        start = max(text.rfind("\n", end, place) + 1, end)
        end = text.find("\n", place) + 1 or len(text)
        label, _, value = text[start : min(end, place + 2 * _LONGEST_STATUS)].partition(":")
        words = value.split()
        if "".join(label.split()) == f"%{key}" and words and words[0].isalpha():
            return words[0] if words[0][0].isupper() else None
        place = text.find(key, end)
    return None


def _status_in(name: str) -> str | None:
    """The TSTP library's files are named like System---1.0.THM-Ref.s."""
    found = re.search(r"---[^/]*\.([A-Z]{3})-\w+\.[sf][^/]*$", name) if "---" in name else None
    return SHORT_NAMES.get(found[1]) if found else None
