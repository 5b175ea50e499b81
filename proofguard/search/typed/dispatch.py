"""Chooses how a typed question is put to the first-order methods."""

from __future__ import annotations

from proofguard.search import Finder
from proofguard.search.budget import Budget, ExhaustedError
from proofguard.search.terms import is_numeric
from proofguard.search.typed.sorting import well_sorted
from proover import (
    ALL,
    BINDERS,
    BOOLEAN,
    EQ,
    FUN,
    NUMERIC,
    PRED,
    VAR,
    Evidence,
    Sorts,
    normal,
    subnodes,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.search.typed.translation import Translation
    from proover import Model, Node, Question

_BRIEF_WORK, _WORK_A_NODE, _GROWTH = 3000, 25, 6


class _Survey:
    """What a question has, and what has been made of it so far."""

    def __init__(self, question: Question, sorts: Sorts) -> None:
        nodes = subnodes(map(normal, [*question.premises, question.conclusion]))
        types = subnodes(filter(None, [sorts.signature.get(symbol_of(node)) for node in nodes]))
        conditions = subnodes(node.args[0] for node in nodes if node.name == "$ite")
        self.size = len(nodes)
        self.has_quantifiers = any(node.kind in BINDERS for node in nodes)
        self.has_numbers = any(map(is_numeric, nodes)) or any(each in NUMERIC for each in types)
        self.has_conditions = bool(conditions)
        # The untyped methods would take a connective inside a term for a function.
        self.is_erasable = all(node.kind in (FUN, PRED, VAR) for node in conditions)
        self.has_booleans = BOOLEAN in nodes or any(
            _takes_or_gives_booleans(node, sorts) for node in nodes
        )
        self.equates_variables = any(
            side.kind == VAR
            for node in nodes
            if node.kind == EQ or node.name in ("$ite", "$distinct")
            for side in node.args
        )
        self.erased = question._replace(signature=None)
        self.translations: dict[bool, Translation] = {}
        self.is_ground_tried = self.is_arithmetic_finished = self.are_numbers_exhausted = False
        self.sizes_ruled_out = 0

    def budget(self, effort: int, deadline: float) -> Budget:
        return Budget((_BRIEF_WORK + _WORK_A_NODE * self.size) * _GROWTH**effort, deadline)


def _takes_or_gives_booleans(node: Node, sorts: Sorts) -> bool:
    """A Boolean argument is a term that gives $o, or a variable whose binder says so."""
    type_ = sorts.signature.get(symbol_of(node)) if node.kind == FUN else None
    while type_ and type_.kind == ALL:
        type_ = type_.args[0]
    return type_ is not None and type_.args[-1] is BOOLEAN


class TypedSearch(Finder):
    """`general` is asked the questions that this one makes, most of them without a signature."""

    def __init__(self, general: Finder, sorts: Sorts) -> None:
        self.general, self.sorts = general, sorts
        self.surveys: dict[Question, _Survey] = {}

    def _survey(self, question: Question) -> _Survey:
        if question not in self.surveys:
            self.surveys[question] = _Survey(question, self.sorts)
        return self.surveys[question]

    def evidence(self, question: Question, effort: int, deadline: float) -> Iterator[Evidence]:
        survey = self._survey(question)
        methods = [self._by_erasing] if survey.is_erasable else []
        if survey.has_booleans or survey.has_conditions:
            methods.insert(len(methods) * survey.has_quantifiers, self._by_cases)
        if survey.has_quantifiers:
            methods += [self._by_unrolling] if survey.has_booleans else []
            if survey.equates_variables or survey.has_conditions:
                methods.append(self._by_translating)
        if survey.has_numbers:
            from proofguard.search.arithmetic import goes_first

            methods.insert(0 if goes_first(question) else len(methods), self._by_arithmetic)
            methods.insert(0, self._by_induction)
        for method in methods:
            try:
                yield from method(question, survey, effort, deadline)
            except ExhaustedError:
                continue

    def _by_arithmetic(
        self, question: Question, survey: _Survey, effort: int, deadline: float
    ) -> Iterator[Evidence]:
        from proofguard.search import arithmetic

        if not survey.is_arithmetic_finished:
            yield from arithmetic.evidence(question, survey.budget(effort, deadline), self.sorts)
            survey.is_arithmetic_finished = True

    def _by_induction(
        self, question: Question, survey: _Survey, effort: int, deadline: float
    ) -> Iterator[Evidence]:
        if survey.has_quantifiers:
            from proofguard.search.arithmetic.induction import by_induction

            yield from by_induction(
                question, lambda each: self.general.evidence(each, effort, deadline)
            )

    def _by_erasing(
        self, question: Question, survey: _Survey, effort: int, deadline: float
    ) -> Iterator[Evidence]:
        """Nearly always, what is found with no regard to sorts respects them."""
        for found in self.general.evidence(survey.erased, effort, deadline):
            evidence = well_sorted(found, self.sorts)
            if evidence:
                yield evidence

    def _by_cases(
        self, question: Question, survey: _Survey, effort: int, deadline: float
    ) -> Iterator[Evidence]:
        if not survey.is_ground_tried:
            yield from self._completed(question, Evidence(), survey.budget(effort, deadline))
            survey.is_ground_tried = True

    def _by_unrolling(
        self, question: Question, survey: _Survey, effort: int, deadline: float
    ) -> Iterator[Evidence]:
        return self._by_translating(question, survey, effort, deadline, unrolls=True)

    def _by_translating(
        self,
        question: Question,
        survey: _Survey,
        effort: int,
        deadline: float,
        unrolls: bool = False,
    ) -> Iterator[Evidence]:
        from proofguard.search.typed.translation import Translation

        if unrolls not in survey.translations:
            budget = survey.budget(effort, deadline)
            tags = survey.equates_variables
            survey.translations[unrolls] = Translation(question, self.sorts, unrolls, tags, budget)
        translation, tried = survey.translations[unrolls], None
        for found in self.general.evidence(translation.question, effort, deadline):
            if found is not tried:  # else it has only gained lemmas
                tried, evidence = found, well_sorted(translation.typed_evidence(found), self.sorts)
                if evidence:
                    yield from self._completed(
                        question, evidence, survey.budget(effort + 1, deadline)
                    )

    def _completed(self, question: Question, start: Evidence, budget: Budget) -> Iterator[Evidence]:
        from proofguard.search.typed.ground import completed

        evidence = completed(question, start, self.sorts, budget)
        if evidence:
            yield evidence

    def countermodels(self, question: Question, effort: int, deadline: float) -> Iterator[Model]:
        survey = self._survey(question)
        if survey.has_numbers:
            from proofguard.search import arithmetic
            from proofguard.search.countermodels.symbolic import symbolic_models

            if not survey.are_numbers_exhausted:
                budget = survey.budget(effort, deadline)
                yield from arithmetic.countermodels(question, budget, self.sorts)
                yield from symbolic_models(question, budget)
                survey.are_numbers_exhausted = True
            return
        from proofguard.search.countermodels.finite import LARGEST, finite_models

        budget = survey.budget(effort, deadline)
        sizes = range(survey.sizes_ruled_out + 1, LARGEST + 1)
        for size, model in finite_models(question, sizes, budget):
            survey.sizes_ruled_out = size
            if model:
                yield model
