"""Whether a step that calls itself a case of a split is one. Any other is not taken as assumed."""

from __future__ import annotations

from proover import AND, EQ, NOT, OR, VAR, negate, normal, prefix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proover import Node


def is_case(formula: Node, wholes: Iterable[Node], siblings: Iterable[Node]) -> bool:
    """It is a part of a disjunction, or denies a part of another case of it."""
    own, opposite = _disjuncts(formula), _disjuncts(negate(formula))
    parts = [_disjuncts(whole) for whole in wholes]
    if any(own <= each for each in parts):
        return True
    return any(opposite <= other <= each for other in map(_disjuncts, siblings) for each in parts)


def _disjuncts(formula: Node) -> set[object]:
    """Each up to the names of its variables."""
    written = prefix(formula)[1]
    if written.kind == OR:  # the normal form of  p | ~ p  has no parts
        return set().union(*map(_disjuncts, written.args))
    body = prefix(normal(formula))[1]
    if body.kind == NOT and body.args[0].kind == AND:
        return set().union(*[_disjuncts(negate(part)) for part in body.args[0].args])
    atom = body.args[0] if body.kind == NOT else body
    orders = (atom.args, atom.args[::-1]) if atom.kind == EQ else (atom.args,)
    shapes = frozenset(_shapes(args, {}) for args in orders)
    return {(atom is body, atom.kind, atom.name, shapes)}


def _shapes(nodes: Iterable[Node], numbers: dict[Node, int]) -> tuple[object, ...]:
    return tuple([_shape(node, numbers) for node in nodes])


def _shape(node: Node, numbers: dict[Node, int]) -> object:
    if node.kind == VAR:
        return numbers.setdefault(node, len(numbers))
    return (node.kind, node.name, _shapes(node.args, numbers)) if node.free else node
