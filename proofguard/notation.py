"""Writes the engine's formulas in TPTP's syntax."""

from __future__ import annotations

from proover import (
    ALL,
    APPLY,
    ARROW,
    BINDERS,
    BOTTOM,
    CHOICE,
    DESCRIPTION,
    EQ,
    FOREVER,
    FUN,
    LAMBDA,
    NOT,
    PRED,
    TOP,
    TRUTH,
    VAR,
    XOR,
    as_formula,
    make,
    prefix,
    sort_of_binder,
    subnodes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from proover import Node

    Piece = Node | str | None  # None ends a variable's scope

_CHOOSERS = {CHOICE: "@+", DESCRIPTION: "@-"}


def needs_thf(*nodes: Node) -> bool:
    """Whether TFF cannot say one of these."""
    higher = (APPLY, ARROW, *_CHOOSERS)
    return any(node.kind == LAMBDA or node.name in higher for node in subnodes(nodes))


def show(
    formula: Node,
    names: Iterable[str] = (),
    spell: Callable[[Node], str] = lambda n: str(n.name),
    thf: bool = False,
) -> str:
    """A closed formula, term or sort in TPTP syntax: in THF if `thf`, or if nothing else will do.

    `names` are for what `binders` finds in it.
    """
    thf = thf or needs_thf(formula)
    pieces: list[str] = []
    scope: list[str] = []
    unused = iter(names)
    waiting: list[Piece] = [formula]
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
            term_start = min(term_start, len(waiting)) if item.kind == LAMBDA else term_start
            name = next(unused, "") if term_start == FOREVER else ""
            if not name:
                name = f"X{len(scope)}"
                while names and name in scope:
                    name += "_"
            scope.append(name)
            if thf:
                sign = "" if pieces and pieces[-1] in _CHOOSERS.values() else item.kind
                pieces.append(f"{'(' * bool(sign)}{sign}[{name}:")
                waiting += (None, ")", item.args[0], "]: ", sort_of_binder(item))
                continue
            pieces.append(f"{item.kind}[{name}")
            waiting += (None, item.args[0], "]: ")
            waiting += (item.args[1], ":") if item.args[1:] else ()
        elif thf and item.kind in (FUN, PRED, EQ, NOT):
            term_start = min(term_start, len(waiting)) if item.kind != NOT else term_start
            waiting += reversed(_in_thf(item, spell))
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


def _in_thf(node: Node, spell: Callable[[Node], str]) -> list[Piece]:
    """A term, an atom or a negation. Whatever is compound has brackets of its own."""
    args = node.args
    if node.kind == NOT:
        return ["(~ ", args[0], ")"]
    if node.kind == EQ:
        return [args[1]] if args[0] is TOP else ["(", args[0], " = ", args[1], ")"]
    if node.name == "$ite":
        if args[1:] == (TOP, BOTTOM):
            return [as_formula(node)]
        return ["$ite(", args[0], ",", args[1], ",", args[2], ")"]
    if node.name == APPLY and args[0].name in _CHOOSERS and args[1].kind == LAMBDA:
        return ["(", _CHOOSERS[args[0].name], args[1]]
    operands: list[Piece] = []
    while node.name == ARROW:
        operands.append(node.args[0])
        node = node.args[1]
    if operands:
        return _joined([*operands, node], " > ")
    while node.name == APPLY and not (node.args[0].name in _CHOOSERS and operands):
        operands.append(node.args[1])
        node = node.args[0]
    is_symbol = node.kind in (FUN, PRED) and node.name not in (APPLY, "$ite")
    head = node.name if node.name in _CHOOSERS else spell(node) if is_symbol else node
    return _joined([head, *(node.args if is_symbol else ()), *operands[::-1]], " @ ")


def _joined(parts: list[Piece], between: str) -> list[Piece]:
    pieces = [piece for part in parts for piece in (between, part)][1:]
    return ["(", *pieces, ")"] if parts[1:] else pieces


def show_thf_type(type_: Node, spell: Callable[[Node], str] = lambda n: str(n.name)) -> str:
    """A symbol's type, as a signature has it, for a THF declaration."""
    length, mapping = prefix(type_)
    *given, body = mapping.args
    for sort in reversed(given):
        body = make(FUN, ARROW, (sort, body))
    for _ in range(length):
        body = make(ALL, None, (body, type_.args[1]))
    names = [f"A{place}" for place in range(length)]
    text = show(body, names, spell, thf=True)
    if not length:
        return text
    text = text.split("]: ", length)[-1][:-length]
    return f"!>[{','.join([f'{name}:$tType' for name in names])}]: {text}"
