"""Finds instances of a universal formula by matching it, modulo arithmetic, with a solution.

An instance costs 1 for each literal that the ground problem does not have yet, and for each pair of
terms that were matched though they differ. One that the solution makes true is of no use.
"""

from __future__ import annotations

from proofguard.search.arithmetic.polynomials import (
    combination,
    factored,
    is_interpreted,
    is_uninterpreted,
    minus,
    numeral,
    term_of,
    unknowns,
)
from proofguard.search.terms import rewrite
from proover import (
    ANYTHING,
    BOOLEAN,
    BOTTOM,
    EQ,
    FUN,
    INDIVIDUAL,
    NUMERIC,
    PRED,
    TOP,
    TYPE,
    Arithmetic,
    Flaw,
    make,
    negate,
    normal,
    ratio,
    symbol_of,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.search.arithmetic.ground import ArithmeticProblem
    from proofguard.search.arithmetic.polynomials import Form
    from proofguard.search.arithmetic.universals import Equations, Universal
    from proofguard.search.terms import Bindings
    from proover import Node, Symbol

    Match = tuple[Bindings, Equations, int]  # what is bound, what is still to be solved, the cost

_USELESS = 1000  # a cost beyond any tolerance


class Terms:
    """What a solution offers to match with, oldest first."""

    def __init__(self, problem: ArithmeticProblem) -> None:
        self.problem = problem
        self.by_symbol: dict[Symbol, list[Node]] = {}
        self.by_sort: dict[Node, list[Node]] = {}
        self.forms: set[Form] = set()
        self.costs: dict[Node, int] = {}
        for node in sorted(map(unsigned, problem.needed), key=lambda each: each.serial):
            if is_uninterpreted(node):
                self.by_symbol.setdefault(symbol_of(node), []).append(node)
                self.by_sort.setdefault(problem.sorts.of(node), []).append(node)
            elif node.name == "$less":
                self.forms.add(self.form(node))
        problem.budget.spend(len(problem.needed) / 2)

    def form(self, comparison: Node) -> Form:
        """The same for two comparisons that differ only in spelling, scale and constant."""
        difference = minus(*map(self.problem.arithmetic.polynomial, comparison.args))
        twin = self.problem.valuation.twin
        parts = [(c, {tuple(map(twin, monomial)): 1}) for monomial, c in difference.items()]
        return factored(combination(*parts))[1]

    def cost(self, literal: Node) -> int:
        if literal not in self.costs:
            self.problem.budget.spend(4)
            atom, value = unsigned(literal), self.problem.valuation.of(literal)
            is_new = value is None
            if value is False and (atom.name == "$less" or atom.kind == EQ):
                is_new = self.problem.sorts.of(atom.args[0]) in NUMERIC and self._is_new(atom)
            self.costs[literal] = _USELESS if value else is_new
        return self.costs[literal]

    def _is_new(self, comparison: Node) -> bool:
        form = self.form(comparison)
        return bool(form) and form not in self.forms

    def of_sort(self, sort: Node) -> tuple[list[Node], list[Node]]:
        """The witnesses, which are the conclusion's variables, and some other terms."""
        terms = self.by_sort.get(sort, [])
        others = [term for term in terms if isinstance(term.name, str)]
        if sort in NUMERIC:
            others = [numeral(0, sort), *others, numeral(1, sort)]
        elif sort is BOOLEAN:
            others = [TOP, BOTTOM]
        elif not terms:
            others = [INDIVIDUAL if sort is TYPE else _anything(sort)]
        return [term for term in terms if not isinstance(term.name, str)], others


def _anything(sort: Node) -> Node:
    return make(FUN, ANYTHING, () if sort is INDIVIDUAL else (sort,))


class Matcher:
    """A search of limited breadth for the instances that cost at most `tolerance`."""

    def __init__(self, universal: Universal, terms: Terms, tolerance: float, tries: float) -> None:
        self.universal, self.terms, self.problem = universal, terms, terms.problem
        self.tolerance, self.tries = tolerance, tries
        self.valuation, self.sorts = self.problem.valuation, self.problem.sorts
        self.partial: list[Match] = []  # the matches that left only numbers unbound
        self.visited: set[object] = set()

    def bindings(self, equations: Equations = ()) -> Iterator[Bindings]:
        return self._extended(({}, equations + self.universal.equations, 0), 0, -1)

    def _extended(self, match: Match, place: int, judged: int) -> Iterator[Bindings]:
        """`place` is that of the next pattern; `judged` has the variables that were unbound."""
        self.tries -= 1
        self.problem.budget.spend(2)
        try:
            bindings, equations, cost = self._solved(*match)
            unbound = self.universal.unbound(bindings)
            cost += self._cost(bindings, unbound, judged) if unbound != judged else 0
        except Flaw:  # the match mixes sorts
            return
        key = (place, frozenset(bindings.items()), equations)
        if cost > self.tolerance or key in self.visited:
            return
        self.visited.add(key)
        mask, patterns = self.universal.mask, self.universal.patterns
        for index, pattern in enumerate(patterns[place:], place + 1):
            for term in self._partners(pattern) if mask(pattern) & unbound else ():
                for found in self._all(pattern.args, term.args, (bindings, equations, cost)):
                    if self.tries > 0:
                        yield from self._extended(found, index, unbound)
        yield from self._guessed((bindings, equations, cost), unbound)

    def _partners(self, pattern: Node) -> Sequence[Node]:
        found, needed = self.terms.by_symbol.get(symbol_of(pattern), []), self.problem.needed
        if pattern.kind == PRED:  # a literal of the clause must come out false
            for literal in (pattern, negate(pattern)):
                if literal in self.universal.parts:
                    return [atom for atom in found if (atom in needed) != (literal is pattern)]
        return found

    def _guessed(self, match: Match, unbound: int) -> Iterator[Bindings]:
        bindings, equations, cost = match
        open_ = [each for each in self.universal.variables if each not in bindings]
        if not open_:
            yield bindings
            return
        defined = {side for equation in equations for side in equation}
        variable = min(open_, key=lambda each: (self._is_numeric(each), each in defined))
        sort = rewrite(self.sorts.of(variable), dict(bindings))
        if self.sorts.of(variable) in NUMERIC:
            self.partial.append(match)
        likely, others = self.terms.of_sort(sort)
        taken = [term for term in likely if term in bindings.values()]
        fresh = [term for term in likely if term not in taken]
        for extra, terms in ((0, fresh), (int(bool(fresh)), taken + others)):
            for term in terms if cost + extra <= self.tolerance else ():
                if self.tries > 0:
                    guess = ({**bindings, variable: term}, equations, cost + extra)
                    yield from self._extended(guess, len(self.universal.patterns), unbound)

    def _cost(self, bindings: Bindings, unbound: int, judged: int) -> int:
        """Of the literals that have just become closed."""
        cost, mask = 0, self.universal.mask
        for part in self.universal.parts:
            if mask(part) & judged and not mask(part) & unbound and cost <= self.tolerance:
                cost += self.terms.cost(normal(self.universal.applied(part, bindings)))
        self.tries += (cost > self.tolerance) / 2  # a dead end is cheap
        return cost

    def _is_numeric(self, term: Node) -> bool:
        return self.sorts.of(term) in NUMERIC

    def _all(
        self, patterns: Sequence[Node], terms: Sequence[Node], match: Match
    ) -> Iterator[Match]:
        if match[2] > self.tolerance:
            return
        if not patterns:
            yield match
            return
        for found in self._one(patterns[0], terms[0], match):
            yield from self._all(patterns[1:], terms[1:], found)

    def _one(self, pattern: Node, term: Node, match: Match) -> Iterator[Match]:
        bindings, equations, cost = match
        self.problem.budget.spend(0.5)
        is_open = self.universal.mask(pattern) & self.universal.unbound(bindings)
        if not is_open:  # an inner quantifier's variable matches anything
            differs = not pattern.free and self._differ(
                self.universal.applied(pattern, bindings), term
            )
            yield bindings, equations, cost + differs
            return
        if not pattern.args:
            yield {**bindings, pattern: term}, equations, cost
            return
        if pattern.name != "$ite":
            for equal in self.problem.classes.get(term, (term,)):
                if symbol_of(equal) == symbol_of(pattern):
                    yield from self._all(pattern.args, equal.args, match)
        if is_interpreted(pattern) and not pattern.free:
            yield bindings, (*equations, (pattern, term)), cost
        else:
            yield bindings, equations, cost + 1

    def _differ(self, one: Node, other: Node) -> bool:
        if one is other:
            return False
        value, polynomial = self.valuation.of(one), self.problem.arithmetic.polynomial
        if value is None:
            return not self._is_numeric(one) or polynomial(one) != polynomial(other)
        return bool(value != self.valuation.of(other))

    def _solved(self, bindings: Bindings, equations: Equations, cost: int) -> Match:
        """Bind the variables that the equations determine."""
        mask, applied, waiting = self.universal.mask, self.universal.applied, list(equations)
        while waiting:
            unbound = self.universal.unbound(bindings)
            counts = [bin((mask(a) | mask(b)) & unbound).count("1") for a, b in waiting]
            if min(counts) > 1:
                system = [[applied(side, bindings) for side in each] for each in waiting]
                found = self._linear_solution(system) if system[1:] else {}
                if not found:
                    break
            else:
                equation = waiting.pop(counts.index(min(counts)))
                left, right = [applied(side, bindings) for side in equation]
                found = self._solution(left, right) if min(counts) else {}
                if not min(counts) and equation not in self.universal.equations:
                    cost += self._differ(left, right)
            bindings = {**bindings, **found}
        return bindings, tuple(waiting), cost

    def _solution(self, left: Node, right: Node) -> Bindings:
        for one, other in ((left, right), (right, left)):
            if not one.args and self.universal.mask(one) and not self.universal.mask(other):
                return {one: other}
        return self._linear_solution([(left, right)])

    def _linear_solution(self, equations: Sequence[Sequence[Node]]) -> Bindings:
        """For the variables that the numeric equations determine, by Gauss and Jordan's method."""
        mask, polynomial = self.universal.mask, self.problem.arithmetic.polynomial
        rows = [minus(*map(polynomial, each)) for each in equations if self._is_numeric(each[0])]
        self.problem.budget.spend(5 * len(rows) ** 2)
        pivots = {}
        for row in rows:
            linear = [m for m in row if len(m) == 1 and mask(m[0]) and not m[0].args]
            if linear:
                pivots[linear[0]] = row
                for other in rows:
                    if other is not row and linear[0] in other:
                        Arithmetic.add(other, row, ratio(-other[linear[0]], row[linear[0]]))
        found = {}
        for (variable,), row in pivots.items():
            rest = combination((ratio(-1, row.pop((variable,))), row))
            if not any(map(mask, unknowns(rest))):
                found[variable] = term_of(rest, self.sorts.of(variable), self.sorts)
        return found
