"""Takes a Skolemization apart into choice functions, each with an axiom that holds outright.

The kernel lets a Skolem term leave out an outer existential that stays in the formula, if it has
all the universals. That existential then gets a helper: a choice function that no step mentions.
"""

from __future__ import annotations

from itertools import count

from proover import (
    ALL,
    ARROW,
    EQ,
    FUN,
    IMPLIES,
    INDIVIDUAL,
    NOT,
    PRED,
    QUANTIFIERS,
    SOME,
    TRUE,
    TRUTH,
    TYPE,
    VAR,
    bind,
    binders,
    indices,
    make,
    prefix,
    quantify,
    sort_of_binder,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator

    from proover import Binder, Fact, Node, Signature

HELPER = "helper"  # starts the tuple that is a helper's name
CHOSEN = "chosen"  # a node named by a binder's place; its arguments are the quantifier and its term


class Choice:
    """A function, and the axiom  ![Xs]: ((?[Y]: F) => F[function(Xs)])."""

    def __init__(self, term: Node, type_: Node, existential: Node) -> None:
        self.symbol, self.type, self.existential = symbol_of(term), type_, existential
        length, arrow = prefix(type_)
        given = [substitute(sort, (), place) for place, sort in enumerate(arrow.args[:-1], 1)]
        sorts = self.sorts = [TYPE] * length + given
        parameters = tuple([make(VAR, index) for index in reversed(range(len(sorts)))])
        self.head = make(FUN, term.name, parameters)
        instance = substitute(existential.args[0], (self.head,))
        self.axiom = quantify(sorts, make(IMPLIES, None, (existential, instance)))


class Skolemization:
    def __init__(self, fact: Fact, signature: Signature | None) -> None:
        self.fact, self._signature = fact, signature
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
            name = (HELPER, self.fact, binder.place)
            self.terms[binder.place] = make(FUN, name, tuple(_types_first(binder)))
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
            return Choice(term, make(ARROW, None, (INDIVIDUAL,) * (len(term.args) + 1)), node)
        if binder.place in self.replaced:
            return Choice(term, self._signature[symbol_of(term)], node)
        outers = [scope[arg.name] for arg in term.args]
        outers = [each for each in outers if sort_of_binder(each.node) is not TYPE]
        sorts = [
            over_parameters(substitute(sort_of_binder(each.node), (), -1), each.scope())
            for each in (*outers, binder)
        ]
        arrow = substitute(make(ARROW, None, tuple(sorts)), (), -len(outers))
        return Choice(term, quantify([TYPE] * (len(term.args) - len(outers)), arrow), node)

    def _marked(self, node: Node, places: Iterator[int]) -> Node:
        if node.kind in (PRED, EQ, TRUTH, FUN, VAR):
            return node
        place = next(places) if node.kind in QUANTIFIERS else -1
        node = make(node.kind, None, tuple([self._marked(arg, places) for arg in node.args]))
        return make(CHOSEN, place, (node, self.terms[place])) if place in self.terms else node


def universals(binder: Binder) -> list[Node]:
    """The variables in its scope that are universal in effect, outermost first."""
    scope = list(enumerate(binder.scope()))
    return [make(VAR, index) for index, outer in reversed(scope) if outer.effect == 1]


def _types_first(binder: Binder) -> list[Node]:
    scope = binder.scope()
    return sorted(universals(binder), key=lambda v: sort_of_binder(scope[v.name].node) is not TYPE)


def with_terms(marked: Node, places: Container[int]) -> Node:
    """A formula without its marks, and with their terms for the binders at the places."""
    if marked.kind in (PRED, EQ, TRUTH, FUN, VAR):
        return marked
    if marked.kind != CHOSEN:
        return make(marked.kind, None, tuple([with_terms(arg, places) for arg in marked.args]))
    quantifier = with_terms(marked.args[0], places)
    return substitute(quantifier.args[0], marked.args[1:]) if marked.name in places else quantifier
