"""Finds the values of variables at which a formula of the problem fails."""

from __future__ import annotations

from proover import (
    ALL,
    JUNCTIONS,
    NOT,
    OR,
    SOME,
    Evaluator,
    Node,
    OutOfTimeError,
    Statement,
    binders,
    make,
    negate,
    operands,
    quantify,
    sort_of_binder,
    substitute,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.models.tables import Structure

    Variables = tuple[tuple[str, Node], ...]  # names and sorts, outermost first


def failing_instance(
    statement: Statement, structure: Structure, evaluator: Evaluator
) -> dict[str, str]:
    """Where an axiom is false, or a conjecture true. Empty if it rests on no one instance."""
    expected = not statement.is_conjecture
    for variables, body in _universal_parts(statement.formula, expected, statement.binders, ()):
        try:
            elements = evaluator.counterexample(quantify([sort for _, sort in variables], body))
        except OutOfTimeError:  # the formula's value is known, and must not be lost
            break
        if elements is not None:
            return {
                name: structure.domains[sort].spelling(element)
                for (name, sort), element in zip(variables, elements)
                if sort in structure.domains
            }
    return {}


def _universal_parts(
    node: Node, sign: bool, names: tuple[str, ...], variables: Variables
) -> Iterator[tuple[Variables, Node]]:
    """The formula has the value `sign` if each body always holds. `names` are its binders'."""
    if node.kind == NOT:
        yield from _universal_parts(node.args[0], not sign, names, variables)
    elif node.kind == (ALL if sign else SOME):
        more = (*variables, (names[0], sort_of_binder(node)))
        yield from _universal_parts(node.args[0], sign, names[1:], more)
    elif node.kind in JUNCTIONS and JUNCTIONS[node.kind][0] == sign:
        for part, its_sign in operands(node):
            yield from _universal_parts(part, its_sign, names, variables)
            names = names[len(binders(part)) :] if names else ()
    elif node.kind in JUNCTIONS and names:  # A => ![X]: B  fails at an X
        *others, (last, its_sign) = operands(node)
        names = names[sum(len(binders(part)) for part, _ in others) :]
        excuses = [negate(part) if its else part for part, its in others]
        for more, body in _universal_parts(last, not its_sign, names, variables):
            shift = len(more) - len(variables)
            yield more, make(OR, None, (*[substitute(each, (), shift) for each in excuses], body))
    else:
        yield variables, node if sign else negate(node)
