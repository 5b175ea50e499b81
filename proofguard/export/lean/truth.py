"""The one place where Lean's substitution and the kernel's give different text.

$true = t is written t, and $ite(F, $true, $false) is written F. If such a form arises only once
$true is put for a variable, Lean has the long way of writing it, and must be told.
"""

from __future__ import annotations

from proover import BOTTOM, EQ, FUN, PRED, TOP, make, reduced, subnodes, substitute

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proover import Node

_LONG_EQUATION, _LONG_CHOICE = "long equation?", "long $ite?"  # no input can spell them


def meets_truth(body: Node, terms: Sequence[Node], reduces: bool) -> bool:
    """Whether putting the terms in the body makes one of the two forms."""
    if TOP not in subnodes([body, *terms]):
        return False
    done: dict[Node, Node] = {}
    result = substitute(_marked(body, done), [_marked(term, done) for term in terms])
    return any(
        (node.name == _LONG_EQUATION and node.args[0] is TOP)
        or (node.name == _LONG_CHOICE and node.args[1:] == (TOP, BOTTOM))
        for node in subnodes([reduced(result) if reduces else result])
    )


def _marked(node: Node, done: dict[Node, Node]) -> Node:
    if node not in done:
        kind, name = node.kind, node.name
        if kind == EQ and node.args[0] is not TOP:
            kind, name = PRED, _LONG_EQUATION
        elif (kind, name) == (FUN, "$ite") and node.args[1:] != (TOP, BOTTOM):
            name = _LONG_CHOICE
        elif name == "$distinct":  # any argument but the last starts an equation
            return make(kind, name, tuple([_long(_marked(a, done)) for a in node.args]))
        done[node] = make(kind, name, tuple([_marked(arg, done) for arg in node.args]))
    return done[node]


def _long(term: Node) -> Node:
    return make(PRED, _LONG_EQUATION, (term, term))


def rewritten(term: str, claim: str) -> str:
    """A proof of a claim that differs from the term's only in the two forms."""
    steps = f"first | exact {term} | simpa only [Rule.holds, Rule.truth] using {term}"
    return f"(show {claim} from (by {steps}))"
