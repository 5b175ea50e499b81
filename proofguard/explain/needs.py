"""Which of its premises the evidence for a consequence needs."""

from __future__ import annotations

from time import monotonic

from proofguard.search.methods import Search
from proover import Evidence, Flaw, OutOfTimeError, replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proover import Fact, Kernel, Node, Question

_FEW = 8  # premises, each of which is worth a replay without it
_MOST_TRIED = 64


class Needs:
    """After the deadline, and wherever there is no evidence, every premise counts as needed."""

    def __init__(self, kernel: Kernel, deadline: float) -> None:
        self.kernel, self.deadline = kernel, deadline
        self.is_late = False
        self._known: dict[Fact, Sequence[Node]] = {}

    def of(self, fact: Fact) -> Sequence[Node]:
        if fact.rule not in ("consequence", "by_e"):
            return fact.assumptions
        if fact not in self._known:
            premises = self._known[fact] = list(dict.fromkeys(fact.assumptions))
            try:
                if monotonic() > self.deadline:
                    raise OutOfTimeError
                self._known[fact] = self._needed(premises, fact) if premises else ()
            except OutOfTimeError:
                self.is_late = True
        return self._known[fact]

    def _needed(self, premises: list[Node], fact: Fact) -> Sequence[Node]:
        question, evidence = self.kernel.question(premises, fact.formula), fact.evidence
        if not evidence:
            for enough in ([], *[[each] for each in premises]):
                if self._is_plain(enough, fact.formula):
                    return enough
            evidence = self._found_again(question)
            if not evidence:
                return premises
        if len(premises) > _FEW:  # a replay for each would take quadratic time
            from proofguard.explain.tracing import Trace

            trace = Trace(question, evidence, self.deadline)
            premises, evidence = trace.premises, trace.evidence
            if len(premises) > (_MOST_TRIED if trace.equations else _FEW):
                return premises
        for premise in premises[::-1]:
            rest = [each for each in premises if each is not premise]
            if replay(self.kernel.question(rest, fact.formula), evidence, self.deadline):
                premises = rest
        return premises

    def _is_plain(self, premises: list[Node], conclusion: Node) -> bool:
        try:
            self.kernel.consequence(premises, conclusion)
        except Flaw:
            return False
        return True

    def _found_again(self, question: Question) -> Evidence | None:
        """E leaves no evidence, but a brief search may find some."""
        if replay(question, Evidence(), self.deadline):
            return Evidence()
        found = Search().evidence(question, 0, self.deadline)
        return next((each for each in found if replay(question, each, self.deadline)), None)
