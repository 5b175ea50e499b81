"""A second look at a proof whose verdict is known, which must never make that verdict late."""

from __future__ import annotations

from time import monotonic

from proofguard.search.methods import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator

    from proofguard.checking.proof import Settings
    from proover import Evidence, Model, Node, Question

_SHARE = 0.2  # of the time that is left


def brief_settings(settings: Settings, seconds: float) -> Settings:
    brief, now = settings.copy(), monotonic()
    brief.eprover, brief.replays, brief.jobs = None, True, 1
    brief.deadline = now + min(seconds, (settings.deadline - now) * _SHARE)
    return brief


class BriefSearch(Search):
    def __init__(self, last_effort: int, passed_over: Collection[Node] = ()) -> None:
        super().__init__()
        self.passed_over, self.last_effort = passed_over, last_effort

    def evidence(self, question: Question, effort: int, deadline: float) -> Iterator[Evidence]:
        if effort <= self.last_effort and question.conclusion not in self.passed_over:
            yield from super().evidence(question, effort, deadline)

    def countermodels(self, question: Question, effort: int, deadline: float) -> Iterator[Model]:
        if effort <= self.last_effort and question.conclusion not in self.passed_over:
            yield from super().countermodels(question, effort, deadline)
