"""Cuts a long consequence into steps in which a prover has at most one instance to find.

The first says that the instances imply the conclusion, which is so whatever its variables stand
for. Each of the others drops one instance, as the premise that it comes from allows.
"""

from __future__ import annotations

from proofguard.explain import tracing
from proofguard.explain.tracing import Derived, Lemma, Trace
from proover import (
    BINDERS,
    IMPLIES,
    INDIVIDUAL,
    VAR,
    conjunction,
    make,
    negate,
    quantify,
    subnodes,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proover import Evidence, Node, Question

    Piece = tuple[Node, list[int]]  # a formula, and the places of the premises that it needs

MOST_INSTANCES = 6  # of a step that stays whole
_MOST_PIECES = 200  # their text grows with the square of their number


def pieces(question: Question, evidence: Evidence) -> list[Piece]:
    """Each needs the one before it too, and the last is the conclusion; or there are none.

    A step stays whole if it has witnesses other than the conclusion's variables: a prover finds
    it harder to introduce those than to take the step.
    """
    trace, denial = Trace(question, evidence), len(question.premises)
    items, derived = trace.items, trace.derived
    witnessed = [item for item in derived if item.reason.kind == tracing.WITNESS]
    instances = {
        item: _premise_of(item)
        for item in derived
        if item.reason.kind == tracing.INSTANCE and 0 <= _premise_of(item) < denial
    }
    if list(map(_premise_of, witnessed)) not in ([], [denial]):
        return []
    if not MOST_INSTANCES < len(instances) < _MOST_PIECES:
        return []
    goal = negate(witnessed[0].literal) if witnessed else question.conclusion
    constants = witnesses(witnessed[0].reason.about) if witnessed else []
    # The first needs each premise that is used in any other way.
    others = [item for item in items if item not in instances]
    causes = [each.conflict if isinstance(each, Lemma) else each.causes for each in others]
    reasons = [cause.reason for group in causes for cause in group]
    needs = sorted({each.about for each in reasons if each.kind == tracing.PREMISE} - {denial})
    found = []
    while instances:
        formula = make(IMPLIES, None, (conjunction([item.literal for item in instances]), goal))
        found.append((_generalised(formula, constants), needs))
        needs = [instances.popitem()[1]]
    return [*found, (question.conclusion, needs)]


def _premise_of(item: Derived) -> int:
    """The place of the premise that is its one cause, or else -1."""
    reasons = [cause.reason for cause in item.causes]
    return int(reasons[0].about) if [each.kind for each in reasons] == [tracing.PREMISE] else -1


def _generalised(formula: Node, constants: Sequence[Node]) -> Node:
    present = set(subnodes([formula]))
    constants = [each for each in constants if each in present]
    done: dict[tuple[Node, int], Node] = {}

    def opened(node: Node, depth: int) -> Node:
        if node in constants:
            return make(VAR, depth + constants[::-1].index(node))
        if (node, depth) not in done:
            inner = depth + (node.kind in BINDERS)
            done[node, depth] = make(
                node.kind, node.name, tuple([opened(a, inner) for a in node.args])
            )
        return done[node, depth]

    return quantify([INDIVIDUAL] * len(constants), opened(formula, 0))
