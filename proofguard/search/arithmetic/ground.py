"""Decides ground formulas with numbers: the SAT solver proposes, and the theories object.

Only the literals that an assignment needs are shown to the theories. Each objection becomes a
clause that the engine can check, or an atom to split on.
"""

from __future__ import annotations

from proofguard.search.arithmetic.encoding import Encoding
from proofguard.search.arithmetic.polynomials import (
    ONE,
    combination,
    linear_value,
    minus,
)
from proofguard.search.arithmetic.simplex import Bound, Simplex
from proofguard.search.arithmetic.valuation import Valuation
from proover import (
    ALL,
    EQ,
    FOREVER,
    Question,
    Sorts,
    make,
    negate,
    normal,
    subnodes,
    symbol_of,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.search.arithmetic.polynomials import Monomial
    from proofguard.search.budget import Budget
    from proover import Node, Number, Sum


class ArithmeticProblem(Encoding):
    """After `is_satisfiable`, `needed` and `valuation` describe the solution."""

    def __init__(self, question: Question, budget: Budget, sorts: Sorts, spreads: bool) -> None:
        super().__init__(question, budget, sorts, spreads)
        self.branches: set[Node] = set()
        self.is_settled = False

    def is_satisfiable(self, patience: float = FOREVER) -> bool:
        """If it is not, the evidence is complete.

        Splitting may go on for ever, where one instance would end the search. So a solution that
        needs a quantifier is returned unsettled once it has been refined `patience` times.
        """
        while self.solver.solve():
            self.find_needed()
            if not self._objects():
                patience -= 1
                if self.is_settled or (patience < 0 and self.needs_universals()):
                    return True
        self.evidence.lemmas = [[self.literals[n] for n in each] for each in self.solver.learned]
        return False

    def needs_universals(self) -> bool:
        return any(node.kind == ALL for node in self.needed)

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

            has_split |= Products(self, self.valuation, bounds).refine()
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
