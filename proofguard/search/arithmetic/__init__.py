"""The search for questions that mention numbers. docs/types.md says what it decides."""

from __future__ import annotations

from proofguard import dialects
from proofguard.search.arithmetic.ground import ArithmeticProblem
from proofguard.search.budget import ExhaustedError
from proover import ALL, ARITHMETIC, Flaw, inference_of, is_number, normal, subnodes, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.search.budget import Budget
    from proover import Evidence, Model, Question, Sorts

_ARITHMETIC_RULES = dialects.hinted("calculating")
_MOST_ROUNDS = 16  # a step that needs more has a loop of matches, as induction does
_WORK = 4  # times what a first-order method gets: one search here does the job of several


def goes_first(question: Question) -> bool:
    """Whether the step is likelier to need arithmetic than to be plain first-order reasoning."""
    inference = inference_of(question.source)
    if not question.premises or (inference and inference[0].startswith(_ARITHMETIC_RULES)):
        return True
    new = symbols(question.conclusion) - symbols(*question.premises)
    has_new_numbers = any(each in ARITHMETIC or is_number(each[1] or "=") for each in new)
    return has_new_numbers or not _has_universals(question)


def _has_universals(question: Question) -> bool:
    return any(node.kind == ALL for node in subnodes(map(normal, question.premises)))


def evidence(question: Question, budget: Budget, sorts: Sorts) -> Iterator[Evidence]:
    budget.renew(_WORK if goes_first(question) else 1)
    try:
        problem = ArithmeticProblem(question, budget, sorts, spreads=_has_universals(question))
        for _ in solutions(problem):
            pass
    except Flaw:  # a number or an expansion is past the engine's limit
        return
    if problem.solver.contradictory:
        yield problem.evidence


def countermodels(question: Question, budget: Budget, sorts: Sorts) -> Iterator[Model]:
    from proofguard.search.arithmetic.evaluable import avoid_unspecified, can_be_evaluated

    if not can_be_evaluated(question):
        return
    try:
        problem = ArithmeticProblem(question, budget, sorts, spreads=False)
        while True:
            for _ in solutions(problem):
                yield problem.valuation.model()
            if problem.solver.contradictory or not avoid_unspecified(problem):
                return
    except Flaw:
        return


def solutions(problem: ArithmeticProblem) -> Iterator[None]:
    """Yields for each solution, until there is none or no instance excludes the last."""
    instantiator = None
    while problem.is_satisfiable(instantiator.rounds if instantiator else 0):
        if problem.is_settled:
            yield
        if not problem.needs_universals():
            return
        from proofguard.search.arithmetic.quantifiers import Instantiator

        instantiator = instantiator or Instantiator(problem)
        if instantiator.rounds == _MOST_ROUNDS:
            return
        if not instantiator.advance() and problem.is_settled:
            if instantiator.is_cut_short:
                raise ExhaustedError
            return
