"""Check a proof line by line: boxes and scope, the standard rule, then the world's conditions.

Every accepted line follows from the premises and from the assumptions of the boxes around it.
A line takes constant time: a box is known by the number of its `assume`, and equal formulas are
one object.
"""

from __future__ import annotations

from proofguard.fitch.errors import (
    ANSWER_MISMATCH,
    NO_DEADLINE,
    RULE_VIOLATION,
    STRUCTURE,
    UNKNOWN_RULE,
    Cause,
    Refusal,
    check_time,
    quoted,
)
from proofguard.fitch.formula import match
from proofguard.fitch.lines import TOP, Derivation, Line
from proofguard.fitch.rules import ASSUME, PREMISE, RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.fitch.formula import Formula
    from proofguard.fitch.rules import Rule
    from proofguard.fitch.syntax import Citation, Proof, Task, WrittenLine
    from proofguard.fitch.world import World

    Check = Callable[[Proof, Task], None]


class Profile:
    """How a profile's checks differ. Each must hold the header to the task's goal and premises."""

    def __init__(self, opening_checks: tuple[Check, ...], has_free_depth: bool) -> None:
        self.opening_checks = opening_checks  # in their order, before any line's rule
        self.has_free_depth = has_free_depth  # any line may go deeper; only `assume` opens a box


def require_goal(proof: Proof, task: Task) -> None:
    goal = proof.declared.goal
    if goal is not task.goal:
        explanation = f"the proof's goal is {goal.brief()}, the task's {task.goal.brief()}"
        raise Refusal(ANSWER_MISMATCH, "GOAL", explanation, cause=Cause.GOAL)


def require_premises(proof: Proof, task: Task, counts_copies: bool = False) -> None:
    given = _tally(task.premises)
    for premise, copies in _tally(proof.declared.premises).items():
        if premise not in given or (counts_copies and copies > given[premise]):
            fault = "more often than the task" if premise in given else "which the task lacks"
            explanation = f"the proof declares the premise {premise.brief()}, {fault}"
            raise Refusal(ANSWER_MISMATCH, "PREMISES", explanation, cause=Cause.PREMISES)


def require_premises_and_copies(proof: Proof, task: Task) -> None:
    """A second copy of a premise would get round a limit on citing a line."""
    require_premises(proof, task, counts_copies=True)


def require_numbering(proof: Proof, task: Task) -> None:
    for number, step in enumerate(proof.steps, 1):
        _require_number(step, number)


def _require_number(step: WrittenLine, number: int) -> None:
    if step.number != number:
        explanation = f"it is numbered {step.number}"
        raise Refusal(STRUCTURE, "NUMBERING", explanation, number, Cause.NUMBERING)


DEFAULT = Profile((require_premises_and_copies, require_goal), has_free_depth=False)


