"""The text of tasks and proofs: finding the answer in a model's prose, reading and writing it."""

from __future__ import annotations

import re

from proofguard.fitch.errors import NO_DEADLINE, Malformed, Unreadable, check_time, quoted
from proofguard.fitch.recognise import PROOF_ALONE, PROOF_WITH_HEADER, UNPROVABLE
from proofguard.fitch.rules import find_rule
from proofguard.result.outcome import ANSWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from proofguard.fitch.formula import Formula, Formulas

    Citation = tuple[int, ...]  # a line, or the two ends of a range

_END = re.compile(r"(?m)^[ \t#*_`]*(?:END(?![^\W_])|(?i:end)[ \t*_`.]*$)")
_FENCE = re.compile(r"\s*(?:`{3,}|~{3,})[A-Za-z]*\s*")
_HEADER = re.compile(r"(?ai)\s*(premises|goal)[ \t]*:")
_STEP_START = re.compile(r"\s*([0-9]{1,18})\.([|\s]*)")
_RULE_NAME = re.compile(r"\s*([^\s,]+)\s*")
_RANGE = r"[0-9]{1,18}(?:\s*[-\u2013]\s*[0-9]{1,18})?"
_CITATIONS = re.compile(rf"{_RANGE}(?:(?:\s*,\s*|\s+){_RANGE}){{0,99}}\s*")
_CITATION = re.compile(r"([0-9]+)(?:\s*[-\u2013]\s*([0-9]+))?")

_KEEP_ONE = "keep the one that is meant, or use --answer last"

_MARGIN = 200  # characters looked at on each side of a claim, so that a long line stays linear
# What may stand around a claim on its line, once the markup is gone.
_MARKUP = r"[#*_`]|^.*</think>|</?\w+>|^\s*(?:[>-]\s*)+"
_SENTENCE_START = (
    r"(?i)(?:^|(?<!\.\w)[.!?]|。)\s*"
    r"(?:(?:so|thus|hence|therefore|conclusion)\b[,:]?\s*)?(?:my\s*)?(?:final\s*)?(?:answer:)?$"
)
_SENTENCE_END = r"(?i)$|[.!](?:\s|$)|。|[-,(\u2013\u2014\s]*(?:because|since)\b"


class Task:
    """Premises and a goal: those of a task file, or those that a proof declares."""

    def __init__(self, premises: list[Formula], goal: Formula) -> None:
        self.premises = premises
        self.goal = goal


class WrittenLine:
    """A proof line as written, not yet checked."""

    __slots__ = ("cites", "depth", "formula", "number", "row", "rule", "rule_at", "written")

    def __init__(
        self,
        number: int,
        depth: int,
        formula: Formula,
        rule: str,
        cites: list[Citation],
        row: int = 0,
        written: str = "",
        rule_at: int = 0,
    ) -> None:
        self.number = number
        self.depth = depth
        self.formula = formula
        self.rule = rule  # the standard name, if it has one
        self.cites = cites
        self.row = row  # the line of the file
        self.written = written  # the formula's text
        self.rule_at = rule_at  # the offset in the file that follows its `[`

    @property
    def cited(self) -> tuple[int, ...]:
        return tuple([cite[0] for cite in self.cites if len(cite) == 1])

    @property
    def boxes(self) -> tuple[Citation, ...]:
        return tuple([cite for cite in self.cites if len(cite) == 2])


class Proof:
    def __init__(self, declared: Task, steps: list[WrittenLine]) -> None:
        self.declared = declared
        self.steps = steps


class Unprovable:
    """The answer that the task has no proof."""

    def __init__(self, row: int) -> None:
        self.row = row


def row_and_column(text: str, offset: int) -> tuple[int, int]:
    return row_of(text, offset), offset - text.rfind("\n", 0, offset)


def position(text: str, offset: int) -> str:
    return "line {}, column {}".format(*row_and_column(text, offset))


def read_task(text: str, formulas: Formulas, deadline: float = NO_DEADLINE) -> Task:
    rows = _rows(text, 0, len(text), deadline)
    task = _read_header(rows, formulas, len(text))
    for _, offset, line in rows:
        raise unexpected("LINE", offset, line, 0, "nothing after the premises: and goal: lines")
    return task


