"""Steps that come from nowhere: definitions, Skolem axioms and tautologies."""

from __future__ import annotations

from proofguard.checking.derived import with_uncited
from proofguard.checking.leaves import is_head_for
from proofguard.checking.sources import DERIVED, INTRODUCED
from proofguard.checking.steps import CONSEQUENCE, EXTENSION, UNCHECKED, Route, flaw_like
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
    symbol_of,
    symbols,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator, Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proover import Node, Symbol

_VALID_KINDS = ("tautology", "theory")
_NO_EXTENSION = Flaw(
    "no_extension", "is neither valid, nor a definition or Skolem axiom for a new symbol"
)


def plan_introduced(proof: Proof) -> None:
    steps = [step for step in proof.ordered if step.source.origin == INTRODUCED]
    if any(step.source.rule == "definition" and not step.statement.parents for step in steps):
        # A step may use one that it does not cite, so they come first.
        proof.ordered = sorted(proof.ordered, key=lambda each: bool(each.statement.parents))
    # Where a definition could have two heads, the order in which provers number steps decides.
    steps.sort(key=lambda step: (not declared(step.source.notes), len(step.name), step.name))
    claims = [s for s in steps if s.outcome == UNCHECKED and s.source.rule not in _VALID_KINDS]
    definer = _Definer(proof, claims)
    proof.apply(definer.read_definition, definer.plainest_first())
    proof.apply(definer.read_clause, [step for step in claims if not step.definition])
    proof.apply(lambda step: _plan(proof, step, definer.refusals.get(step, _NO_EXTENSION)), steps)
    proof.consult_dialects("after_definitions")


def _plan(proof: Proof, step: ProofStep, refutation: Flaw) -> None:
    step.excuse("an introduced formula claims no consequence")
    fact = step.definition
    if fact and normal(fact.formula) is normal(step.formula):
        lemmas = [fact]
        if fact.formula is not step.formula:
            lemmas.append(proof.kernel.consequence([fact.formula], step.formula))
        return proof.accept(step, Route(EXTENSION, [], lemmas, refutation))
    if fact:
        goal = proof.goal([fact.formula], step.formula)
        step.routes = [Route(EXTENSION, [], [fact, goal], refutation)]
        return
    step.routes = [Route(CONSEQUENCE, [], [proof.goal([], step.formula)], refutation)]
    if not proof.certificate and step.source.rule in _VALID_KINDS:
        step.routes = [*with_uncited(proof, step, list(step.routes)), *step.routes]
    facts = [] if proof.certificate else proof.definitions_for(step.formula)
    facts += proof.own_definitions.get(step, ())
    if facts:
        goal = proof.goal([each.formula for each in facts], step.formula)
        step.routes = [*step.routes, Route(EXTENSION, [], [*facts, goal], refutation)]


class _Definer:
    """Gives each step the definition that it states, or is a part of."""

    def __init__(self, proof: Proof, steps: Sequence[ProofStep]) -> None:
        self.proof, self.steps = proof, steps
        sources = {step.source for step in proof.steps}
        self.promised = {term[0] for source in sources for _, term in source.skolemized}
        for step in proof.steps:  # nor is a Skolem function likely to be a head if it has no note
            if step.source.names_skolemization and step.source.origin == DERIVED:
                parents = filter(None, map(proof.named.get, step.statement.parents))
                new = symbols(step.formula) - symbols(*[parent.formula for parent in parents])
                self.promised.update([name for kind, name, _ in new if kind == FUN])
        self.refusals: dict[ProofStep, Flaw] = {}
        self._users: dict[Symbol, list[ProofStep]] = {}

    def plainest_first(self) -> Iterator[ProofStep]:
        """One such as  a <=> b  waits while both are new, since another step may define either."""
        waiting: dict[Symbol, list[ProofStep]] = {}
        for first in self.steps:
            heads = self.new_heads(first)
            for head in heads if heads[1:] else ():
                waiting.setdefault(head, []).append(first)
            ready = [] if heads[1:] else [first]
            for step in ready:
                yield step
                for head in step.definition.evidence.symbols if step.definition else ():
                    ready += waiting.pop(head, ())
        left = {step for steps in waiting.values() for step in steps}
        yield from [step for step in self.steps if step in left and step not in self.refusals]

    def new_heads(self, step: ProofStep) -> list[Symbol]:
        """Of a whole definition that does not declare its own."""
        if _is_clause(step) or declared(step.source.notes):
            return []
        heads = [symbol_of(head) for head, _ in _as_definitions(step.formula, self.promised)]
        return [h for h in heads if self.proof.ledger.is_new(h) and h[1] not in self.promised]

    def read_definition(self, step: ProofStep) -> None:
        if step.definition:
            return
        proof, names = self.proof, {note[0] for note in declared(step.source.notes)}
        if step.formula.kind == IFF and names == {step.formula.args[0].name}:
            self.define([step], step.formula)  # as it is written, like each name for a case
            if step.definition:
                return
            del self.refusals[step]
        readings = [
            (symbol_of(head), whole)
            for head, whole in _as_definitions(step.formula, self.promised)
            if not names or head.name in names
        ]
        for head, whole in readings:  # it may be the other direction of an earlier one
            earlier = proof.definitions.get(head)
            if earlier and normal(earlier.formula) is normal(whole):
                step.definition = earlier
                return
        for head, whole in readings:
            if proof.ledger.is_new(head):
                if not (_is_clause(step) and self.define_by_clauses(step, head, at_least=2)):
                    self.define([step], whole)
                return

    def read_clause(self, step: ProofStep) -> None:
        """Such as  ~ p(t),  with which inequality splitting introduces  p(X) <=> X != t."""
        new = [] if step.definition or step in self.refusals else self.new_predicates(step)
        if len(new) == 1:
            self.define_by_clauses(step, new[0], at_least=1)

    def new_predicates(self, step: ProofStep) -> list[Symbol]:
        return [s for s in symbols(step.formula) if s[0] == PRED and self.proof.ledger.is_new(s)]

    def define_by_clauses(self, first: ProofStep, head: Symbol, at_least: int) -> bool:
        """By all steps that add nothing but this predicate, if there are enough of them."""
        if head[0] != PRED or self.proof.certificate:
            return False
        if not self._users:
            for step in filter(_is_clause, self.steps):
                for symbol in symbols(step.formula):
                    self._users.setdefault(symbol, []).append(step)
        steps = [
            step
            for step in self._users.get(head, ())
            if not step.definition and self.new_predicates(step) == [head]
        ]
        if first not in steps or len(steps) < at_least:
            return False
        from proofguard.search.extensions import names

        clauses = names.clauses_of([step.formula for step in steps])
        sign = not names.with_sign(names.clauses_of([first.formula]), head, False)
        signature = self.proof.kernel.question((), first.formula).signature
        whole = names.definition(clauses, head, sign, signature)
        if whole:
            self.define(steps, whole)
        return bool(whole)

    def define(self, steps: Sequence[ProofStep], whole: Node) -> None:
        try:
            fact = self.proof.define(whole)
        except Flaw as flaw:
            self.refusals.update(dict.fromkeys(steps, flaw_like(flaw, str(flaw))))
            return
        for step in steps:
            step.definition = fact


def _is_clause(step: ProofStep) -> bool:
    """Rather than an equivalence or an equation, which is a whole definition."""
    body = prefix(normal(step.formula))[1]
    return body.kind != EQ and unsigned(body).kind != XOR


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
