"""Turns clauses with new functions back into one formula with existential quantifiers.

It needs no parent to match, so it serves where a prover has simplified before or after its
Skolemization, and for a function that is given by cases. The price is a harder goal: that the
parent, if there is one, entails this formula.
"""

from __future__ import annotations

from proofguard.search.extensions.names import clauses_of
from proofguard.search.extensions.scopes import bound, indexed, opened
from proover import (
    ALL,
    BINDERS,
    FUN,
    INDIVIDUAL,
    SOME,
    VAR,
    bind,
    binders,
    conjunction,
    indices,
    make,
    prefix,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator, Sequence

    from proofguard.search import Skolemization
    from proover import Node, Signature, Symbol

    Slot = tuple[Symbol, int]  # a function's argument


class _NoPrefixError(Exception):
    """No order of quantifiers gives each function just its arguments."""


def unskolemized(
    formulas: Sequence[Node], functions: Collection[Symbol], signature: Signature | None
) -> Iterator[Skolemization]:
    try:
        builder = _Builder(clauses_of(formulas), sorted(functions), signature)
        yield builder.formula(builder.parts, {}), builder.terms
    except _NoPrefixError:
        return


def _uses(node: Node, functions: Collection[Symbol]) -> set[Node]:
    found = set().union(*[_uses(arg, functions) for arg in node.args])
    if node.kind in BINDERS:
        if any(use.free & 1 for use in found):
            raise _NoPrefixError
        return {substitute(use, (), -1) for use in found}
    if symbol_of(node) not in functions:
        return found
    if any(arg.kind != VAR and symbol_of(arg) not in functions for arg in node.args):
        raise _NoPrefixError
    return found | {node}


def _replaced(node: Node, values: dict[Node, Node]) -> Node:
    if node.kind in BINDERS:
        values = {substitute(t, (), 1): substitute(v, (), 1) for t, v in values.items()}
    args = tuple([_replaced(arg, values) for arg in node.args])
    node = make(node.kind, node.name, args)
    return values.get(node, node)


def _shared_variables(clauses: Sequence[Node], functions: Sequence[Symbol]) -> dict[Slot, int]:
    """Arguments that one clause gives the same variable need the same universal.

    One that is itself a new function's term is that function's value.
    """
    slots = [(function, place) for function in functions for place in range(function[2])]
    names = {slot: name for name, slot in enumerate(slots)}
    for clause in clauses:
        first: dict[Node, Slot] = {}
        for use in _uses(prefix(clause)[1], functions):
            for place, arg in enumerate(use.args):
                slot = symbol_of(use), place
                if arg.kind != VAR:
                    names[slot] = len(slots) + functions.index(symbol_of(arg))
                    continue
                pair = names[slot], names[first.setdefault(arg, slot)]
                if pair[0] != pair[1]:
                    names = {s: min(pair) if n in pair else n for s, n in names.items()}
    return names


class _Builder:
    """Its variables are named: first the universals, then one for each function's value."""

    def __init__(
        self, clauses: Sequence[Node], functions: Sequence[Symbol], signature: Signature | None
    ) -> None:
        names = _shared_variables(clauses, functions)
        self.heads = {
            value: make(FUN, f[1], tuple([make(VAR, names[f, n]) for n in range(f[2])]))
            for value, f in enumerate(functions, len(names))
        }
        self.sorts = dict.fromkeys(range(len(names) + len(functions)), INDIVIDUAL)
        for value, head in self.heads.items():
            if signature and symbol_of(head) in signature:
                length, arrow = prefix(signature[symbol_of(head)])
                self.sorts[value] = substitute(arrow.args[-1], head.args[:length][::-1])
        self.parts = [self.part(clause, functions, names) for clause in clauses]
        self.terms: dict[int, Node] = {}
        self.place = 0  # of the next binder

    def part(self, clause: Node, functions: Sequence[Symbol], names: dict[Slot, int]) -> Node:
        sorts = dict(self.sorts)
        body = opened(clause, sorts)
        pairs = {
            (arg.name, names[symbol_of(use), place])
            for use in _uses(body, functions)
            for place, arg in enumerate(use.args)
            if arg.kind == VAR
        }
        if len({name for _, name in pairs}) < len(pairs):
            raise _NoPrefixError
        renaming = [make(VAR, dict(pairs).get(name, name)) for name in range(len(sorts))]
        values = {head: make(VAR, value) for value, head in self.heads.items()}
        sorts = {name: _replaced(substitute(s, renaming), values) for name, s in sorts.items()}
        self.sorts.update({name: sorts[own] for own, name in pairs})
        body = _replaced(substitute(body, renaming), values)
        return bound(ALL, [v for v in indices(body.free) if v not in self.sorts], sorts, body)

    def formula(self, parts: Sequence[Node], levels: dict[int, int]) -> Node:
        """Each existential stands as far out as its arguments allow."""
        pending = sum(1 << value for value in self.heads if value not in levels)
        groups: list[tuple[int, list[Node]]] = []  # parts that share values, with those values
        for part in parts:
            own, members = part.free & pending, [part]
            for value in sorted(self.heads, key=lambda value: -len(self.heads[value].args)):
                own |= self.heads[value].free & pending if own >> value & 1 else 0
            for group in [each for each in groups if each[0] & own]:
                groups.remove(group)
                own, members = own | group[0], group[1] + members
            groups.append((own, members))
        return conjunction([self.quantified(own, members, levels) for own, members in groups])

    def quantified(self, values: int, parts: Sequence[Node], levels: dict[int, int]) -> Node:
        if not values:
            self.place += len(binders(parts[0]))
            return indexed(parts[0], levels)
        missing = {v: set(indices(self.heads[v].free)) - levels.keys() for v in indices(values)}
        ready = [value for value in missing if not missing[value]]
        choices = ready or sorted(set.intersection(*missing.values()) - self.heads.keys())
        name = next((v for v in choices if levels.keys() >= {*indices(self.sorts[v].free)}), None)
        if name is None:
            raise _NoPrefixError
        if ready:
            self.terms[self.place] = indexed(self.heads[name], levels)
        self.place += 1
        inner = {**levels, name: len(levels)}
        body = self.formula(parts, inner)
        return bind(SOME if ready else ALL, body, indexed(self.sorts[name], inner))
