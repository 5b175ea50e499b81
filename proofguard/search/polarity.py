"""Works out which predicates Vampire's polarity flipping has inverted, and in which steps."""

from __future__ import annotations

from collections import Counter

from proover import ALL, INTRODUCED, NOT, OR, PRED, symbol_of, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Node, Step, Symbol


def inversion(steps: list[Step], flips: list[Step]) -> tuple[set[Symbol], set[Step]]:
    named = {step.name: step for step in steps}
    flips = [step for step in flips if len(step.parents) == 1 and step.parents[0] in named]
    predicates: set[Symbol] = set()
    for step in flips:
        before, after = _literals(named[step.parents[0]].formula), _literals(step.formula)
        predicates |= {symbol for symbol, _, _ in (before - after) + (after - before)}

    children: dict[str, list[Step]] = {}
    for step in steps:
        for name in step.parents:
            children.setdefault(name, []).append(step)
    reread, waiting = set(flips), list(flips)
    roots = set(flips)
    for step in waiting:
        # A definition that is made after the flip speaks of the flipped predicates too.
        definitions = [
            named[name]
            for name in step.parents
            if step not in roots and name in named and named[name].origin == INTRODUCED
            if not predicates.isdisjoint(symbols(named[name].formula))
        ]
        for other in children.get(step.name, []) + definitions:
            if other not in reread:
                reread.add(other)
                waiting.append(other)
    return predicates, reread


def _literals(clause: Node) -> Counter[tuple[Symbol, bool, object]]:
    """Each predicate literal's symbol, sign and shape; variables may have been renamed."""
    found: Counter[tuple[Symbol, bool, object]] = Counter()
    waiting = [(clause, True)]
    for node, sign in waiting:
        if node.kind == PRED:
            found[symbol_of(node), sign, _shape(node, {})] += 1
        elif node.kind in (ALL, OR, NOT):
            waiting += [(arg, sign != (node.kind == NOT)) for arg in node.args]
    return found


def _shape(node: Node, variables: dict[Node, int]) -> object:
    if node.free and not node.args:
        return variables.setdefault(node, len(variables))
    return (node.name, *[_shape(arg, variables) for arg in node.args])
