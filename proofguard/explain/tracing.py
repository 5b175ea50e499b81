"""Replays evidence as the kernel does, but keeps the reason for every literal that it derives.

Explanations and exports both read this trace. It is not trusted.
"""

from __future__ import annotations

from copy import copy
from time import monotonic

from proover import (
    AND,
    EQ,
    FOREVER,
    NOT,
    PRED,
    TRUE,
    XOR,
    OutOfTimeError,
    closure,
    ground_clauses,
    make,
    negate,
    normal,
    parents_first,
    subnodes,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

    from proover import Evidence, Node, Question

    Link = tuple[Node, Node, "Node | None"]  # two terms, and their equation; None by congruence

# Why a literal holds. Up to LEMMA, it is the last one left of a clause of that kind.
PREMISE = "premise"  # about: its place; the last premise is the negated conclusion
WITNESS = "witness"  # U | ~ U[witnesses]; about: U
INSTANCE = "instance"  # ~ U | U[terms]; about: U and the terms
MEANING = "meaning"  # about: the term or atom
INDUCTION = "induction"  # about: the arguments of the engine's `induction`
SUM = "sum"  # about: the multipliers and their inequalities
PART = "part"  # ~ (A & B) | A
WHOLE = "whole"  # (A & B) | ~ A | ~ B
PARITY = "parity"  # one of the four clauses that define <~>
DISTINCT = "distinct"  # "a" != "b"
LEMMA = "lemma"  # about: the Lemma
EQUALITY = "equality"  # about: the Classes
ASSUMED = "assumed"  # to prove a lemma
TRIVIAL = "trivial"  # $true


class Reason:
    def __init__(self, kind: str, literals: Sequence[Node] = (), about: Any = None) -> None:
        self.kind, self.literals, self.about = kind, literals, about


class Derived:
    """A literal, which follows from its causes. It holds inside `lemma`, or else everywhere."""

    def __init__(
        self, literal: Node, reason: Reason, causes: list[Derived], lemma: Lemma | None = None
    ) -> None:
        self.literal, self.reason, self.causes, self.lemma = literal, reason, causes, lemma


class Lemma:
    """A clause, whose denial leads to two opposite literals."""

    def __init__(self, literals: Iterable[Node], place: int = -1) -> None:
        self.literals, self.place = list(dict.fromkeys(literals)), place  # among the evidence's
        self.assumed = [Derived(negate(each), Reason(ASSUMED), [], self) for each in self.literals]
        self.conflict: Sequence[Derived] = ()


class Trace:
    """What the contradiction needs. `items` has causes first, and ends with the empty Lemma.

    If the evidence does not replay, there are no items, and every premise counts as needed.
    """

    def __init__(self, question: Question, evidence: Evidence, deadline: float = FOREVER) -> None:
        last = _contradiction(question, evidence, deadline)
        self.items = _core(last) if last else []
        self.derived = [item for item in self.items if isinstance(item, Derived)]
        self.question, self._evidence = question, evidence

    def about(self, kind: str) -> list[Any]:
        return [each.reason.about for each in self.derived if each.reason.kind == kind]

    @property
    def premises(self) -> list[Node]:
        used = set(self.about(PREMISE))
        return [p for n, p in enumerate(self.question.premises) if n in used or not self.items]

    @property
    def evidence(self) -> Evidence:
        """With only the lemmas that were used."""
        evidence, used = copy(self._evidence), {each.place for each in self.about(LEMMA)}
        if self.items:
            evidence.lemmas = [each for n, each in enumerate(evidence.lemmas) if n in used]
        return evidence

    @property
    def equations(self) -> int:
        """How many are rewritten with."""
        rewritten = [each for each in self.derived if each.reason.kind == EQUALITY]
        return len({c.literal for each in rewritten for c in each.causes if c.literal.kind == EQ})

    @property
    def connectives(self) -> int:
        """To take a conjunction apart needs two literals; all other connectives need more."""
        reasons = {each.reason for each in self.derived if each.reason.kind != LEMMA}
        return sum([len(reason.literals) > 2 for reason in reasons])


def _contradiction(question: Question, evidence: Evidence, deadline: float) -> Lemma | None:
    clauses, atoms = ground_clauses(question, evidence)
    origins: list[tuple[str, Any]] = [(PREMISE, n) for n in range(len(question.premises) + 1)]
    origins += [(WITNESS, universal) for universal in evidence.witnessed]
    origins += [(INSTANCE, each) for each in evidence.instances]
    if question.signature is not None:
        origins += [(MEANING, node) for node in evidence.meanings]
        origins += [(INDUCTION, each) for each in evidence.inductions]
        origins += [(SUM, each) for each in evidence.sums]
    origins += [(_structural_kind(clause[0]), None) for clause in clauses[len(origins) :]]
    in_lemmas = [unsigned(literal) for lemma in evidence.lemmas for literal in lemma]
    atoms += [each for each in in_lemmas if each.kind in (PRED, EQ) and not each.free]
    state, last = _Propagation(list(dict.fromkeys(atoms)), question.values), Lemma(())
    last.conflict = state.add(
        [Reason(kind, clause, about) for clause, (kind, about) in zip(clauses, origins)]
    )
    for place, literals in enumerate(evidence.lemmas):
        if last.conflict:
            break
        if monotonic() > deadline:
            raise OutOfTimeError
        lemma = Lemma(literals, place)
        if state.proves(lemma):
            if not lemma.literals:
                return lemma
            last.conflict = state.add([Reason(LEMMA, lemma.literals, lemma)])
    return last if last.conflict or state.proves(last) else None


def _structural_kind(first: Node) -> str:
    kind = unsigned(first).kind
    if kind == AND:
        return PART if first.kind == NOT else WHOLE
    return PARITY if kind == XOR else DISTINCT


def _core(last: Lemma) -> list[Derived | Lemma]:
    def needs(item: Derived | Lemma) -> Sequence[Derived | Lemma]:
        if isinstance(item, Lemma):
            return item.conflict
        if item.reason.kind == EQUALITY:
            item.causes += item.reason.about.equations_for(item)
        return [*item.causes, item.reason.about] if item.reason.kind == LEMMA else item.causes

    start: list[Derived | Lemma] = [last]
    return parents_first(start, needs)[0]


class _Propagation:
    """The methods that return literals return a conflict, or nothing."""

    def __init__(self, atoms: list[Node], values: frozenset[Node]) -> None:
        self.atoms, self.terms = atoms, subnodes(arg for atom in atoms for arg in atom.args)
        self.objects = [term for term in self.terms if term in values and term.name[0] == '"']
        self.true = {TRUE: Derived(TRUE, Reason(TRIVIAL), [])}
        self.watchers: dict[Node, list[tuple[list[Node], Reason]]] = {}
        self.lemma: Lemma | None = None

    def unit(self, literal: Node, reason: Reason) -> Derived:
        others = dict.fromkeys([each for each in reason.literals if each is not literal])
        return Derived(literal, reason, [self.true[negate(each)] for each in others], self.lemma)

    def add(self, clauses: Iterable[Reason]) -> Sequence[Derived]:
        for clause in clauses:
            left = [
                each for each in dict.fromkeys(clause.literals) if negate(each) not in self.true
            ]
            if left[1:]:
                for watched in left[:2]:
                    self.watchers.setdefault(watched, []).append((left, clause))
            elif conflict := self.propagate([self.unit((left or clause.literals)[-1], clause)]):
                return conflict
        return ()

    def propagate(self, news: list[Derived]) -> Sequence[Derived]:
        true = self.true
        for new in news:
            false = negate(new.literal)
            if false in true:
                return new, true[false]
            if true.setdefault(new.literal, new) is not new:
                continue
            for entry in self.watchers.pop(false, ()):
                literals, reason = entry
                other = literals[literals[0] is false]
                spare = (n for n in range(2, len(literals)) if negate(literals[n]) not in true)
                place = 0 if other in true else next(spare, 0)
                literals[:2] = other, false
                if place:
                    literals[1], literals[place] = literals[place], false
                elif other not in true:
                    news.append(self.unit(other, reason))
                self.watchers.setdefault(literals[1], []).append(entry)
        return ()

    def proves(self, lemma: Lemma) -> bool:
        before, self.lemma = len(self.true), lemma
        lemma.conflict = self.propagate(list(lemma.assumed))
        while not lemma.conflict and (news := list(self.by_equality())):
            lemma.conflict = self.propagate(news)
        for _ in range(len(self.true) - before):
            self.true.popitem()
        self.lemma = None
        return bool(lemma.conflict)

    def by_equality(self) -> Iterator[Derived]:
        true = self.true
        equations = [true[atom] for atom in self.atoms if atom.kind == EQ and atom in true]
        if not equations:
            return
        classes = Classes(equations, self.terms)
        reason = Reason(EQUALITY, (), classes)
        firsts: dict[Node, Node] = {}
        for term in self.objects:
            twin = firsts.setdefault(classes.leader(term), term)
            if twin is not term:
                equation = normal(make(EQ, None, (twin, term)))
                yield self.unit(negate(equation), Reason(DISTINCT, [negate(equation)]))
                yield Derived(equation, reason, [], self.lemma)
                return
        alike: dict[object, list[Node]] = {}
        for atom in self.atoms:
            leaders = [classes.leader(arg) for arg in atom.args]
            if atom.kind != EQ:
                alike.setdefault((atom.name, *leaders), []).append(atom)
            elif leaders[0] is not leaders[1]:
                alike.setdefault(frozenset(leaders), []).append(atom)
            elif atom not in true:
                yield Derived(atom, reason, [], self.lemma)
        for atoms in alike.values():
            for literals in (atoms, [negate(atom) for atom in atoms]) if atoms[1:] else ():
                source = next((true[each] for each in literals if each in true), None)
                for literal in literals:
                    if source and literal not in true:
                        yield Derived(literal, reason, [source], self.lemma)


class Classes:
    """The terms that some true equations make equal, and why."""

    def __init__(self, equations: list[Derived], terms: list[Node]) -> None:
        self._given = {each.literal.args: each for each in equations}
        self._merges = list(self._given)
        self._classes = closure(self._merges, terms)
        self._above: dict[Node, Link] = {}

    def leader(self, term: Node) -> Node:
        return self._classes[term][0]

    def _plant(self) -> None:
        """A forest of the merges that joined two classes. So none is explained by a later one."""
        groups: dict[Node, list[Node]] = {}
        links: dict[Node, list[Link]] = {}
        for left, right in self._merges:
            small, large = sorted([groups.setdefault(t, [t]) for t in (left, right)], key=len)
            if small is not large:
                large += small
                groups.update(dict.fromkeys(small, large))
                given = self._given.get((left, right))
                links.setdefault(left, []).append((right, left, given.literal if given else None))
                links.setdefault(right, []).append((left, right, given.literal if given else None))
        reached = [term for term in links if groups[term][0] is term]
        for term in reached:
            for link in links[term]:
                if term not in self._above or self._above[term][1] is not link[0]:
                    self._above[link[0]] = link
                    reached.append(link[0])

    def chain(self, start: Node, end: Node) -> list[Link]:
        if not self._above:
            self._plant()
        up, down = self._to_root(start), self._to_root(end)
        while up and down and up[-1] is down[-1]:
            del up[-1], down[-1]
        return up + [(upper, lower, equation) for lower, upper, equation in reversed(down)]

    def _to_root(self, term: Node) -> list[Link]:
        links = []
        while term in self._above:
            links.append(self._above[term])
            term = links[-1][1]
        return links

    def pairs(self, derived: Derived) -> list[tuple[Node, Node]]:
        """The terms whose equality gives the literal: its two sides if it is an equation, and
        else each argument of its first cause with the one of its own that answers to it."""
        args = unsigned(derived.literal).args
        if derived.literal.kind == EQ:
            return [(args[0], args[1])]
        sources = unsigned(derived.causes[0].literal).args
        is_turned = bool(args) and self.leader(sources[0]) is not self.leader(args[0])
        return list(zip(sources, args[::-1] if is_turned else args))

    def equations_for(self, derived: Derived) -> list[Derived]:
        pairs, links = self.pairs(derived), {}
        for pair in pairs:
            for left, right, equation in self.chain(*pair):
                if (left, right) not in links and not equation:
                    pairs += zip(left.args, right.args)
                links[left, right] = equation
        return [self._given[each.args] for each in dict.fromkeys(links.values()) if each]
