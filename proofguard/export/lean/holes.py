"""Puts a variable for each closed formula that a step passes on without looking into it.

Lean fills those holes from the premises, so a large formula is not written again in each lemma,
and steps of one shape share a lemma.
"""

from __future__ import annotations

from itertools import chain

from proofguard.explain.tracing import (
    ASSUMED,
    EQUALITY,
    LEMMA,
    PARITY,
    PART,
    PREMISE,
    WHOLE,
    Trace,
)
from proofguard.export.lean.plain import HOLE, denial
from proover import (
    AND,
    IFF,
    IMPLIES,
    NOT,
    OR,
    TRUTH,
    XOR,
    make,
    normal,
    parents_first,
    subnodes,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from proover import Node

_CONNECTIVES = (NOT, AND, OR, IMPLIES, IFF, XOR)


def with_holes(trace: Trace) -> tuple[Trace, int]:
    """The trace of a more general step, and its number of holes. The formulas must be plain."""
    question, evidence = trace.question, trace.evidence
    holes = _Holes(trace)
    premises = tuple([holes.put(each, adds=True) for each in question.premises])
    if not holes.made:
        return trace, 0
    evidence.lemmas = [[normal(holes.put(each)) for each in lemma] for lemma in evidence.lemmas]
    question = question._replace(premises=premises, conclusion=holes.put(question.conclusion))
    general = Trace(question, evidence)
    # It fails where the step rests on what normal forms drop or flatten.
    return (general, len(holes.made)) if general.items else (trace, 0)


class _Holes:
    """Formulas go by their normal forms, without a sign."""

    def __init__(self, trace: Trace) -> None:
        given = [*trace.question.premises, trace.question.conclusion]
        outline = _outline(given)
        forms: dict[Node, list[Node]] = {}
        for node in outline:
            if node.kind != NOT:
                forms.setdefault(unsigned(normal(node)), []).append(node)
        unopened = set(_outline(map(normal, given))).difference(_opened(trace))
        undenied = {
            *given,
            *[part for each in outline if each.kind != NOT for part in _parts(each)],
        }
        self.forms = {
            key: form if form in undenied else denial(form)
            for key, (form, *others) in forms.items()
            if key in unopened and key.kind not in (TRUTH, XOR) and not others
        }
        self.made: dict[Node, Node] = {}
        self._done: dict[Node, Node] = {}

    def put(self, node: Node, adds: bool = False) -> Node:
        if node not in self._done:
            key = unsigned(normal(node))
            is_hole = key in (self.forms if adds else self.made)
            if is_hole and (node.kind != NOT or node is self.forms[key]):
                hole = self.made.setdefault(key, make(HOLE, len(self.made) + 1))
                result = hole if normal(node) is normal(self.forms[key]) else denial(hole)
            elif node.kind in _CONNECTIVES:
                result = make(node.kind, None, tuple([self.put(arg, adds) for arg in node.args]))
            else:
                result = node
            self._done[node] = result
        return self._done[node]


def _parts(node: Node) -> Sequence[Node]:
    return node.args if node.kind in _CONNECTIVES else ()


def _outline(formulas: Iterable[Node]) -> list[Node]:
    """With their parts, down to atoms and quantified formulas."""
    return parents_first(formulas, _parts)[0]


def _opened(trace: Trace) -> Iterable[Node]:
    """The junctions that it takes apart, and all of whatever is more to it than a truth value."""
    junctions, meant = [], []
    for item in trace.derived:
        reason = item.reason
        if reason.kind in (PART, WHOLE):
            junctions.append(unsigned(reason.literals[0]))
        elif reason.kind == EQUALITY:
            meant += [each.literal for each in (item, *item.causes)]
        elif reason.kind not in (PREMISE, ASSUMED, LEMMA, PARITY):
            meant += reason.literals
    return chain(junctions, subnodes(meant))
