"""Adds to a syntax error what probably caused it, such as another notation for a connective."""

from __future__ import annotations

import re

from proofguard.reading import constructs, mistakes
from proofguard.reading.blocks import STATEMENT
from proover import InputError

# What it is, how TPTP writes it, and how others do.
_NOTATIONS = (
    ("implication", "=>", r"-> --> ==> → ⇒ ⟹ ⟶ ⊃ implies \to \rightarrow \Rightarrow \implies"),
    ("reverse implication", "<=", "<- <== :- ← ⇐"),
    ("equivalence", "<=>", r"<-> <--> <==> ↔ ⇔ ⟺ ⟷ ≡ iff \iff \leftrightarrow \Leftrightarrow"),
    ("exclusive or", "<~>", "⊕ ⊻ xor"),
    ("conjunction", "&", r"&& /\ ∧ ⋀ ^ and AND \land \wedge"),
    ("disjunction", "|", r"|| \/ \u2228 \u22c1 or OR \lor \vee"),
    ("negation", "~", r"¬ \u223c \u02dc ! - \+ not NOT \neg \lnot"),
    ("equality", "=", "== ==="),
    ("inequality", "!=", r"≠ <> ~= /= \= =/= !== \neq"),
    ("a universal quantifier", "![X]:", r"∀ forall all \forall"),
    ("an existential quantifier", "?[X]:", r"∃ exists \exists"),
    ("truth", "$true", r"\u22a4 \top"),
    ("falsity", "$false", r"⊥ □ \bot"),
    ("a quotation mark", "'", r"\u2018 \u2019"),
    ("a double quotation mark", '"', "“ ”"),
    ("a comment", "%", "//"),
)
# These are taken for a formula or its start, so the parser stumbles over the token after them.
_PREFIXES = ("!", "not", "NOT", "forall", "all", "exists")
_AROUND = 40


def explained(error: InputError, text: str, name: str, *, quote: bool) -> InputError:
    """The error to raise instead. Without `quote`, it repeats nothing from the text."""
    message = str(error)
    try:
        mistakes.explain_markup(text, name)
        mistakes.explain_last_token(text, name, message)
    except InputError as cause:
        return cause
    place = re.match(rf"{re.escape(name)}:(\d+):(\d+): syntax error", message)
    if not place:
        return error
    lines, column = text.split("\n", int(place[1]))[: int(place[1])], int(place[2]) - 1
    line = lines.pop()
    construct = constructs.named(text, sum(map(len, lines)) + len(lines) + column)
    if construct:
        return InputError(f"{name}:{place[1]}:{place[2]}: {construct}")
    hint = _hint(line, column, quote, in_statement="expected fof" not in message)
    return InputError(f"{message}; {hint}") if hint else error


def explained_for_problem(error: InputError, text: str, name: str, *, quote: bool) -> InputError:
    starts = [found.start() for found in re.finditer(STATEMENT, text)]
    if starts:
        mistakes.require_one_fence(text[starts[0] : starts[-1]], name)
    better = explained(error, text, name, quote=quote)
    if better is error and "expected fof" in str(error):
        return InputError(f"{error}; if this is no part of a formula, start its line with %")
    return better


def _hint(line: str, column: int, quote: bool, in_statement: bool) -> str | None:
    here = line[column : column + 1]
    if line.startswith("\x1b[", column):
        return "a terminal's colour code stands there; save the text without colours"
    if here and not here.isascii() and not here.isprintable():
        return "an invisible character stands there; delete it or type a blank"
    found = [
        (len(spelling), what, ours, spelling)
        for what, ours, spellings in _NOTATIONS
        for spelling in _spellings(spellings)
        if _stands_at(spelling, line, column) and (in_statement or ours == "%")
    ]
    if not found:
        return None
    _, what, ours, spelling = max(found)
    return f"TPTP writes {what} as {ours}" + (f" and not as {spelling}" if quote else "")


def _spellings(listed: str) -> list[str]:
    """Signs that look like letters or ASCII are listed by their codes."""
    return re.sub(r"\\u(\w{4})", lambda code: chr(int(code[1], 16)), listed).split()


def _stands_at(spelling: str, line: str, column: int) -> bool:
    start = max(column - _AROUND, 0)
    near, column = line[start : column + _AROUND], column - start
    pattern = r"\b" * spelling[0].isalpha() + re.escape(spelling) + r"\b" * spelling[-1].isalpha()
    if spelling in ("!", "-"):  # before an atom; neither "!X:" nor "a - b" is a negation
        pattern = rf"(?<![\w)])(?<![\w)] ){pattern}(?= ?[a-z(])"
    for found in re.finditer(pattern, near):
        if found.start() <= column < found.end():
            return True
        if (
            spelling in _PREFIXES
            and found.end() <= column
            and not near[found.end() : column].strip()
        ):
            return True
    return False
