"""Where two formulas, given as text, differ. Renaming a bound variable makes no difference."""

from __future__ import annotations

import re

from proofguard.report.phrases import OPEN_CASE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.result.outcome import Record

    Span = tuple[int, int]

_TOKEN = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[\w$]+|<=>|<~>|=>|<=|!=|!>|\S"""
_ENDS_SCOPE = frozenset(("&", "|", "=>", "<=", "<=>", "<~>", ","))
_LONGEST_TEXT = 20_000
_MOST_PAIRS = 40_000  # of tokens, since aligning takes quadratic time


class _Tokens:
    def __init__(self, text: str) -> None:
        found = list(re.finditer(_TOKEN, text))
        self.spans = [each.span() for each in found]
        self.words = [each[0] for each in found]
        self.binders = _binders(self.words)

    def readings(self) -> list[Sequence[object]]:
        """The tokens, with variables all alike, known by the order of binding, or known by name."""
        order = {binder: n for n, binder in enumerate(dict.fromkeys(self.binders.values()))}
        numbered = [
            order[self.binders[at]] if at in self.binders else word
            for at, word in enumerate(self.words)
        ]
        return [[key if isinstance(key, str) else 0 for key in numbered], numbered, self.words]

    def outside(self, kept: set[int]) -> list[Span]:
        runs: list[Span] = []
        for at in range(len(self.words)):
            if at not in kept:
                runs.append((runs.pop()[0] if at and at - 1 not in kept else at, at + 1))
        spans = []
        for first, end in runs:
            # Of `![X]: ![Y]:` less one quantifier, mark `![X]:` and not `X]: ![`.
            opening = self.words[max(first - 2, 0) : first]
            shift = 2 * (opening[1:] == ["["] and opening == self.words[end - 2 : end])
            spans.append((self.spans[first - shift][0], self.spans[end - shift - 1][1]))
        return spans


def highlights(left: str, right: str, other: Record) -> tuple[list[Span], list[Span]]:
    """What to point at in a step's formula, and in the `other` that it is compared with."""
    if other["label"] == OPEN_CASE:
        part = re.search(rf"(?<![\w$])(?<!~ ){re.escape(right)}(?![\w(])", left[:_LONGEST_TEXT])
        return [part.span()] if part else [], []
    if not other.get("symbol"):
        return differences(left, right)
    ours, theirs = (
        [m.span() for m in re.finditer(_TOKEN, text[:_LONGEST_TEXT]) if m[0] == other["symbol"]]
        for text in (left, right)
    )
    return ours, theirs


def free_occurrences(text: str, names: Sequence[str]) -> list[Span]:
    tokens = _Tokens(text[:_LONGEST_TEXT])
    places = (at for at, word in enumerate(tokens.words) if word in names)
    return [tokens.spans[at] for at in places if at not in tokens.binders]


def differences(left: str, right: str) -> tuple[list[Span], list[Span]]:
    """The stretches of each text that the other lacks. Texts with little in common get none."""
    if max(len(left), len(right)) > _LONGEST_TEXT:
        return [], []
    ours, theirs = _Tokens(left), _Tokens(right)
    alignments = (
        _same_binders(_align(*keys), ours, theirs)
        for keys in zip(ours.readings(), theirs.readings())
    )
    pairs = max(alignments, key=len)
    if 5 * len(pairs) < max(len(ours.words), len(theirs.words)):
        return [], []
    return ours.outside(set(pairs)), theirs.outside(set(pairs.values()))


def _binders(words: list[str]) -> dict[int, int]:
    """For the place of each bound variable, the place at which it is bound."""
    binders = {}
    scope: list[tuple[int, str, int]] = []  # depth, name and place
    depth = 0
    listing = None  # the depth of the quantifier whose variables are being read
    for at, word in enumerate(words):
        if word == "[" and at and words[at - 1] in ("!", "?", "!>", "^"):
            listing = depth
        elif word == "]":
            listing = None
        elif listing == depth and words[at - 1] in ("[", ","):
            scope.append((depth, word, at))
        depth += (word == "(") - (word == ")")
        if listing is None and (word == ")" or word in _ENDS_SCOPE):
            while scope and scope[-1][0] >= depth + (word == ")"):
                scope.pop()
        if word[0].isupper():
            binder = next((place for _, name, place in reversed(scope) if name == word), None)
            if binder is not None:
                binders[at] = binder
    return binders


def _align(left: Sequence[object], right: Sequence[object]) -> dict[int, int]:
    """The places of a long common subsequence."""
    shorter = min(len(left), len(right))
    head = next((n for n in range(shorter) if left[n] != right[n]), shorter)
    tail = next((n for n in range(shorter - head) if left[~n] != right[~n]), shorter - head)
    pairs = {n: n for n in range(head)}
    pairs.update((len(left) + ~n, len(right) + ~n) for n in range(tail))
    left, right = left[head : len(left) - tail], right[head : len(right) - tail]
    if left and right and len(left) * len(right) <= _MOST_PAIRS:
        from difflib import SequenceMatcher

        for ours, theirs, size in SequenceMatcher(None, left, right, False).get_matching_blocks():
            pairs.update((head + ours + n, head + theirs + n) for n in range(size))
    return pairs


def _same_binders(pairs: dict[int, int], ours: _Tokens, theirs: _Tokens) -> dict[int, int]:
    """Two variables agree only if their binders do, or else p(X,Y) would pass for p(Y,X)."""
    return {
        left: right
        for left, right in pairs.items()
        if left not in ours.binders
        or right not in theirs.binders
        or pairs.get(ours.binders[left]) == theirs.binders[right]
    }
