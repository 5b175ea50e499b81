"""Variables that steps share. Each is a constant with the variable's name, as no word is spelt."""

from __future__ import annotations

from proofguard.search.terms import undo
from proover import (
    EQ,
    FALSE,
    FUN,
    OR,
    make,
    negate,
    normal,
    prefix,
    subnodes,
    substitute,
    symbol_of,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from proover import Node, Statement

_MOST_TRIES = 20_000


def is_variable(node: Node) -> bool:
    return node.kind == FUN and isinstance(node.name, str) and "A" <= node.name[0] <= "Z"


def variables_of(step: Statement) -> list[Node]:
    """Those of its universal prefix, outermost first."""
    return [make(FUN, name) for name in step.binders[: prefix(step.formula)[0]]]


def literals_of(step: Statement) -> list[Node]:
    """In the order of writing."""
    variables, body = variables_of(step), prefix(step.formula)[1]
    found, waiting = [], [substitute(body, variables[::-1]) if variables else body]
    while waiting:
        node = waiting.pop()
        if node.kind == OR:
            waiting += node.args[::-1]
        else:
            found.append(node)
    return found


def disjunction(parts: Iterable[Node]) -> Node:
    kept = tuple([part for part in parts if part is not FALSE])
    return make(OR, None, kept) if kept[1:] else kept[0] if kept else FALSE


class Bindings:
    """One term for each variable."""

    def __init__(self) -> None:
        self.terms: dict[Node, Node] = {}
        # Equations that may still match either way round, with the step that opposes them.
        self.choices: list[tuple[Statement, Node, tuple[Node, Node]]] = []

    def _head(self, node: Node) -> Node:
        while node in self.terms:
            node = self.terms[node]
        return node

    def _occurs(self, variable: Node, term: Node) -> bool:
        seen: set[Node] = set()
        roots = [term]
        while roots:
            inner = [node for node in subnodes(roots) if is_variable(node) and node not in seen]
            seen.update(inner)
            roots = [self.terms[node] for node in inner if node in self.terms]
        return variable in seen

    def unify(self, one: Node, other: Node) -> bool:
        """Binds what makes them equal; or nothing, if nothing does."""
        known, pairs, seen = len(self.terms), [(one, other)], set()
        for pair in pairs:
            left, right = map(self._head, pair)
            if left is right or (left, right) in seen:
                continue
            seen.add((left, right))
            if is_variable(right):
                left, right = right, left
            if is_variable(left) and not right.free and not self._occurs(left, right):
                self.terms[left] = right
            elif symbol_of(left) == symbol_of(right):
                pairs += zip(left.args, right.args)
            else:
                undo(self.terms, known)
                return False
        return True

    def oppose(self, step: Statement, one: Node, other: Node) -> bool:
        """Binds what makes two literals complementary. `settle` says which way round = is read."""
        if normal(one) is negate(normal(other)):
            return True
        if (one is unsigned(one)) == (other is unsigned(other)):
            return False
        left, right = unsigned(one), unsigned(other)
        if is_variable(left) or is_variable(right):
            return False
        if right.kind != EQ:
            return self.unify(left, right)
        return self._narrow((step, left, (right, make(EQ, None, right.args[::-1]))))

    def _narrow(self, choice: tuple[Statement, Node, tuple[Node, Node]]) -> bool:
        """Binds what the one possible way needs, or keeps the choice for later."""
        _, left, ways = choice
        known, possible = len(self.terms), []
        for way in dict.fromkeys(ways):
            if self.unify(left, way):
                if len(self.terms) == known:
                    return True
                possible.append(way)
                undo(self.terms, known)
        if possible[1:]:
            self.choices.append(choice)
            return True
        return bool(possible) and self.unify(left, possible[0])

    def settle(self) -> tuple[Statement | None, bool]:
        """Makes all choices. Gives a step whose equations do not fit, and whether that is sure."""
        tries, known = 0, -1
        while known < len(self.terms) and tries < _MOST_TRIES:
            known, waiting, self.choices = len(self.terms), self.choices, []
            tries += len(waiting)
            for choice in waiting:
                if not self._narrow(choice):
                    return choice[0], True
        made: list[tuple[int, int]] = []  # for each choice, its way and the bindings before it
        way = deepest = 0
        for _ in range(_MOST_TRIES + 2 * len(self.choices)):
            if len(made) == len(self.choices):
                return None, True
            _, left, ways = self.choices[len(made)]
            deepest, known = max(deepest, len(made)), len(self.terms)
            if way < len(ways) and self.unify(left, ways[way]):
                made.append((way, known))
                way = 0
            elif way < len(ways):
                way += 1
            elif made:
                way, known = made.pop()
                undo(self.terms, known)
                way += 1
            else:
                return self.choices[deepest][0], True
        return self.choices[deepest][0], False

    def grounder(self, default: Callable[[Node], Node]) -> Callable[[Node], Node]:
        """Puts in the terms, and `default` of each variable that has none."""
        done: dict[Node, Node] = {}

        def ground(node: Node) -> Node:
            if node not in done:
                head = self._head(node)
                args = tuple([ground(arg) for arg in head.args])
                done[node] = (
                    default(head) if is_variable(head) else make(head.kind, head.name, args)
                )
            return done[node]

        return ground
