"""Chooses the methods for a question, and the work that each may do.

Each method's module is imported when it is first needed, since most proofs need few of them.
"""

from __future__ import annotations

from itertools import combinations

from proofguard.search import GLANCE, Finder, sorts_for
from proofguard.search.budget import Budget, ExhaustedError
from proofguard.search.shortcuts import Shortcuts
from proover import (
    ALL,
    AND,
    EQ,
    FUN,
    LAMBDA,
    PRED,
    Evidence,
    OutOfTimeError,
    bind,
    conjunction,
    is_higher_order,
    make,
    may_bound_size,
    negate,
    normal,
    subnodes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from typing import TypeVar

    from proofguard.search import Candidate, Expansion, Shortcut
    from proover import Model, Node, Question, Signature, Sorts, Symbol

    Found = TypeVar("Found")

_GROWTH = 6  # of the work allowed, from one effort to the next
_BRIEF_WORK = 1500
_WORK_A_NODE = 12
_LAST_CLAUSAL_EFFORT = 3  # beyond it, these searches mostly fill the memory, and E does better
_MOST_OBJECTS = 30
_EXPANSION_WORK = 400_000


class Search(Finder):
    def __init__(self) -> None:
        self.failures: list[str] = []  # bugs in the search, which cost evidence but no verdict
        self.finished: set[tuple[Question, object]] = (
            set()
        )  # where more effort would change nothing
        self.term_models: dict[Question, Model] = {}
        self.narrowed: dict[Question, tuple[Question, list[Node]]] = {}
        self.specialists: dict[tuple[object, Sorts], Finder] = {}
        self.shortcuts = Shortcuts()

    def _typed(self, signature: Signature) -> Finder:
        from proofguard.search.typed.dispatch import TypedSearch

        return self._specialist(TypedSearch, sorts_for(signature))

    def _higher(self, signature: Signature) -> Finder:
        from proofguard.search.higher.methods import HigherSearch

        return self._specialist(HigherSearch, sorts_for(signature))

    def _specialist(self, kind: Callable[[Finder, Sorts], Finder], sorts: Sorts) -> Finder:
        if (kind, sorts) not in self.specialists:
            self.specialists[kind, sorts] = kind(self, sorts)
        return self.specialists[kind, sorts]

    def shortcut(self, question: Question) -> Shortcut | None:
        try:
            if question.signature and is_higher_order(question.signature):
                return self._higher(question.signature).shortcut(question)
            return self.shortcuts.find(question)
        except MemoryError:
            raise
        except Exception as error:
            self._note(error)
            return None

    def _note(self, error: Exception) -> None:
        if not isinstance(error, (ExhaustedError, RecursionError)):
            self.failures.append(f"internal error in the search: {type(error).__name__}: {error}")

    def _attempt(
        self, method: Callable[[], Iterable[Found]], key: tuple[Question, object] | None = None
    ) -> Iterator[Found]:
        if key in self.finished:
            return
        try:
            yield from method()
            if key:
                self.finished.add(key)
        except (OutOfTimeError, MemoryError):
            raise
        except Exception as error:
            self._note(error)

    def evidence(self, question: Question, effort: int, deadline: float) -> Iterator[Evidence]:
        if question not in self.narrowed:
            self.narrowed[question] = _with_narrow_groups(question)
        asked, pairs = self.narrowed[question]
        for evidence in self._evidence(asked, effort, deadline):
            evidence.witnessed += [bind(ALL, group) for group in pairs]  # so the engine meets them
            yield evidence

    def _evidence(self, question: Question, effort: int, deadline: float) -> Iterator[Evidence]:
        if signature := question.signature:
            if is_higher_order(signature):
                higher = self._higher(signature)
                yield from self._attempt(lambda: higher.evidence(question, effort, deadline))
                if not _has_first_order_theory(question):
                    return
            typed = self._typed(signature)
            yield from self._attempt(lambda: typed.evidence(question, effort, deadline))
            return
        nodes = subnodes(map(normal, [*question.premises, question.conclusion]))
        work = _work(len(nodes), effort)
        methods: list[Callable[[Question, Budget], Iterable[Evidence]]]
        if not any(node.kind == ALL for node in nodes):
            methods = [self._propositional]
        elif effort > _LAST_CLAUSAL_EFFORT:
            methods = [_by_cases]
        elif len(set(question.premises)) == 1:
            methods = [_by_instantiation, _in_parallel, _by_structure]
            methods += [_by_chain, _by_cases, _by_saturation]
        else:
            methods = [_by_chain, _by_unfolding, _by_structure, _by_cases, _by_saturation]
        if effort == GLANCE:
            methods = [each for each in methods if each not in (_by_cases, _by_saturation)]
        for method in methods:
            budget = Budget(work, deadline)
            yield from self._attempt(lambda: method(question, budget), (question, method))  # noqa: B023

    def _propositional(self, question: Question, budget: Budget) -> Iterator[Evidence]:
        from proofguard.search.ground.problem import GroundProblem

        problem = GroundProblem(question, Evidence(), budget)
        if problem.is_satisfiable():
            self.term_models[question] = problem.term_model()
        else:
            yield problem.evidence

    def countermodels(self, question: Question, effort: int, deadline: float) -> Iterator[Model]:
        if question.signature:
            typed = self._typed(question.signature)
            yield from self._attempt(lambda: typed.countermodels(question, effort, deadline))
            return
        from proofguard.search.countermodels.finite import finite_models

        nodes = subnodes(map(normal, [*question.premises, question.conclusion]))
        known = self.term_models.get(question)
        if known:  # a smaller one is only sought because it is easier to read
            largest, effort = min(known.size - 1, 3), 0
        elif not any(node.kind == ALL for node in nodes):
            return
        elif not any(node.kind in (FUN, PRED) and node.args for node in nodes):
            largest = len(nodes)
        else:
            largest = 64
        sizes = [size for size in range(1, largest + 1) if (question, size) not in self.finished]
        budget = Budget(_work(len(nodes), effort), deadline)

        def search() -> Iterator[Model]:
            for size, model in finite_models(_with_objects_apart(question), sizes, budget):
                self.finished.add((question, size))
                if model:
                    yield model

        yield from self._attempt(search)
        if known:
            yield known

    def expansions(
        self,
        candidates: Sequence[Candidate],
        new: frozenset[Symbol],
        deadline: float,
    ) -> Iterator[Expansion]:
        signature = candidates[0].signature
        if signature and is_higher_order(signature):
            higher = self._higher(signature)
            yield from self._attempt(lambda: higher.expansions(candidates, new, deadline))
            return
        from proofguard.search.extensions.hidden import expansions, siblings

        is_new = new.__contains__
        for group, premises in siblings(candidates, is_new):
            budget = Budget(_EXPANSION_WORK, deadline)
            yield from self._attempt(lambda: expansions(group, premises, is_new, budget))  # noqa: B023


def _has_first_order_theory(question: Question) -> bool:
    """Whether the methods for TFF know more of a higher-order question, and can read it."""
    from proofguard.search.terms import is_numeric

    nodes = subnodes([*question.premises, question.conclusion])
    return any(map(is_numeric, nodes)) and not any(node.kind == LAMBDA for node in nodes)


def _with_objects_apart(question: Question) -> Question:
    """For the methods that know nothing of distinct objects. The engine needs no such premises."""
    if not question.values:
        return question
    nodes = subnodes(map(normal, [*question.premises, question.conclusion]))
    if not any(node.kind == EQ for node in nodes):
        return question
    found = [node for node in nodes if node in question.values]
    if may_bound_size(nodes):
        found += sorted(question.values.difference(found), key=lambda node: node.serial)
    objects = [each for each in found if each.name[0] == '"'][:_MOST_OBJECTS]
    unequal = [negate(make(EQ, None, pair)) for pair in combinations(objects, 2)]
    return question._replace(premises=(*question.premises, *unequal)) if unequal else question


def _with_narrow_groups(question: Question) -> tuple[Question, list[Node]]:
    """A long $distinct is an atom. What it says of the other formulas' terms is added to it."""
    premises = list(map(normal, question.premises))
    parts = [part for each in premises for part in (each.args if each.kind == AND else (each,))]
    groups = [part for part in parts if part.name == "$distinct"]
    if not groups:
        return question, []
    used = set(subnodes([*[p for p in parts if p not in groups], normal(question.conclusion)]))
    members = [[term for term in group.args if term in used] for group in groups]
    said = [conjunction([negate(make(EQ, None, p)) for p in combinations(m, 2)]) for m in members]
    return question._replace(premises=(*question.premises, *said)), said


def _work(nodes: int, effort: int) -> int:
    return (_BRIEF_WORK + _WORK_A_NODE * nodes) * int(_GROWTH ** max(effort, 0))


def _by_instantiation(question: Question, budget: Budget) -> Iterator[Evidence]:
    from proofguard.search.consequences.instantiation import prove

    return _with_lemmas(question, prove(question), budget)


def _in_parallel(question: Question, budget: Budget) -> Iterator[Evidence]:
    from proofguard.search.consequences.parallel import prove

    evidence = prove(question, budget)
    return _with_lemmas(question, evidence if evidence and evidence.instances else None, budget)


def _by_unfolding(question: Question, budget: Budget) -> Iterator[Evidence]:
    from proofguard.search.consequences.folding import prove

    return _with_lemmas(question, prove(question, budget) if question.premises else None, budget)


def _by_structure(question: Question, budget: Budget) -> Iterator[Evidence]:
    from proofguard.search.consequences.structure import prove

    return _with_lemmas(question, prove(question, budget), budget)


def _by_chain(question: Question, budget: Budget) -> Iterator[Evidence]:
    from proofguard.search.consequences.chain import prove

    return _with_lemmas(question, prove(question, budget), budget)


def _by_cases(question: Question, budget: Budget) -> Iterator[Evidence]:
    """With the quantified subformulas read as atoms."""
    from proofguard.search.ground.problem import GroundProblem

    problem = GroundProblem(question, Evidence(), budget)
    if not problem.is_satisfiable():
        yield problem.evidence


def _by_saturation(question: Question, budget: Budget) -> Iterator[Evidence]:
    from proofguard.search.consequences.saturation import prove

    return _with_lemmas(question, prove(_with_objects_apart(question), budget), budget)


def _with_lemmas(
    question: Question, evidence: Evidence | None, budget: Budget
) -> Iterator[Evidence]:
    """The instances alone are usually enough. If the engine asks again, add the case splits."""
    if evidence:
        yield evidence
        from proofguard.search.ground.problem import GroundProblem

        budget.renew(times=10)
        if not GroundProblem(question, evidence, budget).is_satisfiable():
            yield evidence
