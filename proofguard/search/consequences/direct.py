"""The evidence for a clause that one plain inference gives, found by matching and nothing else.

The conclusion is denied, which makes its literals false. Each side premise is then instantiated
so that all its literals but one are false, and the main one so that all are: by the
conclusion, by what the others have left, or after rewriting with that. This covers instances,
factors, clauses of a normal form, resolution, superposition and the steps around a case split.

No term is built until the match is complete. A variable is a cell, which is empty or holds a term
with the cells of that term's own variables.
"""

from __future__ import annotations

from collections import Counter

from proover import (
    ALL,
    AND,
    ANYTHING,
    EQ,
    FUN,
    INDIVIDUAL,
    NOT,
    PRED,
    VAR,
    XOR,
    Evidence,
    instance,
    make,
    negate,
    prefix,
    prefix_sorts,
    substitute,
    unsigned,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Optional

    from proover import Node

    Cells = tuple[list[Any], ...]  # by de Bruijn index
    # A linked list: a method, the two things that it is called with, and the rest.
    Tasks = Optional[tuple[Any, Any, Any, Any]]

_WORK, _WORK_A_LITERAL = 300, 40
_FEW_LITERALS, _MOST_TO_ORDER = 6, 120
_WORK_A_COMPARISON = 0.02  # shared terms can be vast as trees


class _GaveUpError(Exception):
    pass


def prove(premises: Sequence[Node], conclusion: Node) -> Evidence | None:
    """All are in normal form. The work is linear in their size."""
    match = _Match()
    clauses = match.deny(premises, conclusion)
    try:
        for main in sorted({0, len(clauses) - 1}) if clauses else ():
            if match.refute(clauses[main], [*clauses[:main], *clauses[main + 1 :]]):
                return match.evidence()
    except (_GaveUpError, RecursionError):
        pass
    return None


class _Match:
    def __init__(self) -> None:
        self.true: set[Node] = set()
        self.by_name: dict[tuple[bool, object], list[Node]] = {}  # true atoms, and false ones
        self.witnessed: list[Node] = []
        self.uses: list[tuple[Node, Cells, Cells]] = []  # a universal, its cells and its own
        self.trail: list[list[Any]] = []  # the cells that are filled
        self.left: list[tuple[bool, Node, Cells]] = []  # the literal that each side premise leaves
        self.spare = 0  # how long `left` may become
        self.is_main = False  # whether the premise at hand may use `left`
        self.work: float = _WORK

    def deny(self, premises: Sequence[Node], conclusion: Node) -> list[Node]:
        """Collects what is then true. Returns what is still to be refuted."""
        self.hold(negate(conclusion))
        clauses = []
        for premise in premises:
            core = premise.args[0] if premise.kind == NOT else premise
            if core.kind == XOR and len(core.args) == 2:  # a name, and what it stands for
                for name, body in (core.args, core.args[::-1]):
                    if name in self.true or name.negation in self.true:
                        premise = negate(body) if (name in self.true) == (core is premise) else body
                        break
                if premise.kind == ALL:
                    clauses.append(premise)
                else:
                    self.hold(premise)
            elif len(premises) > 2 and core.kind in (PRED, EQ):
                self.hold(premise)
            else:
                clauses.append(premise)
        self.work += _WORK_A_LITERAL * len(self.true)
        return clauses

    def hold(self, formula: Node) -> None:
        self.true.add(formula)
        core = formula.args[0] if formula.kind == NOT else formula
        if core.kind in (PRED, EQ):
            if core.args:
                self.by_name.setdefault((core is formula, core.name), []).append(core)
        elif formula.kind == AND:
            for part in formula.args:
                self.hold(part)
        elif core.kind == ALL and core is not formula:
            self.witnessed.append(core)
            self.hold(negate(instance(core, witnesses(core))))

    def refute(self, main: Node, sides: list[Node]) -> bool:
        tasks: Tasks = (self.begin, main, False, None)
        for side in reversed(sides):
            tasks = (self.begin, side, True, tasks)
        return self.go(tasks)

    def go(self, tasks: Tasks) -> bool:
        """Do the tasks. If that fails, all is as before."""
        if tasks is None:
            return True
        self.work -= 1
        if self.work < 0:
            raise _GaveUpError
        method, one, other, rest = tasks
        return method(one, other, rest)  # type: ignore[no-any-return]

    def begin(self, premise: Node, is_side: bool, rest: Tasks) -> bool:
        before = self.spare, self.is_main
        self.spare, self.is_main = len(self.left) + is_side, not is_side
        if self.falsify(premise, (), rest):
            return True
        self.spare, self.is_main = before
        return False

    def falsify(self, formula: Node, cells: Cells, rest: Tasks) -> bool:
        if not formula.free and negate(formula) in self.true:
            return self.go(rest)
        if formula.kind == ALL:
            length, body = prefix(formula)
            own: Cells = tuple([[] for _ in range(length)])
            self.uses.append((formula, cells, own))
            if self.falsify(body, own + cells, rest):
                return True
            self.uses.pop()
            return False
        if formula.kind == AND:
            return any(self.go((self.falsify, part, cells, rest)) for part in formula.args)
        core = formula.args[0] if formula.kind == NOT else formula
        if core.kind == AND:
            true, falsify = self.true, self.falsify
            is_tangled = len(core.args) > _FEW_LITERALS and core.free > 3
            for part in reversed(_linked_first(core.args) if is_tangled else core.args):
                if part.free or part not in true:
                    rest = (falsify, part.negation or negate(part), cells, rest)
            return self.go(rest)
        return core.kind in (PRED, EQ) and self.falsify_literal(core is formula, core, cells, rest)

    def falsify_literal(self, sign: bool, atom: Node, cells: Cells, rest: Tasks) -> bool:
        trail, size = self.trail, len(self.trail)
        stated = self.by_name.get((not sign, atom.name), ())
        opposed: list[tuple[Sequence[Node], Cells]] = [(each.args, ()) for each in stated]
        for other_sign, other, other_cells in self.left if self.is_main else ():
            if other_sign != sign and other.name == atom.name:
                # Among many namesakes, this is seldom the one that was resolved away.
                place = len(opposed) if len(stated) > _FEW_LITERALS else 0
                opposed.insert(place, (other.args, other_cells))
        if atom.kind == EQ:
            opposed += [(args[::-1], others) for args, others in opposed]
            opposed += [] if sign else [(atom.args[::-1], cells)]
        self.work -= len(opposed) >> 2
        for args, others in opposed:
            if self.unify(atom.args, cells, args, others):
                is_free = len(trail) == size  # then no other way can do better
                if self.go(rest):
                    return True
                if is_free:
                    return False
            while len(trail) > size:
                trail.pop().clear()
        if len(self.left) < self.spare:
            self.left.append((sign, atom, cells))
            if self.go(rest):
                return True
            self.left.pop()
        elif (
            self.is_main and len(self.left) == 1 and self.left[0][0] and self.left[0][1].kind == EQ
        ):
            for args, others in opposed:
                if not others and self.rewrite_each(atom.args, cells, args, rest):
                    return True
        return False

    def rewrite_each(
        self, terms: Sequence[Node], cells: Cells, results: Sequence[Node], rest: Tasks
    ) -> bool:
        for term, result in zip(terms[::-1], results[::-1]):
            if term is not result:
                rest = (self.rewrite, (term, cells), result, rest)
        return len(terms) == len(results) and self.go(rest)

    def rewrite(self, placed: tuple[Node, Cells], result: Node, rest: Tasks) -> bool:
        """Make a term equal to a closed one, using the equation that is left wherever needed."""
        (term, cells), trail, size = placed, self.trail, len(self.trail)
        if term.kind == VAR:
            cell = cells[term.name]
            if cell:
                return self.rewrite((cell[0], cell[1]), result, rest)
            cell += (result, ())
            trail.append(cell)
            if self.go(rest):
                return True
            trail.pop().clear()
        elif term.name == result.name and self.rewrite_each(term.args, cells, result.args, rest):
            return True
        _, equation, others = self.left[0]
        for old, new in (equation.args, equation.args[::-1]):
            if (
                (old.name == term.name or VAR in (old.kind, term.kind))
                and self.unify((new,), others, (result,), ())
                and self.unify((old,), others, (term,), cells)
                and self.go(rest)
            ):
                return True
            while len(trail) > size:
                trail.pop().clear()
        return False

    def unify(
        self, lefts: Sequence[Node], left_cells: Cells, rights: Sequence[Node], right_cells: Cells
    ) -> bool:
        """It fills cells, also when it fails."""
        self.work -= _WORK_A_COMPARISON
        if len(lefts) != len(rights) or self.work < 0:
            return False
        for left, right in zip(lefts, rights):
            here, there = left_cells, right_cells
            while left.kind == VAR and here[left.name]:
                left, here = here[left.name]
            while right.kind == VAR and there[right.name]:
                right, there = there[right.name]
            if right.kind == VAR:
                left, here, right, there = right, there, left, here
            if left.kind == VAR:
                cell = here[left.name]
                if right.kind == VAR and there[right.name] is cell:
                    continue
                if right.free and _occurs(cell, right, there, set()):
                    return False
                cell += (right, there)
                self.trail.append(cell)
            elif not (left.free or right.free):
                if left is not right:
                    return False
            elif left.name != right.name or not self.unify(left.args, here, right.args, there):
                return False
        return True

    def evidence(self) -> Evidence:
        evidence = Evidence()
        evidence.witnessed = self.witnessed
        for universal, cells, own in self.uses:
            if universal.free:
                outer = cells[: universal.free.bit_length()]
                universal = substitute(universal, [_value(cell) for cell in outer])
            for cell, sort in zip(own[::-1], prefix_sorts(universal) if not all(own) else ()):
                if not cell:
                    cell += (make(FUN, ANYTHING, () if sort is INDIVIDUAL else (sort,)), ())
            evidence.instances.append((universal, [_value(cell) for cell in reversed(own)]))
        return evidence


def _linked_first(parts: Sequence[Node]) -> list[Node]:
    """Rare literals first, then those that share their variables: a wrong match then fails soon."""
    kinds = [(part.kind, unsigned(part).name) for part in parts]
    namesakes = dict(zip(parts, map(Counter(kinds).__getitem__, kinds)))
    waiting, ordered, bound = sorted(parts, key=namesakes.__getitem__), [], 0
    while len(parts) <= _MOST_TO_ORDER and (fresh := [p for p in waiting if p.free & ~bound]):
        ordered.append(next((part for part in fresh if part.free & bound), fresh[0]))
        waiting.remove(ordered[-1])
        bound |= ordered[-1].free
    return ordered + waiting


def _occurs(cell: list[Any], term: Node, cells: Cells, seen: set[object]) -> bool:
    if term.kind == VAR:
        other = cells[term.name]
        return other is cell or (bool(other) and _occurs(cell, other[0], other[1], seen))
    if not term.free or (term, id(cells)) in seen:
        return False
    seen.add((term, id(cells)))
    return any(_occurs(cell, arg, cells, seen) for arg in term.args)


def _value(cell: list[Any]) -> Node:
    """The closed term in a cell. An empty one is filled with any term."""
    if not cell:
        cell += (make(FUN, ANYTHING), ())
    term: Node = cell[0]
    if term.free:
        outer = enumerate(cell[1][: term.free.bit_length()])
        term = substitute(term, [_value(each) if term.free >> n & 1 else term for n, each in outer])
        cell[:] = term, ()
    return term
