"""Decides a conjunction of linear inequalities over the rationals, exactly.

Each form has a slack variable that carries its bounds. The unknowns have none, so they are
eliminated first, sparsest first, and their rows leave the tableau. That keeps a long chain of
premises linear, where the textbook tableau fills up. The simplex method works on what remains.
"""

from __future__ import annotations

from heapq import heapify, heappop, heappush
from math import gcd

from proover import ratio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from proofguard.search.arithmetic.polynomials import Form, Monomial
    from proofguard.search.budget import Budget
    from proover import Node, Number, Polynomial

    Point = tuple[Number, Number]  # a number, plus a multiple of an infinitesimal
    Row = dict[int, int]  # the sum of these multiples of the variables is 0
    Conflict = list[tuple[Number, tuple[Node, ...]]]  # as Arithmetic.clause takes it


class Bound:
    """What a literal says: `polynomial`, which is `scale` * `form` + a constant, is >= 0 or > 0."""

    def __init__(
        self, literal: Node, polynomial: Polynomial, strict: bool, scale: Number, form: Form
    ) -> None:
        self.literal, self.polynomial, self.strict = literal, polynomial, strict
        self.scale, self.form, self.is_upper = scale, form, scale < 0
        limit = ratio(-polynomial.get((), 0), scale)
        self.limit: Point = (limit, -strict if self.is_upper else +strict)

    def times(self, multiplier: int) -> tuple[Number, tuple[Node, ...]]:
        """The summand that has this multiple of the form."""
        return abs(ratio(multiplier, self.scale)), (self.literal,)


