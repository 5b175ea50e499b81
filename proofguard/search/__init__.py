"""The search for evidence. None of it is trusted: the engine checks all that it finds.

Each method's module is imported when it is first needed, since most proofs need few of them.
"""

from __future__ import annotations

from proofguard.search.budget import Budget, ExhaustedError
from proover import ALL, FUN, PRED, Evidence, Finder, OutOfTimeError, normal, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
    from typing import TypeVar

    from proover import Expansion, Goal, Model, Node, Step, Symbol

    Found = TypeVar("Found")

_GROWTH = 6  # of the work allowed, from one effort to the next
_BRIEF_WORK = 1500
_WORK_A_NODE = 12
_LAST_CLAUSAL_EFFORT = 3  # beyond it, these searches mostly fill the memory, and E does better
_EXPANSION_WORK = 400_000


class Search(Finder):
    """Chooses the methods for a goal, and the work that each may do."""

    def __init__(self) -> None:
        self.failures: list[str] = []  # bugs in the search, which cost evidence but no verdict
        self.finished: set[tuple[Goal, object]] = set()  # where more effort would change nothing
        self.term_models: dict[Goal, Model] = {}

    def _attempt(
        self, method: Callable[[], Iterable[Found]], key: tuple[Goal, object] | None = None
    ) -> Iterator[Found]:
        if key in self.finished:
            return
        try:
            yield from method()
            if key:
                self.finished.add(key)
        except (ExhaustedError, RecursionError):
            pass
        except (OutOfTimeError, MemoryError):
            raise
        except Exception as error:
            self.failures.append(f"internal error in the search: {type(error).__name__}: {error}")

    def evidence(self, goal: Goal, effort: int, deadline: float) -> Iterator[Evidence]:
        nodes = subnodes(map(normal, [*goal.premises, goal.conclusion]))
        work = _work(len(nodes), effort)
        methods: list[Callable[[Goal, Budget], Iterable[Evidence]]]
        if not any(node.kind == ALL for node in nodes):
            methods = [self._propositional]
        elif effort > _LAST_CLAUSAL_EFFORT:
            methods = [_by_cases]
        elif len(set(goal.premises)) == 1:
            methods = [_by_instantiation, _by_structure, _by_chain, _by_cases, _by_saturation]
        else:
            methods = [_by_chain, _by_structure, _by_cases, _by_saturation]
        for method in methods:
            budget = Budget(work, deadline)
            yield from self._attempt(lambda: method(goal, budget), (goal, method))  # noqa: B023

    def _propositional(self, goal: Goal, budget: Budget) -> Iterator[Evidence]:
        from proofguard.search.ground import GroundProblem

        problem = GroundProblem(goal, Evidence(), budget)
        if problem.is_satisfiable():
            self.term_models[goal] = problem.term_model()
        else:
            yield problem.evidence

    def countermodels(self, goal: Goal, effort: int, deadline: float) -> Iterator[Model]:
        from proofguard.search.models import finite_models

        nodes = subnodes(map(normal, [*goal.premises, goal.conclusion]))
        known = self.term_models.get(goal)
        if known:  # a smaller one is only sought because it is easier to read
            largest, effort = min(known.size - 1, 3), 0
        elif not any(node.kind == ALL for node in nodes):
            return
        elif not any(node.kind in (FUN, PRED) and node.args for node in nodes):
            largest = len(nodes)
        else:
            largest = 64
        sizes = [size for size in range(1, largest + 1) if (goal, size) not in self.finished]
        budget = Budget(_work(len(nodes), effort), deadline)

        def search() -> Iterator[Model]:
            for size, model in finite_models(goal, sizes, budget):
                self.finished.add((goal, size))
                if model:
                    yield model

        yield from self._attempt(search)
        if known:
            yield known

    def expansions(
        self,
        options: dict[Step, list[Sequence[Node]]],
        is_new: Callable[[Symbol], bool],
        deadline: float,
    ) -> Iterator[Expansion]:
        from proofguard.search.hidden import expansions, siblings

        for group, premises in siblings(options, is_new):
            budget = Budget(_EXPANSION_WORK, deadline)
            yield from self._attempt(lambda: expansions(group, premises, is_new, budget))  # noqa: B023

    def inverted(self, steps: list[Step]) -> tuple[Collection[Symbol], Collection[Step]]:
        flips = [s for s in steps if "polarity_flipping" in s.rule and not s.claims_consequence]
        if not flips:
            return (), ()
        from proofguard.search.polarity import inversion

        return next(self._attempt(lambda: [inversion(steps, flips)]), ((), ()))


def _work(nodes: int, effort: int) -> int:
    return (_BRIEF_WORK + _WORK_A_NODE * nodes) * int(_GROWTH**effort)


def _by_instantiation(goal: Goal, budget: Budget) -> Iterator[Evidence]:
    from proofguard.search.instantiation import prove

    return _with_lemmas(goal, prove(goal), budget)


def _by_structure(goal: Goal, budget: Budget) -> Iterator[Evidence]:
    from proofguard.search.structure import prove

    return _with_lemmas(goal, prove(goal, budget), budget)


def _by_chain(goal: Goal, budget: Budget) -> Iterator[Evidence]:
    from proofguard.search.chain import prove

    return _with_lemmas(goal, prove(goal, budget), budget)


def _by_cases(goal: Goal, budget: Budget) -> Iterator[Evidence]:
    """With the quantified subformulas read as atoms."""
    from proofguard.search.ground import GroundProblem

    problem = GroundProblem(goal, Evidence(), budget)
    if not problem.is_satisfiable():
        yield problem.evidence


def _by_saturation(goal: Goal, budget: Budget) -> Iterator[Evidence]:
    from proofguard.search.saturation import prove

    return _with_lemmas(goal, prove(goal, budget), budget)


def _with_lemmas(goal: Goal, evidence: Evidence | None, budget: Budget) -> Iterator[Evidence]:
    """The instances alone are usually enough. If the engine asks again, add the case splits."""
    if evidence:
        yield evidence
        from proofguard.search.ground import GroundProblem

        budget.renew(times=10)
        if not GroundProblem(goal, evidence, budget).is_satisfiable():
            yield evidence
