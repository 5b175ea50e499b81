"""Solves a question's ground clauses: lemmas for the engine if they conflict, else a model."""

from __future__ import annotations

from proofguard.search import sorts_for
from proofguard.search.ground.sat import WIDE, Solver
from proover import (
    EQ,
    TRUE,
    XOR,
    Model,
    closure,
    ground_clauses,
    negate,
    subnodes,
    symbol_of,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.search.budget import Budget
    from proover import Evidence, Node, Question, Symbol

_GUESSES = 12
_ROUNDS_CASE_BY_CASE = 2


class GroundProblem:
    def __init__(self, question: Question, evidence: Evidence, budget: Budget) -> None:
        self.evidence, self.budget, self.values = evidence, budget, question.values
        self.solver = Solver(budget)
        self.numbers: dict[Node, int] = {}
        self.literals: list[Node] = []
        sorts = None if question.signature is None else sorts_for(question.signature)
        clauses, self.atoms = ground_clauses(question, evidence, sorts)
        self.terms = subnodes(arg for atom in self.atoms for arg in atom.args)
        self.classes: dict[Node, list[Node]] = {}
        self.clauses = [list(map(self.number, clause)) for clause in [(TRUE,), *clauses]]
        for clause in self.clauses:
            self.solver.add(clause)

    def number(self, literal: Node) -> int:
        if literal not in self.numbers:
            atom = unsigned(literal)
            self.numbers[atom] = self.solver.new_literal()
            self.numbers[negate(atom)] = self.numbers[atom] + 1
            self.literals += (atom, negate(atom))
        return self.numbers[literal]

    def holds(self, literal: Node) -> bool:
        return self.solver.true[self.numbers[literal]]

    def is_satisfiable(self) -> bool:
        """If it is not, the evidence is given the lemmas that show it."""
        solver = self.solver
        solver.given = solver.remainder(self.clauses)
        if any(literal.kind == XOR for literal in self.literals):
            # Half of all assignments meet a parity constraint, yet learning takes long to find one.
            solver.guess([self.numbers[atom] for atom in self.atoms], _GUESSES)
        rounds = 0
        while solver.solve():
            self.budget.spend(len(self.terms) + len(self.atoms) / 2)
            conflicts = [tuple(map(self.number, lemma)) for lemma in self.equality_conflicts()]
            if not conflicts:
                return True
            if rounds == _ROUNDS_CASE_BY_CASE:
                conflicts.reverse()  # a wide clause is watched at its front
            solver.learned += conflicts
            for conflict in conflicts:
                solver.add(conflict)
            rounds += 1
            if rounds == _ROUNDS_CASE_BY_CASE:
                self._try_all_cases()
        self.evidence.lemmas = [[self.literals[n] for n in lemma] for lemma in solver.learned]
        return False

    def _try_all_cases(self) -> None:
        """A model takes one of a wide clause's equations. With all, one round refutes them all."""
        for clause in self.clauses:
            for literal in clause if len(clause) >= WIDE else ():
                if self.literals[literal].kind == EQ:
                    self.solver.phase[literal >> 1] = literal

    def equality_conflicts(self) -> Iterator[list[Node]]:
        """Valid clauses about equality that the solver's model makes false."""
        given = {atom.args: atom for atom in self.atoms if atom.kind == EQ and self.holds(atom)}
        merges = list(given)
        classes = self.classes = closure(merges, self.terms)
        forest = _MergeForest(merges, given)
        first_of: dict[object, Node] = {}
        for term in self.terms if self.values and given else ():
            if term in self.values and term.name[0] == '"':
                twin = first_of.setdefault(classes[term][0], term)
                if twin is not term:
                    yield list(map(negate, forest.explain([(twin, term)])))
        for atom in self.atoms if given else ():
            key = tuple([classes[arg][0] for arg in atom.args])
            if atom.kind == EQ:
                if key[0] is key[1] and not self.holds(atom):
                    yield [atom, *map(negate, forest.explain([atom.args]))]
                continue
            twin = first_of.setdefault((atom.name, key), atom)
            if self.holds(twin) != self.holds(atom):
                true, false = (twin, atom) if self.holds(twin) else (atom, twin)
                reasons = forest.explain(list(zip(twin.args, atom.args)))
                yield [false, negate(true), *map(negate, reasons)]

    def term_model(self) -> Model:
        """After `is_satisfiable`: the model whose elements are the classes of equal terms."""
        elements: dict[Node, int] = {}
        values = {t: elements.setdefault(self.classes[t][0], len(elements)) for t in self.terms}
        values.update({atom: self.holds(atom) for atom in self.atoms if atom.kind != EQ})
        tables: dict[Symbol, dict[tuple[int, ...], int]] = {}
        for node, value in values.items():
            tables.setdefault(symbol_of(node), {})[tuple([values[a] for a in node.args])] = value
        return Model(max(len(elements), 1), tables)


class _MergeForest:
    """The merges that joined two classes. The path between two terms says why they are equal."""

    def __init__(self, merges: list[tuple[Node, ...]], given: dict[tuple[Node, ...], Node]) -> None:
        self.given = given
        self.up: dict[Node, tuple[Node, tuple[Node, ...]]] = {}
        trees: dict[Node, list[Node]] = {}
        for merge in merges:
            left, right = sorted(merge, key=lambda term: len(trees.setdefault(term, [term])))
            small, large = trees[left], trees[right]
            if small is not large:
                large += small
                trees.update(dict.fromkeys(small, large))
                path = self.path(left)
                for child, parent in reversed(list(zip(path, path[1:]))):  # make `left` the root
                    self.up[parent] = child, self.up[child][1]
                self.up[left] = right, merge

    def path(self, term: Node) -> list[Node]:
        path = [term]
        while path[-1] in self.up:
            path.append(self.up[path[-1]][0])
        return path

    def explain(self, pairs: list[tuple[Node, ...]]) -> list[Node]:
        used: dict[tuple[Node, ...], None] = {}
        for left, right in pairs:
            lefts, rights = self.path(left), self.path(right)
            while lefts and rights and lefts[-1] is rights[-1]:
                del lefts[-1], rights[-1]
            for term in lefts + rights:
                merge = self.up[term][1]
                if merge not in used and merge not in self.given:
                    pairs += zip(merge[0].args, merge[1].args)
                used[merge] = None
        return [self.given[merge] for merge in used if merge in self.given]
