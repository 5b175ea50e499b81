"""Steps that come from nowhere: definitions, Skolem axioms and tautologies."""

from __future__ import annotations

from proofguard.driver.leaves import is_head_for
from proofguard.driver.sources import INTRODUCED
from proofguard.driver.steps import CONSEQUENCE, EXTENSION, Route, flaw_like
from proover import (
    AND,
    EQ,
    FUN,
    IFF,
    NOT,
    PRED,
    XOR,
    Flaw,
    conjunction,
    declared,
    make,
    negate,
    normal,
    prefix,
    prefix_sorts,
    quantify,
    skolem_notes,
    symbol_of,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator

    from proofguard.driver.proof import Proof
    from proofguard.driver.steps import ProofStep
    from proover import Fact, Node

_NO_EXTENSION = Flaw(
    "no_extension", "is neither valid, nor a definition or Skolem axiom for a new symbol"
)


def plan_introduced(proof: Proof) -> None:
    steps = [step for step in proof.ordered if step.source.origin == INTRODUCED]
    if not steps:
        return
    sources = {step.source for step in proof.steps}
    promised = {term[0] for source in sources for _, term in skolem_notes(source.notes)}
    # Where a definition could have two heads, the order in which provers number steps decides.
    steps.sort(key=lambda step: (not declared(step.source.notes), len(step.name), step.name))
    proof.apply(lambda step: _plan(proof, step, promised), steps)


def _plan(proof: Proof, step: ProofStep, promised: Collection[str]) -> None:
    refutation = _NO_EXTENSION
    try:
        is_other = step.source.rule in ("tautology", "theory")
        step.definition = None if is_other else _definition(proof, step, promised)
    except Flaw as flaw:
        refutation = flaw_like(flaw, str(flaw))
    step.is_excused = True
    fact = step.definition
    if not fact:
        step.routes = [Route(CONSEQUENCE, [], [proof.goal([], step.formula)], refutation)]
    elif normal(fact.formula) is normal(step.formula):
        lemmas = [fact, proof.kernel.consequence([fact.formula], step.formula)]
        proof.accept(step, Route(EXTENSION, [], lemmas, refutation))
    else:
        goal = proof.goal([fact.formula], step.formula)
        step.routes = [Route(EXTENSION, [], [fact, goal], refutation)]


def _definition(proof: Proof, step: ProofStep, promised: Collection[str]) -> Fact | None:
    names = {note[0] for note in declared(step.source.notes)}
    readings = [
        (head, whole)
        for head, whole in _as_definitions(step.formula, promised)
        if not names or head.name in names
    ]
    for head, whole in readings:  # it may be the other direction of an earlier one
        earlier = proof.definitions.get(symbol_of(head))
        if earlier and normal(earlier.formula) is normal(whole):
            return earlier
    for head, whole in readings:
        if proof.ledger.is_new(symbol_of(head)):
            fact = proof.kernel.define(whole)
            proof.ledger.enter([fact])
            proof.definitions[symbol_of(head)] = fact
            return fact
    return None


def _as_definitions(formula: Node, promised: Collection[str]) -> Iterator[tuple[Node, Node]]:
    """Each head with the definition that the formula is, or is one direction of; likeliest first.

    ![Xs]: (p(Xs) <=> F)      ![Xs]: (p(Xs) => F)      ![Xs]: (F => p(Xs))      ![Xs]: f(Xs) = t
    """
    sorts, body = prefix_sorts(normal(formula)), prefix(normal(formula))[1]
    core = unsigned(body)
    if body.kind == EQ or core.kind == XOR or (core.kind == AND and body is not core):
        parts = core.args
    else:
        parts = (negate(body),)
    written = [unsigned(part).name for part in prefix(formula)[1].args[:1]]

    def unlikeliness(part: Node) -> tuple[bool, bool, str]:
        name = unsigned(part).name
        return name in promised, name not in written, str(name)

    for part in sorted([p for p in parts if unsigned(p).kind in (FUN, PRED)], key=unlikeliness):
        head, rest = unsigned(part), [other for other in parts if other is not part]
        if not is_head_for(head, rest):
            continue
        if body.kind == EQ:
            yield head, quantify(sorts, make(EQ, None, (head, rest[0])))
            continue
        if core.kind == XOR:
            value = make(XOR, None, tuple(rest)) if rest[1:] else rest[0]
            is_opposite = body is core
        else:  # ~ (part & rest) is half of: part <~> rest
            value, is_opposite = conjunction(rest), part.kind != NOT
        value = negate(value) if is_opposite else value
        yield head, quantify(sorts, make(IFF, None, (head, value)))
