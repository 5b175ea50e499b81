"""Reads the quantified subformulas that a step only passes along as atoms.

A resolution between formulas with such "literals" is then one between clauses. Opening them
instead would bury it under their own clauses.
"""

from __future__ import annotations

from collections import Counter
from itertools import combinations

from proover import (
    ALL,
    BINDERS,
    EQ,
    FUN,
    NOT,
    PRED,
    VAR,
    Evidence,
    bind,
    ground_clauses,
    make,
    negate,
    prefix,
    substitute,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.search.budget import Budget
    from proover import Node, Question


class Abstraction:
    """`question` has an atom for each nested subformula whose skeleton two formulas share.

    A skeleton has a variable of its own for each largest term that is free of inner variables,
    so all instances of a subformula have the same one.
    """

    def __init__(self, question: Question, budget: Budget, with_closed: bool) -> None:
        self.budget, self.with_closed = budget, with_closed
        self.parts: dict[Node, tuple[Node, tuple[Node, ...]]] = {}  # a skeleton, and its terms
        self.atoms: dict[Node, tuple[str, list[int]]] = {}  # a name, and the places it takes
        self.meanings: dict[object, Node] = {}  # of those names
        self.restored: dict[Node, Node] = {}
        formulas = [*question.premises, question.conclusion]
        self.holders = Counter(
            skeleton
            for formula in set(formulas)
            for skeleton in {self.parts[each][0] for each in self._quantified(formula, True)}
        )
        *premises, conclusion = [self._abstract(formula, True) for formula in formulas]
        self.question = question._replace(premises=tuple(premises), conclusion=conclusion)

    def _quantified(self, node: Node, is_whole: bool = False) -> Iterator[Node]:
        self.budget.spend(0.2)
        if node.kind in BINDERS and not is_whole and (node.free or self.with_closed):
            if node not in self.parts:
                terms: list[Node] = []
                self.parts[node] = self._skeleton(node, 0, terms), tuple(terms)
            yield node
        for part in () if node.kind in (PRED, EQ) else node.args:
            yield from self._quantified(part, node.kind == part.kind == ALL)

    def _skeleton(self, node: Node, depth: int, terms: list[Node]) -> Node:
        self.budget.spend(0.2)
        if node.kind in (FUN, VAR) and not node.free % (1 << depth):
            terms.append(substitute(node, (), -depth))
            return make(VAR, depth + len(terms) - 1)
        inner = depth + (node.kind in BINDERS)
        args = [self._skeleton(arg, inner, terms) for arg in node.args]
        return make(node.kind, node.name, tuple(args))

    def _abstract(self, node: Node, is_whole: bool = False) -> Node:
        if node.kind in (PRED, EQ):
            return node
        if not is_whole and node in self.parts and self.holders[self.parts[node][0]] > 1:
            skeleton, terms = self.parts[node]
            name, places = self.atoms.get(skeleton) or self._new_atom(skeleton)
            return make(PRED, name, tuple([terms[place] for place in places]))
        args = [self._abstract(part, node.kind == part.kind == ALL) for part in node.args]
        return make(node.kind, node.name, tuple(args))

    def _new_atom(self, skeleton: Node) -> tuple[str, list[int]]:
        """Places that agree in every occurrence share one argument."""
        self.budget.spend(len(self.parts) / 10)
        columns = list(zip(*[terms for each, terms in self.parts.values() if each is skeleton]))
        numbers = {column: n for n, column in enumerate(dict.fromkeys(columns))}
        name = f"subformula {len(self.atoms)}"
        self.meanings[name] = substitute(skeleton, [make(VAR, numbers[each]) for each in columns])
        self.atoms[skeleton] = name, list(map(columns.index, numbers))
        return self.atoms[skeleton]

    def concrete(self, evidence: Evidence) -> Evidence:
        """The same instances and witnesses, for the question as it was asked."""
        result = Evidence()
        result.witnessed = list(map(self._restore, evidence.witnessed))
        for universal, terms in evidence.instances:
            result.instances.append((self._restore(universal), list(map(self._restore, terms))))
        atoms = ground_clauses(self.question, evidence)[1]
        if any(atom.kind == EQ for atom in atoms):
            for one, other in combinations([a for a in atoms if a.name in self.meanings], 2):
                self.budget.spend(0.2)
                if one.name == other.name:
                    self._open_alike(self._restore(one), self._restore(other), result)
        return result

    def _open_alike(self, one: Node, other: Node, evidence: Evidence) -> None:
        """Congruence stops at a quantifier, so each formula is opened at the other's witnesses."""
        self.budget.spend(2)
        if one is other or one.kind in (PRED, EQ):
            return
        if one.kind not in BINDERS:
            for parts in zip(one.args, other.args):
                self._open_alike(parts[0], parts[1], evidence)
            return
        pair = [f if f.kind == ALL else bind(ALL, make(NOT, None, f.args)) for f in (one, other)]
        for general, denied in (pair, pair[::-1]):
            terms = witnesses(denied)
            evidence.witnessed.append(denied)
            evidence.instances.append((general, terms))
            first, second = (substitute(prefix(each)[1], terms[::-1]) for each in pair)
            self._open_alike(first, second, evidence)

    def _restore(self, node: Node) -> Node:
        if node not in self.restored:
            args = tuple(map(self._restore, node.args))
            if isinstance(node.name, tuple):
                universal, place = node.name
                self.restored[node] = witnesses(self._restore(universal))[place]
            elif node.name in self.meanings:
                # Bare, its quantifiers could lengthen the prefix that the evidence is for.
                formula = substitute(self.meanings[node.name], args)
                self.restored[node] = make(NOT, None, (negate(formula),))
            else:
                self.restored[node] = make(node.kind, node.name, args)
        return self.restored[node]
