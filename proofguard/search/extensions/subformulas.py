"""Finds the subformulas of a parent that a clausifier has named without saying so.

A name P for G leaves clauses  ~ P | C  with C a clause of G, and  P | C  with C one of ~ G.
Under an equivalence it leaves both, each with Skolem symbols of its own.
"""

from __future__ import annotations

from proofguard.search.extensions.names import head_of, literals_of
from proofguard.search.extensions.scopes import LITERAL, Builder, bound, opened
from proofguard.search.terms import each_in_turn, match, orientations, rewrite, undo
from proover import (
    ALL,
    AND,
    IFF,
    JUNCTIONS,
    NOT,
    OR,
    PRED,
    SOME,
    VAR,
    XOR,
    conjunction,
    indices,
    make,
    subnodes,
    substitute,
    symbol_of,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.extensions.scopes import Tree
    from proofguard.search.terms import Bindings
    from proover import Node, Signature, Symbol

    Places = dict[
        int, int
    ]  # for a subformula's free indices, their places among a name's arguments

_COMPOUND = (ALL, SOME, IFF, XOR, *JUNCTIONS)


def identify(
    parent: Node,
    clauses: Sequence[Node],
    names: Collection[Symbol],
    signature: Signature | None,
    budget: Budget,
) -> tuple[list[Node], Node] | None:
    """Definitions of the names, innermost first, and the formula that was clausified with them."""
    bodies = [literals_of(opened(clause, {})) for clause in clauses]
    definitions: list[Node] = []
    undefined = sorted(names)
    while undefined:
        guesses = [
            (count, name, part, places)
            for name in undefined
            for count, part, places in _meanings(parent, name, bodies, undefined, budget)
        ]
        if not guesses:
            return None
        # What is named first is small, and lies inside what is named later.
        best = {
            name: max((g for g in guesses if g[1] == name), key=_merit) for _, name, _, _ in guesses
        }
        _, name, part, places = min(best.values(), key=lambda guess: len(subnodes([guess[2]])))
        head, sorts = head_of(name, signature)
        terms = [make(VAR, places.get(index, 0)) for index in range(part.free.bit_length())]
        meaning = make(IFF, None, (head, substitute(part, terms)))
        definitions.append(bound(ALL, sorts, sorts, meaning))
        args = [make(VAR, index) for index in sorted(places, key=places.__getitem__)]
        parent = rewrite(parent, {part: make(PRED, name[1], tuple(args))})
        undefined.remove(name)
    return definitions, conjunction([parent, *definitions])


def _merit(guess: tuple[int, Symbol, Node, Places]) -> tuple[int, int]:
    return guess[0], -len(subnodes([guess[2]]))


def _meanings(
    parent: Node,
    name: Symbol,
    bodies: Sequence[list[Node]],
    undefined: Collection[Symbol],
    budget: Budget,
) -> Iterator[tuple[int, Node, Places]]:
    """Each subformula that the name may stand for, with the number of clauses that it explains."""
    defining = []
    for literals in bodies:
        own = [each for each in literals if symbol_of(unsigned(each)) in undefined]
        head = unsigned(own[0]) if len(own) == 1 else None
        if (
            head
            and symbol_of(head) == name
            and len({a for a in head.args if a.kind == VAR}) == name[2]
        ):
            defining.append((own[0], [each for each in literals if each is not own[0]]))
    for part in subnodes([parent]) if defining else ():
        if part.kind not in _COMPOUND or len(indices(part.free)) != name[2]:
            continue
        builder = Builder((AND, AND), budget)
        scope = tuple([builder.outer_variable() for _ in range(part.free.bit_length())])
        trees = {sign: builder.tree(part, sign, scope) for sign in (True, False)}
        places: Places = {}
        count = sum(
            _explains(trees[own.kind == NOT], unsigned(own), rest, part, places, budget)
            for own, rest in defining
        )
        if count:
            yield count, part, _completed(places, indices(part.free))


def _explains(
    tree: Tree, head: Node, literals: list[Node], part: Node, places: Places, budget: Budget
) -> bool:
    """Whether the literals are a clause of the tree. If so, adds to `places` what they show."""
    free = [make(VAR, index) for index in indices(part.free)]
    bindings: Bindings = {make(VAR, index): head.args[place] for index, place in places.items()}
    used: list[Node] = []

    def ways(tree: Tree) -> Iterator[None]:
        budget.spend(0.5)
        if tree.kind == OR:
            yield from each_in_turn(tree.parts, ways)
        for each in tree.parts if tree.kind != OR else ():
            yield from ways(each)
        for literal in literals if tree.kind == LITERAL else ():
            atom, known = unsigned(literal), len(bindings)
            if (atom is literal) == tree.positive and symbol_of(atom) == symbol_of(tree.atom):
                for args in orientations(atom):
                    if match(tree.atom.args, args, bindings):
                        used.append(literal)
                        yield
                        used.pop()
                    undo(bindings, known)

    for _ in ways(tree):
        shown = {v.name: bindings[v] for v in free if v in bindings}
        are_arguments = len(set(shown.values()).intersection(head.args)) == len(shown)
        if are_arguments and len(set(used)) == len(literals):
            places.update({index: head.args.index(term) for index, term in shown.items()})
            return True
    return False


def _completed(places: Places, free: Sequence[int]) -> Places:
    """Arguments that no clause shows are taken to run in the same direction as those shown."""
    for order in (free, free[::-1]):
        if all(order[place] == index for index, place in places.items()):
            return {index: place for place, index in enumerate(order)}
    spare = [place for place in range(len(free)) if place not in places.values()]
    return {**dict(zip([index for index in free if index not in places], spare)), **places}
