"""The evidence for one rule of the sequent calculus.

A free variable means the same in a premise as in the conclusion. A formula that only the premise
has may be the body of one of the conclusion's quantifiers. All else is propositional, so the many
formulas that a step only carries along cost no search.
"""

from __future__ import annotations

from proofguard.formats.rigid import variables_of
from proofguard.search.budget import Budget, ExhaustedError
from proofguard.search.ground.problem import GroundProblem
from proover import (
    ALL,
    ANYTHING,
    BINDERS,
    FOREVER,
    FUN,
    JUNCTIONS,
    NOT,
    VAR,
    Evidence,
    Question,
    bind,
    make,
    operands,
    prefix,
    substitute,
    symbol_of,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence

    from proover import Node, Statement

_WORK = 20_000


def sequent_evidence(
    premises: Sequence[Statement], step: Statement, values: Mapping[Node, Node]
) -> Evidence | None:
    """`values` has terms for those variables of the premises that the step makes special."""
    evidence = Evidence()
    own = dict(zip(variables_of(step), witnesses(step.formula)))
    evidence.witnessed += [step.formula] if own else []
    own.update(values)
    kept = _skeleton(_opened(step, own))
    quantified = [(node, sign) for node, sign in kept.items() if node.kind in BINDERS]
    for premise in premises:
        terms = {each: own.get(each, make(FUN, ANYTHING)) for each in variables_of(premise)}
        for node, sign, term in _bodies(quantified, _opened(premise, own), kept):
            is_existential = (node.kind == ALL) == sign  # the sequent is denied
            if is_existential and term in terms and term not in own:
                evidence.witnessed.append(_universal(node))
                terms[term] = witnesses(_universal(node))[0]
        for node, _, term in _bodies(quantified, _opened(premise, terms), kept):
            evidence.instances.append((_universal(node), [term]))
        if terms:
            variables = variables_of(premise)
            evidence.instances.append((premise.formula, [terms[each] for each in variables]))
    question = Question(tuple([each.formula for each in premises]), step.formula)
    try:
        problem = GroundProblem(question, evidence, Budget(_WORK, FOREVER))
        return None if problem.is_satisfiable() else problem.evidence
    except ExhaustedError:
        return None


def _opened(step: Statement, terms: Mapping[Node, Node]) -> Node:
    variables = [terms.get(each, each) for each in variables_of(step)]
    return substitute(prefix(step.formula)[1], variables[::-1])


def _skeleton(formula: Node) -> dict[Node, bool]:
    """Its parts outside all quantifiers and equivalences, each with a sign that it has."""
    signs = {formula: True}
    waiting = [formula]
    for node in waiting:
        parts = [(node.args[0], False)] if node.kind == NOT else []
        if node.kind in JUNCTIONS:
            parts = [(arg, sign == JUNCTIONS[node.kind][0]) for arg, sign in operands(node)]
        for part, keeps_sign in parts:
            if part not in signs:
                signs[part] = signs[node] == keeps_sign
                waiting.append(part)
    return signs


def _bodies(
    quantified: Sequence[tuple[Node, bool]], premise: Node, old: Mapping[Node, bool]
) -> Iterator[tuple[Node, bool, Node]]:
    """The quantifiers whose body is new in the premise, each with its sign and the term."""
    new = [part for part in _skeleton(premise) if part not in old]
    for node, sign in quantified:
        for part in new:
            term = _term_for(node.args[0], part)
            if term:
                yield node, sign, term


def _term_for(body: Node, instance: Node) -> Node | None:
    found, pairs = set(), [(body, instance, 0)]
    for pattern, node, depth in pairs:
        if pattern.kind == VAR and pattern.name == depth:
            found.add(node)
        elif not pattern.free >> depth:
            if pattern is not node:
                return None
        elif symbol_of(pattern) == symbol_of(node):
            inner = depth + (pattern.kind in BINDERS)
            pairs += [(one, other, inner) for one, other in zip(pattern.args, node.args)]
        else:
            return None
    term = found.pop() if len(found) == 1 else None
    return term if term and term.kind == FUN and not term.free else None


def _universal(node: Node) -> Node:
    """Equal to the quantifier or its negation. A negation ends its prefix after one variable."""
    denied = make(NOT, None, node.args[:1])
    return bind(ALL, make(NOT, None, (denied,)) if node.kind == ALL else denied)
