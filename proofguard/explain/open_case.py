"""Names the case that a proof by cases has left open."""

from __future__ import annotations

from proofguard.explain.room import excerpt
from proover import (
    ALL,
    AND,
    FUN,
    IFF,
    IMPLIES,
    OR,
    Evaluator,
    Flaw,
    make,
    prefix,
    prefix_sorts,
    quantify,
    substitute,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proover import Node

_MOST_PARTS = 200


def open_case(proof: Proof, step: ProofStep, deadline: float) -> tuple[str, str]:
    """The case as a formula, if it is one, and a phrase for the reason."""
    is_split = any(s in s.assumptions and step.name in s.statement.parents for s in proof.steps)
    if step in step.assumptions and not is_split:
        text = excerpt(step.formula, step.statement.binders)
        return text, f"the open case is {text}"
    if not (step.goal and step.goal.model):
        return "", ""
    evaluator = Evaluator(step.goal.model, step.goal.question.signature, deadline)
    is_goal = step.imports_conjecture  # then a case is a part that the model makes false
    length, body = prefix(step.formula)
    parts = _conjuncts(body) if is_goal else _flat(OR, body)
    for _, part in zip(range(_MOST_PARTS), parts):
        try:
            value = evaluator.value(quantify(prefix_sorts(step.formula), part))
        except Flaw:
            break
        if value is (not is_goal) and part is not body:
            text = _with_names(part, step.statement.binders[:length])
            return text, f"no subgoal gives {text}" if is_goal else f"the open case is {text}"
    shared = _shared_variable(body, step.statement.binders[:length]) if not is_goal else ""
    return "", shared and f"its parts share {shared}, so neither need hold for every {shared}"


def _flat(kind: str, formula: Node) -> Iterator[Node]:
    for part in formula.args if formula.kind == kind else ():
        yield from _flat(kind, part)
    if formula.kind != kind:
        yield formula


def _conjuncts(formula: Node) -> Iterator[Node]:
    """Those of  A => (B & C)  are  A => B  and  A => C."""
    for part in _flat(AND, formula):
        if part.kind == IMPLIES:
            yield from (make(IMPLIES, None, (part.args[0], c)) for c in _conjuncts(part.args[1]))
        elif part.kind == IFF:
            yield from (make(IMPLIES, None, args) for args in (part.args, part.args[::-1]))
        elif part.kind == ALL:
            yield from (make(ALL, None, (c, *part.args[1:])) for c in _conjuncts(part.args[0]))
        else:
            yield part


def _with_names(part: Node, names: Sequence[str]) -> str:
    """With its free variables as the step calls them."""
    return excerpt(substitute(part, [make(FUN, name) for name in reversed(names)]))


def _shared_variable(clause: Node, names: Sequence[str]) -> str:
    seen = shared = 0
    for _, part in zip(range(_MOST_PARTS), _flat(OR, clause)):
        seen, shared = seen | part.free, shared | seen & part.free
    return next((name for n, name in enumerate(reversed(names)) if shared >> n & 1), "")
