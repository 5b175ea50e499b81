"""Defines the AVATAR names whose definitions Vampire has left out of its proof.

A conflict of its congruence closure is a ground clause, which `sat_conversion` restates with a name
for each atom. It cites no definition, so one that no other step cites is not printed.
"""

from __future__ import annotations

from itertools import permutations

from proofguard.dialects import INTRODUCED
from proover import AND, IFF, NOT, PRED, Flaw, make, negate, normal, symbol_of, unsigned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.dialects._view import Proof, Step
    from proover import Node

    Puzzle = tuple[list[Node], list[Node]]  # signed names, and the literals that they stand for

_MOST_TRIES = 20_000


def define_unprinted_names(proof: Proof) -> None:
    puzzles = []
    for step in proof.steps:
        is_conversion = step.source.rule == "sat_conversion"
        if not is_conversion and step.source.rule != "avatar_sat_refutation":
            continue
        for parent in filter(None, map(proof.named.get, step.statement.parents)):
            if parent.source.origin != INTRODUCED or not parent.source.rule.startswith("theory"):
                continue
            # Older versions cite the conflict in the last step, and show none of its names.
            names, literals = _unexplained(proof, step, parent)
            if names or not is_conversion:
                step.excuse("it uses names whose definitions are not printed")
            if names and len(names) == len(literals):
                puzzles.append((names, literals))
    puzzles.sort(key=lambda puzzle: len(puzzle[0]))
    for name, value in _solution(puzzles).items():
        try:
            proof.define(make(IFF, None, (name, value)))
        except Flaw:
            continue


def _solution(puzzles: list[Puzzle]) -> dict[Node, Node]:
    """An atom for each name that fits all the conflicts; or none."""
    tries = iter(range(_MOST_TRIES))

    def ways(puzzle: Puzzle, known: dict[Node, Node]) -> Iterator[dict[Node, Node]]:
        for order, _ in zip(permutations(puzzle[1]), tries):
            pairs = {
                unsigned(name): negate(literal) if name.kind == NOT else literal
                for name, literal in zip(puzzle[0], order)
            }
            if all(known.get(name, value) is value for name, value in pairs.items()):
                yield {**known, **pairs}

    choices: list[Iterator[dict[Node, Node]]] = [iter([{}])]
    while choices:
        meanings = next(choices[-1], None)
        if meanings is None:
            choices.pop()
        elif len(choices) > len(puzzles):
            return meanings
        else:
            choices.append(ways(puzzles[len(choices) - 1], meanings))
    return {}


def _literals(clause: Node) -> list[Node]:
    is_disjunction = clause.kind == NOT and clause.args[0].kind == AND
    return [negate(part) for part in clause.args[0].args] if is_disjunction else [clause]


def _unexplained(proof: Proof, step: Step, parent: Step) -> Puzzle:
    names, literals = [], _literals(normal(parent.formula))
    for literal in _literals(normal(step.formula)):
        name = unsigned(literal)
        fact = proof.definitions.get(symbol_of(name))
        if fact and not name.args:
            value = normal(fact.formula.args[1])
            literal = negate(value) if literal.kind == NOT else value
        elif name.kind == PRED and not name.args and proof.ledger.is_new(symbol_of(name)):
            names.append(literal)
        literals = [each for each in literals if each is not literal]
    # A name stands for an atom, so its sign tells what it cannot be.
    return sorted(names, key=_is_negative), sorted(literals, key=_is_negative)


def _is_negative(literal: Node) -> bool:
    return literal.kind == NOT
