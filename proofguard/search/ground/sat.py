"""A clause-learning SAT solver. A literal is twice its variable, plus one if it is negative."""

from __future__ import annotations

from heapq import heapify, heappop, heappush
from itertools import combinations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.search.budget import Budget

_FIRST_RESTART = 100
_DECAY = 0.95
WIDE, _MOVES_A_CASE, _MOST_MISSES = 24, 100, 3


class Solver:
    """Each clause in `learned` follows by unit propagation from the clauses before it."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.learned: list[tuple[int, ...]] = []
        self.contradictory = False
        self.true: list[bool] = []  # by literal
        self.watchers: list[list[list[int]]] = []
        self.level: list[int] = []  # by variable, like the next three
        self.reason: list[list[int]] = []
        self.activity: list[float] = []
        self.phase: list[int] = []
        self.queue: list[tuple[float, int]] = []  # a heap, with stale entries
        self.bump = 1.0
        self.trail: list[int] = []
        self.decisions: list[int] = []  # where on the trail each level starts
        self.propagated = 0
        self.forgettable: list[list[int]] = []
        self.given: list[list[int]] = []  # clauses for `_refute_cases`, until it has had its turn
        self.decided = 0

    def new_literal(self) -> int:
        variable = len(self.level)
        self.true += (False, False)
        self.watchers += ([], [])
        self.level.append(0)
        self.reason.append([])
        self.activity.append(0.0)
        self.phase.append(2 * variable + 1)
        heappush(self.queue, (0.0, variable))
        return 2 * variable

    def one_of(self, count: int) -> list[int]:
        """New literals, of which exactly one is true."""
        self.budget.spend(count * count / 4)
        literals = [self.new_literal() for _ in range(count)]
        self.add(literals)
        for one, other in combinations(literals, 2):
            self.add((one ^ 1, other ^ 1))
        return literals

    def add(self, literals: Iterable[int]) -> None:
        if self.decisions:
            self._backtrack(0)
        true = self.true
        clause = [literal for literal in dict.fromkeys(literals) if not true[literal ^ 1]]
        if any(map(true.__getitem__, clause)):
            return
        if len(clause) > 1:
            self.watchers[clause[0]].append(clause)
            self.watchers[clause[1]].append(clause)
        elif not clause:
            self.contradictory = True
        else:
            self._assign(clause[0], clause)

    def remainder(self, clauses: list[list[int]]) -> list[list[int]]:
        """Before any search: what unit propagation leaves of the clauses."""
        self.contradictory |= self._propagate() is not None
        true = self.true
        unsatisfied = (
            [] if self.contradictory else [c for c in clauses if not any(true[n] for n in c)]
        )
        return [[literal for literal in clause if not true[literal ^ 1]] for clause in unsatisfied]

    def guess(self, literals: list[int], tries: int) -> None:
        """Give the literals arbitrary values in turn; with no conflict, `solve` starts there."""
        noise = 1
        for _ in range(0 if self.contradictory else tries):
            for literal in literals:
                noise = noise * 48271 % 2147483647
                if not (self.true[literal] or self.true[literal ^ 1]):
                    self.decisions.append(len(self.trail))
                    self._assign(literal ^ (noise >> 8 & 1), [])
                    if self._propagate():
                        break
            else:
                return
            self._backtrack(0)

    def _refute_cases(self) -> None:
        """Try to refute each literal of a wide clause by the short clauses near it.

        `solve` would assign all other cases before it met each one, which takes quadratic time.
        """
        self._backtrack(0)
        clauses, self.given = self.given, []
        wide = [clause for clause in clauses if len(clause) >= WIDE]
        weakened: dict[int, list[list[int]]] = {}  # by each literal, once it is true
        for clause in clauses if wide else ():
            for literal in clause if len(clause) < WIDE else ():
                weakened.setdefault(literal ^ 1, []).append(clause)
        for clause in wide:
            misses = 0
            for literal in reversed(clause):  # the first two are watched, here and in the engine
                misses = 0 if self._refutes(literal, weakened) else misses + 1
                self._backtrack(0)
                if misses > _MOST_MISSES or self.contradictory:
                    break

    def _refutes(self, case: int, weakened: dict[int, list[list[int]]]) -> bool:
        true = self.true
        for _ in range(_MOVES_A_CASE):
            conflict = self._propagate()
            if not self.decisions and (conflict or true[case] or true[case ^ 1]):
                self.contradictory |= bool(conflict)
                return not true[case]
            if conflict:
                self._learn(conflict)
                continue
            news = self.trail[self.decisions[0] :][:-WIDE:-1] if self.decisions else ()
            near = (clause for literal in news for clause in weakened.get(literal, ()))
            unmet = next((c for c in near if not any(map(true.__getitem__, c))), None)
            if self.decisions and not unmet:
                break
            self.decisions.append(len(self.trail))
            self._assign(next(n for n in unmet or [case] if not true[n ^ 1]), [])
        return False

    def solve(self) -> bool:
        """If it returns True, `true` holds a model."""
        patience = until_restart = _FIRST_RESTART
        while not self.contradictory:
            conflict = self._propagate()
            if conflict and not self.decisions:
                self.contradictory = True
            elif conflict:
                self._learn(conflict)
                until_restart -= 1
            elif until_restart < 0:
                patience = until_restart = patience + patience // 4
                self._restart()
            elif self.given and self.decided > 2 * len(self.level):
                self._refute_cases()
            elif not self._decide():
                return True
        return False

    def _assign(self, literal: int, reason: list[int]) -> None:
        self.true[literal] = True
        self.level[literal >> 1] = len(self.decisions)
        self.reason[literal >> 1] = reason
        self.trail.append(literal)

    def _decide(self) -> bool:
        while self.queue:
            literal = self.phase[heappop(self.queue)[1]]
            if not (self.true[literal] or self.true[literal ^ 1]):
                self.decided += 1
                self.decisions.append(len(self.trail))
                self._assign(literal, [])
                return True
        return False

    def _propagate(self) -> list[int] | None:
        true, watchers, trail = self.true, self.watchers, self.trail
        conflict, visited = None, 0
        while self.propagated < len(trail) and not conflict:
            false = trail[self.propagated] ^ 1
            self.propagated += 1
            watching, watchers[false] = watchers[false], []
            visited += len(watching) + 2
            for clause in watching:
                if clause[0] == false:
                    clause[0], clause[1] = clause[1], false
                if not true[clause[0]] and not conflict:
                    for place in range(2, len(clause)):
                        if not true[clause[place] ^ 1]:
                            clause[1], clause[place] = clause[place], false
                            if place > WIDE:  # or the false ones would be read again each time
                                clause[2:] = clause[place + 1 :] + clause[2 : place + 1]
                            break
                    else:
                        if true[clause[0] ^ 1]:
                            conflict = clause
                        else:
                            self._assign(clause[0], clause)
                watchers[clause[1]].append(clause)
        self.budget.spend(1 + visited / 8)
        return conflict

    def _learn(self, conflict: list[int]) -> None:
        """Resolve back to the first unique implication point, and jump to where it is a unit."""
        level, current = self.level, len(self.decisions)
        seen: set[int] = set()
        earlier: list[int] = []
        unresolved, place = 0, len(self.trail)
        while True:
            for literal in conflict:
                variable = literal >> 1
                if variable not in seen and level[variable]:
                    seen.add(variable)
                    self.activity[variable] += self.bump
                    if level[variable] == current:
                        unresolved += 1
                    else:
                        earlier.append(literal)
            place -= 1
            while self.trail[place] >> 1 not in seen:
                place -= 1
            unresolved -= 1
            if not unresolved:
                break
            conflict = self.reason[self.trail[place] >> 1]
        self.budget.spend(2 + len(seen) / 4)
        needed = [
            literal
            for literal in earlier
            for reason in [self.reason[literal >> 1]]
            if not reason or any(other >> 1 not in seen and level[other >> 1] for other in reason)
        ]
        needed.sort(key=lambda literal: -level[literal >> 1])
        clause = [self.trail[place] ^ 1, *needed]
        self._backtrack(level[needed[0] >> 1] if needed else 0)
        self.learned.append(tuple(clause))
        if needed:
            self.watchers[clause[0]].append(clause)
            self.watchers[clause[1]].append(clause)
            self.forgettable.append(clause)
        self._assign(clause[0], clause)
        self.bump /= _DECAY
        if self.bump > 1e90:
            self.activity = [activity / self.bump for activity in self.activity]
            self.bump = 1.0
            self._requeue()

    def _backtrack(self, level: int) -> None:
        if level < len(self.decisions):
            start = self.decisions[level]
            for literal in self.trail[start:]:
                self.true[literal] = False
                self.phase[literal >> 1] = literal
                heappush(self.queue, (-self.activity[literal >> 1], literal >> 1))
            del self.trail[start:], self.decisions[level:]
            self.propagated = start
            if len(self.queue) > 8 * len(self.level):
                self._requeue()

    def _requeue(self) -> None:
        self.queue = [(-activity, variable) for variable, activity in enumerate(self.activity)]
        heapify(self.queue)

    def _restart(self) -> None:
        self._backtrack(0)
        if len(self.forgettable) > 2000:
            self.forgettable.sort(key=len)
            dropped = {id(clause) for clause in self.forgettable[len(self.forgettable) // 2 :]}
            del self.forgettable[len(self.forgettable) // 2 :]
            for watching in self.watchers:
                watching[:] = [clause for clause in watching if id(clause) not in dropped]
