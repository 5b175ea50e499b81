"""SPASS, whose proofs the TSTP library translates."""

from __future__ import annotations

import re

from proofguard.dialects import BRANCH, INCOMPLETE, OTHER
from proofguard.dialects._rewriting import rewrite_all, words_of
from proover import EQ, FUN, INDIVIDUAL, VAR, make, quantify, subnodes, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof, Step
    from proover import Node

# `aed` deletes X = t once any clause has shown two elements, and does not cite that clause.
_OWN_RULES = """res sor ems eqr eqf err mpm spr spl spm opm fac ohy shy urr rew crw con obv ssi mrr
    unc def ter clr"""
RULES = {BRANCH: "spt", INCOMPLETE: "aed", OTHER: _OWN_RULES}
_VARIABLE = r"[u-z]|x\d+"
_SUFFIX = "__dfg"


def refusal(text: str) -> str:
    is_native = "SPASS beiseite" in text
    return "is SPASS's own output, which is not TSTP and is not checked" if is_native else ""


def reread(proof: Proof) -> None:
    if not proof.problem.signature:
        _drop_suffixes(proof)
        if not proof.rules.isdisjoint(" ".join(RULES.values()).split()):
            _read_variables(proof)


def _read_variables(proof: Proof) -> None:
    """Version 3.9 prints its variables as the words u, v, ..., z, x1, x2, ..."""
    words = {name for kind, name, arity in proof.foreign if kind == FUN and not arity}
    words = {name for name in words if re.fullmatch(_VARIABLE, name)} - words_of(proof.problem)
    # A step's own variable, free or bound, would capture the one that is put for a word.
    if not words or any(s.statement.language != "cnf" or s.statement.binders for s in proof.steps):
        return
    if proof.guesses(f"these words were read as variables: {', '.join(sorted(words))}"):
        for step in proof.steps:
            _close_over(step, words)


def _close_over(step: Step, words: set[str]) -> None:
    constants = [n for n in subnodes([step.formula]) if n.kind == FUN and not n.args]
    names = tuple(sorted(node.name for node in constants if node.name in words))

    def with_variables(node: Node) -> Node:
        if node.kind == FUN and not node.args and node.name in names:
            return make(VAR, names.index(node.name))
        return make(node.kind, node.name, tuple(map(with_variables, node.args)))

    formula = quantify([INDIVIDUAL] * len(names), with_variables(step.formula))
    free = tuple(map(str.upper, names))
    step.reread(step.statement._replace(formula=formula, free=free, binders=free[::-1]))


def _drop_suffixes(proof: Proof) -> None:
    """Its input is made by a tool that marks the problem's words."""
    plain = {
        (kind, name, arity): name[: -len(_SUFFIX)]
        for kind, name, arity in proof.foreign
        if kind != EQ and name.endswith(_SUFFIX)
        if (kind, name[: -len(_SUFFIX)], arity) in proof.problem.symbols
    }
    if plain and proof.guesses(f"words that end in {_SUFFIX} were read without it"):
        rewrite_all(proof, lambda n: make(n.kind, plain.get(symbol_of(n), n.name), n.args))
