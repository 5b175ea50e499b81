"""Decides ground formulas with numbers: the SAT solver proposes, and the theories object.

Only the literals that an assignment needs are shown to the theories. Each objection becomes a
clause that the engine can check, or an atom to split on.
"""

from __future__ import annotations

from proofguard.search.arithmetic.polynomials import (
    ONE,
    combination,
    factored,
    inequality,
    linear_value,
    minus,
)
from proofguard.search.arithmetic.simplex import Bound, Simplex
from proofguard.search.arithmetic.valuation import Valuation, is_unknown
from proofguard.search.ground.problem import GroundProblem
from proover import (
    ALL,
    AND,
    ARITHMETIC,
    BOOLEAN,
    EQ,
    FALSE,
    FOREVER,
    FUN,
    NUMERIC,
    PRED,
    TOP,
    TRUE,
    XOR,
    Arithmetic,
    Evidence,
    Question,
    Sorts,
    ground_clauses,
    instance,
    make,
    meaning,
    negate,
    normal,
    subnodes,
    symbol_of,
    unsigned,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from proofguard.search.arithmetic.polynomials import Monomial
    from proofguard.search.budget import Budget
    from proover import Clause, Node, Number, Polynomial, Sum


class ArithmeticProblem(GroundProblem):
    """After `is_satisfiable`, `needed` and `valuation` describe the solution."""

    def __init__(self, question: Question, budget: Budget, sorts: Sorts, spreads: bool) -> None:
        """Terms that are equal by chance mislead the matching, so it `spreads` their values."""
        self.blank = Question((), FALSE, values=question.values)
        super().__init__(self.blank, Evidence(), budget)
        self.sorts = sorts
        self.arithmetic = Arithmetic(self.sorts)
        self.demands: list[Clause] = []  # each needs a true literal
        self.entails: dict[Node, list[Node]] = {}  # formulas that a needed literal or term needs
        self.needed: dict[Node, None] = {}  # true literals and formulas, and their terms
        self.bounds: dict[Node, Bound | bool] = {}
        self.known: set[object] = set()  # the clauses, splits and terms that have been entered
        self.spreads = spreads
        self.starts: dict[Monomial, int] = {}
        self.branches: set[Node] = set()
        self.is_settled = False
        self.assume([*question.premises, negate(normal(question.conclusion))])

    def start(self, monomial: Monomial) -> int:
        """The value that it keeps if nothing moves it."""
        if not self.spreads:
            return self.starts.get(monomial, 0)
        return self.starts.setdefault(monomial, pow(7, len(self.starts) + 5, 1009))

    def assume(self, formulas: Iterable[Node]) -> None:
        formulas = tuple(map(normal, formulas))
        self.demands += [(formula,) for formula in formulas]
        self._enter(formulas)

    def _enter(self, formulas: Sequence[Node], more: Evidence | None = None) -> None:
        """Give the solver the engine's clauses for these, and for the meanings of their parts."""
        while formulas or more:
            question = self.blank._replace(premises=tuple(formulas))
            clauses, atoms = ground_clauses(question, more or Evidence())
            self.budget.spend(2 + len(clauses) / 2)
            for clause in map(tuple, clauses):
                if clause not in self.known:
                    self.known.add(clause)
                    self.solver.add(list(map(self.number, clause)))
            formulas, more = self._meanings(atoms), None

    def _meanings(self, nodes: list[Node]) -> list[Node]:
        found = []
        for node in nodes:
            if node in self.known:
                continue
            self.known.add(node)
            self.budget.spend(0.5)
            nodes += _subterms(node)
            if self.sorts.of(node) is BOOLEAN:
                nodes.append(TOP)
            if self._has_meaning(node):
                found.append(normal(meaning(node, self.arithmetic)))
                self.evidence.meanings.append(node)
                for holder in (node,) if node.kind == FUN else (node, negate(node)):
                    self.entails.setdefault(holder, []).append(found[-1])
        return found

    def _has_meaning(self, node: Node) -> bool:
        if node.kind == EQ:
            return self.sorts.of(node.args[0]) in NUMERIC
        if node.kind == PRED:
            return symbol_of(node) in ARITHMETIC and node.name != "$less"
        if symbol_of(node) in ARITHMETIC:
            return is_unknown(node, self.arithmetic)
        return node.name == "$ite" or self.sorts.of(node) is BOOLEAN

    def instantiate(self, universal: Node, terms: Sequence[Node] | None) -> None:
        """Add an instance; or, for None, the witnesses of the formula's failure."""
        more = Evidence()
        if terms is None:
            more.witnessed.append(universal)
            holder, body = negate(universal), negate(instance(universal, witnesses(universal)))
        else:
            more.instances.append((universal, terms))
            holder, body = universal, instance(universal, terms)
        self._enter((), more)
        self.evidence.witnessed += more.witnessed
        self.evidence.instances += more.instances
        self.entails.setdefault(holder, []).append(body)

    def split(self, literal: Node) -> bool:
        """Have every solution decide an atom, this way at first. Returns whether that is new."""
        atom = unsigned(literal)
        if (atom, None) in self.known or atom in (TRUE, FALSE):
            return False
        self.known.add((atom, None))
        self.demands.append((atom, negate(atom)))
        self.solver.add([self.number(literal), self.number(negate(literal))])
        self.solver.phase[self.number(literal) >> 1] = self.number(literal)
        self._enter(self._meanings([atom]))
        return True

    def at_least_zero(self, polynomial: Polynomial, strict: bool = False) -> Node:
        return inequality(polynomial, strict, self.sorts)

    def add_sum(self, summands: Sum) -> Clause:
        self.evidence.sums.append(summands)
        clause = [negate(literal) for _, literals in summands for literal in literals]
        self.solver.add(list(map(self.number, clause)))
        return clause

    def bound(self, literal: Node) -> Bound | bool:
        """What an inequality says; or its truth, if it has no unknown."""
        if literal not in self.bounds:
            polynomial, strict = self.arithmetic.bound(literal)
            self.budget.spend(3 + len(polynomial))
            scale, form = factored(polynomial)
            constant = polynomial.get((), 0)
            self.bounds[literal] = (
                Bound(literal, polynomial, strict, scale, form)
                if form
                else constant > 0 or (constant == 0 and not strict)
            )
        return self.bounds[literal]

    def is_satisfiable(self, patience: float = FOREVER) -> bool:
        """If it is not, the evidence is complete.

        Splitting may go on for ever, where one instance would end the search. So a solution that
        needs a quantifier is returned unsettled once it has been refined `patience` times.
        """
        while self.solver.solve():
            self._find_needed()
            if not self._objects():
                patience -= 1
                if self.is_settled or (patience < 0 and self.needs_universals()):
                    return True
        self.evidence.lemmas = [[self.literals[n] for n in each] for each in self.solver.learned]
        return False

    def needs_universals(self) -> bool:
        return any(node.kind == ALL for node in self.needed)

    def _find_needed(self) -> None:
        needed: dict[Node, None] = {}
        holds, entails = self.holds, self.entails

        def reason(options: Sequence[Node]) -> Node:
            true = [option for option in options if holds(option)]
            return next((option for option in true if option in needed), true[0])

        waiting = [demand[0] for demand in self.demands if len(demand) == 1]
        choices = [demand for demand in self.demands if len(demand) > 1]
        chosen = 0
        while waiting or chosen < len(choices):
            if not waiting:  # choices come last, so that they can take what is needed anyway
                waiting.append(reason(choices[chosen]))
                chosen += 1
            node = waiting.pop()
            if node in needed:
                continue
            needed[node] = None
            waiting += entails.get(node, ())
            core = unsigned(node)
            if node.kind == AND:
                waiting += node.args
            elif core.kind == AND:
                choices.append([negate(part) for part in core.args])
            elif core.kind == XOR:
                waiting += [part if holds(part) else negate(part) for part in core.args]
            elif core.kind != ALL:
                waiting += _subterms(core)
        self.needed = needed
        self.atoms = [core for core in map(unsigned, needed) if core.kind in (PRED, EQ)]
        self.budget.spend(2 + len(needed) / 2 + len(self.solver.level) / 4)

    def _objects(self) -> bool:
        """Whether a theory has objected to the assignment; the cheaper ones are asked first."""
        failed = [
            negate(node)
            for node in self.needed
            if node.kind != ALL and unsigned(node).kind == ALL and node not in self.entails
        ]
        for universal in failed:
            self.instantiate(universal, None)
        if failed:
            return True
        said = {n: self.bound(n) for n in self.needed if unsigned(n).name == "$less"}
        bounds = [bound for bound in said.values() if isinstance(bound, Bound)]
        simplex = Simplex(bounds, self.budget)
        false: list[Sum] = [[(1, (n,))] for n, bound in said.items() if bound is False]
        conflicts = false or simplex.conflicts(self.start)
        for conflict in conflicts:
            self.add_sum(conflict)
        if conflicts or self._breaks_congruence():
            return True
        self.is_settled = not self._refines(simplex, bounds)
        return False

    def _refines(self, simplex: Simplex, bounds: Sequence[Bound]) -> bool:
        """Whether the linear solution is wrong about a function, an integer or a product."""
        values = simplex.values()
        self.valuation = Valuation(self, values)
        if self._moves_apart():
            return True
        clashes = [normal(make(EQ, None, pair)) for pair in self.valuation.clashes]
        # Each kind of split may go on for ever, so none may keep the others waiting.
        has_split = any([self.split(equation) for equation in clashes])  # noqa: C419
        has_split |= self._branches(bounds, values)
        if any(len(monomial) > 1 for monomial in values):
            from proofguard.search.arithmetic.products import Products

            has_split |= Products(self, bounds, values).refine()
        return has_split

    def _moves_apart(self) -> bool:
        """Most arguments are equal only as both start at 0. Moving one saves a split."""
        known = len(self.starts)
        for one, other in () if self.spreads else self.valuation.clashes:
            if symbol_of(one) != symbol_of(other):
                moved = filter(None, minus(*map(self.arithmetic.polynomial, (other, one))))
                for monomial in list(moved)[:1]:
                    self.starts.setdefault(monomial, len(self.starts) + 1)
        return len(self.starts) > known

    def _breaks_congruence(self) -> bool:
        self.terms = subnodes(arg for atom in self.atoms for arg in atom.args)
        lemmas = [tuple(map(self.number, lemma)) for lemma in self.equality_conflicts()]
        self.budget.spend(len(self.terms) / 2)
        self.solver.learned += lemmas
        for lemma in lemmas:
            self.solver.add(lemma)
        return bool(lemmas)

    def _branches(self, bounds: Sequence[Bound], values: dict[Monomial, Number]) -> bool:
        integers = dict.fromkeys([m for m in values if self.arithmetic.is_integral({m: 1})])
        if all(values[monomial].denominator == 1 for monomial in integers):
            return False
        from proofguard.search.arithmetic.integers import fractional_sum, pinched_forms

        given = [bound for bound in bounds if unsigned(bound.literal) not in self.branches]
        forms = pinched_forms(given, values, tight_too=len(self.branches) % 2 == 1)
        forms += [((monomial, 1),) for monomial in integers]
        chosen = fractional_sum(forms, integers, values, self.budget)
        value = linear_value(chosen, values)
        above = self.at_least_zero(combination((1, chosen), (-(value // 1), ONE)), strict=True)
        self.branches.add(above)
        return self.split(above if value < 0 else negate(above))  # towards small numbers


def _subterms(node: Node) -> Sequence[Node]:
    """The condition of an $ite is a formula, which its meaning brings in."""
    return node.args[1:] if node.name == "$ite" else node.args
