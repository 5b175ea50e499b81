"""What a step may use without citing it, besides whole definitions: cases, and $distinct axioms."""

from __future__ import annotations

from itertools import combinations

from proofguard.checking.leaves import is_head_for
from proofguard.checking.sources import INTRODUCED
from proofguard.checking.steps import Route
from proover import (
    EQ,
    FUN,
    JUNCTIONS,
    NOT,
    PRED,
    Flaw,
    make,
    negate,
    operands,
    subnodes,
    symbol_of,
    symbols,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import Given, Lemma, ProofStep
    from proover import Fact, Node, Symbol

_MOST_MEMBERS = 10


class Uncited:
    def __init__(self, proof: Proof) -> None:
        self.proof = proof
        self.cases: dict[Symbol, list[ProofStep]] = {}
        for step in proof.steps:
            if step.source.origin == INTRODUCED and step.source.rule == "definition":
                for head in () if step.definition else _heads(step.formula):
                    if head not in proof.problem.symbols and head not in proof.definitions:
                        self.cases.setdefault(head, []).append(step)
        has_distinct = any(name == "$distinct" for _, name, _ in proof.problem.symbols)
        formulas = proof.problem.formulas if has_distinct else ()
        self.groups: list[tuple[Given, Node]] = [
            (given, part)
            for given in dict.fromkeys(map(proof.given, formulas))
            for part in (_conjuncts(given.formula, True) if given.is_usable else ())
            if part.kind == PRED and part.name == "$distinct"
        ]

    def widened(self, step: ProofStep, route: Route) -> Route | None:
        """The route with those of them that bear on its last goal."""
        question = route.goals()[-1].question
        formulas = (*question.premises, question.conclusion)
        heads = sorted(symbols(*formulas) & self.cases.keys(), key=str)
        cases = dict.fromkeys(case for head in heads for case in self.cases[head])
        is_derived = step.source.origin != INTRODUCED  # or two cases could rest on each other
        parents: list[ProofStep | Given] = [
            c for c in cases if is_derived and c not in route.parents
        ]
        premises = [parent.formula for parent in parents]
        lemmas: list[Lemma] = []
        terms = set(subnodes(formulas)) if self.groups else set()
        for axiom, group in self.groups:
            members = [term for term in group.args if term in terms]
            if len(members) < 2 or axiom.formula in question.premises:
                continue
            parents.append(axiom)
            unequal = self.pairs_from(axiom.formula, members)
            lemmas += unequal
            premises += [fact.formula for fact in unequal] or [axiom.formula]
        if not parents:
            return None
        goal = self.proof.goal([*question.premises, *premises], step.formula)
        lemmas = [*route.lemmas[:-1], *lemmas, goal]
        wider = Route(route.justification, [*route.parents, *parents], lemmas, route.refutation)
        names = [each.statement.name for each in parents if each.statement]
        if self.proof.negation in parents:
            names += [each.name for each in self.proof.problem.formulas if each.is_conjecture]
        wider.uncited = names
        wider.caveat = route.caveat
        return wider

    def pairs_from(self, axiom: Node, members: list[Node]) -> list[Fact]:
        """That these few differ, which is a far smaller premise than a large $distinct; or []."""
        if len(members) > _MOST_MEMBERS:
            return []
        pairs = [negate(make(EQ, None, pair)) for pair in combinations(members, 2)]
        try:
            return [self.proof.kernel.consequence([axiom], pair) for pair in pairs]
        except Flaw:
            return []


def _conjuncts(formula: Node, sign: bool) -> list[Node]:
    """The unnegated ones of the formula, or of its negation."""
    if formula.kind == NOT:
        return _conjuncts(formula.args[0], not sign)
    if formula.kind in JUNCTIONS and JUNCTIONS[formula.kind][0] == sign:
        return [part for arg, own in operands(formula) for part in _conjuncts(arg, own)]
    return [formula] if sign else []


def _heads(formula: Node) -> set[Symbol]:
    """The functions that it equates with something, on distinct variables."""
    sides = [side for node in subnodes([formula]) if node.kind == EQ for side in node.args]
    return {symbol_of(side) for side in sides if side.kind == FUN and is_head_for(side, ())}
