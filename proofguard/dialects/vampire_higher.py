"""Vampire, in THF."""

from __future__ import annotations

import re

from proofguard.dialects import CLAUSIFYING, DEDUCTIVE
from proofguard.dialects._higher import is_thf, respell
from proofguard.dialects._rewriting import rewrite_all
from proover import APPLY, FUN, make, prefix, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof
    from proover import Node

_PLAIN_PROXIES = ("not", "and", "or", "imp", "iff", "xor", "equality")
RULES = {
    DEDUCTIVE: """beta-eta_normalization beta_eta_normalization boolean_simplification imitation
        projection primitive_instantiation argument_congruence positive_extensionality
        flex-flex_simplification leibniz_equality_elimination cases_simplifying fool_paramodulation
        bool_equality_to_disequality """
    + " ".join(
        f"{name}_proxy_clausification{how}"
        for name in _PLAIN_PROXIES
        for how in ("", "_(simplifying)")
    ),
    CLAUSIFYING: """negative_extensionality sigma_proxy_clausification pi_proxy_clausification
        sigma_proxy_clausification_(simplifying) pi_proxy_clausification_(simplifying)
        sigma_clausification pi_clausification""",
}
_CONSTANTS = {
    "vEPSILON": "@@+",
    "vNOT": "~",
    "vAND": "&",
    "vOR": "|",
    "vIMP": "=>",
    "vIFF": "<=>",
    "vXOR": "<~>",
    "vEQ": "=",
    "vPI": "!!",
    "vSIGMA": "??",
}
_SKIPPED = r"""%.*|'[^'\n]*'|"[^"\n]*"|\((?:[~&|=]|=>|<~>)\)|"""
_BARE_CONNECTIVE = rf"{_SKIPPED}(?:(?<=[(@] )|(?<=\()|(?<== ))([~&|=]|=>|<~>)(?=\)| @ | !?= )"
_TYPE_CONSTRUCTOR = r"(?m)^(thf\(\w+, *type, *\S+: *)\((\$tType(?: \* \$tType)+)\)"


def repair(text: str, name: str, notes: list[str]) -> str:
    if not re.search(r"(?m)^thf\((?:func|type)_def_\d", text):
        return text
    kept = re.sub(_TYPE_CONSTRUCTOR, lambda found: found[1] + found[2].replace("*", ">"), text)
    if kept != text:
        notes.append(f"{name}: * in the declaration of a type was read as >")
    text = kept
    kept = re.sub(_BARE_CONNECTIVE, lambda found: f"({found[1]})" if found[1] else found[0], text)
    if kept != text:
        notes.append(f"{name}: connectives that stand as terms were given brackets")
    return kept


def reread_parsed(proof: Proof) -> None:
    if not is_thf(proof):
        return
    _restore_applications(proof)
    respell(proof, _CONSTANTS)


def _restore_applications(proof: Proof) -> None:
    """It prints  f @ (c @ $i)  as  f @ c @ $i,  and now and then  f @ x  as  vAPP(a,b,f,x)."""
    declarations = [*proof.problem.declarations, *[line.statement for line in proof.lines]]
    types = {d.formula.name: prefix(d.formula.args[0])[0] for d in declarations if d.is_declaration}
    old = {name for _, name, _ in proof.problem.symbols}
    if not any(line.name.startswith(("func_def_", "type_def_")) for line in proof.lines):
        return
    types.update(dict.fromkeys(("!!", "??", "@@+"), 1))

    def lacks_types(term: Node) -> bool:
        given = 0
        while term.name == APPLY:
            term, given = term.args[0], given + 1
        return term.kind == FUN and not term.args and given < types.get(term.name, 0)

    def restored(node: Node) -> Node:
        if node.name == "vAPP" and len(node.args) == 4 and node.name not in old:
            return make(FUN, APPLY, node.args[2:])
        if node.name == APPLY and node.args[0].name == APPLY and lacks_types(node.args[0].args[1]):
            function, argument = node.args[0].args
            return make(FUN, APPLY, (function, make(FUN, APPLY, (argument, node.args[1]))))
        return node

    nodes = subnodes([step.formula for step in proof.steps])
    if any(node.name in (APPLY, "vAPP") and restored(node) is not node for node in nodes):
        rewrite_all(proof, restored)
        proof.note("applications were given the brackets that their types demand")
