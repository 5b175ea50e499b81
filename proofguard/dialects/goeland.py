"""Goéland prints SC-TPTP. Where it cuts an axiom away, a comma follows each quantifier's colon."""

from __future__ import annotations

import re

_STRAY_COMMA = r"""%.*|'[^'\n]*'|"[^"\n]*"|(\] : ),"""


def repair(text: str, name: str, notes: list[str]) -> str:
    if "] : ," not in text or "-->" not in text:
        return text
    kept = re.sub(_STRAY_COMMA, lambda found: f"{found[1]} " if found[1] else found[0], text)
    if kept != text:
        notes.append(f"{name}: commas after a quantifier's colon were ignored")
    return kept
