"""lazyCoP prints a tableau as lists of goals; its later versions print only ground instances."""

from __future__ import annotations

_RULES = """predicate_reduction predicate_lemma strict_predicate_extension lazy_predicate_extension
    variable_extension function_extension reflexivity start"""
# Of other versions, whose proofs we have not seen.
_OTHER_RULES = """reduction equality_reduction subterm_reduction strict_extension lazy_extension
    predicate_extension equality_extension lazy_equality_extension strict_function_extension
    lazy_function_extension strict_subterm_extension lazy_subterm_extension forward_demodulation
    backward_demodulation strict_forward_paramodulation strict_backward_paramodulation
    lazy_forward_paramodulation lazy_backward_paramodulation variable_backward_paramodulation"""


def goal_rules(last_rule: str) -> dict[str, bool]:
    """The rules of a tableau that ends by giving the variables their values, if this is one.

    Each comes with whether we know what it means.
    """
    if last_rule != "constraint_solving":
        return {}
    return {**dict.fromkeys(_OTHER_RULES.split(), False), **dict.fromkeys(_RULES.split(), True)}


def lists_instances(text: str) -> bool:
    return "% SZS output begin Proof" in text
