"""Proves a conclusion that is, as written, an instance of a premise.

The other methods can too, but not in time for a formula that is nested thousands deep.
"""

from __future__ import annotations

from proofguard.search.terms import anything
from proover import BINDERS, VAR, Evidence, prefix, substitute, witnesses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Node, Question


def prove(question: Question) -> Evidence | None:
    wanted = prefix(question.conclusion)[1]
    for premise in question.premises:
        length, body = prefix(premise)
        if not length or (body.kind, body.name) != (wanted.kind, wanted.name):
            continue
        terms = _matcher(body, substitute(wanted, witnesses(question.conclusion)[::-1]))
        if terms is not None:
            evidence = Evidence()
            evidence.witnessed.append(question.conclusion)
            values = [terms.get(index) or anything(body) for index in reversed(range(length))]
            evidence.instances.append((premise, values))
            return evidence
    return None


def _matcher(pattern: Node, formula: Node) -> dict[int, Node] | None:
    """Closed terms for the pattern's free indices that turn it into the formula."""
    terms: dict[int, Node] = {}
    waiting = [(pattern, formula, 0)]
    for general, special, depth in waiting:
        if not general.free >> depth:
            fits = general is special
        elif general.kind == VAR:
            fits = not special.free and terms.setdefault(general.name - depth, special) is special
        else:
            fits = (general.kind, general.name) == (special.kind, special.name)
            fits &= len(general.args) == len(special.args)
            inner = depth + (general.kind in BINDERS)
            waiting += [(one, other, inner) for one, other in zip(general.args, special.args)]
        if not fits:
            return None
    return terms
