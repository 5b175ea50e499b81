"""Rewrites THF as many-sorted first-order logic, exactly so in standard models.

A symbol is always given all its arguments. Only where a function is a variable or an argument is it
an element of a sort. Such a sort must then hold every function, and APPLY must be its true table.
"""

from __future__ import annotations

from proover import (
    ALL,
    APPLY,
    ARROW,
    BINDERS,
    BOOLEAN,
    BOTTOM,
    CHOICE,
    DESCRIPTION,
    EQ,
    FUN,
    IFF,
    IMPLIES,
    PRED,
    TOP,
    TYPE,
    VAR,
    Sorts,
    as_formula,
    as_term,
    bind,
    conjunction,
    indices,
    make,
    normal,
    prefix,
    quantify,
    reduced,
    sort_of_binder,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.search.budget import Budget
    from proover import Node, Signature, Symbol

    Scope = tuple[Node, ...]  # the sort of each de Bruijn index


def is_function_sort(sort: Node) -> bool:
    return symbol_of(sort) == (FUN, ARROW, 2)


def application(space: Node) -> Symbol:
    return FUN, (APPLY, space), 2


class Lowering:
    """`samples` are the sorts to try for a type variable."""

    def __init__(self, signature: Signature, samples: list[Node], budget: Budget) -> None:
        self.sorts, self.samples, self.budget = Sorts(signature), samples, budget
        self.signature = {symbol_of(each): signature[symbol_of(each)] for each in (TOP, BOTTOM)}
        self.spaces: dict[Node, None] = {}  # the function sorts whose elements are needed
        self.origins: dict[tuple[Symbol, tuple[Node, ...]], Symbol] = {}  # by type arguments too
        self.definitions: list[Node] = []
        self.choices: list[tuple[Node, Node]] = []  # the sort, and that just one element fits
        self._names: dict[object, Node] = {}

    def formula(self, node: Node, scope: Scope = ()) -> Node:
        self.budget.spend()
        if node.kind in BINDERS:
            return self._quantified(node, scope)
        if node.kind == PRED and node.name != "$distinct":
            return as_formula(self._term(node, BOOLEAN, scope))
        if node.kind == PRED:
            return self.formula(normal(node), scope)
        if node.kind != EQ:
            return make(
                node.kind, node.name, tuple([self.formula(arg, scope) for arg in node.args])
            )
        sort = self.sorts.of(node.args[0], scope)
        if is_function_sort(sort):
            sides = tuple(map(_at_new_variable, node.args))
            return self._quantified(bind(ALL, make(EQ, None, sides), sort.args[0]), scope)
        sides = tuple([self._term(side, sort, scope) for side in node.args])
        return (
            make(IFF, None, tuple(map(as_formula, sides)))
            if sort is BOOLEAN
            else make(EQ, None, sides)
        )

    def _quantified(self, node: Node, scope: Scope) -> Node:
        sort, body = sort_of_binder(node), node.args[0]
        if sort is TYPE:  # right where it is false, which is all that the engine can confirm
            whole = normal(node)
            if node.kind != ALL or whole.kind != ALL:
                return self.formula(whole, scope)
            cases = [reduced(substitute(body, (sample,))) for sample in self.samples]
            return conjunction([self.formula(case, scope) for case in cases])
        self._need(sort)
        return bind(node.kind, self.formula(body, (sort, *scope)), sort)

    def _need(self, sort: Node) -> None:
        if is_function_sort(sort) and sort not in self.spaces:
            for part in sort.args:
                self._need(part)
            self.spaces[sort] = None
            self.signature[application(sort)] = make(ARROW, None, (sort, *sort.args))

    def _term(self, term: Node, sort: Node, scope: Scope) -> Node:
        self.budget.spend()
        head, args = term, []
        while symbol_of(head) == (FUN, APPLY, 2):
            args.append(head.args[1])
            head = head.args[0]
        args.reverse()
        if head.kind == VAR:
            return self._applied(head, scope[head.name], args, scope)
        if head.name == "$ite":
            branches = [self._term(_with(each, args), sort, scope) for each in head.args[1:]]
            return make(FUN, "$ite", (self.formula(head.args[0], scope), *branches))
        if head.name in (CHOICE, DESCRIPTION) and args:
            chosen = self._chosen(head, args[0], scope)
            return self._applied(chosen, head.args[0], args[1:], scope)
        if is_function_sort(sort):
            return self._function(term, sort, scope)
        return head if head in (TOP, BOTTOM) else self._symbol(head, args, scope)

    def _applied(self, function: Node, sort: Node, args: Sequence[Node], scope: Scope) -> Node:
        for arg in args:
            argument = self._term(arg, sort.args[0], scope)
            function, sort = make(FUN, application(sort)[1], (function, argument)), sort.args[1]
        return function

    def _symbol(self, head: Node, args: list[Node], scope: Scope) -> Node:
        length, arrow = prefix(self.sorts.signature[symbol_of(head)])
        types = head.args[:length]
        *sorts, result = substitute(arrow, types[::-1]).args
        while is_function_sort(result):
            sorts.append(result.args[0])
            result = result.args[1]
        name, kind = (symbol_of(head), types), PRED if result is BOOLEAN else FUN
        self.origins[name] = kind, name, len(sorts)
        self.signature[kind, name, len(sorts)] = make(ARROW, None, (*sorts, result))
        given = [*head.args[length:], *args]
        return as_term(make(kind, name, tuple(map(self._term, given, sorts, [scope] * len(sorts)))))

    def _new_function(self, term: Node, sort: Node, scope: Scope) -> tuple[Node, bool]:
        """Of the term's free variables; and whether it is yet to be defined."""
        free = indices(term.free)
        key = (term, *[scope[index] for index in free])
        is_new = key not in self._names
        if is_new:
            self._need(sort)
            name = ("term", len(self._names))
            self._names[key] = make(FUN, name, tuple([make(VAR, index) for index in free]))
            self.signature[FUN, name, len(free)] = make(ARROW, None, (*key[1:], sort))
        return self._names[key], is_new

    def _function(self, term: Node, sort: Node, scope: Scope) -> Node:
        name, is_new = self._new_function(term, sort, scope)
        if is_new:
            inner = (sort.args[0], *scope)
            left = self._applied(substitute(name, (), 1), sort, [make(VAR, 0)], inner)
            right = self._term(_at_new_variable(term), sort.args[1], inner)
            self.definitions.append(quantify(inner[::-1], make(EQ, None, (left, right))))
        return name

    def _chosen(self, choice: Node, predicate: Node, scope: Scope) -> Node:
        sort = choice.args[0]
        name, is_new = self._new_function(make(FUN, APPLY, (choice, predicate)), sort, scope)
        if is_new:
            inner = (sort, *scope)
            fits = as_formula(self._term(_at_new_variable(predicate), BOOLEAN, inner))
            shifted = substitute(name, (), 1)
            is_sole = make(IFF, None, (fits, make(EQ, None, (shifted, make(VAR, 0)))))
            self.choices.append((sort, quantify(inner[::-1], is_sole)))
            would_fit = substitute(substitute(fits, (name,)), (), 1)
            self.definitions.append(quantify(inner[::-1], make(IMPLIES, None, (fits, would_fit))))
        return name


def _with(function: Node, args: Sequence[Node]) -> Node:
    for arg in args:
        function = make(FUN, APPLY, (function, arg))
    return reduced(function) if args else function


def _at_new_variable(function: Node) -> Node:
    return _with(substitute(function, (), 1), [make(VAR, 0)])
