"""PyRes prints a whole step, with its full stop, where it should cite it. This moves it out.

    fof(b, plain, G, inference(r, [], [fof(a, plain, F, SOURCE).])).
    fof(b, plain, G, inference(r, [], [a])). fof(a, plain, F, SOURCE).

The moved step is then checked like any other.
"""

from __future__ import annotations

import re

from proofguard.dialects._quoting import QUOTED_OR_COMMENT

_PIECE = rf"{QUOTED_OR_COMMENT}|\b(?:fof|cnf|tff|tcf|inference)\(|\)\.|[()\[\],]"
_STEP_OPENERS = ("fof(", "cnf(", "tff(", "tcf(")


class _Bracket:
    def __init__(self, opener: str, first_piece: int) -> None:
        self.opener, self.first_piece = opener, first_piece
        self.commas = 0


def repair(text: str, name: str, notes: list[str]) -> str:
    if not re.search(r"\)\.\s*[\],]", text):
        return text
    pieces: list[str] = []
    opened: list[_Bracket] = []
    waiting: list[str] = []  # the steps that were found inside the present statement
    moved: list[int] = []  # their places among the pieces
    printed: set[str] = set()
    copied = 0
    for match in re.finditer(_PIECE, text):
        token = match[0]
        pieces += (text[copied : match.start()], token)
        copied = match.end()
        if token[0] in "'\"%#/":
            continue
        if token[-1] in "([":
            opened.append(_Bracket(token, len(pieces) - 1))
        elif opened and token == ",":
            opened[-1].commas += 1
        elif opened:
            bracket = opened.pop()
            if token != ")." or bracket.opener not in _STEP_OPENERS or not bracket.commas:
                continue
            own = pieces[bracket.first_piece :] if not opened or _is_parent_list(opened) else []
            if not opened:
                printed.add("".join(own))
                moved += range(len(pieces), len(pieces) + len(waiting))
                pieces += waiting
                waiting = []
            elif "," in own:
                waiting.append("".join(own))
                pieces[bracket.first_piece :] = own[1 : own.index(",")]
    if waiting or not moved:
        return text
    for place in moved:  # one that is cited twice, or is printed by itself too, counts once
        step = pieces[place]
        pieces[place] = "\n" * step.count("\n") if step in printed else step
        printed.add(step)
    notes.append(f"{name}: steps that are printed inside a list of parents were read as steps")
    return "".join([*pieces, text[copied:]])


def _is_parent_list(opened: list[_Bracket]) -> bool:
    around = [(bracket.opener, bracket.commas) for bracket in opened[-2:]]
    return around[0] == ("inference(", 2) and around[-1][0] == "["
