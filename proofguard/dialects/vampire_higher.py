"""Vampire, in THF."""

from __future__ import annotations

import re

from proofguard.dialects import CLAUSIFYING, DEDUCTIVE
from proofguard.dialects._higher import is_thf, own_words, respell
from proofguard.dialects._quoting import replace_in_code
from proover import (
    APPLY,
    ARROW,
    BINDERS,
    EQ,
    FUN,
    LAMBDA,
    VAR,
    is_higher_order,
    make,
    parse,
    prefix,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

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
_DECLARATIONS = ("func_def_", "type_def_")  # how it names them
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
_ENCODING = {"vAPP", "vLAM", "vEQ", "vPI", "vSIGMA"}
_WRITTEN, _NAMELESS, _ADDED = "written", "vLAM", "added"  # the kinds of binder
_CONNECTIVE = "[~&|=]|=>|<~>"
_BARE_CONNECTIVE = (
    rf"\((?:{_CONNECTIVE})\)|(?:(?<=[(@] )|(?<=\()|(?<== ))({_CONNECTIVE})(?=\)| @ | !?= )"
)
_TYPE_CONSTRUCTOR = (
    r"^(thf\(\w+, *type, *(?:[\w$]+|'(?:[^'\\\n]|\\.)*'): *)\((\$tType(?: \* \$tType)+)\)"
)


def repair(text: str, name: str, notes: list[str]) -> str:
    if not any(f"thf({start}" in text for start in _DECLARATIONS):
        return text
    if "$tType * " in text:
        kept = replace_in_code(
            _TYPE_CONSTRUCTOR, lambda found: found[1] + found[2].replace("*", ">"), text
        )
        if kept != text:
            notes.append(f"{name}: * in the declaration of a type was read as >")
        text = kept
    # How a match of _BARE_CONNECTIVE ends. The pattern is slow, and most proofs have none.
    if not any(last + after in text for last in "~&|=>" for after in (")", " @ ", " = ", " != ")):
        return text
    kept = replace_in_code(
        _BARE_CONNECTIVE, lambda found: f"({found[1]})" if found[1] else found[0], text
    )
    if kept != text:
        notes.append(f"{name}: connectives that stand as terms were given brackets")
    return kept


def reread_parsed(proof: Proof) -> None:
    if not (is_thf(proof) or is_higher_order(proof.problem.signature)):
        return
    if any(line.name.startswith(_DECLARATIONS) for line in proof.lines):
        _restore_brackets(proof)
        _restore_terms(proof)
    respell(proof, _CONSTANTS)


def _restore_brackets(proof: Proof) -> None:
    """It prints  f @ (c @ $i)  as  f @ c @ $i,  and omits a type variable that only sorts have."""
    declarations = [*proof.problem.declarations, *[line.statement for line in proof.lines]]
    types = {d.formula.name: prefix(d.formula.args[0])[0] for d in declarations if d.is_declaration}
    types = {name: count for name, count in types.items() if count}
    types.update(dict.fromkeys(("!!", "??", "@@+"), 1))
    for step in proof.steps:
        statement, tokens = step.statement, list(step.statement.tokens)
        if statement.language != "thf" or (not statement.free and types.keys().isdisjoint(tokens)):
            continue
        _bracket_constants(tokens, types)
        _bind_types(tokens, statement.free)
        if tuple(tokens) != statement.tokens:
            read = parse(f"thf(step,plain,{' '.join(tokens)}).", statement.file)[0]
            step.reread(
                statement._replace(formula=read.formula, binders=read.binders, free=read.free)
            )
            proof.note("missing brackets and binders of types were put in")


def _bracket_constants(tokens: list[str], types: Mapping[str, int]) -> None:
    for start in reversed([place for place, token in enumerate(tokens) if token in types]):
        end = start + 1
        for _ in range(types[tokens[start]]):
            end = _end_of_unit(tokens, end + 1) if tokens[end : end + 1] == ["@"] else end
        is_operand = tokens[start - 1 : start] not in ([], ["("])
        if end > start + 1 and (is_operand or tokens[end : end + 1] in (["="], ["!="])):
            tokens[start:end] = ["(", *tokens[start:end], ")"]


def _end_of_unit(tokens: Sequence[str], start: int) -> int:
    unclosed = 0
    for end in range(start, len(tokens)):
        unclosed += (tokens[end] == "(") - (tokens[end] == ")")
        if not unclosed:
            return end + 1
    return len(tokens)


def _bind_types(tokens: list[str], free: Sequence[str]) -> None:
    for name in free:
        before = tokens[: tokens.index(name)]
        start = max([place for place, token in enumerate(before) if token == "["], default=0)
        if before[start - 1 : start] == ["!"] and "]" not in before[start:]:
            tokens[start + 1 : start + 1] = [name, ":", "$tType", ","]


def _restore_terms(proof: Proof) -> None:
    """For a problem that applies nothing it prints TFF, with its names for @, ^ and variables."""
    old = {name for _, name, _ in proof.problem.symbols} | own_words(
        proof, {*_ENCODING, *_CONSTANTS}
    )

    declarations = [line.formula for line in proof.lines if line.statement.is_declaration]
    stated = {each.name: each.args[0] for each in declarations if each.name not in old}

    def is_evident(term: Node, argument: Node, result: Node) -> bool:
        """Whether it is stated to be such a function. A definition's head must stay bare."""
        is_applied = term.name == "vAPP" and term.name not in old and len(term.args) == 4
        sort = term.args[1] if is_applied else None if term.args else stated.get(term.name)
        return (
            sort is not None and ARROW in (sort.kind, sort.name) and sort.args == (argument, result)
        )

    def of_sort(term: Node, sort: Node, scope: tuple[str, ...]) -> Node:
        """(^[Y: sort]: Y) @ term,  which is the term, and is ill-typed unless it has the sort."""
        identity = make(LAMBDA, "Y", (make(VAR, 0), restored(sort, (_ADDED, *scope))))
        return make(FUN, APPLY, (identity, term))

    def restored(node: Node, scope: tuple[str, ...]) -> Node:
        """`scope` has the kinds of the binders around it, from the inside out."""
        name, args = node.name, node.args
        if node.kind == VAR:
            places = [i for i, kind in enumerate(scope) if kind == _WRITTEN]
            is_bound = name < len(places)
            return make(VAR, places[name] if is_bound else name - len(places) + len(scope))
        is_own = node.kind == FUN and name not in old
        if is_own and name == "vLAM" and len(args) == 3:
            inner, outer = (_NAMELESS, *scope), (_ADDED, *scope)
            body = of_sort(restored(args[2], inner), args[1], outer)
            return make(LAMBDA, f"Y{len(scope)}", (body, restored(args[0], outer)))
        if is_own and re.fullmatch(r"db\d+", name) and int(name[2:]) < scope.count(_NAMELESS):
            places = [i for i, kind in enumerate(scope) if kind == _NAMELESS]
            if len(args) <= 1:
                variable = make(VAR, places[int(name[2:])])
                return of_sort(variable, args[0], scope) if args else variable
        if is_own and name == "vAPP" and len(args) == 4:
            function = restored(args[2], scope)
            if not is_evident(args[2], args[0], args[1]):
                function = of_sort(function, make(FUN, ARROW, args[:2]), scope)
            return make(FUN, APPLY, (function, restored(args[3], scope)))
        scope = (_WRITTEN, *scope) if node.kind in BINDERS else scope
        args = tuple([restored(arg, scope) for arg in args])
        if is_own and name in _CONSTANTS and len(args) == 1:
            return make(FUN, APPLY, (make(FUN, name), *args))
        is_untyped = node.kind == EQ and args[0].name == EQ  # (=) takes its type from the left
        return make(node.kind, name, args[::-1] if is_untyped else args)

    for step in proof.steps:
        tokens = step.statement.tokens
        is_encoded = not _ENCODING.isdisjoint(tokens)
        if is_encoded or "( = ) =" in " ".join(tokens):
            step.reread(step.statement._replace(formula=restored(step.formula, ())))
        if is_encoded and not old.issuperset(_ENCODING.intersection(tokens)):
            proof.note("vAPP and vLAM were read as @ and ^")
