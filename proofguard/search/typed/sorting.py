"""Gives sorts to evidence that was found without them."""

from __future__ import annotations

from proofguard.search.terms import anything_of
from proover import (
    ANYTHING,
    BINDERS,
    BOOLEAN,
    EQ,
    FORMULA,
    FUN,
    INDIVIDUAL,
    TYPE,
    Evidence,
    Flaw,
    argument_sorts,
    bind,
    instance,
    make,
    normal,
    prefix,
    prefix_sorts,
    sort_of_binder,
    subnodes,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proover import Node, Sorts


def well_sorted(evidence: Evidence, sorts: Sorts) -> Evidence | None:
    """A copy in which each unconstrained term has its place's sort; None if it is ill-sorted."""
    fitter, result = _Fitter(sorts), Evidence()
    try:
        result.witnessed = [fitter.fitted(each, FORMULA) for each in evidence.witnessed]
        result.instances = [fitter.instance(*each) for each in evidence.instances]
        result.meanings = [fitter.fitted(each, INDIVIDUAL) for each in evidence.meanings]
        result.sums, result.lemmas = evidence.sums, evidence.lemmas
        if fitter.has_changed:
            result.lemmas = [fitter.literals(lemma) for lemma in evidence.lemmas]
            result.sums = [[(n, fitter.literals(of)) for n, of in each] for each in evidence.sums]
    except Flaw:
        return None
    return result


class _Fitter:
    def __init__(self, sorts: Sorts) -> None:
        self.sorts, self.has_changed = sorts, False
        self.loose: dict[Node, bool] = {make(FUN, ANYTHING): True}
        self.done: dict[object, Node] = {}

    def is_loose(self, node: Node) -> bool:
        """Whether it has an unconstrained term, be it in the name of a witness."""
        if node not in self.loose:
            parts = node.name[:1] if isinstance(node.name, tuple) else node.args
            self.loose[node] = any(map(self.is_loose, parts))
        return self.loose[node]

    def literals(self, literals: Sequence[Node]) -> list[Node]:
        return [normal(self.fitted(literal, FORMULA)) for literal in literals]

    def instance(self, universal: Node, terms: Sequence[Node]) -> tuple[Node, list[Node]]:
        universal = self.fitted(universal, FORMULA)
        self.sorts.require(universal, FORMULA)
        fitted: list[Node] = []
        for term, sort in zip(terms, prefix_sorts(universal)):
            wanted = substitute(sort, [term, *fitted[::-1]]) if sort.free else sort
            fitted.append(self.fitted(term, wanted))
            self.sorts.require(fitted[-1], wanted)
        if BOOLEAN in subnodes(fitted):  # the engine may refuse it as a type
            instance(universal, fitted, self.sorts)
        return universal, fitted

    def fitted(self, node: Node, sort: Node, scope: tuple[Node, ...] = ()) -> Node:
        if not self.is_loose(node):
            return node
        key = (node, sort, scope if node.free else ())
        if key not in self.done:
            self.done[key] = self._fitted(node, sort, scope)
            self.has_changed |= self.done[key] is not node
        return self.done[key]

    def _fitted(self, node: Node, sort: Node, scope: tuple[Node, ...]) -> Node:
        kind, name, args = node.kind, node.name, node.args
        if isinstance(name, tuple):
            return make(FUN, (self.fitted(name[0], FORMULA), name[1]))
        if name == ANYTHING and not args:
            return anything_of(sort)
        if kind in BINDERS:
            own = self.fitted(sort_of_binder(node), TYPE, (TYPE, *scope))
            return bind(kind, self.fitted(args[0], FORMULA, (own, *scope)), own)
        type_ = self.sorts.signature.get(symbol_of(node))
        if type_:
            types = [self.fitted(arg, TYPE, scope) for arg in args[: prefix(type_)[0]]]
            wanted = argument_sorts(type_, types)
        elif kind == EQ or name:  # the terms of =, of $ite and of arithmetic have one sort
            conditions = (FORMULA,) * (name == "$ite")
            default = sort if kind == FUN else INDIVIDUAL
            same = self._shared_sort(args[len(conditions) :], default, scope)
            wanted = conditions + (same,) * len(args)
        else:
            wanted = (FORMULA,) * len(args)
        return make(kind, name, tuple([self.fitted(a, s, scope) for a, s in zip(args, wanted)]))

    def _shared_sort(self, terms: Sequence[Node], default: Node, scope: tuple[Node, ...]) -> Node:
        for term in sorted(terms, key=self.is_loose):
            if term is not make(FUN, ANYTHING):
                return self.sorts.of(self.fitted(term, default, scope), scope)
        return default
