"""The judgements of a whole run, in which one solver's proof can show another's claim wrong."""

from __future__ import annotations

import os
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from proofguard.result.outcome import PROBLEM
from proofguard.result.statuses import NO_CLAIM, VERIFIED, WRONG, contradicts, judgement_of, side_of

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

NO_SOLVER = "(no solver)"


class Answer:
    """The little that is kept of each record until the run ends."""

    __slots__ = (
        "as_expected",
        "claimed",
        "contradicted_by",
        "established",
        "expect",
        "fault",
        "is_unchecked",
        "judgement",
        "known",
        "page",
        "position",
        "problem",
        "proof",
        "reason",
        "seconds",
        "solver",
        "stored_judgement",
        "topic",
        "verdict",
    )

    def __init__(self, record: Record, position: int, as_expected: bool = True) -> None:
        self.position, self.as_expected = position, as_expected
        self.proof: str = record["proof"]
        self.problem: str | None = record.get("problem")
        self.solver: str | None = record.get("solver")
        self.verdict: str = record["verdict"]
        self.reason: str | None = record["reason"]
        self.fault: str | None = record.get("fault")
        batch = record.get("batch", {})
        crashed = batch.get("fault") and self.verdict == "Unknown"  # the checker, not the solver
        self.is_unchecked = self.fault == PROBLEM or bool(batch.get("unread") or crashed)
        self.established: str | None = record.get("established")
        self.claimed: str | None = record.get("claimed")
        self.known: str | None = record.get("known")
        self.expect: str | None = record.get("expect")
        self.seconds: float = record["seconds"]["total"]
        self.judgement: str | None = record.get("judgement")  # None in a record of release 2
        self.stored_judgement = self.judgement
        self.contradicted_by: str | None = None  # for a wrong one, in words
        self.topic: str | None = None  # equal for all answers to one problem
        self.page: str | None = None  # its path from the summary's folder

    def row(self) -> Record:
        """Like its record, with the final judgement and the reason for that."""
        facts = {name: getattr(self, name) for name in self.__slots__}
        return {**facts, "seconds": {"total": self.seconds}, "reason": self.explanation}

    @property
    def author(self) -> str:
        return self.solver or self.proof

    @property
    def explanation(self) -> str:
        """Why it has its judgement, unless that is `verified`."""
        if self.judgement == WRONG:
            return f"it claims {self.claimed}, but {self.contradicted_by}"
        if self.judgement == NO_CLAIM and self.solver and not self.is_unchecked:
            # How its log fails to parse is of no use.
            status = f"the status {self.claimed}" if self.claimed else "no status"
            return f"it has {status}, and no solution"
        if self.verdict == "VerifiedGood" and self.judgement not in (VERIFIED, None):
            return f"it claims {self.claimed}, and establishes {self.established or 'no status'}"
        reason = self.reason or ""
        return reason.replace(self.proof, os.path.basename(self.proof)) if self.solver else reason


class Dispute(NamedTuple):
    """A problem on which the claims contradict each other."""

    topic: str
    problem: str
    answers: dict[str, list[Answer]]  # by the status that they claim


class Standings:
    def __init__(self) -> None:
        self.answers: list[Answer] = []
        self.disputes: list[Dispute] = []
        self.wrong_headers: list[Answer] = []  # for each such problem, the answer that shows it

    def add(self, answer: Answer, topic: str | None) -> None:
        """`topic` is the same for all answers to one problem, however its path is spelt."""
        answer.topic = topic
        self.answers.append(answer)

    def settle(self) -> None:
        """Judge each answer anew. Whatever a stored record was judged by may be gone."""
        self.answers.sort(key=lambda answer: answer.position)
        by_topic: dict[str, list[Answer]] = {}
        for answer in self.answers:
            if answer.topic is not None and answer.judgement not in (None, NO_CLAIM):
                by_topic.setdefault(answer.topic, []).append(answer)
        self.disputes, self.wrong_headers = [], []
        for topic, answers in by_topic.items():
            self._settle(topic, answers)

    def _settle(self, topic: str, answers: list[Answer]) -> None:
        witnesses = {each.established: each for each in reversed(answers) if each.established}
        claims: dict[str, list[Answer]] = {}
        for answer in answers:
            answer.judgement = judgement_of(answer, witnesses)
            is_wrong = answer.judgement == WRONG
            answer.contradicted_by = _evidence(answer, witnesses) if is_wrong else None
            stand = answer.claimed if side_of(answer.claimed) else answer.established
            if stand and side_of(stand):
                claims.setdefault(stand, []).append(answer)
        if len(set(map(side_of, claims))) > 1:
            self.disputes.append(Dispute(topic, answers[0].problem or "", claims))
        outranking = [each for each in answers if contradicts(each.established, each.known)]
        self.wrong_headers += outranking[:1]

    def corrections(self) -> dict[int, str | None]:
        """By position, the judgements that differ from those in the records."""
        changed = (each for each in self.answers if each.judgement != each.stored_judgement)
        return {answer.position: answer.judgement for answer in changed}

    def by_solver(self) -> list[tuple[str, Counter[str | None]]]:
        """How often each got each judgement; the one with the most verified comes first."""
        counts: dict[str, Counter[str | None]] = {}
        for answer in self.answers:
            counts.setdefault(answer.solver or NO_SOLVER, Counter())[answer.judgement] += 1
        return sorted(counts.items(), key=lambda entry: (-entry[1][VERIFIED], entry[0]))


def _evidence(answer: Answer, witnesses: dict[str, Answer]) -> str:
    if contradicts(answer.claimed, answer.established):
        return f"its own solution establishes {answer.established}"
    for status, witness in witnesses.items():
        if contradicts(answer.claimed, status):
            return f"the answer of {witness.author} establishes {status}"
    return f"the problem's header says {answer.known}"
