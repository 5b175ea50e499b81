"""Chooses the methods for a higher-order question.

Most need only witnesses and cases, or are first-order once their lambda terms have names. The
tableau, which unifies modulo beta and eta, gets the rest.
"""

from __future__ import annotations

from proofguard.search.budget import Budget, ExhaustedError
from proofguard.search.shortcuts import Shortcuts
from proover import ALL, EQ, FALSE, LAMBDA, PRED, Flaw, negate, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.search import Finder, Shortcut
    from proofguard.search.higher.grounding import Grounding
    from proofguard.search.higher.lifting import Lifting
    from proofguard.search.higher.simplifying import Simplifier
    from proover import Evidence, Node, Question, Sorts

_BRIEF_WORK, _WORK_A_NODE, _GROWTH = 2500, 20, 6
_LAST_EFFORT = 4  # beyond it, the terms that were tried mostly fill the memory


class HigherSearch:
    """`untyped` is asked first-order questions without a signature."""

    def __init__(self, untyped: Finder, sorts: Sorts) -> None:
        self.untyped, self.sorts, self.shortcuts = untyped, sorts, Shortcuts()
        self._simplifiers: dict[frozenset[Node], Simplifier] = {}
        self._shapes: dict[Node, int] = {}
        self._binds: dict[Node, bool] = {}
        self._lifted: dict[tuple[Question, Simplifier, bool], tuple[Lifting, Question]] = {}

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

    def evidence(self, question: Question, effort: int, deadline: float) -> Iterator[Evidence]:
        size = len(subnodes([*question.premises, question.conclusion]))
        work = (_BRIEF_WORK + _WORK_A_NODE * size) * _GROWTH**effort
        for simplifier in self._simplifiers_for(question) if effort <= _LAST_EFFORT else ():
            try:
                yield from self._evidence(question, simplifier, effort, Budget(work, deadline))
            except (ExhaustedError, Flaw):  # a normal form may be past the engine's limit
                continue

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

    def _evidence(
        self, question: Question, simplifier: Simplifier, effort: int, budget: Budget
    ) -> Iterator[Evidence]:
        from proofguard.search.higher.grounding import Grounding

        grounding = Grounding(question, simplifier, budget)
        if not effort and self._is_reordering(grounding):
            yield from grounding.as_it_is()
            grounding = Grounding(question, simplifier, budget)
        has_universal = any(node.kind == ALL for node in subnodes(grounding.roots))
        for is_simple in (False, True) if has_universal else ():
            if is_simple or not simplifier.definitions:
                yield from self._by_lifting(grounding, is_simple, effort)
                budget.renew()
            if not grounding.has_rewritten():
                break
        if grounding.completed(effort):
            yield grounding.evidence

    def _is_reordering(self, grounding: Grounding) -> bool:
        """If so, the grounding has the evidence."""
        from proofguard.search.higher.isomorphism import Isomorphism

        isomorphism, wanted = Isomorphism(grounding, self._shapes), negate(grounding.denial)
        for premise in grounding.premises:
            if isomorphism.shape(premise) == isomorphism.shape(wanted):
                isomorphism.entail(premise, wanted)
                return True
        return FALSE in grounding.roots

    def _by_lifting(self, grounding: Grounding, is_simple: bool, effort: int) -> Iterator[Evidence]:
        from proofguard.search.higher.grounding import Grounding
        from proofguard.search.higher.lifting import lifted_question

        question, budget = grounding.question, grounding.budget
        key = (question, grounding.simplifier, is_simple)
        if key not in self._lifted:
            simple = grounding.simple_question() if is_simple else question
            self._lifted[key] = lifted_question(simple, self.sorts)
        lifting, lifted = self._lifted[key]
        tried = None
        for found in self._first_order_evidence(lifted, effort, budget.deadline):
            if found is not tried:  # else it has only gained lemmas
                tried, own = found, Grounding(question, grounding.simplifier, budget)
                budget.renew(times=4)
                own.use_all(lifting.uses(found))
                yield from own.as_it_is()

    def _first_order_evidence(
        self, question: Question, effort: int, deadline: float
    ) -> Iterator[Evidence]:
        shortcut = None if effort else self.untyped.shortcut(question)
        if shortcut:
            yield shortcut[0]
        yield from self.untyped.evidence(question, effort, deadline)
