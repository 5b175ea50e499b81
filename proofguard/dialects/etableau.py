"""Etableau prints its tableau's nodes with no sources, and hides the steps that close them."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Statement

_TABLEAU = r"(?m)^[ \t]*[#%] *(?:Begin printing tableau|Found \d+ steps|\d+,\d+,\d+,\d+\b)"


def unchecked(text: str, _steps: list[Statement] | None) -> str:
    if "ableau" in text and re.search(_TABLEAU, text):
        return "is Etableau's tableau, which hides its closing steps and is not checked"
    return ""
