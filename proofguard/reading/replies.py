"""Picks the last complete proof out of a reply that may hold drafts too."""

from __future__ import annotations

import re

from proofguard.reading import prose
from proofguard.reading.blocks import HIDDEN, STATEMENT, blank

_TAG = r"</?(?:think|thinking|answer)>"
_LEAD = rf"(?m)^.*{_TAG}(?=[ \t]*\w+\()"  # what stands before a statement on its line
_BREAK = rf"^[ \t]*(?:```|~~~)|SZS (?:output )?(?:start|begin|end)|{_TAG}"
_END = r"\)\s*\.[ \t]*$"
_FALSE = r"\w\s*,[\s(]*\$false[\s)]*[,)]"
_CONCLUSION = rf"{_FALSE}|-->"


def last_proof(text: str, name: str, notes: list[str]) -> str:
    """The text with all else blanked. A proof is a stretch of statements and comments.

    It is complete if it has $false or sequents. If none is, the last stretch is taken.
    """
    untagged = re.sub(f"{_LEAD}|{_TAG}", lambda tag: blank(tag[0]), text)
    lines = untagged.split("\n")
    code = re.sub(HIDDEN, _without_comment, untagged).split("\n")
    stretches = _stretches(text.split("\n"), code)
    if not stretches:
        return text
    complete = [s for s in stretches if re.search(_CONCLUSION, "\n".join(code[s.start : s.stop]))]
    chosen = (complete or stretches)[-1]
    first, last = chosen.start, chosen.stop
    # Its headers and markers are in the comments around it.
    while first and not code[first - 1].strip() and not _is_end_marker(lines[first - 1]):
        first -= 1
    while last < len(lines) and not code[last].strip() and not _is_end_marker(lines[last - 1]):
        last += 1
    for begin, stop in ((0, first), (last, len(lines))):
        if "".join(lines[begin:stop]).strip():
            notes.append(prose.skipped(name, "all but the last proof", begin + 1, stop))
    return "\n" * first + "\n".join(lines[first:last]) + "\n"


def _without_comment(hidden: re.Match[str]) -> str:
    """An apostrophe in prose opens no quotation, and a wildcard opens no comment."""
    is_kept = hidden[0][0] in "'\"" or (hidden[0][0] == "/" and not hidden[0].endswith("*/"))
    return hidden[0] if is_kept else blank(hidden[0])


def _is_end_marker(line: str) -> bool:
    return re.search(r"SZS (?:output )?end", line) is not None


def _stretches(lines: list[str], code: list[str]) -> list[range]:
    """The lines of each run of whole statements."""
    found: list[range] = []
    opened: int | None = None  # where the present statement starts
    may_join = is_concluded = False
    names: set[str] = set()
    for place, line in enumerate(code):
        is_break = re.search(_BREAK, lines[place]) is not None
        breaks_after = is_break and line.strip() and not re.match(_LEAD, lines[place])
        if is_break and not (breaks_after and re.search(_END, line)):
            opened, may_join = None, False
        if re.match(STATEMENT, line):
            # One that is broken off ends its stretch. A second proof starts by repeating a name.
            name = line.partition(",")[0].strip()
            may_join &= opened is None and not (is_concluded and name in names)
            if not may_join:
                names, is_concluded = set(), False
            names.add(name)
            opened = place
        elif opened is None and line.strip():
            may_join = False
        if opened is not None and re.search(_END, line):
            start = found.pop().start if may_join else opened
            found.append(range(start, place + 1))
            is_concluded |= bool(re.search(_FALSE, "\n".join(code[opened : place + 1])))
            opened, may_join = None, not breaks_after
    return found
