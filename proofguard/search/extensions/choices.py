"""Reads formulas that come from nowhere as Skolemizations of valid ones."""

from __future__ import annotations

from proofguard.search.extensions.skolems import recover
from proofguard.search.terms import orientations
from proover import (
    BINDERS,
    FUN,
    IMPLIES,
    OR,
    SOME,
    VAR,
    binders,
    conjunction,
    make,
    negate,
    prefix,
    prefix_sorts,
    quantify,
    subnodes,
    substitute,
    symbol_of,
    symbols,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.search import Skolemization
    from proofguard.search.budget import Budget
    from proover import Node, Symbol


def skolem_axiom(formula: Node) -> Skolemization | None:
    """![Xs]: ((?[Ys]: F) => F[sk]) is a Skolemization of the same with ?[Ys]: F on both sides."""
    length, body = prefix(formula)
    if body.kind != IMPLIES:
        return None
    antecedent, consequent = body.args
    matrix, leading = antecedent, 0
    while matrix.kind == SOME:
        matrix, leading = matrix.args[0], leading + 1
    kept, rest = 0, consequent
    while rest.kind == SOME:
        rest, kept = rest.args[0], kept + 1
    replaced, matrix = leading - kept, antecedent
    for _ in range(replaced):
        matrix = matrix.args[0]
    found: dict[int, Node] = {}
    if replaced < 1 or not _differences(matrix, consequent, 0, replaced, found):
        return None
    source = quantify(prefix_sorts(formula), make(IMPLIES, None, (antecedent, antecedent)))
    inside = len(binders(antecedent))
    terms = {}
    for index, term in found.items():
        outer = replaced - 1 - index
        terms[length + inside + outer] = substitute(term, (), outer)
    return source, terms


def _differences(
    general: Node, special: Node, depth: int, count: int, found: dict[int, Node]
) -> bool:
    """Collect the terms that stand in `special` for the first `count` free indices of `general`."""
    if general.kind == VAR:
        if not depth <= general.name < depth + count:
            return special.kind == VAR
        if special.kind != FUN or special.free & ((1 << depth) - 1):
            return False
        term = substitute(special, (), -depth)
        return found.setdefault(general.name - depth, term) is term
    if symbol_of(general) != symbol_of(special):
        return False
    depth += general.kind in BINDERS
    for args in orientations(special):
        before = dict(found)
        if all(_differences(a, b, depth, count, found) for a, b in zip(general.args, args)):
            return True
        found.clear()
        found.update(before)
    return False


def choice_axioms(formula: Node, new: set[Symbol], budget: Budget) -> Iterator[Skolemization]:
    """F => F', where F' is a Skolemization of F, however deep its existentials stand."""
    length, body = prefix(formula)
    if body.kind not in (IMPLIES, "<=", OR):
        return
    parts = body.args if body.kind == OR else (negate(body.args[0]), body.args[1])
    parts = (body.args[0], negate(body.args[1])) if body.kind == "<=" else parts
    denials = [part for part in parts if new.isdisjoint(symbols(part))]
    results = tuple([part for part in parts if part not in denials])
    if not denials or not any(node.kind in BINDERS for node in subnodes(denials)):
        return
    antecedent = conjunction([negate(part) for part in denials])
    if length:
        valid = quantify(prefix_sorts(formula), make(IMPLIES, None, (antecedent, antecedent)))
        yield from recover([valid], [formula], new, budget)
        return
    skipped = len(binders(antecedent))
    for source, terms in recover([antecedent], [make(OR, None, results)], new, budget):
        shifted = {place + skipped: term for place, term in terms.items()}
        yield make(IMPLIES, None, (antecedent, source)), shifted