def read_answer(
    text: str, formulas: Formulas, deadline: float = NO_DEADLINE, last: bool = False
) -> Proof | Unprovable:
    """The one answer in the text, or the `last`. With several, picking one would be a guess."""
    starts = _proof_starts(text, deadline)
    claims = _claims(text, bool(starts), deadline)
    if last:
        chosen = _last_answer(text, starts, claims, deadline)
        starts = [start for start in starts if start == chosen]
        claims = [place for place in claims if place == chosen]
    claim = claims[0] if claims else None
    if starts and claim is not None:
        raise Unreadable(
            "more than one answer",
            f"a proof at line {row_of(text, starts[0])} and UNPROVABLE at line "
            f"{row_of(text, claim)}; {_KEEP_ONE}",
            ANSWER,
        )
    if claim is not None:
        return Unprovable(row_of(text, claim))
    if not starts:
        bare = re.search(PROOF_ALONE, text)
        if not bare:
            raise Malformed(
                "NO_ANSWER", 0, "expected PROOF ... END, or ANSWER: UNPROVABLE on a line of its own"
            )
        starts = [bare.end()]
    first = _words_of_proof(text, starts[0]) if len(starts) > 1 else ""
    for start in starts[1:]:
        check_time(deadline)
        if _words_of_proof(text, start) != first:
            raise Unreadable(
                "more than one answer",
                f"different proofs at lines {row_of(text, starts[0])} and {row_of(text, start)}; "
                f"{_KEEP_ONE}",
                ANSWER,
            )
    return _read_proof(text, starts[0], formulas, deadline)


def write_proof(proof: Proof, deadline: float = NO_DEADLINE) -> str:
    known: dict[Formula, str] = {}
    premises = ", ".join(map(str, proof.declared.premises))
    lines = ["PROOF", f"premises: {premises}".rstrip(), f"goal: {proof.declared.goal}"]
    for step in proof.steps:
        check_time(deadline)
        formula = known[step.formula] = step.formula.text(known)
        lines.append(f"{step.number}. {'| ' * step.depth}{formula} [{write_citation(step)}]")
    return "\n".join([*lines, "END"])


def write_citation(step: WrittenLine) -> str:
    cites = ", ".join(["-".join(map(str, cite)) for cite in step.cites])
    return f"{step.rule} {cites}" if cites else step.rule


def row_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _proof_starts(text: str, deadline: float) -> list[int]:
    """Where the header of each proof begins."""
    starts = [found.end() for found in re.finditer(PROOF_WITH_HEADER, text)]
    if len(starts) < 2:
        return starts
    # Prose may restate the task under the heading "Proof". That has neither steps nor an END.
    step = re.compile(r"(?m)^[ \t]*[0-9]+\..*\][ \t]*$")
    attempts = []
    for start, end in zip(starts, [*starts[1:], len(text)]):
        check_time(deadline)
        if step.search(text, start, end) or _END.search(text, start, end):
            attempts.append(start)
    return attempts or starts[:1]


def _words_of_proof(text: str, start: int) -> str:
    end = _END.search(text, start)
    return re.sub(r"\s+", " ", text[start : end.start() if end else len(text)]).strip()


def _last_answer(text: str, starts: list[int], claims: list[int], deadline: float) -> int | None:
    """Where the last claim or complete proof begins; failing that, the last proof."""
    for start, end in zip(starts[::-1], [len(text), *starts[:0:-1]]):
        check_time(deadline)
        if _END.search(text, start, end):
            return max([start, *claims])
    return max(claims or starts, default=None)


def _claims(text: str, beside_proof: bool, deadline: float) -> list[int]:
    """Where UNPROVABLE is given as the answer, rather than mentioned.

    It must be a sentence of its own, and a line of its own to rival a proof.
    """
    places = []
    for found in re.finditer(UNPROVABLE, text):
        check_time(deadline)
        before = text[max(found.start() - _MARGIN, 0) : found.start()].rpartition("\n")[2]
        after = text[found.end() : found.end() + _MARGIN].partition("\n")[0]
        # What lies beyond the margin may be the rest of the sentence.
        before, after = (
            "…" * (len(before) == _MARGIN) + before,
            after + "…" * (len(after) == _MARGIN),
        )
        before, after = re.sub(_MARKUP, "", before).strip(), re.sub(_MARKUP, "", after).strip()
        if beside_proof:
            is_claim = before.lower() in ("", "final") and not after.strip(".! ")
        else:
            is_claim = bool(re.search(_SENTENCE_START, before) and re.match(_SENTENCE_END, after))
        if is_claim:
            places.append(found.start())
    return places


