"""Look for a short proof, backwards from the goal, the way a person would.

The checker sees each line as it is written, so the search steers round any kind of condition.
It is not complete. Its effort is counted in attempts, so what it finds does not depend on timing.
"""

from __future__ import annotations

from proofguard.fitch.checker import check_proof
from proofguard.fitch.draft import Draft, without_unused_lines
from proofguard.fitch.errors import Refusal, check_time
from proofguard.fitch.formula import BOT, match, subformulas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.fitch.formula import Formula, Formulas
    from proofguard.fitch.lines import Line
    from proofguard.fitch.readings import Samples
    from proofguard.fitch.rules import Rule
    from proofguard.fitch.syntax import Citation, Proof, Task
    from proofguard.fitch.world import World

    Bindings = dict[Formula, Formula]

MAX_HEIGHT = 20  # of a derivation, and so of the recursion
_LAST_RESORTS = ("OR_E", "BOT_E", "DNE")  # they fit every goal


class _OutOfAttempts(Exception):
    pass


class ShortProofSearch:
    def __init__(
        self, task: Task, world: World, formulas: Formulas, samples: Samples, deadline: float
    ) -> None:
        self._task = task
        self._world = world
        self._formulas = formulas
        self._samples = samples
        self._deadline = deadline
        rules = [rule for rule in world.inferences if rule.name != "reit"]
        self._rules = sorted(rules, key=lambda rule: rule.name in _LAST_RESORTS)
        self._majors: dict[str, list[Formula]] = {"NOT": [], "AND": [], "OR": [], "IMPL": []}
        parts = subformulas([*task.premises, task.goal], deadline)
        self._parts = set(parts)
        for formula in parts:
            if formula.parts:
                self._majors[formula.connective].append(formula)
        make = formulas.make
        self._majors["OR"] += [make("OR", p, make("NOT", p)) for p in parts[:50] if p.name]

    def run(self, attempts: int) -> Proof | None:
        self._attempts_left = attempts
        self._draft = draft = Draft(self._task, self._world, self._formulas, self._deadline)
        # The greatest height at which a goal has failed under some assumptions.
        self._failed: dict[tuple[Formula, frozenset[Formula]], int] = {}
        goal, premises = self._task.goal, self._task.premises
        for premise in [goal] if goal in premises else dict.fromkeys(premises):
            try:
                draft.add(premise, "premise")
            except Refusal:
                continue
        rows = self._samples.where_all(premises)
        try:
            for height in range(1, MAX_HEIGHT + 1):
                last = self._prove(goal, (), rows, height)
                if last:
                    return self._tidy(draft.finish(last))
        except (_OutOfAttempts, Refusal):
            pass
        return None

    def _tidy(self, proof: Proof) -> Proof:
        shorter = without_unused_lines(proof)
        try:
            check_proof(shorter, self._task, self._world, self._deadline)
        except Refusal:  # a condition may depend on a line that nothing cites
            check_proof(proof, self._task, self._world, self._deadline)
            return proof
        return shorter

    def _prove(
        self, goal: Formula, assumed: tuple[Formula, ...], rows: int, height: int
    ) -> Line | None:
        """`rows` are the sample valuations that make the premises and assumptions true."""
        draft = self._draft
        known = draft.find(goal)
        key = (goal, frozenset(assumed))
        if known or self._failed.get(key, 0) >= height:
            return known
        failed_before = self._failed.get(key, 0)
        self._failed[key] = height  # which also stops a goal from becoming its own subgoal
        length, depth = len(draft), draft.depth
        for rule in self._rules:
            for bound in self._instances(rule, goal, assumed):
                try:
                    line = self._apply(rule, bound, assumed, rows, height - 1)
                except Refusal:
                    line = None
                if line:
                    self._failed[key] = failed_before
                    return line
                draft.rewind(length, depth)
        return None

    def _instances(
        self, rule: Rule, goal: Formula, assumed: tuple[Formula, ...]
    ) -> Iterator[Bindings]:
        """The ways to reach the goal by the rule, taking a major premise from what is at hand."""
        bound: Bindings = {}
        if not match(rule.conclusion, goal, bound):
            return
        if not rule.eliminates or rule.name in ("BOT_E", "DNE"):
            pointless = rule.name == "DNE" and (goal is BOT or goal not in self._parts)
            if not pointless:
                self._spend()
                yield bound
            return
        for major in (*self._majors[rule.lines[0].connective], *assumed):
            self._spend()
            extended = dict(bound)
            if match(rule.lines[0], major, extended):
                yield extended

    def _spend(self) -> None:
        check_time(self._deadline)
        self._attempts_left -= 1
        if self._attempts_left < 0:
            raise _OutOfAttempts

    def _apply(
        self, rule: Rule, bound: Bindings, assumed: tuple[Formula, ...], rows: int, height: int
    ) -> Line | None:
        draft, column = self._draft, self._samples.column
        lines = [self._fill(pattern, bound) for pattern in rule.lines]
        boxes = [(self._fill(a, bound), self._fill(b, bound)) for a, b in rule.boxes]
        if any(rows & ~column(line) for line in lines):
            return None  # false in some valuation, so not provable
        if any(rows & column(first) & ~column(last) for first, last in boxes):
            return None
        if rule.name == "OR_E" and any(draft.find(first) for first, _ in boxes):
            return None  # one of the cases holds already
        sources: list[Line | Citation] = []
        for formula in lines:
            line = self._prove(formula, assumed, rows, height)
            if not line:
                return None
            sources.append(line)
        for assumption, end in boxes:
            first = draft.assume(assumption)
            last = self._prove(end, (*assumed, assumption), rows & column(assumption), height)
            if not last:
                return None
            sources.append(draft.close(first, last))
        return draft.add(self._fill(rule.conclusion, bound), rule.name, *sources)

    def _fill(self, pattern: Formula, bound: Bindings) -> Formula:
        if not pattern.parts:
            return bound.get(pattern, pattern)
        parts = [self._fill(part, bound) for part in pattern.parts]
        return self._formulas.make(pattern.connective, *parts)
