"""Vampire prints the Boolean equation  p = (q => r)  as  (p = q => r).  Puts the brackets back."""

from __future__ import annotations

from proofguard.dialects import LEAF
from proover import BOOLEAN, parse, prefix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

    from proofguard.dialects._view import Proof

_ELIMINATING_RULES = ("fool_elimination", "cnf_transformation")  # no such equation is left
_NOTE = "brackets were put around the sides of Boolean equations"
_FORMULA_STARTS = ("(", "~", "!", "?")


def restore_brackets(proof: Proof) -> None:
    """Only in the leaves whose formula in the problem has such an equation, and in their heirs."""
    types = proof.signature.items()
    booleans = {symbol[1] for symbol, type_ in types if prefix(type_)[1].args[-1] is BOOLEAN}
    affected: set[str] = set()
    for step in proof.steps:
        statement = step.statement
        if step.source.origin == LEAF:
            given = [each.tokens for each in proof.cited(statement)]
            is_affected = any(map(_equates_formulas, given)) and statement.tokens not in given
        else:
            is_kept = step.source.rule not in _ELIMINATING_RULES
            is_affected = is_kept and not affected.isdisjoint(statement.parents)
        is_affected &= statement.language != "thf"
        tokens = _bracketed(statement.tokens, booleans) if is_affected else ()
        if len(tokens) > len(statement.tokens) and proof.guesses(_NOTE):
            affected.add(step.name)
            text = f"{statement.language}(step,plain,{' '.join(tokens)})."
            read = parse(text, statement.file, typed=True)[0]
            step.reread(statement._replace(formula=read.formula, binders=read.binders))
            step.excuse("its brackets are our guess")


def _equates_formulas(tokens: Sequence[str]) -> bool:
    opened, is_group = [], False  # whether the last bracket that was closed is no symbol's
    for before, token, after in zip(("(", *tokens), tokens, tokens[1:]):
        if token == "(":
            opened.append(not _is_word(before))
        elif token == ")":
            is_group = opened.pop()
        elif token in ("=", "!=") and (after in _FORMULA_STARTS or (before == ")" and is_group)):
            return True
    return False


def _is_word(token: str) -> bool:
    return token[0].isalnum() or token[0] in "$'"


def _bracketed(tokens: Sequence[str], booleans: Collection[str]) -> list[str]:
    """Vampire gives every Boolean equation brackets of its own, so its sides reach up to those."""
    variables = {name for name, sort in zip(tokens, tokens[2:]) if sort == "$o"}
    result = list(tokens)
    groups: list[list[int]] = []  # where each open bracket is, and then its Boolean equation
    for place, token in enumerate(tokens):
        if token == "(":
            groups.append([place])
        elif token in ("=", "!=") and groups:
            beside = (tokens[place - 1], tokens[place + 1])
            if beside[1] in _FORMULA_STARTS or any(w in booleans or w in variables for w in beside):
                groups[-1].append(place)
        elif token == ")":
            start, *equations = groups.pop()
            inner = tokens[start + 1 : place]
            is_compound = any(each[0] in "&|~<!?" or each == "=>" for each in inner if each != "!=")
            if len(equations) == 1 and is_compound and not (start and _is_word(tokens[start - 1])):
                result[start], result[place] = "( (", ") )"
                result[equations[0]] = f") {tokens[equations[0]]} ("
    return [part for token in result for part in (token.split() if token[0] in "()" else [token])]
