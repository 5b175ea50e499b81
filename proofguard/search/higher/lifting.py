"""Higher-order formulas as first-order ones, and the way back. Nothing here is trusted.

A symbol gets as many arguments as it always has, and an explicit application gives it the others.
A lambda term, or a formula in a term's place, becomes a symbol that is applied to the largest
subterms in which none of its own variables is free. Quantifiers stay as they are.
"""

from __future__ import annotations

from proofguard.search.higher.terms import (
    TERMS,
    applied,
    asserted,
    shifted,
    sort_of,
    uncurried,
)
from proofguard.search.terms import anything_of
from proover import (
    ALL,
    AND,
    ANYTHING,
    APPLY,
    ARROW,
    BINDERS,
    BOOLEAN,
    EQ,
    FUN,
    INDIVIDUAL,
    LAMBDA,
    PRED,
    QUANTIFIERS,
    TYPE,
    VAR,
    XOR,
    Evidence,
    argument_sorts,
    as_formula,
    bind,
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
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence

    from proofguard.search.higher.terms import Scope
    from proover import Node, Question, Sorts, Symbol

_HOLDS = "holds?"  # no input can spell it
_APPLICATION = applied(make(VAR, 0), [make(VAR, 1)])


def lifted_question(question: Question, sorts: Sorts) -> tuple[Lifting, Question]:
    lifting = Lifting([*question.premises, question.conclusion], sorts)
    for formula in (*question.premises, negate(question.conclusion)):
        lifting.tagged.update(_bounded_sorts(normal(formula), (), sorts))
    premises = tuple(map(lifting.formula, question.premises))
    conclusion = lifting.formula(question.conclusion)
    return lifting, question._replace(premises=premises, conclusion=conclusion, signature=None)


def _bounded_sorts(formula: Node, scope: Scope, sorts: Sorts) -> Iterator[Node]:
    """Those of which it may say that a variable equals something, and so that there are few."""
    core = unsigned(formula)
    if core.kind == ALL:
        body = core.args[0] if core is formula else negate(core.args[0])
        yield from _bounded_sorts(body, (sort_of_binder(core), *scope), sorts)
    elif core.kind in (AND, XOR):
        for part in core.args:
            yield from _bounded_sorts(part if core is formula else negate(part), scope, sorts)
    elif formula.kind == EQ and not asserted(core) and any(side.kind == VAR for side in core.args):
        sort = sort_of(core.args[0], scope, sorts)
        yield from () if sort.free or sort is BOOLEAN else (sort,)


class Lifting:
    """`arities` fixes how many arguments some symbols get, not counting their own."""

    def __init__(
        self, formulas: Sequence[Node], sorts: Sorts, arities: Mapping[Symbol, int] | None = None
    ) -> None:
        self.sorts = sorts
        nodes = subnodes(formulas)
        bound = {sort_of_binder(node) for node in nodes if node.kind in QUANTIFIERS}
        self.is_polymorphic = TYPE in bound
        self.has_variable_atoms = BOOLEAN in bound
        self.arities = {**self._arities(nodes, bound), **(arities or {})}
        self.tagged: set[Node] = (
            set()
        )  # each term of these sorts is wrapped in a symbol for its sort
        self.heads: dict[Symbol, Symbol] = {}  # the original of each first-order symbol
        # For each name: a template with its first parameter as index 0, and the parameters' sorts.
        # Without those, each parameter's sort precedes it as an argument.
        self.lifted: dict[str, tuple[Node, tuple[Node, ...] | None]] = {}
        self.names: dict[tuple[object, ...], str] = {}
        self._terms: dict[tuple[Node, Scope], Node] = {}
        self._restored: dict[tuple[Node, Node | None], Node] = {}

    def _arities(self, nodes: list[Node], bound: set[Node]) -> dict[Symbol, int]:
        arities: dict[Symbol, int] = {}
        is_open = any(sort.name == ARROW and sort.free for sort in bound)
        for node in nodes:
            for term in node.args[node.name == APPLY :]:
                head, args = spine(term)
                symbol = symbol_of(head)
                if symbol in self.sorts.signature:
                    arities[symbol] = min(len(args), arities.get(symbol, len(args)))
        for symbol, arity in arities.items():  # a variable may stand for a partial application
            sort = prefix(self.sorts.signature[symbol])[1].args[-1]
            for given in range(arity):
                if sort in bound or sort.name != ARROW or is_open or (sort.free and bound):
                    arities[symbol] = given
                    break
                sort = sort.args[1]
        return arities

    def formula(self, node: Node, scope: Scope = ()) -> Node:
        if node.kind in QUANTIFIERS:
            body = self.formula(node.args[0], (sort_of_binder(node), *scope))
            return make(node.kind, None, (body, *node.args[1:]))
        term = asserted(node)
        if term:
            lifted = self.term(term, scope)
            original = self.heads.get(symbol_of(lifted))
            if self.has_variable_atoms or not original:
                return make(PRED, _HOLDS, (lifted,))
            self.heads[PRED, lifted.name, len(lifted.args)] = original
            return make(PRED, lifted.name, lifted.args)
        part = self.term if node.kind in (PRED, EQ) else self.formula
        return make(node.kind, node.name, tuple([part(arg, scope) for arg in node.args]))

    def term(self, node: Node, scope: Scope) -> Node:
        key = (node, scope if node.free else ())
        if key not in self._terms:
            result = node if node.kind == VAR else self._term(node, scope)
            if self.tagged and sort_of(node, scope, self.sorts) in self.tagged:
                result = self._lifted(make(VAR, 0), [node], scope, [result])
            self._terms[key] = result
        return self._terms[key]

    def _term(self, node: Node, scope: Scope) -> Node:
        if node.kind == LAMBDA or node.name == "$ite":
            return self._lifted(*_template(node), scope)
        head, args = spine(node)
        if len(args) > self.arities.get(symbol_of(head), 0):
            return self._lifted(_APPLICATION, node.args, scope)
        parts = tuple([self.term(arg, scope) for arg in (*head.args, *args)])
        self.heads[FUN, head.name, len(parts)] = symbol_of(head)
        return make(FUN, head.name, parts)

    def _lifted(
        self, template: Node, parameters: Sequence[Node], scope: Scope, args: Sequence[Node] = ()
    ) -> Node:
        sorts = tuple([sort_of(each, scope, self.sorts) for each in parameters])
        lifted = template, None if self.is_polymorphic else sorts
        name = self.names.setdefault(lifted, f"lifted {len(self.names)}?")
        self.lifted[name] = lifted
        args = tuple(args or [self.term(each, scope) for each in parameters])
        return make(FUN, name, (*sorts, *args) if self.is_polymorphic else args)

    def evidence(self, found: Evidence) -> Evidence:
        """Its lemmas are lost."""
        evidence = Evidence()
        evidence.witnessed = list(map(self.restored, found.witnessed))
        for universal, terms in found.instances:
            values: list[Node] = []
            for term, sort in zip(terms, prefix_sorts(universal)):
                wanted = substitute(sort, [TYPE, *values[::-1]])
                values.append(self.restored(term, self.restored(wanted, TYPE)))
            evidence.instances.append((self.restored(universal), values))
        return evidence

    def restored(self, node: Node, sort: Node | None = None) -> Node:
        """`sort` is what its place demands, for a term that the search has left unconstrained."""
        return reduced(self._restore(node, sort))

    def _restore(self, node: Node, sort: Node | None = None) -> Node:
        key = (node, sort if node.name == ANYTHING else None)
        if key not in self._restored:
            self._restored[key] = self._original(node, sort)
        return self._restored[key]

    def _original(self, node: Node, sort: Node | None) -> Node:
        kind, name, args = node.kind, node.name, node.args
        if name == ANYTHING:
            return anything_of(sort or INDIVIDUAL)
        if type(name) is tuple:
            return make(FUN, (self.restored(name[0]), name[1]))
        if kind in QUANTIFIERS:
            return bind(kind, self._restore(args[0]), self._restore(sort_of_binder(node), TYPE))
        if name == _HOLDS:
            return as_formula(self._restore(args[0], BOOLEAN))
        if name in self.lifted:
            template, sorts = self.lifted[name]
            if sorts is None:
                sorts = tuple([self._restore(each, TYPE) for each in args[: len(args) // 2]])
            parameters = args[len(args) - len(sorts) :]
            return substitute(template, list(map(self._restore, parameters, sorts)))
        if kind == EQ:
            known = [self._restore(side) for side in args if side.name != ANYTHING]
            closed = [sort_of(side, (), self.sorts) for side in known if not side.free]
            shared = closed[0] if closed and len(known) < len(args) else None
            return make(EQ, None, tuple([self._restore(side, shared) for side in args]))
        symbol = self.heads.get(symbol_of(node), symbol_of(node))
        if symbol not in self.sorts.signature:
            inner = TYPE if name == ARROW else None
            return make(kind, name, tuple([self._restore(arg, inner) for arg in args]))
        type_ = self.sorts.signature[symbol]
        parts = [self._restore(arg, TYPE) for arg in args[: prefix(type_)[0]]]
        *own, result = argument_sorts(type_, parts)[len(parts) :]
        parts += map(self._restore, args[len(parts) :], [*own, *uncurried(result)[0]])
        term = applied(make(symbol[0], name, tuple(parts[: symbol[2]])), parts[symbol[2] :])
        return as_formula(term) if kind != symbol[0] else term


def _template(term: Node) -> tuple[Node, list[Node]]:
    """The term with a variable for each parameter, and the parameters."""
    parameters: list[Node] = []

    def visit(node: Node, depth: int) -> Node:
        is_own = node.free & ((1 << depth) - 1) or node is term or node.name == "$ite"
        if node.kind in TERMS and not is_own and node.name not in ("$true", "$false"):
            parameters.append(shifted(node, -depth))
            return make(VAR, depth + len(parameters) - 1)
        if node.kind in BINDERS:  # its sort is a parameter only if it has a variable
            body, sort = visit(node.args[0], depth + 1), sort_of_binder(node)
            parameters.append(shifted(sort, -depth - 1))
            return make(node.kind, None, (body, make(VAR, depth + len(parameters))))
        return make(node.kind, node.name, tuple([visit(arg, depth) for arg in node.args]))

    return visit(term, 0), parameters
