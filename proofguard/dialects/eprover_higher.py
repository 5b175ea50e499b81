"""E, in THF."""

from __future__ import annotations

from proofguard.dialects import CLAUSIFYING, OTHER
from proofguard.dialects._higher import is_thf, respell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof

RULES = {
    CLAUSIFYING: "neg_ext dynamic_cnf introduce_choice_axiom recognize_injectivity lift_ite",
    OTHER: """lift_lambdas flex_resolve pos_ext arg_cong choice_inst ext_sup ext_eqres
        ext_eqfact eliminate_leibniz_eq primitive_enumeration eliminate_boolean_vars lift_bool_eq
        local_rw trigger prune_arg""",
}
_CONNECTIVES = {
    "$not": "~",
    "$and": "&",
    "$or": "|",
    "$impl": "=>",
    "$bimpl": "<=",
    "$equiv": "<=>",
    "$xor": "<~>",
    "$nand": "~&",
    "$nor": "~|",
    "$eq": "=",
    "$neq": "!=",
    "$qall": "!!",
    "$qex": "??",
}


def reread_parsed(proof: Proof) -> None:
    if is_thf(proof):
        respell(proof, _CONNECTIVES)
        nested = [step for step in proof.steps if {"Z0", "Z1"}.issubset(step.statement.tokens)]
        if nested:
            from proofguard.dialects._higher_equations import restore_equations

            restore_equations(proof, nested)
