"""Statements in a reply's prose, and whether they only quote the problem."""

from __future__ import annotations

import re

from proofguard.reading import blocks
from proofguard.reading.pieces import items
from proover import InputError, Problem, Statement, parse, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

KEYWORD = f"(?:{'|'.join(blocks.LANGUAGES)})"
NAMED = rf"\b{KEYWORD}\s*\(\s*(\w+|'[^'\n]*')\s*,"
_SYMBOL = r"""'[^'\n]*'|"[^"\n]*"|(?<![\w$])(?:\$*[a-z]\w*|-?\d[\d./eE]*(?<!\.))"""
_LONGEST_MENTION = 2000
_ELLIPSES = ("...", "\u2026")


class Mention:
    """A statement that is broken off, or stands inside prose."""

    def __init__(self, name: str, place: int) -> None:
        self.name, self.place = name, place

    def only_quotes(self, problem: Problem, text: str) -> bool:
        """Whether it says no more than the problem's formula of its name does."""
        keyword, bracket, rest = _code_at(text, self.place).partition("(")
        _, role, formula, *sources = (*items(bracket + rest), "", "", "", "")
        namesakes = problem.named.get(self.name) or problem.named.get(f"'{self.name}'", [])
        if role in _ELLIPSES and not formula:
            return bool(namesakes)
        source = next(each for each in sources if each not in _ELLIPSES)
        is_leaf = source[:4] in ("", "file")
        given = [each for each in namesakes if each.role == role and is_leaf]
        try:
            [said] = parse(f"{keyword}(a,axiom,{formula}).", "")
        except (InputError, ValueError):
            is_elided = any(each in formula for each in _ELLIPSES)
            return is_elided and any(_has_symbols_of(formula, each) for each in given)
        if said.tokens:  # it has no sorts yet, unlike the problem's
            pairs = [sorted((said.tokens, each.tokens), key=len) for each in given]
            return any([*long] in ([*short], ["(", *short, ")"]) for short, long in pairs)
        return any(said.formula is each.formula for each in given)


def _has_symbols_of(quotation: str, original: Statement) -> bool:
    names = original.tokens or [str(node.name) for node in subnodes([original.formula])]
    own = {name.strip("'") for name in names}
    return own.issuperset(word.strip("'") for word in re.findall(_SYMBOL, quotation))


def require_quoted(mentions: list[Mention], problem: Problem, text: str, name: str) -> None:
    """If a cited step were skipped, the problem's formula of that name could pass for it."""
    for mention in mentions:
        if not mention.only_quotes(problem, text):
            raise cites_skipped(mention.name, mention.place, text, name)


def cites_skipped(cited: str, place: int, text: str, name: str) -> InputError:
    line = text.count("\n", 0, place) + 1
    return InputError(
        f"{name}: the last proof cites {cited}, which stands on line {line} in a draft "
        "or in text that is skipped; give the whole proof in one piece"
    )


def mentions_in(text: str, start: int, stop: int) -> Iterator[Mention]:
    """Those that start in this piece of prose. They may go on over several lines."""
    for keyword in re.compile(rf"\b{KEYWORD}\b").finditer(text, start, stop):
        place = keyword.start()
        if named := re.compile(NAMED).match(text, place) or re.match(NAMED, _code_at(text, place)):
            yield Mention(named[1].strip("'"), place)


def _code_at(text: str, place: int) -> str:
    return blocks.without_comments(text[place : place + _LONGEST_MENTION])
