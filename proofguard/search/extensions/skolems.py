"""Recovers a Skolemization that says nothing of which term replaced which variable.

The parent's matrix is matched against the result's conjuncts. Universals match variables, and
existentials match terms with a new head. A prover that miniscopes first may give one variable
several symbols, so the unit that gets a symbol is a slot: a binder of the miniscoped parent.
"""

from __future__ import annotations

from itertools import count, islice

from proofguard.search.abbreviations import Abbreviations
from proofguard.search.budget import ExhaustedError
from proofguard.search.extensions.scopes import (
    LITERAL,
    Builder,
    Tree,
    formula_of,
    indexed,
    junction,
    miniscoped,
)
from proofguard.search.terms import each_in_turn, orientations, undo
from proover import ALL, AND, BINDERS, FUN, OR, SOME, VAR, indices, make, normal, symbol_of, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

    from proofguard.search.budget import Budget
    from proover import Node, Symbol

    Visits = dict[
        int, int
    ]  # for each binder on the way to a subtree, which pass through it this is
    Fitting = dict[tuple[Symbol, int], tuple[int, ...]]  # the variables that an argument can be

_SHAPES = ((AND, AND), (AND, OR), (OR, OR))
_MOST_MATCHINGS = 20
_WIDE = 8
_unshown_symbols = count(1)


def recover(
    premises: Sequence[Node], results: list[Node], new: set[Symbol], budget: Budget
) -> Iterator[tuple[Node, dict[int, Node]]]:
    """A consequence of the premises, and the terms for its binders that give the results."""
    abbreviations = Abbreviations(premises[1:], results)
    parents = [abbreviations.unfolded(premise, []) for premise in dict.fromkeys(premises)]
    # The prover may have dropped a repeated part first, as the normal form does.
    for parent in dict.fromkeys([*parents, *map(normal, parents)]):
        for shapes in _SHAPES:
            budget.renew(times=1 / len(_SHAPES))
            try:
                matcher = _Matcher(parent, results, new, shapes, budget)
                for _ in islice(matcher.matchings(), _MOST_MATCHINGS):
                    terms = _Terms(matcher)
                    if terms.sightings and terms.find_arguments():
                        yield terms.skolemization()
            except ExhaustedError:
                continue


def _telling_conjuncts(results: list[Tree], new: set[Symbol]) -> list[Tree]:
    """Distribution repeats the literals with new symbols; a few of their clauses tell as much."""
    has_new: dict[Node, bool] = {}
    alike: dict[frozenset[tuple[bool, Node]], list[Tree]] = {}
    for tree in results:
        if tree.kind in (ALL, AND):
            results += tree.parts
            continue
        leaves = [leaf for leaf in tree.descendants() if leaf.kind == LITERAL]
        for leaf in leaves:
            if leaf.atom not in has_new:
                has_new[leaf.atom] = not new.isdisjoint(symbols(leaf.atom))
        key = frozenset((leaf.positive, leaf.atom) for leaf in leaves if has_new[leaf.atom])
        alike.setdefault(key, []).append(tree)
    return [tree for key, trees in alike.items() if key for tree in trees[:1] + trees[1:][-1:]]


