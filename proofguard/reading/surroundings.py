"""Finds the statements of a proof or a model among logs, prose and Markdown fences.

Text is skipped only before the first statement and after the last, and never if it looks like a
piece of one. Lines and columns are kept. This is too lenient for a problem; see `prose`.
"""

from __future__ import annotations

import re

from proofguard.reading import mistakes, prose
from proofguard.reading.blocks import LANGUAGES, without_block_comments
from proover import InputError

_LANGUAGES = (*LANGUAGES, "include")
_KEYWORD = f"(?:{'|'.join(_LANGUAGES)})"
_START = rf"(?m)^[ \t]*{_KEYWORD}[ \t]*\("
_ROLES = (
    "axiom|hypothesis|definition|assumption|lemma|theorem|corollary|conjecture|question"
    "|negated_conjecture|plain|type|interpretation|fi_[a-z]+"
)
# Over lower-case text. Each starts with a fixed character, which makes a long log quick to search.
_LIKE_A_STATEMENT = (
    *[rf"{word}(?:\(|\s+\(\s*(?:'|[^\s,()]{{1,80}}\s*,))" for word in _LANGUAGES],
    r"inference\(",
    r"introduced\(",
    rf",\s*(?:{_ROLES})\s*,",
    # Only after a name, as prose has ", type-checked," too.
    rf"\(\s*(?:'[^'\n]*'|[^\s,()]+)\s*,\s*(?:{_ROLES})-\w+\s*[,(]",
    r"\$false\s*[,)]",
    r"\*/",
    r"\x00",
)
# A keyword that is misspelt, or has a comment before its bracket.
_ODD_KEYWORD = (
    rf"(?m)\n[ \t]*(?:{_KEYWORD}[ \t]*%"
    r"""|\w+[ \t]*\((?:\s*[\w']+\s*,\s*\w+\s*,|'.*\)\.[ \t]*$))"""
)
# Inline code, or a whole line with an ellipsis or four plain words in a row, as no statement has.
_MENTION = (
    r"(?m)^(?!.*(?:/\*|\*/))(?=[^'\n]*?(?:\.\.\.|\u2026|\b[A-Za-z]+(?: [A-Za-z]+){3})).*"
    r"|(?<!`)``?[^`\n]+`"
)


def strip(text: str, name: str, notes: list[str]) -> str:
    """The text from the first statement to the last. Each skipped stretch gets a note."""
    visible = re.sub(
        r"(?m)^[ \t]*[%#].*", lambda line: " " * len(line[0]), without_block_comments(text)
    )
    visible = _without_mentions(visible)
    starts = [match.start() for match in re.finditer(_START, visible)]
    if not starts:
        return text
    start, last = starts[0], starts[-1]
    mistakes.require_one_fence(visible[start:last], name)
    # The last statement ends at its full stop. If it lacks one, the parser is to say so.
    closing = re.compile(rf"{mistakes.FENCE}|(\)\s*\.[ \t]*(?:$|%.*|/\*.*))").search(visible, last)
    end = len(text) if not closing else closing.end() if closing[1] else closing.start()
    for begin, stop in ((0, start), (end, len(text))):
        skipped = visible[begin:stop]
        if skipped.strip():
            _require_no_statement(visible, begin, stop, name)
            first = _line(text, stop - len(skipped.lstrip()))
            final = _line(text, begin + len(skipped.rstrip()))
            notes.append(prose.skipped(name, "text that is not TPTP", first, final))
    bracket = visible.index("(", start)  # a comment may end on the first statement's line
    return "\n" * text.count("\n", 0, start) + visible[start:bracket] + text[bracket:end]


def _without_mentions(text: str) -> str:
    """Masks what the prose quotes, outside the one fence that has statements."""
    fences = [found.start() for found in re.finditer(mistakes.FENCE, text)]
    spans = zip(fences[::2], fences[1::2])
    filled = [span for span in spans if re.compile(_START).search(text, *span)]
    if len(filled) != 1:
        return text
    start, stop = filled[0]
    before, after = (
        re.sub(_MENTION, lambda found: "x" * len(found[0]), part)
        for part in (text[:start], text[stop:])
    )
    return before + text[start:stop] + after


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
    found.append(re.search(_ODD_KEYWORD, "\n" + skipped))
    places = [match.start() for match in found if match]
    for ending in re.finditer(r"(?m)\)\.[ \t]*$", skipped):
        line = skipped[skipped.rfind("\n", 0, ending.start()) + 1 : ending.end()]
        if line.count(")") > line.count("("):  # the tail of a statement
            places.append(ending.start())
            break
    return begin + min(places) if places else None
