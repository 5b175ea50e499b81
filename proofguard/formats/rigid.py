"""Variables that steps share. Each is a constant with the variable's name, as no word is spelt."""

from __future__ import annotations

from proover import EQ, FALSE, FUN, OR, make, negate, normal, prefix, subnodes, substitute, unsigned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from proover import Node, Statement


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
            elif (left.kind, left.name, len(left.args)) == (
                right.kind,
                right.name,
                len(right.args),
            ):
                pairs += zip(left.args, right.args)
            else:
                while len(self.terms) > known:
                    self.terms.popitem()
                return False
        return True

    def oppose(self, one: Node, other: Node) -> bool:
        """Binds what makes two literals complementary, with = read either way round."""
        if normal(one) is negate(normal(other)):
            return True
        if (one is unsigned(one)) == (other is unsigned(other)):
            return False
        left, right = unsigned(one), unsigned(other)
        if is_variable(left) or is_variable(right):
            return False
        turned = make(EQ, None, right.args[::-1]) if right.kind == EQ else right
        return self.unify(left, right) or self.unify(left, turned)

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
