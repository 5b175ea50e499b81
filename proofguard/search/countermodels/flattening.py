"""Turns closed formulas, typed or not, into flat clauses, and infers sorts on the way."""

from __future__ import annotations

from proofguard.search.countermodels.flat import Clause, Relation, Sort, renumbered
from proover import (
    ALL,
    AND,
    BOOLEAN,
    EQ,
    FUN,
    INDIVIDUAL,
    NOT,
    PRED,
    TRUE,
    TRUTH,
    TYPE,
    VAR,
    XOR,
    conjunction,
    indices,
    make,
    negate,
    normal,
    prefix,
    sort_of_binder,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.countermodels.flat import Literal
    from proover import Node, Signature

    Scope = tuple["_Bound", ...]  # by de Bruijn index
    Signed = tuple[bool, Node, Scope]  # a literal that is not flat yet


class _Bound:
    """What a quantifier's variable stands for: any element, or a Skolem term."""

    __slots__ = ("arguments", "declared", "skolem")

    def __init__(
        self, declared: Node, skolem: Relation | None = None, arguments: Sequence[_Bound] = ()
    ) -> None:
        self.declared, self.skolem, self.arguments = declared, skolem, arguments


class Flattener:
    """`samples` are the sorts to try for a type variable."""

    def __init__(self, signature: Signature | None, samples: list[Node], budget: Budget) -> None:
        self.signature, self.samples, self.budget = signature, samples, budget
        self.relations: dict[object, Relation] = {}
        self.names: dict[object, Node] = {}
        self.drafts: list[list[Signed]] = []

    def clauses(self, formulas: Iterable[Node]) -> list[Clause]:
        """The formulas are in normal form."""
        for formula in formulas:
            self._require([], [(formula, ())])
        # Flattening a draft may add others, which define its terms.
        flat = (_Flattening(self).clause(draft) for draft in self.drafts)
        return [clause for clause in flat if clause]

    def _require(self, literals: list[Signed], parts: list[tuple[Node, Scope]]) -> None:
        """That one of the literals or parts holds. Uses up both lists."""
        compound: list[tuple[Node, Scope]] = []
        for formula, scope in parts:
            sign = formula.kind != NOT
            core = formula if sign else formula.args[0]
            kind = core.kind
            if kind in (PRED, EQ):
                literals.append((sign, core, scope))
            elif kind == ALL:
                parts += self._opened(core, sign, scope)
            elif kind == AND and not sign:
                parts += [(negate(part), scope) for part in core.args]
            elif kind != TRUTH:
                compound.append((formula, scope))
            elif formula is TRUE:
                return
        self.budget.spend(0.5 + len(parts) / 4 + len(literals) / 8)
        if not compound:
            self.drafts.append(literals)
            return
        (formula, scope), *others = compound
        literals += [(True, self._named(other, its), its) for other, its in others]
        for case in formula.args if formula.kind == AND else self._parity_cases(formula, scope):
            self._require(list(literals), [(case, scope)])

    def _opened(self, universal: Node, sign: bool, scope: Scope) -> list[tuple[Node, Scope]]:
        sort, body = sort_of_binder(universal), universal.args[0]
        if sort is TYPE:  # the engine can only find it false
            cases = [] if sign else [normal(substitute(body, (each,))) for each in self.samples]
            return [(negate(case), scope) for case in cases]
        if sign:
            return [(body, (_Bound(sort), *scope))]
        arguments: dict[_Bound, None] = {}
        for bound in map(scope.__getitem__, indices(universal.free)):
            arguments.update(dict.fromkeys(bound.arguments if bound.skolem else (bound,)))
        skolem = Relation([Sort(each.declared) for each in arguments] + [Sort(sort)], True)
        return [(negate(body), (_Bound(sort, skolem, list(arguments)), *scope))]

    def _parity_cases(self, formula: Node, scope: Scope) -> list[Node]:
        """Two disjunctions. Both halves occur with both signs, so compound ones are named."""
        args = formula.args if formula.kind == XOR else formula.args[0].args
        half = len(args) // 2
        left, right = (normal(make(XOR, None, each)) for each in (args[:half], args[half:]))
        right = right if formula.kind == XOR else negate(right)
        return [
            negate(conjunction([negate(self._named(each, scope)) for each in case]))
            for case in ((left, right), (negate(left), negate(right)))
        ]

    def _new_symbol(self, kind: str, node: Node, scope: Scope, result: list[Node]) -> Node:
        """An application to the node's free variables."""
        free = indices(node.free)
        name = (len(self.relations),)  # no input can spell it
        sorts = [*[scope[index].declared for index in free], *result]
        self.relations[kind, name, len(free)] = Relation(list(map(Sort, sorts)), kind == FUN)
        return make(kind, name, tuple([make(VAR, index) for index in free]))

    def _named(self, formula: Node, scope: Scope) -> Node:
        """A literal that implies the formula."""
        if (formula.args[0] if formula.kind == NOT else formula).kind in (PRED, EQ):
            return formula
        key = _key(formula, scope)
        if key not in self.names:
            name = self.names[key] = self._new_symbol(PRED, formula, scope, [])
            fresh = _generalised(scope)
            self._require([(False, name, fresh)], [(formula, fresh)])
        return self.names[key]

    def defined(self, term: Node, scope: Scope) -> Node:
        """A new function in place of $ite, or a new constant in place of a closed term."""
        key = _key(term, scope)
        if key not in self.names:
            name = self._new_symbol(FUN, term, scope, [self._sort_of(term, scope)])
            self.names[key], fresh = name, _generalised(scope)
            cases = [(TRUE, term)]
            if self.is_conditional(term):
                holds = normal(term.args[0])
                cases = [(holds, term.args[1]), (negate(holds), term.args[2])]
            for condition, value in cases:
                equation = make(EQ, None, (value, name))
                self._require([(True, equation, fresh)], [(negate(condition), fresh)])
        return self.names[key]

    def is_conditional(self, term: Node) -> bool:
        return term.name == "$ite" and self.signature is not None

    def _sort_of(self, term: Node, scope: Scope) -> Node:
        while self.is_conditional(term):
            term = term.args[1]
        if term.kind == VAR:
            return scope[int(term.name)].declared
        return self.relation(term).sorts[-1].declared

    def relation(self, node: Node) -> Relation:
        """A polymorphic symbol has one for each list of type arguments."""
        symbol = node.kind, node.name, len(node.args)
        relation = self.relations.get(symbol)
        if relation:
            return relation
        is_function = node.kind == FUN
        types: tuple[Node, ...] = ()
        sorts = (INDIVIDUAL,) * len(node.args) + (INDIVIDUAL if is_function else BOOLEAN,)
        if self.signature is not None:
            length, arrow = prefix(self.signature[symbol_of(node)])
            types = node.args[:length]
            sorts = substitute(arrow, types[::-1]).args
        key = (symbol, types) if types else symbol
        if key not in self.relations:
            places = list(map(Sort, sorts if is_function else sorts[:-1]))
            self.relations[key] = Relation(places, is_function, symbol, types)
        return self.relations[key]


def _key(node: Node, scope: Scope) -> object:
    return (node, *[scope[index].declared for index in indices(node.free)])


def _generalised(scope: Scope) -> Scope:
    return tuple([_Bound(bound.declared) for bound in scope])


class _Flattening:
    """Of one clause: C[f(X)] becomes f(X) != Y | C[Y]."""

    def __init__(self, flattener: Flattener) -> None:
        self.flattener = flattener
        self.literals: list[Literal] = []
        self.sorts: list[Sort] = []
        self.variables: dict[object, int] = {}

    def clause(self, draft: list[Signed]) -> Clause | None:
        """None if it is plainly true."""
        same = []
        for sign, atom, scope in draft:
            if atom.kind == PRED:
                self.literals.append((sign, *self._applied(atom, scope)))
                continue
            left, right = atom.args
            if left.kind == VAR or (right.args and not left.args):
                left, right = right, left
            value = self._variable(right, scope)
            if left.kind == VAR:
                other = self._variable(left, scope)
                self.sorts[value].join(self.sorts[other])
                if sign:
                    self.literals.append((True, None, (other, value)))
                else:
                    same.append((other, value))
            else:
                relation, variables = self._applied(left, scope)
                relation.sorts[-1].join(self.sorts[value])
                self.literals.append((sign, relation, (*variables, value)))
            if sign and any(side.kind == VAR and not scope[side.name].skolem for side in atom.args):
                self.sorts[value].root().is_bounded = True
        self.flattener.budget.spend(len(self.literals) * 0.7)
        return self._identified(same) if same else Clause(self.literals, self.sorts)

    def _identified(self, pairs: list[tuple[int, int]]) -> Clause | None:
        """X != Y | C becomes C with X for Y."""
        first = list(range(len(self.sorts)))
        for one, other in pairs:
            kept, dropped = first[one], first[other]
            first = [kept if each == dropped else each for each in first]
        literals = [(s, r, tuple([first[v] for v in places])) for s, r, places in self.literals]
        if any(not relation and places[0] == places[1] for _, relation, places in literals):
            return None
        return renumbered(literals, self.sorts)

    def _applied(self, node: Node, scope: Scope) -> tuple[Relation, tuple[int, ...]]:
        if self.flattener.is_conditional(node):
            node = self.flattener.defined(node, scope)
        relation = self.flattener.relation(node)
        args = node.args[len(relation.types) :]
        return relation, self._placed(relation, [self._variable(arg, scope) for arg in args])

    def _placed(self, relation: Relation, variables: list[int]) -> tuple[int, ...]:
        sorts = self.sorts
        for sort, variable in zip(relation.sorts, variables):
            if (sort.parent or sort) is not sorts[variable]:
                sort.join(sorts[variable])
                sorts[variable] = sort.root()
        return tuple(variables)

    def _variable(self, term: Node, scope: Scope) -> int:
        if term.kind == VAR:
            bound = scope[term.name]
            variable = self.variables.get(bound)
            return self._of_bound(bound) if variable is None else variable
        key = (term, id(scope)) if term.free else term
        if key not in self.variables:
            if term.args and not term.free:  # its value is then found once, for all clauses
                term = self.flattener.defined(term, scope)
            self.variables[key] = self._value(*self._applied(term, scope))
        return self.variables[key]

    def _of_bound(self, bound: _Bound) -> int:
        if bound not in self.variables:
            if bound.skolem:
                arguments = self._placed(bound.skolem, list(map(self._of_bound, bound.arguments)))
                self.variables[bound] = self._value(bound.skolem, arguments)
            else:
                self.variables[bound] = len(self.sorts)
                self.sorts.append(Sort(bound.declared))
        return self.variables[bound]

    def _value(self, function: Relation, arguments: tuple[int, ...]) -> int:
        variable = self.variables.setdefault((function, arguments), len(self.sorts))
        if variable == len(self.sorts):
            self.sorts.append(function.sorts[-1].root())
            self.literals.append((False, function, (*arguments, variable)))
        return variable
