"""What the dialects of higher-order provers share."""

from __future__ import annotations

from proofguard.dialects._rewriting import rewrite_all
from proover import FUN, make, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Mapping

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


def excuse_skolemizing(proof: Proof, rules: Collection[str]) -> None:
    """These rules say `thm`, also when they bring in a Skolem symbol."""
    for step in proof.steps:
        if step.source.claims_consequence and any(rule in rules for rule in step.source.rules):
            parents = [proof.named[n].formula for n in step.statement.parents if n in proof.named]
            if (symbols(step.formula) & proof.foreign) - symbols(*parents):
                step.excuse("its rule may bring in a Skolem symbol")
