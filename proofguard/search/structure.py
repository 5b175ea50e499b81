"""Proves a step by taking one premise and the negated conclusion apart side by side.

This is for steps that reshape a large formula: normal forms, prenexing, miniscoping,
distribution, taking a conjunct or an instance. Two formulas clash if each disjunct of one clashes
with the other, or some conjunct does; universals get unknowns, which unification settles at the
atoms. Other premises that are definitions or Skolem axioms serve as bridges between the two.
"""

from __future__ import annotations

from itertools import islice

from proofguard.search.terms import (
    Collector,
    each_in_turn,
    indices,
    orientations,
    skolem_terms,
    undo,
    unify,
)
from proover import (
    ALL,
    AND,
    EQ,
    FUN,
    NOT,
    OR,
    PRED,
    VAR,
    XOR,
    make,
    negate,
    normal,
    prefix,
    substitute,
    symbols,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.terms import Bindings, Environment, Use
    from proover import Evidence, Goal, Node

    Placed = tuple[Node, Environment]
    Bridge = tuple[Node, Node, Node]  # a premise ![Xs]: (entry | exit), with its entry and exit

_WIDEST_PARITY = 6
_MOST_PREMISES = 40


def prove(goal: Goal, budget: Budget) -> Evidence | None:
    premises = list(dict.fromkeys(map(normal, goal.premises)))
    denial = negate(normal(goal.conclusion))
    if len(premises) > _MOST_PREMISES + len(goal.premises) // 2:
        return None
    bridges = [bridge for premise in premises[1:] and premises for bridge in _bridges(premise)]
    bridging = {premise for premise, _, _ in bridges}
    for main in sorted(premises, key=lambda premise: premise in bridging):
        tableau = _Tableau([bridge for bridge in bridges if bridge[0] is not main], budget)
        for _ in tableau.clash((main, ()), (denial, ()), ()):
            collector = Collector()
            collector.add(tableau.uses, tableau.bindings)
            return collector.evidence
    return None


def _bridges(premise: Node) -> Iterator[Bridge]:
    length, body = prefix(premise)
    if unsigned(body).kind == XOR:
        for head in unsigned(body).args:
            is_head = head.kind == PRED and len(indices(head.free)) == len(head.args) == length
            if is_head and all(arg.kind == VAR for arg in head.args):
                rest = _parity_without(body, head)
                if all(name != head.name for _, name, _ in symbols(rest)):
                    yield from ((premise, head, rest), (premise, negate(head), negate(rest)))
    elif body.kind == NOT and body.args[0].kind == AND:
        parts = [negate(part) for part in body.args[0].args]
        for entry in parts:
            if entry.kind == ALL:
                rest = make(OR, None, tuple([part for part in parts if part is not entry]))
                if symbols(entry) < symbols(rest):
                    yield premise, entry, normal(rest)


def _parity_without(parity: Node, pivot: Node) -> Node:
    """The `rest` for which the formula is pivot <~> rest."""
    return normal(make(XOR, None, (parity, pivot)))


def _cases(parity: Node, pivot: Node, connective: str) -> list[Node]:
    """A parity formula's two conjuncts (for OR) or two disjuncts (for AND)."""
    rest = _parity_without(parity, pivot)
    rest = rest if connective == OR else negate(rest)
    pairs = ((pivot, rest), (negate(pivot), negate(rest)))
    return [normal(make(connective, None, pair)) for pair in pairs]


def _is_literal(formula: Node) -> bool:
    return unsigned(formula).kind not in (AND, ALL, XOR)


def _compatible(left: Node, right: Node) -> bool:
    """Whether two terms would unify if each occurrence of a variable were a new one."""
    pairs = [(left, right)]
    for one, other in pairs:
        if one is not other and one.kind == FUN and other.kind == FUN:
            if one.name != other.name or len(one.args) != len(other.args):
                return False
            pairs += zip(one.args, other.args)
    return True


class _Tableau:
    def __init__(self, bridges: list[Bridge], budget: Budget) -> None:
        self.budget = budget
        self.bindings: Bindings = {}
        self.uses: list[Use] = []
        self.unknowns = 0
        self.definitions: dict[object, list[Bridge]] = {}  # by the sign and name that they leave
        self.choices = [bridge for bridge in bridges if bridge[1].kind == ALL]
        for bridge in bridges:
            if bridge[1].kind != ALL:
                key = (bridge[1].kind != NOT, unsigned(bridge[1]).name)
                self.definitions.setdefault(key, []).append(bridge)
        self.bits: dict[object, int] = {}
        self.masks: dict[Node, int] = {}
        self.feasible: dict[tuple[Node, Node], bool] = {}

    def mask(self, node: Node) -> int:
        """A bit for each symbol in a formula or term."""
        mask = self.masks.get(node)
        if mask is None:
            mask = 0
            if node.kind in (FUN, PRED, EQ):
                mask = 1 << self.bits.setdefault(node.name, len(self.bits))
            for arg in node.args:
                mask |= self.mask(arg)
            self.masks[node] = mask
        return mask

    def bridges_from(self, formula: Node) -> Sequence[Bridge]:
        if _is_literal(formula):
            return self.definitions.get((formula.kind == NOT, unsigned(formula).name), ())
        if formula.kind == NOT and formula.args[0].kind == ALL:
            return [bridge for bridge in self.choices if self.may_clash(formula, bridge[1])]
        return ()

    def moves(self, formula: Node, other: Node) -> Iterator[list[Node]]:
        """The ways to take apart an AND or a parity formula; all parts of one way must clash."""
        if formula.kind == AND:
            parts: Sequence[Node] = formula.args
            if negate(other) in parts:
                yield [negate(other)]
            if not _is_literal(other):  # a literal can wait until the other side is one too
                parts = [part for part in parts if not _is_literal(part) or self.bridges_from(part)]
            wanted = self.mask(other)
            if not self.definitions:
                parts = [part for part in parts if self.mask(part) & wanted]
            self.budget.spend(len(formula.args) / 8)
            for part in sorted(parts, key=lambda part: bin(self.mask(part) ^ wanted).count("1")):
                yield [part]
        elif len(unsigned(formula).args) <= _WIDEST_PARITY:
            pivots = unsigned(formula).args
            for pivot in pivots if len(pivots) > 2 else pivots[:1]:
                yield from ([case] for case in _cases(formula, pivot, OR))
                yield _cases(formula, pivot, AND)

    def may_clash(self, left: Node, right: Node) -> bool:
        """Whether they clash if variables are ignored. It spares `clash` most dead ends."""
        known = self.feasible.get((left, right))
        if known is None:
            self.budget.spend()
            self.feasible[left, right] = False  # bridges may lead in a circle
            known = self.feasible[left, right] = self._may_clash(left, right)
        return known

    def _may_clash(self, left: Node, right: Node) -> bool:
        if left is negate(right):
            return True
        sides = ((right, left), (left, right))
        for one, other in sides:
            if unsigned(one).kind == ALL:
                body = prefix(unsigned(one))[1]
                return self.may_clash(body if one.kind == ALL else negate(body), other) or any(
                    self.may_clash(way_out, other) for _, _, way_out in self.bridges_from(one)
                )
        for one, other in sides:
            if one.kind == NOT and one.args[0].kind == AND:
                return self.all_may_clash([negate(part) for part in one.args[0].args], other)
        if _is_literal(left) and _is_literal(right) and (left.kind == NOT) != (right.kind == NOT):
            first, second = unsigned(left), unsigned(right)
            if (first.name, len(first.args)) == (second.name, len(second.args)) and any(
                all(map(_compatible, first.args, args)) for args in orientations(second)
            ):
                return True
        for one, other in sides[::-1]:
            if _is_literal(one):
                ways: Iterator[list[Node]] = ([bridge[2]] for bridge in self.bridges_from(one))
            else:
                ways = self.moves(one, other)
            for parts in ways:
                if self.all_may_clash(parts, other):
                    return True
        return False

    def all_may_clash(self, parts: list[Node], other: Node) -> bool:
        for part in parts:  # noqa: SIM110 (all() would recurse on the C stack)
            if not self.may_clash(part, other):
                return False
        return True

    def clash(self, left: Placed, right: Placed, crossed: tuple[Node, ...]) -> Iterator[None]:
        """Yields once for each way, with `bindings` and `uses` extended."""
        if not self.may_clash(left[0], right[0]):
            return
        bound, used, unknowns = len(self.bindings), len(self.uses), self.unknowns
        for way in self.ways(left, right, crossed):
            self.budget.spend(2)
            for _ in way:
                news = islice(reversed(self.bindings), len(self.bindings) - bound)
                commits_to_nothing = all(unknown.name >= unknowns for unknown in news)
                yield
                if commits_to_nothing:  # then no other way can do better
                    return
            undo(self.bindings, bound)
            del self.uses[used:]

    def ways(
        self, left: Placed, right: Placed, crossed: tuple[Node, ...]
    ) -> Iterator[Iterator[None]]:
        if left[0] is negate(right[0]):
            free = indices(left[0].free)
            yield self.unify([left[1][i] for i in free], [right[1][i] for i in free])
        sides = ((right, left), (left, right))
        for (formula, environment), other in sides:
            if formula.kind == NOT and formula.args[0].kind == ALL:
                yield from self.crossings((formula, environment), other, crossed)
                yield self.open(formula, environment, other, crossed)
                return
        for (formula, environment), other in sides:
            if formula.kind == NOT and formula.args[0].kind == AND:
                parts = [negate(part) for part in formula.args[0].args]
                yield self.each(parts, environment, other, crossed)
                return
        first, second = unsigned(left[0]), unsigned(right[0])
        if (
            _is_literal(first)
            and _is_literal(second)
            and (first is left[0]) != (second is right[0])
        ):
            first, second = substitute(first, left[1]), substitute(second, right[1])
            if (first.name, len(first.args)) == (second.name, len(second.args)):
                yield from (self.unify(first.args, args) for args in orientations(second))
        for (formula, environment), other in sides[::-1]:
            if formula.kind == ALL:
                yield self.open(formula, environment, other, crossed)
            elif _is_literal(formula):
                yield from self.crossings((formula, environment), other, crossed)
            else:
                for parts in self.moves(formula, other[0]):
                    if self.all_may_clash(parts, other[0]):
                        yield self.each(parts, environment, other, crossed)

    def unify(self, lefts: Sequence[Node], rights: Sequence[Node]) -> Iterator[None]:
        if unify(lefts, rights, self.bindings):
            yield

    def instantiate(self, universal: Node, environment: Environment) -> Placed:
        length, body = prefix(universal)
        terms = tuple([make(VAR, self.unknowns + place) for place in range(length)])
        self.unknowns += length
        self.budget.spend(length / 8)
        self.uses.append((universal, environment, terms))
        return body, terms[::-1] + environment

    def open(
        self, formula: Node, environment: Environment, other: Placed, crossed: tuple[Node, ...]
    ) -> Iterator[None]:
        if formula.kind == ALL:
            return self.clash(self.instantiate(formula, environment), other, crossed)
        universal = formula.args[0]
        self.uses.append((universal, environment, None))
        inner = tuple(skolem_terms(universal, environment))[::-1] + environment
        return self.clash((negate(prefix(universal)[1]), inner), other, crossed)

    def crossings(
        self, placed: Placed, other: Placed, crossed: tuple[Node, ...]
    ) -> Iterator[Iterator[None]]:
        for bridge in self.bridges_from(placed[0]):
            if bridge[0] not in crossed and self.may_clash(bridge[2], other[0]):
                yield self.cross(bridge, placed, other, (*crossed, bridge[0]))

    def cross(
        self, bridge: Bridge, placed: Placed, other: Placed, crossed: tuple[Node, ...]
    ) -> Iterator[None]:
        premise, entry, way_out = bridge
        environment = self.instantiate(premise, ())[1] if premise.kind == ALL else ()
        for _ in self.clash(placed, (entry, environment), crossed):
            yield from self.clash((way_out, environment), other, crossed)

    def each(
        self, parts: list[Node], environment: Environment, other: Placed, crossed: tuple[Node, ...]
    ) -> Iterator[None]:
        return each_in_turn(parts, lambda part: self.clash((part, environment), other, crossed))
