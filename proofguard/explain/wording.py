"""Formulas, flaws and verdicts in words."""

from __future__ import annotations

import os

from proover import show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.driver.check import Checked
    from proover import Flaw, Statement

_STRICT_ONLY = " [a rule of the strict profile; --profile sound judges the logic alone]"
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
    return str(flaw) + _STRICT_ONLY * bool(flaw.terms.get("strict_only"))


def reason_of(checked: Checked, proof_name: str) -> str:
    """For a verdict that is bad or undecided."""
    step = checked.culprit
    if step is None:
        return f"no step of {proof_name} derives $false"
    shown = step.name if len(step.name) <= 60 else f"{step.name[:57]}..."
    where = f"{os.path.basename(proof_name)}:{step.statement.line}"
    cause = message_of(step.cause) if step.cause else "was not checked in time"
    return f"step {shown} ({where}) {cause}"
