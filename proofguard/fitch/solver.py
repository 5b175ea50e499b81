"""A clause-learning SAT solver that remembers how it came by each clause.

Variable n has the literals 2n (true) and 2n + 1 (false), so `literal ^ 1` negates.

It is not the solver of the TSTP search, because the two must hand over different things. Here every
learnt clause is written out as Fitch lines, so it keeps the chain of clauses that forced it. There
the kernel finds such chains again by propagation, so that solver keeps none, shortens what it
learns, restarts, and takes new clauses between calls. Chains would slow it on every TSTP step.
"""

from __future__ import annotations

from heapq import heapify, heappop, heappush

from proofguard.fitch.errors import check_time


class Clause:
    """A given clause is `about` a variable. A learnt one has its derivation in the rest.

    Suppose that all its literals are false. Then each clause of `chain` in turn forces the literal
    beside it, and `conflict` is false. Literals that are fixed for good are taken for granted.
    """

    __slots__ = ("about", "chain", "conflict", "literals", "watched")

    def __init__(self, literals: list[int], about: int = -1) -> None:
        self.literals = literals
        self.watched = literals[:]  # reordered so that the first two are the watched ones
        self.about = about
        self.chain: list[tuple[int, Clause]] = []
        self.conflict: Clause | None = None


_DECISION = Clause([])


class Solver:
    def __init__(self, variables: int, clauses: list[Clause], deadline: float) -> None:
        self.values: list[bool | None] = [None] * (2 * variables)  # by literal
        self.reasons = [_DECISION] * variables  # after a refutation, those of the fixed literals
        self._clauses = clauses
        self._deadline = deadline
        self._levels = [0] * variables
        self._watches: list[list[Clause]] = [[] for _ in self.values]
        self._trail: list[int] = []
        self._level_starts: list[int] = []
        self._propagated = 0
        self._phases = [1] * variables
        self._activity = [0.0] * variables
        self._bump = 1.0
        self._queue = [(0.0, variable) for variable in range(variables)]
        self._queued = [True] * variables  # whether the queue has it at its present activity

    def refute(self) -> Clause | None:
        """A clause that the fixed literals make false, or None once `values` is a model."""
        for clause in self._clauses:
            check_time(self._deadline)
            if len(clause.literals) > 1:
                self._watch(clause)
            elif self.values[clause.literals[0]] is None:
                self._assign(clause.literals[0], clause)
            elif not self.values[clause.literals[0]]:
                return clause
        conflicts, next_restart = 0, 100.0
        while True:
            check_time(self._deadline)
            conflict = self._propagate()
            if conflict is None:
                if conflicts >= next_restart:
                    conflicts, next_restart = 0, next_restart * 1.3
                    self._backtrack(0)
                if not self._decide():
                    return None
            elif not self._level_starts:
                return conflict
            else:
                conflicts += 1
                self._learn(conflict)

    def _watch(self, clause: Clause) -> None:
        self._watches[clause.watched[0]].append(clause)
        self._watches[clause.watched[1]].append(clause)

    def _assign(self, literal: int, reason: Clause) -> None:
        self.values[literal], self.values[literal ^ 1] = True, False
        self._levels[literal >> 1] = len(self._level_starts)
        self.reasons[literal >> 1] = reason
        self._trail.append(literal)

    def _decide(self) -> bool:
        while self._queue:
            variable = heappop(self._queue)[1]
            self._queued[variable] = False
            if self.values[2 * variable] is None:
                self._level_starts.append(len(self._trail))
                self._assign(2 * variable + self._phases[variable], _DECISION)
                return True
        return False

    def _propagate(self) -> Clause | None:
        values, watches, trail = self.values, self._watches, self._trail
        while self._propagated < len(trail):
            false = trail[self._propagated] ^ 1
            self._propagated += 1
            watching = iter(watches[false])
            kept: list[Clause] = []
            watches[false] = kept
            for clause in watching:
                literals = clause.watched
                if literals[0] == false:
                    literals[0], literals[1] = literals[1], false
                other = literals[0]
                if values[other]:
                    kept.append(clause)
                    continue
                for index in range(2, len(literals)):
                    if values[literals[index]] is not False:
                        literals[1], literals[index] = literals[index], false
                        watches[literals[1]].append(clause)
                        break
                else:
                    kept.append(clause)
                    if values[other] is False:
                        kept.extend(watching)
                        return clause
                    self._assign(other, clause)
        return None

    def _learn(self, conflict: Clause) -> None:
        """Learn the clause at the first unique implication point, and jump back to assert it."""
        levels, level = self._levels, len(self._level_starts)
        seen: set[int] = set()
        earlier: list[int] = []
        chain: list[tuple[int, Clause]] = []
        unresolved = 0
        clause, backwards = conflict, reversed(self._trail)
        while True:
            for literal in clause.literals:
                variable = literal >> 1
                if variable not in seen and levels[variable]:
                    seen.add(variable)
                    if levels[variable] == level:
                        unresolved += 1
                    else:
                        earlier.append(literal)
            latest = next(literal for literal in backwards if literal >> 1 in seen)
            unresolved -= 1
            if not unresolved:
                break
            clause = self.reasons[latest >> 1]
            chain.append((latest, clause))

        earlier.sort(key=lambda literal: -levels[literal >> 1])
        learnt = Clause([latest ^ 1, *earlier])
        learnt.chain, learnt.conflict = chain[::-1], conflict
        self._reward(seen)
        self._backtrack(levels[earlier[0] >> 1] if earlier else 0)
        if earlier:
            self._watch(learnt)
        self._assign(latest ^ 1, learnt)

    def _reward(self, variables: set[int]) -> None:
        """Decide sooner on these variables, which are all assigned."""
        for variable in variables:
            self._activity[variable] += self._bump
            self._queued[variable] = False
        self._bump *= 1.05
        if self._bump > 1e50 or len(self._queue) > 10 * len(self._activity):
            self._activity = [activity / self._bump for activity in self._activity]
            self._bump = 1.0
            self._queue = [(-activity, n) for n, activity in enumerate(self._activity)]
            self._queued = [True] * len(self._queue)
            heapify(self._queue)

    def _backtrack(self, level: int) -> None:
        if level >= len(self._level_starts):
            return
        start = self._level_starts[level]
        for literal in self._trail[start:]:
            variable = literal >> 1
            self.values[literal] = self.values[literal ^ 1] = None
            self._phases[variable] = literal & 1
            if not self._queued[variable]:
                self._queued[variable] = True
                heappush(self._queue, (-self._activity[variable], variable))
        del self._trail[start:], self._level_starts[level:]
        self._propagated = start
