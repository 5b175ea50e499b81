"""Induction over the integers, for a step that concludes  ![Y]: (bounds on Y => F).

The engine builds the induction formula for F and one of the bounds. That is put to the other
methods as one more premise, and they bridge what the step words differently.
"""

from __future__ import annotations

from proover import (
    ALL,
    AND,
    IMPLIES,
    INTEGER,
    NOT,
    PRED,
    VAR,
    bind,
    conjunction,
    induction,
    inference_of,
    make,
    negate,
    normal,
    prefix,
    prefix_sorts,
    quantify,
    subnodes,
    substitute,
    symbol_of,
    unsigned,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from proover import Evidence, Node, Question

    Induction = tuple[Node, Node, bool]  # the arguments of the engine's `induction`

_MOST_READINGS = 6


def by_induction(
    question: Question, search: Callable[[Question], Iterable[Evidence]]
) -> Iterator[Evidence]:
    """`search` finds evidence for a question that needs no induction."""
    inference = inference_of(question.source)
    is_named = bool(inference and "induct" in inference[0].lower())
    if question.premises and not is_named:
        return
    whole = conclusion = question.conclusion
    if prefix(whole)[0] and _has_cases(prefix(whole)[1]):  # its prefix binds parameters
        conclusion = substitute(prefix(whole)[1], witnesses(whole)[::-1])
    if not (is_named or _has_cases(conclusion)):
        return
    claim = conclusion
    while claim.kind == IMPLIES:
        claim = claim.args[1]
    for reading in list(_readings(claim))[:_MOST_READINGS]:
        premises = (*question.premises, induction(*reading))
        asked = question._replace(premises=premises, conclusion=conclusion, source=())
        for evidence in search(asked):
            evidence.inductions = [reading]
            if conclusion is not whole and whole not in evidence.witnessed:
                evidence.witnessed.append(whole)
            yield evidence


def _has_cases(formula: Node) -> bool:
    """Whether it is an implication with a quantifier on either side, as an induction axiom is."""
    return formula.kind == IMPLIES and all(
        any(node.kind == ALL for node in subnodes([side])) for side in formula.args
    )


def _readings(claim: Node) -> Iterator[Induction]:
    """One for each integer variable of the prefix, and each closed bound on it."""
    sorts, body = prefix_sorts(claim), prefix(claim)[1]
    if any(sort.free for sort in sorts):
        return
    for place in [place for place, sort in enumerate(sorts) if sort is INTEGER]:
        others = sorts[:place] + sorts[place + 1 :]
        order = list(range(len(others)))  # the new indices: this variable becomes the outermost
        order.insert(len(others) - place, len(others))
        denial = negate(normal(substitute(body, [make(VAR, index) for index in order])))
        conditions = denial.args if denial.kind == AND else (denial,)
        for condition in conditions:
            found = _bound(condition, make(VAR, len(others)))
            if found:
                rest = negate(conjunction([each for each in conditions if each is not condition]))
                yield (bind(ALL, quantify(others, rest), INTEGER), *found)
                if condition.kind != NOT:  # a strict bound, whose base case may come after it
                    yield (bind(ALL, quantify(others, negate(denial)), INTEGER), *found)


def _bound(condition: Node, variable: Node) -> tuple[Node, bool] | None:
    """The closed term with which the variable is compared, and whether that is the lower one."""
    atom = unsigned(condition)
    if symbol_of(atom) != (PRED, "$less", 2):
        return None
    low, high = atom.args if atom is condition else atom.args[::-1]
    if high is variable and not low.free:
        return low, True
    return (high, False) if low is variable and not high.free else None
