"""Tells what kind of answer a prover gave, and names the formats that are not checked."""

from __future__ import annotations

import re

from proofguard import dialects
from proofguard.reading import blocks
from proofguard.reading.blocks import MODEL, REFUTATION, SATURATION, Block
from proofguard.reading.layouts import unchecked_sequents
from proofguard.reading.mistakes import is_false
from proover import InputError, Statement

DERIVATION = "derivation"  # the steps of a refutation or of a saturation
# A prover that reads clauses cannot tell these statuses apart, so any may stand for another.
REFUTING = ("Theorem", "Unsatisfiable", "ContradictoryAxioms")
ANSWERS = (*REFUTING, "CounterSatisfiable", "Satisfiable")
_CODE = r"(?m)^(?![ \t]*#)[^%\n]*"  # the part of a line that is no comment
_MODEL_ROLE = (
    rf"{_CODE}(?:,|^)[ \t]*(?:fi_(?:domain|functors|predicates)|interpretation[\w-]*)\s*[,(]"
)
_STEP_OF_A_PROOF = r"inference\(|\w\s*,[\s(]*\$false[\s)]*[,)]"
_COMMENT = r"%|/\*"
_TSTP = (
    r"(?:fof|cnf|tff|thf|tcf|tpi|include)\s*"
    rf"(?:{_COMMENT}|\(\s*(?:{_COMMENT}|['\"]|[\w$+-]+\s*(?:[,(]|{_COMMENT})))"
    r"|%[ \t]*Proof[ \t]*:|SZS output start"
)
_REASONS = {
    REFUTATION: "holds no model; to check a proof, use --claim refutation",
    MODEL: "holds a model, not a refutation; to check it, use --claim model",
    SATURATION: "holds a saturation, not a refutation; to check it, use --claim model",
}


class UnsupportedFormat(InputError):
    """The file is an answer, but not of a kind that is checked, or not of the kind asked for."""


def has_tstp(text: str) -> bool:
    """Is there a TPTP statement in the text, however it is spaced, or a TSTP header?"""
    for opener in ("fof(", "cnf(", "tff(", "thf("):  # as a rule, and then no pattern is compiled
        start = text.find(opener) + len(opener)
        name, comma, _ = text[start : start + 80].partition(",")
        if start >= len(opener) and comma and name.isascii() and name.replace("_", "").isalnum():
            return True
    return re.search(_TSTP, text) is not None


def claimed_status(text: str) -> str | None:
    """The file's own SZS status. Of several, as a schedule prints them, an answer counts first."""
    statuses = []
    place = text.find("SZS")
    while place >= 0:  # with no pattern, which nearly every run would have to compile
        words = text[place : place + 80].partition("\n")[0].replace(":", " ").split()
        if words[:2] == ["SZS", "status"] and words[2:] and words[2][0].isupper():
            statuses.append(words[2].rstrip(".,;"))
        place = text.find("SZS", place + 1)
    statuses = [status for status in statuses if status in ANSWERS] or statuses
    return statuses[-1] if statuses else None


def answer_kind(text: str) -> str:
    """Says "model" or "saturation" if the text shows a sign of one, and else "refutation"."""
    return _kind(text, blocks.find(text))


def _kind(text: str, found: list[Block]) -> str:
    block = blocks.answer(found)
    if block and block.kind != blocks.OTHER:
        return block.kind
    # The block may be empty, in another language, or in a commented log below the statements.
    kinds = {each.kind for each in found}
    for kind in (MODEL, SATURATION):
        if kind in kinds and REFUTATION not in kinds and claimed_status(text) not in REFUTING:
            return kind
    if "inference(" in text:
        return REFUTATION
    has_role = ("fi_" in text or "interpretation" in text) and re.search(_MODEL_ROLE, text)
    return (
        MODEL if has_role or any(sign(text) for sign in dialects.hooks("is_model")) else REFUTATION
    )


def require_kind(wanted: str, text: str, name: str) -> Block | None:
    """The block of the answer, if it has markers."""
    found = blocks.find(text)
    kind = _kind(text, found)
    if wanted == MODEL and not found and not re.search(_STEP_OF_A_PROOF, text):
        kind = MODEL  # a model may be written as plain axioms
    if wanted == DERIVATION and kind != MODEL:
        kind = DERIVATION
    if kind != wanted:
        raise UnsupportedFormat(f"{name} {_REASONS[kind]}")
    return blocks.sole_answer(found, name)


def require_checked(text: str, name: str, steps: list[Statement] | None) -> None:
    """Refuse an answer of a kind that is not checked. `steps` is None if it cannot be parsed."""
    end = next((step for step in reversed(steps or ()) if is_false(step.formula)), None)
    if end and len(end.source) > 1 and "tableau" not in text:
        return
    reasons = [hook(text, steps) for hook in dialects.hooks("unchecked")]
    for reason in filter(None, [*reasons, unchecked_sequents(text, steps is not None)]):
        raise UnsupportedFormat(f"{name} {reason}")
