"""A clause-learning SAT solver. A literal is twice its variable, plus one if it is negative."""

from __future__ import annotations

from heapq import heapify, heappop, heappush

from proover import FOREVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from proofguard.search.budget import Budget

_FIRST_RESTART = 100
_DECAY = 0.95
WIDE, _MOVES_A_CASE, _MOST_MISSES = 24, 100, 3


class Solver:
    """Each clause in `learned` follows by unit propagation from the clauses before it."""

    def __init__(self, budget: Budget, keeps_lemmas: bool = True) -> None:
        self.budget, self.keeps_lemmas = budget, keeps_lemmas
        self.learned: list[tuple[int, ...]] = []
        self.contradictory = False
        self.core: list[int] = []  # of the last assumptions, some that cannot hold together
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

    def add(self, literals: Iterable[int]) -> None:
        self.add_all((literals,))

    def add_all(self, clauses: Iterable[Iterable[int]]) -> None:
        if self.decisions:
            self._backtrack(0)
        true, watchers = self.true, self.watchers
        for literals in clauses:
            clause = []
            for literal in dict.fromkeys(literals):
                if true[literal]:
                    break
                if not true[literal ^ 1]:
                    clause.append(literal)
            else:
                if len(clause) > 1:
                    watchers[clause[0]].append(clause)
                    watchers[clause[1]].append(clause)
                elif clause:
                    self._assign(clause[0], clause)
                else:
                    self.contradictory = True

    def is_known(self, literal: int) -> bool:
        """Whether it is true with no decision or assumption."""
        return self.true[literal] and not self.level[literal >> 1]

    def remainder(self, clauses: list[list[int]]) -> list[list[int]]:
        """Before any search: what unit propagation leaves of the clauses."""
        self._propagate()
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

    def solve(self, assumptions: Sequence[int] = (), conflicts: float = FOREVER) -> bool | None:
        """If it returns True, `true` holds a model. None is for more conflicts than are allowed.

        What is learned holds without the assumptions.
        """
        if assumptions:
            self._backtrack(0)
        self.core = []
        patience = until_restart = _FIRST_RESTART
        while not self.contradictory:
            conflict = self._propagate()
            if self.contradictory:
                break
            if conflict:
                self._learn(conflict)
                until_restart -= 1
                conflicts -= 1
            elif conflicts < 0:
                self._restart()
                return None
            elif until_restart < 0:
                patience = until_restart = patience + patience // 4
                self._restart()
            elif len(self.decisions) < len(assumptions):
                if not self._assume(assumptions[len(self.decisions)]):
                    break
            elif self.given and self.decided > 2 * len(self.level):
                self._refute_cases()
            elif not self._decide():
                return True
        return False

    def _assume(self, literal: int) -> bool:
        if not self.true[literal ^ 1]:
            self.decisions.append(len(self.trail))
            if not self.true[literal]:
                self._assign(literal, [])
            return True
        self.core, causes = [literal], {literal >> 1}
        for earlier in reversed(self.trail[self.decisions[0] :] if self.decisions else ()):
            if earlier >> 1 in causes:
                reason = self.reason[earlier >> 1]
                causes.update([each >> 1 for each in reason])
                self.core += [] if reason else [earlier]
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
        level, reason, depth = self.level, self.reason, len(self.decisions)
        conflict, visited, done = None, 0, self.propagated
        while done < len(trail) and not conflict:
            false = trail[done] ^ 1
            done += 1
            watching = watchers[false]
            visited += len(watching) + 2
            if not watching:
                continue
            kept = watchers[false] = []
            for clause in watching:
                other = clause[0]
                if other == false:
                    other = clause[0] = clause[1]
                    clause[1] = false
                if true[other] or conflict:
                    kept.append(clause)
                    continue
                place, length = 2, len(clause)
                while place < length and true[clause[place] ^ 1]:
                    place += 1
                if place < length:
                    clause[1], clause[place] = clause[place], false
                    watchers[clause[1]].append(clause)
                    if place > WIDE:  # or the false ones would be read again each time
                        clause[2:] = clause[place + 1 :] + clause[2 : place + 1]
                    continue
                kept.append(clause)
                if true[other ^ 1]:
                    conflict = clause
                else:
                    true[other], level[other >> 1], reason[other >> 1] = True, depth, clause
                    trail.append(other)
        self.propagated = done
        if conflict and not depth:
            self.contradictory = True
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
        if self.keeps_lemmas:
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