class Checker:
    """Accepts or refuses one line at a time. A refused line leaves no trace."""

    def __init__(
        self,
        declared: Task,
        world: World,
        profile: Profile = DEFAULT,
        written: tuple[WrittenLine, ...] | None = None,
    ) -> None:
        self.derivation = Derivation(declared, written)
        self.lines = self.derivation.lines
        self._world = world
        self._profile = profile
        self._unused_premises = _tally(declared.premises)
        self._open = [TOP]  # the innermost open box at each depth
        self._since = [0]  # for each depth, the line since which none has been shallower

    def add(self, depth: int, formula: Formula, rule: Rule, cites: list[Citation]) -> Line:
        line = Line(self.derivation, depth, formula, rule.name)
        self._place(line, rule)
        if list(map(len, cites)) != rule.citation_lengths:
            raise _violation(line, f"expected the form [{rule.usage()}]", Cause.FORM)
        if rule is PREMISE:
            self._check_premise(line)
        elif rule is not ASSUME:
            line.cited = tuple([self._cited_line(line, *c) for c in cites if len(c) == 1])
            if rule.boxes:
                line.boxes = tuple([self._cited_box(line, *c) for c in cites if len(c) == 2])
            _check_inference(line, rule)

        self.lines.append(line)
        self._count(line, 1)
        refusal = self._world.refusal(line)
        if refusal:
            self._count(self.lines.pop(), -1)
            raise refusal
        new_levels = depth + 1 - len(self._open)
        if new_levels > 0:
            self._open += [line.box] * new_levels
            self._since += [line.number] * new_levels
        self._open[depth:] = (line.box,)
        del self._since[depth + 1 :]
        return line

    def finish(self) -> None:
        if not self.lines:
            raise Refusal(STRUCTURE, "EMPTY", "the proof has no lines", cause=Cause.EMPTY)
        last, goal = self.lines[-1], self.derivation.goal
        if last.depth:  # it would rest on an assumption
            raise _misplaced(last, "OPEN_BOX", "the last line is inside a box", Cause.OPEN_BOX)
        if last.formula is not goal:
            explanation = f"the last line is {last.formula.brief()}, not the goal {goal.brief()}"
            raise Refusal(ANSWER_MISMATCH, "LAST_LINE", explanation, last.number, Cause.LAST_LINE)

    def in_scope(self, line: Line, depth: int) -> bool:
        """May a next line at this depth cite the line?

        Depth alone would not do: a closed box has the same depth as its open sibling.
        """
        return (
            line.depth <= min(depth, len(self._since) - 1)
            and self._since[line.depth] <= line.number
            and self.is_open(line.box, depth)
        )

    def is_open(self, box: int, depth: int) -> bool:
        """Would a next line at this depth stand in the box, and so rest on its assumption too?"""
        level = 0 if box == TOP else self.lines[box - 1].depth
        return level <= depth and level < len(self._open) and self._open[level] == box

    def is_in_box(self, first: Line, last: Line) -> bool:
        """Is `first` the innermost assumption that `last` rests on?"""
        return last.box == first.number

    def undo(self) -> Line:
        """Take back the last line, for a search. Its lines go deeper only by `assume`."""
        line = self.lines.pop()
        self._count(line, -1)
        boxes = [self.lines[-1].box if self.lines else TOP]
        while boxes[-1] != TOP:
            boxes.append(self.lines[boxes[-1] - 1].outer_box)
        self._open, self._since = boxes[::-1], boxes[::-1]
        return line

    def _count(self, line: Line, change: int) -> None:
        self.derivation._count(line, change)
        if line.rule == PREMISE.name:
            self._unused_premises[line.formula] -= change

    def _place(self, line: Line, rule: Rule) -> None:
        previous = len(self._open) - 1
        if rule is not ASSUME:
            if line.depth > previous and not self._profile.has_free_depth:
                raise _misplaced(line, "DEPTH", "only assume may open a box", Cause.DEPTH)
            line.box = self._open[min(line.depth, previous)]
        elif line.depth == 0:  # it could never be discharged
            raise _misplaced(line, "DEPTH", "assume opens a box, so it needs a '|'", Cause.DEPTH)
        elif line.depth > previous + 1:
            explanation = (
                f"assume opens one box, but the depth goes from {previous} to {line.depth}"
            )
            raise _misplaced(line, "DEPTH", explanation, Cause.DEPTH)
        else:
            line.box, line.outer_box = line.number, self._open[line.depth - 1]

    def _check_premise(self, line: Line) -> None:
        unused = self._unused_premises.get(line.formula)
        if line.depth:
            raise _violation(line, "a premise must stand outside all boxes", Cause.PREMISE_IN_BOX)
        if unused is None:
            explanation = f"{line.formula.brief()} is not a declared premise"
            raise _violation(line, explanation, Cause.UNDECLARED)
        if not unused:
            explanation = f"{line.formula.brief()} is stated more often than declared"
            raise _violation(line, explanation, Cause.RESTATED)

    def _earlier(self, line: Line, number: int, cause: str) -> Line:
        if not 1 <= number < line.number:
            raise _misplaced(line, "CITATION", f"{number} is not an earlier line", cause)
        return self.lines[number - 1]

    def _cited_line(self, line: Line, number: int) -> Line:
        cited = self._earlier(line, number, Cause.SCOPE)
        if not self.in_scope(cited, line.depth):
            raise _misplaced(line, "SCOPE", f"line {number} is in a closed box", Cause.SCOPE)
        return cited

    def _cited_box(self, line: Line, start: int, end: int) -> tuple[Line, Line]:
        first, last = self._earlier(line, start, Cause.RANGE), self._earlier(line, end, Cause.RANGE)
        if first.rule != ASSUME.name:
            fault = "does not start at an assume"
        elif last.depth != first.depth or not self.is_in_box(first, last):
            # The end could rest on another assumption.
            fault = f"does not end on a line of the box that line {start} opens, at its own level"
        elif self.in_scope(first, line.depth):
            fault = "is a box that is still open"
        elif first.depth != line.depth + 1 or not self.is_open(first.outer_box, line.depth):
            # The box could rest on a closed one around it.
            fault = "is a box that does not stand directly in this line's own"
        else:
            return first, last
        raise _misplaced(line, "RANGE", f"{start}-{end} {fault}", Cause.RANGE)


