"""Searches for a standard countermodel of a THF question: a function sort holds every function."""

from __future__ import annotations

from itertools import product

from proofguard.search.countermodels.candidates import count_of
from proofguard.search.countermodels.flattening import Flattener
from proofguard.search.countermodels.lowering import Lowering, application, is_function_sort
from proofguard.search.countermodels.structures import StructureSearch
from proover import BOOLEAN, Evaluator, Flaw, Model, normal, prefix, substitute

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from proofguard.search.budget import Budget
    from proofguard.search.countermodels.flat import Point
    from proover import Node, Signature, Symbol

MOST_FUNCTIONS = 256  # of a sort over which a variable or an argument ranges


def standard_models(
    claims: list[Node],
    signature: Signature,
    samples: list[Node],
    sizes: Sequence[int],
    budget: Budget,
) -> Iterator[tuple[int, Model | None]]:
    """As `finite_models`, but a later model may follow one that the engine cannot evaluate."""
    searches: dict[tuple[Point, bool], StructureSearch | None] = {}
    try:
        lowering = Lowering(signature, samples, budget)
        formulas = [lowering.formula(claim) for claim in claims] + lowering.definitions
        # The size of a function sort depends on these, so each is pinned and not left to grow.
        parts = dict.fromkeys([part for space in lowering.spaces for part in space.args])
        parts.update({sort: None for sort, _ in lowering.choices})
        pinned = [part for part in parts if part is not BOOLEAN and not is_function_sort(part)]
        for size in sizes:
            for own in _sizes_up_to(len(pinned), size, budget):
                for is_sole in (True, False) if lowering.choices else (False,):
                    if (own, is_sole) not in searches:
                        fixed = dict(zip(pinned, own))
                        searches[own, is_sole] = _search(lowering, formulas, fixed, is_sole)
                    search = searches[own, is_sole]
                    candidate = search and search.within(size)
                    if search and candidate:
                        searches[own, is_sole] = None
                        yield size, _lifted(search.model(candidate, samples), lowering)
            yield size, None
    except Flaw:  # a normal form or a function's table is past the engine's limit
        return
    finally:
        for search in filter(None, searches.values()):
            search.encoding.release()


def _sizes_up_to(count: int, largest: int, budget: Budget) -> list[Point]:
    budget.spend(largest**count)
    return sorted(product(range(1, largest + 1), repeat=count), key=sum)


def _search(
    lowering: Lowering, formulas: list[Node], fixed: dict[Node, int], is_sole: bool
) -> StructureSearch | None:
    """None if a function sort is past the limit."""
    fixed[BOOLEAN] = 2
    given: dict[Symbol, dict[Point, int]] = {}
    for space in lowering.spaces:  # its parts come before it
        arguments, values = fixed[space.args[0]], fixed[space.args[1]]
        fixed[space] = values**arguments
        if fixed[space] > MOST_FUNCTIONS:
            return None
    for space in lowering.spaces:
        lowering.budget.spend(fixed[space] * fixed[space.args[0]] / 10)
        functions = enumerate(product(range(fixed[space.args[1]]), repeat=fixed[space.args[0]]))
        given[application(space)] = {(f, x): y for f, ys in functions for x, y in enumerate(ys)}
    if is_sole:  # else the engine may not know a choice's value
        formulas = formulas + [sole for sort, sole in lowering.choices if fixed[sort] > 1]
    clauses = Flattener(lowering.signature, [], lowering.budget).clauses(map(normal, formulas))
    return StructureSearch(clauses, lowering.budget, fixed, given)


def _lifted(lowered: Model, lowering: Lowering) -> Model:
    """Each symbol's table, with functions as the engine has them."""
    sizes = {sort: size for sort, size in lowered.sizes.items() if not is_function_sort(sort)}
    signature = lowering.sorts.signature
    tables: dict[Symbol, dict[Any, Any]] = {}
    domain = Evaluator(Model(lowered.size, {}, sizes), signature).domain

    def value(symbol: Symbol, point: Point, sort: Node) -> Any:
        lowering.budget.spend(0.2)
        if not is_function_sort(sort):
            default = lowered.defaults.get(symbol, 0)
            return int(lowered.tables.get(symbol, {}).get(point, default))
        arguments = enumerate(domain(sort.args[0]))
        return tuple([(x, value(symbol, (*point, n), sort.args[1])) for n, x in arguments])

    for (symbol, types), own in lowering.origins.items():
        *sorts, result = substitute(prefix(signature[symbol])[1], types[::-1]).args
        lowering.budget.spend(count_of(len(domain(sort)) for sort in sorts) / 5)
        table = tables.setdefault(symbol, {})
        for row in product(*[enumerate(domain(sort)) for sort in sorts]):
            at = (*types, *[element for _, element in row])
            table[at] = value(own, tuple([number for number, _ in row]), result)
    return Model(lowered.size, tables, sizes, samples=lowered.samples)
