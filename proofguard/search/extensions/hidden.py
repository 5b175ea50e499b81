"""Proposes the extensions that a prover relied on and did not show."""

from __future__ import annotations

from proofguard.search import Expansion
from proofguard.search.extensions.skolems import recover
from proover import EQ, FUN, PRED, declared, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from proofguard.search import Candidate
    from proofguard.search.budget import Budget
    from proofguard.search.extensions.choices import Skolemization
    from proover import Node, Symbol

_MOST_ORIGINS = 12


def _new_symbols(
    steps: list[Candidate], premises: Sequence[Node], is_new: Callable[[Symbol], bool]
) -> set[Symbol]:
    return set(filter(is_new, symbols(*[step.formula for step in steps]))) - symbols(*premises)


def siblings(
    candidates: Sequence[Candidate], is_new: Callable[[Symbol], bool]
) -> Iterator[tuple[list[Candidate], Sequence[Node]]]:
    """Groups of steps that share new symbols, each with premises that they may all rest on."""
    yield from ((group, group[0].options[0]) for group in _introductions(candidates, is_new))
    options = {step: step.options for step in candidates}
    links: dict[Candidate, list[object]] = {}
    sharing: dict[object, list[Candidate]] = {}
    for step, choices in options.items():
        if choices and not step.is_introduced:
            parents = tuple(choices[0]) if len(choices) == 1 and step.source else None
            links[step] = [(new, parents) for new in _new_symbols([step], choices[0], is_new)]
            for link in links[step]:
                sharing.setdefault(link, []).append(step)
    for first in list(links):
        group = [first] if links.get(first) else []
        for step in group:
            for link in links.pop(step, ()):
                group += sharing.pop(link, ())
        group = sorted(set(group), key=lambda step: step.line)
        old = {s for s in symbols(*[step.formula for step in group]) if not is_new(s)}
        common = [each for each in options[first] if all(each in options[s] for s in group)]
        if len(common) > 1:
            common = [each for each in common if old - {(EQ, None, 2)} <= symbols(*each)]
        yield from ((group, premises) for premises in common[:_MOST_ORIGINS] if group)


def _introductions(
    candidates: Sequence[Candidate], is_new: Callable[[Symbol], bool]
) -> Iterator[list[Candidate]]:
    """Each introduced step. One that adds no symbol is also a further case of the latest one's."""
    owners: dict[Symbol, Candidate] = {}
    cases: dict[Candidate, list[Candidate]] = {}
    for step in sorted(candidates, key=lambda step: step.line):
        new = set(filter(is_new, symbols(step.formula)))
        if step.is_introduced:
            yield [step]
            cases[step] = [step]
            if new and new <= owners.keys():
                latest = max(sorted(new), key=lambda symbol: owners[symbol].line)
                cases.get(owners[latest], []).append(step)
        owners.update(dict.fromkeys(new - owners.keys(), step))
    yield from (group for group in cases.values() if len(group) > 1)


def expansions(
    steps: list[Candidate],
    premises: Sequence[Node],
    is_new: Callable[[Symbol], bool],
    budget: Budget,
) -> Iterator[Expansion]:
    new = _new_symbols(steps, premises, is_new)
    formulas = [step.formula for step in steps]
    definitions: list[Node] = []
    functions = {symbol for symbol in new if symbol[0] == FUN}
    names = {symbol for symbol in new if symbol[0] == PRED}
    found: Iterator[Skolemization]
    if not premises:
        found = _from_nowhere(steps, functions, budget)
    else:
        if names:
            from proofguard.search.extensions.names import clauses_of, eliminate

            without = eliminate(clauses_of(formulas), names, steps[0].signature, budget)
            if not without:
                return
            definitions, formulas = without
        found = recover(premises, formulas, functions, budget) if functions else iter(())
    expansion = Expansion(steps, premises)
    expansion.definitions = definitions
    expansion.source, expansion.terms = next(found, (expansion.source, {}))
    if expansion.terms or (definitions and not functions):
        yield expansion


def _from_nowhere(
    steps: Sequence[Candidate], new: set[Symbol], budget: Budget
) -> Iterator[Skolemization]:
    from proofguard.search.extensions import choices

    first = steps[0]
    notes = first.source[2][1:] if len(first.source) > 2 else ()
    own = {s for s in new if s[1] in [note[0] for note in declared(notes)]} or new
    if not steps[1:]:
        yield from filter(None, [choices.skolem_axiom(first.formula)])
        yield from choices.choice_axioms(first.formula, own, budget)
    shared = own.intersection(*[symbols(step.formula) for step in steps])
    # Provers number their symbols, and a definition uses only earlier ones.
    for function in sorted(shared, key=lambda symbol: (len(symbol[1]), symbol), reverse=True):
        formulas = [step.formula for step in steps]
        yield from filter(None, [choices.specification(formulas, function, first.signature)])
