"""Closed clausal tableaux, each with one fault that no reading can mend."""

import re

from support import logic
from support.provers.clauses import opposite
from support.provers.connections import Move, problem_text, tableau_text
from support.provers.theorems import random_tableau


def _having(moves, *rules):
    return [move for move in moves if move.rule in rules]


def _replaced(moves, old, new):
    return [new if move is old else move for move in moves]


def _branch(moves, node):
    """The node and its ancestors."""
    above = {move.name: move.above for move in moves}
    branch = [node]
    while branch[-1] != "0:0":
        branch.append(above[branch[-1].split(":")[0]])
    return branch


def _nodes(moves):
    return {
        f"{move.name}:{place}": literal
        for move in _having(moves, "start", "extension")
        for place, literal in enumerate(move.literals, 1)
    }


def _without_subtree(moves, node):
    return [move for move in moves if node not in _branch(moves, move.above)]


def open_branch(random, clauses, moves):
    return clauses, _without_subtree(moves, random.choice(moves[1:]).above)


def flipped_literal(random, clauses, moves):
    move = random.choice(_having(moves, "start", "extension"))
    place = random.randrange(len(move.literals))
    literals = [opposite(each) if n == place else each for n, each in enumerate(move.literals)]
    return clauses, _replaced(moves, move, move._replace(literals=literals))


def closed_with_a_cousin(random, clauses, moves):
    nodes = _nodes(moves)
    for node in random.sample(list(nodes), len(nodes)):
        branch = _branch(moves, node)
        for other, literal in nodes.items():
            if other not in branch and literal == opposite(nodes[node]):
                closing = Move("reduction", "forged", node, other=other)
                return clauses, [*_without_subtree(moves, node), closing]
    return None


def lemma_of_itself(random, clauses, moves):
    node, literal = random.choice(list(_nodes(moves).items()))
    use = Move("lemma_extension", "forged", node, None, [opposite(literal)], node)
    return clauses, [*_without_subtree(moves, node), use]


def lemma_from_another_branch(random, clauses, moves):
    nodes = _nodes(moves)
    for node in random.sample(list(nodes), len(nodes)):
        for other, literal in nodes.items():
            scope = _branch(moves, other)[1]
            if literal == nodes[node] and scope not in _branch(moves, node):
                use = Move("lemma_extension", "forged", node, None, [opposite(literal)], other)
                return clauses, [*_without_subtree(moves, node), use]
    return None


def missing_node(random, clauses, moves):
    move = random.choice(moves[1:])
    return clauses, _replaced(moves, move, move._replace(above=re.sub(r"\d+$", "9", move.above)))


def weakened_problem(random, clauses, moves):
    """The clause is changed in the problem and its leaf alike, and then they have a model."""
    name = random.choice(_having(moves, "start", "extension")).clause
    weaker = {**clauses, name: (*clauses[name], logic.Tree("predicate", "escape"))}
    formulas = [logic.closed(logic.join("|", *clause)) for clause in weaker.values()]
    return (weaker, moves) if logic.countermodel(formulas, logic.FALSE, work=2000) else None


def shuffled(random, clauses, moves):
    return clauses, random.sample(moves, len(moves))


FAULTS = (
    open_branch,
    flipped_literal,
    closed_with_a_cousin,
    lemma_of_itself,
    lemma_from_another_branch,
    missing_node,
    weakened_problem,
)


def mutants(random):
    while True:
        tableau = random_tableau(random)
        for mutation in (shuffled, *FAULTS):
            clauses, moves = mutation(random, *tableau) or (None, ())
            names = {move.name for move in moves}
            if moves and all(m.other.split(":")[0] in names for m in moves if m.other):
                expect = "good" if mutation is shuffled else "unsound"
                yield mutation.__name__, expect, problem_text(clauses), tableau_text(clauses, moves)
