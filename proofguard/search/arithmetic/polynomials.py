"""The engine's polynomials: their values, and the way back to well-typed terms and literals."""

from __future__ import annotations

from math import gcd

from proofguard.search.arithmetic.numerals import text
from proover import (
    ARITHMETIC,
    FUN,
    INTEGER,
    PRED,
    RATIONAL,
    REAL,
    Arithmetic,
    is_number,
    make,
    negate,
    ratio,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from proover import Node, Number, Polynomial, Sorts

    Monomial = tuple[Node, ...]
    Form = tuple[tuple[Monomial, int], ...]  # sorted, with coprime coefficients, the first positive

ONE: Polynomial = {(): 1}
_RING = ("$sum", "$product", "$uminus", "$to_real")


def is_interpreted(node: Node) -> bool:
    """A numeral, or an application of an arithmetic symbol."""
    name = node.name
    return symbol_of(node) in ARITHMETIC or (isinstance(name, str) and is_number(name))


def is_uninterpreted(node: Node) -> bool:
    return node.kind in (FUN, PRED) and node.name != "$ite" and not is_interpreted(node)


def is_unknown(term: Node, arithmetic: Arithmetic) -> bool:
    return term.name not in _RING and (term,) in arithmetic.polynomial(term)


def combination(*parts: tuple[Number, Polynomial]) -> Polynomial:
    total: Polynomial = {}
    for times, polynomial in parts:
        if times:
            Arithmetic.add(total, polynomial, times)
    return total


def minus(one: Polynomial, other: Polynomial) -> Polynomial:
    return Arithmetic.add(dict(one), other, -1)


def unknowns(monomials: Iterable[Monomial]) -> list[Node]:
    return list(dict.fromkeys([unknown for monomial in monomials for unknown in monomial]))


def linear_value(polynomial: Polynomial, values: Mapping[Monomial, Number]) -> Number:
    """With each monomial read as an unknown of its own, which is 0 if it has no value."""
    return sum([c * values.get(m, 0) if m else c for m, c in polynomial.items()])


def _order(entry: tuple[Monomial, Number]) -> list[int]:
    return [unknown.serial for unknown in entry[0]]


def factored(polynomial: Polynomial) -> tuple[Number, Form]:
    """The polynomial, less its constant, as a multiple of a form."""
    entries = sorted([entry for entry in polynomial.items() if entry[0]], key=_order)
    common, multiple = 0, 1
    for _, coefficient in entries:
        common = gcd(common, coefficient.numerator)
        multiple *= coefficient.denominator // gcd(multiple, coefficient.denominator)
    if entries and entries[0][1] < 0:
        common = -common
    form = tuple([(monomial, c * multiple // common) for monomial, c in entries])
    return ratio(common, multiple), form


def numeral(value: Number, sort: Node) -> Node:
    if sort is REAL:
        return make(FUN, "$to_real", (numeral(value, RATIONAL),))
    return make(FUN, text(value) + "/1" * (sort is RATIONAL and value.denominator == 1))


def term_of(polynomial: Polynomial, sort: Node, sorts: Sorts) -> Node:
    """Rounded down, if the sort is $int and the polynomial need not be an integer."""
    if sort is INTEGER and not _is_over_integers(polynomial, sorts):
        return make(FUN, "$to_int", (term_of(polynomial, REAL, sorts),))
    conversion = "$to_real" if sort is REAL else "$to_rat"
    summands = []
    for monomial, coefficient in sorted(polynomial.items(), key=_order):
        factors = [u if sorts.of(u) is sort else make(FUN, conversion, (u,)) for u in monomial]
        if coefficient != 1 or not factors:
            factors.insert(0, numeral(coefficient, sort))
        summands.append(_balanced("$product", factors))
    return _balanced("$sum", summands) if summands else numeral(0, sort)


def _is_over_integers(polynomial: Polynomial, sorts: Sorts) -> bool:
    return all(c.denominator == 1 for c in polynomial.values()) and all(
        sorts.of(unknown) is INTEGER for unknown in unknowns(polynomial)
    )


def _balanced(name: str, terms: list[Node]) -> Node:
    half = len(terms) // 2
    if not half:
        return terms[0]
    return make(FUN, name, (_balanced(name, terms[:half]), _balanced(name, terms[half:])))


def inequality(polynomial: Polynomial, strict: bool, sorts: Sorts) -> Node:
    """A literal for P > 0 or P >= 0. All positive multiples of P get the same one."""
    scale, form = factored(polynomial)
    limit = ratio(-polynomial.get((), 0), scale or 1)
    sort = INTEGER if _is_over_integers({**dict(form), (): limit}, sorts) else REAL
    sides = (numeral(limit, sort), term_of(dict(form), sort, sorts))
    low, high = sides[::-1] if scale < 0 else sides
    return make(PRED, "$less", (low, high)) if strict else negate(make(PRED, "$less", (high, low)))
