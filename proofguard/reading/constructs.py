"""Names what TPTP's grammar allows and the engine does not read, at the place of a syntax error."""

from __future__ import annotations

import re

from proofguard.reading.blocks import HIDDEN, LANGUAGES

_TYPED = ("tff", "tcf", "thf")
_FIRST_ORDER = ("fof", "cnf", "tff", "tcf")
_NAME = r"\s*\(\s*[\w'$]+\s*,\s*"
_NOT_AFTER_A_BINDER = r"(?:[,(=:&|~@*]|(?<!!)>|^)\s*"
_NON_CLASSICAL = r"\[\.\]|<\.>|\{\.\}|\(\.\)|\{\s*\$"
# The languages in which it has that meaning, its pattern, and what to say. The first that fits.
_CONSTRUCTS = (
    (("tpi",), r"^tpi", "TPI is not supported"),
    (("include",), r"[\]*]\s*,\s*[\w']+", "includes into a name space are not supported"),
    (LANGUAGES, rf"^\w+{_NAME}logic\b[\s\S]*", "non-classical logics are not supported"),
    (LANGUAGES, rf"^\w+{_NAME}\w+\s*-\d+", "a role with a number after it is not supported"),
    (LANGUAGES, _NON_CLASSICAL, "non-classical connectives, such as modal ones, are not supported"),
    (_TYPED, r"(?<![<=])==(?![=>])", "definitions with == are not supported; equality is ="),
    (_TYPED, r"<<", "subtypes are not supported"),
    (_TYPED, r"\?\*", "dependent sum types (?*) are not supported"),
    (_TYPED, r"!>", "!> is supported only at the start of a declared type; no dependent types"),
    (_TYPED, r"\[[\s\S]*?\]\s*-->", "typed sequents are not supported"),
    (_TYPED, rf"{_NOT_AFTER_A_BINDER}\[", "tuples are not supported"),
    (_TYPED, r"\[[^\[\]]*\]\s*:=", "tuples are not supported"),
    (("thf",), r"\*", "product types (*) are not supported in THF"),
    (_TYPED, r"(?<!@)\+(?!\d)", "union types (+) are not supported; a sum of numbers is $sum"),
    (("fof", "cnf"), r"#\s*\[", "the choice binder # is supported only in TFF and THF problems"),
    (("fof", "cnf"), r"\$(?:let|ite)\s*\([\s\S]*", "$let and $ite belong to TFF and THF"),
    (_FIRST_ORDER, r"\^\s*\[|@", "lambda, @ and choice belong to THF; write the formula as thf"),
)
_START = rf"(?<![\w$])(?:{'|'.join(LANGUAGES)}|include)(?=\s*\()"
_BEHIND, _AHEAD = 20_000, 2_000  # characters that are looked at


def named(text: str, place: int) -> str | None:
    """What is not supported at the place of a syntax error, if that is TPTP."""
    begin = text.rfind("\n", 0, max(place - _BEHIND, 0)) + 1
    code = re.sub(HIDDEN, _masked, text[begin : place + _AHEAD])
    starts = [found for found in re.finditer(_START, code) if found.start() <= place - begin]
    if not starts:
        return None
    language, offset = starts[-1][0], starts[-1].start()
    statement, place = code[offset:], place - begin - offset
    # The parser may stumble over the construct's first sign, or only over the token after it.
    previous = len(statement[:place].rstrip()) - 1
    for spot in (place, previous):
        for languages, pattern, message in _CONSTRUCTS:
            spans = re.finditer(pattern, statement) if language in languages else ()
            if any(span.start() <= spot < span.end() for span in spans):
                return message
    return None


def _masked(hidden: re.Match[str]) -> str:
    return ("a" if hidden[0][0] in "'\"" else " ") * len(hidden[0])
