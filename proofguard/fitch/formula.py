"""Propositional formulas: interned, and read and written without recursion."""

from __future__ import annotations

import re

from proofguard.fitch.errors import NO_DEADLINE, Malformed, Unreadable, check_time, quoted
from proofguard.result.outcome import ANSWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

MAX_NESTING = 100_000
ARITY = {"BOT": 0, "NOT": 1, "AND": 2, "OR": 2, "IMPL": 2}

_OPENERS = {f"{connective}(": connective for connective in ARITY if ARITY[connective]}
_TOKEN = re.compile(r"\w+(?:\s*\()?|\S")
_EXACT_ATOM = r"(?!BOT|NOT|AND|OR|IMPL)[A-Za-z][A-Za-z0-9_]*"
_CHUNK = 1 << 16  # characters tokenized at a time, which bounds memory and the time between checks
_CHUNK_END = re.compile(r"[^\w\s]")


class Formula:
    """An atom or a connective with its parts. Within one check, equal formulas are one object."""

    __slots__ = ("connective", "length", "name", "nesting", "parts")

    def __init__(self, connective: str, parts: tuple[Formula, ...] = (), name: str = "") -> None:
        self.connective = connective  # ATOM, BOT, NOT, AND, OR or IMPL
        self.parts = parts
        self.name = name  # of an atom
        nesting, length = 0, len(name or connective)
        for part in parts:
            length += part.length + 2
            if part.nesting >= nesting:
                nesting = part.nesting + 1
        self.nesting: int = nesting
        self.length: int = length  # of its text

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Formula {self.brief()}>"

    def brief(self) -> str:
        """The text, cut short for a message."""
        return self.text() if self.length <= 80 else self.text(pieces_wanted=80)[:77] + "..."

    def text(self, known: dict[Formula, str] | None = None, pieces_wanted: int = -1) -> str:
        """The text, reusing that of the `known` subformulas."""
        pieces: list[str] = []
        pending: list[Formula | str] = [self]
        while pending and len(pieces) != pieces_wanted:
            item = pending.pop()
            if isinstance(item, str):
                pieces.append(item)
            elif not item.parts:
                pieces.append(item.name or item.connective)
            elif known and item in known:
                pieces.append(known[item])
            else:
                pieces.append(item.connective + "(")
                pending += (")", item.parts[-1])
                if len(item.parts) == 2:
                    pending += (", ", item.parts[0])
        return "".join(pieces)


BOT = Formula("BOT")


class Formulas:
    """Makes the formulas of one check, each only once.

    `as_benchmark` has keywords in capitals only, plainer atoms, and empty items in lists.
    """

    def __init__(self, deadline: float = NO_DEADLINE, as_benchmark: bool = False) -> None:
        self._deadline = deadline
        self._as_benchmark = as_benchmark
        self._leaves = {"BOT": BOT}
        self._compounds: dict[tuple[str, tuple[Formula, ...]], Formula] = {}

    def make(self, connective: str, *parts: Formula) -> Formula:
        key = (connective, parts)
        formula = self._compounds.get(key)
        if formula is None:
            formula = self._compounds[key] = Formula(connective, parts)
        return formula

    def parse(self, text: str, origin: int = 0) -> Formula:
        """`origin` is the text's offset in its file, for a syntax error."""
        return self._read(text, origin, many=False)[0]

    def parse_list(self, text: str, origin: int = 0) -> list[Formula]:
        """Any number of formulas, with commas between them."""
        return self._read(text, origin, many=True) if text.strip() else []

    def _read(self, text: str, origin: int, many: bool) -> list[Formula]:
        leaves, make = self._leaves, self.make
        results: list[Formula] = []
        connectives: list[str] = []  # those whose bracket is open
        lefts: list[Formula | None] = []  # the first part of each, once a comma has followed it
        done: Formula | None = None  # the formula that has just ended
        skips_empty = many and self._as_benchmark
        start = 0
        while start < len(text):
            cut = _CHUNK_END.search(text, start + _CHUNK)
            end = cut.end() if cut else len(text)
            for index, token in enumerate(_TOKEN.findall(text, start, end)):
                if done is None:
                    done = leaves.get(token)
                    if done is not None:
                        continue
                    connective = _OPENERS.get(token) or _OPENERS.get(self._plain(token))
                    if connective:
                        connectives.append(connective)
                        lefts.append(None)
                        if len(connectives) > MAX_NESTING:
                            detail = f"a formula is nested over {MAX_NESTING:,} deep"
                            raise Unreadable("past a limit", detail, ANSWER)
                        continue
                    done = self._new_leaf(token)
                    if done is not None or (skips_empty and token == "," and not connectives):
                        continue
                elif not connectives:
                    if token == "," and many:
                        results.append(done)
                        done = None
                        continue
                elif lefts[-1] is None and connectives[-1] != "NOT":
                    if token == ",":
                        lefts[-1], done = done, None
                        continue
                elif token == ")":
                    left, connective = lefts.pop(), connectives.pop()
                    done = make(connective, done) if left is None else make(connective, left, done)
                    continue
                offset = origin + list(_TOKEN.finditer(text, start, end))[index].start()
                expected = _expected(done, connectives, lefts)
                raise Malformed("FORMULA", offset, f"expected {expected}, found {quoted(token)}")
            if cut:
                check_time(self._deadline)
            start = end
        if done is None and skips_empty and not connectives:
            return results
        if done is None or connectives:
            expected = _expected(done, connectives, lefts)
            raise Malformed("FORMULA", origin + len(text.rstrip()), f"expected {expected}")
        results.append(done)
        return results

    def _new_leaf(self, token: str) -> Formula | None:
        keyword = self._plain(token)
        if keyword == "BOT":
            return BOT
        if keyword in ARITY or token[-1] == "(" or not (token[0].isalpha() or token[0] == "_"):
            return None
        if self._as_benchmark and not re.fullmatch(_EXACT_ATOM, token):
            return None
        atom = self._leaves[token] = Formula("ATOM", name=token)
        return atom

    def _plain(self, token: str) -> str:
        """A token as a keyword would be spelt. Some other letters have ASCII capitals too."""
        joined = "".join(token.split())
        return joined.upper() if joined.isascii() and not self._as_benchmark else joined


def _expected(done: Formula | None, connectives: list[str], lefts: list[Formula | None]) -> str:
    if done is None:
        return "an atom, BOT, NOT(a), AND(a, b), OR(a, b) or IMPL(a, b)"
    if not connectives:
        return "the end of the formula"
    if lefts[-1] is None and connectives[-1] != "NOT":
        return f"',' and the second part of {connectives[-1]}"
    return f"')' to close {connectives[-1]}"


def match(pattern: Formula, formula: Formula, bound: dict[Formula, Formula]) -> bool:
    """Extend `bound` so that the pattern, whose atoms are variables, becomes the formula.

    Recursion follows the pattern alone, and patterns are shallow.
    """
    if pattern.name:
        return bound.setdefault(pattern, formula) is formula
    if pattern.connective != formula.connective:
        return False
    parts = pattern.parts
    return not parts or (
        match(parts[0], formula.parts[0], bound)
        and (len(parts) == 1 or match(parts[1], formula.parts[1], bound))
    )


def subformulas(formulas: Iterable[Formula], deadline: float = NO_DEADLINE) -> list[Formula]:
    """Each subformula once, after its parts."""
    found: dict[Formula, None] = {}
    pending = list(formulas)[::-1]
    while pending:
        check_time(deadline)
        missing = [part for part in reversed(pending[-1].parts) if part not in found]
        if missing:
            pending += missing
        else:
            found[pending.pop()] = None
    return list(found)
