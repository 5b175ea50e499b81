"""Adds instances to a ground problem, in rounds: each is meant to exclude the last solution."""

from __future__ import annotations

from itertools import islice

from proofguard.search.arithmetic.ground import ArithmeticProblem
from proofguard.search.arithmetic.matching import Matcher, Terms
from proofguard.search.arithmetic.polynomials import combination, is_uninterpreted, numeral
from proofguard.search.arithmetic.projection import Projection
from proofguard.search.arithmetic.universals import Universal, unified
from proofguard.search.budget import Budget, ExhaustedError
from proover import (
    ALL,
    EQ,
    FUN,
    NUMERIC,
    PRED,
    Flaw,
    instance,
    negate,
    normal,
    prefix_sorts,
    subnodes,
    symbol_of,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from proofguard.search.terms import Bindings
    from proover import Node

_TOLERANCES = (0, 1, 2, 100)
_MOST_MATCHES = 4  # for one formula in one round
_MOST_UNIFIERS, _INNER_ROUNDS = 8, 8


class Instantiator:
    def __init__(self, problem: ArithmeticProblem) -> None:
        self.problem, self.budget, self.sorts = problem, problem.budget, problem.sorts
        self.universals: dict[Node, Universal] = {}
        self.outlines: dict[Node, object] = {}
        self.rounds = 0
        self.tries = 30 + self.budget.work / 100  # for each search of a matcher
        self.is_cut_short = False  # a larger budget might have found more

    def advance(self) -> bool:
        """Returns whether it found a new instance."""
        needed = self.problem.needed
        for node in needed:
            if node.kind == ALL and node not in self.universals:
                self.universals[node] = Universal(node)
                self.budget.spend(len(subnodes([node])) / 2)
        true = [universal for node, universal in self.universals.items() if node in needed]
        if self._pair(true):
            return True
        self.rounds += 1
        terms, added = Terms(self.problem), False
        if self.rounds == 1 and len(true) == 2 and self._unify(true[0], true[1], terms):
            return True
        for tolerance in _TOLERANCES:
            # Cheap instances may never run out, so the dearer ones get a turn now and then.
            if added and self.rounds % (tolerance + 1 if tolerance < 3 else 6):
                break
            for universal in true:
                added |= self._search(universal, terms, tolerance)
        return added

    def _pair(self, true: Sequence[Universal]) -> bool:
        """A false formula that looks like a true one is probably that one, rewritten."""
        false: dict[object, list[Node]] = {}
        for node in self.problem.needed:
            if node.kind != ALL and negate(node).kind == ALL:
                false.setdefault(self._outline(negate(node)), []).append(negate(node))
        added = False
        for universal in true if false else ():
            for twin in false.get(self._outline(universal.formula), ()):
                added |= self._add(universal, dict(zip(universal.variables, witnesses(twin))))
        return added

    def _unify(self, one: Universal, other: Universal, terms: Terms) -> bool:
        """A binary inference: what its unifier leaves open is found in the conclusion."""
        added = False
        for both, equations in islice(unified(one, other), _MOST_UNIFIERS):
            matcher = Matcher(both, terms, 0, self.tries)
            for found in islice(matcher.bindings(equations), _MOST_MATCHES):
                added |= self._add(one, found) | self._add(other, found)
        return added

    def _outline(self, formula: Node) -> object:
        if formula not in self.outlines:
            words = frozenset(map(symbol_of, filter(is_uninterpreted, subnodes([formula]))))
            self.outlines[formula] = (*prefix_sorts(formula), words.difference(_SORTS))
        return self.outlines[formula]

    def _search(self, universal: Universal, terms: Terms, tolerance: int) -> bool:
        matcher = Matcher(universal, terms, tolerance, self.tries)
        added = filter(None, (self._add(universal, found) for found in matcher.bindings()))
        count = len(list(islice(added, _MOST_MATCHES)))
        self.is_cut_short |= matcher.tries <= 0
        if tolerance == 1 and matcher.partial:
            # The best match, and the one that leaves the most to be solved for.
            best = min(matcher.partial, key=lambda match: (match[2], -len(match[0])))[0]
            loosest = min([match[0] for match in matcher.partial], key=len)
            for start in [best] if best == loosest else [best, loosest]:
                count += any(self._add(universal, e) for e in self._projected(universal, start))
        return count > 0

    def _add(self, universal: Universal, bindings: Bindings) -> bool:
        terms = [bindings[variable] for variable in universal.variables]
        try:
            key = tuple(map(self._identity, terms))
            if key in universal.used:
                return False
            body = instance(universal.formula, terms, self.sorts)
        except Flaw:  # the match mixes sorts
            return False
        self.budget.spend(2 + len(subnodes([body])) / 2)
        if self.problem.valuation.of(body):
            return False
        universal.used.add(key)
        self.problem.instantiate(universal.formula, terms)
        return True

    def _identity(self, term: Node) -> object:
        if self.sorts.of(term) in NUMERIC:
            return frozenset(self.problem.arithmetic.polynomial(term).items())
        return term

    def _projected(self, universal: Universal, bindings: Bindings) -> Iterable[Bindings]:
        """Solve for numbers that falsify the formula, with all else as the solution has it."""
        valuation = self.problem.valuation
        body = normal(universal.applied(universal.body, bindings))
        question = self.problem.blank._replace(
            premises=(*self._pins(universal, body), negate(body))
        )
        variables = [each for each in universal.variables if each not in bindings]

        def is_local(unknown: Node) -> bool:
            hidden = [n for n in subnodes([unknown]) if isinstance(n.name, tuple)]
            return any(universal.mask(n) or valuation.of(n) is None for n in hidden)

        share = Budget(self.budget.left / 2, self.budget.deadline)
        try:
            inner = ArithmeticProblem(question, share, self.sorts, spreads=False)
            instantiator = Instantiator(inner)
            while inner.is_satisfiable():
                if instantiator.rounds >= _INNER_ROUNDS or not instantiator.advance():
                    break
            else:
                return ()
            numbers = {v: numeral(inner.valuation.of(v) or 0, self.sorts.of(v)) for v in variables}
            return {**bindings, **Projection(inner, is_local).terms(variables)}, {
                **bindings,
                **numbers,
            }
        except ExhaustedError:
            self.is_cut_short = True
            return ()
        finally:
            self.budget.spend(share.work - share.left)

    def _pins(self, universal: Universal, body: Node) -> Iterable[Node]:
        for node in subnodes([body]):
            if node.free or universal.mask(node) or node.kind not in (FUN, PRED, EQ, ALL):
                continue
            value = self.problem.valuation.of(node)
            if value is not None and node.kind != FUN:
                yield node if value else negate(node)
            elif value is not None and is_uninterpreted(node) and self.sorts.of(node) in NUMERIC:
                for sign in (1, -1):
                    yield self.problem.at_least_zero(
                        combination((sign, {(node,): 1}), (-sign * value, {(): 1}))
                    )


_SORTS = list(map(symbol_of, NUMERIC))
