"""Ground formulas with numbers as clauses, which grow together with the evidence for them."""

from __future__ import annotations

from proofguard.search.arithmetic.polynomials import (
    factored,
    inequality,
    is_unknown,
)
from proofguard.search.arithmetic.simplex import Bound
from proofguard.search.ground.problem import GroundProblem
from proover import (
    ALL,
    AND,
    ARITHMETIC,
    BOOLEAN,
    EQ,
    FALSE,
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
    meaning,
    negate,
    normal,
    symbol_of,
    unsigned,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from proofguard.search.arithmetic.polynomials import Monomial
    from proofguard.search.budget import Budget
    from proover import Clause, Node, Polynomial, Sum


class Encoding(GroundProblem):
    """`find_needed` says which literals the solver's assignment rests on."""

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

    def find_needed(self) -> None:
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


def _subterms(node: Node) -> Sequence[Node]:
    """The condition of an $ite is a formula, which its meaning brings in."""
    return node.args[1:] if node.name == "$ite" else node.args
