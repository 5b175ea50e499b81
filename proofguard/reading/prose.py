"""Takes plain prose and Markdown fences off the top and the bottom of a problem.

Skipping a piece of a formula could weaken the conjecture or strengthen an axiom. So only whole
lines of a few harmless shapes go, and the parser must read all that is between them.
"""

from __future__ import annotations

import re

from proover import InputError

_FENCE = r"(?:```+|~~~+) ?\w*"
_COMMENT = r"%|#(?!\s*[\[/])"  # #[X]: is a binder, and its line may be the end of a statement
_RULER = r"[-=*_]{3,}"
_TITLE = r"\**[A-Z][a-z]+[.:!*]*"
_PLAIN = r"""[\w \t.,:;!?*+/`'"\u2018-\u201d\u2013\u2014-]*"""  # no bracket, and no connective
_TWO_WORDS = r"""[^'"]*\w(?:[ \t]+|')\w"""  # in a row and unquoted, as no formula has them
_ASIDE = r"(?<=\s)\((\w[^(),]*)\)"  # as in "the axioms (all three)"
_TPTP = r"(?i)/\*|\*/|^(?:fof|cnf|tff|tcf|thf|tpi)\b|include\s*\(?'|,\s*(?:conjecture|axiom)\s*,"


def is_prose(line: str) -> bool:
    if re.fullmatch(f"{_FENCE}|{_RULER}|{_TITLE}", line):
        return True
    if re.search(_TPTP, line) or not re.match(_TWO_WORDS, line):
        return False
    unbracketed = re.sub(_ASIDE, r"\1", re.sub(_ASIDE, r"\1", line))  # one may hold another
    return re.fullmatch(_PLAIN, unbracketed) is not None


def strip(text: str, name: str, notes: list[str]) -> str:
    """Lines and columns are kept. Each skipped stretch gets a note."""
    lines = text.split("\n")
    top = _skippable(lines, range(len(lines)))
    bottom = _skippable(lines, range(len(lines) - 1, top[-1] if top else -1, -1))[::-1]
    fences = {place for place, line in enumerate(lines) if re.fullmatch(_FENCE, line.strip())}
    if len(fences) % 2 and fences <= {*top, *bottom}:
        raise InputError(f"{name} seems truncated: it has half of a code fence")
    for stretch in filter(None, (top, bottom)):
        notes.append(skipped(name, "text that is not TPTP", stretch[0] + 1, stretch[-1] + 1))
        for place in stretch:
            lines[place] = ""
    return "\n".join(lines)


def _skippable(lines: list[str], places: range) -> list[int]:
    """The places of the prose that comes before anything but comments and blank lines."""
    found = []
    for place in places:
        line = lines[place].strip()
        if line and not re.match(_COMMENT, line):
            if not is_prose(line):
                break
            found.append(place)
    return found


def skipped(name: str, what: str, first: int, last: int) -> str:
    lines = f"line {first}" if first == last else f"lines {first} to {last}"
    return f"{name}: skipped {what}, on {lines}"
