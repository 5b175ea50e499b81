"""Chooses the methods for a higher-order question.

Most need only witnesses and cases, or are first-order once their lambda terms have names. The
tableau, which unifies modulo beta and eta, gets the rest.
"""

from __future__ import annotations

from functools import partial

from proofguard.search import GLANCE, Finder
from proofguard.search.budget import Budget, ExhaustedError
from proofguard.search.higher.isomorphism import Isomorphism, Shapes
from proofguard.search.shortcuts import Shortcuts
from proover import ALL, EQ, LAMBDA, PRED, QUANTIFIERS, TRUE, Evidence, Flaw, normal, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from proofguard.search import Candidate, Expansion, Shortcut
    from proofguard.search.higher.grounding import Grounding
    from proofguard.search.higher.lifting import Lifting
    from proofguard.search.higher.simplifying import Simplifier
    from proover import Node, Question, Sorts, Symbol

    Method = Callable[[Budget], Iterator[Evidence]]

_BRIEF_WORK, _WORK_A_NODE, _GROWTH = 2500, 20, 6
_LAST_EFFORT = 4  # beyond it, the terms that were tried mostly fill the memory


class HigherSearch(Finder):
    """`untyped` is asked first-order questions without a signature."""

    def __init__(self, untyped: Finder, sorts: Sorts) -> None:
        self.untyped, self.sorts, self.shortcuts = untyped, sorts, Shortcuts()
        self._simplifiers: dict[frozenset[Node], Simplifier] = {}
        self._shapes = Shapes()
        self._binds: dict[Node, bool] = {}
        self._lifted: dict[tuple[Question, object], tuple[Lifting, Question]] = {}

    def shortcut(self, question: Question) -> Shortcut | None:
        """Application is one more function to first-order matching, which knows no binders."""
        if any(map(self._has_binder_in_atom, (*question.premises, question.conclusion))):
            return None
        return self.shortcuts.find(question)

    def _has_binder_in_atom(self, node: Node) -> bool:
        if node not in self._binds:
            if node.kind in (PRED, EQ):
                found = any(
                    each.kind == LAMBDA or each.name == "$ite" for each in subnodes(node.args)
                )
            else:
                found = any(map(self._has_binder_in_atom, node.args))
            self._binds[node] = found
        return self._binds[node]

    def expansions(
        self, candidates: Sequence[Candidate], new: frozenset[Symbol], deadline: float
    ) -> Iterator[Expansion]:
        from proofguard.search.higher.extensions import expansions

        return expansions(candidates, new, self.sorts, deadline)

    def evidence(self, question: Question, effort: int, deadline: float) -> Iterator[Evidence]:
        if effort > _LAST_EFFORT:
            return
        size = len(subnodes([*question.premises, question.conclusion]))
        work = (_BRIEF_WORK + _WORK_A_NODE * size) * _GROWTH**effort
        for method in self._methods(question, effort):
            try:
                yield from method(Budget(work, deadline))
            except (ExhaustedError, Flaw):  # a guess may be ill-typed, or past the engine's limits
                continue

    def _methods(self, question: Question, effort: int) -> Iterator[Method]:
        if not effort:
            yield lambda budget: self._by_isomorphism(question, question, Evidence(), budget)
        for simplifier in self._simplifiers_for(question):
            if not simplifier.definitions:
                yield lambda budget: self._by_lifting(question, None, effort, budget)
            yield partial(self._by_simplifying, question, simplifier, effort)
            yield partial(_by_tableau, question, simplifier, effort)

    def _simplifiers_for(self, question: Question) -> Iterator[Simplifier]:
        """With the premises that are definitions unfolded and without; the likelier first."""
        from proofguard.search.higher.simplifying import Simplifier, definitions_among

        premises = list(dict.fromkeys(question.premises))
        definitions = definitions_among([*premises[1:], *premises[:1]], self.sorts)
        is_likely = any(
            each.value.kind == LAMBDA and (premises[1:] or each.premise.kind != ALL)
            for each in definitions.values()
        )
        choices = [definitions, {}] if is_likely else [{}, definitions] if definitions else [{}]
        for chosen in choices:
            key = frozenset(
                [part for each in chosen.values() for part in (each.premise, each.head)]
            )
            if key not in self._simplifiers:
                self._simplifiers[key] = Simplifier(self.sorts, chosen)
            yield self._simplifiers[key]

    def _by_isomorphism(
        self, question: Question, simpler: Question, evidence: Evidence, budget: Budget
    ) -> Iterator[Evidence]:
        wanted = normal(simpler.conclusion)
        for premise in (*map(normal, simpler.premises), TRUE):
            if self._shapes.of(premise) == self._shapes.of(wanted):
                Isomorphism(evidence, self._shapes, self.sorts, budget).entail(premise, wanted)
                return _with_lemmas(question, evidence, budget)
        return iter(())

    def _by_simplifying(
        self, question: Question, simplifier: Simplifier, effort: int, budget: Budget
    ) -> Iterator[Evidence]:
        from proofguard.search.higher.grounding import Grounding

        grounding = Grounding(question, simplifier, budget)
        if simplifier.definitions and not effort:
            simpler = grounding.simple_question()
            yield from self._by_isomorphism(question, simpler, grounding.evidence, budget)
        if simplifier.definitions or grounding.evidence.instances:
            yield from self._by_lifting(question, grounding, effort, budget)

    def _by_lifting(
        self, question: Question, grounding: Grounding | None, effort: int, budget: Budget
    ) -> Iterator[Evidence]:
        """The question as it is written; or as the grounding has simplified it."""
        from proofguard.search.higher.lifting import lifted_question

        simpler = grounding.simple_question() if grounding else question
        if not any(
            node.kind in QUANTIFIERS for node in subnodes([*simpler.premises, simpler.conclusion])
        ):
            return
        key = (question, grounding and grounding.simplifier)
        if key not in self._lifted:  # the first-order search remembers a question by its identity
            self._lifted[key] = lifted_question(simpler, self.sorts)
        lifting, lifted = self._lifted[key]
        tried = None
        for found in self._first_order_evidence(lifted, effort, budget.deadline):
            if found is tried:  # it has only gained lemmas
                continue
            tried, evidence = found, lifting.evidence(found)
            budget.renew(times=4)
            if grounding:
                evidence = grounding.with_uses(evidence)
            try:
                yield from _with_lemmas(question, evidence, budget)
            except Flaw:  # that search ignores most sorts
                continue

    def _first_order_evidence(
        self, question: Question, effort: int, deadline: float
    ) -> Iterator[Evidence]:
        shortcut = None if effort else self.untyped.shortcut(question)
        if shortcut:
            yield shortcut[0]
        yield from self.untyped.evidence(question, effort or GLANCE, deadline)


def _by_tableau(
    question: Question, simplifier: Simplifier, effort: int, budget: Budget
) -> Iterator[Evidence]:
    from proofguard.search.higher.grounding import Grounding

    grounding = Grounding(question, simplifier, budget)
    if grounding.completed(effort):
        yield grounding.evidence


def _with_lemmas(question: Question, evidence: Evidence, budget: Budget) -> Iterator[Evidence]:
    """Propagation is usually enough. If the engine asks again, add case splits."""
    yield evidence
    from proofguard.search.ground.problem import GroundProblem

    if not GroundProblem(question, evidence, budget).is_satisfiable():
        yield evidence
