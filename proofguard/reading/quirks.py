"""Rewrites what some provers print in a proof where TPTP has something else."""

from __future__ import annotations

import re

from proover import Statement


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


def cited_by_name(text: str, steps: list[Statement], name: str, notes: list[str]) -> str:
    """E's log of inferences (-l2) prints each input by its name, and cites the k-th as c_0_k."""
    inputs = [step for step in steps if step.source[:1] == ("file",) and step.role != "type"]
    names = {f"c_0_{number}": step.name for number, step in enumerate(inputs, 1)}
    for step in steps:
        names.pop(step.name, None)
    citation = r"(?<=[\[, ])c_0_\d+(?=[\],)])"
    renamed = re.sub(citation, lambda cited: names.get(cited[0], cited[0]), text)
    if renamed != text:
        notes.append(f"{name}: parents such as c_0_1 were read as E's numbers for its inputs")
    return renamed
