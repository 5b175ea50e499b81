"""A normal form that enters terms and unfolds definitions, and the evidence that it is equivalent.

The engine's normal form stops at atoms, and its congruence closure does not reduce. So a formula is
rewritten by Leibniz's law: ![Q]: (Q @ s <=> Q @ t) follows from s = t by a witness, and has the
rewriting as an instance. A subterm with bound variables is first made a function of them.
"""

from __future__ import annotations

from proofguard.search.higher.terms import (
    TERMS,
    applied,
    arrows,
    asserted,
    is_coercion,
    lambdas,
    pointwise,
    replaced,
    shifted,
    sort_of,
    variables,
)
from proover import (
    ALL,
    ARITHMETIC,
    BINDERS,
    BOOLEAN,
    EQ,
    FUN,
    IFF,
    NOT,
    PRED,
    TYPE,
    VAR,
    XOR,
    as_formula,
    as_term,
    bind,
    indices,
    is_number,
    make,
    negate,
    normal,
    prefix,
    prefix_sorts,
    reduced,
    sort_of_binder,
    spine,
    subnodes,
    substitute,
    symbol_of,
    symbols,
    unsigned,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.higher.terms import Scope
    from proover import Evidence, Node, Sorts, Symbol

_ATOMS = (PRED, EQ)


class Definition:
    """A premise  ![Xs]: c(As, Ys) @ Zs = t,  whose variables are just those arguments."""

    def __init__(self, premise: Node, head: Node, order: Sequence[int], types: int, value: Node):
        self.premise = premise  # in normal form
        self.head = head  # c(As, Ys)
        self.order, self.types = order, types  # the indices of As, Ys and Zs; how many As there are
        self.value = value  # ^[Ys,Zs]: t, with the last of the As as index 0


def definitions_among(premises: Iterable[Node], sorts: Sorts) -> dict[Symbol, Definition]:
    """At most one for each premise and for each symbol, and none that leads back to itself."""
    found: dict[Symbol, Definition] = {}
    needs: dict[Symbol, set[Symbol]] = {}
    for premise in premises:
        for definition in _readings(premise, sorts):
            symbol, reached = symbol_of(definition.head), list(symbols(definition.value))
            for each in reached:
                reached += needs.get(each, set()).difference(reached)
            if symbol not in found and symbol not in reached:
                found[symbol], needs[symbol] = definition, symbols(definition.value)
                break
    return found


def _readings(premise: Node, sorts: Sorts) -> Iterator[Definition]:
    whole, written = normal(premise), prefix(premise)[1]
    scope, body = tuple(prefix_sorts(whole)[::-1]), prefix(whole)[1]
    sides: list[tuple[Node, Node]] = []
    if body.kind == EQ and not asserted(body):
        first, second = written.args if written.kind == EQ and written.free == 0 else body.args
        sides = [(first, second), (second, first)]
    elif unsigned(body).kind == XOR:
        parts = unsigned(body).args
        for part in parts:
            rest = normal(make(XOR, None, tuple([each for each in parts if each is not part])))
            value = as_term(rest if body.kind == NOT else negate(rest))
            sides += [(asserted(part) or part, value)] if part.kind in _ATOMS else []
    for side, value in sides:
        head, extra = spine(side)
        args = [*head.args, *extra]
        order = tuple([arg.name for arg in args if arg.kind == VAR])
        is_pattern = len(order) == len(args) and sorted(order) == list(range(len(scope)))
        if is_pattern and head.kind in (FUN, PRED) and _may_be_defined(head, sorts):
            types = prefix(sorts.signature[symbol_of(head)])[0]
            if types == scope.count(TYPE):
                yield Definition(whole, head, order, types, abstracted(value, order, types, scope))


def _may_be_defined(head: Node, sorts: Sorts) -> bool:
    name = head.name
    if not isinstance(name, str) or name[0] in '$"' or is_number(name) or name.endswith("?"):
        return False
    return symbol_of(head) in sorts.signature and symbol_of(head) not in ARITHMETIC


def abstracted(value: Node, order: Sequence[int], types: int, scope: Scope) -> Node:
    """As a function of the variables in `order`. The first `types` of them stay free."""
    count = len(order)
    renaming = [
        make(VAR, count - 1 - order.index(i)) if i in order else TYPE for i in range(len(scope))
    ]
    own = [substitute(shifted(scope[index], index), renaming) for index in order[types:]]
    return lambdas([shifted(sort, types - count) for sort in own], substitute(value, renaming))


class Simplifier:
    def __init__(self, sorts: Sorts, definitions: dict[Symbol, Definition]) -> None:
        self.sorts, self.definitions = sorts, definitions
        self._simple: dict[Node, Node] = {}
        self._unfolded: dict[Node, Node] = {}
        self._tidy: dict[Node, bool] = {}

    def simple(self, node: Node) -> Node:
        """Of a term or a formula. What is under a type variable's binder is left as it is."""
        result = self._simple.get(node)
        if result is None:
            result = reduced(self._unfold(node) if self.definitions else node)
            while not self._is_tidy(result):
                result = reduced(replaced(result, self._tidied))
            result = result if result.kind in TERMS else normal(result)
            self._simple[node] = self._simple[result] = result
        return result

    def _unfold(self, node: Node) -> Node:
        if node not in self._unfolded:
            result = node
            if not _binds_type(node):
                args = tuple([self._unfold(arg) for arg in node.args])
                result = make(node.kind, node.name, args)
                definition = self.definitions.get(symbol_of(node))
                if definition:
                    value = self._unfold(_value_at(definition, args))
                    result = _in_place_of(node, applied(value, args[definition.types :]))
            self._unfolded[node] = result
        return self._unfolded[node]

    def _is_tidy(self, node: Node) -> bool:
        """Whether each formula inside a term is in normal form."""
        result = self._tidy.get(node)
        if result is None:
            result = _binds_type(node) or (
                all(map(self._is_tidy, node.args))
                and (node.name != "$ite" or normal(node.args[0]) is node.args[0])
            )
            self._tidy[node] = result
        return result

    def _tidied(self, node: Node, _: Scope = ()) -> Node | None:
        """For `replaced`: the innermost conditions that are not in normal form are put in it."""
        if self._is_tidy(node):
            return node
        if node.name == "$ite" and all(map(self._is_tidy, node.args)):
            return make(FUN, "$ite", (normal(node.args[0]), *node.args[1:]))
        return None

    def justify(self, formula: Node, evidence: Evidence, budget: Budget) -> Node:
        """Adds what shows that a closed formula is equivalent to its simple form, the result."""
        formula = normal(formula)
        while self.definitions and self._unfold(formula) is not formula:
            rewriting = _Rewriting(self.sorts, evidence)
            context = replaced(formula, lambda n, s: self._hole_for_head(n, s, rewriting))  # noqa: B023
            formula = rewriting.result(context, budget)
        while not self._is_tidy(formula):
            rewriting = _Rewriting(self.sorts, evidence)
            context = replaced(formula, lambda n, s: self._hole_for_condition(n, s, rewriting))  # noqa: B023
            formula = rewriting.result(context, budget)
        return formula

    def _hole_for_head(self, node: Node, scope: Scope, rewriting: _Rewriting) -> Node | None:
        definition = self.definitions.get(symbol_of(node))
        if self._unfold(node) is node or not definition:
            return node if self._unfold(node) is node else None
        types, args = node.args[: definition.types], node.args[definition.types :]
        count = len(args)
        head = make(node.kind, node.name, (*types, *variables(count)))
        own = substitute(prefix(self.sorts.signature[symbol_of(node)])[1], types[::-1]).args
        old = reduced(lambdas(own[:count], as_term(head) if node.kind == PRED else head))
        hole, is_new = rewriting.hole(old, reduced(_value_at(definition, types)), len(scope))
        if is_new:
            points = [*types, *rewriting.equate(old, len(definition.order) - len(types))]
            terms = [points[definition.order.index(i)] for i in reversed(range(len(points)))]
            rewriting.evidence.instances += [(definition.premise, terms)] if terms else []
        inner = [
            replaced(a, lambda n, s: self._hole_for_head(n, s, rewriting), scope) for a in args
        ]
        return _in_place_of(node, applied(hole, inner))

    def _hole_for_condition(self, node: Node, scope: Scope, rewriting: _Rewriting) -> Node | None:
        tidied = self._tidied(node)
        if tidied is None or tidied is node:
            return tidied
        free = indices(node.free)[::-1]
        renaming = [node] * node.free.bit_length()
        for index, variable in zip(free, variables(len(free))):
            renaming[index] = variable
        own = [scope[index] for index in free]
        old, new = (reduced(lambdas(own, substitute(each, renaming))) for each in (node, tidied))
        hole, is_new = rewriting.hole(old, new, len(scope))
        if is_new:
            rewriting.equate(old, len(free))
        return applied(hole, [make(VAR, index) for index in free])


def _binds_type(node: Node) -> bool:
    return node.kind in BINDERS and sort_of_binder(node) is TYPE


def _value_at(definition: Definition, args: Sequence[Node]) -> Node:
    return substitute(definition.value, args[: definition.types][::-1])


def _in_place_of(node: Node, term: Node) -> Node:
    return as_formula(term) if node.kind == PRED else term


class _Rewriting:
    """One use of Leibniz's law, for several closed terms at once."""

    def __init__(self, sorts: Sorts, evidence: Evidence) -> None:
        self.sorts, self.evidence = sorts, evidence
        self.new: dict[Node, Node] = {}
        self.places: dict[Node, int] = {}

    def hole(self, old: Node, new: Node, depth: int) -> tuple[Node, bool]:
        """The variable that stands for both terms under `depth` binders; and whether it is new."""
        is_new = old not in self.new
        self.new[old] = new
        return make(VAR, depth + self.places.setdefault(old, len(self.places))), is_new

    def equate(self, old: Node, count: int) -> list[Node]:
        """Reduces the equation of a hole's terms to one at `count` witnesses, which it returns."""
        left, right, sort, points = old, self.new[old], sort_of(old, (), self.sorts), []
        for _ in range(count):
            self.evidence.meanings.append(make(EQ, None, (left, right)))
            self.evidence.witnessed.append(pointwise(left, right, sort))
            points.append(witnesses(self.evidence.witnessed[-1])[0])
            left, right = (reduced(applied(side, points[-1:])) for side in (left, right))
            sort = sort.args[1]
        for side in (left, right):  # at an argument, an equation of formulas is an equivalence
            chooses = side.name == "$ite" and not is_coercion(side)
            if chooses or (sort is BOOLEAN and not count):
                self.evidence.meanings.append(side)
        return points

    def result(self, context: Node, budget: Budget) -> Node:
        olds, news = list(self.new)[::-1], list(self.new.values())[::-1]
        own = [sort_of(old, (), self.sorts) for old in olds]
        sides = [as_formula(applied(make(VAR, 0), terms)) for terms in (olds, news)]
        law = bind(ALL, make(IFF, None, tuple(sides)), arrows(own, BOOLEAN))
        self.evidence.witnessed.append(law)
        self.evidence.instances.append((law, [reduced(lambdas(own, as_term(context)))]))
        result = normal(reduced(substitute(context, news[::-1])))
        budget.spend(len(subnodes([result])) / 4)
        return result
