"""The proof that a sum of inequalities is a contradiction, with the evidence's own multipliers.

All is done in Rat. Lean's `grind` is asked only whether two polynomials are the same, in a lemma
whose variables stand for the unknown terms.
"""

from __future__ import annotations

from functools import reduce

from proofguard.export.lean.operations import DIVISIONS, ROUNDINGS, digits, template
from proover import (
    ARITHMETIC,
    EQ,
    FUN,
    INTEGER,
    NOT,
    RATIONAL,
    Arithmetic,
    NamedTuple,
    is_number,
    make,
    ratio,
    symbol_of,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.export.lean.logic import Known, Logic
    from proofguard.export.lean.theorems import Theorems
    from proover import Node, Number, Polynomial, Sum

_RING = ("$sum", "$product", "$uminus")
_COMPUTED = "(by decide +kernel)"
_KEEPS_INTEGERS = {
    "Rat.floor": "Rat.floor_intCast",
    "Rat.ceil": "Rat.ceil_intCast",
    "Tptp.truncate": "Rule.truncateWhole",
    "Tptp.round": "Rule.roundWhole",
}


class Bound(NamedTuple):
    """A term of the sort $rat, and a proof that it is above 0, or else not below."""

    value: Node
    is_strict: bool
    term: str

    def weak(self) -> str:
        return f"(Rat.le_of_lt {self.term})" if self.is_strict else self.term


def _apply(name: str, *args: Node) -> Node:
    return make(FUN, name, args)


def _numeral(value: Number, sort: Node = RATIONAL) -> Node:
    below = "" if sort is INTEGER else f"/{digits(value.denominator)}"
    numeral = make(FUN, digits(value.numerator) + below)
    return numeral if sort in (INTEGER, RATIONAL) else _apply("$to_real", numeral)


class Sums:
    def __init__(self, logic: Logic, theorems: Theorems) -> None:
        self.logic, self.syntax, self.theorems = logic, logic.syntax, theorems
        self.arithmetic = Arithmetic(self.syntax.sorts)

    def refutation(self, summands: Sum, known: Known) -> str:
        bounds = [self._summand(multiplier, each, known) for multiplier, each in summands]
        total = reduce(_added, sorted(bounds, key=lambda bound: not bound.is_strict))
        constant = _numeral(self.arithmetic.polynomial(total.value).get((), 0))
        rule = "Rule.noStrictSum" if total.is_strict else "Rule.noSum"
        return f"{rule} {total.term} {self.equal(total.value, constant)} {_COMPUTED}"

    def _summand(self, multiplier: Number, literals: Sequence[Node], known: Known) -> Bound:
        factors = [self._bound(literal, known) for literal in literals]
        if multiplier != 1 or not factors:
            value = _numeral(multiplier)
            term = f"(Rule.positive {self.syntax.term(value)} {_COMPUTED})"
            factors.insert(0, Bound(value, True, term))
        return reduce(_multiplied, factors)

    def _bound(self, literal: Node, known: Known) -> Bound:
        """What the engine's `bound` makes of an inequality."""
        syntax, is_strict = self.syntax, literal.kind != NOT
        low, high = unsigned(literal).args[:: 1 if is_strict else -1]
        of_integers = syntax.sort_of(low) is INTEGER
        rules = (
            ("Rule.intNotLess", "Rule.intLess") if of_integers else ("Rule.notLess", "Rule.less")
        )
        value = _apply("$sum", self._rational(high), _apply("$uminus", self._rational(low)))
        term = f"({rules[is_strict]} {self.logic.restate(known[literal], literal).term})"
        plain, (wanted, stays_strict) = (
            self.arithmetic.polynomial(value),
            self.arithmetic.bound(literal),
        )
        if (plain, is_strict) == (wanted, stays_strict):
            return Bound(value, is_strict, term)
        rounded = wanted.pop((), 0)
        monomial = next(iter(wanted))
        scale = ratio(wanted[monomial], plain[monomial])
        whole, proof = self._integral(wanted)
        numbers = [_numeral(scale), whole, _numeral(scale * plain.get((), 0))]
        equation = self.equal(_apply("$product", numbers[0], value), _apply("$sum", *numbers[1:]))
        constant = _numeral(rounded, INTEGER)
        words = [*map(syntax.term, [*numbers, constant]), term, equation, proof, _COMPUTED]
        term = f"({'Rule.strictCut' if is_strict else 'Rule.cut'} {' '.join(words)})"
        return Bound(_apply("$sum", whole, _apply("$to_rat", constant)), False, term)

    def _rational(self, term: Node) -> Node:
        """For Lean, the reals are Rat already."""
        return _apply("$to_rat", term) if self.syntax.sort_of(term) is INTEGER else term

    def _integral(self, polynomial: Polynomial) -> tuple[Node, str]:
        """It as a term, and a proof that this is a whole number."""

        def joined(name: str, parts: list[tuple[Node, str]]) -> tuple[Node, str]:
            rule = "Rule.wholeSum" if name == "$sum" else "Rule.wholeProduct"
            return reduce(lambda a, b: (_apply(name, a[0], b[0]), f"({rule} {a[1]} {b[1]})"), parts)

        def product(*factors: Node) -> tuple[Node, str]:
            return joined("$product", [(self._rational(each), "Rule.whole") for each in factors])

        terms = polynomial.items() if polynomial else [((), 0)]
        return joined("$sum", [product(_numeral(c, INTEGER), *monomial) for monomial, c in terms])

    # Equations between terms that have one polynomial

    def equal(self, left: Node, right: Node) -> str:
        syntax = self.syntax
        variables: dict[Node, Node] = {}
        facts: list[tuple[Node, str]] = []

        def general(term: Node) -> Node:
            if isinstance(term.name, str) and is_number(term.name):
                return term
            if symbol_of(term) in ARITHMETIC and self._is_transparent(term):
                return make(FUN, term.name, tuple(map(general, term.args)))
            if term not in variables:
                variables[term] = syntax.constant(len(variables), syntax.sort_of(term))
                if self.arithmetic.polynomial(term) != {(term,): 1}:
                    one, other, proof = self._evaluated(term)
                    facts.append((make(EQ, None, (general(one), general(other))), proof))
            return variables[term]

        equation = make(EQ, None, (general(left), general(right)))
        with syntax.lemma():
            premises = [f"(_ : {syntax.formula(fact)})" for fact, _ in facts]
            proof = "by grind" if variables else "by decide +kernel"
            call = self.theorems.add(premises, syntax.formula(equation), proof)
        start = call.text(syntax, {variable: term for term, variable in variables.items()})
        return f"({' '.join([start, *[proof for _, proof in facts]])})"

    def _is_transparent(self, term: Node) -> bool:
        """Whether Lean knows its head as an operation of rings."""
        if term.name in (*_RING, "$to_rat", "$to_real"):
            return True
        return template(term.name, self.syntax.sort_of(term.args[0]) is INTEGER) == "{x}"

    def _evaluated(self, term: Node) -> tuple[Node, Node, str]:
        """Two terms with a proof of their equation, which is why the engine sees through it."""
        syntax, arithmetic, name = self.syntax, self.arithmetic, term.name
        x, y = self._rational(term.args[0]), self._rational(term.args[-1])
        sort, polynomial = syntax.sort_of(term.args[0]), arithmetic.polynomial(term.args[-1])
        if name == "$quotient":
            rule = "Rule.intQuotient" if sort is INTEGER else "Rule.quotient"
            zero, divisor = syntax.symbol(syntax.by_zero(name, sort)), _numeral(polynomial[()])
            args = " ".join(map(syntax.term, term.args))
            proof = f"(Rule.divided ({rule} {zero} {args}) {self.equal(y, divisor)} {_COMPUTED})"
            return _apply("$product", term, divisor), x, proof
        if name in ROUNDINGS and set(polynomial) - {()}:
            whole, proof = self._integral(polynomial)
            words = [_KEEPS_INTEGERS[ROUNDINGS[name]], syntax.term(whole), self.equal(x, whole)]
            return self._rational(term), x, f"(Rule.unrounded {' '.join(words)} {proof})"
        return self._computed(term)

    def _computed(self, term: Node) -> tuple[Node, Node, str]:
        """Its arguments are constant, so Lean can work it out."""
        syntax, sort = self.syntax, self.syntax.sort_of(term.args[0])
        holes = [self.logic.constant(sort) for _ in term.args]
        frame = syntax.term(self._rational(make(FUN, term.name, tuple(holes))))
        names = " ".join(map(self.logic.bound, holes))
        proof = f"Rule.arg (fun {names} : {syntax.sort(sort)} => {frame})"
        for arg in term.args:
            value = _numeral(self.arithmetic.polynomial(arg).get((), 0), sort)
            equation = self.equal(self._rational(arg), self._rational(value))
            proof += f" (Rat.intCast_inj.1 {equation})" if sort is INTEGER else f" {equation}"
            proof = f"Rule.args ({proof})"
        result = _numeral(self.arithmetic.polynomial(term).get((), 0))
        tactic = "rw [Rule.divide] <;> " * (term.name in DIVISIONS) + "decide +kernel"
        proof = f"(Rule.computed {syntax.term(result)} {proof[len('Rule.args ') :]} (by {tactic}))"
        return self._rational(term), result, proof


def _added(one: Bound, other: Bound) -> Bound:
    """If either is strict, the first is."""
    rule = "Rule.addLess" if one.is_strict else "Rat.add_nonneg"
    term = f"({rule} {one.term} {other.weak()})"
    return Bound(_apply("$sum", one.value, other.value), one.is_strict, term)


def _multiplied(one: Bound, other: Bound) -> Bound:
    value = _apply("$product", one.value, other.value)
    if one.is_strict and other.is_strict:
        return Bound(value, True, f"(Rat.mul_pos {one.term} {other.term})")
    return Bound(value, False, f"(Rat.mul_nonneg {one.weak()} {other.weak()})")
