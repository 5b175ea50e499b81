"""Fills in the sorts that a prover left off its variables, before the kernel reads the step.

In a `fof` or `cnf` line, a variable takes the one sort that its places demand. In any line, an
unbound variable that stands for a type is a type variable. What stays open is `$i`, unless
the formulas that the step comes from have variables, and none of that sort.
"""

from __future__ import annotations

from proofguard.checking.typed_inference import Inference, variable_named
from proofguard.dialects import ANY_NUMBER
from proofguard.search.terms import rewrite
from proover import (
    ALL,
    BINDERS,
    EQ,
    FUN,
    INDIVIDUAL,
    RATIONAL,
    REAL,
    TYPE,
    VAR,
    Sorts,
    make,
    sort_of_binder,
    subnodes,
    substitute,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping

    from proover import Node, Statement, Symbol


class SortFiller:
    def __init__(self, signature: Mapping[Symbol, Node]) -> None:
        self.inference = Inference(signature, set())
        self.names: Iterator[str] = iter(())

    def filled(self, statement: Statement, default: Callable[[], Node]) -> Statement:
        """`default` gives the sort of variables that are only equated with each other."""
        self.names = iter(statement.binders)
        is_unsorted = statement.language in ("fof", "cnf")
        opened = self.opened(statement.formula, -1 if is_unsorted else len(statement.free))
        self.inference.read(statement._replace(formula=opened, language="tff"))
        for sort in self.undemanded(opened, ()) if is_unsorted else ():
            self.inference.agree(sort, default())
        outer = []
        while opened.kind == ALL:
            outer.append((opened.name, opened.args[1:]))
            opened = opened.args[0]
        names = [name for name, _ in outer]
        sorts = [
            self.sort_of(name, own, names[:place], is_unsorted)
            for place, (name, own) in enumerate(outer)
        ]
        order = list(range(len(outer)))
        if TYPE in sorts and (statement.free or is_unsorted) and len(set(names)) == len(names):
            # Type variables go first, since the sorts of the others may mention them.
            movable = len(statement.free) or self.misplaced(names, sorts)
            order[:movable] = sorted(order[:movable], key=lambda place: sorts[place] is not TYPE)
            last = len(outer) - 1
            moved = [make(VAR, last - order.index(last - index)) for index in range(last + 1)]
            opened = substitute(opened, moved)
        scope = tuple([names[place] for place in order])
        formula = self.closed(opened, scope)
        for depth, place in reversed(list(enumerate(order))):
            sort = _with_indices(sorts[place], scope[: depth + 1])
            formula = make(ALL, names[place], (formula, sort))
        return statement._replace(formula=formula)

    def opened(self, node: Node, unsorted: int) -> Node:
        """With an open sort at the first `unsorted` binders that have none; at all, if negative."""
        if node.kind in BINDERS:
            name = node.name or next(self.names)
            sort = node.args[1:] or ((self.inference.open_sort(),) if unsorted else ())
            body = self.opened(node.args[0], unsorted - (unsorted > 0))
            return make(node.kind, name, (body, *sort))
        if node.kind == "$let" and isinstance(node.name, tuple):
            return make(
                node.kind, node.name, (self.definition(node.args[0], node.name[1], unsorted),)
            )
        if not node.args:
            return node
        args = [self.opened(arg, unsorted) for arg in node.args]
        if node.name == ANY_NUMBER:
            args.append(self.inference.open_sort())
        return make(node.kind, node.name, tuple(args))

    def undemanded(self, node: Node, scope: tuple[Node, ...]) -> Iterator[Node]:
        """The sorts that are still open, of variables that are used."""
        if node.kind == EQ and all(side.kind == VAR for side in node.args):
            yield from filter(self.inference.is_open, [scope[node.args[0].name]])
        elif node.kind in BINDERS:
            yield from self.undemanded(node.args[0], (sort_of_binder(node), *scope))
        else:
            for arg in node.args:
                yield from self.undemanded(arg, scope)

    def definition(self, value: Node, arity: int, unsorted: int) -> Node:
        """The parameters of a $let have their sorts from its declaration."""
        if not arity:
            return self.opened(value, unsorted)
        return make(value.kind, value.name, (self.definition(value.args[0], arity - 1, unsorted),))

    def sort_of(
        self, name: str, own: tuple[Node, ...], scope: list[str], is_unsorted: bool
    ) -> Node:
        """With a constant for each type variable."""
        if not own:
            return INDIVIDUAL
        sort = self.inference.solution(own[0])
        if sort is not own[0] and not is_unsorted and sort is not TYPE:
            return INDIVIDUAL
        return substitute(sort, [variable_named(each) for each in (name, *scope[::-1])])

    def misplaced(self, names: list[str], sorts: list[Node]) -> int:
        """How many of the outer variables are sorted to put each type before its use."""
        places = {variable_named(name): place for place, name in enumerate(names)}
        late = [
            places[part] + 1
            for place, sort in enumerate(sorts)
            for part in subnodes([sort])
            if places.get(part, -1) > place
        ]
        return max(late, default=0)

    def closed(self, node: Node, scope: tuple[str, ...]) -> Node:
        if node.kind in BINDERS:
            inner = (*scope, node.name)
            sorts = [_with_indices(self.inference.solution(each), inner) for each in node.args[1:]]
            return make(node.kind, node.name, (self.closed(node.args[0], inner), *sorts))
        if node.name == ANY_NUMBER:
            numeral, sort = node.args[0], self.inference.solution(node.args[1])
            is_widened = sort is REAL and Sorts({}).of(numeral) is RATIONAL
            return make(FUN, "$to_real", (numeral,)) if is_widened else numeral
        if not node.args:
            return node
        return make(node.kind, node.name, tuple([self.closed(arg, scope) for arg in node.args]))


def _with_indices(sort: Node, scope: tuple[str, ...]) -> Node:
    """The innermost variable is last. A sort that mentions one out of scope is no sort."""
    parts = [part for part in subnodes([sort]) if isinstance(part.name, tuple)]
    if not parts:
        return sort
    indices = {variable_named(name): make(VAR, len(scope) - 1 - i) for i, name in enumerate(scope)}
    return rewrite(sort, {part: indices.get(part, INDIVIDUAL) for part in parts})
