"""Writes the engine's formulas in TPTP's syntax."""

from __future__ import annotations

from proover import BINDERS, FOREVER, FUN, NOT, PRED, TRUTH, VAR, XOR, make

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from proover import Node


def show(
    formula: Node, names: Iterable[str] = (), spell: Callable[[Node], str] = lambda n: str(n.name)
) -> str:
    """A closed formula or term in TPTP syntax. `names` are for what `binders` finds in it."""
    pieces: list[str] = []
    scope: list[str] = []
    unused = iter(names)
    waiting: list[Node | str | None] = [formula]
    term_start = FOREVER  # while more than this is waiting, we are inside an atom
    while waiting:
        if len(waiting) <= term_start:
            term_start = FOREVER
        item = waiting.pop()
        if item is None:
            scope.pop()
        elif isinstance(item, str):
            pieces.append(item)
        elif item.kind in (VAR, TRUTH):
            pieces.append(scope[-1 - item.name] if item.kind == VAR else item.name)
        elif item.kind in BINDERS:
            name = next(unused, "") if term_start == FOREVER else ""
            if not name:
                name = f"X{len(scope)}"
                while names and name in scope:
                    name += "_"
            scope.append(name)
            pieces.append(f"{item.kind}[{name}")
            waiting += (None, item.args[0], "]: ")
            waiting += (item.args[1], ":") if item.args[1:] else ()
        elif item.kind == NOT:
            waiting += (item.args[0], "~ ")
        elif item.kind == XOR and len(item.args) > 2:
            waiting.append(make(XOR, None, (item.args[0], make(XOR, None, item.args[1:]))))
        else:
            applied = item.kind in (FUN, PRED)
            if applied:
                pieces.append(spell(item))
                term_start = min(term_start, len(waiting))
            if item.args:
                between = "," if applied else f" {item.kind} "
                waiting.append(")")
                for arg in reversed(item.args):
                    waiting += (arg, between)
                waiting[-1] = "("
    return "".join(pieces)
