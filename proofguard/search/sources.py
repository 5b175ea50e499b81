"""Guesses the formula that a prover had before it when it Skolemized."""

from __future__ import annotations

from proofguard.search.terms import match
from proover import EQ, FUN, VAR, make, normal, prefix, substitute, symbol_of, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.search.terms import Bindings
    from proover import Node, Symbol


def as_the_result_has_it(premises: Sequence[Node], results: list[Node]) -> Iterator[Node]:
    """Each premise that may be the Skolemized one, in the vocabulary of the results."""
    used = symbols(*results)
    equations: dict[Symbol, tuple[Node, Node]] = {}
    for premise in premises[1:]:
        body = prefix(premise)[1]
        for head, value in (body.args, body.args[::-1]) if body.kind == EQ else ():
            if head.kind == FUN and symbol_of(head) not in used:
                equations[symbol_of(head)] = head, value
    for premise in dict.fromkeys(premises):
        formula = _unfolded(premise, equations) if equations else premise
        yield formula
        yield normal(formula)  # the prover may have dropped a repeated part first


def _unfolded(node: Node, equations: dict[Symbol, tuple[Node, Node]]) -> Node:
    node = make(node.kind, node.name, tuple([_unfolded(arg, equations) for arg in node.args]))
    head, value = equations.get(symbol_of(node), (node, None))
    bindings: Bindings = {}
    if not value or value.free & ~head.free or not match(head.args, node.args, bindings):
        return node
    return substitute(
        value, [bindings.get(make(VAR, n), node) for n in range(head.free.bit_length())]
    )
