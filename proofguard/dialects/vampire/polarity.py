"""Works out which predicates Vampire's polarity flipping has inverted, and in which steps."""

from __future__ import annotations

from collections import Counter

from proofguard.dialects import INTRODUCED, LEAF
from proover import ALL, EQ, FUN, NOT, OR, PRED, TRUTH, Flaw, make, negate, symbol_of, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.dialects._view import Proof, Step
    from proover import Node, Symbol

_MIXED = Flaw("mixed_polarity", "mixes a predicate with its inverted namesake")


def reread_inverted(proof: Proof) -> None:
    """Read p as ~ p where the prover meant that. Each step is then checked as it is read."""
    flips = [s for s in proof.steps if is_flip(s)]
    predicates, chosen = inversion(proof.steps, flips)
    affected = {step for step in proof.steps if not symbols(step.formula).isdisjoint(predicates)}
    # A leaf or a negation that is printed with the wrong sign must not pass for the right one.
    reread = {
        s for s in affected & chosen if s.source.origin != LEAF and not s.source.states_negation
    }
    for step in proof.steps:
        parents = [proof.named.get(name) for name in step.statement.parents]
        family = affected & {step, *parents}
        as_printed = family <= reread and None not in parents
        if step.source.claims_consequence and family & reread and not as_printed:
            step.caveat = _MIXED
            step.excuse(f"it {_MIXED}")
    for step in proof.steps:
        if step in reread:
            step.reread(step.statement._replace(formula=_inverted(step.formula, predicates)))


def is_flip(step: Step) -> bool:
    return "polarity_flipping" in step.source.rule and not step.source.claims_consequence


def _inverted(node: Node, predicates: set[Symbol]) -> Node:
    if node.kind in (PRED, EQ, TRUTH, FUN) or not node.args:
        return negate(node) if node.kind == PRED and symbol_of(node) in predicates else node
    return make(node.kind, None, tuple([_inverted(arg, predicates) for arg in node.args]))


def inversion(steps: Sequence[Step], flips: list[Step]) -> tuple[set[Symbol], set[Step]]:
    named = {step.name: step for step in steps}
    flips = [
        step
        for step in flips
        if len(step.statement.parents) == 1 and step.statement.parents[0] in named
    ]
    predicates: set[Symbol] = set()
    for step in flips:
        before, after = _literals(named[step.statement.parents[0]].formula), _literals(step.formula)
        predicates |= {symbol for symbol, _, _ in (before - after) + (after - before)}

    children: dict[str, list[Step]] = {}
    for step in steps:
        for name in step.statement.parents:
            children.setdefault(name, []).append(step)
    reread, waiting = set(flips), list(flips)
    roots = set(flips)
    for step in waiting:
        # A definition that is made after the flip speaks of the flipped predicates too.
        definitions = [
            named[name]
            for name in step.statement.parents
            if step not in roots and name in named and named[name].source.origin == INTRODUCED
            if not predicates.isdisjoint(symbols(named[name].formula))
        ]
        for other in children.get(step.name, []) + definitions:
            if other not in reread:
                reread.add(other)
                waiting.append(other)
    return predicates, reread


def _literals(clause: Node) -> Counter[tuple[Symbol, bool, object]]:
    """Each predicate literal's symbol, sign and shape; variables may have been renamed."""
    found: Counter[tuple[Symbol, bool, object]] = Counter()
    waiting = [(clause, True)]
    for node, sign in waiting:
        if node.kind == PRED:
            found[symbol_of(node), sign, _shape(node, {})] += 1
        elif node.kind in (ALL, OR, NOT):
            waiting += [(arg, sign != (node.kind == NOT)) for arg in node.args]
    return found


def _shape(node: Node, variables: dict[Node, int]) -> object:
    if node.free and not node.args:
        return variables.setdefault(node, len(variables))
    return (node.name, *[_shape(arg, variables) for arg in node.args])
