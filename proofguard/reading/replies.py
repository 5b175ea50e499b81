"""Picks the last complete proof out of a reply that may hold drafts too."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right

from proofguard.reading import blocks, prose
from proofguard.reading.layouts import origin_of
from proofguard.reading.mentions import KEYWORD, NAMED, Mention, cites_skipped, mentions_in
from proofguard.reading.mistakes import refuting
from proover import InputError, parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_STATEMENT, _COMMENT, _STRAY, _OTHER = "statement", "comment", "stray", "other"
_TAG = r"</?(?:think|thinking|answer)>"
_OPENER = rf"(?:{KEYWORD}\s*(?=[(%]|/\*)|include\s*(?=\(\s*'))"
_LINE_COMMENT = r"%.*|#(?!\s*\[).*"
# In prose, an apostrophe opens no quotation and a per cent sign no comment.
_PIECE = re.compile(
    rf"(?P<{_STATEMENT}>{_OPENER})|(?P<{_COMMENT}>{_LINE_COMMENT}|/\*)|{_TAG}"
    rf"|(?P<{_STRAY}>[.,;)\]][.,;)\] \t]*(?=$|%|/\*|{_OPENER}))|\S.*?(?={_TAG}|$)",
    re.MULTILINE,
)
_IN_STATEMENT = re.compile(
    r"""(?P<quoted>'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?)"""
    rf"|%.*|^[ \t]*#(?!\s*\[).*|/\*|\.|(?P<broken>{_TAG}|^[ \t]*(?:```|{_OPENER}))",
    re.MULTILINE,
)
_FALSE = r"\w\s*,[\s(]*(?:\$false|~[\s(]*\$true)[\s)]*[,)]"
_INSTANCE = r"\[\s*(?:file|theory)\s*\([^()]*\)\s*\]\s*\)\s*\)\s*\.$"
_DERIVED = r"\b(?:inference|introduced)\s*\(|,\s*plain\s*,"


class _Step:
    """A statement, which need not parse."""

    def __init__(self, start: int, stop: int, code: str) -> None:
        self.start, self.stop, self.code = start, stop, code
        named = re.match(NAMED, code)
        self.name = named[1].strip("'") if named else code
        declaration = re.match(rf"{NAMED}\s*type\s*,[\s(]*([^:]*)", code)
        self.is_declaration = declaration is not None
        if declaration:  # their names need not differ
            self.name = f"{declaration[2].strip()}: type"

    def signs(self) -> str:
        return "".join(self.code.split())

    def parents(self) -> list[str]:
        try:
            names = parse(self.code, "", typed="-->" not in self.code)[0].parents
        except InputError:  # any word of its source may be one
            names = tuple(re.findall(r"\w+|'[^']*'", self.code.partition("inference")[2]))
        return [name.strip("'") for name in names]


class _Stretch:
    """Statements that only comments separate, with the comments around them."""

    def __init__(self, start: int, section: int) -> None:
        self.start = self.stop = start
        self.section = section  # each marker and tag starts another
        self.steps: list[_Step] = []
        self.names: set[str] = set()
        self.has_false = self.has_sequent = self.has_inference = False
        self.lists_instances = True
        self.is_listed = False  # by its marker

    def signs(self) -> set[str]:
        return {step.signs() for step in self.steps}


def last_proof(
    text: str, name: str, notes: list[str], needs_end: bool = True
) -> tuple[str, list[Mention]]:
    """The text with all else blanked, and the mentions that it cites, for `require_quoted`.

    A proof is complete if it has $false, sequents or instances; without `needs_end`, any inference
    will do. If none is, the last stretch is taken.
    """
    stretches, mentions = _stretches(text)
    if not stretches:
        return text, []
    chosen = _last_complete(stretches, needs_end, text, name)
    spans = [(chosen.start, chosen.stop)]
    lacking: set[str] = set()
    if stretches[1:] or mentions:
        spans, lacking = _spans(stretches, chosen, text, name)
    return _only(spans, text, name, notes), [each for each in mentions if each.name in lacking]


def _last_complete(stretches: list[_Stretch], needs_end: bool, text: str, name: str) -> _Stretch:
    complete = [
        each
        for each in stretches
        if each.has_false or each.has_sequent or (each.has_inference and not needs_end)
    ]
    proof = (complete or stretches)[-1]
    later = stretches[stretches.index(proof) + 1 :] if complete else stretches
    lists = [each for each in later if each.lists_instances]
    if lists and complete:  # a step that the proof cites, or that is quoted from it, is no list
        cited, own = _cited_below(proof, _runs(stretches, proof)[1]), proof.signs()
        lists = [
            each
            for each in lists
            if each.is_listed
            or any(s.name not in cited and s.signs() not in own for s in each.steps)
        ]
    chosen = (lists or [proof])[-1]
    if _may_be_quoted(chosen, stretches[: stretches.index(chosen)]):
        line = text.count("\n", 0, chosen.steps[0].start) + 1
        raise InputError(
            f"{name}: the instance on line {line} may be the whole answer, or quoted from the "
            "list above; put the answer last, between ListOfCNF markers"
        )
    return chosen


def _may_be_quoted(last: _Stretch, above: list[_Stretch]) -> bool:
    if len(last.steps) > 1 or last.is_listed or not last.lists_instances:
        return False
    own = last.signs()
    return any(each.lists_instances and own < each.signs() for each in above)


