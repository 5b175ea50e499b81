"""Cuts text that has been parsed into its statements, and a bracket into its items."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

OPAQUE = r"""'[^'\\\n]*(?:\\.[^'\\\n]*)*'|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|%[^\n]*|/\*[\s\S]*?\*/"""
_BETWEEN = re.compile(r"\s+|[%#][^\n]*|/\*[\s\S]*?\*/")
_TO_THE_END = re.compile(rf"{OPAQUE}|(\.(?!\d))")
_SEPARATOR = re.compile(rf"{OPAQUE}|[()\[\],]")


def statement_texts(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        gap = _BETWEEN.match(text, start)
        end = (gap or next(m for m in _TO_THE_END.finditer(text, start) if m[1])).end()
        if not gap:
            yield text[start:end]
        start = end


def items(text: str) -> list[str]:
    """Those of the bracket with which the text starts, each on one line."""
    found, depth, start = [], 0, 1
    for sign in _SEPARATOR.finditer(text):
        depth += (sign[0] in "([") - (sign[0] in ")]")
        if depth == 0 or (depth == 1 and sign[0] == ","):
            found.append(re.sub(r"\s*\n\s*", " ", text[start : sign.start()].strip()))
            start = sign.end()
        if depth == 0:
            break
    return list(filter(None, found))
