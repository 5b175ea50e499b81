"""Formulas with only the connectives that Lean has. Their normal forms stay the same."""

from __future__ import annotations

from itertools import combinations

from proover import (
    AND,
    EQ,
    FUN,
    IFF,
    IMPLIES,
    LAMBDA,
    NOT,
    OR,
    PRED,
    QUANTIFIERS,
    TRUE,
    VAR,
    XOR,
    Flaw,
    make,
    normal,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import TypeVar

    from proover import Node

    Item = TypeVar("Item")

WIDEST = 24  # operands. More are put in groups, so that each is only a few steps from the top
GROUPS = 6
HOLE = "hole"  # a numbered node that stands for any closed formula


def denial(formula: Node) -> Node:
    """Unlike `negate`, it never takes a negation away: Lean tells ¬¬p from p."""
    return make(NOT, None, (formula,))


def groups(items: Sequence[Item]) -> list[Sequence[Item]]:
    """All but the last are full at every level: equal ones may end in pairs, each with a name."""
    size = GROUPS
    while size * GROUPS < len(items):
        size *= GROUPS
    return [items[start : start + size] for start in range(0, len(items), size)]


def junction(kind: str, parts: Sequence[Node], widest: int = WIDEST) -> Node:
    if len(parts) > widest:
        parts = [junction(kind, group, GROUPS) for group in groups(parts)]
    return make(kind, None, tuple(parts)) if parts[1:] else parts[0]


class Plain:
    def __init__(self) -> None:
        self._known: dict[Node, Node] = {}

    def __call__(self, node: Node) -> Node:
        """The formulas inside an atom stay as they are."""
        if node not in self._known:
            self._known[node] = self._rewritten(node)
        return self._known[node]

    def _rewritten(self, node: Node) -> Node:
        kind = node.kind
        if (kind, node.name) == (PRED, "$distinct"):
            if normal(node) is node:
                raise Flaw(
                    "too_large", f"has a $distinct of {len(node.args)} terms, which is too long"
                )
            pairs = [denial(make(EQ, None, two)) for two in combinations(node.args, 2)]
            return junction(AND, pairs) if pairs else TRUE
        if kind in (FUN, VAR, LAMBDA, PRED, EQ):
            return node
        args = tuple([self(arg) for arg in node.args])
        if kind == XOR:
            result = args[-1]
            for arg in args[-2::-1]:
                result = denial(make(IFF, None, (arg, result)))
            return result
        if kind == "<=":
            return make(IMPLIES, None, args[::-1])
        if kind in ("~|", "~&"):
            return denial(make(kind[1], None, args))
        return junction(kind, args) if kind in (AND, OR) else make(kind, node.name, args)


def in_plain_order(formula: Node, variables: Iterable[str]) -> list[str]:
    """The names of a formula's quantifiers, once each  A <= B  is turned round."""
    unused = iter(variables)

    def names(node: Node) -> list[str]:
        if node.kind in (PRED, EQ, FUN, VAR):
            return []
        own = [next(unused, "X")] if node.kind in QUANTIFIERS else []
        below = [names(arg) for arg in node.args]
        return own + [name for each in below[:: -1 if node.kind == "<=" else 1] for name in each]

    return names(formula)
