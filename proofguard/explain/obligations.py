"""A goal as a TPTP problem that any prover can be given."""

from __future__ import annotations

import re
from itertools import count

import proover
from proofguard.explain.types import type_text
from proofguard.notation import show, show_thf_type
from proofguard.result.outcome import printable
from proover import APPLY, ARROW, BOTTOM, CHOICE, DESCRIPTION, FUN, INDIVIDUAL, PRED, TOP, TYPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.steps import ProofStep
    from proover import Node, Question, Signature, Symbol

_BUILT_IN = ("$distinct", ARROW, APPLY, CHOICE, DESCRIPTION)
_MISREAD = r"""\$answer$|'[-+$"0-9]"""  # E 3.5 strips quotes: it takes '$false' for $false


def obligation(step: ProofStep, question: Question) -> str:
    formulas, signature = [*question.premises, question.conclusion], question.signature or {}
    found = proover.symbols(*formulas)
    found |= proover.symbols(*[signature[symbol] for symbol in found if symbol in signature])
    renamed = _renamings(found)

    def spell(node: Node) -> str:
        return renamed.get(proover.symbol_of(node)) or str(node.name)

    lines = [
        f"% {new} stands for the {kind} {printable(str(name))}/{arity}"
        for (kind, name, arity), new in renamed.items()
    ]
    is_thf = proover.is_higher_order(signature)
    language = "thf" if is_thf else "tff" if signature else "fof"
    write_type = show_thf_type if is_thf else type_text
    if signature:
        for number, symbol in enumerate(_to_declare(found, signature, renamed), 1):
            declared = f"{renamed.get(symbol, symbol[1])}: {write_type(signature[symbol], spell)}"
            lines.append(f"{language}(type_{number}, type, {declared}).")
    if language == "tff":
        done: dict[Node, Node] = {}
        formulas = [_with_plain_arguments(formula, done) for formula in formulas]
    for number, premise in enumerate(formulas[:-1], 1):
        lines.append(f"{language}(premise_{number}, axiom, {show(premise, (), spell, is_thf)}).")
    names = step.statement.binders if question.conclusion is step.formula else ()
    lines.append(f"{language}(step, conjecture, {show(formulas[-1], names, spell, is_thf)}).\n")
    return "\n".join(lines)


def _to_declare(
    found: set[Symbol], signature: Signature, renamed: dict[Symbol, str]
) -> list[Symbol]:
    """Sorts first. TPTP's own words need no declaration, nor do the distinct objects of $i."""
    results = {s: proover.prefix(signature[s])[1].args[-1] for s in found if s in signature}
    needed = [
        symbol
        for symbol, result in results.items()
        if symbol in renamed or symbol[1][0] not in "$>@"
        if symbol[1][0] != '"' or result is not INDIVIDUAL
    ]
    return sorted(needed, key=lambda symbol: (results[symbol] is not TYPE, symbol[1:]))


def _with_plain_arguments(node: Node, done: dict[Node, Node]) -> Node:
    """p(F) for p($ite(F,$true,$false)), since more provers read that."""
    if node not in done:
        args = [_with_plain_arguments(arg, done) for arg in node.args]
        if node.kind in (FUN, PRED):
            args = [
                a.args[0] if a.name == "$ite" and a.args[1:] == (TOP, BOTTOM) else a for a in args
            ]
        done[node] = proover.make(node.kind, node.name, tuple(args))
    return done[node]


def _renamings(symbols: set[Symbol]) -> dict[Symbol, str]:
    """New names for what a prover would misread: a name's second use, or a reserved word."""
    named = sorted(
        (symbol for symbol in symbols if symbol[0] in (FUN, PRED) and symbol[1] not in _BUILT_IN),
        key=lambda symbol: (symbol[0], str(symbol[1]), symbol[2]),
    )
    taken = {name for _, name, _ in named}
    unused = (name for number in count(1) if (name := f"renamed_{number}") not in taken)
    renamed, seen = {}, set()
    for symbol in named:
        if symbol[1] in seen or re.match(_MISREAD, str(symbol[1])):
            renamed[symbol] = next(unused)
        seen.add(symbol[1])
    return renamed
