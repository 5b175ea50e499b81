"""Looks for the likely cause of a flaw. A hint changes words, and never an outcome."""

from __future__ import annotations

from time import monotonic

from proofguard.checking.graph import ancestors, cited_steps
from proofguard.checking.leaves import is_invented
from proofguard.checking.sources import DERIVED, LEAF, alternatives
from proofguard.checking.steps import FLAWED, flaw_like
from proofguard.explain.introductions import Introductions
from proofguard.explain.repairs import Repairs, is_close
from proofguard.explain.wording import (
    listed,
    missing_variables,
    place_of,
    short,
    unsorted_variables,
)
from proover import (
    INDIVIDUAL,
    VAR,
    OutOfTimeError,
    binders,
    inference_of,
    sort_of_binder,
    subnodes,
    symbols,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proover import Note, Statement

_MOST_HINTED = 20
_KINDS_OF_SOURCE = ("inference", "file", "introduced", "theory", "creator")
_SCOPE_ADVICE = "a quantifier ends before the next connective, so put brackets around its body"
_SKOLEM_ADVICE = "a Skolem term must have the type of the variable that it replaces"
_SHAPE = "inference(rule, [notes], [parents])"
# What a step is told when its source has silently lost its parents.
_SYMPTOMS = ("not_consequence", "certificate_rule", "undecided", "needs_e")


def add_hints(proof: Proof, culprit: ProofStep, deadline: float) -> None:
    """To the messages of the first few steps that have one."""
    troubled = [step for step in proof.steps if step.cause and step is not culprit]
    troubled.sort(key=lambda step: step.outcome != FLAWED)
    repairs, introductions = Repairs(proof, deadline), Introductions(proof)
    for number, step in enumerate([culprit, *troubled]):
        cause = step.cause
        if not cause:
            continue
        fault = _fault_of_source(step) if cause.code in (*_SYMPTOMS, "non_theorem") else ""
        if fault:
            code = "malformed_source" if cause.code in _SYMPTOMS else cause.code
            step.cause = flaw_like(cause, f"{fault}; without them, it {cause}", code)
        elif number < _MOST_HINTED and monotonic() < deadline:
            try:
                case, hint = _open_case(proof, step, deadline)
                hint = hint or _clash(step, introductions) or _hint(proof, step, repairs)
            except OutOfTimeError:
                continue
            step.cause = flaw_like(cause, f"{cause}; {hint}", case=case) if hint else cause


def _open_case(proof: Proof, step: ProofStep, deadline: float) -> tuple[str, str]:
    is_for_cases = step.cause and step.cause.code in ("open_assumption", "non_theorem")
    if step is not proof.answers_for_join or not is_for_cases:
        return "", ""
    from proofguard.explain.open_case import open_case

    return open_case(proof, step, deadline)


def _clash(step: ProofStep, introductions: Introductions) -> str:
    clash = introductions.clash(step)
    if not clash:
        return ""
    (_, name, _), other, is_given = clash
    if is_given:
        return f"the problem's {short(other.name)} has {short(name)}"
    return f"step {short(other.name)} (line {other.line}) brings in {short(name)} too"


def _unsorted(proof: Proof, step: ProofStep) -> str:
    """A variable is of sort $i by default, and nothing that the step speaks of is."""
    question = step.goal.question if step.goal else None
    if not question or not question.signature:
        return ""
    found = symbols(*question.premises, question.conclusion)
    sorts = subnodes([question.signature[each] for each in found if each in question.signature])
    if INDIVIDUAL in sorts:
        return ""
    for each in (step, *cited_steps(proof, step)):
        unsorted = unsorted_variables(each.written)
        for binder, name in zip(binders(each.formula), each.statement.binders) if unsorted else ():
            if name in unsorted and sort_of_binder(binder.node) is INDIVIDUAL:
                where = "" if each is step else f" in its parent {short(each.name)}"
                return f"{short(name)} has no sort{where}, and so ranges over $i"
    return ""


def _hint(proof: Proof, step: ProofStep, repairs: Repairs) -> str:
    missing = missing_variables(proof, step)
    if missing:
        return f"its term lacks {listed(missing)}"
    is_refuted = step.outcome == FLAWED or (step.goal and step.goal.refuted_by)
    if not is_refuted or not step.cause:
        return ""
    if step.cause.code == "missing_parent":
        return repairs.other_name(step)
    if step.cause.code == "ill_typed":
        is_skolem = (
            step.source.skolemized and getattr(step.cause.terms.get("term"), "kind", 0) == VAR
        )
        return _SKOLEM_ADVICE if is_skolem else repairs.undeclared_word(step)
    if step.cause.code == "free_variable":
        return _SCOPE_ADVICE * bool(_slipped(step.written))
    if not step.goal and "given" not in step.cause.terms:
        return ""
    suspects = [("it", step.written)]
    if step.source.origin == LEAF:
        from proofguard.explain.comparisons import origins

        suspects += [(f"the problem's {short(f.name)}", f) for f in origins(proof, step)[:1]]
    for whose, statement in suspects:
        if name := _slipped(statement):
            return f"{whose} has {name} free: {_SCOPE_ADVICE}"
    for parent in cited_steps(proof, step):
        if name := _slipped(parent.written):
            return f"its parent {short(parent.name)} has {name} free"
    if not proof.flawed:
        return repairs.other_symbol(step, searches=False)
    return repairs.uncited_step(step) or repairs.other_symbol(step) or _unsorted(proof, step)


def earlier_cause(proof: Proof, culprit: ProofStep, proof_name: str) -> str:
    """A step before the flaw that is no flaw by the rules, and yet is what needs mending."""
    invented = list(filter(is_invented, ancestors(proof, culprit)))
    if invented:
        leaf = min(invented, key=lambda step: step.statement.line)
        message = str(leaf.cause).rpartition("as it stands, it ")[2]
        return f"step {place_of(leaf, proof_name)} {message}"
    for parent in cited_steps(proof, culprit) if culprit.goal else ():
        if name := _slipped(parent.written):
            return f"step {place_of(parent, proof_name)} has {name} free: {_SCOPE_ADVICE}"
    return ""


def _slipped(statement: Statement) -> str:
    """A variable that is both bound and free, as in  ![X]: man(X) => mortal(X)."""
    bound = set(statement.binders[len(statement.free) :])
    return next((short(each) for each in statement.free if each in bound), "")


def _fault_of_source(step: ProofStep) -> str:
    waiting = alternatives(step.written.source) if step.source.origin == DERIVED else []
    for note in waiting:
        inference = inference_of(note)
        if inference:
            waiting += inference[2]
        elif len(note) > 1 and (fault := _fault_of_note(note)):
            return f"has a source whose parents cannot be read: {fault}"
    return ""


def _fault_of_note(note: Note) -> str:
    head, arguments = note[0], len(note) - 1
    if head == "inference" and arguments != 3:
        return f"inference(...) has {arguments} argument{'s' * (arguments > 1)}; write {_SHAPE}"
    if head == "inference":
        return f"its {'parents' if note[2][0] == '[' else 'notes'} are no list; write {_SHAPE}"
    if head in _KINDS_OF_SOURCE or head == "[":
        return ""
    meant = next((kind for kind in _KINDS_OF_SOURCE if is_close(head.lower(), kind)), "")
    if meant:
        return f"{short(head)}(...) is no source of TPTP; is it {meant}(...)?"
    return f"{short(head)}(...) is no source of TPTP; write {_SHAPE}"
