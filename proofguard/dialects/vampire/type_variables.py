"""Vampire may bind a type variable after its use, as in  ![X1:list(X0),X0:$tType]."""

from __future__ import annotations

from proover import parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.dialects._view import Proof


def bind_types_first(proof: Proof) -> None:
    for step in proof.steps:
        statement = step.statement
        tokens = _reordered(statement.tokens, statement.free) if statement.free else None
        if tokens and tokens != list(statement.tokens):
            text = f"{statement.language}(step,plain,{' '.join(tokens)})."
            read = parse(text, statement.file, typed=True)[0]
            step.reread(
                statement._replace(formula=read.formula, binders=read.binders, free=read.free)
            )
            proof.note("type variables that are bound after their use were bound first")


def _reordered(tokens: Sequence[str], unbound: Sequence[str]) -> list[str]:
    """Moves each such variable to the front of its list."""
    result = list(tokens)
    start = 0  # of the latest list
    for place, token in enumerate(tokens):
        if token == "[":
            start = place + 1
        elif token in unbound and tuple(tokens[place - 1 : place + 3]) == (
            ",",
            token,
            ":",
            "$tType",
        ):
            result[start : place + 3] = [token, ":", "$tType", ",", *result[start : place - 1]]
    return result
