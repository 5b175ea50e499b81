"""Lemmas for a pigeonhole argument, which clause learning takes factorial time to stumble on.

A pigeon is a clause, and a hole is a set of literals that exclude each other. Where some pigeons
have fewer holes than they need, the lemmas say of each set of n holes that one of the first n + 1
pigeons sits elsewhere.
"""

from __future__ import annotations

from itertools import combinations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.search.budget import Budget

    Pigeon = dict[int, int]  # its literal for each hole that it may sit in

_FEWEST_HOLES = 5  # fewer are no trouble for the solver
_REPLAY_WORK = 20  # what a lemma costs the engine


def pigeonhole_lemmas(clauses: list[list[int]], budget: Budget) -> list[tuple[int, ...]]:
    """Each follows by unit propagation and the last is empty; or there are none."""
    pigeons = _crowded(_pigeons(clauses, budget), budget)
    holes = sorted({hole for pigeon in pigeons for hole in pigeon})
    if len(holes) < _FEWEST_HOLES or _REPLAY_WORK * len(holes) * 2 ** len(holes) > budget.left:
        return []
    return list(_lemmas(pigeons, holes))


def _pigeons(clauses: list[list[int]], budget: Budget) -> list[Pigeon]:
    excludes: dict[int, set[int]] = {}
    for first, second in (clause for clause in clauses if len(clause) == 2):
        excludes.setdefault(first ^ 1, set()).add(second ^ 1)
        excludes.setdefault(second ^ 1, set()).add(first ^ 1)
    pigeons = []
    holes: list[set[int]] = []
    hole_of: dict[int, int] = {}
    for clause in clauses:
        if len(clause) > 2 and all(each in excludes and each not in hole_of for each in clause):
            pigeon: Pigeon = {}
            for literal in clause:
                rivals = excludes[literal]
                budget.spend(1 + len(rivals) / 4)
                near = {hole_of[rival] for rival in rivals if rival in hole_of} - set(pigeon)
                hole = min((each for each in near if holes[each] <= rivals), default=len(holes))
                if hole == len(holes):
                    holes.append(set())
                holes[hole].add(literal)
                pigeon[hole], hole_of[literal] = literal, hole
            pigeons.append(pigeon)
    return pigeons


def _crowded(pigeons: list[Pigeon], budget: Budget) -> list[Pigeon]:
    """Pigeons that have one hole too few among them: those met when seating one more fails."""
    sitter: dict[int, Pigeon] = {}

    def seat(pigeon: Pigeon, visited: set[int]) -> bool:
        budget.spend(len(pigeon) / 4)
        for hole in pigeon:
            if hole not in visited:
                visited.add(hole)
                if hole not in sitter or seat(sitter[hole], visited):
                    sitter[hole] = pigeon
                    return True
        return False

    for pigeon in pigeons:
        visited: set[int] = set()
        if not seat(pigeon, visited):
            return [pigeon, *[sitter[hole] for hole in sorted(visited)]]
    return []


def _lemmas(pigeons: list[Pigeon], holes: list[int]) -> Iterator[tuple[int, ...]]:
    for size in range(1, len(holes) + 1):
        for taken in combinations(holes, size):
            seats = [pair for pigeon in pigeons[: size + 1] for pair in pigeon.items()]
            elsewhere = tuple([literal for hole, literal in seats if hole not in taken])
            for hole, literal in pigeons[size].items():
                if hole in taken:  # the earlier pigeons are then left with one hole fewer
                    yield (literal ^ 1, *elsewhere)
            yield elsewhere
