"""Reads entries with variables, such as  ![X,Y]: (r(X,Y) <=> (X = "1" & Y != "2")).

A guard is a formula of equations between variables and elements. It is solved, not tried at every
point, so a sparse table costs what it lists.
"""

from __future__ import annotations

from itertools import product

from proofguard.models.errors import ContradictionError, NoTableError, false_of_elements, no_table
from proover import (
    ALL,
    BOOLEAN,
    EQ,
    FUN,
    IFF,
    JUNCTIONS,
    NOT,
    PRED,
    SOME,
    VAR,
    XOR,
    Node,
    indices,
    make,
    operands,
    sort_of_binder,
    substitute,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.models.domains import Domain
    from proofguard.models.reader import Reader
    from proofguard.models.tables import Point, Table

    Signed = tuple[Node, bool]
    Assignment = dict[int, int]  # of elements to de Bruijn indices


class _UnknownValueError(Exception):
    """A closed term has no value yet."""


def take_rule(reader: Reader, formula: Node) -> bool:
    try:
        _Scope(reader, ()).state(formula, True, [])
    except _UnknownValueError:
        return False
    except NoTableError:
        from proofguard.models.definitions import take_definition

        return take_definition(reader, formula)
    return True


class _Scope:
    """`sorts` has the sort of each variable, by its index."""

    def __init__(self, reader: Reader, sorts: tuple[Node, ...]) -> None:
        self.reader, self.sorts = reader, sorts
        self.truth, self.bare = reader.domains.truth.index, reader.domains.bare

    def domain(self, index: int) -> Domain:
        return self.reader.domains.require(self.sorts[index])

    def state(self, node: Node, sign: bool, guards: list[Signed]) -> None:
        """Enter that the formula has the value `sign` wherever the guards have theirs."""
        kind = node.kind
        if kind == NOT:
            self.state(node.args[0], not sign, guards)
        elif kind == (ALL if sign else SOME):
            inner = _Scope(self.reader, (sort_of_binder(node), *self.sorts))
            inner.state(node.args[0], sign, [(substitute(g, (), 1), s) for g, s in guards])
        elif self.is_guard(node):
            if next(self.solutions([*guards, (node, not sign)], {}), None) is not None:
                raise false_of_elements()
        elif kind in JUNCTIONS and JUNCTIONS[kind][0] == sign:
            for part, its_sign in operands(node):
                self.state(part, its_sign, guards)
        elif kind in JUNCTIONS:
            own = [each for each in operands(node) if self.is_guard(each[0])]
            rest = [each for each in operands(node) if not self.is_guard(each[0])]
            if len(rest) > 1:
                raise no_table()
            self.state(rest[0][0], not rest[0][1], guards + own)
        elif kind in (IFF, XOR):
            self._equivalence(node.args, sign == (kind == IFF), guards)
        elif kind == EQ:
            self._equation(node, sign, guards)
        elif kind in (FUN, PRED) and node.name[0] != "$":
            self._enter(self.reader.table(PRED, node), node, int(sign), guards)
        else:
            raise no_table()

    def _equivalence(self, sides: tuple[Node, ...], sign: bool, guards: list[Signed]) -> None:
        head, guard = sides[::-1] if self.is_guard(sides[0]) else sides
        if guard.kind == EQ and self.is_guard(head) and not all(map(self._is_plain, guard.args)):
            head, guard = guard, head  # X = c <=> X = "1"  gives the constant its value
        while head.kind == NOT:
            head, sign = head.args[0], not sign
        if self.reader.is_foreign(head) and not self.reader.table(PRED, head):
            return self.reader.ignore(PRED, head)
        if not self.is_guard(guard):
            raise no_table()
        if head.kind == EQ:
            self._graph(head, guard, sign, guards)
            return
        table = self.reader.table(PRED, head) if head.kind in (FUN, PRED) else None
        if table and not guards and self._covers(table, head):
            usual = self._usual_value(guard)
            listed = self._entries(table, head, int(usual != sign), [(guard, not usual)])
            if not guard.free & ~head.free:  # else one point may be given both values
                table.define(dict(listed), int(usual == sign))
                return
        self.state(head, True, [*guards, (guard, sign)])
        self.state(head, False, [*guards, (guard, not sign)])

    def _graph(self, equation: Node, guard: Node, sign: bool, guards: list[Signed]) -> None:
        """f(X) = Y <=> guard. The entries come from one direction, and must bear out the other."""
        self._equation(equation, True, [*guards, (guard, sign)])
        self._equation(equation, False, [*guards, (guard, not sign)])

    def _equation(self, equation: Node, sign: bool, guards: list[Signed]) -> None:
        term, value = equation.args
        if self._is_plain(term) or term.name == "$ite":
            term, value = value, term
        table = self.reader.function(term)
        if not table:
            if not self.reader.is_foreign(term):
                raise no_table()
            self.reader.ignore(FUN, term, None if value.free else value)
        elif (
            self._is_case(value)
            and sign
            and self._covers(table, term)
            and not value.free & ~term.free
        ):
            self._cases(table, term, value, guards, set())
        elif self._is_case(value):
            for branch, holds in ((value.args[1], True), (value.args[2], False)):
                case = make(EQ, None, (term, branch))
                self._equation(case, sign, [*guards, (value.args[0], holds)])
        elif sign:
            self._enter(table, term, value, guards)
        else:
            for point, excluded in self._entries(table, term, value, guards):
                if table.get(point) is None:
                    raise _UnknownValueError
                if table.get(point) == excluded:
                    name = table.result.spelling(excluded)
                    raise ContradictionError(f"{table.spelling(point)} both is and is not {name}")

    def _is_case(self, term: Node) -> bool:
        return term.name == "$ite" and len(term.args) == 3 and self.is_guard(term.args[0])

    def _cases(
        self, table: Table, head: Node, value: Node, guards: list[Signed], taken: set[Point]
    ) -> None:
        """A point has the first case that fits it, so no case repeats the earlier conditions."""
        while self._is_case(value):
            self._cases(table, head, value.args[1], [*guards, (value.args[0], True)], taken)
            value = value.args[2]
        for point, element in self._entries(table, head, value, guards):
            if point not in taken:
                taken.add(point)
                table.put(point, element)

    def _enter(
        self, table: Table | None, head: Node, value: Node | int, guards: list[Signed]
    ) -> None:
        if not table:
            return self.reader.ignore(PRED, head)
        is_constant = isinstance(value, int) or not value.free
        rest = self._exceptions(table, head, guards) if is_constant else None
        if rest is not None:
            table.define(rest, self._place(value, table.result)[1])
        else:
            for point, element in self._entries(table, head, value, guards):
                table.put(point, element)

    def _exceptions(
        self, table: Table, head: Node, guards: list[Signed]
    ) -> dict[Point, int] | None:
        """If the head is every entry but a few, and those have their values: these."""
        if guards[1:] or not self._covers(table, head):
            return None
        exceptions = {}
        for guard, sign in guards:
            if self._usual_value(guard) != sign or guard.free & ~head.free:
                return None
            for point, _ in self._entries(table, head, 0, [(guard, not sign)]):
                if point not in table.entries:
                    return None
                exceptions[point] = table.entries[point]
        return exceptions

    def _covers(self, table: Table, head: Node) -> bool:
        """Whether the arguments are different variables, so that the head is every entry."""
        places = list(map(self._place, head.args, table.arguments))
        return len({index for is_variable, index in places if is_variable}) == len(places)

    def _entries(
        self, table: Table, head: Node, value: Node | int, guards: list[Signed]
    ) -> Iterator[tuple[Point, int]]:
        places = [*map(self._place, head.args, table.arguments), self._place(value, table.result)]
        variables = {index for is_variable, index in places if is_variable}
        for solution in self.solutions(guards, {}):
            open_ = sorted(variables.difference(solution))
            for elements in product(*[range(self.domain(index).size) for index in open_]):
                self.reader.spend()
                whole = {**solution, **dict(zip(open_, elements))}
                row = [whole[n] if is_variable else n for is_variable, n in places]
                yield tuple(row[:-1]), row[-1]

    def _place(self, term: Node | int, domain: Domain) -> tuple[bool, int]:
        """True and a variable's index, or False and an element."""
        if isinstance(term, int):
            return False, term
        if term.free:
            variable = self.bare(term)
            if variable.kind != VAR or self.domain(variable.name).names is not domain.names:
                raise no_table()
            return True, variable.name
        element = self.reader.element(term, domain)
        if element is None:
            raise _UnknownValueError
        return False, element

    def _is_plain(self, term: Node) -> bool:
        return term in self.reader.home or self.bare(term).kind == VAR

    def is_guard(self, node: Node) -> bool:
        if node.kind == EQ:
            left, right = node.args
            if self._is_plain(left) and self._is_plain(right):
                return True
            # A constant may stand for its value, beside a variable.
            return {left.kind, right.kind} == {VAR, FUN} and not left.args and not right.args
        if node.kind == NOT or node.kind in JUNCTIONS:
            return all(map(self.is_guard, node.args))
        return node in self.truth or (node.kind == VAR and self.sorts[node.name] is BOOLEAN)

    def _usual_value(self, guard: Node) -> bool:
        """Its value where no equation holds, which is at most points of a large domain."""
        if guard.kind == NOT:
            return not self._usual_value(guard.args[0])
        if guard.kind in JUNCTIONS:
            holds = all(self._usual_value(part) == sign for part, sign in operands(guard))
            return holds == JUNCTIONS[guard.kind][0]
        return bool(self.truth.get(guard))

    def solutions(self, guards: list[Signed], given: Assignment) -> Iterator[Assignment]:
        """Extensions under which each guard has its sign. A variable that one lacks is free."""
        guards = sorted(guards, key=lambda each: self._usual_value(each[0]) == each[1])
        stack = [iter([given])]
        while stack:
            found = next(stack[-1], None)
            if found is None:
                stack.pop()
            elif len(stack) > len(guards):
                yield found
            else:
                stack.append(self._solve(*guards[len(stack) - 1], found))

    def _solve(self, guard: Node, sign: bool, given: Assignment) -> Iterator[Assignment]:
        self.reader.spend(0)
        if guard.kind == NOT:
            yield from self._solve(guard.args[0], not sign, given)
        elif guard.kind == EQ:
            yield from self._solve_equation(guard, sign, given)
        elif guard.kind == VAR:
            if given.get(guard.name, sign) == sign:
                yield {**given, guard.name: int(sign)}
        elif guard.kind not in JUNCTIONS:
            if self.truth[guard] == sign:
                yield given
        elif JUNCTIONS[guard.kind][0] == sign:
            yield from self.solutions(operands(guard), given)
        else:
            is_closed = all(index in given for index in indices(guard.free))
            for part, its_sign in operands(guard):
                for solution in self._solve(part, not its_sign, given):
                    yield solution
                    if is_closed:  # the others could only repeat it
                        return

    def _solve_equation(self, guard: Node, sign: bool, given: Assignment) -> Iterator[Assignment]:
        variables = indices(guard.free)
        domain = self.domain(variables[0]) if variables else self.reader.home[guard.args[0]]
        sides = [self._place(self.bare(side), domain) for side in guard.args]
        left, right = [given.get(n) if is_variable else n for is_variable, n in sides]
        if sides[0] == sides[1] or (left is not None and right is not None):
            if (left == right) == sign:
                yield given
        elif left is None and right is None:
            for element in range(domain.size):
                yield from self._solve_equation(guard, sign, {**given, sides[0][1]: element})
        else:
            index, known = (sides[0][1], right) if left is None else (sides[1][1], left)
            for element in range(domain.size) if not sign or known is None else (known,):
                if (element == known) == sign:
                    yield {**given, index: element}
