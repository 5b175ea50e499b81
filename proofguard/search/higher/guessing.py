"""Instances and equations that may help where the tableau has found no refutation."""

from __future__ import annotations

from itertools import combinations, islice, product

from proofguard.search.higher.terms import (
    TERMS,
    closed_terms,
    lambdas,
    sort_of,
    uncurried,
)
from proofguard.search.higher.unification import Unifier, is_flexible
from proofguard.search.terms import anything_of
from proover import (
    ALL,
    ARROW,
    BOOLEAN,
    BOTTOM,
    EQ,
    PRED,
    TOP,
    TYPE,
    make,
    prefix,
    prefix_sorts,
    spine,
    subnodes,
    substitute,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.higher.simplifying import Simplifier
    from proofguard.search.higher.tableau import Use
    from proofguard.search.higher.unification import Bindings
    from proover import Node

_MOST_PAIRS, _MOST_INSTANCES, _MOST_MATCHES = 12, 16, 2


class Guesser:
    """`used` has what was tried before, as pairs of a formula and its terms."""

    def __init__(
        self, facts: Sequence[Node], used: Container[object], simplifier: Simplifier, budget: Budget
    ) -> None:
        self.used, self.unifier = used, Unifier(simplifier, budget)
        self.universals = [fact for fact in facts if fact.kind == ALL]
        atoms = [unsigned(fact) for fact in facts if unsigned(fact).kind != ALL]
        terms = dict.fromkeys([term for atom in atoms for term in closed_terms(atom)])
        self.arguments = {arg for term in terms for arg in spine(term)[1]}
        self.by_sort: dict[Node, list[Node]] = {}
        self.by_head: dict[object, list[Node]] = {}
        for term in terms:
            self.by_sort.setdefault(sort_of(term, (), simplifier.sorts), []).append(term)
        for node in (*terms, *atoms):
            self.by_head.setdefault(_head(node), []).append(node)

    def uses(self) -> Iterator[Use]:
        yield from islice(self._equations(), _MOST_PAIRS)
        for universal in self.universals:
            for found in (self._matched(universal), self._enumerated(universal)):
                fresh = (terms for terms in found if (universal, terms) not in self.used)
                instances = list(dict.fromkeys(islice(fresh, _MOST_INSTANCES)))
                yield from [(universal, terms) for terms in instances]
                if instances:
                    break

    def _equations(self) -> Iterator[Use]:
        """Between functions that are arguments: extensionality may make them equal."""
        for sort, terms in self.by_sort.items():
            arguments = [term for term in terms if term in self.arguments and sort.name == ARROW]
            for pair in combinations(arguments, 2):
                if (make(EQ, None, pair), None) not in self.used:
                    yield make(EQ, None, pair), None

    def _matched(self, universal: Node) -> Iterator[tuple[Node, ...]]:
        """The instances at which some of its terms are terms of the facts."""
        unifier = self.unifier
        unknowns: list[Node] = []
        for sort in prefix_sorts(universal):
            unknowns.append(unifier.unknown(substitute(sort, [TYPE, *unknowns[::-1]])))
        body = unifier.simple(substitute(prefix(universal)[1], unknowns[::-1]))
        patterns = [
            node
            for node in subnodes([body])
            if node.kind in (*TERMS, PRED) and not node.free and unifier.unknowns(node)
            if not is_flexible(node) and _head(node) in self.by_head
        ]
        patterns.sort(key=lambda node: -len(unifier.unknowns(node)))
        for bindings in self._matches(patterns, unknowns, {}):
            bindings = unifier.completed(unknowns, bindings)
            yield tuple([unifier.current(each, bindings) for each in unknowns])

    def _matches(
        self, patterns: Sequence[Node], unknowns: Sequence[Node], bindings: Bindings
    ) -> Iterator[Bindings]:
        if all(each in bindings for each in unknowns):
            yield bindings
            return
        for place, pattern in enumerate(patterns):
            if not bindings.keys() >= self.unifier.unknowns(pattern):
                for node in self.by_head[_head(pattern)]:
                    solutions = self.unifier.solutions(((pattern, node, ()),), bindings, (), False)
                    for found, _, _ in islice(solutions, _MOST_MATCHES):
                        yield from self._matches(patterns[place + 1 :], unknowns, found)

    def _enumerated(self, universal: Node) -> Iterator[tuple[Node, ...]]:
        sorts = prefix_sorts(universal)
        return iter(()) if TYPE in sorts else product(*map(self._values, sorts))

    def _values(self, sort: Node) -> list[Node]:
        domains, result = uncurried(sort)
        if result is BOOLEAN:
            constant = [lambdas(domains, value) for value in (TOP, BOTTOM)]
            return [*self.by_sort.get(sort, ()), *constant] if domains else constant
        return self.by_sort.get(sort) or [anything_of(sort)]


def _head(node: Node) -> object:
    head, args = spine(node)
    return head.kind, head.name, len(args)
