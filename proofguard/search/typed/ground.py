"""Finishes typed evidence: what $ite and $o mean, and the case splits."""

from __future__ import annotations

from itertools import islice, product

from proofguard.search.ground.problem import GroundProblem
from proofguard.search.terms import anything_of
from proover import (
    ALL,
    BOOLEAN,
    BOTTOM,
    FUN,
    TOP,
    TYPE,
    Evidence,
    ground_clauses,
    normal,
    prefix_sorts,
    subnodes,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.search.budget import Budget
    from proover import Node, Question, Sorts

_MOST_INSTANCES, _MOST_BOOLEAN_INSTANCES = 32, 1024


def boolean_terms(atoms: Iterable[Node], sorts: Sorts) -> list[Node]:
    """The closed terms in the atoms that are an $ite or have the sort $o."""
    terms = [node for node in subnodes(atoms) if node.kind == FUN and not node.free]
    return [term for term in terms if term.name == "$ite" or _has_boolean_sort(term, sorts)]


def _has_boolean_sort(term: Node, sorts: Sorts) -> bool:
    return term is not TYPE and sorts.of(term) is BOOLEAN


def completed(question: Question, start: Evidence, sorts: Sorts, budget: Budget) -> Evidence | None:
    """Also opens each quantifier once: a false one at its witnesses, a true one at plain values.

    That settles those over $o, and those whose variables matter to no branch of an $ite.
    """
    evidence = Evidence()
    evidence.instances, evidence.witnessed = list(start.instances), list(start.witnessed)
    instantiated: set[Node] = set()
    while True:
        clauses, atoms = ground_clauses(question, evidence)
        budget.spend(len(clauses))
        # A condition's atoms are inside its $ite, so one round finds the terms in them too.
        evidence.meanings = boolean_terms(atoms, sorts)
        problem = GroundProblem(question, evidence, budget)
        if not problem.is_satisfiable():
            return evidence
        universals = [each for each in problem.literals if each.kind == ALL]
        witnessed = set(map(normal, evidence.witnessed))
        false = [each for each in universals if not problem.holds(each) and each not in witnessed]
        true = [each for each in universals if problem.holds(each) and each not in instantiated]
        if not false and not true:
            return None
        evidence.witnessed += false
        if not false:
            instantiated.update(true)
            constants = [each for formula in evidence.witnessed for each in witnesses(formula)]
            # Where the conclusion has no variable of a sort, its constants may be meant.
            opened = {TYPE, *map(sorts.of, constants)}
            own = [n for n in subnodes([question.conclusion]) if n.kind == FUN and not n.args]
            constants += [n for n in own if n is not TYPE and sorts.of(n) not in opened]
            for universal in true:
                evidence.instances += _instances(universal, constants, sorts, budget)


def _instances(
    universal: Node, constants: list[Node], sorts: Sorts, budget: Budget
) -> list[tuple[Node, tuple[Node, ...]]]:
    variables = prefix_sorts(universal)
    if any(sort.free for sort in variables):
        return []
    budget.spend(len(variables) * len(constants) / 8)
    choices = [
        [TOP, BOTTOM]
        if sort is BOOLEAN
        else [each for each in constants if sorts.of(each) is sort] or [anything_of(sort)]
        for sort in variables
    ]
    most = _MOST_BOOLEAN_INSTANCES if set(variables) == {BOOLEAN} else _MOST_INSTANCES
    found = [(universal, terms) for terms in islice(product(*choices), most)]
    budget.spend(len(found))
    return found
