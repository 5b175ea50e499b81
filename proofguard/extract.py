"""Finds the TPTP statements in what surrounds them: logs, prose and Markdown fences.

Text is skipped only around the statements, never between them, and never if it looks like one.
Line numbers are kept.
"""

from __future__ import annotations

import re

from proover import InputError, Statement, parse

_START = r"(?m)^[ \t]*(?:fof|cnf|tff|thf|tcf|include)[ \t]*\("
_ROLES = "axiom|hypothesis|definition|assumption|lemma|theorem|conjecture|negated_conjecture|plain"
_LIKE_A_STATEMENT = (
    rf"(?i)\b(?:fof|cnf|tff|thf|tcf|include|inference)\(|\b(?:fof|cnf)\s+\([^,()]{{1,80}},"
    rf"|,\s*(?:{_ROLES})\s*,|\)\s*\)\s*\.\s*$|/\*|\*/"
)
_FENCE = r"(?m)^[ \t]*(?:```|~~~).*$"
_PIECE = r"""'(?:[^'\\\n]|\\.)*'?|"(?:[^"\\\n]|\\.)*"?|%.*|\b(?:fof|cnf)\(|[(),]"""


def statements_in(text: str, name: str, notes: list[str], *, quote: bool = True) -> list[Statement]:
    """Parse a file; what had to be skipped is told in `notes`."""
    try:
        return parse(text, name, quote=quote)
    except InputError as error:
        failure = error
    if re.match(r"(?i)\s*<(?:!doctype|html|\?xml|head|body|pre)\b", text):
        raise InputError(f"{name} is an HTML page; save the proof or problem as plain text")
    span = _span(text, name)
    if span is None:
        raise failure
    start, end = span
    before = _skipped_lines(text[:start], 1, name)
    after = _skipped_lines(text[end:], text.count("\n", 0, end) + 1, name)
    kept = _hoist_nested_steps(text[start:end])
    if not before and not after and len(kept) == end - start:
        raise failure
    statements = parse("\n" * text.count("\n", 0, start) + kept, name, quote=quote)
    for lines in filter(None, (before, after)):
        notes.append(f"{name}: skipped text that is not TPTP, on lines {lines[0]} to {lines[-1]}")
    return statements


def _span(text: str, name: str) -> tuple[int, int] | None:
    """From the first statement to the closing fence, the end marker or the last statement's end."""
    starts = [match.start() for match in re.finditer(_START, text)]
    if not starts:
        return None
    if re.search(_FENCE, text[starts[0] : starts[-1]]):
        raise InputError(f"{name} has formulas in several code fences; keep one proof in one fence")
    tail = text[starts[-1] :]
    closing = re.search(rf"{_FENCE}|^[%# \t]*SZS output end", tail)
    if closing:
        return starts[0], starts[-1] + closing.start()
    closing = re.search(r"(?m)\)[ \t]*\.[ \t]*(?:%.*)?$", tail)
    return starts[0], starts[-1] + closing.end() if closing else len(text)


def _skipped_lines(text: str, first: int, name: str) -> list[int]:
    skipped = []
    for number, line in enumerate(_without_block_comments(text).split("\n"), first):
        if line.strip() and not line.lstrip().startswith(("%", "#")):
            if re.search(_LIKE_A_STATEMENT, line):
                raise InputError(
                    f"{name}:{number}:1: syntax error: expected fof, cnf or include; "
                    "this line looks like part of a formula, so it is not skipped"
                )
            skipped.append(number)
    return skipped


def _without_block_comments(text: str) -> str:
    def blank(comment: re.Match[str]) -> str:
        return "\n" * comment[0].count("\n") if comment[1] else comment[0]

    return re.sub(r"(?m)^[ \t]*/\*[\s\S]*?(?:(\*/)|\Z)", blank, text)


def _hoist_nested_steps(text: str) -> str:
    """PyRes prints a whole step, with its full stop, where it should cite it. Move it out."""
    if "/*" in text or not re.search(r"\)\.\s*[\],]", text):
        return text
    pieces: list[str] = []
    hoisted: dict[str, None] = {}
    opened: list[list[int]] = []  # for each open bracket: where it starts, and its first comma
    copied = 0
    for match in re.finditer(_PIECE, text):
        token = match[0]
        if token in ("(", "fof(", "cnf("):
            opened.append([match.start()])
        elif token == "," and opened and len(opened[-1]) == 1:
            opened[-1].append(match.start())
        elif token == ")" and opened:
            start, *comma = opened.pop()
            is_step = text[match.end() : match.end() + 1] == "." and text[start] != "("
            if opened and is_step and comma and start >= copied:
                step = text[start : match.end() + 1]
                pieces += (text[copied:start], text[start + 4 : comma[0]], "\n" * step.count("\n"))
                hoisted[step] = None
                copied = match.end() + 1
    moved = [f"\n{step}" for step in hoisted if f"\n{step}" not in text]
    return "".join([*pieces, text[copied:], *moved])
