"""What the dialects of higher-order provers share."""

from __future__ import annotations

from proofguard.dialects._rewriting import rewrite_all, words_of
from proover import APPLY, ARROW, EQ, FUN, IFF, PRED, VAR, declared, make, prefix, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Mapping

    from proofguard.dialects._view import Proof, Step
    from proover import Node


def is_thf(proof: Proof) -> bool:
    return any(line.statement.language == "thf" for line in proof.lines)


def own_words(proof: Proof, words: Collection[str]) -> set[str]:
    """Those of a prover's words to which the problem or the proof gives a meaning of its own."""
    own = words_of(proof.problem)
    for step in proof.steps:
        listed = [note[0] for note in declared(step.source.notes)]
        own.update(listed or _defined(step, words, own))
    return own.intersection(words)


def _defined(step: Step, words: Collection[str], old: set[str]) -> list[str]:
    """The word that the step defines, if any. Either side of an equation may hold it."""
    if step.statement.parents or "definition" not in step.statement.role + step.source.rule:
        return []
    body = prefix(step.formula)[1]
    heads = map(_head, body.args if body.kind in (EQ, IFF) else ())
    new = [head for head in heads if head[:1].isalpha() and head not in old]
    return sorted(new, key=lambda head: head in words)[:1]


def _head(side: Node) -> str:
    """The symbol, if the side applies one to nothing but variables."""
    while side.name == APPLY and side.args[1].kind == VAR:
        side = side.args[0]
    is_head = side.kind in (FUN, PRED) and all(arg.kind == VAR for arg in side.args)
    return str(side.name) if is_head else ""


def _declared_with_sorts(proof: Proof) -> set[str]:
    """The words whose types name a sort other than $o, as that of no logical constant does."""
    return {
        line.formula.name
        for line in proof.lines
        if line.statement.is_declaration
        and any(
            node.kind == FUN and node.name not in ("$o", "$tType", ARROW)
            for node in subnodes(line.formula.args)
        )
    }


def respell(proof: Proof, spellings: Mapping[str, str]) -> None:
    """Reads a prover's words for THF's constants as those, unless they mean something else."""
    words = {word for step in proof.steps for word in step.statement.tokens}.intersection(spellings)
    words -= own_words(proof, spellings) | _declared_with_sorts(proof) if words else set()
    if words:
        rewrite_all(
            proof,
            lambda node: (
                make(FUN, spellings[node.name]) if node.name in words and not node.args else node
            ),
        )
    for word in sorted(words):
        proof.note(f"{word} was read as {spellings[word]}")
