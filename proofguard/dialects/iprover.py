"""iProver."""

from __future__ import annotations

import re

from proofguard.dialects import LEAF
from proofguard.dialects._quoting import replace_in_code
from proofguard.dialects._rewriting import rewrite_all
from proover import EQ, FUN, PRED, make, symbol_of, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof
    from proover import Node

_TOP = (FUN, "iProver_top", 0)
_SORTED_VARIABLE = r"\b[A-Z]\w*_\$[\w$]+"


def repair(text: str, name: str, notes: list[str]) -> str:
    """The variable `X0_$i`, and the source `file('', name)`: TPTP has no empty word."""
    kept = text
    if "_$" in text and not _would_merge_variables(text):
        kept = replace_in_code(_SORTED_VARIABLE, lambda found: found[0].replace("$", "_"), text)
    if kept != text:
        notes.append(f"{name}: sorts that are attached to variables or terms were ignored")
    text = kept
    if "file(''," in text:
        kept = replace_in_code(r"\bfile\('',", lambda _: "file(unknown,", text)
    if kept != text:
        notes.append(f"{name}: an empty file name in a source was read as unknown")
    return kept


def _would_merge_variables(text: str) -> bool:
    names = set(re.findall(r"\b[A-Z][\w$]*", text))
    return len({name.replace("$", "_") for name in names}) < len(names)


def reread(proof: Proof) -> None:
    """It writes p(ts) = iProver_top for p(ts), and then reasons with the equation."""
    if _TOP not in proof.foreign or proof.problem.signature:
        return
    if not any(step.source.rule == "predicate_to_equality" for step in proof.steps):
        return
    known = proof.foreign | proof.problem.symbols
    predicates = {(FUN, name, arity) for kind, name, arity in known if kind == PRED}
    predicates -= proof.problem.symbols

    def atom(node: Node) -> Node:
        for term, top in (node.args, node.args[::-1]) if node.kind == EQ else ():
            if symbol_of(top) == _TOP and symbol_of(term) in predicates:
                return make(PRED, term.name, term.args)
        return node

    rewrite_all(proof, atom)
    coded = predicates | {_TOP}
    unread = {step.name for step in proof.steps if not coded.isdisjoint(symbols(step.formula))}
    for step in proof.steps:
        if step.source.origin != LEAF and unread.intersection((step.name, *step.statement.parents)):
            step.excuse("a predicate that is written as a term could not be read back")
