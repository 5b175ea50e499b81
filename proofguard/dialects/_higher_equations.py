"""E prints  ^[Z0,Z1]: (t = Z0)  as  ^[Z0,Z1]: (t).  Puts the equation back.

The variable of the second ^ from the inside has the code that $true has among E's symbols. Only
the types show the loss: t is no formula.
"""

from __future__ import annotations

from proover import (
    APPLY,
    ARROW,
    BINDERS,
    BOOLEAN,
    EQ,
    FUN,
    LAMBDA,
    VAR,
    make,
    sort_of_binder,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from proofguard.dialects._view import Proof, Step
    from proover import Node

    Scope = tuple[Node, ...]  # the binder of each index


def restore_equations(proof: Proof, steps: Iterable[Step]) -> None:
    declarations = [*proof.problem.declarations, *[line.statement for line in proof.lines]]
    types = {
        each.formula.name: each.formula.args[0] for each in declarations if each.is_declaration
    }
    for step in steps:
        formula = _Restorer(types).restored(step.formula, BOOLEAN, ())
        if formula is not step.formula:
            step.reread(step.statement._replace(formula=formula))
            step.excuse("one of its equations is our guess")
            proof.note("an equation under ^ that lacks its right side was given it")


class _Restorer:
    """E has no type variables, so a parsed type is the sort itself."""

    def __init__(self, types: Mapping[str, Node]) -> None:
        self.types = types

    def sort(self, node: Node, scope: Scope) -> Node | None:
        """None where it is not known, as of a lambda term, whose body may be misprinted."""
        if node.kind == VAR:
            return sort_of_binder(scope[node.name])
        if node.name == APPLY:
            function = self.sort(node.args[0], scope)
            return function.args[1] if function and function.name == ARROW else None
        return self.types.get(node.name) if node.kind == FUN else None

    def restored(self, node: Node, expected: Node | None, scope: Scope) -> Node:
        sorts: list[Node | None] = [BOOLEAN] * len(node.args)
        if node.kind in BINDERS:
            if node.kind == LAMBDA:
                sorts[0] = expected.args[1] if expected and expected.name == ARROW else None
            body = self.restored(node.args[0], sorts[0], (node, *scope))
            return make(node.kind, node.name, (body, *node.args[1:]))
        if node.kind == EQ:
            sorts = [self.sort(side, scope) for side in node.args[::-1]]
        elif node.name == APPLY:
            function = self.sort(node.args[0], scope)
            sorts = [None, function.args[0] if function and function.name == ARROW else None]
        elif node.kind == FUN or node.kind == "$let":
            sorts = [None] * len(node.args)
        if node.kind != "$let":
            args = [self.restored(arg, sort, scope) for arg, sort in zip(node.args, sorts)]
            node = make(node.kind, node.name, tuple(args))
        own = self.sort(node, scope)
        lost = [index for index, binder in enumerate(scope) if binder.kind == LAMBDA][1:2]
        if expected is BOOLEAN is not own and lost and sort_of_binder(scope[lost[0]]) is own:
            return make(EQ, None, (node, make(VAR, lost[0])))
        return node
