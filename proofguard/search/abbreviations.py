"""Unfolds the functions that premises define by an equation and that the conclusion lacks."""

from __future__ import annotations

from proofguard.search.terms import anything, match
from proover import EQ, FUN, VAR, make, prefix, substitute, symbol_of, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.search.terms import Bindings, Use
    from proover import Node, Symbol


class Abbreviations:
    def __init__(self, premises: Sequence[Node], conclusions: Sequence[Node]) -> None:
        self.equations: dict[Symbol, tuple[Node, Node, Node]] = {}
        equations = [premise for premise in premises if prefix(premise)[1].kind == EQ]
        used = symbols(*conclusions) if equations else set()
        for premise in equations:
            sides = prefix(premise)[1].args
            for head, value in (sides, sides[::-1]):
                is_absent = head.kind == FUN and symbol_of(head) not in used
                if (
                    is_absent
                    and not value.free & ~head.free
                    and all(a.kind == VAR for a in head.args)
                ):
                    self.equations[symbol_of(head)] = premise, head, value

    def unfolded(self, node: Node, uses: list[Use]) -> Node:
        """The instances of the equations that it takes are added to `uses`."""
        if not self.equations:
            return node
        node = make(node.kind, node.name, tuple([self.unfolded(arg, uses) for arg in node.args]))
        if symbol_of(node) not in self.equations:
            return node
        premise, head, value = self.equations[symbol_of(node)]
        bindings: Bindings = {}
        if not match(head.args, node.args, bindings):
            return node
        terms = [bindings.get(make(VAR, n)) or anything(node) for n in range(prefix(premise)[0])]
        uses.append((premise, (), terms[::-1]))
        return substitute(value, terms)
