"""Turns numbers that falsify a formula into terms that do so wherever the same bounds are tightest.

This is virtual substitution, guided by a model: of the test points of Loos and Weispfenning, or of
Cooper for the integers, only the one that the model picks is tried. There are finitely many.
"""

from __future__ import annotations

from math import gcd

from proofguard.search.arithmetic.polynomials import ONE, combination, term_of, unknowns
from proofguard.search.arithmetic.simplex import Bound
from proover import INTEGER, ratio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from proofguard.search.arithmetic.ground import ArithmeticProblem
    from proofguard.search.terms import Bindings
    from proover import Node, Number, Polynomial


class Projection:
    """`problem` has a solution, and no result may mention an unknown that `is_local`."""

    def __init__(self, problem: ArithmeticProblem, is_local: Callable[[Node], bool]) -> None:
        self.problem, self.arithmetic, self.is_local = problem, problem.arithmetic, is_local
        bounds = [problem.bounds.get(node) for node in problem.needed]
        self.constraints = [(b.polynomial, b.strict) for b in bounds if isinstance(b, Bound)]
        self.solved: dict[Node, Polynomial] = {}

    def terms(self, variables: Sequence[Node]) -> Bindings:
        sorts = self.problem.sorts
        found = unknowns([m for polynomial, _ in self.constraints for m in polynomial])
        local = dict.fromkeys([*variables, *filter(self.is_local, found)])
        for unknown in sorted(local, key=lambda u: self.arithmetic.is_integral({(u,): 1})):
            point = self._point(unknown)
            self.constraints = [(self._put(p, unknown, point), s) for p, s in self.constraints]
            self.solved = {u: self._put(p, unknown, point) for u, p in self.solved.items()}
            self.solved[unknown] = point
        return {each: term_of(self.solved[each], sorts.of(each), sorts) for each in variables}

    def _value(self, polynomial: Polynomial) -> Number:
        total = 0
        for monomial, product in polynomial.items():
            for unknown in monomial:
                product *= self.problem.valuation.of(unknown) or 0
            total += product
        return total

    def _put(self, polynomial: Polynomial, unknown: Node, point: Polynomial) -> Polynomial:
        self.problem.budget.spend(0.5)
        if unknown not in unknowns(polynomial):
            return polynomial
        parts = []
        for monomial, coefficient in polynomial.items():
            part = {tuple([each for each in monomial if each is not unknown]): 1}
            for _ in range(monomial.count(unknown)):
                part = self.arithmetic.multiply(part, point)
            self.problem.budget.spend(len(part))
            parts.append((coefficient, part))
        return combination(*parts)

    def _point(self, unknown: Node) -> Polynomial:
        value = self._value({(unknown,): 1})
        nearest: dict[int, tuple[Number, bool, bool, Polynomial]] = {}  # below (1) and above (-1)
        for polynomial, strict in self.constraints:
            rest = dict(polynomial)
            coefficient = rest.pop((unknown,), 0)
            if coefficient and unknown not in unknowns(rest):
                side, limit = (
                    (1 if coefficient > 0 else -1),
                    combination((ratio(-1, coefficient), rest)),
                )
                # Of two that are as near, a constant would exclude only this one solution.
                gap = side * (value - self._value(limit))
                entry = (gap, not strict, not unknowns(limit), limit)
                if side not in nearest or entry[:3] < nearest[side][:3]:
                    nearest[side] = entry
        if not nearest:
            return combination((value, ONE))
        side = min(nearest, key=lambda each: nearest[each][:3])
        distance, is_reached, _, limit = nearest[side]
        if self.arithmetic.is_integral({(unknown,): 1}):
            return self._integer_point(unknown, limit, side, distance, is_reached)
        if is_reached:
            return limit
        if -side in nearest:
            return combination((ratio(1, 2), limit), (ratio(1, 2), nearest[-side][3]))
        return combination((1, limit), (side, ONE))

    def _integer_point(
        self, unknown: Node, limit: Polynomial, side: int, distance: Number, is_reached: bool
    ) -> Polynomial:
        """The first integer from the limit on that keeps the points chosen so far integral."""
        period = 1
        for point in self.solved.values():
            denominator = point.get((unknown,), 0).denominator
            period *= denominator // gcd(period, denominator)
        if period > 1 or any(map(self.is_local, unknowns(limit))):
            offset = distance % period or (0 if is_reached else period)
            return combination((1, limit), (side * offset, ONE))
        turn = -side if is_reached else side  # a ceiling is a floor, turned round
        floor = term_of(combination((turn, limit)), INTEGER, self.problem.sorts)
        step = 0 if is_reached else side
        return combination((turn, self.arithmetic.polynomial(floor)), (step, ONE))
