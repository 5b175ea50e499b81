"""SATCoP prints a list of ground instances, in which equality is the predicate sPE."""

from __future__ import annotations

from proover import EQ, PRED, make, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Node, Problem, Statement

_EQUALITY = (PRED, "sPE", 2)


def respelt_instances(steps: list[Statement], problem: Problem) -> list[Statement]:
    def respelt(node: Node) -> Node:
        if node.kind == PRED:
            return make(EQ, None, node.args) if symbol_of(node) == _EQUALITY else node
        return make(node.kind, node.name, tuple([respelt(arg) for arg in node.args]))

    if _EQUALITY in problem.symbols or problem.signature:
        return steps
    return [step._replace(formula=respelt(step.formula)) for step in steps]
