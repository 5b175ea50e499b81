"""Proofs of what the engine takes as true: the meanings of terms, and induction."""

from __future__ import annotations

from proofguard.export.lean.bundles import PROOFS
from proofguard.export.lean.logic import Proved
from proofguard.export.lean.operations import DIVISIONS
from proofguard.export.lean.truth import rewritten
from proover import (
    APPLY,
    ARITHMETIC,
    ARROW,
    BOOLEAN,
    BOTTOM,
    CHOICE,
    DESCRIPTION,
    EQ,
    IMPLIES,
    INTEGER,
    LAMBDA,
    NOT,
    NUMERIC,
    TOP,
    TRUE,
    TRUTH,
    Arithmetic,
    induction,
    make,
    meaning,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.export.lean.syntax import Syntax
    from proofguard.export.lean.theorems import Theorems
    from proover import Node

_BOUNDS = {
    "$floor": "Rule.floor",
    "$to_int": "Rule.floor",
    "$ceiling": "Rule.ceiling",
    "$truncate": "Rule.truncate",
    "$round": "Rule.round",
    "$abs": "Rule.abs",
}


def of_term(node: Node, theorems: Theorems) -> Proved:
    syntax = theorems.syntax
    formula = syntax.plain(meaning(node, Arithmetic(syntax.sorts)))
    if symbol_of(node) in ARITHMETIC:
        return Proved(formula, _of_arithmetic(node, formula, theorems))
    term = PROOFS.joined(_of_logic(node, syntax))
    if node is TOP:
        term = rewritten(term, syntax.formula(formula))
    return Proved(formula, term)


def _of_logic(node: Node, syntax: Syntax) -> list[str]:
    """A term for each part of the engine's `meaning`, in its order."""
    terms, sort = [], syntax.sort_of(node)
    args = " ".join(map(syntax.term, node.args)) if node.kind == EQ or node.name == "$ite" else ""
    sides = syntax.sort_of(node.args[0]) if node.kind == EQ else TRUE
    if sides.name == ARROW:
        terms.append(f"(Rule.{'predicates' if sides.args[1] is BOOLEAN else 'functions'} {args})")
    elif node.name == APPLY and node.args[0].name in (CHOICE, DESCRIPTION):
        description = "Rule.descriptionOfTruth" if sort is BOOLEAN else "Rule.description"
        rule = "Rule.choice" if node.args[0].name == CHOICE else description
        terms.append(f"({rule} {syntax.term(node.args[1])})")
    elif syntax.is_higher_order:
        terms.append("True.intro")
    if sort is BOOLEAN:
        terms.append(f"(Rule.boolean {syntax.term(node)})")
    if node.name == "$ite":
        is_truth = node.args[1:] == (TOP, BOTTOM)
        yes, no = ("Rule.yesTruth", "Rule.noTruth") if is_truth else ("Rule.yes", "Rule.no")
        given = syntax.term(node) if is_truth else args
        denied = f"({no} {given})"
        if node.args[0].kind == NOT:  # the engine takes a negation away, and does not add one
            denied = f"(Rule.negated {denied})"
        elif node.args[0].kind == TRUTH:
            denied = f"(Rule.negated{node.args[0] is TRUE} {denied})"
        terms += (f"({yes} {given})", denied)
    if sides in NUMERIC:
        terms.append(f"({'Rule.equalInts' if sides is INTEGER else 'Rule.equalRats'} {args})")
    return terms


def _of_arithmetic(node: Node, formula: Node, theorems: Theorems) -> str:
    """By a lemma that says it of variables."""
    syntax, name = theorems.syntax, node.name
    if name == "$is_rat":
        if formula.kind != IMPLIES:
            return "True.intro"
        return f"(fun _ : {syntax.term(formula.args[0])} => True.intro)"
    sort = syntax.sort_of(node.args[0])
    variables = [syntax.constant(place, sort) for place in range(len(node.args))]
    with syntax.lemma():
        general = make(node.kind, name, tuple(variables))
        claim = syntax.formula(meaning(general, Arithmetic(syntax.sorts)))
        x, y = syntax.term(variables[0]), syntax.term(variables[-1])
        call = theorems.add([], claim, f"by {_tactic(name, sort is INTEGER).format(x=x, y=y)}")
    return f"({call.text(syntax, dict(zip(variables, node.args)))})"


def _tactic(name: str, of_integers: bool) -> str:
    if name == "$is_int":
        return "exact Rule.isInt _"
    if name == "$quotient":
        rule, cast = ("Rule.intQuotient", "Int.cast ") if of_integers else ("Rule.quotient", "")
        return f"by_cases h : ({cast}{{y}} : Rat) = 0; grind; rw [{rule} _ _ _ h]; grind"
    if name in DIVISIONS:
        way, kind = name[-1].upper(), "int" if of_integers else "rat"
        shape = f"Rule.{'euclidean' if way == 'E' else 'division'} fun k => ?_"
        nonzero = "mt Rat.intCast_eq_zero_iff.2 k" if of_integers else "k"
        steps = f"have h : {{y}} ≠ 0 := {nonzero}; simp only [Rule.divide _ _ _ h]"
        return f"(try refine ⟨True.intro, ?_⟩); refine {shape}; {steps}; exact Rule.{kind}{way} _ h"
    if of_integers and name == "$abs":
        return "norm_cast; grind"
    return (
        f"have := {_BOUNDS[name]} {{x}}; grind" if name in _BOUNDS and not of_integers else "grind"
    )


def of_induction(about: tuple[Node, Node, bool], syntax: Syntax) -> Proved:
    universal, bound, upward = about
    predicate = syntax.term(make(LAMBDA, None, universal.args))
    term = f"({'Rule.upward' if upward else 'Rule.downward'} {predicate} {syntax.term(bound)})"
    return Proved(syntax.plain(induction(*about)), term)
