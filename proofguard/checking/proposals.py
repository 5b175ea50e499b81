"""Turns the extensions that the search proposes into routes. One that fails is no flaw."""

from __future__ import annotations

from proofguard.checking.sources import INTRODUCED, LEAF
from proofguard.checking.steps import EXTENSION, Route
from proofguard.search import Candidate
from proover import AND, TRUE, Flaw, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from proofguard.checking.origins import Origins
    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import Lemma, ProofStep
    from proofguard.search import Expansion, Finder
    from proover import Node, Symbol

    Options = dict[tuple[Node, ...], Route]  # for each list of premises, the route that has it


def propose(
    proof: Proof,
    origins: Callable[[], Origins],
    finder: Finder,
    steps: Iterable[ProofStep],
    effort: int,
) -> None:
    asked: dict[Candidate, tuple[ProofStep, Options]] = {}
    new: set[Symbol] = set()
    signature = proof.kernel.question((), TRUE).signature
    for step in steps:
        # A step that claims to be a consequence is never rescued as an extension.
        if step.routes and step.is_excused:
            own = set(filter(proof.ledger.is_new, symbols(step.formula)))
            options = _options(proof, step, origins) if own else {}
            if options:
                is_introduced = step.source.origin == INTRODUCED
                about = step.statement.source, step.statement.line, signature, effort
                candidate = Candidate(step.formula, tuple(options), is_introduced, *about)
                asked[candidate] = step, options
                new |= own
    if not asked:
        return
    for expansion in finder.expansions(tuple(asked), frozenset(new), proof.settings.deadline):
        premises, siblings = tuple(expansion.premises), [asked.get(s) for s in expansion.steps]
        # A step may rest on nothing but its own parents.
        found = [(each[0], each[1][premises]) for each in siblings if each and premises in each[1]]
        if found and len(found) == len(siblings):
            try:
                _add_routes(proof, expansion, premises, found)
            except Flaw:
                continue


def _options(proof: Proof, step: ProofStep, origins: Callable[[], Origins]) -> Options:
    is_leaf = step.source.origin == LEAF and not step.imports_conjecture
    if is_leaf and not proof.cited(step.statement):
        routes = origins().likely_routes(step)
    else:
        routes = [r for r in step.routes if r.justification != EXTENSION and not r.checks]
    return {route.goals()[-1].question.premises: route for route in routes if not route.blocked}


def _add_routes(
    proof: Proof,
    expansion: Expansion,
    premises: tuple[Node, ...],
    found: list[tuple[ProofStep, Route]],
) -> None:
    if proof.problem.signature:
        from proofguard.checking.typed import declare_new_symbols

        declare_new_symbols(proof, expansion)
    definitions = [proof.kernel.define(formula) for formula in expansion.definitions]
    shared: list[Lemma] = list(definitions)
    premises += tuple([fact.formula for fact in definitions])
    if expansion.terms:
        fact = proof.kernel.skolemize(expansion.source, expansion.terms)
        source = fact.assumptions[0]
        if source.kind == AND and (definitions or expansion.steps[0].effort):  # one at a time
            shared += [proof.goal(premises, part) for part in source.args if part not in premises]
            shared.append(proof.goal(source.args, source))
        else:
            shared.append(proof.goal(premises, source))
        shared.append(fact)
        # A sole premise has become the Skolemized formula, and would only distract the search.
        premises = (fact.formula, *premises[len(expansion.premises) == 1 :])
    # All siblings must follow before the symbols are spent, or a wrong guess blocks a right one.
    goals = [proof.goal(premises, step.formula) for step, _ in found]
    for (step, plain), goal in zip(found, goals):
        lemmas = [*plain.lemmas[:-1], *shared, goal]
        routes = [*step.routes, Route(EXTENSION, plain.parents, lemmas, plain.refutation, goals)]
        step.routes = sorted(routes, key=lambda route: route.justification != EXTENSION)
