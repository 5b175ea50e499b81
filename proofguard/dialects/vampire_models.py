"""Vampire's finite models, and the "Definitions and Model Updates" after its saturations."""

from __future__ import annotations

import re

_QUOTED = r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
_OPENING = r"(?m)^([ \t]*(?:tff|fof)\()"
# It glues words to a symbol, whatever that is: declare_$i1, "apple"_definition, 1_definition.
_NAME = rf"""{_OPENING}((?:{_QUOTED}|[^,'"\n])+),(?=\s*(?:type|axiom)\s*,)"""
_PROPER_NAME = r"[a-z]\w*|\d+|'(?:[^'\\]|\\.)+'"
_ELEMENT = rf"{_QUOTED}|%[^\n]*|\b(fmb_\$[\w$]+)"
# An entry that is "undefined in model" is a comment, and a table may have no others.
_NO_FIRST_ENTRY = r"(,\s*axiom\s*,)((?:[ \t]*(?:%[^\n]*)?\n)+[ \t]*)(?=\)\.|&)"
_FLIP = r'(?m)^[% \t]*globally flip the polarity of every occurrence of predicate "(.+)"[ \t\r]*$'


def repair_model(text: str, name: str, notes: list[str]) -> str:
    kept = re.sub(_NAME, _with_proper_name, text)
    kept = re.sub(_ELEMENT, lambda found: f"'{found[1]}'" if found[1] else found[0], kept)
    kept = re.sub(_NO_FIRST_ENTRY, r"\1 $true\2", kept)
    if kept != text:
        notes.append(f"{name}: names or empty tables that TPTP's syntax does not allow were read")
    return kept


def flipped(text: str) -> list[str]:
    """The predicates that the printed clauses have with the opposite meaning."""
    names = re.findall(_FLIP, text)
    return sorted(name for name in set(names) if names.count(name) % 2)


def _with_proper_name(found: re.Match[str]) -> str:
    name = found[2].strip()
    if re.fullmatch(_PROPER_NAME, name, re.ASCII):
        return found[0]
    inner = re.sub(r"['\\]", "", name)
    return f"{found[1]}'{inner}',"
