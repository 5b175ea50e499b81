"""Formulas, flaws and names in words."""

from __future__ import annotations

import os

from proofguard.notation import show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.steps import ProofStep
    from proover import Flaw, Statement

_STRICT_ONLY = " [a rule of the strict profile; --profile sound judges the logic alone]"
_LONGEST_MESSAGE = 1000
_SPACED = {"&", "|", "=>", "<=", "<=>", "<~>", "~|", "~&", "=", "!=", ">", "*"}


def as_written(statement: Statement) -> str:
    """A typed formula is given by its tokens, since the kernel's has $let and more expanded."""
    if not statement.tokens:
        return show(statement.formula, statement.binders)
    pieces: list[str] = []
    before = ""
    for token in statement.tokens:
        if (before, token) in (("!", ">"), (":", "=")):
            pieces[-1] = "!>" if before == "!" else " := "
        elif token == "~" or (token == ":" and not "A" <= before[0] <= "Z"):
            pieces.append(f"{token} ")
        else:
            pieces.append(f" {token} " if token in _SPACED else token)
        before = token
    return "".join(pieces)


def message_of(flaw: Flaw) -> str:
    message = str(flaw)
    if len(message) > _LONGEST_MESSAGE:
        message = f"{message[: _LONGEST_MESSAGE // 2]}...{message[-_LONGEST_MESSAGE // 2 :]}"
    return message + _STRICT_ONLY * bool(flaw.terms.get("strict_only"))


def short(name: str) -> str:
    return name if len(name) <= 60 else f"{name[:57]}..."


def listed(names: Sequence[str]) -> str:
    return ", ".join(map(short, names[:5])) + ", ..." * (len(names) > 5)


def place_of(step: ProofStep, proof_name: str) -> str:
    return f"{short(step.name)} ({os.path.basename(proof_name)}:{step.statement.line})"
