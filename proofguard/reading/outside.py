"""Drops what stands outside the SZS markers of a proof or a model, but for type declarations."""

from __future__ import annotations

import re

from proofguard.reading import prose
from proofguard.reading.blocks import Block, blank, has_statement, without_block_comments

_WORD = r"(?:[\w$]+|'(?:[^'\\\n]|\\.)*')"
_DECLARATION = (
    rf"(?m)^[ \t]*(?:tff|tcf)\(\s*{_WORD}\s*,\s*type\s*,[\s(]*(?P<symbol>{_WORD})\s*:"
    rf"(?:(?!t[fc]f\(){_WORD}(?![\w$])|[\s()\[\]:,*>!])*\."
)


def drop(text: str, block: Block, name: str, notes: list[str]) -> str:
    """Line numbers are kept. Each skipped stretch gets a note."""
    inside = text[block.start : block.stop]
    before, after = (
        without_block_comments(part) for part in (text[: block.start], text[block.stop :])
    )
    declared: set[str] = set()
    if "type" in before or "type" in after:
        declared = {found["symbol"] for found in re.finditer(_DECLARATION, inside)}
    kept = []
    for part, line in ((before, 1), (after, text.count("\n", 0, block.stop) + 1)):
        declarations, rest = _split(part, declared)
        kept.append(declarations)
        lines = enumerate(rest.split("\n"), line)
        dropped = [number for number, each in lines if each.lstrip()[:1] not in "%#"]
        if dropped:
            is_tptp = has_statement(rest, 0, len(rest))
            what = "statements outside the SZS markers" if is_tptp else "text that is not TPTP"
            notes.append(prose.skipped(name, what, dropped[0], dropped[-1]))
    return kept[0] + inside + kept[1]


def _split(text: str, declared: set[str]) -> tuple[str, str]:
    """The declarations of symbols that have none yet, and the rest, each on its own lines."""
    declarations, rest, copied = [], [], 0
    for found in re.finditer(_DECLARATION, text) if "type" in text else ():
        if found["symbol"] not in declared:
            declared.add(found["symbol"])
            declarations += ["\n" * text.count("\n", copied, found.start()), found[0]]
            rest += [text[copied : found.start()], blank(found[0])]
            copied = found.end()
    return "".join(declarations) + "\n" * text.count("\n", copied), "".join(rest) + text[copied:]
