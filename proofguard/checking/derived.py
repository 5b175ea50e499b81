"""Steps with parents: consequences, the negation, and Skolemizations that describe themselves."""

from __future__ import annotations

from proofguard.checking.graph import readings
from proofguard.checking.leaves import block_unusable, postpone_if_extension
from proofguard.checking.sources import DERIVED, alternatives, plain_premises
from proofguard.checking.steps import (
    CONSEQUENCE,
    EXTENSION,
    NEGATION,
    RULES,
    Discharged,
    Given,
    ProofStep,
    Route,
)
from proover import (
    FUN,
    IMPLIES,
    Certificate,
    Flaw,
    annotated_skolemizations,
    binders,
    cited_names,
    conjunction,
    is_higher_order,
    make,
    normal,
    skolem_notes,
    symbols,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.sources import Source
    from proofguard.checking.steps import Goal, Lemma, Parent
    from proover import Note, Statement

_NO_CONSEQUENCE = Flaw("not_consequence", "does not follow from its parents")
_NOT_FROM_NEGATION = Flaw("not_consequence", "does not follow from the negated conjecture")
_NOT_THE_NEGATION = Flaw("wrong_negation", "is not equivalent to the negated conjecture")
ONLY_THE_CONJUNCTION = "of the problem's several conjectures, only the conjunction may be negated"
_NEGATES_ONE = Flaw("wrong_negation", f"{_NOT_THE_NEGATION}: {ONLY_THE_CONJUNCTION}")
_NOT_FROM_NEGATIONS = Flaw("not_consequence", f"{_NOT_FROM_NEGATION}: {ONLY_THE_CONJUNCTION}")
_WANTS_ESA = Flaw(
    "not_consequence",
    "is a Skolemization, which wants the status esa: "
    "as the consequence that it claims to be, it does not follow from its parents",
)
_NEGATES_OTHER = Flaw("wrong_negation", "negates something that is not the conjecture")
_UNCITED_ASSUMPTION = Flaw(
    "uncited_assumption", "follows only with an open assumption that it does not cite"
)
_NO_POLARITY = Flaw(
    "not_existential",
    "is not established: it Skolemizes a quantifier that is neither positive nor negative",
)
_RESTATED = Flaw(
    "restated_conjecture", "restates the conjecture, which only a negation step may use"
)


def silent_rules(gap: str) -> Flaw:
    return Certificate.broken(
        f"uses {gap}, on which the certificate rules are silent", "certificate_gap"
    )


def plan_derived(proof: Proof, step: ProofStep) -> None:
    statement = step.statement
    if step.routes:
        return
    if proof.certificate and step.source.is_vague:
        step.caveat = step.caveat or silent_rules("an unknown parent")
    if not step.others:
        found = readings(proof, step, statement.parents)
        if len(found) == 1 and all(map(_is_usable, found[0])):
            step.routes = [_route(proof, step, step.source, statement.source, found[0], True)]
            return _accept_if_shown(proof, step)
    routes, flaws = [], []
    for source, note in [(step.source, alternatives(statement.source)[0]), *step.others]:
        try:
            found = readings(proof, step, cited_names(note)) if source.origin == DERIVED else []
        except Flaw as flaw:
            found = []
            flaws.append(flaw)
        if source.origin != DERIVED:
            step.excuse("one of its sources is not an inference, and was not tried")
        # A formula that is no axiom blocks the step only if it is needed.
        found[:0] = [
            list(filter(_is_usable, each)) for each in found if not all(map(_is_usable, each))
        ]
        for parents in found:
            try:
                routes.append(_route(proof, step, source, note, parents, False))
            except Flaw as flaw:
                flaws.append(flaw)
    if not routes and not step.is_excused:
        raise flaws[0]
    step.routes = routes or [Route(CONSEQUENCE, [], [proof.goal([], step.formula)], flaws[0])]


def _is_usable(parent: Parent) -> bool:
    return not isinstance(parent, Given) or parent.is_usable


def _accept_if_shown(proof: Proof, step: ProofStep) -> None:
    route = step.routes[0]
    if route.justification != CONSEQUENCE and not route.goals() and not route.blocked:
        proof.accept(step, route, RULES)


def _route(
    proof: Proof,
    step: ProofStep,
    source: Source,
    note: Note,
    parents: Sequence[Parent],
    is_only: bool,
) -> Route:
    """`is_only` says that the step can be read in no other way."""
    justification, refutation, is_decisive = CONSEQUENCE, _NO_CONSEQUENCE, source.claims_consequence
    is_single = len(source.rules) == 1
    is_mislabelled = is_decisive and source.may_add_symbols and _adds_symbols(proof, step, parents)
    checks: Sequence[Goal] = ()
    if proof.negation in parents:
        justification = NEGATION
        refutation = _NOT_FROM_NEGATIONS if proof.problem.conjectures[1:] else _NOT_FROM_NEGATION
        is_alone = all(parent is proof.negation for parent in parents)
        if not source.states_negation:
            is_plain = source.claims_consequence or (
                not is_single and any(_is_conjecture(proof, n) for n in plain_premises(note))
            )
            is_decisive = _check_implicit_negation(step, source, is_alone, is_plain)
        if proof.certificate and is_single and source.rule != "negated_conjecture":
            message = "cites the conjecture, which only its negation may"
            raise Certificate.broken(message, "conjecture_as_premise")
        # One clause cannot be expected to be the whole of the negation.
        if source.states_negation and step.statement.language in ("fof", "tff", "thf"):
            if is_alone:
                return _stated_negation(proof, step)
            others = [parent.formula for parent in parents if parent is not proof.negation]
            checks = [proof.goal([step.formula, *others], proof.negation.formula)]
            refutation = _NOT_THE_NEGATION
    elif source.states_negation:
        refutation = _NEGATES_OTHER
        if proof.certificate and source.rule == "negated_conjecture":
            raise Certificate.broken(str(refutation), refutation.code)
        is_decisive = not any(isinstance(p, ProofStep) and p.caveat is _RESTATED for p in parents)
    elif is_mislabelled or not is_decisive:
        is_discharging = step.discharges and any(
            _discharged(each, step.discharges) is not each for each in parents
        )
        if is_single and not is_discharging:
            route = _skolemization(proof, step, source, parents, is_only)
            if route:
                step.excuse("a Skolemization claims no consequence")
                return route
        _require_new_heads(proof, source)
    if is_mislabelled and not source.states_negation:
        is_decisive = False
        step.excuse("its rule's name says that it adds symbols, whatever its status is")
    elif not is_decisive:
        step.excuse("neither its status nor its rule claims a consequence")
    elif source.names_skolemization and refutation is _NO_CONSEQUENCE:
        refutation = _WANTS_ESA
    if step.discharges:
        parents = [_discharged(parent, step.discharges) for parent in parents]
    premises = [parent.formula for parent in parents]
    premises += [fact.formula for fact in proof.own_definitions.get(step, ())]
    lemmas: list[Lemma] = list(proof.own_definitions.get(step, ()))
    for parent in parents:
        if isinstance(parent, ProofStep):
            whole = parent.definition  # one direction stands for the equivalence
            if whole and normal(whole.formula) is not normal(parent.formula):
                lemmas.append(whole)
                premises.append(whole.formula)
    goal = proof.goal(premises, step.formula, note)
    if not is_decisive and (source.names_skolemization or source.may_add_symbols):
        postpone_if_extension(proof, goal)
    lemmas.append(goal)
    route = Route(justification, parents, lemmas, refutation, checks)
    block_unusable(step, route, [parent for parent in parents if isinstance(parent, Given)])
    return route


def _adds_symbols(proof: Proof, step: ProofStep, parents: Sequence[Parent]) -> bool:
    if proof.certificate:
        return False
    new = symbols(step.formula) - proof.problem.symbols - symbols(*[p.formula for p in parents])
    objections = map(proof.ledger.objection, new)
    return any(not each or each[0] != "fixed_meaning" for each in objections)


def _discharged(parent: Parent, discharges: Sequence[ProofStep]) -> Parent:
    if not isinstance(parent, ProofStep):
        return parent
    closed = tuple([each.formula for each in discharges if each in parent.assumptions])
    formula = make(IMPLIES, None, (conjunction(closed), parent.formula))
    return Discharged(parent, closed, formula) if closed else parent


def _is_conjecture(proof: Proof, name: str) -> bool:
    """Whether the name can mean nothing else."""
    if name in proof.named:
        steps = proof.namesakes.get(name, [proof.named[name]])
        return all(step.imports_conjecture for step in steps)
    return {each.is_conjecture for each in proof.problem.named.get(name, ())} == {True}


def _check_implicit_negation(
    step: ProofStep, source: Source, is_alone: bool, is_plain: bool
) -> bool:
    """Returns whether the step claims to follow from the negation.

    `is_plain` says that it cites the conjecture where no inference could have negated it.
    """
    if step.statement.is_conjecture:
        step.caveat = _RESTATED
        return False
    if is_plain and not (is_alone and step.statement.role == "negated_conjecture"):
        raise Flaw("conjecture_as_premise", "uses the conjecture as a premise, without negating it")
    return source.claims_consequence


def _stated_negation(proof: Proof, step: ProofStep) -> Route:
    negation, formula = proof.negation.formula, step.formula
    if normal(negation) is normal(formula):
        fact = proof.kernel.consequence([negation], formula)
        return Route(NEGATION, [proof.negation], [fact], _NOT_THE_NEGATION)
    forth, back = proof.goal([negation], formula), proof.goal([formula], negation)
    refutation = _NEGATES_ONE if proof.problem.conjectures[1:] else _NOT_THE_NEGATION
    return Route(NEGATION, [proof.negation], [forth], refutation, [back])


def _skolemization(
    proof: Proof, step: ProofStep, source: Source, parents: Sequence[Parent], is_only: bool
) -> Route | None:
    """Recompute what the annotation describes, if it describes one Skolemization."""
    notes, parent = source.skolemized, parents[0] if parents else None
    if not notes or not parent or isinstance(parent, Discharged) or len(set(parents)) > 1:
        return None
    if not parent.statement or not _is_usable(parent):
        return None
    if is_higher_order(proof.signature):
        from proofguard.checking.higher.definitions import noted_skolemizations

        facts = noted_skolemizations(proof, notes, parent.statement, step.formula)
        if not facts:
            return None
    elif proof.problem.signature:
        from proofguard.checking.typed_skolems import skolemizations

        facts = skolemizations(proof, notes, parent.statement, step.formula)
    else:
        facts = annotated_skolemizations(proof.kernel, notes, parent.statement, step.formula)
    if proof.certificate and not facts:
        message = f"names {notes[0][0]}, which is no existential of its parent"
        raise Certificate.broken(message, "not_existential")
    may_lack = not facts or "$ite" in parent.statement.tokens
    if may_lack and _lacks_polarity(parent.statement, {variable for variable, _ in notes}):
        step.caveat = step.caveat or _NO_POLARITY
    if not facts or (len(facts) > 1 and not proof.certificate):
        return None
    fact = facts[0]
    if is_only:
        proof.ledger.enter([fact])
    if proof.certificate:
        gap = proof.certificate.check_skolemization(step.statement, parent.statement, fact)
        step.caveat = silent_rules(gap) if gap else step.caveat
    if fact.formula is step.formula:
        return Route(EXTENSION, [parent], [fact], _NO_CONSEQUENCE)
    is_same = normal(fact.formula) is normal(step.formula)
    conclude = proof.kernel.consequence if is_same else proof.goal
    message = "does not follow from the Skolemization that it describes"
    refutation = Flaw("wrong_skolemization", message, expected=fact.formula)
    return Route(EXTENSION, [parent], [fact, conclude([fact.formula], step.formula)], refutation)


def _lacks_polarity(parent: Statement, variables: set[str]) -> bool:
    """Whether one is bound only under <=> or <~>, or inside a term, where no name is kept."""
    effects: dict[str, set[int]] = {name: set() for name in variables.intersection(parent.tokens)}
    named = list(zip(binders(parent.formula), parent.binders))
    # The condition of a formula's $ite has been written out once with each sign.
    signed = {(each.node, each.effect, name) for each, name in named if "$ite" in parent.tokens}
    for binder, name in named:
        is_condition = (binder.node, -binder.effect, name) in signed
        effects.setdefault(name, set()).add(0 if is_condition else binder.effect)
    return any(effects[name] <= {0} for name in variables if name in effects)


def _require_new_heads(proof: Proof, source: Source) -> None:
    """However else a Skolemization is read, its annotation may not name the problem's symbols."""
    for _, term in skolem_notes((*source.notes, *source.inner_notes)):
        symbol = (FUN, term[0], len(term) - 1)
        if symbol in proof.problem.symbols:
            message = f"introduces {term[0]}, which is not new: it occurs in the problem"
            raise Flaw("not_fresh", message, symbol=symbol, other=None)


def widen(proof: Proof, step: ProofStep) -> bool:
    """Let a step use, uncited, its open assumptions, definitions and $distinct axioms."""
    if step.widenings or proof.certificate:
        return False
    step.widenings, more = 1, []
    for route in step.routes:
        goals = route.goals()
        if route.justification == EXTENSION or route.checks or route.blocked:
            continue
        question = goals[-1].question
        known = set(map(normal, question.premises))
        facts = proof.definitions_for(*question.premises, question.conclusion)
        assumed = [proof.kernel.assume(each.formula) for each in step.assumptions]
        facts, assumed = (
            [f for f in fs if normal(f.formula) not in known] for fs in (facts, assumed)
        )
        for extra in filter(None, [facts, assumed and facts + assumed]):
            goal = proof.goal([*question.premises, *[f.formula for f in extra]], step.formula)
            lemmas = [*route.lemmas[:-1], *extra, goal]
            more.append(Route(route.justification, route.parents, lemmas, route.refutation))
            if extra is not facts and not step.discharges:
                more[-1].caveat = _UNCITED_ASSUMPTION
    open_routes = [r for r in (*step.routes, *more) if r.justification != EXTENSION]
    more += with_uncited(proof, step, [r for r in open_routes if not (r.checks or r.blocked)])
    step.routes = [*step.routes, *more]
    return bool(more)


def with_uncited(proof: Proof, step: ProofStep, routes: list[Route]) -> list[Route]:
    """Further routes, with the cases of a definition or with a $distinct axiom."""
    if not proof.uncited:
        from proofguard.checking.uncited import Uncited

        proof.uncited = Uncited(proof).widened
    return list(filter(None, [proof.uncited(step, route) for route in routes]))