class _Matcher:
    def __init__(
        self,
        parent: Node,
        results: list[Node],
        new: set[Symbol],
        shapes: tuple[str, str],
        budget: Budget,
    ) -> None:
        self.new, self.budget = new, budget
        self.builder, self.result_builder = Builder(shapes, budget), Builder(shapes, budget)
        self.tree = self.builder.tree(parent)
        self.slots = {
            (leaf, slot.variable): slot
            for slot in miniscoped(self.tree, lambda part, _: part).descendants()
            if slot.kind == SOME
            for leaf in slot.leaves_with(slot.variable)
        }
        self.goals = _telling_conjuncts([self.result_builder.tree(each) for each in results], new)
        self.passes = count()
        self.heads: dict[Tree, set[object]] = {}
        self.holders: dict[Tree, dict[object, list[int]]] = {}
        # All choices so far, oldest first, so that they can be undone: a pass's term for its
        # variable, a slot's symbol, a symbol's binder, and where each Skolem term was seen.
        self.state: dict[Any, Any] = {}
        self.fitting: Fitting = {}

    def matchings(self) -> Iterator[None]:
        """The goals that leave no choice go first, and settle most of the others."""
        ambiguity = {}
        for goal in self.goals:
            ambiguity[goal] = sum(1 for _ in islice(self.distinct_ways(goal), 3))
            self.state, self.fitting = {}, {}
        goals = sorted(self.goals, key=ambiguity.__getitem__)
        return each_in_turn(goals, self.distinct_ways)

    def distinct_ways(self, goal: Tree) -> Iterator[None]:
        known, fitting, seen = len(self.state), self.fitting, set()
        for _ in self.covers(self.tree, goal, {}):
            keys = list(islice(reversed(self.state), len(self.state) - known))
            narrower = self.narrowed_arguments(keys, fitting)
            slots = [(key, self.state[key]) for key in keys if isinstance(key, Tree)]
            choice = frozenset([*slots, *narrower.items()])
            if choice not in seen and all(narrower.values()):
                seen.add(choice)
                self.fitting = {**fitting, **narrower}
                yield
                if not choice:
                    break
        undo(self.state, known)
        self.fitting = fitting

    def narrowed_arguments(self, keys: list[Any], fitting: Fitting) -> Fitting:
        """What the Skolem terms just seen say about the variables that their arguments can be."""
        narrower: Fitting = {}
        for symbol, term, visits in self.sightings(keys):
            scope = [variable.name for variable in self.builder.scopes[self.state[symbol]]]
            self.budget.spend(len(scope) * len(term.args) / 20)
            for place, arg in enumerate(term.args):
                before = narrower.get((symbol, place), fitting.get((symbol, place), scope))
                is_witness = arg.kind != VAR or arg.name in self.result_builder.existentials
                after = tuple(
                    variable
                    for variable in before
                    if self.state.get(visits[variable], arg) is arg
                    if (variable in self.builder.existentials) == is_witness
                    if self.may_have_sort(arg, variable)
                )
                if after != before:
                    narrower[symbol, place] = after
        return narrower

    def may_have_sort(self, term: Node, variable: int) -> bool:
        """Whether a term of the result may have the sort of the parent's variable."""
        sort = self.builder.sorts[variable]
        return term.kind != VAR or bool(sort.free) or self.result_builder.sorts[term.name] is sort

    def sightings(self, keys: Iterable[Any]) -> Iterator[tuple[Symbol, Node, Visits]]:
        for key in keys:
            if isinstance(key, tuple) and isinstance(key[0], Tree) and self.state[key[0]]:
                yield (self.state[key[0]], *self.state[key])

    def signed_heads(self, tree: Tree) -> set[object]:
        if tree not in self.heads:
            leaves = [each for each in tree.descendants() if each.kind == LITERAL]
            self.heads[tree] = {(leaf.positive, leaf.atom.name) for leaf in leaves}
        return self.heads[tree]

    def parts_near(self, tree: Tree, goal: Tree) -> Sequence[Tree]:
        """Of a wide tree, only the parts that share a signed predicate with the goal."""
        if len(tree.parts) < _WIDE:
            return tree.parts
        if tree not in self.holders:
            self.holders[tree] = {}
            for place, part in enumerate(tree.parts):
                for head in self.signed_heads(part):
                    self.holders[tree].setdefault(head, []).append(place)
        places = {n for head in self.signed_heads(goal) for n in self.holders[tree].get(head, ())}
        return [tree.parts[place] for place in sorted(places)]

    def covers(self, tree: Tree, goal: Tree, visits: Visits) -> Iterator[None]:
        """Yields for each way in which the tree implies the goal by its shape alone."""
        self.budget.spend(0.3)
        while goal.kind in BINDERS:
            goal = goal.parts[0]
        if self.signed_heads(tree).isdisjoint(self.signed_heads(goal)):
            return
        known = len(self.state)
        if goal.kind == AND:
            yield from each_in_turn(goal.parts, lambda part: self.covers(tree, part, visits))
        elif tree.kind == OR:
            heads = self.signed_heads(goal)
            if not any(heads.isdisjoint(self.signed_heads(part)) for part in tree.parts):
                yield from each_in_turn(tree.parts, lambda part: self.covers(part, goal, visits))
        elif tree.kind == LITERAL and goal.kind == LITERAL:
            for args in (
                orientations(goal.atom) if len(goal.atom.args) == len(tree.atom.args) else ()
            ):
                if self.bind(tree, args, visits):
                    yield
                undo(self.state, known)
        else:
            inner = {**visits, tree.variable: next(self.passes)} if tree.variable >= 0 else visits
            for part in self.parts_near(tree, goal):
                yield from self.covers(part, goal, inner)
            for part in goal.parts:
                if part.kind != LITERAL or (
                    tree.kind == LITERAL and part.atom.name == tree.atom.name
                ):
                    yield from self.covers(tree, part, visits)

    def bind(self, leaf: Tree, args: Sequence[Node], visits: Visits) -> bool:
        state = self.state
        pairs = list(zip(leaf.atom.args, args))
        for pattern, term in pairs:
            if pattern.kind != VAR:
                if symbol_of(pattern) != symbol_of(term):
                    return False
                if pattern.kind not in BINDERS:  # in a condition; the kernel compares those
                    pairs += zip(pattern.args, term.args)
                continue
            if term.kind == VAR:
                sorts = self.builder.sorts[pattern.name], self.result_builder.sorts[term.name]
                pairs += [sorts] if sorts[0].free or sorts[0] is not sorts[1] else []
            slot = self.slots.get((leaf, pattern.name))
            remains = term.kind == VAR and term.name in self.result_builder.existentials
            if not slot:
                if (
                    term.kind != VAR
                    or remains
                    or state.setdefault(visits[pattern.name], term) is not term
                ):
                    return False
                continue
            symbol = None if remains else symbol_of(term)
            if not remains and (
                symbol not in self.new or state.setdefault(symbol, pattern.name) != pattern.name
            ):
                return False
            seen = state.setdefault((slot, visits[pattern.name]), (term, visits))
            if state.setdefault(slot, symbol) != symbol or seen[0] is not term:
                return False
            state.setdefault(visits[pattern.name], term)
        return True


