"""Finds the quantifier that one new symbol Skolemizes, by trying each and looking for the result."""

from __future__ import annotations

from itertools import islice, permutations

from proofguard.search.higher.terms import replaced, shifted, sort_of, spine
from proover import (
    ALL,
    EQ,
    PRED,
    TYPE,
    VAR,
    NamedTuple,
    binders,
    indices,
    prefix,
    prefix_sorts,
    sort_of_binder,
    subnodes,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.higher.simplifying import Simplifier
    from proofguard.search.higher.terms import Scope
    from proover import Node, Symbol

_MOST_ASSIGNMENTS = 720


class Site(NamedTuple):
    """A universal formula, whose failure a Skolem term may show."""

    share: float  # of its atoms with that variable, those that the result has with the term
    overlap: float  # likewise, of all its nodes
    parent: Node
    place: int | None  # among the parent's binders, if it is existential in effect
    universal: Node  # over the result's variables
    scope: Scope  # their sorts
    arguments: tuple[int, ...]  # the term's, as the result's variables
    originals: tuple[int | None, ...]  # and as those of the binder's own scope


def sites(
    parent: Node, results: Sequence[Node], symbol: Symbol, simplifier: Simplifier, budget: Budget
) -> Iterator[Site]:
    """All are in the simplifier's form."""
    found = next((pair for each in results for pair in _uses(each, symbol)), None)
    if not found:
        return
    result, terms = found
    scope, seen = tuple(prefix_sorts(result)[::-1]), set(subnodes([result]))
    for universal, own_scope, place in _universals(parent):
        free = indices(universal.free)
        for index in free:  # a variable's sort may have variables
            free += [i for i in indices(shifted(own_scope[index], index).free) if i not in free]
        for term in terms:
            head, extra = spine(term)
            arguments = [*head.args, *extra]
            for chosen in islice(permutations(arguments, len(free)), _MOST_ASSIGNMENTS):
                budget.spend(1 + len(free))
                values = [
                    chosen[free.index(i)] if i in free else TYPE for i in range(len(own_scope))
                ]
                wanted = [shifted(own_scope[index], index) for index in free]
                wanted.append(shifted(sort_of_binder(universal), -1))
                given = [sort_of(each, scope, simplifier.sorts) for each in (*chosen, term)]
                if [substitute(sort, values) for sort in wanted] != given:
                    continue
                moved = substitute(universal, values)
                nodes = subnodes([simplifier.simple(substitute(moved.args[0], [term]))])
                budget.spend(len(nodes))
                atoms = [
                    n
                    for n in nodes
                    if n.kind in (PRED, EQ) and symbol in map(symbol_of, subnodes([n]))
                ]
                originals = [free[chosen.index(a)] if a in chosen else None for a in arguments]
                shares = [
                    len(seen.intersection(each)) / max(len(each), 1) for each in (atoms, nodes)
                ]
                order = tuple([each.name for each in arguments])
                yield Site(
                    shares[0], shares[1], parent, place, moved, scope, order, tuple(originals)
                )


def _uses(result: Node, symbol: Symbol) -> Iterator[tuple[Node, list[Node]]]:
    """The symbol at distinct variables of the result's prefix, with ever more of them."""
    terms: dict[Node, None] = {}

    def look(node: Node, scope: Scope) -> None:
        head, extra = spine(node)
        args = [*head.args, *extra]
        is_pattern = len({arg for arg in args if arg.kind == VAR}) == len(args)
        if symbol_of(head) == symbol and is_pattern and not node.free & ((1 << len(scope)) - 1):
            terms[shifted(node, -len(scope))] = None

    replaced(prefix(result)[1], look)
    if terms:
        yield result, list(terms)


def _universals(parent: Node) -> Iterator[tuple[Node, Scope, int | None]]:
    """Those that may be false, also inside terms."""
    outer = binders(parent)
    for binder in outer:
        scope = tuple([sort_of_binder(each.node) for each in binder.scope()])
        if binder.effect != 1 and sort_of_binder(binder.node) is not TYPE:
            yield binder.node, scope, binder.place if binder.effect else None
    known, inner = {binder.node for binder in outer}, []
    replaced(
        parent,
        lambda n, scope: inner.append((n, scope)) if n.kind == ALL and n not in known else None,
    )
    yield from ((node, scope, None) for node, scope in inner)
