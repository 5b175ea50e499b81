"""Formulas in negation normal form with named variables, and miniscoping on them."""

from __future__ import annotations

from itertools import count

from proover import (
    ALL,
    AND,
    BINDERS,
    EQ,
    FALSE,
    IFF,
    INDIVIDUAL,
    JUNCTIONS,
    NOT,
    OR,
    PRED,
    SOME,
    TRUE,
    TRUTH,
    VAR,
    XOR,
    bind,
    indices,
    make,
    negate,
    normal,
    operands,
    sort_of_binder,
    subnodes,
    substitute,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence

    from proofguard.search.budget import Budget
    from proover import Node

LITERAL = "literal"


class Tree:
    """A literal, an AND or OR of parts, or a quantifier over one part.

    Each binder has a number of its own, which is its variable's name and its bit in `free`.
    """

    atom = TRUE
    mentions = 0  # the variables in a literal, and those in their sorts
    positive = True
    written: Node | None = None  # a quantifier-free equivalence, before it was expanded

    def __init__(
        self, kind: str, parts: Sequence[Tree] = (), variable: int = -1, sort: Node = INDIVIDUAL
    ) -> None:
        self.kind, self.parts, self.variable, self.sort = kind, parts, variable, sort
        self.free = sort.free
        for part in parts:
            self.free |= part.free
        if variable >= 0:
            self.free &= ~(1 << variable)

    def over(self, body: Tree) -> Tree:
        """This quantifier, over another body."""
        return Tree(self.kind, [body], self.variable, self.sort)

    def descendants(self) -> list[Tree]:
        found = [self]
        for tree in found:
            found += tree.parts
        return found

    def leaves_with(self, variable: int) -> list[Tree]:
        return [t for t in self.descendants() if t.mentions >> variable & 1]


def junction(kind: str, parts: Sequence[Tree]) -> Tree:
    flat: list[Tree] = []
    for part in parts:
        if part.kind in (AND, OR) and part.kind != kind and not part.parts:
            return part  # truth in a disjunction, or falsity in a conjunction
        flat += part.parts if part.kind == kind and not part.written else (part,)
    return flat[0] if len(flat) == 1 else Tree(kind, flat)


class Builder:
    """`shapes` say how a true and a false equivalence are expanded: as an AND, or as an OR."""

    def __init__(self, shapes: tuple[str, str], budget: Budget) -> None:
        self.shapes, self.budget = shapes, budget
        self.names = count()
        self.scopes: dict[int, tuple[Node, ...]] = {}  # the variables around each binder
        self.sorts: dict[int, Node] = {}
        self.is_polymorphic = False
        self.existentials: set[int] = set()

    def tree(self, node: Node, sign: bool = True, scope: tuple[Node, ...] = ()) -> Tree:
        self.budget.spend()
        kind = node.kind
        if kind == NOT:
            return self.tree(node.args[0], not sign, scope)
        if kind == TRUTH or (kind == EQ and normal(node) is TRUE):
            return Tree(AND if sign == (node is not FALSE) else OR)
        if kind in (PRED, EQ):
            leaf = Tree(LITERAL)
            leaf.atom, leaf.positive = substitute(node, scope), sign
            leaf.free = leaf.mentions = self.with_types(leaf.atom.free)
            return leaf
        if kind in JUNCTIONS:
            conjunctive = sign == JUNCTIONS[kind][0]
            parts = [self.tree(arg, each == conjunctive, scope) for arg, each in operands(node)]
            return junction(AND if conjunctive else OR, parts)
        if kind in (IFF, XOR):
            return self.equivalence(node, sign, scope)
        variable = next(self.names)
        self.scopes[variable] = scope
        if sign != (kind == ALL):
            self.existentials.add(variable)
        inner = (make(VAR, variable), *scope)
        sort = self.sorts[variable] = substitute(sort_of_binder(node), inner)
        self.is_polymorphic |= bool(sort.free)
        body = self.tree(node.args[0], sign, inner)
        return (
            Tree(ALL if sign == (kind == ALL) else SOME, [body], variable, sort)
            if body.parts or body.kind == LITERAL
            else body
        )

    def outer_variable(self) -> Node:
        """One that is bound outside the formula, and whose sort does not matter."""
        variable = next(self.names)
        self.sorts[variable] = INDIVIDUAL
        return make(VAR, variable)

    def with_types(self, variables: int) -> int:
        for variable in indices(variables) if self.is_polymorphic else ():
            variables |= self.sorts[variable].free
        return variables

    def equivalence(self, node: Node, sign: bool, scope: tuple[Node, ...]) -> Tree:
        left, *others = node.args
        right = others[0] if len(others) == 1 else make(XOR, None, tuple(others))
        same = sign == (node.kind == IFF)
        outer = self.shapes[not same]
        cases = [
            junction(
                OR if outer == AND else AND,
                [
                    self.tree(left, case, scope),
                    self.tree(right, case == (same == (outer == OR)), scope),
                ],
            )
            for case in (False, True)
        ]
        tree = junction(outer, cases)
        if tree.parts and not any(each.kind in BINDERS for each in subnodes([node])):
            tree = Tree(tree.kind, tree.parts)
            written = substitute(node if sign else negate(node), scope)
            tree.written = written if self.with_types(written.free) == tree.free else None
        return tree


def miniscoped(tree: Tree, group_of: Callable[[Tree, int], object]) -> Tree:
    """Push the quantifiers inward. Disjuncts of one group keep a common existential."""
    if tree.kind == LITERAL or tree.written:
        return tree
    parts = [miniscoped(part, group_of) for part in tree.parts]
    if tree.kind in (AND, OR):
        return junction(tree.kind, parts)
    return _pushed(tree, parts[0], group_of)


def _pushed(binder: Tree, body: Tree, group_of: Callable[[Tree, int], object]) -> Tree:
    kind, variable = binder.kind, binder.variable
    if not body.free >> variable & 1:
        return body
    if body.kind not in (AND, OR):
        return binder.over(body)
    results = [part for part in body.parts if not part.free >> variable & 1]
    groups: dict[object, list[Tree]] = {}
    for part in body.parts:
        if part.free >> variable & 1:
            distributes = (kind == ALL) == (body.kind == AND)
            key = None if not distributes else part if kind == ALL else group_of(part, variable)
            groups.setdefault(key, []).append(part)
    for group in groups.values():
        if len(group) == 1:
            results.append(_pushed(binder, group[0], group_of))
        else:
            results.append(binder.over(Tree(body.kind, group)))
    return junction(body.kind, results)


def formula_of(
    tree: Tree, levels: dict[int, int], visit: Callable[[Tree, dict[int, int]], None]
) -> Node:
    """Back to a node. `visit` sees each quantifier as it is written, with those around it."""
    if tree.kind == LITERAL or tree.written:
        literal = tree.written or (tree.atom if tree.positive else negate(tree.atom))
        return indexed(literal, levels)
    if tree.kind in BINDERS:
        visit(tree, levels)
        inner = {**levels, tree.variable: len(levels)}
        return bind(tree.kind, formula_of(tree.parts[0], inner, visit), indexed(tree.sort, inner))
    parts = tuple([formula_of(part, levels, visit) for part in tree.parts])
    return make(tree.kind, None, parts) if parts else TRUE if tree.kind == AND else FALSE


def indexed(node: Node, levels: dict[int, int]) -> Node:
    """With de Bruijn indices for its named variables."""
    terms = [node] * node.free.bit_length()
    for name in indices(node.free):
        terms[name] = make(VAR, len(levels) - 1 - levels[name])
    return substitute(node, terms)


def bound(kind: str, variables: Iterable[int], sorts: Mapping[int, Node], body: Node) -> Node:
    """Quantify named variables, the first outermost. The others keep their names."""
    order = list(variables)

    def under(node: Node, depth: int) -> Node:
        if not node.free:
            return node
        inner = {name: index for index, name in enumerate(reversed(order[:depth]))}
        names = range(node.free.bit_length())
        return substitute(node, [make(VAR, inner.get(name, name + depth)) for name in names])

    body = under(body, len(order))
    for depth in range(len(order), 0, -1):
        body = bind(kind, body, under(sorts[order[depth - 1]], depth))
    return body


def opened(formula: Node, sorts: dict[int, Node]) -> Node:
    """A closed formula without its universal prefix, whose variables are added to `sorts`."""
    scope: tuple[Node, ...] = ()
    while formula.kind == ALL:
        scope = (make(VAR, len(sorts)), *scope)
        sorts[len(sorts)] = substitute(sort_of_binder(formula), scope)
        formula = formula.args[0]
    return substitute(formula, scope)
