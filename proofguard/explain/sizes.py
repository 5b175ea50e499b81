"""The size of a step's evidence, which `--max-step-size` limits."""

from __future__ import annotations

from proofguard.checking.steps import EXTENSION
from proover import (
    AND,
    EQ,
    NOT,
    PRED,
    TRUTH,
    XOR,
    normal,
    prefix,
    subnodes,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep, Route
    from proover import Fact, Node

_FREE = 5  # connectives: most steps then need no second replay to be measured


def size_of(proof: Proof, step: ProofStep) -> int | None:
    """None if no evidence was replayed, or none was kept."""
    if not step.route or not proof.settings.keep_evidence:
        return None
    size = _size(proof, step.route)
    join = proof.join  # no line states it, so the last $false answers for it
    if size is not None and join and join.route and join.statement is step.statement:
        joining = _size(proof, join.route)
        return None if joining is None else size + joining
    return size


def _size(proof: Proof, route: Route) -> int | None:
    """All that was proposed on the step's behalf counts, or it could hide a proof of any size."""
    facts = route.facts()
    if route.justification != EXTENSION:  # there, the checks are the siblings' own goals
        facts += [goal.fact for goal in route.checks if goal.fact]
    size = len(set(route.parents))
    for fact in facts:
        evidence = fact.evidence
        if fact.rule == "by_e":
            return None
        if fact.rule == "skolemize":
            size += len(evidence.terms)
        elif fact.rule == "define":
            size += not any(getattr(each, "definition", None) is fact for each in route.parents)
        elif evidence:
            size += sum([len(getattr(evidence, kind)) for kind in evidence.__slots__])
    replayed = [fact for fact in facts if fact.rule == "consequence" and fact.evidence]
    return max([size, *[_propagations(proof, fact, size) for fact in replayed]])


def _propagations(proof: Proof, fact: Fact, size: int) -> int:
    """The connectives and equations that replay uses, less the free ones; or 0, if `size` is more.

    Otherwise any number of parents could be packed into one conjunction, and cited as one.
    """
    formulas = list(map(normal, (*fact.assumptions, fact.formula)))
    if all(map(_is_clause, formulas)):
        return 0
    nodes = subnodes(formulas)
    if sum([len(n.args) if n.kind == XOR else n.kind in (AND, EQ) for n in nodes]) <= size + _FREE:
        return 0
    from proofguard.explain.tracing import Trace

    trace = Trace(proof.kernel.question(fact.assumptions, fact.formula), fact.evidence)
    return trace.connectives + trace.equations - _FREE


def _is_clause(formula: Node) -> bool:
    body = prefix(formula)[1]
    literals = body.args[0].args if body.kind == NOT and body.args[0].kind == AND else (body,)
    return all(unsigned(each).kind in (PRED, EQ, TRUTH) for each in literals)
