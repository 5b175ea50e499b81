"""Corrects a solution that reads each monomial as an unknown of its own.

Every lemma is one kind of fact: if P >= 0 and Q >= 0, then P * Q >= 0. The factors come from the
problem's own inequalities, from signs, and from the tangent planes at the wrong solution.
"""

from __future__ import annotations

from itertools import combinations, islice

from proofguard.search.arithmetic.polynomials import (
    ONE,
    combination,
    linear_value,
    minus,
    unknowns,
)
from proofguard.search.arithmetic.simplex import Bound
from proover import negate, ratio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.search.arithmetic.encoding import Encoding
    from proofguard.search.arithmetic.polynomials import Monomial
    from proofguard.search.arithmetic.valuation import Valuation
    from proover import Node, Number, Polynomial

_MOST_LEMMAS = 4  # of one kind in one round
_MOST_BITS = 64  # of a tangent point; they may double with each round


class Products:
    def __init__(self, problem: Encoding, valuation: Valuation, bounds: Sequence[Bound]) -> None:
        values = valuation.numbers
        self.problem, self.valuation, self.values = problem, valuation, values
        # Lemmas are not multiplied again: their number would explode.
        self.bounds = [bound for bound in bounds if (bound.literal, "lemma") not in problem.known]
        self.wrong = [m for m in values if len(m) > 1 and values[m] != self._true_value(m)]

    def _true_value(self, monomial: Monomial) -> Number:
        product = 1
        for unknown in monomial:
            product *= self.valuation.of(unknown)
        return product

    def refine(self) -> bool:
        """Returns whether it added anything. Tangents come last, since they never run out."""
        if not self.wrong:
            return False
        kinds = (self._common_factors, self._signs, self._given_pairs, self._multiplied_equations)
        added = sum([_some(kind()) for kind in kinds])
        return bool(added or _some(self._tangents()) + _some(self._multiplied_equations(1)))

    def _factorings(self) -> Iterator[tuple[Polynomial, Polynomial]]:
        for monomial in self.wrong:
            for unknown in dict.fromkeys(monomial):
                yield {(unknown,): 1}, {_divided(monomial, unknown): 1}

    def _common_factors(self) -> Iterator[bool]:
        """The order of x * y and x * z follows from that of y and z, and the sign of x."""
        cofactors: dict[Node, list[Monomial]] = {}
        for monomial in self.values:
            for unknown in dict.fromkeys(monomial) if monomial[1:] else ():
                cofactors.setdefault(unknown, []).append(_divided(monomial, unknown))
        for unknown in unknowns(self.wrong):
            for one, other in combinations(cofactors[unknown], 2):
                yield self._by_signs({(unknown,): 1}, {one: 1, other: -1}, only_if_broken=True)

    def _signs(self) -> Iterator[bool]:
        polynomial = self.problem.arithmetic.polynomial
        products = [term for term in self.problem.needed if term.name == "$product"]
        written = [(polynomial(each.args[0]), polynomial(each.args[1])) for each in products]
        for one, other in (*self._factorings(), *written, *self._completed_squares()):
            if any(one) and any(other):
                yield self._by_signs(one, other, only_if_broken=True)

    def _completed_squares(self) -> Iterator[tuple[Polynomial, Polynomial]]:
        for x, y in [m for m in self.values if len(m) == 2 and m[0] is not m[1]]:
            if (x, x) in self.values and (y, y) in self.values:
                for sign in (1, -1):
                    yield {(x,): 1, (y,): sign}, {(x,): 1, (y,): sign}

    def _given_pairs(self) -> Iterator[bool]:
        wrong = set(unknowns(self.wrong))
        bounds = [each for each in self.bounds if wrong.issuperset(unknowns(each.polynomial))]
        for place, one in enumerate(bounds):
            for other in bounds[place:]:
                self.problem.budget.spend(0.5)
                if _product(one.form[-1][0], other.form[-1][0]) in self.values:
                    product = self._multiply(one.polynomial, other.polynomial)
                    is_known = all(m in self.values for m in product if len(m) > 1)
                    if is_known and self._is_broken(product, one.strict and other.strict):
                        yield self._lemma(one.literal, other.literal)

    def _multiplied_equations(self, rise: int = 0) -> Iterator[bool]:
        """From P = 0 to P * x = 0, where that brings in at most one more product."""
        limits = {(bound.form, bound.limit) for bound in self.bounds if bound.is_upper}
        for bound in self.bounds:
            if not bound.is_upper and (bound.form, bound.limit) in limits:
                for unknown in unknowns(self.wrong):
                    product = self._multiply(bound.polynomial, {(unknown,): 1})
                    known = [m in self.values for m in product if len(m) > 1]
                    is_near = any(known) and known.count(False) <= 1
                    if is_near and max(map(len, product)) <= max(map(len, self.wrong)) + rise:
                        yield self._by_signs(bound.polynomial, {(unknown,): 1}, all(known))

    def _tangents(self) -> Iterator[bool]:
        for factors in self._factorings():
            point = [self._near(linear_value(factor, self.values)) for factor in factors]
            one, other = [combination((1, f), (-at, ONE)) for f, at in zip(factors, point)]
            yield self._by_signs(one, other, only_if_broken=False)

    @staticmethod
    def _near(value: Number) -> Number:
        if value.denominator.bit_length() <= _MOST_BITS:
            return value
        return ratio(value * 2**16 // 1, 2**16)

    def _multiply(self, one: Polynomial, other: Polynomial) -> Polynomial:
        self.problem.budget.spend(1 + len(one) * len(other))
        return self.problem.arithmetic.multiply(one, other)

    def _is_broken(self, product: Polynomial, strict: bool) -> bool:
        value = linear_value(product, self.values)
        return bool(value < 0 or (strict and value == 0))

    def _by_signs(self, one: Polynomial, other: Polynomial, only_if_broken: bool) -> bool:
        """The lemmas about a product that apply where the solution is."""
        added = False
        for first in self._sides(one):
            for second in self._sides(other):
                product = self._multiply(first.polynomial, second.polynomial)
                if not only_if_broken or self._is_broken(product, first.strict and second.strict):
                    added |= self._lemma(first.literal, second.literal)
        return added

    def _sides(self, polynomial: Polynomial) -> Iterator[Bound]:
        """The inequalities between a polynomial and 0 that hold in the solution."""
        value = linear_value(polynomial, self.values)
        for sign, side in ((1, polynomial), (-1, minus({}, polynomial))):
            for strict in (False, True) if sign * value > 0 else (False,) if value == 0 else ():
                bound = self.problem.bound(self.problem.at_least_zero(side, strict))
                if isinstance(bound, Bound):
                    yield bound

    def _lemma(self, one: Node, other: Node) -> bool:
        problem = self.problem
        key = frozenset([one, other])
        if key in problem.known:
            return False
        (first, strict), (second, also_strict) = map(problem.arithmetic.bound, (one, other))
        product = self._multiply(first, second)
        literal = problem.at_least_zero(product, strict and also_strict)
        denial, _ = problem.arithmetic.bound(negate(literal))
        monomial = max(product, key=len)
        times = ratio(-product[monomial], denial[monomial])
        problem.split(one)
        problem.split(other)
        problem.add_sum([(1, (one, other)), (times, (negate(literal),))])
        problem.demands.append((negate(one), negate(other), literal))
        problem.known.update([key, (literal, "lemma")])
        return True


def _some(attempts: Iterator[bool]) -> int:
    """Runs until enough of them have added a lemma, and counts those."""
    return sum(islice(filter(None, attempts), _MOST_LEMMAS))


def _product(one: Monomial, other: Monomial) -> Monomial:
    return tuple(sorted(one + other, key=lambda unknown: unknown.serial))


def _divided(monomial: Monomial, unknown: Node) -> Monomial:
    place = monomial.index(unknown)
    return monomial[:place] + monomial[place + 1 :]
