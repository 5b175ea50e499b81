"""lazyCoP prints a tableau as lists of goals; its later versions print only ground instances."""

from __future__ import annotations

_RULES = """predicate_reduction predicate_lemma strict_predicate_extension lazy_predicate_extension
    variable_extension function_extension reflexivity"""


def goal_rules(last_rule: str) -> list[str]:
    """The rules of a tableau that ends by giving the variables their values, if this is one."""
    return _RULES.split() if last_rule == "constraint_solving" else []


def lists_instances(text: str) -> bool:
    return "% SZS output begin Proof" in text
