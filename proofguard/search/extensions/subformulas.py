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
    EQ,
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

    Places = dict[int, int]  # for each free index, its place among a name's arguments
    Clauses = tuple[tuple[Node, tuple[Node, ...]], ...]  # a name's literal, and the others

_MOST_ORDERS = 6  # of a name's arguments, that are tried side by side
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
    matcher = _Matcher(budget)
    while undefined:
        parts = [part for part in subnodes([parent]) if part.kind in _COMPOUND]
        guesses = [
            (count, name, part, places)
            for name, defining in _defining(bodies, undefined).items()
            for part in parts
            if len(indices(part.free)) == name[2]
            for count, places in [matcher.explained(part, defining)]
            if count
        ]
        if not guesses:
            return None
        # What is named first is small, and lies inside what is named later.
        guesses.sort(key=lambda guess: (-guess[0], matcher.size(guess[2])))
        best: dict[Symbol, tuple[int, Symbol, Node, Places]] = {}
        for guess in guesses:
            best.setdefault(guess[1], guess)
        _, name, part, places = min(best.values(), key=lambda guess: matcher.size(guess[2]))
        head, sorts = head_of(name, signature)
        terms = [make(VAR, places.get(index, 0)) for index in range(part.free.bit_length())]
        meaning = make(IFF, None, (head, substitute(part, terms)))
        definitions.append(bound(ALL, sorts, sorts, meaning))
        args = [make(VAR, index) for index in sorted(places, key=places.__getitem__)]
        parent = rewrite(parent, {part: make(PRED, name[1], tuple(args))})
        undefined.remove(name)
    return definitions, conjunction([parent, *definitions])


def _defining(bodies: Sequence[list[Node]], undefined: Collection[Symbol]) -> dict[Symbol, Clauses]:
    """For each name, the clauses with no other undefined one, where it has distinct variables."""
    found: dict[Symbol, Clauses] = {}
    for literals in bodies:
        own = [each for each in literals if symbol_of(unsigned(each)) in undefined]
        head = unsigned(own[0]) if len(own) == 1 else None
        if head and len({arg for arg in head.args if arg.kind == VAR}) == len(head.args):
            rest = tuple([each for each in literals if each is not own[0]])
            found[symbol_of(head)] = (*found.get(symbol_of(head), ()), (own[0], rest))
    return dict(sorted(found.items()))


class _Matcher:
    """Compares subformulas with clauses, and remembers: naming one leaves most others the same."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.trees: dict[tuple[Node, bool], Tree] = {}
        self.nodes: dict[Node, tuple[int, set[Symbol]]] = {}
        self.known: dict[tuple[Node, Clauses], tuple[int, Places]] = {}

    def outline(self, node: Node) -> tuple[int, set[Symbol]]:
        """Its size and its predicates."""
        if node not in self.nodes:
            parts = subnodes([node])
            self.nodes[node] = len(parts), {symbol_of(p) for p in parts if p.kind in (PRED, EQ)}
        return self.nodes[node]

    def size(self, node: Node) -> int:
        return self.outline(node)[0]

    def tree(self, part: Node, sign: bool) -> Tree:
        if (part, sign) not in self.trees:
            builder = Builder((AND, AND), self.budget)
            scope = tuple([builder.outer_variable() for _ in range(part.free.bit_length())])
            self.trees[part, sign] = builder.tree(part, sign, scope)
        return self.trees[part, sign]

    def explained(self, part: Node, defining: Clauses) -> tuple[int, Places]:
        """How many of a name's clauses the subformula explains, with one order of arguments."""
        if (part, defining) not in self.known:
            # An equation matches either way round, so only later clauses may tell the order.
            orders: list[tuple[int, Places]] = [(0, {})]
            for own, rest in defining:
                if all(symbol_of(unsigned(each)) in self.outline(part)[1] for each in rest):
                    tree = self.tree(part, own.kind == NOT)
                    longer = [
                        (count + 1, more)
                        for count, places in orders
                        for more in _fits(tree, unsigned(own), rest, part, places, self.budget)
                    ]
                    orders = _best(longer + orders)
            count, places = orders[0]
            self.known[part, defining] = count, _completed(places, indices(part.free))
        return self.known[part, defining]


def _best(orders: list[tuple[int, Places]]) -> list[tuple[int, Places]]:
    kept: list[tuple[int, Places]] = []
    for count, places in sorted(orders, key=lambda order: -order[0]):
        if not any(other.items() <= places.items() for _, other in kept):
            kept.append((count, places))
    return kept[:_MOST_ORDERS]


def _fits(
    tree: Tree, head: Node, literals: Sequence[Node], part: Node, places: Places, budget: Budget
) -> Iterator[Places]:
    """For each way in which the literals are a clause of the tree, `places` with what it shows."""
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
            yield {**places, **{index: head.args.index(term) for index, term in shown.items()}}
            if len(places) == len(free) or len(free) == 1:
                return


def _completed(places: Places, free: Sequence[int]) -> Places:
    """Arguments that no clause shows are taken to run in the same direction as those shown."""
    for order in (free, free[::-1]):
        if all(order[place] == index for index, place in places.items()):
            return {index: place for place, index in enumerate(order)}
    spare = [place for place in range(len(free)) if place not in places.values()]
    return {**dict(zip([index for index in free if index not in places], spare)), **places}
