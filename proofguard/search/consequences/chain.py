"""Proves a clause the way its prover did: from the first parent, through the others in order.

Each further parent is resolved with, or paramodulated from, the clause so far, until a result
subsumes the conclusion. Rule names only narrow the search.
"""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import count

from proofguard import dialects
from proofguard.search.clauses import (
    Clause,
    Clausifier,
    factors,
    instances,
    paramodulant,
    replacements,
    resolvents,
    subsumption,
    subterms,
)
from proofguard.search.terms import match, orientations, resolve, unify
from proover import (
    ALL,
    AND,
    EQ,
    VAR,
    XOR,
    inference_of,
    make,
    negate,
    normal,
    prefix,
    subnodes,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.search.budget import Budget
    from proofguard.search.clauses import Literal
    from proofguard.search.terms import Bindings
    from proover import Evidence, Node, Question

_REWRITING = ("demodulation", "rewrite", "folding", *dialects.hinted("rewriting"))
_FACTORING = dialects.hinted("factoring")


def prove(question: Question, budget: Budget) -> Evidence | None:
    if not question.premises or not all(
        map(_is_clause, map(normal, {*question.premises, question.conclusion}))
    ):
        return None
    clausifier = Clausifier(budget)
    clauses = {premise: clausifier.clauses(premise) for premise in dict.fromkeys(question.premises)}
    links = [
        _Link(clauses[premise][0], premise, rule)
        for premise, rule in zip(question.premises, _rules(question))
        if clauses[premise]
    ]
    denials = clausifier.clauses(negate(question.conclusion))
    target = [(not positive, atom) for denial in denials for positive, atom in denial.literals]
    found = _Chain(links, target, _may_factor(question), budget).search() if links else None
    return instances([found, *[(denial, {}) for denial in denials]], budget) if found else None


def _is_clause(formula: Node) -> bool:
    waiting = [formula]
    for node in waiting:
        core = unsigned(node)
        if node.kind == ALL:
            waiting.append(node.args[0])
        elif node.kind == AND or core.kind in (ALL, XOR):
            return False
        elif core.kind == AND:
            waiting += map(negate, core.args)
    return True


def _rules(question: Question) -> list[str]:
    """For each premise, the rule of the inference that cites it."""
    rules: list[str] = []
    waiting = [(question.source, "")] if question.source else []
    while waiting:
        note, rule = waiting.pop()
        if len(note) == 1:
            rules.append(rule)
        elif note[0] == "inference" and len(note) == 4:
            waiting += [(parent, note[1][0].strip("'").lower()) for parent in note[3][:0:-1]]
    return rules if len(rules) == len(question.premises) else [""] * len(question.premises)


def _may_factor(question: Question) -> bool:
    notes = [question.source]
    for note in notes:
        notes += note[3][1:] if inference_of(note) else ()
    rules = [note[1][0] for note in notes if inference_of(note)]
    return len(question.premises) == 1 or any(rule in _FACTORING for rule in rules)


class _Link:
    """A parent, with its equations in each direction in which they may be used."""

    def __init__(self, clause: Clause, written: Node, rule: str) -> None:
        self.clause = clause
        self.rewrites = rule.endswith(_REWRITING)
        self.sides = [
            (place, backwards)
            for place, (positive, atom) in enumerate(clause.literals)
            for backwards in (0, 1)
            if positive and atom.kind == EQ
            if not self.rewrites or not atom.args[1 - backwards].free & ~atom.args[backwards].free
            if not self.rewrites or atom.args[backwards].kind != VAR
        ]
        equation = prefix(written)[1]
        if len(self.sides) == 2 and equation.kind == EQ:  # provers print the left side first
            first = clause.literals[0][1].args[0]
            if not (
                match([first], equation.args[:1], {}) and match(equation.args[:1], [first], {})
            ):
                self.sides.reverse()


class _Chain:
    def __init__(
        self, links: list[_Link], target: list[Literal], may_factor: bool, budget: Budget
    ) -> None:
        self.links, self.target, self.may_factor, self.budget = links, target, may_factor, budget
        self.first_citation = {links[n].clause: n for n in reversed(range(1, len(links)))}
        self.fitting: dict[Node, bool] = {}
        self.target_terms: dict[object, list[Node]] = {}
        for term in subterms(target) if len(links) > 2 else ():
            self.target_terms.setdefault((term.name, len(term.args)), []).append(term)

    def search(self) -> tuple[Clause, Bindings] | None:
        """Best first: a result that is further along, and more like the target, comes earlier."""
        start = self.links[0].clause
        values = subsumption(start.literals, self.target, self.budget)
        if values is not None:
            return start, values
        order = count()
        queue = [(0.0, next(order), 1, start)]
        seen = set()
        while queue:
            _, _, position, clause = heappop(queue)
            for following, result in self.successors(clause, position):
                self.budget.spend(result.cost)
                key = (following, *result.literals)
                if result.is_tautology or key in seen:
                    continue
                seen.add(key)
                values = subsumption(result.literals, self.target, self.budget)
                if values is not None:
                    return result, values
                distance = self.distance(result) if len(self.links) > 2 else 0
                heappush(queue, (distance - following, next(order), following, result))
        return None

    def distance(self, clause: Clause) -> int:
        """How many of its subterms have no instance in the target."""
        terms = subterms(clause.literals)
        self.budget.spend(len(terms) / 4)
        for term in terms:
            if term not in self.fitting:
                candidates = self.target_terms.get((term.name, len(term.args)), ())
                self.fitting[term] = any(match(term.args, each.args, {}) for each in candidates)
        return len(clause.literals) + sum([not self.fitting[term] for term in terms])

    def successors(self, clause: Clause, position: int) -> Iterator[tuple[int, Clause]]:
        everywhere = range(len(clause.literals))
        if position < len(self.links):
            link = self.links[position]
            partner = link.clause
            for result in resolvents(clause, partner, everywhere, range(len(partner.literals))):
                yield position + 1, result
            for result in self.paramodulants(clause, link):
                yield position + 1, result
            if position == 1 and clause is self.links[0].clause:
                for result in self.paramodulants(partner, self.links[0]):
                    yield 2, result
            # Rewriting every occurrence at once leaves nothing for a repeated citation to do.
            if self.first_citation[partner] < position:
                yield position + 1, clause
        if self.may_factor or position == len(self.links):
            for result in factors(clause, everywhere):
                if self.may_factor or len(result.literals) < len(clause.literals):
                    yield position, result

    def paramodulants(self, into: Clause, link: _Link) -> Iterator[Clause]:
        terms = subterms(into.literals) if link.sides else []
        for place, backwards in link.sides:
            old, new = orientations(link.clause.apart(into.width)[place][1])[backwards]
            self.budget.spend(len(terms) / 8)
            for term in terms:
                bindings: Bindings = {}
                if old.kind != VAR and old.name != term.name:
                    continue
                if link.rewrites and not match((old,), (term,), {}):
                    continue
                if unify((old,), (term,), bindings):
                    for literals in _rewritings(into, term, new, bindings):
                        yield paramodulant(into, literals, link.clause, place, bindings)


def _rewritings(
    clause: Clause, old: Node, new: Node, bindings: Bindings
) -> Iterator[list[Literal]]:
    """With every occurrence replaced, then also those that the unifier creates, then just one."""
    literals = clause.literals
    yield replacements(literals, old, new)
    if any(unknown.name < clause.width for unknown in bindings):
        done: Bindings = {}
        unified = [(sign, resolve(atom, bindings, lambda u: u, done)) for sign, atom in literals]
        yield replacements(unified, resolve(old, bindings, lambda u: u, done), new)
    holders = {old}
    for node in sorted(subnodes(atom for _, atom in literals), key=lambda node: node.serial):
        if not holders.isdisjoint(node.args):  # a term is made after its arguments
            holders.add(node)
    singly = (
        [*literals[:place], (sign, changed), *literals[place + 1 :]]
        for place, (sign, atom) in enumerate(literals)
        for changed in _once(atom, old, new, holders)
    )
    first, second = next(singly, None), next(singly, None)
    if first and second:
        yield from (first, second)
        yield from singly


def _once(node: Node, old: Node, new: Node, holders: set[Node]) -> Iterator[Node]:
    if node is old:
        yield new
    elif node in holders:
        for place, arg in enumerate(node.args):
            for changed in _once(arg, old, new, holders):
                yield make(
                    node.kind, node.name, (*node.args[:place], changed, *node.args[place + 1 :])
                )
