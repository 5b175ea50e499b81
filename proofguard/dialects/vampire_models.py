"""Vampire's finite models, and the "Definitions and Model Updates" after its saturations."""

from __future__ import annotations

import re

from proofguard.dialects._quoting import replace_in_code
from proover import FUN, is_number, make, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Node, Problem, Statement

_QUOTED = r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
_OPENING = r"^([ \t]*(?:tff|fof)\()"
# It glues words to a symbol, whatever that is: declare_$i1, "apple"_definition, 1_definition.
_NAME = rf"""{_OPENING}((?:{_QUOTED}|[^,'"\n])+),(?=\s*(?:type|axiom)\s*,)"""
_PROPER_NAME = r"[a-z]\w*|\d+|'(?:[^'\\]|\\.)+'"
_ELEMENT = r"\bfmb_\$[\w$]+"
# An entry that is "undefined in model" is a comment, and a table may have no others.
_NO_FIRST_ENTRY = r"(,\s*axiom\s*,)((?:[ \t]*(?:%[^\n]*)?\n)+[ \t]*)(?=\)\.|&)"
_FLIP = r'(?m)^[% \t]*globally flip the polarity of every occurrence of predicate "(.+)"[ \t\r]*$'


def repair_model(text: str, name: str, notes: list[str]) -> str:
    kept = replace_in_code(_NAME, _with_proper_name, text)
    kept = replace_in_code(_ELEMENT, lambda found: f"'{found[0]}'", kept)
    kept = replace_in_code(_NO_FIRST_ENTRY, lambda found: f"{found[1]} $true{found[2]}", kept)
    if kept != text:
        notes.append(f"{name}: names or empty tables that TPTP's syntax does not allow were read")
    return kept


def reread_model(statements: list[Statement], problem: Problem) -> list[Statement]:
    """It quotes the numerals of a FOF problem."""
    if not any(each.name.lstrip("'").startswith("finite_domain") for each in statements):
        return statements
    numerals = [each for each in problem.values if is_number(each.name)]
    done = {make(FUN, f"'{each.name}'"): each for each in numerals}
    done = {word: each for word, each in done.items() if symbol_of(word) not in problem.symbols}

    def unquoted(node: Node) -> Node:
        if node not in done:
            done[node] = make(node.kind, node.name, tuple(map(unquoted, node.args)))
        return done[node]

    return [each._replace(formula=unquoted(each.formula)) for each in statements]


def flipped(text: str) -> list[str]:
    """The predicates that the printed clauses have with the opposite meaning."""
    names = re.findall(_FLIP, text)
    return sorted(name for name in set(names) if names.count(name) % 2)


def _with_proper_name(found: re.Match[str]) -> str:
    name = found[2].strip()
    if re.fullmatch(_PROPER_NAME, name, re.ASCII):
        return found[0]
    inner = re.sub(r"['\\]", "", name)
    return f"{found[1]}'{inner}',"
