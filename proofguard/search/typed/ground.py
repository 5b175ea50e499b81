"""Finishes typed evidence: what $ite and $o mean, and the case splits."""

from __future__ import annotations

from itertools import product

from proofguard.search.ground.problem import GroundProblem
from proofguard.search.typed.sorting import anything_of
from proover import (
    ALL,
    BOOLEAN,
    BOTTOM,
    FUN,
    TOP,
    TYPE,
    Evidence,
    ground_clauses,
    prefix_sorts,
    subnodes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.search.budget import Budget
    from proover import Node, Question, Sorts

_MOST_BOOLEAN_VARIABLES = 10


def boolean_terms(atoms: Iterable[Node], sorts: Sorts) -> list[Node]:
    """The closed terms in the atoms that are an $ite or have the sort $o."""
    terms = [node for node in subnodes(atoms) if node.kind == FUN and not node.free]
    return [term for term in terms if term.name == "$ite" or _has_boolean_sort(term, sorts)]


def _has_boolean_sort(term: Node, sorts: Sorts) -> bool:
    return term is not TYPE and sorts.of(term) is BOOLEAN


def completed(question: Question, start: Evidence, sorts: Sorts, budget: Budget) -> Evidence | None:
    """Also opens the quantifiers that need no guess: the false ones, and those over $o."""
    evidence = Evidence()
    evidence.instances, evidence.witnessed = list(start.instances), list(start.witnessed)
    opened: set[tuple[Node, bool]] = set()
    while True:
        clauses, atoms = ground_clauses(question, evidence)
        budget.spend(len(clauses))
        # A condition's atoms are inside its $ite, so one round finds the terms in them too.
        evidence.meanings = boolean_terms(atoms, sorts)
        problem = GroundProblem(question, evidence, budget)
        if not problem.is_satisfiable():
            return evidence
        size = len(evidence.instances) + len(evidence.witnessed)
        for universal in [each for each in problem.literals if each.kind == ALL]:
            holds = problem.holds(universal)
            if (universal, holds) not in opened:
                opened.add((universal, holds))
                if holds:
                    evidence.instances += _boolean_instances(universal, budget)
                elif universal not in evidence.witnessed:
                    evidence.witnessed.append(universal)
        if size == len(evidence.instances) + len(evidence.witnessed):
            return None


def _boolean_instances(universal: Node, budget: Budget) -> list[tuple[Node, tuple[Node, ...]]]:
    variables = prefix_sorts(universal)
    if not 0 < variables.count(BOOLEAN) <= _MOST_BOOLEAN_VARIABLES or any(
        sort.free for sort in variables
    ):
        return []
    budget.spend(2 ** variables.count(BOOLEAN))
    choices = [(TOP, BOTTOM) if sort is BOOLEAN else (anything_of(sort),) for sort in variables]
    return [(universal, terms) for terms in product(*choices)]