class Simplex:
    """The variables are numbered: first the slacks, then the monomials."""

    def __init__(self, bounds: Iterable[Bound], budget: Budget) -> None:
        self.budget = budget
        self.lower: dict[int, Bound] = {}
        self.upper: dict[int, Bound] = {}
        slacks: dict[Form, int] = {}
        for bound in bounds:
            slack = slacks.setdefault(bound.form, len(slacks))
            side = self.upper if bound.is_upper else self.lower
            known = side.setdefault(slack, bound).limit
            if bound.limit < known if bound.is_upper else bound.limit > known:
                side[slack] = bound
        self.forms = list(slacks)
        self.monomials: dict[Monomial, int] = {}
        self.rows: dict[int, Row] = {}  # by their basic variables
        self.users: dict[int, set[int]] = {slack: set() for slack in slacks.values()}
        self.definitions: list[tuple[int, Row]] = []  # of the eliminated monomials
        self.points: dict[int, Point] = {}

    def conflicts(self, start: Callable[[Monomial], int]) -> list[Conflict]:
        """Contradictions among the bounds. If there is none, `values` finds a solution."""
        crossed = [
            [low.times(1), self.upper[slack].times(1)]
            for slack, low in self.lower.items()
            if slack in self.upper and low.limit > self.upper[slack].limit
        ]
        if crossed:
            return crossed
        self._eliminate_monomials()
        self.points = {variable: (start(m), 0) for m, variable in self.monomials.items()}
        for slack, form in enumerate(self.forms):
            self.points[slack] = (sum([c * start(monomial) for monomial, c in form]), 0)
            broken = None if slack in self.rows else self._broken(slack)
            if broken:
                self.points[slack] = broken.limit
        for basic, row in self.rows.items():
            self.points[basic] = self._solved(row, basic)
        return self._repair()

    def _eliminate_monomials(self) -> None:
        for slack, form in enumerate(self.forms):
            row = self.rows[slack] = {slack: -1}
            for monomial, coefficient in form:
                variable = self.monomials.setdefault(monomial, len(self.users))
                row[variable] = coefficient
                self.users.setdefault(variable, set()).add(slack)
            self.budget.spend(len(row) / 4)
        queue = [(len(self.users[each]), each) for each in self.monomials.values()]
        heapify(queue)
        while queue:
            size, variable = heappop(queue)
            users = self.users[variable]
            if users and len(users) == size:  # else the entry is stale
                basic = min(users, key=lambda b: (not self._is_fixed(b), len(self.rows[b]), b))
                row = self._substitute(basic, variable)
                self.definitions.append((variable, row))
                for each in row:
                    if each >= len(self.forms):
                        heappush(queue, (len(self.users[each]), each))

    def _is_fixed(self, slack: int) -> bool:
        low, high = self.lower.get(slack), self.upper.get(slack)
        return low is not None and high is not None and low.limit == high.limit

    def _substitute(self, basic: int, variable: int) -> Row:
        """Take a row out of the tableau, and use it to remove a variable from all others."""
        users, row = self.users, self.rows.pop(basic)
        for each in row:
            users[each].discard(basic)
        for other in list(users[variable]):
            target = self.rows[other]
            common = gcd(row[variable], target[variable]) * (1 if row[variable] > 0 else -1)
            stretch, times = row[variable] // common, target[variable] // common
            if stretch != 1:
                for each in target:
                    target[each] *= stretch
            for each, coefficient in row.items():
                total = target.get(each, 0) - times * coefficient
                if total:
                    target[each] = total
                    users[each].add(other)
                else:
                    del target[each]
                    users[each].discard(other)
            work = len(row) + (len(target) if stretch != 1 else 0)
            self.budget.spend(work * (1 + target[other].bit_length() // 200) / 8)
            if stretch != 1:
                _reduce(target, target[other])
        return row

    def _solved(self, row: Row, variable: int) -> Point:
        whole = tiny = 0
        for each, coefficient in row.items():
            if each != variable:
                point = self.points[each]
                whole += coefficient * point[0]
                tiny += coefficient * point[1]
        self.budget.spend(len(row) / 4)
        return whole and ratio(whole, -row[variable]), tiny and ratio(tiny, -row[variable])

    def _broken(self, slack: int) -> Bound | None:
        low, high, point = self.lower.get(slack), self.upper.get(slack), self.points[slack]
        if low and point < low.limit:
            return low
        return high if high and point > high.limit else None

    def _repair(self) -> list[Conflict]:
        suspects, patience = set(self.rows), 4 * len(self.forms)
        while True:
            self.budget.spend(1 + len(suspects) / 4)
            broken = {
                slack: bound for slack in suspects for bound in [self._broken(slack)] if bound
            }
            if not broken:
                return []
            # Short rows and columns keep the tableau sparse. Bland's rule ends any cycle.
            patience -= 1
            basic = min(broken, key=lambda b: (patience > 0 and len(self.rows[b]), b))
            row, bound = self.rows[basic], broken[basic]
            blocking, movable = [(bound, row[basic])], []
            for each, coefficient in row.items():
                if each != basic:
                    must_rise = ((coefficient > 0) == (row[basic] > 0)) == bound.is_upper
                    stop = (self.upper if must_rise else self.lower).get(each)
                    if stop and stop.limit == self.points[each]:
                        blocking.append((stop, coefficient))
                    else:
                        movable.append(each)
            if not movable:
                return [[stop.times(coefficient) for stop, coefficient in blocking]]
            entering = min(movable, key=lambda v: (patience > 0 and len(self.users[v]), v))
            suspects = {entering, *broken, *self.users[entering]} - {basic}
            self._pivot(basic, entering, bound.limit)

    def _pivot(self, basic: int, entering: int, target: Point) -> None:
        points, row = self.points, self.rows[basic]
        whole, tiny = [
            ratio((new - old) * row[basic], -row[entering])
            for new, old in zip(target, points[basic])
        ]
        points[entering] = (points[entering][0] + whole, points[entering][1] + tiny)
        for user in self.users[entering]:
            above, below = self.rows[user][entering], -self.rows[user][user]
            old = points[user]
            points[user] = (
                old[0] + ratio(whole * above, below) if whole else old[0],
                old[1] + ratio(tiny * above, below) if tiny else old[1],
            )
        self.budget.spend(len(self.users[entering]))
        self.rows[entering] = self._substitute(basic, entering)
        for each in row:
            if each != entering:
                self.users[each].add(entering)

    def values(self) -> dict[Monomial, Number]:
        """With the largest infinitesimal, up to 1, that breaks no bound."""
        step = 1
        for slack, bound in (*self.lower.items(), *self.upper.items()):
            room, drift = [a - b for a, b in zip(self.points[slack], bound.limit)]
            if room * drift < 0:
                step = min(step, ratio(-room, drift))
        for variable, row in reversed(self.definitions):
            self.points[variable] = self._solved(row, variable)
        points = [self.points[variable] for variable in self.monomials.values()]
        return {m: whole + tiny * step for m, (whole, tiny) in zip(self.monomials, points)}


def _reduce(row: Row, common: int) -> None:
    for coefficient in row.values():
        common = gcd(common, coefficient)
        if common == 1:
            return
    for each in row:
        row[each] //= common
