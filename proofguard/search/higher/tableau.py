"""Refutes a set of facts with a connection tableau, which says what to instantiate and witness.

A literal is closed by an opposite one inside some fact, whose other disjuncts are closed in turn.
Where two literals differ in a subterm, that the two are unequal becomes one more literal to close:
by an equation, by extensionality, or by cases if they are truth values.
"""

from __future__ import annotations

from itertools import count, islice

from proofguard.search.higher.terms import (
    Unknown,
    arrow,
    asserted,
    equation,
    is_coercion,
    pointwise,
)
from proofguard.search.higher.unification import Unifier, is_flexible
from proover import (
    ALL,
    AND,
    ARROW,
    BOOLEAN,
    BOTTOM,
    EQ,
    FALSE,
    LAMBDA,
    NOT,
    OR,
    PRED,
    TOP,
    TRUE,
    TYPE,
    VAR,
    XOR,
    NamedTuple,
    as_formula,
    conjunction,
    make,
    negate,
    normal,
    prefix,
    prefix_sorts,
    spine,
    substitute,
    unsigned,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.higher.simplifying import Simplifier
    from proofguard.search.higher.unification import Bindings, Pairs
    from proover import Node

    Branch = tuple[Node, ...]
    Lead = tuple[bool, object]  # a literal's sign and head, which is None if it may become any
    # A universal with its instance's terms, or with None for its witnesses; an equation with None.
    Use = tuple[Node, "Sequence[Node] | None"]

_GUESSES_A_LEVEL = 2


class _State(NamedTuple):
    bindings: Bindings
    postponed: Pairs
    uses: tuple[Use, ...]

    def using(self, formula: Node, terms: Sequence[Node] | None = None) -> _State:
        return _State(self.bindings, self.postponed, (*self.uses, (formula, terms)))


class Tableau:
    """The facts are closed and simple. Terms in one of the `classes` are known to be equal."""

    def __init__(
        self,
        facts: Sequence[Node],
        classes: Mapping[Node, object],
        simplifier: Simplifier,
        budget: Budget,
    ) -> None:
        self.facts, self.true, self.budget = facts, set(facts), budget
        self.unifier = unifier = Unifier(simplifier, budget)
        self._leads: dict[Node, frozenset[Lead]] = {}
        self.rewritable: set[object] = set()  # the heads of the sides of equations
        self._partners: dict[Lead, list[Node]] = {}
        for fact in facts:
            self.leads(fact)
        unifier.are_equal = lambda left, right: classes.get(left, 0) is classes.get(right, 1)
        unifier.may_set_aside = self._may_be_equal

    def refutations(self) -> Iterator[list[Use]]:
        """The shallowest first."""
        starts = sorted(filter(self._may_start, self.facts), key=lambda fact: fact.kind != ALL)
        unifier, empty = self.unifier, _State({}, (), ())
        for depth in count():
            unifier.guesses, unifier.was_cut_short = _GUESSES_A_LEVEL * depth, False
            for start in starts:
                for state in self._refute(start, (), empty, depth):
                    yield self._closed(state)
            if not unifier.was_cut_short:
                return

    def _may_start(self, fact: Node) -> bool:
        core = unsigned(fact)
        if core.kind == EQ and core is not fact and not asserted(core):  # else it has its witness
            return bool(self.unifier.sort(core.args[0], (), {}).name != ARROW)
        return fact.kind == ALL or (core.kind in (PRED, EQ) and bool(core.args))

    def _closed(self, state: _State) -> list[Use]:
        unifier = self.unifier
        done: dict[Node, Node] = {}
        nodes = [node for formula, terms in state.uses for node in (formula, *(terms or ()))]
        bindings = unifier.completed(nodes, state.bindings)
        return [
            (
                unifier.with_same_prefix(unifier.resolved(formula, bindings, done)),
                terms
                and [unifier.simple(unifier.resolved(term, bindings, done)) for term in terms],
            )
            for formula, terms in state.uses
        ]

    def leads(self, formula: Node) -> frozenset[Lead]:
        """The literals that taking it apart can give."""
        found = self._leads.get(formula)
        if found is None:
            core, sign = unsigned(formula), formula.kind != NOT
            parts: list[Node] = []
            own: set[Lead] = set()
            if core.kind in (AND, ALL):
                parts = [each if sign else negate(each) for each in _operands(core)]
            elif core.kind == XOR:
                parts = [*core.args, *map(negate, core.args)]
            elif core.kind in (PRED, EQ):
                own.add((sign, _head(core)))
                for side in core.args if core.kind == EQ and not asserted(core) else ():
                    while side.kind == LAMBDA:
                        side = side.args[0]
                    self.rewritable.update([_name(side)] if sign else [])
                    if is_coercion(side):
                        parts += (normal(as_formula(side)), negate(normal(as_formula(side))))
                    elif _name(side):
                        own.update([(True, _name(side)), (False, _name(side))])
            found = self._leads[formula] = frozenset(own).union(*map(self.leads, parts))
        return found

    def _may_close(self, formula: Node, wanted: Lead) -> bool:
        leads = self.leads(formula)
        return (
            wanted in leads or wanted[1] is None or (True, None) in leads or (False, None) in leads
        )

    def _may_be_equal(self, left: Node, right: Node, sort: Node) -> bool:
        if sort is TYPE or sort is BOOLEAN or sort.name == ARROW:
            return sort is not TYPE
        return not self.rewritable.isdisjoint((None, _name(left), _name(right)))

    def refute(self, formula: Node, branch: Branch, state: _State, depth: int) -> Iterator[_State]:
        """Each way that binds the older unknowns differently. One that binds none is the best."""
        formula = self.unifier.current(formula, state.bindings)
        if formula is FALSE or negate(formula) in self.true:
            yield state
            return
        if formula is TRUE or formula in branch or formula in self.true:
            return
        age, known, seen = next(self.unifier.ages), len(state.bindings), set()
        for result in self._refute(formula, branch, state, depth):
            new = islice(reversed(result.bindings), len(result.bindings) - known)
            older = [each for each in new if each.name.age < age]
            choice = frozenset([(u, self.unifier.current(u, result.bindings)) for u in older])
            if choice not in seen:
                seen.add(choice)
                yield result
            if not choice and len(result.postponed) <= len(state.postponed):
                return

    def _refute(self, formula: Node, branch: Branch, state: _State, depth: int) -> Iterator[_State]:
        self.budget.spend()
        core = unsigned(formula)
        if core.kind == XOR:
            yield from self._each(_cases(formula), branch, state, depth)
        elif formula.kind == AND:
            for part in core.args:
                others = tuple([each for each in core.args if each is not part])
                yield from self.refute(part, branch + others, state, depth)
        elif core.kind == AND:
            yield from self._each(list(map(negate, core.args)), branch, state, depth)
        elif core.kind == ALL:
            for other in (*branch, *self.facts):
                if unsigned(other).kind == ALL and other.kind != formula.kind:
                    yield from self._unify(((formula, negate(other), ()),), branch, state, 0)
            body, state = self._opened(formula, state)
            yield from self.refute(body, branch, state, depth)
        else:
            yield from self._refute_literal(formula, branch, state, depth)

    def _each(
        self, parts: Sequence[Node], branch: Branch, state: _State, depth: int
    ) -> Iterator[_State]:
        if not parts:
            yield state
            return
        parts = [self.unifier.current(part, state.bindings) for part in parts]
        parts = [part for part in parts if negate(part) not in self.true]
        if not parts or TRUE in parts:
            yield from () if parts else (state,)
            return
        first = min(parts, key=self._freedom)
        others = [part for part in parts if part is not first]
        for result in self.refute(first, branch, state, depth):
            yield from self._each(others, branch, result, depth)

    def _freedom(self, formula: Node) -> int:
        """Roughly, in how many ways it can be closed."""
        core = unsigned(formula)
        if not self.unifier.unknowns(core):
            return 0
        if is_flexible(asserted(core)):
            return 5 if asserted(core).args else 4  # type: ignore[union-attr]
        if core.kind == EQ and not asserted(core):
            return 3 if any(map(is_flexible, core.args)) else 2
        if core.kind in (PRED, EQ):
            return 1
        return 6 if any(head is None for _, head in self.leads(formula)) else 2

    def _opened(self, quantified: Node, state: _State) -> tuple[Node, _State]:
        core = unsigned(quantified)
        if core is not quantified:
            return negate(substitute(prefix(core)[1], witnesses(core)[::-1])), state.using(core)
        terms: list[Node] = []
        for sort in prefix_sorts(core):
            terms.append(self.unifier.unknown(substitute(sort, [TYPE, *terms[::-1]])))
        return substitute(prefix(core)[1], terms[::-1]), state.using(core, terms)

    def _taken_apart(self, literal: Node, state: _State) -> tuple[Node, _State] | None:
        """What an equation of functions or of truth values comes to."""
        atom = unsigned(literal)
        if atom.kind != EQ or asserted(atom):
            return None
        sort = self.unifier.sort(atom.args[0], (), state.bindings)
        if sort is not BOOLEAN and sort.name != ARROW:
            return None
        said = (equation if sort is BOOLEAN else pointwise)(atom.args[0], atom.args[1], sort)
        return said if atom is literal else negate(said), state.using(atom)

    def _refute_literal(
        self, literal: Node, branch: Branch, state: _State, depth: int
    ) -> Iterator[_State]:
        atom, longer = unsigned(literal), (literal, *branch)
        wanted = (atom is not literal, _head(atom))
        if wanted not in self._partners:
            self._partners[wanted] = [f for f in self.facts if self._may_close(f, wanted)]
        own = [self.unifier.current(each, state.bindings) for each in branch]
        partners = [
            *[each for each in own if self._may_close(each, wanted)],
            *self._partners[wanted],
        ]
        if wanted == (True, EQ):
            yield from self._unify(((atom.args[0], atom.args[1], ()),), longer, state, depth)
        for other in partners:
            # An unknown that copies an equation of functions soon has the whole search in it.
            is_early = wanted[1] is None and not depth and self._taken_apart(other, state)
            if unsigned(other).kind in (PRED, EQ) and not is_early:
                yield from self._connect(literal, other, longer, state, depth)
        if wanted[1] is None:
            whole = [negate(each) for each in partners if unsigned(each).kind == ALL and depth]
            for value in (FALSE, *whole):
                yield from self._unify(((literal, value, ()),), longer, state, 0)
        if wanted == (False, EQ):  # its sort may yet become $o
            for values in (
                ((TOP, BOTTOM), (BOTTOM, TOP)) if any(map(is_flexible, atom.args)) else ()
            ):
                sort = self.unifier.sort(atom.args[0], (), state.bindings)
                pairs = [(side, value, ()) for side, value in zip(atom.args, values)]
                yield from self._unify((*pairs, (sort, BOOLEAN, ())), longer, state, 0)
        apart = self._taken_apart(literal, state)
        if apart:
            yield from self.refute(apart[0], longer, apart[1], depth)
        self.unifier.was_cut_short |= not depth
        for other in partners if depth else ():
            if unsigned(other).kind not in (PRED, EQ):
                yield from self._enter(literal, other, longer, state, depth - 1)
            elif other.kind == EQ:
                apart = self._taken_apart(other, state)
                yield from (
                    self._enter(literal, apart[0], longer, apart[1], depth - 1) if apart else ()
                )

    def _enter(
        self, literal: Node, formula: Node, branch: Branch, state: _State, depth: int
    ) -> Iterator[_State]:
        """Closes a literal with one inside a true formula, and then that formula's other cases."""
        formula = self.unifier.current(formula, state.bindings)
        core = unsigned(formula)
        if not self._may_close(formula, (literal.kind == NOT, _head(unsigned(literal)))):
            return
        self.budget.spend()
        if core.kind == XOR:
            first, second = _cases(formula)
            yield from self._enter(literal, make(OR, None, (first, second)), branch, state, depth)
        elif formula.kind == AND:
            for part in core.args:
                yield from self._enter(literal, part, branch, state, depth)
        elif core.kind == AND:
            for part in core.args:
                others = [negate(each) for each in core.args if each is not part]
                for result in self._enter(literal, negate(part), branch, state, depth):
                    yield from self._each(others, branch, result, depth)
        elif core.kind == ALL:
            body, state = self._opened(formula, state)
            yield from self._enter(literal, body, branch, state, depth)
        elif core.kind in (PRED, EQ):
            yield from self._connect(literal, formula, branch, state, depth)
            apart = self._taken_apart(formula, state)
            if apart:
                yield from self._enter(literal, apart[0], branch, apart[1], depth)
            elif formula.kind == EQ and not asserted(formula):
                yield from self._enter_at_other_sort(literal, formula, branch, state, depth)

    def _enter_at_other_sort(
        self, literal: Node, atom: Node, branch: Branch, state: _State, depth: int
    ) -> Iterator[_State]:
        """A polymorphic equation may be one of truth values, or of functions."""
        sort, unknown = self.unifier.sort(atom.args[0], (), state.bindings), self.unifier.unknown
        if is_flexible(sort) and _head(unsigned(literal)) is not None:
            for value, cost in ((BOOLEAN, 0), (arrow(unknown(TYPE), unknown(TYPE)), 1)):
                if cost <= depth:
                    bound = state._replace(bindings={**state.bindings, sort: value})
                    yield from self._enter(literal, atom, branch, bound, depth - cost)

    def _connect(
        self, literal: Node, other: Node, branch: Branch, state: _State, depth: int
    ) -> Iterator[_State]:
        atom, partner = unsigned(literal), unsigned(other)
        heads = _head(atom), _head(partner)
        if heads == (EQ, None) and not depth:
            self.unifier.was_cut_short = True  # it could copy any equation, and seldom should
        elif None in heads:
            yield from self._unify(((literal, negate(other), ()),), branch, state, 0)
        elif heads[0] != heads[1] or (atom is literal) == (partner is other):
            return
        elif heads[0] != EQ:
            pair = (asserted(atom) or atom, asserted(partner) or partner, ())
            yield from self._unify((pair,), branch, state, depth)
        else:
            yield from self._connect_equations(atom, partner, branch, state, depth)

    def _connect_equations(
        self, one: Node, other: Node, branch: Branch, state: _State, depth: int
    ) -> Iterator[_State]:
        """One is true and the other false. A side of each is unified, the others are equated."""
        sort, other_sort = (self.unifier.sort(e.args[0], (), state.bindings) for e in (one, other))
        if sort is not other_sort and not any(map(self.unifier.unknowns, (sort, other_sort))):
            return
        for left, right in (one.args, one.args[::-1]) if depth else (one.args,):
            for old, new in (other.args, other.args[::-1]):
                first = ((left, old, ()), (sort, other_sort, ()))
                if not depth:
                    yield from self._unify(((right, new, ()), *first), branch, state, 0)
                    continue
                for result in self._unify(first, branch, state, depth):
                    differ = negate(make(EQ, None, (right, new)))
                    yield from self.refute(differ, branch, result, depth - 1)

    def _unify(self, pairs: Pairs, branch: Branch, state: _State, depth: int) -> Iterator[_State]:
        solutions = self.unifier.solutions(pairs, state.bindings, state.postponed, depth > 0)
        for bindings, postponed, aside in solutions:
            equations = [make(EQ, None, (left, right)) for left, right, _ in aside]
            uses = (*state.uses, *[(each, None) for each in equations])
            unequal = [self._unequal(each, bindings) for each in equations]
            yield from self._each(unequal, branch, _State(bindings, postponed, uses), depth - 1)

    def _unequal(self, atom: Node, bindings: Bindings) -> Node:
        left, right = atom.args
        return negate(equation(left, right, self.unifier.sort(left, (), bindings)))


def _operands(core: Node) -> Sequence[Node]:
    return core.args[:1] if core.kind == ALL else core.args


def _cases(parity: Node) -> list[Node]:
    """Two conjunctions, of which a parity sum or its negation says that one holds."""
    first, *others = unsigned(parity).args
    rest = normal(make(XOR, None, tuple(others)))
    rest = negate(rest) if parity.kind == NOT else rest
    return [conjunction([first, negate(rest)]), conjunction([negate(first), rest])]


def _name(term: Node) -> object:
    head = spine(term)[0]
    if head.kind == VAR or type(head.name) is Unknown:
        return None
    return tuple if type(head.name) is tuple else head.name  # two witnesses may be unifiable


def _head(atom: Node) -> object:
    term = asserted(atom)
    return _name(term) if term else atom.name or EQ
