"""Proves a step that changes connectives and leaves each quantifier where it was.

Quantified subformulas with the same symbols are opened at the same witnesses. That takes no
search, and leaves a propositional problem.
"""

from __future__ import annotations

from proover import (
    ALL,
    AND,
    NOT,
    XOR,
    Evidence,
    instance,
    normal,
    prefix_sorts,
    subnodes,
    symbols,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.search.budget import Budget
    from proover import Node, Question


def prove(question: Question, budget: Budget) -> Evidence | None:
    """None unless each quantifier that differs has just one counterpart."""
    evidence = Evidence()
    pairs = [(normal(question.premises[0]), normal(question.conclusion))]
    seen = set()
    for given, wanted in pairs:
        lefts, rights = _quantified(given), _quantified(wanted)
        budget.spend(len(subnodes([given, wanted])) / 8)  # each level reads all that is below it
        counterparts: dict[object, list[Node]] = {}
        for left, sign in lefts:
            if (left, sign) not in rights:
                counterparts.setdefault(_outline(left, sign), []).append(left)
        for right, sign in rights:
            if (right, sign) in lefts:
                continue
            found = counterparts.get(_outline(right, sign), [])
            if len(found) != 1:
                return None
            stronger, weaker = (found[0], right) if sign else (right, found[0])
            if (stronger, weaker) not in seen:
                seen.add((stronger, weaker))
                terms = witnesses(weaker)
                evidence.witnessed.append(weaker)
                evidence.instances.append((stronger, terms))
                pairs.append((instance(stronger, terms), instance(weaker, terms)))
    return evidence


def _outline(universal: Node, sign: bool) -> object:
    return sign, tuple(prefix_sorts(universal)), frozenset(symbols(universal))


def _quantified(formula: Node) -> dict[tuple[Node, bool], None]:
    """Its outermost quantified subformulas, each with its polarity."""
    found: dict[tuple[Node, bool], None] = {}
    seen = set()
    waiting = [(formula, True)]
    for node, sign in waiting:
        if (node, sign) in seen:
            continue
        seen.add((node, sign))
        if node.kind == ALL:
            found[node, sign] = None
        elif node.kind == XOR:
            waiting += [(arg, either) for arg in node.args for either in (True, False)]
        elif node.kind in (AND, NOT):
            waiting += [(arg, sign == (node.kind == AND)) for arg in node.args]
    return found
