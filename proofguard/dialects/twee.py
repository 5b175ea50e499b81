"""Twee."""

from __future__ import annotations

import re


def refusal(text: str) -> str:
    if re.search(r"(?m)^\W*= \{ by (?:axiom|lemma) \d", text):
        return (
            "is Twee's chain of equations, which is not checked; run it with --tstp --formal-proof"
        )
    return ""
