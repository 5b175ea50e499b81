"""Finds the quantifier that one new symbol Skolemizes: tries each, and looks for the result."""

from __future__ import annotations

from itertools import islice, permutations, product

from proofguard.search.higher.terms import generalised, replaced, shifted, sort_of
from proover import (
    ALL,
    BINDERS,
    EQ,
    PRED,
    TYPE,
    VAR,
    XOR,
    NamedTuple,
    as_formula,
    binders,
    indices,
    make,
    negate,
    sort_of_binder,
    spine,
    subnodes,
    substitute,
    symbol_of,
    symbols,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.higher.simplifying import Simplifier
    from proofguard.search.higher.terms import Scope
    from proover import Node, Sorts, Symbol

_MOST_ASSIGNMENTS, _MOST_TERMS = 720, 12


class Site(NamedTuple):
    """A universal formula, whose failure a Skolem term may show."""

    share: float  # of its literals with that variable, those that the result has with the term
    overlap: float  # likewise, of all its nodes
    parent: Node
    place: int | None  # among the parent's binders, if it can be Skolemized there
    arguments: tuple[Node, ...]  # the term's, as variables of that binder's scope
    arity: int
    universal: Node  # with the term's arguments as its free variables, the last one innermost


def sites(
    parent: Node, results: Sequence[Node], symbol: Symbol, simplifier: Simplifier, budget: Budget
) -> Iterator[Site]:
    """All are in the simplifier's form."""
    uses = [use for result in results for use in _uses(result, symbol)]
    if not uses:
        return
    body, scope = uses[0][:2]
    seen, terms = set(subnodes([body])), [term for each, _, term in uses if each is body]
    shown = _literals(simplifier.simple(as_formula(body)))
    for (universal, own_scope, place), term in product(_universals(parent), terms[:_MOST_TERMS]):
        head, extra = spine(term)
        arguments = [*head.args, *extra]
        for values in _assignments(universal, own_scope, term, scope, simplifier.sorts, budget):
            moved = substitute(universal, values)
            general = generalised(moved, arguments)
            if general:
                failure = simplifier.simple(negate(substitute(moved.args[0], [term])))
                literals = [each for each in _literals(failure) if symbol in symbols(each)]
                nodes = subnodes([failure])
                budget.spend(len(nodes))
                share = len(shown.intersection(literals)) / max(len(literals), 1)
                overlap = len(seen.intersection(nodes)) / len(nodes)
                own = tuple([make(VAR, values.index(arg)) for arg in arguments if arg in values])
                is_in_place = len(own) == len(arguments)
                yield Site(
                    share,
                    overlap,
                    parent,
                    place if is_in_place else None,
                    own,
                    len(arguments),
                    general,
                )


def _literals(formula: Node) -> set[Node]:
    """Its atoms, with the signs that they have in it."""
    found, waiting = set(), [formula]
    for node in waiting:
        if node not in found:
            found.add(node)
            core = unsigned(node)
            parts = () if core.kind in (PRED, EQ) else core.args[: 1 if core.kind == ALL else None]
            waiting += parts if core is node or core.kind == XOR else ()
            waiting += map(negate, parts) if core is not node or core.kind == XOR else ()
    return {node for node in found if unsigned(node).kind in (PRED, EQ)}


def _assignments(
    universal: Node, own_scope: Scope, term: Node, scope: Scope, sorts: Sorts, budget: Budget
) -> Iterator[list[Node]]:
    """The ways to take the formula's free variables for the term's, so that all sorts agree."""
    free = indices(universal.free)
    for index in free:  # a variable's sort may have variables
        free += [i for i in indices(shifted(own_scope[index], index).free) if i not in free]
    wanted = [shifted(own_scope[index], index) for index in free]
    wanted.append(shifted(sort_of_binder(universal), -1))
    candidates = [make(VAR, index) for index in indices(term.free)]
    for chosen in islice(permutations(candidates, len(free)), _MOST_ASSIGNMENTS):
        budget.spend(1 + len(free))
        values = [chosen[free.index(i)] if i in free else TYPE for i in range(len(own_scope))]
        given = [sort_of(each, scope, sorts) for each in (*chosen, term)]
        if [substitute(sort, values) for sort in wanted] == given:
            yield values


def _uses(result: Node, symbol: Symbol) -> list[tuple[Node, Scope, Node]]:
    """The symbol's terms, each with the body of the outermost binder that has all its variables."""
    found: list[tuple[Node, Scope, Node]] = []

    def visit(body: Node, scope: Scope) -> None:
        def look(node: Node, inner: Scope) -> None:
            is_outside = not node.free & ((1 << len(inner)) - 1)
            if symbol_of(spine(node)[0]) == symbol and is_outside:
                found.append((body, scope, shifted(node, -len(inner))))

        replaced(body, look)

    visit(result, ())
    for binder, scope in _binders(result):
        if binder.args[0].kind != binder.kind:
            visit(binder.args[0], (sort_of_binder(binder), *scope))
    size = max([len(spine(term)[1]) + (term.free > 0) for _, _, term in found], default=0)
    bodies = [body for body, _, term in found if len(spine(term)[1]) + (term.free > 0) == size]
    return [use for use in dict.fromkeys(found) if use[0] is bodies[0]]


def _universals(parent: Node) -> Iterator[tuple[Node, Scope, int | None]]:
    """Those that may be false, also inside terms."""
    outer = binders(parent)
    for binder in outer:
        scope = tuple([sort_of_binder(each.node) for each in binder.scope()])
        if binder.effect != 1 and sort_of_binder(binder.node) is not TYPE:
            yield binder.node, scope, binder.place if binder.effect else None
    known = {binder.node for binder in outer}
    for node, scope in _binders(parent):
        if node.kind == ALL and node not in known:
            yield node, scope, None


def _binders(formula: Node) -> list[tuple[Node, Scope]]:
    """Also those inside terms, outermost first, each with the sorts of its scope."""
    found: list[tuple[Node, Scope]] = []
    replaced(
        formula, lambda node, scope: found.append((node, scope)) if node.kind in BINDERS else None
    )
    return found
