"""Finds the TPTP statements in what surrounds them: logs, prose and Markdown fences.

Text is skipped only before the first statement and after the last, and never if it looks like a
piece of one. Lines and columns are kept.
"""

from __future__ import annotations

import re

from proover import InputError

_LANGUAGES = ("fof", "cnf", "tff", "thf", "tcf", "tpi", "include")
_KEYWORD = f"(?:{'|'.join(_LANGUAGES)})"
_START = rf"(?m)^[ \t]*{_KEYWORD}[ \t]*\("
_BLOCK_COMMENT = r"^[ \t]*/\*[\s\S]*?(?:(?P<closed>\*/)|\Z)"
_FENCE = r"(?m)^[ \t]*(?:```|~~~)"
_ROLES = (
    "axiom|hypothesis|definition|assumption|lemma|theorem|corollary|conjecture|question"
    "|negated_conjecture|plain"
)
# Over lower-case text. Each starts with a fixed character, which makes a long log quick to search.
_LIKE_A_STATEMENT = (
    *[rf"{word}(?:\(|\s+\(\s*(?:'|[^\s,()]{{1,80}}\s*,))" for word in _LANGUAGES],
    r"inference\(",
    r"introduced\(",
    rf",\s*(?:{_ROLES})\s*,",
    r"\$false\s*[,)]",
    r"\*/",
    r"\x00",
)
_MISSPELT_KEYWORD = r"""(?m)\n[ \t]*\w+[ \t]*\((?:\s*[\w']+\s*,\s*\w+\s*,|'.*\)\.[ \t]*$)"""


def has_statement(text: str) -> bool:
    return re.search(_START, text) is not None


def strip(text: str, name: str, notes: list[str]) -> str:
    """The text from the first statement to the last. Each skipped stretch gets a note."""
    visible = re.sub(rf"(?m)^[ \t]*[%#].*|{_BLOCK_COMMENT}", _blank_if_closed, text)
    starts = [match.start() for match in re.finditer(_START, visible)]
    if not starts:
        return text
    start, last = starts[0], starts[-1]
    if re.compile(_FENCE).search(visible, start, last):
        raise InputError(f"{name} has formulas in several code fences; keep one proof in one fence")
    # The last statement ends at its full stop. If it lacks one, the parser is to say so.
    closing = re.compile(rf"{_FENCE}|(\)\s*\.[ \t]*(?:$|%.*|/\*.*))").search(visible, last)
    end = len(text) if not closing else closing.end() if closing[1] else closing.start()
    for begin, stop in ((0, start), (end, len(text))):
        skipped = visible[begin:stop]
        if skipped.strip():
            _require_no_statement(visible, begin, stop, name)
            first = _line(text, stop - len(skipped.lstrip()))
            final = _line(text, begin + len(skipped.rstrip()))
            lines = f"line {first}" if first == final else f"lines {first} to {final}"
            notes.append(f"{name}: skipped text that is not TPTP, on {lines}")
    bracket = visible.index("(", start)  # a comment may end on the first statement's line
    return "\n" * text.count("\n", 0, start) + visible[start:bracket] + text[bracket:end]


def _blank_if_closed(comment: re.Match[str]) -> str:
    if comment[0].lstrip().startswith("/*") and not comment["closed"]:
        return comment[0]
    return "\n".join([" " * len(line) for line in comment[0].split("\n")])


def _line(text: str, place: int) -> int:
    return text.count("\n", 0, place) + 1


def _require_no_statement(text: str, begin: int, stop: int, name: str) -> None:
    place = _suspicious_place(text, begin, stop)
    if place is not None:
        line = text[text.rfind("\n", 0, place) + 1 : stop].partition("\n")[0]
        column = len(line) - len(line.lstrip()) + 1
        raise InputError(
            f"{name}:{_line(text, place)}:{column}: syntax error: expected fof, cnf or include; "
            "this line looks like part of a formula, so it is not skipped"
        )
    rest = text[begin:].rstrip() if stop == len(text) else ""
    ending = rest.rpartition("\n")[2].strip()
    if ending and any(keyword.startswith(ending) for keyword in _LANGUAGES):
        raise InputError(
            f"{name} seems truncated: it ends in the middle of a statement, "
            f"on line {_line(text, begin + len(rest))}; get the whole file"
        )


def _suspicious_place(text: str, begin: int, stop: int) -> int | None:
    skipped = text[begin:stop].encode("ascii", "replace").lower().decode()  # of the same length
    # A comment that opens here may hide statements. A wildcard, as in Problems/*.p, opens none.
    opening = r"/\*" if "*/" in text else r"/\*(?<![\w.]/\*)"
    found = [re.search(pattern, skipped) for pattern in (*_LIKE_A_STATEMENT, opening)]
    found.append(re.search(_MISSPELT_KEYWORD, "\n" + skipped))
    places = [match.start() for match in found if match]
    for ending in re.finditer(r"(?m)\)\.[ \t]*$", skipped):
        line = skipped[skipped.rfind("\n", 0, ending.start()) + 1 : ending.end()]
        if line.count(")") > line.count("("):  # the tail of a statement
            places.append(ending.start())
            break
    return begin + min(places) if places else None
