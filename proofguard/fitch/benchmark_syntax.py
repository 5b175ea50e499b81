"""How AlienLogic's benchmark finds the answer in a reply, and reads it."""

from __future__ import annotations

import re

from proofguard.fitch.errors import Malformed, check_time
from proofguard.fitch.rules import find_rule
from proofguard.fitch.syntax import Proof, Task, Unprovable, read_line, row_of, unexpected

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.fitch.formula import Formula, Formulas
    from proofguard.fitch.syntax import Citation

    Span = tuple[int, int]
    Row = tuple[int, int, str]  # a line's number in the file, its offset and its text

_FENCE = "```"
_TAGGED = re.compile(r"(?i)```\s*alienlogic_proof[^\S\n]*\n")
_UNTAGGED = re.compile(r"```[^\S\n]*\n")
_CLAIM = re.compile(r"(?im)^[^\S\n]*answer\s*[:：]\s*unprovable[^\S\n]*$")
_HEADER = re.compile(r"\s*(?ai:(premises)|goal):")
_STEP_START = re.compile(r"\s*(\d{1,4000})\.([|\s]*)")  # Python reads no longer number


def find_claim(text: str) -> Unprovable | None:
    found = _CLAIM.search(text)
    return Unprovable(row_of(text, found.start())) if found else None


def find_blocks(text: str) -> list[Span]:
    """The fenced blocks that count as proofs. Even an empty tagged one rules out the untagged."""
    tagged = list(_fenced(_TAGGED, text))
    if tagged:
        return [(start, stop) for start, stop in tagged if text[start:stop].strip()]
    return [
        (start, stop)
        for start, stop in _fenced(_UNTAGGED, text)
        if all(word in text[start:stop].upper() for word in ("PROOF", "END"))
    ]


def _fenced(opener: re.Pattern[str], text: str) -> Iterator[Span]:
    found = opener.search(text)
    while found and (stop := text.find(_FENCE, found.end())) >= 0:
        yield found.end(), stop
        found = opener.search(text, stop + len(_FENCE))


def read_block(text: str, block: Span, formulas: Formulas, deadline: float) -> Proof:
    premises: list[Formula] = []
    goal = None
    steps = []
    parsed: dict[str, Formula] = {}
    for row, offset, line in _body(text, block, deadline):
        check_time(deadline)
        header = _HEADER.match(line)
        if not header:
            head = _STEP_START.match(line)
            steps.append(read_line(row, offset, line, head, formulas, parsed, _read_rule))
        elif header[1]:
            premises = formulas.parse_list(line[header.end() :], offset + header.end())
        else:
            goal = formulas.parse(line[header.end() :], offset + header.end())
    if goal is None:
        raise Malformed("HEADER", block[0], "expected a line that starts with 'goal:'")
    return Proof(Task(premises, goal), steps)


def _body(text: str, block: Span, deadline: float) -> list[Row]:
    """The lines between the first END and the last PROOF before it."""
    offset, stop = block
    row = row_of(text, offset)
    body: list[Row] | None = None
    for line in text[offset:stop].splitlines(keepends=True):
        check_time(deadline)
        word = line.strip().upper()
        if word == "END":
            break
        if word == "PROOF":
            body = []
        elif word and body is not None:
            body.append((row, offset, line.rstrip()))
        row += line.endswith("\n")
        offset += len(line)
    if body is None:
        raise Malformed("NO_ANSWER", block[0], "expected PROOF on a line of its own, before END")
    if offset == stop:
        raise Malformed("NO_END", stop, "expected END on a line of its own")
    return body


def _read_rule(inside: str, offset: int) -> tuple[str, list[Citation]]:
    """Read what stands between a line's square brackets."""
    name, *rest = inside.split(None, 1)
    listed = "".join(rest)
    try:
        cites = [tuple(map(int, item.split("-", 1))) for item in listed.split(",") if item.strip()]
    except ValueError:
        column = len(inside) - len(listed)
        expected = "citations with commas, such as '1, 2' or '3-5'"
        raise unexpected("CITATION", offset, inside, column, expected) from None
    rule = find_rule("IMPL_I" if name.upper() == "IMPLI." else name.upper())
    return rule.name if rule else name, cites
