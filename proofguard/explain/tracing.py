"""Replays evidence once, and keeps track of the premises that each inference rests on."""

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
    indices,
    negate,
    subnodes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proover import Evidence, Node, Question

    Grounds = int  # a bit for each premise, then one for each lemma


def traced(
    question: Question, evidence: Evidence, deadline: float
) -> tuple[list[Node], Evidence, bool]:
    """The premises behind the contradiction, and the evidence with only the lemmas behind it.

    The flag is False if there may be more: congruence is put down to all the true equations.
    """
    premises = question.premises
    clauses, atoms = ground_clauses(question, evidence)
    state = _Trace(atoms)
    grounds = state.add([(c, 1 << n if n < len(premises) else 0) for n, c in enumerate(clauses)])
    for place, lemma in enumerate([*evidence.lemmas, ()], len(premises)):
        if grounds is not None:
            break
        if monotonic() > deadline:
            raise OutOfTimeError
        behind = state.implies(lemma)
        if behind is None:  # as where distinct objects were merged
            return list(premises), evidence, False
        grounds = state.add([(lemma, behind | 1 << place)])
    used, smaller = set(indices(grounds or 0)), copy(evidence)
    smaller.lemmas = [c for n, c in enumerate(evidence.lemmas, len(premises)) if n in used]
    return [each for n, each in enumerate(premises) if n in used], smaller, state.is_exact


class _Trace:
    """Unit propagation. The methods return the grounds of a conflict, or None."""

    def __init__(self, atoms: list[Node]) -> None:
        self.atoms, self.is_exact = atoms, True
        self.true: dict[Node, Grounds] = {TRUE: 0}
        self.watching: dict[Node, list[tuple[Sequence[Node], Grounds, list[Node]]]] = {}

    def add(self, clauses: list[tuple[Sequence[Node], Grounds]]) -> Grounds | None:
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

    def _behind(self, clause: Sequence[Node], grounds: Grounds) -> Grounds:
        for literal in clause:
            grounds |= self.true.get(negate(literal), 0)
        return grounds

    def implies(self, clause: Sequence[Node]) -> Grounds | None:
        known = len(self.true)
        conflict = self._assume([(negate(literal), 0) for literal in clause])
        while conflict is None and (news := self._congruent()):
            self.is_exact = False
            conflict = self._assume(news)
        while len(self.true) > known:
            self.true.popitem()
        return conflict

    def _assume(self, units: list[tuple[Node, Grounds]]) -> Grounds | None:
        true = self.true
        for literal, grounds in units:  # grows with each clause that becomes a unit
            false = negate(literal)
            if false in true:
                return grounds | true[false]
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
        grounds = self._behind(list(map(negate, equations)), 0)
        terms = subnodes(arg for atom in self.atoms for arg in atom.args)
        classes = closure([each.args for each in equations], terms)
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
            (literal, grounds | true[first[group]])
            for group, literal in members
            if group in first and literal not in true
        ]