class _Terms:
    """Turns a matching into a formula and the terms for its binders."""

    def __init__(self, matcher: _Matcher) -> None:
        self.matcher, self.state = matcher, dict(matcher.state)
        self.existentials = matcher.builder.existentials
        self.binders = {t.variable: t for t in matcher.tree.descendants() if t.variable >= 0}
        self.sightings: dict[Symbol, list[tuple[Node, Visits]]] = {}
        for symbol, term, visits in matcher.sightings(matcher.state):
            self.sightings.setdefault(symbol, []).append((term, visits))
        self.arguments: dict[Symbol, dict[int, int]] = {symbol: {} for symbol in self.sightings}

    def symbols_of(self, tree: Tree, variable: int) -> set[Symbol]:
        slots = [self.matcher.slots[leaf, variable] for leaf in tree.leaves_with(variable)]
        return {self.state[slot] for slot in slots if self.state.get(slot)}

    def needed(self, binder: Tree) -> set[int]:
        """The universals that a witness for this binder varies with."""
        needed = set()
        for variable in indices(binder.free):
            if variable not in self.existentials:
                needed.add(variable)
                continue
            found = self.symbols_of(binder, variable)
            needed.update(*[self.arguments[symbol].values() for symbol in found])
            needed |= set() if found else self.needed(self.binders[variable])
        return needed

    def find_arguments(self) -> bool:
        """First those that a literal shows; then the rest, from the outermost binder inward."""
        order = sorted(self.sightings, key=lambda symbol: (self.state[symbol], symbol))
        for symbol in order:
            for place in range(symbol[2]):
                self.choose(symbol, place, guess=False)
        return all(
            self.choose(symbol, place, guess)
            for symbol in order
            for guess in (False, True)
            for place in range(symbol[2])
            if guess or self.choose(symbol, place, guess)
        )

    def choose(self, symbol: Symbol, place: int, guess: bool) -> bool:
        chosen, sightings = self.arguments[symbol], self.sightings[symbol]
        if place in chosen:
            return True
        binder = self.binders[self.state[symbol]]
        needed = self.needed(binder) if guess else set()
        ranked = []
        for variable in self.matcher.builder.scopes[binder.variable]:
            pairs = [
                (self.state.get(visits[variable.name]), t.args[place]) for t, visits in sightings
            ]
            shown = any(value for value, _ in pairs)
            fits = all(
                value in (None, arg) and self.matcher.may_have_sort(arg, variable.name)
                for value, arg in pairs
            )
            if fits and (shown or (guess and variable.name not in self.existentials)):
                unused = variable.name not in chosen.values()
                ranked.append((unused, shown, variable.name in needed, -variable.name))
        if ranked:
            chosen[place] = -max(ranked)[-1]
            for term, visits in sightings:
                self.state[visits[chosen[place]]] = term.args[place]
        return bool(ranked)

    def skolemization(self) -> tuple[Node, dict[int, Node]]:
        for (leaf, _), slot in self.matcher.slots.items():  # keep each argument in scope
            for variable in self.arguments.get(self.state.get(slot, ()), {}).values():
                leaf.free |= 1 << variable
        terms: dict[int, Node] = {}
        places = count()

        def visit(binder: Tree, levels: dict[int, int]) -> None:
            place, term = next(places), binder.kind == SOME and self.term(binder, levels)
            if term:
                terms[place] = indexed(term, levels)

        return formula_of(self.narrowed(self.matcher.tree), {}, visit), terms

    def narrowed(self, tree: Tree) -> Tree:
        """Miniscoped just where the prover must have done so."""
        if tree.kind == LITERAL or tree.written:
            return tree
        if tree.kind == SOME:
            found = self.symbols_of(tree, tree.variable)
            needed = self.needed(tree) if found else set()
            if len(found) > 1 or any(needed - set(self.arguments[s].values()) for s in found):
                return miniscoped(tree, self.group_of)
        parts = [self.narrowed(part) for part in tree.parts]
        return tree.over(parts[0]) if tree.variable >= 0 else junction(tree.kind, parts)

    def group_of(self, part: Tree, variable: int) -> object:
        found = self.symbols_of(part, variable)
        return found.pop() if len(found) == 1 else part

    def term(self, binder: Tree, levels: dict[int, int]) -> Node | None:
        slots = [
            self.matcher.slots[leaf, binder.variable]
            for leaf in binder.leaves_with(binder.variable)
        ]
        for symbol in self.symbols_of(binder, binder.variable):
            args = [make(VAR, self.arguments[symbol][place]) for place in range(symbol[2])]
            return make(FUN, symbol[1], tuple(args))
        if not slots or any(slot in self.state for slot in slots):
            return None
        # No result shows its symbol, yet the terms inside it may depend on it.
        args = [
            make(VAR, variable) for variable in sorted(self.needed(binder)) if variable in levels
        ]
        return make(FUN, f"'unshown {next(_unshown_symbols)}'", tuple(args))
