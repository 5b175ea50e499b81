"""A goal as a TPTP problem that any prover can be given."""

from __future__ import annotations

import re
from itertools import count

import proover
from proofguard.result.outcome import printable
from proover import FUN, PRED, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.driver.steps import ProofStep
    from proover import Node, Question, Symbol

_MISREAD = r"""\$answer$|'[-+$"0-9]"""  # E 3.5 strips quotes: it takes '$false' for $false


def obligation(step: ProofStep, question: Question) -> str:
    renamed = _renamings(proover.symbols(*question.premises, question.conclusion))

    def spell(node: Node) -> str:
        return renamed.get(proover.symbol_of(node)) or str(node.name)

    lines = [
        f"% {new} stands for the {kind} {printable(str(name))}/{arity}"
        for (kind, name, arity), new in renamed.items()
    ]
    for number, premise in enumerate(question.premises, 1):
        lines.append(f"fof(premise_{number}, axiom, {show(premise, (), spell)}).")
    names = step.statement.binders if question.conclusion is step.formula else ()
    return "\n".join(
        [*lines, f"fof(step, conjecture, {show(question.conclusion, names, spell)}).\n"]
    )


def _renamings(symbols: set[Symbol]) -> dict[Symbol, str]:
    """New names for what a prover would misread: a name's second use, or a reserved word."""
    named = sorted(
        (symbol for symbol in symbols if symbol[0] in (FUN, PRED)),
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
