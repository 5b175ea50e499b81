"""Rewrites what some provers print in a proof where TPTP has something else."""

from __future__ import annotations

import re


def without_sort_marks(text: str, name: str, notes: list[str]) -> str:
    """iProver's variables `X0_$i`, and E's `p(a:$i):$o` in an untyped proof. Columns are kept."""
    kept = text
    if "_$" in text:
        variable = r"""'[^'\n]*'|"[^"\n]*"|\b([A-Z]\w*_\$[\w$]+)"""
        kept = re.sub(
            variable, lambda word: word[0].replace("$", "_") if word[1] else word[0], kept
        )
    if re.search(r"\):\$[io]\b", text) and not re.search(r"(?m)^[ \t]*t[fch]f\(", text):
        kept = re.sub(r":\$[io]\b", "   ", kept)
    if kept != text:
        notes.append(f"{name}: sorts that are attached to variables or terms were ignored")
    return kept


def with_file_names(text: str, name: str, notes: list[str]) -> str:
    """iProver cites its input as `file('', name)`, and TPTP has no empty word."""
    if "file(''," in text:
        notes.append(f"{name}: an empty file name in a source was read as unknown")
    return text.replace("file('',", "file(unknown,")
