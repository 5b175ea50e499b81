"""What the shapes of two normal formulas say about a clash between them, variables aside.

The left formula comes from the premise, and the right one from the negated conclusion.
"""

from __future__ import annotations

from proofguard.search.terms import orientations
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
    indices,
    make,
    negate,
    normal,
    prefix,
    symbol_of,
    symbols,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from proofguard.search.abbreviations import Abbreviations
    from proofguard.search.budget import Budget
    from proover import Node, Symbol

    Bridge = tuple[Node, Node, Node]  # a premise ![Xs]: (entry | exit), with its entry and exit

_WIDEST_PARITY = 6
_MOST_PARTS_TO_ORDER = 40


def bridges_of(premise: Node) -> Iterator[Bridge]:
    """A definition leads from its head to its body, and a Skolem axiom to its consequent."""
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


def is_literal(formula: Node) -> bool:
    return unsigned(formula).kind not in (AND, ALL, XOR)


def _most_telling_first(parts: Iterable[Node]) -> list[Node]:
    """Start with a part that can clash in few ways, then follow the variables that it binds."""
    waiting = list(parts)
    namesakes: dict[object, int] = {}
    for part in waiting:
        namesakes[unsigned(part).name] = namesakes.get(unsigned(part).name, 0) + 1

    def vagueness(part: Node) -> int:
        atom = unsigned(part)
        if atom.kind == EQ:
            return 2 + 4 * sum([side.kind == VAR for side in atom.args])
        return namesakes[atom.name] if atom.kind == PRED else 5

    waiting.sort(key=vagueness)
    ordered, bound = [], 0
    while 1 < len(waiting) <= _MOST_PARTS_TO_ORDER:
        linked = (
            p for p in waiting if not p.free & ~bound or (p.free & bound and vagueness(p) < 5)
        )
        ordered.append(next(linked, waiting[0]))
        waiting.remove(ordered[-1])
        bound |= ordered[-1].free
    return ordered + waiting


def are_complementary(left: Node, right: Node) -> bool:
    """Literals of one predicate, with different signs."""
    same = symbol_of(unsigned(left)) == symbol_of(unsigned(right))
    return same and is_literal(left) and (left.kind == NOT) != (right.kind == NOT)


def opposed(formula: Node, other: Node) -> bool:
    """The other formula is, or has as a conjunct, the negation of this one."""
    denial = negate(formula)
    return denial is other or (other.kind == AND and denial in other.args)


def _compatible(left: Node, right: Node) -> bool:
    """Whether two terms would unify if each occurrence of a variable were a new one."""
    pairs = [(left, right)]
    for one, other in pairs:
        if one is not other and one.kind == FUN and other.kind == FUN:
            if one.name != other.name or len(one.args) != len(other.args):
                return False
            pairs += zip(one.args, other.args)
    return True