def _cited_below(proof: _Stretch, run: list[_Stretch]) -> set[str]:
    """The names that the proof lacks and cites, itself or through the pieces that it joins."""
    places = {step.name: n for n, each in reversed([*enumerate(run)]) for step in each.steps}
    cited, waiting, joined = set(proof.names), list(proof.steps), 0
    while waiting:
        new = set(waiting.pop().parents()) - cited
        cited |= new
        reach = max([joined, *[places[each] + 1 for each in new if each in places]])
        waiting += [step for each in run[joined:reach] for step in each.steps]
        joined = reach
    return cited - proof.names


def _only(spans: list[tuple[int, int]], text: str, name: str, notes: list[str]) -> str:
    """Lines and columns are kept. Each skipped stretch gets a note."""
    kept, begin, line = [], 0, 1
    for start, stop in (*spans, (len(text), len(text))):
        start = max(start, begin)  # two stretches may share comments
        skipped = text[begin:start]
        if skipped.strip():
            places = start - len(skipped.lstrip()), begin + len(skipped.rstrip())
            first, last = [line + text.count("\n", begin, place) for place in places]
            notes.append(prose.skipped(name, "all but the last proof", first, last))
        if start < stop:
            indent = len(skipped.rpartition("\n")[2])
            kept += ["\n" * skipped.count("\n"), " " * indent, text[start:stop]]
        line += text.count("\n", begin, stop)
        begin = stop
    return "".join(kept) + "\n"


def _spans(
    stretches: list[_Stretch], chosen: _Stretch, text: str, name: str
) -> tuple[list[tuple[int, int]], set[str]]:
    """Where the chosen proof stands, with the other pieces that it cites; and what none has."""
    place = stretches.index(chosen)
    above, below = stretches[:place][::-1], stretches[place + 1 :]
    runs = _runs(stretches, chosen)
    # Of several steps with a name, the nearest one above counts.
    others = {step.name: step for each in (*below[::-1], *above[::-1]) for step in each.steps}
    taken: list[_Stretch | _Step] = []
    known: set[str] = set()
    waiting: list[str] = []
    lacking: set[str] = set()

    def take(piece: _Stretch | _Step) -> None:
        taken.append(piece)
        for step in piece.steps if isinstance(piece, _Stretch) else [piece]:
            known.add(step.name)
            waiting.extend(step.parents())

    take(chosen)
    while waiting:
        cited = waiting.pop()
        if cited in known:
            continue
        run = next((run for run in runs if any(cited in each.names for each in run)), [])
        step = others.get(cited)
        if run:
            while cited not in known:
                take(run.pop(0))
        elif step and not re.search(_DERIVED, step.code):
            take(step)  # a leaf means the same in a draft
        elif step:
            raise cites_skipped(cited, step.start, text, name)
        else:
            lacking.add(cited)
    while runs[0] and all(step.is_declaration for step in runs[0][0].steps):
        take(runs[0].pop(0))
    return sorted((each.start, each.stop) for each in taken), lacking


def _runs(stretches: list[_Stretch], chosen: _Stretch) -> list[list[_Stretch]]:
    """The stretches that it may be joined with: above it and below it, the nearest first."""
    place, names = stretches.index(chosen), set(chosen.names)
    sides = stretches[:place][::-1], stretches[place + 1 :]
    return [_continuation(chosen, side, names) for side in sides]


def _continuation(chosen: _Stretch, side: list[_Stretch], names: set[str]) -> list[_Stretch]:
    """The nearest stretches, as far as they can be one proof with it. Adds their names."""
    run = []
    for each in side:
        if each.section != chosen.section or each.has_false or not names.isdisjoint(each.names):
            break
        names |= each.names
        run.append(each)
    return run


def _stretches(text: str) -> tuple[list[_Stretch], list[Mention]]:
    marked = [block for block in blocks.as_marked(text) if block.has_statements]
    edges = [*[edge for block in marked for edge in (block.start, block.stop)], len(text)]
    found: list[_Stretch] = []
    stretch = None  # the one that may go on
    comments = None  # where those start that lead up to here
    ended = 0  # where the last statement did
    section = 0
    mentions: list[Mention] = []
    lists = {block.start for block in marked if block.label == "listofcnf"}
    for kind, start, stop, code in _pieces(text):
        if kind == _STRAY:  # it splits no proof; inside one, it is a syntax error
            continue
        if kind == _OTHER:
            stretch = comments = None
            piece = text[start:stop]
            section += re.fullmatch(_TAG, piece) is not None
            mentions += mentions_in(text, start, stop)
            continue
        comments = start if comments is None else comments
        if kind == _STATEMENT:
            # A second proof starts at a marker, or by repeating a name.
            step = _Step(start, stop, code)
            is_marked = edges[bisect_left(edges, ended)] <= start
            section += is_marked
            if not stretch or is_marked or (stretch.has_false and step.name in stretch.names):
                found.append(stretch := _Stretch(comments, section))
            unquoted = re.sub(blocks.HIDDEN, "''", code)
            stretch.steps.append(step)
            stretch.names.add(step.name)
            stretch.has_false = stretch.has_false or _is_false(code, unquoted)
            stretch.has_sequent |= "-->" in unquoted
            stretch.has_inference |= "inference" in unquoted
            stretch.is_listed = edges[bisect_right(edges, start) - 1] in lists
            stretch.lists_instances &= stretch.is_listed or _is_instance(code, unquoted)
            comments, ended = None, stop
        if stretch:
            stretch.stop = stop
    return found, mentions


def _is_instance(code: str, unquoted: str) -> bool:
    if not re.search(_INSTANCE, unquoted):
        return False
    try:
        return all(origin_of(step) and not step.binders for step in parse(code, ""))
    except InputError:  # a list with a syntax error is the answer all the same
        return True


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
