"""Infers the types of the symbols that a proof uses and does not declare.

It reads formulas as they were parsed. Where uses disagree, the first one wins, and the engine
then finds the other ill-typed. What the uses leave open comes from the Skolemized binder.
"""

from __future__ import annotations

from time import monotonic

from proofguard.checking.sources import INTRODUCED
from proofguard.dialects import ANY_NUMBER
from proofguard.search.terms import rewrite
from proover import (
    ALL,
    ARITHMETIC,
    ARROW,
    BINDERS,
    BOOLEAN,
    EQ,
    FORMULA,
    FUN,
    INDIVIDUAL,
    INTEGER,
    JUNCTIONS,
    NOT,
    PRED,
    RATIONAL,
    TYPE,
    VAR,
    OutOfTimeError,
    Sorts,
    binders,
    is_number,
    make,
    operands,
    parents_first,
    prefix,
    quantify,
    sort_of_binder,
    subnodes,
    substitute,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proover import Node, Note, Problem, Statement, Symbol

    Name = tuple[str, int]  # with its arity
    Scope = tuple[tuple[Node, Node], ...]  # for each index, a constant for it and its sort

_OPEN, _VARIABLE = "open sort", "type variable"
_COMPARISONS = ("$less", "$lesseq", "$greater", "$greatereq", "$distinct")


class _Omitted:
    """An undeclared symbol: the arguments of its first use, and the sorts of those and of it."""

    def __init__(self, types: Sequence[Node], parts: list[Node]) -> None:
        self.types, self.parts = types, parts


class Inference:
    def __init__(self, signature: Mapping[Symbol, Node], omitted: set[Name]) -> None:
        self.known = {(name, arity): type_ for (_, name, arity), type_ in signature.items()}
        self.sought = omitted
        self.omitted: dict[Name, _Omitted] = {}
        self.guessed: set[str] = set()
        self.solved: dict[Node, Node] = {}
        self.opened = 0
        self.local: dict[Name, Node | None] = {}  # by $let
        self.leaves_sorts_off = False
        self.existentials: list[tuple[str, Node]] = []  # of the formula that is being read

    def types(self, proof: Proof) -> list[tuple[str, Node]]:
        """Each symbol with its type, the new sorts first."""
        named = {step.name: step for step in proof.steps}
        origins: list[tuple[list[Name], list[Node]]] = []
        # The step that introduces a symbol knows its type best, so no heir may come before it.
        steps = sorted(proof.steps, key=lambda step: step.source.origin != INTRODUCED)
        ordered, _ = parents_first(
            steps, lambda step: filter(None, map(named.get, step.statement.parents))
        )
        for step in ordered:
            if monotonic() > proof.settings.deadline:
                raise OutOfTimeError
            if any((n.name, len(n.args)) in self.sought for n in subnodes([step.formula])):
                before = len(self.omitted)
                self.read(step.statement)
                new = list(self.omitted)[before:] if len(self.omitted) > before else []
                if new:
                    origins.append((new, self.read_origin(step, named, proof.problem)))
                for name in [name for name in new if self.type_arguments(name)]:
                    self.known[name] = self.type_of(name)
                    self.guessed.add(name[0])  # which sorts vary with them is not certain
        for new, sorts in origins:
            self.guess(new, sorts)
        types = [(name[0], self.known.get(name) or self.type_of(name)) for name in self.omitted]
        return sorted(types, key=lambda pair: pair[1].args[-1] is not TYPE or pair[1].kind == ALL)

    def read(self, statement: Statement, sign: int = 1) -> list[tuple[str, Node]]:
        """Returns the variables that may be existential in effect, with their sorts."""
        self.leaves_sorts_off, self.existentials = statement.language in ("fof", "cnf"), []
        self.agree(self.sort(statement.formula, (), sign), BOOLEAN)
        return self.existentials

    def read_origin(
        self, step: ProofStep, named: dict[str, ProofStep], problem: Problem
    ) -> list[Node]:
        """Heeds the step's notes. Returns the sorts of the binders that it may have Skolemized."""
        found: list[tuple[str, Node]] = []
        if step.source.origin == INTRODUCED:  # a Skolem axiom has its binder in the antecedent
            found += self.read(step.statement, -1)
        for name in dict.fromkeys(step.statement.parents):
            if name in named:
                parent = named[name].statement
                found += self.read(parent, -1 if parent.is_conjecture else 1)
            else:
                found += [pair for each in problem.named.get(name, ()) for pair in _given(each)]
        notes = step.source.skolemized
        types = {variable_named(variable): _type_in(term) for variable, term in notes}
        for variable, term in notes:
            sorts = {rewrite(self.resolved(s), types) for name, s in found if name == variable}
            omitted = self.omitted.get((term[0], len(term) - 1))
            if omitted and len(sorts) == 1:
                self.agree(omitted.parts[-1], sorts.pop())
        return [sort for _, sort in found]

    def guess(self, new: list[Name], sorts: list[Node]) -> None:
        """A Skolem term that is only ever equated has the sort of a binder that is left over."""
        left = [self.resolved(sort) for sort in sorts]
        is_unclear = TYPE in left  # then a sort may be a Skolem type that no formula shows
        left = [sort for sort in left if all(isinstance(n.name, str) for n in subnodes([sort]))]
        left = [sort for sort in left if sort is not TYPE]
        new = sorted(new, key=lambda name: (len(name[0]), name[0]))
        for guesses in (False, True):
            for name in list(new):
                own = self.omitted[name].parts[-1]
                if guesses and _is_open(self.resolved(own)):
                    is_certain = len(set(left)) == 1 and not is_unclear
                    self.guess_all_like(self.resolved(own), is_certain)
                    self.agree(own, left[0] if left else INDIVIDUAL)
                if not _is_open(self.resolved(own)):
                    new.remove(name)
                    if self.resolved(own) in left:
                        left.remove(self.resolved(own))

    def guess_all_like(self, sort: Node, is_certain: bool) -> None:
        for name, omitted in () if is_certain else self.omitted.items():
            if sort in map(self.resolved, omitted.parts):
                self.guessed.add(name[0])

    def type_arguments(self, name: Name) -> Sequence[Node]:
        omitted = self.omitted[name]
        parts = [self.resolved(part) for part in omitted.parts]
        return () if parts[-1] is TYPE else omitted.types[: parts.count(TYPE)]

    def type_of(self, name: Name) -> Node:
        types = self.type_arguments(name)
        arrow = self.resolved(make(ARROW, None, tuple(self.omitted[name].parts[len(types) :])))
        done = {each: make(VAR, index) for index, each in enumerate(types[::-1])}
        for node in subnodes([arrow]):
            if isinstance(node.name, tuple) and node not in done:
                done[node] = INDIVIDUAL
                self.guessed.add(name[0])
        return quantify([TYPE] * len(types), rewrite(arrow, done))

    def open_sort(self) -> Node:
        self.opened += 1
        return make(FUN, (_OPEN, self.opened))

    def resolved(self, sort: Node) -> Node:
        path = []
        while sort in self.solved:
            path.append(sort)
            sort = self.solved[sort]
        self.solved.update(dict.fromkeys(path, sort))
        if sort.kind == ARROW:  # only a whole sort is ever open, since type arguments are explicit
            return make(ARROW, None, tuple(map(self.resolved, sort.args)))
        return sort

    def is_open(self, sort: Node) -> bool:
        return _is_open(self.resolved(sort))

    def solution(self, sort: Node) -> Node:
        sort = self.resolved(sort)
        return INDIVIDUAL if _is_open(sort) else sort

    def agree(self, one: Node, other: Node) -> None:
        one, other = self.resolved(one), self.resolved(other)
        if one is not other and (_is_open(one) or _is_open(other)):
            self.solved.update([(one, other) if _is_open(one) else (other, one)])

    def as_type(self, node: Node, scope: Scope) -> Node:
        return substitute(node, [constant for constant, _ in scope[: node.free.bit_length()]])

    def sort(self, node: Node, scope: Scope, sign: int = 0) -> Node:
        """Of a term or formula. `sign` is its polarity, or 0 for both."""
        kind, args = node.kind, node.args
        if kind == VAR:
            return scope[int(node.name)][1]
        if kind in (FUN, PRED):
            return self.application(node, scope)
        if kind == "$let":
            return self.let(node, scope)
        if kind == EQ:
            self.shared_sort(args, scope)
        elif kind in BINDERS:
            variable = variable_named(node.name)
            sort = self.open_sort() if self.leaves_sorts_off else INDIVIDUAL
            if args[1:]:
                sort = self.as_type(args[1], ((variable, TYPE), *scope))
                if not _is_open(sort):
                    self.agree(self.sort(args[1], ((variable, TYPE), *scope)), TYPE)
            if sign != (1 if kind == ALL else -1):
                self.existentials.append((node.name, sort))
            self.agree(self.sort(args[0], ((variable, sort), *scope), sign), BOOLEAN)
        elif kind in JUNCTIONS:
            for part, own in operands(node):
                inner = sign if own == JUNCTIONS[kind][0] else -sign
                self.agree(self.sort(part, scope, inner), BOOLEAN)
        else:
            for part in args:
                self.agree(self.sort(part, scope, -sign if kind == NOT else 0), BOOLEAN)
        return BOOLEAN

    def shared_sort(self, nodes: Sequence[Node], scope: Scope) -> Node:
        sorts = [self.sort(node, scope) for node in nodes]
        for sort in sorts[1:]:
            self.agree(sort, sorts[0])
        return sorts[0]

    def application(self, node: Node, scope: Scope) -> Node:
        name, args = (node.name, len(node.args)), node.args
        type_ = self.local.get(name) or self.known.get(name)
        if not type_ and name not in self.sought:
            return self.built_in(node, scope)
        given = [self.sort(arg, scope) for arg in args]
        wanted: Sequence[Node]
        if type_:
            length, arrow = prefix(type_)
            types = [self.as_type(arg, scope) for arg in args[:length]]
            wanted = (TYPE,) * length + substitute(arrow, types[::-1]).args
        else:
            types = [self.as_type(arg, scope) for arg in args]
            omitted = self.omitted.setdefault(name, _Omitted(types, [*given, self.open_sort()]))
            own = self.type_arguments(name)
            wanted = omitted.parts if types[: len(own)] == list(own) else [self.open_sort()]
        for actual, expected in zip(given, wanted[:-1]):
            self.agree(actual, expected)
        return wanted[-1]

    def built_in(self, node: Node, scope: Scope) -> Node:
        name, args = node.name, node.args
        if name == "$ite" and len(args) == 3:
            self.agree(self.sort(args[0], scope), BOOLEAN)
            return self.shared_sort(args[1:], scope)
        if name == ANY_NUMBER:
            return args[1] if args[1:] else self.open_sort()
        if not args:
            return Sorts({}).of(node) if is_number(name) else self.open_sort()
        same = self.resolved(self.shared_sort(args, scope))
        stated = ARITHMETIC.get((FUN, name, len(args))) or ARITHMETIC.get((PRED, name, len(args)))
        if name in _COMPARISONS or stated is FORMULA:
            return BOOLEAN
        if name == "$quotient" and (same is INTEGER or _is_open(same)):
            return RATIONAL if same is INTEGER else self.open_sort()
        is_arithmetic = (FUN, name, len(args)) in ARITHMETIC or name == "$difference"
        return stated or (same if is_arithmetic else self.open_sort())

    def let(self, node: Node, scope: Scope) -> Node:
        types = {each.name: each.args[0] for each in node.args[: node.name]}
        inner: dict[Name, Node | None] = {}
        for definition in node.args[node.name : -1]:
            (name, arity), value, within = definition.name, definition.args[0], scope
            type_ = self.as_type(types.get(name, INDIVIDUAL), scope)
            parts = type_.args if type_.kind == ARROW else (type_,)
            if len(parts) == arity + 1:
                for sort in parts[:-1]:
                    value, within = value.args[0], ((INDIVIDUAL, sort), *within)
                self.agree(self.sort(value, within), parts[-1])
                inner[name, arity] = make(ARROW, None, parts)
        outer = {name: self.local.get(name) for name in inner}
        self.local.update(inner)
        sort = self.sort(node.args[-1], scope)
        self.local.update(outer)
        return sort


def _given(statement: Statement) -> list[tuple[str, Node]]:
    """As `read`, for a formula of the problem, which has its sorts already."""
    found, universal = [], -1 if statement.is_conjecture else 1
    for binder in binders(statement.formula):
        if binder.effect != universal:
            scope = [binder, *binder.scope()]
            variables = [variable_named(statement.binders[each.place]) for each in scope]
            sort = substitute(sort_of_binder(binder.node), variables)
            found.append((statement.binders[binder.place], sort))
    return found


def variable_named(name: str) -> Node:
    """The constant that stands for a type variable in a sort."""
    return make(FUN, (_VARIABLE, name))


def _is_open(sort: Node) -> bool:
    return isinstance(sort.name, tuple) and sort.name[0] == _OPEN


def _type_in(note: Note) -> Node:
    """The term of a note, if it is read as a type."""
    name = (_VARIABLE, note[0]) if "A" <= note[0][0] <= "Z" else note[0]
    return make(FUN, name, tuple(map(_type_in, note[1:])))
