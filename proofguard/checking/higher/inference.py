"""Infers the types of the symbols that a higher-order proof uses and does not declare.

It reads formulas as they were parsed. Where uses disagree, the first one wins, and the engine
then finds the other ill-typed. An undeclared symbol is never taken to be polymorphic.
"""

from __future__ import annotations

from itertools import count

from proofguard.search.higher.terms import arrow, arrows
from proofguard.search.terms import resolve, undo, unify
from proover import (
    ARITHMETIC,
    ARROW,
    BINDERS,
    BOOLEAN,
    CHOICE,
    DESCRIPTION,
    EQ,
    FORMULA,
    FUN,
    INDIVIDUAL,
    LAMBDA,
    PRED,
    TYPE,
    VAR,
    Sorts,
    is_number,
    make,
    prefix,
    sort_of_binder,
    spine,
    subnodes,
    substitute,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.checking.steps import ProofStep
    from proover import Node, Signature

    Scope = tuple[tuple[Node, Node], ...]  # for each index, a constant for it and its sort

_COMPARISONS = ("=", "!=", "@=", "$less", "$lesseq", "$greater", "$greatereq")
_ON_PREDICATES = ("!!", "??", CHOICE, DESCRIPTION)
_CONNECTIVES = ("&", "|", "=>", "<=", "<=>", "<~>", "~&", "~|")


class Inference:
    """A sort that is still open is a variable node."""

    def __init__(self, signature: Signature, omitted: set[str]) -> None:
        self.known = {name: type_ for (_, name, _), type_ in signature.items()}
        self.omitted = omitted
        self.sorts: dict[str, Node] = {}
        self.arities: dict[str, int] = {}  # how many arguments each has in round brackets
        self.guessed: set[str] = set()
        self.solved: dict[Node, Node] = {}
        self.numbers = count()

    def types(self, steps: Iterable[ProofStep]) -> list[tuple[str, Node]]:
        """The new sorts first."""
        for step in steps:
            if any(node.name in self.omitted for node in subnodes([step.formula])):
                self.agree(self.sort(step.formula, ()), BOOLEAN)
        found = []
        for name, sort in self.sorts.items():
            type_ = resolve(sort, self.solved, lambda open_: open_, {})
            if type_.free or any(type(part.name) is tuple for part in subnodes([type_])):
                self.guessed.add(name)
            found.append((name, resolve(sort, self.solved, lambda _: INDIVIDUAL, {})))
        return sorted(found, key=lambda pair: TYPE not in subnodes(pair[1:]))

    def open_sort(self) -> Node:
        return make(VAR, next(self.numbers))

    def agree(self, one: Node, other: Node) -> None:
        known = len(self.solved)
        if not unify([one], [other], self.solved):
            undo(self.solved, known)

    def as_type(self, node: Node, scope: Scope) -> Node:
        self.agree(self.sort(node, scope), TYPE)
        head, args = spine(node)
        if head.kind == VAR:
            return scope[int(head.name)][0]
        return make(FUN, head.name, tuple([self.as_type(a, scope) for a in (*head.args, *args)]))

    def sort(self, node: Node, scope: Scope) -> Node:
        if node.kind == VAR:
            return scope[int(node.name)][1]
        if node.kind in BINDERS:
            variable = make(FUN, (node.name, len(scope)))
            own = sort_of_binder(node)
            own = own if own is TYPE else self.as_type(own, ((variable, TYPE), *scope))
            body = self.sort(node.args[0], ((variable, own), *scope))
            if node.kind == LAMBDA:
                return arrow(own, body)
            self.agree(body, BOOLEAN)
        elif node.kind in (FUN, PRED):
            head, args = spine(node)
            if head.kind in (FUN, PRED):
                args[:0] = head.args
                sort = self.head_sort(head, args, scope)
            else:
                sort = self.sort(head, scope)
            for arg in args:
                result = self.open_sort()
                self.agree(sort, arrow(self.sort(arg, scope), result))
                sort = result
            return sort
        elif node.kind == EQ:
            self.agree(self.sort(node.args[0], scope), self.sort(node.args[1], scope))
        elif node.kind != "$let":
            for arg in node.args:
                self.agree(self.sort(arg, scope), BOOLEAN)
        else:
            return self.open_sort()
        return BOOLEAN

    def head_sort(self, head: Node, args: list[Node], scope: Scope) -> Node:
        """Takes the type arguments out of `args`."""
        name, any_ = head.name, self.open_sort()
        if name in self.omitted:
            self.arities.setdefault(name, len(head.args))
            return self.sorts.setdefault(name, any_)
        if name in _ON_PREDICATES or name in _COMPARISONS:
            if args and self.is_type(args[0], scope):
                any_ = self.as_type(args.pop(0), scope)
            if name in _COMPARISONS:
                return arrows([any_, any_], BOOLEAN)
            return arrow(arrow(any_, BOOLEAN), any_ if name in (CHOICE, DESCRIPTION) else BOOLEAN)
        if name in self.known:
            length, mapping = prefix(self.known[name])
            types = [self.as_type(args.pop(0), scope) if args else any_ for _ in range(length)]
            *given, result = substitute(mapping, types[::-1]).args
            return arrows(given, result)
        if name in _CONNECTIVES or name == "~":
            return arrows([BOOLEAN] * (1 if name == "~" else 2), BOOLEAN)
        if name == "$ite":
            return arrows([BOOLEAN, any_, any_], any_)
        if name == ARROW or name == "$tType":
            return arrows([TYPE] * len(args), TYPE)
        return Sorts({}).of(head) if is_number(name) else _arithmetic_sort(name, any_)

    def is_type(self, node: Node, scope: Scope) -> bool:
        head = spine(node)[0]
        if head.kind == VAR:
            return scope[head.name][1] is TYPE
        return head.name == ARROW or (
            TYPE in self.known.get(head.name, head).args[-1:] and head.kind == FUN
        )


def _arithmetic_sort(name: str, any_: Node) -> Node:
    for (_, own, arity), result in ARITHMETIC.items():
        if own == name.replace("$difference", "$sum"):
            return arrows([any_] * arity, BOOLEAN if result is FORMULA else result or any_)
    return any_
