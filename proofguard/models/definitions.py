"""Reads a symbol that is given by a formula over other tables:  ![X]: (cold(X) <=> ~ hot(X))."""

from __future__ import annotations

from itertools import product

from proofguard.models.errors import no_table
from proover import (
    ALL,
    EQ,
    FUN,
    IFF,
    IMPLIES,
    JUNCTIONS,
    NOT,
    PRED,
    SOME,
    VAR,
    XOR,
    operands,
    prefix,
    prefix_sorts,
    sort_of_binder,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.models.domains import Domain
    from proofguard.models.reader import Reader
    from proofguard.models.tables import Table
    from proover import Node

    Value = tuple[Domain, int]
    Scope = tuple[Value, ...]  # by de Bruijn index


def take_definition(reader: Reader, formula: Node) -> bool:
    """Enters the values that are known so far, and says whether that is all of them."""
    body, condition = prefix(formula)[1], None
    if body.kind == IMPLIES:
        condition, body = body.args
    if body.kind not in (IFF, XOR, EQ):
        return False
    domains = [reader.domains.require(sort) for sort in prefix_sorts(formula)[::-1]]
    values, is_whole = Values(reader), True
    for scope in product(*[[(d, element) for element in range(d.size)] for d in domains]):
        reader.spend()
        applies = values.truth(condition, scope) if condition else True
        if applies is not False:
            is_whole &= bool(applies) and values.equate(body, scope)
    return is_whole


class Values:
    """Of the model's formulas as they were parsed. None is a value that is not known yet."""

    def __init__(self, reader: Reader) -> None:
        self.reader, self.truths = reader, reader.domains.truth

    def equate(self, body: Node, scope: Scope) -> bool:
        """Give one side's entry the other side's value."""
        for head, other in (body.args, body.args[::-1]):
            is_inverted = body.kind == XOR
            while head.kind == NOT:
                head, is_inverted = head.args[0], not is_inverted
            table = self._table(head, is_formula=body.kind != EQ)
            point = self._point(table, head, scope) if table else None
            value = self._of(other, scope, is_formula=body.kind != EQ)
            if table and point is not None and value and value[0].names is table.result.names:
                table.put(point, value[1] ^ is_inverted)
                return True
        return False

    def truth(self, formula: Node, scope: Scope) -> bool | None:
        value = self._of(formula, scope, is_formula=True)
        if value and value[0] is not self.truths:
            raise no_table()
        return value and bool(value[1])

    def _table(self, node: Node, is_formula: bool) -> Table | None:
        if node.kind not in (FUN, PRED):
            return None
        return self.reader.table(PRED, node) if is_formula else self.reader.function(node)

    def _point(self, table: Table, node: Node, scope: Scope) -> tuple[int, ...] | None:
        point = []
        for argument, domain in zip(node.args, table.arguments):
            value = self._of(argument, scope)
            if not value or value[0].names is not domain.names:
                return None
            point.append(value[1])
        return tuple(point)

    def _of(self, node: Node, scope: Scope, is_formula: bool = False) -> Value | None:
        node = self.reader.domains.bare(node)
        while node.name == "$ite" and len(node.args) == 3:
            holds = self.truth(node.args[0], scope)
            if holds is None:
                return None
            node = self.reader.domains.bare(node.args[1 if holds else 2])
        if node.kind == VAR:
            return scope[node.name]
        home = self.reader.home.get(node)
        if home and (home is self.truths or not is_formula):
            return home, home.index[node]
        if node.kind in (FUN, PRED):
            table = self._table(node, is_formula)
            point = self._point(table, node, scope) if table else None
            element = table.get(point) if table and point is not None else None
            return (table.result, element) if table and element is not None else None
        holds = self._compound(node, scope)
        return None if holds is None else (self.truths, int(holds))

    def _compound(self, node: Node, scope: Scope) -> bool | None:
        self.reader.spend(0)
        kind = node.kind
        if kind == EQ:
            left, right = (self._of(side, scope) for side in node.args)
            is_known = left and right and left[0].names is right[0].names
            return left[1] == right[1] if is_known else None  # type: ignore[index]
        if kind in (NOT, IFF, XOR):
            parts = [self.truth(arg, scope) for arg in node.args]
            return None if None in parts else (parts.count(True) % 2 == 1) == (kind == XOR)
        if kind in (ALL, SOME):
            domain, whole = self.reader.domains.require(sort_of_binder(node)), kind == ALL
            cases = [(node.args[0], whole, ((domain, n), *scope)) for n in range(domain.size)]
        elif kind in JUNCTIONS:
            whole = JUNCTIONS[kind][0]
            cases = [(part, sign, scope) for part, sign in operands(node)]
        else:
            raise no_table()
        result: bool | None = whole
        for part, sign, its_scope in cases:
            holds = self.truth(part, its_scope)
            if holds is None:
                result = None
            elif holds != sign:
                return not whole
        return result
