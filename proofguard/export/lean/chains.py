"""Lean terms for the kernel's reading of equivalences as sums modulo 2."""

from __future__ import annotations

from proofguard.export.lean.plain import denial
from proover import FALSE, IFF, NOT, TRUTH, XOR, make, normal, unsigned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.export.lean.syntax import Syntax
    from proover import Node

    Form = tuple[list[int], bool, str]  # a chain's parts, its end, and why it is equivalent


class Chains:
    """Brings chains of equivalences to the form  a ↔ (b ↔ ... True or False),  with their parts in
    one order and none twice. A split into cases would take exponentially long."""

    def __init__(self, both_ways: Callable[[Node, Node], str], syntax: Syntax) -> None:
        self.both_ways, self.syntax = both_ways, syntax
        self.parts: dict[Node, tuple[int, Node]] = {}  # by normal form: a number, and a formula

    def form(self, formula: Node) -> Form:
        if formula.kind == TRUTH:
            return [], formula is not FALSE, "Iff.rfl"
        if formula.kind == NOT:
            parts, end, term = self.form(make(IFF, None, (formula.args[0], FALSE)))
            return parts, end, f"(Rule.not {term})"
        if formula.kind == IFF:
            return _merged(*map(self.form, formula.args))
        wanted = normal(formula)
        if unsigned(wanted).kind in (TRUTH, XOR):
            return self.via(formula, self.syntax.plain(wanted))
        number, first = self.parts.setdefault(unsigned(wanted), (len(self.parts), formula))
        if first is formula:
            return [number], True, "Rule.atom"
        return self.via(formula, first if normal(first) is wanted else denial(first))

    def via(self, formula: Node, other: Node) -> Form:
        ways = self.both_ways(formula, other)
        parts, end, term = self.form(other)
        return parts, end, f"(Rule.via {self.syntax.term(other)} {ways} {term})"


def _merged(one: Form, other: Form) -> Form:
    (lefts, left_end, left), (rights, right_end, right) = one, other
    in_left, in_right = set(lefts), set(rights)
    rules = [
        "left" if part not in in_right else "right" if part not in in_left else "cancel"
        for part in sorted(in_left | in_right)
    ]
    last = "trueLeft" if left_end else "trueRight" if right_end else "twice"
    merge = "".join([f"(Rule.{rule} " for rule in rules]) + f"Rule.{last}" + ")" * len(rules)
    return sorted(in_left ^ in_right), left_end == right_end, f"(Rule.sum {left} {right} {merge})"
