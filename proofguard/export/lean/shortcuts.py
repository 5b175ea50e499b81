"""Shorter ways than a solver's case splits, which can take megabytes to write out."""

from __future__ import annotations

from functools import reduce

from proofguard.explain.tracing import LEMMA, WITNESS, Trace
from proofguard.export.lines import Sizes
from proover import AND, FALSE, IFF, instance, make, normal, witnesses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proover import Node


def is_odd(formulas: Sequence[Node]) -> bool:
    """Whether they contradict each other as sums modulo 2."""
    return normal(reduce(lambda one, other: make(IFF, None, (one, other)), formulas)) is FALSE


def by_conjuncts(trace: Trace) -> Trace:
    """Proves the conclusion's conjuncts one by one, if that is shorter."""
    evidence, goal = trace.evidence, normal(trace.question.conclusion)
    for universal in trace.about(WITNESS):
        if normal(universal) is goal:
            goal = instance(universal, witnesses(universal))
    if goal.kind != AND or not evidence.lemmas:
        return trace
    evidence.lemmas = [*[(part,) for part in goal.args], *evidence.lemmas]
    other = Trace(trace.question, evidence)
    return min(trace, other, key=_length) if other.items else trace


def _length(trace: Trace) -> int:
    """Roughly, of its text. A lemma of several literals has them written out."""
    written = [
        each for lemma in trace.about(LEMMA) if lemma.literals[1:] for each in lemma.literals
    ]
    return len(trace.items) + sum(map(Sizes().of, written))
