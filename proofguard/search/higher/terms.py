"""Higher-order terms: spines, lambda terms and sorts.

A binder's sort is inside its scope, so a sort with type variables is shifted as it is moved.
"""

from __future__ import annotations

from proover import (
    ALL,
    APPLY,
    ARITHMETIC,
    ARROW,
    BINDERS,
    BOOLEAN,
    BOTTOM,
    EQ,
    FUN,
    IFF,
    LAMBDA,
    TOP,
    VAR,
    argument_sorts,
    as_formula,
    bind,
    make,
    negate,
    prefix_sorts,
    reduced,
    sort_of_binder,
    subnodes,
    substitute,
    symbol_of,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    from proover import Node, Sorts

    Scope = tuple[Node, ...]  # the sort of each free index, as its binder has it

TERMS = (FUN, VAR, LAMBDA)  # the kinds of node that are no formula


class Unknown:
    """The name of a constant that stands for a term which is still to be found."""

    __slots__ = ("age", "sort")

    def __init__(self, sort: Node, age: int) -> None:
        self.sort, self.age = sort, age


def shifted(node: Node, by: int) -> Node:
    return substitute(node, (), by) if node.free and by else node


def arrow(domain: Node, result: Node) -> Node:
    return make(FUN, ARROW, (domain, result))


def arrows(domains: Sequence[Node], result: Node) -> Node:
    for domain in reversed(domains):
        result = arrow(domain, result)
    return result


def uncurried(sort: Node) -> tuple[list[Node], Node]:
    """The inverse of `arrows`."""
    domains = []
    while sort.name == ARROW:
        domains.append(sort.args[0])
        sort = sort.args[1]
    return domains, sort


def applied(head: Node, args: Iterable[Node]) -> Node:
    """The inverse of `spine`. The result is not reduced."""
    for arg in args:
        head = make(FUN, APPLY, (head, arg))
    return head


def lambdas(sorts: Sequence[Node], body: Node) -> Node:
    """The sorts are as outside all these binders, the outermost first. It is not reduced."""
    for depth in range(len(sorts), 0, -1):
        body = bind(LAMBDA, body, shifted(sorts[depth - 1], depth))
    return body


def variables(count: int) -> list[Node]:
    """Those of the innermost binders, the outermost first."""
    return [make(VAR, index) for index in reversed(range(count))]


def is_coercion(term: Node) -> bool:
    """Whether it is a formula in a term's place."""
    return term is TOP or term is BOTTOM or (term.name == "$ite" and term.args[1:] == (TOP, BOTTOM))


def asserted(atom: Node) -> Node | None:
    """The term t, if the atom is t in a formula's place."""
    return atom.args[1] if atom.kind == EQ and atom.args[0] is TOP else None


def closed_terms(atom: Node) -> list[Node]:
    return [node for node in subnodes(atom.args) if node.kind in TERMS and not node.free]


def equation(left: Node, right: Node, sort: Node) -> Node:
    if sort is BOOLEAN:
        return make(IFF, None, (as_formula(left), as_formula(right)))
    return make(EQ, None, (left, right))


def pointwise(left: Node, right: Node, sort: Node) -> Node:
    """That two functions agree at every argument."""
    one, other = [reduced(applied(shifted(side, 1), variables(1))) for side in (left, right)]
    return bind(ALL, equation(one, other, sort.args[1]), shifted(sort.args[0], 1))


def sort_of(
    term: Node, scope: Scope, sorts: Sorts, known: Callable[[Node], Node] = lambda sort: sort
) -> Node:
    """Of a term that is taken to be well-typed. `known` updates the sort of an unknown."""
    name = term.name
    if term.kind == VAR:
        return known(shifted(scope[name], name))
    if term.kind == LAMBDA:
        own = sort_of_binder(term)
        return shifted(arrow(own, sort_of(term.args[0], (own, *scope), sorts, known)), -1)
    if name == APPLY:
        return sort_of(term.args[0], scope, sorts, known).args[1]
    if type(name) is Unknown:
        return known(name.sort)
    if type(name) is tuple:
        universal, place = name
        sort = prefix_sorts(universal)[place]
        return substitute(sort, witnesses(universal)[place::-1]) if sort.free else sort
    symbol = symbol_of(term)
    if symbol in sorts.signature:
        return argument_sorts(sorts.signature[symbol], term.args)[-1]
    if name == "$ite" or (symbol in ARITHMETIC and name != "$quotient"):
        return ARITHMETIC.get(symbol) or sort_of(term.args[-1], scope, sorts, known)
    return sorts.of(term, scope)


def replaced(node: Node, change: Callable[[Node, Scope], Node | None], scope: Scope = ()) -> Node:
    """With what `change` gives for the outermost nodes for which it gives one. Not reduced."""
    done: dict[Node, Node] = {}

    def visit(node: Node) -> Node:
        if node not in done:
            result = change(node, scope)
            if result is None and node.kind in BINDERS:
                inner = (sort_of_binder(node), *scope)
                result = make(
                    node.kind, None, (replaced(node.args[0], change, inner), *node.args[1:])
                )
            done[node] = result or make(node.kind, node.name, tuple([visit(a) for a in node.args]))
        return done[node]

    return visit(node)


def generalised(node: Node, args: Sequence[Node]) -> Node | None:
    """With a variable for each of `args`, the last one innermost; None if another one is left."""
    escaped = False

    def under(node: Node, depth: int) -> Node:
        done: dict[Node, Node] = {}
        for arg, variable in zip(args, variables(len(args))):
            done[shifted(arg, depth)] = shifted(variable, depth)
            if arg.name == "$ite" and is_coercion(arg):
                condition = shifted(arg.args[0], depth)
                done[condition] = as_formula(shifted(variable, depth))
                done[negate(condition)] = negate(done[condition])
        return visit(node, depth, done)

    def visit(node: Node, depth: int, done: dict[Node, Node]) -> Node:
        nonlocal escaped
        if node not in done:
            escaped |= node.kind == VAR and node.name >= depth
            parts = [
                under(a, depth + 1) if node.kind in BINDERS else visit(a, depth, done)
                for a in node.args
            ]
            done[node] = make(node.kind, node.name, tuple(parts))
        return done[node]

    result = under(node, 0)
    return None if escaped else result
