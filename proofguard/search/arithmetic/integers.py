"""Finds an integer sum to branch on, when a rational solution is not integral.

Branching on single unknowns may never end: x = 2y, x = 2z + 1 has rational solutions everywhere.
So the sum is sought first among those that are bounded on both sides (here y - z), which have
finitely many branches, then among those that the solution has at a bound. One branch then often
fails at once, which makes the other a cutting plane.
"""

from __future__ import annotations

from proofguard.search.arithmetic.polynomials import combination, factored, linear_value
from proover import ratio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Mapping

    from proofguard.search.arithmetic.polynomials import Form, Monomial
    from proofguard.search.arithmetic.simplex import Bound
    from proofguard.search.budget import Budget
    from proover import Number, Polynomial


def pinched_forms(
    bounds: Iterable[Bound], values: Mapping[Monomial, Number], tight_too: bool
) -> list[Form]:
    """Those with two bounds, narrowest first; then perhaps those that the solution has at one."""
    lower: dict[Form, list[Number]] = {}
    upper: dict[Form, list[Number]] = {}
    tight = []
    for bound in bounds:
        (upper if bound.is_upper else lower).setdefault(bound.form, []).append(bound.limit[0])
        if tight_too and not linear_value(bound.polynomial, values):
            tight.append(bound.form)
    widths = {form: min(upper[form]) - max(lower[form]) for form in lower if form in upper}
    return sorted(widths, key=widths.__getitem__) + tight


def fractional_sum(
    forms: Iterable[Form],
    integers: Collection[Monomial],
    values: Mapping[Monomial, Number],
    budget: Budget,
) -> Polynomial:
    """An integer sum whose value is no integer, and which as few first forms as can determine."""
    rows: list[Polynomial] = [dict(form) for form in forms][::-1]
    meanings: dict[Monomial, Polynomial] = {}  # of the variables that have been changed
    while True:
        row = rows.pop()
        budget.spend(1 + len(rows) / 8)
        real = next((monomial for monomial in row if monomial not in integers), None)
        if real:
            rows = [_without(real, other, row, budget) for other in rows]
        elif row:
            variable = _isolate(dict(factored(row)[1]), rows, meanings, budget)
            found = meanings.get(variable, {variable: 1})
            if linear_value(found, values).denominator != 1:
                return found
            for other in rows:
                other.pop(variable, None)


def _without(variable: Monomial, row: Polynomial, pivot: Polynomial, budget: Budget) -> Polynomial:
    if variable not in row:
        return row
    budget.spend(len(row) + len(pivot))
    return combination((1, row), (ratio(-row[variable], pivot[variable]), pivot))


def _isolate(
    row: Polynomial, others: list[Polynomial], meanings: dict[Monomial, Polynomial], budget: Budget
) -> Monomial:
    """Euclid's algorithm, by changes of variable that keep the integers, until one is left."""
    while True:
        least = min(row, key=lambda monomial: abs(row[monomial]))
        if len(row) == 1:
            return least
        shift = {m: c // row[least] for m, c in row.items() if m != least}
        parts = [(times, meanings.get(m, {m: 1})) for m, times in {**shift, least: 1}.items()]
        meanings[least] = combination(*parts)
        for each in (row, *others):
            if least in each:
                budget.spend(len(shift))
                changed = combination((1, each), (-each[least], shift))
                each.clear()
                each.update(changed)