def check_proof(
    proof: Proof,
    task: Task | None,
    world: World,
    deadline: float = NO_DEADLINE,
    profile: Profile = DEFAULT,
    kind: type[Checker] = Checker,
) -> None:
    """Raise the first refusal, if there is one."""
    for check in profile.opening_checks:
        check(proof, task or proof.declared)
    checker = kind(proof.declared, world, profile, tuple(proof.steps))
    for number, step in enumerate(proof.steps, 1):
        check_time(deadline)
        _require_number(step, number)
        if step.rule not in RULES:
            explanation = f"{quoted(step.rule)} is not a rule"
            raise Refusal(UNKNOWN_RULE, "NAME", explanation, number, Cause.NAME)
        checker.add(step.depth, step.formula, RULES[step.rule], step.cites)
    checker.finish()


def _tally(formulas: list[Formula]) -> dict[Formula, int]:
    counts: dict[Formula, int] = {}
    for formula in formulas:
        counts[formula] = counts.get(formula, 0) + 1
    return counts


def _check_inference(line: Line, rule: Rule) -> None:
    cited = line.cited
    if not _is_instance(line, rule, cited):
        cited = cited[::-1]
        if not (rule.either_order and _is_instance(line, rule, cited)):
            given = [source.formula.brief() for source in line.cited]
            given += [
                f"a box from {a.formula.brief()} to {b.formula.brief()}" for a, b in line.boxes
            ]
            found = f"{line.formula.brief()} from {' and '.join(given) or 'nothing'}"
            raise _violation(line, f"{rule.statement()}, not {found}", Cause.INFERENCE)
    if rule.eliminates:
        line.major = cited[0]


def _is_instance(line: Line, rule: Rule, cited: tuple[Line, ...]) -> bool:
    bound: dict[Formula, Formula] = {}
    for pattern, source in zip(rule.lines, cited):
        if not match(pattern, source.formula, bound):
            return False
    for (assumption, end), (first, last) in zip(rule.boxes, line.boxes):
        if not (match(assumption, first.formula, bound) and match(end, last.formula, bound)):
            return False
    return match(rule.conclusion, line.formula, bound)


def _violation(line: Line, explanation: str, cause: str) -> Refusal:
    return Refusal(RULE_VIOLATION, line.rule, explanation, line.number, cause)


def _misplaced(line: Line, id: str, explanation: str, cause: str) -> Refusal:
    return Refusal(STRUCTURE, id, explanation, line.number, cause)
