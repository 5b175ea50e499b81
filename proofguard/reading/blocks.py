"""Finds the stretches of a prover's output that stand between SZS output markers."""

from __future__ import annotations

import re
from itertools import accumulate

from proover import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

REFUTATION, MODEL, SATURATION, OTHER = "refutation", "model", "saturation", "other"
LANGUAGES = ("fof", "cnf", "tff", "tcf", "thf", "tpi")
STATEMENT = rf"(?m)^[ \t]*(?:{'|'.join(LANGUAGES)})[ \t]*\("
# Wherever it starts, however it is spaced; a misspelt keyword leaves a step's source, or its shape.
_ANY_STATEMENT = (
    rf"(?m)\b(?:{'|'.join(LANGUAGES)}|inference|introduced)\s*\((?!\))"
    r"|^[ \t]*\w+[ \t]*\(\s*(?:\w+|'[^'\n]*')\s*,\s*[a-z][\w-]*\s*,"
)
_OPENERS = tuple(f"{language}(" for language in LANGUAGES)
_BEFORE_MARKER = " \t%#0123456789./()"  # comment signs, timestamps and process numbers
_COMMENT = r"(?m)^[ \t]*/\*[\s\S]*?(?:(?P<closed>\*/)|\Z)"
_LONGEST_MARKER = 200
# Quoted words and comments. One that is not closed matches too, so no text is scanned twice.
HIDDEN = (
    r"""'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?"""
    r"|%.*|(?m:^)[ \t]*#(?!\s*\[).*|/\*[\s\S]*?(?:\*/|\Z)"
)


class Block:
    """From the line after a start marker to its end marker, the next marker or the text's end."""

    def __init__(self, text: str, label: str, start: int, stop: int, is_closed: bool) -> None:
        self.start, self.stop, self.is_closed = start, stop, is_closed
        self.label = label
        self.has_statements = has_statement(text, start, stop)
        self.kind = OTHER
        if label.endswith(("proof", "refutation")) or label in ("", "for"):
            self.kind = REFUTATION
        elif label.endswith(("model", "interpretation")):
            self.kind = MODEL
        elif label == "saturation":
            self.kind = SATURATION


def has_statement(text: str, start: int, stop: int) -> bool:
    if text.startswith(_OPENERS, start, stop):  # as a rule, and then no pattern is compiled
        return True
    return re.compile(STATEMENT).search(text, start, stop) is not None


def find(text: str) -> list[Block]:
    found = as_marked(text)
    proofs = [each for each in found if each.kind == REFUTATION and each.has_statements]
    if proofs and not proofs[-1].is_closed:  # a start too many has taken its end marker
        proofs[-1].stop = len(text)
        del found[found.index(proofs[-1]) + 1 :]
    return found


def as_marked(text: str) -> list[Block]:
    """A proof without its end marker stops at the next start, as a draft does."""
    markers = list(_markers(text))
    if markers and text.find("*/", markers[0][0]) >= 0:  # they may be inside a comment
        text = re.sub(HIDDEN, _blank_if_block_comment, text)
        markers = list(_markers(text))
    stops = [begin for begin, _, _ in markers[1:]] + [len(text)]
    ends = _own_ends([label for _, _, label in markers])
    filled = [0]  # how many stretches before each marker have statements
    if any(end > place + 1 for place, end in ends.items()):
        stretches = zip([start for _, start, _ in markers], stops)
        codes = (re.sub(HIDDEN, _blank_if_comment, text[start:stop]) for start, stop in stretches)
        filled += accumulate(bool(re.search(_ANY_STATEMENT, code)) for code in codes)
    found, end = [], 0
    for place, (_, start, label) in enumerate(markers):
        if label is not None and place >= end:
            end = ends.get(place, place + 1)
            # A marker in the middle of a proof must not cut off its other steps.
            if end > place + 1 and filled[end] - filled[place] < 2:
                end = place + 1
            is_closed = end < len(markers) and markers[end][2] is None
            found.append(Block(text, label, start, stops[end - 1], is_closed))
    return found


def _own_ends(labels: list[str | None]) -> dict[int, int]:
    """Pairs the markers as brackets. An end too many prolongs the block that was closed last."""
    ends: dict[int, int] = {}
    opened: list[int] = []
    closed = None
    for place, label in enumerate(labels):
        if label is not None:
            opened.append(place)
        elif (closed := opened.pop() if opened else closed) is not None:
            ends[closed] = place
    return ends


def _blank_if_block_comment(hidden: re.Match[str]) -> str:
    is_closed_comment = hidden[0].startswith("/*") and hidden[0].endswith("*/")
    return blank(hidden[0]) if is_closed_comment else hidden[0]


def _blank_if_comment(hidden: re.Match[str]) -> str:
    """One that is never closed, as in Problems/*.p, must hide no step."""
    return " " if hidden[0].lstrip()[0] in "%#" else _blank_if_block_comment(hidden)


def _ends_a_statement(code: str) -> bool:
    """Whether a line starts with the end of one, and not with an open quotation or comment."""
    return code.endswith(").") and re.sub(HIDDEN, "", code + "\0").endswith(").\0")


def _markers(text: str) -> Iterator[tuple[int, int, str | None]]:
    """Where each begins, where the next line does, and its label; an end marker has None."""
    after = 0
    while (place := text.find("SZS", after)) >= 0:
        begin = text.rfind("\n", 0, place) + 1
        after = text.find("\n", place) + 1 or len(text)
        code = text[begin:place].rstrip(" \t%#")
        if _ends_a_statement(code):
            begin += len(code)  # it shares the line of a statement
        elif code.strip(_BEFORE_MARKER):
            continue
        words = text[place + 3 : min(after, place + _LONGEST_MARKER)].lower().split()
        verb, label, *_ = [word.strip(".:") for word in words if word not in ("output", ":")] + [
            ""
        ] * 2
        if verb in ("start", "begin", "end"):
            yield begin, after, None if verb == "end" else label


def answer(blocks: list[Block]) -> Block | None:
    """The block that holds the prover's answer. One without statements is part of some log."""
    for kind in (REFUTATION, MODEL, SATURATION, OTHER):
        for block in blocks:
            if block.kind == kind and block.has_statements:
                return block
    return None


def sole_answer(blocks: list[Block], name: str) -> Block | None:
    block = answer(blocks)
    if block and sum(each.kind == block.kind and each.has_statements for each in blocks) > 1:
        raise several("model" if block.kind == MODEL else "proof", name)
    return block


def several(what: str, name: str) -> InputError:
    return InputError(f"{name} holds more than one {what}; put each in a file of its own")


def is_all_comments(text: str) -> bool:
    return all(line.lstrip()[:1] in "%#" for line in text.split("\n"))


def without_comments(text: str) -> str:
    return re.sub(HIDDEN, lambda found: found[0] if found[0][0] in "'\"" else " ", text)


def without_block_comments(text: str) -> str:
    """Blanks each closed comment that starts a line. Every place in the text is kept."""
    return re.sub(_COMMENT, lambda found: blank(found[0]) if found["closed"] else found[0], text)


def blank(text: str) -> str:
    return "\n".join([" " * len(line) for line in text.split("\n")])