class Outlook:
    def __init__(self, bridges: list[Bridge], abbreviations: Abbreviations, budget: Budget) -> None:
        self.abbreviations, self.budget = abbreviations, budget
        self.definitions: dict[object, list[Bridge]] = {}  # by the sign and name of their entry
        self.choices: dict[tuple[int, int], list[Bridge]] = {}  # by the outline of their entry
        self.bits: dict[object, int] = {}
        self.outlines: dict[Node, tuple[int, int]] = {}
        self.literal_masks: dict[Node, tuple[int, int]] = {}
        self.ordered: dict[Node, list[Node]] = {}
        self.holders: dict[Node, dict[Symbol, list[Node]]] = {}
        self.feasible: dict[tuple[Node, Node], bool] = {}
        for bridge in bridges:
            entry = bridge[1]
            if entry.kind == ALL:
                self.choices.setdefault(self.outline(entry), []).append(bridge)
            else:
                key = (entry.kind != NOT, unsigned(entry).name)
                self.definitions.setdefault(key, []).append(bridge)

    def disjuncts(self, formula: Node) -> list[Node]:
        if formula not in self.ordered:
            self.ordered[formula] = _most_telling_first(map(negate, formula.args[0].args))
        return self.ordered[formula]

    def outline(self, node: Node) -> tuple[int, int]:
        """A bit for each symbol in a formula or term, and the number of its atoms."""
        outline = self.outlines.get(node)
        if outline is None:
            mask, atoms = 0, int(node.kind in (PRED, EQ))
            if node.kind in (FUN, PRED, EQ):
                mask = 1 << self.bits.setdefault(node.name, len(self.bits))
            for arg in node.args:
                more, inside = self.outline(arg)
                mask, atoms = mask | more, atoms + inside
            outline = self.outlines[node] = mask, atoms
        return outline

    def difference(self, one: Node, other: Node) -> tuple[int, int]:
        (mask, atoms), (other_mask, other_atoms) = self.outline(one), self.outline(other)
        return bin(mask ^ other_mask).count("1"), abs(atoms - other_atoms)

    def literals(self, formula: Node) -> tuple[int, int]:
        """Bits for the signed predicates that a formula offers, and that it needs to clash."""
        if formula not in self.literal_masks:
            core, positive = unsigned(formula), formula.kind != NOT
            if is_literal(core):
                bit = 1 << 2 * self.bits.setdefault(core.name, len(self.bits))
                masks = (
                    (-1, 0)
                    if self.bridges_from(formula)
                    else (bit << positive, bit * 2 >> positive)
                )
            elif core.kind == XOR:
                masks = (-1, 0)
            else:
                args = core.args[:1] if core.kind == ALL else core.args
                parts = [self.literals(arg if positive else negate(arg)) for arg in args]
                offered, needed = parts[0]
                for more, also in parts[1:]:
                    offered, needed = offered | more, needed & also if positive else needed | also
                masks = offered, needed
            self.literal_masks[formula] = masks
        return self.literal_masks[formula]

    def bridges_from(self, formula: Node) -> Sequence[Bridge]:
        if is_literal(formula):
            return self.definitions.get((formula.kind == NOT, unsigned(formula).name), ())
        if formula.kind == NOT and formula.args[0].kind == ALL:
            return self.choices.get(self.outline(formula), ())
        return ()

    def conjuncts(self, formula: Node, other: Node) -> Iterator[Sequence[Node]]:
        """Of a wide conjunction, first the parts that have the other formula's rarest symbol."""
        likely: list[Node] = []
        if len(formula.args) > _MOST_PARTS_TO_ORDER and self.outline(other)[1] < len(formula.args):
            if formula not in self.holders:
                self.holders[formula] = {}
                for part in formula.args:
                    for symbol in symbols(part):
                        self.holders[formula].setdefault(symbol, []).append(part)
            holders = self.holders[formula]
            shared = [holders[each] for each in sorted(symbols(other), key=str) if each in holders]
            likely = min(shared, key=len, default=likely)
            yield likely
        wanted, tried = -1 if self.definitions else self.outline(other)[0], set(likely)
        self.budget.spend(len(formula.args) / 8)
        yield [
            part for part in formula.args if self.outline(part)[0] & wanted and part not in tried
        ]

    def moves(self, formula: Node, other: Node, is_right: bool) -> Iterator[list[Node]]:
        """The ways to take apart an AND or a parity formula; all parts of one way must clash."""
        if formula.kind == AND:
            # On the right, a literal waits for a literal, or each pair would be met twice.
            skips_literals = is_right and not is_literal(other)
            for parts in self.conjuncts(formula, other):
                self.budget.spend(len(parts) / 8)
                for part in sorted(parts, key=lambda part: self.difference(part, other)):
                    if not (skips_literals and is_literal(part)) or self.bridges_from(part):
                        yield [part]
        elif len(unsigned(formula).args) <= _WIDEST_PARITY:
            pivots = unsigned(formula).args
            for pivot in pivots if len(pivots) > 2 else pivots[:1]:
                yield from ([case] for case in _cases(formula, pivot, OR))
                yield _cases(formula, pivot, AND)

    def may_clash(self, left: Node, right: Node) -> bool:
        """Whether they clash if variables are ignored. It spares the tableau most dead ends."""
        known = self.feasible.get((left, right))
        if known is None:
            self.budget.spend()
            self.feasible[left, right] = False  # bridges may lead in a circle
            known = self.feasible[left, right] = self._may_clash(left, right)
        return known

    def _may_clash(self, left: Node, right: Node) -> bool:
        if opposed(left, right) or opposed(right, left):
            return True
        (offers, needs), (other_offers, other_needs) = self.literals(left), self.literals(right)
        if needs & ~other_offers or other_needs & ~offers:
            return False
        sides = ((right, left, True), (left, right, False))
        for one, other, is_right in sides:
            if unsigned(one).kind == ALL:
                body = prefix(unsigned(one))[1]
                return self.all_may_clash(
                    [body if one.kind == ALL else negate(body)], other, is_right
                ) or any(
                    self.all_may_clash([b[2]], other, is_right) for b in self.bridges_from(one)
                )
        for one, other, is_right in sides:
            if one.kind == NOT and one.args[0].kind == AND:
                return self.all_may_clash(list(map(negate, one.args[0].args)), other, is_right)
        if are_complementary(left, right):
            first, second = self.abbreviations.unfolded(unsigned(left), []), unsigned(right)
            if any(all(map(_compatible, first.args, args)) for args in orientations(second)):
                return True
        for one, other, is_right in sides[::-1]:
            if is_literal(one):
                ways: Iterator[list[Node]] = ([bridge[2]] for bridge in self.bridges_from(one))
            else:
                ways = self.moves(one, other, is_right)
            for parts in ways:
                if self.all_may_clash(parts, other, is_right):
                    return True
        return False

    def all_may_clash(self, parts: list[Node], other: Node, on_the_right: bool) -> bool:
        for part in parts:
            if not (self.may_clash(other, part) if on_the_right else self.may_clash(part, other)):
                return False
        return True
