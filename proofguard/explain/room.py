"""Keeps a record in proportion to the input: shared terms can be exponentially long as text."""

from __future__ import annotations

from proofguard.notation import show
from proover import BINDERS, FUN, INDIVIDUAL, PRED, VAR, make, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proover import Node

_ALWAYS = 250_000  # characters
_FOR_EACH_CHARACTER = 8
_FOR_EACH_STEP = 1000
EXCERPT = 400
_DOTS = make(FUN, "...")


class Room:
    """For what a record computes or repeats: obligations, comparisons, models, assumptions."""

    def __init__(self) -> None:
        self.left = _ALWAYS
        self.was_short = False

    def allow_for(self, characters: int, steps: int = 0) -> None:
        """Of the input."""
        self.left += _FOR_EACH_CHARACTER * characters + _FOR_EACH_STEP * steps

    def take(self, characters: int) -> bool:
        if characters > self.left:
            self.was_short = True
            return False
        self.left -= characters
        return True

    def text(self, text: str) -> str:
        return text if len(text) <= EXCERPT or self.take(len(text)) else f"{text[:EXCERPT]}..."

    def formula(self, formula: Node, names: Sequence[str] = (), with_sorts: bool = False) -> str:
        """`with_sorts` also writes the sort $i, which needs no mention."""
        if self.take(length([formula], names)):
            return show(_sorted(formula) if with_sorts else formula, names)
        return excerpt(formula, names)


def _sorted(formula: Node) -> Node:
    done: dict[Node, Node] = {}
    for node in sorted(subnodes([formula]), key=lambda node: node.serial):
        args = [done[arg] for arg in node.args]
        args += [INDIVIDUAL] * (node.kind in BINDERS and len(args) == 1)
        done[node] = make(node.kind, node.name, tuple(args))
    return done[formula]


def length(formulas: Sequence[Node], names: Sequence[str] = ()) -> int:
    """About that of their text, which is not made."""
    variable = max(map(len, names), default=3)
    lengths: dict[Node, int] = {}
    for node in sorted(subnodes(formulas), key=lambda node: node.serial):  # arguments are older
        own = len(node.name) if isinstance(node.name, str) else variable
        lengths[node] = min(own + sum([lengths[arg] + 2 for arg in node.args]), 2**62)
    return sum([lengths[formula] for formula in formulas])


def excerpt(formula: Node, names: Sequence[str] = ()) -> str:
    """Its start, with dots for the rest."""
    left = EXCERPT

    def start(node: Node) -> Node:
        nonlocal left
        left -= len(node.name) if node.kind in (FUN, PRED) else 1
        if left < 0:
            return node if node.kind == VAR else _DOTS
        args = []
        for arg in node.args:
            args.append(start(arg))
            if args[-1] is _DOTS:
                break
        return make(node.kind, node.name, tuple(args))

    text = show(start(formula), names)
    return text if left >= 0 else f"{text[:EXCERPT]}..."
