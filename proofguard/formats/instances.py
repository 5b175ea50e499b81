"""Lists of ground instances: each is a leaf, and one added step derives $false from them all."""

from __future__ import annotations

from proofguard import dialects
from proofguard.formats.reduction import following, with_source
from proofguard.reading.layouts import origin_of
from proover import EQ, FALSE, Flaw, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.formats.reduction import Reduction
    from proover import Node, Statement

_HAS_A_MODEL = Flaw(
    "not_contradictory", "lists instances that are not contradictory: they have a model"
)


def reduce_instances(reduction: Reduction) -> None:
    steps = [with_source(step, origin_of(step) or step.source) for step in reduction.written]
    for respell in dialects.hooks("respelt_instances"):
        steps = respell(steps, reduction.problem)
    clauses = _general_clauses(reduction, steps)
    leaves: dict[tuple[object, Node], str] = {}
    for written, step in zip(reduction.written, steps):
        if step in clauses:
            key = step.source, clauses[step]
            if key not in leaves:
                leaves[key] = reduction.add(
                    f"clause_{len(leaves) + 1}", clauses[step], step.source, line=step.line
                ).name
            step = with_source(step, following("instantiate", [leaves[key]]))
        reduction.keep(written, step)
    if reduction.needs_end:
        names = [step.name for step in steps if not (step.is_declaration or step.is_conjecture)]
        end = reduction.add("all_instances", FALSE, following("all_instances", names))
        reduction.wordings[end] = _HAS_A_MODEL
    reduction.structure = lambda: {"version": 1, "kind": "instances"}


def _general_clauses(reduction: Reduction, steps: list[Statement]) -> dict[Statement, Node]:
    """For instances with new symbols: the search cannot tell these from the terms put in."""
    problem = reduction.problem
    old = problem.symbols | {(EQ, None, 2)}
    sharing: dict[Node, list[Statement]] = {}
    for step in steps if not problem.signature else ():
        is_cited = len(step.source) == 3 and step.source[0] == "file"
        named = problem.named.get(step.source[2][0], []) if is_cited else []
        if len(named) == 1 and not symbols(step.formula) <= old:
            source = problem.negation if named[0].is_conjecture else named[0].formula
            sharing.setdefault(source, []).append(step)
    if not sharing:
        return {}
    from proofguard.formats.clausification import general_clauses

    found: dict[Statement, Node] = {}
    for source, instances in sharing.items():
        found.update(general_clauses(source, instances, old))
    return found
