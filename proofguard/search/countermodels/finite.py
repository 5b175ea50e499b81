"""Searches for a finite countermodel of a question, typed or not, from small sizes upward."""

from __future__ import annotations

from itertools import combinations

from proofguard.search.budget import ExhaustedError
from proofguard.search.countermodels.encoding import TooLargeError
from proofguard.search.countermodels.flattening import Flattener
from proofguard.search.countermodels.structures import StructureSearch
from proover import (
    ALL,
    BOOLEAN,
    EQ,
    FUN,
    INDIVIDUAL,
    TYPE,
    Model,
    Sorts,
    is_higher_order,
    make,
    may_bound_size,
    negate,
    normal,
    sort_of_binder,
    subnodes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.search.budget import Budget
    from proover import Node, Question

LARGEST = 64
_MOST_TYPE_SAMPLES = 4
_BRIEF_WORK = 5000  # a search with no more is given no second budget


def finite_models(
    question: Question, sizes: Sequence[int], budget: Budget, is_faithful: bool = False
) -> Iterator[tuple[int, Model | None]]:
    """For each bound on the sorts' sizes, None if there is no countermodel; the first one ends it.

    A bound that could not be decided is left out. The question must have no numeric sort.
    With `is_faithful`, distinct objects get different elements even where no formula could tell.
    """
    claims = [negate(normal(question.conclusion)), *map(normal, question.premises)]
    # No finite check shows that something holds of all types.
    if not sizes or any(c.kind == ALL and sort_of_binder(c) is TYPE for c in claims):
        return
    nodes = subnodes(claims) if question.signature or question.values else []
    is_faithful |= is_higher_order(question.signature)  # where a predicate can tell them apart
    if question.values and (is_faithful or any(_compares(node) for node in nodes)):
        all_count = is_faithful or may_bound_size(nodes)
        claims += _apart(
            question, question.values if all_count else question.values & {*nodes}, budget
        )
    samples = _type_samples(question, nodes)
    if question.signature and is_higher_order(question.signature):
        from proofguard.search.countermodels.standard import standard_models

        yield from standard_models(claims, question.signature, samples, sizes, budget)
        return
    clauses = Flattener(question.signature, samples, budget).clauses(dict.fromkeys(claims))
    search = StructureSearch(clauses, budget, {BOOLEAN: 2} if question.signature else {}, {})
    try:
        yield from _by_size(search, sizes, samples)
    finally:
        search.encoding.release()


def _by_size(
    search: StructureSearch, sizes: Sequence[int], samples: list[Node]
) -> Iterator[tuple[int, Model | None]]:
    may_skip = search.budget.work > _BRIEF_WORK
    for size in sizes:
        try:
            candidate = search.within(size)
        except ExhaustedError as error:
            if not may_skip or isinstance(error, TooLargeError) or not search.is_solving:
                raise
            may_skip = False  # to rule out one size can be much harder than to succeed at the next
            search.budget.renew()
            search.grow([extent for extent in search.encoding.growing if extent.size == size])
            continue
        yield size, search.model(candidate, samples) if candidate else None
        if candidate:
            return


def _type_samples(question: Question, nodes: list[Node]) -> list[Node]:
    """To try for a type variable: first the sorts of which the question says nothing."""
    if not question.signature or TYPE not in nodes:
        return []
    names = [s[1] for s, type_ in question.signature.items() if type_.args == (TYPE,)]
    plain = [make(FUN, name) for name in names if name[0] != "$" or name == "$i"]
    samples = sorted(plain, key=set(nodes).__contains__)[:_MOST_TYPE_SAMPLES]
    return samples + [BOOLEAN] * (is_higher_order(question.signature) and BOOLEAN in nodes)


def _compares(node: Node) -> bool:
    return node.kind == EQ or node.name == "$distinct"


def _apart(question: Question, objects: frozenset[Node], budget: Budget) -> list[Node]:
    by_sort: dict[Node, list[Node]] = {}
    for value in sorted(objects, key=lambda node: node.serial):
        sort = Sorts(question.signature).of(value) if question.signature else INDIVIDUAL
        by_sort.setdefault(sort, []).append(value)
    budget.spend(sum(len(values) ** 2 / 2 for values in by_sort.values()))
    if any(len(values) > LARGEST for values in by_sort.values()):
        raise TooLargeError
    pairs = [pair for values in by_sort.values() for pair in combinations(values, 2)]
    return [negate(make(EQ, None, pair)) for pair in pairs]
