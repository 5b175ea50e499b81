"""Takes a Skolemization apart into choice functions, each with an axiom that holds outright.

The kernel lets a Skolem term leave out an outer existential that stays in the formula, if it has
all the universals. That existential then gets a helper: a choice function that no step mentions.
"""

from __future__ import annotations

from itertools import count

from proover import (
    ALL,
    ARROW,
    BINDERS,
    EQ,
    FUN,
    IMPLIES,
    INDIVIDUAL,
    NOT,
    PRED,
    SOME,
    TRUE,
    TRUTH,
    VAR,
    bind,
    binders,
    indices,
    make,
    quantify,
    sort_of_binder,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator, Sequence

    from proover import Binder, Fact, Node, Signature

HELPER = "helper"  # starts the tuple that is a helper's name
CHOSEN = "chosen"  # a node named by a binder's place; its arguments are the quantifier and its term


class Choice:
    """A function, and the axiom  ![Xs]: ((?[Y]: F) => F[function(Xs)])."""

    def __init__(self, term: Node, sorts: Sequence[Node], existential: Node) -> None:
        self.symbol, self.sorts, self.existential = symbol_of(term), sorts, existential
        self.type = make(ARROW, None, (*sorts, sort_of_binder(existential)))
        parameters = tuple([make(VAR, index) for index in reversed(range(len(sorts)))])
        self.head = make(FUN, term.name, parameters)
        instance = substitute(existential.args[0], (self.head,))
        self.axiom = quantify(sorts, make(IMPLIES, None, (existential, instance)))


class Skolemization:
    def __init__(self, fact: Fact, signature: Signature | None) -> None:
        self._fact, self._signature = fact, signature
        self.binders = binders(fact.assumptions[0])
        self.terms: dict[int, Node] = dict(fact.evidence.terms)  # by place, the helpers' too
        self.replaced = frozenset(self.terms)  # the places that are gone from the result
        choices: dict[int, Choice] = {}
        while len(choices) < len(self.terms):
            for place in sorted(self.terms.keys() - choices.keys()):
                choices[place] = self._choice(self.binders[place])
        self.choices = dict(sorted(choices.items()))
        self.marked = self._marked(fact.assumptions[0], count())

    def _term(self, binder: Binder) -> Node:
        if binder.place not in self.terms:
            name = (HELPER, self._fact, binder.place)
            self.terms[binder.place] = make(FUN, name, tuple(universals(binder)))
        return self.terms[binder.place]

    def _choice(self, binder: Binder) -> Choice:
        term, scope = self.terms[binder.place], binder.scope()
        values = {
            scope[arg.name]: make(VAR, index)
            for index, arg in enumerate(reversed(term.args))
            if arg.kind == VAR
        }

        def over_parameters(node: Node, scope: list[Binder]) -> Node:
            for outer in [scope[index] for index in indices(node.free)]:
                if outer not in values:
                    values[outer] = over_parameters(self._term(outer), outer.scope())
            return substitute(node, [values.get(outer, TRUE) for outer in scope])

        node = over_parameters(binder.node, scope)
        if node.kind == ALL:
            node = bind(SOME, make(NOT, None, node.args[:1]), sort_of_binder(node))
        if not self._signature:
            return Choice(term, [INDIVIDUAL] * len(term.args), node)
        if binder.place in self.replaced:
            return Choice(term, self._signature[symbol_of(term)].args[:-1], node)
        return Choice(term, [sort_of_binder(scope[arg.name].node) for arg in term.args], node)

    def _marked(self, node: Node, places: Iterator[int]) -> Node:
        if node.kind in (PRED, EQ, TRUTH, FUN):
            return node
        place = next(places) if node.kind in BINDERS else -1
        node = make(node.kind, None, tuple([self._marked(arg, places) for arg in node.args]))
        return make(CHOSEN, place, (node, self.terms[place])) if place in self.terms else node


def universals(binder: Binder) -> list[Node]:
    """The variables in its scope that are universal in effect, outermost first."""
    scope = list(enumerate(binder.scope()))
    return [make(VAR, index) for index, outer in reversed(scope) if outer.effect == 1]


def with_terms(marked: Node, places: Container[int]) -> Node:
    """A formula without its marks, and with their terms for the binders at the places."""
    if marked.kind in (PRED, EQ, TRUTH, FUN):
        return marked
    if marked.kind != CHOSEN:
        return make(marked.kind, None, tuple([with_terms(arg, places) for arg in marked.args]))
    quantifier = with_terms(marked.args[0], places)
    return substitute(quantifier.args[0], marked.args[1:]) if marked.name in places else quantifier
