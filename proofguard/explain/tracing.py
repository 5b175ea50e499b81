"""Replays evidence once, and keeps track of what each inference rests on."""

from __future__ import annotations

from copy import copy
from time import monotonic

from proover import (
    EQ,
    FALSE,
    TRUE,
    OutOfTimeError,
    closure,
    ground_clauses,
    negate,
    subnodes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from proover import Clause, Evidence, Node, Question

    Grounds = list[Any]  # the places of clauses, equations, and further grounds


class Trace:
    """What the contradiction rests on. Congruence is put down to all the true equations."""

    def __init__(self, question: Question, evidence: Evidence, deadline: float) -> None:
        clauses, atoms = ground_clauses(question, evidence)
        grounds = _conflict(clauses, evidence.lemmas, _Propagation(atoms, question), deadline)
        everything = [*range(len(clauses) + len(evidence.lemmas))]
        used = _leaves(everything if grounds is None else grounds)
        self.premises = [each for n, each in enumerate(question.premises) if n in used]
        self.evidence = copy(evidence)  # with only the lemmas that were used
        self.evidence.lemmas = [c for n, c in enumerate(evidence.lemmas, len(clauses)) if n in used]
        self.equations = sum([not isinstance(each, int) for each in used])
        # To take a conjunction apart needs two literals; all other connectives need more.
        self.connectives = sum([len(c) > 2 for n, c in enumerate(clauses) if n in used])


def _conflict(
    clauses: list[Clause], lemmas: list[Clause], state: _Propagation, deadline: float
) -> Grounds | None:
    grounds = state.add([(clause, [place]) for place, clause in enumerate(clauses)])
    for place, lemma in enumerate([*lemmas, ()], len(clauses)):
        if grounds is not None:
            break
        if monotonic() > deadline:
            raise OutOfTimeError
        behind = state.implies(lemma)
        if behind is None:
            break
        grounds = state.add([(lemma, [place, behind])])
    return grounds


def _leaves(grounds: Grounds) -> set[object]:
    found, seen, waiting = set(), set(), [grounds]
    for inner in waiting:
        for each in inner:
            if not isinstance(each, list):
                found.add(each)
            elif id(each) not in seen:
                seen.add(id(each))
                waiting.append(each)
    return found


class _Propagation:
    """Unit propagation. The methods return the grounds of a conflict, or None."""

    def __init__(self, atoms: list[Node], question: Question) -> None:
        self.atoms, self.values = atoms, question.values
        self.true: dict[Node, Grounds] = {TRUE: []}
        self.watching: dict[Node, list[tuple[Clause, Grounds, list[Node]]]] = {}

    def add(self, clauses: list[tuple[Clause, Grounds]]) -> Grounds | None:
        units = []
        for clause, grounds in clauses:
            open_ = [each for each in dict.fromkeys(clause) if negate(each) not in self.true]
            if open_[1:]:
                entry = clause, grounds, open_[:2]
                for literal in entry[2]:
                    self.watching.setdefault(literal, []).append(entry)
            else:
                units.append((open_[0] if open_ else FALSE, self._behind(clause, grounds)))
        return self._assume(units)

    def _behind(self, clause: Clause, grounds: Grounds) -> Grounds:
        return [grounds, *filter(None, map(self.true.get, map(negate, clause)))]

    def implies(self, clause: Clause) -> Grounds | None:
        known = len(self.true)
        conflict = self._assume([(negate(literal), []) for literal in clause])
        while conflict is None and (news := self._congruent()):
            conflict = self._assume(news)
        while len(self.true) > known:
            self.true.popitem()
        return conflict

    def _assume(self, units: list[tuple[Node, Grounds]]) -> Grounds | None:
        true = self.true
        for literal, grounds in units:  # grows with each clause that becomes a unit
            false = negate(literal)
            if false in true:
                return [grounds, true[false]]
            if literal in true:
                continue
            true[literal] = grounds
            for entry in self.watching.pop(false, ()):
                clause, own, watched = entry
                other = watched[watched[0] is false]
                free = (each for each in clause if each is not other and negate(each) not in true)
                watched[:] = other, next(free, false)
                if watched[1] is false:
                    units.append((other, self._behind(clause, own)))
                self.watching.setdefault(watched[1], []).append(entry)
        return None

    def _congruent(self) -> list[tuple[Node, Grounds]]:
        true = self.true
        equations = [atom for atom in self.atoms if atom.kind == EQ and atom in true]
        if not equations:
            return []
        grounds = self._behind(list(map(negate, equations)), equations)
        terms = subnodes(arg for atom in self.atoms for arg in atom.args)
        classes = closure([each.args for each in equations], terms)
        objects = [each for each in terms if each in self.values and each.name[0] == '"']
        if len({classes[each][0] for each in objects}) < len(objects):
            return [(FALSE, grounds)]
        first: dict[object, Node] = {}  # a true literal of each class of literals
        members = []
        for atom in self.atoms:
            sides = [classes[arg][0] for arg in atom.args]
            key = frozenset(sides) if atom.kind == EQ else (atom.name, *sides)
            if atom.kind == EQ and sides[0] is sides[1]:
                first[key, True] = TRUE
            for literal in (atom, negate(atom)):
                members.append(((key, literal is atom), literal))
                if literal in true:
                    first.setdefault(members[-1][0], literal)
        return [
            (literal, [grounds, true[first[group]]])
            for group, literal in members
            if group in first and literal not in true
        ]
