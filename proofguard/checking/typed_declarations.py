"""Declares the symbols that a TFF proof adds: those that it states, and those that it omits."""

from __future__ import annotations

from proofguard.checking.sources import DECLARATION, INTRODUCED
from proofguard.checking.steps import ACCEPTED, flaw_like
from proofguard.checking.typed import clash, elaborate_steps, names_in
from proofguard.dialects import ANY_NUMBER
from proover import (
    ARROW,
    BINDERS,
    EQ,
    FUN,
    IFF,
    PRED,
    TYPE,
    Flaw,
    Sorts,
    declared,
    is_number,
    make,
    prefix,
    subnodes,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proover import Node


def give_sorts(proof: Proof) -> None:
    nodes = subnodes([step.formula for step in proof.steps])
    terms = _boolean_terms(proof, nodes)
    _declare_stated(proof, terms)
    elaborate_steps(proof, nodes, _declare_omitted(proof, nodes, terms))


def _boolean_terms(proof: Proof, nodes: list[Node]) -> set[str]:
    """The Skolem symbols. One of sort $o stands for a variable, so it is no predicate."""
    sources = {step.source for step in proof.steps}
    terms = {note[0] for source in sources for note in declared(source.notes, "skolem")}
    terms.update([term[0] for source in sources for _, term in source.skolemized])
    names = {node.name for node in nodes if node.kind in (FUN, PRED)}
    names -= {name for _, name, _ in proof.problem.symbols}
    terms.update(filter(proof.is_named_as_skolem, names - _defined_predicates(proof)))
    unnamed = [step for step in proof.steps if "skolemize" in step.source.rules[1:]]
    unnamed += [s for s in proof.steps if s.source.rule == "skolemize" and not s.source.notes[1:]]
    if unnamed:
        formulas = {step.name: step.formula for step in proof.steps}
        defined = names_in(s.formula for s in proof.steps if s.source.origin == INTRODUCED)
        for step in unnamed:
            parents = [formulas[name] for name in step.statement.parents if name in formulas]
            terms |= names_in([step.formula]) - names_in(parents) - defined
    return terms


def _defined_predicates(proof: Proof) -> set[str]:
    """The words that stand alone on the left of an introduced equivalence."""
    bodies = [prefix(step.formula)[1] for step in proof.steps if step.source.origin == INTRODUCED]
    return {body.args[0].name for body in bodies if body.kind == IFF}


def _declare_stated(proof: Proof, terms: Collection[str]) -> None:
    declarations = [step for step in proof.lines if step.source.origin == DECLARATION]
    known = {name for _, name, _ in proof.signature}
    known.update([step.formula.name for step in declarations])

    def declare(step: ProofStep) -> None:
        name, type_ = step.formula.name, step.formula.args[0]
        _declare_sorts(proof, type_, known)
        try:
            if step not in proof.ignored and not _is_numerals_own(name, type_):
                proof.kernel.declare(name, type_, name in terms)
        except Flaw as flaw:
            if flaw.code != "redeclared" or "name" not in flaw.terms:
                raise
            stated = [*proof.problem.declarations, *[each.statement for each in declarations]]
            raise flaw_like(flaw, clash(step, stated)) from None
        step.outcome = ACCEPTED

    proof.apply(declare, sorted(declarations, key=lambda step: not step.statement.declares_type))


def _is_numerals_own(name: str, type_: Node) -> bool:
    return is_number(name) and Sorts({}).of(make(FUN, name)) is type_


def _declare_sorts(proof: Proof, type_: Node, known: set[str]) -> None:
    """A proof need not declare its new sorts either."""
    for part in subnodes([type_]):
        if part.kind == FUN and part.name not in known and part.name[0] not in '$"+-0123456789':
            known.add(part.name)
            proof.kernel.declare(part.name, make(ARROW, None, (TYPE,) * (len(part.args) + 1)))


def _declare_omitted(proof: Proof, nodes: list[Node], terms: Collection[str]) -> Collection[str]:
    """Returns the symbols whose types are guesses."""
    stated = [*proof.problem.declarations, *[line.statement for line in proof.lines]]
    known = {each.formula.name for each in stated if each.is_declaration}
    typed = {symbol[1:] for symbol in proof.signature}
    omitted = [
        node
        for node in nodes
        if node.kind in (FUN, PRED) and node.name not in known and symbol_of(node)[1:] not in typed
        if node.name[0] not in "$+-0123456789" and node.name != ANY_NUMBER
    ]
    inner = {arg for node in nodes if node.kind in (FUN, PRED, EQ) for arg in node.args}
    inner.update([node.args[-1] for node in nodes if node.kind in BINDERS and node.args[1:]])
    # A word that only ever stands as a formula gets the right type by default.
    if not any(node.args or node in inner or node.name in terms for node in omitted):
        return ()
    from proofguard.checking.typed_inference import Inference

    inference = Inference(proof.signature, {(node.name, len(node.args)) for node in omitted})
    known.update([name for name, _ in typed | inference.sought])
    for name, type_ in inference.types(proof):
        try:
            _declare_sorts(proof, type_, known)
            proof.kernel.declare(name, type_, name in terms)
        except Flaw:  # the step that uses it in this way will be found ill-typed
            continue
    return inference.guessed
