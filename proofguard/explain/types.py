"""Types in TPTP's syntax."""

from __future__ import annotations

from proofguard.notation import needs_thf, show, show_thf_type
from proover import FUN, make, prefix, substitute

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proover import Node


def type_text(type_: Node, spell: Callable[[Node], str] = lambda node: str(node.name)) -> str:
    """Of a type as a signature has it."""
    if needs_thf(type_):
        text = show_thf_type(type_, spell)
        return text[1:-1] if text[0] == "(" else text
    length, arrow = prefix(type_)
    variables = [make(FUN, f"T{number}") for number in range(length)]
    *given, text = [show(part, (), spell) for part in substitute(arrow, variables[::-1]).args]
    if given:
        text = f"({' * '.join(given)}) > {text}" if given[1:] else f"{given[0]} > {text}"
    if not variables:
        return text
    bound = ", ".join([f"{variable.name}: $tType" for variable in variables])
    return f"!>[{bound}]: " + (f"({text})" if given else text)
