"""Unification modulo beta, eta and the normal form of formulas.

Patterns are solved outright. For other applied unknowns the likely solutions come first, and then
a bounded number of imitations and projections. Two applied unknowns are left to the end, where
constant functions make them equal.
"""

from __future__ import annotations

from itertools import count

from proofguard.search.higher.terms import (
    TERMS,
    Unknown,
    applied,
    arrows,
    asserted,
    generalised,
    is_coercion,
    lambdas,
    shifted,
    sort_of,
    uncurried,
    variables,
)
from proofguard.search.terms import anything_of
from proover import (
    ALL,
    AND,
    ARROW,
    EQ,
    FALSE,
    FORMULA,
    FUN,
    LAMBDA,
    NOT,
    TRUE,
    VAR,
    XOR,
    as_formula,
    as_term,
    bind,
    make,
    negate,
    normal,
    prefix_sorts,
    reduced,
    sort_of_binder,
    spine,
    subnodes,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.higher.simplifying import Simplifier
    from proofguard.search.higher.terms import Scope
    from proover import Node

    Bindings = dict[Node, Node]
    Pair = tuple[Node, Node, Scope]
    Pairs = tuple[Pair, ...]
    Way = tuple[Pairs, int]  # what is left to unify, and how many guesses that takes
    Solution = tuple[
        Bindings, Pairs, Pairs
    ]  # with the postponed pairs, and those that were set aside

_NONE: frozenset[Node] = frozenset()
_MOST_ASIDE = 3
_NO_TERM = FORMULA


def is_flexible(term: Node | None) -> bool:
    return term is not None and type(spine(term)[0].name) is Unknown


class Unifier:
    def __init__(self, simplifier: Simplifier, budget: Budget) -> None:
        self.simple, self.sorts, self.budget = simplifier.simple, simplifier.sorts, budget
        self.ages = count()
        self.guesses = 0  # how many imitations and projections a solution may take
        self.was_cut_short = False
        self.are_equal: Callable[[Node, Node], bool] = lambda _, __: False  # without unknowns
        self.may_set_aside: Callable[[Node, Node, Node], bool] = lambda _, __, ___: False
        self._unknowns: dict[Node, frozenset[Node]] = {}

    def unknown(self, sort: Node) -> Node:
        return make(FUN, Unknown(sort, next(self.ages)))

    def unknowns(self, node: Node) -> frozenset[Node]:
        """Also those in the names of witnesses."""
        found = self._unknowns.get(node)
        if found is None:
            found = frozenset([node]) if type(node.name) is Unknown else _NONE
            for part in node.name[:1] if type(node.name) is tuple else node.args:
                more = self.unknowns(part)
                found = found | more if found and more else found or more
            self._unknowns[node] = found
        return found

    def resolved(self, node: Node, bindings: Bindings, done: Bindings) -> Node:
        """It is not reduced."""
        if bindings.keys().isdisjoint(self.unknowns(node)):
            return node
        if node not in done:
            if node in bindings:
                result = self.resolved(bindings[node], bindings, done)
            elif type(node.name) is tuple:
                universal = self.resolved(node.name[0], bindings, done)
                result = make(FUN, (self.with_same_prefix(universal), node.name[1]))
            else:
                args = tuple([self.resolved(arg, bindings, done) for arg in node.args])
                result = make(node.kind, node.name, args)
            done[node] = result
        return done[node]

    def with_same_prefix(self, universal: Node) -> Node:
        """As simple as it can be made without losing a variable."""
        simple = self.simple(universal)
        return simple if prefix_sorts(simple) == prefix_sorts(universal) else reduced(universal)

    def current(self, node: Node, bindings: Bindings) -> Node:
        if bindings.keys().isdisjoint(self.unknowns(node)):
            return self.simple(node)
        done: Bindings = {}
        result = self.simple(self.resolved(node, bindings, done))
        self.budget.spend(len(done))
        return result

    def sort(self, term: Node, scope: Scope, bindings: Bindings) -> Node:
        return sort_of(term, scope, self.sorts, lambda sort: self.resolved(sort, bindings, {}))

    def completed(self, nodes: Sequence[Node], bindings: Bindings) -> Bindings:
        """With a constant function for each unknown that the nodes still have."""
        bindings = dict(bindings)

        def complete(node: Node) -> None:
            for unknown in sorted(self.unknowns(self.resolved(node, bindings, {})), key=_age):
                complete(unknown.name.sort)
                domains, result = uncurried(self.resolved(unknown.name.sort, bindings, {}))
                bindings.setdefault(unknown, lambdas(domains, anything_of(result)))

        for node in nodes:
            complete(node)
        return bindings

    def solutions(
        self, pairs: Pairs, bindings: Bindings, postponed: Pairs, sets_aside: bool
    ) -> Iterator[Solution]:
        """With `sets_aside`, closed subterms that differ may be left for equations to settle."""
        room = _MOST_ASIDE * sets_aside
        return self._solve([*pairs], postponed, bindings, (), room, self.guesses, len(pairs))

    def _solve(
        self,
        pairs: list[Pair],
        hard: Pairs,
        bindings: Bindings,
        aside: Pairs,
        room: int,
        guesses: int,
        given: int = 0,
    ) -> Iterator[Solution]:
        """The first `given` pairs are never set aside, or the search would go round in circles."""
        while pairs:
            self.budget.spend(0.5)
            left, right, scope = pairs.pop()
            is_inner, given = len(pairs) >= given, min(given, len(pairs))
            left, right = self.current(left, bindings), self.current(right, bindings)
            if left is right or self.are_equal(left, right):
                continue
            if type(right.name) is Unknown and (
                type(left.name) is not Unknown or _age(left) < _age(right)
            ):
                left, right = right, left
            if type(left.name) is Unknown and not right.free and left not in self.unknowns(right):
                sorts = self.sort(left, (), bindings), self.sort(right, (), bindings)
                bindings = {**bindings, left: right}
                pairs += [*hard, (*sorts, ())] if sorts[0] is not sorts[1] else hard
                hard = ()
                continue
            parts = self._decomposed(left, right, scope, bindings)
            if len(aside) < room and is_inner and self._may_differ(left, right, bindings):
                if parts is not None:
                    rest = (*hard, (left, right, scope)) if not parts else hard
                    yield from self._solve(
                        pairs + parts, rest, bindings, aside, room, guesses, given
                    )
                aside = (*aside, (left, right, ()))
            elif parts is None:
                return
            elif parts:
                pairs += parts
            else:
                hard = (*hard, (left, right, scope))
        open_ = [pair for pair in hard if not (is_flexible(pair[0]) and is_flexible(pair[1]))]
        if not open_:
            yield bindings, hard, aside
            return
        chosen = min(open_, key=lambda pair: pair[0].kind in TERMS)
        others = tuple([pair for pair in hard if pair is not chosen])
        for more, cost in self._ways(*chosen, bindings):
            if cost <= guesses:
                yield from self._solve([*more], others, bindings, aside, room, guesses - cost)
            else:
                self.was_cut_short = True

    def _may_differ(self, left: Node, right: Node, bindings: Bindings) -> bool:
        if left.kind not in TERMS or left.free or right.free:
            return False
        sort = self.sort(left, (), bindings)
        return sort is self.sort(right, (), bindings) and self.may_set_aside(left, right, sort)

    def _decomposed(
        self, left: Node, right: Node, scope: Scope, bindings: Bindings
    ) -> list[Pair] | None:
        """Pairs as good as this one; none if there is a choice; None if it has no solution."""
        if left.kind not in TERMS:
            return self._decomposed_formulas(left, right, scope, bindings)
        if LAMBDA in (left.kind, right.kind) or is_flexible(left) or is_flexible(right):
            sort = self.sort(left, scope, bindings)
            if sort.name == ARROW:
                sides = [applied(shifted(side, 1), variables(1)) for side in (left, right)]
                return [(sides[0], sides[1], (sort.args[0], *scope))]
            if LAMBDA in (left.kind, right.kind):
                return None
            for one, other in ((left, right), (right, left)):
                head, args = spine(one)
                is_pattern = len({arg for arg in args if arg.kind == VAR}) == len(args)
                if is_pattern and is_flexible(head) and head not in self.unknowns(other):
                    value = self._abstraction(head, args, other, bindings)
                    if value:
                        return [(head, value, ())]
            return []
        if is_coercion(left) or is_coercion(right):
            return [(as_formula(left), as_formula(right), scope)]
        if type(left.name) is tuple and type(right.name) is tuple:
            is_open = self.unknowns(left) or self.unknowns(right)
            is_alike = is_open and left.name[1] == right.name[1]
            return [(left.name[0], right.name[0], ())] if is_alike else None
        (head, args), (other_head, others) = spine(left), spine(right)
        if len(args) != len(others):
            return None
        if args:
            return [(a, b, scope) for a, b in zip([*args[::-1], head], [*others[::-1], other_head])]
        return _arguments(left, right, scope)

    def _decomposed_formulas(
        self, left: Node, right: Node, scope: Scope, bindings: Bindings
    ) -> list[Pair] | None:
        for one, other in ((left, right), (right, left)):
            term = asserted(unsigned(one))
            if term and is_flexible(term):
                return [(term, as_term(negate(other) if one.kind == NOT else other), scope)]
        if left.kind == NOT and right.kind == NOT:
            left, right = left.args[0], right.args[0]
        if any(unsigned(side).kind in (AND, XOR) and self.unknowns(side) for side in (left, right)):
            return []
        if left.kind == ALL and right.kind == ALL:
            own = sort_of_binder(left)
            return [(left.args[0], right.args[0], (own, *scope)), (own, sort_of_binder(right), ())]
        first, second = asserted(left), asserted(right)
        if first or second:
            return [(first, second, scope)] if first and second else None
        if EQ in (unsigned(left).kind, unsigned(right).kind):
            return []
        return _arguments(left, right, scope)

    def _ways(self, left: Node, right: Node, scope: Scope, bindings: Bindings) -> Iterator[Way]:
        if left.kind in TERMS:
            flexible, rigid = (left, right) if is_flexible(left) else (right, left)
            yield from self._ways_to_bind(flexible, rigid, scope, bindings)
            return
        for one, other in ((left, right), (right, left)):
            core, wanted = unsigned(one), negate(other) if one.kind == NOT else other
            if core.kind in (AND, XOR) and self.unknowns(core):
                yield from self._ways_to_pair(core, wanted, scope)
                return
        for one, other in ((left, right), (right, left)):
            core, wanted = unsigned(one), negate(other) if one.kind == NOT else other
            if core.kind == EQ and wanted is TRUE:
                yield ((core.args[0], core.args[1], scope),), 0
            elif core.kind == EQ and wanted.kind == EQ and not (asserted(core) or asserted(wanted)):
                sorts = [self.sort(each.args[0], scope, bindings) for each in (core, wanted)]
                for sides in (wanted.args, wanted.args[::-1]):
                    pairs = [(a, b, scope) for a, b in zip(core.args, sides)]
                    yield (*pairs, (sorts[0], sorts[1], ())), 0
                return

    def _ways_to_pair(self, junction: Node, other: Node, scope: Scope) -> Iterator[Way]:
        """Takes one operand of a conjunction or a parity sum, and finds its counterpart."""
        kind, is_opposite = junction.kind, False
        if kind == XOR and other.kind == NOT:
            other, is_opposite = other.args[0], True
        neutral = TRUE if kind == AND else FALSE
        theirs = other.args if other.kind == kind else () if other is neutral else (other,)
        ours = [part for part in junction.args if part not in theirs]
        unmet = [part for part in theirs if part not in junction.args]

        def rest(parts: Sequence[Node], without: Node | None = None) -> Node:
            kept = tuple([part for part in parts if part is not without])
            return make(kind, None, kept) if kept else neutral

        def wanted(without: Node | None = None) -> Node:
            return negate(rest(unmet, without)) if is_opposite else rest(unmet, without)

        if len(ours) < 2 and len(ours) < len(junction.args):
            yield ((rest(ours), wanted(), scope),), 0
        part = min(ours, key=lambda each: is_flexible(asserted(unsigned(each))), default=None)
        if part is None:
            return
        for partner in unmet if ours[1:] else ():
            yield ((rest(ours, part), wanted(partner), scope), (part, partner, scope)), 0
        # An instance may have fewer operands: one has become neutral, or the same as another.
        for partner in (neutral, *(theirs if kind == AND else ())):
            yield ((rest(ours, part), wanted(), scope), (part, partner, scope)), 1

    def _ways_to_bind(
        self, flexible: Node, rigid: Node, scope: Scope, bindings: Bindings
    ) -> Iterator[Way]:
        head, args = spine(flexible)
        again = (flexible, rigid, scope)
        domains, result = uncurried(self.sort(head, (), bindings))
        tried = set()
        other_head, others = spine(rigid)
        if 0 < len(args) <= len(others):  # as in first-order logic
            split = len(others) - len(args)
            function = applied(other_head, others[:split])
            if not function.free and head not in self.unknowns(function):
                tried.add(function)
                pairs = [(a, b, scope) for a, b in zip(args, others[split:])]
                yield (*pairs, (head, function, ())), 0
        if head not in self.unknowns(rigid):
            for kept in (args, [_NO_TERM] * len(args)):
                value = self._abstraction(head, kept, rigid, bindings)
                if value and value not in tried:
                    tried.add(value)
                    yield (again, (head, value, ())), 0
        for place, domain in enumerate(domains):
            inner, given = uncurried(domain)
            if given is result or self.unknowns(given) or self.unknowns(result):
                parts = [self._applied_unknown(domains, sort) for sort in inner]
                value = lambdas(domains, applied(make(VAR, len(domains) - 1 - place), parts))
                yield (again, (head, value, ()), (given, result, ())), bool(inner)
        if self.guesses:
            yield from self._imitation(head, args, rigid, scope, bindings)
        self.was_cut_short |= not self.guesses

    def _applied_unknown(self, domains: Sequence[Node], result: Node) -> Node:
        return applied(self.unknown(arrows(domains, result)), variables(len(domains)))

    def _imitation(
        self, head: Node, args: list[Node], rigid: Node, scope: Scope, bindings: Bindings
    ) -> Iterator[Way]:
        """The unknown copies the other side's outermost symbol, connective or quantifier."""
        domains, pairs = uncurried(self.sort(head, (), bindings))[0], []

        def part(node: Node) -> Node:
            term = node if node.kind in TERMS else as_term(node)
            sort = self.sort(term, scope, bindings)
            if sort.name == "$tType":
                return node
            unknown = self.unknown(arrows(domains, sort))
            pairs.append((applied(unknown, args), term, scope))
            copy = applied(unknown, variables(len(domains)))
            return copy if node.kind in TERMS else as_formula(copy)

        if is_coercion(rigid):
            formula = normal(as_formula(rigid))
            core = unsigned(formula)
            if core.kind == ALL:
                own = sort_of_binder(core)
                predicate = shifted(part(bind(LAMBDA, as_term(core.args[0]), own)), 1)
                copy = bind(ALL, as_formula(applied(predicate, variables(1))), own)
            elif asserted(core):
                copy = part(core)
            else:
                copy = make(core.kind, core.name, tuple(map(part, core.args)))
            body = as_term(copy if core is formula else negate(copy))
        else:
            other_head, others = spine(rigid)
            if other_head.kind == VAR or head in self.unknowns(other_head) - self.unknowns(head):
                return
            copy = make(FUN, other_head.name, tuple(map(part, other_head.args)))
            body = applied(copy, list(map(part, others)))
        if head not in self.unknowns(body):
            yield (*pairs, (head, lambdas(domains, body), ())), 1

    def _abstraction(
        self, head: Node, args: Sequence[Node], term: Node, bindings: Bindings
    ) -> Node | None:
        """The function that gives `term` at `args`, and has none of them left in it."""
        body, domains = generalised(term, args), uncurried(self.sort(head, (), bindings))[0]
        self.budget.spend(len(subnodes([term])) / 3)
        return body and self.simple(lambdas(domains[: len(args)], body))


def _age(unknown: Node) -> int:
    return int(unknown.name.age)


def _arguments(left: Node, right: Node, scope: Scope) -> list[Pair] | None:
    if (left.kind, left.name, len(left.args)) != (right.kind, right.name, len(right.args)):
        return None
    return [(a, b, scope) for a, b in zip(left.args[::-1], right.args[::-1])] or None
