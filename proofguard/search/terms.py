"""Unification, and the way back from terms with unknowns to the engine's closed instances.

Outside any quantifier, a variable node serves as an unknown. A quantified subformula is opened
in an environment, which has a term for each of its free indices.
"""

from __future__ import annotations

from proover import (
    ANYTHING,
    ARITHMETIC,
    BOOLEAN,
    EQ,
    FUN,
    INDIVIDUAL,
    NUMERIC,
    TOP,
    TYPE,
    VAR,
    Evidence,
    indices,
    is_number,
    make,
    prefix,
    substitute,
    symbol_of,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from typing import Any, TypeVar

    from proover import Node

    Part = TypeVar("Part")
    Bindings = dict[Node, Node]
    Environment = tuple[Node, ...]
    # A universal formula, where it stands, and its instance's terms; None asks for its witnesses.
    Use = tuple[Node, Environment, "Sequence[Node] | None"]


def skolem_terms(universal: Node, environment: Environment) -> list[Node]:
    """Stand-ins for the witnesses of a formula that is not closed yet."""
    args = tuple([environment[index] for index in indices(universal.free)])
    return [make(FUN, (universal, place), args) for place in range(prefix(universal)[0])]


def orientations(atom: Node) -> tuple[tuple[Node, ...], ...]:
    return (atom.args, atom.args[::-1]) if atom.kind == EQ else (atom.args,)


def undo(choices: dict[Any, Any], size: int) -> None:
    while len(choices) > size:
        choices.popitem()


def each_in_turn(parts: Sequence[Part], ways: Callable[[Part], Iterator[None]]) -> Iterator[None]:
    """Yields for each way to solve all parts. Its stack is a list, since there may be thousands."""
    attempts: list[Iterator[None]] = [iter([None])]
    while attempts:
        if next(attempts[-1], False) is False:
            attempts.pop()
        elif len(attempts) > len(parts):
            yield
        else:
            attempts.append(ways(parts[len(attempts) - 1]))


def unify(lefts: Sequence[Node], rights: Sequence[Node], bindings: Bindings) -> bool:
    """Extends the bindings, also when it fails. Of two unknowns, the later one is bound."""
    pairs = list(zip(lefts, rights))
    seen = set()
    while pairs:
        left, right = pairs.pop()
        while left in bindings:
            left = bindings[left]
        while right in bindings:
            right = bindings[right]
        if left is right:
            continue
        if right.kind == VAR and (left.kind != VAR or right.name > left.name):
            left, right = right, left
        if left.kind == VAR:
            if right.free and right.args and _occurs(left, right, bindings):
                return False
            bindings[left] = right
        elif left.name != right.name or len(left.args) != len(right.args):
            return False
        elif (left, right) not in seen:
            seen.add((left, right))
            pairs += zip(left.args, right.args)
    return True


def _occurs(unknown: Node, term: Node, bindings: Bindings) -> bool:
    waiting, seen = [term], set()
    for node in waiting:
        if node is unknown:
            return True
        if node.free and node not in seen:
            seen.add(node)
            waiting += (bindings[node],) if node in bindings else node.args
    return False


def match(patterns: Sequence[Node], terms: Sequence[Node], bindings: Bindings) -> bool:
    """Like `unify`, but only the patterns' unknowns are bound, and the terms are not looked up."""
    pairs = list(zip(patterns, terms))
    matched: Bindings = {}  # unification can build terms that are exponentially large as trees
    for pattern, term in pairs:
        if not pattern.free:
            if pattern is not term:
                return False
        elif pattern.kind == VAR:
            if bindings.setdefault(pattern, term) is not term:
                return False
        elif pattern.name != term.name or len(pattern.args) != len(term.args):
            return False
        elif pattern not in matched:
            matched[pattern] = term
            pairs += zip(pattern.args, term.args)
        elif matched[pattern] is not term:
            return False
    return True


def rewrite(node: Node, done: Bindings) -> Node:
    """Replace subterms as `done` says, outermost first; it also collects the results."""
    if node not in done:
        args = tuple([done.get(arg) or rewrite(arg, done) for arg in node.args])
        done[node] = node if args == node.args else make(node.kind, node.name, args)
    return done[node]


def resolve(
    node: Node, bindings: Bindings, unbound: Callable[[Node], Node], done: Bindings
) -> Node:
    """Apply a unifier; `unbound` gives the result for each unknown that it leaves."""
    if not node.free:
        return node
    if node not in done:
        if node.kind != VAR:
            args = [done.get(arg) or resolve(arg, bindings, unbound, done) for arg in node.args]
            done[node] = make(node.kind, node.name, tuple(args))
        elif node in bindings:
            done[node] = resolve(bindings[node], bindings, unbound, done)
        else:
            done[node] = unbound(node)
    return done[node]


def anything(_: Node) -> Node:
    return make(FUN, ANYTHING)


def anything_of(sort: Node) -> Node:
    if sort is TYPE or sort is BOOLEAN:
        return INDIVIDUAL if sort is TYPE else TOP
    return make(FUN, ANYTHING, () if sort is INDIVIDUAL else (sort,))


class Collector:
    """Turns uses of quantifiers into evidence."""

    def __init__(self) -> None:
        self.evidence = Evidence()
        self.seen: set[object] = set()
        self.closed_terms: Bindings = {}

    def add(self, uses: Iterable[Use], bindings: Bindings) -> None:
        done: Bindings = {}

        def close(terms: Iterable[Node]) -> tuple[Node, ...]:
            return tuple([self.close(resolve(each, bindings, anything, done)) for each in terms])

        for universal, environment, terms in uses:
            if universal.free:
                universal = substitute(universal, close(environment[: universal.free.bit_length()]))
            closed = None if terms is None else close(terms)
            if (universal, closed) not in self.seen:
                self.seen.add((universal, closed))
                if closed is None:
                    self.evidence.witnessed.append(universal)
                else:
                    self.evidence.instances.append((universal, closed))

    def close(self, term: Node) -> Node:
        """Replace each Skolem term by the witness of the formula that its arguments close."""
        if not term.args:
            return term
        if term not in self.closed_terms:
            args = tuple([self.close(arg) for arg in term.args])
            if isinstance(term.name, tuple):
                universal, place = term.name
                environment = [term] * universal.free.bit_length()
                for index, arg in zip(indices(universal.free), args):
                    environment[index] = arg
                self.closed_terms[term] = witnesses(substitute(universal, environment))[place]
            else:
                self.closed_terms[term] = make(FUN, term.name, args)
        return self.closed_terms[term]


def is_numeric(node: Node) -> bool:
    if node in NUMERIC or symbol_of(node) in ARITHMETIC:
        return True
    return node.kind == FUN and isinstance(node.name, str) and is_number(node.name)