def _rows(text: str, start: int, end: int, deadline: float) -> Iterator[tuple[int, int, str]]:
    """The line number, offset and text of each line that is neither blank nor a code fence."""
    row = row_of(text, start)
    while start < end:
        check_time(deadline)
        stop = text.find("\n", start, end)
        line = text[start : stop if stop >= 0 else end]
        if line and not line.isspace() and not _FENCE.fullmatch(line):
            yield row, start, line
        row += 1
        start += len(line) + 1


def unexpected(id: str, offset: int, line: str, column: int, expected: str) -> Malformed:
    rest = line[column:].lstrip()
    found = quoted(rest.rstrip()) if rest else "the end of the line"
    return Malformed(id, offset + len(line) - len(rest), f"expected {expected}, found {found}")


def _read_header(rows: Iterator[tuple[int, int, str]], formulas: Formulas, end: int) -> Task:
    missing = ["premises", "goal"]
    read: dict[str, list[Formula]] = {}
    for _, offset, line in rows:
        header = _HEADER.match(line)
        if not header or header[1].lower() not in missing:
            raise unexpected("HEADER", offset, line, 0, f"'{missing[0]}:'")
        key, rest = header[1].lower(), line[header.end() :]
        offset += header.end()
        is_goal = key == "goal"
        read[key] = [formulas.parse(rest, offset)] if is_goal else formulas.parse_list(rest, offset)
        missing.remove(key)
        if not missing:
            return Task(read["premises"], read["goal"][0])
    raise Malformed("HEADER", end, f"expected '{missing[0]}:'")


def _read_proof(text: str, start: int, formulas: Formulas, deadline: float) -> Proof:
    end = _END.search(text, start)
    stop = end.start() if end else len(text)
    rows = _rows(text, start, stop, deadline)
    declared = _read_header(rows, formulas, stop)
    parsed: dict[str, Formula] = {}  # proofs repeat their formulas
    steps = []
    for row, offset, line in rows:
        head = _STEP_START.match(line)
        steps.append(read_line(row, offset, line, head, formulas, parsed, _read_rule))
    if not end:
        raise Malformed("NO_END", len(text), "expected END; the answer may have been cut short")
    return Proof(declared, steps)


def read_line(
    row: int,
    offset: int,
    line: str,
    head: re.Match[str] | None,
    formulas: Formulas,
    parsed: dict[str, Formula],
    read_rule: Callable[[str, int], tuple[str, list[Citation]]],
) -> WrittenLine:
    """`head` has the number and the bars. `read_rule` reads what is in the square brackets."""
    if not head:
        raise unexpected("LINE", offset, line, 0, "END or a line such as '1. p [premise]'")
    before, bracket, after = line.partition("[")
    if not bracket:
        raise unexpected("LINE", offset, line, len(line), "a rule in square brackets")
    written = before[head.end() :].rstrip()
    formula = parsed.get(written)
    if formula is None:
        formula = parsed[written] = formulas.parse(written, offset + head.end())
    offset += len(before) + 1
    inside, bracket, rest = after.partition("]")
    if not bracket:
        raise unexpected("LINE", offset, after, len(after), "']'")
    if rest and not rest.isspace():
        raise unexpected("LINE", offset, after, len(inside) + 1, "nothing after ']'")
    if not inside or inside.isspace():
        raise unexpected("LINE", offset, after, 0, "the name of a rule")
    rule, cites = read_rule(inside, offset)
    return WrittenLine(int(head[1]), head[2].count("|"), formula, rule, cites, row, written, offset)


def _read_rule(inside: str, offset: int) -> tuple[str, list[Citation]]:
    name = _RULE_NAME.match(inside)
    if not name:
        raise unexpected("LINE", offset, inside, 0, "the name of a rule")
    rule = find_rule(name[1])
    if name.end() == len(inside) or _CITATIONS.fullmatch(inside, name.end()):
        pairs = _CITATION.findall(inside, name.end())
        cites: list[Citation] = [(int(a), int(b)) if b else (int(a),) for a, b in pairs]
        return rule.name if rule else name[1], cites
    if rule is None:
        return inside.strip(), []  # such as "modus tollens 1, 2": the rule is the real fault
    raise unexpected("CITATION", offset, inside, name.end(), "citations such as '1, 2' or '3-5'")
