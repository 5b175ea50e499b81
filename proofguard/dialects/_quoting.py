"""Lets a repair leave quoted words and comments alone: an edited word is another symbol."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Comments must be known too, or an apostrophe in one would seem to open a quotation.
QUOTED_OR_COMMENT = (
    r"""'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?"""
    r"|%.*|#(?!\s*\[).*|/\*[\s\S]*?(?:\*/|\Z)"
)


def replace_in_code(pattern: str, change: Callable[[re.Match[str]], str], text: str) -> str:
    """As re.sub by lines, for the matches that start outside quotations and comments."""
    return re.sub(
        f"(?m){pattern}|(?P<kept>{QUOTED_OR_COMMENT})",
        lambda found: found["kept"] or change(found),
        text,
    )


def is_in_code(pattern: str, text: str) -> bool:
    """A sign in a comment or a quotation must not switch a repair on."""
    return bool(re.search(pattern, re.sub(QUOTED_OR_COMMENT, "''", text)))
