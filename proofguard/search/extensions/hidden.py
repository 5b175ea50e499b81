"""Proposes the extensions that a prover relied on and did not show."""

from __future__ import annotations

from itertools import chain, islice

from proofguard.search import Expansion
from proofguard.search.budget import ExhaustedError
from proover import EQ, FUN, TRUE, binders, declared, inference_of, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence

    from proofguard.search import Candidate, Skolemization
    from proofguard.search.budget import Budget
    from proover import Node, Symbol

_MOST_ORIGINS = (40, 3)  # for a brief effort, and for a greater one


def _new_symbols(
    steps: list[Candidate], premises: Sequence[Node], is_new: Callable[[Symbol], bool]
) -> set[Symbol]:
    return set(filter(is_new, symbols(*[step.formula for step in steps]))) - symbols(*premises)


def siblings(
    candidates: Sequence[Candidate], is_new: Callable[[Symbol], bool]
) -> Iterator[tuple[list[Candidate], Sequence[Node]]]:
    """Groups of steps that share new symbols, each with premises that they may all rest on."""
    if any(step.is_introduced for step in candidates):
        yield from ((group, group[0].options[0]) for group in _introductions(candidates, is_new))
    options = {step: dict.fromkeys(step.options) for step in candidates}
    links: dict[Candidate, list[object]] = {}
    sharing: dict[object, list[Candidate]] = {}
    for step, choices in options.items():
        if choices and not step.is_introduced:
            is_derived = len(choices) == 1 and inference_of(step.source)
            parents = step.options[0] if is_derived else None
            links[step] = [(new, parents) for new in _new_symbols([step], step.options[0], is_new)]
            for link in links[step]:
                sharing.setdefault(link, []).append(step)
    for first in list(links):
        group = [first] if links.get(first) else []
        for step in group:
            for link in links.pop(step, ()):
                group += sharing.pop(link, ())
        group = sorted(set(group), key=lambda step: step.line)
        common = [each for each in options[first] if all(each in options[s] for s in group)]
        if group:
            likely = _likely_origins(group, common, is_new) if common[1:] else common
            yield from ((group, each) for each in islice(likely, _MOST_ORIGINS[first.effort > 0]))


def _likely_origins(
    group: Sequence[Candidate], origins: Sequence[Sequence[Node]], is_new: Callable[[Symbol], bool]
) -> Iterator[Sequence[Node]]:
    used = symbols(*[step.formula for step in group])
    old = {s for s in used if not is_new(s) and s[0] != EQ and not s[1].startswith("$")}
    is_skolemized = any(symbol[0] == FUN and is_new(symbol) for symbol in used)
    for premises in origins:
        if old <= symbols(*premises):
            effects = [binder.effect for each in premises for binder in binders(each)]
            if not is_skolemized or group[0].signature or min(effects, default=1) < 1:
                yield premises


def _introductions(
    candidates: Sequence[Candidate], is_new: Callable[[Symbol], bool]
) -> Iterator[list[Candidate]]:
    """Introduced steps. Those whose latest new symbol is the same are taken for its cases."""
    from proofguard.search.extensions.choices import skolem_axiom

    steps = [step for step in candidates if step.is_introduced]
    announced = _announced(steps)
    cases: dict[Symbol, list[Candidate]] = {}
    for step in steps:
        new = list(filter(is_new, symbols(step.formula)))
        if step.effort or not new or skolem_axiom(step.formula):
            yield [step]
        else:
            latest = max(new, key=lambda symbol: (symbol[1] in announced, _age(symbol)))
            cases.setdefault(latest, []).append(step)
    yield from cases.values()


def _announced(steps: Sequence[Candidate]) -> set[str]:
    lists = [step.source[2][1:] for step in steps if len(step.source) > 2]
    return {note[0] for notes in lists for note in declared(notes)}


def _age(symbol: Symbol) -> tuple[int, Symbol]:
    """Provers number their symbols, and a definition uses only earlier ones."""
    return len(symbol[1]), symbol


def expansions(
    steps: list[Candidate],
    premises: Sequence[Node],
    is_new: Callable[[Symbol], bool],
    budget: Budget,
) -> Iterator[Expansion]:
    """At first only the likeliest; with more effort, one for each way to read the names."""
    from proofguard.search.extensions.skolems import recover

    new = _new_symbols(steps, premises, is_new)
    functions = {symbol for symbol in new if symbol[0] == FUN}
    effort, signature = steps[0].effort, steps[0].signature
    found: Iterable[Skolemization]
    for definitions, parents, results in _namings(steps, premises, new - functions, budget):
        if not premises:
            found = _from_nowhere(steps, functions, budget)
        elif not functions:
            found = [(TRUE, {})] if definitions else []
        elif effort:
            from proofguard.search.extensions.unskolemize import unskolemized

            is_eliminated = definitions and parents is premises
            found = recover(parents, results, functions, budget) if is_eliminated else ()
            found = chain(found, unskolemized(results, functions, signature))
        else:
            found = recover(parents, results, functions, budget)
        for source, terms in islice(found, 1):
            expansion = Expansion(steps, premises)
            expansion.definitions, expansion.source, expansion.terms = definitions, source, terms
            yield expansion
            if not effort:
                return


def _namings(
    steps: Sequence[Candidate], premises: Sequence[Node], names: set[Symbol], budget: Budget
) -> Iterator[tuple[list[Node], Sequence[Node], list[Node]]]:
    """Definitions of the names; and what is then left to explain, as parents and their results."""
    formulas, signature = [step.formula for step in steps], steps[0].signature
    if not names or not premises:
        yield [], premises, formulas
        return
    from proofguard.search.extensions.names import clauses_of, eliminate
    from proofguard.search.extensions.subformulas import identify

    clauses = clauses_of(formulas)
    try:
        named = identify(premises[0], clauses, names, signature, budget)
    except ExhaustedError:
        named = None
    if named:
        yield named[0], [named[1], *premises[1:]], formulas
    budget.renew()
    without = eliminate(clauses, names, signature, budget)
    if without:
        yield without[0], premises, without[1]


def _from_nowhere(
    steps: Sequence[Candidate], new: set[Symbol], budget: Budget
) -> Iterator[Skolemization]:
    from proofguard.search.extensions import choices
    from proofguard.search.extensions.unskolemize import unskolemized

    first, announced = steps[0], _announced(steps)
    own = {symbol for symbol in new if symbol[1] in announced} or new
    if not steps[1:]:
        yield from filter(None, [choices.skolem_axiom(first.formula)])
        yield from choices.choice_axioms(first.formula, own, budget)
    shared = own.intersection(*[symbols(step.formula) for step in steps])
    for function in sorted(shared, key=_age, reverse=True):
        yield from unskolemized([step.formula for step in steps], [function], first.signature)
