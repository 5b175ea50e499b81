"""What the dialects of higher-order provers share."""

from __future__ import annotations

from proofguard.dialects._rewriting import rewrite_all
from proover import FUN, make

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from proofguard.dialects._view import Proof


def is_thf(proof: Proof) -> bool:
    return any(line.statement.language == "thf" for line in proof.lines)


def respell(proof: Proof, spellings: Mapping[str, str]) -> None:
    """Reads a prover's words for THF's constants as those, unless the problem has the word."""
    words = {word for step in proof.steps for word in step.statement.tokens}.intersection(spellings)
    words -= {name for _, name, _ in proof.problem.symbols} if words else set()
    if words:
        rewrite_all(
            proof,
            lambda node: (
                make(FUN, spellings[node.name]) if node.name in words and not node.args else node
            ),
        )
    for word in sorted(words):
        proof.note(f"{word} was read as {spellings[word]}")
