"""Works out which predicates Vampire's polarity flipping has inverted, and in which steps."""

from __future__ import annotations

from collections import Counter

from proofguard.dialects import DERIVED, LEAF
from proover import EQ, FUN, NOT, PRED, Flaw, make, negate, symbol_of, symbols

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
        if (
            step.source.origin == DERIVED
            and not is_flip(step)
            and family & reread
            and not as_printed
        ):
            step.caveat = _MIXED
            step.excuse(f"it {_MIXED}")
    done: dict[Node, Node] = {}
    for step in proof.steps:
        if step in reread:
            step.reread(step.statement._replace(formula=_inverted(step.formula, predicates, done)))


def is_flip(step: Step) -> bool:
    return "polarity_flipping" in step.source.rule and not step.source.claims_consequence


def _inverted(node: Node, predicates: set[Symbol], done: dict[Node, Node]) -> Node:
    """Inside terms too: a step must not read p one way there, and the other way outside."""
    if node not in done:
        args = tuple([_inverted(arg, predicates, done) for arg in node.args])
        if node.kind == NOT:
            done[node] = negate(args[0])
        else:
            same = make(node.kind, node.name, args)
            done[node] = (
                negate(same) if node.kind == PRED and symbol_of(node) in predicates else same
            )
    return done[node]


def inversion(steps: Sequence[Step], flips: list[Step]) -> tuple[set[Symbol], set[Step]]:
    """The flipped predicates, and the steps that speak of them."""
    named = {step.name: step for step in steps}
    predicates: set[Symbol] = set()
    earlier: list[Step] = []
    for step in flips:
        parents = step.statement.parents
        if len(parents) == 1 and parents[0] in named:
            earlier.append(named[parents[0]])
            before, after = _literals(earlier[-1].formula), _literals(step.formula)
            predicates |= {symbol for symbol, _, _ in (before - after) + (after - before)}
    seen = set(earlier)
    for step in earlier:
        parents_left = {named[name] for name in step.statement.parents if name in named} - seen
        seen |= parents_left
        earlier += parents_left
    return predicates, _met_by(flips, named, predicates) - seen


def _met_by(flips: list[Step], named: dict[str, Step], predicates: set[Symbol]) -> set[Step]:
    """Steps that meet in one inference mean the same by a predicate; definitions among them."""
    affected = {step for step in named.values() if not predicates.isdisjoint(symbols(step.formula))}
    inferences: dict[Step, list[set[Step]]] = {}
    for step in set(named.values()).difference(flips):
        family = affected.intersection([step, *map(named.get, step.statement.parents)])
        for member in family:
            inferences.setdefault(member, []).append(family)
    found, waiting = set(flips), list(flips)
    for step in waiting:
        for family in inferences.get(step, ()):
            waiting += family - found
            found |= family
    return found


def _literals(clause: Node) -> Counter[tuple[Symbol, bool, object]]:
    """Each predicate literal's symbol, sign and shape; variables may have been renamed."""
    found: Counter[tuple[Symbol, bool, object]] = Counter()
    waiting = [(clause, True)]
    seen = set(waiting)
    for node, sign in waiting:
        if node.kind == PRED:
            found[symbol_of(node), sign, _shape(node, {})] += 1
        inner = node.kind in (FUN, PRED, EQ) or sign != (node.kind == NOT)
        more = [(arg, inner) for arg in node.args if (arg, inner) not in seen]
        seen.update(more)
        waiting += more
    return found


def _shape(node: Node, variables: dict[Node, int]) -> object:
    if node.kind == NOT:
        return _shape(node.args[0], variables)
    if node.free and not node.args:
        return variables.setdefault(node, len(variables))
    return (node.name, *[_shape(arg, variables) for arg in node.args])
