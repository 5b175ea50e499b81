"""Goéland prints SC-TPTP. Where it cuts an axiom away, a comma follows each quantifier's colon."""

from __future__ import annotations

from proofguard.dialects._quoting import replace_in_code

_STRAY_COMMA = r"\] : ,"


def repair(text: str, name: str, notes: list[str]) -> str:
    if "] : ," not in text or "-->" not in text:
        return text
    kept = replace_in_code(_STRAY_COMMA, lambda _: "] :  ", text)
    if kept != text:
        notes.append(f"{name}: commas after a quantifier's colon were ignored")
    return kept
