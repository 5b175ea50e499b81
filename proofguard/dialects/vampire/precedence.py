"""Versions 7 and 8 print  a => b | c,  from the time when TPTP's connectives had a precedence."""

from __future__ import annotations

import re

from proofguard.dialects._quoting import QUOTED_OR_COMMENT

_TOKEN = rf"({QUOTED_OR_COMMENT}|<=>|<~>|=>|[()\[\],&|])"
_LOOSEST_FIRST = ("<=>", "<~>", "=>", "|", "&")


def with_brackets(text: str) -> str:
    """Keeps the lines. Brackets that do not match are left for the parser to report."""
    open_items: list[list[str]] = [[]]  # what each open bracket holds since its last comma
    before: list[str] = [""]
    for token in re.split(_TOKEN, text):
        if token in ("(", "["):
            open_items.append([])
            before.append(token)
        elif token in (",", ")", "]") and open_items[1:]:
            before[-1] += _grouped(open_items[-1]) + token
            open_items[-1] = []
            if token != ",":
                open_items.pop()
                open_items[-1].append(before.pop())
        else:
            open_items[-1].append(token)
    return text if open_items[1:] else "".join(open_items[0])


def _grouped(pieces: list[str]) -> str:
    connectives = [each for each in _LOOSEST_FIRST if each in pieces]
    if len(connectives) < 2:
        return "".join(pieces)
    operands: list[list[str]] = [[]]
    for piece in pieces:
        if piece == connectives[0]:
            operands.append([])
        else:
            operands[-1].append(piece)
    return connectives[0].join(
        f"({_grouped(each)})" if set(each).intersection(connectives) else "".join(each)
        for each in operands
    )
