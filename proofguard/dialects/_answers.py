"""An answer literal records the substitution that answers a question, and is dropped at the end.

Until then it is an ordinary predicate, so that a step cannot state a wrong answer.
"""

from __future__ import annotations

from proover import IFF, INDIVIDUAL, VAR, Flaw, make, quantify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.dialects._view import Proof, Step
    from proover import Node, Symbol


def drop_answers(proof: Proof, symbol: Symbol, value: Node, steps: Iterable[Step]) -> None:
    """Defines the predicate as $true or $false throughout, for these steps alone."""
    kind, name, arity = symbol
    sorts = proof.signature[symbol].args[:-1] if symbol in proof.signature else [INDIVIDUAL] * arity
    head = make(kind, name, tuple([make(VAR, index) for index in reversed(range(arity))]))
    try:
        proof.define(quantify(sorts, make(IFF, None, (head, value))), steps)
    except Flaw:  # it is not new, and the steps are checked as they stand
        return
