"""Finds the clause of a formula of which a ground clause is an instance.

The formula's negation normal form is matched against the ground clause. An existential variable
takes a term with a new head, and a conjunction may be covered by a new predicate that names it.
"""

from __future__ import annotations

from proofguard.formats.rigid import disjunction, is_variable, literals_of
from proofguard.search.terms import rewrite
from proover import (
    ALL,
    AND,
    BINDERS,
    EQ,
    FALSE,
    FUN,
    IFF,
    IMPLIES,
    INDIVIDUAL,
    JUNCTIONS,
    NOT,
    OR,
    PRED,
    TRUE,
    TRUTH,
    VAR,
    XOR,
    conjunction,
    indices,
    make,
    negate,
    operands,
    quantify,
    subnodes,
    substitute,
    symbol_of,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Iterator, Sequence

    from proover import Node, Statement, Symbol

    # The variables' values, and for each literal that is matched, its general form.
    Match = tuple[dict[Node, Node], tuple[tuple[Node, Node], ...]]

_MOST_PARTS = 50_000
_WORK_FOR_AN_INSTANCE = 100_000


class _TooHardError(Exception):
    pass


def general_clauses(
    source: Node, instances: Sequence[Statement], old: Collection[Symbol]
) -> dict[Statement, Node]:
    """Leaves out the instances for which it finds none."""
    found = {}
    try:
        matcher = _Matcher(source, old)
    except _TooHardError:
        return {}
    clauses = {step: literals_of(step) for step in instances}
    for _ in range(2):  # one name's definition may use another
        for literals in clauses.values():
            matcher.narrow_names(literals)
    for step, literals in clauses.items():
        general = matcher.general(literals)
        if general:
            found[step] = general
    return found


class _Part:
    """A literal, or an AND or OR of parts, with named variables and no quantifier."""

    def __init__(self, kind: str, literal: Node = TRUE, parts: Sequence[_Part] = ()) -> None:
        self.kind, self.literal = kind, literal
        self.parts: list[_Part] = [
            each for part in parts for each in (part.parts if part.kind == kind else [part])
        ]
        self.variables: set[Node] = set().union(*[part.variables for part in parts])
        self.scope: Sequence[Node] = ()  # the universal variables around it


class _Matcher:
    def __init__(self, source: Node, old: Collection[Symbol]) -> None:
        self.old, self.work = old, _MOST_PARTS
        self.places: dict[Node, int] = {}  # of the variables, in the order of their binders
        # For each existential variable, the lists of arguments that its Skolem term may have.
        self.arguments: dict[Node, tuple[tuple[Node, ...], ...]] = {}
        self.nameable: list[_Part] = []
        self.named: dict[Symbol, list[_Part]] = {}  # what each new predicate may stand for
        self.whole = self._part(source, True, (), ())

    def _spend(self) -> None:
        self.work -= 1
        if self.work < 0:
            raise _TooHardError

    def _part(
        self, node: Node, sign: bool, bound: tuple[Node, ...], scope: tuple[Node, ...]
    ) -> _Part:
        self._spend()
        kind = node.kind
        if kind == NOT:
            return self._part(node.args[0], not sign, bound, scope)
        if kind in BINDERS:
            return self._quantified(node, sign, bound, scope)
        if kind in (IFF, XOR):
            left, right = node.args
            right = right if sign == (kind == IFF) else negate(right)
            both = [make(IMPLIES, None, pair) for pair in ((left, right), (right, left))]
            return self._part(conjunction(both), True, bound, scope)
        if kind == TRUTH:
            return _Part(AND if (node is TRUE) == sign else OR)
        if kind not in JUNCTIONS:
            atom = substitute(node, bound)
            part = _Part(PRED, atom if sign else negate(atom))
            part.variables = set(filter(is_variable, subnodes([atom])))
            return part
        is_conjunction = JUNCTIONS[kind][0] == sign
        parts = [
            self._part(arg, own == is_conjunction, bound, scope) for arg, own in operands(node)
        ]
        part = _Part(AND if is_conjunction else OR, parts=parts)
        part.scope = scope
        self.nameable += [each for each in parts if each.parts and not is_conjunction]
        return part

    def _quantified(
        self, node: Node, sign: bool, bound: tuple[Node, ...], scope: tuple[Node, ...]
    ) -> _Part:
        variable = make(FUN, f"X{len(self.places)}")
        self.places[variable] = len(self.places)
        inner = (*scope, variable)
        if (node.kind == ALL) != sign:
            free = [bound[index] for index in indices(node.free)]
            self.arguments[variable], inner = (scope, self._universals(free, 1)), scope
        part = self._part(node.args[0], sign, (variable, *bound), inner)
        part.scope = scope
        return part

    def _universals(self, variables: Iterable[Node], style: int) -> tuple[Node, ...]:
        """With each existential variable replaced by the arguments of its Skolem term."""
        found = {u for v in variables for u in self.arguments.get(v, ((v,), (v,)))[style]}
        return tuple(sorted(found, key=self.places.__getitem__))

    def _name_arguments(self, part: _Part) -> list[tuple[Node, ...]]:
        """Provers give a name all the variables of its clauses, or only the free ones."""
        lists = [self._universals(part.variables, style) for style in (0, 1)]
        lists += [tuple([v for v in each if v in part.scope]) for each in lists]
        return list(dict.fromkeys(lists))

    def _term(self, pattern: Node, term: Node, values: dict[Node, Node]) -> Node | None:
        """The general form of the term, if it matches. `values` is extended."""
        if pattern in self.arguments:
            if symbol_of(term) in self.old or values.setdefault(pattern, term) is not term:
                return None
            return self._applied(term, self.arguments[pattern], values)
        if is_variable(pattern):
            return pattern if values.setdefault(pattern, term) is term else None
        if symbol_of(pattern) != symbol_of(term):
            return None
        args = []
        for inner, arg in zip(pattern.args, term.args):
            general = self._term(inner, arg, values)
            if not general:
                return None
            args.append(general)
        return make(term.kind, term.name, tuple(args))

    def _applied(
        self, term: Node, lists: Iterable[tuple[Node, ...]], values: dict[Node, Node]
    ) -> Node | None:
        """The term's head on the first list of variables that its arguments can be values of."""
        for forward in lists:
            for variables in (forward, forward[::-1]) if len(forward) == len(term.args) else ():
                if all(values.get(v, arg) is arg for v, arg in zip(variables, term.args)):
                    values.update(zip(variables, term.args))
                    return make(term.kind, term.name, variables)
        return None

    def _is_name(self, literal: Node) -> bool:
        return literal.kind == PRED and symbol_of(literal) not in self.old

    def _by_name(self, part: _Part, atom: Node, literal: Node, match: Match) -> Iterator[Match]:
        if part in self.named.get(symbol_of(atom), self.nameable):
            values = dict(match[0])
            general = self._applied(atom, self._name_arguments(part), values)
            if general:
                yield (
                    values,
                    (*match[1], (literal, general if atom is literal else negate(general))),
                )

    def _covers(
        self, part: _Part, literals: Sequence[Node], match: Match, may_name: bool = True
    ) -> Iterator[Match]:
        """The ways in which one of the part's clauses has an instance among the literals."""
        self._spend()
        for literal in filter(self._is_name, literals) if part.parts and may_name else ():
            yield from self._by_name(part, literal, literal, match)
        if part.kind == AND:
            for each in part.parts:
                yield from self._covers(each, literals, match)
        elif part.kind == OR:
            yield from self._covers_all(part.parts, literals, match)
        for literal in literals if part.kind == PRED else ():
            atom, pattern = unsigned(literal), unsigned(part.literal)
            if (atom is literal) != (pattern is part.literal) or atom.name != pattern.name:
                continue
            for way in (atom, make(EQ, None, atom.args[::-1])) if atom.kind == EQ else (atom,):
                values = dict(match[0])
                general = self._term(pattern, way, values)
                if general:
                    signed = general if atom is literal else negate(general)
                    yield values, (*match[1], (literal, signed))

    def _covers_all(
        self, parts: Sequence[_Part], literals: Sequence[Node], match: Match
    ) -> Iterator[Match]:
        if not parts:
            yield match
            return
        for further in self._covers(parts[0], literals, match):
            yield from self._covers_all(parts[1:], literals, further)

    def _exact(self, part: _Part, literals: Sequence[Node], start: Match) -> Match | None:
        wanted = set(literals) - {FALSE}
        covers = self._covers(part, literals, start, may_name=False)
        return next((m for m in covers if {literal for literal, _ in m[1]} == wanted), None)

    def _definitions(self, literals: Sequence[Node]) -> Iterator[tuple[Symbol, _Part, Match]]:
        """The ways to read the clause as  name => part."""
        for literal in literals:
            atom = negate(literal)
            for part in self.nameable if self._is_name(atom) else ():
                for start in self._by_name(part, atom, literal, ({}, ())):
                    match = self._exact(part, literals, start)
                    if match:
                        yield symbol_of(atom), part, match

    def narrow_names(self, literals: Sequence[Node]) -> None:
        self.work = _WORK_FOR_AN_INSTANCE
        try:
            found = list(self._definitions(literals))
        except _TooHardError:
            return
        for name in {name for name, _, _ in found}:
            self.named[name] = [part for each, part, _ in found if each == name]

    def general(self, literals: Sequence[Node]) -> Node | None:
        self.work = _WORK_FOR_AN_INSTANCE
        try:
            match = next((each for _, _, each in self._definitions(literals)), None)
            match = match or self._exact(self.whole, literals, ({}, ()))
        except _TooHardError:
            return None
        return match and _closed(disjunction(dict.fromkeys(each for _, each in match[1])))


def _closed(clause: Node) -> Node:
    variables = list(filter(is_variable, subnodes([clause])))
    done = {variable: make(VAR, index) for index, variable in enumerate(variables)}
    return quantify([INDIVIDUAL] * len(variables), rewrite(clause, done))
