"""Clauses that remember where they came from, so that a refutation yields instances."""

from __future__ import annotations

from proofguard.search.terms import (
    Collector,
    anything,
    match,
    orientations,
    resolve,
    rewrite,
    skolem_terms,
    undo,
    unify,
)
from proover import (
    ALL,
    AND,
    EQ,
    FALSE,
    OR,
    PRED,
    TRUE,
    VAR,
    XOR,
    indices,
    make,
    negate,
    normal,
    prefix,
    subnodes,
    substitute,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from proofguard.search.budget import Budget
    from proofguard.search.terms import Bindings, Environment, Use
    from proover import Evidence, Node

    Literal = tuple[bool, Node]
    Draft = tuple[tuple[Literal, ...], tuple[Use, ...]]

_MOST_PRODUCTS = 12


class Clause:
    """Its unknowns are numbered from 0. Under `bindings`, it follows from its parents and uses."""

    def __init__(
        self,
        literals: Iterable[Literal],
        bindings: Bindings,
        parents: Sequence[tuple[Clause, int]] = (),  # each with the shift of its unknowns
        uses: Sequence[Use] = (),
    ) -> None:
        self.bindings, self.parents, self.uses = bindings, parents, uses
        self.renamed: list[Node] = []  # what each of its unknowns was before
        self.is_tautology = False
        self.shifted: dict[int, list[Literal]] = {}
        done: Bindings = {}
        kept: dict[Literal, None] = {}
        for positive, atom in literals:
            atom = resolve(atom, bindings, self._rename, done)
            if atom.kind == EQ and atom.args[0].serial >= atom.args[1].serial:
                if atom.args[0] is atom.args[1]:
                    self.is_tautology |= positive
                    continue
                atom = make(EQ, None, atom.args[::-1])
            self.is_tautology |= (not positive, atom) in kept
            kept[positive, atom] = None
        self.literals = list(kept)
        self.width = len(self.renamed)
        self.cost = 2 + len(done) / 3  # of making it

    def _rename(self, unknown: Node) -> Node:
        self.renamed.append(unknown)
        return make(VAR, len(self.renamed) - 1)

    def apart(self, shift: int) -> list[Literal]:
        if not shift or not self.width:
            return self.literals
        if shift not in self.shifted:
            self.shifted[shift] = [(sign, substitute(a, (), shift)) for sign, a in self.literals]
        return self.shifted[shift]


class Clausifier:
    """Names subformulas where multiplying out would grow. The names never reach the evidence."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.unknowns = 0
        self.names = 0
        self.naming: list[Draft] = []
        self.drafted: dict[tuple[Node, Environment], list[Draft]] = {}

    def clauses(self, formula: Node) -> list[Clause]:
        self.unknowns, self.naming, self.drafted = 0, [], {}
        drafts = self.drafts(normal(formula), ())
        clauses = [Clause(literals, {}, (), uses) for literals, uses in drafts + self.naming]
        return [clause for clause in clauses if not clause.is_tautology]

    def drafts(self, formula: Node, environment: Environment) -> list[Draft]:
        self.budget.spend(0.5)
        core = unsigned(formula)
        if core.kind in (PRED, EQ):
            return [(((core is formula, substitute(core, environment)),), ())]
        if (formula, environment) not in self.drafted:
            self.drafted[formula, environment] = self._drafts(formula, core, environment)
        return self.drafted[formula, environment]

    def _drafts(self, formula: Node, core: Node, environment: Environment) -> list[Draft]:
        if formula is TRUE or formula is FALSE:
            return [] if formula is TRUE else [((), ())]
        if core.kind == ALL:
            length, body = prefix(core)
            if core is formula:
                terms = [make(VAR, self.unknowns + place) for place in range(length)]
                self.unknowns += length
                use: Use = (core, environment, terms)
            else:
                terms, use, body = (
                    skolem_terms(core, environment),
                    (core, environment, None),
                    negate(body),
                )
            inner = self.drafts(body, (*terms[::-1], *environment))
            return [(literals, (use, *uses)) for literals, uses in inner]
        if formula.kind == AND:
            return [draft for part in core.args for draft in self.drafts(part, environment)]
        if core.kind == AND:
            return self.disjunction([negate(part) for part in core.args], environment)
        half = len(core.args) // 2
        left, right = (normal(make(XOR, None, a)) for a in (core.args[:half], core.args[half:]))
        right = right if core is formula else negate(right)
        cases = ([left, right], [negate(left), negate(right)])
        return [draft for case in cases for draft in self.disjunction(case, environment)]

    def disjunction(self, parts: list[Node], environment: Environment) -> list[Draft]:
        products: list[Draft] = [((), ())]
        for part in parts:
            drafts = self.drafts(part, environment)
            if len(drafts) > 1 and len(products) * len(drafts) > _MOST_PRODUCTS:
                self.names += 1
                name = make(
                    PRED, (OR, self.names), tuple([environment[i] for i in indices(part.free)])
                )
                self.naming += [(((False, name), *literals), uses) for literals, uses in drafts]
                drafts = self.drafted[part, environment] = [(((True, name),), ())]
            self.budget.spend(len(products) * len(drafts) / 2)
            products = [(a + b, uses + more) for a, uses in products for b, more in drafts]
        return products


def _without(literals: list[Literal], place: int) -> list[Literal]:
    return literals[:place] + literals[place + 1 :]


def resolvents(
    one: Clause, other: Clause, places: Iterable[int], other_places: Sequence[int]
) -> Iterator[Clause]:
    theirs = other.apart(one.width)
    for place in places:
        positive, atom = one.literals[place]
        for other_place in other_places:
            sign, partner = theirs[other_place]
            if sign != positive and (partner.name, len(partner.args)) == (
                atom.name,
                len(atom.args),
            ):
                for args in orientations(partner):
                    bindings: Bindings = {}
                    if unify(atom.args, args, bindings):
                        rest = _without(one.literals, place) + _without(theirs, other_place)
                        yield Clause(rest, bindings, ((one, 0), (other, one.width)))


def subterms(literals: Iterable[Literal]) -> list[Node]:
    found = subnodes(arg for _, atom in literals for arg in atom.args)
    return [term for term in found if term.kind != VAR]


def replacements(literals: list[Literal], old: Node, new: Node) -> list[Literal]:
    done = {old: new}
    return [(sign, rewrite(atom, done)) for sign, atom in literals]


def paramodulant(
    into: Clause, literals: list[Literal], source: Clause, place: int, bindings: Bindings
) -> Clause:
    """`literals` are those of `into`, rewritten by the equation at `place` in `source`."""
    rest = _without(source.apart(into.width), place)
    return Clause(literals + rest, bindings, ((into, 0), (source, into.width)))


def factors(clause: Clause, places: Iterable[int]) -> Iterator[Clause]:
    """Results of factoring, equality factoring, and resolving a disequation with reflexivity."""
    literals = clause.literals
    for place in places:
        positive, atom = literals[place]
        bindings: Bindings = {}
        if atom.kind == EQ and not positive and unify(atom.args[:1], atom.args[1:], bindings):
            yield Clause(literals, bindings, ((clause, 0),))
        for sign, twin in _without(literals, place) if clause.width else ():
            if (sign, twin.name, len(twin.args)) != (positive, atom.name, len(atom.args)):
                continue
            for args in orientations(twin):
                bindings = {}
                if unify(atom.args, args, bindings):
                    yield Clause(literals, bindings, ((clause, 0),))
                for left, right in orientations(atom) if positive and atom.kind == EQ else ():
                    bindings = {}
                    if unify((left,), args[:1], bindings):
                        differ = (False, make(EQ, None, (right, args[1])))
                        yield Clause([*_without(literals, place), differ], bindings, ((clause, 0),))


def subsumption(general: list[Literal], special: list[Literal], budget: Budget) -> Bindings | None:
    """A matcher that takes each literal of `general` to one of `special`."""
    options = []
    for positive, atom in general:
        fitting = [
            args
            for sign, other in special
            if sign == positive and other.name == atom.name and len(other.args) == len(atom.args)
            for args in orientations(other)
            if match(atom.args, args, {})
        ]
        budget.spend(0.3 + len(special) / 10)
        if not fitting:
            return None
        options.append((atom.args, fitting))
    options.sort(key=lambda option: len(option[1]))
    bindings: Bindings = {}
    attempts = [(iter(options[0][1]), 0)] if options else []
    while attempts:
        budget.spend(0.3)
        remaining, size = attempts[-1]
        undo(bindings, size)
        args = next(remaining, None)
        if args is None:
            attempts.pop()
        elif match(options[len(attempts) - 1][0], args, bindings):
            if len(attempts) == len(options):
                return bindings
            attempts.append((iter(options[len(attempts)][1]), len(bindings)))
    return None if options else bindings


def instances(roots: Iterable[tuple[Clause, Bindings]], budget: Budget) -> Evidence:
    """The evidence for clauses, each at the given closed values of its unknowns."""
    collector = Collector()
    waiting = [
        (clause, tuple([values.get(make(VAR, n)) or anything(TRUE) for n in range(clause.width)]))
        for clause, values in roots
    ]
    seen = set()
    for clause, values in waiting:
        if (clause, values) in seen:
            continue
        seen.add((clause, values))
        budget.spend(0.5)
        bindings = {**clause.bindings, **dict(zip(clause.renamed, values))}
        collector.add(clause.uses, bindings)
        done: Bindings = {}
        for parent, shift in clause.parents:
            unknowns = [make(VAR, shift + n) for n in range(parent.width)]
            waiting.append(
                (parent, tuple([resolve(u, bindings, anything, done) for u in unknowns]))
            )
    return collector.evidence
