"""Whether a step that calls itself a case of a split is one. Any other is not taken as assumed."""

from __future__ import annotations

from proover import AND, EQ, NOT, OR, VAR, negate, normal, prefix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable

    from proover import Node


def cases_among(siblings: Collection[Node], wholes: Iterable[Node]) -> set[Node]:
    """Those that are a part of a disjunction, or deny a part of another case of it."""
    parts = [_disjuncts(whole) for whole in wholes]
    own = {formula: _disjuncts(formula) for formula in siblings}
    cases = {formula for formula in siblings if any(own[formula] <= each for each in parts)}
    holders: dict[object, list[set[object]]] = {}  # the cases that have each disjunct
    for case in cases:
        for disjunct in own[case]:
            holders.setdefault(disjunct, []).append(own[case])
    for formula in set(siblings) - cases:
        opposite = _disjuncts(negate(formula))
        if any(opposite <= other for other in holders.get(next(iter(opposite)), ())):
            cases.add(formula)
    return cases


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
