"""Words a type error from its term and its two types."""

from __future__ import annotations

from proofguard.explain.room import excerpt
from proover import ARROW, BINDERS, FUN, VAR, Node, make

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Flaw

_DEEPEST, _WIDEST, _LONGEST = 8, 6, 100
_DOTS = make(FUN, "...")


def with_types(message: str, flaw: Flaw) -> str:
    """`message` says that something is ill-typed."""
    term, actual, expected = (flaw.terms[key] for key in ("term", "actual", "expected"))
    subject = "a variable" if term.kind == VAR else _text(term)
    detail = f"{subject} has the type {_text(actual)}, where {_text(expected)} is expected"
    return message.replace("is ill-typed", f"is ill-typed: {detail}", 1)


def _text(node: Node | str) -> str:
    if isinstance(node, str):
        return node
    names: list[str] = []
    text = excerpt(_plain(node, (), names, _DEEPEST), names)
    text = text[1:-1] if node.name == ARROW and text[-1] == ")" else text
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."


def _plain(node: Node, scope: tuple[object, ...], names: list[str], depth: int) -> Node:
    """While a formula is being typed, a variable is a constant that its binder has for a name."""
    if node in scope:
        return make(VAR, scope.index(node))
    if node.kind == VAR:
        return node if node.name < len(scope) else make(FUN, "_")
    if not depth:
        return _DOTS
    name = node.name[0] if isinstance(node.name, tuple) else node.name
    if node.kind in BINDERS:
        names.append(_text(name) if isinstance(name, Node) else "")
        scope, name = (name, *scope), None
    args = [_plain(arg, scope, names, depth - 1) for arg in node.args[:_WIDEST]]
    args += [_DOTS] * (len(node.args) > _WIDEST)
    return make(node.kind, "a witness" if isinstance(name, Node) else name, tuple(args))
