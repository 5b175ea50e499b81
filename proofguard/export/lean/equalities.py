"""Proves a literal by congruence, from the equations that are known."""

from __future__ import annotations

from proofguard.export.lean.logic import Proved, as_equation, from_equation
from proofguard.export.lean.truth import rewritten
from proover import (
    BOTTOM,
    EQ,
    FUN,
    LAMBDA,
    NOT,
    TOP,
    make,
    symbol_of,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.explain.tracing import Classes, Derived, Link
    from proofguard.export.lean.logic import Known, Logic
    from proover import Node

    Pair = tuple[Node, Node]


class Equalities:
    def __init__(self, logic: Logic, classes: Classes, known: Known) -> None:
        self.logic, self.syntax, self.classes, self.known = logic, logic.syntax, classes, known
        self.lines: list[str] = []  # what the proof needs before it
        self.links: dict[Pair, str] = {}

    def proof(self, item: Derived) -> Proved:
        literal, pairs = item.literal, self.classes.pairs(item)
        if literal.kind == EQ:
            return from_equation(literal, self.equal(*pairs[0]))
        source, atom = item.causes[0].literal, unsigned(literal)
        p = self.logic.restate(self.known[source], source)
        if atom.kind != EQ:
            rule = "Rule.denied" if literal.kind == NOT else "Eq.mp"
            return Proved(literal, f"({rule} {self.congruent(unsigned(source), atom)} {p.term})")
        term = as_equation(p)
        if pairs[0][1] is not atom.args[0]:
            term, pairs = f"(Ne.symm {term})", pairs[::-1]
        return from_equation(literal, f"(Rule.denied {self.applied('Eq', pairs)} {term})")

    def equal(self, start: Node, end: Node) -> str:
        *firsts, last = map(self.link, self.classes.chain(start, end))
        return "".join([f"(Eq.trans {term} " for term in firsts]) + last + ")" * len(firsts)

    def link(self, link: Link) -> str:
        left, right, given = link
        equation = make(EQ, None, (left, right))
        if given:
            p = self.logic.reduced(self.known[given])
            return as_equation(p) if p.formula is equation else f"(Eq.symm {as_equation(p)})"
        if (left, right) not in self.links:
            p = Proved(equation, self.congruent(left, right))
            self.links[left, right] = self.logic.named(p, self.lines).term
        return self.links[left, right]

    def congruent(self, left: Node, right: Node) -> str:
        """That they are equal, as they have one head and equal arguments."""
        syntax, symbol = self.syntax, symbol_of(left)
        if not syntax.is_typed or symbol in syntax.types:
            return self.applied(syntax.symbol(symbol), list(zip(left.args, right.args)))
        holes: dict[Pair, Node] = {}
        text = syntax.term(self._frame(left, right, holes))
        sorts = [syntax.sort(syntax.sort_of(hole)) for hole in holes.values()]
        binders = [f"({self.logic.bound(h)} : {s})" for h, s in zip(holes.values(), sorts)]
        term = self.applied(f"(fun {' '.join(binders)} => {text})", list(holes))
        if {TOP, BOTTOM}.isdisjoint([side for pair in holes for side in pair]):
            return term
        return rewritten(term, f"{syntax.term(left)} = {syntax.term(right)}")

    def _frame(self, left: Node, right: Node, holes: dict[Pair, Node]) -> Node:
        """What the two have in common, with a hole wherever closed terms differ."""
        args = []
        for one, other in zip(left.args, right.args):
            if one is other:
                args.append(one)
            elif one.free or one.kind not in (FUN, LAMBDA):
                args.append(self._frame(one, other, holes))
            else:
                if (one, other) not in holes:
                    holes[one, other] = self.logic.constant(self.syntax.sort_of(one))
                args.append(holes[one, other])
        return make(left.kind, left.name, tuple(args))

    def applied(self, head: str, pairs: Sequence[Pair]) -> str:
        """That the head has equal values at the pairs' first terms and at their second ones."""
        term, words = "", [head]
        for left, right in pairs:
            if left is not right:
                function = f"({' '.join(words)})" if words[1:] else head
                start = f"Rule.args {term}" if term else f"Rule.arg {function}"
                term = f"({start} {self.equal(left, right)})"
            elif term:
                term = f"(Rule.same {term} {self.syntax.term(left)})"
            else:
                words.append(self.syntax.term(left))
        return term
