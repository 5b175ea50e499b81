"""Zipperposition, which prints THF for every problem."""

from __future__ import annotations

from proofguard.dialects import CLAUSIFYING, LEAF, NEGATING, OTHER
from proofguard.dialects._higher import is_thf
from proover import APPLY, EQ, FUN, IFF, IMPLIES, VAR, prefix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from proofguard.dialects._view import Proof
    from proover import Node, Note

RULES = {
    NEGATING: "cnf.neg",
    CLAUSIFYING: """cnf_otf lazy_cnf_exists lazy_cnf_forall neg_ext_simpl inj_rec cnf.tseitin
        lambda_lifting rename_nested_bools""",
    OTHER: """sup+ sup- demod clc simplify simplify_reflect+ simplify_reflect- eq_res eq_fact
        ho_norm sat_resolution sat_resolution* simpl_trail local_rewriting""",
}
_SOURCES = {
    "trivial": ("introduced", ("tautology",)),
    "define": ("introduced", ("definition",)),
    "by_def": ("introduced", ("definition",)),
}
_STATUS = ("[", ("status", ("thm",)))


def reread_parsed(proof: Proof) -> None:
    """Gives TPTP's sources to what it has added to the problem."""
    if not is_thf(proof):
        return
    sources: dict[int, Note] = {}
    known: set[str] | None = None
    for place, step in enumerate(proof.steps):
        source = step.statement.source
        if source[1:] == (_STATUS,) and source[0] in _SOURCES:
            sources[place] = _SOURCES[source[0]]
        elif len(source) == 3 and source[0] == "inference":  # it has no parents
            sources[place] = (*source, ("[",))
        elif step.source.origin == LEAF and step.name.startswith("zf_stmt_") and not source:
            known = known or {name for _, name, _ in proof.problem.symbols}
            name = _named_by(step.formula, known) if step.statement.is_axiom else None
            if name:
                known.add(name)
                notes = ("[", ("new_symbols", ("definition",), ("[", (name,))))
                sources[place] = ("introduced", ("definition",), notes)
    if sources:
        proof.relabel(sources)


def _named_by(formula: Node, known: Collection[str]) -> str | None:
    """The new symbol that stands, at all the formula's variables, on one of its sides."""
    count, body = prefix(formula)
    for side in body.args if body.kind in (IFF, IMPLIES, EQ) else ():
        head, variables = side, set()
        while head.name == APPLY and head.args[1].kind == VAR:
            variables.add(head.args[1])
            head = head.args[0]
        is_new = head.kind == FUN and head.name not in known and head.name[0] not in "$@"
        if is_new and len(variables) == count:
            return str(head.name)
    return None
