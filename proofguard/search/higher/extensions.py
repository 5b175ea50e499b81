"""Proposes the Skolemizations that a higher-order step leaves out, by way of first-order ones.

A new symbol's type does not say how many of its arguments are the Skolem term's, so that is
guessed. The kernel then Skolemizes with a made-up symbol of that arity, by which the proof's own
is defined. One that several inferences share is defined by choice instead, and so serves them all.
"""

from __future__ import annotations

from collections import Counter
from itertools import islice, product

from proofguard.search import Expansion
from proofguard.search.budget import Budget, ExhaustedError
from proofguard.search.extensions import hidden
from proofguard.search.higher.lifting import Lifting
from proofguard.search.higher.simplifying import Simplifier, abstracted, definitions_among
from proofguard.search.higher.sites import Site, sites
from proofguard.search.higher.terms import (
    applied,
    lambdas,
    pointwise,
    replaced,
    shifted,
    sort_of,
    uncurried,
    variables,
)
from proover import (
    ALL,
    APPLY,
    ARROW,
    CHOICE,
    EQ,
    FUN,
    LAMBDA,
    PRED,
    QUANTIFIERS,
    TYPE,
    Flaw,
    as_term,
    bind,
    binders,
    indices,
    make,
    negate,
    prefix,
    quantify,
    reduced,
    sort_of_binder,
    spine,
    subnodes,
    substitute,
    symbol_of,
    symbols,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence

    from proofguard.search import Candidate
    from proofguard.search.higher.terms import Scope
    from proover import Node, Sorts, Symbol

_WORK = (30_000, 300_000)  # for a brief effort, and for a greater one
_MOST_ARITIES, _MOST_EQUATIONS, _MOST_POINTS = 8, 6, 4


def expansions(
    candidates: Sequence[Candidate], new: frozenset[Symbol], sorts: Sorts, deadline: float
) -> Iterator[Expansion]:
    groups = [
        (steps, premises, (symbols(*[step.formula for step in steps]) & new) - symbols(*premises))
        for steps, premises in hidden.siblings(candidates, new.__contains__)
    ]
    introductions = {(symbol, steps[0]) for steps, _, own in groups for symbol in own}
    times = Counter([symbol for symbol, _ in introductions])
    # A step with nothing new may be using the same rule again, on a clause that has the symbol.
    grouped = {step for steps, _, _ in groups for step in steps}
    rules = {(symbol, step.source[:2]) for symbol, step in introductions}
    for step in filter(lambda each: each not in grouped, candidates):
        times.update([each for each in symbols(step.formula) if (each, step.source[:2]) in rules])
    chosen: set[Symbol] = set()
    for steps, premises, own in groups:
        if steps[0].effort or not own <= chosen:
            is_shared = any(times[symbol] > 1 for symbol in own)
            proposer = _Proposer(
                steps, premises, own, sorts, Budget(_WORK[steps[0].effort > 0], deadline)
            )
            for expansion in islice(proposer.expansions(is_shared), 1 + 2 * steps[0].effort):
                chosen |= own if is_shared and not expansion.terms else set()
                yield expansion


class _Proposer:
    def __init__(
        self,
        steps: Sequence[Candidate],
        premises: Sequence[Node],
        new: set[Symbol],
        sorts: Sorts,
        budget: Budget,
    ) -> None:
        self.steps, self.premises, self.sorts, self.budget = steps, premises, sorts, budget
        self.new = sorted(new)
        self.simplifier = Simplifier(sorts, definitions_among(premises[1:], sorts))

    def expansions(self, is_shared: bool) -> Iterator[Expansion]:
        """The likeliest first."""
        written = list(self.premises), [step.formula for step in self.steps]
        simple = (
            list(map(self.simplifier.simple, written[0])),
            list(map(self.simplifier.simple, written[1])),
        )
        if symbols(*simple[1]).isdisjoint(self.new) and not self.steps[0].effort:
            return  # the step does not depend on them
        found = sorted(self._sites(*simple), key=lambda site: (-site.share, -site.overlap))
        best = {(site.universal, site.arity) for site in found if site[:2] == found[0][:2]}
        if len(best) == 1 and found[0].share == 1:
            yield self._at_site(found.pop(0), is_shared)
        for given, results in [written, simple][: 1 + (written != simple)]:
            for parents in self._with_extensionality(given, len(self.new)):
                for arities in islice(product(*self._arities(parents, results)), _MOST_ARITIES):
                    self.budget.renew()
                    try:
                        yield from self._lifted(
                            parents, results, dict(zip(self.new, arities)), is_shared
                        )
                    except (ExhaustedError, Flaw):
                        continue
        yield from self._in_order()
        yield from (self._at_site(site, is_shared) for site in found)

    def _in_order(self) -> Iterator[Expansion]:
        """Constants for the outermost existentials, each sort's in the order of their numbers."""
        left = sorted(self.new, key=lambda symbol: (len(symbol[1]), symbol[1]))
        if len(self.premises) != 1 or any(symbol[0] != FUN or symbol[2] for symbol in left):
            return
        expansion = Expansion(self.steps, self.premises)
        expansion.source = self.premises[0]
        for binder in binders(expansion.source):
            outer, sort = binder.scope(), sort_of_binder(binder.node)
            is_outermost = binder.effect == -1 and all(
                each.place in expansion.terms for each in outer
            )
            fitting = [symbol for symbol in left if self.sorts.signature[symbol].args[-1] is sort]
            if is_outermost and fitting:
                expansion.terms[binder.place] = make(FUN, fitting[0][1])
                left.remove(fitting[0])
        if not left:
            yield expansion

    def _sites(self, parents: list[Node], results: list[Node]) -> Iterator[Site]:
        if len(self.new) != 1 or self.new[0][0] != FUN:
            return
        readings = self._with_extensionality(parents, 1)
        try:
            for parent in dict.fromkeys(
                [self.simplifier.simple(p) for each in readings for p in each]
            ):
                yield from sites(parent, results, self.new[0], self.simplifier, self.budget)
        except ExhaustedError:
            return

    def _at_site(self, site: Site, is_shared: bool) -> Expansion:
        expansion, symbol = Expansion(self.steps, self.premises), self.new[0]
        types = prefix(self.sorts.signature[symbol])[0]
        if site.place is not None and not is_shared:
            expansion.source, term = site.parent, make(FUN, symbol[1], site.arguments)
            arities = {symbol: len(term.args) - symbol[2]}
            self._skolemize(expansion, {site.place: term}, {symbol_of(term): symbol}, arities)
        else:
            *own, result = prefix(self.sorts.signature[symbol])[1].args
            domains = [*own, *uncurried(result)[0]][: site.arity - types]
            expansion.definitions = [
                self._equating(symbol, lambdas(domains, _chosen(site.universal)))
            ]
        return expansion

    def _with_extensionality(self, parents: list[Node], most: int) -> Iterator[list[Node]]:
        """As they are; then with some of their equations of functions stated at arguments."""
        yield parents
        found = [each for parent in parents for each in self._function_equations(parent)]
        equations = list(dict.fromkeys(found))[:_MOST_EQUATIONS]
        choices = [{each} for each in equations] + [set(equations)] * (len(equations) > 1)
        tried = {tuple(parents)}
        for points, chosen in product(range(1, min(most, _MOST_POINTS) + 1), choices):
            opened = [self._opened(parent, chosen, points) for parent in parents]
            if tuple(opened) not in tried:
                tried.add(tuple(opened))
                yield opened

    def _function_equations(self, formula: Node) -> list[Node]:
        found: list[Node] = []

        def look(node: Node, scope: Scope) -> Node | None:
            if node.kind == EQ and sort_of(node.args[0], scope, self.sorts).name == ARROW:
                found.append(node)
            return node if node.kind in (EQ, PRED) else None

        replaced(formula, look)
        return found

    def _opened(self, formula: Node, equations: set[Node], points: int) -> Node:
        """With these equations of functions stated at so many arguments."""

        def at_points(node: Node, scope: Scope, left: int) -> Node:
            sort = sort_of(node.args[0], scope, self.sorts) if node.kind == EQ else TYPE
            if not left or sort.name != ARROW:
                return node
            universal = pointwise(node.args[0], node.args[1], sort)
            own = sort_of_binder(universal)
            return bind(ALL, at_points(universal.args[0], (own, *scope), left - 1), own)

        def change(node: Node, scope: Scope) -> Node | None:
            if node in equations:
                return at_points(node, scope, points)
            return node if node.kind in (EQ, PRED) else None

        return replaced(formula, change)

    def _arities(self, parents: Sequence[Node], results: Sequence[Node]) -> list[list[int]]:
        """For each new symbol, those that leave it the sort of some quantifier."""
        nodes = subnodes(parents or results)
        bound = {_outline(sort_of_binder(node)) for node in nodes if node.kind in QUANTIFIERS}
        most: dict[Symbol, int] = {}
        for node in subnodes(results):
            for head, args in map(spine, node.args[node.name == APPLY :]):
                if symbol_of(head) in self.new:
                    most[symbol_of(head)] = max(len(args), most.get(symbol_of(head), 0))
        options = []
        for symbol in self.new:
            sort, fitting = prefix(self.sorts.signature[symbol])[1].args[-1], []
            for arity in range(most.get(symbol, 0) + 1):
                fitting += [arity] if _outline(sort) in bound else []
                if sort.name != ARROW:
                    break
                sort = sort.args[1]
            options.append(
                fitting[::-1]
                or (
                    [most.get(symbol, 0)]
                    if self.steps[0].effort or not parents or symbol[0] == PRED
                    else []
                )
            )
        return options

    def _lifted(
        self,
        parents: Sequence[Node],
        results: Sequence[Node],
        arities: Mapping[Symbol, int],
        is_shared: bool,
    ) -> Iterator[Expansion]:
        lifting = Lifting([*parents, *results], self.sorts, arities)
        premises, formulas = (
            list(map(lifting.formula, parents)),
            list(map(lifting.formula, results)),
        )
        new = {symbol for symbol, original in lifting.heads.items() if original in arities}
        new.update([symbol for symbol in arities if symbol[0] == PRED])
        signature = {
            symbol: _with_arity(self.sorts.signature[original], arities[original])
            for symbol in new
            for original in [lifting.heads.get(symbol, symbol)]
        }
        steps = [
            step._replace(formula=formula, signature=signature)
            for step, formula in zip(self.steps, formulas)
        ]
        for found in hidden.expansions(steps, premises, new.__contains__, self.budget):
            expansion = Expansion(self.steps, self.premises)
            expansion.source = lifting.restored(found.source)
            if len(binders(expansion.source)) != len(binders(found.source)):
                continue
            expansion.definitions = [
                self._definition(lifting.restored(d)) for d in found.definitions
            ]
            by_choice = self._by_choice(expansion.source, found.terms) if is_shared else None
            if by_choice is not None:
                expansion.definitions += by_choice
            else:
                self._skolemize(expansion, found.terms, lifting.heads, arities)
            yield expansion

    def _equating(self, symbol: Symbol, value: Node) -> Node:
        """A definition. The value's free variables are the symbol's type arguments."""
        types, mapping = prefix(self.sorts.signature[symbol])
        own = mapping.args[:-1]
        sorts = [shifted(sort, place + 1) for place, sort in enumerate(own)]
        value = reduced(applied(shifted(value, len(own)), variables(len(own))))
        head = make(FUN, symbol[1], tuple(variables(symbol[2])))
        return quantify([*[TYPE] * types, *sorts], make(EQ, None, (head, value)))

    def _definition(self, formula: Node) -> Node:
        """In the kernel's form, where the head is not applied."""
        for symbol, each in definitions_among([formula], self.sorts).items():
            if symbol in self.new and symbol[0] == FUN:
                return self._equating(symbol, each.value)
        if prefix(formula)[1].args[0].kind != PRED:
            raise Flaw("no_definition", "is no definition")
        return formula

    def _skolemize(
        self,
        expansion: Expansion,
        terms: Mapping[int, Node],
        heads: Mapping[Symbol, Symbol],
        arities: Mapping[Symbol, int],
    ) -> None:
        for place, term in terms.items():
            symbol = heads.get(symbol_of(term), symbol_of(term))
            arity = arities.get(symbol, 0)
            name = f"'{term.name.strip(chr(39))} with {arity}'" if arity else term.name
            expansion.terms[place] = make(FUN, name, term.args)
            if arity:
                types, mapping = prefix(self.sorts.signature[symbol])
                domains = [*mapping.args[:-1], *uncurried(mapping.args[-1])[0][:arity]]
                value = lambdas(domains, make(FUN, name, tuple(variables(types + len(domains)))))
                expansion.definitions.append(self._equating(symbol, value))

    def _by_choice(self, source: Node, terms: Mapping[int, Node]) -> list[Node] | None:
        """A definition of each Skolem symbol, if its arguments have all that it depends on."""
        found, definitions = binders(source), []
        own = {symbol[1]: symbol for symbol in self.new}
        for place, term in sorted(terms.items()):
            binder, outer = found[place].node, found[place].scope()
            environment = variables(len(outer))[::-1]
            for index, each in enumerate(outer):
                if each.place in terms and terms[each.place].name in own:
                    earlier = terms[each.place]
                    environment[index] = shifted(_curried(earlier, own[earlier.name]), index + 1)
            value, order = substitute(_chosen(binder), environment), [arg.name for arg in term.args]
            symbol = own.get(term.name)
            if not symbol or sort_of_binder(binder) is TYPE or len(set(order)) < len(order):
                return None
            types = prefix(self.sorts.signature[symbol])[0]
            if not set(indices(value.free)) <= set(order):
                return None
            scope = tuple([sort_of_binder(each.node) for each in outer])
            definitions.append(
                self._equating(symbol, reduced(abstracted(value, order, types, scope)))
            )
        return definitions


def _curried(term: Node, symbol: Symbol) -> Node:
    return applied(make(FUN, term.name, term.args[: symbol[2]]), term.args[symbol[2] :])


def _chosen(quantified: Node) -> Node:
    """The choice of a witness, or of a counterexample if the formula is universal."""
    body, sort = quantified.args[0], sort_of_binder(quantified)
    predicate = bind(LAMBDA, as_term(negate(body) if quantified.kind == ALL else body), sort)
    return applied(make(FUN, CHOICE, (shifted(sort, -1),)), [predicate])


def _with_arity(type_: Node, arity: int) -> Node:
    length, mapping = prefix(type_)
    parts = list(mapping.args)
    for _ in range(arity):
        parts[-1:] = parts[-1].args
    return quantify([TYPE] * length, make(ARROW, None, tuple(parts)))


def _outline(sort: Node) -> object:
    """What is left of a sort if type variables and the types without arguments are all alike."""
    return (sort.name, *map(_outline, sort.args)) if sort.args else sort.name == "$o"
