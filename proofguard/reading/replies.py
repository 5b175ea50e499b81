"""Picks the last complete proof out of a reply that may hold drafts too."""

from __future__ import annotations

import re
from bisect import bisect_left

from proofguard.reading import blocks, prose
from proofguard.reading.mistakes import refuting
from proover import InputError, parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_STATEMENT, _COMMENT, _OTHER = "statement", "comment", "other"
_TAG = r"</?(?:think|thinking|answer)>"
_OPENER = rf"(?:{'|'.join(blocks.LANGUAGES)})\s*(?=[(%]|/\*)"
_LINE_COMMENT = r"%.*|#(?!\s*\[).*"
# In prose, an apostrophe opens no quotation and a per cent sign no comment.
_PIECE = re.compile(
    rf"(?P<{_STATEMENT}>{_OPENER})|(?P<{_COMMENT}>{_LINE_COMMENT}|/\*)|{_TAG}|\S.*?(?={_TAG}|$)",
    re.MULTILINE,
)
_IN_STATEMENT = re.compile(
    r"""(?P<quoted>'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?)"""
    rf"|%.*|^[ \t]*#(?!\s*\[).*|/\*|\.|(?P<broken>{_TAG}|^[ \t]*(?:```|{_OPENER}))",
    re.MULTILINE,
)
_FALSE = r"\w\s*,[\s(]*\$false[\s)]*[,)]"


class _Stretch:
    """Statements that only comments separate, with the comments around them."""

    def __init__(self, start: int) -> None:
        self.start = self.stop = start
        self.names: set[str] = set()
        self.has_false = self.has_sequent = self.has_inference = False


def last_proof(text: str, name: str, notes: list[str], needs_end: bool = True) -> str:
    """The text with all else blanked. If no proof is complete, the last stretch is taken.

    One is complete if it has $false or sequents; without `needs_end`, any inference will do.
    """
    stretches = _stretches(text)
    if not stretches:
        return text
    complete = [
        each
        for each in stretches
        if each.has_false or each.has_sequent or (each.has_inference and not needs_end)
    ]
    chosen = (complete or stretches)[-1]
    for begin, stop in ((0, chosen.start), (chosen.stop, len(text))):
        skipped = text[begin:stop]
        if skipped.strip():
            places = stop - len(skipped.lstrip()), begin + len(skipped.rstrip())
            first, last = [text.count("\n", 0, place) + 1 for place in places]
            notes.append(prose.skipped(name, "all but the last proof", first, last))
    indent = chosen.start - text.rfind("\n", 0, chosen.start) - 1
    above = "\n" * text.count("\n", 0, chosen.start) + " " * indent
    return above + text[chosen.start : chosen.stop] + "\n"


def _stretches(text: str) -> list[_Stretch]:
    marked = [block for block in blocks.find(text) if block.has_statements]
    edges = [*[edge for block in marked for edge in (block.start, block.stop)], len(text)]
    found: list[_Stretch] = []
    stretch = None  # the one that may go on
    comments = None  # where those start that lead up to here
    ended = 0  # where the last statement did
    for kind, start, stop, code in _pieces(text):
        if kind == _OTHER:
            stretch = comments = None
            continue
        comments = start if comments is None else comments
        if kind == _STATEMENT:
            # A second proof starts at a marker, or by repeating a name.
            name = "".join(code.partition(",")[0].split())
            is_marked = edges[bisect_left(edges, ended)] <= start
            if not stretch or is_marked or (stretch.has_false and name in stretch.names):
                found.append(stretch := _Stretch(comments))
            unquoted = re.sub(blocks.HIDDEN, "''", code)
            stretch.names.add(name)
            stretch.has_false = stretch.has_false or _is_false(code, unquoted)
            stretch.has_sequent |= "-->" in unquoted
            stretch.has_inference |= "inference" in unquoted
            comments, ended = None, stop
        if stretch:
            stretch.stop = stop
    return found


def _is_false(code: str, unquoted: str) -> bool:
    if "$false" not in code and "$true" not in code:
        return False
    try:
        return bool(refuting(parse(code, "")))
    except InputError:  # a proof with a syntax error is the answer all the same
        return re.search(_FALSE, unquoted) is not None


def _pieces(text: str) -> Iterator[tuple[str, int, int, str]]:
    """The kind of each, where it starts and stops, and a statement's text without comments."""
    last_closing = text.rfind("*/")
    stop = 0
    while piece := _PIECE.search(text, stop):
        kind, stop, code = piece.lastgroup or _OTHER, piece.end(), ""
        if kind == _STATEMENT:
            stop, code = _statement(text, piece, last_closing)
            kind = _STATEMENT if code else _OTHER
        elif piece[0] == "/*" and stop <= last_closing:
            stop = text.index("*/", stop) + 2
        elif piece[0] == "/*":
            kind = _OTHER
        yield kind, piece.start(), stop, code


def _statement(text: str, opener: re.Match[str], last_closing: int) -> tuple[int, str]:
    """Where it stops, and its text without comments; no text, if it is broken off."""
    code, place, last = [opener[0]], opener.end(), ""
    while sign := _IN_STATEMENT.search(text, place):
        if sign["broken"]:
            return sign.start(), ""
        is_code = sign["quoted"] or sign[0] == "."
        between = text[place : sign.start()]
        code += [between, sign[0] if is_code else " "]
        place, last = sign.end(), between.rstrip()[-1:] or last
        if sign[0] == "." and last == ")":
            return place, "".join(code)
        if sign[0] == "/*" and place <= last_closing:
            place = text.index("*/", place) + 2
        last = "" if is_code else last
    return len(text), ""
